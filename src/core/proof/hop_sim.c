#include "core/proof/hop_sim.h"

#include "core/proof/prove_fork.h"

// With room to spare, a jump is made this many ticks inside the window's end.
enum {
    COMFORT_TICKS = 26,
    SOON_TICKS = 40 // after its start
};

// After flights from this many ticks have all ended so far short, earlier ones are no use either.
#define FAR_SHORT_METRES 7.0
#define FAR_SHORT_TICKS 12

// A plain jump that only passes through a hard road's space has not taken it.
static bool strays_onto_road(const HopSim *sim, const HopState *hop_state) {
    const Runner *runner = &hop_state->runner;
    return sim->shunned_roads && sim->shunned_roads->hard_road_count &&
           (hop_state->aloft || runner_has_footing(runner)) &&
           fork_road_under(sim->shunned_roads, runner);
}

static bool takes_other_hold(const HopTarget *target, const Runner *runner, Events events) {
    const TargetKind kind = events & EVENT_BIT(EVENT_WALL_START) ? TARGET_WALL : TARGET_ROPE;
    return events & (EVENT_BIT(EVENT_WALL_START) | EVENT_BIT(EVENT_ROPE_START)) &&
           (target->kind != kind || runner->position.x < target->start.x - 2 * ZONE_REACH);
}

HopStatus hop_sim_step(HopSim *sim, const Hop *hop, HopState *hop_state, bool presses,
                       double aim_error) {
    sim->ticks++;
    Input input;
    hop_input(hop, hop_state, presses, aim_error + sim->aim_error, &input);
    const Events events =
        controller_step_in(&hop_state->runner, &input, sim->move_context, &sim->free_space);
    const HopStatus status = hop_status(hop, hop_state, events, sim->finish);
    if (sim->is_direct && takes_other_hold(&hop->target, &hop_state->runner, events))
        return HOP_FAILED;
    if (!strays_onto_road(sim, hop_state))
        return status;
    sim->has_shunned = true;
    return HOP_FAILED;
}

HopStatus hop_sim_flight(HopSim *sim, const Hop *hop, HopState *hop_state, bool presses,
                         double aim_error) {
    HopStatus status = hop_sim_step(sim, hop, hop_state, presses, aim_error);
    while (status == HOP_UNDER_WAY)
        status = hop_sim_step(sim, hop, hop_state, false, aim_error);
    return status;
}

HopStatus hop_sim_play(HopSim *sim, const Hop *hop, HopState *hop_state, double aim_error) {
    HopStatus status = HOP_UNDER_WAY;
    while (status == HOP_UNDER_WAY) {
        const bool presses = hop->press != HOP_NO_PRESS && !hop_state->flight &&
                             hop_is_at_take_off(hop, &hop_state->runner);
        status = hop_sim_step(sim, hop, hop_state, presses, aim_error);
    }
    return status;
}

bool hop_sim_until(HopSim *sim, const Hop *hop, HopState *hop_state, uint32_t tick) {
    while (hop_state->ticks < tick)
        if (hop_sim_step(sim, hop, hop_state, false, 0) != HOP_UNDER_WAY)
            return false;
    return true;
}

static HopState *sample(const JumpScan *scan, uint32_t index) {
    return &scan->run_up->samples[index % RUN_UP_SAMPLES];
}

// A route without air jumps does not lean on the jump that is kept after a ledge either.
static bool may_jump(const Hop *hop, const Runner *runner) {
    return runner_has_footing(runner) ||
           ((hop->air_delay || hop->presses_aloft) && runner->state != STATE_GLIDE &&
            (runner->has_ground_jump || runner->air_jumps));
}

// A button that is up may also go down at the spring, crow or updraft that it is meant for.
static bool may_press(const Hop *hop, const HopState *hop_state) {
    if (hop_state->aloft && hop_state->wait)
        return false;
    const bool is_at_target = hop_state->hold || hop_is_near_target(hop, &hop_state->runner);
    return hop->press == HOP_RELEASE || may_jump(hop, &hop_state->runner) ||
           (hop->press == HOP_KEEP && !hop_state->held && is_at_target);
}

static bool has_just_joined(const Runner *runner) {
    return runner->state == STATE_WALL_RUN && !runner->wall.ticks;
}

bool hop_may_press_later(const Hop *hop, const Runner *runner) {
    if (hop->leaps && runner->grounded && !runner_is_on_rope(runner))
        return false;
    return hop->press != HOP_TAP || (may_jump(hop, runner) && !has_just_joined(runner));
}

