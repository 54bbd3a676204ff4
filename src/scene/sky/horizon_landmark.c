#include "scene/sky/horizon_landmark.h"

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/buildings.h"
#include "scene/props/props.h"

#define SUNK 1.5 // how far a landmark sinks when its biome has no share of the blend

static void add_hill(const LandmarkSite *site, Vec3 top, double girth) {
    const Tones grass = site->palette->grass;
    const Tint haze = site->palette->light.fog_far;
    const Section hill[] = {
        {{top.x, -0.4, top.z}, girth * 2.6, girth, haze},
        {{top.x, top.y * 0.2, top.z}, girth * 1.5, girth * 0.8, tint_mix(grass.dark, haze, 0.85)},
        {{top.x, top.y * 0.72, top.z}, girth * 0.9, girth * 0.6, tones_at(grass, 0.45)},
        {{top.x, top.y * 0.94, top.z}, girth * 0.5, girth * 0.4, tones_at(grass, 0.8)},
        {top, girth * 0.2, girth * 0.2, grass.light}};
    const Pen soft = pen_lit(site->pen, 0.45);
    pen_loft(&soft, &(Loft){hill, COUNT_OF(hill), .sides = 12, .up = {1, 0, 0}});
}

static void add_sail(const Pen *pen, const Palette *palette) {
    const Tint wood = palette->bark.light, cloth = tint_mix(palette->plaster, palette->roof, 0.42);
    pen_stroke(pen, corner(0, 0, 0.004, wood), corner(0.36, 0, 0.004, wood), 0.011, 0.007);
    for (int panel = 0; panel < 4; panel++) {
        const double from = 0.07 + panel * 0.072, to = from + 0.066;
        pen_quad(pen, corner(from, 0, 0, cloth), corner(to, 0, 0, cloth),
                 corner(to, 0.055 + to * 0.1, 0, cloth),
                 corner(from, 0.055 + from * 0.1, 0, cloth));
    }
}

void landmark_mill(const LandmarkSite *site) {
    const Palette *palette = site->palette;
    static const LatheLevel tower[] = {{250, 125, 0}, {420, 108, 1}, {430, 145, 2},
                                       {450, 145, 2}, {451, 100, 3}, {700, 68, 4},
                                       {701, 90, 4},  {770, 62, 4},  {830, 0, 4}};
    const Tint tints[] = {palette->stone.light, palette->timber.dark, palette->timber.light,
                          tint_mix(palette->plaster, palette->roof, 0.25), palette->roof};
    add_hill(site, xyz(0, 0.3, 0), 0.36);
    pen_lathe(&site->pen, tower, COUNT_OF(tower), tints, 8, LATHE_BANDED);
    pen_block(&site->pen, (Box){{-0.018, 0.5, 0}, {0.018, 0.56, 0.1}}, 0, palette->bark);
    const Foliage poplars = {palette->evergreen, .bark = palette->bark};
    for (int i = 0; i < 5; i++) {
        const double x = (i % 2 ? 1 : -1) * (0.19 + 0.035 * i);
        const Pen foot = pen_moved(site->pen, xyz(x, 0.34 - fabs(x) * 0.5, 0.1));
        tree_poplar(&foot, &poplars, rng_between(site->rng, 0.13, 0.22));
    }
}

void landmark_mill_sails(const LandmarkSite *site) {
    const Pen hub = pen_lit(pen_moved(site->pen, xyz(0, 0.72, 0.16)), 0);
    for (int sail = 0; sail < 4; sail++) {
        const Pen own = pen_turned(hub, AXIS_Z, sail * 90 - fmod(site->seconds * 14, 90));
        add_sail(&own, site->palette);
    }
}

void landmark_castle(const LandmarkSite *site) {
    building_castle(&site->pen, site->rng, site->palette);
}

// A stepped temple, with the sun on its summit between two obelisks. Nothing in it is round or
// spans a gap, since rings and arches are things to go through.
void landmark_temple(const LandmarkSite *site) {
    const Tones tones = site->palette->timber;
    const Pen pen = pen_finished(site->pen, (Finish){.lit = 1, .fog = 0.7, .glare = 0.16});
    for (int step = 0; step < 10; step++) {
        const double half = 0.11 + 0.055 * step;
        pen_block(&pen, box_around(xyz(0, 0.53 - 0.09 * step, 0), xyz(half, 0.045, half / 2)), 0.01,
                  tones);
    }
    for (int side = -1; side <= 1; side += 2) {
        const Section obelisk[] = {{{side * 0.36, 0.1, 0}, 0.06, 0.06, tones.dark},
                                   {{side * 0.36, 0.86, 0}, 0.035, 0.035, tones.light},
                                   {{side * 0.36, 0.95, 0}, 0, 0, tones.light}};
        pen_loft(&pen, &(Loft){obelisk, COUNT_OF(obelisk), 4, .up = {1, 0, 0}});
    }
}

