#include "core/proof/prove_fork.h"

#include <stdio.h>

#include "core/base/memory.h"

enum {
    LONGEST_MISS_TICKS = 60 * TICKS_PER_SECOND,
    MISS_COST_TICKS = 2 * TICKS_PER_SECOND // about what playing one out takes
};

double fork_lead_x(const MoveContext *move_context, View view, const Box *road) {
    return road->min.x - FORK_LEAD_SECONDS * move_context_speed(move_context, view, road->min.x);
}

const Box *fork_next_road(const World *world, double x) {
    size_t low = 0, high = world->hard_road_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (world->hard_roads[middle].min.x <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low < world->hard_road_count ? &world->hard_roads[low] : NULL;
}

const Box *fork_first_road(const World *world, double x) {
    for (size_t i = 0; i < world->hard_road_count; i++)
        if (world->hard_roads[i].max.x > x)
            return &world->hard_roads[i];
    return NULL;
}

const Box *fork_last_road(const World *world, double x) {
    const Box *next = fork_next_road(world, x);
    const size_t begun = next ? (size_t)(next - world->hard_roads) : world->hard_road_count;
    return begun ? &world->hard_roads[begun - 1] : NULL;
}

const Box *fork_road_under(const World *world, const Runner *runner) {
    const Box *road = fork_last_road(world, runner->position.x);
    return road && runner_is_on_road(runner, road) ? road : NULL;
}

bool fork_forgives_bumps(const World *world, const MoveContext *move_context,
                         const Runner *runner) {
    const double x = runner->position.x,
                 margin = FORK_MERCY_SECONDS * move_context_speed(move_context, runner->view, x);
    const Box *road = fork_last_road(world, x + margin);
    return road && x <= road->max.x + margin;
}

MissEnd fork_play_out_miss(SearchState *state, const MoveContext *move_context, const Box *road,
                           double finish, uint32_t least_ticks) {
    const Runner *runner = &state->runner;
    uint32_t landed_ticks = 0;
    FreeSpaceCache free_space = {0};
    for (uint32_t tick = 0; landed_ticks < REACTION_TICKS && tick < LONGEST_MISS_TICKS; tick++) {
        search_state_step_in(state, PRESS_NONE, move_context, &free_space);
        const double x = runner->position.x;
        if (runner->state == STATE_DEAD) // before the road, the safe road has the same danger
            return x < road->min.x ? MISS_HARMLESS : MISS_DIED;
        if (x >= finish)
            return MISS_HARMLESS;
        const bool is_off = x > road->max.x || runner_is_off_line_of(runner, road);
        landed_ticks += landed_ticks ||
                        (tick >= least_ticks && runner->grounded && (is_off || runner->blocked));
    }
    return runner->position.x < road->min.x ? MISS_HARMLESS : MISS_LANDED;
}

ProofFailure fork_road_failure(const Box *road, Verdict verdict, uint32_t window) {
    ProofFailure failure = {.reason = verdict == VERDICT_FAIR     ? REASON_NARROW
                                      : verdict == VERDICT_UNFAIR ? REASON_NOT_FOUND
                                                                  : REASON_BUDGET,
                            .fair_to = road->min.x,
                            .window = window};
    failure_describe(&failure, (FailureSpot){"hard road", road->min.x, road->max.x},
                     HARD_WINDOW_MS);
    return failure;
}

ProofFailure fork_miss_failure(const Box *road, double x) {
    ProofFailure failure = {
        .reason = REASON_NARROW, .at = floor(x + 0.5), .fair_to = min_of(x, road->min.x)};
    (void)snprintf(failure.words, sizeof failure.words,
                   "a miss of the press at %ld m, for the hard road, does not end on the safe road "
                   "in time to react",
                   (long)failure.at);
    return failure;
}

// Proving one fork, in the views where a search tries the presses

struct ForkSearch {
    Search *hard, *safe;
    Box road;
    const MoveContext *move_context;
    double finish;
    int64_t budget;
    // The route along the road: its state, and the next press.
    SearchState state;
    Plan plan;
    bool has_plan, is_judging_miss;
    // The misses of that press: the route's state on the tick of the next to try, and how many are
    // left.
    SearchState waiting, missed;
    uint32_t misses_left;
    double missed_at;
};

ForkSearch *fork_search_create(MemoSize size) {
    ForkSearch *fork = memory_zeroed(1, sizeof *fork);
    fork->hard = search_create(size);
    fork->safe = search_create(MEMO_SMALL);
    return fork;
}

void fork_search_destroy(ForkSearch *fork) {
    search_destroy(fork->hard);
    search_destroy(fork->safe);
    free(fork);
}

static Problem road_problem(Problem safe, View view, const Box *road, uint32_t window) {
    safe.window = window;
    safe.presses = presses_with_dash(&safe.move_context->views[view], safe.presses);
    safe.goal.after = road->max.x;
    safe.goal.road = road;
    safe.goal.shunned = NULL;
    safe.goal.dashes_to_smash = false;
    safe.goal.merges_near = true;
    safe.goal.exact_ticks =
        window < window_ticks(HARD_WINDOW_MS) ? EXACT_TICKS_FOR_REASON : EXACT_TICKS_FOR_VERDICT;
    safe.goal.is_hopeless = NULL; // it judges by the safe road's windows
    return safe;
}

void fork_search_start(ForkSearch *fork, const Problem *safe, const SearchState *entry,
                       const Box *road, uint32_t window, int64_t budget) {
    *fork = (ForkSearch){fork->hard,        fork->safe, *road,  safe->move_context,
                         safe->goal.finish, budget,     *entry, .missed_at = NAN};
    const Problem hard = road_problem(*safe, entry->runner.view, &fork->road, window);
    search_set_problem(fork->safe, safe);
    search_set_problem(fork->hard, &hard);
    search_start(fork->hard, entry, budget);
}

static void run_on(const ForkSearch *fork, SearchState *state, uint32_t ticks,
                   int64_t *ticks_left) {
    for (uint32_t tick = 0; tick < ticks; tick++)
        search_state_step(state, PRESS_NONE, fork->move_context);
    *ticks_left -= ticks;
}

// Takes the route to the middle of the next press's window.
static Verdict plan_press(ForkSearch *fork, int64_t *ticks_left) {
    const Verdict verdict = search_resume(fork->hard, ticks_left);
    if (verdict != VERDICT_FAIR)
        return verdict;
    fork->plan = search_plan(fork->hard);
    if (fork->plan.press == PRESS_NONE)
        return VERDICT_FAIR;
    const uint32_t due = (fork->plan.first + fork->plan.last) / 2;
    const uint32_t early = due < MISS_TICKS ? due : MISS_TICKS;
    run_on(fork, &fork->state, due - early, ticks_left);
    fork->waiting = fork->state;
    run_on(fork, &fork->state, early, ticks_left);
    fork->misses_left = early + 1 + MISS_TICKS + 1;
    fork->has_plan = true;
    return fork->state.runner.position.x > fork->road.max.x ? VERDICT_FAIR : VERDICT_PENDING;
}

static Verdict play_out(ForkSearch *fork, uint32_t least_ticks, int64_t *ticks_left) {
    const MissEnd end = fork_play_out_miss(&fork->missed, fork->move_context, &fork->road,
                                           fork->finish, least_ticks);
    *ticks_left -= MISS_COST_TICKS;
    fork->is_judging_miss = end == MISS_LANDED;
    if (fork->is_judging_miss)
        search_start(fork->safe, &fork->missed, fork->budget);
    return end == MISS_DIED ? VERDICT_UNFAIR : VERDICT_PENDING;
}

// The last miss of a press is to leave it out.
static Verdict try_miss(ForkSearch *fork, int64_t *ticks_left) {
    const bool is_left_out = !--fork->misses_left;
    fork->missed = is_left_out ? fork->state : fork->waiting;
    if (!is_left_out && fork->missed.runner.state == STATE_DEAD)
        return VERDICT_PENDING;
    search_state_step(&fork->missed, is_left_out ? PRESS_NONE : fork->plan.press,
                      fork->move_context);
    run_on(fork, &fork->waiting, 1, ticks_left);
    return play_out(fork, is_left_out ? MISS_TICKS : 0, ticks_left);
}

// Whether running on ends in no worse than a bump that the runner passes through, within the fork.
static bool runs_through_bump(ForkSearch *fork, int64_t *ticks_left) {
    const Runner *runner = &fork->missed.runner;
    const double end =
        fork->road.max.x +
        FORK_MERCY_SECONDS * move_context_speed(fork->move_context, runner->view, fork->road.max.x);
    for (uint32_t tick = 0; runner->position.x < end && tick < LONGEST_MISS_TICKS; tick++) {
        --*ticks_left;
        if (search_state_step(&fork->missed, PRESS_NONE, fork->move_context) & MISHAPS)
            return runner->state != STATE_DEAD && !runner->blocked;
    }
    return false;
}

// A miss may come down too near to a hurdle. It is then judged again beyond that.
static Verdict judge_miss(ForkSearch *fork, int64_t *ticks_left) {
    const Verdict verdict = search_resume(fork->safe, ticks_left);
    fork->is_judging_miss = verdict == VERDICT_PENDING;
    if (verdict == VERDICT_FAIR || verdict == VERDICT_PENDING)
        return VERDICT_PENDING;
    return runs_through_bump(fork, ticks_left) ? play_out(fork, 0, ticks_left) : VERDICT_UNFAIR;
}

Verdict fork_search_resume(ForkSearch *fork, int64_t *ticks_left) {
    Verdict verdict = VERDICT_PENDING;
    while (verdict == VERDICT_PENDING && *ticks_left > 0) {
        if (!fork->has_plan) {
            verdict = plan_press(fork, ticks_left);
        } else if (fork->is_judging_miss || fork->misses_left) {
            verdict = (fork->is_judging_miss ? judge_miss : try_miss)(fork, ticks_left);
            fork->missed_at = verdict == VERDICT_UNFAIR ? fork->state.runner.position.x : NAN;
        } else {
            search_state_step(&fork->state, fork->plan.press, fork->move_context);
            search_start(fork->hard, &fork->state, fork->budget);
            fork->has_plan = false;
        }
    }
    return verdict;
}

// Proving all the forks of a course

typedef struct {
    const CourseProof *proof;
    const CourseProofSpec *spec;
    Margin margin;
    ForkSearch *fork_search;
    Search *search; // its large one, which is idle between forks
} ForkProof;

static uint32_t safe_window(const ForkProof *fork, double x) {
    return margin_ticks(fork->margin, x - fork->spec->move_context->start_x);
}

static const Ledge *fair_ledge_under(const ForkProof *fork, const SearchState *state) {
    const Vec3 feet = state->runner.position;
    const Ledge *ledge = ledges_under(course_proof_ledges(fork->proof), feet, 0);
    return search_state_is_at_rest(state) && !state->runner.dash_recharge && ledge &&
                   ledge->rest == REST_FAIR && feet.x <= ledge->fair_until
               ? ledge
               : NULL;
}

// Follows the safe road from `entry`, and moves that to its last place at rest before `x`. After a
// ramp a window may be a tick short of what its ledge was proved with, so narrower ones are tried.
static void find_entry(ForkProof *fork, SearchState *entry, double x) {
    double after = -INFINITY;
    for (SearchState state = *entry; state.runner.position.x <= x;) {
        const Ledge *ledge = fair_ledge_under(fork, &state);
        after = ledge ? max_of(after, ledge->fair_until) : after;
        Verdict verdict = VERDICT_UNFAIR;
        for (uint32_t window = safe_window(fork, state.runner.position.x);
             window && verdict != VERDICT_FAIR; window /= 2) {
            Problem problem = course_proof_problem(fork->proof, window);
            problem.goal.after = after;
            search_set_problem(fork->search, &problem);
            verdict = search_solve(fork->search, &state, fork->spec->budget);
        }
        if (verdict != VERDICT_FAIR)
            return;
        const Plan plan = search_plan(fork->search);
        const uint32_t due = (plan.first + plan.last) / 2,
                       ticks = plan.press == PRESS_NONE && due ? due : due + 1;
        for (uint32_t tick = 0; tick < ticks && state.runner.position.x <= x; tick++) {
            if (fair_ledge_under(fork, &state))
                *entry = state;
            search_state_step(&state, tick == due ? plan.press : PRESS_NONE,
                              fork->spec->move_context);
        }
    }
}

static Verdict solve_road(ForkProof *fork, const SearchState *entry, const Box *road,
                          uint32_t window) {
    const Problem problem =
        road_problem(course_proof_problem(fork->proof, window), fork->spec->view, road, window);
    search_set_problem(fork->search, &problem);
    return search_solve(fork->search, entry, fork->spec->budget);
}

static ProofFailure prove_fork(ForkProof *fork, const SearchState *entry, const Box *road) {
    const Problem safe = course_proof_problem(fork->proof, safe_window(fork, road->min.x));
    const uint32_t needed = (uint32_t)min_of(window_ticks(HARD_WINDOW_MS), safe.window);
    const bool any_route_will_do = safe.window == 1;
    fork_search_start(fork->fork_search, &safe, entry, road, needed, fork->spec->budget);
    Verdict verdict = any_route_will_do
                          ? solve_road(fork, entry, road, 1)
                          : fork_search_resume(fork->fork_search, &(int64_t){INT64_MAX});
    if (verdict == VERDICT_FAIR)
        return (ProofFailure){.fair_to = fork->spec->finish};
    if (!isnan(fork->fork_search->missed_at))
        return fork_miss_failure(road, fork->fork_search->missed_at);
    uint32_t fair = 0;
    for (uint32_t unfair = needed; fair + 1 < unfair && verdict != VERDICT_BUDGET;) {
        const uint32_t window = (fair + unfair) / 2;
        verdict = solve_road(fork, entry, road, window);
        *(verdict == VERDICT_FAIR ? &fair : &unfair) = window;
    }
    return fork_road_failure(road, fair ? VERDICT_FAIR : verdict, fair);
}

ProofFailure forks_prove(const CourseProof *proof, Margin margin) {
    const CourseProofSpec *spec = course_proof_spec(proof);
    const Box *road = fork_first_road(spec->world, spec->start.x);
    ProofFailure failure = {.fair_to = spec->finish};
    if (!road)
        return failure;
    ForkSearch *fork_search = fork_search_create(MEMO_LARGE);
    ForkProof fork = {proof, spec, margin, fork_search, fork_search->hard};
    SearchState entry = {.runner = controller_spawn(spec->move_context, spec->view, spec->start)};
    const Box *end = spec->world->hard_roads + spec->world->hard_road_count;
    for (; road < end && road->min.x < spec->finish && failure.reason == REASON_NONE; road++) {
        if (spec->progress.report)
            spec->progress.report(spec->progress.context, road->min.x);
        if (road->max.x <= spec->start.x)
            continue;
        find_entry(&fork, &entry, fork_lead_x(spec->move_context, spec->view, road));
        failure = prove_fork(&fork, &entry, road);
    }
    fork_search_destroy(fork_search);
    return failure;
}
