// The side view's phrases and forks: each alone, and a course of them.
#include <string.h>

#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/course/check.h"
#include "core/generator/generator.h"
#include "core/generator/side_phrase.h"
#include "core/generator/view_generators.h"
#include "core/world/biome.h"
#include "core/world/difficulty.h"
#include "support/check.h"
#include "support/play.h"

static MoveContext context_of(const Tuning *tuning) {
    return move_context_make(tuning, (CollisionQueries){0}, generator_start(VIEW_SIDE).x,
                             -KILL_DEPTH);
}

static bool is_fair_at(const Phrase *phrase, double x, uint32_t attempt) {
    static Proposal proposal;
    const Tuning tuning = tuning_default();
    const MoveContext move_context = context_of(&tuning);
    World scratch = {0};
    const GenRequest request = {.cursor = {.x = x, .y = 8},
                                .move_context = &move_context,
                                .attempt = attempt,
                                .scratch = &scratch,
                                .speed = move_context_speed(&move_context, VIEW_SIDE, x),
                                .mastery = mastery_at(x),
                                .window = window_ticks(fair_window_ms(x)) + 2};
    proposal.piece_count = proposal.claim_count = 0;
    bool is_fair =
        side_phrase_lay((size_t)(phrase - SIDE_PHRASES), &request, PICKUP_NONE, &proposal);
    if (is_fair) {
        Prover *prover = prover_create(&move_context);
        prover_start(prover, &proposal, (Rng){0});
        is_fair = prover_resume(prover, &(int64_t){INT64_MAX}) == VERDICT_FAIR;
        prover_destroy(prover);
    }
    world_free(&scratch);
    return is_fair;
}

TEST(every_phrase_can_be_played_and_proved_at_top_speed) {
    for (const Phrase *phrase = SIDE_PHRASES; phrase < SIDE_PHRASES + SIDE_PHRASE_COUNT; phrase++)
        if (!is_fair_at(phrase, 9000, 0) && !is_fair_at(phrase, 9000, 2))
            fail_msg("%s", phrase->name);
}

TEST(thirty_phrases_have_three_to_six_presses_and_no_two_are_alike) {
    const Tuning tuning = tuning_default();
    const MoveContext move_context = context_of(&tuning);
    const GenRequest request = {.move_context = &move_context};
    int count = 0;
    for (const Phrase *phrase = SIDE_PHRASES; phrase < SIDE_PHRASES + SIDE_PHRASE_COUNT; phrase++) {
        const PhraseTraits traits = side_phrase_traits((size_t)(phrase - SIDE_PHRASES), &request);
        if (traits.use == USE_ANYWHERE && !traits.is_meeting && !traits.is_fork) {
            if (traits.presses < 3 || traits.presses > 6)
                fail_msg("%s has %u presses", phrase->name, traits.presses);
            count++;
        }
        for (const Phrase *other = SIDE_PHRASES; other < phrase; other++) {
            bool differs = other->floor == OVER_GROUND && phrase->floor != OVER_GROUND;
            for (int i = 0; i < PHRASE_MAX_BEATS; i++)
                differs |= other->beats[i].kind != phrase->beats[i].kind ||
                           other->beats[i].part != phrase->beats[i].part;
            if (!differs)
                fail_msg("%s is %s", phrase->name, other->name);
        }
    }
    assert_true(count >= 30);
}

static CourseSpec unroll(Level *level, uint64_t seed, const char *tuning, double metres) {
    const CourseSpec spec = {.level = level, .tuning = read_tuning(tuning)};
    const MoveContext move_context = context_of(&spec.tuning);
    Generator *generator = generator_create(&(GeneratorSpec){.seed = seed}, &move_context);
    *level = (Level){.start = generator_start(VIEW_SIDE), .kill_y = -KILL_DEPTH};
    while (level->finish < metres) {
        const Pieces section = generator_work(generator, INT64_MAX);
        for (size_t i = 0; i < section.count; i++) {
            assert_true(level_add_piece(level, &section.at[i], &(Error){0}));
            level->finish = section.at[i].to;
        }
    }
    generator_destroy(generator);
    return spec;
}

static const Part *part_of(const Piece *piece, PartKind kind) {
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
        if (part->kind == kind)
            return part;
    return NULL;
}

