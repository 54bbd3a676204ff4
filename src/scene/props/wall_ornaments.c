#include "scene/props/wall_ornaments.h"

#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "scene/props/ruin_props.h"
#include "scene/props/small_props.h"

// Copings

#define STONE_LENGTH 1.25
#define STONE_HEIGHT 0.6
#define OVERHANG 0.05

enum {
    MOST_TEETH = 32
};

// A ragged skirt that hangs from the pen, `half` each way along a face that looks along +z.
static void add_skirt(const Pen *pen, Rng *rng, Tones tones, double half, double drop) {
    const Pen soft = pen_lit(*pen, 0.6);
    const int teeth = (int)clamp(half * 4, 2, MOST_TEETH);
    MeshPoint last = corner(-half, -drop * 0.5, OVERHANG, tones.dark);
    for (int tooth = 1; tooth <= teeth; tooth++) {
        const double depth = tooth % 2 ? rng_between(rng, 0.7, 1.3) : rng_between(rng, 0.3, 0.55);
        const MeshPoint next = corner(half * (2.0 * tooth / teeth - 1), -drop * depth, OVERHANG,
                                      tones_at(tones, 1 - depth * 0.7));
        pen_quad(&soft, corner(last.at.x, 0, OVERHANG, tones.light), last, next,
                 corner(next.at.x, 0, OVERHANG, tones.light));
        last = next;
    }
}

// A rounded layer that spills down every face.
static void add_blanket(const Pen *pen, Rng *rng, Tones tones, Vec3 size, double depth) {
    const Pen soft = pen_lit(*pen, 0.6);
    pen_block(&soft,
              (Box){{-size.x / 2 - OVERHANG, 0, -size.z / 2 - OVERHANG},
                    {size.x / 2 + OVERHANG, depth, size.z / 2 + OVERHANG}},
              min_of(depth * 0.6, size.z * 0.4), (Tones){tones.light, tones.light});
    for (int face = 0; face < 4; face++) {
        const Pen own = pen_moved(pen_turned(*pen, AXIS_Y, 90 * face),
                                  xyz(0, 0, (face % 2 ? size.x : size.z) / 2));
        add_skirt(&own, rng, tones, (face % 2 ? size.z : size.x) / 2 + OVERHANG, 0.55);
    }
}

void coping_turf(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 size) {
    Foliage foliage = foliage_of(art);
    foliage.seen_from = vec_unit(xyz(-1, 0.1, 0));
    foliage.density *= 0.6;
    add_blanket(pen, rng, art->palette->grass, size, 0.2);
    for (int left = (int)(size.x / 5); left > 0; left--) {
        const double tall = rng_between(rng, 1.2, 2);
        const Pen bush = pen_stretched(
            pen_moved(*pen, xyz(rng_between(rng, -1, 1) * (size.x / 2 - 1.5), 0.3, 0)),
            xyz(1.6, tall, size.z));
        tree_clump(&bush, rng, &foliage, xyz(0, 0.1, 0), 0.5);
    }
}

void coping_snow(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 size) {
    add_blanket(pen, rng, art->palette->grass, size, 0.42);
}

static void add_stone(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 centre, Vec3 half) {
    const Tint tint = tones_at(art->palette->stone, rng_between(rng, 0.3, 1));
    pen_block(pen, box_around(centre, half), 0.05, (Tones){tint, tint_scale(tint, 0.85)});
}

void coping_battlements(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 size) {
    const int merlons = (int)(size.x / 1.9);
    for (int i = 0; i < merlons; i++) {
        const double half = rng_chance(rng, 0.15) ? 0.2 : 0.45;
        add_stone(pen, rng, art,
                  xyz(size.x * ((i + 0.5) / merlons - 0.5), half - WALL_FACE_JOINT, 0),
                  xyz(0.52, half, size.z / 2));
    }
}

// The remains of the courses that once stood above.
void coping_broken(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 size) {
    const int stones = (int)(size.x / STONE_LENGTH);
    int courses = 0;
    for (int i = 1; i + 1 < stones; i++) {
        courses = (int)clamp(courses + rng_int(rng, -1, 1), 0, min_of(2, stones - 1 - i));
        for (int course = 0; course < courses; course++)
            add_stone(pen, rng, art,
                      xyz((i + 0.5 - 0.3 * course) * STONE_LENGTH - size.x / 2,
                          (course + 0.5) * STONE_HEIGHT - WALL_FACE_JOINT, 0),
                      xyz(STONE_LENGTH / 2 - 0.02, STONE_HEIGHT / 2, size.z * 0.48));
    }
}

