// A scripted move takes the runner away from the controller, and its input with it. Each ends in a
// fixed state on safe ground, whatever state it began in.
#pragma once

#include "core/controller/controller.h"

typedef enum {
    SCRIPTED_NONE,
    SCRIPTED_GATE,      // through a gate; the runner is in the next view from the first tick
    SCRIPTED_PLAZA_IN,  // from a gate to a stand in the middle of a plaza
    SCRIPTED_PLAZA_OUT, // from there to the plaza's exit
    SCRIPTED_RESCUE,    // through the air to the next rest point, by a shield or a second wind
    SCRIPTED_HEAD_START,
    SCRIPTED_KITE // the one that heeds a button: see Kite in run.h
} ScriptedMoveKind;

typedef struct {
    ScriptedMoveKind kind;
    Vec3 from, to;
    double from_speed, to_speed; // m/s along x
    double cruise_y;             // of a flight
    Look from_look;
    uint32_t tick, ticks;
} ScriptedMove;

// A move along the ground, from the runner's speed to `to_speed`.
ScriptedMove scripted_move_on_foot(ScriptedMoveKind kind, const Runner *runner, Vec3 to,
                                   double to_speed, double seconds);

// A flight at height `cruise_y`.
ScriptedMove scripted_move_by_air(ScriptedMoveKind kind, const Runner *runner, Vec3 to,
                                  double to_speed, double cruise_y);

// Moves the runner on by a tick. Returns whether it has arrived, and is the controller's again.
bool scripted_move_step(ScriptedMove *move, Runner *runner, const MoveContext *move_context);

// The x when the share `t` of the move is done.
double scripted_move_x(const ScriptedMove *move, double t);

// A kite takes this long to get up to its clouds, and to come down.
#define KITE_RISE_SECONDS 1.0
#define KITE_FALL_SECONDS 1.1

static inline bool scripted_move_flies(const ScriptedMove *move) {
    return move->kind == SCRIPTED_RESCUE || move->kind == SCRIPTED_HEAD_START ||
           move->kind == SCRIPTED_KITE;
}

// How much of the move is done, from 0 to 1.
static inline double scripted_move_share(const ScriptedMove *move) {
    return move->ticks ? (double)move->tick / move->ticks : 1;
}
