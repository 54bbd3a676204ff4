// Finds a first-person route to the next place to rest, and proves it.
//
// Searching every aim and timing explodes. So a route is a few hops under the fixed steering
// policy, and it is fair if it survives the mistakes of mistakes.h.
//
// Like a Search, a RouteSearch can pause, and counts its work in controller ticks.
#pragma once

#include "core/proof/mistakes.h"

typedef struct RouteSearch RouteSearch;

typedef struct {
    const World *world; // borrowed; must be the geometry of `move_context`
    const MoveContext *move_context;
    double finish;             // passing this x ends a route too
    const double *rests_after; // an x short of which no route ends; borrowed, or NULL
    uint32_t window;           // ticks; 1 asks for any route, with perfect aim
    double spare_aim;          // degrees by which the aim is off, beyond AIM_ERROR_DEGREES
    bool only_worst;           // try no mistakes but the worst four of each hop
    double first_aim;          // degrees by which the aim of the first hop is known to be off
    bool thorough;             // also try air jumps, early jumps and the far side of walls
    bool unproved;             // take the first route that is found
    bool looks_far;            // at high speeds, also try targets beyond the usual sight
    int64_t budget;            // ticks
    // A hard road to follow to its end; borrowed. With none, hard roads are used only by a
    // thorough search that finds no other way.
    const Box *road;
    Arrivals entries; // that mistakes on the route before this one have led to; may be zeroed
} RouteQuery;

enum {
    ROUTE_MAX_HOPS = 48,
    STEERED_TICK_COST = 3 // a steered tick takes about as long as this many of the other views'
};

// What the generator adds to the promised mistakes, so that a runner who arrives a little off keeps
// those.
#define SPARE_AIM_DEGREES 0.5
enum {
    SAFE_SPARE_TICKS = 2,
    HARD_SPARE_TICKS = 3
};

typedef struct {
    Hop hops[ROUTE_MAX_HOPS];
    JumpWindow windows[ROUTE_MAX_HOPS];
    uint32_t hop_count;
    HopState end;
    Arrivals ends; // that mistakes lead to
    bool finishes;
} WallRoute;

bool route_has_press(const WallRoute *route);

// The hop of a hard road's route that leaves the last wall before the road, or 0. Up to there the
// two roads are one, and a miss is no worse than on the safe one.
uint32_t route_branch(const WallRoute *route, const Box *road);

RouteSearch *route_search_create(void);
void route_search_destroy(RouteSearch *route_search);

void route_search_start(RouteSearch *route_search, const RouteQuery *query, const HopState *from);

// Works for about `*ticks_left` controller ticks, and subtracts what it used.
Verdict route_search_resume(RouteSearch *route_search, int64_t *ticks_left);

// route_search_start(), and route_search_resume() to the end.
Verdict route_search_solve(RouteSearch *route_search, const RouteQuery *query,
                           const HopState *from);

// Valid after a fair verdict.
const WallRoute *route_search_route(const RouteSearch *route_search);

// The furthest that the search has got on a long floor where a part kept it from resting, or else
// its start.
Vec3 route_search_last_terrace(const RouteSearch *route_search);