// A pitched roof. Its eaves are thin and slope down, so that they make no ledge.
void coping_tiles(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 size) {
    const Palette *palette = art->palette;
    const int rows = (int)clamp(size.x * 2, 1, MOST_TEETH);
    const double eaves = size.z / 2 + 0.38, half = size.x / 2 + 0.2;
    pen_block(pen, box_around(xyz(0, 0, 0), xyz(size.x / 2 + OVERHANG, 0.22, size.z / 2 + 0.03)),
              0.1, palette->timber);
    for (int row = 0; row < rows; row++) {
        const double from = half * (2.0 * row / rows - 1), to = from + 2 * half / rows;
        const Tint tint = tint_scale(palette->slate, rng_between(rng, 0.95, 1.1) + 0.2 * (row % 2));
        for (int side = -1; side <= 1; side += 2)
            pen_quad(pen, corner(from, 0.7, 0, tint), corner(to, 0.7, 0, tint),
                     corner(to, -0.12, side * eaves, tint), corner(from, -0.2, side * eaves, tint));
    }
}

// Friezes

Tones frieze_of_tile(const Palette *palette) {
    return (Tones){tint_mix(palette->roof, palette->stone.light, 0.3), palette->plaster};
}

Tones frieze_of_dark_stone(const Palette *palette) {
    return (Tones){tint_scale(palette->stone.dark, 0.95), palette->paving.light};
}

Tones frieze_of_russet(const Palette *palette) {
    return (Tones){tint_mix(palette->crowns[2].dark, palette->stone.dark, 0.35),
                   palette->paving.light};
}

Tones frieze_of_same_stone(const Palette *palette) {
    const Tint tint = tones_at(palette->stone, 0.9);
    return (Tones){tint, tint_scale(tint, 0.72)};
}

Tones frieze_of_timber(const Palette *palette) {
    return (Tones){palette->timber.light, palette->crowns[0].light};
}

// Emblems

// A diamond for each of `count` directions round the centre.
static void add_rays(const Pen *pen, Vec3 centre, double radius, Tint tint, int count,
                     double width) {
    for (int i = 0; i < count; i++) {
        const Vec3 out = vec_scale(vec_at_angle(FULL_TURN * (0.25 + 1.0 * i / count)), radius);
        pen_diamond(pen, vec_along(centre, out, 0.62), vec_scale(out, 0.48),
                    xyz(-out.y * width, out.x * width, 0), tint);
    }
}

void emblem_daisy(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    add_rays(pen, centre, radius, tint, 8, 0.17);
}

void emblem_acorn(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    const Pen own = pen_scaled(pen_moved(*pen, centre), radius);
    pen_quad(&own, corner(-0.75, 0.2, 0, tint), corner(0.75, 0.2, 0, tint),
             corner(0.45, 0.7, 0, tint), corner(-0.45, 0.7, 0, tint));
    pen_stroke(&own, corner(0, 0.7, 0, tint), corner(0.15, 1.05, 0, tint), 0.08, 0.06);
    pen_quad(&own, corner(-0.58, 0.08, 0, tint), corner(0.58, 0.08, 0, tint),
             corner(0.45, -0.6, 0, tint), corner(-0.45, -0.6, 0, tint));
    pen_triangle(&own, corner(0.45, -0.6, 0, tint), corner(-0.45, -0.6, 0, tint),
                 corner(0, -1, 0, tint));
}

void emblem_snowflake(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    add_rays(pen, centre, radius, tint, 6, 0.15);
}

void emblem_blossom(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    add_rays(pen, centre, radius, tint, 5, 0.33);
}

void emblem_sun(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    pen_ring(pen, circle(centre, radius, 8), 0.76, tint, tint);
    pen_diamond(pen, centre, xyz(radius * 0.45, 0, 0), xyz(0, radius * 0.45, 0), tint);
}

// Hangings

void hang_roses(const Pen *pen, Rng *rng, const ArtContext *art, double length) {
    const Pen blooms = pen_lit(*pen, 0.2);
    ruin_ivy(pen, rng, art, length);
    for (int left = art_count(art, 9); left > 0; left--) {
        const Vec3 at =
            vec_add(xyz(0, -0.3 * length, 0.17), vec_scatter(rng, xyz(0.5, 0.3 * length, 0.02)));
        pen_disc(&blooms, circle(at, 0.09, 5), art->palette->straw, art->palette->petals[0]);
    }
}

