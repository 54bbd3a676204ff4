#include "scene/props/ruin_props.h"

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"

enum {
    ARCH_STONES = 7,
    PIER_DRUMS = 5
};

static Tones weathered(Rng *rng, const Palette *palette) {
    const Tint tint = tones_at(palette->stone, rng_between(rng, 0.35, 1));
    return (Tones){tint, tint_scale(tint, 0.84)};
}

void ruin_column(const Pen *pen, Rng *rng, const Palette *palette, double height, double radius,
                 bool whole) {
    const int drums = (int)clamp(height / (radius * 3), 1, 5);
    const Vec3 slab = {radius * 1.3, radius * 0.3, radius * 1.3};
    pen_block(pen, box_around(xyz(0, slab.y, 0), slab), radius * 0.15, weathered(rng, palette));
    for (int drum = 0; drum < drums; drum++) {
        const Tones tones = weathered(rng, palette);
        const double girth = radius * (1 - 0.16 * drum / drums);
        const Section sections[] = {
            {{0, height * drum / drums, 0}, girth, girth, tones.dark},
            {{0, height * (drum + 1) / drums, 0}, girth * 0.97, girth * 0.97, tones.light},
            {{girth * 0.5, height + girth * 1.2, 0}, 0, 0, tones.light}};
        const bool snapped = !whole && drum == drums - 1;
        pen_loft(pen, &(Loft){sections, snapped ? 3 : 2, 7, .up = {1, 0, 0}, .open = true});
    }
    if (whole)
        pen_block(pen, box_around(xyz(0, height + slab.y, 0), slab), radius * 0.15,
                  weathered(rng, palette));
}

void ruin_brazier(const Pen *pen, const Palette *palette) {
    const Tones metal = palette->timber, fire = palette->flame;
    static const LatheLevel bowl[] = {{0, 280, 0}, {550, 120, 0}, {920, 440, 1}};
    const Tint bowl_tints[] = {metal.dark, metal.light};
    static const LatheLevel flame[] = {{-50, 200, 0}, {240, 290, 1}, {920, 0, 2}};
    const Tint flame_tints[] = {fire.light, tones_at(fire, 0.5), fire.dark};
    pen_lathe(pen, bowl, COUNT_OF(bowl), bowl_tints, 6, 0);
    const Pen rim = pen_finished(pen_moved(*pen, xyz(0, 0.92, 0)), (Finish){.fog = 0.4, .sway = 1});
    pen_lathe(&rim, flame, COUNT_OF(flame), flame_tints, 5, LATHE_OPEN);
    // Two halos that cross, so that the fire glows from any side.
    for (int turn = 0; turn < 180; turn += 90) {
        const Pen glow = pen_finished(pen_turned(rim, AXIS_Y, turn), (Finish){.additive = 0.8});
        pen_halo(&glow, circle(xyz(0, 0.35, 0), 1.25, 10), tint_fade(fire.dark, 0.4));
    }
}

void ruin_turret(const Pen *pen, Rng *rng, const Palette *palette, double height) {
    const Tones stone = weathered(rng, palette);
    const Section tower[] = {{{0, -0.3, 0}, 1, 1, palette->stone.dark},
                             {{0, height - 1.2, 0}, 0.84, 0.84, stone.dark},
                             {{0, height - 0.9, 0}, 1.02, 1.02, stone.light},
                             {{0, height, 0}, 1.02, 1.02, palette->timber.dark},
                             {{0, height + 0.01, 0}, 1.14, 1.14, palette->slate},
                             {{0, height + 2.6, 0}, 0, 0, palette->slate}};
    const Pen glass = pen_lit(*pen, 0);
    pen_loft(pen, &(Loft){tower, COUNT_OF(tower), 8, {1, 0, 0}, .banded = true, .open = true});
    for (int turn = 0; turn < 4; turn++) {
        const Pen own = pen_turned(glass, AXIS_Y, 22.5 + turn * 90);
        pen_diamond(&own, xyz(0, height - 0.45, 0.97), xyz(0, 0.32, 0), xyz(0.15, 0, 0),
                    palette->window);
    }
}

// A frond is two facets, since a sheet would shrink with distance and leave the trunk bare.
static void add_blade(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c) {
    pen_facet(pen, a, b, c);
    pen_facet(pen, a, c, b);
}

