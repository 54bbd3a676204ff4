// The three-lane view's camera and picture.
#include <cglm/struct.h>

#include "support/check.h"

#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "scene/art/biome_def.h"
#include "scene/budget.h"
#include "scene/fox/fox_animation.h"
#include "silhouette.h"
#include "support/play.h"
#include "views/lanes/art/lanes_art.h"
#include "views/lanes/chase_camera.h"
#include "views/lanes/lanes_view_internal.h"
#include "views/scene.h"

#define WIDE (16.0F / 9)
#define WARNING_SECONDS 1.5

// A run, with the fox's animation and the chase camera following it.
typedef struct {
    Run *run;
    FoxAnimation fox;
    ChaseCamera camera;
} Chased;

static Chased chased_from(Run *run) {
    Chased chased = {.run = run};
    fox_animation_reset(&chased.fox, run, NULL);
    chase_camera_reset(&chased.camera, run, chased.fox.current.feet);
    return chased;
}

static void follow(Chased *chased, Input input) {
    run_step(chased->run, input);
    fox_animation_tick(&chased->fox, chased->run, NULL);
    chase_camera_tick(&chased->camera, chased->run, chased->fox.current.feet);
}

static void chase(Play *play, double seconds, void (*check)(Chased *chased)) {
    Chased chased = chased_from(play->run);
    Autopilot *autopilot = autopilot_create(play->run, 0);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        follow(&chased, autopilot_input(autopilot));
        check(&chased);
    }
    assert_int_not_equal(play->run->result, RESULT_DEAD);
    autopilot_destroy(autopilot);
    play_free(play);
}

static void chase_seeds(void (*check)(Chased *chased)) {
    chase(play_seed("a", VIEW_LANES, ""), 25, check);
    chase(play_seed("b", VIEW_LANES, "lanes.start_speed = 26"), 20, check);
}

static bool is_in_picture(const Camera *camera, const Bend *bend, Vec3 point) {
    DrawList list;
    draw_list_begin(&list, camera);
    const Vec3 from_eye = vec_sub(point, camera->eye);
    const Vec3 bent = vec_add(from_eye, bend_offset(bend, from_eye.x));
    const vec4s clip = glms_mat4_mulv(list.to_clip, glms_vec4(vec_to_floats(bent), 1));
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w;
}

static void check_course_is_in_picture(Chased *chased) {
    static const double aspects[] = {9.0 / 20, 4.0 / 3, WIDE, 32.0 / 9};
    const Vec3 feet = chased->fox.current.feet;
    const double x = feet.x + WARNING_SECONDS * run_base_speed(chased->run);
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        const Camera camera = chase_camera_at(&chased->camera, 1, aspects[i]);
        const Bend bend = path_bend_at(course_seed(chased->run->course), camera.eye.x);
        assert_true(is_in_picture(&camera, &bend, feet));
        assert_true(is_in_picture(&camera, &bend, vec_add(feet, xyz(0, 1.9, 0))));
        for (int lane = -1; lane <= 1; lane++)
            assert_true(is_in_picture(&camera, &bend, xyz(x, 0, lane * LANE_WIDTH)));
    }
}

TEST(the_runner_and_the_lanes_ahead_are_in_the_picture_at_any_aspect) {
    chase_seeds(check_course_is_in_picture);
}

// Checks every obstacle that there is still time to react to, in any lane.
static void check_obstacles_show(Chased *chased) {
    const Run *run = chased->run;
    if (run->tick % 4)
        return;
    const Vec3 feet = chased->fox.current.feet, eye = chased->camera.current.eye;
    const Silhouette fox = silhouette_of(&chased->fox, run, eye);
    const Bend bend = path_bend_at(course_seed(run->course), eye.x);
    const Vec3 bent_feet = vec_add(feet, bend_offset(&bend, feet.x - eye.x));
    const Pieces pieces = course_pieces(run->course, feet.x, feet.x + 45);
    const double too_late = feet.x + 0.3 * run_base_speed(run);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!obstacle_kind_of(part->kind) || part->box.min.x < too_late)
                continue;
            const Vec3 shift = vec_sub(bend_offset(&bend, part->box.min.x - eye.x), bent_feet);
            const Box seen = {vec_add(part->box.min, shift), vec_add(part->box.max, shift)};
            assert_between(share_covered(&fox, seen), 0, 0.33);
        }
}

TEST(the_runner_never_hides_an_obstacle) {
    chase_seeds(check_obstacles_show);
}

