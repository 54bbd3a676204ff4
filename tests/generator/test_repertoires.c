// The phrases, forks and surges of the lanes and of first person: each alone, and a course of them.
#include <string.h>

#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/course/check.h"
#include "core/generator/generator.h"
#include "core/generator/view_generators.h"
#include "core/generator/wall_prover.h"
#include "core/world/difficulty.h"
#include "support/check.h"
#include "support/play.h"

static const Repertoire *const REPERTOIRES[] = {&LANES_REPERTOIRE, &WALLS_REPERTOIRE};

// A first-person proof begins on the last terrace.
static void accept_terrace(WallProver *prover, const GenRequest *request, Proposal *proposal) {
    const GenCursor *end = &request->cursor;
    Piece *piece = proposal_add_piece(proposal, request, "terrace", VIEW_WALLS);
    piece->from = piece->rest_from = end->x - 1.2 * request->speed;
    piece->rest_y = end->y;
    piece->parts[piece->part_count++] =
        part_in(PART_BOX, (Box){{piece->from, end->y - 3, -3.3}, {end->x, end->y, 3.3}});
    wall_prover_start(prover, proposal, request->window);
    wall_prover_accept(prover);
    proposal->piece_count = 0;
}

static bool is_fair_at(const Repertoire *repertoire, size_t phrase, double x, uint32_t attempt) {
    static Proposal proposal;
    const Tuning tuning = tuning_default();
    const MoveContext move_context =
        move_context_make(&tuning, (CollisionQueries){0}, 0, -KILL_DEPTH);
    const bool is_walls = repertoire->view == VIEW_WALLS;
    World scratch = {0};
    const CourseHistory history = {MET_PARTS, .views[VIEW_WALLS].phrase_count = 1};
    const GenRequest request = {.cursor = {x, is_walls ? 6 : 0, .history = history},
                                .move_context = &move_context,
                                .attempt = attempt,
                                .scratch = &scratch,
                                .speed = move_context_speed(&move_context, repertoire->view, x),
                                .difficulty = difficulty_at(x),
                                .mastery = mastery_at(x),
                                .window = window_ticks(fair_window_ms(x)) + 2};
    Prover *prover = prover_create(&move_context);
    WallProver *wall_prover = wall_prover_create(&move_context);
    proposal.piece_count = proposal.claim_count = 0;
    if (is_walls)
        accept_terrace(wall_prover, &request, &proposal);
    bool is_fair = repertoire->lay(phrase, &request, PICKUP_NONE, &proposal);
    if (is_fair && is_walls) {
        wall_prover_start(wall_prover, &proposal, request.window);
        is_fair = wall_prover_resume(wall_prover, &(int64_t){INT32_MAX}) == VERDICT_FAIR;
    } else if (is_fair) {
        prover_start(prover, &proposal, (Rng){0});
        is_fair = prover_resume(prover, &(int64_t){INT32_MAX}) == VERDICT_FAIR;
    }
    prover_destroy(prover);
    wall_prover_destroy(wall_prover);
    world_free(&scratch);
    return is_fair;
}

static PhraseTraits traits_of(const Repertoire *repertoire, size_t phrase) {
    const Tuning tuning = tuning_default();
    const MoveContext move_context =
        move_context_make(&tuning, (CollisionQueries){0}, 0, -KILL_DEPTH);
    return repertoire->traits(phrase, &(GenRequest){.move_context = &move_context});
}

TEST(every_phrase_can_be_played_and_proved_at_top_speed) {
    for (size_t view = 0; view < COUNT_OF(REPERTOIRES); view++)
        for (size_t i = 0; i < *REPERTOIRES[view]->count; i++)
            if (!is_fair_at(REPERTOIRES[view], i, 7000, 0) &&
                !is_fair_at(REPERTOIRES[view], i, 7000, 1))
                fail_msg("%s", traits_of(REPERTOIRES[view], i).name);
}

