// The side view's weather, fog and storm.
#include "scene/effects/weather.h"
#include "scene/effects/storm.h"
#include "views/side/side_view_internal.h"

#define WEATHER_CEILING 44.0 // metres above the foot of a tall picture
#define CALM_GAP 4.6         // metres out of the picture, where only its gloom shows

static double usual_front(const SideWeather *weather) {
    const double far_behind = weather->framing->left - CALM_GAP;
    const double at_heel = weather->runner_x - 3.3;
    if (weather->storm < AFTER_A_BUMP)
        return lerp(far_behind, at_heel, pow(weather->storm / AFTER_A_BUMP, 0.7));
    // The storm keeps off the runner until the very last, so that the player can see the fox.
    const double closing = (weather->storm - AFTER_A_BUMP) / (1 - AFTER_A_BUMP);
    return at_heel + 2.4 * closing + 3.2 * smoothstep(0.85, 1, closing);
}

// A surge stands further off than a storm that is as close, to show the ground falling into it.
double side_weather_storm_front(const SideWeather *weather) {
    const double room = min_of(weather->runner_x - weather->framing->left, 14);
    const double threat = smoothstep(0.35, SURGE_MOST_STORM, weather->storm);
    const double gap = room * (lerp(0.82, 0.62, threat) - 0.2 * weather->surge.lunge);
    return lerp(usual_front(weather), weather->runner_x - max_of(gap, 4.5), weather->surge.wall);
}

void side_weather_set_light(const SideWeather *weather, DrawList *list) {
    const Framing *framing = weather->framing;
    const double zoom = list->eye.z / SIDE_USUAL_DISTANCE;
    const double across =
        (side_weather_storm_front(weather) - framing->left) / (framing->right - framing->left);
    list->light = weather->art->palette->light;
    list->light.fog_start *= zoom;
    list->light.fog_density /= zoom;
    list->weather.gloom =
        lerp(0.42, 1, smoothstep(0, 0.85, weather->storm)) * lerp(1, 0.45, weather->surge.overcast);
    list->weather.gloom_edge =
        across * 2 - 1 + lerp(-0.35, 0.1, smoothstep(0, AFTER_A_BUMP, weather->storm));
    list->weather.gloom_mirrored = false;
    list->weather.wind_phase = fmod(weather->seconds * 2.6, FULL_TURN);
}

static void draw_flakes(const SideWeather *weather, const Pen *pen, Vec3 origin,
                        const Camera *camera) {
    const Framing *framing = weather->framing;
    const double height = min_of(framing->top - framing->bottom, WEATHER_CEILING);
    const Vec3 half = {(framing->right - framing->left) / 2, height / 2, 0};
    const WeatherParticles flakes = {
        .centre = {framing->left + half.x, framing->bottom + half.y, 0},
        .half = vec_add(half, xyz(2, 2, 5)),
        .spacing = 3.2,
        .size = 1,
        .metres = weather->runner_x,
        .seconds = weather->seconds};
    weather_draw(&flakes, pen, origin, weather->art, camera);
}

void side_weather_draw(const SideWeather *weather, const Pen *pen, Vec3 origin,
                       const Camera *camera) {
    const Vec3 eye = camera->eye;
    const Framing *framing = weather->framing;
    const Vec3 foot = {side_weather_storm_front(weather), framing->ground, 0};
    const StormShape shape = {.left = framing->left - foot.x,
                              .is_coarse = art_is_low_detail(weather->art),
                              .bottom = framing->bottom - foot.y,
                              .top = framing->top - foot.y,
                              .eye_distance = eye.z,
                              .flashless = weather->flashless,
                              .menace = max_of(weather->storm, 0.7 * weather->surge.wall),
                              .surge = weather->surge,
                              .seconds = weather->seconds};
    const Pen at_foot = pen_moved(*pen, vec_sub(foot, origin));
    draw_flakes(weather, pen, origin, camera);
    if (shape.menace > 1e-3)
        storm_add(&at_foot, weather->art->palette, &shape, vec_sub(eye, foot));
    storm_add_ceiling(&at_foot, &shape, framing->right - foot.x, vec_sub(eye, foot));
}
