// The GPU's copies of models. A sealed model stays for as long as every frame draws it.
#pragma once

#include "engine/render/draw_list.h"
#include "engine/render/gl.h"

typedef struct {
    GLuint array, buffer; // the layers lie one after another in the buffer
    uint64_t key;
    uint64_t last_frame;
} StoredModel;

// A zeroed store is empty and ready.
typedef struct {
    StoredModel slots[DRAW_LISTS_A_FRAME * DRAW_LIST_MAX_ITEMS];
    size_t count;
    uint64_t frame;
} ModelStore;

void model_store_free(ModelStore *store);

// Uploads what the GPU lacks, and gives the vertex array of each item of a frame's lists.
void model_store_load(ModelStore *store, const DrawList *const *lists, size_t count,
                      GLuint arrays[][DRAW_LIST_MAX_ITEMS]);

typedef struct {
    size_t first, count;
} VertexRange;

// What to draw of a loaded model's array for a layer. Its solids may include its sheets.
VertexRange model_store_range(const Model *model, Layer layer);

// In place of model_store_load(): uploads a mesh over the last, and binds it for one draw.
void model_store_stream(ModelStore *store, const Mesh *mesh);
