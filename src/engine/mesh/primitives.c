#include "engine/mesh/primitives.h"

#include <assert.h>

enum {
    LATHE_MAX_LEVELS = 12
};

typedef struct {
    MeshPoint corners[LOFT_MAX_SIDES];
    bool is_point;
} Hoop;

// Four sides make a box, not a diamond.
static double side_angle(int sides, double side) {
    return FULL_TURN * (side + (sides == 4 ? 0.5 : 0)) / sides;
}

static void loft_hoop(const Loft *loft, size_t index, const Vec3 *spokes, Hoop *hoop) {
    const Section *section = &loft->sections[index];
    const Vec3 before = loft->sections[index ? index - 1 : 0].at;
    const Vec3 after = loft->sections[index + 1 < loft->count ? index + 1 : index].at;
    const Vec3 along = vec_unit(vec_sub(after, before));
    const Vec3 across = vec_unit(vec_cross(along, loft->up));
    const Vec3 up = vec_cross(across, along);
    hoop->is_point = section->tall <= 0;
    for (int side = 0; side < loft->sides; side++) {
        const Vec3 raised = vec_along(section->at, up, section->tall * spokes[side].x);
        hoop->corners[side] =
            (MeshPoint){vec_along(raised, across, section->wide * spokes[side].y), section->tint};
    }
}

static void join_side(const Pen *pen, const MeshPoint quad[4], const Hoop *from, const Hoop *to) {
    if (!from->is_point)
        pen_facet(pen, quad[0], quad[1], quad[2]);
    if (!to->is_point)
        pen_facet(pen, quad[0], quad[2], quad[3]);
}

static bool is_belly(const Loft *loft, int side) {
    if (loft->belly_sides)
        return loft->belly_sides >> side & 1;
    return cos(side_angle(loft->sides, side + 0.5)) < 0;
}

static void join_hoops(const Pen *pen, const Loft *loft, const Hoop *from, const Hoop *to) {
    for (int side = 0; side < loft->sides; side++) {
        const int next = (side + 1) % loft->sides;
        MeshPoint quad[4] = {from->corners[side], from->corners[next], to->corners[next],
                             to->corners[side]};
        if (loft->belly && is_belly(loft, side))
            quad[0].tint = quad[1].tint = *loft->belly;
        if (loft->banded)
            quad[2].tint = quad[3].tint = quad[0].tint;
        join_side(pen, quad, from, to);
    }
}

static void close_end(const Pen *pen, const Loft *loft, const Hoop *hoop, bool is_start) {
    if (loft->open || hoop->is_point)
        return;
    for (int side = 1; side + 1 < loft->sides; side++)
        pen_facet(pen, hoop->corners[0], hoop->corners[is_start ? side + 1 : side],
                  hoop->corners[is_start ? side : side + 1]);
}

static int sides_for(const Pen *pen, int sides) {
    return pen->is_coarse && sides > 4 ? sides * 3 / 4 + (sides == 5) : sides;
}

static void add_loft(const Pen *pen, const Loft *loft) {
    assert(loft->count >= 2 && loft->sides >= 3 && loft->sides <= LOFT_MAX_SIDES);
    Vec3 spokes[LOFT_MAX_SIDES];
    const Vec3 turn = vec_of_spoke(1, loft->sides);
    spokes[0] = loft->sides == 4 ? xyz(sqrt(0.5), sqrt(0.5), 0) : xyz(1, 0, 0);
    for (int side = 1; side < loft->sides; side++)
        spokes[side] = vec_turned(spokes[side - 1], turn);
    Hoop hoops[2];
    loft_hoop(loft, 0, spokes, &hoops[0]);
    close_end(pen, loft, &hoops[0], true);
    for (size_t i = 1; i < loft->count; i++) {
        loft_hoop(loft, i, spokes, &hoops[i % 2]);
        join_hoops(pen, loft, &hoops[(i - 1) % 2], &hoops[i % 2]);
    }
    close_end(pen, loft, &hoops[(loft->count - 1) % 2], false);
}

