#include "core/collision/world.h"

#include "core/base/memory.h"

// Movers

Vec3 mover_path_offset(const MoverPath *path, double home, double clock) {
    if (path->period == 0)
        return (Vec3){0};
    const double trips = (clock - home) / path->period + path->phase;
    const double out = 1 - fabs(1 - 2 * (trips - floor(trips)));
    const Vec3 offset = vec_scale(path->travel, out * out * (3 - 2 * out));
    return (Vec3){on_grid(offset.x), on_grid(offset.y), on_grid(offset.z)};
}

static Box bounds_at(const WorldZone *zone, double clock) {
    const Box home = zone->home.bounds;
    return box_moved(home, mover_path_offset(&zone->path, home.min.x, clock));
}

Zone world_zone_at(const WorldZone *zone, double clock, double clock_before) {
    Zone now = zone->home;
    now.bounds = bounds_at(zone, clock);
    if (clock != clock_before)
        now.moved = vec_sub(now.bounds.min, bounds_at(zone, clock_before).min);
    return now;
}

// World

void world_free(World *world) {
    free(world->gates);
    free(world->hard_roads);
    free(world->surges);
    free(world->exits);
    free(world->solids);
    free(world->hazards);
    free(world->zones);
    free(world->pickups);
    spatial_index_free(&world->solid_strips);
    spatial_index_free(&world->hazard_strips);
    spatial_index_free(&world->zone_strips);
    spatial_index_free(&world->pickup_strips);
    spatial_index_free(&world->exit_strips);
    *world = (World){0};
}

void world_clear(World *world) {
    world->solid_count = world->hazard_count = world->pickup_count = world->gate_count = 0;
    world->zone_count = world->hard_road_count = world->surge_count = world->zone_kinds = 0;
    world->exit_count = 0;
    world->has_surfaces = false;
}

void world_reserve(World *world, size_t count, double metres) {
    world->solids = memory_reserve(world->solids, &world->solid_capacity, count, sizeof(Solid));
    world->hazards = memory_reserve(world->hazards, &world->hazard_capacity, count, sizeof(Hazard));
    world->pickups = memory_reserve(world->pickups, &world->pickup_capacity, count, sizeof(Pickup));
    world->zones =
        memory_reserve(world->zones, &world->zone_capacity, count / 2, sizeof(WorldZone));
    world->hard_roads =
        memory_reserve(world->hard_roads, &world->hard_road_capacity, 32, sizeof(Box));
    world->surges = memory_reserve(world->surges, &world->surge_capacity, 32, sizeof(Box));
    world->gates = memory_reserve(world->gates, &world->gate_capacity, 8, sizeof(Gate));
    SpatialIndex *const all[] = {&world->solid_strips, &world->hazard_strips, &world->zone_strips,
                                 &world->pickup_strips};
    const size_t strips = (size_t)(metres / STRIP_WIDTH);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i]->starts =
            memory_reserve(all[i]->starts, &all[i]->starts_capacity, strips, sizeof(uint32_t));
        all[i]->items = memory_reserve(all[i]->items, &all[i]->items_capacity, 4 * (strips + count),
                                       sizeof(uint32_t));
    }
}

void world_add_solid(World *world, Solid solid) {
    world->solids =
        memory_reserve(world->solids, &world->solid_capacity, world->solid_count + 1, sizeof solid);
    world->solids[world->solid_count++] = solid;
    world->has_surfaces |= solid.surface != SURFACE_PLAIN;
}

void world_add_hazard(World *world, Hazard hazard) {
    world->hazards = memory_reserve(world->hazards, &world->hazard_capacity,
                                    world->hazard_count + 1, sizeof hazard);
    world->hazards[world->hazard_count++] = hazard;
}

void world_add_zone(World *world, Zone home, MoverPath path) {
    world->zones = memory_reserve(world->zones, &world->zone_capacity, world->zone_count + 1,
                                  sizeof(WorldZone));
    world->zones[world->zone_count++] =
        (WorldZone){box_swept(home.bounds, path.travel), home, path};
    world->zone_kinds |= ZONE_BIT(home.kind);
}

void world_add_pickup(World *world, Pickup pickup) {
    world->pickups = memory_reserve(world->pickups, &world->pickup_capacity,
                                    world->pickup_count + 1, sizeof pickup);
    world->pickups[world->pickup_count++] = pickup;
}

void world_add_gate(World *world, Gate gate) {
    world->gates =
        memory_reserve(world->gates, &world->gate_capacity, world->gate_count + 1, sizeof gate);
    world->gates[world->gate_count++] = gate;
}

void world_add_hard_road(World *world, Box space) {
    world->hard_roads = memory_reserve(world->hard_roads, &world->hard_road_capacity,
                                       world->hard_road_count + 1, sizeof space);
    world->hard_roads[world->hard_road_count++] = space;
}