// Runs on until no press could be made. Returns the x that it got to.
static double run_on(JumpScan *scan, HopState hop_state) {
    do {
        if (hop_state.ticks % scan->stride == 0)
            *sample(scan, scan->count++) = hop_state;
    } while (hop_sim_step(scan->sim, scan->hop, &hop_state, false, 0) == HOP_UNDER_WAY &&
             hop_may_press_later(scan->hop, &hop_state.runner));
    return hop_state.runner.position.x;
}

static bool works(JumpScan *scan, HopState hop_state) {
    if (!may_press(scan->hop, &hop_state))
        return false;
    const bool arrives = hop_sim_flight(scan->sim, scan->hop, &hop_state, true, 0) != HOP_FAILED;
    // A flight that ends on the way up or in a zone has hit something, and says nothing of its
    // reach.
    const Runner *end = &hop_state.runner;
    const bool is_far_short = !arrives && end->velocity.y <= 0 && !end->parts.met &&
                              end->position.x < scan->hop->target.bounds.min.x - FAR_SHORT_METRES;
    scan->far_short = is_far_short ? scan->far_short + 1 : 0;
    return arrives;
}

// The last tick that works, from a sample that does up to the next.
static HopState last_working(JumpScan *scan, HopState last) {
    HopState next = last;
    for (uint32_t i = 1; i < scan->stride; i++) {
        if (!hop_sim_until(scan->sim, scan->hop, &next, next.ticks + 1) || !works(scan, next))
            break;
        last = next;
    }
    return last;
}

// Ticks back from the end of a window.
static uint32_t lead_of(uint32_t width, uint32_t least, Lean lean) {
    const uint32_t inset =
        (uint32_t)min_of(floor(width / 2.0), max_of(COMFORT_TICKS, ceil(least / 2.0)));
    const uint32_t lead = lean == LEAN_LATE     ? inset
                          : lean == LEAN_MIDDLE ? width / 2
                          : lean == LEAN_SOON
                              ? (uint32_t)max_of((double)width - 1 - SOON_TICKS, floor(width / 2.0))
                              : width - 1 - inset;
    return (uint32_t)max_of(lead, floor((least - 1) / 2.0));
}

JumpScan jump_scan_begin(HopSim *sim, RunUp *run_up, const HopState *start, uint32_t least,
                         Lean lean, Hop *hop) {
    JumpScan scan = {sim,   run_up, hop,
                     least, lean,   .stride = (uint32_t)clamp(floor(least / 4.0), 2, 6)};
    const double stopped = run_on(&scan, *start);
    hop->beyond =
        hop_target_is_underfoot(&hop->target, start->runner.position) ? stopped : -INFINITY;
    scan.first = scan.end = scan.count;
    return scan;
}

bool jump_scan_step(JumpScan *scan) {
    const uint32_t oldest = scan->count > RUN_UP_SAMPLES ? scan->count - RUN_UP_SAMPLES : 0;
    const double enough =
        scan->lean == LEAN_LATE ? max_of(scan->least, 2 * COMFORT_TICKS) : INFINITY;
    const uint32_t width = (scan->end - scan->first) * scan->stride;
    if ((scan->gives_up_early && scan->far_short * scan->stride >= FAR_SHORT_TICKS) ||
        scan->first <= oldest || width >= enough + scan->stride)
        return false;
    if (works(scan, *sample(scan, scan->first - 1)))
        scan->first--;
    else if (width && width + scan->stride > scan->least)
        return false;
    else
        scan->end = --scan->first;
    return true;
}

bool jump_scan_finish(JumpScan *scan, JumpWindow *window) {
    const uint32_t first = scan->first, end = scan->end, least = scan->least;
    Hop *hop = scan->hop;
    if (first == end || (end - first + 1) * scan->stride <= least)
        return false;
    const HopState *opens = sample(scan, first),
                   closes = last_working(scan, *sample(scan, end - 1));
    *window = (JumpWindow){closes.ticks - opens->ticks + 1, opens->runner.position,
                           closes.runner.position};
    const uint32_t lead = lead_of(window->width, least, scan->lean);
    if (lead >= window->width || closes.ticks < lead + least / 2)
        return false;
    hop->tick = closes.ticks - lead;
    HopState take_off = *sample(scan, hop->tick / scan->stride);
    hop_sim_until(scan->sim, hop, &take_off, hop->tick);
    hop->take_off = xz_of(take_off.runner.position);
    hop->direction = xz_of(take_off.runner.velocity);
    return true;
}
