// Power-up effects, coins, the ghost and outfits, in each view.
#include <cglm/struct.h>

#include "support/check.h"

#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/run/run_internal.h"
#include "scene/effects/coin.h"
#include "scene/effects/effects.h"
#include "support/play.h"
#include "views/scene.h"

#define ASPECT (16.0f / 9)

static const char *const flats[VIEW_COUNT] = {
    [VIEW_SIDE] = "view = side\nstart 0 0 0\nbox -8 -3 -3 900 0 3\n",
    [VIEW_LANES] = "view = lanes\nfinish 900\n",
    [VIEW_WALLS] = "view = walls\nstart 0 0 0\nbox -8 -3 -3 900 0 3\n"};

typedef struct {
    Play *play;
    Run *run;
    Scene *scene;
    Effects *effects; // a copy of the scene's effects, drawn alone
} EffectsScene;

static EffectsScene show(Play *play) {
    const EffectsScene shown = {play, play->run, scene_create(QUALITY_LOW),
                                memory_zeroed(1, sizeof(Effects))};
    effects_reset(shown.effects, shown.run);
    scene_reset(shown.scene, shown.run);
    return shown;
}

static void shown_free(EffectsScene shown) {
    effects_free(shown.effects);
    free(shown.effects);
    scene_destroy(shown.scene);
    play_free(shown.play);
}

static void step(EffectsScene shown, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        run_step(shown.run, (Input){0});
        scene_tick(shown.scene, shown.run);
        effects_tick(shown.effects, shown.run);
    }
}

// What shows of the effects: how many vertices are in the picture, how near to its middle the
// nearest is (1 at the top edge), and the greatest opacity.
typedef struct {
    size_t corners;
    double nearest, most_opacity;
} EffectsCoverage;

static EffectsCoverage seen_in(EffectsScene shown) {
    const DrawList *whole = scene_frame(shown.scene, shown.run, 1, ASPECT);
    const FrameContext frame = {
        .run = shown.run,
        .art = &(ArtContext){.detail = 1},
        .fox = {.feet = shown.run->runner.position, .scarf.flow = flow_share(&shown.run->flow)},
        .blend = 1,
        .aspect = ASPECT,
        .seconds = shown.run->tick * TICK_SECONDS};
    DrawList *list = memory_zeroed(1, sizeof *list);
    draw_list_begin(list, &whole->camera);
    effects_draw(shown.effects, &frame, list);
    const Model *effects = &shown.effects->model;
    EffectsCoverage seen = {.nearest = INFINITY};
    for (const Mesh *mesh = effects->layers; mesh < effects->layers + LAYER_COUNT; mesh++)
        for (const Vertex *v = mesh->vertices; v && v < mesh->vertices + mesh->count; v++) {
            const vec4s at = {{v->position[0], v->position[1], v->position[2], 1}};
            const vec4s clip = glms_mat4_mulv(list->to_clip, at);
            assert_true(isfinite(clip.x + clip.y + clip.z));
            if (fmaxf(fmaxf(fabsf(clip.x), fabsf(clip.y)), fabsf(clip.z)) > clip.w)
                continue;
            seen.corners++;
            seen.nearest = min_of(seen.nearest, hypotf(clip.x * ASPECT, clip.y) / clip.w);
            seen.most_opacity = max_of(seen.most_opacity, v->colour[3] / 255.0);
        }
    free(list);
    return seen;
}

TEST(each_powerup_shows_in_each_view_until_it_ends) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        const EffectsScene shown = show(play_level(flats[view], ""));
        for (Powerup powerup = 0; powerup < POWERUP_HEAD_START; powerup++) {
            assert_int_equal(seen_in(shown).corners, 0);
            run_grant(shown.run, powerup, 10);
            step(shown, TICKS_PER_SECOND);
            assert_true(seen_in(shown).corners > 20);
            if (VIEWS[view].camera == CAMERA_FIRST_PERSON)
                assert_true(seen_in(shown).nearest > 0.5);
            run_grant(shown.run, powerup, 0);
            step(shown, TICKS_PER_SECOND / 2);
        }
        shown_free(shown);
    }
}

