// Draws a draw list with OpenGL. The renderer owns nothing that cannot be rebuilt from the next
// list.
#pragma once

#include "core/base/error.h"
#include "engine/render/draw_list.h"
#include "engine/render/target.h"

typedef struct Renderer Renderer;

// What a renderer is made for. Either gives the same picture on any driver.
typedef enum {
    RASTERISER_GPU,     // keeps whole models in the driver
    RASTERISER_SOFTWARE // is sent only the triangles that show: see occlusion.h
} Rasteriser;

// Needs a current context. NULL on failure.
Renderer *renderer_create(Rasteriser rasteriser, Error *error);
void renderer_destroy(Renderer *renderer);

void renderer_set_view_filter(Renderer *renderer, ViewFilter view_filter);

// Fills the bound framebuffer, which has depth and stencil, with a strip of the picture. Sets all
// the GL state that it needs.
void renderer_draw(Renderer *renderer, const DrawList *list, PictureStrip strip);
