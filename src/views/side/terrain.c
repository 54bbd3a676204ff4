// The side view's course as cached models: the ground, its hazards, and what stands on it.
#include <string.h>

#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/props/course_props.h"
#include "views/side/art/side_art.h"
#include "views/side/side_view_internal.h"

// Scenery is apart from the ground because trees reach far beyond their chunk.
typedef enum {
    CHUNK_GROUND,
    CHUNK_SCENERY
} TerrainChunkKind;

// How many metres outside the picture a chunk can be and still show in it.
static const struct {
    double beside, below, above;
} reaches[] = {[CHUNK_GROUND] = {3, 2, 4.5}, [CHUNK_SCENERY] = {7.5, 12, 1}};

typedef struct {
    TileGrid *grid;
    const ArtContext *art;
    const Course *course;
} TerrainJob;

static bool find_number(const Piece *piece, const char *name, int32_t *value) {
    for (uint32_t i = 0; i < piece->number_count; i++)
        if (strcmp(piece->numbers[i].name, name) == 0) {
            *value = piece->numbers[i].value;
            return true;
        }
    return false;
}

// A pen just behind the way, if that place is in the chunk.
static bool pen_in_chunk(const SideChunk *chunk, double x, double y, Pen *pen) {
    return side_chunk_pen_at(chunk, xyz(x, y, -1.25), pen);
}

static void add_dash_signs(const SideChunk *chunk) {
    const double notice = 2.5;
    const Pieces pieces = course_pieces(chunk->course, chunk->column,
                                        chunk->column + SIDE_CHUNK_COLUMNS + notice + 1);
    for (size_t i = 0; i < pieces.count; i++) {
        int32_t x;
        int32_t y;
        if (!find_number(&pieces.at[i], "slot_x", &x) || !find_number(&pieces.at[i], "slot_y", &y))
            continue;
        const double ground = tile_grid_ground(chunk->grid, x - notice, y + 0.5);
        Pen pen;
        if (pen_in_chunk(chunk, x - notice, ground, &pen)) {
            // In front of whatever grows on the verge.
            pen = pen_moved(pen, xyz(0, 0, 0.6));
            prop_dash_sign(&pen, chunk->column_art->palette);
        }
    }
}

// A flag goes on every floor that crosses the line, since the runner may finish on any of them.
static void add_finish(const SideChunk *chunk) {
    const double x = course_finish(chunk->course);
    if (x < chunk->column || x >= chunk->column + SIDE_CHUNK_COLUMNS)
        return;
    const int32_t column = (int32_t)floor(x);
    const double ground = tile_grid_ground(chunk->grid, x - 0.01, INFINITY);
    Pen pen;
    if (chunk->grid->loose.count && pen_in_chunk(chunk, x, ground, &pen))
        prop_finish_flag(&pen, chunk->column_art->palette);
    for (int32_t y = chunk->row - 1; y < chunk->row + SIDE_CHUNK_ROWS; y++) {
        if (tile_grid_is_surface(chunk->grid, column, y) &&
            tile_grid_at(chunk->grid, column, y + 1) == PART_NONE &&
            pen_in_chunk(chunk, x, tile_grid_top(chunk->grid, column, y, x - column), &pen))
            prop_finish_flag(&pen, chunk->column_art->palette);
    }
}

// A flag stands on the ground in each exit, or at its foot if that is in the air.
static void add_exits(const SideChunk *chunk) {
    const World *world = course_world(chunk->course);
    const size_t most = 64;
    for (size_t i = 0; i < world->exit_count && i < most && course_is_walked(chunk->course); i++) {
        const Box exit = world->exits[i];
        const double x = box_centre(exit).x;
        const Box below = {{x - 0.01, exit.min.y - 0.2, -1}, {x + 0.01, exit.min.y - 0.1, 1}};
        Pen pen;
        if (!world_has_exit_in(world, &below) &&
            pen_in_chunk(
                chunk, x,
                clamp(tile_grid_ground(chunk->grid, x, exit.min.y + 0.6), exit.min.y, exit.max.y),
                &pen))
            prop_finish_flag(&pen, chunk->column_art->palette);
    }
}

