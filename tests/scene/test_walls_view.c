// The first-person view's picture.
#include <cglm/struct.h>

#include "support/check.h"

#include "core/base/memory.h"
#include "engine/render/draw_list.h"
#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/budget.h"
#include "support/play.h"
#include "views/scene.h"
#include "views/walls/art/walls_art.h"
#include "views/walls/walls_view_internal.h"

#define WIDE (16.0F / 9)
#define TERRACE "view = walls\nstart 0 0 0\nbox -8 -3 -3 14 0 3\nfinish 200\n"

typedef struct {
    Play *play;
    Scene *scene;
} WallsScene;

static WallsScene show(Play *play) {
    const WallsScene shown = {play, scene_create(QUALITY_HIGH)};
    scene_reset(shown.scene, play->run);
    return shown;
}

static const DrawList *frame_of(WallsScene shown, double turn, double tilt) {
    scene_set_options(shown.scene, (SceneOptions){.turn = turn, .tilt = tilt});
    return scene_frame(shown.scene, shown.play->run, 1, WIDE);
}

static void shown_free(WallsScene shown) {
    scene_destroy(shown.scene);
    play_free(shown.play);
}

typedef struct {
    double distance;
    const Vertex *vertex;
} SightHit;

static void meet_mesh(SightHit *seen, const Mesh *mesh, vec4s place, vec3s from, vec3s direction) {
    for (size_t i = 0; i < mesh->count; i += 3) {
        vec3s corners[3];
        for (size_t corner = 0; corner < 3; corner++) {
            const float *at = mesh->vertices[i + corner].position;
            corners[corner] = glms_vec3_add(
                glms_vec3_scale((vec3s){{at[0], at[1], at[2]}}, place.w), glms_vec3(place));
        }
        float distance;
        if (glm_ray_triangle(from.raw, direction.raw, corners[0].raw, corners[1].raw,
                             corners[2].raw, &distance) &&
            distance < seen->distance)
            *seen = (SightHit){distance, &mesh->vertices[i]};
    }
}

// The first opaque thing on a line from a point in the world.
static SightHit seen_along(const DrawList *list, Vec3 from, Vec3 direction) {
    SightHit seen = {INFINITY, NULL};
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        for (Layer layer = LAYER_SOLID; layer <= LAYER_SHEET; layer++)
            meet_mesh(&seen, &item->model->layers[layer], item->place,
                      vec_to_floats(vec_sub(from, list->eye)), vec_to_floats(direction));
    return seen;
}

static bool is_turquoise(SightHit seen) {
    return seen.vertex && seen.vertex->colour[2] > 1.6 * seen.vertex->colour[0];
}

