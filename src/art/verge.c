// What grows and stands on the verge behind the runner's way.
#include "art/noise.h"
#include "art/plot.h"
#include "art/props.h"
#include "art/trees.h"
#include "base/memory.h"

#define VERGE_Z (-1.5)

typedef struct {
    void (*add)(const Pen *pen, Rng *rng, const Style *style);
    int32_t flat;     // columns of level ground that it needs on each side of its own
    int32_t reach;    // columns on each side that must be clear of earth and thorns overhead
    int32_t headroom; // rows
    int32_t spacing;  // there is at most one in this many columns
    double chance;    // that there is one, where it fits
} Planting;

static void add_shade(const Pen *pen, const Style *style, double radius) {
    const Pen ground = pen_lit(pen_turned(pen_moved(*pen, xyz(-0.2, 0.015, 0.9)), AXIS_X, 90), 0);
    const Tint shade = tint_fade(style->palette->shadow, 0.3);
    pen_disc(&ground, (Oval){{0, 0, 0}, radius, 1.25, 9}, shade, shade);
}

static void add_great_tree(const Pen *pen, Rng *rng, const Style *style) {
    const Foliage foliage = foliage_of(style);
    const Pen set_back = pen_stretched(pen_moved(*pen, xyz(0, 0, -0.2)), xyz(1, 1, 0.55));
    const double height =
        rng_chance(rng, 0.6) ? rng_between(rng, 7.4, 8.8) : rng_between(rng, 5, 6);
    tree_grow(&set_back, rng, &foliage, height);
    add_shade(pen, style, 1.25);
}

static void add_small_tree(const Pen *pen, Rng *rng, const Style *style) {
    Foliage foliage = foliage_of(style);
    if (rng_chance(rng, 0.35))
        foliage.leaves = style->palette->evergreen;
    const Pen set_back = pen_stretched(pen_moved(*pen, xyz(0, 0, -0.1)), xyz(1, 1, 0.75));
    tree_small(&set_back, rng, &foliage, (SmallTree)rng_int(rng, 0, SMALL_TREE_COUNT - 1));
    add_shade(pen, style, 0.7);
}

static void add_fence(const Pen *pen, Rng *rng, const Style *style) {
    const Pen start = pen_moved(*pen, xyz(-1.2, 0, 0.2));
    prop_fence(&start, rng, style->palette, rng_between(rng, 1.7, 2.5));
}

static void add_bush(const Pen *pen, Rng *rng, const Style *style) {
    const Foliage foliage = foliage_of(style);
    tree_bush(pen, rng, &foliage, rng_between(rng, 0.42, 0.6));
}

static void add_rocks(const Pen *pen, Rng *rng, const Style *style) {
    const Pen forward = pen_moved(*pen, xyz(0, 0, 0.25));
    prop_rocks(&forward, rng, style->palette, rng_between(rng, 0.26, 0.42));
}

// The first that wants a tile has it.
static const Planting plantings[] = {
    {add_great_tree, 1, 3, 10, 24, 0.9}, {add_small_tree, 1, 1, 6, 11, 0.7},
    {add_fence, 1, 1, 2, 19, 0.7},       {add_bush, 1, 1, 2, 8, 0.7},
    {add_rocks, 0, 1, 2, 7, 0.6},
};

static bool is_lawn(const Spot *spot, int32_t right) {
    return spot_neighbour(spot, right, 0) == PART_SOLID &&
           spot_neighbour(spot, right, 1) == PART_NONE;
}

static bool fits(const Spot *spot, int32_t right, const Planting *planting) {
    for (int32_t side = -planting->flat; side <= planting->flat; side++)
        if (!is_lawn(spot, right + side))
            return false;
    // A crown may spread over a bank beside it. A tree needs deep earth to root in.
    for (int32_t side = -planting->reach; side <= planting->reach; side++)
        for (int32_t up = abs(side) > 1 ? 4 : 1; up <= planting->headroom; up++)
            if (spot_neighbour(spot, right + side, up) != PART_NONE)
                return false;
    return planting->reach == 1 || spot_has_earth(spot, right, -1);
}

// Each stretch of `spacing` columns has a favoured column. The planting takes the first place that
// fits from there on, as far as a plot can see.
static bool wants(const Spot *spot, size_t index) {
    const Planting *planting = &plantings[index];
    const uint64_t seed = spot->style->seed + 30 + index;
    const int32_t stretch = (int32_t)floor((double)spot->x / planting->spacing);
    const int32_t tries = planting->reach > 1 ? PLOT_MARGIN - planting->reach + 1 : 3;
    const double slack = (planting->spacing - tries) * (planting->reach > 1 ? 0.3 : 0.8);
    const int32_t favoured =
        stretch * planting->spacing + (int32_t)(noise_cell(seed, stretch, 0) * slack) - spot->x;
    if (favoured > 0 || favoured <= -tries || noise_cell(seed, stretch, 1) > planting->chance)
        return false;
    for (int32_t right = favoured; right < 0; right++)
        if (fits(spot, right, planting))
            return false;
    return fits(spot, 0, planting);
}

static void plant(const Spot *spot) {
    for (size_t i = 0; i < COUNT_OF(plantings); i++)
        if (wants(spot, i)) {
            const Pen pen = pen_moved(spot->pen, xyz(0.5, 1, VERGE_Z));
            Rng rng = spot_rng(spot, "verge");
            plantings[i].add(&pen, &rng, spot->style);
            return;
        }
}

void plot_add_scenery(const Plot *plot) {
    for (int32_t across = 0; across < PLOT_COLUMNS; across++)
        for (int32_t up = 0; up < PLOT_ROWS; up++)
            if (land_is_surface(plot->land, plot->column + across, plot->row + up)) {
                const Spot spot = plot_spot(plot, across, up);
                plant(&spot);
            }
}
