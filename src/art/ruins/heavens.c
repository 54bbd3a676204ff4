#include "art/ruins/heavens.h"

#include "art/ruins/crag.h"
#include "art/ruins/relics.h"
#include "art/sky.h"
#include "art/solids.h"
#include "base/memory.h"

#define SUN_AZIMUTH 4.0
#define SUN_ELEVATION 13.5
#define SUN_RADIUS 0.06
#define GATE_DISTANCE 520.0

enum {
    DOME_COLUMNS = 48
};

static Vec3 direction_of(double azimuth, double elevation) {
    const Vec3 round = space_heading(azimuth * DEGREE), up = space_heading(elevation * DEGREE);
    return xyz(round.x * up.x, up.y, round.y * up.x);
}

Vec3 heavens_sun(void) {
    return direction_of(SUN_AZIMUTH, SUN_ELEVATION);
}

Pen heavens_pen(Model *model, double azimuth, double elevation, double distance) {
    const Vec3 direction = direction_of(azimuth, elevation);
    const Pen there = pen_moved(pen_for(model), vec_scale(direction, distance));
    return pen_finished(pen_scaled(pen_seen_along(there, direction, xyz(0, 1, 0)), distance),
                        (Finish){.glare = 0.8});
}

// The warm colours sink towards the horizon away from the sun, where night is coming.
static Corner dome_corner(const Palette *palette, double azimuth, double elevation) {
    static const double stops[] = {-1, 3, 10, 19, 32, 52};
    const Tint tints[COUNT_OF(stops)] = {palette->light.fog_far, palette->sky[0], palette->sky[1],
                                         palette->sky[2],        palette->sky[3], palette->zenith};
    const double away = (1 - cos((azimuth - SUN_AZIMUTH) * DEGREE)) / 2;
    const double height = elevation > 0 ? elevation * (1 + 0.7 * away) + 11 * away : -1;
    size_t stop = 0;
    while (stop + 2 < COUNT_OF(stops) && height > stops[stop + 1])
        stop++;
    return (Corner){vec_scale(direction_of(azimuth, elevation), HEAVENS_RADIUS),
                    tint_mix(tints[stop], tints[stop + 1],
                             (height - stops[stop]) / (stops[stop + 1] - stops[stop]))};
}

static void add_dome(Model *model, const Palette *palette) {
    static const double rows[] = {-6, 0, 3, 6.5, 10, 14, 19, 25, 32, 41, 52, 70, 90};
    const Pen pen = pen_finished(pen_for(model), (Finish){.glare = 0.8});
    for (size_t row = 0; row + 1 < COUNT_OF(rows); row++)
        for (int column = 0; column < DOME_COLUMNS; column++) {
            const double left = 360.0 * column / DOME_COLUMNS;
            const double right = 360.0 * ((column + 1) % DOME_COLUMNS) / DOME_COLUMNS;
            pen_quad(&pen, dome_corner(palette, left, rows[row]),
                     dome_corner(palette, right, rows[row]),
                     dome_corner(palette, right, rows[row + 1]),
                     dome_corner(palette, left, rows[row + 1]));
        }
}

static void add_sun(Model *model, const Palette *palette) {
    static const struct { double radius, opacity; } halos[] = {{1.5, 0.36}, {2.4, 0.2}, {3.6, 0.1}};
    const Pen pen = pen_finished(heavens_pen(model, SUN_AZIMUTH, SUN_ELEVATION, 1100), (Finish){0});
    pen_disc(&pen, circle(xyz(0, 0, 0), SUN_RADIUS, 36), palette->sun, palette->sun);
    double inner = 1;
    for (size_t i = 0; i < COUNT_OF(halos); i++) {
        const Tint light = palette->light.glare;
        pen_ring(&pen, circle(xyz(0, 0, 0), SUN_RADIUS * halos[i].radius, 36),
                 inner / halos[i].radius, tint_fade(light, halos[i].opacity),
                 tint_fade(light, halos[i].opacity * 0.7));
        inner = halos[i].radius;
    }
}

static void add_stars(Model *model, Rng *rng, const Palette *palette) {
    for (int star = 0; star < 220; star++) {
        const double elevation = asin(rng_between(rng, 0.42, 0.995)) / DEGREE;
        const double size = rng_between(rng, 0.001, 0.0026);
        const Pen pen = heavens_pen(model, rng_between(rng, 0, 360), elevation, 1150);
        pen_diamond(&pen, xyz(0, 0, 0), xyz(size, 0, 0), xyz(0, size, 0),
                    tint_fade(palette->star, 0.95 * smoothstep(18, 40, elevation)));
    }
}

