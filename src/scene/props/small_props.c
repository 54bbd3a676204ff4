#include "scene/props/small_props.h"

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"

// Plants and fences

static Pen swaying(const Pen *pen) {
    Pen stem = pen_lit(*pen, 0);
    stem.finish.sway = 1;
    return stem;
}

void prop_tuft(const Pen *pen, Rng *rng, double height, int blades, Tones tones) {
    const Pen blade = swaying(pen);
    for (int i = 0; i < blades; i++) {
        const double across = (i + 0.5) / blades * 2 - 1;
        const Vec3 foot = {across * height * 0.3, -0.1, rng_between(rng, -0.1, 0.1) * height};
        const double tall = height * rng_between(rng, 0.6, 1.1) * (1 - 0.3 * fabs(across));
        const Vec3 tip = {foot.x + (across * 0.5 - 0.1) * height, tall, foot.z};
        pen_stroke(&blade, (MeshPoint){foot, tones.dark}, (MeshPoint){tip, tones.light},
                   height * 0.1, 0);
    }
}

void prop_flower(const Pen *pen, Rng *rng, const Palette *palette) {
    const Pen stem = swaying(pen);
    const Vec3 head = vec_add(xyz(0, 0.42, 0), vec_scatter(rng, xyz(0.1, 0.18, 0)));
    const Tint petal = palette->petals[rng_chance(rng, 0.3)];
    pen_stroke(&stem, corner(0, -0.1, 0, palette->grass.dark),
               (MeshPoint){head, palette->grass.dark}, 0.028, 0);
    pen_disc(&stem, (Oval){vec_add(head, xyz(0, 0, 0.02)), 0.08, 0.07, 5}, palette->petals[0],
             petal);
}

void prop_fern(const Pen *pen, Rng *rng, double height, Tones tones) {
    const Pen frond = swaying(pen);
    for (int i = -2; i <= 2; i++) {
        double angle = FULL_TURN / 4 - i * 0.36 + rng_between(rng, -0.12, 0.12);
        Vec3 at = {0, -0.05, -0.02 * abs(i)};
        for (int link = 0; link < 3; link++) {
            const Vec3 along = vec_scale(vec_at_angle(angle), height * 0.26);
            const double width = 0.42 - 0.08 * link;
            pen_diamond(&frond, vec_add(at, along), along,
                        xyz(-along.y * width, along.x * width, 0),
                        tones_at(tones, 0.2 + link * 0.33));
            at = vec_along(at, along, 1.3);
            angle -= i * 0.22;
        }
    }
}

void prop_reed(const Pen *pen, Rng *rng, double height, Tint tint) {
    const Pen stem = swaying(pen);
    const Vec3 tip = {rng_between(rng, -0.2, 0.2) * height, height, 0};
    pen_stroke(&stem, corner(0, 0, 0, tint), (MeshPoint){tip, tint}, 0.025, 0.008);
    for (int seed = 0; seed < 6; seed++) {
        const double side = seed % 2 ? 0.05 : -0.05;
        const Vec3 at = vec_add(vec_scale(tip, 1 - seed * 0.085 / height), xyz(side, 0, 0));
        pen_diamond(&stem, at, xyz(side, 0.09, 0), xyz(0.04, 0, 0), tint);
    }
}

void prop_fence(const Pen *pen, Rng *rng, const Palette *palette, double length) {
    const Tones wood = palette->timber;
    const int spans = (int)ceil(length / 0.95);
    Vec3 last = {0, 0, 0};
    for (int post = 0; post <= spans; post++) {
        const Vec3 foot = {length * post / spans, -0.1, 0};
        const Vec3 top = vec_add(xyz(foot.x, 0.85, 0), vec_scatter(rng, xyz(0.07, 0.08, 0)));
        pen_limb(pen, (MeshPoint){foot, wood.dark}, (MeshPoint){top, wood.light}, 0.08, 0.06, 4);
        for (int rail = 0; post > 0 && rail < 2; rail++) {
            const double drop = 0.2 + 0.3 * rail;
            pen_limb(pen, corner(last.x - 0.12, last.y - drop, 0.06, wood.light),
                     corner(top.x + 0.12, top.y - drop, 0.06, tones_at(wood, 0.6)), 0.045, 0.04, 4);
        }
        last = top;
    }
}

// Ornaments

#define ASKEW (-24.228) // degrees about y that a lathed ornament is turned

