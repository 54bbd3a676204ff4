#include "core/course/lane_scenery.h"

#include "core/base/memory.h"
#include "core/base/trig.h"
#include "core/generator/view_generators.h"

// River

#define RIVER_MOST_TURN 30.0 // degrees, from the heading of one step to the next

#define SPRING_SHARE 0.55 // of the river's width
#define POND_SHARE 1.4

static double horizontal_distance(Vec3 a, Vec3 b) {
    return vec_length((Vec3){a.x - b.x, 0, a.z - b.z});
}

// A Catmull-Rom spline, `share` of the way from one point to the next.
static Vec3 spline_at(const River *river, size_t span, double share) {
    const Vec3 from = river->points[span], to = river->points[span + 1];
    const Vec3 before = span ? river->points[span - 1] : vec_lerp(from, to, -1);
    const Vec3 after =
        span + 2 < river->point_count ? river->points[span + 2] : vec_lerp(from, to, 2);
    const Vec3 middle = vec_lerp(from, to, share);
    const Vec3 early = vec_lerp(vec_lerp(before, from, share + 1), middle, (share + 1) / 2);
    const Vec3 late = vec_lerp(middle, vec_lerp(to, after, share - 1), share / 2);
    return vec_lerp(early, late, share);
}

void river_trace(River *river) {
    river->reach_count = (river->point_count - 1) * RIVER_CUTS;
    for (size_t i = 0; i < river->reach_count; i++)
        river->line[i] = spline_at(river, i / RIVER_CUTS, (double)(i % RIVER_CUTS) / RIVER_CUTS);
    river->line[river->reach_count] = river->points[river->point_count - 1];
}

Vec3 river_at(const River *river, double place) {
    const size_t reach = (size_t)clamp(place, 0, (double)river->reach_count - 1);
    return vec_lerp(river->line[reach], river->line[reach + 1], place - (double)reach);
}

double river_half_width(const River *river, double place) {
    const double from_spring = clamp(place / RIVER_CUTS, 0, 1);
    const double from_pond = clamp(((double)river->reach_count - place) / RIVER_CUTS, 0, 1);
    return river->width / 2 * lerp(SPRING_SHARE, 1, from_spring) * lerp(POND_SHARE, 1, from_pond);
}

static double reach_distance(const River *river, size_t reach, Vec3 point) {
    const Vec3 from = river->line[reach], along = vec_sub(river->line[reach + 1], from);
    const double share = clamp(vec_dot(vec_sub(point, from), along) / vec_dot(along, along), 0, 1);
    return horizontal_distance(point, vec_add(from, vec_scale(along, share))) -
           river_half_width(river, (double)reach + share);
}

double river_distance(const River *river, double x, double z) {
    double least = INFINITY;
    for (size_t reach = 0; reach < river->reach_count; reach++)
        least = min_of(least, reach_distance(river, reach, (Vec3){x, RIVER_LEVEL, z}));
    return least;
}

bool river_crosses_itself(const River *river) {
    for (size_t i = 0; i < river->reach_count; i++) {
        double flowed = 0;
        for (size_t later = i + 1; later < river->reach_count; later++) {
            flowed += horizontal_distance(river->line[later - 1], river->line[later]);
            const bool is_neighbour = flowed < 2 * river->width;
            if (!is_neighbour &&
                reach_distance(river, later, river->line[i]) < river_half_width(river, (double)i))
                return true;
        }
    }
    return false;
}

static bool stays_in(const River *river, Box room) {
    for (size_t i = 0; i <= river->reach_count; i++) {
        const Vec3 at = river->line[i];
        const double reach = river_half_width(river, (double)i) + RIVER_BANK;
        if (at.x - reach < room.min.x || at.x + reach > room.max.x || at.z - reach < room.min.z ||
            at.z + reach > room.max.z)
            return false;
    }
    return true;
}

// Each turn is random within its limit, but leans to `wanted`, or few rivers would fit their room.
static double turn_towards(Rng *rng, double heading, double wanted) {
    // A little under the limit, which rounding the points must not pass.
    const double most = RIVER_MOST_TURN - 0.1;
    const double lean = clamp(wanted - heading, -most, most);
    return heading + lerp(rng_between(rng, -most, most), lean, 0.5);
}

