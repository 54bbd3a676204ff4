#include "core/collision/clearing.h"

#include "core/collision/world.h"

// Moves one side of the room in, so that it still holds `box` and leaves out `thing`.
static inline bool shrink_to_exclude(Box *room, const Box *box, const Box *thing) {
    if (!box_overlaps(thing, room))
        return true;
    if (thing->max.z <= box->min.z)
        room->min.z = thing->max.z;
    else if (thing->min.z >= box->max.z)
        room->max.z = thing->min.z;
    else if (thing->max.x <= box->min.x)
        room->min.x = thing->max.x;
    else if (thing->max.y <= box->min.y)
        room->min.y = thing->max.y;
    else if (thing->min.y >= box->max.y)
        room->max.y = thing->min.y;
    else if (thing->min.x >= box->max.x)
        room->max.x = thing->min.x;
    else
        return false;
    return true;
}

static bool is_floor_of(const Solid *solid, const Box *box, double y) {
    const Box *bounds = &solid->bounds;
    return bounds->max.y == y && !solid->plane_count && solid->surface == SURFACE_PLAIN &&
           bounds->min.x < box->max.x && bounds->max.x > box->min.x && bounds->min.z < box->min.z &&
           bounds->max.z > box->max.z;
}

static bool exclude_lifts(const World *world, const Box *box, Box *room) {
    for (Nearby near = spatial_index_near(&world->zone_strips, room->min.x, room->max.x);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        const Box reach = box_grown(zone->reach, SKIN);
        if (zone->home.kind == ZONE_LIFT && !shrink_to_exclude(room, box, &reach))
            return false;
    }
    return true;
}

static bool exclude_hazards(const World *world, const Box *box, Box *room) {
    for (Nearby near = spatial_index_near(&world->hazard_strips, room->min.x, room->max.x);
         near.at < near.end; near.at++) {
        const Hazard *candidate = &world->hazards[*near.at];
        Box bounds = candidate->bounds;
        if (candidate->drift != 0) {
            bounds.min.z = -INFINITY;
            bounds.max.z = INFINITY;
        }
        if (!shrink_to_exclude(room, box, &bounds))
            return false;
    }
    return true;
}

// The space in which a body may feel a zone, wherever on its path that is.
static Box influence_of(const WorldZone *zone, const ClearingRequest *request) {
    const ZoneKind kind = zone->home.kind;
    if (kind != ZONE_ROPE && kind != ZONE_CROW)
        return box_grown(zone->reach, kind == ZONE_LIFT ? ZONE_REACH : SKIN);
    const Box *more = kind == ZONE_ROPE ? &request->rope_reach : &request->crow_reach;
    return (Box){vec_add(zone->reach.min, more->min), vec_add(zone->reach.max, more->max)};
}

static bool exclude_zones(const World *world, const ClearingRequest *request, Box *room) {
    for (Nearby near = spatial_index_near(&world->zone_strips, room->min.x - ZONE_REACH,
                                          room->max.x + ZONE_REACH);
         near.at < near.end; near.at++) {
        const Box reach = influence_of(&world->zones[*near.at], request);
        if (!shrink_to_exclude(room, &request->box, &reach))
            return false;
    }
    return true;
}

// The turned solids that a clearing goes up to.
typedef struct {
    const Solid *solids[CLEARING_MAX_WALLS];
    const Plane *faces[CLEARING_MAX_WALLS];
    uint32_t count;
} WallList;

// Returns whether `solid` is on the list, which it may have been already.
static bool list_wall(WallList *walls, const Solid *solid, const Box *box) {
    for (uint32_t i = 0; i < walls->count; i++)
        if (walls->solids[i] == solid)
            return true;
    const Plane *face = walls->count < CLEARING_MAX_WALLS ? solid_side_facing(solid, box) : NULL;
    if (!face)
        return false;
    walls->solids[walls->count] = solid;
    walls->faces[walls->count++] = face;
    return true;
}

static void copy_walls(const WallList *walls, Clearing *clearing) {
    clearing->wall_count = 0;
    for (uint32_t i = 0; i < walls->count; i++) {
        const Solid *solid = walls->solids[i];
        if (!box_overlaps(&solid->bounds, &clearing->room))
            continue;
        ClearingWall *wall = &clearing->walls[clearing->wall_count++];
        wall->normal = xz_of(walls->faces[i]->normal);
        wall->distance = walls->faces[i]->distance + xz_dot(wall->normal, xz_of(solid->bounds.min));
        wall->face = (uint32_t)(walls->faces[i] - solid->planes);
        wall->solid = *solid;
    }
}

bool world_find_clearing(const CollisionQueries *self, const ClearingRequest *request,
                         Clearing *found) {
    const World *world = self->context;
    const Box *box = &request->box;
    Box room = {{request->from, -INFINITY, -INFINITY}, {request->to, INFINITY, INFINITY}};
    WallList walls = {0};
    const Box *floor = NULL;
    double special_top = -INFINITY; // of ice and crumbling ground, which the feet may also touch
    for (Nearby near = spatial_index_near(&world->solid_strips, room.min.x, room.max.x);
         near.at < near.end; near.at++) {
        const Solid *solid = &world->solids[*near.at];
        if (solid->plane_count == SOLID_MAX_PLANES && list_wall(&walls, solid, box))
            continue;
        if (!shrink_to_exclude(&room, box, &solid->bounds))
            return false;
        if (solid->surface != SURFACE_PLAIN)
            special_top = max_of(special_top, min_of(solid->bounds.max.y, box->min.y));
        if (is_floor_of(solid, box, room.min.y))
            floor = &solid->bounds;
    }
    if (world->zone_kinds & ZONE_BIT(ZONE_LIFT) && !exclude_lifts(world, box, &room))
        return false;
    const bool has_floor = floor && floor->max.y == room.min.y && special_top < room.min.y;
    found->room = found->calm = room;
    if (!exclude_hazards(world, box, &found->calm) ||
        (world->zone_count && !exclude_zones(world, request, &found->calm)))
        found->calm = (Box){0};
    found->floor = has_floor ? *floor : (Box){0};
    copy_walls(&walls, found);
    return true;
}
