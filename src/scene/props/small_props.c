#include "scene/props/small_props.h"

#include "core/base/memory.h"
#include "core/world/obstacle.h"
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

void prop_slab(const Pen *pen, const Palette *palette, Vec3 half) {
    // A section's sizes reach to the corners of a four-sided loft, not to its faces.
    const double long_way = half.x * sqrt(2);
    const double wide_way = half.z * sqrt(2);
    const double turf = half.y - min_of(0.3, half.y);
    const Section slab[] = {{{0, -half.y, 0}, long_way, wide_way, palette->stone.dark},
                            {{0, turf, 0}, long_way, wide_way, palette->stone.light},
                            {{0, turf, 0}, long_way, wide_way, palette->grass.dark},
                            {{0, half.y, 0}, long_way, wide_way, palette->grass.light}};
    pen_loft(pen, &(Loft){slab, 4, .sides = 4, .up = {1, 0, 0}});
}

// Signs and finish lines

static void add_chevron(const Pen *pen, double x, Tint tint) {
    for (int side = -1; side <= 1; side += 2)
        pen_quad(pen, corner(x, 0, 0, tint), corner(x + 0.22, 0, 0, tint),
                 corner(x - 0.06, side * 0.29, 0, tint), corner(x - 0.28, side * 0.29, 0, tint));
}

static void add_arrow_board(const Pen *pen, double half_height, Tint tint) {
    const double back = -0.2 - half_height;
    const double front = half_height;
    pen_quad(pen, corner(back, -half_height, 0, tint), corner(front, -half_height, 0, tint),
             corner(front, half_height, 0, tint), corner(back, half_height, 0, tint));
    pen_triangle(pen, corner(front, -half_height, 0, tint), corner(front * 1.9, 0, 0, tint),
                 corner(front, half_height, 0, tint));
}

void prop_dash_sign(const Pen *pen, const Palette *palette) {
    pen_limb(pen, corner(0, -0.1, 0, palette->timber.dark),
             corner(-0.04, 1.95, 0, palette->timber.light), 0.1, 0.08, 5);
    // The fox's own blue marks the sign as a message to the player, and not scenery.
    const Pen board =
        pen_finished(pen_turned(pen_moved(*pen, xyz(0, 1.35, 0.12)), AXIS_Z, 3), (Finish){0});
    const Pen face = pen_moved(board, xyz(0, 0, 0.02));
    const Pen paint = pen_moved(board, xyz(0, 0, 0.04));
    add_arrow_board(&board, 0.47, accents.cream);
    add_arrow_board(&face, 0.4, accents.hood);
    add_chevron(&paint, -0.14, accents.cream);
    add_chevron(&paint, 0.28, accents.cream);
}

static MeshPoint flag_corner(int column, int row, Tint tint) {
    const double ripple = sin(column * 1.1);
    return corner(column * 0.4, row * 0.4 + 0.07 * ripple - 0.03 * column, 0.14 * ripple, tint);
}

static void add_flag(const Pen *pen) {
    for (int column = 0; column < 6; column++)
        for (int row = 0; row < 4; row++) {
            const Tint tint = (column + row) % 2 ? accents.cream : accents.socks;
            pen_quad(pen, flag_corner(column, row, tint), flag_corner(column + 1, row, tint),
                     flag_corner(column + 1, row + 1, tint), flag_corner(column, row + 1, tint));
        }
}

static void add_chequered_line(const Pen *pen) {
    const Pen ground = pen_turned(pen_moved(*pen, xyz(0, 0.02, 0)), AXIS_X, 90);
    for (int column = 0; column < 2; column++)
        for (int row = 0; row < 4; row++) {
            const Tint tint = (column + row) % 2 ? accents.cream : accents.socks;
            const double x = (column - 1) * 0.4;
            const double z = row * 0.6;
            pen_quad(&ground, corner(x, z, 0, tint), corner(x + 0.4, z, 0, tint),
                     corner(x + 0.4, z + 0.6, 0, tint), corner(x, z + 0.6, 0, tint));
        }
}

void prop_finish_flag(const Pen *pen, const Palette *palette) {
    const MeshPoint top = corner(0, 5.2, 0, accents.cream);
    pen_limb(pen, corner(0, -0.2, 0, palette->timber.light), top, 0.13, 0.09, 6);
    pen_limb(pen, (MeshPoint){top.at, accents.scarf}, corner(0, 5.65, 0, accents.scarf), 0.2, 0, 6);
    const Pen painted = pen_lit(*pen, 0.5);
    const Pen flag = pen_moved(painted, xyz(0.08, 3.5, 0));
    add_flag(&flag);
    add_chequered_line(&painted);
}

// Two rows of squares from side to side of the path, upward from the pen.
static void add_chequers(const Pen *pen, double half_width) {
    const int columns = 14;
    const double size = half_width * 2 / columns;
    for (int square = 0; square < 2 * columns; square++) {
        const int column = square / 2;
        const Tint tint = (column + square) % 2 ? accents.cream : accents.socks;
        const double z = column * size - half_width;
        const double y = square % 2 * size;
        pen_quad(pen, corner(0, y, z, tint), corner(0, y, z + size, tint),
                 corner(0, y + size, z + size, tint), corner(0, y + size, z, tint));
    }
}

void prop_finish_banner(const Pen *pen, const Palette *palette) {
    const double half_width = PATH_HALF_WIDTH + 0.3;
    const Pen painted = pen_finished(*pen, (Finish){.lit = 0.3, .fog = 0.4});
    const Pen banner = pen_moved(painted, xyz(0, 4.6, 0));
    const Pen line = pen_turned(pen_moved(painted, xyz(0, 0.03, 0)), AXIS_Z, -90);
    add_chequers(&banner, half_width);
    add_chequers(&line, PATH_HALF_WIDTH);
    for (int side = -1; side <= 1; side += 2) {
        const MeshPoint top = corner(0, 5.9, side * half_width, palette->timber.light);
        pen_limb(pen, corner(0, -0.3, top.at.z, palette->timber.dark), top, 0.18, 0.13, 6);
        pen_limb(pen, (MeshPoint){top.at, accents.scarf}, corner(0, 6.5, top.at.z, accents.scarf),
                 0.26, 0, 6);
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
