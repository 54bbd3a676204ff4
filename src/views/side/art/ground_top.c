// The grass, leaves, sand or snow on every surface: a top, a bright lip, two ragged layers and
// their shadow.
#include "engine/mesh/mesh_math.h"
#include "views/side/art/side_art.h"

// The biome's growth on the turf

// From 0 to 1: the turf is greener where more grows.
static double lushness_at(const ArtContext *art, double x) {
    return 0.5 + 0.5 * noise_wave(art->seed + 13, x * 0.7);
}

static TurfEdge edge_of(const ArtContext *art) {
    const TurfEdge from = BIOMES[art->biome.here]->side.turf_edge;
    const TurfEdge to = BIOMES[art->biome.next]->side.turf_edge;
    const double blend = art->biome.blend;
    return (TurfEdge){.depth = lerp(from.depth, to.depth, blend),
                      .billow = lerp(from.billow, to.billow, blend),
                      .raggedness = lerp(from.raggedness, to.raggedness, blend)};
}

static TurfSite turf_site(const TileSite *tile, Rng *rng, Biome biome, double hem) {
    return (TurfSite){tile, rng, biome_palette(biome, VIEW_SIDE),
                      lushness_at(tile->art, tile->x + 0.5), hem};
}

// What grows or lies on a tile's turf.
static void add_growth(const TileSite *tile) {
    Rng rng = tile_rng(tile, "growth");
    const Biome biome = biome_pick(tile->art, rng_unit(&rng));
    const TurfSite site = turf_site(tile, &rng, biome, 0);
    BIOMES[biome]->side.turf(&site);
}

// What hangs from the turf's front edge, which is `hem` metres below the surface.
static void add_fringe(const TileSite *tile, double hem) {
    Rng rng = tile_rng(tile, "fringe");
    const Biome biome = biome_pick(tile->art, rng_unit(&rng));
    const TurfSite site = turf_site(tile, &rng, biome, hem);
    if (BIOMES[biome]->side.fringe)
        BIOMES[biome]->side.fringe(&site);
}

// The turf itself

enum {
    SLICES = 4 // to a tile
};

#define LIP_DROP 0.1
#define LIP_REACH 0.17
#define EDGE_REACH 0.14 // past the end of a ledge

// How the turf of a tile ends on one side.
typedef struct {
    bool is_ledge;
    bool meets_blight;
    bool meets_ramp;
} TurfEnd;

// A cut through the turf from front to back.
typedef struct {
    double x, y;
    double upper, lower; // how far each ragged layer hangs
    double lushness;     // 0 to 1: the turf is greener where more grows
    Tones tones;
} TurfSlice;

static bool is_under_spikes(const TileSite *tile, int32_t right) {
    return tile_neighbour(tile, right, 1) == PART_SPIKES_UP;
}

// `side` is -1 for the left and 1 for the right.
static TurfEnd end_of(const TileSite *tile, int32_t side) {
    const int32_t height = (int32_t)tile_top(tile, side);
    const PartKind below = tile_neighbour(tile, side, height - 1);
    const PartKind above = tile_neighbour(tile, side, height);
    const PartKind rises_away = side > 0 ? PART_RAMP_UP : PART_RAMP_DOWN;
    const bool continues = tile_has_earth(tile, side, height - 1) && below != rises_away;
    return (TurfEnd){.is_ledge = !continues && !tile_has_earth(tile, side, height),
                     .meets_blight = above == PART_SPIKES_UP,
                     .meets_ramp = part_is_ramp(below) || part_is_ramp(above)};
}

static double blight_at(const TileSite *tile, const TurfEnd ends[2], int index) {
    if (is_under_spikes(tile, 0))
        return 1;
    return (index == 0 && ends[0].meets_blight) || (index == SLICES && ends[1].meets_blight);
}

static TurfSlice slice_at(const TileSite *tile, const TurfEnd ends[2], int index) {
    const uint64_t seed = tile->art->seed;
    const double across = (double)index / SLICES;
    const double x = tile->x + across;
    const double tooth = noise_cell(seed + 10, (int64_t)tile->x * SLICES + index, 0);
    const TurfEnd *end = &ends[across > 0.5];
    const double to_end = min_of(across, 1 - across);
    const bool sloped =
        part_is_ramp(tile_neighbour(tile, 0, 0)) || (to_end == 0 && end->meets_ramp);
    const double drape = end->is_ledge ? 0.4 * smoothstep(0.55, 0, to_end) : 0;

    TurfSlice slice = {
        .x = across, .y = tile_top(tile, across), .lushness = lushness_at(tile->art, x)};
    const TurfEdge hem = edge_of(tile->art);
    slice.upper = hem.depth + hem.billow * noise_wave(seed + 11, x) + drape + (sloped ? 0.13 : 0) +
                  (index % 2 ? hem.raggedness * (0.07 + 0.13 * tooth) : 0);
    slice.lower = slice.upper + lerp(0.05, 0.13, hem.raggedness) +
                  (index % 2 ? 0 : hem.raggedness * 0.25 * tooth);
    if (end->is_ledge && to_end == 0) {
        slice.x += index ? EDGE_REACH : -EDGE_REACH;
        slice.y -= 0.08;
    }
    if (!tile_has_earth(tile, 0, -1)) {
        // On a floating tile the turf must not hang far, or the tile would look larger than it is.
        slice.upper = min_of(slice.upper, slice.y + 0.14);
        slice.lower = min_of(slice.lower, slice.y + 0.22);
    }
    const Tones grass = tile->art->palette->grass;
    const Tint light = tint_scale(grass.light, 1 + 0.035 * noise_wave(seed + 12, x * 0.8));
    const double blight = blight_at(tile, ends, index);
    slice.tones = (Tones){tint_mix(light, accents.blight.light, blight),
                          tint_mix(grass.dark, accents.blight.dark, blight)};
    return slice;
}

