// Active power-ups in first person: drawn at the edges of the picture, never near its middle.
#include "engine/mesh/mesh_math.h"
#include "scene/art/palette.h"
#include "scene/art/powerup_meshes.h"
#include "scene/effects/effects.h"

enum {
    FIELD_LINES = 3,
    GUST_LINES = 28,
    RIM_SIDES = 40
};

typedef struct {
    const PowerupState *powerups;
    Pen glass;
    Pen oval; // scaled so that a circle of radius 1 touches the edges of the picture
    double half_width;
    double size; // scale of shapes that are not stretched: less in a narrow picture
    double seconds;
    double opacity;
} FirstPersonDraw;

// A glow in the corners, from the oval of radius `from` outwards.
static void draw_rim(const FirstPersonDraw *draw, double from, Tint tint) {
    const double corners = 1.45;
    pen_ring(&draw->oval, circle(xyz(0, 0, 0), corners, RIM_SIDES), from / corners,
             tint_fade(tint, 0), tint);
}

static void draw_magnet(const FirstPersonDraw *draw, double strength) {
    for (int line = 0; line < FIELD_LINES; line++) {
        const double age = fraction_of(draw->seconds * 1.1 + (double)line / FIELD_LINES);
        const double opacity = strength * 0.9 * sin(age * FULL_TURN / 2);
        // The field lines close in on where the coins go, under the chin.
        const Pen chest = pen_scaled(pen_moved(draw->glass, xyz(0, -1.12, 0)), draw->size);
        Crescent crescent = {lerp(0.55, 0.18, age), 0.016, FULL_TURN / 4, 0.95};
        powerup_mesh_crescent(&chest, crescent, tint_fade(accents.scarf, opacity));
        crescent.radius -= 0.016;
        crescent.half_width = 0.008;
        powerup_mesh_crescent(&chest, crescent, tint_fade(accents.cream, opacity));
    }
}

static void draw_shield(const FirstPersonDraw *draw, double strength) {
    const Tint tint = powerup_icon_of(POWERUP_SHIELD)->tint;
    const double radius = 1.17 + 0.008 * sin(draw->seconds * 6);
    draw_rim(draw, radius - 0.14, tint_fade(accents.trim, 0.7 * strength));
    pen_ring(&draw->oval, circle(xyz(0, 0, 0), radius, 2 * RIM_SIDES), 0.975, tint_fade(tint, 0),
             tint_fade(accents.lightning, 0.75 * strength));
    powerup_mesh_crescent(&draw->oval, (Crescent){1.11, 0.014, 0.62, 0.2},
                          tint_fade(accents.lightning, 0.6 * strength));
    powerup_mesh_crescent(&draw->oval, (Crescent){1.11, 0.01, 3.8, 0.16},
                          tint_fade(accents.lightning, 0.5 * strength));
}

static void draw_badge(const FirstPersonDraw *draw, Powerup powerup, double strength, double side) {
    const Vec3 at = {side * 0.58 * draw->size, -0.86 + 0.015 * sin(draw->seconds * 4 + side), 0};
    const Pen pen = pen_scaled(pen_moved(draw->glass, at), 0.07 * draw->size);
    powerup_mesh_badge(&pen, powerup, strength);
}

static void draw_double_coins(const FirstPersonDraw *draw, double strength) {
    draw_badge(draw, POWERUP_DOUBLE_COINS, strength, 1);
}

static void draw_second_wind(const FirstPersonDraw *draw, double strength) {
    draw_badge(draw, POWERUP_SECOND_WIND, strength, -1);
}

// The tips of the wings, in the lower corners.
static void draw_feather(const FirstPersonDraw *draw, double strength) {
    for (int side = -1; side <= 1; side += 2) {
        const Pen root = pen_moved(draw->glass, xyz(side * (draw->half_width + 0.08), -1.04, 0));
        // Wings are flat and unlit, so they can be mirrored.
        const double size = 0.68 * draw->size;
        const Pen wing = pen_turned(pen_stretched(root, xyz(side * size, size, size)), AXIS_Z,
                                    -14 + 4 * sin(draw->seconds * 9));
        powerup_mesh_wing(&wing, strength);
    }
}

// Lines that rush outwards past the edges.
static void draw_speed_lines(const FirstPersonDraw *draw, Tint tint, double opacity) {
    for (int line = 0; line < GUST_LINES; line++) {
        const double time = draw->seconds * 2.6 + noise_cell(4, line, 0), age = fraction_of(time);
        const Vec3 way =
            vec_at_angle(FULL_TURN * (line + noise_cell(4, line, (int64_t)time)) / GUST_LINES);
        const double from = lerp(0.6, 1.15, age);
        const Tint own = tint_fade(line % 3 ? accents.cream : tint, 0.8 * opacity * sqrt(age));
        pen_stroke(&draw->oval, (MeshPoint){vec_scale(way, from + 0.45), own},
                   (MeshPoint){vec_scale(way, from), tint_fade(own, 0)}, 0.016, 0);
    }
}

static void draw_bursts(const FirstPersonDraw *draw) {
    const PowerupState *powerups = draw->powerups;
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++) {
        const double spent =
            min_of(powerups->since_gained[powerup], powerups->since_spent[powerup]) /
            POWERUP_BURST_SECONDS;
        if (spent < 1)
            draw_rim(draw, 0.75,
                     tint_fade(powerup_icon_of(powerup)->tint, draw->opacity * (1 - spent)));
    }
    if (powerups->since_spent[POWERUP_SHIELD] < POWERUP_BURST_SECONDS) {
        const Pen pen = pen_scaled(draw->oval, 0.62);
        powerup_mesh_shards(&pen, powerups->since_spent[POWERUP_SHIELD] / POWERUP_BURST_SECONDS);
    }
    if (powerups->since_near_miss < SWOOSH_SECONDS)
        draw_speed_lines(draw, accents.coin_shine,
                         draw->opacity * (1 - powerups->since_near_miss / SWOOSH_SECONDS));
}

void powerups_first_person_draw(const Billboard *billboard, const PowerupState *powerups,
                                double seconds) {
    static void (*const painters[POWERUP_COUNT])(const FirstPersonDraw *, double) = {
        [POWERUP_MAGNET] = draw_magnet,
        [POWERUP_SHIELD] = draw_shield,
        [POWERUP_DOUBLE_COINS] = draw_double_coins,
        [POWERUP_FEATHER] = draw_feather,
        [POWERUP_SECOND_WIND] = draw_second_wind};
    if (billboard->inside == 0)
        return;
    const Pen glass = billboard_screen(billboard);
    const double aspect = billboard->camera.aspect;
    const FirstPersonDraw draw = {.powerups = powerups,
                                  .glass = glass,
                                  .oval = pen_stretched(glass, xyz(aspect, 1, 1)),
                                  .half_width = aspect,
                                  .size = min_of(aspect * 0.85, 1),
                                  .seconds = seconds,
                                  .opacity = billboard->inside};
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        if (painters[powerup] && powerups->shown[powerup] > 0)
            painters[powerup](&draw,
                              draw.opacity * powerup_state_strength(powerups, powerup, seconds));
    if (powerups->flight > 0 && !powerups->is_kite) {
        draw_rim(
            &draw, 0.95,
            tint_fade(powerup_state_flight_tint(powerups), 0.6 * draw.opacity * powerups->flight));
        draw_speed_lines(&draw, powerup_state_flight_tint(powerups),
                         draw.opacity * powerups->flight);
    }
    draw_bursts(&draw);
}
