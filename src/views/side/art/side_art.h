// The side view's meshes. A chunk is the block of tiles that is meshed as one model. What is drawn
// for a tile depends only on the seed, its position and the tiles near it, so chunks join without a
// seam and can be made in any order.
#pragma once

#include "scene/art/biome_def.h"
#include "scene/props/ground_cover.h"

enum {
    SIDE_CHUNK_COLUMNS = 8,
    SIDE_CHUNK_ROWS = 8,
    SIDE_CHUNK_MARGIN = 12 // how many columns either side of its own a chunk looks at
};

typedef struct {
    const ArtContext *column_art; // one for each of its columns, since biomes blend along it
    const TileGrid *grid;
    int32_t column, row; // the bottom left tile, which is at the model's origin
    Model *model;
    const Course *course;
} SideChunk;

static inline TileSite side_chunk_tile(const SideChunk *chunk, int32_t across, int32_t up) {
    return (TileSite){pen_moved(pen_for(chunk->model), xyz(across, up, 0)),
                      &chunk->column_art[across], chunk->grid, chunk->column + across,
                      chunk->row + up};
}

// Makes a pen at a place in the world, and returns whether that place is in the chunk.
static inline bool side_chunk_pen_at(const SideChunk *chunk, Vec3 place, Pen *pen) {
    const Vec3 at = {place.x - chunk->column, place.y - chunk->row, place.z};
    *pen = pen_moved(pen_for(chunk->model), at);
    return at.x >= 0 && at.x < SIDE_CHUNK_COLUMNS && at.y >= 0 && at.y < SIDE_CHUNK_ROWS;
}

// Each of these adds one kind of thing to the chunk's model, and has a file of its own.
void side_chunk_add_ground_face(const SideChunk *chunk);
void side_chunk_add_ground_top(const SideChunk *chunk);
void side_chunk_add_thorns(const SideChunk *chunk);
void side_chunk_add_one_way_platforms(const SideChunk *chunk);
void side_chunk_add_loose_parts(const SideChunk *chunk); // see tile_grid_is_loose()
void side_chunk_add_hard_roads(const SideChunk *chunk);
void side_chunk_add_props(const SideChunk *chunk); // all behind the runner's way

// Thorns that fill the tile's square, and point as this kind of spikes do (thorns.c).
void side_add_thicket(const TileSite *tile, PartKind kind);

// Whether nothing solid lies just over a point, which is given from the chunk's corner.
bool side_chunk_is_open_above(const SideChunk *chunk, double x, double y);
