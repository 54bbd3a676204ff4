#include "scene/sky/skyline.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "scene/props/distant_shapes.h"
#include "scene/props/small_props.h"
#include "scene/sky/sky.h"

// Layers

typedef struct {
    double remoteness;
    double height, swell, wavelength; // of a ridge's crest
    double fade;                      // how far below its crest it has turned to haze
    double bottom;                    // where the next ridge is sure to hide it
    double tree_height;               // of the silhouettes along its crest
    double broadleaf;                 // the share of them that are not pines
} Ridge;

static const Ridge layers[SKYLINE_COUNT] = {
    [SKYLINE_FOREGROUND] = {.remoteness = 0.8},
    [SKYLINE_NEAR_PINES] = {1.4, -0.93, 0.07, 0.3, 0.2, -8, 0.17, 0.1},
    [SKYLINE_FAR_PINES] = {1.65, -0.69, 0.09, 0.38, 0.27, -1.1, 0.125, 0.2},
    [SKYLINE_ORCHARD] = {2.2, -0.38, 0.1, 0.66, 0.42, -0.9, 0.2, -1},
    [SKYLINE_MILL_HILLS] = {3.8, -0.21, 0.1, 0.83, 0.33, -0.62, 0.088, 0.9},
    [SKYLINE_FOREST] = {9, -0.08, 0.1, 0.72, 0.24, -0.42, 0.053, 0.3},
    [SKYLINE_FOOTHILLS] = {19, 0.04, 0.09, 0.58, 0.2, -0.25, 0.032, 0},
    [SKYLINE_PEAKS] = {.remoteness = 42},
    [SKYLINE_CLOUDS] = {.remoteness = 55},
};

typedef struct {
    Pen pen;
    const ArtContext *art;
    Skyline layer;
    double start; // along the layer
    Rng rng;
} Strip;

double skyline_remoteness(Skyline layer) {
    return layers[layer].remoteness;
}

double skyline_metres(Skyline layer) {
    return METRES_PER_UNIT * layers[layer].remoteness;
}

static ArtContext art_along(const ArtContext *art, Skyline layer, double x) {
    ArtContext local = *art;
    local.biome = biome_at(x * skyline_metres(layer) + art->shift);
    return local;
}

static Biome pick_biome(Strip *strip, double x) {
    const ArtContext local = art_along(strip->art, strip->layer, strip->start + x);
    return biome_pick(&local, rng_unit(&strip->rng));
}

// SKYLINE_FOREST rises to a knoll for a monument to stand on, twice in each biome and never where
// two blend. Returns the position along the layer of the knoll nearest to `x`.
static double nearest_knoll(double x) {
    const double spacing = BIOME_METRES / 2.0 / skyline_metres(SKYLINE_FOREST);
    return (round(x / spacing - 0.4) + 0.4) * spacing;
}

// The height of a ridge, `x` along it.
static double crest_height(const ArtContext *art, Skyline layer, double x) {
    const Ridge *ridge = &layers[layer];
    const ArtContext local = art_along(art, layer, x);
    const double knoll =
        layer == SKYLINE_FOREST ? smoothstep(0.7, 0.2, fabs(x - nearest_knoll(x))) : 0;
    const double hill =
        lerp(noise_hills(art->seed + 40 + layer, x / ridge->wavelength), 0.75, knoll * 0.9);
    const double steps = hill * 2.4;
    const double table = (floor(steps) + smoothstep(0.38, 0.62, fraction_of(steps))) * 0.55;
    return ridge->height + ridge->swell * lerp(hill, clamp(table + hill * 0.1, -1, 1.3),
                                               BIOME_BLEND(local.biome, skyline.terraces));
}

static MeshPoint ridge_corner(const Strip *strip, double x, double y) {
    const Ridge *ridge = &layers[strip->layer];
    const RidgeTints *tints = &strip->art->palette->ridges[SKYLINE_FOOTHILLS - strip->layer];
    const double top = ridge->height + ridge->swell * 0.7;
    const double haze = (top - y) / (ridge->fade + ridge->swell * 0.7);
    return corner(x, y, 0, tint_mix(tints->crest, tints->foot, haze));
}

static MeshPoint crest_corner(const Strip *strip, double x) {
    return ridge_corner(strip, x, crest_height(strip->art, strip->layer, strip->start + x));
}

