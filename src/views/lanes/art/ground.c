// The three-lane view's ground: a grid that climbs away from the path, with each river's bed cut
// into it, and the clutter that lies on it.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "scene/props/small_props.h"
#include "views/lanes/art/lanes_art.h"

#define LANES_LEVEL_WIDTH 10.0 // the ground is level out to this |z|, and then climbs
#define UNDER_PATH (-0.03)
#define RIVER_BED_DEPTH 0.55 // under the water

// The |z| of the grid's lines, which are close where a river can be.
static const double columns[] = {2.8,  3.5,  4.3,  5.1,  6,  7,  8,  9,  10, 11.2,
                                 12.4, 13.8, 15.4, 17.2, 21, 27, 35, 48, 80, 200};

enum {
    COLUMNS = COUNT_OF(columns),
    FINE_COLUMNS = 14
};

// With less detail, every other one of the close columns is left out.
static size_t next_column(const LanesChunk *chunk, size_t column) {
    return column + (art_is_low_detail(chunk->art) && column < FINE_COLUMNS ? 2 : 1);
}

typedef struct {
    MeshPoint ground[COLUMNS];
    double shore[COLUMNS]; // metres to the water's edge
    Tones water;
} GroundRow;

static double blotches(uint64_t seed, double x, double z) {
    return (noise_wave(seed, x + 0.8 * z) + noise_wave(~seed, z * 1.3 - 0.6 * x)) / 2;
}

double lanes_ground_height(uint64_t seed, double x, double z) {
    const double beyond = clamp(fabs(z) - LANES_LEVEL_WIDTH, 0, 38);
    if (beyond == 0)
        return 0;
    const double swell = noise_wave(seed + (z > 0 ? 101 : 102), x / 45);
    return beyond * smoothstep(-4, 16, beyond) * (0.17 + 0.07 * swell);
}

static Tint floor_tint(const ArtContext *art, double x, double z, double shore) {
    const Palette *palette = art->palette;
    const uint64_t seed = art->seed;
    const double lightness =
        0.72 + 0.45 * blotches(seed + 103, x * 0.16, z * 0.3) - 0.5 * smoothstep(4, 14, fabs(z));
    const double ripe = BIOME_BLEND(art->biome, lanes.ripe_fields) * smoothstep(5, 12, fabs(z));
    const double fallen =
        smoothstep(-0.15, 0.45, blotches(seed + 104, x * 0.11, z * 0.24) + 0.45 * ripe);
    const Tint leaves =
        tint_mix(palette->litter, palette->grass.dark, lerp(0.55, 0.05, lightness + 0.6 * ripe));
    const Tint dry = tint_mix(tones_at(palette->grass, lightness), leaves, fallen * 0.8);
    return tint_mix(dry, tones_at(palette->earth, 0.45 + shore * 0.4),
                    smoothstep(RIVER_BANK * 0.9, 0.3, shore));
}

static void sample_row(const LanesChunk *chunk, double x, int side, GroundRow *row) {
    const River *river = &chunk->layout->river;
    Palette blend;
    const ArtContext art = lanes_chunk_art(chunk, x, &blend);
    row->water = art.palette->water;
    const bool has_river = river->point_count && river->points[0].z * side > 0;
    for (size_t i = 0; i < COLUMNS; i = next_column(chunk, i)) {
        // Columns are staggered, or the facets would line up in stripes.
        const double stagger = 0.3 * noise_wave(chunk->art->seed + 105 + i, x * 0.9) * (i > 0);
        const double z = side * (columns[i] + stagger);
        const double shore =
            has_river ? min_of(river_distance(river, x, z), RIVER_BANK) : RIVER_BANK;
        const double grid = lanes_ground_height(chunk->art->seed, x, z) + UNDER_PATH;
        const double y = shore > 0 ? lerp(RIVER_LEVEL, grid, shore / RIVER_BANK)
                                   : RIVER_LEVEL + max_of(shore * 0.4, -RIVER_BED_DEPTH);
        // Beside the path the ground stays up, behind the stones that it ends in.
        const double wet = i ? chunk->land.wet + chunk->land.wetting * (x - chunk->land.from) : 0;
        row->shore[i] = shore;
        row->ground[i] = corner(x - chunk->origin, lerp(y, CROSSING_LEVEL - 0.05, wet * wet), z,
                                floor_tint(&art, x, z, min_of(shore, RIVER_BANK * (1.3 - wet))));
    }
}

