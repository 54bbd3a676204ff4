// The plaza's market: the quest board on the left, the shop's stall on the right, and the animals.
#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "scene/props/small_props.h"
#include "views/plaza/plaza_art.h"

// The quest board and the stall

#define ASIDE 6.9
#define MARKET_SCALE 0.72  // any larger, and they would hide the town
#define INWARD 20.0        // degrees
#define ORNAMENT_UNIT 0.02 // metres
#define KEEPER_UNIT 0.029  // of the stall's

static void add_sheet(const Pen *pen, Vec3 at, double half_width, double half_height, Tint tint) {
    const Tint low = tint_scale(tint, 0.92);
    pen_quad(pen, corner(at.x - half_width, at.y - half_height, at.z, low),
             corner(at.x + half_width, at.y - half_height, at.z, low),
             corner(at.x + half_width, at.y + half_height, at.z, tint),
             corner(at.x - half_width, at.y + half_height, at.z, tint));
}

static void add_post(const Pen *pen, const Palette *palette, double x, double z, double height) {
    pen_limb(pen, corner(x, 0, z, palette->bark.dark), corner(x, height, z, palette->timber.dark),
             0.16, 0.12, 4);
}

static void add_notice(const Pen *board, Rng *rng, const Palette *palette, double x) {
    const double tilt = rng_between(rng, -7, 7);
    const Pen paper =
        pen_lit(pen_turned(pen_moved(*board, xyz(x, 1.82 + rng_between(rng, -0.08, 0.08), 0.12)),
                           AXIS_Z, tilt),
                0.15);
    add_sheet(&paper, xyz(0, 0, 0), 0.38, 0.54, palette->dust);
    for (int line = 0; line < 4; line++)
        add_sheet(&paper, xyz(0, 0.27 - 0.16 * line, 0.015),
                  line ? rng_between(rng, 0.18, 0.28) : 0.2, line ? 0.018 : 0.045,
                  palette->timber.dark);
    pen_disc(&paper, circle(xyz(0.18, -0.38, 0.015), 0.09, 8), palette->roof, palette->roof);
    pen_disc(&paper, circle(xyz(0, 0.47, 0.015), 0.04, 6), palette->bark.dark, palette->bark.dark);
}

static void add_board(const Pen *pen, Rng *rng, const Palette *palette) {
    for (int side = -1; side <= 1; side += 2) {
        add_post(pen, palette, side * 1.62, 0, 3);
        pen_block(pen, box_around(xyz(side * 1.62, 0.15, 0), xyz(0.26, 0.15, 0.26)), 0.06,
                  palette->stone);
        const Pen pitch = pen_turned(
            pen_turned(pen_moved(*pen, xyz(0, 3.45, 0)), AXIS_Y, 90 + 90 * side), AXIS_X, 42);
        for (int row = 0; row < 3; row++)
            pen_block(&pitch,
                      (Box){{-2.05, -0.05, row * 0.3}, {2.05, 0.14 - 0.04 * row, row * 0.3 + 0.33}},
                      0,
                      (Tones){tint_scale(palette->roof, 1.08 - 0.08 * row), palette->timber.dark});
    }
    for (int plank = 0; plank < 5; plank++)
        pen_block(pen, (Box){{-1.55, 0.95 + plank * 0.37, -0.06}, {1.55, 1.3 + plank * 0.37, 0.06}},
                  0.02,
                  (Tones){tones_at(palette->timber, rng_between(rng, 0.55, 0.9)),
                          tones_at(palette->timber, 0.4)});
    pen_block(pen, (Box){{-1.75, 0.84, -0.1}, {1.75, 0.98, 0.2}}, 0.03, palette->timber);
    for (int notice = -1; notice <= 1; notice++)
        add_notice(pen, rng, palette, notice * 0.98);
    // A sealed letter, as its sign.
    const Pen sign = pen_lit(pen_moved(*pen, xyz(0, 3.32, 0.72)), 0.15);
    pen_disc(&sign, circle(xyz(0, 0, 0), 0.52, 14), palette->timber.dark, palette->bark.dark);
    add_sheet(&sign, xyz(0, 0, 0.02), 0.34, 0.23, palette->dust);
    pen_triangle(&sign, corner(-0.34, 0.23, 0.04, palette->straw),
                 corner(0.34, 0.23, 0.04, palette->straw), corner(0, -0.05, 0.04, palette->straw));
    pen_disc(&sign, circle(xyz(0, -0.04, 0.06), 0.075, 8), palette->roof, palette->roof);
}

static void add_awning(const Pen *pen, const Palette *palette, Tint awning) {
    const int stripes = 9;
    const double half = 2.15, width = 2 * half / stripes;
    const Pen cloth = pen_lit(*pen, 0.4);
    for (int i = 0; i < stripes; i++) {
        const double left = -half + i * width, right = left + width;
        const Tint tint = i % 2 ? palette->dust : awning, shade = tint_scale(tint, 0.85);
        for (int side = -1; side <= 1; side += 2) {
            const double z = side * 1.25 - 0.3;
            pen_quad(&cloth, corner(left * 0.85, 3.85, -0.3, shade),
                     corner(right * 0.85, 3.85, -0.3, shade), corner(right, 3.02, z, tint),
                     corner(left, 3.02, z, tint));
        }
        pen_disc(&cloth, (Oval){{left + width / 2, 3, 0.94}, width / 2, 0.22, 10}, tint, shade);
    }
}

