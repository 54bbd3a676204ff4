#include "core/proof/mistakes.h"

// The run-ups of a hop: the route's own state with three aims, with turning on and then off, and
// each entry with two.
enum {
    OWN_RUNS = 6,
    ALL_RUNS = OWN_RUNS + 2 * EXTREMES
};

enum {
    SHIFT_TICKS = 3 // by which a window is moved clear of a press that fails
};

typedef struct {
    const HopState *from; // NULL if this run-up would repeat another
    bool turns, tries_every_tick;
    double aim;
} RunUpPlan;

static bool is_repeat(const Arrivals *entries, uint32_t slot) {
    for (uint32_t i = 0; i < slot; i++)
        if (entries->at[i].number == entries->at[slot].number)
            return true;
    return !entries->at[slot].number;
}

static RunUpPlan plan_of(const HopTrial *trial) {
    const Mistakes *mistakes = &trial->mistakes;
    if (trial->run >= OWN_RUNS) {
        const uint32_t slot = (trial->run - OWN_RUNS) / 2;
        if (is_repeat(trial->entries, slot))
            return (RunUpPlan){0};
        const Arrival *entry = &trial->entries->at[slot];
        return (RunUpPlan){&entry->state, entry->turns, false,
                           trial->run % 2 ? mistakes->aim : -mistakes->aim};
    }
    const bool turns = trial->run < OWN_RUNS / 2;
    const double aim = (trial->run % 3 - 1.0) * mistakes->aim;
    // The view turns itself only on a wall.
    const bool has_wall =
        trial->start->runner.state == STATE_WALL_RUN || trial->hop->target.kind == TARGET_WALL;
    const bool is_needless = (!turns && !has_wall) || (mistakes->only_worst && aim == 0);
    return (RunUpPlan){is_needless ? NULL : trial->start, turns, !mistakes->only_worst, aim};
}

void arrivals_keep(Arrivals *arrivals, const HopState *state, bool turns) {
    const Arrival arrival = {hop_state_restart(state), ++arrivals->count, turns};
    for (uint32_t slot = 0; slot < EXTREMES; slot++) {
        Arrival *kept = &arrivals->at[slot];
        const Runner *a = &state->runner, *b = &kept->state.runner;
        const double beyond[] = {a->position.x - b->position.x, a->position.y - b->position.y,
                                 a->position.z - b->position.z,
                                 max_of(a->boost, a->parts.momentum) -
                                     max_of(b->boost, b->parts.momentum)};
        if (!kept->number || (slot % 2 ? beyond[slot / 2] > 0 : beyond[slot / 2] < 0))
            *kept = arrival;
    }
}

static Verdict judge(HopTrial *trial, HopState *state, HopStatus status, bool turns) {
    // A mistake may gain momentum that the route has not. It must be gone by the floor's end.
    if (status == HOP_ARRIVED && trial->is_last && state->runner.parts.active) {
        const Hop settling = {.target = trial->hop->target, .beyond = -INFINITY, .settles = true};
        *state = hop_state_restart(state);
        status = hop_sim_play(trial->sim, &settling, state, 0);
    }
    if (status == HOP_ARRIVED)
        arrivals_keep(trial->arrivals, state, turns);
    return status == HOP_FAILED ? VERDICT_UNFAIR : VERDICT_PENDING;
}

// Makes the run-up, and centres the window. Is under way if there is room for one.
static HopStatus run_up(HopTrial *trial, const RunUpPlan *plan) {
    const int32_t window = (int32_t)trial->mistakes.window;
    HopState state = *plan->from;
    int32_t due = -1;
    HopStatus status;
    do {
        trial->last = (int32_t)state.ticks;
        trial->run_up->samples[state.ticks % RUN_UP_SAMPLES] = state;
        due = due < 0 && hop_is_at_take_off(trial->hop, &state.runner) ? trial->last : due;
        status = hop_sim_step(trial->sim, trial->hop, &state, false, plan->aim);
    } while ((due < 0 || trial->last < due + window + MOST_SHIFT_TICKS) &&
             status == HOP_UNDER_WAY && hop_may_press_later(trial->hop, &state.runner));
    const int32_t latest = trial->last + 1 - window;
    trial->first = (int32_t)max_of(due < 0 ? latest : min_of(due - floor(window / 2.0), latest), 0);
    trial->shift = 0;
    trial->before = *trial->arrivals;
    return status == HOP_FINISHED ? status : latest < 0 ? HOP_FAILED : HOP_UNDER_WAY;
}

