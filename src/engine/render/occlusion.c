// The opaque triangles are drawn into a coarse depth map, and each triangle is then tested against
// it. Depth is kept as nearness, which is 0 at the far plane and linear across the screen.
#include "engine/render/occlusion.h"

#include <cglm/struct.h>
#include <string.h>

#include "core/base/memory.h"

// An occluder must be a hundredth nearer than what it hides. Mortar, which shows between the
// samples of the stones just in front of it, is therefore kept.
#define MARGIN 1.01f

// Each of four rows of samples is this many cells right of the last, so that they find an upright
// slit, as between two pillars.
#define STAGGER 0.25f

#define LEAST_OCCLUDER 2.0f // twice its area, in cells: smaller ones cost more than they save

#define BEND_BEHIND 32.0f // metres from the eye at which the table of the bend begins
#define BEND_STEP 0.5f

enum {
    CELL_PIXELS = 4,
    LANES = 4, // samples that are filled at once
    BEND_STEPS = 400,
    LEAST_CUT = 4, // rows of cells that are worth a scissor

    MOST_CELLS = 1024 // along a side: a larger picture gets larger cells
};

// In cells from the lower left of the picture.
typedef struct {
    float x, y, nearness;
} ScreenPoint;

// Samples of the depth map, with both ends included.
typedef struct {
    int16_t left, right, bottom, top;
} Rect;

// A triangle that faces the eye and is in the picture.
typedef struct {
    const Vertex *corners;
    Rect around;    // the samples that enclose it
    float nearness; // at its nearest, and with the margin
} Candidate;

struct Occlusion {
    const DrawList *list;
    PictureStrip strip;
    float *map; // a sample at each corner of each cell, row by row from the foot
    size_t map_capacity;
    int32_t columns, rows; // of cells
    vec2s cell;            // in pixels
    vec2s bend[BEND_STEPS + 1];
    Candidate *candidates; // item by item, and layer by layer
    size_t count, capacity;
    size_t starts[DRAW_LIST_MAX_ITEMS * LAYER_COUNT + 1]; // of each layer's candidates
    size_t items_added;
    Mesh unhidden;
};

Occlusion *occlusion_create(void) {
    return memory_zeroed(1, sizeof(Occlusion));
}

void occlusion_destroy(Occlusion *occlusion) {
    if (!occlusion)
        return;
    free(occlusion->map);
    free(occlusion->candidates);
    free(occlusion->unhidden.vertices);
    free(occlusion);
}

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

// The last sample at or before `at`, and the first at or after it, on a side of `cells`.
static inline int16_t sample_before(float at, int32_t cells) {
    return (int16_t)least(most(at, 0), (float)cells);
}

static inline int16_t sample_after(float at, int32_t cells) {
    return (int16_t)(cells - sample_before((float)cells - at, cells));
}

static inline float *map_row(const Occlusion *occlusion, int32_t y) {
    return occlusion->map + (size_t)y * (size_t)(occlusion->columns + LANES);
}

// Placing vertices, as world_shader.c does. Each step is a loop of its own over a batch, which a
// compiler can do four at a time.

enum {
    BATCH = 3 * 32
};

typedef struct {
    float x[BATCH], y[BATCH], z[BATCH], w[BATCH];
} Batch;

static void tabulate_bend(vec2s *table, const Bend *bend) {
    for (int i = 0; i <= BEND_STEPS; i++) {
        const Vec3 offset = bend_offset(bend, (float)i * BEND_STEP - BEND_BEHIND);
        table[i] = (vec2s){{(float)offset.y, (float)offset.z}};
    }
}

static void place(Batch *batch, const Vertex *vertices, size_t count, vec4s at, float wind_phase) {
    for (size_t i = 0; i < count; i++) {
        float x = vertices[i].position[0], y = vertices[i].position[1];
        if (vertices[i].sway) {
            const float gust =
                sinf(wind_phase + x * 1.3f + y * 0.9f) * (float)vertices[i].sway / INT8_MAX;
            x += 0.1f * gust;
            y += 0.02f * gust;
        }
        batch->x[i] = x * at.w + at.x;
        batch->y[i] = y * at.w + at.y;
        batch->z[i] = vertices[i].position[2] * at.w + at.z;
    }
}

