#include "engine/render/depth_map.h"

#include <string.h>

#include "core/base/memory.h"

// A compiler fills this many samples at once, so a row has room for those past its end.
enum {
    AT_ONCE = 4
};

static inline float *map_row(const DepthMap *map, int32_t y) {
    return map->samples + (size_t)y * (size_t)(map->columns + AT_ONCE);
}

void depth_map_clear(DepthMap *map, int32_t columns, int32_t rows) {
    const size_t count = (size_t)(columns + AT_ONCE) * (size_t)(rows + 1);
    map->samples = memory_reserve(map->samples, &map->capacity, count, sizeof(float));
    memset(map->samples, 0, count * sizeof(float));
    map->columns = columns;
    map->rows = rows;
}

static inline void order_by_height(ScreenPoint *low, ScreenPoint *high) {
    const ScreenPoint first = *low, second = *high;
    *low = first.y < second.y ? first : second;
    *high = first.y < second.y ? second : first;
}

static inline float edge_slope(ScreenPoint from, ScreenPoint to) {
    return (to.x - from.x) / most(to.y - from.y, 1e-6f);
}

static inline void fill_span(float *row, int32_t first, float from, float to, float at_left,
                             float per_x) {
    for (int32_t x = first; (float)x <= to; x += AT_ONCE)
        for (int32_t i = 0; i < AT_ONCE; i++) {
            const float at = (float)x + (float)i, nearness = at_left + per_x * at;
            row[x + i] = most(row[x + i], ((at >= from) & (at <= to)) ? nearness : 0);
        }
}

void depth_map_add_triangle(DepthMap *map, ScreenPoint a, ScreenPoint b, ScreenPoint c) {
    order_by_height(&a, &b);
    order_by_height(&b, &c);
    order_by_height(&a, &b);
    const int32_t columns = map->columns, bottom = sample_after(a.y, map->rows),
                  top = sample_before(c.y, map->rows);
    const float area = screen_area(a, b, c);
    if (fabsf(area) < 0.05f)
        return;
    const float up = b.nearness - a.nearness, over = c.nearness - a.nearness;
    const float per_x = (up * (c.y - a.y) - over * (b.y - a.y)) / area;
    const float per_y = (over * (b.x - a.x) - up * (c.x - a.x)) / area;
    const float whole = edge_slope(a, c), lower = edge_slope(a, b), upper = edge_slope(b, c);
    for (int32_t y = bottom; y <= top; y++) {
        const float rise = (float)y - a.y;
        const float one = a.x + whole * rise;
        const float other = (float)y < b.y ? a.x + lower * rise : b.x + upper * ((float)y - b.y);
        const float stagger = DEPTH_MAP_STAGGER * (float)(y & 3);
        const float from = least(one, other) - stagger,
                    to = least(most(one, other) - stagger, (float)columns);
        fill_span(map_row(map, y), sample_before(from, columns), from, to,
                  a.nearness + per_y * rise + per_x * (stagger - a.x), per_x);
    }
}

int32_t depth_map_lowest_open_row(const DepthMap *map, SampleRange range, float nearness) {
    for (int32_t y = range.bottom; y <= range.top; y++) {
        const float *row = map_row(map, y);
        for (int32_t x = range.left; x <= range.right; x++)
            if (row[x] <= nearness)
                return y;
    }
    return range.top + 1;
}
