#include "core/proof/prove_wall_fork.h"

#include "core/base/memory.h"

// A runner on the line of a rest that is known to lead on, and not far before it, gets there too.
#define SAME_LINE_METRES 1.0
#define BEFORE_REST_METRES 8.0
#define AFTER_REST_METRES 1.0

enum {
    LONGEST_RUN_TICKS = 60 * TICKS_PER_SECOND
};

// Of a search for a safe route. A miss tries them from the last, which is the cheapest.
typedef enum {
    EFFORT_THOROUGH,
    EFFORT_WITH_SPARE,
    EFFORT_PLAIN
} Effort;

typedef struct {
    const WallCourseProof *proof;
    Margin margin;
    RouteSearch *route_search;
    HopSim sim;
    Effort effort; // for the safe routes at hand
    // The hard road at hand, and the route along it.
    const Box *road;
    WallRoute route;
    HopState starts[ROUTE_MAX_HOPS];
    Vec3 *rests; // that misses have come to, and that lead on past the road
    size_t rest_count, rest_capacity;
} WallForkProof;

static uint32_t safe_window(const WallForkProof *fork, double x) {
    return margin_ticks(fork->margin, x - fork->proof->move_context->start_x);
}

static bool has_safe_route(WallForkProof *fork, HopState from) {
    const uint32_t window = safe_window(fork, from.runner.position.x);
    WallCourseProof proof = *fork->proof;
    proof.is_plain = fork->effort == EFFORT_PLAIN;
    proof.with_spare = fork->effort == EFFORT_WITH_SPARE;
    return wall_course_proof_solve(&proof, fork->route_search, window, NULL, &from) == VERDICT_FAIR;
}

static bool is_known_rest(const WallForkProof *fork, Vec3 feet) {
    for (size_t i = 0; i < fork->rest_count; i++) {
        const Vec3 ahead = vec_sub(fork->rests[i], feet);
        if (fabs(ahead.y) < SKIN && fabs(ahead.z) < SAME_LINE_METRES &&
            ahead.x < BEFORE_REST_METRES && ahead.x > -AFTER_REST_METRES)
            return true;
    }
    return false;
}

static void note_rest(WallForkProof *fork, Vec3 feet) {
    fork->rests =
        memory_reserve(fork->rests, &fork->rest_capacity, fork->rest_count + 1, sizeof(Vec3));
    fork->rests[fork->rest_count++] = feet;
}

// The next place to rest may be in a dead end, so the routes go on until one has begun at a rest
// past the road.
static bool leads_past_road(WallForkProof *fork, HopState from) {
    const size_t known = fork->rest_count;
    const WallRoute *route = route_search_route(fork->route_search);
    for (bool is_past = false; has_safe_route(fork, from);) {
        is_past |= from.runner.position.x > fork->road->max.x && route_has_press(route);
        from = route->end;
        if (is_past || route->finishes || is_known_rest(fork, from.runner.position))
            return true;
        note_rest(fork, from.runner.position);
        is_past = from.runner.position.x > fork->road->max.x;
    }
    fork->rest_count = known;
    return false;
}

// Follows the safe road from `entry`, and moves that to its last place to rest before `x`.
static void find_entry(WallForkProof *fork, HopState *entry, double x) {
    const WallRoute *route = route_search_route(fork->route_search);
    while (has_safe_route(fork, *entry) && !route->finishes && route->end.runner.position.x <= x)
        *entry = route->end;
}

// The road is of no use unless the course goes on from where it ends.
static Verdict solve_road(WallForkProof *fork, HopState entry, uint32_t window, bool with_spare) {
    WallCourseProof proof = *fork->proof;
    proof.with_spare = with_spare;
    const Verdict verdict =
        wall_course_proof_solve(&proof, fork->route_search, window, fork->road, &entry);
    if (verdict != VERDICT_FAIR)
        return verdict;
    fork->route = *route_search_route(fork->route_search);
    for (uint32_t i = 0; i < fork->route.hop_count; i++) {
        entry = fork->starts[i] = hop_state_restart(&entry);
        hop_sim_play(&fork->sim, &fork->route.hops[i], &entry, 0);
    }
    return fork->route.finishes || has_safe_route(fork, fork->route.end) ? VERDICT_FAIR
                                                                         : VERDICT_UNFAIR;
}

