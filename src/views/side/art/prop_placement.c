// Places the side view's trees and props on the verge behind the runner's way. They are hazed like
// the backdrop, and keep away from ledges, parts and coins, so that none looks like course.
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/model_mark.h"
#include "views/side/art/side_art.h"

#define VERGE_Z (-1.5)
#define PART_ROOM 1.5 // metres to either side

enum {
    ELBOW_ROOM = 2, // columns
    STOREY = 4,     // rows within which ground counts as the same ground
    MOST_CLEARINGS = 256
};

// The room that a prop of one VergeSlot needs, and how it is stood.
typedef struct {
    int32_t flat;     // columns of level ground that it needs on each side of its own
    int32_t reach;    // columns on each side that must be clear of earth and thorns overhead
    int32_t headroom; // rows
    int32_t spacing;  // there is at most one in this many columns
    double chance;    // that there is one, where it fits
    bool is_tall;
    Vec3 set_back;
    double thinned; // a factor of its depth, to keep it behind the runner
    double shade;   // the radius of its shadow, or 0
    double haze;    // the share of its colour that it takes from the hills
} Planting;

static const Planting plantings[VERGE_SLOT_COUNT] = {
    [VERGE_GREAT_TREE] = {6, 4, 10, 20, 0.95, true, {0, -0.1, -0.35}, 0.42, 1.25, 0.3},
    [VERGE_SMALL_TREE] = {4, 1, 5, 9, 0.8, true, {0, 0, -0.1}, 0.75, 0.7, 0.36},
    [VERGE_HERBS] = {2, 1, 1, 5, 0.75, false, {0, 0, 0}, 1, 0, 0.1},
};

// The tiles near a chunk, and the spaces round its parts and coins, in which nothing may grow.
typedef struct {
    const TileGrid *grid;
    Box clearings[MOST_CLEARINGS];
    size_t clearing_count; // a chunk with more than it has room for stays bare
} Verge;

static void add_clearing(Verge *verge, const SideChunk *chunk, Box box) {
    if (box.max.x > chunk->column - SIDE_CHUNK_MARGIN - 1 &&
        box.min.x < chunk->column + SIDE_CHUNK_COLUMNS + SIDE_CHUNK_MARGIN + 1 &&
        verge->clearing_count < MOST_CLEARINGS)
        verge->clearings[verge->clearing_count++] = box;
}

static void find_clearings(Verge *verge, const SideChunk *chunk) {
    const Vec3 room = {PART_ROOM, 0, 1};
    const Pieces pieces =
        course_pieces(chunk->course, chunk->column - SIDE_CHUNK_MARGIN - 2 * MOVER_MOST_METRES,
                      chunk->column + SIDE_CHUNK_COLUMNS + SIDE_CHUNK_MARGIN + MOVER_MOST_METRES);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!part_is_zone(part->kind) && PARTS[part->kind].surface == SURFACE_PLAIN)
                continue;
            const Box box = part_moves(part->kind) ? box_swept(part->box, part->path.travel)
                                                   : part_bounds_at(part, 0);
            add_clearing(verge, chunk, (Box){vec_sub(box.min, room), vec_add(box.max, room)});
        }
        for (uint32_t i = 0; i < piece->coin_count; i++)
            add_clearing(verge, chunk, box_around(piece->coins[i], xyz(0.1, 0.1, 1)));
    }
}

static void add_shade(const Pen *pen, const ArtContext *art, double radius) {
    const Pen ground = pen_lit(pen_turned(pen_moved(*pen, xyz(-0.2, 0.015, 0.9)), AXIS_X, 90), 0);
    const Tint shade = tint_fade(art->palette->shadow, 0.3);
    pen_disc(&ground, (Oval){{0, 0, 0}, radius, 1.25, 9}, shade, shade);
}

// Mixes `haze` into the vertices that each layer has gained since `start`.
static void add_haze(ModelMark start, Tint haze, double share) {
    Model *model = start.model;
    const float channels[] = {haze.r, haze.g, haze.b};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (size_t i = start.first[layer]; i < model->layers[layer].count; i++) {
            Vertex *vertex = &model->layers[layer].vertices[i];
            for (int c = 0; c < 3; c++)
                vertex->colour[c] =
                    (uint8_t)lerp(vertex->colour[c], channels[c] * UINT8_MAX, share);
            vertex->lit = (uint8_t)(vertex->lit * (1 - share));
        }
}

// Where biomes blend, their props mingle, each in its own colours.
static void add_prop(const TileSite *tile, VergeSlot slot) {
    const Planting *planting = &plantings[slot];
    const Pen site = pen_moved(tile->pen, xyz(0.5, 1, VERGE_Z));
    const Pen pen =
        pen_stretched(pen_moved(site, planting->set_back), xyz(1, 1, planting->thinned));
    Rng rng = tile_rng(tile, "verge");
    const Biome biome = biome_pick(tile->art, rng_unit(&rng));
    ShapePainter *paint = BIOMES[biome]->side.verge[slot][rng_chance(&rng, 1.0 / 3)];
    ArtContext native = *tile->art;
    native.palette = biome_palette(biome, VIEW_SIDE);
    const ModelMark start = model_mark(pen.model);
    paint(&pen, &rng, &native);
    const RidgeTints hills = tile->art->palette->ridges[3];
    add_haze(start, tint_mix(hills.crest, hills.foot, 0.6), planting->haze);
    if (planting->shade > 0)
        add_shade(&site, tile->art, planting->shade);
}

