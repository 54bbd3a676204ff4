// What a first-person hop can aim for, read from bare geometry, and which of those are in sight.
#pragma once

#include "core/collision/world.h"
#include "core/controller/runner.h"

typedef enum {
    TARGET_FLOOR, // ice and crumbling ground too
    TARGET_WALL,
    TARGET_LIFT,
    TARGET_ROPE,
    // Waypoints: these are reached by their event, and the next hop may start in the air.
    TARGET_SPRING,
    TARGET_CROW,
    TARGET_RING,
    TARGET_UPDRAFT,
    TARGET_BRAMBLE, // only ever passed
    TARGET_PASSAGE  // the way past one side of a bramble, a crow or a spring
} TargetKind;

#define TARGET_BIT(kind) (1u << (kind))

typedef struct {
    TargetKind kind;
    Box bounds; // of a wall's first stone; of a mover, where it is as the runner goes by
    // The middle line of a wall or a rope, from the nearer end and as far as it goes straight on.
    VecXZ start, along;
    double length, half_width;
    double side;           // 1 to pass it with the wall on the right, -1 on the left
    double start_y, slope; // of a rope
    // Of a zone.
    Box home;
    MoverPath path;
} HopTarget;

// The nearest few of each sort are kept, so that no sort crowds out another.
enum {
    MOST_SOLID_TARGETS = 5,
    MOST_PART_TARGETS = 5,
    MOST_BRAMBLE_TARGETS = 4,
    MAX_HOP_TARGETS = MOST_SOLID_TARGETS + MOST_PART_TARGETS + MOST_BRAMBLE_TARGETS + 1
};

// Solids, other parts and brambles, each in order of x, and last whatever is underfoot.
typedef struct {
    HopTarget at[MAX_HOP_TARGETS];
    uint32_t count;
    bool shunned; // something was left out for being on a hard road
} HopTargets;

#define SIGHT_METRES 70.0

// Where targets are chosen from.
typedef struct {
    Vec3 feet;
    double rise;     // metres that the feet will yet go up without a jump
    double sight;    // metres beyond the feet, or beyond the end of what they are on
    const Box *road; // the hard road to keep to; or NULL
    bool shuns_roads;
} Outlook;

HopTargets hop_targets_from(const World *world, const Outlook *outlook);

static inline HopTargets hop_targets_ahead(const World *world, Vec3 feet) {
    return hop_targets_from(world, &(Outlook){.feet = feet, .sight = SIGHT_METRES});
}

// Whether the target is a floor, a lift or a rope, and `feet` stand on it.
bool hop_target_is_underfoot(const HopTarget *target, Vec3 feet);

// Where a point is in a wall's terms: x along it from its start, and z out from its face.
VecXZ hop_target_offset(const HopTarget *target, VecXZ point);

// Where a lift or a crow is when the runner is at `x`.
Box hop_target_bounds_at(const HopTarget *target, double x);

// The passage `berth` metres from a target: on its nearer side, unless `far_side`.
HopTarget hop_target_passage(const HopTarget *target, bool far_side, double berth);

static inline bool hop_target_launches(const HopTarget *target) {
    return target->kind == TARGET_SPRING || target->kind == TARGET_CROW;
}

static inline bool hop_target_is_waypoint(const HopTarget *target) {
    return target->kind >= TARGET_SPRING;
}
