#include "scene/props/trees.h"

#include "core/base/memory.h"
#include "engine/mesh/primitives.h"

Foliage foliage_of(const ArtContext *art) {
    const Palette *palette = art->palette;
    return (Foliage){.leaves = palette->foliage,
                     .bark = palette->bark,
                     .light = palette->light.direction,
                     .seen_from = {0, 0.1, 1},
                     // Fewer leaves have to be larger to cover the same clump.
                     .leaf_size = lerp(0.29, 0.2, art->detail),
                     .density = art->detail * art->detail};
}

// A leaf is coloured by its place on the clump and not by its own tilt, so that the clump reads as
// one soft form with a ragged edge.
static void add_leaf(const Pen *pen, Rng *rng, const Foliage *foliage, Vec3 centre, Vec3 radii) {
    Vec3 outward = vec_unit(vec_scatter(rng, xyz(1, 1, 1)));
    if (vec_dot(outward, foliage->seen_from) < -0.1)
        outward = vec_scale(outward, -1);
    Vec3 offset =
        vec_scale(vec_stretch(outward, radii), rng_between(rng, 0.95, 1.12) - foliage->tuck);
    offset.y *= outward.y < 0 ? 0.7 : 1;

    const Vec3 tilt = vec_scatter(rng, xyz(0.35, 0.35, 0.35));
    const Vec3 normal = vec_unit(vec_along(vec_add(foliage->seen_from, tilt), outward, 0.6));
    const Vec3 droop = vec_add(vec_scatter(rng, xyz(0.5, 0.5, 0.5)), xyz(0, -0.8, 0));
    const Vec3 across = vec_unit(vec_cross(vec_add(outward, droop), normal));
    const double size = foliage->leaf_size * rng_between(rng, 0.7, 1.25);
    const double lightness = 0.42 + 0.42 * outward.y + 0.34 * vec_dot(outward, foliage->light);
    const Tint tint = tones_at(foliage->leaves, lightness + rng_between(rng, -0.06, 0.06));
    pen_diamond(pen, vec_add(centre, offset), vec_scale(vec_cross(normal, across), size),
                vec_scale(across, size * 0.6), tint_scale(tint, 1.03));
}

void tree_clump(const Pen *pen, Rng *rng, const Foliage *foliage, Vec3 centre, double radius) {
    const Vec3 radii = {radius * 1.15, radius * 0.8, radius};
    const Pen core = pen_lit(*pen, 0.5);
    const Tones tones = {tones_at(foliage->leaves, 0.88), tint_scale(foliage->leaves.dark, 0.92)};
    pen_lump(&core, rng, centre, vec_scale(radii, 0.95),
             radius > 0.7 && !foliage->is_coarse ? 7 : 5, tones);

    Pen leaves = pen_lit(*pen, 0);
    leaves.finish.sway = 0.4;
    const double sides = vec_length(foliage->seen_from) > 0 ? 1 : 2;
    const int count = (int)((10 + 48 * radius * radius) * sides *
                            max_of(foliage->density, foliage->is_coarse ? 0.3 : 0.45));
    for (int i = 0; i < count; i++)
        add_leaf(&leaves, rng, foliage, centre, radii);
}

enum {
    SMALL_TREE_MAX_CLUMPS = 4
};

typedef struct {
    Vec3 fork; // where the trunk ends and a branch leaves for each clump
    struct {
        Vec3 at;
        double radius; // 0 ends the list
    } clumps[SMALL_TREE_MAX_CLUMPS];
} SmallTreePlan;

static const SmallTreePlan small_trees[SMALL_TREE_COUNT] = {
    [TREE_SAPLING] = {{0.08, 0.8, 0},
                      {{{0.05, 1.55, 0}, 0.5}, {{-0.45, 1.25, 0.2}, 0.36}, {{0.55, 1.2, 0}, 0.34}}},
    [TREE_ROUND] = {{-0.06, 1.1, 0},
                    {{{0, 2.35, -0.1}, 0.85},
                     {{-0.7, 1.8, 0.2}, 0.58},
                     {{0.72, 1.85, 0.25}, 0.62}}},
    [TREE_FORKED] = {{0.05, 0.85, 0},
                     {{{-0.7, 2.0, 0}, 0.62},
                      {{0.6, 2.55, -0.1}, 0.72},
                      {{1.1, 2.1, 0.3}, 0.42},
                      {{-1.15, 1.75, 0.3}, 0.34}}},
    [TREE_TIERED] = {{0.04, 1.3, 0},
                     {{{0.05, 3.05, 0}, 0.5},
                      {{-0.3, 2.45, 0.1}, 0.62},
                      {{0.5, 1.95, 0.2}, 0.6},
                      {{-0.6, 1.65, 0.3}, 0.44}}},
    [TREE_WINDSWEPT] = {{0.3, 1.05, 0},
                        {{{0.6, 2.1, 0}, 0.68},
                         {{1.35, 1.8, 0.2}, 0.48},
                         {{-0.25, 1.8, 0.2}, 0.44}}},
};