TEST(a_jump_from_a_wagon_hides_nothing_beyond_it) {
    for (uint32_t tick = 140; tick < 180; tick += 8) {
        Play *play = play_level("view = lanes\nobstacle wagon 20 0\nobstacle log 48 0\n",
                                "lanes.start_speed = 26");
        Chased chased = chased_from(play->run);
        while (play->run->runner.position.x < 42) {
            const bool jumps = play->run->tick == tick;
            follow(&chased, (Input){.pressed = jumps ? ACTION_BIT(ACTION_JUMP) : 0});
            assert_int_equal(play->run->result, RESULT_RUNNING);
            check_obstacles_show(&chased);
            check_course_is_in_picture(&chased);
        }
        play_free(play);
    }
}

TEST(a_dive_from_a_wagon_stays_in_the_picture) {
    for (uint32_t jump = 280; jump < 380; jump += 12)
        for (uint32_t dive = jump + 8; dive < jump + 80; dive += 16) {
            Play *play = play_level("view = lanes\nobstacle wagon 20 0\nfinish 99\n", "");
            Chased chased = chased_from(play->run);
            for (uint32_t tick = 0; tick < dive + 60; tick++) {
                const Action action = tick == jump ? ACTION_JUMP : ACTION_SLIDE;
                const bool presses = tick == jump || tick == dive;
                follow(&chased, (Input){.pressed = presses ? ACTION_BIT(action) : 0});
                check_course_is_in_picture(&chased);
            }
            play_free(play);
        }
}

static void check_eye_is_in_the_open(Chased *chased) {
    const CollisionQueries *geometry = &course_move_context(chased->run->course)->geometry;
    const Box near_plane = box_around(chased->camera.current.eye, xyz(0.4, 0.4, 0.4));
    assert_false(geometry->overlaps(geometry, &near_plane));
}

static void check_eye_glides(Chased *chased) {
    const Vec3 moved = vec_sub(chased->camera.current.eye, chased->camera.previous.eye);
    check_eye_is_in_the_open(chased);
    assert_between(hypot(moved.y, moved.z) / TICK_SECONDS, 0,
                   run_tuning(chased->run)->dive_speed + 4);
}

TEST(the_camera_glides_and_never_enters_an_obstacle) {
    chase_seeds(check_eye_glides);
}

TEST(the_camera_keeps_out_of_a_levels_roofs_and_towers) {
    chase(play_level("view = lanes\nstart 0 0 0\nbox -10 -1 -3 120 0 3\nbox 20 2.2 -3 40 9 3\n"
                     "box 60 0 -1 62 9 1\nbox 70 0 1 72 9 3\nbox 80 0 -3 82 9 -1\nfinish 100\n",
                     ""),
          9, check_eye_is_in_the_open);
}

TEST(no_tree_reaches_into_the_cameras_way) {
    static LaneScenery layout;
    Model model = {0};
    for (uint64_t seed = 0; seed < 250; seed++) {
        const ArtContext art = {biome_palette(BIOME_FOREST, VIEW_LANES), seed, 1};
        const double from = (double)(seed % BIOME_COUNT * BIOME_METRES), to = from + 48;
        lane_scenery_make(&layout, seed, &(Piece){.from = from, .to = to});
        model_clear(&model);
        lanes_chunk_add_props(&(LanesChunk){&art, &layout, from, to, from, .model = &model}, -13,
                              13);
        for (Layer layer = LAYER_SOLID; layer <= LAYER_SHEET; layer++)
            for (size_t i = 0; i < model.layers[layer].count; i++)
                assert_true(fabsf(model.layers[layer].vertices[i].position[2]) > LANE_WIDTH);
    }
    model_free(&model);
}

TEST(no_crest_or_bend_hides_the_next_second_and_a_half) {
    const double reach = 7 + WARNING_SECONDS * 26;
    for (int x = 0; x < 30000; x += 13) {
        const Bend bend = path_bend_at((uint64_t)x % 5, x);
        const Vec3 end = bend_offset(&bend, reach);
        for (int step = 1; step < 20; step++) {
            const double share = step / 20.0;
            const Vec3 off_path = vec_sub(vec_scale(end, share), bend_offset(&bend, reach * share));
            // The line of sight to the foot of an outer lane stays above ground, and short of the
            // trees.
            assert_true(3.5 * (1 - share) + off_path.y > 0);
            assert_true(LANE_WIDTH + fabs(off_path.z) < 5.2);
        }
    }
}

