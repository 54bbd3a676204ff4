// Proves a finished first-person course from its geometry alone, one rest point at a time.
#pragma once

#include "core/proof/prove_course.h"
#include "core/proof/wall_hop.h"
#include "core/proof/wall_route_search.h"

typedef struct {
    const World *world; // borrowed; must be the geometry of `move_context`
    const MoveContext *move_context;
    Runner start;
    double finish;
    int64_t budget; // ticks for the search from one place to rest; 0 for the default
    ProofProgress progress;
    // Which route is found, and which mistakes are sampled, hangs on small things. So before a
    // failure is believed, the place is tried again with the spare that the generator leaves.
    bool with_spare;
    const double *rests_after; // see RouteQuery
    bool is_plain; // no thorough search, which is slow to fail, and so is the last resort
} WallCourseProof;

ProofFailure wall_course_proof_prove(const WallCourseProof *proof, Margin margin);

bool wall_course_proof_needs_press(const WallCourseProof *proof);

// The widest window in ticks, up to a few seconds, at which the course is fair; 0 if there is none.
uint32_t wall_course_proof_widest(const WallCourseProof *proof);

// Finds a fair route to the next place to rest: along a hard road, or with `road` NULL the safe
// way, which has been proved already and gets only the worst mistakes.
Verdict wall_course_proof_solve(const WallCourseProof *proof, RouteSearch *route_search,
                                uint32_t window, const Box *road, const HopState *from);