TEST(each_view_has_twenty_phrases_of_three_to_six_presses_and_meets_each_of_their_parts) {
    for (size_t view = 0; view < COUNT_OF(REPERTOIRES); view++) {
        uint32_t phrases = 0, forks = 0;
        PartKinds used = 0, met = 0;
        for (size_t i = 0; i < *REPERTOIRES[view]->count; i++) {
            const PhraseTraits phrase = traits_of(REPERTOIRES[view], i);
            const bool is_plain =
                phrase.use == USE_ANYWHERE && !phrase.is_meeting && !phrase.is_fork;
            if (is_plain && (phrase.presses < 3 || phrase.presses > 6))
                fail_msg("%s has %u presses", phrase.name, phrase.presses);
            phrases += is_plain;
            forks += phrase.is_fork;
            used |= phrase.parts & MET_PARTS;
            met |= phrase.met;
        }
        assert_true(phrases >= 20 && forks >= 7);
        assert_int_equal(used, met);
    }
}

typedef struct {
    uint64_t score;
    uint32_t hard_roads, first_fork_tick, surges;
} Outing;

static Outing play_to(const CourseSpec *spec, double metres, bool bold) {
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, bold ? 50 : 90);
    autopilot_set_bold(autopilot, bold);
    autopilot_set_aim_error(autopilot, bold ? 0 : 4);
    Outing outing = {0};
    while (run->result == RESULT_RUNNING && run->metres < metres) {
        run_step(run, autopilot_input(autopilot));
        const World *world = course_world(run->course);
        if (!outing.first_fork_tick && world->hard_road_count &&
            run->runner.position.x > world->hard_roads->min.x)
            outing.first_fork_tick = run->tick;
        outing.hard_roads += run->flow.feat == FEAT_HARD_ROAD;
        outing.surges += (run->events & EVENT_BIT(EVENT_SURGE_END)) != 0;
    }
    assert_int_equal(run->result, RESULT_RUNNING);
    outing.score = run->score;
    autopilot_destroy(autopilot);
    run_destroy(run);
    return outing;
}

TEST(forks_come_early_and_pay_and_the_storm_surges) {
    for (View view = VIEW_LANES; view <= VIEW_WALLS; view++) {
        const CourseSpec spec = {.seed = "larch", .view = view, .tuning = tuning_default()};
        const double metres = view == VIEW_LANES ? 1600 : 1350;
        const Outing safe = play_to(&spec, metres, false), bold = play_to(&spec, metres, true);
        assert_in_range(safe.first_fork_tick, 3 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);
        assert_true(safe.hard_roads == 0 && bold.hard_roads >= 5);
        assert_true(safe.surges == 1 && bold.score > 2 * safe.score);
    }
}

TEST(lightning_strikes_only_in_a_surge) {
    Level level;
    course_unroll(&(CourseSpec){.seed = "marmot", .view = VIEW_WALLS, .tuning = tuning_default()},
                  1350, &level);
    assert_true(count_parts(&level, PART_LIGHTNING) >= 2);
    for (const Piece *piece = level.pieces; piece < level.pieces + level.piece_count; piece++) {
        double strike = 0, surge = 0;
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            strike = part->kind == PART_LIGHTNING ? part->box.max.x : strike;
            surge = part->kind == PART_SURGE ? part->box.max.x : surge;
        }
        assert_true(strike <= surge);
    }
    level_free(&level);
}

TEST(the_lanes_have_places_in_them_and_things_that_come_at_the_runner) {
    static const PartKind KINDS[] = {PART_CART,  PART_TREE,    PART_DEER,   PART_CROW, PART_BRANCH,
                                     PART_RIVER, PART_HILL_UP, PART_BRIDGE, PART_ROPE, PART_WAGON};
    Level level;
    course_unroll(&(CourseSpec){.seed = "larch", .view = VIEW_LANES, .tuning = tuning_default()},
                  6000, &level);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (!count_parts(&level, KINDS[i]))
            fail_msg("no %s", part_name(KINDS[i]));
    level_free(&level);
}

// A cart is drawn longer than its box, and rolls.
TEST(a_cart_is_level_with_the_runner_just_while_its_box_is) {
    const Part cart = obstacle_make(obstacle_kind_of(PART_CART), 100, 0);
    const double front = cart.box.min.x, back = cart.box.max.x,
                 drawn = (1 + CART_PACE) * (back - front);
    assert_near(front + obstacle_cart_offset(&cart, front), front, 1e-9);
    assert_near(front + obstacle_cart_offset(&cart, back) + drawn, back, 1e-9);
    assert_near(obstacle_cart_offset(&cart, 0), CART_ROLL_METRES, 0);
}