TEST(in_first_person_the_scarf_grows_with_flow_and_keeps_to_the_edges) {
    const EffectsScene shown = show(play_level(flats[VIEW_WALLS], ""));
    size_t fewer = 0;
    for (int points = 2; points <= MOST_FLOW; points += 7) {
        shown.run->flow.points = points;
        const EffectsCoverage seen = seen_in(shown);
        assert_true(seen.corners > fewer && seen.nearest > 1);
        fewer = seen.corners;
    }
    shown_free(shown);
}

static bool is_in_picture(const DrawList *list, Vec3 place) {
    const vec4s clip =
        glms_mat4_mulv(list->to_clip, glms_vec4(vec_to_floats(vec_sub(place, list->eye)), 1));
    return fmaxf(fabsf(clip.x), fabsf(clip.y)) < clip.w;
}

// A cloud must be seen from 0.9 s before it, which is the time to cross the band, until it is near.
static void expect_the_way_ahead(EffectsScene shown, float aspect) {
    const Run *run = shown.run;
    const DrawList *list = scene_frame(shown.scene, run, 1, aspect);
    const Vec3 feet = run->runner.position;
    for (uint32_t i = KITE_CLOUD_COINS / 2; i < run->kite.coin_count; i += KITE_CLOUD_COINS) {
        const double seconds = (run->kite.coins[i].x - feet.x) / run->runner.velocity.x;
        if (seconds > 0.7 && seconds < 0.9)
            assert_true(is_in_picture(list, run->kite.coins[i]));
    }
    if (flight_seconds_left(run) > 0.5 && flight_seconds_left(run) < 0.8)
        assert_true(is_in_picture(list, run->scripted_move.to));
    if (VIEWS[run->runner.view].camera != CAMERA_FIRST_PERSON)
        assert_true(is_in_picture(list, feet) && is_in_picture(list, vec_add(feet, xyz(0, 2, 0))));
}

TEST(a_kite_shows_its_clouds_and_then_its_landing_from_the_top_and_the_bottom_of_its_band) {
    for (int i = 0; i < 2 * VIEW_COUNT; i++) {
        const EffectsScene shown = show(play_seed("1", (View)(i / 2), ""));
        shown.run->kite.is_due = true;
        step(shown, 1);
        assert_int_equal(shown.run->scripted_move.kind, SCRIPTED_KITE);
        while (shown.run->scripted_move.kind) {
            run_step(shown.run, (Input){.held = i % 2 ? ACTION_BIT(ACTION_JUMP) : 0});
            scene_tick(shown.scene, shown.run);
            if (shown.run->tick == TICKS_PER_SECOND)
                assert_true(seen_in(shown).corners > 1000);
            if (shown.run->tick % 20 == 0)
                expect_the_way_ahead(shown, shown.run->tick % 40 ? ASPECT : 0.5f);
        }
        shown_free(shown);
    }
}

TEST(a_flight_shows_in_each_view_and_is_over_on_landing) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        const EffectsScene shown = show(play_seed("1", view, ""));
        run_begin_head_start(shown.run, 1);
        const int ticks = (int)lround(flight_seconds_left(shown.run) * TICKS_PER_SECOND);
        step(shown, ticks - 1);
        assert_true(seen_in(shown).corners > 100 && !shown.run->runner.grounded);
        step(shown, 1);
        assert_true(shown.run->runner.grounded && flight_seconds_left(shown.run) == 0);
        shown_free(shown);
    }
}

TEST(a_timed_powerup_pulses_only_through_its_last_three_seconds) {
    Play *play = play_level(flats[VIEW_LANES], "");
    run_grant(play->run, POWERUP_MAGNET, 5);
    run_grant(play->run, POWERUP_SHIELD, 1);
    PowerupState powerups;
    powerup_state_reset(&powerups, play->run);
    double weakest[5] = {1, 1, 1, 1, 1};
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND - 1; tick++) {
        run_step(play->run, (Input){0});
        powerup_state_tick(&powerups, play->run);
        double *least = &weakest[tick / TICKS_PER_SECOND];
        *least =
            min_of(*least, powerup_state_strength(&powerups, POWERUP_MAGNET, tick * TICK_SECONDS));
        assert_true(powerup_state_strength(&powerups, POWERUP_SHIELD, tick * TICK_SECONDS) == 1);
    }
    for (int second = 0; second < 5; second++)
        assert_true(second < 2 ? weakest[second] == 1 : weakest[second] < 0.3);
    play_free(play);
}

