// `check` for a runner who walks, on levels that each ask for one thing.
#include "core/autopilot/proved_route.h"
#include "core/base/memory.h"
#include "core/course/check_walk.h"
#include "support/check.h"
#include "support/random_walks.h"
#include "support/sweep.h"

#define WALKS                                                                                      \
    "set auto_run = 0\nset air_jumps = 0\nset dash_time = 0\nset keep_jump_off_ledge = 0\n"
#define BANK "start 2 1 0\npart solid 0 0 -1 10 1 1\n"

static WalkResult walk;

// Any route to the finish must get there in a real run.
static Reason verdict_on(const char *text) {
    Level level;
    Error error;
    if (!level_read(&level, text_of(text), &error))
        fail_msg("%s", error.message);
    const CourseSpec spec = {.level = &level, .tuning = level_tuned(&level, tuning_default())};
    walk_result_free(&walk);
    walk = check_walk(&spec, &(CheckRequest){.metres = INFINITY});
    Route route = route_of_walk(&spec, &walk);
    assert_int_equal(route.complete, walk.finishes);
    route_free(&route);
    level_free(&level);
    return walk.reason;
}

static Reason verdict_on_gap(double metres) {
    Buffer text = {0};
    buffer_print(&text, WALKS BANK "part solid %d 0 -1 60 1 1\nfinish 59", (int)(10 + metres));
    const Reason reason = verdict_on(text.data);
    buffer_free(&text);
    return reason;
}

// At 11 m/s, each metre of gap takes 11 ticks off the window.
TEST(a_gap_goes_from_ample_to_narrow_to_impossible) {
    assert_int_equal(verdict_on_gap(4), REASON_NONE);
    assert_null(walk.tightest);
    assert_int_equal(verdict_on_gap(9), REASON_NARROW);
    const uint32_t wider = walk.tightest->window;
    assert_between(walk.tightest->from.x, 9, 12);
    assert_int_equal(verdict_on_gap(10), REASON_NARROW);
    assert_between(wider - walk.tightest->window, 10, 12);
    assert_int_equal(verdict_on_gap(11), REASON_NOT_FOUND);
    assert_int_equal(verdict_on_gap(20), REASON_IMPOSSIBLE);
    assert_between(walk.nearest.x, 10, 10.3);
}

// The ticks on which a runner who holds right can press jump, and hold it, to get over.
static uint32_t count_take_offs(const char *text) {
    Level level;
    assert_true(level_read(&level, text_of(text), &(Error){0}));
    const CourseSpec spec = {.level = &level, .tuning = level_tuned(&level, tuning_default())};
    uint32_t count = 0;
    for (uint32_t jump = 1; jump < 2 * TICKS_PER_SECOND; jump++) {
        Run *run = run_create(&spec);
        for (uint32_t tick = 0; run->result == RESULT_RUNNING && tick < 6 * TICKS_PER_SECOND;
             tick++)
            run_step(run, (Input){.strafe = LEVER_FULL,
                                  .pressed = tick == jump ? ACTION_BIT(ACTION_JUMP) : 0,
                                  .held = tick >= jump ? ACTION_BIT(ACTION_JUMP) : 0});
        count += run->result == RESULT_FINISHED;
        run_destroy(run);
    }
    level_free(&level);
    return count;
}

// These gaps are too wide for a jump from a stand.
TEST(the_window_of_a_gap_is_the_ticks_that_really_clear_it) {
    for (int speed = 10; speed <= 14; speed++)
        for (int percent = 75; percent <= 85; percent += 5) {
            Buffer text = {0};
            buffer_print(&text, "speed = %d\n" WALKS BANK "part solid %.2f 0 -1 30 1 1\nfinish 30",
                         speed, 10 + speed * percent / 100.0);
            const uint32_t ticks = count_take_offs(text.data);
            verdict_on(text.data);
            assert_non_null(walk.tightest);
            assert_between(walk.tightest->window, ticks - 1, ticks + 1);
            buffer_free(&text);
        }
}

// Holding right and then jump gets there from 23 ticks, long after the ledge.
TEST(a_jump_that_is_kept_off_a_ledge_is_tried_late) {
    verdict_on("set auto_run = 0\nset air_jumps = 0\nset dash_time = 0\nstart 1.5 4 0\n"
               "part solid 0 0 -1 5 4 1\npart solid 13 4 -1 14 10 1\nfinish 15");
    assert_true(!walk.tightest || walk.tightest->window >= 23);
}

TEST(the_widest_route_is_given_though_it_is_the_long_way_round) {
    assert_int_equal(verdict_on(WALKS BANK "part solid 20 0 -1 40 1 1\npart one_way 0 3 -1 3 4 1\n"
                                           "part one_way 0 6 -1 22 7 1\nfinish 39"),
                     REASON_NONE);
    assert_null(walk.tightest);
}

