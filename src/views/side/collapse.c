#include "views/side/collapse.h"

#include <string.h>

#include "core/run/storm_cues.h"
#include "engine/mesh/mesh_math.h"
#include "engine/render/draw_list.h"

#define GONE_SECONDS 1.6
#define GRAVITY 30.0
#define SHRINK_SECONDS 0.9 // of a scrap

enum {
    SLAB_COLUMNS = 2,
    SLAB_ROWS = 2
};

// The edge

static bool is_falling(const Run *run) {
    return run_storm_cues(run).is_on && !run->move_context.views[VIEW_SIDE].walks;
}

static int64_t edge_behind(const Run *run) {
    return (int64_t)floor(run->runner.position.x - COLLAPSE_GAP);
}

static void begin(Collapse *collapse, const Run *run) {
    *collapse = (Collapse){.has_begun = true, .edge = edge_behind(run)};
    collapse->from = collapse->edge - COLLAPSE_COLUMNS;
}

void collapse_reset(Collapse *collapse, const Run *run) {
    *collapse = (Collapse){0};
    if (!is_falling(run))
        return;
    begin(collapse, run);
    for (int i = 0; i < COLLAPSE_COLUMNS; i++)
        collapse->age[i] = i / run_base_speed(run);
}

void collapse_tick(Collapse *collapse, const Run *run) {
    const int64_t wanted = edge_behind(run);
    const bool falls = is_falling(run);
    // A runner who has been carried back needs the ground again.
    if (wanted < collapse->edge - 1 || (!falls && wanted > collapse->edge + COLLAPSE_COLUMNS))
        collapse->has_begun = false;
    if (!collapse->has_begun && falls) {
        begin(collapse, run);
        // The first crack runs up from behind, out of the picture.
        for (int i = 0; i < COLLAPSE_COLUMNS; i++)
            collapse->age[i] = (i - 14) / 45.0;
    }
    if (!collapse->has_begun)
        return;
    for (int i = 0; i < COLLAPSE_COLUMNS; i++)
        collapse->age[i] += TICK_SECONDS;
    for (; falls && collapse->edge < wanted; collapse->edge++) {
        memmove(collapse->age + 1, collapse->age, sizeof collapse->age - sizeof(double));
        collapse->age[0] = min_of(collapse->age[1], 0);
    }
}

bool collapse_reaches(const Collapse *collapse, double from, double to) {
    return collapse->has_begun && from < (double)collapse->edge && to > (double)collapse->from;
}

// Seconds that a column has been falling; 0 if it stands.
static double age_of(const Falling *falling, int64_t column) {
    const int64_t back = falling->collapse->edge - 1 - column;
    if (back < 0)
        return 0;
    return back < COLLAPSE_COLUMNS
               ? max_of(falling->collapse->age[back] + falling->blend * TICK_SECONDS, 0)
               : GONE_SECONDS;
}

// Blocks

typedef struct {
    int64_t x, y;
} BlockId;

// Where a block has got to: turned and scaled about its middle, and then moved.
typedef struct {
    BlockId id;
    double age;
    Vec3 middle, moved; // in the world
    double cosine, sine;
} Block;

static int64_t divided_down(int64_t value, int64_t by) {
    return value / by - (value % by < 0);
}

// Slabs lie like bricks, and what grows on a tile goes with it.
static BlockId slab_at(const TileGrid *grid, Vec3 at) {
    const int32_t x = (int32_t)floor(at.x);
    int32_t y = (int32_t)floor(at.y);
    for (int i = 0; i < 2 && !tile_grid_is_earth(grid, x, y); i++)
        y--;
    const int64_t row = divided_down(y, SLAB_ROWS);
    return (BlockId){divided_down(x + (row & 1), SLAB_COLUMNS), row};
}

// It tips backwards off the edge. The storm snatches up some of the turf, and the rest drops.
static Block slab(const Falling *falling, BlockId id) {
    const int64_t end = (id.x + 1) * SLAB_COLUMNS - (id.y & 1);
    const Vec3 middle = {(double)end - SLAB_COLUMNS / 2.0, ((double)id.y + 0.5) * SLAB_ROWS, 0};
    const double age = age_of(falling, end - 1), luck = noise_cell(30, id.x, id.y);
    const bool is_turf =
        !tile_grid_is_earth(falling->grid, (int32_t)end - 1, (int32_t)(id.y + 1) * SLAB_ROWS);
    const double climb = !is_turf        ? lerp(-12, -5, luck)
                         : id.x % 3 == 0 ? lerp(9, 14, luck)
                                         : lerp(-5, 0, luck);
    const double turn = lerp(1.6, 3.8, noise_cell(31, id.x, id.y)) * age;
    const double size = lerp(1, 0.8, smoothstep(0, 0.35, age));
    return (Block){.id = id,
                   .age = age,
                   .middle = middle,
                   .moved = {-lerp(2, 4, luck) * age, (climb - GRAVITY / 2 * age) * age,
                             -0.6 * luck * min_of(age * 10, 1)},
                   .cosine = size * cos(turn),
                   .sine = size * sin(turn)};
}

