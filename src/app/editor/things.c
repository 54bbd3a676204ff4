#include "app/editor/things.h"

#include "core/base/memory.h"
#include "core/base/trig.h"
#include "core/world/obstacle.h"

#define FAR 1000.0

void thing_list_add(ThingList *list, LevelThing thing) {
    list->at = memory_reserve(list->at, &list->capacity, list->count + 1, sizeof thing);
    list->at[list->count++] = thing;
}

bool thing_is_line(const LevelThing *thing) {
    return thing->kind == THING_FINISH || part_is_gate(thing->part.kind);
}

bool thing_is_ground(const LevelThing *thing) {
    const Part *part = &thing->part;
    return part->kind == PART_SOLID || part->kind == PART_FLOOR || part->kind == PART_CAUSEWAY ||
           (part->kind == PART_BOX && part->yaw == 0 && !part_is_run_wall(part));
}

Box thing_bounds(const LevelThing *thing) {
    const Part *part = &thing->part;
    const Vec3 at = part->box.min;
    if (thing_is_line(thing))
        return box_around((Vec3){at.x, 0, 0}, (Vec3){0.5, FAR, FAR});
    if (thing->kind == THING_COIN)
        return box_around(at, (Vec3){0.4, 0.4, 0.4});
    if (thing->kind == THING_START)
        return box_around(vec_add(at, (Vec3){0, 0.8, 0}), (Vec3){0.5, 0.8, 0.5});
    const Vec3 way = heading_vector(part->yaw), half = box_half(part->box);
    return box_around(box_centre(part->box),
                      (Vec3){fabs(way.x) * half.x + fabs(way.z) * half.z, half.y,
                             fabs(way.z) * half.x + fabs(way.x) * half.z});
}

// A level file's numbers have six places.
static Vec3 rounded_sum(Vec3 a, Vec3 b) {
    const Vec3 sum = vec_scale(vec_add(a, b), 1e6);
    return (Vec3){floor(sum.x + 0.5) / 1e6, floor(sum.y + 0.5) / 1e6, floor(sum.z + 0.5) / 1e6};
}

LevelThing thing_moved(LevelThing thing, Vec3 by) {
    Part *part = &thing.part;
    const bool is_in_lane =
        obstacle_kind_of(part->kind) || part->kind == PART_DEER || thing.kind == THING_GAP;
    const bool spans_path = part->kind == PART_FLOOR || part->kind == PART_RIVER ||
                            part_is_hill(part->kind) || thing.kind == THING_GAP;
    if (spans_path && box_half(part->box).z >= PATH_HALF_WIDTH) {
        by.z = 0;
    } else if (is_in_lane) {
        const int32_t lane = obstacle_lane(part);
        by.z = (clamp(lane + floor(by.z / LANE_WIDTH + 0.5), -1, 1) - lane) * LANE_WIDTH;
    }
    part->box = (Box){rounded_sum(part->box.min, by), rounded_sum(part->box.max, by)};
    return thing;
}

void draft_carve(Draft *draft, size_t index, Box hole) {
    const Part part = draft->things[index].is.part;
    const Box box = part.box;
    const bool is_indivisible = part.yaw != 0 ||
                                (!PARTS[part.kind].joins_along && !PARTS[part.kind].joins_up &&
                                 !thing_is_ground(&draft->things[index].is)) ||
                                part.kind == PART_ROPE;
    const double left = max_of(box.min.x, hole.min.x), right = min_of(box.max.x, hole.max.x);
    const Box rests[] = {{box.min, {left, box.max.y, box.max.z}},
                         {{right, box.min.y, box.min.z}, box.max},
                         {{left, box.min.y, box.min.z}, {right, hole.min.y, box.max.z}},
                         {{left, hole.max.y, box.min.z}, {right, box.max.y, box.max.z}}};
    // The first that is left keeps the line, and its comment.
    bool has_line = false;
    for (size_t i = 0; i < COUNT_OF(rests) && !is_indivisible; i++) {
        if (rests[i].min.x >= rests[i].max.x || rests[i].min.y >= rests[i].max.y)
            continue;
        DraftThing *rest =
            has_line ? draft_add(draft, (LevelThing){THING_PART, part}) : &draft->things[index];
        rest->is.part.box = rests[i];
        rest->is_changed = has_line = true;
    }
    draft->things[index].is_removed = !has_line;
}

void draft_open_gap(Draft *draft, double x, Vec3 by) {
    for (size_t i = 0, count = draft->thing_count; i < count; i++) {
        const Box box = draft->things[i].is.part.box;
        if (thing_is_ground(&draft->things[i].is) && box.min.x < x && x < box.max.x)
            draft_carve(draft, i, (Box){{x, -INFINITY, 0}, {x, INFINITY, 0}});
    }
    for (DraftThing *thing = draft->things; thing < draft->things + draft->thing_count; thing++) {
        Box *box = &thing->is.part.box;
        if (box->min.x < x || thing->is.kind == THING_START)
            continue;
        const bool is_bedrock = thing->is.part.kind == PART_SOLID && box->min.y == 0;
        thing->is = thing_moved(thing->is, by);
        thing->is_changed = true;
        if (is_bedrock)
            *box =
                (Box){{box->min.x, 0, box->min.z}, {box->max.x, max_of(box->max.y, 1), box->max.z}};
    }
}

static bool is_buried(const Draft *draft, Vec3 top) {
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++) {
        const Box box = thing->is.part.box;
        if (thing_is_ground(&thing->is) && box.min.y <= top.y && top.y < box.max.y &&
            box.min.x <= top.x && top.x < box.max.x && box.min.z <= top.z && top.z <= box.max.z)
            return true;
    }
    return false;
}

Vec3 draft_ground_near(const Draft *draft, Vec3 at) {
    Vec3 nearest = draft->level.start;
    double least = INFINITY;
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++) {
        const Box box = thing->is.part.box;
        const double inset = min_of(0.5, box_half(box).x);
        const Vec3 top = {clamp(at.x, box.min.x + inset, box.max.x - inset), box.max.y,
                          box.min.z < 0 && box.max.z > 0 ? 0 : box_centre(box).z};
        const double distance = 8 * fabs(top.x - at.x) + fabs(top.y - at.y) + fabs(top.z - at.z);
        const bool is_floor = thing_is_ground(&thing->is) || thing->is.part.kind == PART_HILL ||
                              thing->is.part.kind == PART_ICE;
        if (is_floor && distance < least && !is_buried(draft, top)) {
            least = distance;
            nearest = top;
        }
    }
    return nearest;
}