static void add_bottle(const Pen *pen, Vec3 at, double size, Tint tint) {
    const Tint pale = tint_mix(tint, plaza_dye(3), 0.6);
    static const LatheLevel glass[] = {{0, 200, 0}, {300, 380, 0}, {620, 120, 1}, {950, 130, 1}};
    const Tint tints[] = {tint, pale};
    const Pen own = pen_lit(pen_scaled(pen_moved(*pen, at), size), 0.25);
    pen_lathe(&own, glass, COUNT_OF(glass), tints, 6, 0);
}

static void add_barrel(const Pen *pen, const Palette *palette, Vec3 at) {
    const Tint wood = tones_at(palette->timber, 0.7), hoop = palette->bark.dark;
    static const LatheLevel staves[] = {{0, 360, 0},   {200, 430, 1}, {280, 450, 0},
                                        {720, 450, 1}, {800, 430, 0}, {1000, 360, 0}};
    const Tint tints[] = {wood, hoop};
    const Pen own = pen_moved(*pen, at);
    pen_lathe(&own, staves, COUNT_OF(staves), tints, 9, LATHE_BANDED);
}

static void add_stall(const Pen *pen, Rng *rng, const Palette *palette, Tint awning) {
    for (int post = 0; post < 4; post++)
        add_post(pen, palette, post % 2 ? 1.9 : -1.9, post / 2 ? 0.7 : -1.3, 3.1);
    add_awning(pen, palette, awning);
    const Pen lamplit = pen_lit(*pen, 0.2);
    add_sheet(&lamplit, xyz(0, 1.6, -1.3), 1.9, 1.55,
              tint_mix(palette->timber.light, palette->flame.dark, 0.45));
    for (int plank = 0; plank < 8; plank++)
        pen_block(
            pen, (Box){{-1.84 + plank * 0.46, 0, 0.2}, {-1.4 + plank * 0.46, 0.95, 0.75}}, 0,
            (Tones){tones_at(palette->timber, rng_between(rng, 0.55, 0.9)), palette->timber.dark});
    pen_block(pen, (Box){{-2.05, 0.95, 0.05}, {2.05, 1.08, 0.95}}, 0.03, palette->timber);
    pen_triangle(pen, corner(-0.7, 0.96, 0.97, awning), corner(0.7, 0.96, 0.97, awning),
                 corner(0, 0.3, 0.9, tint_scale(awning, 0.7)));
    pen_block(pen, (Box){{-1.8, 2.02, -1.3}, {1.8, 2.1, -0.95}}, 0, palette->bark);
    for (int i = 0; i < 6; i++) {
        const double side = i % 2 ? 1 : -1, x = side * (0.85 + 0.19 * (i - i % 2));
        add_bottle(pen, xyz(x, 1.08, 0.55), rng_between(rng, 0.4, 0.62),
                   tint_scale(plaza_dye(i * 3 + 1), 0.95));
        add_bottle(pen, xyz(x, 2.1, -1.1), rng_between(rng, 0.35, 0.5), plaza_dye(i + 2));
    }
    add_barrel(pen, palette, xyz(2.7, 0, 0.5));
    add_barrel(pen, palette, xyz(3.3, 0, -0.3));
    for (int fruit = 0; fruit < 7; fruit++)
        pen_lump(pen, rng, vec_add(xyz(2.7, 1.08, 0.5), vec_scatter(rng, xyz(0.22, 0.06, 0.22))),
                 xyz(0.14, 0.14, 0.14), 5, palette->crowns[0]);
}

static void add_ornament(const Pen *pen, Rng *rng, const ArtContext *art, const Shape *figure,
                         Vec3 at) {
    const Palette *palette = art->palette;
    const Pen own = pen_moved(*pen, at);
    plaza_add_pool(&own, 1.3, tint_fade(palette->shadow, 0.5), 0);
    if (figure) {
        const Pen small = pen_lit(pen_scaled(own, ORNAMENT_UNIT), 0.6);
        figure_add(&small, figure, &(FigureLook){.art = art});
        return;
    }
    pen_block(&own, (Box){{-0.7, 0, -0.35}, {0.7, 0.4, 0.35}}, 0.05, palette->stone);
    pen_lump(&own, rng, xyz(0, 0.48, 0), xyz(0.68, 0.3, 0.34), 8, palette->foliage);
    for (int flower = 0; flower < 14; flower++) {
        const Pen stem =
            pen_moved(own, vec_add(xyz(0, 0.45, 0), vec_scatter(rng, xyz(0.6, 0.05, 0.3))));
        prop_flower(&stem, rng, palette);
    }
}