TEST(the_shield_bursts_when_it_takes_a_crash) {
    Play *play = play_seed("1", VIEW_LANES, "");
    run_grant(play->run, POWERUP_SHIELD, 1);
    run_grant(play->run, POWERUP_SECOND_WIND, 1);
    PowerupState powerups;
    powerup_state_reset(&powerups, play->run);
    while (play->run->rescues == 0) {
        assert_true(isinf(powerups.since_spent[POWERUP_SHIELD]) && play->run->tick < 10000);
        run_step(play->run, (Input){0});
        powerup_state_tick(&powerups, play->run);
    }
    assert_true(powerups.since_spent[POWERUP_SHIELD] == 0 && powerups.shown[POWERUP_SHIELD] == 0);
    assert_true(isinf(powerups.since_spent[POWERUP_SECOND_WIND]));
    play_free(play);
}

static size_t coins_attracted(uint32_t magnet_seconds) {
    Play *play = play_seed("1", VIEW_LANES, "");
    Autopilot *autopilot = autopilot_create(play->run, 0);
    run_grant(play->run, POWERUP_MAGNET, magnet_seconds);
    MagnetCoins magnet = {0};
    while (play->run->coins < 10 && play->run->result == RESULT_RUNNING) {
        run_step(play->run, autopilot_input(autopilot));
        magnet_coins_tick(&magnet, play->run);
    }
    autopilot_destroy(autopilot);
    play_free(play);
    return magnet.next;
}

TEST(coins_fly_in_only_to_a_magnet) {
    assert_true(coins_attracted(60) >= 10);
    assert_int_equal(coins_attracted(0), 0);
}

static size_t triangles_of_coin(const Run *run, PickupKind pickup) {
    static Piece piece;
    piece = (Piece){.coin_count = 1};
    if (pickup)
        piece_add_pickup(&piece, 0, pickup);
    Model model = {0};
    const Pen pen = pen_for(&model);
    coin_draw_pickup(&pen, run, &piece, 0, 0, false);
    const size_t triangles = model_triangles(&model);
    model_free(&model);
    return triangles;
}

TEST(a_coin_is_drawn_as_what_it_is_worth) {
    Run *run = run_create(&(CourseSpec){.seed = "1", .all_views = true, .tuning = read_tuning("")});
    const size_t plain = triangles_of_coin(run, PICKUP_NONE);
    run->adventure = (Adventure){.progress.taken = 1, .quests = {{STAT_PARCELS}}, .quest_count = 1};
    for (PickupKind pickup = PICKUP_NONE + 1; pickup < PICKUP_KIND_COUNT; pickup++)
        assert_int_not_equal(triangles_of_coin(run, pickup), plain);
    run_grant(run, POWERUP_DOUBLE_COINS, 5);
    assert_int_equal(triangles_of_coin(run, PICKUP_NONE), 2 * plain);
    run_destroy(run);
}

static EffectsCoverage ghost_seen(EffectsScene shown, double lead) {
    Run *ghost = run_create(&shown.play->spec);
    ghost->runner.position.x = shown.run->runner.position.x + lead;
    ghost_tick(&shown.effects->ghost, NULL);
    ghost_tick(&shown.effects->ghost, ghost);
    run_destroy(ghost);
    return seen_in(shown);
}

TEST(the_ghost_is_seen_and_seen_through_in_each_view) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        const EffectsScene shown = show(play_level(flats[view], ""));
        for (int lead = 0; lead <= 12; lead++) {
            const EffectsCoverage seen = ghost_seen(shown, lead);
            assert_true(seen.corners > 300);
            assert_between(seen.most_opacity, 0.2, 0.7);
            if (VIEWS[view].camera == CAMERA_FIRST_PERSON && lead <= 2)
                assert_true(seen.nearest > 0.5);
        }
        effects_reset(shown.effects, shown.run);
        assert_int_equal(seen_in(shown).corners, 0);
        shown_free(shown);
    }
}