// It is whirled up and away, and dwindles.
static Block scrap(const Falling *falling, BlockId id) {
    const double age = age_of(falling, id.x), luck = noise_cell(32, id.x, id.y);
    const double turn = lerp(-1, 5, noise_cell(33, id.x, id.y)) * age * age * 3;
    const double size = smoothstep(SHRINK_SECONDS, 0.3, age);
    return (Block){.id = id,
                   .age = size > 0 ? age : GONE_SECONDS,
                   .middle = {(double)id.x + 0.5, (double)id.y + 0.5, 0},
                   .moved = {-lerp(4, 14, luck) * age * age, lerp(-10, 16, luck) * age * age, 0},
                   .cosine = size * cos(turn),
                   .sine = size * sin(turn)};
}

// Moves a triangle of a model that stands at `origin`. `block` is that of the last triangle, which
// is most often this one's too. Returns whether there is anything left to see.
static bool move_triangle(const Falling *falling, Vertex *corners, Vec3 origin, Block *block) {
    Vec3 middle = origin;
    double foremost = -INFINITY;
    for (const Vertex *vertex = corners; vertex < corners + 3; vertex++) {
        middle = vec_along(middle, xyz(vertex->position[0], vertex->position[1], 0), 1.0 / 3);
        foremost = max_of(foremost, origin.x + vertex->position[0]);
    }
    // A long triangle may still be under the runner.
    if (foremost > (double)falling->collapse->edge + COLLAPSE_GAP / 2)
        return true;
    const BlockId id = falling->grid
                           ? slab_at(falling->grid, middle)
                           : (BlockId){(int64_t)floor(middle.x), (int64_t)floor(middle.y)};
    if (id.x != block->id.x || id.y != block->id.y)
        *block = falling->grid ? slab(falling, id) : scrap(falling, id);
    if (block->age == 0)
        return true;
    const Vec3 at_now = vec_add(block->middle, block->moved);
    if (block->age >= GONE_SECONDS || at_now.x < falling->left - SLAB_COLUMNS ||
        at_now.y < falling->bottom - SLAB_ROWS)
        return false;
    const Vec3 pivot = vec_sub(block->middle, origin), to = vec_add(pivot, block->moved);
    for (Vertex *vertex = corners; vertex < corners + 3; vertex++) {
        float *at = vertex->position;
        const double x = at[0] - pivot.x, y = at[1] - pivot.y;
        at[0] = (float)(to.x + x * block->cosine - y * block->sine);
        at[1] = (float)(to.y + x * block->sine + y * block->cosine);
        at[2] += (float)block->moved.z;
    }
    return true;
}

void collapse_move(const Falling *falling, ModelMark start, Vec3 origin) {
    Block block = {.id = {INT64_MAX, 0}};
    for (Layer layer = 0; falling->collapse->has_begun && layer < LAYER_COUNT; layer++) {
        Mesh *mesh = &start.model->layers[layer];
        size_t kept = start.first[layer];
        for (size_t i = kept; i < mesh->count; i += 3)
            if (move_triangle(falling, mesh->vertices + i, origin, &block)) {
                memmove(mesh->vertices + kept, mesh->vertices + i, 3 * sizeof(Vertex));
                kept += 3;
            }
        mesh->count = kept;
    }
}

void collapse_copy(const Falling *falling, const Model *from, Vec3 place, Model *to, Vec3 origin) {
    const ModelMark start = model_mark(to);
    const vec3s offset = vec_to_floats(vec_sub(place, origin));
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (size_t i = 0; i < from->layers[layer].count; i += 3) {
            Vertex *corners = model_add_triangle(to, layer);
            memcpy(corners, from->layers[layer].vertices + i, 3 * sizeof(Vertex));
            for (int corner = 0; corner < 3; corner++)
                for (int axis = 0; axis < 3; axis++)
                    corners[corner].position[axis] += offset.raw[axis];
        }
    collapse_move(falling, start, origin);
}
