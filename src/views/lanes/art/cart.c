// A runaway cart, with the dust that it raises and the arrows that sweep down its lane before it.
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "views/lanes/art/lanes_art.h"

#define WHEEL_RADIUS 0.62
#define ARROW_METRES 4.5 // from one to the next

enum {
    ARROWS = 5,
    PUFFS = 5
};

// Wheels are seen almost edge on, so they are broad and splayed, and the tyre is in two colours.
static void add_wheel(const Pen *axle, const Palette *palette, double rolled) {
    const Pen pen = pen_turned(*axle, AXIS_Z, rolled / WHEEL_RADIUS / DEGREE);
    for (int i = 0; i < 8; i++) {
        const Vec3 from = vec_scale(vec_at_angle(FULL_TURN * i / 8), WHEEL_RADIUS);
        const Vec3 to = vec_scale(vec_at_angle(FULL_TURN * (i + 1) / 8), WHEEL_RADIUS);
        const Tint tint = i % 4 < 2 ? palette->bark.dark : palette->straw;
        pen_quad(&pen, corner(from.x, from.y, -0.1, tint), corner(to.x, to.y, -0.1, tint),
                 corner(to.x, to.y, 0.1, tint), corner(from.x, from.y, 0.1, tint));
        pen_stroke(&pen, corner(0, 0, 0, palette->timber.dark),
                   (MeshPoint){from, palette->timber.light}, 0.05, 0.04);
    }
    pen_ring(&pen, circle(xyz(0, 0, 0), WHEEL_RADIUS, 8), 0.8, palette->timber.light,
             palette->timber.dark);
}

// `size` is its length, its height and half its width.
static void add_body(const Pen *pen, Rng *rng, const Palette *palette, Vec3 size) {
    const double rim = size.y * 0.72, half = size.z - 0.14;
    for (int board = 0; board < 3; board++) {
        const double z = half - 0.05 * (2 - board);
        pen_block(pen,
                  (Box){{0, lerp(0.35, rim, board / 3.0), -z},
                        {size.x, lerp(0.35, rim, (board + 1) / 3.0), z}},
                  0.03, (Tones){tones_at(palette->timber, 0.5), palette->bark.dark});
    }
    for (int barrel = 0; barrel < 2; barrel++) {
        const double x = size.x * (0.22 + 0.5 * barrel), y = size.y - 0.46;
        const Tint wood = tones_at(palette->timber, 0.9);
        const Section staves[] = {{{x, y, -half}, 0.38, 0.38, palette->bark.dark},
                                  {{x, y, -half * 0.7}, 0.45, 0.45, wood},
                                  {{x, y, -0.08}, 0.5, 0.5, palette->bark.dark},
                                  {{x, y, 0.08}, 0.5, 0.5, wood},
                                  {{x, y, half * 0.7}, 0.45, 0.45, palette->bark.dark},
                                  {{x, y, half}, 0.38, 0.38, wood}};
        pen_loft(pen, &(Loft){staves, 6, 7, {0, 1, 0}, .banded = true});
    }
    thorn_cross_add(pen, rng, xyz(-0.04, size.y, size.z));
}

// In the thorns' colour, and pointing at the runner: the other way from those of a wagon's ramp.
static void add_arrows(const FrameContext *frame, Vec3 front, double above_land) {
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        const double along = (arrow + fraction_of(frame->seconds * 2.5)) / ARROWS;
        const double x = front.x - 1 - along * ARROWS * ARROW_METRES;
        const Land land = land_at(frame->run->course, x);
        const Vec3 at = {x, land.height + above_land + 0.08, front.z};
        const Pen pen = pen_finished(
            pen_turned(mover_pen(frame, at), AXIS_Z, atan(land.slope) / DEGREE), (Finish){0});
        const Tint tint = tint_fade(accents.thorn.light,
                                    0.9 * smoothstep(1, 0.65, along) * smoothstep(0, 0.06, along));
        for (int side = -1; side <= 1; side += 2)
            pen_quad(&pen, corner(-1.5, 0, 0, tint), corner(0, 0, side * 0.7, tint),
                     corner(1.3, 0, side * 0.7, tint), corner(-0.2, 0, 0, tint));
    }
}

void cart_draw(const FrameContext *frame, const Part *part) {
    const Course *course = frame->run->course;
    const Palette *palette = frame->art->palette;
    const Box *box = &part->box;
    const Vec3 size = {(box->max.x - box->min.x) * (1 + CART_PACE), box->max.y - box->min.y,
                       box_half(*box).z};
    const double offset = obstacle_cart_offset(part, mover_runner_x(frame));
    const double rolled = CART_ROLL_METRES - offset, x = box->min.x + offset;
    const double above_land = box->min.y - land_at(course, box->min.x).height;
    const Land land = land_at(course, x);
    const Vec3 front = {x, land.height + above_land, box_centre(*box).z};
    if (offset > 0 && frame->run->result == RESULT_RUNNING)
        add_arrows(frame, front, above_land);
    if (frame_crest_hides(frame, box_around(front, xyz(1, size.y + 1, size.z))))
        return;
    const Pen pen =
        pen_turned(pen_coarse_if(mover_pen(frame, front), art_is_low_detail(frame->art)), AXIS_Z,
                   atan(land.slope) / DEGREE);
    // While it waits, it rocks.
    const double sway = rolled > 0 ? sin(rolled * 3.1 + front.z) : sin(frame->seconds * 9);
    const Pen body =
        pen_turned(pen_moved(pen, xyz(0, 0.05 * fabs(sin(rolled * 4)), 0)), AXIS_X, 2.5 * sway);
    Rng rng = mover_rng(frame, part);
    add_body(&body, &rng, palette, size);
    // From far ahead, the hind wheels are behind the others.
    const int wheels = art_is_low_detail(frame->art) && x - frame->camera.eye.x > 40 ? 2 : 4;
    for (int wheel = 0; wheel < wheels; wheel++) {
        const int side = wheel % 2 ? 1 : -1;
        const Vec3 hub = {wheel < 2 ? 0.5 : size.x - 0.5, WHEEL_RADIUS, side * size.z};
        const Pen axle = pen_turned(pen_moved(pen, hub), AXIS_X, side * 6 + 3 * sway);
        add_wheel(&axle, palette, rolled);
    }
    const Pen flat = pen_finished(pen_turned(pen, AXIS_X, -90), (Finish){0});
    pen_halo(&flat, (Oval){{size.x / 2, 0, 0.06}, size.x, size.z * 1.7, 8},
             tint_fade(palette->shadow, 0.8));
    for (int puff = 2 * PUFFS; rolled > 0 && puff-- > 0;) {
        const double age = fraction_of(rolled * 0.3 + puff / (2.0 * PUFFS));
        const double out = (puff % 2 ? 1 : -1) * (size.z + 0.45 * age);
        mover_add_dust(frame, vec_add(front, xyz(1 + 4 * age, 0.3 + 0.9 * age, out)), 0.7, age);
    }
}
