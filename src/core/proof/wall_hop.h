// One hop of a first-person route, from one target to the next, and the fixed policy that steers
// it. The policy only turns: it needs no pitch, strafe or brake.
#pragma once

#include "core/proof/hop_target.h"
#include "core/proof/search_state.h"

enum {
    STEERING_DEGREES_A_SECOND = 120,
    AIM_ERROR_DEGREES = 5 // that a fair route allows either way
};

// What a hop does with the jump button. Between presses the button stays as it is.
typedef enum {
    HOP_NO_PRESS,
    HOP_TAP,
    HOP_KEEP, // presses it and keeps it down, for a spring, a crow or an updraft
    HOP_RELEASE
} HopPress;

typedef struct {
    HopTarget target;
    double beyond;      // arriving counts only past this x
    bool settles;       // and only once no momentum is left
    bool presses_aloft; // its press may be an air jump, after a waypoint
    bool leaps;         // its press is made before coming down on any floor
    bool lets_go;       // of jump at its start, where that can make no difference
    bool keeps_to_road;
    Box road;
    HopPress press;
    uint32_t tick;             // of the press, from the hop's start
    uint32_t air_delay;        // ticks from that to an air jump; 0 for none
    VecXZ take_off, direction; // where the press is made, and which way the runner is going there
} Hop;

// Runner state plus steering and button state, during one hop.
typedef struct {
    Runner runner;
    int32_t turn;    // of the last tick
    bool held;       // jump is down
    bool aloft;      // in the air since a spring, a crow, a ring or an updraft
    bool boosted;    // the launch from its target is the higher one
    uint32_t wait;   // ticks until a person could press again
    uint32_t ticks;  // since the hop began
    uint32_t flight; // ticks since its press; 0 before it
    uint32_t hold;   // ticks on its target, or since touching a waypoint
} HopState;

typedef enum {
    HOP_UNDER_WAY,
    HOP_ARRIVED,
    HOP_FINISHED, // reached the finish of the course
    HOP_FAILED
} HopStatus;

// Sets the input for the next step. The aim is `aim_error` degrees off.
void hop_input(const Hop *hop, HopState *hop_state, bool presses, double aim_error, Input *input);

// Call after the runner has taken that step.
HopStatus hop_status(const Hop *hop, HopState *hop_state, Events events, double finish);

// Call instead of hop_status() after a step that was no part of a hop.
void hop_state_follow(HopState *hop_state, Events events);

// From the top of the runner's flight, with the usual sight and no regard for hard roads.
Outlook hop_outlook(const HopState *hop_state, const MoveContext *move_context);

// Whether the runner is near enough for the hop's target to act on it.
bool hop_is_near_target(const Hop *hop, const Runner *runner);

// Whether the runner has reached the place for the hop's press.
static inline bool hop_is_at_take_off(const Hop *hop, const Runner *runner) {
    return xz_dot(xz_sub(xz_of(runner->position), hop->take_off), hop->direction) >= 0;
}

// The state with its counters reset for the next hop.
static inline HopState hop_state_restart(const HopState *hop_state) {
    return (HopState){.runner = hop_state->runner,
                      .turn = hop_state->turn,
                      .held = hop_state->held,
                      .aloft = hop_state->aloft,
                      .wait = hop_state->wait};
}

// Whether a jump now would be from the ground or a wall, coyote time included.
static inline bool runner_has_footing(const Runner *runner) {
    return runner->grounded || runner->coyote || runner->state == STATE_WALL_RUN ||
           runner->wall.coyote;
}