static bool is_lawn(const TileGrid *grid, int32_t x, int32_t y) {
    return tile_grid_at(grid, x, y) == PART_SOLID && tile_grid_at(grid, x, y + 1) == PART_NONE &&
           !tile_grid_has_own_mesh(grid, x, y);
}

static bool is_in_a_clearing(const Verge *verge, int32_t x, int32_t y, const Planting *planting) {
    const double half = planting->reach + (planting->is_tall ? 0.7 : 0.3);
    const Box space = {{x + 0.5 - half, y + 1, -1},
                       {x + 0.5 + half, y + 1 + min_of(planting->headroom, 8.5), 1}};
    for (size_t i = 0; i < verge->clearing_count; i++)
        if (box_overlaps(&space, &verge->clearings[i]))
            return true;
    return verge->clearing_count == MOST_CLEARINGS;
}

static bool fits(const Verge *verge, int32_t x, int32_t y, const Planting *planting) {
    const TileGrid *grid = verge->grid;
    // A gate stands in open sky, and the camera swings in over the ground before it.
    if (planting->headroom > 3 && x > grid->gate_x - 20 && x < grid->gate_x)
        return false;
    for (int32_t side = -planting->flat; side <= planting->flat; side++)
        if (!is_lawn(grid, x + side, y))
            return false;
    // A crown may spread over a bank beside it.
    for (int32_t side = -planting->reach; side <= planting->reach; side++)
        for (int32_t up = abs(side) > 1 ? 4 : 1; up <= planting->headroom; up++)
            if (tile_grid_at(grid, x + side, y + up) != PART_NONE ||
                tile_grid_has_own_mesh(grid, x + side, y + up))
                return false;
    // A great tree needs deep earth to root in.
    return (planting->reach == 1 || tile_grid_is_earth(grid, x, y - 1)) &&
           !is_in_a_clearing(verge, x, y, planting);
}

static bool fits_near_row(const Verge *verge, int32_t x, int32_t y, const Planting *planting) {
    for (int32_t row = y - STOREY; row <= y + STOREY; row++)
        if (fits(verge, x, row, planting))
            return true;
    return false;
}

// Each stretch of `spacing` columns has a favoured column, and the planting takes the first place
// that fits from there on.
static bool wants(const Verge *verge, const TileSite *tile, int32_t x, size_t index) {
    const Planting *planting = &plantings[index];
    const uint64_t seed = tile->art->seed + 30 + index;
    const int32_t stretch = (int32_t)floor((double)x / planting->spacing);
    const bool is_great = planting->reach > 1;
    const int32_t tries = is_great ? SIDE_CHUNK_MARGIN - ELBOW_ROOM - planting->flat + 1 : 3;
    const double slack = (planting->spacing - tries) * (is_great ? 0.4 : 0.8);
    const int32_t favoured =
        stretch * planting->spacing + (int32_t)(noise_cell(seed, stretch, 0) * slack);
    if (x < favoured || x >= favoured + tries || noise_cell(seed, stretch, 1) > planting->chance)
        return false;
    for (int32_t earlier = favoured; earlier < x; earlier++)
        if (fits_near_row(verge, earlier, tile->y, planting))
            return false;
    return fits(verge, x, tile->y, planting);
}

// Tall things keep their distance from each other. Low ones are welcome at their feet.
static bool is_crowded(const Verge *verge, const TileSite *tile, size_t index) {
    for (size_t other = 0; other < index && plantings[index].is_tall; other++)
        for (int32_t side = -ELBOW_ROOM; side <= ELBOW_ROOM; side++)
            if (wants(verge, tile, tile->x + side, other))
                return true;
    return false;
}

static void plant(const Verge *verge, const TileSite *tile) {
    for (VergeSlot slot = 0; slot < VERGE_SLOT_COUNT; slot++)
        if (wants(verge, tile, tile->x, slot) && !is_crowded(verge, tile, slot)) {
            add_prop(tile, slot);
            return;
        }
}

void side_chunk_add_props(const SideChunk *chunk) {
    Verge verge = {.grid = chunk->grid};
    find_clearings(&verge, chunk);
    for (int32_t across = 0; across < SIDE_CHUNK_COLUMNS; across++)
        for (int32_t up = 0; up < SIDE_CHUNK_ROWS; up++)
            if (tile_grid_is_surface(chunk->grid, chunk->column + across, chunk->row + up)) {
                const TileSite tile = side_chunk_tile(chunk, across, up);
                plant(&verge, &tile);
            }
}