static Pen market_stall_pen(const Pen *pen) {
    return pen_scaled(pen_turned(pen_moved(*pen, xyz(ASIDE, 0, -1)), AXIS_Y, -INWARD),
                      MARKET_SCALE);
}

void market_add(const Pen *pen, const ArtContext *art, const Town *town) {
    const Palette *palette = art->palette;
    const Pen board = pen_scaled(pen_turned(pen_moved(*pen, xyz(-ASIDE, 0, -0.6)), AXIS_Y, INWARD),
                                 MARKET_SCALE),
              stall = market_stall_pen(pen);
    Rng rng = rng_stream(1, "market", 0);
    plaza_add_pool(&board, 2.4, tint_fade(palette->shadow, 0.5), 0);
    plaza_add_pool(&stall, 3.2, tint_fade(palette->shadow, 0.6), 0);
    add_board(&board, &rng, palette);
    add_stall(&stall, &rng, palette, tint_of_hex(town->colours[TOWN_AWNING]));
    add_barrel(&board, palette, xyz(-2.5, 0, 0.2));
    for (int side = -1; side <= 1; side += 2) {
        add_ornament(pen, &rng, art, town_market(town)->ornament, xyz(side * 6.4, 0, 3.6));
        add_ornament(pen, &rng, art, town_market(town)->ornament, xyz(side * 4.4, 0, 7.2));
    }
}

// Animals: the stall's keeper, doves, and fireflies

enum {
    DOVES = 6,
    FIREFLIES = 36
};

static const Tones coat = {HEX(0x9890A4), HEX(0x585068)};

static void add_keeper(const Pen *stall, const ArtContext *art, const Market *market,
                       double seconds) {
    const Pen feet = pen_moved(pen_finished(*stall, (Finish){.lit = 0.45}), xyz(0, 0.3, -0.35));
    const Pen body =
        pen_scaled(pen_turned(feet, AXIS_Y, -12 + 14 * sin(seconds * 0.6)), KEEPER_UNIT);
    // Out of step with the townsperson, who waves and blinks by the same clock.
    const FigureLook look = {art, market->fur, market->clothes, seconds + 3};
    figure_add(&body, folk_body + FOLK_LEG_SHAPES, &look); // the counter hides the legs
    figure_add(&body, market->keeper, &look);
}

// A dove walks round a small circle, and pecks.
static void add_dove(const Pen *pen, const Palette *palette, int index, double seconds) {
    const double luck = noise_cell(4, index, 0), time = seconds + 40 * luck;
    const Vec3 home = {(index % 2 ? 1 : -1) * (3.4 + 1.3 * luck), 0, -2 + index * 0.9};
    const Pen circling =
        pen_turned(pen_moved(*pen, home), AXIS_Y, 14 * (time + sin(time)) + 360 * luck);
    const Pen feet = pen_moved(pen_lit(circling, 0.5), xyz(0, 0, 0.45));
    plaza_add_pool(&feet, 0.26, tint_fade(palette->shadow, 0.5), 0);
    pen_limb(&feet, corner(0, 0, 0, palette->roof), corner(0, 0.14, 0, palette->roof), 0.015, 0.02,
             3);
    const Pen body =
        pen_turned(pen_moved(feet, xyz(0, 0.17, 0)), AXIS_Z,
                   -55 * smoothstep(0.3, 0.9, sin(time * 7)) * smoothstep(0, -0.4, cos(time)));
    const Tint tint = index % 3 ? palette->dust : coat.light;
    const Section dove[] = {
        {{-0.27, 0.03, 0}, 0.01, 0.05, coat.dark}, {{-0.06, 0, 0}, 0.085, 0.085, tint},
        {{0.07, 0.04, 0}, 0.08, 0.075, tint},      {{0.11, 0.15, 0}, 0.045, 0.045, tint},
        {{0.15, 0.2, 0}, 0.04, 0.04, tint},        {{0.23, 0.18, 0}, 0, 0, palette->flame.dark}};
    pen_loft(&body, &(Loft){dove, COUNT_OF(dove), 6, .up = {0, 0, 1}});
}

void animals_add(const Pen *pen, const ArtContext *art, const Town *town, double seconds) {
    const bool is_night = town->sky.stars;
    const Palette *palette = art->palette;
    const Pen stall = market_stall_pen(pen), glow = pen_finished(*pen, (Finish){.additive = 0.5});
    add_keeper(&stall, art, town_market(town), seconds);
    for (int dove = 0; dove < DOVES && !is_night; dove++)
        add_dove(pen, palette, dove, seconds);
    for (int fly = 0; fly < FIREFLIES && is_night; fly++) {
        const double time = seconds * 0.4 + 50 * noise_cell(4, fly, 1);
        const Vec3 at = {lerp(-11, 11, noise_cell(4, fly, 2)) + sin(time),
                         0.8 + 3 * noise_cell(4, fly, 3) + 0.4 * sin(time * 1.7),
                         lerp(-9, 4, noise_cell(4, fly, 4))};
        pen_halo(&glow, circle(at, 0.09, 6), tint_fade(palette->mote, 0.55 + 0.44 * sin(time * 5)));
    }
}
