#include "core/proof/hop_target.h"

#define HIGHEST_STEP 2.7 // two jumps and a ledge catch; a top further above the feet is a wall's
#define THIN_METRES 1.5
#define LEAST_HEIGHT 3.0
#define JOINT_METRES 1.2 // a wall that starts this near the end of another continues it

// Solids

// A target runs along a thin box's longer side, or along the course if the box is broad.
static HopTarget hop_target_of(const Solid *solid, Vec3 feet) {
    const Vec3 half = box_half(solid->bounds);
    VecXZ along = {1, 0}, size = xz_of(half);
    if (solid->plane_count == SOLID_MAX_PLANES) {
        const Plane *planes = solid->planes;
        along = xz_of(planes[2].normal);
        size = (VecXZ){(planes[0].distance + planes[2].distance) / 2,
                       (planes[1].distance + planes[3].distance) / 2};
    }
    const bool thin = 2 * min_of(size.x, size.z) <= THIN_METRES;
    if (thin ? size.z > size.x : fabs(along.z) > fabs(along.x)) {
        along = xz_right(along);
        size = (VecXZ){size.z, size.x};
    }
    along = xz_scale(along, along.x < 0 ? -1 : 1);
    const bool is_wall =
        solid->bounds.max.y > feet.y + HIGHEST_STEP || (thin && 2 * half.y >= LEAST_HEIGHT);
    HopTarget target = {
        .kind = is_wall ? TARGET_WALL : TARGET_FLOOR,
        .bounds = solid->bounds,
        .start = xz_along(xz_of(box_centre(solid->bounds)), along, -size.x),
        .along = along,
        .length = 2 * size.x,
        .half_width = size.z,
    };
    target.side = target.start.z >= feet.z ? 1 : -1;
    return target;
}

static bool is_continued_by(const HopTarget *first, const HopTarget *second) {
    const VecXZ joint = xz_sub(xz_along(first->start, first->along, first->length), second->start);
    return first->kind == TARGET_WALL && second->kind == TARGET_WALL &&
           second->start.x > first->start.x && xz_length(joint) < JOINT_METRES &&
           xz_dot(first->along, second->along) > 0.35;
}

static bool is_continuation(const World *world, const HopTarget *target, Vec3 feet) {
    for (Nearby near = spatial_index_near(&world->solid_strips, target->start.x - JOINT_METRES,
                                          target->start.x);
         near.at < near.end; near.at++) {
        const HopTarget other = hop_target_of(&world->solids[*near.at], feet);
        if (is_continued_by(&other, target) && other.bounds.max.x > feet.x)
            return true;
    }
    return false;
}

static void lengthen(const World *world, HopTarget *target, Vec3 feet) {
    for (double before = 0; before < target->length && target->length < SIGHT_METRES;) {
        before = target->length;
        const double end = target->start.x + target->along.x * target->length;
        for (Nearby near = spatial_index_near(&world->solid_strips, end, end + JOINT_METRES);
             near.at < near.end; near.at++) {
            const HopTarget other = hop_target_of(&world->solids[*near.at], feet);
            if (is_continued_by(target, &other) && xz_dot(target->along, other.along) > 0.98)
                target->length += other.length;
        }
    }
}

// A level cuts its floors into lengths. A part throws the runner to where it will, so among parts a
// floor takes in its next length, and a landing may come on either side of the cut.
static HopTarget joined_target_of(const World *world, const Solid *solid, Vec3 feet) {
    HopTarget target = hop_target_of(solid, feet);
    if (target.kind != TARGET_FLOOR || solid->plane_count ||
        (!world->zone_count && solid->surface == SURFACE_PLAIN))
        return target;
    const Box *box = &solid->bounds;
    for (Nearby near = spatial_index_near(&world->solid_strips, box->max.x, box->max.x);
         near.at < near.end; near.at++) {
        const Solid *next = &world->solids[*near.at];
        if (next->bounds.min.x == box->max.x && next->bounds.max.y == box->max.y &&
            next->bounds.min.z == box->min.z && next->bounds.max.z == box->max.z &&
            next->surface == solid->surface && !next->plane_count)
            target.bounds.max.x = max_of(target.bounds.max.x, next->bounds.max.x);
    }
    return target;
}