// The crest is finely cut and fans in to a coarse foot: long thin triangles are slow in software.
static void add_ridge_span(const Strip *strip, double from, double to) {
    const Ridge *ridge = &layers[strip->layer];
    const double hazed = max_of(ridge->height - ridge->fade, ridge->bottom);
    const MeshPoint feet[2] = {ridge_corner(strip, from, hazed), ridge_corner(strip, to, hazed)};
    const int cuts = 2 * art_count(strip->art, 3);
    MeshPoint last = crest_corner(strip, from);
    for (int cut = 1; cut <= cuts; cut++) {
        const MeshPoint next = crest_corner(strip, lerp(from, to, (double)cut / cuts));
        pen_triangle(&strip->pen, last, next, feet[cut > cuts / 2]);
        if (cut == cuts / 2)
            pen_triangle(&strip->pen, next, feet[0], feet[1]);
        last = next;
    }
    if (hazed > ridge->bottom)
        pen_quad(&strip->pen, feet[0], feet[1], ridge_corner(strip, to, ridge->bottom),
                 ridge_corner(strip, from, ridge->bottom));
}

static void add_pine_outline(const Pen *pen, MeshPoint foot, double height, int tiers) {
    for (int tier = 0; tier < tiers; tier++) {
        const double share = (double)tier / tiers;
        const double half = height * 0.27 * (1 - 0.72 * share);
        const double y = foot.at.y + height * 0.76 * share;
        const double top = min_of(y + height * 1.7 / tiers, foot.at.y + height * 1.05);
        pen_triangle(pen, corner(foot.at.x - half, y, foot.at.z, foot.tint),
                     corner(foot.at.x + half, y, foot.at.z, foot.tint),
                     corner(foot.at.x, top, foot.at.z, foot.tint));
    }
}

static void add_tree_outline(Strip *strip, Biome biome, double x, double height) {
    const Woodland *woodland = &BIOMES[biome]->skyline.woodland;
    MeshPoint foot = crest_corner(strip, x);
    // The tree stands just behind the ridge, whose own shading hides the join.
    foot.at = vec_add(foot.at, xyz(0, -0.15 * height, -0.002));
    if (height < 0.025 ||
        !rng_chance(&strip->rng, layers[strip->layer].broadleaf + woodland->broadleaf)) {
        add_pine_outline(&strip->pen, foot, height, height > 0.06 ? 4 : 1);
        return;
    }
    const bool slim = rng_chance(&strip->rng, woodland->slim);
    const Tones own = biome_palette(biome, VIEW_SIDE)->crowns[rng_int(&strip->rng, 0, 2)];
    const Tint tint = tint_mix(foot.tint, tones_at(own, 0.6), woodland->colour);
    const Oval crown = {vec_add(foot.at, xyz(0, height * (slim ? 0.5 : 0.22), 0)),
                        height * (slim ? 0.14 : 0.42), height * (slim ? 0.68 : 0.38), 9};
    pen_disc(&strip->pen, crown, tint, tint);
}

static void add_tree_line(Strip *strip) {
    const double height = layers[strip->layer].tree_height;
    double x = 0;
    while (height > 0 && x < STRIP_WIDTH) {
        const Biome biome = pick_biome(strip, x);
        const Woodland *woodland = &BIOMES[biome]->skyline.woodland;
        const double wooded =
            noise_wave(strip->art->seed + 50 + strip->layer, (strip->start + x) * 4);
        if (wooded > -woodland->cover &&
            (strip->layer != SKYLINE_ORCHARD || woodland->has_thickets))
            add_tree_outline(strip, biome, x,
                             height * rng_between(&strip->rng, 0.6, 1.1) *
                                 (0.7 + max_of(wooded, -0.1) * 0.7));
        x += height * rng_between(&strip->rng, 0.17, 0.44) / strip->art->detail;
    }
}

static void add_orchard(Strip *strip) {
    double x = rng_between(&strip->rng, 0, 0.3);
    while (x < STRIP_WIDTH) {
        const Biome biome = pick_biome(strip, x);
        const Woodland *woodland = &BIOMES[biome]->skyline.woodland;
        const ArtContext distant = {biome_palette(biome, VIEW_SIDE), .detail = 0.3};
        const Vec3 foot = vec_add(crest_corner(strip, x).at, xyz(0, -0.022, 0.01));
        Pen pen = pen_scaled(pen_moved(strip->pen, foot), rng_between(&strip->rng, 0.05, 0.07) *
                                                              (woodland->has_thickets ? 1.15 : 1));
        pen.is_coarse = art_is_low_detail(strip->art);
        pen.finish = (Finish){.lit = 1, .fog = 0.78 - woodland->colour * 0.4, .glare = 0.3};
        woodland->orchard[rng_chance(&strip->rng, 0.35)](&pen, &strip->rng, &distant);
        const bool clustered = rng_chance(&strip->rng, woodland->grove * strip->art->detail);
        x += rng_between(&strip->rng, 0.07, 0.13) * (clustered ? 1 : 5.5);
    }
}

