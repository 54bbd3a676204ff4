// What occlusion culling leaves out could not have been seen: the renderer for a software
// rasteriser draws what the one for a GPU does.
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

#include "app/lab/split_screen.h"
#include "core/autopilot/autopilot.h"
#include "core/world/biome.h"
#include "engine/mesh/mesh_builder.h"
#include "engine/platform/platform.h"
#include "engine/render/occlusion.h"
#include "engine/render/renderer.h"
#include "engine/render/target.h"
#include "support/play.h"
#include "views/scene.h"

typedef struct {
    Platform *platform;
    Renderer *whole, *culling;
} Fixture;

static int set_up(void **state) {
    static Fixture fixture;
    Error error;
    fixture.platform = platform_open((PlatformOptions){.offscreen = true}, &error);
    fixture.whole = fixture.platform ? renderer_create(RASTERISER_GPU, &error) : NULL;
    fixture.culling = fixture.whole ? renderer_create(RASTERISER_SOFTWARE, &error) : NULL;
    *state = &fixture;
    return !fixture.culling;
}

static int tear_down(void **state) {
    const Fixture *fixture = *state;
    renderer_destroy(fixture->whole);
    renderer_destroy(fixture->culling);
    platform_close(fixture->platform);
    return 0;
}

typedef struct {
    int32_t width, height;
    Quality quality; // high is multisampled, in three strips
} Format;

static uint8_t *picture_of(Renderer *renderer, Format format, const DrawList *list) {
    Error error;
    Target target = {0}, strip = {0};
    assert_true(target_allocate(&target, format.width, format.height, 0, &error));
    if (format.quality == QUALITY_LOW) {
        renderer_draw(renderer, list, target_whole(&target));
    } else {
        const int32_t rows = format.height / 3;
        assert_true(target_allocate(&strip, format.width, rows, 4, &error));
        for (int32_t bottom = 0; bottom < format.height; bottom += rows) {
            target_bind(&strip);
            renderer_draw(renderer, list,
                          (PictureStrip){format.width, format.height, bottom, rows, true});
            target_resolve(&strip, &target, bottom);
        }
    }
    uint8_t *picture = target_read(&target);
    target_free(&strip);
    target_free(&target);
    return picture;
}

// A few pixels may differ, where something showed through a hole between the samples.
static void check_frame(const Fixture *fixture, Format format, const DrawList *list) {
    uint8_t *culled = picture_of(fixture->culling, format, list),
            *whole = picture_of(fixture->whole, format, list);
    const int pixels = format.width * format.height;
    int differing = 0, unlike_the_first = 0;
    for (int i = 0; i < 3 * pixels; i += 3) {
        differing += abs(culled[i] - whole[i]) + abs(culled[i + 1] - whole[i + 1]) +
                         abs(culled[i + 2] - whole[i + 2]) >
                     6;
        unlike_the_first += memcmp(whole + i, whole, 3) != 0;
    }
    free(culled);
    free(whole);
    assert_in_range(differing, 0, pixels / 1000);
    assert_true(unlike_the_first > pixels / 4);
}

// A frame from each second and a half of a run by the autopilot. Returns how many had two worlds.
static int check_run(const Fixture *fixture, Play *play, int frames, Format format) {
    Autopilot *autopilot = autopilot_create(play->run, 0);
    Scene *scene = scene_create(format.quality);
    scene_reset(scene, play->run);
    int with_two = 0;
    for (int frame = 0; frame < frames; frame++) {
        const DrawList *list =
            scene_frame(scene, play->run, 1, (float)format.width / (float)format.height);
        check_frame(fixture, format, list);
        with_two += list->beyond != NULL;
        for (int tick = 0; tick < TICKS_PER_SECOND * 3 / 2; tick++) {
            run_step(play->run, autopilot_input(autopilot));
            scene_tick(scene, play->run);
        }
    }
    scene_destroy(scene);
    autopilot_destroy(autopilot);
    play_free(play);
    return with_two;
}

static const Format SMALL = {480, 270, QUALITY_LOW};

static void each_view_looks_the_same_in_each_biome(void **state) {
    const Format formats[BIOME_COUNT] = {
        SMALL, {216, 480, QUALITY_LOW}, {768, 216, QUALITY_LOW}, {481, 273, QUALITY_HIGH}, SMALL};
    for (View view = 0; view < VIEW_COUNT; view++)
        for (int biome = 0; biome < BIOME_COUNT; biome++) {
            Play *play = play_seed("d", view, "");
            run_skip_to(play->run, 200);
            play->run->scenery_shift = biome * BIOME_METRES;
            check_run(*state, play, 2, formats[biome]);
        }
}

