// The picture of a surge and its lightning, and what the comfort settings take out of it.
#include <stdio.h>
#include <string.h>

#include "support/check.h"

#include "core/base/memory.h"
#include "core/run/storm_cues.h"
#include "scene/art/biome_def.h"
#include "scene/parts/course_parts.h"
#include "support/play.h"
#include "views/scene.h"
#include "views/side/collapse.h"

#define SPEED 16.0
#define WIDE (16.0F / 9)
#define SURGE "part surge 60 0 -1 160 1 1\n"
#define FIRE "part lightning 90 4 -1 94 6 1\n" // which a runner who never jumps bumps into
#define FIRE_OVERHEAD "part lightning 90 9 -1 94 11 1\n"

typedef struct {
    Play *play;
    Run *run;
    Scene *scene;
} Shown;

static Shown show(View view, const char *statements, bool zen, SceneOptions options) {
    char level[4096];
    (void)snprintf(level, sizeof level, "view = %s\nspeed = %g\nstart 0 4 0\nfinish 390\n%s\n%s",
                   view_name(view), SPEED,
                   view == VIEW_SIDE ? "part solid -10 0 -1 400 4 1" : "box -10 0 -3 400 4 3",
                   statements);
    Play *play = play_level(level, "");
    run_destroy(play->run);
    play->spec.assists.zen = zen;
    play->run = run_create(&play->spec);
    const Shown shown = {play, play->run, scene_create(QUALITY_LOW)};
    scene_set_options(shown.scene, options);
    scene_reset(shown.scene, shown.run);
    return shown;
}

static void shown_free(Shown *shown) {
    scene_destroy(shown->scene);
    play_free(shown->play);
}

static void play_to(Shown *shown, double x) {
    while (shown->run->runner.position.x < x) {
        assert_int_equal(shown->run->result, RESULT_RUNNING);
        run_step(shown->run, (Input){0});
        scene_tick(shown->scene, shown->run);
    }
}

static const DrawList *frame_at(Shown *shown, double x, float aspect) {
    play_to(shown, x);
    return scene_frame(shown->scene, shown->run, 1, aspect);
}

static double right_edge(const DrawList *list) {
    return list->eye.x + list->eye.z * list->camera.spread * list->camera.aspect;
}

// How far along the course the side view's clouds that are in front of it are seen to reach.
static double cloud_reach(const DrawList *list) {
    double reach = -INFINITY;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        const Mesh *mesh = &item->model->layers[LAYER_SHEET];
        for (size_t i = 0; !item->model->key && item->place.w == 1 && i < mesh->count; i++) {
            const float *at = mesh->vertices[i].position;
            const double depth = -(at[2] + item->place.z), z = list->eye.z - depth;
            if (z > 2.5 && z < 5)
                reach = max_of(reach, list->eye.x + (at[0] + item->place.x) * list->eye.z / depth);
        }
    }
    return reach;
}

TEST(the_sky_darkens_before_a_surge_and_clears_after_it_in_every_view) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Shown shown = show(view, SURGE, false, SCENE_OPTIONS_DEFAULT);
        assert_true(frame_at(&shown, 60 - 2.1 * SPEED, WIDE)->weather.overcast == 0);
        assert_between(frame_at(&shown, 60 - 0.6 * SPEED, WIDE)->weather.overcast, 0.4, 1);
        assert_between(frame_at(&shown, 150, WIDE)->weather.overcast, 0.8, 1);
        assert_true(frame_at(&shown, 160 + 3 * SPEED, WIDE)->weather.overcast == 0);
        shown_free(&shown);
    }
}

TEST(the_wall_is_in_the_picture_and_never_over_the_fox_even_after_a_bump) {
    static const float aspects[] = {9.0F / 20, WIDE, 32.0F / 9};
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        Shown shown = show(VIEW_SIDE, SURGE FIRE, false, SCENE_OPTIONS_DEFAULT);
        double nearest = INFINITY, furthest = 0;
        for (int x = 70; x < 160; x += 4) {
            const DrawList *list = frame_at(&shown, x, aspects[i]);
            const double fox = shown.run->runner.position.x, gap = fox - cloud_reach(list);
            assert_true(cloud_reach(list) > 2 * list->eye.x - right_edge(list));
            assert_true(right_edge(list) - fox > 1.5 * SPEED);
            nearest = min_of(nearest, gap);
            furthest = max_of(furthest, gap);
        }
        assert_int_equal(shown.run->bumps, 1);
        assert_between(nearest, 1, furthest - 2);
        shown_free(&shown);
    }
}

