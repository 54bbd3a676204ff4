#include "scene/props/buildings.h"

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"

static void add_window(const Pen *pen, const Palette *palette, Vec3 at, double half) {
    const Pen glass = pen_finished(*pen, (Finish){.fog = 0.1});
    pen_stroke(&glass, corner(at.x, at.y - half * 1.5, at.z, palette->window),
               corner(at.x, at.y + half * 1.5, at.z, palette->window), half, half);
}

static void add_storey(const Pen *pen, const Palette *palette, double half) {
    const Tint slate = palette->slate;
    const Section roof[] = {{{0, 0.085, 0}, half * 2.5, half * 2.5, tint_scale(slate, 0.8)},
                            {{0, 0.115, 0}, half * 1.6, half * 1.6, slate},
                            {{0, 0.165, 0}, half * 0.9, half * 0.9, tint_scale(slate, 1.15)}};
    pen_block(pen, (Box){{-half, -0.02, -half}, {half, 0.1, half}}, 0,
              (Tones){tint_scale(palette->roof, 0.75), palette->roof});
    pen_loft(pen, &(Loft){roof, COUNT_OF(roof), .sides = 4, .up = {1, 0, 0}});
    for (int side = -1; side <= 1; side += 2) {
        const double eave = side * half * 1.77;
        const double z = half * 1.78;
        pen_triangle(pen, corner(eave * 0.6, 0.085, z, slate), corner(eave, 0.083, z, slate),
                     corner(eave * 1.2, 0.125, z, slate));
        add_window(pen, palette, xyz(side * half * 0.45, 0.045, half + 0.004), 0.013);
    }
}

void building_pagoda(const Pen *pen, Rng *rng, const Palette *palette) {
    const int storeys = rng_int(rng, 4, 5);
    pen_block(pen, (Box){{-0.21, -0.3, -0.2}, {0.21, 0.08, 0.2}}, 0.03, palette->stone);
    for (int i = 0; i < storeys; i++) {
        const Pen storey = pen_moved(*pen, xyz(0, 0.1 + 0.15 * i, 0));
        add_storey(&storey, palette, 0.125 - 0.015 * i);
    }
    const double top = 0.1 + 0.15 * storeys;
    pen_limb(pen, corner(0, top, 0, palette->slate), corner(0, top + 0.05, 0, palette->slate), 0.06,
             0.012, 4);
    pen_limb(pen, corner(0, top, 0, palette->roof), corner(0, top + 0.22, 0, palette->roof), 0.015,
             0.003, 4);
}

void building_pyramid(const Pen *pen, Rng *rng, const Palette *palette) {
    const Tones stone = palette->stone, shade = {stone.dark, tint_scale(stone.dark, 0.7)};
    for (int step = 0; step < 7; step++) {
        const double half = 0.46 - 0.052 * step, top = 0.085 * (step + 1);
        pen_block(pen, (Box){{-half, step ? top - 0.085 : -0.3, -half / 2}, {half, top, half / 2}},
                  0.012, stone);
    }
    pen_quad(pen, corner(-0.08, 0, 0.3, shade.dark), corner(0.08, 0, 0.3, shade.dark),
             corner(0.04, 0.69, 0.1, shade.light), corner(-0.04, 0.69, 0.1, shade.light));
    pen_block(pen, (Box){{-0.095, 0.59, -0.06}, {0.095, 0.73, 0.06}}, 0, stone);
    pen_limb(pen, corner(0, 0.73, 0, stone.dark), corner(0, 0.88, 0, stone.light), 0.16, 0, 4);
    for (int side = -1; side <= 1; side += 2)
        pen_limb(pen, corner(side * 0.52, -0.2, 0.1, palette->stone.dark),
                 corner(side * 0.52, rng_between(rng, 0.3, 0.44), 0.1, palette->stone.light), 0.04,
                 0.018, 4);
}

