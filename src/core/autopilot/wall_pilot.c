#include "core/autopilot/wall_pilot.h"

#include "core/base/memory.h"
#include "core/proof/prove_fork.h"
#include "core/world/difficulty.h"

enum {
    PLAN_BUDGET = 400000, // ticks
    RETRY_TICKS = 30,     // at least, between plans that find nothing
    RESCUE_STRIDE = 4,    // ticks between the air jumps that are tried after a slip
    LATEST_RESCUE_TICKS = 150
};

WallPilot *wall_pilot_create(const Run *run, uint32_t window, int32_t jitter, Rng *rng) {
    WallPilot *pilot = memory_zeroed(1, sizeof *pilot);
    *pilot = (WallPilot){.run = run,
                         .route_search = route_search_create(),
                         .rng = rng,
                         .jitter = jitter,
                         .window = window,
                         .road.min.x = -INFINITY};
    return pilot;
}

void wall_pilot_destroy(WallPilot *pilot) {
    if (pilot)
        route_search_destroy(pilot->route_search);
    free(pilot);
}

static void start_route(WallPilot *pilot) {
    const bool proved = pilot->window != 0; // a seeded course has been proved already
    const Course *course = pilot->run->course;
    if (pilot->aim_error > 0)
        pilot->aim = rng_between(pilot->rng, -pilot->aim_error, pilot->aim_error);
    pilot->query = (RouteQuery){
        .world = course_world(course),
        .move_context = &pilot->run->move_context,
        .finish = run_stretch_end(pilot->run),
        .window = pilot->window ? pilot->window : window_ticks(fair_window_ms(pilot->run->metres)),
        .first_aim = pilot->aim,
        .unproved = !proved,
        .looks_far = true,
        .budget = proved && !pilot->is_preview ? 10 * PLAN_BUDGET : PLAN_BUDGET,
        .road = pilot->is_on_road ? &pilot->road : NULL,
    };
    pilot->spent = 0;
    pilot->state = hop_state_restart(&pilot->state);
    route_search_start(pilot->route_search, &pilot->query, &pilot->state);
}

// A bold pilot sets out for the next hard road, if that is to be planned from before `x`.
static bool sets_out_for_road(WallPilot *pilot, double x) {
    const Run *run = pilot->run;
    if (!pilot->bold || pilot->is_on_road)
        return false;
    const Box *next = fork_next_road(course_world(run->course),
                                     max_of(run->runner.position.x, pilot->road.min.x));
    if (!next || next->min.x >= run_stretch_end(run) ||
        x <= fork_lead_x(&run->move_context, run->runner.view, next))
        return false;
    pilot->road = *next;
    pilot->is_on_road = true;
    return true;
}

static uint32_t narrower_window(const RouteQuery *query) {
    const uint32_t hard = window_ticks(HARD_WINDOW_MS);
    return query->road && query->window > hard ? hard
                                               : (uint32_t)max_of(floor(query->window / 3.0), 1);
}

// Falls back on ever narrower windows after a mistake.
static Verdict find_route(WallPilot *pilot, int64_t *ticks_left) {
    RouteQuery *query = &pilot->query;
    while (*ticks_left > 0) {
        const int64_t slice = *ticks_left / STEERED_TICK_COST + 1;
        int64_t left = slice;
        const Verdict verdict = route_search_resume(pilot->route_search, &left);
        pilot->spent += slice - left;
        *ticks_left -= (slice - left) * STEERED_TICK_COST;
        if (verdict == VERDICT_FAIR || verdict == VERDICT_PENDING)
            return verdict;
        if (pilot->spent > query->budget) // the larger budget is spent only once
            query->budget = pilot->is_preview ? PLAN_BUDGET / 10 : PLAN_BUDGET;
        pilot->used_narrow_window |= query->thorough && !query->road;
        if (query->thorough && query->window == 1)
            return verdict;
        if (query->thorough)
            query->window = narrower_window(query);
        query->thorough = true;
        route_search_start(pilot->route_search, query, &pilot->state);
    }
    return VERDICT_PENDING;
}

static uint32_t jittered(const WallPilot *pilot, uint32_t tick, uint32_t least) {
    return (uint32_t)max_of((double)tick + rng_int(pilot->rng, -pilot->jitter, pilot->jitter),
                            least);
}