static void add_clouds(Model *model, Rng *rng, const Palette *palette) {
    for (int cloud = 0; cloud < 11; cloud++) {
        const double azimuth = SUN_AZIMUTH + 19 + cloud * 32 + rng_between(rng, -3, 3);
        const double elevation = rng_between(rng, 11, 17) + (cloud % 2 ? 0 : 9);
        const Pen pen =
            pen_stretched(heavens_pen(model, azimuth, elevation, 1000 + 8 * cloud), xyz(1, 0.6, 1));
        sky_add_cloud(&pen, rng, palette, rng_between(rng, 0.11, 0.2));
    }
}

static void add_mesas(Model *model, Rng *rng, const Palette *palette, int ridge) {
    const RidgeTints tints = palette->ridges[ridge];
    const Tint foot = palette->light.fog_far, waist = tint_mix(tints.crest, tints.foot, 0.5);
    for (int mesa = 0; mesa < 30; mesa++) {
        const double azimuth = mesa * 12 + ridge * 6 + rng_between(rng, -4, 4);
        const Pen pen = heavens_pen(model, azimuth, 0, 900 - 130 * ridge + mesa % 3 * 20);
        const double half = rng_between(rng, 0.015, 0.06), top = rng_between(rng, 0.035, 0.1);
        const double wide = half + 0.008, skirt = half + 0.09;
        pen_quad(&pen, corner(-half, top, 0, tints.crest),
                 corner(half, top - 0.003, 0, tints.crest), corner(wide, top * 0.45, 0, waist),
                 corner(-wide, top * 0.45, 0, waist));
        pen_quad(&pen, corner(-wide, top * 0.45, 0, waist), corner(wide, top * 0.45, 0, waist),
                 corner(skirt, -0.02, 0, foot), corner(-skirt, -0.02, 0, foot));
    }
}

// A ring of great stones round the sun, on a stepped base. Its unit is the ring's radius.
static void add_gate(Model *model, Rng *rng, const Palette *palette) {
    const Vec3 sun = heavens_sun();
    const Pen there = pen_moved(pen_for(model), vec_scale(sun, GATE_DISTANCE));
    const Pen pen =
        pen_finished(pen_scaled(pen_seen_along(there, xyz(sun.x, 0, sun.z), xyz(0, 1, 0)),
                                GATE_DISTANCE * 0.118),
                     (Finish){.lit = 1, .fog = 0.66, .glare = 0.12});
    const Tones tones = palette->timber;
    for (int stone = 0; stone < 18; stone++) {
        const Pen own = pen_turned(pen, AXIS_Z, stone * 20 + rng_between(rng, -1, 1));
        const bool is_key = stone % 3 == 0;
        solid_block(&own,
                    box_around(xyz(0, 1, 0), xyz(0.19, is_key ? 0.17 : 0.1, is_key ? 0.15 : 0.11)),
                    0.035, (Tones){tones.light, tones_at(tones, 0.5)});
    }
    for (int step = 0; step < 5; step++)
        solid_block(&pen,
                    box_around(xyz(0, -1.16 - 0.15 * step, 0),
                               xyz(0.62 + 0.14 * step, 0.08, 0.2 + 0.07 * step)),
                    0.03, tones);
    const Pen haze = pen_finished(pen, (Finish){.lit = 1, .fog = 0.8, .glare = 0.2});
    const Pen base = pen_moved(haze, xyz(0, -1.8, 0));
    crag_add(&base, rng, palette, &(Crag){1.3, 0.6, 0.6, 1.3, 0.2, .sides = 12});
    for (int side = -1; side <= 1; side += 2) {
        const Pen foot = pen_moved(haze, xyz(side * 1.65, -2.2, 0));
        relic_column(&foot, rng, palette, side < 0 ? 1.6 : 1.15, 0.1, side < 0);
    }
}

void heavens_add(Model *model, const Style *style) {
    Rng rng = rng_stream(style->seed, "heavens", 0);
    add_gate(model, &rng, style->palette);
    add_mesas(model, &rng, style->palette, 1);
    add_mesas(model, &rng, style->palette, 0);
    add_clouds(model, &rng, style->palette);
    add_stars(model, &rng, style->palette);
    add_sun(model, style->palette);
    add_dome(model, style->palette);
}
