// The lab's stations, and what its sliders, presets and file are made of.
#include <math.h>

#include "app/lab/comparison.h"
#include "app/lab/presets.h"
#include "app/lab/tuning_file.h"
#include "app/lab/tuning_panel.h"
#include "core/generator/side_phrase.h"
#include "engine/render/draw_list.h"
#include "save/save_folder.h"
#include "support/play.h"
#include "views/scene.h"

static Comparison *compare(size_t station) {
    const Tuning tuning = tuning_default();
    return comparison_create(station_at(station), &tuning);
}

// Whether the runs differ by enough to see: in the result, or by a metre, a tenth of a second or
// the gauge as it is shown.
static bool end_differently(const Comparison *comparison) {
    const ComparisonRun *with = &comparison->runs[VARIANT_WITH],
                        *without = &comparison->runs[VARIANT_WITHOUT];
    return with->result != without->result ||
           vec_length(vec_sub(with->feet[with->ticks], without->feet[without->ticks])) > 1 ||
           fabs((double)with->ticks - without->ticks) > TICKS_PER_SECOND / 10.0 ||
           strcmp(comparison_reading(comparison, VARIANT_WITH, UINT32_MAX).string,
                  comparison_reading(comparison, VARIANT_WITHOUT, UINT32_MAX).string) != 0;
}

TEST(the_runner_with_the_technique_makes_it_and_the_other_ends_differently) {
    for (size_t i = 0; i < station_count(); i++) {
        Comparison *comparison = compare(i);
        const Station *station = station_at(i);
        if (comparison->runs[VARIANT_WITH].result != RESULT_FINISHED)
            fail_msg("%s: the runner with it does not finish", station->name);
        if (!station->effect && !end_differently(comparison))
            fail_msg("%s: the two end alike", station->name);
        comparison_destroy(comparison);
    }
}

TEST(with_the_technique_tuned_away_the_runs_are_the_same) {
    for (size_t i = 0; i < station_count(); i++) {
        const Station *station = station_at(i);
        // A station that fixes its own key ignores the tuning.
        if (station->effect || station_fixes(station, "wall_auto_turn"))
            continue;
        Tuning tuning = tuning_default();
        Error error;
        assert_true(tuning_read(&tuning, text_of(station->without), &error));
        Comparison *comparison = comparison_create(station, &tuning);
        assert_false(end_differently(comparison));
        assert_int_equal(comparison->parting, 0);
        comparison_destroy(comparison);
    }
}

// How far two cameras differ, in metres or as a share of the picture.
static double camera_difference(const Camera *a, const Camera *b) {
    return vec_length(vec_sub(a->eye, b->eye)) + vec_length(vec_sub(a->up, b->up)) +
           fabs(a->spread / b->spread - 1);
}

static double most_camera_difference(const Comparison *comparison) {
    Run *run = run_create(&comparison->runs[VARIANT_WITH].spec);
    Scene *scene = scene_create(QUALITY_LOW);
    scene_reset(scene, run);
    double most = 0;
    while (run->result == RESULT_RUNNING) {
        run_step(run, comparison_input(comparison, run->tick));
        scene_tick(scene, run);
        if (run->tick % 11)
            continue;
        Camera lenses[VARIANT_COUNT];
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
            scene_set_options(scene, comparison_scene_options(comparison->station, variant,
                                                              SCENE_OPTIONS_DEFAULT));
            lenses[variant] = scene_frame(scene, run, 1, 1)->camera;
        }
        most = max_of(most, camera_difference(&lenses[VARIANT_WITH], &lenses[VARIANT_WITHOUT]));
    }
    scene_destroy(scene);
    run_destroy(run);
    return most;
}

TEST(a_camera_effect_changes_the_picture_and_never_the_run) {
    uint32_t effects = 0;
    for (size_t i = 0; i < station_count(); i++) {
        if (!station_at(i)->effect)
            continue;
        effects |= 1u << station_at(i)->effect;
        Comparison *comparison = compare(i);
        assert_int_equal(comparison->parting, 0);
        if (most_camera_difference(comparison) < 0.05)
            fail_msg("%s: the two pictures are alike", station_at(i)->name);
        comparison_destroy(comparison);
    }
    for (CameraEffect effect = CAMERA_EFFECT_ROLL; effect <= CAMERA_EFFECT_SHAKE; effect++)
        assert_true(effects & 1u << effect);
}

TEST(each_station_has_a_name_of_its_own_and_two_sentences) {
    for (size_t i = 0; i < station_count(); i++) {
        assert_int_equal(station_find(station_at(i)->name), i);
        uint32_t stops = 0;
        for (const char *at = station_at(i)->text; *at; at++)
            stops += *at == '.';
        assert_int_equal(stops, 2);
    }
}

TEST(each_part_has_a_station_of_its_name_with_that_part_in_it) {
    for (PartKind kind = PART_SPRING; kind <= PART_LIGHTNING; kind++) {
        if (part_is_marker(kind))
            continue;
        size_t index = 0;
        while (index < station_count() &&
               !text_is(text_of(station_at(index)->name), part_name(kind)))
            index++;
        assert_true(index < station_count());
        Comparison *comparison = compare(index);
        assert_true(count_parts(&comparison->level, kind) > 0);
        comparison_destroy(comparison);
    }
}

TEST(a_stations_own_key_has_a_slider_in_its_view) {
    for (size_t i = 0; i < station_count(); i++) {
        const Station *station = station_at(i);
        if (station->effect)
            continue;
        Text assignment = text_of(station->without);
        const Text name = text_take_word(&assignment);
        Comparison *comparison = compare(i);
        const TuningGroups pages = tuning_groups_of(comparison->level.view, 3);
        bool is_offered = false;
        for (const TuningGroup *page = pages.at; page < pages.at + pages.count; page++)
            for (uint32_t key = page->first; key < page->first + page->count; key++)
                is_offered |= text_is(name, tuning_key(key)->name);
        if (!is_offered)
            fail_msg("%s: its key has no slider", station->name);
        comparison_destroy(comparison);
    }
}