// Stripes are given side by side, so a striped loft keeps its sides.
void pen_loft(const Pen *pen, const Loft *loft) {
    Loft own = *loft;
    own.sides = own.belly_sides ? own.sides : sides_for(pen, own.sides);
    add_loft(pen, &own);
}

void pen_lathe(const Pen *pen, const LatheLevel *levels, size_t count, const Tint *tints, int sides,
               unsigned flags) {
    assert(count <= LATHE_MAX_LEVELS);
    Section sections[LATHE_MAX_LEVELS];
    for (size_t i = 0; i < count; i++) {
        const double radius = levels[i].radius / 1000.0;
        sections[i] =
            (Section){{0, levels[i].y / 1000.0, 0}, radius, radius, tints[levels[i].tint]};
    }
    pen_loft(pen, &(Loft){sections, count, sides, .up = {1, 0, 0}, .banded = flags & LATHE_BANDED,
                          .open = flags & LATHE_OPEN});
}

void pen_limb(const Pen *pen, MeshPoint from, MeshPoint to, double from_radius, double to_radius,
              int sides) {
    const Section sections[] = {{from.at, from_radius, from_radius, from.tint},
                                {to.at, to_radius, to_radius, to.tint}};
    const bool along_z = fabs(vec_unit(vec_sub(to.at, from.at)).z) > 0.8;
    const Vec3 up = along_z ? xyz(1, 0, 0) : xyz(0.5, 0, 1);
    pen_loft(pen, &(Loft){sections, 2, sides, up, .open = true});
}

void pen_block(const Pen *pen, Box box, double chamfer, Tones tones) {
    // A section's sizes reach to the corners of a four-sided loft, not to its faces.
    const Vec3 half = vec_scale(box_half(box), sqrt(2));
    const Vec3 centre = box_centre(box);
    const double cut = chamfer * sqrt(2);
    const Section sections[] = {
        {{centre.x, box.min.y, centre.z}, half.x, half.z, tones.dark},
        {{centre.x, box.max.y - chamfer, centre.z}, half.x, half.z, tones.light},
        {{centre.x, box.max.y, centre.z}, half.x - cut, half.z - cut, tones.light}};
    pen_loft(pen, &(Loft){sections, chamfer > 0 ? 3 : 2, .sides = 4, .up = {1, 0, 0}});
}

static MeshPoint lump_corner(Vec3 direction, double reach, Vec3 centre, Vec3 radii, Tones tones) {
    Vec3 offset = vec_scale(vec_stretch(direction, radii), reach);
    offset.y *= direction.y < 0 ? 0.65 : 1;
    return (MeshPoint){vec_add(centre, offset), tones_at(tones, direction.y * 0.62 + 0.45)};
}

void pen_lump(const Pen *pen, Rng *rng, Vec3 centre, Vec3 radii, int sides, Tones tones) {
    assert(sides >= 3 && sides <= LOFT_MAX_SIDES);
    sides = sides_for(pen, sides);
    const int bands = sides / 2 + 1;
    const double twist = rng_between(rng, 0, FULL_TURN);
    const Vec3 turn = vec_of_spoke(1, sides);
    const Loft skin = {.sides = sides};
    Hoop hoops[2];
    for (int band = 0; band <= bands; band++) {
        Hoop *hoop = &hoops[band % 2];
        const Vec3 latitude = vec_of_spoke(2 * band + 3 * bands, 4 * bands);
        hoop->is_point = band == 0 || band == bands;
        Vec3 around = vec_at_angle(twist - FULL_TURN * 0.5 * band / sides);
        for (int side = 0; side < sides; side++, around = vec_turned(around, turn)) {
            const Vec3 direction = {latitude.x * around.x, latitude.y, -latitude.x * around.y};
            const double reach = hoop->is_point ? 0.85 : rng_between(rng, 0.88, 1.14);
            hoop->corners[side] = lump_corner(direction, reach, centre, radii, tones);
        }
        if (band > 0)
            join_hoops(pen, &skin, &hoops[(band - 1) % 2], hoop);
    }
}