bool wall_pilot_plan(WallPilot *pilot, int64_t *ticks_left, Intent *intent) {
    const Verdict verdict = find_route(pilot, ticks_left);
    if (verdict == VERDICT_PENDING)
        return false;
    const WallRoute *route = route_search_route(pilot->route_search);
    const bool gives_up_road = pilot->is_on_road && verdict != VERDICT_FAIR;
    pilot->is_on_road &= !gives_up_road;
    if (gives_up_road ||
        (verdict == VERDICT_FAIR && sets_out_for_road(pilot, route->end.runner.position.x))) {
        start_route(pilot);
        return false;
    }
    pilot->planned = verdict == VERDICT_FAIR;
    if (!pilot->planned) {
        // A runner in the air may yet come down somewhere with a way on.
        const bool has_footing = runner_has_footing(&pilot->state.runner);
        pilot->retry_tick =
            pilot->run->tick + planner_retry_ticks(has_footing ? pilot->spent : 0, RETRY_TICKS);
        return true;
    }
    static const Press PRESSES[] = {[HOP_NO_PRESS] = PRESS_NONE,
                                    [HOP_TAP] = PRESS_TAP,
                                    [HOP_KEEP] = PRESS_KEEP,
                                    [HOP_RELEASE] = PRESS_RELEASE};
    const JumpWindow *window = &route->windows[0];
    pilot->hop = route->hops[0];
    *intent = (Intent){PRESSES[pilot->hop.press],
                       pilot->hop.tick,
                       true,
                       window->opens,
                       window->closes,
                       window->width};
    pilot->hop.tick = jittered(pilot, pilot->hop.tick, 0);
    return true;
}

static bool flight_arrives(const WallPilot *pilot, uint32_t air_delay) {
    HopSim sim = {.move_context = &pilot->run->move_context, .finish = run_stretch_end(pilot->run)};
    HopState hop_state = pilot->state;
    Hop hop = pilot->hop;
    hop.air_delay = air_delay;
    return hop_sim_flight(&sim, &hop, &hop_state, false, pilot->aim) != HOP_FAILED;
}

// Once in the air, a person sees whether the jump will fall short, and adds an air jump if so.
static void judge_flight(WallPilot *pilot) {
    uint32_t delay = pilot->hop.air_delay;
    if (!flight_arrives(pilot, delay)) {
        uint32_t first = 0, last = 0;
        for (uint32_t tick = PRESS_GAP_TICKS; tick <= LATEST_RESCUE_TICKS; tick += RESCUE_STRIDE) {
            if (flight_arrives(pilot, tick)) {
                first = first ? first : tick;
                last = tick;
            } else if (first) {
                break;
            }
        }
        delay = (first + last) / 2;
    }
    pilot->hop.air_delay = delay ? jittered(pilot, delay, PRESS_GAP_TICKS) : 0;
}

bool wall_pilot_observe(WallPilot *pilot) {
    const Run *run = pilot->run;
    HopState *state = &pilot->state;
    state->runner = run->runner;
    const bool moved =
        run->tick != pilot->expected_tick || run->previous.position.x != pilot->expected_x;
    hop_state_follow(state, run->events);
    if (pilot->planned && (moved || hop_status(&pilot->hop, state, run->events,
                                               run_stretch_end(run)) != HOP_UNDER_WAY))
        pilot->planned = false;
    // A launch may have brought a way on into reach.
    if (moved || run->events & (EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE)))
        pilot->retry_tick = 0;
    if (moved && run->runner.position.x < pilot->road.min.x) {
        pilot->road.min.x = -INFINITY;
        pilot->is_on_road = false;
    }
    if (run->runner.position.x > pilot->road.max.x ||
        runner_is_off_road(&run->runner, &pilot->road))
        pilot->is_on_road = false;
    pilot->expected_tick = run->tick + 1;
    pilot->expected_x = run->runner.position.x;
    if (pilot->planned || run->tick < pilot->retry_tick)
        return false;
    start_route(pilot);
    return true;
}

Input wall_pilot_input(WallPilot *pilot) {
    HopState *state = &pilot->state;
    if (!pilot->planned) {
        state->held = false;
        return (Input){0};
    }
    if (state->flight == 1)
        judge_flight(pilot);
    Input input;
    hop_input(&pilot->hop, state,
              pilot->hop.press != HOP_NO_PRESS && state->ticks == pilot->hop.tick, pilot->aim,
              &input);
    return input;
}
