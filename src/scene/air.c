#include "scene/air.h"

#include "art/noise.h"
#include "art/storm.h"

#define USUAL_DISTANCE 40.0 // of the eye, for which the palettes' fog is tuned
#define AFTER_A_BUMP 0.6

double air_storm_front(const Air *air) {
    const double far_behind = air->framing->left - 1.35;
    const double at_heel = air->runner_x - 3.3;
    if (air->storm < AFTER_A_BUMP)
        return lerp(far_behind, at_heel, air->storm / AFTER_A_BUMP);
    // It keeps off the runner until the very last, so that there is a fox to steer to safety.
    const double closing = (air->storm - AFTER_A_BUMP) / (1 - AFTER_A_BUMP);
    return at_heel + 2.4 * closing + 3.2 * smoothstep(0.85, 1, closing);
}

void air_set_light(const Air *air, DrawList *list) {
    const Framing *framing = air->framing;
    const double zoom = list->eye.z / USUAL_DISTANCE;
    const double across = (air_storm_front(air) - framing->left) / (framing->right - framing->left);
    list->light = air->style->palette->light;
    list->light.fog_start *= zoom;
    list->light.fog_density /= zoom;
    list->weather.gloom = lerp(0.42, 1, smoothstep(0, 0.85, air->storm));
    list->weather.gloom_edge =
        across * 2 - 1 + lerp(-0.55, 0.1, smoothstep(0, AFTER_A_BUMP, air->storm));
    list->weather.gloom_mirrored = false;
    list->weather.wind_phase = fmod(air->seconds * 2.6, FULL_TURN);
}

static void draw_motes(const Air *air, const Pen *pen, Vec3 origin) {
    const Pen light = pen_finished(*pen, (Finish){.additive = 0.4});
    const uint64_t seed = air->style->seed + 70;
    const double spacing = 1.1 / air->style->detail;
    const double band = 14; // they repeat upward, and show only near the ground
    const double blown = air->seconds * 0.7;
    const int64_t last = (int64_t)((air->framing->right + 4 - blown) / spacing);
    for (int64_t mote = (int64_t)((air->framing->left - 4 - blown) / spacing); mote <= last;
         mote++) {
        const double luck = noise_cell(seed, mote, 0);
        const double wander = air->seconds * (0.6 + luck) + luck * 50;
        const double height = noise_cell(seed, mote, 1) * band + 0.4 * sin(wander);
        const double above = remainder(height - air->framing->ground - 3.5, band);
        const Vec3 at = {(double)mote * spacing + blown + 0.5 * cos(wander * 0.7),
                         air->framing->ground + 3.5 + above,
                         lerp(-6, 3, noise_cell(seed, mote, 2))};
        const double opacity = smoothstep(5, 2.5, fabs(above)) * (0.7 + 0.29 * sin(wander * 3));
        if (opacity > 0)
            pen_disc(&light, circle(vec_sub(at, origin), 0.05 + 0.04 * luck, 6),
                     tint_fade(air->style->palette->mote, opacity),
                     tint_fade(air->style->palette->mote, opacity * 0.25));
    }
}

void air_draw(const Air *air, const Pen *pen, Vec3 origin, Vec3 eye) {
    const Framing *framing = air->framing;
    const Vec3 foot = {air_storm_front(air), framing->ground, 0};
    const StormShape shape = {.left = framing->left - foot.x,
                              .bottom = framing->bottom - foot.y,
                              .top = framing->top - foot.y,
                              .eye_distance = eye.z,
                              .menace = air->storm,
                              .seconds = air->seconds};
    const Pen at_foot = pen_moved(*pen, vec_sub(foot, origin));
    draw_motes(air, pen, origin);
    storm_add(&at_foot, air->style->palette, &shape, vec_sub(eye, foot));
}
