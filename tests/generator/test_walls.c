// The first-person generator, and the proof of its crossings.
#include <stdio.h>
#include <string.h>

#include "core/autopilot/autopilot.h"
#include "core/autopilot/proved_route.h"
#include "core/base/memory.h"
#include "core/course/check.h"
#include "support/check.h"
#include "support/play.h"

static CourseCheck check_text(const char *text, const char *tuning, uint32_t window_ms) {
    Play *play = play_level(text, tuning);
    const CourseCheck check =
        check_course(&play->spec, &(CheckRequest){INFINITY, window_ticks(window_ms), false, 0});
    play_free(play);
    return check;
}

static int unroll_course(void **state) {
    static Level level;
    const CourseSpec spec = numbered_course(0, VIEW_WALLS, "");
    course_unroll(&spec, 7000, &level);
    *state = &level;
    return 0;
}

static int free_course(void **state) {
    level_free(*state);
    return 0;
}

TEST(a_course_has_many_kinds_end_to_end_with_coins_and_no_fallback) {
    const Level *level = *state;
    int kinds = 0;
    for (const Piece *piece = level->pieces + 1; piece < level->pieces + level->piece_count;
         piece++) {
        assert_false(piece->fallback);
        assert_true(piece->from == piece[-1].to && piece->coin_count >= 5);
        const Piece *first = level->pieces;
        while (strcmp(first->kind, piece->kind) != 0)
            first++;
        kinds += first == piece && piece->from < 3000;
    }
    assert_true(kinds >= 15);
}

// The mean height of the walls between two distances, but for those of a fork's two roads.
static double wall_height(const Level *level, double from, double to) {
    double sum = 0, count = 0;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (part->kind == PART_BOX && !part_is_run_wall(part))
                break;
            if (part_is_run_wall(part) && piece->from >= from && piece->from < to) {
                sum += part->box.max.y - part->box.min.y;
                count++;
            }
        }
    return sum / count;
}

TEST(walls_wear_away_from_4_km_to_10) {
    assert_near(wall_height(*state, 1000, 3700), 8, 0.01);
    assert_between(wall_height(*state, 4000, 5000), 7.3, 7.9);
    assert_between(wall_height(*state, 6000, 7000), 6, 7);
}

static bool has_only_plain_walls(const Piece *piece) {
    bool has_wall = false;
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        if (part_is_zone(part->kind) && part->kind != PART_BRAMBLE)
            return false;
        has_wall |= part_is_run_wall(part);
    }
    return has_wall && !piece_number(piece, "meeting");
}

TEST(a_course_is_fair_and_without_wall_running_no_crossing_with_a_wall_has_a_route) {
    CourseSpec spec = numbered_course(3, VIEW_WALLS, "");
    assert_int_equal(check_course(&spec, &(CheckRequest){.metres = 700}).failure.reason,
                     REASON_NONE);
    Level level;
    course_unroll(&spec, 1200, &level);
    int tried = 0;
    spec.tuning = read_tuning("wall_time = 0");
    for (const Piece *piece = level.pieces + 1; piece < level.pieces + level.piece_count; piece++) {
        if (!has_only_plain_walls(piece))
            continue;
        tried++;
        Level part = level;
        part.start = (Vec3){piece[-1].rest_from, piece[-1].rest_y, piece[-1].rest_z};
        part.finish = piece->to;
        part.speed = 8 + 4 * piece->from / 3000;
        spec.level = &part;
        const CourseCheck check =
            check_course(&spec, &(CheckRequest){.metres = INFINITY, .window = 1});
        if (check.failure.reason != REASON_NOT_FOUND)
            fail_msg("%s needs no wall", piece->kind);
    }
    assert_true(tried >= 2);
    level_free(&level);
}