// Each step is random too, but near an even share of the `metres` left, so the river fills its
// room.
static double step_towards(Rng *rng, double metres, size_t steps) {
    const double even = metres / max_of((double)steps, 1);
    return clamp(even * rng_between(rng, 0.8, 1.25), RIVER_LEAST_STEP + 0.01,
                 RIVER_MOST_STEP - 0.01);
}

// Proposes a river for the ground in `room`, which lies to one side of z = 0 and whose heights are
// ignored. False if it would leave the room, banks included, or run into itself.
static bool river_propose(River *river, Rng *rng, Box room) {
    const double side = room.min.z > 0 ? 1 : -1;
    const double near = min_of(fabs(room.min.z), fabs(room.max.z));
    const double length = room.max.x - room.min.x;
    const int32_t most = (int32_t)clamp(length / 3.6, RIVER_LEAST_POINTS, RIVER_MAX_POINTS);
    const int32_t least = (int32_t)clamp(length / 4.8 + 1, RIVER_LEAST_POINTS, most);
    *river = (River){.point_count = (size_t)rng_int(rng, least, most)};
    river->width = to_millimetre(rng_between(rng, 2.8, 4));

    // The river comes out of the trees, follows the path, and turns away again.
    const double beside = near + RIVER_BANK + river->width / 2 + 0.8;
    Vec3 at = {room.min.x + RIVER_BANK + river->width * 0.4, RIVER_LEVEL, 0};
    at.z = side * (beside + rng_between(rng, 0.5, 5));
    const double end = room.max.x - RIVER_BANK - river->width / 2 * POND_SHARE;
    double heading = -side * rng_between(rng, 5, 35);
    for (size_t i = 0; i < river->point_count; i++) {
        river->points[i] = (Vec3){to_millimetre(at.x), at.y, to_millimetre(at.z)};
        const double away = i + 3 >= river->point_count ? 3 : 0;
        heading = turn_towards(rng, heading, clamp((side * (beside + away) - at.z) * 12, -50, 50));
        const double step = step_towards(rng, end - at.x, river->point_count - 1 - i);
        at = vec_add(at, vec_scale(heading_vector(heading), step));
    }
    river_trace(river);
    return stays_in(river, room) && !river_crosses_itself(river);
}

// Props and styles, as data for the scattering rules

typedef struct {
    const char *name;
    double least_radius, most_radius;
    double setback; // the least |z| of its centre: what is tall stands back, to keep bends in view
} PropRule;

// Clusters of one kind of prop, on each side of the path.
typedef struct {
    PropKind kind;
    double density; // clusters in 100 m
    int32_t most;   // props in a cluster
    double depth;   // metres beyond the kind's setback in which clusters begin
} ClusterRule;

enum {
    STYLE_MAX_RULES = 8
};

typedef struct {
    const char *name;
    double shortest, longest; // of the pieces that it suits
    double river_chance;
    double forest_from;                 // the |z| at which the forest behind it begins
    ClusterRule rules[STYLE_MAX_RULES]; // the first get the most room; the unused are zero
} SceneryStyle;

// clang-format off
static const PropRule PROPS[PROP_KIND_COUNT] = {
    [PROP_OAK]       = {"oak",       1.3,  1.7,  8.2},
    [PROP_MAPLE]     = {"maple",     0.9,  1.4,  6.8},
    [PROP_BIRCH]     = {"birch",     0.5,  0.8,  5.4},
    [PROP_PINE]      = {"pine",      1.1,  1.8,  7.4},
    [PROP_BUSH]      = {"bush",      0.7,  1.25, 4.7},
    [PROP_FERN]      = {"fern",      0.4,  0.7,  3.9},
    [PROP_MUSHROOMS] = {"mushrooms", 0.2,  0.35, 3.6},
    [PROP_FLOWERS]   = {"flowers",   0.35, 0.6,  3.8},
    [PROP_STUMP]     = {"stump",     0.45, 0.7,  4.6},
    [PROP_ROCK]      = {"rock",      0.5,  1.2,  4.8},
    [PROP_CRAG]      = {"crag",      1.6,  3.2,  8},
    [PROP_COLUMN]    = {"column",    0.6,  0.8,  5.8},
    [PROP_RUIN]      = {"ruin",      2.2,  2.8,  8},
    [PROP_COTTAGE]   = {"cottage",   2.9,  3.4,  8.6},
    [PROP_FENCE]     = {"fence",     1.2,  1.4,  4.6},
    [PROP_HAYSTACK]  = {"haystack",  0.8,  1.2,  5.8},
    [PROP_LANTERN]   = {"lantern",   0.3,  0.35, 4.3},
};

