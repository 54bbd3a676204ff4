// What a map's layers and objects have placed, and the level that this makes. It is written out as
// a level file and read back, so that a map and a text level with the same cells are the same
// level, down to the seed of their scenery. If anything fits no cell, that file is one of
// statements.
#include <string.h>

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/level/statements.h"
#include "core/world/tiles.h"
#include "formats/tiled/import_internal.h"

#define NUDGE 0.125 // metres between the places that are tried for a start with no room

enum {
    MOST_RUNS = 4 * LEVEL_MAX_THINGS,
    RECENT_PARTS = 6,
    MOST_START_TRIES = 1 << 16
};

// Placing

void placed_free(Placed *placed) {
    free(placed->runs);
    free(placed->parts);
    free(placed->coins);
    *placed = (Placed){0};
}

bool placed_add_cell(Placed *placed, double x, double y, char cell, bool gives_way, Error *error) {
    const Cell at = {(int32_t)x, (int32_t)y};
    placed->has_ground |= role_is_ground((Role)part_from_cell(cell));
    CellRun *last = placed->run_count ? &placed->runs[placed->run_count - 1] : NULL;
    if (last && last->cell == cell && last->gives_way == gives_way && last->first.y == at.y &&
        last->first.x + last->length == at.x && last->length < UINT16_MAX) {
        last->length++;
        return true;
    }
    if (placed->run_count == MOST_RUNS)
        return error_set(error, 0, "the map has more than the limit of %d runs of tiles",
                         MOST_RUNS);
    placed->runs =
        memory_reserve(placed->runs, &placed->run_capacity, placed->run_count + 1, sizeof(CellRun));
    placed->runs[placed->run_count++] = (CellRun){at, 1, cell, gives_way};
    return true;
}

static bool has_room(size_t things, Error *error) {
    return things <= LEVEL_MAX_THINGS ||
           error_set(error, 0, "the level has more than the limit of %d solids, hazards and coins",
                     LEVEL_MAX_THINGS);
}

// Makes `last` go on through `next`, if one part can stand for both.
static bool join(Part *last, const Part *next) {
    const PartKind kind = next->kind;
    const bool joins =
        PARTS[kind].joins_along || part_can_slant(kind) || kind == PART_HAZARD || kind == PART_EXIT;
    if (!joins || part_is_zone(kind) || last->kind != kind || last->box.max.x != next->box.min.x)
        return false;
    const Trapezoid a = part_trapezoid(last), b = part_trapezoid(next);
    const Trapezoid both = {{a.x[0], b.x[1]}, {a.low[0], b.low[1]}, {a.high[0], b.high[1]}};
    const Trapezoid middle = trapezoid_between(&both, a.x[1], a.x[1]);
    const double misfit = fabs(middle.low[0] - a.low[1]) + fabs(middle.low[0] - b.low[0]) +
                          fabs(middle.high[0] - a.high[1]) + fabs(middle.high[0] - b.high[0]);
    if (misfit > 1e-5)
        return false;
    if (part_can_slant(kind))
        *last = part_with_trapezoid(*last, both);
    last->box.max.x = next->box.max.x;
    return true;
}

bool placed_add_part(Placed *placed, Part part, Error *error) {
    placed->has_ground |= part_is_solid(part.kind);
    placed->has_exit |= part.kind == PART_EXIT;
    for (size_t back = 1; back <= RECENT_PARTS && back <= placed->part_count; back++)
        if (join(&placed->parts[placed->part_count - back], &part))
            return true;
    placed->parts =
        memory_reserve(placed->parts, &placed->part_capacity, placed->part_count + 1, sizeof part);
    placed->parts[placed->part_count++] = part;
    return has_room(placed->part_count + placed->coin_count, error);
}

bool placed_add_coin(Placed *placed, Vec3 coin, Error *error) {
    placed->coins =
        memory_reserve(placed->coins, &placed->coin_capacity, placed->coin_count + 1, sizeof coin);
    placed->coins[placed->coin_count++] = coin;
    return has_room(placed->part_count + placed->coin_count, error);
}

// The grid

// The cells of the level. Its right and bottom are just outside.
typedef struct {
    int32_t left, top, right, bottom;
    char *cells; // rows from the top, each with a line feed
} CellGrid;

