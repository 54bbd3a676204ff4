// A ghost is only ever on its own course.
#include "core/replay/playback.h"
#include "core/replay/recorder.h"
#include "core/replay/replay.h"
#include "support/check.h"
#include "support/play.h"

static Buffer record(const CourseSpec *spec) {
    Buffer file = {0};
    Run *run = run_create(spec);
    Recorder *recorder = recorder_create(run, recorder_add_to_buffer, &file);
    run_step(run, (Input){0});
    recorder_step(recorder, (Input){0});
    recorder_finish(recorder);
    run_destroy(run);
    return file;
}

// Why the ghost is refused; empty if it opens.
static Error refusal(const Buffer *file, const CourseSpec *spec) {
    Error error = {0};
    Playback *ghost = playback_open_ghost((Text){file->data, file->size}, spec, &error);
    assert_true(!ghost == (error.message[0] != '\0'));
    playback_close(ghost);
    return error;
}

// Expects the ghost to be refused on `other`, and then resets `other`.
static void assert_differs(const Buffer *file, const CourseSpec *spec, CourseSpec *other,
                           const char *words) {
    assert_contains(refusal(file, other).message, words);
    assert_true(course_key(other) != course_key(spec));
    *other = *spec;
}

TEST(each_difference_of_course_is_named_and_changes_the_key) {
    const CourseSpec spec = {.seed = "1", .all_views = true, .tuning = tuning_default()};
    Buffer file = record(&spec);
    CourseSpec other = spec, same = spec;
    other.seed[0] = '2';
    assert_differs(&file, &spec, &other, "seed is '1', not '2'");
    other.mode = MODE_ADVENTURE;
    assert_differs(&file, &spec, &other, "mode is 'endless', not 'adventure'");
    other.all_views = false;
    assert_differs(&file, &spec, &other, "view is 'all', not 'side'");
    other.tuning = read_tuning("lanes.air_jumps = 2");
    assert_differs(&file, &spec, &other, "lanes.air_jumps");
    other.from.plaza = 2;
    assert_differs(&file, &spec, &other, "plaza 2");
    same.view = VIEW_WALLS;
    same.tuning.views[VIEW_WALLS].wall_auto_turn = !spec.tuning.views[VIEW_WALLS].wall_auto_turn;
    assert_string_equal(refusal(&file, &same).message, "");
    assert_true(course_key(&same) == course_key(&spec));

    Replay replay;
    Error error;
    assert_true(replay_read(&replay, (Text){file.data, file.size}, &error));
    replay.physics++;
    assert_false(replay_is_of_course(&replay, &spec, &error));
    assert_contains(error.message, "other rules");
    replay_free(&replay);
    buffer_free(&file);
}

TEST(a_level_has_only_its_own_ghost) {
    Play *play = play_level(".S......F\n#########", ""),
         *other = play_level(".S......F\n####.####", "");
    Buffer file = record(&play->spec);
    assert_string_equal(refusal(&file, &play->spec).message, "");
    assert_contains(refusal(&file, &other->spec).message, "another level");
    assert_contains(refusal(&file, &(CourseSpec){.seed = "1"}).message, "of a level file");
    buffer_free(&file);
    play_free(play);
    play_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difference_of_course_is_named_and_changes_the_key),
        cmocka_unit_test(a_level_has_only_its_own_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
