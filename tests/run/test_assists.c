// The assists.
#include "core/autopilot/autopilot.h"
#include "core/autopilot/steering_help.h"
#include "core/course/check.h"
#include "support/check.h"
#include "support/play.h"
#include "support/sweep.h"

static CourseSpec assisted(View view, Assists assists) {
    return (CourseSpec){.seed = "9", .view = view, .tuning = tuning_default(), .assists = assists};
}

TEST(zen_has_no_death_and_no_score) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        const CourseSpec spec = assisted(view, (Assists){.zen = true});
        assert_false(course_is_standard(&spec));
        Run *run = run_create(&spec);
        while (run->tick < 9000)
            run_step(run, (Input){0});
        assert_int_equal(run->result, RESULT_RUNNING);
        assert_in_range(run->rescues, 3, 100);
        assert_between(run->metres, 300, INFINITY);
        assert_int_equal(run_score(run), 0);
        run_destroy(run);
    }
}

TEST(wide_windows_leave_a_tenth_of_a_second_more) {
    const CheckRequest request = {.metres = 900, .window = window_ticks(360)};
    const CourseSpec wide = assisted(VIEW_LANES, (Assists){.wide_windows = true}),
                     plain = assisted(VIEW_LANES, (Assists){0});
    assert_int_equal(check_course(&wide, &request).failure.reason, REASON_NONE);
    assert_int_equal(check_course(&plain, &request).failure.reason, REASON_NARROW);
}

// Presses jump when the autopilot would, and never turns.
static double metres_without_turning(uint32_t seed, bool helped) {
    CourseSpec spec = numbered_course(seed, VIEW_WALLS, "");
    spec.assists.steering = helped;
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    SteeringHelp help = {0};
    while (run->result == RESULT_RUNNING && !run->bumps && run->metres < 1000) {
        Input input = autopilot_input(autopilot);
        input.turn = 0;
        run_step(run, helped ? steering_help(&help, run, input) : input);
    }
    const double metres = run->metres;
    autopilot_destroy(autopilot);
    run_destroy(run);
    return metres;
}

TEST(steering_help_leaves_only_the_jumps_to_the_player) {
    assert_between(metres_without_turning(4, false), 0, 100);
    for (uint32_t seed = 4; seed < 4 + sweep_size(1, 2); seed++)
        assert_between(metres_without_turning(seed, true), 1000, 1001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zen_has_no_death_and_no_score),
        cmocka_unit_test(wide_windows_leave_a_tenth_of_a_second_more),
        cmocka_unit_test(steering_help_leaves_only_the_jumps_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
