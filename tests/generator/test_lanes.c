// The three-lane generator's breaths: floors, obstacles and coins.
#include <stdio.h>
#include <string.h>

#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/course/check.h"
#include "core/generator/view_generators.h"
#include "core/world/obstacle.h"
#include "support/check.h"
#include "support/play.h"

enum {
    SEEDS = 16,
    METRES = 1000
};

static int make_courses(void **state) {
    Level *levels = memory_zeroed(SEEDS, sizeof *levels);
    for (int seed = 0; seed < SEEDS; seed++) {
        const CourseSpec spec = numbered_course(seed, VIEW_LANES, "");
        course_unroll(&spec, seed ? METRES : 3500, &levels[seed]);
    }
    *state = levels;
    return 0;
}

static int free_courses(void **state) {
    for (int seed = 0; seed < SEEDS; seed++)
        level_free((Level *)*state + seed);
    free(*state);
    return 0;
}

static Course *course_of(const Level *level) {
    return course_create(&(CourseSpec){.level = level, .tuning = tuning_default()});
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declared here
#define EACH_LEVEL(level)                                                                          \
    for (const Level *level = *state; (level) < (Level *)*state + SEEDS; (level)++)
#define EACH_BREATH(piece, level) EACH_PIECE(piece, level) if (strcmp((piece)->kind, "floor") == 0)
// NOLINTEND(bugprone-macro-parentheses)

TEST(floors_come_in_three_sizes_and_join_end_to_end) {
    size_t of_size[3] = {0}, all = 0;
    EACH_LEVEL(level) {
        EACH_BREATH(piece, level) {
            const int32_t size = piece->numbers[0].value;
            assert_true(size == FLOOR_SMALL || size == FLOOR_MEDIUM || size == FLOOR_LARGE);
            assert_true(piece->to - piece->from == size &&
                        (piece == level->pieces || piece->from == piece[-1].to));
            assert_true(piece->parts[0].box.min.x == piece->from &&
                        piece->parts[0].box.max.x == piece->to);
            of_size[(size > FLOOR_SMALL) + (size > FLOOR_MEDIUM)]++;
            all++;
        }
    }
    for (int i = 0; i < 3; i++)
        assert_between((double)of_size[i] / (double)all, 0.2, 0.45);
}

TEST(every_obstacle_appears_and_stands_alone_on_a_spawn_point) {
    size_t seen[PART_KIND_COUNT] = {0}, all = 0;
    EACH_LEVEL(level) {
        double taken_to[3] = {0};
        EACH_BREATH(piece, level) {
            for (const Part *part = piece->parts + 1; part < piece->parts + piece->part_count;
                 part++, all++) {
                if (part->kind == PART_SURGE)
                    continue;
                assert_near(fmod(part->box.min.x - piece->from, SPAWN_PITCH), SPAWN_PITCH / 2.0, 0);
                assert_between(part->box.min.x, max_of(taken_to[obstacle_lane(part) + 1], 3 * 12),
                               piece->to);
                taken_to[obstacle_lane(part) + 1] = part->box.max.x;
                seen[part->kind]++;
            }
        }
    }
    for (PartKind kind = PART_LOG; kind <= PART_DEER; kind++)
        assert_true(seen[kind] > 0);
    assert_true(5 * seen[PART_DEER] < all);
}

TEST(coins_use_every_lane_and_weave_arc_and_climb) {
    size_t in_lane[3] = {0}, between = 0, over = 0, under = 0, on_top = 0;
    EACH_LEVEL(level) {
        Course *course = course_of(level);
        const CollisionQueries *geometry = &course_move_context(course)->geometry;
        EACH_PIECE(piece, level) {
            for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count; coin++) {
                const Box body = box_around(*coin, (Vec3){0.28, 0.28, 0.28});
                assert_false(geometry->overlaps(geometry, &body));
                assert_int_equal(geometry->hazard(geometry, &body, &(Vec3){0}), HAZARD_NONE);
                const double lanes = coin->z / LANE_WIDTH;
                between += fabs(lanes - floor(lanes + 0.5)) > 0.1;
                in_lane[(int)floor(lanes + 1.5)]++;
                Hit hit;
                under += geometry->ray(geometry, coin, &(Vec3){0, 2, 0}, &hit);
                const bool is_over_ground = geometry->ray(geometry, coin, &(Vec3){0, -5, 0}, &hit);
                const double ground = coin->y - 5 * hit.fraction;
                assert_true(strcmp(piece->kind, "floor") != 0 ||
                            (is_over_ground && coin->y - ground < 1.9 + 1.4 + 0.6));
                if (!is_over_ground)
                    continue;
                over += ground > 0.5 && ground < 1.3 && coin->y > 1.6;
                on_top += ground > 1.8;
            }
        }
        course_destroy(course);
    }
    const size_t counts[] = {in_lane[0], in_lane[1], in_lane[2], between, over, under, on_top};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 5, SIZE_MAX);
}

