// What grows and stands on the verge behind the runner's way.
#include "art/noise.h"
#include "art/plot.h"
#include "art/props.h"
#include "art/trees.h"
#include "base/memory.h"

#define VERGE_Z (-1.5)

enum {
    ELBOW_ROOM = 2, // columns
    STOREY = 4      // rows within which ground counts as the same ground
};

typedef struct {
    void (*add)(const Pen *pen, Rng *rng, const Style *style);
    int32_t flat;     // columns of level ground that it needs on each side of its own
    int32_t reach;    // columns on each side that must be clear of earth and thorns overhead
    int32_t headroom; // rows
    int32_t spacing;  // there is at most one in this many columns
    double chance;    // that there is one, where it fits
    bool is_tall;
} Planting;

static void add_shade(const Pen *pen, const Style *style, double radius) {
    const Pen ground = pen_lit(pen_turned(pen_moved(*pen, xyz(-0.2, 0.015, 0.9)), AXIS_X, 90), 0);
    const Tint shade = tint_fade(style->palette->shadow, 0.3);
    pen_disc(&ground, (Oval){{0, 0, 0}, radius, 1.25, 9}, shade, shade);
}

// Most trees are near the common green, and a few are much cooler.
static Foliage varied_foliage(Rng *rng, const Style *style) {
    const Tones cool = style->palette->evergreen;
    const double share = pow(rng_unit(rng), 2);
    Foliage foliage = foliage_of(style);
    foliage.leaves = (Tones){tint_mix(foliage.leaves.light, cool.light, share),
                             tint_mix(foliage.leaves.dark, cool.dark, share)};
    return foliage;
}

static void add_great_tree(const Pen *pen, Rng *rng, const Style *style) {
    const Foliage foliage = varied_foliage(rng, style);
    const Pen set_back = pen_stretched(pen_moved(*pen, xyz(0, -0.1, -0.35)), xyz(1, 1, 0.42));
    const double height =
        rng_chance(rng, 0.6) ? rng_between(rng, 7.4, 8.8) : rng_between(rng, 5, 6);
    tree_grow(&set_back, rng, &foliage, height);
    add_shade(pen, style, 1.25);
}

static void add_small_tree(const Pen *pen, Rng *rng, const Style *style) {
    const Foliage foliage = varied_foliage(rng, style);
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
    {add_great_tree, 1, 4, 10, 24, 0.9, true}, {add_small_tree, 1, 1, 6, 11, 0.7, true},
    {add_fence, 1, 1, 3, 19, 0.7, true},       {add_bush, 1, 1, 3, 7, 0.75, false},
    {add_rocks, 0, 1, 2, 6, 0.6, false},
};

static bool is_lawn(const Land *land, int32_t x, int32_t y) {
    return land_at(land, x, y) == PART_SOLID && land_at(land, x, y + 1) == PART_NONE;
}

static bool fits(const Land *land, int32_t x, int32_t y, const Planting *planting) {
    for (int32_t side = -planting->flat; side <= planting->flat; side++)
        if (!is_lawn(land, x + side, y))
            return false;
    // A crown may spread over a bank beside it.
    for (int32_t side = -planting->reach; side <= planting->reach; side++)
        for (int32_t up = abs(side) > 1 ? 4 : 1; up <= planting->headroom; up++)
            if (land_at(land, x + side, y + up) != PART_NONE)
                return false;
    // A great tree needs deep earth to root in.
    return planting->reach == 1 || land_is_earth(land, x, y - 1);
}

static bool fits_near_row(const Land *land, int32_t x, int32_t y, const Planting *planting) {
    for (int32_t row = y - STOREY; row <= y + STOREY; row++)
        if (fits(land, x, row, planting))
            return true;
    return false;
}

// Each stretch of `spacing` columns has a favoured column, and the planting takes the first place
// that fits from there on.
static bool wants(const Spot *spot, int32_t x, size_t index) {
    const Planting *planting = &plantings[index];
    const uint64_t seed = spot->style->seed + 30 + index;
    const int32_t stretch = (int32_t)floor((double)x / planting->spacing);
    const bool is_great = planting->reach > 1;
    const int32_t tries = is_great ? PLOT_MARGIN - ELBOW_ROOM - planting->reach + 1 : 3;
    const double slack = (planting->spacing - tries) * (is_great ? 0.4 : 0.8);
    const int32_t favoured =
        stretch * planting->spacing + (int32_t)(noise_cell(seed, stretch, 0) * slack);
    if (x < favoured || x >= favoured + tries || noise_cell(seed, stretch, 1) > planting->chance)
        return false;
    for (int32_t earlier = favoured; earlier < x; earlier++)
        if (fits_near_row(spot->land, earlier, spot->y, planting))
            return false;
    return fits(spot->land, x, spot->y, planting);
}

// Tall things keep their distance from each other. Low ones are welcome at their feet.
static bool is_crowded(const Spot *spot, size_t index) {
    for (size_t other = 0; other < index && plantings[index].is_tall; other++)
        for (int32_t side = -ELBOW_ROOM; side <= ELBOW_ROOM; side++)
            if (wants(spot, spot->x + side, other))
                return true;
    return false;
}

static void plant(const Spot *spot) {
    for (size_t i = 0; i < COUNT_OF(plantings); i++)
        if (wants(spot, spot->x, i) && !is_crowded(spot, i)) {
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