static void add_ridge(Strip *strip) {
    const int spans = 10;
    for (int span = 0; span < spans; span++)
        add_ridge_span(strip, STRIP_WIDTH * span / spans, STRIP_WIDTH * (span + 1) / spans);
    add_tree_line(strip);
    if (strip->layer == SKYLINE_ORCHARD)
        add_orchard(strip);
}

static void add_foreground(Strip *strip) {
    const Tint dark = strip->art->palette->foreground;
    const int tufts = art_count(strip->art, 34);
    for (int i = 0; i < tufts; i++) {
        const double x = STRIP_WIDTH * (i + rng_unit(&strip->rng)) / tufts;
        const double lushness =
            smoothstep(-0.35, 0.7, noise_wave(strip->art->seed + 60, (strip->start + x) * 1.3));
        const bool is_arid = BIOMES[pick_biome(strip, x)]->skyline.is_arid;
        if (lushness < (is_arid ? 0.6 : 0.1))
            continue;
        Pen pen = pen_scaled(pen_moved(strip->pen, xyz(x, -0.015, 0)), 0.135);
        pen.finish = (Finish){0};
        const double height = 0.35 + lushness * rng_between(&strip->rng, 0.4, 1.2);
        prop_tuft(&pen, &strip->rng, height, 6, (Tones){tint_scale(dark, 1.15), dark});
        if (lushness > 0.7 && !is_arid && rng_chance(&strip->rng, 0.35))
            prop_reed(&pen, &strip->rng, rng_between(&strip->rng, 1.3, 1.9), dark);
    }
}

// One great peak to each pair of strips, with lesser ones about it.
static void add_peaks(Strip *strip, bool is_great) {
    const Palette *palette = strip->art->palette;
    const MountainRange *range = &BIOMES[strip->art->biome.here]->skyline.peaks;
    const double lesser_size = range->lesser_size;
    Rng *rng = &strip->rng;
    // With the ridges' glare, a peak near the sun would melt into the sky.
    strip->pen.finish.glare = 0.2;
    const double x = rng_between(rng, 0.7, 1.3);
    const double height = is_great ? rng_between(rng, 0.45, 0.56) : rng_between(rng, 0.24, 0.36);
    if (is_great)
        range->great(&strip->pen, rng, palette, x, height * range->great_size);
    else
        range->lesser(&strip->pen, rng, palette, x, height * lesser_size);
    for (int side = -1; side <= (is_great ? 1 : -1); side += 2) {
        const double aside = side * rng_between(rng, 0.45, 0.7);
        const double lesser = height * rng_between(rng, 0.5, 0.76) * lesser_size;
        range->lesser(&strip->pen, rng, palette, x + aside, lesser);
    }
}

static void add_clouds(Strip *strip) {
    // Only a tall picture shows the last two.
    static const struct {
        double low, high, widest;
    } decks[] = {{0.32, 0.6, 0.46}, {0.66, 0.82, 0.32}, {1.2, 1.6, 0.42}, {1.7, 2.4, 0.5}};
    const Pen sunlit = pen_finished(strip->pen, (Finish){.glare = 0.62});
    for (size_t i = 0; i < COUNT_OF(decks); i++) {
        const double x = (double)(i % 2) + rng_between(&strip->rng, 0.1, 0.9);
        const double y = rng_between(&strip->rng, decks[i].low, decks[i].high);
        const Pen pen = pen_moved(sunlit, xyz(x, y, (double)i * -0.02));
        sky_add_cloud(&pen, &strip->rng, strip->art,
                      rng_between(&strip->rng, 0.24, decks[i].widest));
    }
}

void skyline_add_strip(Model *model, const ArtContext *art, Skyline layer, int64_t index) {
    Strip strip = {.pen = pen_finished(pen_for(model), (Finish){.glare = 0.55}),
                   .art = art,
                   .layer = layer,
                   .start = (double)index * STRIP_WIDTH,
                   .rng = rng_stream(art->seed + layer, "skyline", (uint64_t)index)};
    if (layer == SKYLINE_FOREGROUND)
        add_foreground(&strip);
    else if (layer == SKYLINE_PEAKS)
        add_peaks(&strip, index % 2 == 0);
    else if (layer == SKYLINE_CLOUDS)
        add_clouds(&strip);
    else
        add_ridge(&strip);
}

// Buildings

void skyline_mill_or_cottage(const HouseSite *site) {
    if (site->place == 0)
        distant_windmill(&site->pen, site->palette, site->seconds * 32 + rng_unit(site->rng) * 90);
    else
        distant_cottage(&site->pen, site->rng, site->palette);
}

