// Plays a run through the same inputs as a person.
#pragma once

#include "core/proof/planner.h"
#include "core/run/run.h"

typedef struct Autopilot Autopilot;

// Plays `run`, which must outlive the autopilot. Each press comes up to `jitter_ms` early or late.
Autopilot *autopilot_create(const Run *run, uint32_t jitter_ms);

// A bold autopilot takes the hard road of each fork, and the safe one after a miss.
void autopilot_set_bold(Autopilot *autopilot, bool bold);

// An autopilot from autopilot_create() makes detours for coins until this turns them off.
void autopilot_set_wants_coins(Autopilot *autopilot, bool wants_coins);

// In first person, the aim of each hop is held up to `degrees` to the left or the right.
void autopilot_set_aim_error(Autopilot *autopilot, double degrees);

// Plays a level's proved route: no jitter, no detours for coins, and windows of `ticks`.
Autopilot *autopilot_create_for_route(const Run *run, uint32_t ticks);

// As autopilot_create_for_route(), but gives up sooner, for a route that is drawn during play.
Autopilot *autopilot_create_for_preview(const Run *run, uint32_t ticks);

// Plays a section to find out which quests it allows. If `strict`, never falls back on narrower
// windows than the course promises.
Autopilot *autopilot_create_for_validator(const Run *run, bool strict);

// Whether the autopilot has ever found no way on with the promised windows.
bool autopilot_used_narrow_window(const Autopilot *autopilot);

void autopilot_destroy(Autopilot *autopilot);

// Works on the next input for about `*ticks_left` controller ticks, and subtracts what it used.
// Returns whether the input is ready. The run must not step until the input has been taken, and the
// input does not depend on how the work was sliced.
bool autopilot_think(Autopilot *autopilot, int64_t *ticks_left);

// The input for the run's next step. Call it once before each. It does whatever thinking is left,
// which on a hard level takes seconds.
Input autopilot_input(Autopilot *autopilot);

// The Choice of its next input. It takes the spec's road and the first quests, and buys the most
// expensive power-up within reach, twice at most.
uint8_t autopilot_plaza_choice(const Run *run);

// What the autopilot is about to do or, right after a press, what it just did.
const Intent *autopilot_intent(const Autopilot *autopilot);
