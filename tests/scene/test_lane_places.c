// Hills, rivers, carts, trees and branches in the three-lane view, and what shows the fox's height
// and speed there.
#include <cglm/struct.h>

#include "support/check.h"

#include "core/world/obstacle.h"
#include "support/play.h"
#include "views/lanes/art/lanes_art.h"
#include "views/scene.h"

#define LANES "view = lanes\nspeed = 20\nstart 0 0 0\nfinish 300\n"
#define HILLS                                                                                      \
    LANES "part hill_up 30 0 -3.2 46 2 3.2\npart hill 46 0 -3.2 100 2 3.2\n"                       \
          "part hill_up 55 2 -3.2 71 4 3.2\npart hill 71 0 -3.2 100 4 3.2\n"                       \
          "part hill 100 0 -3.2 200 2 3.2\npart hill_down 200 0 -3.2 213 2 3.2\n"
#define RIVER LANES "part river 31 -1 -3.2 50 0 3.2\npart river 50 -1 -3.2 70 0 3.2\n"

typedef struct {
    Play *play;
    Scene *scene;
} Shown;

static Shown show(const char *level) {
    const Shown shown = {play_level(level, ""), scene_create(QUALITY_LOW)};
    scene_reset(shown.scene, shown.play->run);
    return shown;
}

static const DrawList *step(const Shown *shown, Input input) {
    run_step(shown->play->run, input);
    scene_tick(shown->scene, shown->play->run);
    return scene_frame(shown->scene, shown->play->run, 1, 16.0F / 9);
}

static const DrawList *run_to(const Shown *shown, double x) {
    Run *run = shown->play->run;
    while (run->runner.position.x < x && run->result == RESULT_RUNNING) {
        run_step(run, (Input){0});
        scene_tick(shown->scene, run);
    }
    return step(shown, (Input){0});
}

static void close_shown(const Shown *shown) {
    scene_destroy(shown->scene);
    play_free(shown->play);
}

// The highest opaque scenery over a point, without the bend.
static double drawn_height(const DrawList *list, double x, double z) {
    double top = -INFINITY;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (!item->bent || !item->model->key || item->model->dwindles)
            continue;
        const vec3s from =
            vec_to_floats(xyz(x - list->eye.x - item->place.x, 50 - list->eye.y - item->place.y,
                              z - list->eye.z - item->place.z));
        for (const Mesh *mesh = item->model->layers; mesh <= item->model->layers + LAYER_SHEET;
             mesh++)
            for (Vertex *v = mesh->vertices; mesh->count && v < mesh->vertices + mesh->count;
                 v += 3) {
                float depth;
                if (glm_ray_triangle((vec3){from.x, from.y, from.z}, (vec3){0, -1, 0},
                                     v[0].position, v[1].position, v[2].position, &depth))
                    top = max_of(top, 50 - depth);
            }
    }
    return top;
}

static bool is_in_picture(const DrawList *list, Vec3 point) {
    const Vec3 from_eye = vec_sub(point, list->eye);
    const Vec3 bent = vec_add(from_eye, bend_offset(&list->bend, from_eye.x));
    const vec4s clip = glms_mat4_mulv(list->to_clip, glms_vec4(vec_to_floats(bent), 1));
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w;
}

TEST(the_path_and_its_verge_are_drawn_as_high_as_the_hills_that_are_run_on) {
    const Shown shown = show(HILLS);
    const CollisionQueries *geometry = &shown.play->run->move_context.geometry;
    for (int metre = 10; metre < 220; metre += 7) {
        const DrawList *list = run_to(&shown, metre);
        const double x = metre + 15.37;
        Hit hit;
        assert_true(geometry->ray(geometry, &(Vec3){x, 10, 0}, &(Vec3){0, -20, 0}, &hit));
        assert_between(drawn_height(list, x, 0.1) - (10 - 20 * hit.fraction), -0.02, 0.08);
        // A stream may run beside the level path.
        assert_between(drawn_height(list, x, 7.1) - (10 - 20 * hit.fraction), RIVER_LEVEL - 0.01,
                       0.02);
    }
    close_shown(&shown);
}

