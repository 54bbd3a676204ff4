#include "proof/search.h"

#include "base/hash.h"
#include "base/memory.h"
#include "proof/scan.h"

// A search that outgrows these is over budget.
enum {
    MAX_DEPTH = 48,
    MAX_STATES = 1 << 14
};

// A search that starts against a wall has this long to get away from it.
enum {
    STALL_TICKS = TICKS_PER_SECOND / 2
};

// The memo is a cache: a slot holds one state's hash with what is known of it in the low bits, and
// a newer state simply takes it.
enum {
    MEMO_BITS = 15
};
typedef enum {
    KNOWN_NOTHING,
    KNOWN_FAIR,
    KNOWN_UNFAIR_WITHOUT_AIR_JUMPS,
    KNOWN_UNFAIR,
    KNOWN_MASK = 3
} Known;

#define MOVES                                                                                      \
    (EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_AIR_JUMP) | EVENT_BIT(EVENT_DASH) |                   \
     EVENT_BIT(EVENT_SLIDE) | EVENT_BIT(EVENT_LANE_CHANGE))

// A run without input that ends badly, and the hunt along it for a window in which to press.
typedef struct {
    uint64_t key;         // of the press that began it
    uint32_t base, count; // its states in which a press is allowed, one a tick
    Scan scans[PRESS_COUNT];
    Press press; // the scan whose question is open
} Frame;

struct Search {
    Problem problem;
    uint64_t salt; // changes with the problem, which empties the memo without touching it
    Probe root;
    Press root_press;
    bool wants_plan, air_jumps;
    int64_t budget;
    Verdict verdict;
    Plan plan;
    uint32_t depth;
    Frame frames[MAX_DEPTH];
    Probe states[MAX_STATES];
    uint64_t memo[1 << MEMO_BITS];
};

Search *search_create(void) {
    return memory_zeroed(1, sizeof(Search));
}

void search_destroy(Search *search) {
    free(search);
}

void search_pose(Search *search, const Problem *problem) {
    search->problem = *problem;
    search->salt = hash_word(search->salt, HASH_START);
}

static uint64_t key_of(const Search *search, const Probe *probe, Press press) {
    const uint64_t hands = (uint64_t)press << 16 | (uint64_t)probe->held << 8 | probe->wait;
    return hash_word(runner_hash(search->salt, &probe->runner), hands) & ~(uint64_t)KNOWN_MASK;
}

static Verdict recall(const Search *search, uint64_t key) {
    const uint64_t known = search->memo[key >> (64 - MEMO_BITS)] ^ key;
    if (known == KNOWN_FAIR)
        return VERDICT_FAIR;
    const bool unfair =
        known == KNOWN_UNFAIR || (known == KNOWN_UNFAIR_WITHOUT_AIR_JUMPS && !search->air_jumps);
    return unfair ? VERDICT_UNFAIR : VERDICT_PENDING;
}

static void remember(Search *search, uint64_t key, Verdict verdict) {
    const Known unfair = search->air_jumps ? KNOWN_UNFAIR : KNOWN_UNFAIR_WITHOUT_AIR_JUMPS;
    search->memo[key >> (64 - MEMO_BITS)] = key | (verdict == VERDICT_FAIR ? KNOWN_FAIR : unfair);
}

// Different routes come to the very same state: on the ground, or at the top of the same jump. A
// run asks the memo at each change of state, and at its end tells it about those places.
enum {
    MAX_JUNCTIONS = 8
};

typedef struct {
    uint64_t keys[MAX_JUNCTIONS];
    uint32_t count;
    RunnerState state; // at the last one
} Junctions;

// With no press waiting or under way, which is when states can meet.
static bool is_free(const Runner *runner) {
    return runner->velocity.z == 0 && input_buffer_is_empty(&runner->buffer);
}