bool wall_fork_steers_to(const HopTarget *floor, double x, const MoveContext *move_context,
                         HopState *state) {
    const Runner *runner = &state->runner;
    const Hop hop = {.target = *floor};
    FreeSpaceCache free_space = {0};
    while (runner->position.x <= x) {
        if (runner->position.y < floor->bounds.max.y - SKIN || runner->blocked ||
            runner->state == STATE_DEAD || state->ticks > LONGEST_RUN_TICKS)
            return false;
        Input input;
        hop_input(&hop, state, false, 0, &input);
        controller_step_in(&state->runner, &input, move_context, &free_space);
    }
    return runner->grounded;
}

// Most misses come down on a floor that goes on past the road, and only have to steer along it. The
// further they steer, the more of them meet. One that is late steers for as long as it may.
static bool runs_past_road(const WallForkProof *fork, HopState *state, bool is_late) {
    const HopTargets targets = hop_targets_ahead(fork->proof->world, state->runner.position);
    const double x = fork->road->max.x;
    const double speed = move_context_speed(fork->proof->move_context, state->runner.view, x);
    HopState furthest = *state;
    double reached = x;
    for (const HopTarget *floor = targets.at; floor < targets.at + targets.count; floor++) {
        const double end = floor->bounds.max.x;
        const double to = is_late ? end - MISS_SPARE_SECONDS * speed
                                  : min_of(end - speed, x + FORK_MERCY_SECONDS * speed);
        HopState past = *state;
        if (floor->kind == TARGET_FLOOR && end > reached &&
            ((!is_late && reached == x) || floor->bounds.min.x < x) &&
            wall_fork_steers_to(floor, max_of(to, x), fork->proof->move_context, &past)) {
            furthest = past;
            reached = end;
        }
    }
    *state = furthest;
    return reached > x;
}

static bool leads_on_from_past(WallForkProof *fork, HopState past) {
    if (!leads_past_road(fork, hop_state_restart(&past)))
        return false;
    note_rest(fork, past.runner.position);
    return true;
}

MissEnd wall_fork_play_out(HopSim *sim, const WallRoute *route, const Box *road, uint32_t index,
                           Hop hop, bool presses, HopState *state) {
    // A runner who drops onto a floor has got there all the same.
    if (!presses && hop.target.kind == TARGET_FLOOR)
        hop.press = HOP_NO_PRESS;
    HopStatus status = hop_sim_flight(sim, &hop, state, presses, 0);
    while (status == HOP_ARRIVED && ++index < route->hop_count) {
        *state = hop_state_restart(state);
        status = hop_sim_play(sim, &route->hops[index], state, 0);
    }
    if (status != HOP_FAILED)
        return MISS_HARMLESS;
    SearchState missed = {.runner = state->runner, .held = state->held, .keeps = state->held};
    const MissEnd end = fork_play_out_miss(&missed, sim->move_context, road, sim->finish, 0);
    *state = (HopState){.runner = missed.runner, .held = missed.held};
    return end;
}

static bool leads_on(WallForkProof *fork, HopState landed) {
    for (int32_t is_late = 0; is_late < 2; is_late++) {
        HopState past = landed;
        if (runs_past_road(fork, &past, is_late) &&
            (is_known_rest(fork, past.runner.position) || leads_on_from_past(fork, past)))
            return true;
    }
    return leads_past_road(fork, landed);
}

static bool forgives(WallForkProof *fork, uint32_t index, const Hop *hop, HopState landed,
                     bool presses) {
    const MissEnd end =
        wall_fork_play_out(&fork->sim, &fork->route, fork->road, index, *hop, presses, &landed);
    if (end != MISS_LANDED)
        return end == MISS_HARMLESS;
    bool is_safe = false;
    for (int32_t effort = EFFORT_PLAIN; effort >= 0 && !is_safe; effort--) {
        fork->effort = (Effort)effort;
        is_safe = leads_on(fork, landed);
    }
    fork->effort = EFFORT_THOROUGH;
    return is_safe;
}

// Tries the hop's press at every tick around it, and not at all.
static bool forgives_press(WallForkProof *fork, uint32_t index) {
    const Hop *hop = &fork->route.hops[index];
    HopState waiting = fork->starts[index];
    if (!forgives(fork, index, hop, waiting, false))
        return false;
    for (uint32_t tick = hop->tick > MISS_TICKS ? hop->tick - MISS_TICKS : 0;
         tick <= hop->tick + MISS_TICKS && hop_sim_until(&fork->sim, hop, &waiting, tick); tick++)
        if (!forgives(fork, index, hop, waiting, true))
            return false;
    return true;
}

