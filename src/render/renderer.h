// Draws a draw list with OpenGL. It owns nothing that cannot be rebuilt from the next list.
#pragma once

#include "base/error.h"

typedef struct Renderer Renderer;
typedef struct DrawList DrawList;

// Needs a current context. NULL on failure.
Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);

// How the whole picture is changed. Zeroed, it is as it was made.
typedef struct {
    bool mirrored;
    bool high_contrast; // colour drains from the distance, and what is near gets stronger
} Treatment;

void renderer_set_treatment(Renderer *renderer, Treatment treatment);

// Fills the viewport of the bound framebuffer, which has depth and stencil. It sets all the GL
// state that it needs.
void renderer_draw(Renderer *renderer, const DrawList *list);
