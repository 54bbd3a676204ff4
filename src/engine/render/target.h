// Where a frame is drawn: the window, or pixels of our own that can be multisampled and read back.
// Every function needs a current context.
#pragma once

#include "core/base/error.h"

// A zeroed Target with a size is the window.
typedef struct {
    int32_t width, height;
    uint32_t framebuffer, colour, depth; // GL's names
} Target;

// The rows of a picture that a target holds, in pixels.
typedef struct {
    int32_t width, height; // of the whole picture
    int32_t bottom, rows;
    bool is_multisampled;
} PictureStrip;

// The whole picture of a target without samples.
static inline PictureStrip target_whole(const Target *target) {
    return (PictureStrip){target->width, target->height, .rows = target->height};
}

// Makes `target` off-screen pixels with depth and stencil, in place of any that it had. `samples`
// is 0 for no antialiasing, and is lowered to what the driver can do.
bool target_allocate(Target *target, int32_t width, int32_t height, int32_t samples, Error *error);
void target_free(Target *target);

// Sends drawing to the whole target.
void target_bind(const Target *target);

// Copies the picture to a target as wide, from the row `bottom` up, and averages its samples.
void target_resolve(const Target *from, const Target *to, int32_t bottom);

// Copies a picture without samples to a target of any size.
void target_stretch(const Target *from, const Target *to);

// The picture of a target without samples: rows of RGB from the top. Release with free().
uint8_t *target_read(const Target *target);

// Whether the processor is doing the drawing, for want of a GPU.
bool target_is_software(void);

// Whether samples take up main memory, and can be kept for a strip of the picture at a time.
bool target_prefers_strips(void);