// A runner who has just taken a coin off the floor, in its lane, always has a way on.
TEST(no_coin_leads_into_a_crash) {
    Search *search = search_create(MEMO_SMALL);
    size_t tried = 0;
    for (const Level *level = *state; level < (Level *)*state + SEEDS; level++) {
        Course *course = course_of(level);
        const MoveContext *move_context = course_move_context(course);
        EACH_BREATH(piece, level) {
            for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count; coin++) {
                const bool ends_line = coin + 1 == piece->coins + piece->coin_count
                                           ? piece->to - coin->x > 4
                                           : fabs(coin[1].x - coin->x) > 4;
                if (!ends_line || coin->y != 0.5)
                    continue;
                const SearchState node = {.runner = controller_spawn(move_context, VIEW_LANES,
                                                                     (Vec3){coin->x, 0, coin->z})};
                const Goal goal = {.finish =
                                       min_of(coin->x + node.runner.velocity.x, level->finish),
                                   .limit = INFINITY};
                search_set_problem(search,
                                   &(Problem){move_context, goal, window_ticks(100),
                                              presses_of(&move_context->views[VIEW_LANES])});
                assert_int_equal(search_solve(search, &node, 1000000), VERDICT_FAIR);
                tried++;
            }
        }
        course_destroy(course);
    }
    assert_true(tried > 50);
    search_destroy(search);
}

TEST(a_course_written_as_a_level_plays_the_same) {
    const Level *level = (Level *)*state + 1;
    Buffer file = {0};
    level_write(level, &file);
    Level again = read_level(file.data);
    const CourseSpec spec = {.level = &again, .tuning = tuning_default()};
    assert_int_equal(check_course(&spec, &(CheckRequest){.metres = INFINITY}).failure.reason,
                     REASON_NONE);
    Run *first = run_create(&(CourseSpec){.level = level, .tuning = spec.tuning}),
        *second = run_create(&spec);
    Autopilot *autopilot = autopilot_create(first, 0);
    autopilot_set_bold(autopilot, true);
    while (first->result == RESULT_RUNNING) {
        const Input input = autopilot_input(autopilot);
        run_step(first, input);
        run_step(second, input);
        assert_near(vec_length(vec_sub(first->runner.position, second->runner.position)), 0, 1e-3);
    }
    assert_int_equal(second->result, RESULT_FINISHED);
    assert_int_equal(second->coins, first->coins);
    autopilot_destroy(autopilot);
    run_destroy(first);
    run_destroy(second);
    level_free(&again);
    buffer_free(&file);
}

// Whether each way of meeting an obstacle in the middle lane gets past it.
TEST(each_obstacle_is_passed_as_its_kind_says) {
    for (size_t i = 0; i < obstacle_kind_count(); i++) {
        const ObstacleKind *kind = obstacle_kind(i);
        const char *const scripts[PASS_COUNT] = {[PASS_JUMP] = "26.6m +jump",
                                                 [PASS_SLIDE] = "27m +slide",
                                                 [PASS_ROUND] = "25m left",
                                                 [PASS_CLIMB] = ""};
        for (Passing passing = 0; passing < PASS_COUNT; passing++) {
            char level[80];
            (void)snprintf(level, sizeof level, "view = lanes\nobstacle %s 30 0",
                           part_name(kind->part));
            Play *play = play_level(level, "");
            play_script(play, scripts[passing], 1000);
            const bool either = kind->part == PART_RAIL && passing == PASS_JUMP;
            const bool passes = passing == kind->passing || passing == PASS_ROUND ||
                                kind->passing == PASS_CLIMB || either;
            assert_int_equal(play->run->result, passes ? RESULT_FINISHED : RESULT_DEAD);
            play_free(play);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_come_in_three_sizes_and_join_end_to_end),
        cmocka_unit_test(every_obstacle_appears_and_stands_alone_on_a_spawn_point),
        cmocka_unit_test(coins_use_every_lane_and_weave_arc_and_climb),
        cmocka_unit_test(no_coin_leads_into_a_crash),
        cmocka_unit_test(a_course_written_as_a_level_plays_the_same),
        cmocka_unit_test(each_obstacle_is_passed_as_its_kind_says),
    };
    return cmocka_run_group_tests(tests, make_courses, free_courses);
}
