// Trees, bushes and small plants beside the path.
#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "scene/props/small_props.h"
#include "scene/props/trees.h"

Foliage plant_foliage(const PropSite *site, double scale) {
    const Palette *palette = site->art->palette;
    const Vec3 light = palette->light.direction;
    const double fineness = site->closeness * site->art->detail;
    return (Foliage){.leaves = site->crown,
                     .bark = palette->bark,
                     .light = {light.z, light.y, -light.x},
                     .seen_from = vec_unit(xyz(site->inward * 0.45, 0, 1)),
                     .leaf_size = lerp(0.6, 0.33, fineness) / scale,
                     .density = lerp(0.3, 1.35, fineness),
                     .is_coarse = art_is_low_detail(site->art),
                     // Against the sky, leaves that stand off their clump look detached.
                     .tuck = 0.11};
}

void plant_oak(const PropSite *site) {
    const double scale = site->radius * 1.15;
    Foliage foliage = plant_foliage(site, scale);
    foliage.leaf_size *= 0.8;
    const Pen pen = pen_scaled(site->pen, scale);
    tree_grow(&pen, site->rng, &foliage, 5.6);
}

void plant_maple(const PropSite *site) {
    static const SmallTree shapes[] = {TREE_ROUND, TREE_FORKED, TREE_TIERED};
    const double scale = site->radius * rng_between(site->rng, 1.9, 2.25);
    const Foliage foliage = plant_foliage(site, scale);
    Pen pen = pen_stretched(site->pen, xyz(scale * 0.92, scale * 1.08, scale * 0.92));
    pen = pen_turned(pen, AXIS_Y, rng_between(site->rng, -25, 25));
    tree_small(&pen, site->rng, &foliage, shapes[rng_int(site->rng, 0, COUNT_OF(shapes) - 1)]);
}

static void add_birch_marks(const PropSite *site, Vec3 top, double girth) {
    for (int mark = 0; mark < 6; mark++) {
        const double share = 0.07 + 0.09 * mark + 0.04 * rng_unit(site->rng);
        const double radius = girth * (1 - 0.6 * share);
        const Vec3 out = {radius * (mark % 2 ? 0.3 : -0.3), 0, radius};
        pen_diamond(&site->pen, vec_add(vec_scale(top, share), out), xyz(radius * 0.65, 0, 0),
                    xyz(0, 0.045, 0), site->art->palette->bark.dark);
    }
}

void plant_birch(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double height = site->radius * rng_between(site->rng, 9.5, 11.5);
    const double girth = height * 0.024;
    const Vec3 top = {-site->inward * rng_between(site->rng, -0.02, 0.08) * height, height * 0.8,
                      0};
    Foliage foliage = plant_foliage(site, 1.5);
    foliage.leaves = palette->crowns[rng_chance(site->rng, 0.7)];
    foliage.density *= 0.55;
    pen_limb(&site->pen, corner(0, -0.3, 0, tint_scale(palette->birch, 0.8)),
             (MeshPoint){top, palette->birch}, girth, girth * 0.4, 5);
    add_birch_marks(site, top, girth);
    const Pen crown = pen_scaled(site->pen, 1.5);
    for (int i = 0; i < 5; i++) {
        const Vec3 around = vec_scale(vec_at_angle(i * 2.4 + height), i ? height * 0.12 : 0);
        const Vec3 at = vec_add(top, xyz(around.x, height * (0.1 - 0.075 * i), around.y));
        if (i > 2)
            pen_limb(&site->pen, (MeshPoint){vec_scale(top, 0.5), palette->birch},
                     (MeshPoint){at, palette->birch}, girth * 0.4, girth * 0.2, 3);
        tree_clump(&crown, site->rng, &foliage, vec_scale(at, 1 / 1.5),
                   min_of(height * rng_between(site->rng, 0.07, 0.095), 0.69));
    }
}

#define SNOW_DEPTH 0.14

