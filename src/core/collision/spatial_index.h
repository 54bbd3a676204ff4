// The spatial index finds what is near an x. A course is long and thin, so strips across it are
// enough.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/base/vec.h"

// A strip lists what overlaps its own width and STRIP_REACH beyond, so that one strip answers any
// query as small as a runner's step.
#define STRIP_WIDTH 2.0
#define STRIP_REACH 1.5

typedef struct {
    double origin;
    size_t count;
    uint32_t *starts; // count + 1 offsets into `items`
    uint32_t *items;
    size_t starts_capacity, items_capacity;
} SpatialIndex;

// Indexes `count` records, `stride` bytes apart, that each begin with their Box.
void spatial_index_build(SpatialIndex *index, const void *records, size_t count, size_t stride);
void spatial_index_free(SpatialIndex *index);

// A range of record numbers, in which a number may come up more than once.
typedef struct {
    const uint32_t *at, *end;
} Nearby;

// At least the records that overlap `from` to `to` along x.
static inline Nearby spatial_index_near(const SpatialIndex *index, double from, double to) {
    const double first = (from - index->origin) * (1 / STRIP_WIDTH);
    const double last = (to - STRIP_REACH - index->origin) * (1 / STRIP_WIDTH);
    const double count = (double)(int64_t)index->count;
    if (first >= 0 && first < count && last <= first) { // nearly always
        const uint32_t *start = &index->starts[(int64_t)first];
        return (Nearby){index->items + start[0], index->items + start[1]};
    }
    const int64_t begin = (int64_t)clamp(first, 0, count);
    const int64_t end = (int64_t)clamp(max_of(first, last) + 1, 0, count);
    return (Nearby){index->items + index->starts[begin], index->items + index->starts[end]};
}
