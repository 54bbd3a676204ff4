#include "core/collision/spatial_index.h"

#include <string.h>

#include "core/base/memory.h"

static const Box *box_of(const void *records, size_t number, size_t stride) {
    return (const Box *)((const char *)records + number * stride);
}

static size_t strip_at(const SpatialIndex *index, double x) {
    return (size_t)((x - index->origin) / STRIP_WIDTH);
}

static void fit_strips(SpatialIndex *index, const void *records, size_t count, size_t stride) {
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        low = min_of(low, box_of(records, i, stride)->min.x);
        high = max_of(high, box_of(records, i, stride)->max.x);
    }
    index->origin = count ? floor(low - STRIP_REACH) : 0;
    index->count = count ? strip_at(index, high) + 1 : 0;
}

// A counting sort, which keeps the records of a strip in their order.
void spatial_index_build(SpatialIndex *index, const void *records, size_t count, size_t stride) {
    fit_strips(index, records, count, stride);
    index->starts =
        memory_reserve(index->starts, &index->starts_capacity, index->count + 1, sizeof(uint32_t));
    uint32_t *starts = index->starts;
    memset(starts, 0, (index->count + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        const Box *box = box_of(records, i, stride);
        for (size_t s = strip_at(index, box->min.x - STRIP_REACH); s <= strip_at(index, box->max.x);
             s++)
            starts[s]++;
    }
    for (size_t s = 1; s <= index->count; s++)
        starts[s] += starts[s - 1];
    index->items = memory_reserve(index->items, &index->items_capacity, starts[index->count],
                                  sizeof(uint32_t));
    for (size_t i = count; i-- > 0;) {
        const Box *box = box_of(records, i, stride);
        for (size_t s = strip_at(index, box->min.x - STRIP_REACH); s <= strip_at(index, box->max.x);
             s++)
            index->items[--starts[s]] = (uint32_t)i;
    }
}

void spatial_index_free(SpatialIndex *index) {
    free(index->starts);
    free(index->items);
    *index = (SpatialIndex){0};
}
