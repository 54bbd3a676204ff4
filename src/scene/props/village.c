// Cottages, fences, haystacks and lanterns beside the path.
#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "scene/props/small_props.h"

// A cottage is modelled to fit this radius, with its gable to +z.
#define COTTAGE_RADIUS 3.0
#define HALF_WIDTH 1.8
#define HALF_LENGTH 2.2
#define EAVES 2.5
#define RIDGE 4.5

// A flat board on a wall that faces +z.
static void add_board(const Pen *pen, Vec3 centre, double half_width, double half_height,
                      Tint tint) {
    const MeshPoint low = {vec_add(centre, xyz(-half_width, -half_height, 0)), tint};
    const MeshPoint high = {vec_add(centre, xyz(half_width, half_height, 0)), tint};
    pen_facet(pen, low, corner(high.at.x, low.at.y, centre.z, tint), high);
    pen_facet(pen, low, high, corner(low.at.x, high.at.y, centre.z, tint));
}

static void add_window(const Pen *wall, const Palette *palette, double x, double y) {
    const Pen glass = pen_lit(*wall, 0);
    add_board(wall, xyz(x, y, 0.02), 0.4, 0.44, palette->bark.light);
    add_board(&glass, xyz(x, y, 0.04), 0.3, 0.34, palette->window);
    add_board(wall, xyz(x, y, 0.06), 0.03, 0.34, palette->bark.light);
    add_board(wall, xyz(x, y, 0.06), 0.3, 0.03, palette->bark.light);
}

static void add_timbers(const Pen *wall, const Palette *palette, double half) {
    for (int post = -1; post <= 1; post++)
        add_board(wall, xyz(post * (half - 0.09), EAVES / 2, 0.02), 0.09, EAVES / 2,
                  palette->bark.light);
    add_board(wall, xyz(0, EAVES - 0.09, 0.03), half, 0.09, palette->bark.light);
}

static void add_roof(const Pen *pen, Tint tint) {
    const double slope = atan2(RIDGE - EAVES, HALF_WIDTH) / DEGREE;
    for (int side = 0; side < 2; side++) {
        const Pen pitch = pen_turned(
            pen_turned(pen_moved(*pen, xyz(0, RIDGE, 0)), AXIS_Y, side * 180), AXIS_Z, -slope);
        for (int row = 0; row < 3; row++) {
            const Tint shade = tint_scale(tint, 1.06 - 0.08 * row);
            pen_block(&pitch,
                      (Box){{row * 1.08 - 0.1, -0.05, -HALF_LENGTH - 0.35},
                            {row * 1.08 + 1.05, 0.26 - 0.06 * row, HALF_LENGTH + 0.35}},
                      0, (Tones){shade, tint_scale(shade, 0.7)});
        }
    }
}

void village_cottage(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double turn = site->inward * rng_between(site->rng, -10, 55);
    const double wide = rng_between(site->rng, 0.85, 1.05);
    const Vec3 proportions = {wide, rng_between(site->rng, 0.85, 1.3), 1};
    // The light is soft, or plaster in the shade would turn grey.
    const Pen pen = pen_stretched(pen_turned(pen_lit(site->pen, 0.6), AXIS_Y, turn),
                                  vec_scale(proportions, site->radius / COTTAGE_RADIUS));
    const Vec3 half = {HALF_WIDTH, 0, HALF_LENGTH};
    pen_block(&pen, (Box){{-half.x, 0, -half.z}, {half.x, EAVES, half.z}}, 0,
              (Tones){palette->plaster, tint_scale(palette->plaster, 0.85)});
    stone_block(&pen, site->rng, palette,
                (Box){{-half.x - 0.1, -0.6, -half.z - 0.1}, {half.x + 0.1, 0.45, half.z + 0.1}});
    stone_block(&pen, site->rng, palette, (Box){{0.5, EAVES, -0.9}, {1.15, RIDGE + 0.7, -0.2}});
    const Tint roofs[] = {palette->roof, palette->slate, palette->timber.light};
    add_roof(&pen, roofs[rng_int(site->rng, 0, COUNT_OF(roofs) - 1)]);

    const Pen gable = pen_moved(pen, xyz(0, 0, half.z));
    pen_facet(&gable, corner(-half.x, EAVES, 0, palette->plaster),
              corner(half.x, EAVES, 0, palette->plaster), corner(0, RIDGE, 0, palette->plaster));
    add_timbers(&gable, palette, half.x);
    add_window(&gable, palette, 0, EAVES + 0.65);
    add_window(&gable, palette, -0.88 * site->inward, 1.45);
    add_board(&gable, xyz(0.88 * site->inward, 1, 0.13), 0.45, 1, palette->timber.dark);

    for (int facing = -90; facing <= 90; facing += 180) {
        const Pen wall = pen_moved(pen_turned(pen, AXIS_Y, facing), xyz(0, 0, half.x));
        add_timbers(&wall, palette, half.z);
        for (int side = -1; side <= 1; side += 2)
            add_window(&wall, palette, side * 1.05, 1.45);
    }
}

