// Simulates a first-person hop, and finds the window for its press.
#pragma once

#include "core/proof/wall_hop.h"

// Plays hops on the real controller, and counts the ticks that it spends.
typedef struct {
    const MoveContext *move_context;
    double finish;
    int64_t ticks;
    double aim_error;           // degrees, on top of any that a call asks for
    const World *shunned_roads; // if set, a hop fails on taking a hard road of this world
    bool is_direct;             // a hop fails on taking a wall or a rope on the way to its target
    bool has_shunned;           // a hard road has been taken
    FreeSpaceCache free_space;  // to be emptied if the geometry changes
} HopSim;

HopStatus hop_sim_step(HopSim *sim, const Hop *hop, HopState *hop_state, bool presses,
                       double aim_error);

// Plays the rest of a hop, pressing now or not at all.
HopStatus hop_sim_flight(HopSim *sim, const Hop *hop, HopState *hop_state, bool presses,
                         double aim_error);

// Plays the rest of a hop, pressing at its place.
HopStatus hop_sim_play(HopSim *sim, const Hop *hop, HopState *hop_state, double aim_error);

// Runs on until the hop is `tick` ticks old. Returns false if it ends before that.
bool hop_sim_until(HopSim *sim, const Hop *hop, HopState *hop_state, uint32_t tick);

// Whether a runner who has yet to make the hop's press still could.
bool hop_may_press_later(const Hop *hop, const Runner *runner);

typedef struct {
    uint32_t width; // ticks, or as many of a wide window as were looked at
    Vec3 opens, closes;
} JumpWindow;

// Where in a wide window to jump.
typedef enum {
    LEAN_LATE, // as people do
    LEAN_MIDDLE,
    LEAN_SOON, // early, but with room for a runner who comes slower
    LEAN_EARLY
} Lean;

enum {
    RUN_UP_SAMPLES = 192
};

// Room for a JumpScan to work in.
typedef struct {
    HopState samples[RUN_UP_SAMPLES];
} RunUp;

// Looks for the latest stretch of about `least` ticks or more from which the press reaches the
// hop's target.
typedef struct {
    HopSim *sim;
    RunUp *run_up;
    Hop *hop;
    uint32_t least;
    Lean lean;
    uint32_t stride, count; // of the samples, of which the run-up keeps the last
    uint32_t first, end;    // the samples from `first` up to, but not including, `end` work
    bool gives_up_early;    // on a target that the flights fall far short of
    uint32_t far_short;     // flights in a row that have
} JumpScan;

JumpScan jump_scan_begin(HopSim *sim, RunUp *run_up, const HopState *start, uint32_t least,
                         Lean lean, Hop *hop);

// Tries the press from one more sample. Returns false once the scan is over.
bool jump_scan_step(JumpScan *scan);

// If the scan has found a window, sets when the hop presses, with room for `least` ticks around it.
bool jump_scan_finish(JumpScan *scan, JumpWindow *window);