static void build_chunk(Model *model, ChunkId id, void *context) {
    const TerrainJob *job = context;
    Palette palettes[SIDE_CHUNK_COLUMNS];
    ArtContext column_art[SIDE_CHUNK_COLUMNS];
    for (int i = 0; i < SIDE_CHUNK_COLUMNS; i++)
        column_art[i] = biome_art_at(job->art, VIEW_SIDE, (double)(id.x * SIDE_CHUNK_COLUMNS + i),
                                     &palettes[i]);
    const SideChunk chunk = {
        column_art, job->grid,  (int32_t)id.x * SIDE_CHUNK_COLUMNS, (int32_t)id.y * SIDE_CHUNK_ROWS,
        model,      job->course};
    tile_grid_read(job->grid, job->course, chunk.column - SIDE_CHUNK_MARGIN,
                   SIDE_CHUNK_COLUMNS + 2 * SIDE_CHUNK_MARGIN);
    if (id.kind == CHUNK_GROUND) {
        side_chunk_add_ground_top(&chunk);
        side_chunk_add_thorns(&chunk);
        side_chunk_add_one_way_platforms(&chunk);
        side_chunk_add_ground_face(&chunk);
        side_chunk_add_loose_parts(&chunk);
    } else {
        side_chunk_add_props(&chunk);
        side_chunk_add_hard_roads(&chunk);
        add_dash_signs(&chunk);
        add_finish(&chunk);
        add_exits(&chunk);
    }
}

// Chunks by number, with both ends included.
typedef struct {
    int64_t left, right, bottom, top;
} ChunkRange;

static ChunkRange chunks_seen(const Framing *framing, TerrainChunkKind kind, double furthest) {
    const double beside = reaches[kind].beside + (framing->right - framing->left) * 0.03;
    return (ChunkRange){
        (int64_t)floor((framing->left - beside) / SIDE_CHUNK_COLUMNS),
        (int64_t)floor(min_of(framing->right + beside, furthest) / SIDE_CHUNK_COLUMNS),
        (int64_t)floor((framing->bottom - reaches[kind].below) / SIDE_CHUNK_ROWS),
        (int64_t)floor((framing->top + reaches[kind].above) / SIDE_CHUNK_ROWS)};
}

// A chunk that a collapse has reached goes into the fallen model, which stands at `origin`.
static void add_chunk(Terrain *terrain, DrawList *list, const Model *model, ChunkId id,
                      Falling falling, Vec3 origin) {
    const Vec3 place = {(double)(id.x * SIDE_CHUNK_COLUMNS), (double)(id.y * SIDE_CHUNK_ROWS), 0};
    const Box bounds = box_moved(model->bounds, place);
    if (id.kind != CHUNK_GROUND)
        falling.grid = NULL;
    if (!collapse_reaches(falling.collapse, bounds.min.x, bounds.max.x))
        draw_list_add_bent(list, model, place);
    else if (bounds.max.x > falling.left - 1)
        collapse_copy(&falling, model, place, &terrain->fallen, origin);
}

void terrain_draw(Terrain *terrain, DrawList *list, const ArtContext *art, const Course *course,
                  const Framing *framing, double runner_x, const Falling *falling) {
    TerrainJob job = {&terrain->grid, art, course};
    // A chunk is built once, so it must wait until all that it looks at has been generated.
    const double furthest =
        runner_x + COURSE_AHEAD_METRES - 2 * SIDE_CHUNK_COLUMNS - SIDE_CHUNK_MARGIN;
    chunk_cache_begin_frame(&terrain->cache, art->detail);
    const Vec3 origin = {floor(runner_x), 0, 0};
    model_clear(&terrain->fallen);
    for (TerrainChunkKind kind = CHUNK_GROUND; kind <= CHUNK_SCENERY; kind++) {
        const ChunkRange seen = chunks_seen(framing, kind, furthest);
        for (int64_t x = seen.left; x <= seen.right + 1; x++)
            for (int64_t y = seen.bottom; y <= seen.top; y++) {
                const Need need = x <= seen.right ? NEED_NOW : NEED_SOON;
                const Model *model = chunk_cache_get(
                    &terrain->cache, (ChunkId){(int32_t)kind, x, y}, need, build_chunk, &job);
                if (model)
                    add_chunk(terrain, list, model, (ChunkId){(int32_t)kind, x, y}, *falling,
                              origin);
            }
    }
    draw_list_add_bent(list, &terrain->fallen, origin);
}
