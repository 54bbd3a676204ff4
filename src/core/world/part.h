// The parts that a course is built of. A kind of part is one row of PARTS, which gives its name in
// files, its cell in a map, its collision, its footsteps and what a death on it says.
#pragma once

#include "core/base/text.h"
#include "core/collision/world.h"

// The public API and replays of format 1 use these numbers: add at the end.
typedef enum {
    PART_NONE = 0,
    PART_SOLID = 1,
    PART_RAMP_UP = 2, // rising along +x
    PART_RAMP_DOWN = 3,
    PART_SPIKES_UP = 4,     // on a floor
    PART_SPIKES_DOWN = 5,   // under a ceiling
    PART_SPIKES_FACING = 6, // on a wall, pointing at the runner
    PART_BOX = 7,           // a solid of any size, off the grid of tiles
    // Parts of the three-lane view: see obstacle.h.
    PART_FLOOR = 8,
    PART_LOG = 9,
    PART_HEDGE = 10,
    PART_ARCH = 11,
    PART_RAIL = 12,
    PART_BOULDER = 13,
    PART_PILLAR = 14,
    PART_WALL = 15,
    PART_WAGON = 16,
    PART_DEER = 17,
    // Between the views: see gate.h. A gate is not solid.
    PART_GATE_SIDE = 18,
    PART_GATE_LANES = 19,
    PART_GATE_WALLS = 20,
    PART_CAUSEWAY = 21,
    PART_CAUSEWAY_UP = 22,
    PART_CAUSEWAY_DOWN = 23,
    PART_PLAZA = 24,   // its floor
    PART_ONE_WAY = 25, // a tile whose top can be stood on, and jumped up through
    // Parts that move, bounce or break, in any view: see core/controller/parts.c.
    PART_SPRING = 26,
    PART_ROPE = 27,
    PART_BRAMBLE = 28,
    PART_CROW = 29,
    PART_CRUMBLE = 30,
    PART_UPDRAFT = 31,
    PART_RING = 32,
    PART_ICE = 33,
    PART_LIFT = 34,
    PART_HARD_ROAD = 35, // a marker: the space that the hard road of a fork runs through
    PART_LIGHTNING = 36, // the fire that a strike leaves
    PART_SURGE = 37,     // a marker: the stretch of x over which the storm surges
    // More of the three-lane view.
    PART_CART = 38,   // an obstacle that rolls at the runner: see obstacle_cart_offset()
    PART_TREE = 39,   // its trunk, where it has fallen by the time that the runner is near
    PART_BRANCH = 40, // a limb to run along, which can be jumped up through
    PART_RIVER = 41,  // water across the path, in place of its floor
    PART_BRIDGE = 42,
    PART_HILL = 43, // the path and the land beside it rise to its top
    PART_HILL_UP = 44,
    PART_HILL_DOWN = 45,
    // Of side levels that keep to no grid.
    PART_EARTH = 46,  // ground whose top and underside may each slope: see Slant
    PART_PLANK = 47,  // a one-way platform that may slope
    PART_HAZARD = 48, // deadly throughout, from any side
    PART_EXIT = 49,   // a runner who walks finishes by touching it
    PART_KIND_COUNT
} PartKind;

// A set of kinds, with PART_BIT() of each.
typedef uint64_t PartKinds;
#define PART_BIT(kind) ((PartKinds)1 << (kind))
_Static_assert(PART_KIND_COUNT <= 64, "PartKinds needs a bit for each kind");

// What a part's box collides as.
typedef enum {
    COLLIDER_NONE,
    COLLIDER_BLOCK,
    COLLIDER_RAMP,
    COLLIDER_ONE_WAY,
    COLLIDER_SPIKES,
    COLLIDER_SPAN,  // a beam on two posts
    COLLIDER_WAGON, // a ramp, and then a deck
    COLLIDER_ANIMAL,
    COLLIDER_GATE,
    COLLIDER_PLAZA,
    COLLIDER_ZONE,
    COLLIDER_HARD_ROAD,
    COLLIDER_SURGE,
    COLLIDER_EXIT,
    COLLIDER_WATER, // which holds nobody up
    COLLIDER_COUNT
} Collider;

// What feet sound like on a part that is SURFACE_PLAIN. Each other surface has a sound of its own.
typedef enum {
    FOOTSTEP_GROUND, // as on the biome's ground
    FOOTSTEP_WOOD,
    FOOTSTEP_LEAVES,
    FOOTSTEP_STONE
} Footstep;