// Spires of ice, with lamps burning inside.
void landmark_ice_palace(const LandmarkSite *site) {
    static const struct {
        double x, z, height, girth;
    } spires[] = {{0, 0, 0.82, 0.07},         {-0.095, 0.04, 0.6, 0.05}, {0.1, 0.03, 0.54, 0.052},
                  {-0.175, 0.06, 0.38, 0.04}, {0.18, 0.06, 0.42, 0.036}, {0.02, 0.11, 0.32, 0.056},
                  {-0.24, 0.09, 0.2, 0.028},  {0.245, 0.09, 0.22, 0.028}};
    const Palette *palette = site->palette;
    const Tones ice = palette->water;
    const Pen floor = pen_moved(site->pen, xyz(0, 0.26, 0));
    const Pen lamp = pen_finished(floor, (Finish){0});
    add_hill(site, xyz(0, 0.3, 0), 0.36);
    for (size_t i = 0; i < COUNT_OF(spires); i++) {
        const double x = spires[i].x, z = spires[i].z, girth = spires[i].girth;
        const double eaves = spires[i].height * 0.6;
        const Section spire[] = {{{x, -0.1, z}, girth, girth, ice.dark},
                                 {{x, eaves * 0.92, z}, girth * 0.85, girth * 0.85, ice.light},
                                 {{x, eaves, z}, girth * 1.15, girth * 1.15, palette->snow},
                                 {{x, spires[i].height, z}, 0, 0, tint_scale(palette->snow, 1.15)}};
        pen_loft(&floor, &(Loft){spire, COUNT_OF(spire), 6, {1, 0, 0}, .open = true});
        pen_diamond(&lamp, xyz(x, eaves * 0.72, z + girth), xyz(0, girth * 0.62, 0),
                    xyz(girth * 0.27, 0, 0), palette->window);
    }
}

void landmark_pagoda(const LandmarkSite *site) {
    const Palette *palette = site->palette;
    const Pen floor =
        pen_scaled(pen_turned(pen_moved(site->pen, xyz(0, 0.3, 0)), AXIS_Y, 14), 0.108);
    const Pen soft = pen_lit(site->pen, 0.3);
    add_hill(site, xyz(0, 0.29, 0), 0.36);
    village_pagoda(&floor, palette, 5);
    for (int i = 0; i < 10; i++) {
        const double x = (i % 2 ? 1 : -1) * (0.13 + 0.026 * i);
        const double radius = rng_between(site->rng, 0.04, 0.06);
        pen_lump(&soft, site->rng, xyz(x, 0.34 - fabs(x) * 0.45 - i % 3 * 0.02, 0.2),
                 xyz(radius * 1.3, radius, radius), 6, palette->crowns[i % 3]);
    }
}

static void add_landmarks(const Pen *pen, const ArtContext *art, View view, bool moving,
                          double seconds) {
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const double risen = smoothstep(0.2, 1, biome_share(art, biome));
        LandmarkPainter *paint =
            moving ? BIOMES[biome]->sky.landmark_motion : BIOMES[biome]->sky.landmark;
        if (risen == 0 || !paint)
            continue;
        Rng rng = rng_stream(art->seed, "wonder", biome);
        Palette palette = *biome_palette(biome, view);
        palette.light = art->palette->light;
        // The landmark melts into the haze as it sinks.
        Pen own = pen_moved(*pen, xyz(0, SUNK * (risen - 1), 0));
        own.finish = (Finish){.lit = 0.8, .fog = lerp(1, 0.3, risen), .glare = 0.2};
        paint(&(LandmarkSite){own, &rng, &palette, seconds});
    }
}

void horizon_landmark_add(const Pen *pen, const ArtContext *art, View view) {
    add_landmarks(pen, art, view, false, 0);
}

void horizon_landmark_add_moving(const Pen *pen, const ArtContext *art, View view, double seconds) {
    if (!horizon_is_still(art))
        horizon_landmark_add(pen, art, view);
    add_landmarks(pen, art, view, true, seconds);
}