TEST(the_camera_sees_past_a_crest_and_is_no_higher_over_a_hills_top_than_over_the_path) {
    const Shown shown = show(HILLS);
    const double usual = step(&shown, (Input){0})->camera.forward.y;
    // A second before a drop of 2 m, the ground half a second beyond it shows over the edge.
    const DrawList *list = run_to(&shown, 80);
    assert_true(lerp(list->eye.y, 2, (100 - list->eye.x) / (110 - list->eye.x)) > 3.55);
    list = run_to(&shown, 160);
    assert_between(list->eye.y, 5.95, 6.1);
    assert_true(list->camera.forward.y >= usual);
    close_shown(&shown);
}

TEST(a_river_is_water_from_side_to_side_except_for_its_bridge) {
    const Shown shown = show(RIVER "part bridge 31 -0.4 -0.95 70 0 0.95\n");
    const DrawList *list = run_to(&shown, 20);
    for (int metre = 32; metre < 70; metre++) {
        assert_between(drawn_height(list, metre + 0.33, 0.1), -0.03, 0.01);
        for (int z = -12; z <= 12; z += 7)
            assert_between(drawn_height(list, metre + 0.33, z) - CROSSING_LEVEL, -0.01, 0.01);
    }
    close_shown(&shown);
}

TEST(the_camera_stays_with_a_splash) {
    const Shown shown = show(RIVER);
    const Run *run = shown.play->run;
    while (run->runner.position.y > CROSSING_LEVEL)
        run_to(&shown, run->runner.position.x + 0.01);
    const Vec3 splash = {run->runner.position.x + 1, 0, 0};
    run_to(&shown, 300);
    for (int tick = 0; tick < 60; tick++)
        assert_true(is_in_picture(step(&shown, (Input){0}), splash));
    close_shown(&shown);
}

// The bounds in the world of what is opaque of a part, for a runner at `x`.
static Box opaque_bounds(MoverPainter *paint, Part part, double x) {
    Play *play = play_level(LANES, "");
    play->run->runner.position.x = play->run->previous.position.x = x;
    const ArtContext art = {biome_palette(BIOME_FOREST, VIEW_LANES), 1, 1};
    Model model = {0};
    paint(&(FrameContext){play->run, &art, .fox.feet = {x, 0, 0}, .blend = 1, .moving = &model},
          &part);
    model.layers[LAYER_BLENDED].count = 0;
    model_seal(&model);
    const Box bounds = box_moved(model.bounds, xyz(x, 0, 0));
    model_free(&model);
    play_free(play);
    return bounds;
}

TEST(a_cart_is_level_with_the_runner_just_while_its_box_is) {
    const Part cart = obstacle_make(obstacle_kind_of(PART_CART), 50, 1);
    const Box met = opaque_bounds(cart_draw, cart, cart.box.min.x);
    assert_between(cart.box.min.x - met.min.x, 0, 0.4);
    assert_between(met.max.y - cart.box.max.y, 0, 0.2);
    assert_between(met.max.z - cart.box.max.z, 0, 0.3);
    assert_between(opaque_bounds(cart_draw, cart, cart.box.max.x).max.x - cart.box.max.x, 0, 0.2);
    assert_between(opaque_bounds(cart_draw, cart, 0).min.x - 50, CART_ROLL_METRES - 0.4,
                   CART_ROLL_METRES);
}

TEST(a_tree_stands_beside_the_path_and_then_lies_in_its_box) {
    for (int side = -1; side <= 1; side += 2) {
        const Part tree =
            part_in(PART_TREE, box_around(xyz(80.45, 1.55, side * 1.7), xyz(0.45, 0.45, 2.5)));
        const Box up = opaque_bounds(falling_tree_draw, tree, 80 - 20 * TREE_FALL_SECONDS);
        assert_true(up.max.y > 6 && min_of(side * up.min.z, side * up.max.z) > 2.7);
        const Box down = opaque_bounds(falling_tree_draw, tree, 80 - 20 * TREE_DOWN_SECONDS);
        assert_between(down.max.y, 2, 2.2);
        assert_between(min_of(side * down.min.z, side * down.max.z), -1, -0.8);
    }
}

