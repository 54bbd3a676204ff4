#include "scene/props/course_props.h"

#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"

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
