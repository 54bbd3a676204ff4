// Active power-ups in third person: drawn around the fox.
#include "engine/mesh/mesh_math.h"
#include "scene/art/powerup_meshes.h"
#include "scene/effects/effects.h"

#define BUBBLE_RADIUS 1.12
#define NEARER 1.9 // metres nearer than the fox, so that the ground does not clip the effects

enum {
    FIELD_LINES = 3,
    GUST_RIBBONS = 12,
    RIBBON_STEPS = 8
};

typedef struct {
    const Billboard *billboard;
    const PowerupState *powerups;
    const FoxFrame *fox_frame;
    Vec3 middle;     // of the fox
    Pen facing;      // faces the camera, and lines up with `middle`
    double boldness; // 1 from close by, and more from afar, where small things would be lost
    double seconds;
    double opacity; // fades as the camera enters the head
} ThirdPersonDraw;

static double strength_of(const ThirdPersonDraw *draw, Powerup powerup) {
    return draw->opacity * powerup_state_strength(draw->powerups, powerup, draw->seconds);
}

// Lines of force close in from both sides.
static void draw_magnet(const ThirdPersonDraw *draw, double strength) {
    for (int line = 0; line < FIELD_LINES; line++) {
        const double age = fraction_of(draw->seconds * 1.1 + (double)line / FIELD_LINES);
        const double opacity = strength * min_of(1.6 * sin(age * FULL_TURN / 2), 0.95);
        for (int side = 0; side < 2; side++) {
            Crescent crescent = {lerp(1.5, 0.75, age), 0.04 * draw->boldness, side * FULL_TURN / 2,
                                 0.5};
            powerup_mesh_crescent(&draw->facing, crescent, tint_fade(accents.scarf, opacity));
            crescent.radius -= crescent.half_width;
            crescent.half_width /= 2;
            powerup_mesh_crescent(&draw->facing, crescent, tint_fade(accents.cream, opacity));
        }
    }
}

static void draw_shield(const ThirdPersonDraw *draw, double strength) {
    const Pen pen =
        pen_scaled(draw->facing, BUBBLE_RADIUS * sqrt(draw->powerups->shown[POWERUP_SHIELD]));
    powerup_mesh_bubble(&pen, strength, draw->seconds);
}

// A badge floats beside the shoulder, a little behind.
static void draw_badge(const ThirdPersonDraw *draw, Powerup powerup, double strength, Vec3 place) {
    place.y += 0.07 * sin(draw->seconds * 4 + place.y * 3);
    const Pen pen = pen_scaled(pen_moved(pen_scaled(draw->facing, draw->boldness), place), 0.19);
    powerup_mesh_badge(&pen, powerup, strength);
}

static void draw_double_coins(const ThirdPersonDraw *draw, double strength) {
    draw_badge(draw, POWERUP_DOUBLE_COINS, strength, xyz(-0.95, 0.36, 0));
}

static void draw_second_wind(const ThirdPersonDraw *draw, double strength) {
    draw_badge(draw, POWERUP_SECOND_WIND, strength, xyz(-0.6, 0.74, 0));
}

// A pair of wings, swept back and out so that they show from the side and from behind.
static void draw_feather(const ThirdPersonDraw *draw, double strength) {
    const Pen feet = billboard_pen(draw->billboard, draw->fox_frame->feet);
    const Pen back = fox_animation_back(&feet, draw->fox_frame);
    for (int side = -1; side <= 1; side += 2) {
        const double spread = 46 + 16 * sin(draw->seconds * 9);
        const Pen wing = pen_turned(pen_moved(back, xyz(0, 0, side * 0.08)), AXIS_Y, side * spread);
        const Pen sized = pen_scaled(wing, 1.15 * draw->powerups->shown[POWERUP_FEATHER]);
        powerup_mesh_wing(&sized, strength);
    }
}

// Ribbons of wind that wind round the fox's way and stream behind it.
static void draw_gust(const ThirdPersonDraw *draw) {
    const Tint tint = powerup_state_flight_tint(draw->powerups);
    const Pen pen = billboard_pen(draw->billboard, draw->middle);
    for (int ribbon = 0; ribbon < GUST_RIBBONS; ribbon++) {
        const double age = fraction_of(draw->seconds * 1.7 + noise_cell(4, ribbon, 0));
        const double opacity = draw->opacity * draw->powerups->flight * sin(age * FULL_TURN / 2);
        const Tint own = tint_fade(ribbon % 2 ? tint : accents.cream, 0.9 * opacity);
        MeshPoint last[2];
        for (int step = 0; step <= RIBBON_STEPS; step++) {
            const double share = (double)step / RIBBON_STEPS, behind = 2.2 * age + 2.2 * share;
            const double angle = FULL_TURN * ribbon / GUST_RIBBONS + behind * 0.7;
            const double half = 0.13 * draw->boldness * sin(share * FULL_TURN / 2);
            MeshPoint next[2];
            for (int edge = 0; edge < 2; edge++) {
                const Vec3 out = vec_scale(vec_at_angle(angle + half * (edge - 0.5)),
                                           0.25 + 0.42 * sqrt(behind) + half * edge * 0.6);
                next[edge] = corner(1.5 - behind, out.y, out.x, own);
            }
            if (step > 0)
                pen_quad(&pen, last[0], last[1], next[1], next[0]);
            last[0] = next[0];
            last[1] = next[1];
        }
    }
}