TEST(a_storm_that_has_been_outrun_leaves_the_picture_and_one_that_was_not_stays) {
    for (int bumps = 0; bumps < 2; bumps++) {
        Shown shown = show(VIEW_SIDE, bumps ? SURGE FIRE : SURGE, false, SCENE_OPTIONS_DEFAULT);
        const DrawList *list = frame_at(&shown, 160 + 3 * SPEED, WIDE);
        assert_int_equal(cloud_reach(list) > 2 * list->eye.x - right_edge(list), bumps);
        shown_free(&shown);
    }
}

// How far a speck of turf at `x` has been moved; infinite once it is gone.
static double moved_at(const Collapse *collapse, const TileGrid *grid, double x) {
    Model model = {0};
    const Pen pen = pen_for(&model);
    const Tint tint = {1, 1, 1, 1};
    pen_triangle(&pen, corner(0, 0, 0, tint), corner(0.1, 0, 0, tint), corner(0, 0.1, 0, tint));
    collapse_move(&(Falling){collapse, 1, grid, -INFINITY, -INFINITY}, (ModelMark){&model},
                  xyz(x, 3.8, 0));
    const float *at = model.layers[LAYER_SHEET].vertices[0].position;
    const double moved = model_triangles(&model) ? hypotf(at[0], at[1]) : INFINITY;
    model_free(&model);
    return moved;
}

TEST(the_ground_falls_only_in_a_surge_and_only_behind_the_runner) {
    static TileGrid grid;
    for (int zen = 0; zen < 2; zen++) {
        Shown shown = show(VIEW_SIDE, SURGE, zen, SCENE_OPTIONS_DEFAULT);
        Collapse collapse = {0};
        while (shown.run->runner.position.x < 200) {
            run_step(shown.run, (Input){0});
            collapse_tick(&collapse, shown.run);
            const double x = shown.run->runner.position.x;
            tile_grid_read(&grid, shown.run->course, (int32_t)x - 32, 40);
            for (int scraps = 0; scraps < 2; scraps++) {
                const TileGrid *earth = scraps ? NULL : &grid;
                assert_true(moved_at(&collapse, earth, x - COLLAPSE_GAP) == 0);
                if (zen || x < 60 || x > 172)
                    assert_true(moved_at(&collapse, earth, x - 10) == 0);
                else if (x > 70 && x < 160)
                    assert_true(moved_at(&collapse, earth, x - 10) > 0.3);
            }
        }
        shown_free(&shown);
    }
}

// The parts alone, with the model's origin at the world's. Returns the bounds of a layer.
static Box parts_drawn(const Run *run, const PartMotion *motion, bool flashless, Layer layer) {
    const View view = run->runner.view;
    const ArtContext art = {biome_palette(BIOME_FIRST, view), .detail = 1};
    const FrameContext frame = {
        .run = run,
        .art = &art,
        .part_motion = motion,
        .options = {.flashless = flashless},
        .seconds = run->tick * TICK_SECONDS,
        .camera = {.eye = view == VIEW_SIDE ? xyz(85, 8, 40) : xyz(60, 7, 0),
                   .forward = view == VIEW_SIDE ? xyz(0, 0, -1) : xyz(1, 0, 0),
                   .up = {0, 1, 0},
                   .spread = 0.3}};
    Model model = {0};
    const Pen pen = pen_for(&model);
    course_parts_draw(&pen, xyz(0, 0, 0), &frame, view, (Box){{0, -30, -30}, {200, 30, 30}});
    Box bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = 0; i < model.layers[layer].count; i++) {
        const float *at = model.layers[layer].vertices[i].position;
        bounds = (Box){
            {fmin(bounds.min.x, at[0]), fmin(bounds.min.y, at[1]), fmin(bounds.min.z, at[2])},
            {fmax(bounds.max.x, at[0]), fmax(bounds.max.y, at[1]), fmax(bounds.max.z, at[2])}};
    }
    model_free(&model);
    return bounds;
}

static void step_parts_to(Run *run, PartMotion *motion, double x) {
    while (run->runner.position.x < x) {
        run_step(run, (Input){0});
        part_motion_tick(motion, run);
    }
}

