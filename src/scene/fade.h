// Makes opaque geometry translucent: the fox as the camera enters or leaves its head, the
// picture in a gate's ring, and what comes between the camera and the way ahead.
#pragma once

#include "engine/mesh/model_mark.h"
#include "scene/scene_view.h"

// Moves the model's LAYER_SHEET to the translucent LAYER_BLENDED.
void fade_sheets(Model *model, double opacity);

// Fades what has been drawn since `start`, unless `opacity` is 1. `eye` is in the model.
void fade_since(ModelMark start, double opacity, Vec3 eye);

// Draws the fox at `frame->fox_opacity`. `pen` is at its feet, with the world's axes.
void fade_draw_fox(const Pen *pen, const FrameContext *frame);