static void include(CellGrid *grid, Cell first, int32_t length) {
    grid->left = (int32_t)min_of(grid->left, first.x);
    grid->right = (int32_t)max_of(grid->right, first.x + length);
    grid->top = (int32_t)min_of(grid->top, first.y);
    grid->bottom = (int32_t)max_of(grid->bottom, first.y + 1);
}

static bool is_cell_foot(Vec3 foot) {
    return foot.x - 0.5 == floor(foot.x) && foot.y == floor(foot.y) &&
           max_of(fabs(foot.x), fabs(foot.y)) < LEVEL_MAX_METRES;
}

static Cell cell_on(Vec3 foot) {
    return (Cell){(int32_t)floor(foot.x), (int32_t)-foot.y - 1};
}

// Tiled's column is the level's x, unless a cell lies left of column 0. An infinite map ends where
// its things do.
static CellGrid measure(const Placed *placed) {
    CellGrid grid = {0, INT32_MAX, placed->columns ? placed->columns : INT32_MIN, INT32_MIN, NULL};
    for (size_t i = 0; i < placed->run_count; i++)
        include(&grid, placed->runs[i].first, placed->runs[i].length);
    if (placed->has_start && is_cell_foot(placed->start))
        include(&grid, cell_on(placed->start), 1);
    for (const Part *part = placed->parts;
         part && part < placed->parts + placed->part_count && !placed->rows; part++)
        if (role_is_ground((Role)part->kind))
            include(&grid,
                    (Cell){(int32_t)floor(part->box.min.x), (int32_t)ceil(-part->box.min.y) - 1},
                    (int32_t)(ceil(part->box.max.x) - floor(part->box.min.x)));
    if (grid.top == INT32_MAX)
        include(&grid, (Cell){0, placed->rows - 1}, 1);
    if (placed->has_finish && placed->finish > grid.right && placed->finish < LEVEL_MAX_METRES)
        grid.right = (int32_t)placed->finish + 1;
    if (placed->rows > 0 && placed->rows > grid.bottom && placed->rows - grid.top <= TILES_MAX_ROWS)
        grid.bottom = placed->rows;
    // A free row, for the finish and for a start on top of everything.
    grid.top -= grid.bottom - grid.top < TILES_MAX_ROWS;
    return grid;
}

static bool check_size(const CellGrid *grid, Error *error) {
    const int64_t columns = grid->right - grid->left, rows = grid->bottom - grid->top;
    if (rows > TILES_MAX_ROWS)
        return error_set(
            error, 0,
            "the level spans rows %d to %d, more than the limit of %d: erase what lies "
            "far above or below the rest",
            grid->top, grid->bottom - 1, TILES_MAX_ROWS);
    return (columns <= LEVEL_MAX_METRES && columns * rows <= TILED_MAX_CELLS) ||
           error_set(error, 0,
                     "the level spans columns %d to %d, more than the limit of %d columns or %d "
                     "cells: erase what lies far from the rest, and use Map > Autocrop",
                     grid->left, grid->right - 1, LEVEL_MAX_METRES, TILED_MAX_CELLS);
}

static size_t size_of(const CellGrid *grid) {
    return (size_t)(grid->right - grid->left + 1) * (size_t)(grid->bottom - grid->top);
}

static char *cell_at(const CellGrid *grid, int32_t x, int32_t y) {
    return grid->cells + (size_t)(y - grid->top) * (size_t)(grid->right - grid->left + 1) +
           (x - grid->left);
}

static bool is_block(const CellGrid *grid, int32_t x, int32_t y) {
    return x >= grid->left && x < grid->right && y >= grid->top && y < grid->bottom &&
           PARTS[part_from_cell(*cell_at(grid, x, y))].collider == COLLIDER_BLOCK;
}

static void face_spikes(const CellGrid *grid, CellRun run) {
    const int32_t y = run.first.y;
    for (int32_t x = run.first.x; x < run.first.x + run.length; x++) {
        const bool hangs = !is_block(grid, x, y + 1) && is_block(grid, x, y - 1);
        if (*cell_at(grid, x, y) == CELL_ANY_SPIKE)
            *cell_at(grid, x, y) = PARTS[hangs ? PART_SPIKES_DOWN : PART_SPIKES_UP].cell;
    }
}

