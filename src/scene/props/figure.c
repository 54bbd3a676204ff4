#include "scene/props/figure.h"

#include "engine/mesh/primitives.h"
#include "scene/props/props.h"

enum {
    MOST_LEVELS = 7,
    PROFILE_UNIT = 16,
    PUFFS = 7,
    PAGODA_STOREYS = 5
};

static const uint32_t inks[INK_COUNT] = {
    [INK_WHITE] = 0xFCF8F4, [INK_CREAM] = 0xF8E4C0, [INK_STRAW] = 0xECC470, [INK_HONEY] = 0xE8A038,
    [INK_LAMP] = 0xFFE498,  [INK_PEACH] = 0xF8A868, [INK_PINK] = 0xF4A8A8,  [INK_RUST] = 0xC86838,
    [INK_BRICK] = 0xB05040, [INK_TAN] = 0xC09868,   [INK_BROWN] = 0x906040, [INK_BARK] = 0x604038,
    [INK_DARK] = 0x2C2038,  [INK_SOOT] = 0x585064,  [INK_GREY] = 0xB0ACB8,  [INK_SLATE] = 0x6884A4,
    [INK_LILAC] = 0xB498F0, [INK_PLUM] = 0x68509C,  [INK_LIME] = 0xA8CC60,  [INK_GREEN] = 0x609850,
    [INK_PINE] = 0x38705C};

// The outlines of the forms that are turned on a lathe, from the foot up.
static const struct {
    uint8_t sides, count;
    struct {
        int8_t y, radius;
    } levels[MOST_LEVELS];
} profiles[FORM_LEAVES] = {
    [FORM_BALL] = {10, 6, {{-16, 0}, {-13, 10}, {-5, 16}, {5, 16}, {13, 10}, {16, 0}}},
    [FORM_DOME] = {12, 5, {{0, 16}, {6, 15}, {11, 12}, {15, 6}, {16, 0}}},
    [FORM_CONE] = {8, 2, {{0, 16}, {16, 0}}},
    [FORM_DRUM] = {10, 2, {{0, 16}, {16, 16}}},
    [FORM_TOWER] = {10, 2, {{0, 16}, {16, 11}}},
    [FORM_BOX] = {4, 2, {{0, 23}, {16, 23}}},
    [FORM_SAIL] = {4, 2, {{4, 12}, {16, 20}}},
    [FORM_CRAG] = {6, 6, {{0, 16}, {5, 14}, {6, 16}, {11, 12}, {12, 14}, {16, 11}}},
    [FORM_BOTTLE] = {12, 7, {{0, 15}, {3, 16}, {6, 14}, {9, 8}, {11, 5}, {15, 4}, {16, 5}}},
    [FORM_TRUNK] = {9, 5, {{0, 16}, {2, 12}, {6, 10}, {12, 10}, {16, 13}}}};

static void add_turned(const Pen *pen, const Shape *shape, Tint tint) {
    const size_t count = profiles[shape->form].count;
    Section sections[MOST_LEVELS];
    for (size_t i = 0; i < count; i++) {
        const double radius = (double)profiles[shape->form].levels[i].radius / PROFILE_UNIT,
                     y = (double)profiles[shape->form].levels[i].y / PROFILE_UNIT;
        sections[i] = (Section){{0, y * shape->tall, 0},
                                radius * shape->wide,
                                radius * (shape->deep ? shape->deep : shape->wide),
                                tint_scale(tint, 0.84 + 0.16 * (double)i / (double)(count - 1))};
    }
    // A speck needs no more than six sides.
    const int sides = profiles[shape->form].sides;
    pen_loft(pen,
             &(Loft){sections, count, shape->wide < 4 && sides > 6 ? 6 : sides, .up = {1, 0, 0}});
}

static void add_leaves(const Pen *pen, const Shape *shape, const ArtContext *art) {
    Rng rng = rng_stream(shape->wide, "leaves", (uint8_t)shape->x);
    Foliage foliage = foliage_of(art);
    foliage.leaves = art->palette->crowns[shape->wide % 2];
    const Pen own = pen_scaled(*pen, shape->wide);
    tree_clump(&own, &rng, &foliage, xyz(0, 0, 0), 1);
}

static void add_smoke(const Pen *pen, const Shape *shape, Tint tint, double seconds) {
    for (int puff = 0; puff < PUFFS; puff++) {
        const double age = fraction_of(seconds * 0.07 + (double)puff / PUFFS + shape->x * 0.13);
        const Tint thin = tint_fade(tint, 0.7 * (1 - age) * smoothstep(0, 0.06, age));
        pen_disc(pen,
                 circle(xyz(-age * age * shape->tall, age * shape->tall, 0),
                        shape->wide * (0.25 + age), 10),
                 thin, thin);
    }
}

static void add_form(Pen *pen, const Shape *shape, const FigureLook *look) {
    const Tint tint = tint_of_hex(inks[shape->ink == INK_MAIN   ? look->main
                                       : shape->ink == INK_TRIM ? look->trim
                                                                : shape->ink]);
    if (shape->form < FORM_LEAVES) {
        add_turned(pen, shape, tint);
    } else if (shape->form == FORM_LEAVES) {
        add_leaves(pen, shape, look->art);
    } else if (shape->form == FORM_PAGODA) {
        *pen = pen_stretched(*pen, xyz(shape->wide, shape->tall, shape->wide));
        village_pagoda(pen, look->art->palette, PAGODA_STOREYS);
    } else if (shape->form == FORM_HALO) {
        pen->finish = (Finish){.additive = 0.8};
        pen_halo(pen, (Oval){{0, 0, 0}, shape->wide, shape->tall, 14}, tint_fade(tint, 0.55));
    } else {
        add_smoke(pen, shape, tint, look->seconds);
    }
}

static void add_copy(const Pen *pen, const Shape *shape, const FigureLook *look, int copy) {
    const double seconds = look->seconds, side = copy && !shape->spokes ? -1 : 1;
    double roll = 2 * shape->roll * side;
    if (shape->spokes)
        roll += 360.0 * copy / shape->spokes;
    if (shape->flags & SHAPE_TURNS)
        roll -= 22 * seconds;
    if (shape->flags & SHAPE_WAVES && !copy)
        roll += smoothstep(-0.3, 0.1, sin(seconds * 0.9)) * (100 + 14 * sin(seconds * 8));
    Pen own = pen_turned(pen_moved(*pen, xyz(shape->x * side, shape->y, shape->z)), AXIS_Z, roll);
    if (shape->flags & SHAPE_FORWARD)
        own = pen_turned(own, AXIS_X, 90);
    if (shape->flags & SHAPE_GLOWS)
        own.finish = (Finish){0};
    if (!(shape->flags & SHAPE_BLINKS) || fraction_of(seconds / 3.7) < 0.96)
        add_form(&own, shape, look);
}

void figure_add(const Pen *pen, const Shape *shapes, const FigureLook *look) {
    for (const Shape *shape = shapes; shape && shape->form != FORM_END; shape++) {
        const int copies = shape->spokes ? shape->spokes : 1 + (shape->flags & SHAPE_PAIR);
        for (int copy = 0; copy < copies; copy++)
            add_copy(pen, shape, look, copy);
    }
}
