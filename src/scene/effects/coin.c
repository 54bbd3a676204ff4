#include "scene/effects/coin.h"

#include "engine/mesh/primitives.h"
#include "scene/art/palette.h"
#include "scene/art/powerup_meshes.h"

#define COIN_RADIUS 0.33

enum {
    COIN_SIDES = 10
};

static void add_face(const Pen *pen) {
    const Tint bright = tint_mix(accents.coin, accents.coin_shine, 0.4);
    const Tint deep = tint_mix(accents.coin, accents.coin_rim, 0.2);
    pen_plate(pen, circle(xyz(0, 0, 0.15), 1, COIN_SIDES), accents.coin_rim);
    pen_plate(pen, circle(xyz(0, 0, 0.17), 0.84, COIN_SIDES), bright);
    pen_disc(pen, circle(xyz(0, 0, 0.19), 0.68, COIN_SIDES), accents.coin, deep);
    pen_diamond(pen, xyz(0, 0, 0.22), xyz(0, 0.46, 0), xyz(0.32, 0, 0), accents.coin_shine);
}

// The coin lingers face on and flips quickly, so that it is seldom a sliver. Its faces are alike,
// so half a turn is a full cycle.
static double turn_degrees(double phase) {
    const double swing = fraction_of(phase * 0.75) * 2 - 1;
    return swing * (30 + 60 * pow(swing, 12));
}

void coin_add(const Pen *pen, double phase, bool is_far) {
    const Pen plain = pen_finished(*pen, (Finish){0});
    const Pen coin = pen_scaled(pen_turned(plain, AXIS_Y, turn_degrees(phase)), COIN_RADIUS);
    const Section rim[] = {{{0, 0, -0.15}, 1, 1, accents.coin_rim},
                           {{0, 0, 0.15}, 1, 1, accents.coin_rim}};
    if (is_far) {
        pen_plate(&coin, circle(xyz(0, 0, 0), 1, 8), accents.coin_rim);
        pen_disc(&coin, circle(xyz(0, 0, 0.17), 0.84, 8), accents.coin_shine, accents.coin);
    } else {
        pen_loft(&coin, &(Loft){rim, 2, COIN_SIDES, .up = {1, 0, 0}, .open = true});
        add_face(&coin);
    }

    const Pen light = pen_finished(*pen, (Finish){.additive = 0.6});
    pen_halo(&light, circle(xyz(0, 0, -COIN_RADIUS), COIN_RADIUS * 1.9, 8),
             tint_fade(accents.coin_halo, 0.45));
    const double glint = 1 - fabs(fraction_of(phase * 0.25) - 0.5) / 0.05;
    if (glint > 0)
        pen_glint(&plain, xyz(0.2, 0.24, 0.4), 0.3 * glint, accents.coin_shine);
}

void coin_draw_pickup(const Pen *pen, const Run *run, const Piece *piece, uint32_t coin,
                      double phase, bool is_far) {
    const PickupKind pickup = run_pickup_in(run, piece, coin);
    if (pickup == PICKUP_NONE)
        coin_draw(pen, run, phase, is_far);
    else if (pickup == PICKUP_KITE)
        powerup_mesh_pickup(pen, &kite_icon, phase);
    else if (pickup == PICKUP_PARCEL)
        powerup_mesh_pickup(pen, &parcel_icon, phase);
    else
        powerup_mesh_pickup(pen, powerup_icon_of(powerup_of_pickup(pickup)), phase);
}

void coin_draw(const Pen *pen, const Run *run, double phase, bool is_far) {
    // A pair of coins slides together over the last second of double coins.
    const double apart = min_of(run->powerups.left[POWERUP_DOUBLE_COINS] * TICK_SECONDS, 1);
    for (int side = apart > 0 ? -1 : 1; side <= 1; side += 2) {
        const Pen moved = pen_moved(*pen, vec_scale(xyz(-0.14, -0.12, 0.14), side * apart));
        coin_add(&moved, phase, is_far);
    }
}