static void draw(const Placed *placed, const CellGrid *grid) {
    for (int32_t y = grid->top; y < grid->bottom; y++) {
        memset(cell_at(grid, grid->left, y), CELL_EMPTY, (size_t)(grid->right - grid->left));
        *cell_at(grid, grid->right, y) = '\n';
    }
    for (const CellRun *run = placed->runs; run && run < placed->runs + placed->run_count; run++) {
        char *cells = cell_at(grid, run->first.x, run->first.y);
        for (char *cell = cells; cell && cell < cells + run->length; cell++)
            if (!run->gives_way || *cell == CELL_EMPTY || *cell == CELL_COIN)
                *cell = run->cell;
    }
    for (const CellRun *run = placed->runs; run && run < placed->runs + placed->run_count; run++)
        if (run->cell == CELL_ANY_SPIKE)
            face_spikes(grid, *run);
}

// Fills `piece` with the grid's coins, and with its tiles merged into parts. Free both either way.
static bool take_cells(const CellGrid *grid, Piece *piece, Error *error) {
    Tiles tiles = {0, grid->right - grid->left, grid->bottom - grid->top, NULL};
    tiles.cells = memory_zeroed((size_t)tiles.columns, (size_t)tiles.rows);
    size_t most_parts = 0, coin_capacity = 0;
    for (int32_t x = 0; x < tiles.columns; x++) {
        for (int32_t y = 0; y < tiles.rows; y++) {
            const char cell = *cell_at(grid, grid->left + x, grid->bottom - 1 - y);
            const PartKind kind = cell == CELL_EMPTY ? PART_NONE : part_from_cell(cell);
            tiles_set(&tiles, x, y, kind);
            most_parts +=
                kind != PART_NONE && (!PARTS[kind].joins_up || tiles_at(&tiles, x, y - 1) != kind);
            if (cell == CELL_COIN && piece->coin_count <= LEVEL_MAX_THINGS) {
                piece->coins = memory_reserve(piece->coins, &coin_capacity, piece->coin_count + 1,
                                              sizeof(Vec3));
                piece->coins[piece->coin_count++] = (Vec3){x + 0.5, y + 0.5, 0};
            }
        }
    }
    const bool ok = has_room(most_parts + piece->coin_count, error);
    if (ok) {
        piece->parts = memory_zeroed(most_parts, sizeof(Part));
        piece->part_count = tiles_take_parts(&tiles, piece->parts, (uint32_t)most_parts);
    }
    free(tiles.cells);
    return ok;
}

// The level

static Vec3 moved(Vec3 point, Vec3 shift, double scale) {
    return (Vec3){(point.x + shift.x) * scale, (point.y + shift.y) * scale, point.z};
}

static void move_piece(Piece *piece, Vec3 shift, double scale) {
    for (Part *part = piece->parts; part && part < piece->parts + piece->part_count; part++) {
        part->box = (Box){moved(part->box.min, shift, scale), moved(part->box.max, shift, scale)};
        part->slant = (Slant){part->slant.top * scale, part->slant.under * scale};
        part->path.travel = vec_scale(part->path.travel, scale);
        part->path.period *= scale;
    }
    for (uint32_t i = 0; i < piece->coin_count; i++)
        piece->coins[i] = moved(piece->coins[i], shift, scale);
}

typedef struct {
    World world;
    CollisionQueries geometry;
    Vec3 half; // of the runner's body
    bool wants_width;
} StartSearch;

static bool is_free(const StartSearch *search, Vec3 feet, double height) {
    const Box body = {{feet.x - search->half.x, feet.y + SKIN, -0.1},
                      {feet.x + search->half.x, feet.y + height, 0.1}};
    return !search->geometry.overlaps(&search->geometry, &body) &&
           !search->geometry.hazard(&search->geometry, &body, &(Vec3){0});
}

static bool goes_on(const StartSearch *search, Vec3 feet) {
    Hit ground;
    return search->geometry.ray(&search->geometry, &(Vec3){feet.x + 1, feet.y + 1.1, 0},
                                &(Vec3){0, -2.2, 0}, &ground);
}