static MeshPoint water_corner(const GroundRow *row, size_t column) {
    const Vec3 at = row->ground[column].at;
    return corner(at.x, RIVER_LEVEL, at.z, tones_at(row->water, 1 + row->shore[column] * 0.8));
}

// The water is a level sheet, and its shore is wherever the ground comes through it.
static void add_water(const Pen *pen, const GroundRow *near, const GroundRow *far, size_t i,
                      size_t next) {
    if (min_of(min_of(near->shore[i], near->shore[next]), min_of(far->shore[i], far->shore[next])) >
        0)
        return;
    const Pen unlit = pen_lit(*pen, 0);
    pen_quad(&unlit, water_corner(near, i), water_corner(near, next), water_corner(far, next),
             water_corner(far, i));
}

// Each facet leans to a colour of its own, so that the ground is as crisp as what stands on it.
static void add_facet(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c) {
    const Tint mean = tint_mix(tint_mix(a.tint, b.tint, 0.5), c.tint, 1.0 / 3);
    const double crispness = 0.55;
    pen_facet(pen, (MeshPoint){a.at, tint_mix(a.tint, mean, crispness)},
              (MeshPoint){b.at, tint_mix(b.tint, mean, crispness)},
              (MeshPoint){c.at, tint_mix(c.tint, mean, crispness)});
}

static void join_rows(const LanesChunk *chunk, const Pen *pen, const GroundRow *near,
                      const GroundRow *far, int side) {
    for (size_t i = 0; i + 1 < COLUMNS; i = next_column(chunk, i)) {
        const size_t next = next_column(chunk, i);
        const size_t left = side > 0 ? i : next;
        const size_t right = side > 0 ? next : i;
        add_facet(pen, near->ground[left], near->ground[right], far->ground[right]);
        add_facet(pen, near->ground[left], far->ground[right], far->ground[left]);
        add_water(pen, near, far, i, next);
    }
}

void lanes_chunk_add_ground(const LanesChunk *chunk) {
    const Pen pen = lanes_chunk_pen(chunk, xyz(chunk->origin, 0, 0));
    const River *river = &chunk->layout->river;
    for (int side = -1; side <= 1; side += 2) {
        // Rows over 6 m apart would cut through the path as it rolls.
        const double step = (river->points[0].z * side > 0 ? 1.2 : 3) / sqrt(chunk->art->detail);
        const int rows = (int)ceil((chunk->to - chunk->from) / step) + (chunk->land.wetting != 0);
        GroundRow pair[2];
        sample_row(chunk, chunk->from, side, &pair[0]);
        for (int row = 1; row <= rows; row++) {
            sample_row(chunk, lerp(chunk->from, chunk->to, (double)row / rows), side,
                       &pair[row % 2]);
            join_rows(chunk, &pen, &pair[(row - 1) % 2], &pair[row % 2], side);
        }
    }
}

// Litter, which is too small to be a prop: fallen leaves, grass, and the stones and reeds along a
// river

static bool is_dry(const LanesChunk *chunk, Vec3 at) {
    if (fabs(at.z) < PATH_HALF_WIDTH + 0.3)
        return !chunk->flooded && !lanes_chunk_has_pit_at(chunk, at.x, at.z);
    return river_distance(&chunk->layout->river, at.x, at.z) > RIVER_BANK * 0.8;
}

// A random point beside the path: most likely at its edge, and less so further out.
static Vec3 verge_point(const LanesChunk *chunk, Rng *rng) {
    const double x = rng_between(rng, chunk->from, chunk->to);
    const double out = pow(rng_unit(rng), 2) * (LANES_LEVEL_WIDTH - PATH_HALF_WIDTH);
    return xyz(x, 0, (PATH_HALF_WIDTH - 0.2 + out) * (rng_chance(rng, 0.5) ? 1 : -1));
}

