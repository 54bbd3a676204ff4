#include "scene/props/side_trees.h"

#include "engine/mesh/primitives.h"
#include "scene/props/ruin_props.h"
#include "scene/props/small_props.h"
#include "scene/props/trees.h"

// Most trees are near the common green, and a few are much cooler.
static Foliage green_foliage(Rng *rng, const ArtContext *art) {
    const Tones cool = art->palette->evergreen;
    const double share = pow(rng_unit(rng), 2);
    Foliage foliage = foliage_of(art);
    foliage.leaves = (Tones){tint_mix(foliage.leaves.light, cool.light, share),
                             tint_mix(foliage.leaves.dark, cool.dark, share)};
    return foliage;
}

static Foliage foliage_in(const ArtContext *art, Tones leaves) {
    Foliage foliage = foliage_of(art);
    foliage.leaves = leaves;
    return foliage;
}

// Leaves or blossom, in one of the palette's `crowns`.
static Foliage crown_foliage(Rng *rng, const ArtContext *art) {
    return foliage_in(art, art->palette->crowns[(int)(pow(rng_unit(rng), 1.3) * 3)]);
}

static void add_great(const Pen *pen, Rng *rng, const Foliage *foliage) {
    const double height =
        rng_chance(rng, 0.6) ? rng_between(rng, 7.4, 8.8) : rng_between(rng, 5, 6);
    tree_grow(pen, rng, foliage, height);
}

static void add_small(const Pen *pen, Rng *rng, const Foliage *foliage) {
    tree_small(pen, rng, foliage, (SmallTree)rng_int(rng, 0, SMALL_TREE_COUNT - 1));
}

void side_tree_oak(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = green_foliage(rng, art);
    add_great(pen, rng, &foliage);
}

void side_tree_great_crown(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = crown_foliage(rng, art);
    add_great(pen, rng, &foliage);
}

void side_tree_great_fir(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_in(art, art->palette->evergreen);
    tree_fir(pen, rng, &foliage, NULL, rng_between(rng, 6.5, 8.5));
}

void side_tree_great_snowy_fir(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_in(art, art->palette->evergreen);
    tree_fir(pen, rng, &foliage, &art->palette->snow, rng_between(rng, 6.5, 8.8));
}

void side_tree_great_bare(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_of(art);
    tree_bare(pen, rng, &foliage, rng_between(rng, 6, 7.5));
}

// A palm's crown is as deep as it is wide, and has to stay on the verge.
static void add_palm(const Pen *pen, Rng *rng, const ArtContext *art, double height) {
    const Pen flat = pen_stretched(pen_lit(*pen, 0.5), xyz(1, 1, 0.25));
    ruin_palm(&flat, rng, art->palette, height);
}

void side_tree_great_palms(const Pen *pen, Rng *rng, const ArtContext *art) {
    const double side = rng_chance(rng, 0.5) ? 1 : -1;
    const Pen beside = pen_turned(pen_moved(*pen, xyz(side * 0.5, 0, 0.4)), AXIS_Z, side * -13);
    add_palm(pen, rng, art, rng_between(rng, 6.2, 7.4));
    add_palm(&beside, rng, art, rng_between(rng, 4, 4.8));
}

void side_tree_green(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = green_foliage(rng, art);
    add_small(pen, rng, &foliage);
}

void side_tree_small_crown(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = crown_foliage(rng, art);
    add_small(pen, rng, &foliage);
}

void side_tree_birch(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_in(art, art->palette->crowns[rng_chance(rng, 0.7)]);
    tree_birch(pen, rng, &foliage, art->palette->birch, rng_between(rng, 4, 5.2));
}

void side_tree_poplar(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_of(art);
    tree_poplar(pen, &foliage, rng_between(rng, 2.4, 4.4));
}

void side_tree_snowy_fir(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Foliage foliage = foliage_in(art, art->palette->evergreen);
    tree_fir(pen, rng, &foliage, &art->palette->snow, rng_between(rng, 2.4, 4.2));
}

void side_tree_palm(const Pen *pen, Rng *rng, const ArtContext *art) {
    add_palm(pen, rng, art, rng_between(rng, 3.6, 4.4));
}

void side_tree_cactus(const Pen *pen, Rng *rng, const ArtContext *art) {
    cactus_column(pen, rng, art->palette->evergreen, rng_between(rng, 2, 3.8));
}

static void add_cane(const Pen *pen, Rng *rng, Tones green, double height) {
    const int joints = (int)(height / 0.55);
    const double lean = rng_between(rng, -0.02, 0.02);
    Pen leaves = pen_lit(*pen, 0);
    leaves.finish.sway = 0.5;
    Vec3 last = {0, -0.1, 0};
    for (int joint = 1; joint <= joints; joint++) {
        const Vec3 top = {lean * joint * joint * 0.5, joint * 0.55, 0};
        const double girth = 0.075 - 0.005 * joint;
        pen_limb(pen, (MeshPoint){last, tones_at(green, 0.3)}, (MeshPoint){top, green.light}, girth,
                 girth, 4);
        for (int leaf = 0; joint > 3 && leaf < 3; leaf++) {
            const Vec3 way = vec_at_angle(rng_between(rng, -0.8, 0.4));
            const Vec3 along = {way.x * ((joint + leaf) % 2 ? 0.3 : -0.3), way.y * 0.3, 0};
            pen_diamond(&leaves, vec_add(top, along), along, xyz(-along.y / 4, along.x / 4, 0),
                        tones_at(green, rng_unit(rng)));
        }
        last = top;
    }
}

void side_tree_bamboo(const Pen *pen, Rng *rng, const ArtContext *art) {
    for (int cane = -2; cane <= 2; cane++) {
        const Pen own =
            pen_turned(pen_moved(*pen, xyz(cane * 0.2, 0, 0.12 * (cane % 2))), AXIS_Z, cane * -3.0);
        add_cane(&own, rng, art->palette->evergreen, rng_between(rng, 3.8, 5) - 0.5 * abs(cane));
    }
}

// Herbs

static Pen pen_in_drift(const Pen *pen, Rng *rng) {
    return pen_moved(*pen, vec_scatter(rng, xyz(0.9, 0, 0.3)));
}

void herbs_flowers(const Pen *pen, Rng *rng, const ArtContext *art) {
    for (int i = art_count(art, 9); i > 0; i--) {
        const Pen own = pen_scaled(pen_in_drift(pen, rng), 1.3);
        prop_flower(&own, rng, art->palette);
    }
}

void herbs_ferns(const Pen *pen, Rng *rng, const ArtContext *art) {
    for (int i = art_count(art, 3); i > 0; i--) {
        const Pen own = pen_in_drift(pen, rng);
        prop_fern(&own, rng, rng_between(rng, 0.55, 0.8), art->palette->foliage);
    }
}

void herbs_reeds(const Pen *pen, Rng *rng, const ArtContext *art) {
    for (int i = art_count(art, 6); i > 0; i--) {
        const Pen own = pen_in_drift(pen, rng);
        prop_reed(&own, rng, rng_between(rng, 0.5, 0.8), art->palette->straw);
    }
}