// The leftmost place, and there the lowest under `highest`, that has level ground, headroom and a
// way on.
static bool find_footing(const StartSearch *search, double highest, double right, Vec3 *start) {
    const World *world = &search->world;
    const double height = 2 * search->half.y;
    int32_t tries = 0;
    for (int32_t column = 0; column < right && tries < MOST_START_TRIES; column++) {
        Vec3 best = {column + 0.5, INFINITY, 0};
        for (Nearby near = spatial_index_near(&world->solid_strips, best.x, best.x);
             near.at < near.end && tries < MOST_START_TRIES; near.at++) {
            const Solid *solid = &world->solids[*near.at];
            const Vec3 feet = {best.x, solid->bounds.max.y, 0};
            tries++;
            if (solid_has_level_top(solid) && solid->bounds.min.x <= feet.x &&
                solid->bounds.max.x >= feet.x && feet.y < min_of(best.y, highest) &&
                is_free(search, feet, height) &&
                is_free(search, vec_add(feet, (Vec3){1, height - 0.4, 0}), 0.4) &&
                (!search->wants_width || goes_on(search, feet)))
                best = feet;
        }
        *start = best;
        if (isfinite(best.y))
            return true;
    }
    return false;
}

// A start that was put down by hand may have sunk into the ground, and another game's is often the
// corner or the middle of its hero.
static bool make_room(const StartSearch *search, double most, Vec3 *start) {
    static const Vec3 WAYS[] = {{0, 1, 0}, {0, -1, 0}, {1, 0, 0},  {-1, 0, 0},
                                {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}};
    for (int step = 0; step * NUDGE <= most; step++)
        for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
            Vec3 feet = vec_add(*start, vec_scale(WAYS[i], step * NUDGE));
            if (!is_free(search, feet, 2 * search->half.y))
                continue;
            const Box sole = box_around(vec_add(feet, (Vec3){0, 2 * SKIN, 0}),
                                        (Vec3){search->half.x, SKIN, 0.1});
            Hit ground;
            if (step &&
                search->geometry.sweep(&search->geometry, &sole, &(Vec3){0, -NUDGE, 0}, &ground))
                feet.y -= NUDGE * ground.fraction;
            *start = feet;
            return true;
        }
    return false;
}

// The top of a wall round the map is no place to start, unless there is no other. A start with no
// room is left for a smaller runner, unless it is inside something.
static bool find_start(const Placed *placed, const LevelKeys *keys, double top, Level *level,
                       Error *error) {
    Tuning tuning = level_tuned(level, tuning_default());
    StartSearch search = {.half = {tuning.views[VIEW_SIDE].body_width / 2,
                                   tuning.views[VIEW_SIDE].body_height / 2, 0}};
    pieces_to_world(level_pieces(level), &search.world);
    search.geometry = world_geometry(&search.world);
    bool ok = true;
    search.wants_width = keys->wants_wide_start;
    if (!placed->has_start) {
        ok = placed->rows &&
             find_footing(&search, top - keys->scale / 2, level->finish, &level->start);
        search.wants_width = false;
        ok = ok || find_footing(&search, INFINITY, level->finish, &level->start) ||
             error_set(error, 0,
                       "there is no ground with room to start on: in Tiled, add a point with the "
                       "class `start`");
    } else if (!make_room(&search, keys->is_start_exact ? 0.3 : 2, &level->start)) {
        ok = is_free(&search, level->start, 0.4) ||
             error_set(error, 0,
                       "the start at %.0f, %.0f is inside a solid or a hazard: move it up in Tiled",
                       floor(placed->start.x), ceil(-placed->start.y) - 1);
    }
    world_free(&search.world);
    return ok;
}