TEST(the_runner_turns_back_climbs_and_lands_on_a_post) {
    assert_int_equal(
        verdict_on(
            WALKS
            "start 9 1 0\npart solid 0 0 -1 12 1 1\npart solid 4 3 -1 7 4 1\n"
            "part solid 2 6 -1 5 7 1\npart solid -1 0 -1 -0.5 9 1\npart solid -6 0 -1 -5.5 11 1\n"
            "part exit -6 11 -1 -5.5 12 1"),
        REASON_NONE);
}

TEST(each_part_is_used_where_nothing_else_will_do) {
    static const char *const PARTS_AND_EXITS[][2] = {
        {"part lift 11 0 -1 14 1 1 0 14 0 64 0.4", "part exit 11 16 -1 14 17 1"},
        {"part lift 12 0 -1 15 1 1 24 0 0 130 0.3", "part exit 42 1 -1 43 2 1"},
        {"part spring 6 1 -1 7 2 1", "part exit 6 9.5 -1 7 11 1"},
        {"part updraft 12 -2 -1 14 14 1", "part exit 17 14 -1 18 15 1"},
        {"part rope 11 2 0 40 1 0", "part exit 42 1 -1 43 2 1"},
        {"part crumble 15 0 -1 18 1 1\npart crumble 23 0 -1 26 1 1", "part exit 31 1 -1 32 2 1"},
        {"part ice 10 0 -1 30 1 1", "part exit 38 1 -1 39 2 1"},
        {"part crow 16 0 -1 17 1 1 0 0 0", "part exit 24 1 -1 25 2 1"},
        {"part earth 10 0 -1 30 11 1 10 0", "part exit 29 11 -1 30 12 1"}};
    for (size_t i = 0; i < COUNT_OF(PARTS_AND_EXITS); i++)
        for (int has_part = 0; has_part <= 1; has_part++) {
            Buffer text = {0};
            buffer_print(&text, WALKS BANK "%s\n%s", has_part ? PARTS_AND_EXITS[i][0] : "",
                         PARTS_AND_EXITS[i][1]);
            if (verdict_on(text.data) != REASON_NONE && has_part)
                fail_msg("not fair with %s", PARTS_AND_EXITS[i][0]);
            assert_int_equal(walk.finishes, has_part);
            buffer_free(&text);
        }
}

TEST(a_steep_slope_is_slid_down_and_cannot_be_climbed) {
    assert_int_not_equal(verdict_on(WALKS BANK "part earth 10 0 -1 14 13 1 12 0\nfinish 15"),
                         REASON_NONE);
    assert_true(walk.nearest.y < 2);
    assert_int_equal(
        verdict_on(
            WALKS "start 13 14 0\npart solid 0 0 -1 10 1 1\npart earth 10 0 -1 16 13 1 12 0\n"
                  "part solid 14 13 -1 16 30 1\npart solid 9 6 -1 10 30 1\npart exit 0 1 -1 1 2 1"),
        REASON_NONE);
}

TEST(coins_and_pits_are_told_apart) {
    assert_int_equal(verdict_on(WALKS "map:\n"
                                      "..o..............###....\n"
                                      ".................#o#....\n"
                                      "......o..........###....\n"
                                      "........................\n"
                                      "........................\n"
                                      "S.......................\n"
                                      "####..###..###...#######\n"
                                      "####..###..###...#######\n"
                                      "####..########...#######\n"
                                      "####..########...#######\n"
                                      "####.o########^^^#######\n"
                                      "########################\n"),
                     REASON_NONE);
    assert_int_equal(walk.coin_count, 4);
    assert_int_equal(walk.missed_count, 1);
    assert_true(walk.missed[0].at.x == 18.5 && walk.missed[0].is_impossible);
    assert_int_equal(walk.dead_end_count, 1);
    assert_between(walk.dead_ends[0].min.x, 4, 5);
}

TEST(on_random_levels_routes_replay_and_nothing_impossible_is_done) {
    uint32_t finished = 0, impossible = 0;
    for (uint32_t seed = 6; seed < 6 + sweep_size(5, 15); seed++) {
        const WalkTrial trial = random_walk_trial(seed, 40000);
        if (trial.fault)
            fail_msg("level %u: %s", seed, trial.fault);
        finished += trial.is_finished_by_chance;
        impossible += trial.reason == REASON_IMPOSSIBLE;
    }
    assert_true(finished >= 3 && impossible >= 2);
    walk_result_free(&walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_goes_from_ample_to_narrow_to_impossible),
        cmocka_unit_test(the_window_of_a_gap_is_the_ticks_that_really_clear_it),
        cmocka_unit_test(a_jump_that_is_kept_off_a_ledge_is_tried_late),
        cmocka_unit_test(the_widest_route_is_given_though_it_is_the_long_way_round),
        cmocka_unit_test(the_runner_turns_back_climbs_and_lands_on_a_post),
        cmocka_unit_test(each_part_is_used_where_nothing_else_will_do),
        cmocka_unit_test(a_steep_slope_is_slid_down_and_cannot_be_climbed),
        cmocka_unit_test(coins_and_pits_are_told_apart),
        cmocka_unit_test(on_random_levels_routes_replay_and_nothing_impossible_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
