#include "scene/sky/panorama.h"

#include "core/base/memory.h"
#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/sky.h"

#define PANORAMA_RADIUS 1200.0
#define LANDMARK_DISTANCE 520.0
#define LANDMARK_SCALE 0.437 // for each metre of its distance
#define SUN_RADIUS 0.06

enum {
    DOME_COLUMNS = 48
};

static Vec3 direction_of(double azimuth, double elevation) {
    const Vec3 round = vec_at_angle(azimuth * DEGREE), up = vec_at_angle(elevation * DEGREE);
    return xyz(round.x * up.x, up.y, round.y * up.x);
}

static SkyBearing sun_bearing(const ArtContext *art) {
    const SkyBearing from = BIOMES[art->biome.here]->walls.sun,
                     to = BIOMES[art->biome.next]->walls.sun;
    const double share = smoothstep(0, 1, art->biome.blend);
    return (SkyBearing){lerp(from.azimuth, to.azimuth, share),
                        lerp(from.elevation, to.elevation, share)};
}

Vec3 panorama_sun(const ArtContext *art) {
    const SkyBearing sun = sun_bearing(art);
    return direction_of(sun.azimuth, sun.elevation);
}

Pen panorama_pen(Model *model, double azimuth, double elevation, double distance) {
    const Vec3 direction = direction_of(azimuth, elevation);
    const Pen there = pen_moved(pen_for(model), vec_scale(direction, distance));
    return pen_finished(pen_scaled(pen_seen_along(there, direction, xyz(0, 1, 0)), distance),
                        (Finish){.glare = 0.8});
}

// The warm colours sink towards the horizon away from the sun, where night is coming.
static MeshPoint dome_corner(const Palette *palette, double azimuth, double elevation) {
    static const double stops[] = {-1, 3, 10, 19, 32, 52};
    const Tint tints[COUNT_OF(stops)] = {palette->light.fog_far, palette->sky[0], palette->sky[1],
                                         palette->sky[2],        palette->sky[3], palette->zenith};
    const double away = (1 - cos((azimuth - PANORAMA_SUNSET_AZIMUTH) * DEGREE)) / 2;
    const double height = elevation > 0 ? elevation * (1 + 0.7 * away) + 11 * away : -1;
    size_t stop = 0;
    while (stop + 2 < COUNT_OF(stops) && height > stops[stop + 1])
        stop++;
    return (MeshPoint){vec_scale(direction_of(azimuth, elevation), PANORAMA_RADIUS),
                       tint_mix(tints[stop], tints[stop + 1],
                                (height - stops[stop]) / (stops[stop + 1] - stops[stop]))};
}

static void add_dome(Model *model, const ArtContext *art) {
    const Palette *palette = art->palette;
    const int columns = art_cuts(art, DOME_COLUMNS);
    static const double rows[] = {-6, 0, 3, 6.5, 10, 14, 19, 25, 32, 41, 52, 70, 90};
    const Pen pen = pen_finished(pen_for(model), (Finish){.glare = 0.8});
    for (size_t row = 0; row + 1 < COUNT_OF(rows); row++)
        for (int column = 0; column < columns; column++) {
            const double left = 360.0 * column / columns;
            const double right = 360.0 * ((column + 1) % columns) / columns;
            pen_quad(&pen, dome_corner(palette, left, rows[row]),
                     dome_corner(palette, right, rows[row]),
                     dome_corner(palette, right, rows[row + 1]),
                     dome_corner(palette, left, rows[row + 1]));
        }
}

static void add_sun(Model *model, const ArtContext *art) {
    const SkyBearing sun = sun_bearing(art);
    const Pen orb = panorama_pen(model, sun.azimuth, sun.elevation, 1050);
    sky_add_sun_or_moon(&orb, art, SUN_RADIUS);
}

static void add_stars(Model *model, Rng *rng, Tint light) {
    for (int star = 0; star < 220 && light.a > 0; star++) {
        const double elevation = asin(rng_between(rng, 0.42, 0.995)) / DEGREE;
        const double size = rng_between(rng, 0.001, 0.0026);
        const Pen pen = panorama_pen(model, rng_between(rng, 0, 360), elevation, 1150);
        pen_diamond(&pen, xyz(0, 0, 0), xyz(size, 0, 0), xyz(0, size, 0),
                    tint_fade(light, 0.95 * light.a * smoothstep(18, 40, elevation)));
    }
}

