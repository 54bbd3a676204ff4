// Puts vertices on the screen as world_shader.c does, but on the processor, for occlusion.c. A
// change to where the shader puts them belongs here too, and tests/scene/test_occlusion.c holds
// that.
#pragma once

#include "engine/render/draw_list.h"

enum {
    BATCH_VERTICES = 3 * 32,
    BEND_TABLE_STEPS = 400
};

// Each coordinate has an array of its own, so that a compiler can work on four vertices at once.
typedef struct {
    float x[BATCH_VERTICES], y[BATCH_VERTICES], z[BATCH_VERTICES], w[BATCH_VERTICES];
} VertexBatch;

// bend_offset(), up and across, at even steps ahead.
typedef struct {
    vec2s at[BEND_TABLE_STEPS + 1];
} BendTable;

void bend_table_fill(BendTable *table, const Bend *bend);

// One layer of an item, and the table of its list's bend.
typedef struct {
    const DrawList *list;
    const DrawItem *item;
    Layer layer;
    const BendTable *bend;
} BatchSource;

// Gives `count` vertices from `first` on their places from the eye, in x, y and z.
void vertex_batch_place(VertexBatch *batch, const BatchSource *source, size_t first, size_t count);

// Multiplies by the matrix, and divides x, y and z by w. Leaves w less z, from before the division,
// in w: that is above 0 for a vertex beyond the near plane, if z is then under 1.
void vertex_batch_project(const VertexBatch *restrict batch, mat4s matrix,
                          VertexBatch *restrict out);

// fminf() and fmaxf() are calls, since they must pass over a NaN.

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}
