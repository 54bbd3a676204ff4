#include "engine/render/vertex_batch.h"

#define BEND_BEHIND 32.0f // metres from the eye at which the table of the bend begins
#define BEND_STEP 0.5f

void bend_table_fill(BendTable *table, const Bend *bend) {
    for (int i = 0; i <= BEND_TABLE_STEPS; i++) {
        const Vec3 offset = bend_offset(bend, (float)i * BEND_STEP - BEND_BEHIND);
        table->at[i] = (vec2s){{(float)offset.y, (float)offset.z}};
    }
}

static void place(VertexBatch *batch, const Vertex *vertices, size_t count, vec4s at,
                  float wind_phase) {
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

static void shrink(VertexBatch *batch, const Vertex *vertices, size_t count, const DrawList *list) {
    const float from = (float)list->dwindle_from,
                scale = 1 / most((float)list->dwindle_to - from, 1);
    for (size_t i = 0; i < count; i++) {
        const float along = least(most((batch->x[i] - from) * scale, 0), 1);
        const float share = along * along * (3 - 2 * along) * (1.0f / INT8_MAX);
        batch->x[i] += (float)vertices[i].normal[0] * share;
        batch->y[i] += (float)vertices[i].normal[1] * share;
        batch->z[i] += (float)vertices[i].normal[2] * share;
    }
}

static void bend(VertexBatch *batch, size_t count, const vec2s *table, const Bend *whole) {
    for (size_t i = 0; i < count; i++) {
        const float at = (batch->x[i] + BEND_BEHIND) / BEND_STEP;
        if (at >= 0 && at < BEND_TABLE_STEPS) {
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

void vertex_batch_place(VertexBatch *batch, const BatchSource *source, size_t first, size_t count) {
    const DrawItem *item = source->item;
    const Vertex *vertices = item->model->layers[source->layer].vertices + first;
    place(batch, vertices, count, item->place, (float)source->list->weather.wind_phase);
    if (item->model->dwindles && source->layer == LAYER_SHEET)
        shrink(batch, vertices, count, source->list);
    if (item->bent)
        bend(batch, count, source->bend->at, &source->list->bend);
}

void vertex_batch_project(const VertexBatch *restrict batch, mat4s matrix,
                          VertexBatch *restrict out) {
    const vec4s a = matrix.col[0], b = matrix.col[1], c = matrix.col[2], d = matrix.col[3];
    for (size_t i = 0; i < BATCH_VERTICES; i++) {
        const float x = batch->x[i], y = batch->y[i], z = batch->z[i];
        const float w = a.w * x + b.w * y + c.w * z + d.w,
                    depth = a.z * x + b.z * y + c.z * z + d.z, scale = 1 / w;
        out->x[i] = (a.x * x + b.x * y + c.x * z + d.x) * scale;
        out->y[i] = (a.y * x + b.y * y + c.y * z + d.y) * scale;
        out->z[i] = depth * scale;
        out->w[i] = w - depth;
    }
}