// At 36 m/s the far end of a crossing is out of the usual sight. From 40 the opening terrace is so
// long that an error of aim at the next one leads off its side.
TEST(the_checker_agrees_with_the_generator_at_any_speed) {
    static const struct {
        int speed, seed, metres;
    } CASES[] = {{1, 1, 60},    {20, 1, 600}, {33, 4, 1300},
                 {36, 3, 1900}, {40, 1, 600}, {60, 1, 900}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char tuning[64];
        (void)snprintf(tuning, sizeof tuning, "start_speed = %d\ntop_speed = %d", CASES[i].speed,
                       CASES[i].speed);
        const CourseSpec spec = numbered_course(CASES[i].seed, VIEW_WALLS, tuning);
        assert_string_equal(
            check_course(&spec, &(CheckRequest){.metres = CASES[i].metres}).failure.words, "");
    }
}

TEST(the_autopilot_steers_smoothly_and_takes_the_coins) {
    Play *play = play_seed("4", VIEW_WALLS, "");
    Autopilot *autopilot = autopilot_create(play->run, 50);
    autopilot_set_bold(autopilot, true);
    for (Input before = {0}; play->run->metres < 700;) {
        const Input input = autopilot_input(autopilot);
        run_step(play->run, input);
        assert_int_equal(play->run->result, RESULT_RUNNING);
        assert_between(input.turn, -100, 100); // 120 degrees a second
        assert_between(input.turn - before.turn, -9, 9);
        assert_true(!input.tilt && !input.strafe && !input.brake);
        before = input;
    }
    const Piece *here = course_pieces(play->run->course, 700, 700).at;
    assert_between(play->run->coins, 0.6 * here->first_coin, INFINITY);
    assert_int_equal(play->run->bumps, 0);
    autopilot_destroy(autopilot);
    play_free(play);
}

#define CROSSING(far)                                                                              \
    "view = walls\nstart 0 0 0 0\nbox -5 -3 -4 20 0 4\nbox 21 -2 3 36 6 4\nbox " far               \
    " -3 -4 90 0 4\n"

TEST(a_level_is_proved_from_its_geometry_and_its_route_plays) {
    assert_int_equal(check_text(CROSSING("40"), "", 200).failure.reason, REASON_NONE);
    Play *play = play_level(CROSSING("40"), "");
    Route route = route_find(&play->spec, window_ticks(200));
    assert_true(route.complete);
    assert_true(play_script(play, route.script.data, 3000) & EVENT_BIT(EVENT_WALL_START));
    assert_int_equal(play->run->result, RESULT_FINISHED);
    route_free(&route);
    play_free(play);
}

TEST(a_thick_box_that_is_too_high_to_land_on_is_a_wall) {
    const char *low = "view = walls\nspeed = 10\nstart 0 0 0 0\nbox -2 -1 -3 10 0 3\n"
                      "box 10 -1 2 30 3 4\nbox 30 -1 -3 50 0 3\n";
    assert_int_equal(check_text(low, "", 200).failure.reason, REASON_NONE);
}

TEST(a_corridor_that_carries_the_runner_by_aim_alone_needs_no_press) {
    Play *play = play_level("view = walls\nspeed = 10\nstart 0 0 0 0\nbox -2 -1 -3 10 0 3\n"
                            "box 10 -8 2 60 12 3\nbox 10 -8 -3 60 12 -2\n"
                            "box 60 -1 -3 80 0 3\nfinish 70\n",
                            "");
    const CheckRequest request = {INFINITY, window_ticks(200), true, 0};
    assert_false(check_course(&play->spec, &request).needs_press);
    play_free(play);
}

TEST(the_check_can_fail) {
    const ProofFailure far = check_text(CROSSING("70"), "", 200).failure;
    assert_int_equal(far.reason, REASON_NOT_FOUND);
    assert_contains(far.words, "20-70 m");
    const ProofFailure tight = check_text(CROSSING("44"), "air_jumps = 0", 600).failure;
    assert_int_equal(tight.reason, REASON_NARROW);
    assert_int_equal(
        check_text(CROSSING("44"), "air_jumps = 0", window_ms(tight.window)).failure.reason,
        REASON_NONE);
}

