// The side view's generator: terrain, set pieces and coins.
#include <string.h>

#include "core/base/memory.h"
#include "core/course/check.h"
#include "core/generator/director.h"
#include "core/generator/generator.h"
#include "core/generator/view_generators.h"
#include "support/check.h"
#include "support/play.h"
#include "support/sweep.h"

static Level unroll(int seed, const char *tuning, double metres) {
    Level level;
    const CourseSpec spec = numbered_course(seed, VIEW_SIDE, tuning);
    course_unroll(&spec, metres, &level);
    return level;
}

static const int32_t *number_of(const Piece *piece, const char *name) {
    for (uint32_t i = 0; i < piece->number_count; i++)
        if (!strcmp(piece->numbers[i].name, name))
            return &piece->numbers[i].value;
    return NULL;
}

// Written out here, apart from the generator's own table.
static const struct {
    const char *kind, *number;
    int low, high;
} RANGES[] = {
    {"gap", "gap", 5, 9},
    {"cliff", "rise", 2, 4},
    {"cliff", "drop", 4, 6},
    {"double_gap", "gap", 5, 7},
    {"double_gap", "second_gap", 5, 7},
    {"double_gap", "platform", 3, 5},
    {"spike_row", "spikes", 3, 5},
    {"spike_pit", "width", 5, 7},
    {"spike_pit", "depth", 1, 3},
    {"spike_wall", "height", 1, 3},
    {"gap_down", "gap", 7, 10},
    {"gap_down", "drop", 2, 4},
    {"gap_up", "gap", 5, 7},
    {"gap_up", "rise", 2, 3},
    {"spike_patch", "spikes", 2, 3},
    {"platform", "height", 3, 5},
    {"platform_gaps", "height", 3, 5},
    {"high_island", "height", 2, 3},
};

#define SEEDS sweep_size(8, 20)

enum {
    METRES = 900,
    BREATHS = 3000
};

static int make_courses(void **state) {
    Level *levels = memory_zeroed(SEEDS, sizeof *levels);
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        levels[seed] = unroll(seed, "", METRES);
    *state = levels;
    return 0;
}

static int free_courses(void **state) {
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        level_free((Level *)*state + seed);
    free(*state);
    return 0;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declared here
#define EACH_LEVEL(level)                                                                          \
    for (const Level *level = *state; (level) < (Level *)*state + SEEDS; (level)++)
// NOLINTEND(bugprone-macro-parentheses)

// What is proposed after a phrase, before any proof.
static Pieces propose_after_phrase(uint64_t number) {
    static Proposal proposal;
    const Tuning tuning = tuning_default();
    const MoveContext move_context = move_context_make(&tuning, (CollisionQueries){0}, 0, -8);
    World scratch = {0};
    Rng rng = rng_stream(1, "attempts", number);
    proposal.piece_count = proposal.claim_count = 0;
    director_propose(&SIDE_REPERTOIRE,
                     &(GenRequest){.pace = 1,
                                   .cursor = {600, 6 + (double)(number % 6), .phrases = 1,
                                              .fork_due = 900, .surge_due = 900},
                                   .move_context = &move_context,
                                   .choice = rng_stream(1, "choice", number),
                                   .rng = &rng,
                                   .seconds_left = INFINITY,
                                   .scratch = &scratch,
                                   .speed = 12,
                                   .difficulty = 0.2},
                     &proposal);
    world_free(&scratch);
    return (Pieces){proposal.pieces, proposal.piece_count};
}

TEST(the_twelve_kinds_cover_their_ranges_and_keep_within_them) {
    uint32_t seen[COUNT_OF(RANGES)] = {0};
    for (uint64_t number = 0; number < BREATHS; number++) {
        const Piece *piece = propose_after_phrase(number).at;
        for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
            const int32_t *size =
                strcmp(piece->kind, RANGES[i].kind) ? NULL : number_of(piece, RANGES[i].number);
            seen[i] |= size ? 1u << *size : 0;
        }
    }
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (seen[i] != (2u << RANGES[i].high) - (1u << RANGES[i].low))
            fail_msg("%s.%s: the sizes seen are the bits of %x", RANGES[i].kind, RANGES[i].number,
                     seen[i]);
}

TEST(a_gap_is_as_wide_as_its_number_says) {
    EACH_LEVEL(level) {
        EACH_PIECE(piece, level) {
            if (strncmp(piece->kind, "gap", 3) != 0)
                continue;
            assert_int_equal(piece->part_count, 2);
            assert_near(piece->parts[1].box.min.x - piece->parts[0].box.max.x,
                        *number_of(piece, "gap"), 0);
        }
    }
}

TEST(normal_terrain_is_a_short_breath) {
    size_t normal = 0, all = 0;
    EACH_LEVEL(level) {
        double since = 0, last_jump = -100;
        EACH_PIECE(piece, level) {
            const bool is_normal = !strcmp(piece->kind, "normal");
            normal += is_normal;
            all++;
            since = is_normal ? since + piece->to - piece->from : 0;
            assert_between(since, 0, 70);
            assert_false(piece->fallback);
            assert_true(piece == level->pieces || piece->from == piece[-1].to);
            const int32_t *jump = number_of(piece, "jump_at");
            if (jump)
                assert_between(*jump - last_jump, 11 + 7.0 * *jump / 3000, INFINITY);
            last_jump = jump ? *jump : last_jump;
        }
    }
    assert_between((double)normal / all, 0.15, 0.5);
}

