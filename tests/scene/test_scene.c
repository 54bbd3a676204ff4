// The side view as the scene draws it: repeatability, triangle budget, coins and storm.
#include "watch.h"

#include "core/base/hash.h"
#include "scene/budget.h"
#include "scene/effects/coin.h"
#include "views/scene.h"
#include "views/side/side_view_internal.h"

#define WIDE (16.0F / 9)

// A hash of the sealed models, which are the scenery, and of their places.
static uint64_t scenery_hash(const DrawList *list) {
    uint64_t hash = HASH_START;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->model->key)
            hash = hash_number(hash_word(hash, item->model->key), item->place.x);
    return hash;
}

static uint64_t look_at(Scene *scene, const char *seed) {
    Watch *watch = watch_seed(seed, 300);
    scene_reset(scene, watch->run);
    const uint64_t hash = scenery_hash(scene_frame(scene, watch->run, 1, WIDE));
    watch_free(watch);
    return hash;
}

TEST(a_seed_looks_the_same_whatever_was_drawn_before) {
    Scene *scene = scene_create(QUALITY_HIGH);
    const uint64_t first = look_at(scene, "a");
    assert_int_not_equal(look_at(scene, "b"), first);
    assert_int_equal(look_at(scene, "a"), first);
    scene_destroy(scene);
}

TEST(frames_keep_to_their_budget) {
    static const Budget BUDGETS[] = {{QUALITY_HIGH, WIDE, 20000, 48000},
                                     {QUALITY_LOW, WIDE, 14000, 36000},
                                     {QUALITY_HIGH, 32.0F / 9, 20000, 85000},
                                     {QUALITY_HIGH, 9.0F / 20, 20000, 56000}};
    Play *play = play_seed("c", VIEW_SIDE, "");
    run_skip_to(play->run, 2000);
    assert_keeps_to_budgets(play->run, 20, 20, BUDGETS, COUNT_OF(BUDGETS));
    play_free(play);
}

static size_t moving_solid_vertices(Scene *scene, const Run *run) {
    return scene_frame(scene, run, 1, WIDE)->items[0].model->layers[LAYER_SOLID].count;
}

TEST(a_collected_coin_is_no_longer_drawn) {
    Model coin = {0};
    const Pen pen = pen_for(&coin);
    coin_add(&pen, 0, false);
    Watch *watch = watch_map("S..o....o...\n"
                             "############\n");
    Scene *scene = scene_create(QUALITY_LOW);
    scene_reset(scene, watch->run);
    const size_t before = moving_solid_vertices(scene, watch->run);
    while (watch->run->coins == 0) {
        run_step(watch->run, (Input){0});
        scene_tick(scene, watch->run);
    }
    assert_int_equal(before - moving_solid_vertices(scene, watch->run),
                     coin.layers[LAYER_SOLID].count);
    scene_destroy(scene);
    watch_free(watch);
    model_free(&coin);
}

TEST(the_storm_closes_steadily_and_covers_the_runner_only_at_the_last) {
    const Framing framing = {.left = 93, .right = 123};
    SideWeather weather = {.framing = &framing, .runner_x = 100};
    double last = side_weather_storm_front(&weather);
    assert_true(last < framing.left);
    for (int percent = 1; percent <= 100; percent++) {
        weather.storm = percent / 100.0;
        const double front = side_weather_storm_front(&weather);
        assert_true(front > last);
        assert_true(percent > 90 || front < weather.runner_x - 1);
        last = front;
    }
    assert_true(last > weather.runner_x + 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_looks_the_same_whatever_was_drawn_before),
        cmocka_unit_test(frames_keep_to_their_budget),
        cmocka_unit_test(a_collected_coin_is_no_longer_drawn),
        cmocka_unit_test(the_storm_closes_steadily_and_covers_the_runner_only_at_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
