#include "scene/props/flank_scenery.h"

#include <stdlib.h>

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/distant_shapes.h"
#include "scene/props/props.h"
#include "scene/props/rock_stacks.h"
#include "scene/props/ruin_props.h"

// Props on the rocks. Each pen is on top of a rock, with the world's axes.

static const WallsBiome *biome_of(const ArtContext *art) {
    return &BIOMES[biome_dominant(art->biome)]->walls;
}

// The site for a prop of the three-lane view, which is seen from the same side.
static PropSite site_at(const Pen *pen, Rng *rng, const ArtContext *art, double radius,
                        double closeness) {
    const double inward = rng_chance(rng, 0.5) ? 1 : -1;
    return (PropSite){pen_facing_back(*pen),
                      rng,
                      art,
                      radius,
                      inward,
                      closeness,
                      art->palette->crowns[rng_int(rng, 0, PALETTE_CROWNS - 1)]};
}

void flank_broadleaf(const PropSite *site) {
    const Foliage foliage = plant_foliage(site, 3.2);
    const Pen pen = pen_stretched(site->pen, xyz(4.4, rng_between(site->rng, 3, 3.8), 4.4));
    tree_small(&pen, site->rng, &foliage, TREE_SAPLING);
}

static void add_tree(const Pen *pen, Rng *rng, const ArtContext *art) {
    const PropSite site = site_at(pen, rng, art, rng_between(rng, 1.1, 1.6), 0);
    biome_of(art)->trees[rng_chance(rng, 0.35)](&site);
}

static void add_sapling(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 at) {
    const Pen root = pen_scaled(pen_moved(*pen, at), 0.62);
    add_tree(&root, rng, art);
}

static void add_grove(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen larger = pen_scaled(*pen, biome_of(art)->grove_scale);
    const PropSite site = site_at(&larger, rng, art, 1.7, 0.35);
    biome_of(art)->grove_tree(&site);
    add_sapling(pen, rng, art, xyz(-1.5, 0, 2.6));
}

static void add_mill(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen mill =
        pen_scaled(pen_turned(pen_facing_back(*pen), AXIS_Y, rng_between(rng, -20, 20)), 2.5);
    distant_windmill(&mill, art->palette, rng_between(rng, 15, 75));
    add_sapling(pen, rng, art, xyz(1, 0, 3.2));
}

static void add_cottage(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen raised = pen_moved(*pen, xyz(0, 1, 0));
    const PropSite site = site_at(&raised, rng, art, 3.1, 0);
    const Pen behind = pen_moved(*pen, xyz(3.2, 0, 2));
    village_cottage(&site);
    add_tree(&behind, rng, art);
}

static void add_keep(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen great = pen_scaled(*pen, 2.2);
    const Pen lesser = pen_scaled(pen_moved(*pen, xyz(-1.5, -0.5, 2.2)), 1.3);
    ruin_turret(&great, rng, art->palette, rng_between(rng, 4, 5.5));
    ruin_turret(&lesser, rng, art->palette, 4.5);
    add_sapling(pen, rng, art, xyz(-1.5, 0, -2.8));
}

static void add_crystals(const Pen *pen, Rng *rng, const ArtContext *art) {
    const PropSite site = site_at(pen, rng, art, 5.5, 0);
    rock_crystals(&site);
}

static void add_pagoda(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen floor = pen_turned(pen_facing_back(pen_moved(*pen, xyz(0, 1, 0))), AXIS_Y,
                                 rng_between(rng, -25, 25));
    const Pen large = pen_scaled(pen_lit(floor, 0.7), 2.3);
    village_pagoda(&large, art->palette, rng_int(rng, 2, 4));
    add_sapling(pen, rng, art, xyz(-2.5, 0, 2.8));
}

