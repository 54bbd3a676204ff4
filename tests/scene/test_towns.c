// The ten towns of an adventure's plazas.
#include "support/check.h"

#include "core/base/hash.h"
#include "views/plaza/towns.h"
#include "views/scene.h"

typedef struct {
    uint64_t scenery; // a hash of the sealed models, without the gate
    size_t triangles;
} Picture;

static Picture picture_of(Scene *scene, uint32_t plaza) {
    const CourseSpec spec = {
        .mode = MODE_ADVENTURE, .all_views = true, .seed = "1", .tuning = tuning_default()};
    Run *run = run_resume_with_board(&spec, &(AdventureSave){.at = {.plaza = plaza, .x = 1000}},
                                     &(QuestBoard){.plaza = plaza});
    scene_reset(scene, run);
    const DrawList *list = scene_frame(scene, run, 1, 16.0F / 9);
    Picture picture = {HASH_START, draw_list_triangles(list)};
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->model->key)
            picture.scenery = hash_word(picture.scenery, item->model->key);
    run_destroy(run);
    return picture;
}

TEST(each_plaza_is_another_town_within_the_budget) {
    Scene *high = scene_create(QUALITY_HIGH), *low = scene_create(QUALITY_LOW);
    uint64_t seen[LAST_PLAZA];
    for (uint32_t i = 0; i < LAST_PLAZA; i++) {
        const Picture picture = picture_of(high, i + 1);
        assert_in_range(picture.triangles, 14000, 32000);
        assert_in_range(picture_of(low, i + 1).triangles, 12000, 26000);
        seen[i] = picture.scenery;
        for (uint32_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(seen[earlier], seen[i]);
    }
    assert_int_equal(picture_of(high, LAST_PLAZA + 1).scenery, seen[0]);
    scene_destroy(high);
    scene_destroy(low);
}

TEST(no_two_towns_share_a_sky_a_landmark_a_townsperson_or_a_market) {
    for (uint32_t plaza = 1; plaza <= LAST_PLAZA; plaza++)
        for (uint32_t earlier = 1; earlier < plaza; earlier++) {
            const Town *a = town_of_plaza(plaza), *b = town_of_plaza(earlier);
            assert_int_not_equal(a->colours[TOWN_SKY], b->colours[TOWN_SKY]);
            assert_ptr_not_equal(a->landmark, b->landmark);
            assert_ptr_not_equal(a->person, b->person);
            assert_ptr_not_equal(town_market(a)->keeper, town_market(b)->keeper);
            assert_ptr_not_equal(town_market(a)->ornament, town_market(b)->ornament);
        }
}

TEST(later_plazas_go_round_the_first_nine_towns_and_are_never_festive) {
    for (uint32_t plaza = 1; plaza < 50; plaza++)
        assert_int_equal(town_is_festive(town_of_plaza(plaza)), plaza == LAST_PLAZA);
    assert_ptr_equal(town_of_plaza(11), town_of_plaza(1));
    assert_ptr_equal(town_of_plaza(19), town_of_plaza(9));
    assert_ptr_equal(town_of_plaza(20), town_of_plaza(1));
}

TEST(a_town_has_the_same_weather_whichever_road_is_chosen) {
    const CourseSpec spec = {
        .mode = MODE_ADVENTURE, .all_views = true, .seed = "1", .tuning = tuning_default()};
    Run *run = run_resume_with_board(&spec, &(AdventureSave){.at = {.plaza = 4, .x = 1000}},
                                     &(QuestBoard){.plaza = 4});
    Scene *scene = scene_create(QUALITY_LOW);
    uint64_t keys[2];
    for (int road = 0; road < 2; road++) {
        run->scenery_shift = 1800 * road;
        scene_reset(scene, run);
        const DrawItem *item = scene_frame(scene, run, 1, 16.0F / 9)->items;
        assert_int_equal(item->model->key, 0); // the model of what moves
        Model moving = {0};
        model_copy(&moving, item->model);
        model_seal(&moving);
        keys[road] = moving.key;
        model_free(&moving);
    }
    assert_int_equal(keys[0], keys[1]);
    scene_destroy(scene);
    run_destroy(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_plaza_is_another_town_within_the_budget),
        cmocka_unit_test(no_two_towns_share_a_sky_a_landmark_a_townsperson_or_a_market),
        cmocka_unit_test(later_plazas_go_round_the_first_nine_towns_and_are_never_festive),
        cmocka_unit_test(a_town_has_the_same_weather_whichever_road_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