// Where the snow ends on the way down a bough.
static MeshPoint snow_on(const PropSite *site, MeshPoint apex, MeshPoint hem, int bough) {
    return (MeshPoint){
        vec_add(vec_lerp(apex.at, hem.at, bough % 2 ? 0.68 : 0.9), xyz(0, SNOW_DEPTH, 0)),
        site->art->palette->snow};
}

// A cone whose hem dips and rises, like boughs.
static void add_pine_tier(const PropSite *site, const Pen *pen, MeshPoint apex, MeshPoint hem,
                          int sides, bool snowy) {
    const double twist = rng_unit(site->rng) * FULL_TURN;
    const double radius = hem.at.x;
    MeshPoint ring[LOFT_MAX_SIDES];
    for (int i = 0; i < sides; i++) {
        const Vec3 out = vec_scale(vec_at_angle(twist + FULL_TURN * i / sides),
                                   radius * (i % 2 ? 0.74 : rng_between(site->rng, 0.95, 1.12)));
        ring[i] = corner(out.x, hem.at.y + (i % 2 ? radius * 0.2 : 0), -out.y,
                         tint_scale(hem.tint, i % 2 ? 0.84 : 1));
    }
    // Boughs above the eye show their undersides, which matters only where they are near.
    const MeshPoint under =
        corner(0, hem.at.y + radius * 0.3, 0, site->art->palette->evergreen.dark);
    for (int i = 0; i < sides; i++) {
        pen_facet(pen, ring[i], ring[(i + 1) % sides], apex);
        if (snowy)
            pen_facet(pen, snow_on(site, apex, ring[i], i),
                      snow_on(site, apex, ring[(i + 1) % sides], i + 1),
                      (MeshPoint){vec_add(apex.at, xyz(0, SNOW_DEPTH, 0)),
                                  site->art->palette->grass.dark});
        if (site->closeness > 0.5 && hem.at.y > 4)
            pen_facet(pen, ring[(i + 1) % sides], ring[i], under);
    }
}

static void add_pine(const PropSite *site, bool snowy) {
    const Palette *palette = site->art->palette;
    const double height = site->radius * rng_between(site->rng, 5.6, 7);
    const double lightness = rng_between(site->rng, -0.15, 0.2);
    const int tiers = site->closeness * site->art->detail > 0.3 ? 6 : 4;
    const Pen pen = pen_lit(site->pen, 0.75);
    pen_limb(&site->pen, corner(0, -0.5, 0, palette->bark.dark),
             corner(0, height * 0.3, 0, palette->bark.light), height * 0.03, height * 0.02, 4);
    for (int tier = 0; tier < tiers; tier++) {
        const double share = (double)tier / tiers;
        const double y = height * (0.15 + 0.78 * share);
        const MeshPoint apex = corner(0, min_of(y + height * 1.9 / tiers, height * 1.04), 0,
                                      tones_at(palette->evergreen, lightness + share * 0.5 - 0.25));
        const MeshPoint hem = corner(height * 0.27 * (1 - 0.82 * share), y, 0,
                                     tones_at(palette->evergreen, lightness + 0.55 + share * 0.5));
        add_pine_tier(site, &pen, apex, hem, tiers > 4 ? 10 : 8, snowy);
    }
}

void plant_pine(const PropSite *site) {
    add_pine(site, false);
}

void plant_snowy_pine(const PropSite *site) {
    add_pine(site, true);
}

void plant_bush(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double scale = site->radius * 1.3;
    Foliage foliage = plant_foliage(site, scale);
    foliage.leaf_size *= 0.5;
    foliage.density *= 0.8;
    foliage.leaves = (Tones){tones_at(site->crown, 0.6), tint_scale(site->crown.dark, 0.6)};
    if (rng_chance(site->rng, 0.6))
        foliage.leaves = palette->foliage;
    const Pen pen = pen_scaled(site->pen, scale);
    tree_clump(&pen, site->rng, &foliage, xyz(0, 0.2, 0), 0.6);
    tree_clump(&pen, site->rng, &foliage, xyz(rng_between(site->rng, -0.5, 0.5), 0.1, 0.5), 0.36);
}