// The same for its air jump.
static bool forgives_air_jump(WallForkProof *fork, uint32_t index) {
    Hop hop = fork->route.hops[index];
    const uint32_t due = hop.air_delay;
    HopState take_off = fork->starts[index];
    hop_sim_until(&fork->sim, &hop, &take_off, hop.tick);
    hop.air_delay = 0;
    if (!forgives(fork, index, &hop, take_off, true))
        return false;
    for (hop.air_delay = (uint32_t)max_of((double)due - MISS_TICKS, PRESS_GAP_TICKS);
         hop.air_delay <= due + MISS_TICKS; hop.air_delay++)
        if (!forgives(fork, index, &hop, take_off, true))
            return false;
    return true;
}

// The presses that are the road's begin on the last wall or plain floor before it, and end soon
// after it.
static ProofFailure prove_misses(WallForkProof *fork) {
    const WallRoute *route = &fork->route;
    const double end = fork->road->max.x,
                 last = end + FORK_MERCY_SECONDS * move_context_speed(fork->proof->move_context,
                                                                      fork->proof->start.view, end);
    uint32_t first = route_branch(route, fork->road);
    for (uint32_t i = first; i < route->hop_count; i++) {
        const Runner *runner = &fork->starts[i].runner;
        if (runner->grounded && !runner->parts.active && runner->position.x < fork->road->min.x)
            first = i;
    }
    for (uint32_t i = first; i < route->hop_count; i++) {
        const Hop *hop = &route->hops[i];
        if (hop->press != HOP_NO_PRESS && fork->starts[i].runner.position.x <= fork->road->max.x &&
            hop->take_off.x <= last &&
            (!forgives_press(fork, i) || (hop->air_delay && !forgives_air_jump(fork, i))))
            return fork_miss_failure(fork->road, hop->take_off.x);
    }
    return (ProofFailure){.fair_to = fork->proof->finish};
}

static ProofFailure prove_fork(WallForkProof *fork, const HopState *entry) {
    const uint32_t safe = safe_window(fork, fork->road->min.x);
    const uint32_t needed = (uint32_t)min_of(window_ticks(HARD_WINDOW_MS), safe);
    Verdict verdict = solve_road(fork, *entry, needed, false);
    if (verdict == VERDICT_FAIR && safe == 1) // at a window of one tick, any route will do
        return (ProofFailure){.fair_to = fork->proof->finish};
    const ProofFailure missed = verdict == VERDICT_FAIR ? prove_misses(fork) : (ProofFailure){0};
    if (verdict == VERDICT_FAIR && missed.reason == REASON_NONE)
        return missed;
    if (solve_road(fork, *entry, needed, true) == VERDICT_FAIR)
        return prove_misses(fork);
    if (verdict == VERDICT_FAIR)
        return missed;
    uint32_t fair = 0;
    for (uint32_t unfair = needed; fair + 1 < unfair && verdict != VERDICT_BUDGET;) {
        const uint32_t window = fair ? (fair + unfair) / 2 : 1;
        verdict = solve_road(fork, *entry, window, false);
        *(verdict == VERDICT_FAIR ? &fair : &unfair) = window;
    }
    return fork_road_failure(fork->road, fair ? VERDICT_FAIR : verdict, fair);
}

ProofFailure wall_forks_prove(const WallCourseProof *proof, Margin margin) {
    const Box *road = fork_first_road(proof->world, proof->start.position.x);
    ProofFailure failure = {.fair_to = proof->finish};
    if (!road)
        return failure;
    WallForkProof *fork = memory_zeroed(1, sizeof *fork);
    fork->proof = proof;
    fork->margin = margin;
    fork->route_search = route_search_create();
    fork->sim = (HopSim){.move_context = proof->move_context, .finish = proof->finish};
    HopState entry = {.runner = proof->start};
    const Box *end = proof->world->hard_roads + proof->world->hard_road_count;
    for (; road < end && road->min.x < proof->finish && failure.reason == REASON_NONE; road++) {
        if (proof->progress.report)
            proof->progress.report(proof->progress.context, road->min.x);
        if (road->max.x <= proof->start.position.x)
            continue;
        fork->road = road;
        fork->rest_count = 0;
        find_entry(fork, &entry, fork_lead_x(proof->move_context, proof->start.view, road));
        failure = prove_fork(fork, &entry);
    }
    route_search_destroy(fork->route_search);
    free(fork->rests);
    free(fork);
    return failure;
}