static void add_clouds(Model *model, Rng *rng, const ArtContext *art) {
    for (int cloud = 0; cloud < 11; cloud++) {
        const double azimuth = PANORAMA_SUNSET_AZIMUTH + 19 + cloud * 32 + rng_between(rng, -3, 3);
        const double elevation = rng_between(rng, 11, 17) + (cloud % 2 ? 0 : 9);
        const Pen pen = pen_stretched(panorama_pen(model, azimuth, elevation, 1000 + 8 * cloud),
                                      xyz(1, 0.6, 1));
        sky_add_cloud(&pen, rng, art, rng_between(rng, 0.11, 0.2));
    }
}

// Over a blend, each hill changes from the one outline to the other.
static MeshPoint hill_corner(const ArtContext *art, int ridge, Vec3 size, int level, double side) {
    const HillShape *from = &BIOMES[art->biome.here]->walls.hills,
                    *to = &BIOMES[art->biome.next]->walls.hills;
    const double blend = art->biome.blend;
    const double y = lerp(from->levels[level].y, to->levels[level].y, blend);
    const RidgeTints tints = art->palette->ridges[ridge];
    const Tint tint = y > 0 ? tint_mix(tints.foot, tints.crest, y) : art->palette->light.fog_far;
    return corner(side * size.x *
                      lerp(from->levels[level].half_width, to->levels[level].half_width, blend),
                  y * size.y * lerp(from->height, to->height, blend), 0, tint);
}

static void add_hills(Model *model, Rng *rng, const ArtContext *art, int ridge) {
    for (int hill = 0; hill < 30; hill++) {
        const double azimuth = hill * 12 + ridge * 6 + rng_between(rng, -4, 4);
        const Pen pen = panorama_pen(model, azimuth, 0, 900 - 130 * ridge + hill % 3 * 20);
        const double half = rng_between(rng, 0.02, 0.055);
        const Vec3 size = {half, rng_between(rng, 0.035, 0.1), 0};
        for (int level = 0; level < 3; level++)
            pen_quad(&pen, hill_corner(art, ridge, size, level, -1),
                     hill_corner(art, ridge, size, level, 1),
                     hill_corner(art, ridge, size, level + 1, 1),
                     hill_corner(art, ridge, size, level + 1, -1));
    }
}

static Pen landmark_pen(Model *model, const ArtContext *art) {
    const BiomeMix mix = art->biome;
    // The landmark's place crosses the sky while neither biome's landmark shows much.
    const double azimuth =
        lerp(BIOMES[mix.here]->walls.landmark_azimuth, BIOMES[mix.next]->walls.landmark_azimuth,
             smoothstep(0.3, 0.7, mix.blend));
    const Vec3 sun = direction_of(azimuth, PANORAMA_SUNSET_ELEVATION);
    const Vec3 foot = vec_sub(sun, xyz(0, LANDMARK_SUN_HEIGHT * LANDMARK_SCALE, 0));
    const Pen there = pen_moved(pen_for(model), vec_scale(foot, LANDMARK_DISTANCE));
    return pen_scaled(pen_seen_along(there, xyz(sun.x, 0, sun.z), xyz(0, 1, 0)),
                      LANDMARK_DISTANCE * LANDMARK_SCALE);
}

void panorama_add_moving(Model *model, const ArtContext *art, double seconds) {
    const Pen aurora = pen_scaled(panorama_pen(model, 16, 21, 950), 0.55);
    const Pen landmark = landmark_pen(model, art);
    if (!horizon_is_still(art))
        add_sun(model, art);
    sky_add_biome_aurora(&aurora, art, 1.3, seconds);
    horizon_landmark_add_moving(&landmark, art, VIEW_WALLS, seconds);
}

void panorama_add(Model *model, const ArtContext *art) {
    Rng rng = rng_stream(art->seed, "heavens", 0);
    add_hills(model, &rng, art, 1);
    if (!art_is_low_detail(art))
        add_hills(model, &rng, art, 0);
    add_clouds(model, &rng, art);
    add_stars(model, &rng, sky_biome_starlight(art));
    if (horizon_is_still(art)) {
        const Pen landmark = landmark_pen(model, art);
        horizon_landmark_add(&landmark, art, VIEW_WALLS);
        add_sun(model, art);
    }
    add_dome(model, art);
}