static TuningFit fit_of(View view, const char *tuning, uint32_t *walls, uint32_t *forks) {
    Level level;
    TuningFit fit = {0};
    course_unroll(&(CourseSpec){.seed = "larch", .view = view, .tuning = read_tuning(tuning)}, 450,
                  &level);
    *walls = 0;
    *forks = count_parts(&level, PART_HARD_ROAD);
    for (const Piece *piece = level.pieces; piece < level.pieces + level.piece_count; piece++) {
        tuning_fit_add(&fit, piece);
        for (uint32_t i = 0; i < piece->part_count; i++)
            *walls += part_is_run_wall(&piece->parts[i]);
    }
    level_free(&level);
    return fit;
}

TEST(courses_serve_short_walls_and_a_heavy_runner) {
    static const char *const TUNINGS[] = {
        "wall_time = 0.5",
        "air_jumps = 0\njump_rise_time = 0.3\njump_fall_time = 0.25\nlanes.jump_height = 1.1\n"
        "walls.jump_height = 1\nside.jump_height = 3"};
    for (size_t i = 0; i < COUNT_OF(TUNINGS); i++)
        for (View view = 0; view < VIEW_COUNT; view++) {
            uint32_t walls, forks;
            const TuningFit fit = fit_of(view, TUNINGS[i], &walls, &forks);
            assert_string_equal(tuning_fit_words(&fit).string, "");
            assert_true(view != VIEW_WALLS || (walls >= 10 && forks >= 2));
        }
}

static int picks_that_spend_the_air_jump(double x) {
    const Tuning tuning = tuning_default();
    const MoveContext move_context = move_context_make(&tuning, (CollisionQueries){0}, 0, -8);
    const GenRequest request = {.cursor = {.x = x, .y = 7, .history.met = MET_PARTS},
                                .move_context = &move_context,
                                .seconds_left = INFINITY,
                                .speed = 18,
                                .pace = 1,
                                .mastery = 0.7};
    Rng rng = rng_stream(1, "picks", 0);
    int count = 0;
    for (int i = 0; i < 200; i++) {
        size_t pick = 0;
        assert_true(director_pick(&SIDE_REPERTOIRE, &request, &rng, false, USE_ANYWHERE, &pick));
        count += SIDE_REPERTOIRE.traits(pick, &request).spends_air_jump;
    }
    return count;
}

TEST(past_eight_kilometres_most_phrases_leave_no_air_jump_to_spare) {
    assert_in_range(picks_that_spend_the_air_jump(7990), 20, 130);
    assert_in_range(picks_that_spend_the_air_jump(8010), 160, 200);
}

TEST(a_tuning_that_cannot_be_served_is_named) {
    uint32_t walls, forks;
    const TuningFit fit = fit_of(VIEW_WALLS, "wall_time = 0\njump_height = 0.1", &walls, &forks);
    assert_contains(tuning_fit_words(&fit).string, "first person is ");
    assert_between(fit.fallback[VIEW_WALLS] / fit.metres[VIEW_WALLS], 0.05, 1);
    const TuningFit no_walls = fit_of(VIEW_WALLS, "wall_time = 0", &walls, &forks);
    assert_contains(tuning_fit_words(&no_walls).string, "stepping stones");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_phrase_can_be_played_and_proved_at_top_speed),
        cmocka_unit_test(
            each_view_has_twenty_phrases_of_three_to_six_presses_and_meets_each_of_their_parts),
        cmocka_unit_test(forks_come_early_and_pay_and_the_storm_surges),
        cmocka_unit_test(lightning_strikes_only_in_a_surge),
        cmocka_unit_test(the_lanes_have_places_in_them_and_things_that_come_at_the_runner),
        cmocka_unit_test(a_cart_is_level_with_the_runner_just_while_its_box_is),
        cmocka_unit_test(courses_serve_short_walls_and_a_heavy_runner),
        cmocka_unit_test(past_eight_kilometres_most_phrases_leave_no_air_jump_to_spare),
        cmocka_unit_test(a_tuning_that_cannot_be_served_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
