// Proves the forks of a first-person course, by the rules in prove_fork.h.
#pragma once

#include "core/proof/prove_fork.h"
#include "core/proof/prove_wall_course.h"

// A miss is back on the line of a floor with this much of that left, for the next jump.
#define MISS_SPARE_SECONDS 0.5

// The course has been found fair at `margin`. Returns the first fork that is not.
ProofFailure wall_forks_prove(const WallCourseProof *proof, Margin margin);

// Plays `hop` from `state` in place of the route's hop `index`, pressing now or not at all. The
// runner then keeps to the route for as long as that works, and then does nothing at all.
MissEnd wall_fork_play_out(HopSim *sim, const WallRoute *route, const Box *road, uint32_t index,
                           Hop hop, bool presses, HopState *state);

// Whether steering for `floor` takes the runner past `x` on foot. It may bump through a bramble or
// a crow, since no bump in a fork ends the run.
bool wall_fork_steers_to(const HopTarget *floor, double x, const MoveContext *move_context,
                         HopState *state);