// Zones

// The top of the head is this far above the feet, or less.
#define TALLEST_BODY 3.0

Box hop_target_bounds_at(const HopTarget *target, double x) {
    return box_moved(target->home, mover_path_offset(&target->path, target->home.min.x, x));
}

// The x at which the runner draws level with the part of a mover that is at `x` when at home. A
// mover is slower than the runner, so each round comes nearer.
static double meeting_x(const HopTarget *target, double x) {
    double meeting = x;
    for (int round = 0; round < 16 && target->path.travel.x != 0; round++)
        meeting = x + mover_path_offset(&target->path, target->home.min.x, meeting).x;
    return meeting;
}

// A rope takes in the next length of it, as a floor does.
static void follow_rope(const World *world, const Zone *rope, HopTarget *target) {
    const VecXZ span = xz_of(vec_sub(rope->to, rope->from));
    target->start = xz_of(rope->from);
    target->length = xz_length(span);
    target->along = xz_scale(span, 1 / target->length);
    target->start_y = rope->from.y;
    target->slope = (rope->to.y - rope->from.y) / target->length;
    for (Nearby near = spatial_index_near(&world->zone_strips, rope->to.x, rope->to.x);
         near.at < near.end; near.at++) {
        const Zone *next = &world->zones[*near.at].home;
        if (next->kind == ZONE_ROPE && vec_length(vec_sub(next->from, rope->to)) < SKIN &&
            fabs(hop_target_offset(target, xz_of(next->to)).z) < 0.1) {
            Box *box = &target->bounds;
            *box = (Box){{box->min.x, min_of(box->min.y, next->bounds.min.y),
                          min_of(box->min.z, next->bounds.min.z)},
                         {next->to.x, max_of(box->max.y, next->bounds.max.y),
                          max_of(box->max.z, next->bounds.max.z)}};
        }
    }
}

static HopTarget hop_target_of_zone(const World *world, const WorldZone *zone, Vec3 feet) {
    static const TargetKind KINDS[] = {
        [ZONE_SPRING] = TARGET_SPRING,   [ZONE_ROPE] = TARGET_ROPE,
        [ZONE_BRAMBLE] = TARGET_BRAMBLE, [ZONE_CROW] = TARGET_CROW,
        [ZONE_RING] = TARGET_RING,       [ZONE_LIFT] = TARGET_LIFT,
        [ZONE_UPDRAFT] = TARGET_UPDRAFT, [ZONE_LIGHTNING] = TARGET_BRAMBLE,
    };
    const Box home = zone->home.bounds;
    HopTarget target = {.kind = KINDS[zone->home.kind], .home = home, .path = zone->path};
    const Box first = hop_target_bounds_at(&target, meeting_x(&target, home.min.x)),
              last = hop_target_bounds_at(&target, meeting_x(&target, home.max.x));
    target.bounds = box_swept(first, vec_sub(last.min, first.min));
    target.bounds.min.x = first.min.x;
    target.bounds.max.x = last.max.x;
    target.side = box_centre(target.bounds).z >= feet.z ? 1 : -1;
    const Vec3 size = vec_sub(home.max, home.min);
    if (target.kind == TARGET_LIFT && size.z <= THIN_METRES && size.y >= LEAST_HEIGHT) {
        // A wall that moves runs along the line that its face is on as the runner goes by.
        const VecXZ span = {last.max.x - first.min.x, last.min.z - first.min.z};
        target.kind = TARGET_WALL;
        target.start = (VecXZ){first.min.x, box_centre(first).z};
        target.length = xz_length(span);
        target.along = xz_scale(span, 1 / target.length);
        target.half_width = size.z / 2;
    }
    if (target.kind == TARGET_ROPE)
        follow_rope(world, &zone->home, &target);
    return target;
}

