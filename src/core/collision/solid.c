#include "core/collision/solid.h"

#include "core/base/trig.h"

Solid solid_box(Box box) {
    return (Solid){.bounds = box};
}

Solid solid_one_way(Box box) {
    return (Solid){.bounds = box, .one_way = true};
}

static void cut(Solid *solid, Vec3 normal, Vec3 through) {
    solid->planes[solid->plane_count++] =
        (Plane){normal, vec_dot(normal, vec_sub(through, solid->bounds.min))};
}

Solid solid_ramp(Box box, bool rising) {
    const Vec3 size = vec_sub(box.max, box.min);
    const Vec3 out = {rising ? -size.y : size.y, size.x, 0};
    Solid solid = solid_box(box);
    cut(&solid, vec_scale(out, 1 / vec_length(out)), box_centre(box));
    return solid;
}

Solid solid_slanted(Box box, double top, double under) {
    const double length = box.max.x - box.min.x;
    const Vec3 up = {-top, length, 0}, down = {under, -length, 0};
    Solid solid = solid_box(box);
    if (top != 0)
        cut(&solid, vec_scale(up, 1 / vec_length(up)),
            (Vec3){top > 0 ? box.max.x : box.min.x, box.max.y, 0});
    if (under != 0)
        cut(&solid, vec_scale(down, 1 / vec_length(down)),
            (Vec3){under > 0 ? box.min.x : box.max.x, box.min.y, 0});
    return solid;
}

Solid solid_turned(Box box, double yaw_degrees) {
    const Vec3 centre = box_centre(box), half = box_half(box);
    const Vec3 along = heading_vector(yaw_degrees), across = {-along.z, 0, along.x};
    const Vec3 reach = {fabs(along.x) * half.x + fabs(across.x) * half.z, half.y,
                        fabs(along.z) * half.x + fabs(across.z) * half.z};
    Solid solid = solid_box(box_around(centre, reach));
    for (int side = -1; side <= 1; side += 2) {
        cut(&solid, vec_scale(along, side), vec_add(centre, vec_scale(along, side * half.x)));
        cut(&solid, vec_scale(across, side), vec_add(centre, vec_scale(across, side * half.z)));
    }
    return solid;
}

// How far the nearest corner of `box` is outside a plane.
static double clearance(const Solid *solid, const Plane *plane, const Box *box) {
    const Vec3 normal = plane->normal;
    const Vec3 corner = {normal.x < 0 ? box->max.x : box->min.x,
                         normal.y < 0 ? box->max.y : box->min.y,
                         normal.z < 0 ? box->max.z : box->min.z};
    return vec_dot(normal, vec_sub(corner, solid->bounds.min)) - plane->distance;
}

// The part of a move that is behind every plane so far.
typedef struct {
    double margin, enter, leave;
    Vec3 normal;
} Interval;

static inline bool stays_outside(double gap, double closing, double margin) {
    return gap >= -GRID && (closing < GRID / 64 || gap - closing >= margin - 4 * GRID);
}

// Narrows the span by a plane that the box starts `gap` outside and nears by `closing`. Returns
// false if the box stays outside. The margin counts on the way in but not on the way out, so the
// corner of a block under a ramp, which the slope only touches, is never hit. A box that
// touches a plane, or that rounding has put just behind it, is still outside.
static inline bool narrow(Interval *span, double gap, double closing, Vec3 normal) {
    if (gap < -GRID) {
        if (gap > closing)
            span->leave = min_of(span->leave, gap / closing);
        return true;
    }
    if (stays_outside(gap, closing, span->margin))
        return false;
    const double enter = (gap - span->margin) / closing;
    if (enter > span->enter) {
        span->enter = enter;
        span->normal = normal;
    }
    return true;
}