static void shrink(Batch *batch, const Vertex *vertices, size_t count, const DrawList *list) {
    const float from = (float)list->dwindle_from, scale = 1 / ((float)list->dwindle_to - from);
    for (size_t i = 0; i < count; i++) {
        const float along = least(most((batch->x[i] - from) * scale, 0), 1);
        const float share = along * along * (3 - 2 * along) * (1.0f / INT8_MAX);
        batch->x[i] += (float)vertices[i].normal[0] * share;
        batch->y[i] += (float)vertices[i].normal[1] * share;
        batch->z[i] += (float)vertices[i].normal[2] * share;
    }
}

static void bend(Batch *batch, size_t count, const vec2s *table, const Bend *whole) {
    for (size_t i = 0; i < count; i++) {
        const float at = (batch->x[i] + BEND_BEHIND) / BEND_STEP;
        if (at >= 0 && at < BEND_STEPS) {
            const int step = (int)at;
            const float share = at - (float)step;
            batch->y[i] += table[step].x + (table[step + 1].x - table[step].x) * share;
            batch->z[i] += table[step].y + (table[step + 1].y - table[step].y) * share;
        } else {
            const Vec3 offset = bend_offset(whole, batch->x[i]);
            batch->y[i] += (float)offset.y;
            batch->z[i] += (float)offset.z;
        }
    }
}

// Leaves cells and nearness in x, y and z. Those of a vertex before the near plane mean nothing.
static void project(const Batch *restrict batch, mat4s to_cells, Batch *restrict out) {
    const vec4s a = to_cells.col[0], b = to_cells.col[1], c = to_cells.col[2], d = to_cells.col[3];
    for (size_t i = 0; i < BATCH; i++) {
        const float x = batch->x[i], y = batch->y[i], z = batch->z[i];
        const float w = a.w * x + b.w * y + c.w * z + d.w,
                    nearness = a.z * x + b.z * y + c.z * z + d.z, scale = 1 / w;
        out->x[i] = (a.x * x + b.x * y + c.x * z + d.x) * scale;
        out->y[i] = (a.y * x + b.y * y + c.y * z + d.y) * scale;
        out->z[i] = nearness * scale;
        out->w[i] = w - nearness; // above 0 beyond the near plane
    }
}

// The result gives x, y and nearness, each times w.
static mat4s clip_to_cells(const Occlusion *occlusion, mat4s to_clip) {
    const PictureStrip *strip = &occlusion->strip;
    const float cells_a_row = (float)occlusion->rows / (float)strip->rows;
    for (vec4s *axis = to_clip.col; axis < to_clip.col + 4; axis++) {
        const float row =
            (axis->y + axis->w) / 2 * (float)strip->height - axis->w * (float)strip->bottom;
        *axis = (vec4s){{(axis->x + axis->w) / 2 * (float)occlusion->columns, row * cells_a_row,
                         (axis->w - axis->z) / 2, axis->w}};
    }
    return to_clip;
}

static inline ScreenPoint on_screen(vec4s at) {
    const float scale = 1 / at.w;
    return (ScreenPoint){at.x * scale, at.y * scale, at.z * scale};
}

// Cuts a triangle at the near plane, where nearness is 1. Returns how many corners are left.
static inline int clip_near(const vec4s corners[3], ScreenPoint polygon[4]) {
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const vec4s from = corners[i], to = corners[i == 2 ? 0 : i + 1];
        const float inside = from.w - from.z, next_inside = to.w - to.z;
        if (inside > 0)
            polygon[count++] = on_screen(from);
        if ((inside > 0) != (next_inside > 0))
            polygon[count++] = on_screen(glms_vec4_lerp(from, to, inside / (inside - next_inside)));
    }
    return count;
}

// The depth map