HopTarget hop_target_passage(const HopTarget *target, bool far_side, double berth) {
    HopTarget passage = {.kind = TARGET_PASSAGE, .bounds = target->bounds};
    passage.bounds.min.z = passage.bounds.max.z = (target->side > 0) == far_side
                                                      ? target->bounds.max.z + berth
                                                      : target->bounds.min.z - berth;
    return passage;
}

// Any target

bool hop_target_is_underfoot(const HopTarget *target, Vec3 feet) {
    const double toes = 0.8, tolerance = 0.05;
    const Box top =
        target->kind == TARGET_LIFT ? hop_target_bounds_at(target, feet.x) : target->bounds;
    if (feet.x < top.min.x - toes || feet.x > top.max.x + toes)
        return false;
    if (target->kind == TARGET_ROPE)
        return feet.y > top.min.y && feet.y < top.max.y + tolerance &&
               fabs(hop_target_offset(target, xz_of(feet)).z) < ZONE_REACH;
    return (target->kind == TARGET_FLOOR || target->kind == TARGET_LIFT) &&
           fabs(feet.y - top.max.y) < tolerance && feet.z >= top.min.z - toes &&
           feet.z <= top.max.z + toes;
}

VecXZ hop_target_offset(const HopTarget *target, VecXZ point) {
    const VecXZ from_start = xz_sub(point, target->start);
    return (VecXZ){xz_dot(from_start, target->along),
                   -target->side * xz_dot(from_start, xz_right(target->along)) -
                       target->half_width};
}

// Targets in sight

// A total order, so that the order in which solids were added makes no difference.
static int compare(const HopTarget *a, const HopTarget *b) {
    const double keys[] = {a->bounds.min.x - b->bounds.min.x, a->bounds.min.z - b->bounds.min.z,
                           b->bounds.max.y - a->bounds.max.y};
    for (int i = 0; i < 3; i++)
        if (keys[i] != 0)
            return keys[i] < 0 ? -1 : 1;
    return 0;
}

// Inserts in order among the targets from `first` on, keeping the nearest `most` and no duplicates.
static void insert(HopTargets *targets, uint32_t first, uint32_t most, const HopTarget *target) {
    uint32_t place = first;
    while (place < targets->count && compare(&targets->at[place], target) < 0)
        place++;
    if (place == first + most || (place < targets->count && !compare(&targets->at[place], target)))
        return;
    targets->count += targets->count < first + most;
    for (uint32_t i = targets->count - 1; i > place; i--)
        targets->at[i] = targets->at[i - 1];
    targets->at[place] = *target;
}

// A floor is judged by its top, and a wall may stand just beside the road's space.
static bool is_on_road(const HopTarget *target, const Box *road) {
    const Box *box = &target->bounds;
    const Vec3 centre = box_centre(*box);
    const bool is_wall = target->kind == TARGET_WALL;
    const double aside = is_wall ? ZONE_REACH : 0;
    const bool is_stood_on = target->kind == TARGET_FLOOR || target->kind == TARGET_LIFT;
    return centre.x >= road->min.x && centre.x <= road->max.x && centre.z >= road->min.z - aside &&
           centre.z <= road->max.z + aside && box->max.y >= road->min.y - SKIN &&
           (is_stood_on ? box->max.y : box->min.y) < road->max.y;
}

// A wall that only reaches up into a hard road's space may serve the safe road under it.
static bool is_wall_below(const HopTarget *target, const Box *road) {
    return target->kind == TARGET_WALL && box_centre(target->bounds).y < road->min.y + 1;
}

static bool is_allowed(const World *world, const Outlook *outlook, const HopTarget *target,
                       HopTargets *targets) {
    const Box *road = outlook->road;
    if (road)
        return target->bounds.min.x < road->min.x || target->bounds.max.x > road->max.x ||
               is_on_road(target, road);
    for (size_t i = 0; i < world->hard_road_count && outlook->shuns_roads; i++)
        if (is_on_road(target, &world->hard_roads[i]) &&
            !is_wall_below(target, &world->hard_roads[i])) {
            targets->shunned = true;
            return false;
        }
    return true;
}

