// The landing marker shows where and when a flight will set the runner down: a pillar of light, and
// a ring on the ground that closes on it.
#include "scene/art/palette.h"
#include "scene/effects/effects.h"

#define RADIUS 0.9
#define CLOSING_SECONDS 1.6
#define PILLAR_HEIGHT 9.0

enum {
    RING_SIDES = 28,
    ARROWS = 3
};

static void draw_rings(const Billboard *billboard, Vec3 place, double seconds_left, Tint tint) {
    const Pen ground =
        pen_turned(billboard_pen(billboard, vec_add(place, xyz(0, 0.09, 0))), AXIS_X, -90);
    const Oval target = circle(xyz(0, 0, 0), RADIUS, RING_SIDES);
    pen_disc(&ground, target, tint_fade(tint, 0.3), tint_fade(tint, 0.85));
    pen_ring(&ground, target, 0.82, tint_fade(accents.cream, 0.95), tint_fade(accents.cream, 0.95));
    const double open = min_of(seconds_left / CLOSING_SECONDS, 1), radius = RADIUS + 2.2 * open;
    const Tint closing = tint_fade(tint, 0.95 * smoothstep(1, 0.8, open));
    pen_ring(&ground, circle(xyz(0, 0, 0), radius, RING_SIDES), 1 - 0.22 / radius, closing,
             closing);
}

// The arrow points down at the pen. `grown` is metres added all round, for an outline.
static void draw_arrow(const Pen *pen, double grown, Tint tint) {
    for (int side = -1; side <= 1; side += 2) {
        const double x = side * (0.62 + grown * 0.8);
        pen_quad(pen, corner(0, -grown, 0, tint), corner(x, 0.5 - grown * 0.4, 0, tint),
                 corner(x, 0.82 + grown * 1.6, 0, tint), corner(0, 0.32 + grown, 0, tint));
    }
}

// The pillar stands upright, and turns to face the eye.
static void draw_pillar(const Billboard *billboard, Vec3 place, double seconds_left, Tint tint) {
    const Vec3 away = vec_sub(place, billboard->camera.eye);
    const double opacity =
        smoothstep(2, 9, hypot(away.x, away.z)) * smoothstep(0, 0.2, seconds_left);
    if (opacity == 0)
        return;
    const Pen pen =
        pen_seen_along(billboard_pen(billboard, place), xyz(away.x, 0, away.z), xyz(0, 1, 0));
    const Tint foot = tint_fade(tint, 0.75 * opacity), top = tint_fade(accents.cream, 0);
    pen_quad(&pen, corner(-RADIUS, 0, 0, foot), corner(RADIUS, 0, 0, foot),
             corner(RADIUS * 0.8, PILLAR_HEIGHT, 0, top),
             corner(-RADIUS * 0.8, PILLAR_HEIGHT, 0, top));
    // Distant arrows are larger, to keep their size on screen.
    const Pen arrows =
        pen_scaled(pen, clamp(vec_length(away) * billboard->camera.spread / 10, 1, 2.4));
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        const double height = fraction_of(seconds_left * 0.9 + (double)arrow / ARROWS);
        const double own = 0.98 * opacity * smoothstep(1, 0.7, height);
        const Pen tip = pen_moved(arrows, xyz(0, 0.3 + 2.8 * height, 0.02));
        draw_arrow(&tip, 0.11, tint_fade(accents.eye, 0.7 * own));
        draw_arrow(&tip, 0, tint_fade(accents.cream, own));
    }
}

void landing_marker_draw(const Billboard *billboard, Vec3 place, double seconds_left, Tint tint) {
    draw_rings(billboard, place, seconds_left, tint);
    draw_pillar(billboard, place, seconds_left, tint);
}
