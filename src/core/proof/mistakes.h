// Tries a first-person route with its timing and its aim wrong together, on every hop.
//
// From the state in which the route begins a hop, that hop must arrive with its press on each tick
// of the window, with the aim true or off to either side, and with automatic turning on and off.
//
// Mistakes add up, and the states that they lead to multiply with each hop. So of all that a hop
// has arrived in, the furthest out each way are carried on: along, across, in height and in speed.
// From each of those the next hop must arrive with the four worst mistakes: the window's first and
// last tick, and the aim off to either side.
//
// A window is centred on the place of the route's own press. A runner who is on another line sees
// that, so the window may move by up to MOST_SHIFT_TICKS, and further to keep within the footing.
#pragma once

#include "core/proof/hop_sim.h"
#include "core/proof/search.h"

enum {
    EXTREMES = 8, // arrivals that are carried on
    MOST_SHIFT_TICKS = 30
};

typedef struct {
    HopState state;
    uint32_t number; // tells arrivals apart; 0 for none
    bool turns;      // the view does, by itself
} Arrival;

typedef struct {
    Arrival at[EXTREMES];
    uint32_t count; // that have been offered
} Arrivals;

// Keeps `state` if it is further out, in any way, than those that are there.
void arrivals_keep(Arrivals *arrivals, const HopState *state, bool turns);

typedef struct {
    uint32_t window; // ticks
    double aim;      // degrees
    bool only_worst; // the route's own state gets no more than the others
} Mistakes;

// One hop's trial. It may be paused after any step.
typedef struct {
    Mistakes mistakes;
    HopSim *sim;
    const MoveContext *contexts; // without automatic turning, and with it
    RunUp *run_up;
    const Hop *hop;
    const HopState *start;
    const Arrivals *entries; // from the hop before
    Arrivals *arrivals;
    bool is_last;
    uint32_t run; // the run-up at hand, of a state with an aim
    // Of that run-up, in ticks.
    bool has_run_up;
    int32_t last;         // on which a press is possible, or as far as it was followed
    int32_t first, shift; // the window begins at their sum
    uint32_t presses;     // that have been tried in it
    Arrivals before;      // as they were before those
} HopTrial;

// Makes one more mistake. Fair once there are no more to make.
Verdict hop_trial_step(HopTrial *trial);
