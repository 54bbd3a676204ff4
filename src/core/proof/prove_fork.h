// Proves the forks of a course that is fair by its safe road. A fork is where a `hard_road` part
// marks the space of a second way. That way must be passable with HARD_WINDOW_MS, the dash
// included, and a miss on it must end on the safe road in time to react.
#pragma once

#include "core/proof/prove_course.h"

enum {
    HARD_WINDOW_MS = 120,
    MISS_TICKS = 36,    // a miss is a press that is up to this early or late, or left out
    REACTION_TICKS = 30 // after coming down from one, in which no press may be needed
};

// A hard road is planned from this long before it begins, so that the way onto it is part of it.
#define FORK_LEAD_SECONDS 2.5

// A miss costs the prize and not the run, so from this long before a hard road to this long after
// it, no bump lets the storm catch the runner.
#define FORK_MERCY_SECONDS 1.0
bool fork_forgives_bumps(const World *world, const MoveContext *move_context, const Runner *runner);

// The x from which `road` is planned.
double fork_lead_x(const MoveContext *move_context, View view, const Box *road);

// The first hard road that begins after `x`, or NULL.
const Box *fork_next_road(const World *world, double x);

// The last hard road that has begun by `x`, or NULL.
const Box *fork_last_road(const World *world, double x);

// The first hard road that ends after `x`, wherever it begins, or NULL.
const Box *fork_first_road(const World *world, double x);

// The hard road that the runner is on, or NULL.
const Box *fork_road_under(const World *world, const Runner *runner);

// `proof` has just found its course fair at `margin`. Returns the first fork that is not.
ProofFailure forks_prove(const CourseProof *proof, Margin margin);

// Proves one fork, a slice at a time.
typedef struct ForkSearch ForkSearch;

ForkSearch *fork_search_create(MemoSize size);
void fork_search_destroy(ForkSearch *fork);

// `safe` is the problem of the safe road, and `window` the hard road's, in ticks.
void fork_search_start(ForkSearch *fork, const Problem *safe, const SearchState *entry,
                       const Box *road, uint32_t window, int64_t budget);

// Works for about `*ticks_left` controller ticks, and subtracts what it used.
Verdict fork_search_resume(ForkSearch *fork, int64_t *ticks_left);

// What the proofs of all views share

typedef enum {
    MISS_LANDED,   // and has had the time to react
    MISS_HARMLESS, // it finished, or ended before the road began
    MISS_DIED
} MissEnd;

// Lets a runner who has missed a press go on with no other: for `least_ticks`, then until it is on
// the ground and off the road, and then for the time to react.
MissEnd fork_play_out_miss(SearchState *state, const MoveContext *move_context, const Box *road,
                           double finish, uint32_t least_ticks);

// `window` is the widest that the road leaves, in ticks, if `verdict` is that it has one.
ProofFailure fork_road_failure(const Box *road, Verdict verdict, uint32_t window);

// For a press at `x`.
ProofFailure fork_miss_failure(const Box *road, double x);
