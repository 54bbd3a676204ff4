// How strongly each power-up shows, and what has just happened to it. The scene and the HUD each
// follow a run with a PowerupState, so their warnings pulse in step.
#pragma once

#include "core/run/run.h"
#include "scene/art/powerup_meshes.h"

#define POWERUP_BURST_SECONDS 0.6 // of the effect when a power-up is gained or spent
#define SWOOSH_SECONDS 0.4        // of the effect of a near miss

typedef struct {
    double shown[POWERUP_COUNT]; // 0 to 1, easing in and out
    // Seconds since each was gained, and since a charge of it was spent.
    double since_gained[POWERUP_COUNT], since_spent[POWERUP_COUNT];
    double since_near_miss;
    double flight;     // 0 to 1, like `shown`
    Powerup lift;      // the power-up that began the latest flight
    bool is_kite;      // unless that flight is a kite's
    Powerups powerups; // at the last tick
} PowerupState;

// Shows the active power-ups at full strength, with no recent events.
void powerup_state_reset(PowerupState *state, const Run *run);
void powerup_state_tick(PowerupState *state, const Run *run);

// Whether a timed power-up is about to end.
bool powerup_state_running_out(const PowerupState *state, Powerup powerup);

// `shown`, but pulsing while the power-up runs out.
double powerup_state_strength(const PowerupState *state, Powerup powerup, double seconds);

// The icon and the colour of what began the flight.
const PowerupIcon *powerup_state_flight_icon(const PowerupState *state);
Tint powerup_state_flight_tint(const PowerupState *state);

// The seconds until a head start, a rescue or a kite sets the runner down; 0 if there is none.
double flight_seconds_left(const Run *run);
