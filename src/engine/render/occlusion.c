// The opaque triangles are drawn into a depth map, and each triangle is then tested against it.
#include "engine/render/occlusion.h"

#include <cglm/struct.h>
#include <string.h>

#include "core/base/memory.h"
#include "engine/render/depth_map.h"

// An occluder must be a hundredth nearer than what it hides. Mortar, which shows between the
// samples of the stones just in front of it, is therefore kept.
#define MARGIN 1.01f

#define LEAST_OCCLUDER 2.0f // twice its area, in cells: smaller ones cost more than they save

enum {
    CELL_PIXELS = 6,
    MULTISAMPLED_CELL_PIXELS = 4,
    LEAST_CUT = 4,    // rows of cells that are worth a scissor
    MOST_CELLS = 1024 // along a side: a larger picture gets larger cells
};

// A triangle that faces the eye and is in the picture.
typedef struct {
    const Vertex *corners;
    SampleRange around; // the samples that enclose it
    float nearness;     // at its nearest, and with the margin
} Candidate;

struct Occlusion {
    const DrawList *list;
    PictureStrip strip;
    DepthMap map;
    vec2s cell; // in pixels
    BendTable bend;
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
    free(occlusion->map.samples);
    free(occlusion->candidates);
    free(occlusion->unhidden.vertices);
    free(occlusion);
}

// The result gives x, y and nearness, each times w.
static mat4s clip_to_cells(const Occlusion *occlusion, mat4s to_clip) {
    const PictureStrip *strip = &occlusion->strip;
    const float cells_a_row = (float)occlusion->map.rows / (float)strip->rows;
    for (vec4s *axis = to_clip.col; axis < to_clip.col + 4; axis++) {
        const float row =
            (axis->y + axis->w) / 2 * (float)strip->height - axis->w * (float)strip->bottom;
        *axis = (vec4s){{(axis->x + axis->w) / 2 * (float)occlusion->map.columns, row * cells_a_row,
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

// Whether there is the middle of a pixel between two places, or nearly.
static inline bool spans_a_pixel(float from, float to, float pixels_a_cell) {
    const float slack = 0.05f;
    return (int32_t)(most(from, 0) * pixels_a_cell + (0.5f - slack)) !=
           (int32_t)(least(to, MOST_CELLS) * pixels_a_cell + (0.5f + slack));
}

static inline void add_triangle(Occlusion *occlusion, ScreenPoint a, ScreenPoint b, ScreenPoint c,
                                Layer layer, const Vertex *corners) {
    const float area = screen_area(a, b, c);
    if (layer == LAYER_SOLID && area < 0)
        return;
    const float left = least(least(a.x, b.x), c.x), right = most(most(a.x, b.x), c.x),
                bottom = least(least(a.y, b.y), c.y), top = most(most(a.y, b.y), c.y);
    const int32_t columns = occlusion->map.columns, rows = occlusion->map.rows;
    if (!((right > 0) & (top > 0) & (left < (float)columns) & (bottom < (float)rows)))
        return;
    if (!occlusion->strip.is_multisampled && !(spans_a_pixel(left, right, occlusion->cell.x) &&
                                               spans_a_pixel(bottom, top, occlusion->cell.y)))
        return;
    occlusion->candidates[occlusion->count++] =
        (Candidate){corners, depth_map_around(&occlusion->map, left, right, bottom, top),
                    MARGIN * most(most(a.nearness, b.nearness), c.nearness)};
    if (layer <= LAYER_SHEET && fabsf(area) > LEAST_OCCLUDER)
        depth_map_add_triangle(&occlusion->map, a, b, c);
}

// What the near plane leaves of a triangle may be two, which are then candidates one after the
// other.
static void add_cut_triangle(Occlusion *occlusion, const VertexBatch *batch, size_t first,
                             mat4s to_cells, Layer layer, const Vertex *corners) {
    vec4s placed[3];
    for (size_t i = first; i < first + 3; i++)
        placed[i - first] =
            glms_mat4_mulv(to_cells, (vec4s){{batch->x[i], batch->y[i], batch->z[i], 1}});
    ScreenPoint polygon[4];
    const int count = clip_near(placed, polygon);
    for (int i = 2; i < count; i++)
        add_triangle(occlusion, polygon[0], polygon[i - 1], polygon[i], layer, corners);
}

static inline ScreenPoint point_of(const VertexBatch *batch, size_t i) {
    return (ScreenPoint){batch->x[i], batch->y[i], batch->z[i]};
}

static void add_batch(Occlusion *occlusion, const VertexBatch *batch, size_t count, mat4s to_cells,
                      Layer layer, const Vertex *vertices) {
    VertexBatch seen;
    vertex_batch_project(batch, to_cells, &seen);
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
    VertexBatch batch = {.x = {0}};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const BatchSource source = {list, item, layer, &occlusion->bend};
        const size_t total = draw_item_vertices(item, layer);
        for (size_t first = 0; first < total; first += BATCH_VERTICES) {
            const Vertex *vertices = item->model->layers[layer].vertices + first;
            const size_t count = total - first < BATCH_VERTICES ? total - first : BATCH_VERTICES;
            vertex_batch_place(&batch, &source, first, count);
            add_batch(occlusion, &batch, count, to_cells, layer, vertices);
        }
        occlusion->starts[index * LAYER_COUNT + layer + 1] = occlusion->count;
    }
}

static int32_t cells_along(const PictureStrip *strip, int32_t pixels) {
    const int32_t cell = strip->is_multisampled ? MULTISAMPLED_CELL_PIXELS : CELL_PIXELS;
    return (int32_t)clamp(ceil((double)pixels / cell), 1, MOST_CELLS);
}

void occlusion_begin(Occlusion *occlusion, const DrawList *list, PictureStrip strip) {
    occlusion->list = list;
    occlusion->strip = strip;
    depth_map_clear(&occlusion->map, cells_along(&strip, strip.width),
                    cells_along(&strip, strip.rows));
    occlusion->cell = (vec2s){{(float)strip.width / (float)occlusion->map.columns,
                               (float)strip.rows / (float)occlusion->map.rows}};
    occlusion->count = occlusion->items_added = 0;
    bend_table_fill(&occlusion->bend, &list->bend);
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
    int32_t lowest = occlusion->map.rows, foot = occlusion->map.rows;
    for (size_t i = range[0]; i < range[1]; i++) {
        const Candidate *candidate = &occlusion->candidates[i];
        const int32_t row = shows_through
                                ? 0
                                : depth_map_lowest_open_row(&occlusion->map, candidate->around,
                                                            candidate->nearness);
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
    return (Unhidden){*mesh,
                      is_cut ? (lowest - 1) * occlusion->strip.rows / occlusion->map.rows : 0};
}