// Of what the feet are on, that which goes on furthest. With nothing, its bounds end at the feet.
static bool find_footing(const World *world, Vec3 feet, HopTarget *footing) {
    *footing = (HopTarget){.bounds.max.x = feet.x};
    for (Nearby near = spatial_index_near(&world->solid_strips, feet.x, feet.x + 1);
         near.at < near.end; near.at++) {
        const HopTarget target = joined_target_of(world, &world->solids[*near.at], feet);
        if (hop_target_is_underfoot(&target, feet) && target.bounds.max.x > footing->bounds.max.x)
            *footing = target;
    }
    for (Nearby near = spatial_index_near(&world->zone_strips, feet.x, feet.x + 1);
         near.at < near.end; near.at++) {
        const HopTarget target = hop_target_of_zone(world, &world->zones[*near.at], feet);
        if (hop_target_is_underfoot(&target, feet) && target.bounds.max.x > footing->bounds.max.x)
            *footing = target;
    }
    return footing->bounds.max.x > feet.x;
}

// `summit` is the feet at the top of their flight or ride.
static void add_solids(const World *world, const Outlook *outlook, Vec3 summit, double end,
                       HopTargets *targets) {
    const Vec3 feet = outlook->feet;
    for (Nearby near = spatial_index_near(&world->solid_strips, feet.x, end); near.at < near.end;
         near.at++) {
        HopTarget target = joined_target_of(world, &world->solids[*near.at], summit);
        const bool is_wall = target.kind == TARGET_WALL;
        if (target.bounds.max.x <= feet.x + 1 || hop_target_is_underfoot(&target, feet) ||
            (is_wall && (target.along.x < 0.35 || is_continuation(world, &target, summit))) ||
            !is_allowed(world, outlook, &target, targets))
            continue;
        if (is_wall)
            lengthen(world, &target, summit);
        insert(targets, 0, MOST_SOLID_TARGETS, &target);
    }
}

static void add_zones(const World *world, const Outlook *outlook, Vec3 summit, double end,
                      bool brambles, HopTargets *targets) {
    const uint32_t first = targets->count;
    for (Nearby near = spatial_index_near(&world->zone_strips, summit.x, end); near.at < near.end;
         near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        if (zone_is_obstacle(zone->home.kind) != brambles)
            continue;
        const HopTarget target = hop_target_of_zone(world, zone, summit);
        if (target.bounds.max.x > summit.x + 1 &&
            !hop_target_is_underfoot(&target, outlook->feet) &&
            target.bounds.min.y < summit.y + HIGHEST_STEP + TALLEST_BODY &&
            (brambles || is_allowed(world, outlook, &target, targets)))
            insert(targets, first, brambles ? MOST_BRAMBLE_TARGETS : MOST_PART_TARGETS, &target);
    }
}

// The height to which a rope, a lift or an updraft that the feet are at can take them.
static double top_of_ride(const World *world, Vec3 feet) {
    const Box around = box_grown((Box){feet, feet}, 0.5);
    double top = feet.y;
    for (Nearby near = spatial_index_near(&world->zone_strips, around.min.x, around.max.x);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        const ZoneKind kind = zone->home.kind;
        if ((kind == ZONE_ROPE || kind == ZONE_LIFT || kind == ZONE_UPDRAFT) &&
            box_overlaps(&zone->reach, &around))
            top = max_of(top, zone->reach.max.y);
    }
    return top;
}

HopTargets hop_targets_from(const World *world, const Outlook *outlook) {
    const Vec3 feet = outlook->feet;
    const Vec3 summit = {feet.x, max_of(feet.y + outlook->rise, top_of_ride(world, feet)), feet.z};
    HopTarget footing;
    const bool stands = find_footing(world, feet, &footing);
    const double end = footing.bounds.max.x + outlook->sight;
    HopTargets targets = {0};
    add_solids(world, outlook, summit, end, &targets);
    add_zones(world, outlook, summit, end, false, &targets);
    add_zones(world, outlook, summit, end, true, &targets);
    if (stands)
        targets.at[targets.count++] = footing;
    return targets;
}