TEST(the_tallest_tree_is_behind_the_hill_when_it_is_first_drawn) {
    for (int x = 0; x < 30000; x += 13) {
        const Bend bend = path_bend_at((uint64_t)x % 5, x);
        const Crest from_high = crest_of(&bend, 9.5 - CROSSING_LEVEL + 0.1),
                    from_low = crest_of(&bend, 3.5);
        const Vec3 tallest = {PATH_BEND_SIGHT - 6, 20 - 9.5, 0}, near = {70, 12 - 3.5, 0};
        assert_true(crest_hides(&from_high, (Box){tallest, tallest}));
        assert_false(crest_hides(&from_low, (Box){near, near}));
    }
}

TEST(each_obstacle_is_drawn_to_fill_its_box_and_little_more) {
    const ArtContext art = {biome_palette(BIOME_FOREST, VIEW_LANES), 1, 1};
    for (size_t i = 0; i < obstacle_kind_count(); i++) {
        const Part part = obstacle_make(obstacle_kind(i), 0, 1);
        if (part.kind == PART_CART) // which moves: see test_lane_places.c
            continue;
        Model model = {0};
        obstacle_add(&model, &art, &part, 0);
        model.layers[LAYER_SHADOW].count = 0;
        model_seal(&model);
        assert_between(part.box.min.x - model.bounds.min.x, -0.01, 0.4);
        assert_between(model.bounds.max.x - part.box.max.x, -0.1, 0.4);
        assert_between(model.bounds.max.y - part.box.max.y, -0.01, 0.35);
        assert_between(part.box.min.z - model.bounds.min.z, -0.01, 0.35);
        assert_between(model.bounds.max.z - part.box.max.z, -0.01, 0.35);
        model_free(&model);
    }
}

static double top_of(const Model *model) {
    double top = 0;
    const Mesh *mesh = &model->layers[LAYER_SOLID];
    for (size_t i = 0; i < mesh->count; i++)
        top = max_of(top, mesh->vertices[i].position[1]);
    return top;
}

static void check_slide_is_low(Chased *chased) {
    if (fabs(chased->run->runner.position.x - 20.4) > 0.4)
        return;
    Model model = {0};
    const Pen pen = pen_for(&model);
    fox_animation_draw(&pen, &chased->fox.current, chased->run, 0);
    assert_between(top_of(&model), 0.4, RAIL_CLEARANCE + 0.1);
    model_free(&model);
}

TEST(the_sliding_fox_clears_an_arch_ears_and_all) {
    chase(play_level("view = lanes\nobstacle arch 20 -1\nobstacle arch 20 0\nobstacle arch 20 1\n",
                     ""),
          3, check_slide_is_low);
}

TEST(frames_keep_to_their_budget) {
    static const Budget BUDGETS[] = {{QUALITY_HIGH, WIDE, 30000, 65000},
                                     {QUALITY_LOW, WIDE, 18000, 44000},
                                     {QUALITY_HIGH, 32.0F / 9, 30000, 70000}};
    Play *play = play_seed("c", VIEW_LANES, "");
    assert_keeps_to_budgets(play->run, 15, 30, BUDGETS, COUNT_OF(BUDGETS));
    play_free(play);
}

TEST(the_forest_carries_on_past_both_ends_of_a_level) {
    Play *play = play_level("view = lanes\nfinish 5\n", "");
    Scene *scene = scene_create(QUALITY_LOW);
    scene_reset(scene, play->run);
    const DrawList *list = scene_frame(scene, play->run, 1, WIDE);
    double nearest = INFINITY, furthest = -INFINITY;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->model->dwindles) {
            nearest = min_of(nearest, item->place.x);
            furthest = max_of(furthest, item->place.x + item->model->bounds.max.x);
        }
    assert_true(nearest <= 0 && furthest > 80);
    scene_destroy(scene);
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_runner_and_the_lanes_ahead_are_in_the_picture_at_any_aspect),
        cmocka_unit_test(the_runner_never_hides_an_obstacle),
        cmocka_unit_test(a_jump_from_a_wagon_hides_nothing_beyond_it),
        cmocka_unit_test(a_dive_from_a_wagon_stays_in_the_picture),
        cmocka_unit_test(the_camera_glides_and_never_enters_an_obstacle),
        cmocka_unit_test(the_camera_keeps_out_of_a_levels_roofs_and_towers),
        cmocka_unit_test(no_tree_reaches_into_the_cameras_way),
        cmocka_unit_test(no_crest_or_bend_hides_the_next_second_and_a_half),
        cmocka_unit_test(the_tallest_tree_is_behind_the_hill_when_it_is_first_drawn),
        cmocka_unit_test(each_obstacle_is_drawn_to_fill_its_box_and_little_more),
        cmocka_unit_test(the_sliding_fox_clears_an_arch_ears_and_all),
        cmocka_unit_test(frames_keep_to_their_budget),
        cmocka_unit_test(the_forest_carries_on_past_both_ends_of_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