// Twice the area, which is negative if the corners run clockwise.
static inline float area_of(ScreenPoint a, ScreenPoint b, ScreenPoint c) {
    return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

static inline void order_by_height(ScreenPoint *low, ScreenPoint *high) {
    const ScreenPoint first = *low, second = *high;
    *low = first.y < second.y ? first : second;
    *high = first.y < second.y ? second : first;
}

static inline float edge_slope(ScreenPoint from, ScreenPoint to) {
    return (to.x - from.x) / most(to.y - from.y, 1e-6f);
}

// Four samples at a time, which a compiler does at once. A row has room for those past its end.
static inline void fill_span(float *row, int32_t first, float from, float to, float at_left,
                             float per_x) {
    for (int32_t x = first; (float)x <= to; x += LANES)
        for (int32_t lane = 0; lane < LANES; lane++) {
            const float at = (float)x + (float)lane, nearness = at_left + per_x * at;
            row[x + lane] = most(row[x + lane], (at >= from) & (at <= to) ? nearness : 0);
        }
}

static void add_occluder(Occlusion *occlusion, ScreenPoint a, ScreenPoint b, ScreenPoint c) {
    order_by_height(&a, &b);
    order_by_height(&b, &c);
    order_by_height(&a, &b);
    const int32_t columns = occlusion->columns, bottom = sample_after(a.y, occlusion->rows),
                  top = sample_before(c.y, occlusion->rows);
    const float area = area_of(a, b, c);
    if (fabsf(area) < 0.05f)
        return;
    const float up = b.nearness - a.nearness, over = c.nearness - a.nearness;
    const float per_x = (up * (c.y - a.y) - over * (b.y - a.y)) / area;
    const float per_y = (over * (b.x - a.x) - up * (c.x - a.x)) / area;
    const float whole = edge_slope(a, c), lower = edge_slope(a, b), upper = edge_slope(b, c);
    for (int32_t y = bottom; y <= top; y++) {
        const float rise = (float)y - a.y;
        const float one = a.x + whole * rise;
        const float other = (float)y < b.y ? a.x + lower * rise : b.x + upper * ((float)y - b.y);
        const float stagger = STAGGER * (float)(y & 3);
        const float from = least(one, other) - stagger,
                    to = least(most(one, other) - stagger, (float)columns);
        fill_span(map_row(occlusion, y), sample_before(from, columns), from, to,
                  a.nearness + per_y * rise + per_x * (stagger - a.x), per_x);
    }
}

// The lowest row in which a candidate may show. Above its top if it is hidden.
static int32_t lowest_row_seen(const Occlusion *occlusion, const Candidate *candidate) {
    const Rect around = candidate->around;
    for (int32_t y = around.bottom; y <= around.top; y++) {
        const float *row = map_row(occlusion, y);
        for (int32_t x = around.left; x <= around.right; x++)
            if (row[x] <= candidate->nearness)
                return y;
    }
    return around.top + 1;
}

// Culling

// Whether there is the middle of a pixel between two places, or nearly.
static inline bool spans_a_pixel(float from, float to, float pixels_a_cell) {
    const float slack = 0.05f;
    return (int32_t)(most(from, 0) * pixels_a_cell + (0.5f - slack)) !=
           (int32_t)(least(to, MOST_CELLS) * pixels_a_cell + (0.5f + slack));
}

static inline void add_triangle(Occlusion *occlusion, ScreenPoint a, ScreenPoint b, ScreenPoint c,
                                Layer layer, const Vertex *corners) {
    const float area = area_of(a, b, c);
    if (layer == LAYER_SOLID && area < 0)
        return;
    const float left = least(least(a.x, b.x), c.x), right = most(most(a.x, b.x), c.x),
                bottom = least(least(a.y, b.y), c.y), top = most(most(a.y, b.y), c.y);
    const int32_t columns = occlusion->columns, rows = occlusion->rows;
    if (!((right > 0) & (top > 0) & (left < (float)columns) & (bottom < (float)rows)))
        return;
    if (!occlusion->strip.is_multisampled && !(spans_a_pixel(left, right, occlusion->cell.x) &
                                               spans_a_pixel(bottom, top, occlusion->cell.y)))
        return;
    occlusion->candidates[occlusion->count++] =
        (Candidate){corners,
                    {sample_before(left - 3 * STAGGER, columns), sample_after(right, columns),
                     sample_before(bottom, rows), sample_after(top, rows)},
                    MARGIN * most(most(a.nearness, b.nearness), c.nearness)};
    if (layer <= LAYER_SHEET && fabsf(area) > LEAST_OCCLUDER)
        add_occluder(occlusion, a, b, c);
}

// What the near plane leaves of a triangle may be two, which are then candidates one after the
// other.
static void add_cut_triangle(Occlusion *occlusion, const Batch *batch, size_t first, mat4s to_cells,
                             Layer layer, const Vertex *corners) {
    vec4s placed[3];
    for (size_t i = first; i < first + 3; i++)
        placed[i - first] =
            glms_mat4_mulv(to_cells, (vec4s){{batch->x[i], batch->y[i], batch->z[i], 1}});
    ScreenPoint polygon[4];
    const int count = clip_near(placed, polygon);
    for (int i = 2; i < count; i++)
        add_triangle(occlusion, polygon[0], polygon[i - 1], polygon[i], layer, corners);
}

static inline ScreenPoint point_of(const Batch *batch, size_t i) {
    return (ScreenPoint){batch->x[i], batch->y[i], batch->z[i]};
}

static void add_batch(Occlusion *occlusion, const Batch *batch, size_t count, mat4s to_cells,
                      Layer layer, const Vertex *vertices) {
    Batch seen;
    project(batch, to_cells, &seen);
    for (size_t i = 0; i < count; i += 3)
        if (least(least(seen.w[i], seen.w[i + 1]), seen.w[i + 2]) > 0)
            add_triangle(occlusion, point_of(&seen, i), point_of(&seen, i + 1),
                         point_of(&seen, i + 2), layer, &vertices[i]);
        else if (most(most(seen.w[i], seen.w[i + 1]), seen.w[i + 2]) > 0)
            add_cut_triangle(occlusion, batch, i, to_cells, layer, &vertices[i]);
}

static void add_item(Occlusion *occlusion, const DrawList *list, size_t index) {
    const DrawItem *item = &list->items[index];
    const mat4s to_cells =
        clip_to_cells(occlusion, item->pinned ? list->pinned_to_clip : list->to_clip);
    occlusion->candidates =
        memory_reserve(occlusion->candidates, &occlusion->capacity,
                       occlusion->count + 2 * model_triangles(item->model), sizeof(Candidate));
    Batch batch = {.x = {0}};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const size_t total = draw_item_vertices(item, layer);
        for (size_t first = 0; first < total; first += BATCH) {
            const Vertex *vertices = item->model->layers[layer].vertices + first;
            const size_t count = total - first < BATCH ? total - first : BATCH;
            place(&batch, vertices, count, item->place, (float)list->weather.wind_phase);
            if (item->model->dwindles && layer == LAYER_SHEET)
                shrink(&batch, vertices, count, list);
            if (item->bent)
                bend(&batch, count, occlusion->bend, &list->bend);
            add_batch(occlusion, &batch, count, to_cells, layer, vertices);
        }
        occlusion->starts[index * LAYER_COUNT + layer + 1] = occlusion->count;
    }
}