void tree_small(const Pen *pen, Rng *rng, const Foliage *foliage, SmallTree kind) {
    const SmallTreePlan *plan = &small_trees[kind];
    const MeshPoint fork = {plan->fork, foliage->bark.light};
    Foliage fine = *foliage;
    fine.leaf_size *= 0.78;
    pen_limb(pen, corner(0, -0.2, 0, foliage->bark.dark), fork, 0.17, 0.1, 5);
    for (int i = 0; i < SMALL_TREE_MAX_CLUMPS && plan->clumps[i].radius > 0; i++) {
        pen_limb(pen, (MeshPoint){vec_scale(fork.at, 0.92), fork.tint},
                 (MeshPoint){plan->clumps[i].at, foliage->bark.dark}, 0.08, 0.04,
                 foliage->is_coarse ? 3 : 4);
        tree_clump(pen, rng, &fine, plan->clumps[i].at, plan->clumps[i].radius);
    }
}

typedef struct {
    Vec3 from, direction;
    double length, radius;
    int forks; // still to come
} Bough;

// Returns the bough's tip.
static Vec3 add_wood(const Pen *pen, Rng *rng, const Foliage *foliage, const Bough *bough) {
    const Vec3 tip = vec_along(bough->from, bough->direction, bough->length);
    const Vec3 kink = vec_scale(vec_scatter(rng, xyz(0.1, 0.05, 0.05)), bough->length);
    const double radius = bough->radius;
    const Section sections[] = {
        {vec_along(bough->from, bough->direction, -0.25 * radius), radius, radius,
         foliage->bark.dark},
        {vec_add(vec_lerp(bough->from, tip, 0.5), kink), radius * 0.8, radius * 0.8,
         foliage->bark.light},
        {tip, radius * 0.66, radius * 0.66, foliage->bark.light},
        {vec_along(tip, bough->direction, radius * 2), 0, 0, foliage->bark.light}};
    pen_loft(pen, &(Loft){sections,
                          bough->forks ? 4 : 3,
                          (radius > 0.14 ? 6 : 4) - foliage->is_coarse,
                          {0.3, 0, 1},
                          .open = true});
    return tip;
}

static Bough offshoot(Rng *rng, const Bough *parent, Vec3 tip, double side) {
    const double spread = rng_between(rng, 0.55, 0.85);
    const Vec3 turn = vec_at_angle(side * spread + 0.1 * rng_unit(rng));
    const Vec3 was = parent->direction;
    const double depth = was.z * 0.4 + rng_between(rng, -0.35, 0.35);
    const Vec3 direction = {was.x * turn.x - was.y * turn.y, was.x * turn.y + was.y * turn.x + 0.15,
                            depth};
    const double along = side == 0 ? 1 : rng_between(rng, 0.75, 1);
    return (Bough){vec_lerp(parent->from, tip, along), vec_unit(direction),
                   parent->length * rng_between(rng, 0.62, 0.78), parent->radius * 0.58,
                   parent->forks - 1};
}

static void add_crown(const Pen *pen, Rng *rng, const Foliage *foliage, Vec3 tip, double radius) {
    tree_clump(pen, rng, foliage, tip, radius * rng_between(rng, 0.85, 1.15));
    const Vec3 aside = {tip.x > 0 ? 0.9 : -0.9, -0.2, 0.45};
    if (rng_chance(rng, 0.6))
        tree_clump(pen, rng, foliage, vec_along(tip, aside, radius), radius * 0.55);
}

static void add_buttresses(const Pen *pen, const Foliage *foliage, double radius) {
    for (int i = 0; i < 5; i++) {
        const Vec3 around = vec_scale(vec_at_angle(i * 1.2 - 0.25), radius * 2);
        pen_limb(pen, corner(around.x, -0.12, around.y * 0.6, foliage->bark.dark),
                 corner(0, radius * 2, 0, tones_at(foliage->bark, 0.5)), radius * 0.25,
                 radius * 0.62, 4);
    }
}

static void add_twigs(const Pen *pen, Rng *rng, const Foliage *foliage, const Bough *bough,
                      Vec3 tip) {
    for (int side = -1; side <= 1; side += 2) {
        const Bough twig = offshoot(rng, bough, tip, side);
        pen_stroke(
            pen, (MeshPoint){twig.from, foliage->bark.light},
            (MeshPoint){vec_along(twig.from, twig.direction, twig.length), foliage->bark.light},
            bough->radius * 0.6, 0.008);
    }
}