void world_add_surge(World *world, Box space) {
    world->surges =
        memory_reserve(world->surges, &world->surge_capacity, world->surge_count + 1, sizeof space);
    world->surges[world->surge_count++] = space;
}

void world_add_exit(World *world, Box space) {
    world->exits =
        memory_reserve(world->exits, &world->exit_capacity, world->exit_count + 1, sizeof space);
    world->exits[world->exit_count++] = space;
}

bool world_has_exit_in(const World *world, const Box *box) {
    if (!world->exit_count)
        return false;
    for (Nearby near = spatial_index_near(&world->exit_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++)
        if (box_overlaps(&world->exits[*near.at], box))
            return true;
    return false;
}

const Box *world_next_surge(const World *world, double x) {
    size_t low = 0, high = world->surge_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (world->surges[middle].max.x <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low < world->surge_count ? &world->surges[low] : NULL;
}

const Gate *world_next_gate(const World *world, double x) {
    size_t low = 0, high = world->gate_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (world->gates[middle].x <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low < world->gate_count ? &world->gates[low] : NULL;
}

static int by_start(const void *a, const void *b) {
    const double first = ((const Box *)a)->min.x, second = ((const Box *)b)->min.x;
    return (first > second) - (first < second);
}

static void join_surges(World *world) {
    Box *surges = world->surges;
    if (!world->surge_count)
        return;
    qsort(surges, world->surge_count, sizeof *surges, by_start);
    size_t last = 0;
    for (size_t i = 1; i < world->surge_count; i++) {
        if (surges[i].min.x <= surges[last].max.x)
            surges[last].max.x = max_of(surges[last].max.x, surges[i].max.x);
        else
            surges[++last] = surges[i];
    }
    world->surge_count = last + 1;
}

void world_index(World *world) {
    world->revision++;
    join_surges(world);
    spatial_index_build(&world->solid_strips, world->solids, world->solid_count, sizeof(Solid));
    spatial_index_build(&world->hazard_strips, world->hazards, world->hazard_count, sizeof(Hazard));
    spatial_index_build(&world->zone_strips, world->zones, world->zone_count, sizeof(WorldZone));
    spatial_index_build(&world->pickup_strips, world->pickups, world->pickup_count, sizeof(Pickup));
    if (world->exit_count)
        spatial_index_build(&world->exit_strips, world->exits, world->exit_count, sizeof(Box));
}

bool world_has_zone_in(const World *world, const Box *box) {
    if (!world->zone_count)
        return false;
    for (Nearby near = spatial_index_near(&world->zone_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++)
        if (box_overlaps(&world->zones[*near.at].reach, box))
            return true;
    return false;
}

uint8_t world_zone_kinds_between(const World *world, double from, double to) {
    uint8_t kinds = 0;
    if (!world->zone_count)
        return kinds;
    for (Nearby near = spatial_index_near(&world->zone_strips, from, to); near.at < near.end;
         near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        if (zone->reach.max.x > from && zone->reach.min.x < to)
            kinds |= ZONE_BIT(zone->home.kind);
    }
    return kinds;
}

bool world_has_parts_between(const World *world, double from, double to) {
    if (!world_has_parts(world))
        return false;
    if (world_zone_kinds_between(world, from, to))
        return true;
    for (Nearby near = spatial_index_near(&world->solid_strips, from, to); near.at < near.end;
         near.at++) {
        const Solid *solid = &world->solids[*near.at];
        if (solid->surface != SURFACE_PLAIN && solid->bounds.max.x > from &&
            solid->bounds.min.x < to)
            return true;
    }
    return false;
}

// Queries

static inline bool is_there(const CollisionQueries *self, const Solid *solid) {
    return !self->skips_crumble || solid->surface != SURFACE_CRUMBLE;
}

static bool sweep_lifts(const CollisionQueries *self, const Box *reach, const Box *box,
                        const Vec3 *delta, double margin, bool found, Hit *hit) {
    const World *world = self->context;
    for (Nearby near = spatial_index_near(&world->zone_strips, reach->min.x, reach->max.x);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        if (zone->home.kind != ZONE_LIFT || !box_overlaps(&zone->reach, reach))
            continue;
        const Solid lift = {.bounds = bounds_at(zone, self->clock), .surface = SURFACE_LIFT};
        Hit candidate;
        if (solid_sweep(&lift, box, delta, margin, &candidate) &&
            (!found || candidate.fraction < hit->fraction)) {
            *hit = candidate;
            found = true;
        }
    }
    return found;
}

static bool overlaps_lift(const CollisionQueries *self, const Box *box) {
    const World *world = self->context;
    for (Nearby near = spatial_index_near(&world->zone_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        const Box bounds = bounds_at(zone, self->clock);
        if (zone->home.kind == ZONE_LIFT && box_overlaps(&bounds, box))
            return true;
    }
    return false;
}

static inline bool first_hit(const CollisionQueries *self, const Box *box, const Vec3 *delta,
                             double margin, Hit *hit) {
    const World *world = self->context;
    const Box path = box_swept(*box, *delta);
    const Vec3 pad = {margin, margin, margin};
    const Box reach = {vec_sub(path.min, pad), vec_add(path.max, pad)};
    bool found = false;
    for (Nearby near = spatial_index_near(&world->solid_strips, reach.min.x, reach.max.x);
         near.at < near.end; near.at++) {
        const Solid *solid = &world->solids[*near.at];
        Hit candidate;
        if (box_overlaps(&solid->bounds, &reach) && is_there(self, solid) &&
            solid_sweep(solid, box, delta, margin, &candidate) &&
            (!found || candidate.fraction < hit->fraction)) {
            *hit = candidate;
            found = true;
        }
    }
    if (world->zone_kinds & ZONE_BIT(ZONE_LIFT))
        found = sweep_lifts(self, &reach, box, delta, margin, found, hit);
    if (found)
        hit->fraction = max_of(hit->fraction, 0);
    return found;
}

static bool sweep(const CollisionQueries *self, const Box *box, const Vec3 *delta, Hit *hit) {
    return first_hit(self, box, delta, SKIN, hit);
}

static bool ray(const CollisionQueries *self, const Vec3 *from, const Vec3 *delta, Hit *hit) {
    const Box tip = ray_tip(*from);
    return first_hit(self, &tip, delta, 0, hit);
}

static bool overlaps(const CollisionQueries *self, const Box *box) {
    const World *world = self->context;
    for (Nearby near = spatial_index_near(&world->solid_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++)
        if (solid_overlaps(&world->solids[*near.at], box) &&
            is_there(self, &world->solids[*near.at]))
            return true;
    return world->zone_kinds & ZONE_BIT(ZONE_LIFT) && overlaps_lift(self, box);
}

static HazardKind hazard(const CollisionQueries *self, const Box *box, const Vec3 *delta) {
    const World *world = self->context;
    if (!world->hazard_count)
        return HAZARD_NONE;
    const Box path = box_swept(*box, *delta);
    for (Nearby near = spatial_index_near(&world->hazard_strips, path.min.x, path.max.x);
         near.at < near.end; near.at++) {
        const Hazard *candidate = &world->hazards[*near.at];
        Box bounds = candidate->bounds;
        if (candidate->drift != 0) {
            const double shift =
                candidate->drift * (box_centre(*box).x + delta->x - box_centre(bounds).x);
            bounds.min.z += shift;
            bounds.max.z += shift;
        }
        if (!box_overlaps(&bounds, &path))
            continue;
        const Solid shape = solid_box(bounds);
        Hit hit;
        if (box_overlaps(&bounds, box) || solid_sweep(&shape, box, delta, GRID * 4, &hit))
            return candidate->kind;
    }
    return HAZARD_NONE;
}

static uint32_t zones(const CollisionQueries *self, const Box *box, Zone found[MAX_ZONES]) {
    const World *world = self->context;
    if (!world->zone_count)
        return 0;
    uint32_t numbers[MAX_ZONES], count = 0;
    for (Nearby near = spatial_index_near(&world->zone_strips, box->min.x, box->max.x);
         near.at < near.end && count < MAX_ZONES; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        bool is_new = box_overlaps(&zone->reach, box);
        for (uint32_t i = 0; i < count && is_new; i++)
            is_new = numbers[i] != *near.at;
        if (!is_new)
            continue;
        const bool moves = zone->path.period != 0;
        const Box bounds = moves ? bounds_at(zone, self->clock) : zone->home.bounds;
        if (!box_overlaps(&bounds, box))
            continue;
        found[count] = zone->home;
        found[count].bounds = bounds;
        if (zone->home.kind == ZONE_LIFT && moves && self->clock != self->clock_before)
            found[count].moved = vec_sub(bounds.min, bounds_at(zone, self->clock_before).min);
        numbers[count++] = *near.at;
    }
    return count;
}

CollisionQueries world_geometry(const World *world) {
    return (CollisionQueries){world,
                              sweep,
                              ray,
                              overlaps,
                              hazard,
                              zones,
                              .clearing = world_find_clearing,
                              .zone_kinds = world ? &world->zone_kinds : NULL};
}

void world_visit_pickups(const World *world, const Box *box, PickupVisitor visit, void *context) {
    for (Nearby near = spatial_index_near(&world->pickup_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++)
        if (box_overlaps(&world->pickups[*near.at].bounds, box))
            visit(context, &world->pickups[*near.at]);
}
