// A line round a finished figure, so that it stands out from scenery of the same colours.
#pragma once

#include "engine/mesh/mesh_builder.h"

typedef struct {
    Vec3 eye; // in the model
    double width;
    Tint tint;
    double further; // metres behind the usual place, for a line round another
} Outline;

// Outlines the model's solid triangles from vertex `first` on, with lines that have one eye.
void outline_add(Model *model, size_t first, const Outline *outlines, size_t count);
