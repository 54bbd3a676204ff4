// The parts that move, bounce and break, in level files.
#include <string.h>

#include "core/base/memory.h"
#include "support/check.h"
#include "support/level_file.h"
#include "support/part_levels.h"
#include "support/play.h"

#define GROUND "start 0.5 1 0\npart solid 0 0 -1 90 1 1\n"
#define LANES "view = lanes\nspeed = 12\n"

static void assert_written_with(const char *text, const char *part) {
    Buffer written = rewritten(text);
    assert_contains(written.data, part);
    buffer_free(&written);
}

// Returns the events of the run.
static Events assert_plays_the_same_rewritten(const char *text, Rng *rng) {
    Buffer written = rewritten(text);
    Play *first = play_level(text, "storm_bump = 0"),
         *second = play_level(written.data, "storm_bump = 0");
    Events events = 0;
    for (Input input = {0}; first->run->result == RESULT_RUNNING;) {
        input = part_level_input(rng, input);
        run_step(first->run, input);
        run_step(second->run, input);
        assert_int_equal(runner_hash(0, &first->run->runner), runner_hash(0, &second->run->runner));
        assert_int_equal(first->run->events, second->run->events);
        events |= first->run->events;
    }
    play_free(first);
    play_free(second);
    buffer_free(&written);
    return events;
}

TEST(statements_play_the_same_after_being_written) {
    Rng rng = rng_stream(1, "statements", 0);
    Events events = 0;
    for (int round = 0; round < 60; round++) {
        Buffer text = {0};
        part_level_write(&text, (View)(round % VIEW_COUNT), &rng);
        events |= assert_plays_the_same_rewritten(text.data, &rng);
        buffer_free(&text);
    }
    assert_int_equal(events & PART_EVENTS, PART_EVENTS);
}

static void write_random_map(Buffer *out, Rng *rng) {
    enum {
        COLUMNS = 100
    };
    static const char *const ROWS[] = {"......~~~w@", "........~w@|", "............*%|w", "#:::__",
                                       "#"};
    for (size_t row = 0; row < COUNT_OF(ROWS); row++) {
        char cell = ROWS[row][0];
        for (int column = 0; column < COLUMNS; column++) {
            if (column > 3 && rng_chance(rng, strchr("~:", cell) ? 0.15 : 0.6))
                cell = ROWS[row][rng_int(rng, 0, (int32_t)strlen(ROWS[row]) - 1)];
            buffer_add(out, row == 2 && !column ? "S" : &cell, 1);
        }
        buffer_print(out, "\n");
    }
}

TEST(a_map_is_written_as_it_was_read_and_plays_the_same_as_statements) {
    Rng rng = rng_stream(1, "maps", 0);
    Events events = 0;
    for (int round = 0; round < 60; round++) {
        Buffer map = {0};
        write_random_map(&map, &rng);
        assert_written_with(map.data, map.data);
        // A finish between two columns is more than a map can hold.
        Play *cells = play_level(map.data, "storm_bump = 0");
        Level moved = cells->level;
        moved.finish += 0.5;
        Buffer statements = {0};
        level_write(&moved, &statements);
        assert_null(strstr(statements.data, "map:"));
        Play *parts = play_level(statements.data, "storm_bump = 0");
        for (Input input = {0}; cells->run->result == RESULT_RUNNING;) {
            input = part_level_input(&rng, input);
            run_step(cells->run, input);
            run_step(parts->run, input);
            assert_int_equal(runner_hash(0, &cells->run->runner),
                             runner_hash(0, &parts->run->runner));
            events |= cells->run->events;
        }
        play_free(cells);
        play_free(parts);
        buffer_free(&statements);
        buffer_free(&map);
    }
    assert_int_equal(events & PART_EVENTS, PART_EVENTS);
}

TEST(a_mover_has_its_kinds_path_unless_it_is_given_one) {
    assert_written_with(GROUND "part lift 5 2 -1 8 3 1", "part lift 5 2 -1 8 3 1 0 3 0 32 0\n");
    assert_written_with(GROUND "part lift 8 3 1 5 2 -1 -9 0 0",
                        "part lift 5 2 -1 8 3 1 -9 0 0 72 0\n");
    assert_written_with(GROUND "part crow 5 2 -1 6 3 1 0 0 0",
                        "part crow 5 2 -1 6 3 1 0 0 0 32 0\n");
    assert_written_with(GROUND "Part Crow 5 2 -1 6 3 1 1 2 0 10 0.25", " 1 2 0 10 0.25\n");
}

TEST(a_rope_may_be_given_from_either_end_and_only_a_long_zone_is_cut) {
    assert_written_with(GROUND "part rope 40 2 0 25 7 0", "part rope 25 7 0 40 2 0\n");
    assert_written_with(GROUND "part bramble 31.8 1 -1 32.8 3 1",
                        "part bramble 31.8 1 -1 32.8 3 1\n");
    assert_written_with(GROUND "part rope 22 9 0 72 4 0", "part rope 32 8 0 64 4.8 0\n");
}

