// Occlusion culling, triangle by triangle, for a software rasteriser. That spends over half as long
// on a hidden pixel as on one that is seen, and only about a quarter of a frame's triangles show.
// A GPU throws them away faster than this can.
#pragma once

#include "engine/render/draw_list.h"
#include "engine/render/target.h"

typedef struct Occlusion Occlusion;

Occlusion *occlusion_create(void);
void occlusion_destroy(Occlusion *occlusion);

// Starts with nothing in the way. Borrows `list` until the next call.
void occlusion_begin(Occlusion *occlusion, const DrawList *list, PictureStrip strip);

// Lets the list's first `count` items hide things.
void occlusion_add_items(Occlusion *occlusion, size_t count);

typedef struct {
    Mesh mesh;          // lasts until the next call
    int32_t lowest_row; // of the strip: all of the mesh below it is hidden too
} Unhidden;

// The triangles of an item's layer, without those that are out of sight, face away or are hidden
// by the items added so far. One that shows only through a hole a few pixels wide may go too.
Unhidden occlusion_cull(Occlusion *occlusion, size_t index, Layer layer);