TEST(nothing_opaque_of_a_branch_is_over_a_runner_below_it) {
    const Part branch = part_in(PART_BRANCH, (Box){{80, 2.6, 1.15}, {110, 3, 2.65}});
    assert_between(opaque_bounds(branch_draw, branch, 40).min.z, 0.5, 1.15);
    assert_true(opaque_bounds(branch_draw, branch, 75).min.z > 2.65);
}

TEST(the_ground_under_a_jump_stays_in_the_picture_and_the_fox_shows_through_things) {
    const Shown shown = show(LANES);
    const Runner *runner = &shown.play->run->runner;
    run_to(&shown, 10);
    for (int tick = 0; tick < 100; tick++) {
        const DrawList *list = step(&shown, (Input){.held = ACTION_BIT(ACTION_JUMP),
                                                    .pressed = tick ? 0 : ACTION_BIT(ACTION_JUMP)});
        assert_true(tick != 30 || runner->position.y > 1);
        assert_true(is_in_picture(list, xyz(runner->position.x - 0.3, 0, 0)));
        int showing = 0;
        for (size_t i = 0; i < list->count; i++)
            showing += list->items[i].through.a > 0;
        assert_int_equal(showing, 1);
    }
    close_shown(&shown);
}

TEST(speed_shows_unless_the_picture_is_to_be_steady) {
    const Shown shown = show("view = lanes\nspeed = 26\nfinish 300\n");
    const DrawList *list = run_to(&shown, 20);
    const double spread = list->camera.spread;
    scene_set_options(shown.scene, (SceneOptions){.steady = true});
    assert_true(step(&shown, (Input){0})->camera.spread < spread - 0.05);
    for (int steady = 0; steady < 2; steady++) {
        Model model = {0};
        speed_streaks_draw(&(FrameContext){shown.play->run,
                                           &(ArtContext){biome_palette(BIOME_FOREST, VIEW_LANES)},
                                           .options.steady = steady, .moving = &model},
                           1);
        assert_int_equal(model_triangles(&model) == 0, steady);
        model_free(&model);
    }
    close_shown(&shown);
}

TEST(a_cart_follows_the_runner_even_where_lifts_keep_time) {
    const Part cart = obstacle_make(obstacle_kind_of(PART_CART), 50, 1);
    Play *play = play_level(LANES, "");
    Run *run = play->run;
    run->runner.position.x = run->previous.position.x = cart.box.min.x;
    run->move_context.geometry.keeps_time = true;
    const ArtContext art = {biome_palette(BIOME_FOREST, VIEW_LANES), 1, 1};
    Model model = {0};
    cart_draw(&(FrameContext){run, &art, .blend = 1, .moving = &model}, &cart);
    model.layers[LAYER_BLENDED].count = 0;
    model_seal(&model);
    assert_between(cart.box.min.x - model.bounds.min.x, 0, 0.4);
    model_free(&model);
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_and_its_verge_are_drawn_as_high_as_the_hills_that_are_run_on),
        cmocka_unit_test(
            the_camera_sees_past_a_crest_and_is_no_higher_over_a_hills_top_than_over_the_path),
        cmocka_unit_test(a_river_is_water_from_side_to_side_except_for_its_bridge),
        cmocka_unit_test(the_camera_stays_with_a_splash),
        cmocka_unit_test(a_cart_is_level_with_the_runner_just_while_its_box_is),
        cmocka_unit_test(a_tree_stands_beside_the_path_and_then_lies_in_its_box),
        cmocka_unit_test(nothing_opaque_of_a_branch_is_over_a_runner_below_it),
        cmocka_unit_test(
            the_ground_under_a_jump_stays_in_the_picture_and_the_fox_shows_through_things),
        cmocka_unit_test(speed_shows_unless_the_picture_is_to_be_steady),
        cmocka_unit_test(a_cart_follows_the_runner_even_where_lifts_keep_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
