// Filling a FreeSpaceCache.
#include "core/controller/controller_internal.h"

// How far along x the body may go in a clearing, in metres. A longer one costs more to find.
#define FREE_SPACE_BEHIND 1.0
#define FREE_SPACE_AHEAD 7.0

// In first person a clearing goes so much further, for what probes for walls.
#define PROBES_BEHIND 1.0
#define PROBES_AHEAD 5.0

// What is in the way, such as a ramp or a rope, is mostly still there a few steps later.
enum {
    FREE_SPACE_REST = 3
};

// Where the feet may be, with `body` around them, for that to keep within `space`.
static Box feet_within(const Box *space, const Box *body) {
    return box_grown((Box){vec_sub(space->min, body->min), vec_sub(space->max, body->max)},
                     -CLEARING_MARGIN);
}

// `body` is around feet at the origin. A rope is felt by the feet, and not by the head.
static ClearingRequest request_for(const Step *step, const Vec3 *to, const Box *body) {
    const ViewTuning *tuning = &step->derived->tuning;
    const Box path = box_swept(step_body(step), vec_sub(*to, step->runner->position));
    const bool probes = step->derived->runs_on_walls;
    const double rope = tuning->rope_reach + SKIN, depth = tuning->rope_catch + 4 * SKIN,
                 crow = tuning->crow_reach + SKIN;
    return (ClearingRequest){
        path, path.min.x - FREE_SPACE_BEHIND - probes * PROBES_BEHIND,
        path.max.x + FREE_SPACE_AHEAD + probes * PROBES_AHEAD,
        .rope_reach = {{-rope, body->max.y - depth, -rope}, {rope, depth, rope}},
        .crow_reach = {{-crow, -SKIN, -crow}, {crow, SKIN, crow}}};
}

Space free_space_find(const Step *step, const Vec3 *to, Space known) {
    FreeSpaceCache *free_space = step->free_space;
    const CollisionQueries *geometry = &step->geometry;
    if (free_space->rest) {
        free_space->rest--;
        return known;
    }
    free_space->rest = FREE_SPACE_REST;
    const bool sliding = step->runner->state == STATE_SLIDE;
    const Box body = derived_tuning_body(step->derived, (Vec3){0}, sliding);
    const ClearingRequest request = request_for(step, to, &body);
    Clearing *clearing = &free_space->clearing;
    if (!geometry->clearing || !geometry->clearing(geometry, &request, clearing))
        return known;
    free_space->sliding = sliding;
    const Box *floor = &clearing->floor;
    Box air = feet_within(&clearing->room, &body);
    air.max.x = min_of(air.max.x, request.box.max.x + FREE_SPACE_AHEAD);
    free_space->air = air;
    free_space->ground = (Box){0};
    if (floor->max.y < air.max.y && floor->max.y == on_grid(floor->max.y))
        free_space->ground =
            (Box){{max_of(air.min.x, floor->min.x), floor->max.y, max_of(air.min.z, floor->min.z)},
                  {min_of(air.max.x, floor->max.x), floor->max.y, min_of(air.max.z, floor->max.z)}};
    free_space->calm = feet_within(&clearing->calm, &body);
    // A floor is not in the way of the feet that are on it.
    if (clearing->calm.min.y == clearing->room.min.y)
        free_space->calm.min.y -= 2 * CLEARING_MARGIN;
    free_space->calm.min.y = max_of(free_space->calm.min.y, step->move_context->kill_y + SKIN);
    const Space space = free_space_of_move(step, to);
    free_space->rest = space == SPACE_CALM ? 0 : FREE_SPACE_REST;
    return space;
}