// A line along the turf: how far it is below the surface, how far forward, and how light.
static MeshPoint on_slice(const TurfSlice *slice, double drop, double z, double lightness) {
    const Tint tint = tint_scale(tones_at(slice->tones, lightness), max_of(lightness, 1));
    return corner(slice->x, slice->y - drop, z, tint);
}

enum {
    PROFILE_POINTS = 10
};

// Pairs of points, each of which sweeps out one strip of the turf.
static void profile_of(const TurfSlice *slice, MeshPoint points[PROFILE_POINTS]) {
    const double brow = GROUND_FRONT_Z + 0.1;
    points[0] = on_slice(slice, 0, GROUND_BACK_Z, lerp(0.72, 0.3, slice->lushness));
    points[1] = on_slice(slice, 0, brow, 1);
    points[2] = on_slice(slice, 0, brow, 1.06);
    points[3] = on_slice(slice, LIP_DROP, brow + LIP_REACH, 1.06);
    points[4] = on_slice(slice, LIP_DROP, brow + LIP_REACH, 0.7);
    points[5] = on_slice(slice, slice->upper, brow + LIP_REACH, 0.42);
    points[6] = on_slice(slice, 0.2, brow + 0.03, 0);
    points[7] = on_slice(slice, slice->lower, brow + 0.03, 0);
    points[8] = on_slice(slice, 0.3, brow, 0);
    points[9] = on_slice(slice, slice->lower + 0.2, brow, 0);
}

// The top and the lip.
static void add_top(const TileSite *tile, const TurfSlice *from, const TurfSlice *to) {
    MeshPoint left[PROFILE_POINTS], right[PROFILE_POINTS];
    profile_of(from, left);
    profile_of(to, right);
    // A slope that faces away from the sun must still read as ground to run on.
    const Pen pen = pen_lit(tile->pen, to->y > from->y + 0.1 ? 0.55 : 1);
    for (int i = 0; i < 4; i += 2)
        pen_quad(&pen, left[i], right[i], right[i + 1], left[i + 1]);
}

// The ragged layers and their shadow.
static void add_hem(const TileSite *tile, const TurfSlice *from, const TurfSlice *to) {
    MeshPoint left[PROFILE_POINTS], right[PROFILE_POINTS];
    profile_of(from, left);
    profile_of(to, right);
    const int shadow = PROFILE_POINTS - 2;
    for (int i = 4; i < shadow; i += 2)
        pen_quad(&tile->pen, left[i], right[i], right[i + 1], left[i + 1]);
    if (art_is_low_detail(tile->art))
        return;

    // The shadow falls only on the tile's own earth.
    const double floor = tile_has_earth(tile, 0, -1) ? -1 : 0;
    MeshPoint quad[] = {left[shadow], right[shadow], right[shadow + 1], left[shadow + 1]};
    for (int i = 0; i < 4; i++) {
        quad[i].at = xyz(clamp(quad[i].at.x, 0, 1), max_of(quad[i].at.y, floor), quad[i].at.z);
        quad[i].tint = tint_fade(tint_scale(tile->art->palette->earth.dark, 0.8), 0.5);
    }
    pen_quad(&tile->pen, quad[0], quad[1], quad[2], quad[3]);
}

static void add_ledge_end(const TileSite *tile, const TurfSlice *slice) {
    const double front = GROUND_FRONT_Z + 0.1 + LIP_REACH;
    pen_quad(&tile->pen, on_slice(slice, 0, GROUND_BACK_Z, 0.3), on_slice(slice, 0.04, front, 0.5),
             on_slice(slice, slice->upper, front, 0.1),
             on_slice(slice, slice->upper, GROUND_BACK_Z, 0));
}

static void add_turf(const TileSite *tile) {
    const TurfEnd ends[2] = {end_of(tile, -1), end_of(tile, 1)};
    TurfSlice slices[SLICES + 1];
    for (int i = 0; i <= SLICES; i++)
        slices[i] = slice_at(tile, ends, i);
    for (int i = 0; i < SLICES; i++)
        add_hem(tile, &slices[i], &slices[i + 1]);
    const bool is_plain =
        !ends[0].is_ledge && !ends[1].is_ledge && !ends[0].meets_blight && !ends[1].meets_blight;
    const int stride = is_plain ? SLICES : 1;
    for (int i = 0; i < SLICES; i += stride)
        add_top(tile, &slices[i], &slices[i + stride]);
    if (ends[0].is_ledge)
        add_ledge_end(tile, &slices[0]);
    if (ends[1].is_ledge)
        add_ledge_end(tile, &slices[SLICES]);
    if (tile_neighbour(tile, 0, 1) == PART_NONE &&
        !tile_grid_has_own_mesh(tile->grid, tile->x, tile->y + 1))
        add_growth(tile);
    if (!is_under_spikes(tile, 0))
        add_fringe(tile, slices[SLICES / 2].upper);
}

void side_chunk_add_ground_top(const SideChunk *chunk) {
    for (int32_t across = 0; across < SIDE_CHUNK_COLUMNS; across++)
        for (int32_t up = 0; up < SIDE_CHUNK_ROWS; up++)
            if (tile_grid_is_surface(chunk->grid, chunk->column + across, chunk->row + up) &&
                !tile_grid_has_own_mesh(chunk->grid, chunk->column + across, chunk->row + up) &&
                (!chunk->grid->loose.count ||
                 side_chunk_is_open_above(chunk, across + 0.5, up + 1))) {
                const TileSite tile = side_chunk_tile(chunk, across, up);
                add_turf(&tile);
            }
}
