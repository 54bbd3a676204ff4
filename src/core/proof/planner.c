#include "core/proof/planner.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/proof/prove_fork.h"

enum {
    PLAN_BUDGET = 3000000,
    PRESS_BUDGET = 30000, // ticks
    LOOK_TICKS = 4 * TICKS_PER_SECOND,
    WIDEN_TICKS = 60, // the middle of a window that is wider than this is no safer
    RETRY_TICKS = 12,
    FRUITLESS_TICKS_A_TICK = 2000, // of searching, on average, while no route is found
    NEAR_MISS_TICKS = 3,
    COIN_STRIDE = 6,
    COIN_TICKS = 150,
    COIN_ATTEMPTS = 3,
    MAX_COUNTED_COINS = 64,
    PRIZE_COINS = 20, // what a prize is worth
};

typedef enum {
    SOLVING,
    FINDING_DETOURS,
    PROVING_DETOUR,
    WIDENING,
    CHOSEN
} PlanPhase;

typedef struct {
    uint32_t tick;
    Press press;
    int32_t gain; // coins more than running on collects
} Detour;

struct Planner {
    Search *search;
    PlanRequest request;
    Problem problem;
    bool solved;
    SearchState ahead[LOOK_TICKS]; // before each tick of running on
    // The rest belongs to the choice under way.
    PlanPhase phase;
    bool is_confined, is_second_try; // of the attempt to solve
    int64_t spent;                   // ticks, on all attempts
    Plan plan;
    Detour detours[COIN_ATTEMPTS]; // the best first
    uint32_t detour;               // the one that is being proved
    uint32_t tick;  // the next at which to look for a detour, or how many of its window are proved
    bool is_asking; // the search is in the middle of a press
    Intent intent;
};

Planner *planner_create(MemoSize size) {
    Planner *planner = memory_zeroed(1, sizeof *planner);
    planner->search = search_create(size);
    return planner;
}

void planner_destroy(Planner *planner) {
    search_destroy(planner->search);
    free(planner);
}

void planner_forget(Planner *planner) {
    planner->problem.window = 0;
}

uint32_t planner_margin(const Planner *planner) {
    return planner->solved ? planner->problem.window : 0;
}

static void start_attempt(Planner *planner, uint32_t window, bool confined) {
    const PlanRequest *request = &planner->request;
    Problem problem = {request->move_context, request->goal, window, request->presses};
    if (confined)
        problem.goal.limit = request->proved_to;
    // From one press to the next the problem is mostly the same, and most of it is already solved.
    const Problem *last = &planner->problem;
    if (window != last->window || problem.goal.after != last->goal.after ||
        problem.goal.limit != last->goal.limit || problem.presses != last->presses ||
        problem.goal.road != last->goal.road || problem.goal.shunned != last->goal.shunned ||
        problem.goal.merges_near != last->goal.merges_near)
        search_set_problem(planner->search, &problem);
    planner->problem = problem;
    search_start(planner->search, &planner->ahead[0],
                 planner->request.budget ? planner->request.budget : PLAN_BUDGET);
    planner->is_confined = confined;
}

static void choose(Planner *planner, Intent intent) {
    planner->intent = intent;
    planner->phase = CHOSEN;
}

// Gives up if the window is too narrow for the request.
static void try_window(Planner *planner, uint32_t window) {
    const PlanRequest *request = &planner->request;
    if (window <= (request->strict ? request->window - 2 : 0)) {
        choose(planner, (Intent){.press = PRESS_NONE,
                                 .tick = planner_retry_ticks(planner->spent, RETRY_TICKS)});
        return;
    }
    planner->is_second_try = false;
    start_attempt(planner, window,
                  request->proved_to != 0 && planner->problem.goal.limit == request->proved_to);
}

static uint32_t narrower(const PlanRequest *request, uint32_t window) {
    if (window > request->window)
        return request->window;
    // A window that falls short mostly does so by a tick or two.
    return window + NEAR_MISS_TICKS > request->window ? window - 1 : window / 2;
}

static void keep_to_plan(Planner *planner) {
    if (planner->plan.press == PRESS_NONE)
        choose(planner, (Intent){.press = PRESS_NONE, .tick = planner->plan.last});
    else
        planner->phase = WIDENING;
}

static void adopt_plan(Planner *planner, int64_t *ticks_left) {
    const PlanRequest *request = &planner->request;
    Plan plan = search_plan(planner->search);
    if (plan.last >= LOOK_TICKS) {
        const uint32_t later = plan.first < LOOK_TICKS / 2 ? plan.first : LOOK_TICKS / 2;
        plan = (Plan){PRESS_NONE, later, later};
    }
    for (uint32_t tick = 1; tick <= plan.last; tick++) {
        planner->ahead[tick] = planner->ahead[tick - 1];
        search_state_step(&planner->ahead[tick], PRESS_NONE, request->move_context);
    }
    *ticks_left -= plan.last;
    planner->plan = plan;
    planner->solved = true;
    const uint32_t window = planner->problem.window;
    if (!request->wanted || window < request->window || window < request->comfort) {
        keep_to_plan(planner);
        return;
    }
    memset(planner->detours, 0, sizeof planner->detours);
    planner->tick = planner->ahead[0].wait + window / 2;
    planner->phase = FINDING_DETOURS;
}