static Rest judge(const Search *search, const Probe *probe, Junctions *junctions) {
    const Goal *goal = &search->problem.goal;
    const Runner *runner = &probe->runner;
    const bool judged =
        goal->judge && runner->position.x > goal->after && runner_is_at_rest(runner);
    const Rest rest = judged ? goal->judge(goal->context, runner) : REST_UNKNOWN;
    if (rest != REST_UNKNOWN || junctions->count == MAX_JUNCTIONS ||
        runner->state == junctions->state || !is_free(runner))
        return rest;
    junctions->state = runner->state;
    const uint64_t key = junctions->keys[junctions->count++] = key_of(search, probe, PRESS_NONE);
    const Verdict known = recall(search, key);
    if (known == VERDICT_PENDING)
        return REST_UNKNOWN;
    return known == VERDICT_FAIR ? REST_FAIR : REST_LOST;
}

// Makes `press` and runs on without input, keeping the states in `frame`. Pending means that it
// ended badly and another press might save it.
static Verdict run_on(Search *search, Probe probe, Press press, Frame *frame,
                      Junctions *junctions) {
    const Problem *problem = &search->problem;
    const Events mishaps = MISHAPS | (search->air_jumps ? 0 : EVENT_BIT(EVENT_AIR_JUMP));
    // A press that comes to nothing only leads back to the route without it.
    bool took_effect = press == PRESS_NONE;
    uint32_t enough = UINT32_MAX, stalled = 0;
    for (uint32_t tick = 0; frame->count < enough; tick++, press = PRESS_NONE) {
        if (press == PRESS_NONE && !probe.wait) {
            const Rest rest =
                enough == UINT32_MAX ? judge(search, &probe, junctions) : REST_UNKNOWN;
            search->plan.last = tick;
            if (rest == REST_FAIR)
                return VERDICT_FAIR;
            // No window that starts here is good, but one that started earlier may run on past it.
            if (rest == REST_LOST && !frame->count)
                return VERDICT_UNFAIR;
            if (rest == REST_LOST)
                enough = frame->count + problem->window - 1;
            if (frame->base + frame->count == MAX_STATES)
                return VERDICT_BUDGET;
            search->states[frame->base + frame->count++] = probe;
        }
        search->budget--;
        const Events events = probe_step(&probe, press, problem->stage);
        took_effect |= (events & MOVES) != 0;
        if (!took_effect && input_buffer_is_empty(&probe.runner.buffer))
            return VERDICT_UNFAIR;
        stalled += probe.runner.blocked;
        if (events & mishaps || stalled > STALL_TICKS ||
            probe.runner.position.x > problem->goal.limit)
            break;
        search->plan.last = tick + 1;
        if (probe.runner.position.x >= problem->goal.finish)
            return VERDICT_FAIR;
    }
    return frame->count < problem->window || !took_effect ? VERDICT_UNFAIR : VERDICT_PENDING;
}

// Judges a press, or pushes a frame that will.
static Verdict enter(Search *search, const Probe *probe, Press press) {
    const bool use_memo = search->depth || !search->wants_plan;
    const uint64_t key = key_of(search, probe, press);
    search->budget--;
    Verdict verdict = use_memo ? recall(search, key) : VERDICT_PENDING;
    if (verdict != VERDICT_PENDING)
        return verdict;
    if (search->depth == MAX_DEPTH)
        return VERDICT_BUDGET;

    Frame *frame = &search->frames[search->depth];
    frame->key = key;
    frame->base = search->depth ? frame[-1].base + frame[-1].count : 0;
    frame->count = 0;
    Junctions junctions = {.count = use_memo ? 0 : MAX_JUNCTIONS, .state = STATE_COUNT};
    verdict = run_on(search, *probe, press, frame, &junctions);
    for (uint32_t i = 0; use_memo && verdict == VERDICT_FAIR && i < junctions.count; i++)
        remember(search, junctions.keys[i], verdict);
    if (verdict == VERDICT_FAIR || verdict == VERDICT_UNFAIR)
        remember(search, key, verdict);
    if (verdict != VERDICT_PENDING)
        return verdict;
    for (Press each = 0; each < PRESS_COUNT; each++) {
        const bool allowed = search->problem.presses & PRESS_BIT(each);
        frame->scans[each] =
            scan_begin(allowed ? (int32_t)frame->count : 0, (int32_t)search->problem.window);
    }
    search->depth++;
    return VERDICT_PENDING;
}

