// Flow: what earns it, what cannot, and what takes it away.
#include <stdio.h>

#include "core/autopilot/autopilot.h"
#include "core/base/rng.h"
#include "support/check.h"
#include "support/play.h"
#include "support/sweep.h"

#define FLAT "speed = 12\nstart 1 1 0\npart solid 0 0 -1 300 1 1\nfinish 290\n"

TEST(near_misses_build_the_multiplier_and_a_bump_resets_it) {
    Play *play = play_level(
        "view = lanes\nspeed = 12\nobstacle hedge 20 0\nobstacle hedge 32 0\nobstacle hedge 44 0\n"
        "obstacle hedge 56 0\ncoin 64 0.5 0\nobstacle wall 80 1\nfinish 150",
        "");
    Run *run = play->run;
    play_script(play, "16.8m +jump\n28.8m +jump\n40.8m +jump\n52.8m +jump", 600);
    assert_true(run->stats.of[STAT_NEAR_MISSES] == 4 && run->stats.of[STAT_LOGS] == 4);
    assert_int_equal(run_multiplier(run), 2);
    const uint64_t before = run_score(run);
    play_script(play, "", 700);
    assert_int_equal(run_score(run) - before, 2 * (10 + 10));
    assert_true(play_script(play, "83m right", 900) & EVENT_BIT(EVENT_BUMP));
    assert_near(run->flow.points, 0, 0);
    play_free(play);
}

TEST(only_a_wall_that_is_reached_from_another_is_a_feat) {
    Play *play = play_level("view = walls\nstart 0 0 0 15\nbox -5 -1 -9 3 0 9\nbox -5 -9 1.4 90 30 "
                            "2\nbox -5 -9 -2 90 30 -1.4",
                            "");
    const char *script = "5 +jump\n60 +jump\n60 look -30 0\n110 +jump\n110 look 30 0";
    assert_true(play_script(play, script, 59) & EVENT_BIT(EVENT_WALL_START));
    assert_near(play->run->flow.points, 0, 0);
    play_script(play, "60 +jump\n60 look -30 0\n110 +jump\n110 look 30 0", 170);
    assert_near(play->run->flow.points, 2, 0);
    play_free(play);
}

// The feats that are earned on a level, as a set of bits.
static uint32_t feats_of(const char *level, const char *inputs) {
    Play *play = play_level(level, "");
    Script *script = read_script(inputs);
    uint32_t feats = 0;
    while (play->run->result == RESULT_RUNNING) {
        run_step(play->run, script_input(script, play->run->tick + 1, &play->run->runner));
        feats |= play->run->flow.feat ? 1u << play->run->flow.feat : 0;
    }
    assert_int_equal(play->run->result, RESULT_FINISHED);
    script_free(script);
    play_free(play);
    return feats;
}

TEST(a_dash_is_a_feat_only_through_something) {
    assert_int_equal(feats_of(FLAT "part bramble 30 1 -1 32 3 1", "28m dash"), 1 << FEAT_SMASH);
    assert_int_equal(feats_of(FLAT, "28m dash"), 0);
}

TEST(parts_are_a_chain_only_with_no_plain_ground_between) {
    assert_int_equal(feats_of(FLAT "part spring 20 1 -1 21 2 1\npart ring 23 3 -1 24 8 1", ""),
                     1 << FEAT_CHAIN);
    assert_int_equal(feats_of(FLAT "part spring 20 1 -1 21 2 1\npart ring 53 1 -1 54 3 1", ""), 0);
}

TEST(a_line_of_coins_pays_only_if_it_is_whole_and_takes_a_move) {
    const char *arc = FLAT "coin 41 2.8 0\ncoin 42 4 0\ncoin 43 4.9 0\ncoin 44 5.2 0\n"
                           "coin 45 5.4 0\ncoin 46 5.2 0\ncoin 47 4.6 0\n";
    assert_int_equal(feats_of(arc, "40m +jump"), 1 << FEAT_COIN_LINE);
    assert_int_equal(feats_of(arc, "43m +jump"), 0);
    assert_int_equal(feats_of(FLAT "coin 41 1.5 0\ncoin 42 1.5 0\ncoin 43 1.5 0\ncoin 44 1.5 0\n"
                                   "coin 45 1.5 0\ncoin 46 1.5 0\ncoin 47 1.5 0\n",
                              ""),
                     0);
}

TEST(a_hard_road_pays_only_from_end_to_end) {
    const char *fork = FLAT "part one_way 24 3 -1 70 4 1\npart hard_road 30 3 -1 66 9 1\n";
    assert_int_equal(feats_of(fork, "20m +jump"), 1 << FEAT_HARD_ROAD);
    assert_int_equal(feats_of(fork, "40m +jump") & 1 << FEAT_HARD_ROAD, 0);
    assert_int_equal(feats_of(fork, ""), 0);
}