static HopState state_at(const HopTrial *trial, const RunUpPlan *plan, int32_t tick) {
    if (trial->last - tick < RUN_UP_SAMPLES)
        return trial->run_up->samples[tick % RUN_UP_SAMPLES];
    HopState state = *plan->from;
    while ((int32_t)state.ticks < tick)
        hop_sim_step(trial->sim, trial->hop, &state, false, plan->aim);
    return state;
}

// `offset` is from the window's first tick. An air jump is as early or as late as the jump before
// it, and then as far the other way.
static Verdict press_at(HopTrial *trial, const RunUpPlan *plan, uint32_t offset) {
    const uint32_t window = trial->mistakes.window;
    Hop hop = *trial->hop;
    if (hop.air_delay && hop.air_delay < window / 2 + PRESS_GAP_TICKS)
        return VERDICT_UNFAIR;
    Verdict verdict = VERDICT_PENDING;
    for (int32_t way = 0; way < (hop.air_delay ? 2 : 1) && verdict == VERDICT_PENDING; way++) {
        if (hop.air_delay)
            hop.air_delay =
                trial->hop->air_delay - window / 2 + (way ? window - 1 - offset : offset);
        HopState state = state_at(trial, plan, trial->first + trial->shift + (int32_t)offset);
        verdict = judge(trial, &state, hop_sim_flight(trial->sim, &hop, &state, true, plan->aim),
                        plan->turns);
    }
    return verdict;
}

// Moves the window away from a press that has failed, but never back the way that it has come.
static bool shift_window(HopTrial *trial, uint32_t offset) {
    const int32_t window = (int32_t)trial->mistakes.window, bad = (int32_t)offset;
    const int32_t step = 2 * bad < window ? bad + SHIFT_TICKS : bad + 1 - window - SHIFT_TICKS;
    const int32_t wanted = (int32_t)clamp(trial->shift + step, -MOST_SHIFT_TICKS, MOST_SHIFT_TICKS);
    const int32_t shift =
        (int32_t)clamp(wanted, -trial->first, trial->last + 1 - window - trial->first);
    const bool moves = step * trial->shift >= 0 && shift != trial->shift;
    trial->shift = shift;
    trial->presses = 0;
    *trial->arrivals = trial->before;
    return moves;
}

// The window's two ends are tried first, and then the ticks between them.
static Verdict try_next(HopTrial *trial, const RunUpPlan *plan) {
    const uint32_t window = trial->mistakes.window;
    if (trial->hop->press == HOP_NO_PRESS) {
        HopState state = *plan->from;
        return judge(trial, &state, hop_sim_play(trial->sim, trial->hop, &state, plan->aim),
                     plan->turns);
    }
    const HopStatus status = trial->has_run_up ? HOP_UNDER_WAY : run_up(trial, plan);
    if (status != HOP_UNDER_WAY)
        return status == HOP_FAILED ? VERDICT_UNFAIR : VERDICT_PENDING;
    const uint32_t offset =
        trial->presses == 1 ? window - 1 : trial->presses - (trial->presses > 1);
    const bool arrives = press_at(trial, plan, offset) == VERDICT_PENDING;
    trial->presses++;
    if (!arrives && !shift_window(trial, offset))
        return VERDICT_UNFAIR;
    trial->has_run_up = trial->presses < (plan->tries_every_tick ? window : 2);
    trial->presses = trial->has_run_up ? trial->presses : 0;
    return VERDICT_PENDING;
}

Verdict hop_trial_step(HopTrial *trial) {
    const RunUpPlan plan = plan_of(trial);
    Verdict verdict = VERDICT_PENDING;
    if (plan.from) {
        const MoveContext *own = trial->sim->move_context;
        trial->sim->move_context = &trial->contexts[plan.turns];
        verdict = try_next(trial, &plan);
        trial->sim->move_context = own;
    }
    trial->run += !trial->has_run_up;
    return verdict == VERDICT_PENDING && trial->run == ALL_RUNS ? VERDICT_FAIR : verdict;
}