void skyline_cottage(const HouseSite *site) {
    const Pen pen = pen_scaled(site->pen, site->place ? 0.9 : 1.2);
    distant_cottage(&pen, site->rng, site->palette);
}

// Small and in its ridge's colours, since a pillar with a cap looks like something to land on.
void skyline_hoodoo(const HouseSite *site) {
    const RidgeTints ridge = site->palette->ridges[SKYLINE_FOOTHILLS - SKYLINE_MILL_HILLS];
    Palette hazy = *site->palette;
    hazy.earth = hazy.stone = (Tones){ridge.crest, ridge.crest};
    const Pen pen = pen_finished(site->pen, (Finish){.lit = 0.25, .glare = 0.55});
    ornament_hoodoo(&pen, site->rng, &hazy, 3 - site->place * 0.5);
}

void skyline_cabin(const HouseSite *site) {
    const Pen pen = pen_scaled(site->pen, site->place ? 0.8 : 1.25);
    distant_cabin(&pen, site->palette, site->seconds + site->place * 3);
}

void skyline_gateway_or_cottage(const HouseSite *site) {
    if (site->place == 0)
        distant_gateway(&site->pen, site->palette);
    else
        distant_cottage(&site->pen, site->rng, site->palette);
}

Skyline skyline_buildings_layer(SkylineBuildings kind) {
    return kind == SKYLINE_BUILDINGS_HAMLETS ? SKYLINE_MILL_HILLS : SKYLINE_FOREST;
}

static Biome biome_of(const ArtContext *art, Skyline layer, double x) {
    return biome_dominant(art_along(art, layer, x).biome);
}

static void add_hamlets(Model *model, const ArtContext *art, double x, double reach,
                        double seconds) {
    const Skyline layer = skyline_buildings_layer(SKYLINE_BUILDINGS_HAMLETS);
    const double spacing = 4.6;
    const int64_t last = (int64_t)floor((x + reach) / spacing);
    for (int64_t index = (int64_t)floor((x - reach) / spacing); index <= last; index++) {
        Rng rng = rng_stream(art->seed, "mill", (uint64_t)index);
        const double at = ((double)index + rng_between(&rng, 0.1, 0.45)) * spacing;
        if (fabs(at - x) > reach)
            continue;
        const Biome biome = biome_of(art, layer, at);
        const int houses = rng_int(&rng, 0, 3);
        for (int i = 0; i <= houses; i++) {
            const double site = at + (i % 2 ? 0.085 : -0.095) * (i ? i + 1 : 0);
            const Vec3 foot = {site - x, crest_height(art, layer, site) - 0.014, 0.03};
            Pen pen = pen_scaled(pen_moved(pen_for(model), foot), 0.056);
            pen.finish = (Finish){.lit = 1, .fog = 0.48, .glare = 0.3};
            BIOMES[biome]->skyline.house(
                &(HouseSite){pen, &rng, biome_palette(biome, VIEW_SIDE), i, seconds});
        }
    }
}

static void add_monument(Model *model, const ArtContext *art, double at, double x) {
    const Skyline layer = skyline_buildings_layer(SKYLINE_BUILDINGS_MONUMENTS);
    const Biome biome = biome_of(art, layer, at);
    const Monument *monument = &BIOMES[biome]->skyline.monument;
    if (!monument->paint)
        return;
    Rng rng = rng_stream(art->seed, "monument", (uint64_t)llround(at));
    // The monument stands just behind the ridge, which hides its foot.
    const Vec3 foot = {at - x, crest_height(art, layer, at) - 0.025, -0.25};
    Pen pen = pen_scaled(pen_moved(pen_for(model), foot), monument->size);
    pen.finish = (Finish){.lit = 1, .fog = monument->fog, .glare = 0.15};
    monument->paint(&pen, &rng, biome_palette(biome, VIEW_SIDE));
}

static void add_monuments(Model *model, const ArtContext *art, double x, double reach) {
    double last = -INFINITY;
    for (int64_t whole = (int64_t)floor(x - reach); (double)whole < x + reach + 1; whole++) {
        const double at = nearest_knoll((double)whole);
        if (at > last && fabs(at - x) < reach)
            add_monument(model, art, at, x);
        last = at;
    }
}

void skyline_buildings_add(Model *model, const ArtContext *art, SkylineBuildings kind, double x,
                           double reach, double seconds) {
    if (kind == SKYLINE_BUILDINGS_HAMLETS)
        add_hamlets(model, art, x, reach, seconds);
    else
        add_monuments(model, art, x, reach);
}
