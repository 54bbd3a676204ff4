// How hard a controller shakes for what happens in a run.
#pragma once

#include "core/run/run.h"

// A zeroed Rumble is none.
typedef struct {
    double strength; // from 0 to 1
    double seconds;
} Rumble;

// Returns the stronger of `due` and the rumble for a step's events.
Rumble rumble_with(Rumble due, Events events);

// Returns the stronger of `due` and the rumble for what the storm did in the run's last step.
Rumble rumble_with_storm(Rumble due, const Run *run);
