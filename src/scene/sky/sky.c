#include "scene/sky/sky.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"

// Day

#define SKY_BOTTOM (-0.2)  // the farthest ridge hides the rest
#define GRADIENT_STEP 0.04 // its size is rounded up to these, so that a zoom seldom rebuilds it

enum {
    SKY_COLUMNS = 20,
    SKY_ROWS = 12
};

static const double stop_heights[PALETTE_SKY_STOPS] = {-0.03, 0.3, 0.67, 1.05};

static Tint sky_tint(const Palette *palette, double y) {
    int stop = 0;
    while (stop < PALETTE_SKY_STOPS - 2 && y > stop_heights[stop + 1])
        stop++;
    const double share = (y - stop_heights[stop]) / (stop_heights[stop + 1] - stop_heights[stop]);
    return tint_mix(palette->sky[stop], palette->sky[stop + 1], share);
}

void sky_add_sun(const Pen *at, const ArtContext *art, double radius) {
    const Palette *palette = art->palette;
    const int sides = art_is_low_detail(art) ? 28 : 40; // many even then: the sun draws the eye
    const Pen pen = pen_finished(*at, (Finish){0});
    static const struct {
        double radius, opacity;
    } halos[] = {{1.45, 0.34}, {2.2, 0.2}, {3.45, 0.09}};
    const Vec3 centre = {0, 0, 0.01};
    pen_disc(&pen, circle(centre, radius, sides), palette->sun, palette->sun);
    double inner = 1;
    for (size_t i = 0; i < COUNT_OF(halos) - art_is_low_detail(art); i++) {
        const Tint light = tint_mix(palette->sun, palette->light.glare, 0.6);
        pen_ring(&pen, circle(centre, radius * halos[i].radius, sides), inner / halos[i].radius,
                 tint_fade(light, halos[i].opacity), tint_fade(light, halos[i].opacity * 0.7));
        inner = halos[i].radius;
    }
}

typedef struct {
    const ArtContext *art;
    double half_width, top;
    SkyFacing facing;
} Gradient;

static void build_gradient(Model *model, ChunkId id, void *context) {
    (void)id;
    const Gradient *gradient = context;
    const ArtContext *art = gradient->art;
    const double half_width = gradient->half_width, top = gradient->top;
    const Palette *palette = art->palette;
    const int rows = art_cuts(art, SKY_ROWS), columns = art_cuts(art, SKY_COLUMNS);
    const Pen front = pen_finished(pen_for(model), (Finish){.glare = 0.95});
    const Pen pen = gradient->facing == SKY_FACES_BACK ? pen_facing_back(front) : front;
    // A tall picture stretches the gradient, though less than in proportion.
    const double stretch = sqrt(top);
    for (int row = 0; row < rows; row++) {
        const double low = lerp(SKY_BOTTOM, top, (double)row / rows);
        const double high = lerp(SKY_BOTTOM, top, (row + 1.0) / rows);
        const Tint below = sky_tint(palette, low / stretch);
        const Tint above = sky_tint(palette, high / stretch);
        for (int column = 0; column < columns; column++) {
            const double left = lerp(-half_width, half_width, (double)column / columns);
            const double right = lerp(-half_width, half_width, (column + 1.0) / columns);
            pen_quad(&pen, corner(left, low, 0, below), corner(right, low, 0, below),
                     corner(right, high, 0, above), corner(left, high, 0, above));
        }
    }
}

const Model *sky_gradient(ChunkCache *cache, const ArtContext *art, double half_width, double top,
                          SkyFacing facing) {
    const double across = ceil(half_width / GRADIENT_STEP), up = ceil(top / GRADIENT_STEP);
    const ChunkId id = {-1 - (int32_t)biome_blend_step(art), (int64_t)across, (int64_t)up};
    return chunk_cache_get(cache, id, NEED_NOW, build_gradient,
                           &(Gradient){art, across * GRADIENT_STEP, up * GRADIENT_STEP, facing});
}