TEST(a_route_that_needs_perfect_aim_is_not_fair) {
    const char *plank = "view = walls\nstart 0 0 0 0\nbox -5 -1 -0.1 60 0 0.1\n";
    assert_int_equal(check_text(plank, "", 0).failure.reason, REASON_NONE);
    assert_int_not_equal(check_text(plank, "air_jumps = 0", 200).failure.reason, REASON_NONE);
}

// One mistake at a time would leave 140 ms on the narrow pillar.
TEST(timing_and_aim_are_wrong_together) {
#define PILLAR(half)                                                                               \
    "view = walls\nspeed = 9\nstart 0 0 0 0\nbox -5 -3 -4 20 0 4\nbox 36 -3 -4 90 0 4\nbox 25 -3 " \
    "-" half " 31 0 " half
    assert_int_equal(check_text(PILLAR("0.9"), "air_jumps = 0", 120).failure.reason, REASON_NONE);
    assert_int_equal(check_text(PILLAR("0.7"), "air_jumps = 0", 120).failure.reason, REASON_NARROW);
}

TEST(a_crumbling_wall_lets_go_sooner) {
#define ACROSS(wall)                                                                               \
    "view = walls\nspeed = 9\nstart 0 0 0 0\nbox -5 -3 -4 20 0 4\nbox 45 -3 -1 90 0 1.5\n" wall    \
    " 21 -2 3 36 6 4"
    assert_int_equal(check_text(ACROSS("box"), "air_jumps = 0", 200).failure.reason, REASON_NONE);
    assert_int_equal(check_text(ACROSS("part crumble"), "air_jumps = 0", 200).failure.reason,
                     REASON_NOT_FOUND);
    Play *play = play_level(ACROSS("part crumble"), "");
    assert_true(play_script(play, "12m look 15 0\n19m +jump", 600) & EVENT_BIT(EVENT_CRUMBLE));
    play_free(play);
}

TEST(turning_back_on_an_endless_course_brings_the_storm) {
    Play *play = play_seed("1", VIEW_WALLS, "");
    play_script(play, "240 look 180 0\n240 brake 1", 1200);
    assert_int_equal(play->run->runner.death, DEATH_STORM);
    play_free(play);
}

// Keys, a stick and a thumb have wide aim, which takes walls that the proof's crosshair would not.
TEST(a_course_can_be_run_with_wide_aim_and_no_automatic_turning) {
    const CourseSpec spec = numbered_course(7, VIEW_WALLS, "wall_auto_turn = 0");
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, 90);
    autopilot_set_aim_error(autopilot, 4);
    while (run->result == RESULT_RUNNING && run->metres < 700) {
        Input input = autopilot_input(autopilot);
        input.wide_aim = true;
        run_step(run, input);
    }
    assert_true(run->result == RESULT_RUNNING && !run->bumps && !run->rescues);
    autopilot_destroy(autopilot);
    run_destroy(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_wear_away_from_4_km_to_10),
        cmocka_unit_test(a_course_can_be_run_with_wide_aim_and_no_automatic_turning),
        cmocka_unit_test(a_course_has_many_kinds_end_to_end_with_coins_and_no_fallback),
        cmocka_unit_test(
            a_course_is_fair_and_without_wall_running_no_crossing_with_a_wall_has_a_route),
        cmocka_unit_test(the_autopilot_steers_smoothly_and_takes_the_coins),
        cmocka_unit_test(a_level_is_proved_from_its_geometry_and_its_route_plays),
        cmocka_unit_test(a_thick_box_that_is_too_high_to_land_on_is_a_wall),
        cmocka_unit_test(a_corridor_that_carries_the_runner_by_aim_alone_needs_no_press),
        cmocka_unit_test(the_check_can_fail),
        cmocka_unit_test(a_route_that_needs_perfect_aim_is_not_fair),
        cmocka_unit_test(timing_and_aim_are_wrong_together),
        cmocka_unit_test(a_crumbling_wall_lets_go_sooner),
        cmocka_unit_test(turning_back_on_an_endless_course_brings_the_storm),
        cmocka_unit_test(the_checker_agrees_with_the_generator_at_any_speed),
    };
    return cmocka_run_group_tests(tests, unroll_course, free_course);
}