static const SceneryStyle STYLES[] = {
    {"deep wood", 0, INFINITY, 0.45, 9,
     {{PROP_OAK, 5, 1, 1.5}, {PROP_PINE, 5, 3, 4}, {PROP_MAPLE, 6, 2, 3}, {PROP_BUSH, 14, 3, 4},
      {PROP_FERN, 14, 4, 2}, {PROP_STUMP, 2, 1, 2}, {PROP_MUSHROOMS, 6, 2, 1}}},
    {"birch grove", 0, FLOOR_MEDIUM, 0.7, 11,
     {{PROP_BIRCH, 10, 3, 5}, {PROP_MAPLE, 3, 2, 5}, {PROP_BUSH, 8, 3, 4}, {PROP_FERN, 12, 4, 3},
      {PROP_ROCK, 2, 2, 3}, {PROP_MUSHROOMS, 7, 2, 1}}},
    {"glade", 0, INFINITY, 0.95, 13,
     {{PROP_OAK, 2.5, 1, 4}, {PROP_BIRCH, 5, 3, 3}, {PROP_BUSH, 10, 3, 8}, {PROP_ROCK, 3, 3, 6},
      {PROP_FLOWERS, 13, 4, 5}, {PROP_FERN, 6, 3, 3}, {PROP_STUMP, 2, 2, 5}}},
    {"rocks", 0, FLOOR_MEDIUM, 0.6, 11,
     {{PROP_CRAG, 6, 3, 3}, {PROP_PINE, 6, 3, 5}, {PROP_ROCK, 9, 3, 3}, {PROP_BIRCH, 2, 2, 3},
      {PROP_BUSH, 7, 2, 3}, {PROP_FERN, 9, 3, 2}}},
    {"ruins", FLOOR_SMALL + 1, INFINITY, 0.45, 11,
     {{PROP_RUIN, 5, 2, 2}, {PROP_COLUMN, 7, 3, 2}, {PROP_MAPLE, 4, 2, 5}, {PROP_ROCK, 5, 3, 4},
      {PROP_BUSH, 9, 3, 4}, {PROP_FERN, 9, 3, 2}, {PROP_FLOWERS, 4, 3, 3}}},
    {"hamlet", FLOOR_MEDIUM, INFINITY, 0.45, 12,
     {{PROP_COTTAGE, 4, 2, 3}, {PROP_FENCE, 10, 1, 0.2}, {PROP_LANTERN, 5, 1, 0.2},
      {PROP_HAYSTACK, 3, 3, 4}, {PROP_MAPLE, 4, 2, 5}, {PROP_BUSH, 7, 3, 4},
      {PROP_FLOWERS, 10, 3, 3}}},
};
// clang-format on

const char *prop_name(PropKind kind) {
    return PROPS[kind].name;
}

// Picks one of the styles that suit a piece of this length.
static const SceneryStyle *choose_style(Rng *rng, double length) {
    const SceneryStyle *pick = STYLES;
    int32_t suited = 0;
    for (const SceneryStyle *style = STYLES; style < STYLES + COUNT_OF(STYLES); style++)
        if (length >= style->shortest && length <= style->longest && rng_int(rng, 0, suited++) == 0)
            pick = style;
    return pick;
}

// Scattering

// Props keep this far from a piece's ends, where a deer of the next piece may be.
#define BORDER 0.9
#define DEER_ROOM 0.3    // before and behind a deer
#define TREE_ROOM 1.5    // round one that falls across the path
#define RIVER_ROOM 17.0  // the furthest |z| of a bank: beyond it the ground rises
#define RIVER_PIECE 30.0 // the shortest piece with a river: on less it would be a pond

enum {
    BINS = 64,
    RIVER_TRIES = 24,
    PROP_TRIES = 5
};

typedef struct {
    LaneScenery *scenery;
    Rng rng;
    // For the left and the right, in equal lengths of the piece: the |z| up to which the ground is
    // kept clear, for the path, a level's boxes, and deer.
    double clear[2][BINS];
    uint32_t cluster;
} Scatter;