void building_observatory(const Pen *pen, Rng *rng, const Palette *palette) {
    const Tones stone = palette->stone;
    const Tint snow = palette->snow;
    const Section crag[] = {{{0, -0.3, 0}, 0.6, 0.3, palette->light.fog_far},
                            {{0.02, 0.05, 0}, 0.36, 0.24, stone.dark},
                            {{rng_between(rng, -0.02, 0.02), 0.24, 0}, 0.29, 0.2, stone.dark},
                            {{0, 0.25, 0}, 0.31, 0.21, snow},
                            {{0, 0.3, 0}, 0.25, 0.17, snow}};
    static const LatheLevel tower[] = {{280, 150, 0}, {600, 125, 1}, {620, 175, 0}, {650, 175, 1},
                                       {655, 145, 2}, {730, 130, 2}, {790, 80, 2},  {815, 0, 2}};
    const Tint tower_tints[] = {stone.dark, stone.light, snow};
    pen_loft(pen, &(Loft){crag, COUNT_OF(crag), .sides = 7, .up = {1, 0, 0}});
    pen_lathe(pen, tower, COUNT_OF(tower), tower_tints, 10, 0);
    pen_limb(pen, corner(0.04, 0.72, 0.04, stone.dark), corner(0.25, 0.89, 0.04, stone.light),
             0.024, 0.038, 6);
    pen_block(pen, (Box){{-0.25, 0.28, -0.08}, {-0.1, 0.41, 0.1}}, 0, stone);
    pen_block(pen, (Box){{-0.265, 0.41, -0.09}, {-0.1, 0.45, 0.11}}, 0.025, (Tones){snow, snow});
    add_window(pen, palette, xyz(-0.19, 0.35, 0.11), 0.015);
    add_window(pen, palette, xyz(0.03, 0.39, 0.16), 0.017);
    add_window(pen, palette, xyz(-0.02, 0.52, 0.15), 0.017);
}

// Castle

#define CRAG_TOP 0.4

static void add_crag(const Pen *pen, Rng *rng, const Palette *palette, Vec3 top, double girth) {
    const Tint rock = tones_at(palette->stone, 0.25);
    const Tint haze = palette->light.fog_far;
    const Section sections[] = {
        {{top.x, -0.4, top.z}, girth * 2.8, girth * 2.8, haze},
        {{top.x, 0, top.z}, girth * 1.6, girth * 1.6, tint_mix(rock, haze, 0.8)},
        {{top.x + rng_between(rng, -0.015, 0.015), top.y * 0.85, top.z},
         girth * 0.9,
         girth * 0.9,
         rock},
        {top, girth, girth, tint_mix(rock, palette->litter, 0.5)}};
    pen_loft(pen, &(Loft){sections, COUNT_OF(sections), .sides = 7, .up = {1, 0, 0.3}});
}

// Returns the tip of the tower's roof.
static Vec3 add_tower(const Pen *pen, const Palette *palette, Vec3 top, double radius) {
    const Tint wall = palette->stone.light;
    const Section sections[] = {
        {{top.x, CRAG_TOP - 0.03, top.z},
         radius * 1.15,
         radius * 1.15,
         tones_at(palette->stone, 0.35)},
        {{top.x, top.y - radius * 1.3, top.z}, radius * 0.85, radius * 0.85, wall},
        {{top.x, top.y - radius * 0.8, top.z}, radius * 1.15, radius * 1.15, wall},
        {top, radius * 1.15, radius * 1.15, wall}};
    const Vec3 tip = vec_add(top, xyz(0, radius * 3.4, 0));
    const Pen glass = pen_lit(*pen, 0);
    pen_loft(pen, &(Loft){sections, COUNT_OF(sections), 6, {1, 0, 0}, .open = true});
    pen_limb(pen, (MeshPoint){top, palette->slate}, (MeshPoint){tip, palette->slate}, radius * 1.45,
             0, 6);
    pen_diamond(&glass, vec_add(top, xyz(0, -radius * 2.2, radius)), xyz(0, 0.022, 0),
                xyz(0.009, 0, 0), palette->window);
    return tip;
}

void building_castle(const Pen *pen, Rng *rng, const Palette *palette) {
    add_crag(pen, rng, palette, xyz(0, CRAG_TOP, 0), 0.17);
    for (int i = -2; i <= 2; i++)
        add_crag(pen, rng, palette, xyz(i * 0.13, rng_between(rng, 0.2, 0.3) - 0.03 * i * i, 0.14),
                 0.055);
    pen_block(pen, (Box){{-0.11, CRAG_TOP, 0}, {0.11, CRAG_TOP + 0.11, 0.07}}, 0, palette->stone);
    for (int side = -1; side <= 1; side += 2)
        add_tower(pen, palette, xyz(side * 0.105, rng_between(rng, 0.57, 0.7), 0.06), 0.036);
    const Vec3 tip = add_tower(pen, palette, xyz(0, 0.82, 0), 0.055);
    pen_triangle(pen, corner(0, tip.y - 0.01, 0, palette->roof),
                 corner(0, tip.y + 0.035, 0, palette->roof),
                 corner(0.09, tip.y + 0.005, 0, palette->roof));
}
