// All that the controller knows of the world: a table of queries. world.h supplies one, and a host
// with collision of its own can supply another.
#pragma once

#include <stdint.h>

#include "core/base/vec.h"

// Sweeps stop this far short of a surface, about 1 mm. Rounding then never puts a box inside a
// solid, and a box that slides along a row of solids never meets the edges between them.
#define SKIN 0x1p-10

// Positions are multiples of this, about 60 nm. Rounding errors cannot build up, so a runner who
// jumped and one who did not are in exactly the same place afterwards, and a search can tell.
#define GRID 0x1p-24

// Adding 2^52 grid steps pushes the finer bits out of a double. Good to 100,000 km.
static inline double on_grid(double value) {
    const double shift = 0x1.8p52 * GRID;
    return value + shift - shift;
}

// The least upward part of a normal that can be run on: a little steeper than 45 degrees.
#define WALKABLE 0.7

// What the feet are on, where that changes how the runner moves.
typedef enum {
    SURFACE_PLAIN,
    SURFACE_ICE,
    SURFACE_CRUMBLE,
    SURFACE_LIFT, // how it moves is in its Zone
    SURFACE_ROPE  // never in a Hit: a rope is a Zone, and no solid
} Surface;

typedef struct {
    double fraction; // of the move that can be made, 0 to 1
    Vec3 normal;     // unit, out of the surface
    Surface surface;
} Hit;

typedef enum {
    ZONE_SPRING,
    ZONE_ROPE,
    ZONE_BRAMBLE,
    ZONE_CROW,
    ZONE_UPDRAFT,
    ZONE_RING,
    ZONE_LIFT, // also a solid, which the other queries find
    ZONE_LIGHTNING,
    ZONE_KIND_COUNT
} ZoneKind;

_Static_assert(ZONE_KIND_COUNT <= 8, "a set of ZONE_BITs is a byte");

// Whether all that a zone can do is to get in the way.
static inline bool zone_is_obstacle(ZoneKind kind) {
    return kind == ZONE_BRAMBLE || kind == ZONE_LIGHTNING;
}

#define ZONE_BIT(kind) ((uint8_t)(1u << (kind)))

// A trigger volume: a thing that acts on the runner who touches it.
typedef struct {
    ZoneKind kind;
    bool one_way;  // of a lift: only its top is there
    Box bounds;    // now
    Vec3 moved;    // by a lift, since CollisionQueries.clock_before
    Vec3 from, to; // a rope's ends, in order of x
} Zone;

enum {
    MAX_ZONES = 16 // that one query finds
};

// No zone acts on a body that is further than this from it.
#define ZONE_REACH 1.5

typedef enum {
    HAZARD_NONE,
    HAZARD_THORNS,
    HAZARD_ANIMAL
} HazardKind;

typedef struct Clearing Clearing;
typedef struct ClearingRequest ClearingRequest;
typedef struct CollisionQueries CollisionQueries;

// Each query takes its own table as `self`.
struct CollisionQueries {
    const void *context;
    // The first solid that `box` meets on a move by `delta`. One that it starts inside is ignored.
    bool (*sweep)(const CollisionQueries *self, const Box *box, const Vec3 *delta, Hit *hit);
    // The first solid on the line from `from` by `delta`, at its true surface.
    bool (*ray)(const CollisionQueries *self, const Vec3 *from, const Vec3 *delta, Hit *hit);
    bool (*overlaps)(const CollisionQueries *self, const Box *box);
    // What `box` touches anywhere on a move by `delta`. Hazards that move are placed by where along
    // x the box's centre ends up.
    HazardKind (*hazard)(const CollisionQueries *self, const Box *box, const Vec3 *delta);
    // Finds the zones that `box` overlaps, and returns how many.
    uint32_t (*zones)(const CollisionQueries *self, const Box *box, Zone found[MAX_ZONES]);
    // Finds a clearing. Fails, and writes nothing, if a solid is in the way. It only saves time,
    // and may be NULL.
    bool (*clearing)(const CollisionQueries *self, const ClearingRequest *request, Clearing *found);
    // The ZONE_BITs of all the zones that there are, which saves asking after lifts. May be NULL.
    const uint8_t *zone_kinds;
    // Places what moves along a path, now and a tick ago: see MoverPath.
    double clock, clock_before;
    bool keeps_time;    // things move between steps, whatever the runner does
    bool skips_crumble; // crumbling ground has given way, and is not there
};
