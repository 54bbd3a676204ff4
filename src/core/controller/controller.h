// The character controller. A step is a pure function of the runner, the input and the MoveContext.
// Views differ only in their tuning and their row of VIEWS.
#pragma once

#include "core/collision/clearing.h"
#include "core/controller/derived_tuning.h"

// The last Clearing that a step found, and where in it the feet may go without a collision query. A
// search takes millions of steps through the same few clearings. Steps give the same bits with and
// without the cache.
//
// A cache is valid for one geometry, view and tuning. A zeroed cache is empty.
typedef struct {
    // Edges are excluded, except that `ground` has a single height.
    Box air, ground; // where the body meets no solid, but for the clearing's walls
    Box calm;        // where no hazard or zone acts on it, and no fall kills
    bool sliding;    // whether the boxes are for the sliding body
    uint8_t rest;    // steps for which no clearing is looked for, since the last was not calm
    Clearing clearing;
} FreeSpaceCache;

// A runner at full speed, or still if it walks, with its feet at `feet`, on the ground if there is
// any just there.
Runner controller_spawn(const MoveContext *move_context, View view, Vec3 feet);

// Advances one tick and returns what happened. A dead runner stays as it is.
Events controller_step(Runner *runner, Input input, const MoveContext *move_context);

// As controller_step(), but quicker when many steps pass through one place. `free_space` may be
// NULL.
Events controller_step_in(Runner *runner, const Input *input, const MoveContext *move_context,
                          FreeSpaceCache *free_space);

// Points a runner that has just been spawned in first person along a heading, in degrees.
void controller_face(Runner *runner, double heading);

// Whether the crosshair is on a wall that the runner could run on, once in reach and in the air.
bool controller_sees_wall(const Runner *runner, const MoveContext *move_context, bool wide_aim);

// For how many ticks in all the wall that the runner is on will hold.
uint16_t controller_wall_ticks(const Runner *runner, const MoveContext *move_context);

enum {
    MAX_IMPULSE = 100 // m/s that impulses add up to along an axis
};

// Adds `velocity` to the runner's, as a blast would. An upward one takes it off the ground.
Events controller_impulse(Runner *runner, const MoveContext *move_context, Vec3 velocity);

// These two are for a world that moves between steps, and has no zones for its lifts. The first
// puts the feet on a floor that has moved to the height `top`. The second lets a solid that has
// moved into the body push or crush it.
Events controller_ride(Runner *runner, const MoveContext *move_context, double top, Vec3 velocity);
Events controller_give_way(Runner *runner, const MoveContext *move_context, Box solid,
                           Vec3 velocity);

void controller_kill(Runner *runner, Death death);