static void add_dome(const Pen *pen, Tones tones, double x, double radius, double cloud_height,
                     int sides) {
    MeshPoint last = corner(x + radius * 1.7, 0, 0, tones.dark);
    for (int side = 1; side <= sides; side++) {
        const Vec3 rim = vec_scale(vec_at_angle(FULL_TURN / 2 * side / sides), radius);
        const MeshPoint next =
            corner(x + rim.x * 1.7, rim.y, 0, tones_at(tones, rim.y / cloud_height));
        pen_triangle(pen, corner(x, 0, 0, tones.dark), last, next);
        last = next;
    }
}

void sky_add_cloud(const Pen *pen, Rng *rng, const ArtContext *art, double half_width) {
    const Tones tones = art->palette->cloud;
    const double height = half_width * rng_between(rng, 0.16, 0.23);
    const int domes = 7;
    for (int i = 0; i < domes; i++) {
        const double across = (i + rng_between(rng, 0.2, 0.8)) / domes * 2 - 1;
        const double radius = height * (1 - 0.75 * fabs(across)) * rng_between(rng, 0.75, 1.1);
        add_dome(pen, tones, across * half_width * 0.8, radius, height * 1.1, art_cuts(art, 8));
    }
    pen_disc(pen, (Oval){{0, 0, 0.004}, half_width * 1.25, height * 0.11, 12}, tones.dark,
             tones.dark);
    const Vec3 wisp = {half_width * rng_between(rng, -0.6, 0.6), -height * 0.4, 0};
    pen_disc(pen, (Oval){wisp, half_width * 0.7, height * 0.07, 10}, tones.dark, tones.dark);
}

void sky_add_flock(const Pen *pen, Rng *rng, const Palette *palette, double seconds) {
    const Tint tint = palette->bird;
    const int birds = rng_int(rng, 4, 7);
    for (int i = 0; i < birds; i++) {
        Vec3 at = vec_add(xyz(i * 0.05, i * 0.008, 0), vec_scatter(rng, xyz(0.025, 0.05, 0)));
        const double span = rng_between(rng, 0.013, 0.02);
        const double beat = seconds * rng_between(rng, 6, 8) + i * 2;
        at.y += 0.006 * sin(beat * 0.2);
        for (int wing = -1; wing <= 1; wing += 2)
            pen_triangle(
                pen, corner(at.x, at.y - 0.003, 0, tint),
                corner(at.x + wing * span, at.y + span * (0.2 + 0.55 * sin(beat)), 0, tint),
                corner(at.x + wing * 0.002, at.y + 0.005, 0, tint));
    }
}

// Stars, moon and aurora

#define STAR_SPACING 0.17

enum {
    AURORA_RAYS = 56,
    RAY_POINTS = 4
};

static void add_star(const Pen *pen, Tint tint, int64_t column, int64_t row, double seconds) {
    const double luck = noise_cell(80, column, row);
    const Vec3 at = {((double)column + noise_cell(81, column, row)) * STAR_SPACING,
                     ((double)row + noise_cell(82, column, row)) * STAR_SPACING, 0};
    const double twinkle = 0.75 + 0.24 * sin(seconds * (1 + 2 * luck) + luck * 90);
    const Tint light = tint_fade(tint, tint.a * twinkle * smoothstep(0, 0.5, at.y));
    const double radius = 0.003 + 0.004 * luck * luck;
    if (luck > 0.93)
        pen_glint(pen, at, 0.02 * twinkle, light);
    else
        pen_diamond(pen, at, xyz(0, radius, 0), xyz(radius, 0, 0), light);
}

void sky_add_stars(const Pen *pen, Tint tint, double half_width, double top, double seconds) {
    const Pen plain = pen_finished(*pen, (Finish){0});
    const int64_t columns = (int64_t)ceil(half_width / STAR_SPACING);
    for (int64_t row = 0; tint.a > 0 && (double)row * STAR_SPACING < top; row++)
        for (int64_t column = -columns; column < columns; column++)
            add_star(&plain, tint, column, row, seconds);
}