void ornament_hoodoo(const Pen *pen, Rng *rng, const Palette *palette, double height) {
    static const struct {
        double y, radius, lightness;
    } strata[] = {{-0.05, 0.24, 0.45}, {0.14, 0.15, 0.8}, {0.3, 0.12, 0.55}, {0.34, 0.145, 0.95},
                  {0.5, 0.115, 0.65},  {0.62, 0.08, 0.9}, {0.66, 0.1, 0.6},  {0.88, 0.05, 0.4}};
    Section sections[COUNT_OF(strata)];
    for (size_t i = 0; i < COUNT_OF(strata); i++) {
        const double radius = strata[i].radius * rng_between(rng, 0.88, 1.15);
        sections[i] = (Section){
            {0, strata[i].y, 0}, radius, radius, tones_at(palette->earth, strata[i].lightness)};
    }
    const Pen own = pen_scaled(pen_turned(*pen, AXIS_Z, rng_between(rng, -3, 3)), height);
    pen_loft(&own, &(Loft){sections, COUNT_OF(sections), 6, .up = {1, 0, 0.45}});
    pen_lump(&own, rng, xyz(0.01, 0.91, 0), xyz(0.15, 0.09, 0.12), 6, palette->stone);
}

void ornament_glow(const Pen *pen, const Palette *palette, Vec3 centre, double radius) {
    const Pen light = pen_finished(*pen, (Finish){.additive = 0.7});
    pen_halo(&light, circle(centre, radius, 14), tint_fade(palette->flame.dark, 0.34));
    pen_halo(&light, circle(centre, radius * 0.36, 10), tint_fade(palette->flame.light, 0.5));
}

void ornament_snowman(const Pen *pen, Rng *rng, const ArtContext *art) {
    static const LatheLevel hat[] = {{1300, 330, 0}, {1340, 190, 0}, {1600, 210, 1}};
    const Palette *palette = art->palette;
    const Tones snow = {palette->snow, tint_scale(palette->snow, 0.78)};
    const Tint coal = palette->bark.dark;
    const Pen own = pen_turned(pen_lit(*pen, 0.7), AXIS_Z, rng_between(rng, -6, 6));
    pen_lump(&own, rng, xyz(0, 0.25, 0), xyz(0.5, 0.55, 0.42), 8, snow);
    pen_lump(&own, rng, xyz(0, 0.78, 0), xyz(0.35, 0.34, 0.3), 7, snow);
    pen_lump(&own, rng, xyz(0, 1.14, 0), xyz(0.26, 0.28, 0.24), 7, snow);
    const Pen askew = pen_turned(own, AXIS_Y, ASKEW);
    pen_lathe(&askew, hat, COUNT_OF(hat), (Tint[]){coal, palette->bark.light}, 6, 0);
    pen_limb(&own, corner(-0.05, 1.12, 0.22, palette->flame.dark),
             corner(-0.42, 1.08, 0.3, palette->flame.dark), 0.05, 0, 4);
    for (int side = -1; side <= 1; side += 2) {
        pen_disc(&own, circle(xyz(side * 0.08 - 0.04, 1.21, 0.3), 0.035, 4), coal, coal);
        pen_stroke(&own, corner(side * 0.28, 0.82, 0, coal), corner(side * 0.78, 1.1, 0, coal),
                   0.04, 0.015);
    }
}

void ornament_beehive(const PropSite *site) {
    static const LatheLevel skep[] = {{340, 360, 2}, {500, 380, 1}, {530, 340, 0}, {680, 340, 1},
                                      {710, 280, 0}, {860, 240, 1}, {980, 70, 1}};
    const Palette *palette = site->art->palette;
    const Tones wood = palette->timber;
    const Pen own = pen_turned(site->pen, AXIS_Z, rng_between(site->rng, -3, 3));
    pen_block(&own, (Box){{-0.46, 0.25, -0.36}, {0.46, 0.35, 0.36}}, 0, wood);
    for (int side = -1; side <= 1; side += 2)
        pen_limb(&own, corner(side * 0.38, -0.1, 0.2, wood.dark),
                 corner(side * 0.3, 0.28, 0.2, wood.dark), 0.06, 0.06, 4);
    const Tint shade = tint_scale(palette->straw, 0.68);
    const Tint tints[] = {shade, palette->straw, tint_mix(shade, palette->straw, 0.2)};
    const Pen askew = pen_turned(own, AXIS_Y, ASKEW);
    pen_lathe(&askew, skep, COUNT_OF(skep), tints, 7, 0);
    pen_disc(&own, circle(xyz(0, 0.44, 0.39), 0.075, 6), palette->bark.dark, palette->bark.dark);
}
