// The adventure in progress.
#include "core/autopilot/autopilot.h"
#include "save/save_folder.h"
#include "support/checkpoint.h"
#include "support/play.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

static size_t bytes_allocated(void) {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

static CourseSpec adventure_of(const char *seed) {
    CourseSpec spec = side_course(seed);
    spec.all_views = true;
    spec.mode = MODE_ADVENTURE;
    return spec;
}

static void step(Saves *saves, Run *run, Input input) {
    run_step(run, input);
    const size_t before = run->tick % 8 ? 0 : bytes_allocated();
    saves_step_run(saves, input, ASSIST_NONE);
    assert_true(!before || bytes_allocated() == before);
}

static Run *resume(SaveFolder *save_folder) {
    const SavedAdventure *saved = profile_adventure(save_folder_reopen(save_folder));
    assert_non_null(saved);
    Run *run = run_resume_with_board(&saved->spec, &saved->progress, &saved->board);
    run_find_quests(run, &(int64_t){INT64_MAX});
    saves_begin_run(save_folder->saves, run);
    return run;
}

static void gather_after_the_plaza(Saves *saves, Run *run) {
    step(saves, run, (Input){.choice = CHOICE_LEAVE});
    Autopilot *autopilot = autopilot_create(run, 0);
    while (run->coins < run->origin.coins + 3 || run->tick < 4 * TICKS_PER_SECOND) {
        assert_int_equal(run->result, RESULT_RUNNING);
        step(saves, run, autopilot_input(autopilot));
    }
    autopilot_destroy(autopilot);
}

static void it_is_saved_at_a_plaza_resumed_and_dropped_and_each_coin_counts_once(void **state) {
    SaveFolder *save_folder = *state;
    const CourseSpec spec = adventure_of("2");
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    saves_begin_run(save_folder->saves, run);
    assert_non_null(saves_run_missions(save_folder->saves));
    while (!run->adventure.in_plaza && run->result == RESULT_RUNNING)
        step(save_folder->saves, run, autopilot_input(autopilot));
    autopilot_destroy(autopilot);
    assert_int_not_equal(access(path_in(save_folder->folder, "profile").string, F_OK), 0);
    saves_flush(save_folder->saves);
    assert_non_null(profile_adventure(saves_profile(save_folder->saves)));
    step(save_folder->saves, run, (Input){.choice = CHOICE_QUEST + 1});
    step(save_folder->saves, run, (Input){.choice = CHOICE_BUY + POWERUP_MAGNET});
    saves_flush(save_folder->saves);

    // What the next launch would find if the game were killed now.
    Saves *next = saves_open(save_folder->folder);
    const AdventureSave progress = profile_adventure(saves_profile(next))->progress;
    assert_true(progress.taken == 2 && progress.levels[POWERUP_MAGNET] == 1 && progress.spent > 0);
    assert_int_equal(profile_coins(saves_profile(next)), run->coins);
    assert_string_equal(quest_text(&profile_adventure(saves_profile(next))->board.quests[1]).string,
                        quest_text(&run->adventure.quests[1]).string);
    saves_close(next);
    saves_end_run(save_folder->saves);
    run_destroy(run);

    run = resume(save_folder);
    gather_after_the_plaza(save_folder->saves, run);
    saves_end_run(save_folder->saves);
    assert_int_equal(profile_coins(saves_profile(save_folder->saves)), progress.coins);
    run_destroy(run);

    run = resume(save_folder);
    gather_after_the_plaza(save_folder->saves, run);
    while (run->result == RESULT_RUNNING)
        step(save_folder->saves, run, (Input){0});
    assert_true(saves_end_run(save_folder->saves).counted);
    const Profile *profile = save_folder_reopen(save_folder);
    assert_null(profile_adventure(profile));
    assert_int_equal(profile_coins(profile), run->coins);
    assert_int_equal(profile->totals.runs, 1);
    assert_int_equal(profile->missions[0].quest.progress, 0);
    assert_null(saves_open_ghost(save_folder->saves, course_spec(run->course)));
    run_destroy(run);
}

static Run *begin(Saves *saves, CourseSpec spec) {
    Run *run = run_create(&spec);
    saves_begin_run(saves, run);
    return run;
}

static void pretend_to_leave_at_plaza(Saves *saves, Run *run, uint32_t plaza, AssistLevel help) {
    run->tick++;
    run->events = EVENT_BIT(EVENT_PLAZA);
    run->adventure.in_plaza = true;
    run->adventure.progress.at = (PlazaCheckpoint)CHECKPOINT(plaza, 1000.0 * plaza);
    saves_step_run(saves, (Input){0}, help);
    saves_end_run(saves);
    run_destroy(run);
}

static Run *begin_in_its_place(Saves *saves, CourseSpec spec) {
    Run *run = begin(saves, spec);
    saves_replace_adventure(saves, profile_adventure(saves_profile(saves)));
    return run;
}

static void a_new_one_replaces_it_only_if_agreed_and_at_its_first_plaza(void **state) {
    SaveFolder *save_folder = *state;
    pretend_to_leave_at_plaza(save_folder->saves, begin(save_folder->saves, adventure_of("old")), 5,
                              ASSIST_NONE);
    Run *short_one = begin_in_its_place(save_folder->saves, adventure_of("old"));
    short_one->tick = 10 * TICKS_PER_SECOND;
    short_one->result = RESULT_DEAD;
    saves_step_run(save_folder->saves, (Input){0}, ASSIST_NONE);
    saves_end_run(save_folder->saves);
    run_destroy(short_one);
    pretend_to_leave_at_plaza(save_folder->saves,
                              begin_in_its_place(save_folder->saves, adventure_of("shown")), 1,
                              ASSIST_AUTOPILOT);
    assert_int_equal(profile_adventure(save_folder_reopen(save_folder))->progress.at.plaza, 5);
    pretend_to_leave_at_plaza(save_folder->saves,
                              begin_in_its_place(save_folder->saves, adventure_of("new")), 1,
                              ASSIST_NONE);
    assert_string_equal(profile_adventure(save_folder_reopen(save_folder))->spec.seed, "new");
    assert_int_equal(save_folder_reopen(save_folder)->adventure_count, 1);
    pretend_to_leave_at_plaza(save_folder->saves, begin(save_folder->saves, adventure_of("link")),
                              1, ASSIST_NONE);
    assert_int_equal(save_folder_reopen(save_folder)->adventure_count, 2);
}

static void two_copies_of_the_game_each_keep_theirs(void **state) {
    SaveFolder *save_folder = *state;
    Saves *other = saves_open(save_folder->folder);
    pretend_to_leave_at_plaza(other, begin(other, adventure_of("one")), 3, ASSIST_NONE);
    saves_close(other);
    pretend_to_leave_at_plaza(save_folder->saves, begin(save_folder->saves, adventure_of("two")), 1,
                              ASSIST_NONE);
    assert_string_equal(profile_adventure(save_folder_reopen(save_folder))->spec.seed, "two");
    assert_int_equal(save_folder_reopen(save_folder)->adventure_count, 2);
    assert_string_equal(save_folder_reopen(save_folder)->adventures[1].spec.seed, "one");
}

static void its_tuning_and_its_mark_are_kept(void **state) {
    SaveFolder *save_folder = *state;
    CourseSpec spec = adventure_of("1");
    spec.tuning = read_tuning("side.coyote_time = 0.1234567");
    pretend_to_leave_at_plaza(save_folder->saves, begin(save_folder->saves, spec), 1, ASSIST_NONE);
    assert_memory_equal(&profile_adventure(save_folder_reopen(save_folder))->spec.tuning,
                        &spec.tuning, sizeof(Tuning));
    pretend_to_leave_at_plaza(save_folder->saves, begin(save_folder->saves, adventure_of("1")), 1,
                              ASSIST_SETTINGS);
    pretend_to_leave_at_plaza(save_folder->saves, resume(save_folder), 2, ASSIST_NONE);
    const SavedAdventure *saved = profile_adventure(save_folder_reopen(save_folder));
    assert_true(saved->assisted && saved->progress.at.plaza == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(it_is_saved_at_a_plaza_resumed_and_dropped_and_each_coin_counts_once),
        SAVE_FOLDER_TEST(a_new_one_replaces_it_only_if_agreed_and_at_its_first_plaza),
        SAVE_FOLDER_TEST(two_copies_of_the_game_each_keep_theirs),
        SAVE_FOLDER_TEST(its_tuning_and_its_mark_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