// The basket is at the pen.
static void add_balloon(const Pen *pen, Rng *rng, const ArtContext *art) {
    // Radius and height, from the mouth up.
    static const double profile[][2] = {{0.55, 1.9}, {2.5, 4.4}, {3.3, 6.2},
                                        {3.1, 7.9},  {1.9, 9.2}, {0, 9.7}};
    const Palette *palette = art->palette;
    const Tint gores[] = {palette->plaster,
                          rng_chance(rng, 0.5) ? palette->roof : palette->petals[1]};
    const Pen silk = pen_lit(*pen, 0.7);
    const Vec3 turn = vec_at_angle(FULL_TURN / 12);
    pen_block(pen, (Box){{-0.5, 0, -0.5}, {0.5, 0.8, 0.5}}, 0, palette->timber);
    for (int gore = 0; gore < 12; gore++) {
        const Pen own = pen_turned(silk, AXIS_Y, gore * 30);
        const Tint tint = gores[gore % 2];
        for (size_t i = 1; i < COUNT_OF(profile); i++) {
            const double *low = profile[i - 1], *high = profile[i];
            const MeshPoint start = corner(low[0], low[1], 0, tint);
            const MeshPoint end = corner(high[0] * turn.x, high[1], -high[0] * turn.y, tint);
            pen_facet(&own, start, corner(low[0] * turn.x, low[1], -low[0] * turn.y, tint), end);
            if (high[0] > 0)
                pen_facet(&own, start, end, corner(high[0], high[1], 0, tint));
        }
        if (gore % 3 == 0)
            pen_limb(&own, corner(0.45, 0.8, 0, palette->bark.dark),
                     corner(0.55, 1.95, 0, palette->bark.dark), 0.05, 0.05, 3);
    }
}

// Rocks

// Returns a pen on the stack's top.
static Pen add_stack(const Pen *pen, FlankSite *site, double radius, double height, double peak) {
    const Pen top = pen_moved(*pen, xyz(0, height, 0));
    const double cap = min_of(site->rocks->cap, 0.5) * radius;
    rock_stack_add(&top, &site->rng, site->art->palette,
                   &(RockStack){radius * rng_between(&site->rng, 1, 1.4), radius, height + 2, 1.7,
                                3 / site->art->detail, peak, 7, cap});
    return top;
}

static void add_great_rock(const Pen *pen, FlankSite *site, double radius, double rise, int trees) {
    const FlankRocks *rocks = site->rocks;
    const double height = site->depth + rise * rocks->height, girth = radius * rocks->girth;
    const Pen top = pen_moved(*pen, xyz(0, height, 0));
    rock_stack_add(
        &top, &site->rng, site->art->palette,
        &(RockStack){girth * rng_between(&site->rng, 1, 1.4), girth, height + 2, rocks->flare,
                     (rocks->cap > 0 ? 6.5 : 4.6) / site->art->detail, girth * rocks->peak,
                     2 * art_count(site->art, rocks->cap > 0 ? 2 : 3.5) + 6, girth * rocks->cap});
    for (int tree = 0; tree < trees; tree++) {
        const Vec3 out = vec_scale(vec_at_angle(tree * 2.2 + rise), girth * 0.55);
        const Pen root =
            pen_scaled(pen_moved(top, xyz(out.x, 0, out.y)), rng_between(&site->rng, 1, 1.5));
        add_tree(&root, &site->rng, site->art);
    }
}

static Pen scattered_pen(const Pen *pen, FlankSite *site, double along, double across) {
    return pen_moved(*pen, vec_scatter(&site->rng, xyz(along, 0, across)));
}

static void add_needles(const Pen *pen, FlankSite *site, double height) {
    for (int i = 0; i < art_cuts(site->art, 3); i++) {
        const Pen foot = scattered_pen(pen, site, 2.5 * i, 2 * i);
        add_stack(&foot, site, height * (0.085 - 0.017 * i), height * (0.85 - 0.2 * i),
                  height * 0.13);
    }
}

static void add_butte(const Pen *pen, FlankSite *site, double rise, bool is_near) {
    const double radius = rng_between(&site->rng, 8, 12);
    const int trees = is_near ? (int)lround(site->rocks->trees * site->art->detail) : 0;
    const Pen beside = scattered_pen(pen, site, 16, 9);
    add_great_rock(pen, site, radius, rise, trees);
    if (!art_is_low_detail(site->art))
        add_great_rock(&beside, site, radius * 0.65, rise * 0.55, trees / 2);
}

// Sights

void flank_spires(const Pen *pen, FlankSite *site) {
    add_needles(pen, site, site->depth + rng_between(&site->rng, 12, 24));
}