// With a `crown` of 0, the boughs end in twigs.
static void grow(const Pen *pen, Rng *rng, const Foliage *foliage, double trunk, int forks,
                 double crown) {
    const Vec3 lean = vec_unit(xyz(rng_between(rng, -0.12, 0.12), 1, 0));
    // Each fork takes one bough off the stack and puts at most three on.
    Bough stack[8] = {{{0, 0, 0}, lean, trunk, trunk * 0.15, forks}};
    add_buttresses(pen, foliage, stack[0].radius);
    for (size_t count = 1; count > 0;) {
        const Bough bough = stack[--count];
        const Vec3 tip = add_wood(pen, rng, foliage, &bough);
        if (bough.forks == 0 && crown > 0)
            add_crown(pen, rng, foliage, tip, crown);
        else if (bough.forks == 0)
            add_twigs(pen, rng, foliage, &bough, tip);
        else
            for (int side = -1; side <= 1; side += bough.forks > 1 && crown > 0 ? 1 : 2)
                stack[count++] = offshoot(rng, &bough, tip, side);
    }
}

void tree_grow(const Pen *pen, Rng *rng, const Foliage *foliage, double height) {
    if (height > 6.5)
        grow(pen, rng, foliage, height * 0.36, 3, height * 0.125);
    else
        grow(pen, rng, foliage, height * 0.4, 2, height * 0.18);
}

void tree_bare(const Pen *pen, Rng *rng, const Foliage *foliage, double height) {
    grow(pen, rng, foliage, height * 0.39, 3, 0);
}

void tree_birch(const Pen *pen, Rng *rng, const Foliage *foliage, Tint bark, double height) {
    const Vec3 top = {rng_between(rng, -0.07, 0.07) * height, height * 0.82, 0};
    const double girth = 0.05 + height * 0.016;
    Foliage fine = *foliage;
    fine.leaf_size *= 0.8;
    pen_limb(pen, corner(0, -0.2, 0, tint_scale(bark, 0.85)), (MeshPoint){top, bark}, girth,
             girth * 0.4, 5);
    for (int i = 0; i < 5; i++) {
        const double side = i % 2 ? 1 : -1;
        const Vec3 mark = vec_scale(top, 0.08 + 0.11 * i + 0.04 * rng_unit(rng));
        pen_diamond(pen, vec_add(mark, xyz(side * girth * 0.3, 0, girth)), xyz(girth * 0.6, 0, 0),
                    xyz(0, 0.04, 0), foliage->bark.dark);
        const Vec3 out = {i ? side * rng_between(rng, 0.07, 0.13) : 0, 0.09 - 0.08 * i, 0.01 * i};
        const Vec3 at = vec_along(top, out, height);
        if (i > 2)
            pen_limb(pen, (MeshPoint){vec_scale(top, 0.5), bark}, (MeshPoint){at, bark},
                     girth * 0.4, girth * 0.2, 3);
        tree_clump(pen, rng, &fine, at, height * rng_between(rng, 0.085, 0.115));
    }
}

enum {
    FIR_SIDES = 12
};

// A cone whose hem dips and rises, like boughs.
static void add_fir_tier(const Pen *pen, Rng *rng, MeshPoint apex, MeshPoint hem,
                         const Tint *snow) {
    const int sides = pen->is_coarse ? 6 : FIR_SIDES;
    const double twist = rng_unit(rng) * FULL_TURN;
    MeshPoint ring[FIR_SIDES];
    MeshPoint drift[FIR_SIDES];
    for (int i = 0; i < sides; i++) {
        const Vec3 out = vec_scale(vec_at_angle(twist + FULL_TURN * i / sides),
                                   hem.at.x * (i % 2 ? 0.78 : rng_between(rng, 0.95, 1.1)));
        ring[i] = corner(out.x, hem.at.y + (i % 2 ? hem.at.x * 0.18 : 0), -out.y, hem.tint);
        const Vec3 on_bough = vec_lerp(apex.at, ring[i].at, i % 2 ? 0.7 : 0.82);
        drift[i].at = vec_add(vec_stretch(on_bough, xyz(1.07, 1, 1.07)), xyz(0, 0.03, 0));
        drift[i].tint = snow ? *snow : hem.tint;
    }
    for (int i = 0; i < sides; i++) {
        const int next = (i + 1) % sides;
        pen_facet(pen, ring[i], ring[next], apex);
        if (snow)
            pen_facet(pen, drift[i], drift[next], corner(0, apex.at.y + 0.05, 0, *snow));
    }
}

