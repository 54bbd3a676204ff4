// What can be touched: solids, hazards, zones and pickups. Add things, call world_index(), then
// query. A zeroed World is empty. Clearing keeps its memory, so refilling it allocates nothing.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/collision/solid.h"
#include "core/collision/spatial_index.h"
#include "core/view/view.h"

typedef struct {
    Box bounds; // where it is when the runner is level with it
    HazardKind kind;
    // Distance is the course's clock: a mover goes this far along z for each metre that the runner
    // goes along x. It is then in the same place whenever the runner arrives.
    double drift;
} Hazard;

// The path of a lift or a crow: out along a line and back, easing at both ends. Its clock is in
// metres. That is the runner's x, so a proof holds whenever the runner arrives; for a runner who
// walks it is time, at the start speed.
typedef struct {
    Vec3 travel;   // from its box to the far end
    double period; // metres of the clock for a round trip; 0 for a thing that stays
    double phase;  // the share of the trip that is done when the clock is at its box's near side
} MoverPath;

// How far from its box, which begins at the x `home`, a mover is.
Vec3 mover_path_offset(const MoverPath *path, double home, double clock);

// A zone, and how it moves.
typedef struct {
    Box reach; // covers its whole path
    Zone home;
    MoverPath path;
} WorldZone;

Zone world_zone_at(const WorldZone *zone, double clock, double clock_before);

typedef struct {
    Box bounds;
    uint32_t id;
} Pickup;

// Passing this x changes the view, wherever the runner is across it.
typedef struct {
    double x;
    View view;
    double plaza_from, plaza_to; // the x range of the plaza that it leads into; empty if none
} Gate;

typedef struct {
    Gate *gates; // in order of x
    size_t gate_count, gate_capacity;
    Box *hard_roads; // the spaces that they run through, in order of x: see prove_fork.h
    size_t hard_road_count, hard_road_capacity;
    Box *surges; // in order of x, and joined where they meet. Only their x counts.
    size_t surge_count, surge_capacity;
    Box *exits;
    size_t exit_count, exit_capacity;
    Solid *solids;
    Hazard *hazards;
    WorldZone *zones;
    Pickup *pickups;
    size_t solid_count, hazard_count, zone_count, pickup_count;
    size_t solid_capacity, hazard_capacity, zone_capacity, pickup_capacity;
    SpatialIndex solid_strips, hazard_strips, zone_strips, pickup_strips, exit_strips;
    bool has_surfaces;  // ice or crumbling ground
    uint8_t zone_kinds; // the ZONE_BITs of all the zones
    uint32_t revision;  // counts the calls of world_index()
} World;

void world_free(World *world);
void world_clear(World *world);

// Makes room for `count` things of each sort over `metres` of course.
void world_reserve(World *world, size_t count, double metres);

void world_add_solid(World *world, Solid solid);
void world_add_hazard(World *world, Hazard hazard);
void world_add_zone(World *world, Zone home, MoverPath path);
void world_add_pickup(World *world, Pickup pickup);
void world_add_gate(World *world, Gate gate);
void world_add_hard_road(World *world, Box space);
void world_add_surge(World *world, Box space);
void world_add_exit(World *world, Box space);
void world_index(World *world);

bool world_has_exit_in(const World *world, const Box *box);

// The first gate beyond `x`, or NULL.
const Gate *world_next_gate(const World *world, double x);

// The first surge that ends beyond `x`, or NULL.
const Box *world_next_surge(const World *world, double x);

static inline bool world_has_parts(const World *world) {
    return world->zone_count || world->has_surfaces;
}

// Whether a zone, ice or crumbling ground lies between two x.
bool world_has_parts_between(const World *world, double from, double to);

// The ZONE_BITs of the zones between two x.
uint8_t world_zone_kinds_between(const World *world, double from, double to);

// Whether a zone is in `box`, or passes through it on its path.
bool world_has_zone_in(const World *world, const Box *box);

// A view of `world` with nothing in it that moves, throws or bumps. It must not be freed.
static inline World world_without_zones(const World *world) {
    World bare = *world;
    bare.zone_count = bare.zone_kinds = 0;
    return bare;
}

// The queries borrow `world`, and stay valid when it is refilled.
CollisionQueries world_geometry(const World *world);

// The `clearing` of those queries, which is in clearing.c.
bool world_find_clearing(const CollisionQueries *self, const ClearingRequest *request,
                         Clearing *found);

// Calls `visit` for each pickup that `box` overlaps, perhaps more than once.
typedef void (*PickupVisitor)(void *context, const Pickup *pickup);
void world_visit_pickups(const World *world, const Box *box, PickupVisitor visit, void *context);
