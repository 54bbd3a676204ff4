// One-way platforms, as a boardwalk along the top of their tiles. The boardwalk is thin, and the
// sky shows through its trestles, so that it looks like something to jump up through.
#include "engine/mesh/primitives.h"
#include "views/side/art/side_art.h"

#define BOARD_THICKNESS 0.17
#define BOARD_GAP 0.025
#define DECK_HALF_DEPTH 1.15
#define BEAM_TOP (1 - BOARD_THICKNESS)
#define BEAM_FOOT 0.62
#define TRESTLE_Z (-1.1)

enum {
    BOARDS_A_TILE = 2,
    TRESTLE_ROWS = 4,
    TRESTLE_SPACING = 5 // columns
};

static void add_boards(const TileSite *tile) {
    const Palette *palette = tile->art->palette;
    const Tint worn = tint_mix(palette->timber.light, palette->dust, 0.4);
    const Tint top = tint_mix(worn, palette->snow, BIOME_BLEND(tile->art->biome, snowy));
    Rng rng = tile_rng(tile, "planks");
    for (int i = 0; i < BOARDS_A_TILE; i++) {
        const double left = (double)i / BOARDS_A_TILE, shade = rng_between(&rng, 0.9, 1.05);
        const double front = DECK_HALF_DEPTH + rng_between(&rng, 0, 0.15);
        const Box board = {{left + BOARD_GAP, BEAM_TOP, -DECK_HALF_DEPTH},
                           {left + 1.0 / BOARDS_A_TILE - BOARD_GAP, 1, front}};
        pen_block(&tile->pen, board, 0.03,
                  (Tones){tint_scale(top, shade), tint_scale(palette->timber.light, shade)});
    }
}

// A trestle stands behind the way and fades downward, so that it holds the boardwalk up and is no
// obstacle on the road below.
static void add_trestle(const TileSite *tile, Tint wood) {
    const Pen pen = pen_lit(tile->pen, 0);
    const double opacity = 0.8;
    for (int32_t row = 0;
         row < TRESTLE_ROWS && tile_neighbour(tile, 0, -row) == (row ? PART_NONE : PART_ONE_WAY);
         row++) {
        MeshPoint legs[2][2]; // upper and lower, left and right
        for (int i = 0; i < 4; i++) {
            const double down = max_of(row + (i > 1), 0.2), side = i % 2 ? 1 : -1;
            const double left = 1 - down / TRESTLE_ROWS;
            legs[i / 2][i % 2] = corner(0.5 + side * (0.28 + 0.06 * down), 1 - down, TRESTLE_Z,
                                        tint_fade(wood, opacity * left * left));
        }
        for (int side = 0; side < 2; side++) {
            pen_stroke(&pen, legs[0][side], legs[1][side], 0.06, 0.06);
            pen_stroke(&pen, legs[0][side], legs[1][1 - side], 0.03, 0.03);
        }
    }
}

static bool has_trestle(const TileSite *tile) {
    bool is_near_end = false;
    for (int32_t side = -2; side <= 2; side++)
        is_near_end |= tile_neighbour(tile, side, 0) != PART_ONE_WAY;
    const bool is_end =
        tile_neighbour(tile, -1, 0) == PART_NONE || tile_neighbour(tile, 1, 0) == PART_NONE;
    return is_end || (!is_near_end && tile->x % TRESTLE_SPACING == 0);
}

static void add_plank(const TileSite *tile) {
    const Tint dark = tile->art->palette->timber.dark;
    const Tones wood = {tint_scale(dark, 0.7), tint_scale(dark, 0.5)};
    add_boards(tile);
    pen_block(&tile->pen,
              (Box){{0, BEAM_FOOT, DECK_HALF_DEPTH - 0.3}, {1, BEAM_TOP, DECK_HALF_DEPTH}}, 0,
              wood);
    if (has_trestle(tile))
        add_trestle(tile, dark);
}

void side_chunk_add_one_way_platforms(const SideChunk *chunk) {
    for (int32_t across = 0; across < SIDE_CHUNK_COLUMNS; across++)
        for (int32_t up = 0; up < SIDE_CHUNK_ROWS; up++) {
            if (tile_grid_at(chunk->grid, chunk->column + across, chunk->row + up) != PART_ONE_WAY)
                continue;
            TileSite tile = side_chunk_tile(chunk, across, up);
            tile.pen = pen_lit(tile.pen, 0.6);
            add_plank(&tile);
        }
}
