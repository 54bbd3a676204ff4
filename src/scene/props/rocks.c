// Stone, ruins and crystals: the stone_ shapes and the rock_ props of props.h.
#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"

// Weathered stone

void stone_block(const Pen *pen, Rng *rng, const Palette *palette, Box box) {
    const double lightness = rng_between(rng, 0.62, 1);
    const double gap = rng_between(rng, 0.005, 0.04);
    const Vec3 joint = {gap, 0, rng_between(rng, 0.005, 0.03)};
    pen_block(
        pen, (Box){vec_add(box.min, joint), vec_sub(box.max, joint)}, 0.055,
        (Tones){tones_at(palette->stone, lightness), tones_at(palette->stone, lightness - 0.35)});
}

void stone_moss(const Pen *pen, Rng *rng, const Palette *palette, Vec3 at, double radius) {
    pen_lump(pen, rng, at, xyz(radius, radius * 0.25, radius), 5, palette->grass);
}

void stone_rock(const Pen *pen, Rng *rng, const Palette *palette, Vec3 size) {
    static const struct {
        double height, girth, lightness;
    } profile[] = {{-0.12, 0.46, 0}, {0.32, 0.58, 0.4}, {0.78, 0.5, 0.8}, {1, 0.28, 1}};
    Section sections[COUNT_OF(profile)];
    for (size_t i = 0; i < COUNT_OF(profile); i++) {
        const Vec3 at = vec_add(xyz(0, profile[i].height, 0), vec_scatter(rng, xyz(0.07, 0, 0.07)));
        const double girth = profile[i].girth * rng_between(rng, 0.94, 1.04);
        sections[i] = (Section){at, girth, girth, tones_at(palette->stone, profile[i].lightness)};
    }
    const Pen rock = pen_turned(pen_stretched(*pen, size), AXIS_Y, rng_between(rng, 0, 360));
    pen_loft(&rock, &(Loft){sections, COUNT_OF(sections), .sides = 7, .up = {1, 0, 0}});
}

// Props

void rock_boulder(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double radius = site->radius;
    pen_lump(&site->pen, site->rng, xyz(0, radius * 0.2, 0), xyz(radius, radius * 0.8, radius), 6,
             palette->stone);
    if (rng_chance(site->rng, 0.5))
        stone_moss(&site->pen, site->rng, palette, xyz(0, radius * 0.8, 0), radius * 0.6);
}

void rock_crag(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double radius = site->radius;
    const double height = radius * rng_between(site->rng, 1.4, 2.3);
    // Beds of rock, each on a mossy ledge of the one below.
    Pen bed = pen_turned(site->pen, AXIS_Z, site->inward * rng_between(site->rng, 2, 10));
    for (int i = 0; i < 3; i++) {
        const double width = radius * (1.55 - 0.36 * i);
        const double depth = height * (0.48 - 0.06 * i);
        stone_rock(&bed, site->rng, palette, xyz(width, depth, width));
        stone_moss(&bed, site->rng, palette, xyz(0, depth * 0.9, 0), width * 0.5);
        bed = pen_moved(
            bed, xyz(-site->inward * radius * rng_between(site->rng, 0, 0.2), depth * 0.8, 0));
    }
    for (int i = 0; i < 2; i++) {
        const Vec3 at = {site->inward * (i ? 0.6 : -0.1), 0, i ? 0.15 : 0.65};
        const Pen lesser = pen_moved(site->pen, vec_scale(at, radius));
        stone_rock(&lesser, site->rng, palette,
                   xyz(radius * 0.75, height * rng_between(site->rng, 0.25, 0.6), radius * 0.75));
    }
}

void rock_column(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const bool is_whole = rng_chance(site->rng, 0.45);
    const double height = is_whole ? 6.2 : rng_between(site->rng, 2, 4.5);
    const Pen pen =
        pen_turned(pen_scaled(site->pen, site->radius), AXIS_Z, rng_between(site->rng, -4, 4));
    const Section shaft[] = {{{0, 0.4, 0}, 0.58, 0.58, tones_at(palette->stone, 0.4)},
                             {{0, height, 0}, 0.47, 0.47, palette->stone.light}};
    stone_block(&pen, site->rng, palette, (Box){{-0.72, -0.2, -0.72}, {0.72, 0.5, 0.72}});
    pen_loft(&pen, &(Loft){shaft, COUNT_OF(shaft), .sides = 8, .up = {1, 0, 0}});
    if (is_whole)
        stone_block(&pen, site->rng, palette,
                    (Box){{-0.7, height - 0.45, -0.7}, {0.7, height, 0.7}});
    stone_moss(&pen, site->rng, palette, xyz(0.05, height, 0), 0.55);
}

// A wall with a tall window, fallen away on the side towards the path.
void rock_ruin(const PropSite *site) {
    // Each course from the ground up, as spans from the high end. A second span is past the window.
    static const double courses[][4] = {{-1, -0.1, -0.1, 1},       {-1, -0.4, 0.15, 0.85},
                                        {-1, -0.42, 0.17, 0.7},    {-0.97, -0.4, 0.15, 0.62},
                                        {-1, -0.28, 0.02, 0.6},    {-0.95, -0.45, -0.45, 0.3},
                                        {-0.98, -0.6, -0.6, -0.25}};
    const Palette *palette = site->art->palette;
    const double rise = site->radius * 0.3;
    const double along = site->inward * site->radius * 0.95;
    const int count = rng_int(site->rng, 4, COUNT_OF(courses));
    const Pen pen = pen_turned(site->pen, AXIS_Y, site->inward * rng_between(site->rng, 0, 35));
    for (int course = 0; course < count; course++)
        for (int span = 0; span < 4; span += 2) {
            const double from = courses[course][span] * along;
            const double to = courses[course][span + 1] * along;
            const double top = (course + 0.8) * rise;
            stone_block(
                &pen, site->rng, palette,
                (Box){{min_of(from, to), top - rise, -0.45}, {max_of(from, to), top, 0.45}});
            if (course == count - 1 || (course == 0 && span))
                stone_moss(&pen, site->rng, palette, xyz(lerp(from, to, 0.75), top, 0), 0.6);
        }
}

void rock_crystals(const PropSite *site) {
    const Palette *palette = site->art->palette;
    static const LatheLevel shard[] = {{-200, 130, 0}, {750, 200, 1}, {1100, 0, 2}};
    const Tint tints[] = {palette->water.dark, palette->water.light, palette->snow};
    for (int i = -1; i <= 1; i++) {
        const double size = site->radius * rng_between(site->rng, 1.6, 2.4) * (i ? 0.65 : 1);
        const Pen pen = pen_turned(pen_scaled(pen_lit(site->pen, 0.7), size), AXIS_Z,
                                   i * 34 + rng_between(site->rng, -9, 9));
        pen_lathe(&pen, shard, COUNT_OF(shard), tints, 5, LATHE_OPEN);
    }
}