// Leaping over a rest point is allowed, and often the way to coins. But a search that tries it can
// lose itself in the pieces beyond, and is then kept to the stretch that was proved.
static void solve(Planner *planner, int64_t *ticks_left) {
    const int64_t before = *ticks_left;
    const Verdict verdict = search_resume(planner->search, ticks_left);
    planner->spent += before - *ticks_left;
    if (verdict == VERDICT_PENDING)
        return;
    const bool has_other_way =
        !planner->is_second_try &&
        (planner->is_confined || (verdict == VERDICT_BUDGET && planner->request.proved_to != 0));
    if (verdict == VERDICT_FAIR) {
        adopt_plan(planner, ticks_left);
    } else if (has_other_way) {
        planner->is_second_try = true;
        start_attempt(planner, planner->problem.window, !planner->is_confined);
    } else {
        try_window(planner, narrower(&planner->request, planner->problem.window));
    }
}

// Whether `press` at `tick` is fair. While that is pending, ask the same again.
static Verdict ask(Planner *planner, uint32_t tick, Press press, int64_t *ticks_left) {
    if (planner->ahead[tick].wait)
        return VERDICT_UNFAIR;
    if (!planner->is_asking)
        search_start_press(planner->search, &planner->ahead[tick], press, PRESS_BUDGET);
    const Verdict verdict = search_resume(planner->search, ticks_left);
    planner->is_asking = verdict == VERDICT_PENDING;
    return verdict;
}

static Intent intent_in_window(const Planner *planner, Press press, uint32_t first, uint32_t last,
                               bool needed) {
    return (Intent){press,
                    (first + last) / 2,
                    needed,
                    planner->ahead[first].runner.position,
                    planner->ahead[last].runner.position,
                    last - first + 1};
}

static bool is_on_foot(const SearchState *state) {
    return state->runner.grounded || state->runner.coyote;
}

// The search stops at the latest window that is wide enough, and the whole of it may open earlier.
// If enough of it lies before a ledge, that part is taken: people jump at an edge, not out of a
// gap.
static void widen(Planner *planner, int64_t *ticks_left) {
    Plan *plan = &planner->plan;
    uint32_t edge = plan->last;
    while (edge > 0 && plan->last - edge < WIDEN_TICKS && !is_on_foot(&planner->ahead[edge]))
        edge--;
    if (!is_on_foot(&planner->ahead[edge]))
        edge = plan->last;
    Verdict verdict = VERDICT_FAIR;
    while (verdict == VERDICT_FAIR && plan->first > 0 && plan->first + WIDEN_TICKS > edge) {
        verdict = ask(planner, plan->first - 1, plan->press, ticks_left);
        plan->first -= verdict == VERDICT_FAIR;
    }
    if (verdict == VERDICT_PENDING)
        return;
    const bool enough_on_foot = plan->first + planner->problem.window <= edge + 1;
    choose(planner, intent_in_window(planner, plan->press, plan->first,
                                     enough_on_foot ? edge : plan->last, true));
}

// Counts the wanted coins that a path touches, each once.
typedef struct {
    const PlanRequest *request;
    uint32_t ids[MAX_COUNTED_COINS];
    int32_t count;
    bool has_prize;
} CoinCounter;

// The coins of a hard road are not for an autopilot that keeps to the safe one.
static bool is_shunned(const PlanRequest *request, const Box *coin) {
    const Box *road = request->goal.road ? NULL : fork_last_road(request->world, coin->max.x);
    return road && box_overlaps(road, coin);
}

static void count_coin(void *context, const Pickup *coin) {
    CoinCounter *counter = context;
    for (int32_t i = 0; i < counter->count; i++)
        if (counter->ids[i] == coin->id)
            return;
    const PlanRequest *request = counter->request;
    if (!request->wanted(request->context, coin->id) || is_shunned(request, &coin->bounds))
        return;
    if (request->first_prize && coin->id >= request->first_prize)
        counter->has_prize = true;
    else if (counter->count < MAX_COUNTED_COINS)
        counter->ids[counter->count++] = coin->id;
}

static void count_coins_at(CoinCounter *counter, const SearchState *state) {
    const Box body = move_context_body(counter->request->move_context, &state->runner);
    world_visit_pickups(counter->request->world, &body, count_coin, counter);
}