static size_t bin_of(const LaneScenery *scenery, double x) {
    return (size_t)clamp((x - scenery->from) / max_of(scenery->to - scenery->from, 1) * BINS, 0,
                         BINS - 1);
}

// All the ground that a part is ever seen on.
static Box ground_of(const Part *part) {
    if (part->kind == PART_DEER) {
        const Box roomy = {vec_sub(part->box.min, (Vec3){DEER_ROOM, 0, DEER_ROOM}),
                           vec_add(part->box.max, (Vec3){DEER_ROOM, 0, DEER_ROOM})};
        return box_swept(box_swept(roomy, (Vec3){0, 0, -part->drift * DEER_SEEN_AHEAD}),
                         (Vec3){0, 0, part->drift * DEER_SEEN_BEHIND});
    }
    if (part->kind == PART_RIVER)
        return box_around(box_centre(part->box), (Vec3){box_half(part->box).x + CROSSING_BANK, 0,
                                                        2 * LANE_SCENERY_HALF_WIDTH});
    if (part->kind == PART_HILL) // nothing may hang over a drop at its end
        return box_around(part->box.max, (Vec3){DEER_ROOM, 0, 2 * LANE_SCENERY_HALF_WIDTH});
    if (part->kind == PART_TREE)
        return box_grown(part->box, TREE_ROOM);
    const Vec3 half = box_half(part->box);
    const double along = fabs(cos_degrees(part->yaw)), across = fabs(sin_degrees(part->yaw));
    return box_around(box_centre(part->box), (Vec3){half.x * along + half.z * across, half.y,
                                                    half.x * across + half.z * along});
}

static void keep_clear(Scatter *scatter, Box box) {
    const size_t last = bin_of(scatter->scenery, box.max.x);
    for (size_t bin = bin_of(scatter->scenery, box.min.x); bin <= last; bin++) {
        scatter->clear[0][bin] = max_of(scatter->clear[0][bin], -box.min.z);
        scatter->clear[1][bin] = max_of(scatter->clear[1][bin], box.max.z);
    }
}

static bool is_open_ground(const Scatter *scatter, double x, double z, double radius) {
    const size_t last = bin_of(scatter->scenery, x + radius);
    for (size_t bin = bin_of(scatter->scenery, x - radius); bin <= last; bin++)
        if (fabs(z) - radius < scatter->clear[z > 0][bin])
            return false;
    return true;
}

static bool has_open_ground(const Scatter *scatter, const River *river) {
    for (size_t i = 0; i <= river->reach_count; i++)
        if (!is_open_ground(scatter, river->line[i].x, river->line[i].z,
                            river_half_width(river, (double)i) + RIVER_BANK))
            return false;
    return true;
}

static void lay_river(Scatter *scatter, Rng *rng) {
    LaneScenery *scenery = scatter->scenery;
    for (int attempt = 0; attempt < RIVER_TRIES; attempt++) {
        const bool right = rng_chance(rng, 0.5);
        const Box room = {{scenery->from, 0, right ? PATH_HALF_WIDTH + 0.2 : -RIVER_ROOM},
                          {scenery->to, 0, right ? RIVER_ROOM : -PATH_HALF_WIDTH - 0.2}};
        if (river_propose(&scenery->river, rng, room) && has_open_ground(scatter, &scenery->river))
            return;
    }
    scenery->river = (River){0};
}

static bool fits(const Scatter *scatter, const Prop *prop) {
    const LaneScenery *scenery = scatter->scenery;
    if (prop->x - prop->radius < scenery->from + BORDER ||
        prop->x + prop->radius > scenery->to - DEER_ROOM ||
        fabs(prop->z) < PROPS[prop->kind].setback || fabs(prop->z) > LANE_SCENERY_HALF_WIDTH ||
        !is_open_ground(scatter, prop->x, prop->z, prop->radius))
        return false;
    for (const Prop *other = scenery->props; other < scenery->props + scenery->prop_count;
         other++) {
        const Vec3 apart = {prop->x - other->x, 0, prop->z - other->z};
        const double touching = prop->radius + other->radius;
        if (vec_dot(apart, apart) < touching * touching)
            return false;
    }
    return river_distance(&scenery->river, prop->x, prop->z) >= prop->radius + RIVER_BANK / 2;
}