static void add_fallen_leaf(const LanesChunk *chunk, Rng *rng) {
    Vec3 at = verge_point(chunk, rng);
    if (rng_chance(rng, 0.33))
        at.z = rng_between(rng, -PATH_HALF_WIDTH, PATH_HALF_WIDTH);
    if (!is_dry(chunk, at))
        return;
    const Pen pen = lanes_chunk_pen(chunk, at);
    const double size = rng_between(rng, 0.08, 0.16);
    const Vec3 turn = vec_scale(vec_at_angle(rng_unit(rng) * FULL_TURN), size);
    const Tones tones = chunk->art->palette->crowns[rng_int(rng, 0, 2)];
    pen_diamond(&pen, xyz(0, 0.02, 0), xyz(turn.x, 0, turn.y), xyz(-turn.y * 0.6, 0, turn.x * 0.6),
                tones_at(tones, rng_between(rng, 0.25, 0.85)));
}

static void add_grass(const LanesChunk *chunk, Rng *rng) {
    const Palette *palette = chunk->art->palette;
    const bool between_lanes = rng_chance(rng, 0.22);
    Vec3 at = verge_point(chunk, rng);
    if (between_lanes)
        at.z = copysign(LANE_WIDTH / 2, at.z) + rng_between(rng, -0.08, 0.08);
    if (!is_dry(chunk, at))
        return;
    const Pen pen = pen_facing_back(lanes_chunk_pen(chunk, at));
    prop_tuft(&pen, rng, between_lanes ? 0.18 : rng_between(rng, 0.28, 0.6), between_lanes ? 3 : 5,
              (Tones){palette->blade_tip, palette->grass.dark});
}

static void add_wet_stone(const LanesChunk *chunk, Rng *rng, Vec3 at, double radius) {
    const Palette *palette = chunk->art->palette;
    const Pen pen = lanes_chunk_pen(chunk, at);
    const Pen surface = pen_turned(pen_moved(pen, xyz(0, 0.03, 0)), AXIS_X, -90);
    pen_lump(&pen, rng, xyz(0, radius * 0.25, 0), xyz(radius * 1.2, radius * 0.9, radius), 5,
             palette->stone);
    pen_disc(&surface, (Oval){{0, 0, 0}, radius * 1.6, radius * 1.3, 6}, palette->foam,
             tint_mix(palette->foam, palette->water.light, 0.5));
}

static void add_river_bank(const LanesChunk *chunk, size_t reach) {
    const Palette *palette = chunk->art->palette;
    const River *river = &chunk->layout->river;
    const Vec3 middle = river->line[reach];
    Rng rng = lanes_chunk_rng(chunk, "bank", middle.x, middle.z);
    const Vec3 along = vec_unit(vec_sub(river->line[reach + 1], middle));
    const double out = river_half_width(river, (double)reach) * (rng_chance(&rng, 0.5) ? 1 : -1);
    const Vec3 shore = vec_along(middle, xyz(-along.z, 0, along.x), out);
    if (reach == 0) {
        // The rocks that the river springs from.
        for (int i = -1; i <= 1; i++)
            add_wet_stone(chunk, &rng,
                          vec_along(middle, xyz(-0.8 + 0.4 * i * i, 0, i), fabs(out) * 1.2),
                          i ? 0.6 : 0.85);
    } else if (rng_chance(&rng, 0.4)) {
        add_wet_stone(chunk, &rng, rng_chance(&rng, 0.2) ? vec_lerp(middle, shore, 0.3) : shore,
                      rng_between(&rng, 0.22, 0.5));
    } else {
        const Pen pen = pen_facing_back(lanes_chunk_pen(chunk, shore));
        prop_tuft(&pen, &rng, rng_between(&rng, 0.8, 1.25), 6,
                  (Tones){palette->blade_tip, palette->grass.dark});
    }
}

void lanes_chunk_add_clutter(const LanesChunk *chunk) {
    const double metres = chunk->to - chunk->from;
    const River *river = &chunk->layout->river;
    Rng rng = lanes_chunk_rng(chunk, "litter", chunk->from, 0);
    const double leaves = BIOME_BLEND(chunk->art->biome, lanes.leaves);
    const double tufts = BIOME_BLEND(chunk->art->biome, lanes.tufts);
    for (int left = (int)(metres * leaves * chunk->art->detail); left > 0; left--)
        add_fallen_leaf(chunk, &rng);
    for (int left = art_count(chunk->art, metres * tufts); left > 0; left--)
        add_grass(chunk, &rng);
    for (size_t reach = 0; reach < river->reach_count; reach++)
        if (river->line[reach].x >= chunk->from && river->line[reach].x < chunk->to)
            add_river_bank(chunk, reach);
}