static const Piece *first_with(const Level *level, PartKind kind) {
    EACH_PIECE(piece, level) {
        if (part_of(piece, kind))
            return piece;
    }
    return NULL;
}

static uint32_t coins_of_autopilot(const CourseSpec *spec, bool bold) {
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, bold ? 50 : 90);
    autopilot_set_bold(autopilot, bold);
    while (run->result == RESULT_RUNNING)
        run_step(run, autopilot_input(autopilot));
    assert_int_equal(run->result, RESULT_FINISHED);
    const uint32_t coins = run->coins;
    autopilot_destroy(autopilot);
    run_destroy(run);
    return coins;
}

TEST(a_course_of_phrases_is_fair_and_its_forks_come_early_and_pay) {
    Level level;
    const CourseSpec spec = unroll(&level, 7, "", 700);
    assert_int_equal(check_course(&spec, &(CheckRequest){.metres = INFINITY}).failure.reason,
                     REASON_NONE);
    assert_in_range(count_parts(&level, PART_HARD_ROAD), 4, 5);
    assert_true(first_with(&level, PART_HARD_ROAD)->from < 8 * 11);
    assert_true(coins_of_autopilot(&spec, true) > 1.4 * coins_of_autopilot(&spec, false));
    level_free(&level);
}

TEST(a_part_comes_with_its_biome_and_first_where_it_cannot_kill) {
    Level level;
    unroll(&level, 8, "", 1700);
    for (PartKind kind = PART_SPRING; kind <= PART_LIFT; kind++) {
        const Piece *first = first_with(&level, kind);
        assert_int_equal(first != NULL, kind <= PART_CRUMBLE);
        for (const Phrase *phrase = SIDE_PHRASES;
             first && phrase < SIDE_PHRASES + SIDE_PHRASE_COUNT; phrase++)
            if (strcmp(phrase->name, first->kind) == 0)
                assert_true(phrase->floor == OVER_GROUND || phrase->floor == OVER_ROAD);
        assert_true(!first || (first->from >= BIOME_METRES) == (kind >= PART_CROW));
    }
    level_free(&level);
}

static int unroll_far(void **state) {
    Level *level = *state = memory_zeroed(1, sizeof(Level));
    unroll(level, 10, "", 9000);
    return 0;
}

static int free_far(void **state) {
    level_free(*state);
    free(*state);
    return 0;
}

// Seconds from the start, at the base speed.
static double seconds_at(double x) {
    const Tuning tuning = tuning_default();
    const MoveContext move_context = context_of(&tuning);
    double seconds = 0;
    for (int32_t metre = 0; metre < x; metre++)
        seconds += 1 / move_context_speed(&move_context, VIEW_SIDE, metre);
    return seconds;
}

TEST(forks_come_every_15_s_and_surges_every_90_or_sooner) {
    const Level *level = *state;
    double forks = 0, surges = 0, began = 0;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        const Part *surge = part_of(piece, PART_SURGE);
        const bool is_fork = part_of(piece, PART_HARD_ROAD);
        forks += is_fork;
        assert_false(is_fork && surge);
        if (surge && !part_of(piece - 1, PART_SURGE)) {
            assert_between(seconds_at(piece->from) - began, 60, 105);
            began = seconds_at(piece->from);
            surges++;
        }
        if (surge && piece + 1 < level->pieces + level->piece_count &&
            !part_of(piece + 1, PART_SURGE))
            assert_between(seconds_at(surge->box.max.x) - began, 12, 15.2);
    }
    assert_between(seconds_at(level->finish) / forks, 13, 16);
    assert_between(surges, 5, 8);
}

TEST(no_kite_flies_over_a_first_meeting) {
    uint32_t kites = 0;
    for (uint64_t seed = 20; seed < 26; seed++) {
        Level level;
        unroll(&level, seed, "", 2300);
        double flown_until = 0;
        for (const Piece *piece = level.pieces; piece < level.pieces + level.piece_count; piece++) {
            assert_false(piece_number(piece, "meeting") && piece->from < flown_until);
            if (piece_number(piece, "kite")) {
                flown_until = piece->to + KITE_FLIGHT_SECONDS * 12;
                kites++;
            }
        }
        level_free(&level);
    }
    assert_true(kites >= 3);
}

