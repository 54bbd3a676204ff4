// A clearing: a convex stretch of empty space, in which a query can be answered without the world.
// See FreeSpaceCache.
#pragma once

#include "core/collision/solid.h"

// A turned wall fills little of its bounds, so a clearing goes right up to its face.
typedef struct {
    VecXZ normal; // of that face, whose plane is where dot(normal, point) is `distance`
    double distance;
    uint32_t face; // of the solid's planes
    Solid solid;
} ClearingWall;

enum {
    CLEARING_MAX_WALLS = 3
};

struct Clearing {
    Box room;  // no solid or lift reaches into it, but for `walls`
    Box calm;  // the part of the room in which no hazard or zone can act, or all zero
    Box floor; // a plain box whose top is the room's bottom, or all zero
    uint32_t wall_count;
    ClearingWall walls[CLEARING_MAX_WALLS];
};

struct ClearingRequest {
    Box box;         // that the clearing is to hold
    double from, to; // the x beyond which it need not go
    // Added to the corners of a rope's or a crow's box, these give the space that a body must reach
    // into to feel it.
    Box rope_reach, crow_reach;
};

// Sweeps reach a skin ahead, and rounding must not matter.
#define CLEARING_MARGIN (2 * SKIN)

// Whether the room holds all that is within `radius` of `point`, and level with it.
static inline bool clearing_room_holds(const Clearing *clearing, Vec3 point, double radius) {
    const Box *room = &clearing->room;
    const double reach = radius + CLEARING_MARGIN;
    return point.x - reach > room->min.x && point.x + reach < room->max.x &&
           point.z - reach > room->min.z && point.z + reach < room->max.z &&
           point.y - 2 * CLEARING_MARGIN > room->min.y &&
           point.y + 2 * CLEARING_MARGIN < room->max.y;
}

// A bit for each wall whose face is not further than `radius` from `point`.
static inline uint32_t clearing_walls_near(const Clearing *clearing, VecXZ point, double radius) {
    uint32_t near = 0;
    for (uint32_t i = 0; i < clearing->wall_count; i++) {
        const ClearingWall *wall = &clearing->walls[i];
        if (xz_dot(wall->normal, point) - wall->distance <= radius + CLEARING_MARGIN)
            near |= 1u << i;
    }
    return near;
}

// Whether nothing is within `radius` of `point`, and level with it to within a skin. A clearing is
// convex, so what is true of a move's two ends is true all along it.
static inline bool clearing_holds(const Clearing *clearing, Vec3 point, double radius) {
    return clearing_room_holds(clearing, point, radius) &&
           !clearing_walls_near(clearing, xz_of(point), radius);
}