static void both_worlds_at_a_gate_look_the_same(void **state) {
    Play *play = play_seed("1", VIEW_SIDE, "");
    run_destroy(play->run);
    play->spec.all_views = true;
    play->run = run_create(&play->spec);
    run_skip_to(play->run, 400);
    while (!run_next_gate(play->run))
        run_skip_to(play->run, play->run->metres + 60);
    run_skip_to(play->run, run_next_gate(play->run)->x - 70);
    assert_true(check_run(*state, play, 7, SMALL) >= 1);
}

static void a_levels_pits_and_heights_look_the_same(void **state) {
    static const char *const levels[] = {
        "view = lanes\nbox -9 -1 -3 22 0 3\nbox 27 -1 -3 40 0 3\nbox 44 -4 -3 90 -3 3\n",
        "view = lanes\nstart 0 30 0\nbox -9 29 -3 30 30 3\nbox 30 -1 -3 120 0 3\n"};
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++)
        check_run(*state, play_level(levels[i], ""), 5, SMALL);
}

static void a_picture_that_is_moved_into_a_pane_looks_the_same(void **state) {
    for (View view = VIEW_SIDE; view <= VIEW_LANES; view++) {
        static SplitScreen split;
        Play *play = play_seed("a", view, "");
        Scene *scene = scene_create(QUALITY_LOW);
        scene_reset(scene, play->run);
        const DrawList *frame = scene_frame(scene, play->run, 1, 16.0F / 9);
        const Rect upper = {0, 0, 1, 0.5F}, lower = {0, 0.5F, 1, 0.5F};
        check_frame(*state, SMALL, split_screen_place(&split, 0, frame, upper, lower));
        scene_destroy(scene);
        play_free(play);
    }
}

// The triangles that are left of a small square 10 m off, beyond a wall that is 5 m off.
static size_t triangles_behind(double wall_half, Tint wall_tint, bool shows_through) {
    Model wall = {0}, square = {0};
    const Pen near = pen_for(&wall), far = pen_for(&square);
    pen_diamond(&near, xyz(5, 0, 0), xyz(0, wall_half, 0), xyz(0, 0, wall_half), wall_tint);
    pen_diamond(&far, xyz(10, 0, 0), xyz(0, 1, 0), xyz(0, 0, 1), (Tint){1, 1, 1, 1});
    DrawList *list = draw_list_create();
    draw_list_begin(list, &(Camera){.forward = {1, 0, 0},
                                    .up = {0, 1, 0},
                                    .spread = 0.5,
                                    .aspect = 1,
                                    .near_depth = 0.1,
                                    .far_depth = 100});
    draw_list_add(list, &wall, xyz(0, 0, 0), 1);
    draw_list_add(list, &square, xyz(0, 0, 0), 1);
    list->items[1].through.a = shows_through;
    Occlusion *occlusion = occlusion_create();
    occlusion_begin(occlusion, list, (PictureStrip){400, 400, .rows = 400});
    const size_t vertices = occlusion_cull(occlusion, 1, LAYER_SHEET).mesh.count;
    occlusion_destroy(occlusion);
    free(list);
    model_free(&wall);
    model_free(&square);
    return vertices / 3;
}

TEST(only_an_opaque_wall_that_covers_a_thing_hides_it) {
    const Tint opaque = {1, 0, 0, 1}, glass = {1, 0, 0, 0.9F};
    assert_int_equal(triangles_behind(2, opaque, false), 0);
    assert_int_equal(triangles_behind(0.45, opaque, false), 2);
    assert_int_equal(triangles_behind(2, glass, false), 2);
    assert_int_equal(triangles_behind(2, opaque, true), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_view_looks_the_same_in_each_biome),
        cmocka_unit_test(both_worlds_at_a_gate_look_the_same),
        cmocka_unit_test(a_levels_pits_and_heights_look_the_same),
        cmocka_unit_test(a_picture_that_is_moved_into_a_pane_looks_the_same),
        cmocka_unit_test(only_an_opaque_wall_that_covers_a_thing_hides_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