TEST(a_turned_wall_is_drawn_where_it_stands_with_its_band_on_both_faces) {
    const WallsScene shown = show(play_level(TERRACE "box 20 -2 -0.5 50 5 0.5 25\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    const Vec3 along = heading_vector(25), across = heading_vector(115);
    for (int side = -1; side <= 1; side += 2)
        for (int metres = -13; metres <= 13; metres += 2) {
            const Vec3 inward = vec_scale(across, -side);
            const Vec3 line =
                vec_along(vec_along(xyz(35, 2, 0), along, metres + 0.1), inward, -2.5);
            const SightHit band = seen_along(list, line, inward);
            assert_between(band.distance, 1.95, 2.05);
            assert_true(is_turquoise(band));
            assert_false(is_turquoise(seen_along(list, vec_add(line, xyz(0, -0.7, 0)), inward)));
            assert_false(is_turquoise(seen_along(list, vec_add(line, xyz(0, 0.7, 0)), inward)));
        }
    shown_free(shown);
}

TEST(a_thick_tall_box_has_a_band_and_a_terrace_has_none) {
    const WallsScene shown =
        show(play_level(TERRACE "box 20 -2 2 40 5 9\nbox 20 0 -9 40 3 -2\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    assert_true(is_turquoise(seen_along(list, xyz(27, 2, 0), xyz(0, 0, 1))));
    assert_false(is_turquoise(seen_along(list, xyz(27, 1.5, 0), xyz(0, 0, -1))));
    assert_between(seen_along(list, xyz(27, 5, -5), xyz(0, -1, 0)).distance, 1.97, 2.05);
    shown_free(shown);
}

TEST(the_causeway_behind_a_levels_gate_is_drawn_where_it_is_solid) {
    const WallsScene shown = show(play_level("view = walls\nstart 2 2 0 180\nbox 0 -1 -4 20 2 4\n"
                                             "part causeway -12 -3 -4 0 0 4\n"
                                             "part causeway_up -12 0 -4 0 2 4\nfinish 18\n",
                                             ""));
    const DrawList *list = frame_of(shown, 0, 0);
    for (int back = 1; back < 12; back++) {
        const Vec3 above = {-back - 0.1, 3 - (back + 0.1) / 6, 1};
        assert_near(seen_along(list, above, xyz(0, -1, 0)).distance, 1, 0.05);
    }
    shown_free(shown);
}

TEST(footings_reach_the_cloud_and_make_no_ledge) {
    static const Vec3 sizes[] = {{3, 7, 1}, {16, 7, 1}, {2, 3, 2}, {16, 3, 6}};
    for (size_t turn = 0; turn < COUNT_OF(sizes) * BIOME_COUNT; turn++) {
        const size_t i = turn / BIOME_COUNT;
        const Biome biome = (Biome)(turn % BIOME_COUNT);
        Model model = {0};
        const Pen pen = pen_for(&model);
        structure_add(&pen,
                      &(ArtContext){biome_palette(biome, VIEW_WALLS), 1, 1, {biome, biome, 0}},
                      &(Structure){sizes[i], sizes[i].z == 1, .footing = 15, .seed = i});
        model.layers[LAYER_SHEET].count = model.layers[LAYER_BLENDED].count = 0;
        model_seal(&model);
        assert_between(model.bounds.min.y + sizes[i].y, -15.5, -14.99);
        assert_between(box_half(model.bounds).x - sizes[i].x / 2, 0, 0.1);
        assert_between(box_half(model.bounds).z - sizes[i].z / 2, 0, 0.1);
        model_free(&model);
    }
}

TEST(nothing_is_drawn_in_the_way_under_a_roof) {
    const WallsScene shown =
        show(play_level(TERRACE "box 14 -3 -3 60 0 3\nbox 20 4 -3 30 5 3\n", ""));
    assert_true(seen_along(frame_of(shown, 0, 0), xyz(0, 2, 0.1), xyz(1, 0, 0)).distance > 60);
    shown_free(shown);
}

TEST(scenery_keeps_out_of_a_level_that_strays) {
    const WallsScene shown =
        show(play_level("view = walls\nstart 0 0 72\nbox -8 -3 62 150 0 82\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    for (int z = 63; z < 82; z += 3)
        assert_true(seen_along(list, xyz(0, 1, z), xyz(1, 0, 0)).distance > 149);
    shown_free(shown);
}

TEST(the_world_is_whole_in_every_direction) {
    const WallsScene shown = show(play_level(TERRACE, ""));
    for (int turn = 1; turn < 360; turn += 37)
        for (int tilt = -88; tilt <= 88; tilt += 11) {
            const DrawList *list = frame_of(shown, turn + 0.3, tilt + 0.3);
            const Vec3 pitch = vec_at_angle((tilt + 0.3) * DEGREE);
            const Vec3 direction =
                vec_add(vec_scale(heading_vector(turn + 0.3), pitch.x), xyz(0, pitch.y, 0));
            assert_between(seen_along(list, list->eye, direction).distance, 1, 1400);
        }
    shown_free(shown);
}

static bool shows_fur(const DrawList *list, double side) {
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        const Mesh *mesh = &item->model->layers[LAYER_SOLID];
        for (size_t i = 0; i < mesh->count && !item->model->key; i++) {
            const Vertex *vertex = &mesh->vertices[i];
            const vec4s clip = glms_mat4_mulv(
                list->to_clip,
                (vec4s){{vertex->position[0], vertex->position[1], vertex->position[2], 1}});
            if (vertex->colour[0] == lroundf(accents.fur.r * 255) &&
                vertex->colour[1] == lroundf(accents.fur.g * 255) && clip.x * side > 0 &&
                fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w)
                return true;
        }
    }
    return false;
}

TEST(a_paw_is_on_the_side_of_the_wall_for_as_long_as_the_wall_run) {
    for (int side = -1; side <= 1; side += 2) {
        const WallsScene shown =
            show(play_level(TERRACE "box 15 -6 -2.5 90 6 -1.5\nbox 15 -6 1.5 90 6 2.5\n", ""));
        Script *script =
            read_script(side < 0 ? "100 look -4 0\n190 +jump\n" : "100 look 4 0\n190 +jump\n");
        Run *run = shown.play->run;
        for (uint32_t tick = 1; tick <= 500; tick++) {
            run_step(run, script_input(script, tick, &run->runner));
            scene_tick(shown.scene, run);
            if (tick % 100)
                continue;
            assert_int_equal(shows_fur(frame_of(shown, 0, 0), side), tick == 300 || tick == 400);
            assert_false(shows_fur(frame_of(shown, 0, 0), -side));
        }
        script_free(script);
        shown_free(shown);
    }
}

TEST(a_crumbling_wall_has_the_band_and_falls_behind_the_runner) {
    const WallsScene shown = show(play_level(TERRACE "part crumble 15 -2 2 45 5 3 -3\n", ""));
    const Vec3 inward = heading_vector(87), along = heading_vector(-3);
    const Vec3 middle = vec_along(xyz(30, 2, 2.5), inward, -1.5);
    for (int metres = -14; metres <= 14; metres += 7) {
        const SightHit band =
            seen_along(frame_of(shown, 0, 0), vec_along(middle, along, metres), inward);
        assert_between(band.distance, 0.95, 1.05);
        assert_true(is_turquoise(band));
    }
    Script *script = read_script("10 look 9 0\n190 +jump\n");
    Run *run = shown.play->run;
    while (!(run->events & EVENT_BIT(EVENT_CRUMBLE)) && run->tick < 600) {
        run_step(run, script_input(script, run->tick + 1, &run->runner));
        scene_tick(shown.scene, run);
    }
    assert_true(run->events & EVENT_BIT(EVENT_CRUMBLE));
    const double passed = run->runner.position.x - 30;
    assert_true(seen_along(frame_of(shown, 180, 0),
                           vec_along(vec_add(middle, xyz(0, 2.4, 0)), along, passed - 6), inward)
                    .distance > 5);
    assert_true(is_turquoise(
        seen_along(frame_of(shown, 0, 0), vec_along(middle, along, passed + 6), inward)));
    script_free(script);
    shown_free(shown);
}

TEST(a_moving_wall_is_drawn_where_it_is_with_its_band_and_a_rail) {
    // At the start it is at the far end of its path.
    const WallsScene shown =
        show(play_level(TERRACE "part lift 40 -2 2 56 5 3 0 0 5 40 0.5\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    const SightHit band = seen_along(list, xyz(47, 2, 0), xyz(0, 0, 1));
    assert_between(band.distance, 6.95, 7.05);
    assert_true(is_turquoise(band));
    assert_between(seen_along(list, xyz(30, 5, 4), xyz(1, 0, 0)).distance, 9.5, 10);
    assert_true(seen_along(list, xyz(30, -4, 7.5), xyz(1, 0, 0)).distance > 30);
    shown_free(shown);
}

TEST(a_wall_over_a_court_hangs_from_balloons_and_the_court_has_lawns) {
    const WallsScene shown =
        show(play_level(TERRACE "box 14 -3 -11 74 0 11\nbox 30 3 7 38 10 8\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    assert_between(seen_along(list, xyz(34.1, 30, 7.6), xyz(0, -1, 0)).distance, 12, 15);
    int green = 0;
    for (int i = 0; i < 100; i++) {
        const Vertex *floor =
            seen_along(list, xyz(40 + i * 0.29, 1, i % 10 * 2.1 - 9.4), xyz(0, -1, 0)).vertex;
        green += floor && floor->colour[1] > floor->colour[0];
    }
    assert_in_range(green, 45, 80);
    shown_free(shown);
}

static NextHold hold_in(const char *level) {
    Play *play = play_level(level, "");
    NextHold hold;
    next_hold_reset(&hold, play->run);
    play_free(play);
    return hold;
}

TEST(the_next_hold_is_framed_and_a_hard_road_only_once_it_is_taken) {
#define FORK                                                                                       \
    "box 14 -3 -9 60 0 9\nbox 64 -3 -3 80 0 3\npart hard_road 18 1.5 1 50 12 9\nbox 30 2 7 42 9 "  \
    "8\n"
    assert_near(
        hold_in(TERRACE "box 18 -2 2 30 5 3\nbox 34 -3 -3 50 0 3\n").next.target.bounds.min.x, 18,
        0);
    assert_near(hold_in(TERRACE FORK).next.target.bounds.min.x, 64, 0);
    assert_near(
        hold_in("view = walls\nstart 20 3 5\nbox 19 2 4 24 3 6\n" FORK).next.target.bounds.min.x,
        30, 0);
    assert_false(hold_in(TERRACE "box 14 -3 -3 40 0 3\n").has_next);

    const WallsScene shown = show(play_level(TERRACE "box 18 -2 2 30 5 3\n", ""));
    const DrawList *list = frame_of(shown, 0, 0);
    const SightHit edge =
        seen_along(list, list->eye, vec_unit(vec_sub(xyz(24, 5, 1.88), list->eye)));
    assert_true(edge.vertex && edge.distance < 25 && edge.vertex->colour[1] > 230);
    shown_free(shown);
}

// The runner is on the face of a wall to the right, at z = 1, which ends at x = 30.
static NextHold hold_on_a_wall(const char *level) {
    Play *play = play_level(level, "");
    Runner *runner = &play->run->runner;
    runner->position = xyz(24, 1, 0.45);
    runner->velocity = xyz(10, 0, 0);
    runner->state = STATE_WALL_RUN;
    runner->wall.normal = (VecXZ){0, -1};
    NextHold hold;
    next_hold_reset(&hold, play->run);
    play_free(play);
    return hold;
}

TEST(an_outside_corner_has_a_sign_and_the_hold_that_it_hides_is_known_to_be_hidden) {
#define STRAIGHT TERRACE "box 18 -2 1 30 5 2\n"
    const NextHold round =
        hold_on_a_wall(STRAIGHT "box 29.08 -2 3.93 41.08 5 4.93 30\nbox 44 -3 10 60 0 16\n");
    assert_true(round.corner.is_ahead && round.corner.inwards.z > 0.9 && round.next.is_hidden);
    const NextHold straight = hold_on_a_wall(STRAIGHT "box 36 -3 -4 60 0 2\n");
    assert_true(straight.has_next && !straight.corner.is_ahead && !straight.next.is_hidden);
}

TEST(the_way_onto_a_hard_road_is_framed_while_the_runner_is_high_enough) {
    const NextHold high = hold_in("view = walls\nstart 10 3 0\nbox 5 2 -2 14 3 2\n" FORK);
    assert_true(high.has_hard && high.hard.target.bounds.min.x == 30);
    assert_near(high.next.target.bounds.min.x, 14, 0);
    assert_false(hold_in(TERRACE FORK).has_hard);
}

TEST(at_low_quality_a_wall_is_the_same_from_any_distance) {
    size_t triangles[2] = {0};
    Play *play = play_level("view = walls\nstart 0 0 0\nbox 70 -2 2 82 5 3\n", "");
    const ArtContext art = {biome_palette(BIOME_FIRST, VIEW_WALLS), .detail = 0.25};
    DrawList *list = draw_list_create();
    ChunkCache *cache = memory_zeroed(1, sizeof *cache);
    for (int i = 0; i < 2; i++) {
        draw_list_begin(list, &(Camera){{i * 68, 2, 0}, {1, 0, 0}, {0, 1, 0}, 1, 1, 0, 0.1, 500});
        course_meshes_draw(cache, list, &art, play->run->course, -20, 0);
        triangles[i] = draw_list_triangles(list);
    }
    assert_true(triangles[0] > 0 && triangles[0] == triangles[1]);
    chunk_cache_free(cache);
    free(cache);
    free(list);
    play_free(play);
}

TEST(a_coin_never_looms) {
    for (int centimetres = 1; centimetres < 1000; centimetres++)
        assert_between(walls_coin_scale(centimetres / 100.0) / (centimetres / 100.0), 0, 0.2);
    assert_true(walls_coin_scale(0.3) == 0 && walls_coin_scale(20) > 0.7);
}

TEST(frames_keep_to_their_budget) {
    static const Budget BUDGETS[] = {{QUALITY_HIGH, WIDE, 30000, 92000},
                                     {QUALITY_LOW, WIDE, 15000, 46000}};
    Play *play = play_seed("c", VIEW_WALLS, "");
    run_skip_to(play->run, 500);
    assert_keeps_to_budgets(play->run, 15, 30, BUDGETS, COUNT_OF(BUDGETS));
    play_free(play);
}

TEST(vast_and_heaped_levels_keep_to_a_budget) {
    Buffer heap = {0};
    buffer_print(&heap, TERRACE);
    for (int i = 0; i < 3000; i++)
        buffer_print(&heap, "box 20 0 %g 35 9 %g %d\ncoin 9 1 %g\n", i * 1e-3, 1 + i * 1e-3, i % 90,
                     i * 1e-3);
    const char *levels[] = {heap.data,
                            "view = walls\nstart 0 0 0\nbox -9000 -9000 -9000 9000 0 9000\n",
                            TERRACE "box 20 -9000 2 90000 9000 3\nbox 16 0 0 16.001 0.001 0.001\n"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const WallsScene shown = show(play_level(levels[i], ""));
        const DrawList *list = frame_of(shown, 0, 0);
        assert_true(list->count < DRAW_LIST_MAX_ITEMS);
        assert_in_range(draw_list_triangles(list), 1000, 500000);
        shown_free(shown);
    }
    buffer_free(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_wall_is_drawn_where_it_stands_with_its_band_on_both_faces),
        cmocka_unit_test(a_thick_tall_box_has_a_band_and_a_terrace_has_none),
        cmocka_unit_test(the_causeway_behind_a_levels_gate_is_drawn_where_it_is_solid),
        cmocka_unit_test(footings_reach_the_cloud_and_make_no_ledge),
        cmocka_unit_test(nothing_is_drawn_in_the_way_under_a_roof),
        cmocka_unit_test(scenery_keeps_out_of_a_level_that_strays),
        cmocka_unit_test(the_world_is_whole_in_every_direction),
        cmocka_unit_test(a_paw_is_on_the_side_of_the_wall_for_as_long_as_the_wall_run),
        cmocka_unit_test(a_crumbling_wall_has_the_band_and_falls_behind_the_runner),
        cmocka_unit_test(a_moving_wall_is_drawn_where_it_is_with_its_band_and_a_rail),
        cmocka_unit_test(a_wall_over_a_court_hangs_from_balloons_and_the_court_has_lawns),
        cmocka_unit_test(the_next_hold_is_framed_and_a_hard_road_only_once_it_is_taken),
        cmocka_unit_test(
            an_outside_corner_has_a_sign_and_the_hold_that_it_hides_is_known_to_be_hidden),
        cmocka_unit_test(the_way_onto_a_hard_road_is_framed_while_the_runner_is_high_enough),
        cmocka_unit_test(at_low_quality_a_wall_is_the_same_from_any_distance),
        cmocka_unit_test(a_coin_never_looms),
        cmocka_unit_test(frames_keep_to_their_budget),
        cmocka_unit_test(vast_and_heaped_levels_keep_to_a_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