TEST(the_first_three_seconds_are_safe) {
    EACH_LEVEL(level) {
        CourseSpec spec = numbered_course(0, VIEW_SIDE, "");
        spec.level = level;
        Run *run = run_create(&spec);
        while (run->tick < 3 * TICKS_PER_SECOND && run->result == RESULT_RUNNING)
            run_step(run, (Input){0});
        assert_int_equal(run->result, RESULT_RUNNING);
        assert_int_equal(run->bumps, 0);
        run_destroy(run);
    }
}

static bool is_opaque(PartKind kind) {
    return kind == PART_BRAMBLE || part_is_deadly(kind) ||
           (part_is_solid(kind) && kind != PART_LIFT);
}

TEST(coins_clump_and_are_never_inside_anything) {
    size_t coins = 0, scattered = 0, with_neighbour = 0;
    EACH_LEVEL(level) {
        EACH_PIECE(piece, level) {
            for (const Vec3 *coin = piece->coins; coin < piece->coins + piece->coin_count;
                 coin++, coins++) {
                const Box body = box_around(*coin, (Vec3){0.4, 0.4, 0.4});
                for (const Part *part = piece->parts; part < piece->parts + piece->part_count;
                     part++)
                    if (is_opaque(part->kind) && box_overlaps(&part->box, &body))
                        fail_msg("a coin is in the %s of %s", part_name(part->kind), piece->kind);
                size_t near = 0;
                for (uint32_t i = 0; i < piece->coin_count; i++)
                    near += vec_length(vec_sub(piece->coins[i], *coin)) < 1.5;
                const bool is_breath = !strcmp(piece->kind, "normal");
                scattered += is_breath;
                with_neighbour += is_breath && near > 1;
            }
        }
    }
    assert_true(coins > (size_t)SEEDS * 40);
    assert_true(scattered > SEEDS && 10 * with_neighbour > 9 * scattered);
}

TEST(coins_out_of_reach_are_struck_out) {
    // The generator scatters coins up to 4.5 m over the ground. This runner's head gets to 2.1 m.
    Level level = unroll(1, "jump_height = 0.6\nair_jumps = 0", 1500);
    size_t coins = 0;
    EACH_PIECE(piece, &level) {
        double top = 0;
        if (!number_of(piece, "steps")) // a phrase's coins lie on a line that has been run
            continue;
        for (uint32_t i = 0; i < piece->part_count; i++)
            top = max_of(top, piece->parts[i].box.max.y);
        for (uint32_t i = 0; i < piece->coin_count; i++, coins++)
            assert_between(piece->coins[i].y - top, -INFINITY, 2.7);
    }
    assert_true(coins > 10);
    level_free(&level);
}

static size_t kinds_in(const Level *level) {
    size_t kinds = 0;
    EACH_PIECE(piece, level) {
        const Piece *first = level->pieces;
        while (strcmp(first->kind, piece->kind) != 0)
            first++;
        kinds += first == piece;
    }
    return kinds;
}

TEST(weaker_tuning_is_still_fair_and_still_varied) {
    const char *const tunings[] = {"jump_height = 2", "air_jumps = 0"};
    for (size_t i = 0; i < COUNT_OF(tunings); i++) {
        Level level = unroll(7, tunings[i], 2000);
        assert_true(kinds_in(&level) >= 12);
        CourseSpec spec = numbered_course(7, VIEW_SIDE, tunings[i]);
        spec.level = &level;
        assert_int_equal(
            check_course(&spec, &(CheckRequest){.metres = INFINITY, .window = window_ticks(233)})
                .failure.reason,
            REASON_NONE);
        level_free(&level);
    }
}

TEST(where_nothing_fits_plain_ground_is_laid_and_marked) {
    const CourseSpec spec = numbered_course(
        1, VIEW_SIDE,
        "jump_height = 0.1\njump_rise_time = 0.1\njump_fall_time = 0.1\nair_jumps = 0");
    Level level;
    course_unroll(&spec, 1500, &level);
    size_t fallbacks = 0;
    EACH_PIECE(piece, &level) fallbacks += piece->fallback;
    assert_true(fallbacks > 0);
    assert_int_equal(check_course(&spec, &(CheckRequest){.metres = 1500}).failure.reason,
                     REASON_NONE);
    level_free(&level);
}

TEST(a_course_made_in_slices_is_the_one_made_at_once) {
    const Level *whole = (Level *)*state + 3;
    const CourseSpec spec = numbered_course(3, VIEW_SIDE, "");
    Course *course = course_create(&spec);
    for (int step = 0; step < 10 * (METRES - COURSE_AHEAD_METRES); step++) {
        const double x = step / 10.0, far = x + COURSE_AHEAD_METRES - 0.05;
        course_advance(course, x);
        const Piece *made = course_pieces(course, far, far).at,
                    *expected = pieces_within(level_pieces(whole), far, far).at;
        assert_true(course_pieces(course, far, far).count > 0);
        assert_string_equal(made->kind, expected->kind);
        assert_true(made->to == expected->to && made->coin_count == expected->coin_count);
    }
    assert_int_equal(course_pieces(course, 0, 100).count, 0);
    course_destroy(course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_twelve_kinds_cover_their_ranges_and_keep_within_them),
        cmocka_unit_test(a_gap_is_as_wide_as_its_number_says),
        cmocka_unit_test(normal_terrain_is_a_short_breath),
        cmocka_unit_test(the_first_three_seconds_are_safe),
        cmocka_unit_test(coins_clump_and_are_never_inside_anything),
        cmocka_unit_test(coins_out_of_reach_are_struck_out),
        cmocka_unit_test(weaker_tuning_is_still_fair_and_still_varied),
        cmocka_unit_test(where_nothing_fits_plain_ground_is_laid_and_marked),
        cmocka_unit_test(a_course_made_in_slices_is_the_one_made_at_once),
    };
    return cmocka_run_group_tests(tests, make_courses, free_courses);
}
