// Convex solids, and the one collision test: a box swept against a solid.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/collision/queries.h"

// The solid is where dot(normal, point - bounds.min) <= distance. Measuring from the solid's own
// corner keeps the test as exact 1,000 km out as at the start.
typedef struct {
    Vec3 normal;
    double distance;
} Plane;

enum {
    SOLID_MAX_PLANES = 4
};

// The bounds cut by planes. The bounds' own faces are the bevels without which a swept box would
// catch on phantom corners beyond a sharp edge.
typedef struct {
    Box bounds;
    bool one_way;    // only its top is there, and only for what comes down on it
    uint8_t surface; // a Surface
    uint32_t plane_count;
    Plane planes[SOLID_MAX_PLANES];
} Solid;

Solid solid_box(Box box);

Solid solid_one_way(Box box);

// The lower half of `box`, cut along the diagonal that rises or falls along +x.
Solid solid_ramp(Box box, bool rising);

// `box` with a top and an underside that rise along +x by so much. The top's higher end is at the
// top of the box, and the underside's lower end at its foot.
Solid solid_slanted(Box box, double top, double under);

// `box` turned about its centre.
Solid solid_turned(Box box, double yaw_degrees);

// Finds where a move brings `box` to `margin` from the solid. The fraction is negative if the box
// is already nearer than that, which orders solids that are all touched at once.
bool solid_sweep(const Solid *solid, const Box *box, const Vec3 *delta, double margin, Hit *hit);

// The box that stands for a ray's start. It has the least thickness, so that the ray cannot slip
// down the seam between two solids.
static inline Box ray_tip(Vec3 from) {
    return box_around(from, (Vec3){2 * GRID, 2 * GRID, 2 * GRID});
}

// As CollisionQueries.ray, in a world of one solid. It is quickest if it hits the plane `likely`.
bool solid_ray(const Solid *solid, uint32_t likely, const Vec3 *from, const Vec3 *delta, Hit *hit);

// Whether a level ray from `from` could hit a face of a turned solid that is within `reach`, and
// that `velocity` leads away from at less than `speed`. It may say yes when none could.
bool solid_has_face_for(const Solid *solid, VecXZ from, double reach, VecXZ velocity, double speed);

// The plane of a turned solid's left or right face, if `box` is outside that; or NULL.
const Plane *solid_side_facing(const Solid *solid, const Box *box);

// The height of its top at the nearest x to `x` that it covers.
double solid_top_at(const Solid *solid, double x);

static inline bool solid_has_level_top(const Solid *solid) {
    return !solid->plane_count || solid->planes[0].normal.y < 0;
}

bool solid_overlaps(const Solid *solid, const Box *box);