// Pops the top frame, whose first `count` states share its verdict.
static Verdict leave(Search *search, Verdict verdict, uint32_t count) {
    const Frame *frame = &search->frames[--search->depth];
    remember(search, frame->key, verdict);
    for (uint32_t i = 0; i < count; i++) {
        const Probe *probe = &search->states[frame->base + i];
        if (!is_free(&probe->runner))
            continue;
        const uint64_t key = key_of(search, probe, PRESS_NONE);
        if (recall(search, key) == verdict)
            break; // and so are the rest, from an earlier visit
        remember(search, key, verdict);
    }
    return verdict;
}

// Asks the next question of whichever press may still have the latest window. Late presses are the
// likeliest to be right, and the quickest to be proved wrong.
static Verdict ask(Search *search, Frame *frame) {
    frame->press = 0;
    for (Press each = 1; each < PRESS_COUNT; each++)
        if (frame->scans[each].last > frame->scans[frame->press].last)
            frame->press = each;
    const Scan *scan = &frame->scans[frame->press];
    if (scan_is_exhausted(scan))
        return leave(search, VERDICT_UNFAIR, frame->count);
    if (scan->phase != SCAN_FOUND)
        return enter(search, &search->states[frame->base + (uint32_t)scan_question(scan)],
                     frame->press);
    const uint32_t first = (uint32_t)scan_first(scan), wait = search->root.wait;
    search->plan = (Plan){frame->press, wait + first, wait + (uint32_t)scan->last};
    return leave(search, VERDICT_FAIR, first + 1);
}

// One question and what follows from it. Returns the root's verdict.
static Verdict advance(Search *search) {
    Verdict verdict;
    if (search->depth) {
        verdict = ask(search, &search->frames[search->depth - 1]);
    } else {
        verdict = enter(search, &search->root, search->root_press);
        search->plan = (Plan){PRESS_NONE, search->plan.last, search->plan.last};
    }
    if (verdict == VERDICT_BUDGET || !search->depth)
        return verdict;
    Frame *parent = &search->frames[search->depth - 1];
    if (verdict != VERDICT_PENDING)
        scan_answer(&parent->scans[parent->press], verdict == VERDICT_FAIR);
    return search->budget > 0 ? VERDICT_PENDING : VERDICT_BUDGET;
}

static void start(Search *search, const Probe *from, Press press, int64_t budget) {
    search->root = *from;
    search->root_press = press;
    search->wants_plan = press == PRESS_NONE;
    search->budget = budget;
    search->depth = 0;
    search->verdict = VERDICT_PENDING;
}

// Most pieces need no air jump, and a search without them is some twenty times smaller, so that one
// goes first.
void search_start(Search *search, const Probe *from, int64_t budget) {
    start(search, from, PRESS_NONE, budget);
    search->air_jumps = false;
}

Verdict search_resume(Search *search, int64_t *allowance) {
    const bool has_air_jumps =
        search->problem.stage->views[search->root.runner.view].tuning.air_jumps > 0;
    while (search->verdict == VERDICT_PENDING && *allowance > 0) {
        const int64_t before = search->budget;
        search->verdict = advance(search);
        *allowance -= before - search->budget;
        if (search->verdict == VERDICT_UNFAIR && search->wants_plan && has_air_jumps &&
            !search->air_jumps) {
            search->air_jumps = true;
            search->verdict = VERDICT_PENDING;
        }
    }
    return search->verdict;
}

Verdict search_solve(Search *search, const Probe *from, int64_t budget) {
    int64_t unlimited = INT64_MAX;
    search_start(search, from, budget);
    return search_resume(search, &unlimited);
}

Plan search_plan(const Search *search) {
    return search->plan;
}

bool search_allows(Search *search, const Probe *at, Press press, int64_t budget) {
    int64_t unlimited = INT64_MAX;
    start(search, at, press, budget);
    return search_resume(search, &unlimited) == VERDICT_FAIR;
}