void hang_icicles(const Pen *pen, Rng *rng, const ArtContext *art, double length) {
    const Pen ice = pen_lit(*pen, 0.4);
    for (int i = -3; i <= 3; i++) {
        const double drop = length * rng_between(rng, 0.5, 0.9) * (1 - 0.08 * i * i);
        pen_limb(&ice, corner(i * 0.2, 0.1, 0, art->palette->snow),
                 corner(i * 0.2, -drop, 0.05, art->palette->water.light), 0.1, 0, 3);
    }
}

void hang_wisteria(const Pen *pen, Rng *rng, const ArtContext *art, double length) {
    const Tones bloom = {art->palette->petals[0], art->palette->petals[1]};
    const Pen soft = pen_lit(*pen, 0.3);
    const int strands = art_count(art, 6);
    for (int strand = 0; strand < strands; strand++) {
        const double x = (strand + 0.5) / strands * 1.6 - 0.8;
        const int count = (int)max_of(length * rng_between(rng, 3, 6.5), 2);
        for (int i = 0; i < count; i++) {
            const double down = (double)i / count, size = lerp(0.14, 0.06, down);
            const Vec3 at = {x + (i % 2 ? size : -size) * 0.4, -0.14 * i,
                             rng_between(rng, 0.06, 0.14)};
            pen_diamond(&soft, at, xyz(0, 0.14, 0), xyz(size, 0, i % 2 ? 0.05 : -0.05),
                        i < 2 ? tones_at(art->palette->foliage, rng_between(rng, 0.4, 1))
                              : tones_at(bloom, down * 0.6 + rng_between(rng, -0.2, 0.2)));
        }
    }
}

// Finials and posts

static void add_flagpole(const Pen *pen, const Palette *palette, Tint cloth) {
    const Pen flag = pen_finished(pen_moved(*pen, xyz(0, 2.3, 0)), (Finish){.fog = 0.8, .sway = 1});
    pen_limb(pen, corner(0, 0, 0, palette->bark.dark), corner(0, 3.2, 0, palette->bark.light), 0.07,
             0.04, 4);
    pen_triangle(&flag, corner(0, 0, 0, tint_scale(cloth, 0.85)), corner(0, 0.8, 0, cloth),
                 corner(0.6, 0.5, 1.5, cloth));
}

void finial_pennant(const Pen *pen, Rng *rng, const ArtContext *art) {
    ruin_column(pen, rng, art->palette, 0.7, 0.42, true);
    add_flagpole(pen, art->palette, art->palette->petals[0]);
}

void finial_turret(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen small = pen_scaled(*pen, 0.5);
    ruin_turret(&small, rng, art->palette, 3.2);
}

void finial_brazier(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen capital = pen_moved(*pen, xyz(0, 0.95, 0));
    ruin_column(pen, rng, art->palette, 0.7, 0.42, true);
    ruin_brazier(&capital, art->palette);
}

void finial_lantern(const Pen *pen, Rng *rng, const ArtContext *art) {
    const Pen raised = pen_moved(*pen, xyz(0, 0.3, 0));
    village_stone_lantern(&(PropSite){raised, rng, art, .radius = 0.4});
}

// A tree in a planter.
void post_tree(const Pen *pen, Rng *rng, const ArtContext *art) {
    Foliage foliage = foliage_of(art);
    foliage.leaves = art->palette->crowns[rng_int(rng, 0, 2)];
    foliage.leaf_size *= 0.6;
    foliage.density *= 2;
    foliage.tuck = 0.14;
    foliage.is_coarse = art_is_low_detail(art);
    foliage.seen_from = vec_unit(xyz(-1, 0.1, 0));
    const Pen root = pen_scaled(pen_moved(*pen, xyz(0, 0.4, 0)), 1.2);
    pen_block(pen, (Box){{-0.45, 0, -0.45}, {0.45, 0.5, 0.45}}, 0.06, art->palette->timber);
    tree_small(&root, rng, &foliage, TREE_TIERED);
}

void post_lamp(const Pen *pen, Rng *rng, const ArtContext *art) {
    // The lamp casts no pool of light, which would hang over the chasm.
    const Pen raised = pen_scaled(*pen, 1.3);
    village_stone_lantern(&(PropSite){raised, rng, art, .radius = 0.4});
    ornament_glow(&raised, art->palette, xyz(0, 1.27, 0.25), 1);
}
