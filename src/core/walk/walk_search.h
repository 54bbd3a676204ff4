// Searches a level for a runner who may stop, turn back, climb and wait. docs/platformers.md says
// what the answers mean.
//
// A first search finds every place and coin that it can, and which places lead to the finish. A
// second finds the route among them whose tightest move has the widest window. Each goes on from
// states that it has really played to, so a route is exact.
#pragma once

#include "core/proof/prove_course.h"
#include "core/walk/move.h"

// A window that is this wide is not measured further, unless a wider one is asked for.
enum {
    AMPLE_WINDOW_TICKS = TICKS_PER_SECOND / 2
};

typedef struct {
    uint32_t window; // ticks that the route should leave
    int64_t budget;  // ticks for the search from one place; 0 for the default
    ProofProgress progress;
} WalkRequest;

// A move of the route in which timing matters.
typedef struct {
    Vec3 from, to;      // the feet at the take-off, and where the move ends
    Vec3 opens, closes; // at the ends of the take-off's window
    uint32_t window;    // ticks, for the tightest of its inputs
    Timing tightest;
} WalkLeap;

typedef struct {
    Vec3 at;
    bool is_impossible; // otherwise it was only not found
} MissedCoin;

// A stretch that the feet can be on.
typedef struct {
    Vec3 from, to;
    bool is_dead_end; // the finish can be reached, but no way to it was found from here
} Footing;

typedef struct {
    Reason reason;
    bool finishes;            // the route does
    double finish;            // as the level had it
    Vec3 nearest;             // to the finish that the runner gets, if it does not get there
    InputLog route;           // to the finish, or else to there
    WalkLeap *leaps;          // in the route's order
    const WalkLeap *tightest; // NULL if every window is ample
    uint32_t ample;           // ticks
    MissedCoin *missed;
    Footing *footings; // all that were reached
    Box *dead_ends;    // the feet's range in each, where the runner can stay alive
    size_t leap_count, missed_count, footing_count, dead_end_count, coin_count;
} WalkResult;

WalkResult walk_search(const WalkLevel *level, const WalkRequest *request);
void walk_result_free(WalkResult *result);