bool solid_sweep(const Solid *solid, const Box *box, const Vec3 *delta, double margin, Hit *hit) {
    // A slanted solid fills little of its bounds, so its own planes rule out the most.
    double gaps[SOLID_MAX_PLANES], closings[SOLID_MAX_PLANES];
    for (uint32_t i = solid->plane_count; i-- > 0;) {
        gaps[i] = clearance(solid, &solid->planes[i], box);
        closings[i] = -vec_dot(solid->planes[i].normal, *delta);
        if (stays_outside(gaps[i], closings[i], margin))
            return false;
    }
    const Box *bounds = &solid->bounds;
    Interval span = {.margin = margin, .enter = -INFINITY, .leave = INFINITY};
    if (!narrow(&span, bounds->min.x - box->max.x, delta->x, (Vec3){-1, 0, 0}) ||
        !narrow(&span, box->min.x - bounds->max.x, -delta->x, (Vec3){1, 0, 0}) ||
        !narrow(&span, bounds->min.z - box->max.z, delta->z, (Vec3){0, 0, -1}) ||
        !narrow(&span, box->min.z - bounds->max.z, -delta->z, (Vec3){0, 0, 1}) ||
        !narrow(&span, box->min.y - bounds->max.y, -delta->y, (Vec3){0, 1, 0}) ||
        !narrow(&span, bounds->min.y - box->max.y, delta->y, (Vec3){0, -1, 0}))
        return false;
    for (uint32_t i = 0; i < solid->plane_count; i++)
        narrow(&span, gaps[i], closings[i], solid->planes[i].normal);
    const bool started_inside = span.enter == -INFINITY;
    if (started_inside || span.enter >= span.leave || (solid->one_way && span.normal.y < WALKABLE))
        return false;
    *hit = (Hit){span.enter, span.normal, solid->surface};
    return true;
}

// Whether a point on the plane `face` is at least a skin from every edge of that face.
static bool is_well_on_face(const Solid *solid, uint32_t face, Vec3 point) {
    const Box inner = box_grown(solid->bounds, -SKIN), at = {point, point};
    const Vec3 local = vec_sub(point, solid->bounds.min);
    for (uint32_t i = 0; i < solid->plane_count; i++)
        if (i != face && vec_dot(solid->planes[i].normal, local) > solid->planes[i].distance - SKIN)
            return false;
    return box_overlaps(&inner, &at);
}

bool solid_ray(const Solid *solid, uint32_t likely, const Vec3 *from, const Vec3 *delta, Hit *hit) {
    const Box tip = ray_tip(*from);
    const Plane *plane = &solid->planes[likely];
    const double gap = clearance(solid, plane, &tip), closing = -vec_dot(plane->normal, *delta);
    if (stays_outside(gap, closing, 0))
        return false;
    if (gap > 0 &&
        is_well_on_face(solid, likely, vec_add(*from, vec_scale(*delta, gap / closing)))) {
        *hit = (Hit){gap / closing, plane->normal, solid->surface};
        return true;
    }
    if (!solid_sweep(solid, &tip, delta, 0, hit))
        return false;
    hit->fraction = max_of(hit->fraction, 0);
    return true;
}

static inline bool is_within(double gap, double reach) {
    return gap > -SKIN && gap < reach + SKIN;
}

bool solid_has_face_for(const Solid *solid, VecXZ from, double reach, VecXZ velocity,
                        double speed) {
    const VecXZ local = xz_sub(from, xz_of(solid->bounds.min)),
                beyond = xz_sub(from, xz_of(solid->bounds.max));
    for (const Plane *plane = solid->planes; plane < solid->planes + solid->plane_count; plane++)
        if (is_within(xz_dot(xz_of(plane->normal), local) - plane->distance, reach) &&
            xz_dot(velocity, xz_of(plane->normal)) < speed)
            return true;
    // A ray that grazes an edge may be given the normal of the bounds.
    return (is_within(-local.x, reach) && -velocity.x < speed) ||
           (is_within(beyond.x, reach) && velocity.x < speed) ||
           (is_within(-local.z, reach) && -velocity.z < speed) ||
           (is_within(beyond.z, reach) && velocity.z < speed);
}

const Plane *solid_side_facing(const Solid *solid, const Box *box) {
    for (const Plane *plane = solid->planes; plane < solid->planes + solid->plane_count; plane++)
        if (fabs(plane->normal.z) > fabs(plane->normal.x) && clearance(solid, plane, box) > 0)
            return plane;
    return NULL;
}

bool solid_overlaps(const Solid *solid, const Box *box) {
    if (!box_overlaps(&solid->bounds, box) || solid->one_way)
        return false;
    for (uint32_t i = 0; i < solid->plane_count; i++)
        if (clearance(solid, &solid->planes[i], box) >= 0)
            return false;
    return true;
}

double solid_top_at(const Solid *solid, double x) {
    const Box *bounds = &solid->bounds;
    const Plane *top = &solid->planes[0];
    if (!solid->plane_count || top->normal.y <= 0)
        return bounds->max.y;
    const double along = clamp(x, bounds->min.x, bounds->max.x) - bounds->min.x;
    return bounds->min.y + (top->distance - top->normal.x * along) / top->normal.y;
}