TEST(lightning_is_marked_then_strikes_then_burns_over_its_box_in_zen_too) {
    static PartMotion motion;
    for (View view = 0; view < VIEW_COUNT; view++)
        for (int zen = 0; zen < 2; zen++) {
            Shown shown = show(view, FIRE, zen, SCENE_OPTIONS_DEFAULT);
            motion = (PartMotion){0};
            const Box mark = parts_drawn(shown.run, &motion, true, LAYER_SHEET);
            assert_near(mark.min.x, 90, 0.2);
            assert_near(mark.max.x, 94, 0.2);
            assert_between(mark.max.y, 7.5, 10); // a sign stands over it
            assert_true(parts_drawn(shown.run, &motion, true, LAYER_BLENDED).max.y < 7);

            step_parts_to(shown.run, &motion, 90 - 0.7 * SPEED);
            assert_true(parts_drawn(shown.run, &motion, false, LAYER_BLENDED).max.y > 30);
            assert_true(parts_drawn(shown.run, &motion, true, LAYER_BLENDED).max.y < 8);

            step_parts_to(shown.run, &motion, 90 - 0.3 * SPEED);
            const Box fire = parts_drawn(shown.run, &motion, false, LAYER_SHEET);
            assert_true(parts_drawn(shown.run, &motion, false, LAYER_BLENDED).max.y < 8);
            assert_near(fire.min.x, 90, 0.5);
            assert_near(fire.max.x, 94, 0.5);
            assert_near(fire.min.y, 4, 0.01);
            assert_between(fire.max.y, 5.9, 6.9); // with the embers
            shown_free(&shown);
        }
}

typedef struct {
    int flashes, most_in_a_second;
    double brightest; // of the sky
    double shake;     // metres that the camera jumps about by
} Discomfort;

// A surge with lightning every 2 m.
static Discomfort discomfort_of(bool zen, SceneOptions options) {
    char statements[2048] = SURGE;
    for (int x = 70; x < 130; x += 2) {
        const size_t used = strlen(statements);
        (void)snprintf(statements + used, sizeof statements - used,
                       "part lightning %d 7 -1 %d 8 1\n", x, x + 1);
    }
    Shown shown = show(VIEW_SIDE, statements, zen, options);
    Discomfort discomfort = {0};
    uint32_t ticks[64];
    double light = INFINITY, heights[2] = {0};
    for (int frame = 0; shown.run->runner.position.x < 120; frame++) {
        const DrawList *list = frame_at(&shown, 20 + frame * 0.8, 0.8F);
        if (list->weather.overcast_light.r > light + 0.01) {
            assert_in_range(discomfort.flashes, 0, COUNT_OF(ticks) - 1);
            ticks[discomfort.flashes++] = shown.run->tick;
            int recent = 0;
            for (int i = 0; i < discomfort.flashes; i++)
                recent += shown.run->tick - ticks[i] <= TICKS_PER_SECOND;
            discomfort.most_in_a_second = (int)max_of(discomfort.most_in_a_second, recent);
        }
        light = list->weather.overcast_light.r;
        discomfort.brightest = max_of(discomfort.brightest, list->weather.overcast_light.g);
        if (frame > 1)
            discomfort.shake =
                max_of(discomfort.shake, fabs(list->eye.y - 2 * heights[1] + heights[0]));
        heights[0] = heights[1];
        heights[1] = list->eye.y;
    }
    shown_free(&shown);
    return discomfort;
}

TEST(by_default_the_sky_flashes_at_most_three_times_a_second_and_never_white) {
    const Discomfort usual = discomfort_of(false, SCENE_OPTIONS_DEFAULT);
    assert_in_range(usual.flashes, 6, 12);
    assert_in_range(usual.most_in_a_second, 2, 3);
    assert_between(usual.brightest, 0.6, 0.75);
    assert_between(usual.shake, 0.12, 0.4);
}

TEST(the_comfort_settings_take_out_every_flash_and_all_the_shake) {
    const Discomfort calm = discomfort_of(false, (SceneOptions){.steady = true, .flashless = true});
    assert_int_equal(calm.flashes, 0);
    assert_between(calm.shake, 0, 0.04);
}

TEST(zen_has_no_wall_and_no_shake) {
    assert_between(discomfort_of(true, SCENE_OPTIONS_DEFAULT).shake, 0, 0.04);
    Shown shown = show(VIEW_SIDE, SURGE FIRE_OVERHEAD, true, SCENE_OPTIONS_DEFAULT);
    assert_true(isinf(cloud_reach(frame_at(&shown, 120, WIDE))));
    shown_free(&shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sky_darkens_before_a_surge_and_clears_after_it_in_every_view),
        cmocka_unit_test(the_wall_is_in_the_picture_and_never_over_the_fox_even_after_a_bump),
        cmocka_unit_test(
            a_storm_that_has_been_outrun_leaves_the_picture_and_one_that_was_not_stays),
        cmocka_unit_test(the_ground_falls_only_in_a_surge_and_only_behind_the_runner),
        cmocka_unit_test(lightning_is_marked_then_strikes_then_burns_over_its_box_in_zen_too),
        cmocka_unit_test(by_default_the_sky_flashes_at_most_three_times_a_second_and_never_white),
        cmocka_unit_test(the_comfort_settings_take_out_every_flash_and_all_the_shake),
        cmocka_unit_test(zen_has_no_wall_and_no_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