TEST(the_scene_puts_effects_in_front_of_all_else) {
    const EffectsScene shown = show(play_level(flats[VIEW_LANES], ""));
    const size_t without = scene_frame(shown.scene, shown.run, 1, ASPECT)->count;
    scene_tick_ghost(shown.scene, shown.run);
    const DrawList *list = scene_frame(shown.scene, shown.run, 1, ASPECT);
    assert_int_equal(list->count, without + 1);
    assert_true(list->items[0].bent && list->items[0].model->layers[LAYER_SOLID].count == 0);
    shown_free(shown);
}

static uint64_t picture_in(Outfit outfit) {
    const EffectsScene shown = show(play_level(flats[VIEW_LANES], ""));
    scene_set_options(shown.scene, (SceneOptions){.outfit = outfit});
    step(shown, 40);
    const DrawList *list = scene_frame(shown.scene, shown.run, 1, ASPECT);
    uint64_t sum = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        Model copy = {0};
        model_copy(&copy, item->model);
        model_seal(&copy);
        sum += copy.key;
        model_free(&copy);
    }
    shown_free(shown);
    return sum;
}

TEST(each_scarf_and_trail_changes_the_picture_and_is_found_by_its_key) {
    const uint64_t usual = picture_in((Outfit){0});
    assert_true(picture_in((Outfit){0}) == usual);
    for (ScarfStyle scarf = 1, found = 0; scarf < SCARF_COUNT; scarf++) {
        assert_true(picture_in((Outfit){.scarf = scarf}) != usual);
        assert_true(scarf_from_key(text_of(scarf_look(scarf)->key), &found) && found == scarf);
    }
    for (TrailStyle trail = 1, found = 0; trail < TRAIL_COUNT; trail++) {
        assert_true(picture_in((Outfit){.trail = trail}) != usual);
        assert_true(trail_from_key(text_of(trail_look(trail)->key), &found) && found == trail);
    }
}

TEST(a_ghost_holds_its_own_kite_whatever_the_player_does) {
    Play *flying = play_seed("1", VIEW_SIDE, ""), *running = play_seed("1", VIEW_SIDE, "");
    flying->run->kite.is_due = true;
    run_step(flying->run, (Input){0});
    Ghost ghost = {0};
    ghost_tick(&ghost, flying->run);
    const FoxFrame frame = fox_animation_frame(&ghost.fox, 1);
    assert_true(frame.holds_kite);
    Model models[2] = {0};
    for (int i = 0; i < 2; i++) {
        const Pen pen = pen_for(&models[i]);
        fox_animation_draw(&pen, &frame, i ? running->run : flying->run, 0);
        model_seal(&models[i]);
    }
    assert_int_equal(models[0].key, models[1].key);
    model_free(&models[0]);
    model_free(&models[1]);
    play_free(flying);
    play_free(running);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_powerup_shows_in_each_view_until_it_ends),
        cmocka_unit_test(in_first_person_the_scarf_grows_with_flow_and_keeps_to_the_edges),
        cmocka_unit_test(
            a_kite_shows_its_clouds_and_then_its_landing_from_the_top_and_the_bottom_of_its_band),
        cmocka_unit_test(a_flight_shows_in_each_view_and_is_over_on_landing),
        cmocka_unit_test(a_timed_powerup_pulses_only_through_its_last_three_seconds),
        cmocka_unit_test(the_shield_bursts_when_it_takes_a_crash),
        cmocka_unit_test(coins_fly_in_only_to_a_magnet),
        cmocka_unit_test(a_coin_is_drawn_as_what_it_is_worth),
        cmocka_unit_test(the_ghost_is_seen_and_seen_through_in_each_view),
        cmocka_unit_test(the_scene_puts_effects_in_front_of_all_else),
        cmocka_unit_test(each_scarf_and_trail_changes_the_picture_and_is_found_by_its_key),
        cmocka_unit_test(a_ghost_holds_its_own_kite_whatever_the_player_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