// Places a prop somewhere in `area`, if a few tries find room. Returns NULL if not.
static const Prop *place(Scatter *scatter, PropKind kind, double radius, Box area) {
    LaneScenery *scenery = scatter->scenery;
    for (int attempt = 0; attempt < PROP_TRIES && scenery->prop_count < LANE_SCENERY_MAX_PROPS;
         attempt++) {
        Prop prop = {kind, scatter->cluster, .radius = to_millimetre(radius)};
        prop.x = to_millimetre(rng_between(&scatter->rng, area.min.x, area.max.x));
        prop.z = to_millimetre(rng_between(&scatter->rng, area.min.z, area.max.z));
        if (fits(scatter, &prop)) {
            scenery->props[scenery->prop_count] = prop;
            return &scenery->props[scenery->prop_count++];
        }
    }
    return NULL;
}

// One large prop, and smaller ones about it.
static void place_cluster(Scatter *scatter, const ClusterRule *clusters, Box area) {
    const PropRule *rule = &PROPS[clusters->kind];
    const double middling = (rule->least_radius + rule->most_radius) / 2;
    scatter->cluster++;
    const Prop *first = place(scatter, clusters->kind,
                              rng_between(&scatter->rng, middling, rule->most_radius), area);
    if (!first)
        return;
    const double spread = first->radius * 2.6;
    const Box about = box_around((Vec3){first->x, 0, first->z}, (Vec3){spread, 0, spread});
    for (int32_t left = rng_int(&scatter->rng, (clusters->most + 1) / 2, clusters->most); left > 1;
         left--)
        place(scatter, clusters->kind, rng_between(&scatter->rng, rule->least_radius, middling),
              about);
}

// Each cluster has its own share of the length, so that no stretch is left bare by chance.
static void scatter_clusters(Scatter *scatter, const ClusterRule *clusters, double nearest) {
    const double from = scatter->scenery->from, to = scatter->scenery->to;
    for (int side = -1; side <= 1; side += 2) {
        const double wanted = (to - from) * clusters->density / 100 + rng_unit(&scatter->rng);
        const int32_t count = (int32_t)clamp(wanted, 0, LANE_SCENERY_MAX_PROPS);
        for (int32_t i = 0; i < count; i++)
            place_cluster(
                scatter, clusters,
                (Box){{lerp(from, to, (double)i / count), 0, side * nearest},
                      {lerp(from, to, (i + 1.0) / count), 0, side * (nearest + clusters->depth)}});
    }
}

// Behind every style: a mixed edge, and then pines up the hillside.
static void scatter_forest(Scatter *scatter, const SceneryStyle *style) {
    static const struct {
        ClusterRule clusters;
        double behind; // metres from the edge
    } BELTS[] = {{{PROP_MAPLE, 10, 2, 6}, 0}, {{PROP_BUSH, 6, 2, 4}, -3},
                 {{PROP_FERN, 9, 3, 4}, -6},  {{PROP_PINE, 7, 3, 8}, 1},
                 {{PROP_MAPLE, 6, 2, 6}, 7},  {{PROP_PINE, 9, 3, 9}, 9}};
    for (size_t i = 0; i < COUNT_OF(BELTS); i++)
        scatter_clusters(scatter, &BELTS[i].clusters, style->forest_from + BELTS[i].behind);
}

void lane_scenery_make(LaneScenery *scenery, uint64_t seed, const Piece *piece) {
    const uint64_t piece_key = (uint64_t)(int64_t)floor(piece->from);
    Scatter scatter = {.scenery = scenery, .rng = rng_stream(seed, "props", piece_key)};
    const SceneryStyle *style = choose_style(&scatter.rng, piece->to - piece->from);
    *scenery = (LaneScenery){.style = style->name, .from = piece->from, .to = piece->to};

    keep_clear(&scatter, obstacle_make_floor(piece->from, piece->to).box);
    bool is_level = true;
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        keep_clear(&scatter, ground_of(part));
        is_level &= !part_is_hill(part->kind);
    }

    Rng water = rng_stream(seed, "river", piece_key);
    if (is_level && piece->to - piece->from >= RIVER_PIECE &&
        rng_chance(&water, style->river_chance))
        lay_river(&scatter, &water);
    for (size_t i = 0; i < STYLE_MAX_RULES && style->rules[i].most; i++)
        scatter_clusters(&scatter, &style->rules[i], PROPS[style->rules[i].kind].setback);
    scatter_forest(&scatter, style);
}