// The ticks from landing until the first bump, of a runner who runs off a deck.
static uint32_t ticks_to_react(const MoveContext *move_context, const Part *deck, double ground) {
    Runner runner =
        controller_spawn(move_context, VIEW_SIDE, (Vec3){deck->box.max.x - 2, deck->box.max.y, 0});
    uint32_t ticks = 0;
    while (ticks < TICKS_PER_SECOND &&
           !(controller_step(&runner, (Input){0}, move_context) & MISHAPS))
        ticks += ticks || runner.position.y < ground + 0.01;
    return ticks;
}

TEST(a_runner_who_runs_off_a_hard_road_comes_down_in_time_to_react) {
    const Level *level = *state;
    Run *run = run_create(&(CourseSpec){.level = level, .tuning = tuning_default()});
    uint32_t decks = 0, hurdles = 0;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        // Momentum, and a bramble on the deck itself, take a runner elsewhere.
        if (strcmp(piece->kind, "gangway") != 0 && strcmp(piece->kind, "crow_road") != 0 &&
            strcmp(piece->kind, "scaffold") != 0)
            continue;
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            hurdles += part->box.min.y < piece->rest_y + 1 &&
                       (part->kind == PART_BRAMBLE || part->kind == PART_CROW);
            if (part->kind != PART_ONE_WAY || part->box.max.x > piece->rest_from - 20)
                continue;
            assert_in_range(ticks_to_react(&run->move_context, part, piece->rest_y),
                            window_ticks(250), TICKS_PER_SECOND);
            decks++;
        }
    }
    assert_true(decks >= 8 && hurdles >= 12);
    run_destroy(run);
}

TEST(a_biome_favours_its_own_parts) {
    static const PartKinds OWN[] = {[BIOME_FOREST] = PART_BIT(PART_CROW) | PART_BIT(PART_CRUMBLE),
                                    [BIOME_CANYON] = PART_BIT(PART_UPDRAFT) | PART_BIT(PART_RING),
                                    [BIOME_SNOW] = PART_BIT(PART_ICE),
                                    [BIOME_BLOSSOM] = PART_BIT(PART_LIFT)};
    const Tuning tuning = tuning_default();
    const MoveContext move_context = context_of(&tuning);
    Rng rng = {1};
    for (Biome biome = BIOME_FOREST; biome <= BIOME_BLOSSOM; biome++) {
        uint32_t picks[2] = {0}; // at home, and in the meadow
        for (int i = 0; i < 2000; i++) {
            const double x = (BIOME_COUNT + (i % 2 ? 0 : biome) + 0.3) * BIOME_METRES;
            const GenRequest request = {.cursor = {x, 8, .history.met = ~(PartKinds)0},
                                        .move_context = &move_context,
                                        .mastery = 0.5};
            size_t pick = 0;
            assert_true(
                director_pick(&SIDE_REPERTOIRE, &request, &rng, false, USE_ANYWHERE, &pick));
            picks[i % 2] += (side_phrase_traits(pick, &request).parts & OWN[biome]) != 0;
        }
        assert_true(picks[0] > 2 * picks[1]);
    }
}

TEST(phrases_fit_a_slow_runner_with_a_low_jump) {
    Level level;
    unroll(&level, 9, "start_speed = 7\ntop_speed = 9\njump_height = 2.6", 600);
    assert_true(count_parts(&level, PART_ROPE) && count_parts(&level, PART_HARD_ROAD));
    for (size_t i = 0; i < level.piece_count; i++)
        assert_false(level.pieces[i].fallback);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_phrase_can_be_played_and_proved_at_top_speed),
        cmocka_unit_test(thirty_phrases_have_three_to_six_presses_and_no_two_are_alike),
        cmocka_unit_test(a_course_of_phrases_is_fair_and_its_forks_come_early_and_pay),
        cmocka_unit_test(a_part_comes_with_its_biome_and_first_where_it_cannot_kill),
        cmocka_unit_test(phrases_fit_a_slow_runner_with_a_low_jump),
        cmocka_unit_test(forks_come_every_15_s_and_surges_every_90_or_sooner),
        cmocka_unit_test(no_kite_flies_over_a_first_meeting),
        cmocka_unit_test(a_runner_who_runs_off_a_hard_road_comes_down_in_time_to_react),
        cmocka_unit_test(a_biome_favours_its_own_parts),
    };
    return cmocka_run_group_tests(tests, unroll_far, free_far);
}