void plant_fern(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tint tip =
        rng_chance(site->rng, 0.3) ? tones_at(palette->crowns[0], 0.5) : palette->foliage.light;
    Pen pen = pen_scaled(site->pen, site->radius * 1.15);
    pen.finish.sway = 0.8;
    for (int frond = 0; frond < 7; frond++) {
        const Vec3 out = vec_at_angle(frond * 0.9 + rng_between(site->rng, 0, 0.5));
        const Vec3 knee = {out.x * 0.5, rng_between(site->rng, 0.5, 0.8), out.y * 0.5};
        const Vec3 across = {-out.y * 0.17, 0, out.x * 0.17};
        const Tint tint = tint_mix(palette->grass.dark, tip, 0.7 - 0.25 * out.x);
        const MeshPoint left = {vec_add(knee, across), tint};
        const MeshPoint right = {vec_sub(knee, across), tint};
        pen_triangle(&pen, corner(0, 0, 0, tint_scale(palette->grass.dark, 0.8)), left, right);
        pen_triangle(&pen, left, right, corner(out.x * 1.1, knee.y - 0.12, out.y * 1.1, tip));
    }
}

void plant_mushrooms(const PropSite *site) {
    const Palette *palette = site->art->palette;
    static const LatheLevel toadstool[] = {
        {-200, 320, 0}, {1150, 220, 1}, {1200, 1000, 2}, {1700, 660, 3}, {1900, 0, 3}};
    const Tint tints[] = {palette->plaster, palette->roof, tones_at(palette->crowns[2], 0.9),
                          palette->crowns[2].light};
    const Pen pen = pen_turned(pen_scaled(site->pen, site->radius * 0.7), AXIS_Z,
                               rng_between(site->rng, -14, 14));
    pen_lathe(&pen, toadstool, COUNT_OF(toadstool), tints, 5, LATHE_BANDED | LATHE_OPEN);
}

void plant_flowers(const PropSite *site) {
    for (int left = art_count(site->art, 5); left > 0; left--) {
        const Pen pen =
            pen_moved(site->pen, vec_scatter(site->rng, xyz(site->radius, 0, site->radius)));
        prop_flower(&pen, site->rng, site->art->palette);
    }
}

void plant_stump(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const double height = rng_between(site->rng, 0.8, 1.3);
    const Section stump[] = {{{0, -0.1, 0}, 1, 1, palette->bark.dark},
                             {{0, 0.3, 0}, 0.66, 0.66, palette->bark.light},
                             {{0, height, 0}, 0.58, 0.58, palette->bark.light},
                             {{0, height + 0.01, 0}, 0.48, 0.48, palette->root}};
    const Pen pen = pen_scaled(site->pen, site->radius);
    pen_loft(&pen, &(Loft){stump, COUNT_OF(stump), .sides = 7, .up = {1, 0, 0}});
}

void plant_lupins(const PropSite *site) {
    const Palette *palette = site->art->palette;
    const Tint bloom = palette->petals[rng_chance(site->rng, 0.8)];
    const Tint shade = tint_mix(bloom, palette->shadow, 0.3);
    Pen pen = site->pen;
    pen.finish.sway = 1;
    prop_tuft(&pen, site->rng, 0.55, 5, palette->foliage);
    for (int left = art_count(site->art, 6); left > 0; left--) {
        const Vec3 foot = vec_scatter(site->rng, xyz(site->radius, 0, site->radius));
        const Vec3 neck = {foot.x * 1.2, rng_between(site->rng, 0.35, 0.7), foot.z};
        const MeshPoint tip = {vec_add(neck, xyz(foot.x * 0.2, 0.55, 0)),
                               tint_mix(bloom, palette->petals[0], 0.5)};
        pen_stroke(&pen, (MeshPoint){foot, palette->grass.dark},
                   (MeshPoint){neck, palette->grass.dark}, 0.03, 0);
        pen_quad(&pen, (MeshPoint){vec_add(neck, xyz(0, -0.1, 0)), shade},
                 (MeshPoint){vec_add(neck, xyz(0.1, 0.06, 0)), shade}, tip,
                 (MeshPoint){vec_add(neck, xyz(-0.1, 0.06, 0)), bloom});
    }
}
