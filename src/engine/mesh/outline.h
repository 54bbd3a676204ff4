// A line round a finished figure, so that it stands out from scenery of the same colours.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "engine/mesh/model_mark.h"

typedef struct {
    Vec3 eye; // in the model
    double width;
    Tint tint;
    double further; // metres behind the usual place, for a line round another
} Outline;

// Outlines the solid triangles that have been drawn since `start`, with lines that have one eye.
void outline_add(ModelMark start, const Outline *outlines, size_t count);
