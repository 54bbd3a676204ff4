// Puts a frame on a target: the world, antialiased at high quality, and the interface over it. It
// holds all that the game keeps on the GPU, and can be made anew between any two frames.
#pragma once

#include "render/overlay.h"
#include "render/quality.h"
#include "render/renderer.h"
#include "render/target.h"

typedef struct Painter Painter;

// Needs a current context. `quality` is low or high. NULL on failure.
Painter *painter_create(Quality quality, Error *error);
void painter_destroy(Painter *painter);

void painter_draw(Painter *painter, const Target *target, const DrawList *world,
                  OverlayList interface);