TEST(two_things_in_one_cell_are_written_as_statements) {
    assert_written_with(GROUND "part updraft 5 1 -1 6 4 1\ncoin 5.5 2.5 0",
                        "part updraft 5 1 -1 6 4 1\n");
    assert_written_with(GROUND "part spring 5 0 -1 6 1 1", "part spring 5 0 -1 6 1 1\n");
    assert_written_with(GROUND "part ring 0 1 -1 1 2 1", "part ring 0 1 -1 1 2 1\n");
}

TEST(a_fall_kills_only_below_all_that_can_be_ridden) {
    const struct {
        const char *text;
        double kill_y;
    } cases[] = {{GROUND "part lift 5 0 -1 8 1 1 0 -12 0", -17},
                 {GROUND "part rope 5 1 0 25 -9 0", -14},
                 {GROUND "part updraft 5 -8 -1 8 1 1", -13},
                 {GROUND "part hard_road 5 -8 -1 8 1 1", -5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Level level = read_level(cases[i].text);
        assert_near(level.kill_y, cases[i].kill_y, 0);
        level_free(&level);
    }
}

TEST(a_bad_part_is_refused_with_the_cause_and_its_own_form) {
    assert_refused(GROUND "part rope 5 1 0 5 9 0", 3, "must go along x");
    assert_refused(GROUND "part rope 5 1 0 6 9 0", 3,
                   "2 m in each metre (the form is: part rope X Y Z X Y Z, its two ends)");
    assert_refused(GROUND "part lift 5 1 -1 38 2 1", 3, "a lift is at most 32 m long");
    assert_refused(GROUND "part crow 5 1 -1 6 2 1 0 33 0", 3, "travels at most 32 m");
    assert_refused(GROUND "part lift 5 1 -1 8 2 1 9 0 0 20", 3, "must be from 36 to 10000 m");
    assert_refused(GROUND "part lift 5 1 -1 8 2 1 0 3 0 0", 3, "the period");
    assert_refused(GROUND "part lift 5 1 -1 8 2 1 0 3 0 32 90", 3, "the phase must be from 0 to 1");
    assert_refused(
        GROUND "part lift 5 1 -1 8 2 1 0 3", 3,
        "a number (the form is: part lift|crow X Y Z X Y Z [DX DY DZ [PERIOD [PHASE]]])");
    assert_refused(GROUND "part ring 5 1 -1 6 2 1 0 3 0", 3,
                   "unexpected '0 3 0' at the end (the form is: part KIND X Y Z X Y Z)");
    assert_refused(GROUND "Spring 5 1 -1 6 2 1", 3, "write `part spring`");
    assert_refused(GROUND "gap 5 9", 3, "no floor for the gap at x 5");
    assert_refused(LANES "gap 5 5", 3, "no length");
    assert_refused(LANES "gap 5 9 2", 3, "from -1 to 1, not 2");
}

TEST(a_comment_of_cells_stays_a_comment_above_a_bare_map) {
    const char *map = "S...\n####\n";
    assert_same_level("// ~~~~~~\nS...\n####\n", map);
    assert_same_level("//\n//****** wow\n  //__:|@%\nS...\n####\n", map);
    assert_same_level("# *****\n#_____\nview = side\n// w\nS...\n####\n", map);
    assert_same_level("#~~~~\nstart 0 1 0\nbox 0 0 -1 9 1 1\n", "start 0 1 0\nbox 0 0 -1 9 1 1\n");
}

TEST(a_bare_map_may_begin_with_a_part) {
    static const char *const MAPS[] = {"w..@\nS...\n####\n", "~~~~\nS...\n####\n",
                                       "#__#\nS...\n####\n", "//..\nS.*.\n//::\n",
                                       "ww\nS|%.\n____\n"};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Buffer labelled = {0};
        buffer_print(&labelled, "map:\n%s", MAPS[i]);
        assert_same_level(MAPS[i], labelled.data);
        buffer_free(&labelled);
    }
}

// How a lanes level ends, which must be the same once it has been written.
static RunResult result_of(const char *text, const char *script) {
    Buffer written = rewritten(text);
    Play *play = play_level(text, ""), *again = play_level(written.data, "");
    play_script(play, script, 2000);
    play_script(again, script, 2000);
    assert_int_equal(run_hash(play->run), run_hash(again->run));
    const RunResult result = play->run->result;
    play_free(play);
    play_free(again);
    buffer_free(&written);
    return result;
}

TEST(a_lanes_level_keeps_its_path_among_zones) {
    const char *text = LANES
        "part spring 10 0 -1 11 0.5 1\npart lift 30 4 -1 35 5 1\npart hard_road 10 3 -3 40 6 3\n";
    assert_int_equal(result_of(text, ""), RESULT_FINISHED);
    Buffer written = rewritten(text);
    assert_null(strstr(written.data, "floor"));
    buffer_free(&written);
}