static int32_t cells_along(int32_t pixels) {
    return (int32_t)clamp(ceil((double)pixels / CELL_PIXELS), 1, MOST_CELLS);
}

void occlusion_begin(Occlusion *occlusion, const DrawList *list, PictureStrip strip) {
    occlusion->list = list;
    occlusion->strip = strip;
    occlusion->columns = cells_along(strip.width);
    occlusion->rows = cells_along(strip.rows);
    occlusion->cell = (vec2s){{(float)strip.width / (float)occlusion->columns,
                               (float)strip.rows / (float)occlusion->rows}};
    occlusion->count = occlusion->items_added = 0;
    const size_t samples = (size_t)(occlusion->columns + LANES) * (size_t)(occlusion->rows + 1);
    occlusion->map =
        memory_reserve(occlusion->map, &occlusion->map_capacity, samples, sizeof(float));
    memset(occlusion->map, 0, samples * sizeof(float));
    tabulate_bend(occlusion->bend, &list->bend);
}

void occlusion_add_items(Occlusion *occlusion, size_t count) {
    for (; occlusion->items_added < count; occlusion->items_added++)
        add_item(occlusion, occlusion->list, occlusion->items_added);
}

Unhidden occlusion_cull(Occlusion *occlusion, size_t index, Layer layer) {
    occlusion_add_items(occlusion, index + 1);
    const bool shows_through = occlusion->list->items[index].through.a > 0;
    const size_t *range = &occlusion->starts[index * LAYER_COUNT + layer];
    Mesh *mesh = &occlusion->unhidden;
    mesh->vertices =
        memory_reserve(mesh->vertices, &mesh->capacity, 3 * (range[1] - range[0]), sizeof(Vertex));
    mesh->count = 0;
    const Vertex *last = NULL;
    int32_t lowest = occlusion->rows, foot = occlusion->rows;
    for (size_t i = range[0]; i < range[1]; i++) {
        const Candidate *candidate = &occlusion->candidates[i];
        const int32_t row = shows_through ? 0 : lowest_row_seen(occlusion, candidate);
        if (row > candidate->around.top)
            continue;
        if (candidate->corners != last) {
            memcpy(&mesh->vertices[mesh->count], candidate->corners, 3 * sizeof(Vertex));
            mesh->count += 3;
        }
        last = candidate->corners;
        lowest = row < lowest ? row : lowest;
        foot = candidate->around.bottom < foot ? candidate->around.bottom : foot;
    }
    const bool is_cut = lowest > foot + LEAST_CUT;
    return (Unhidden){*mesh, is_cut ? (lowest - 1) * occlusion->strip.rows / occlusion->rows : 0};
}