void tree_fir(const Pen *pen, Rng *rng, const Foliage *foliage, const Tint *snow, double height) {
    const int tiers = (int)clamp(2.5 + height * 0.6, 3, 8);
    pen_limb(pen, corner(0, -0.3, 0, foliage->bark.dark),
             corner(0, height * 0.3, 0, foliage->bark.light), height * 0.03, height * 0.022, 5);
    for (int tier = 0; tier < tiers; tier++) {
        const double share = (double)tier / tiers;
        const double y = height * (0.17 + 0.78 * share);
        add_fir_tier(pen, rng,
                     corner(0, min_of(y + height * 1.75 / tiers, height * 1.04), 0,
                            tones_at(foliage->leaves, share * 0.4 - 0.1)),
                     corner(height * 0.26 * (1 - 0.84 * share), y, 0,
                            tones_at(foliage->leaves, 0.5 + share * 0.5)),
                     snow);
    }
}

void tree_poplar(const Pen *pen, const Foliage *foliage, double height) {
    const Pen soft = pen_scaled(pen_lit(*pen, 0.6), height);
    const Tones leaves = foliage->leaves;
    const Section sections[] = {{{0, -0.1, 0}, 0.02, 0.02, foliage->bark.dark},
                                {{0, 0.08, 0}, 0.03, 0.03, leaves.dark},
                                {{0, 0.26, 0}, 0.12, 0.12, leaves.dark},
                                {{0.01, 0.6, 0}, 0.1, 0.1, tones_at(leaves, 0.5)},
                                {{0.02, 1, 0}, 0, 0, tones_at(leaves, 0.75)}};
    pen_loft(&soft, &(Loft){sections, COUNT_OF(sections), 6, {1, 0, 0}, .open = true});
}

// Cacti

static void add_arm(const Pen *pen, Tones skin, Vec3 elbow, double length, double girth) {
    const Tint middle = tones_at(skin, 0.6);
    const Section arm[] = {
        {{0, elbow.y - girth * 0.6, 0}, girth, girth, skin.dark},
        {{elbow.x * 0.7, elbow.y - girth * 0.3, 0}, girth, girth, middle},
        {{elbow.x, elbow.y + girth * 1.3, 0}, girth, girth, middle},
        {{elbow.x * 1.04, elbow.y + length, 0}, girth, girth, skin.light},
        {{elbow.x * 1.04, elbow.y + length + girth * 0.8, 0}, girth / 2, girth / 2, skin.light}};
    pen_loft(pen, &(Loft){arm, COUNT_OF(arm), .sides = 6, .up = {0, 0, 1}});
}

void cactus_column(const Pen *pen, Rng *rng, Tones skin, double height) {
    const double girth = 0.1 + height * 0.05;
    const Pen leaning = pen_turned(*pen, AXIS_Z, rng_between(rng, -3, 3));
    const Section trunk[] = {{{0, -0.2, 0}, girth * 0.8, girth * 0.8, skin.dark},
                             {{0, height * 0.5, 0}, girth, girth, tones_at(skin, 0.6)},
                             {{0, height - girth * 0.8, 0}, girth * 0.92, girth * 0.92, skin.light},
                             {{0, height, 0}, girth * 0.45, girth * 0.45, skin.light}};
    pen_loft(&leaning, &(Loft){trunk, COUNT_OF(trunk), .sides = 8, .up = {0, 0, 1}});
    const double first = rng_chance(rng, 0.5) ? 1 : -1;
    for (int arm = 0; arm < (height > 2.2 ? 2 : 1); arm++) {
        const Vec3 elbow = {(arm ? -first : first) * girth * rng_between(rng, 2.5, 3),
                            height * (0.36 + 0.17 * arm), 0};
        add_arm(&leaning, skin, elbow, height * rng_between(rng, 0.22, 0.3), girth * 0.68);
    }
}

void cactus_pear(const Pen *pen, Rng *rng, Tones skin, Tint fruit) {
    static const struct {
        double x, y, degrees, size;
    } pads[] = {{0, 0.22, 0, 0.32},
                {-0.3, 0.6, 38, 0.26},
                {0.22, 0.68, -24, 0.28},
                {0.52, 0.14, -50, 0.22},
                {0.14, 1.06, 14, 0.18}};
    const Pen flat = pen_lit(*pen, 0.4);
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        const Pen pad = pen_turned(pen_moved(flat, xyz(pads[i].x, pads[i].y, -0.03 * (double)i)),
                                   AXIS_Z, pads[i].degrees + rng_between(rng, -10, 10));
        const double size = pads[i].size;
        const double lightness = 0.35 + pads[i].y * 0.5;
        pen_disc(&pad, (Oval){{0, 0, 0}, size * 0.68, size, 8}, tones_at(skin, lightness + 0.2),
                 tones_at(skin, lightness));
        if (i > 0 && rng_chance(rng, 0.6))
            pen_disc(&pad, circle(xyz(0.04, size, 0.02), 0.07, 5), fruit, fruit);
    }
}