TEST(a_gap_is_cut_from_the_path_in_one_lane_or_in_all) {
    assert_int_equal(result_of(LANES "gap 30 36", ""), RESULT_DEAD);
    assert_int_equal(result_of(LANES "gap 36 30", "29.5m +jump"), RESULT_FINISHED);
    assert_int_equal(result_of(LANES "gap 20 50 0", ""), RESULT_DEAD);
    assert_int_equal(result_of(LANES "gap 20 50 0\ngap 10 40 1", "5m right"), RESULT_DEAD);
    assert_int_equal(result_of(LANES "gap 20 50 0\ngap 10 40 1", "5m left"), RESULT_FINISHED);
    assert_int_equal(
        result_of(LANES "part floor -5 -1 -3.2 30 0 3.2\npart floor 40 -1 -3.2 60 0 3.2", ""),
        RESULT_DEAD);
    assert_int_equal(result_of(LANES "part floor -5 -1 -3.2 30 0 3.2\nfinish 60", ""), RESULT_DEAD);
}

TEST(a_river_takes_the_place_of_the_path_and_a_hill_lifts_it) {
#define RIVER LANES "part river 20 -1 -3.2 40 0 3.2\npart bridge 20 -0.3 -3.2 40 0 -0.95"
    assert_int_equal(result_of(RIVER, ""), RESULT_DEAD);
    assert_int_equal(result_of(RIVER, "5m left"), RESULT_FINISHED);
#define HILL LANES "part hill_up 20 0 -3.2 30 2 3.2\npart hill 30 0 -3.2 60 2 3.2\n"
    assert_int_equal(result_of(HILL "obstacle boulder 45 0 -1", ""), RESULT_FINISHED);
    assert_int_equal(result_of(HILL "obstacle boulder 45 0 2", ""), RESULT_DEAD);
}

TEST(ice_and_crumble_take_the_place_of_the_path) {
    assert_int_equal(result_of(LANES "part crumble 20 -0.2 -0.95 50 0 0.95", ""), RESULT_DEAD);
    assert_int_equal(result_of(LANES "part crumble 20 -0.2 -0.95 50 0 0.95", "5m left"),
                     RESULT_FINISHED);
    assert_int_equal(result_of(LANES "part crumble 20 0 -3.2 50 0.2 3.2", ""), RESULT_FINISHED);
    static const char *const ICY[] = {
        LANES "part ice 20 -1 -3.2 50 0 3.2",
        LANES "part floor -5 -1 -3.2 90 0 3.2\npart ice 20 -0.1 -3.2 50 0 3.2"};
    for (size_t i = 0; i < COUNT_OF(ICY); i++) {
        Play *play = play_level(ICY[i], "");
        play_script(play, "", 3 * TICKS_PER_SECOND);
        assert_near(play->run->runner.velocity.x, 12 * run_tuning(play->run)->ice_speed, 0.01);
        play_free(play);
        assert_int_equal(result_of(ICY[i], ""), RESULT_FINISHED);
    }
}

TEST(the_cuts_in_one_length_of_floor_are_limited) {
    Buffer text = {0};
    buffer_print(&text, LANES);
    for (int i = 0; i < 256; i++)
        buffer_print(&text, "gap %de-2 %de-2\n", 100 + 10 * i, 105 + 10 * i);
    assert_written_with(text.data, "part floor 1.05 -1 -3.2 1.1 0 3.2\n");
    buffer_print(&text, "gap 30 31\n");
    assert_refused(text.data, 3, "limit of 256 gaps");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statements_play_the_same_after_being_written),
        cmocka_unit_test(a_map_is_written_as_it_was_read_and_plays_the_same_as_statements),
        cmocka_unit_test(a_mover_has_its_kinds_path_unless_it_is_given_one),
        cmocka_unit_test(a_rope_may_be_given_from_either_end_and_only_a_long_zone_is_cut),
        cmocka_unit_test(two_things_in_one_cell_are_written_as_statements),
        cmocka_unit_test(a_fall_kills_only_below_all_that_can_be_ridden),
        cmocka_unit_test(a_bad_part_is_refused_with_the_cause_and_its_own_form),
        cmocka_unit_test(a_comment_of_cells_stays_a_comment_above_a_bare_map),
        cmocka_unit_test(a_bare_map_may_begin_with_a_part),
        cmocka_unit_test(a_lanes_level_keeps_its_path_among_zones),
        cmocka_unit_test(a_gap_is_cut_from_the_path_in_one_lane_or_in_all),
        cmocka_unit_test(a_river_takes_the_place_of_the_path_and_a_hill_lifts_it),
        cmocka_unit_test(ice_and_crumble_take_the_place_of_the_path),
        cmocka_unit_test(the_cuts_in_one_length_of_floor_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
