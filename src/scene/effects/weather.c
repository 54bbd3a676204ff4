#include "scene/effects/weather.h"

#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"

#define CLEAR_OF_EYE 9.0 // metres, for flakes of size 1

typedef struct {
    Vec3 at, right, up; // `right` and `up` face the camera, and are one radius long
    double turn;        // radians, growing with time
    Tint tint;
} Flake;

static Vec3 flake_spoke(const Flake *flake, double radians) {
    return vec_along(vec_scale(flake->right, cos(radians)), flake->up, sin(radians));
}

static void add_speck(const Pen *pen, const Flake *flake) {
    const int sides = 5;
    const MeshPoint middle = {flake->at, tint_fade(flake->tint, 0.95)};
    const Tint edge = tint_fade(flake->tint, 0.4);
    MeshPoint last = {vec_add(flake->at, flake->right), edge};
    for (int side = 1; side <= sides; side++) {
        const Vec3 out = vec_of_spoke(side, sides);
        const MeshPoint next = {
            vec_along(vec_along(flake->at, flake->right, out.x), flake->up, out.y), edge};
        pen_triangle(pen, middle, last, next);
        last = next;
    }
}

// A leaf is folded along its rib, and narrows as it tumbles edge on.
static void add_leaf(const Pen *pen, const Flake *flake) {
    const Vec3 along = flake_spoke(flake, flake->turn * 0.7);
    const Vec3 across = vec_scale(flake_spoke(flake, flake->turn * 0.7 + FULL_TURN / 4),
                                  0.42 + 0.22 * sin(flake->turn * 1.9));
    for (int side = -1; side <= 1; side += 2) {
        const Tint tint = tint_scale(flake->tint, 0.94 + 0.06 * side);
        pen_triangle(pen, (MeshPoint){vec_sub(flake->at, along), tint},
                     (MeshPoint){vec_along(vec_along(flake->at, along, -0.2), across, side), tint},
                     (MeshPoint){vec_add(flake->at, along), tint});
    }
}

static void add_streak(const Pen *pen, const Flake *flake) {
    const MeshPoint head = {flake->at, tint_fade(flake->tint, 0.6)};
    const Vec3 tail = xyz(vec_length(flake->up) * 11, 0, 0);
    for (int side = -1; side <= 1; side += 2)
        pen_triangle(pen, (MeshPoint){vec_along(head.at, flake->up, 0.5), head.tint},
                     (MeshPoint){vec_along(head.at, flake->up, -0.5), head.tint},
                     (MeshPoint){side > 0 ? vec_add(head.at, tail) : vec_sub(head.at, flake->right),
                                 tint_fade(head.tint, side > 0 ? 0 : 0.6)});
}

static void (*const flake_painters[])(const Pen *pen, const Flake *flake) = {
    [FLAKE_SPECK] = add_speck, [FLAKE_LEAF] = add_leaf, [FLAKE_STREAK] = add_streak};

typedef struct {
    const WeatherParticles *weather;
    const Camera *camera;
    const BiomeWeather *fall;
    Pen pen;
    Vec3 origin, right, up;
    Vec3 blown; // how far the wind has carried the grid of cells
    uint64_t seed;
    double density;
} Shower;

static double inside_share(const WeatherParticles *weather, Vec3 at) {
    const Vec3 off = vec_sub(at, weather->centre);
    const double room = min_of(min_of(weather->half.x - fabs(off.x), weather->half.y - fabs(off.y)),
                               weather->half.z - fabs(off.z));
    return smoothstep(0, weather->spacing * 0.6, room);
}

// With a metre to spare, for a flake's size and the bend.
static bool is_in_picture(const Shower *shower, Vec3 from_eye, double depth) {
    const Camera *camera = shower->camera;
    return fabs(vec_dot(from_eye, shower->right)) < depth * camera->spread * camera->aspect + 1 &&
           fabs(vec_dot(from_eye, shower->up) - depth * camera->shift) < depth * camera->spread + 1;
}

static void draw_cell(const Shower *shower, int64_t x, int64_t y, int64_t z) {
    const WeatherParticles *weather = shower->weather;
    const BiomeWeather *fall = shower->fall;
    const uint64_t seed = shower->seed + (uint64_t)z * 8;
    // As the weather thickens, each flake in turn grows from nothing.
    const double grown = smoothstep(0, 0.03, shower->density - noise_cell(seed, x, y));
    if (grown <= 0)
        return;
    const double luck = noise_cell(seed + 1, x, y);
    const double turn = weather->seconds * (1.4 + 1.8 * luck) + luck * 50;
    const Vec3 cell = {(double)x + noise_cell(seed + 2, x, y),
                       (double)y + noise_cell(seed + 3, x, y),
                       (double)z + noise_cell(seed + 4, x, y)};
    const Vec3 at =
        vec_along(vec_along(shower->blown, cell, weather->spacing),
                  xyz(sin(turn * 0.7), 0.5 * sin(turn), 0.6 * cos(turn * 0.6)), fall->flutter);
    const Vec3 from_eye = vec_sub(at, shower->camera->eye);
    const double depth = vec_dot(from_eye, shower->camera->forward);
    if (!is_in_picture(shower, from_eye, depth))
        return;
    const double radius = fall->radius * weather->size * lerp(0.6, 1.25, fraction_of(luck * 17)) *
                          grown * inside_share(weather, at) *
                          smoothstep(0.15, 1, depth / (CLEAR_OF_EYE * weather->size));
    if (radius > 0)
        flake_painters[fall->shape](
            &shower->pen, &(Flake){vec_sub(at, shower->origin), vec_scale(shower->right, radius),
                                   vec_scale(shower->up, radius), turn,
                                   tones_at(fall->tones, fraction_of(luck * 7))});
}

static void draw_shower(const Shower *shower) {
    const WeatherParticles *weather = shower->weather;
    const double margin = shower->fall->flutter;
    const Vec3 reach = vec_add(weather->half, xyz(margin, margin, margin));
    const Vec3 middle = vec_sub(weather->centre, shower->blown);
    const Vec3 low = vec_scale(vec_sub(middle, reach), 1 / weather->spacing);
    const Vec3 high = vec_scale(vec_add(middle, reach), 1 / weather->spacing);
    int cells = 0;
    for (int64_t z = (int64_t)floor(low.z); (double)z < high.z; z++)
        for (int64_t y = (int64_t)floor(low.y); (double)y < high.y; y++)
            for (int64_t x = (int64_t)floor(low.x); (double)x < high.x; x++) {
                if (cells++ == WEATHER_MOST_CELLS)
                    return;
                draw_cell(shower, x, y, z);
            }
}

void weather_draw(const WeatherParticles *weather, const Pen *pen, Vec3 origin,
                  const ArtContext *art, const Camera *camera) {
    const BiomeMix mix = biome_at(weather->metres + art->shift);
    const Vec3 right = vec_unit(vec_cross(camera->forward, camera->up));
    for (int i = 0; i < (mix.blend > 0 ? 2 : 1); i++) {
        const Biome biome = i ? mix.next : mix.here;
        const BiomeWeather *fall = &BIOMES[biome]->weather;
        draw_shower(
            &(Shower){.weather = weather,
                      .camera = camera,
                      .fall = fall,
                      .pen = pen_finished(*pen, (Finish){.fog = 0.2}),
                      .origin = origin,
                      .right = right,
                      .up = vec_cross(right, camera->forward),
                      .blown = vec_scale(fall->wind, weather->seconds),
                      .seed = art->seed + 7000 * ((uint64_t)biome + 1),
                      .density = fall->density * art->detail * (i ? mix.blend : 1 - mix.blend)});
    }
}