TEST(the_page_on_parts_names_every_key_of_theirs) {
    Buffer page = {0};
    Error error;
    assert_true(file_read("docs/parts.md", 1 << 20, &page, &error));
    buffer_add(&page, "", 1);
    uint32_t count = 0;
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        if (key->offset >= offsetof(ViewTuning, spring_height) &&
            key->offset < offsetof(ViewTuning, storm_bump)) {
            assert_contains(page.data, key->name);
            count++;
        }
    }
    assert_true(count > 0);
    buffer_free(&page);
}

TEST(the_page_on_techniques_names_every_station) {
    Buffer page = {0};
    Error error;
    assert_true(file_read("docs/techniques.md", 1 << 20, &page, &error));
    buffer_add(&page, "", 1);
    for (size_t i = 0; i < station_count(); i++)
        assert_contains(page.data, station_at(i)->name);
    buffer_free(&page);
}

TEST(every_key_has_a_slider_that_stops_at_both_ends_and_the_default) {
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        bool is_offered = false;
        for (View view = 0; view < VIEW_COUNT; view++) {
            const TuningGroups pages = tuning_groups_of(view, 3);
            for (const TuningGroup *page = pages.at; page < pages.at + pages.count; page++)
                is_offered |= i >= page->first && i < page->first + page->count;
            const SliderSteps slider_steps = slider_steps_of(key, view);
            assert_true(slider_steps.values[0] == key->low &&
                        slider_steps.values[slider_steps.count - 1] == key->high);
            assert_true(
                slider_steps.values[slider_steps_nearest(&slider_steps, key->defaults[view])] ==
                key->defaults[view]);
        }
        assert_true(is_offered);
    }
    const TuningGroups pages = tuning_groups_of(VIEW_WALLS, 3);
    assert_string_equal(pages.at[pages.count - 1].name, "Storm"); // so every group's key was met
}

static void expect_file_to_give(const char *path, const Tuning *tuning) {
    Tuning read = tuning_default();
    Error error;
    assert_true(tuning_file_load(path, &read, &error));
    assert_false(tunings_differ(&read, tuning));
}

TEST(each_preset_gets_phrases_and_forks_and_hardly_any_fallback) {
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Level level;
        course_unroll(&(CourseSpec){.seed = "presets", .tuning = preset_tuning(preset)}, 1200,
                      &level);
        size_t phrases = 0, forks = 0, fallbacks = 0;
        for (const Piece *piece = level.pieces; piece < level.pieces + level.piece_count; piece++) {
            fallbacks += piece->fallback;
            for (const Phrase *phrase = SIDE_PHRASES; phrase < SIDE_PHRASES + SIDE_PHRASE_COUNT;
                 phrase++)
                *(phrase_is_fork(phrase) ? &forks : &phrases) += !strcmp(phrase->name, piece->kind);
        }
        assert_true(phrases >= 6 && forks >= 4 && 20 * fallbacks < level.piece_count);
        level_free(&level);
    }
}

TEST(a_save_gives_each_preset_back_and_keeps_what_a_person_wrote) {
    char folder[] = "/tmp/surefoot-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const Path path = path_in(folder, "my.tuning");
    const char own[] = "// mine\njump_height = 5\n";
    Error error;
    assert_true(file_write(path.string, own, strlen(own), &error));
    size_t sizes[2][PRESET_COUNT];
    for (int round = 0; round < 2; round++)
        for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
            const Tuning tuning = preset_tuning(preset);
            Buffer text = {0};
            assert_int_equal(preset_of(&tuning), preset);
            assert_true(tuning_file_save(path.string, &tuning, &text, &error));
            expect_file_to_give(path.string, &tuning);
            assert_memory_equal(text.data, own, strlen(own));
            sizes[round][preset] = text.size;
            buffer_free(&text);
        }
    assert_memory_equal(sizes[0], sizes[1], sizeof sizes[0]);

    const char broken[] = "jump_height = 5\njump_hieght = 6\n";
    const Tuning usual = tuning_default();
    Buffer text = {0}, file = {0};
    assert_true(file_write(path.string, broken, strlen(broken), &error));
    assert_false(tuning_file_save(path.string, &usual, &text, &error));
    assert_int_equal(error.line, 2);
    assert_true(file_read(path.string, 1000, &file, &error));
    assert_int_equal(file.size, strlen(broken));
    buffer_free(&text);
    buffer_free(&file);
    assert_int_equal(visit_folder(folder, true), 1);
    assert_int_equal(rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_runner_with_the_technique_makes_it_and_the_other_ends_differently),
        cmocka_unit_test(with_the_technique_tuned_away_the_runs_are_the_same),
        cmocka_unit_test(a_camera_effect_changes_the_picture_and_never_the_run),
        cmocka_unit_test(each_station_has_a_name_of_its_own_and_two_sentences),
        cmocka_unit_test(the_page_on_techniques_names_every_station),
        cmocka_unit_test(every_key_has_a_slider_that_stops_at_both_ends_and_the_default),
        cmocka_unit_test(each_preset_gets_phrases_and_forks_and_hardly_any_fallback),
        cmocka_unit_test(a_save_gives_each_preset_back_and_keeps_what_a_person_wrote),
        cmocka_unit_test(each_part_has_a_station_of_its_name_with_that_part_in_it),
        cmocka_unit_test(a_stations_own_key_has_a_slider_in_its_view),
        cmocka_unit_test(the_page_on_parts_names_every_key_of_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