void sky_add_moon(const Pen *pen, const ArtContext *art, double radius, Tint face, Tint halo) {
    static const Oval seas[] = {{{-0.33, 0.26, 0.03}, 0.23, 0.21, 12},
                                {{0.34, -0.34, 0.03}, 0.17, 0.16, 10},
                                {{-0.14, -0.52, 0.03}, 0.09, 0.09, 8}};
    static const double halos[] = {1, 1.45, 2.2, 3.4};
    const Pen moon = pen_finished(pen_scaled(*pen, radius), (Finish){0});
    const int sides = art_cuts(art, 36);
    const Tint sea = tint_mix(face, halo, 0.35);
    pen_disc(&moon, circle(xyz(0, 0, 0), 1, sides), face, face);
    for (size_t i = 0; i < COUNT_OF(seas); i++)
        pen_disc(&moon, seas[i], sea, sea);
    const size_t halo_count = art_is_low_detail(art) ? COUNT_OF(halos) - 1 : COUNT_OF(halos);
    for (size_t i = 1; i < halo_count; i++) {
        const double opacity = 0.36 / (halos[i - 1] * halos[i - 1]);
        pen_ring(&moon, circle(xyz(0, 0, 0), halos[i], sides), halos[i - 1] / halos[i],
                 tint_fade(halo, opacity), tint_fade(halo, opacity * 0.6));
    }
}

// `across` is from -1 to 1.
static void trace_ray(MeshPoint ray[RAY_POINTS], Tones tones, double across, double half_width,
                      double strength, double seconds) {
    const double x = across * half_width;
    const double hem = 0.11 * across + 0.07 * sin(x * 2.7 + seconds * 0.21) +
                       0.025 * sin(x * 6.1 - seconds * 0.33);
    const double shimmer = noise_wave(83, across * 19 + seconds * 0.4);
    const double glow = strength * smoothstep(1, 0.45, fabs(across)) * (0.42 + 0.12 * shimmer);
    const double height = 0.4 + 0.08 * shimmer;
    ray[0] = corner(x - 0.004, hem - 0.06, 0, tint_fade(tones.light, 0));
    ray[1] = corner(x, hem, 0, tint_fade(tones.light, glow));
    ray[2] = corner(x + 0.03, hem + height * 0.35, 0, tint_fade(tones_at(tones, 0.55), glow * 0.5));
    ray[3] = corner(x + 0.09, hem + height, 0, tint_fade(tones.dark, 0));
}

void sky_add_aurora(const Pen *pen, const ArtContext *art, Tones tones, double half_width,
                    double strength, double seconds) {
    const Pen light = pen_finished(*pen, (Finish){.additive = 0.6});
    const int count = art_cuts(art, AURORA_RAYS);
    MeshPoint rays[2][RAY_POINTS];
    for (int i = 0; strength > 0 && i <= count; i++) {
        MeshPoint *ray = rays[i % 2];
        const MeshPoint *last = rays[(i + 1) % 2];
        trace_ray(ray, tones, 2.0 * i / count - 1, half_width, strength, seconds);
        for (int point = 1; i > 0 && point < RAY_POINTS; point++)
            pen_quad(&light, last[point - 1], ray[point - 1], ray[point], last[point]);
    }
}

// Night in the three-lane and first-person views

Tint sky_biome_starlight(const ArtContext *art) {
    return tint_fade(art->palette->mote, BIOME_BLEND(art->biome, sky.stars));
}

void sky_add_sun_or_moon(const Pen *pen, const ArtContext *art, double radius) {
    const double night = BIOME_BLEND(art->biome, sky.night);
    const double size = radius * lerp(1, 0.8, night);
    const Palette *palette = art->palette;
    const Pen air = pen_finished(*pen, (Finish){0});
    if (night < 1)
        pen_halo(&air, circle(xyz(0, 0, -0.002), size * 3, art_cuts(art, 24)),
                 tint_fade(palette->light.glare, 0.7 * (1 - night)));
    // The moon's seas are a shade of its halo, so they fade in as that cools.
    sky_add_moon(pen, art, size, palette->sun,
                 tint_mix(palette->sun, palette->light.glare, 1.5 * night));
}

void sky_add_biome_aurora(const Pen *pen, const ArtContext *art, double half_width,
                          double seconds) {
    static const Tones glow = {HEX(0x70F098), HEX(0x6878E8)};
    sky_add_aurora(pen, art, glow, half_width, BIOME_BLEND(art->biome, sky.aurora), seconds);
}