void village_fence(const PropSite *site) {
    Pen pen = pen_turned(site->pen, AXIS_Y, 90 + rng_between(site->rng, -8, 8));
    pen = pen_scaled(pen_moved(pen, xyz(-site->radius, 0, 0)), 1.4);
    prop_fence(&pen, site->rng, site->art->palette, site->radius * 2 / 1.4);
}

void village_haystack(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Section stack[] = {{{0, -0.2, 0}, 0.9, 0.9, palette->timber.light},
                             {{0, 0.6, 0}, 1, 1, tint_scale(palette->straw, 0.85)},
                             {{0.03, 1.4, 0}, 0.62, 0.62, palette->straw},
                             {{0.06, 1.85, 0}, 0.06, 0.06, palette->straw},
                             {{0.09, 2.3, 0}, 0.04, 0.04, palette->bark.light}};
    const Pen pen = pen_scaled(site->pen, site->radius);
    pen_loft(&pen, &(Loft){stack, COUNT_OF(stack), 7, {1, 0, 0}, .open = true});
}

void village_lantern(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tones wood = palette->bark;
    const double x = site->inward * 0.6;
    const Pen glass = pen_lit(site->pen, 0);
    pen_limb(&site->pen, corner(0, -0.2, 0, wood.dark), corner(0, 3.2, 0, wood.light), 0.13, 0.09,
             4);
    pen_limb(&site->pen, corner(-x * 0.3, 2.95, 0, wood.light), corner(x * 1.25, 3, 0, wood.light),
             0.07, 0.06, 4);
    pen_limb(&site->pen, corner(x, 2.68, 0, wood.dark), corner(x, 2.98, 0, wood.dark), 0.28, 0, 4);
    pen_limb(&glass, corner(x, 2.28, 0, palette->crowns[0].light),
             corner(x, 2.68, 0, palette->window), 0.13, 0.2, 4);
}

static void add_curved_roof(const Pen *pen, const Palette *palette, double half, double rise) {
    const double corner_reach = half * sqrt(2);
    const Tint ridge = tint_scale(palette->slate, 1.25);
    const Section roof[] = {
        {{0, 0, 0}, corner_reach * 0.6, corner_reach * 0.6, palette->timber.dark},
        {{0, rise * 0.12, 0}, corner_reach, corner_reach, ridge},
        {{0, rise * 0.42, 0}, corner_reach * 0.55, corner_reach * 0.55, palette->slate},
        {{0, rise, 0}, corner_reach * 0.12, corner_reach * 0.12, palette->slate}};
    pen_loft(pen, &(Loft){roof, COUNT_OF(roof), .sides = 4, .up = {1, 0, 0}});
    for (int i = 0; i < 4; i++) {
        const Vec3 out = {i % 2 ? half : -half, 0, i / 2 ? half : -half};
        pen_limb(pen, corner(out.x * 0.8, rise * 0.18, out.z * 0.8, palette->slate),
                 corner(out.x * 1.16, rise * 0.46, out.z * 1.16, ridge), rise * 0.13, 0, 3);
    }
}

void village_stone_lantern(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tones stone = {palette->earth.light, palette->stone.light};
    const Pen glass = pen_lit(site->pen, 0), cap = pen_moved(site->pen, xyz(0, 1.45, 0));
    pen_limb(&site->pen, corner(0, -0.1, 0, stone.dark), corner(0, 0.95, 0, stone.light), 0.28,
             0.15, 6);
    pen_block(&site->pen, (Box){{-0.32, 0.92, -0.32}, {0.32, 1.06, 0.32}}, 0, stone);
    pen_block(&glass, (Box){{-0.19, 1.06, -0.19}, {0.19, 1.48, 0.19}}, 0, palette->flame);
    add_curved_roof(&cap, palette, 0.46, 0.48);
}

void village_pagoda(const Pen *pen, const Palette *palette, int storeys) {
    const Tones plaster = {palette->plaster, tint_scale(palette->plaster, 0.85)};
    const Tones lacquer = {palette->roof, tint_scale(palette->roof, 0.8)};
    Pen storey = *pen;
    for (int i = 0; i < storeys; i++) {
        const Pen glass = pen_lit(storey, 0), eaves = pen_moved(storey, xyz(0, 1.1, 0));
        pen_block(&storey, (Box){{-0.9, -0.4, -0.9}, {0.9, 1.15, 0.9}}, 0, plaster);
        pen_block(&glass, (Box){{-0.25, 0.2, -0.93}, {0.25, 0.85, 0.93}}, 0, palette->flame);
        for (int post = 0; post < 4; post++) {
            const double x = post % 2 ? 0.88 : -0.88, z = post / 2 ? 0.88 : -0.88;
            pen_limb(&storey, corner(x, -0.4, z, lacquer.dark), corner(x, 1.15, z, lacquer.light),
                     0.2, 0.2, 4);
        }
        add_curved_roof(&eaves, palette, 1.6, 0.9);
        storey = pen_scaled(pen_moved(storey, xyz(0, 1.65, 0)), 0.86);
    }
    pen_limb(&storey, corner(0, 0, 0, palette->roof), corner(0, 1.9, 0, palette->straw), 0.16, 0,
             4);
}