void flank_aqueduct(const Pen *pen, FlankSite *site) {
    const Palette *palette = site->art->palette;
    const double height = site->depth + rng_between(&site->rng, 15, 21);
    const double length = rng_between(&site->rng, 16, 26);
    const Pen top =
        pen_turned(pen_moved(*pen, xyz(0, height, 0)), AXIS_Y, rng_between(&site->rng, -38, 38));
    const Pen lower = pen_moved(top, xyz(0, -9, 0));
    ruin_arcade(&top, &site->rng, site->art, &(Arcade){length, 1.7, 9, 4.6});
    ruin_arcade(&lower, &site->rng, site->art, &(Arcade){length + 1.5, 2.6, height - 9, 9.2});
    pen_block(&lower, box_around(xyz(0, 0.3, 0), xyz(length / 2 + 0.9, 0.3, 1.4)), 0.5,
              palette->stone);
    pen_block(&top, box_around(xyz(0, 0.35, 0), xyz(length / 2 + 0.3, 0.35, 1.1)), 0.2,
              palette->stone);
    for (int i = 0; i < 5; i++) {
        const double wide = rng_between(&site->rng, 0.6, 1.5);
        const Vec3 half = {wide, rng_between(&site->rng, 0.3, 1.1), 0.6};
        const Vec3 centre = {length * (i - 2) * 0.2, 0.7 + half.y, 0};
        pen_block(&top, box_around(centre, half), 0.25, palette->stone);
    }
}

void flank_shrine(const Pen *pen, FlankSite *site) {
    const Palette *palette = site->art->palette;
    const Pen top = add_stack(pen, site, 3.2, site->depth + rng_between(&site->rng, 3, 12), 2);
    for (int i = 0; i < 3; i++) {
        const Pen foot = pen_moved(pen_turned(top, AXIS_Y, i * 110), xyz(1.8, 0, 0));
        const double height = rng_between(&site->rng, 6, 8) - 2 * i;
        ruin_column(&foot, &site->rng, palette, height, 0.6, i == 0);
    }
    const Pen root = pen_moved(top, xyz(0, 1.2, 0.6));
    ruin_palm(&root, &site->rng, palette, rng_between(&site->rng, 5, 7));
}

void flank_beacon(const Pen *pen, FlankSite *site) {
    const Palette *palette = site->art->palette;
    const Pen top = add_stack(pen, site, 2.2, site->depth + rng_between(&site->rng, 2, 8), 1);
    const double height = rng_between(&site->rng, 9, 13);
    ruin_column(&top, &site->rng, palette, height, 1.05, true);
    const Pen capital = pen_scaled(pen_moved(top, xyz(0, height + 0.6, 0)), 2);
    ruin_brazier(&capital, palette);
}

static void add_on_rock(const Pen *pen, FlankSite *site, ShapePainter *paint) {
    const Pen top = add_stack(pen, site, 3.8, site->depth + rng_between(&site->rng, 5, 12), 1.7);
    paint(&top, &site->rng, site->art);
}

void flank_balloon(const Pen *pen, FlankSite *site) {
    const Pen aloft = pen_moved(*pen, xyz(0, site->depth + rng_between(&site->rng, 14, 24), 0));
    add_balloon(&aloft, &site->rng, site->art);
}

void flank_grove(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_grove);
}

void flank_mill(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_mill);
}

void flank_cottage(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_cottage);
}

void flank_keep(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_keep);
}

void flank_crystals(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_crystals);
}

void flank_pagoda(const Pen *pen, FlankSite *site) {
    add_on_rock(pen, site, add_pagoda);
}

// Placement

void flank_add(const Pen *pen, const ArtContext *art, FlankCell cell, double depth) {
    const uint64_t index = (uint64_t)cell.column * 65537 + (uint64_t)cell.row;
    Rng rng = rng_stream(art->seed, "canyon", index);
    const ArtContext place = {.biome = biome_at((double)cell.column * FLANK_CELL + art->shift)};
    const Biome biome = biome_pick(&place, rng_unit(&rng));
    const ArtContext own = {
        biome_palette(biome, VIEW_WALLS), art->seed, art->detail, {biome, biome, 0}, art->shift};
    FlankSite site = {&own, &BIOMES[biome]->walls.rocks, rng, depth};
    const int64_t out = llabs(cell.row);
    if (out == 0) {
        const Pen foot = scattered_pen(pen, &site, 14, 20);
        add_needles(&foot, &site, depth * 0.9);
    } else if (out == 1) {
        // Neighbours are seldom of a kind.
        const uint64_t turn = (uint64_t)(cell.column * 2 + cell.row) + art->seed % 64;
        const Pen moved = pen_moved(*pen, xyz(0, 0, 4 * (double)cell.row));
        const Pen foot = scattered_pen(&moved, &site, 7, 3);
        BIOMES[biome]->walls.sights[turn % FLANK_SIGHTS](&foot, &site);
    } else if (rng_chance(&site.rng, out == 2 ? 0.85 : 0.2 * art->detail)) {
        const Pen foot = scattered_pen(pen, &site, 9, 7);
        add_butte(&foot, &site, rng_between(&site.rng, 16, 38) * (out == 2 ? 1 : 1.3), out <= 3);
    }
}
