// Runner state plus button state: one node of a search.
#pragma once

#include "core/controller/controller.h"

// No two presses come closer than this: 150 ms.
enum {
    PRESS_GAP_TICKS = 18
};

// The inputs that a search tries. A jump is tapped, or held for as long as that matters: people do
// not time releases well, so a proof does not count on it.
typedef enum {
    PRESS_HOLD,
    PRESS_TAP,
    PRESS_DASH,
    PRESS_SLIDE,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_NONE,
    // Springs, crows and updrafts heed the button long after a jump has stopped doing so.
    PRESS_KEEP,    // jump, held until a release or a landing
    PRESS_RELEASE, // lets that go, once the jump itself is past caring
    PRESS_COUNT
} Press;

typedef uint16_t Presses; // a set of PRESS_BITs
#define PRESS_BIT(press) ((Presses)(1u << (press)))

static inline Action press_action(Press press) {
    static const Action ACTIONS[PRESS_COUNT] = {
        [PRESS_HOLD] = ACTION_JUMP,   [PRESS_TAP] = ACTION_JUMP,  [PRESS_DASH] = ACTION_DASH,
        [PRESS_SLIDE] = ACTION_SLIDE, [PRESS_LEFT] = ACTION_LEFT, [PRESS_RIGHT] = ACTION_RIGHT,
        [PRESS_KEEP] = ACTION_JUMP,
    };
    return ACTIONS[press];
}

// The presses that a fair course may ask for in a view, on plain ground. The dash is never one.
static inline Presses presses_of(const DerivedTuning *derived) {
    Presses presses = 0;
    for (Press press = 0; press < PRESS_NONE; press++) {
        const bool same_as_tap = press == PRESS_HOLD && derived->tuning.early_fall == 0;
        if (derived->actions & ACTION_BIT(press_action(press)) && press != PRESS_DASH &&
            !same_as_tap)
            presses |= PRESS_BIT(press);
    }
    return presses;
}

static inline Presses presses_with_dash(const DerivedTuning *derived, Presses presses) {
    return derived->actions & ACTION_BIT(ACTION_DASH) ? presses | PRESS_BIT(PRESS_DASH) : presses;
}

// As presses_of(), on a course with these ZONE_BITs. A course with a bramble or a crow may ask for
// a dash through it: see Goal.dashes_to_smash.
static inline Presses presses_among(const DerivedTuning *derived, uint8_t zone_kinds) {
    Presses presses = presses_of(derived);
    if (zone_kinds & (ZONE_BIT(ZONE_SPRING) | ZONE_BIT(ZONE_CROW) | ZONE_BIT(ZONE_UPDRAFT)))
        presses = (Presses)((presses & ~PRESS_BIT(PRESS_HOLD)) | PRESS_BIT(PRESS_KEEP) |
                            PRESS_BIT(PRESS_RELEASE));
    return zone_kinds & (ZONE_BIT(ZONE_BRAMBLE) | ZONE_BIT(ZONE_CROW))
               ? presses_with_dash(derived, presses)
               : presses;
}

typedef struct {
    Runner runner;
    bool held;    // jump is down
    bool keeps;   // by PRESS_KEEP
    uint8_t wait; // ticks until the next press is allowed
} SearchState;

// The events that fail a route.
#define MISHAPS (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_DEATH))

static inline void search_state_press(SearchState *state, Press press, Input *input) {
    if (press != PRESS_NONE) {
        input->pressed = (uint8_t)(press == PRESS_RELEASE ? 0 : ACTION_BIT(press_action(press)));
        state->wait = PRESS_GAP_TICKS;
        if (press == PRESS_RELEASE || input->pressed == ACTION_BIT(ACTION_JUMP)) {
            state->keeps = press == PRESS_KEEP;
            state->held = state->keeps || press == PRESS_HOLD;
        }
    }
    if (state->wait)
        state->wait--;
    input->held = state->held ? ACTION_BIT(ACTION_JUMP) : 0;
}

// Returns the input for the next step, and advances the button state by a tick.
static inline Input search_state_input(SearchState *state, Press press) {
    Input input = {0};
    search_state_press(state, press, &input);
    return input;
}

// Call after the runner has taken that step.
static inline void search_state_settle(SearchState *state) {
    if (!state->held)
        return;
    state->held = runner_heeds_hold(&state->runner) || (state->keeps && !state->runner.grounded);
    state->keeps = state->keeps && state->held;
}

// Letting go of a jump that is still rising would ask for a timed release, as would a longer tap.
static inline bool search_state_may_release(const SearchState *state) {
    return state->keeps && !runner_heeds_hold(&state->runner);
}

static inline Events search_state_step_in(SearchState *state, Press press,
                                          const MoveContext *move_context,
                                          FreeSpaceCache *free_space) {
    Input input = {0};
    search_state_press(state, press, &input);
    const Events events = controller_step_in(&state->runner, &input, move_context, free_space);
    search_state_settle(state);
    return events;
}

static inline Events search_state_step(SearchState *state, Press press,
                                       const MoveContext *move_context) {
    return search_state_step_in(state, press, move_context, NULL);
}

static inline bool search_state_is_at_rest(const SearchState *state) {
    return !state->wait && runner_is_at_rest(&state->runner);
}

// Whether the runner is below a hard road, beside it or on a floor above it, whatever its x.
static inline bool runner_is_off_line_of(const Runner *runner, const Box *road) {
    const Vec3 feet = runner->position;
    return feet.y < road->min.y - SKIN || (runner->grounded && feet.y >= road->max.y) ||
           feet.z < road->min.z || feet.z > road->max.z;
}

// A runner who is not level with a hard road is neither off it nor on it.
static inline bool runner_is_off_road(const Runner *runner, const Box *road) {
    return runner->position.x >= road->min.x && runner->position.x <= road->max.x &&
           runner_is_off_line_of(runner, road);
}

static inline bool runner_is_on_road(const Runner *runner, const Box *road) {
    return runner->position.x >= road->min.x && runner->position.x <= road->max.x &&
           !runner_is_off_line_of(runner, road);
}

// The fewest ticks that make up a window: at least one.
static inline uint32_t window_ticks(uint32_t ms) {
    return ms ? (ms * TICKS_PER_SECOND + 999) / 1000 : 1;
}

// The longest window that so many ticks make up.
static inline uint32_t window_ms(uint32_t ticks) {
    return ticks * 1000 / TICKS_PER_SECOND;
}
