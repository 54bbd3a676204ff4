// A place in a model, so that what is drawn after it can be faded, moved, outlined or shadowed.
#pragma once

#include "engine/render/model.h"

typedef struct {
    Model *model;
    size_t first[LAYER_COUNT]; // the next vertex of each layer, when the mark was made
} ModelMark;

static inline ModelMark model_mark(Model *model) {
    ModelMark mark = {.model = model};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        mark.first[layer] = model->layers[layer].count;
    return mark;
}
