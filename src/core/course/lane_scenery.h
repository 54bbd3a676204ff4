// What lines both sides of a three-lane piece: a style, props scattered by that style's rules, and
// perhaps a river. Scenery never affects a run, and is a pure function of the seed and the piece,
// so it is never stored. All of it lies within the piece's own length, so pieces do not depend on
// their neighbours.
#pragma once

#include "core/course/land.h"

// River: a spline beside the path, from a spring to a pond, all within one piece

#define RIVER_LEVEL (-0.4)   // the height of its water
#define RIVER_BANK 1.1       // metres from the water's edge to level ground
#define RIVER_LEAST_STEP 3.0 // metres between points
#define RIVER_MOST_STEP 5.5

enum {
    RIVER_LEAST_POINTS = 4,
    RIVER_MAX_POINTS = 13,
    RIVER_CUTS = 4, // straight reaches that stand for the spline between two points
    RIVER_MAX_REACHES = (RIVER_MAX_POINTS - 1) * RIVER_CUTS
};

// A river flows from its first point to its last. A zeroed River is no river.
typedef struct {
    Vec3 points[RIVER_MAX_POINTS];
    size_t point_count;
    double width;
    // The spline through the points, which is what is checked and drawn.
    Vec3 line[RIVER_MAX_REACHES + 1];
    size_t reach_count;
} River;

// Fills in the line from the points.
void river_trace(River *river);

// Whether two parts of the river that are not neighbours share any water.
bool river_crosses_itself(const River *river);

// These two take a place along the line, from 0 to `reach_count`.
Vec3 river_at(const River *river, double place);
double river_half_width(const River *river, double place);

// Metres from a point to the water's edge: negative in the water, and infinite for no river.
double river_distance(const River *river, double x, double z);

// Props

// Seconds until a runner at `runner_x` gets to a PART_TREE, at the base speed there.
static inline double tree_seconds_away(const MoveContext *context, const Part *tree,
                                       double runner_x) {
    return (tree->box.min.x - runner_x) / move_context_speed(context, VIEW_LANES, tree->box.min.x);
}

// Props stand no further than this from z = 0.
#define LANE_SCENERY_HALF_WIDTH 40.0

// A deer is out of sight until the runner is this near it, and once it is this far behind.
#define DEER_SEEN_AHEAD 120.0
#define DEER_SEEN_BEHIND 12.0

typedef enum {
    PROP_OAK,
    PROP_MAPLE,
    PROP_BIRCH,
    PROP_PINE,
    PROP_BUSH,
    PROP_FERN,
    PROP_MUSHROOMS,
    PROP_FLOWERS,
    PROP_STUMP,
    PROP_ROCK,
    PROP_CRAG,
    PROP_COLUMN,
    PROP_RUIN,
    PROP_COTTAGE,
    PROP_FENCE,
    PROP_HAYSTACK,
    PROP_LANTERN,
    PROP_KIND_COUNT
} PropKind;

// The radius is of the ground that it takes up. A tree's crown spreads further.
typedef struct {
    PropKind kind;
    uint32_t cluster; // props that were placed together share this
    double x, z, radius;
} Prop;

enum {
    LANE_SCENERY_MAX_PROPS = 320
};

typedef struct {
    const char *style;
    double from, to; // x: the same as the piece's
    River river;
    Prop props[LANE_SCENERY_MAX_PROPS];
    size_t prop_count;
} LaneScenery;

// `seed` is course_seed().
void lane_scenery_make(LaneScenery *scenery, uint64_t seed, const Piece *piece);

const char *prop_name(PropKind kind);