typedef struct {
    const char *name; // in level files, JSON and replays, and as a Tiled class
    Collider collider;
    char cell; // in a level's map; only a 1 m tile of the side view has one
    // The way that a ramp's slope, spikes or a platform face, each -1, 0 or 1.
    int8_t faces_right, faces_up;
    bool joins_along, joins_up; // like tiles in a row, or in a column, become one part
    Footstep footstep;
    const char *death_headline; // NULL if a death is never put down to it
    const char *death_advice;   // NULL for a block of any size: its height decides
    View gate_to;               // of a gate
    Surface surface;            // of a block
    ZoneKind zone;              // of a COLLIDER_ZONE
    double clearance;           // the gap under a span
    double least_height;        // that a zone reaches above its foot, however low its box
    MoverPath path;             // where a level gives none; only what has a period here may move
} PartDef;

extern const PartDef PARTS[PART_KIND_COUNT];

// How far the top and the underside of a part rise along x. The top's higher end is at the top of
// the part's box, and the underside's lower end at its foot.
typedef struct {
    double top, under;
} Slant;

typedef struct {
    PartKind kind;
    Box box;
    double yaw;   // degrees that it is turned about its centre: see part_can_turn()
    double drift; // of a deer: see Hazard
    // Of a lift or a crow. A rope has only `travel`: see part_rope().
    MoverPath path;
    Slant slant; // see part_can_slant()
} Part;

// A part's outline from the side. Any polygon can be cut into these.
typedef struct {
    double x[2], low[2], high[2]; // at its left end, and at its right
} Trapezoid;

// A ramp's is its triangle, and most parts' their box.
Trapezoid part_trapezoid(const Part *part);

// `part` with that outline. Its kind must be able to slant, unless the outline is a box.
Part part_with_trapezoid(Part part, Trapezoid outline);

// What lies between two x, which are within it.
Trapezoid trapezoid_between(const Trapezoid *whole, double from, double to);

// The first metres of a PART_WAGON are its ramp, and this much of either side of a PART_ARCH is
// post.
#define WAGON_RAMP_METRES 6.0
#define ARCH_POST_WIDTH 0.2

// The gap under the two kinds that a slide passes.
#define ARCH_CLEARANCE 1.1
#define RAIL_CLEARANCE 0.8

// A part that stays in its box, or takes its kind's own path.
static inline Part part_in(PartKind kind, Box box) {
    return (Part){.kind = kind, .box = box, .path = PARTS[kind].path};
}

// A rope between two points, which differ in x.
Part part_rope(Vec3 from, Vec3 to);

// A rope spans its box along x, through the middle, and its higher end is at the top.
void part_rope_ends(const Part *rope, Vec3 *from, Vec3 *to);

static inline bool part_moves(PartKind kind) {
    return PARTS[kind].path.period > 0;
}

// No lift or crow is longer than this along x, or travels further along any axis.
#define MOVER_MOST_METRES 32.0

// Fails, with the cause, if a lift or a crow is too large or too fast, if a rope is too steep, if
// a hard road or a surge is too short, or if a slant does not fit its box.
bool part_check(const Part *part, Error *error);

// The shortest period that a lift or a crow may have for its travel.
double part_least_period(Vec3 travel);

// The space that the part fills when the clock of movers is at `clock`.
Box part_bounds_at(const Part *part, double clock);

// Adds the solids, hazards, zones and gates that the part collides as.
void part_add_to_world(const Part *part, World *world);

static inline const char *part_name(PartKind kind) {
    return PARTS[kind].name;
}

// These give PART_NONE if there is no such kind.
PartKind part_from_name(Text name);
PartKind part_from_cell(char cell);

bool part_is_solid(PartKind kind);

static inline bool part_is_deadly(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_SPIKES || PARTS[kind].collider == COLLIDER_ANIMAL;
}

static inline bool part_is_zone(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_ZONE;
}

// A marker says what a space is for. It is not drawn as a thing, and stops nobody.
static inline bool part_is_marker(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_HARD_ROAD || PARTS[kind].collider == COLLIDER_SURGE ||
           PARTS[kind].collider == COLLIDER_EXIT;
}

static inline bool part_is_spikes(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_SPIKES;
}

static inline bool part_is_ramp(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_RAMP;
}

static inline bool part_is_hill(PartKind kind) {
    return kind == PART_HILL || kind == PART_HILL_UP || kind == PART_HILL_DOWN;
}

static inline bool part_can_turn(PartKind kind) {
    return kind == PART_BOX || kind == PART_CRUMBLE;
}

static inline bool part_can_slant(PartKind kind) {
    return kind == PART_EARTH || kind == PART_PLANK;
}

static inline bool part_is_tile(PartKind kind) {
    return PARTS[kind].cell != '\0';
}

static inline bool part_is_gate(PartKind kind) {
    return PARTS[kind].collider == COLLIDER_GATE;
}

// Pickups from this id up are lures, not coins. They hang over deer, to tempt an autopilot to leap
// them.
#define FIRST_LURE_ID (UINT32_MAX - 3)

// In first person a box, crumbling rock or a lift is a wall if it is thin and tall, and otherwise
// something to stand on.
bool part_is_run_wall(const Part *part);

// A generated wall is meant to be run with the chest this far below its top.
#define WALL_LINE_DEPTH 3.5
