// What the runner's feet are on.
#pragma once

#include "audio/cue.h"
#include "game/run.h"

// One of the CUE_STEPs.
Cue footing_cue(const Run *run);