// Fails, and writes nothing, unless cells can hold the start and the finish.
static bool write_map(const CellGrid *grid, Vec3 start, double finish, Buffer *file) {
    const Cell first = cell_on(is_cell_foot(start) ? start : (Vec3){0});
    if (!is_cell_foot(start) || finish != floor(finish) || first.y < grid->top ||
        first.y >= grid->bottom || first.x < grid->left || first.x >= grid->right ||
        finish > grid->right)
        return false;
    char *own = cell_at(grid, first.x, first.y);
    int32_t y = grid->top;
    while (finish < grid->right && y < grid->bottom &&
           *cell_at(grid, (int32_t)finish, y) != CELL_EMPTY)
        y++;
    if (y == grid->bottom || (*own != CELL_EMPTY && *own != CELL_COIN))
        return false;
    *own = CELL_START;
    if (finish < grid->right)
        *cell_at(grid, (int32_t)finish, y) = CELL_FINISH;
    buffer_print(file, "map:\n");
    buffer_add(file, grid->cells, size_of(grid));
    return true;
}

// A runner who cannot turn round finishes on coming level with the last exit ahead.
static double finish_of(const Placed *placed, const Piece *loose, const Level *level) {
    double last = level->start.x;
    for (const Part *part = loose->parts; part && part < loose->parts + loose->part_count; part++)
        last = part->kind == PART_EXIT ? max_of(last, part->box.min.x) : last;
    return last > level->start.x && !placed->has_finish ? last : level->finish;
}

static bool write_level(Placed *placed, const LevelKeys *keys, const CellGrid *grid, Buffer *file,
                        Error *error) {
    const Vec3 shift = {-grid->left, grid->bottom, 0};
    const double finish = placed->has_finish ? placed->finish : grid->right;
    Piece pieces[] = {{.parts = NULL},
                      {.parts = placed->parts,
                       .part_count = (uint32_t)placed->part_count,
                       .coins = placed->coins,
                       .coin_count = (uint32_t)placed->coin_count}};
    Level level = {.tuning = tuning_changes_of(&keys->own),
                   .view = VIEW_SIDE,
                   .start = moved(placed->start, shift, keys->scale),
                   .finish = (finish + shift.x) * keys->scale,
                   .pieces = pieces,
                   .piece_count = COUNT_OF(pieces)};
    bool ok = take_cells(grid, &pieces[0], error);
    move_piece(&pieces[0], (Vec3){0}, keys->scale);
    move_piece(&pieces[1], shift, keys->scale);
    ok = ok &&
         (level_span_of(&pieces[0]) + level_span_of(&pieces[1]) <= LEVEL_MAX_SPAN ||
          error_set(error, 0, "the level's solids are longer in all than the limit of %d m",
                    LEVEL_MAX_SPAN)) &&
         find_start(placed, keys, shift.y * keys->scale, &level, error) &&
         (level.finish > level.start.x ||
          error_set(error, 0,
                    "the finish in column %.0f must be to the right of the start in column %.0f",
                    floor(finish), floor(level.start.x / keys->scale - shift.x)));
    level.finish = finish_of(placed, &pieces[1], &level);
    const bool is_all_cells = !placed->part_count && !placed->coin_count && keys->scale == 1;
    if (ok && !(is_all_cells && write_map(grid, vec_sub(level.start, shift), finish, file)))
        level_statements_write(&level, file);
    free(pieces[0].parts);
    free(pieces[0].coins);
    return ok;
}

bool placed_to_level(Placed *placed, const LevelKeys *keys, Level *level, Error *error) {
    CellGrid grid = measure(placed);
    if (!check_size(&grid, error))
        return false;
    Buffer file = {0};
    if (!isnan(keys->kill_y))
        buffer_print(&file, "kill_y = %s\n", number_text(keys->kill_y).string);
    if (!isnan(keys->speed))
        buffer_print(&file, "speed = %s\n", number_text(keys->speed).string);
    if (keys->biome)
        buffer_print(&file, "biome = %s\n", keys->biome);
    if (keys->runner)
        buffer_print(&file, "runner = %s\n", keys->runner);
    grid.cells = memory_zeroed(size_of(&grid), 1);
    draw(placed, &grid);
    const bool ok = write_level(placed, keys, &grid, &file, error) &&
                    level_read(level, (Text){file.data, file.size}, error);
    free(grid.cells);
    buffer_free(&file);
    level->tuning = tuning_changes_of(&keys->own);
    // The lines of that file would mean nothing to whoever made the map.
    level->start_line = 0;
    if (!ok)
        error->line = 0;
    return ok;
}
