#include "scene/sky/plaza_sky.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/sky/panorama.h"
#include "scene/sky/sky.h"

#define SKY_RADIUS 1200.0

enum {
    COLUMNS = 120
};

const Palette plaza_palette = {
    .light = {.direction = {-0.62, 0.6, 0.506},
              .sun = {0.52F, 0.33F, 0.08F, 1},
              .ambient = {0.58F, 0.55F, 0.74F, 1},
              .bounce = {0.66F, 0.50F, 0.52F, 1},
              .lift = {0.03F, 0.02F, 0.08F, 1},
              .fog_near = HEX(0x6C5890),
              .fog_far = HEX(0xC08898),
              .fog_start = 20,
              .fog_density = 0.012,
              .fog_is_round = true,
              .glare = HEX(0xFFD898),
              .vignette = {0.2F, 0.13F, 0.3F, 0.5F},
              .gloom = HEX(0x645C9C)},
    .sky = {HEX(0xFFC484), HEX(0xF09888), HEX(0x8C6CA8), HEX(0x3C4488)},
    .sun = HEX(0xFFF4D8),
    .star = HEX(0xF4E8FC),
    .grass = {HEX(0x748C54), HEX(0x385450)},
    .timber = {HEX(0xC08C58), HEX(0x70483C)},
    .flame = {HEX(0xFFF0B0), HEX(0xFF9848)},
    .plaster = HEX(0xF4D8B0),
    .roof = HEX(0xB05C44),
};

static MeshPoint round_corner(int column, double radius, double degrees_up, Tint tint) {
    const Vec3 round = vec_at_angle(FULL_TURN * (column % COLUMNS) / COLUMNS),
               up = vec_at_angle(degrees_up * DEGREE);
    return (MeshPoint){vec_scale(xyz(round.x * up.x, up.y, round.y * up.x), radius), tint};
}

static void add_dome(const Pen *pen, const Palette *palette) {
    static const double rows[] = {-90, -1, 1.5, 9, 22, 45, 90};
    const Tint tints[COUNT_OF(rows)] = {palette->light.fog_far,
                                        palette->light.fog_far,
                                        palette->sky[0],
                                        palette->sky[1],
                                        tint_mix(palette->sky[1], palette->zenith, 0.7),
                                        palette->zenith,
                                        palette->zenith};
    const int step = 5;
    for (size_t row = 0; row + 1 < COUNT_OF(rows); row++)
        for (int column = 0; column < COLUMNS; column += step)
            pen_quad(pen, round_corner(column, SKY_RADIUS, rows[row], tints[row]),
                     round_corner(column + step, SKY_RADIUS, rows[row], tints[row]),
                     round_corner(column + step, SKY_RADIUS, rows[row + 1], tints[row + 1]),
                     round_corner(column, SKY_RADIUS, rows[row + 1], tints[row + 1]));
}

static void add_hills(const Pen *pen, const ArtContext *art, int ridge, double height) {
    const RidgeTints tints = art->palette->ridges[ridge];
    const double radius = 900 - 200 * ridge;
    MeshPoint last[2];
    for (int column = 0; column <= COLUMNS; column++) {
        const double crest = 3.4 - 1.7 * ridge +
                             (2.4 - ridge) * noise_hills(art->seed + 150 + (uint64_t)ridge,
                                                         (column + COLUMNS / 2) % COLUMNS * 0.3);
        const MeshPoint next[2] = {round_corner(column, radius, -2, tints.foot),
                                   round_corner(column, radius, crest * height, tints.crest)};
        if (column)
            pen_quad(pen, last[0], next[0], next[1], last[1]);
        last[0] = next[0];
        last[1] = next[1];
    }
}

static Pen flat_pen(Model *model, double azimuth, double elevation, double distance) {
    return pen_finished(panorama_pen(model, azimuth, elevation, distance), (Finish){0});
}

// Half of the stars are ahead, where the camera looks for longest.
static void add_stars(Model *model, Rng *rng, int count) {
    for (int star = 0; star < count; star++) {
        const double up = 3 + 55 * pow(rng_unit(rng), 1.7), round = star % 2 ? 180 : 45,
                     size = rng_between(rng, 0.0012, 0.003);
        const Pen there = flat_pen(model, rng_between(rng, -round, round), up, 1100);
        pen_glint(&there, xyz(0, 0, 0), size * (star % 23 ? 1.6 : 4),
                  tint_fade(plaza_palette.star, 0.95 * smoothstep(1, 8, up)));
    }
}

void plaza_sky_add(Model *model, const ArtContext *art, const PlazaSky *sky) {
    const Palette *palette = art->palette;
    const Pen pen = pen_finished(pen_for(model), (Finish){0});
    Rng rng = rng_stream(1, "town sky", sky->clouds);
    for (int ridge = 0; ridge < 2 && sky->hills; ridge++)
        add_hills(&pen, art, ridge, sky->hills / 10.0);
    for (int peak = 0; peak < 5 && sky->peaks; peak++) {
        const Pen there = flat_pen(model, peak * 29 - 62, 0, 920 + 10 * peak);
        BIOMES[art->biome.here]->skyline.peaks.great(&there, &rng, palette, 0,
                                                     sky->peaks * rng_between(&rng, 0.008, 0.012));
    }
    for (int cloud = 0; cloud < sky->clouds; cloud++) {
        const Pen there = flat_pen(model, (cloud * 47 + 100) % 150 - 75,
                                   rng_between(&rng, 7, 14 + cloud), 1000 + 2 * cloud);
        sky_add_cloud(&there, &rng, art, rng_between(&rng, 0.07, 0.13));
    }
    add_stars(model, &rng, 10 * sky->stars);
    const Pen orb = flat_pen(model, sky->sun.azimuth, sky->sun.elevation, 1060);
    if (sky->stars)
        sky_add_moon(&orb, art, 0.028, plaza_palette.star, palette->light.glare);
    else
        sky_add_sun(&orb, art, 0.04);
    if (sky->has_aurora) {
        const Pen curtain = pen_scaled(flat_pen(model, 0, 11, 1040), 0.6);
        sky_add_biome_aurora(&curtain, art, 1.6, 0);
    }
    add_dome(&pen, palette);
}
