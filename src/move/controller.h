// The one controller. A step is a pure function of the runner, the input and the stage; the views
// differ in their tuning and in which actions they heed.
#pragma once

#include "move/physics.h"

// A runner at full speed with its feet at `feet`, on the ground if there is any just there.
Runner controller_spawn(const Stage *stage, View view, Vec3 feet);

// Advances one tick and returns what happened. A dead runner stays as it is.
Events controller_step(Runner *runner, Input input, const Stage *stage);

void controller_kill(Runner *runner, Death death);
