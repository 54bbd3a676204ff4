// A coarse depth buffer on the processor, with a sample at each corner of a grid of cells. It keeps
// nearness, which is 0 at the far plane, 1 at the near, and linear across the screen.
#pragma once

#include "engine/render/vertex_batch.h"

// Each of four rows of samples is this many cells right of the last, so that they find an upright
// slit, as between two pillars.
#define DEPTH_MAP_STAGGER 0.25f

// A zeroed DepthMap is ready to be cleared. Release `samples` with free().
typedef struct {
    float *samples; // row by row, from the foot
    size_t capacity;
    int32_t columns, rows; // of cells
} DepthMap;

// In cells from the lower left of the picture.
typedef struct {
    float x, y, nearness;
} ScreenPoint;

// Samples of the depth map, with both ends included.
typedef struct {
    int16_t left, right, bottom, top;
} SampleRange;

void depth_map_clear(DepthMap *map, int32_t columns, int32_t rows);

// The corners may run either way.
void depth_map_add_triangle(DepthMap *map, ScreenPoint a, ScreenPoint b, ScreenPoint c);

// The lowest row of `range` where something of this nearness would show. Above its top if none.
int32_t depth_map_lowest_open_row(const DepthMap *map, SampleRange range, float nearness);

// Twice the area, which is negative if the corners run clockwise.
static inline float screen_area(ScreenPoint a, ScreenPoint b, ScreenPoint c) {
    return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

// The last sample at or before `at`, and the first at or after it, on a side of `cells`.
static inline int16_t sample_before(float at, int32_t cells) {
    return (int16_t)least(most(at, 0), (float)cells);
}

static inline int16_t sample_after(float at, int32_t cells) {
    return (int16_t)(cells - sample_before((float)cells - at, cells));
}

// The samples that enclose a rectangle of cells.
static inline SampleRange depth_map_around(const DepthMap *map, float left, float right,
                                           float bottom, float top) {
    return (SampleRange){sample_before(left - 3 * DEPTH_MAP_STAGGER, map->columns),
                         sample_after(right, map->columns), sample_before(bottom, map->rows),
                         sample_after(top, map->rows)};
}