// A ring in the power-up's colour, and its emblem rising.
static void draw_flare(const ThirdPersonDraw *draw, Powerup powerup, double spent) {
    const Tint tint = tint_fade(powerup_icon_of(powerup)->tint, draw->opacity * 0.9 * (1 - spent));
    pen_ring(&draw->facing, circle(xyz(0, 0, 0), 0.6 + 1.5 * sqrt(spent), 28),
             lerp(0.6, 0.97, sqrt(spent)), tint_fade(tint, 0), tint);
    const Pen sign =
        pen_scaled(pen_moved(draw->facing, xyz(0, 1 + 0.7 * sqrt(spent), 0)), 0.3 * draw->boldness);
    powerup_mesh_badge(&sign, powerup, draw->opacity * smoothstep(1, 0.6, spent));
}

static void draw_swoosh(const ThirdPersonDraw *draw, double spent) {
    const double opacity = draw->opacity * 0.95 * (1 - spent * spent);
    for (int i = 0; i < 3; i++) {
        const Crescent crescent = {0.85 + 0.5 * sqrt(spent), 0.075 * (1 - spent),
                                   FULL_TURN * i / 3 - 3 * sqrt(spent), 0.75};
        powerup_mesh_crescent(&draw->facing, crescent, tint_fade(accents.cream, opacity));
        pen_glint(&draw->facing, vec_scale(vec_at_angle(crescent.middle - 0.8), crescent.radius),
                  0.3 * (1 - spent), tint_fade(accents.coin_shine, opacity));
    }
}

static void draw_bursts(const ThirdPersonDraw *draw) {
    const PowerupState *powerups = draw->powerups;
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        if (powerups->since_gained[powerup] < POWERUP_BURST_SECONDS)
            draw_flare(draw, powerup, powerups->since_gained[powerup] / POWERUP_BURST_SECONDS);
    if (powerups->since_spent[POWERUP_SECOND_WIND] < POWERUP_BURST_SECONDS)
        draw_flare(draw, POWERUP_SECOND_WIND,
                   powerups->since_spent[POWERUP_SECOND_WIND] / POWERUP_BURST_SECONDS);
    if (powerups->since_spent[POWERUP_SHIELD] < POWERUP_BURST_SECONDS) {
        const Pen pen = pen_scaled(draw->facing, BUBBLE_RADIUS);
        powerup_mesh_shards(&pen, powerups->since_spent[POWERUP_SHIELD] / POWERUP_BURST_SECONDS);
    }
    if (powerups->since_near_miss < SWOOSH_SECONDS)
        draw_swoosh(draw, powerups->since_near_miss / SWOOSH_SECONDS);
}

void powerups_third_person_draw(const Billboard *billboard, const PowerupState *powerups,
                                const FoxFrame *fox_frame, double seconds) {
    static void (*const painters[POWERUP_COUNT])(const ThirdPersonDraw *, double) = {
        [POWERUP_MAGNET] = draw_magnet,
        [POWERUP_SHIELD] = draw_shield,
        [POWERUP_DOUBLE_COINS] = draw_double_coins,
        [POWERUP_FEATHER] = draw_feather,
        [POWERUP_SECOND_WIND] = draw_second_wind};
    if (billboard->inside == 1)
        return;
    const Vec3 middle =
        vec_add(fox_frame->feet, xyz(0, 0.4 + fox_frame->pose.joints[JOINT_HIP_HEIGHT], 0));
    const double distance = vec_length(vec_sub(middle, billboard->camera.eye));
    const double share = max_of(1 - NEARER / distance, 0.5);
    const Pen facing = billboard_facing(billboard, vec_lerp(billboard->camera.eye, middle, share));
    const ThirdPersonDraw draw = {.billboard = billboard,
                                  .powerups = powerups,
                                  .fox_frame = fox_frame,
                                  .middle = middle,
                                  .facing = pen_scaled(facing, share),
                                  .boldness = lerp(1, 1.5, smoothstep(8, 30, distance)),
                                  .seconds = seconds,
                                  .opacity = 1 - billboard->inside};
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        if (painters[powerup] && powerups->shown[powerup] > 0)
            painters[powerup](&draw, strength_of(&draw, powerup));
    if (powerups->flight > 0 && !powerups->is_kite)
        draw_gust(&draw);
    draw_bursts(&draw);
}