// The coins on the way through `press` at `tick`, and on for as long as a jump lasts.
static int32_t coins_collected(const Planner *planner, uint32_t tick, Press press, uint32_t ticks) {
    CoinCounter counter = {.request = &planner->request};
    SearchState state = planner->ahead[tick];
    FreeSpaceCache free_space = {0};
    for (uint32_t i = 0; i < ticks; i++) {
        if (search_state_step_in(&state, i ? PRESS_NONE : press, planner->request.move_context,
                                 &free_space) &
            MISHAPS)
            return counter.count;
        if (i % 2)
            count_coins_at(&counter, &state);
    }
    return counter.count + counter.has_prize * PRIZE_COINS;
}

static int32_t coins_in_reach(const Planner *planner, uint32_t tick, uint32_t ticks) {
    const Runner *runner = &planner->ahead[tick].runner;
    const Vec3 feet = runner->position;
    const double height = planner->request.move_context->views[runner->view].tuning.jump_height;
    const Box reach = {{feet.x, feet.y - height, feet.z - 1.5 * LANE_WIDTH},
                       {feet.x + runner->velocity.x * ticks * TICK_SECONDS, feet.y + height + 2,
                        feet.z + 1.5 * LANE_WIDTH}};
    CoinCounter counter = {.request = &planner->request};
    world_visit_pickups(planner->request.world, &reach, count_coin, &counter);
    return counter.count + counter.has_prize * PRIZE_COINS;
}

// Keeps the best few in order. Of equals the earlier wins, which leaves time for another.
static void rank(Detour *best, Detour detour) {
    for (int i = 0; i < COIN_ATTEMPTS; i++) {
        if (detour.gain > best[i].gain) {
            const Detour displaced = best[i];
            best[i] = detour;
            detour = displaced;
        }
    }
}

// Looks at one more tick for a press that collects coins, with a whole window around it before the
// plan's.
static void find_detour(Planner *planner, int64_t *ticks_left) {
    const ViewTuning *tuning =
        &planner->request.move_context->views[planner->ahead[0].runner.view].tuning;
    const uint32_t ticks = (uint32_t)min_of(
        (tuning->jump_rise_time + tuning->jump_fall_time) * TICKS_PER_SECOND, COIN_TICKS);
    const uint32_t tick = planner->tick;
    Detour *best = planner->detours;
    // Much later coins get a plan of their own.
    if (tick + planner->problem.window / 2 > planner->plan.last ||
        (best[0].gain && tick > best[0].tick + ticks / 2)) {
        planner->detour = planner->tick = 0;
        planner->phase = PROVING_DETOUR;
        return;
    }
    const int32_t most = coins_in_reach(planner, tick, ticks);
    const int32_t anyway = most ? coins_collected(planner, tick, PRESS_NONE, ticks) : 0;
    *ticks_left -= most ? ticks : 1;
    for (Press press = 0; press < PRESS_COUNT && most > anyway; press++) {
        if (planner->request.presses & PRESS_BIT(press)) {
            rank(best,
                 (Detour){tick, press, coins_collected(planner, tick, press, ticks) - anyway});
            *ticks_left -= ticks;
        }
    }
    planner->tick += COIN_STRIDE;
}

// Tries one more tick of a detour's window: its last, and then the rest in order.
static void prove_detour(Planner *planner, int64_t *ticks_left) {
    const Detour *detour = &planner->detours[planner->detour];
    if (planner->detour == COIN_ATTEMPTS || !detour->gain) {
        keep_to_plan(planner);
        return;
    }
    const uint32_t half = planner->problem.window / 2;
    const uint32_t first = detour->tick - half, last = detour->tick + half;
    const Verdict verdict =
        ask(planner, planner->tick ? first + planner->tick - 1 : last, detour->press, ticks_left);
    if (verdict == VERDICT_PENDING)
        return;
    if (verdict != VERDICT_FAIR) {
        planner->detour++;
        planner->tick = 0;
    } else if (first + planner->tick++ == last) {
        choose(planner, intent_in_window(planner, detour->press, first, last, false));
    }
}

uint32_t planner_retry_ticks(int64_t spent, uint32_t least) {
    const uint32_t ticks = (uint32_t)(spent / FRUITLESS_TICKS_A_TICK);
    return ticks > least ? ticks : least;
}

void planner_start(Planner *planner, const SearchState *now, const PlanRequest *request) {
    planner->request = *request;
    planner->ahead[0] = *now;
    planner->phase = SOLVING;
    planner->solved = planner->is_asking = false;
    planner->spent = 0;
    try_window(planner, request->comfort > request->window ? request->comfort : request->window);
}

bool planner_resume(Planner *planner, int64_t *ticks_left, Intent *intent) {
    static void (*const PHASES[])(Planner *, int64_t *) = {[SOLVING] = solve,
                                                           [FINDING_DETOURS] = find_detour,
                                                           [PROVING_DETOUR] = prove_detour,
                                                           [WIDENING] = widen};
    while (planner->phase != CHOSEN && *ticks_left > 0)
        PHASES[planner->phase](planner, ticks_left);
    if (planner->phase == CHOSEN)
        *intent = planner->intent;
    return planner->phase == CHOSEN;
}
