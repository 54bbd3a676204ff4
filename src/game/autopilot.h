// Plays a run through the same inputs as a person.
#pragma once

#include "game/run.h"

typedef struct Autopilot Autopilot;

// For one run, which must outlive it. Each press comes up to `jitter_ms` early or late.
Autopilot *autopilot_create(const Run *run, uint32_t jitter_ms);
void autopilot_destroy(Autopilot *autopilot);

// The input for the run's next step. Call it once before each.
Input autopilot_input(Autopilot *autopilot);