void ruin_palm(const Pen *pen, Rng *rng, const Palette *palette, double height) {
    const Vec3 crown = vec_add(xyz(0, height, 0), vec_scatter(rng, xyz(height / 4, 0, height / 4)));
    const MeshPoint knee = corner(crown.x * 0.25, height / 2, crown.z * 0.25, palette->bark.light);
    pen_limb(pen, corner(0, -1, 0, palette->bark.dark), knee, height * 0.04, height * 0.028, 4);
    pen_limb(pen, knee, (MeshPoint){crown, knee.tint}, height * 0.028, height * 0.02, 4);
    for (int frond = 0; frond < 10; frond++) {
        const Pen own = pen_scaled(pen_turned(pen_moved(*pen, crown), AXIS_Y, frond * 77), height);
        const double arch = rng_between(rng, 0, 0.17);
        const Tint tint = tones_at(palette->foliage, 0.15 + arch * 4);
        const MeshPoint root = corner(0, 0, 0, palette->foliage.dark);
        const MeshPoint upper = corner(0.16, arch + 0.04, 0.03, tint),
                        bend = corner(0.31, arch, 0.02, tint);
        const MeshPoint lower = corner(0.19, arch - 0.04, -0.04, tint_scale(tint, 0.85));
        add_blade(&own, root, upper, lower);
        add_blade(&own, upper, bend, lower);
        add_blade(&own, bend, corner(0.42, arch * 1.4 - 0.21, 0, tint), lower);
    }
}

void ruin_ivy(const Pen *pen, Rng *rng, const ArtContext *art, double length) {
    const Pen leaves = pen_lit(*pen, 0.5);
    const int strands = art_count(art, 6);
    for (int strand = 0; strand < strands; strand++) {
        const double across = (strand + 0.5) / strands * 2 - 1;
        const int count = (int)(length * (1 - 0.55 * fabs(across)) * rng_between(rng, 4.5, 7.5));
        for (int leaf = 0; leaf < count; leaf++) {
            const Vec3 at =
                vec_add(xyz(across * 0.55 + 0.07 * sin(leaf * 0.6 + strand), -0.13 * leaf, 0.07),
                        vec_scatter(rng, xyz(0.06, 0.03, 0.03)));
            const Vec3 down = {rng_between(rng, -0.07, 0.07), -0.12, 0.03};
            pen_diamond(&leaves, at, down, xyz(0.075, down.x * 0.7, leaf % 2 ? 0.05 : -0.05),
                        tones_at(art->palette->foliage, rng_unit(rng)));
        }
    }
}

// Both faces and the underside of the stone between two points of an arch and the top.
static void add_voussoir(const Pen *pen, Vec3 from, Vec3 to, Tones tones) {
    const MeshPoint rim[4] = {{from, tones.dark},
                              {to, tones.dark},
                              corner(to.x, 0, to.z, tones.light),
                              corner(from.x, 0, from.z, tones.light)};
    MeshPoint back[4];
    for (int i = 0; i < 4; i++)
        back[i] = corner(rim[i].at.x, rim[i].at.y, -rim[i].at.z, rim[i].tint);
    for (int i = 1; i < 3; i++) {
        pen_facet(pen, rim[0], rim[i], rim[i + 1]);
        pen_facet(pen, back[0], back[i + 1], back[i]);
    }
    pen_facet(pen, rim[0], back[0], back[1]);
    pen_facet(pen, rim[0], back[1], rim[1]);
}

static void add_pier(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 half, double spring) {
    const Palette *palette = art->palette;
    const int drums = art_count(art, PIER_DRUMS);
    const Vec3 girth = vec_scale(half, sqrt(2));
    Section sections[PIER_DRUMS + 1];
    for (int i = 0; i <= drums; i++)
        sections[i] = (Section){{0, -2 * half.y * i / drums, 0},
                                girth.x,
                                girth.z,
                                tones_at(palette->stone, rng_between(rng, 0, 0.6))};
    pen_loft(pen, &(Loft){sections, (size_t)drums + 1, 4, .up = {1, 0, 0}, .banded = true});
    pen_block(pen, box_around(xyz(0, -spring - 0.2, 0), xyz(half.x + 0.1, 0.2, half.z + 0.08)), 0,
              weathered(rng, palette));
}

void ruin_arcade(const Pen *pen, Rng *rng, const ArtContext *art, const Arcade *arcade) {
    const int stones = art_cuts(art, ARCH_STONES) | 1; // there is a keystone
    const double pier = min_of(arcade->span * 0.26, arcade->length * 0.3);
    const int bays = (int)clamp(round((arcade->length - pier) / arcade->span), 1, 8);
    const double bay = (arcade->length - pier) / bays, radius = (bay - pier) / 2;
    const double spring = radius + 0.35;
    const Vec3 half = {pier / 2, arcade->height / 2, arcade->thickness / 2};
    for (int i = 0; i <= bays; i++) {
        const Pen own = pen_moved(*pen, xyz((pier - arcade->length) / 2 + i * bay, 0, 0));
        add_pier(&own, rng, art, half, spring);
        Vec3 from = {pier / 2, -spring, half.z};
        for (int stone = 1; stone <= stones && i < bays; stone++) {
            const Vec3 round = vec_at_angle(FULL_TURN / 2 * stone / stones);
            const Vec3 to = {bay / 2 - radius * round.x, radius * round.y - spring, half.z};
            const Tint tint = tones_at(art->palette->stone, rng_between(rng, 0.1, 0.7));
            add_voussoir(&own, from, to, (Tones){tint, tint_scale(tint, 0.9)});
            from = to;
        }
    }
}