TEST(flow_drains_while_nothing_happens_and_changes_no_move) {
    Play *full = play_level(FLAT, ""), *empty = play_level(FLAT, "");
    full->run->flow.points = MOST_FLOW;
    play_script(full, "60 +jump", TICKS_PER_SECOND);
    assert_int_equal(run_multiplier(full->run), MOST_MULTIPLIER);
    play_script(full, "", 10 * TICKS_PER_SECOND);
    assert_in_range(run_multiplier(full->run), 3, 5);
    play_script(empty, "60 +jump", 10 * TICKS_PER_SECOND);
    assert_int_equal(runner_hash(0, &full->run->runner), runner_hash(0, &empty->run->runner));
    assert_true(run_score(full->run) > 5 * run_score(empty->run));
    play_free(full);
    play_free(empty);
}

// The most flow that one button gets, pressed about every `period` ticks.
static double flow_of_mashing(const CourseSpec *spec, Action action, int32_t period,
                              int32_t scatter) {
    Run *run = run_create(spec);
    Rng rng = {(uint64_t)period};
    double most = 0;
    for (int32_t since = period, due = period; run->result == RESULT_RUNNING && run->tick < 3600;
         since++) {
        const bool presses = since == due;
        if (presses) {
            since = 0;
            due = period + rng_int(&rng, -scatter, scatter);
        }
        run_step(run, (Input){.pressed = presses ? ACTION_BIT(action) : 0,
                              .held = since < period * 3 / 4 ? ACTION_BIT(action) : 0});
        most = max_of(most, run->flow.points);
    }
    run_destroy(run);
    return most;
}

TEST(a_script_that_only_hops_or_only_dashes_gains_none) {
    for (uint32_t course = 0; course < sweep_size(1, 3) * VIEW_COUNT; course++) {
        CourseSpec spec = {.view = (View)(course % VIEW_COUNT), .tuning = tuning_default()};
        (void)snprintf(spec.seed, sizeof spec.seed, "mash %u", course);
        Level level;
        course_unroll(&spec, 400, &level);
        spec.level = &level;
        const Action other = spec.view == VIEW_LANES ? ACTION_SLIDE : ACTION_DASH;
        for (int32_t period = 19; period < 125; period += 3) {
            assert_near(flow_of_mashing(&spec, ACTION_JUMP, period, 0), 0, 0);
            assert_near(flow_of_mashing(&spec, ACTION_JUMP, period, period / 3), 0, 0);
            assert_near(flow_of_mashing(&spec, other, period, 0), 0, 0);
        }
        level_free(&level);
    }
}

TEST(a_pause_makes_up_for_idle_hops) {
    const char *level = FLAT "part bramble 50 1 -1 52 3 1\npart bramble 150 1 -1 152 3 1";
    const char *hops = "2m +jump\n12m +jump\n22m +jump\n32m +jump\n48m dash\n";
    Play *play = play_level(level, "");
    assert_true(play_script(play, hops, 600) & EVENT_BIT(EVENT_SMASH));
    assert_near(play->run->flow.points, 0, 0);
    play_script(play, "148m dash", 1500);
    assert_true(play->run->flow.points > 0);
    play_free(play);
}

static uint64_t score_of_autopilot(bool bold) {
    Play *play = play_seed("flow", VIEW_SIDE, "");
    Autopilot *autopilot = autopilot_create(play->run, 0);
    autopilot_set_bold(autopilot, bold);
    while (play->run->metres < 1500 && play->run->result == RESULT_RUNNING)
        run_step(play->run, autopilot_input(autopilot));
    assert_int_equal(play->run->result, RESULT_RUNNING);
    const uint64_t score = run_score(play->run);
    autopilot_destroy(autopilot);
    play_free(play);
    return score;
}

TEST(a_bold_run_scores_three_times_a_safe_one) {
    assert_between((double)score_of_autopilot(true) / (double)score_of_autopilot(false), 3, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_misses_build_the_multiplier_and_a_bump_resets_it),
        cmocka_unit_test(only_a_wall_that_is_reached_from_another_is_a_feat),
        cmocka_unit_test(a_dash_is_a_feat_only_through_something),
        cmocka_unit_test(parts_are_a_chain_only_with_no_plain_ground_between),
        cmocka_unit_test(a_line_of_coins_pays_only_if_it_is_whole_and_takes_a_move),
        cmocka_unit_test(a_hard_road_pays_only_from_end_to_end),
        cmocka_unit_test(flow_drains_while_nothing_happens_and_changes_no_move),
        cmocka_unit_test(a_script_that_only_hops_or_only_dashes_gains_none),
        cmocka_unit_test(a_pause_makes_up_for_idle_hops),
        cmocka_unit_test(a_bold_run_scores_three_times_a_safe_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
