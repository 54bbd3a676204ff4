// The sky and the parallax layers of the side view. Each layer stands at its true depth but is
// scaled with the picture, so the composition is the same at any zoom and any height of ground.
#include "engine/mesh/mesh_builder.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/art_context.h"
#include "scene/art/biome_def.h"
#include "scene/art/palette.h"
#include "scene/sky/sky.h"
#include "views/side/side_view_internal.h"

// The sky through a day and a night, in backdrop units (see scene/sky/skyline.h)

#define MOON_RADIUS 0.1

static const Tint moonlight = HEX(0xF4F8FF); // and starlight
static const Tint night_haze = HEX(0x6488BC);
static const Tones aurora_tones = {HEX(0x50F0B0), HEX(0x6878E8)};

// Fills the model out to `half_width` and up to `top`, with the sun and the moon moved `pan` to the
// left. Returns where its light comes from.
static Vec3 add_sky(Model *model, const ArtContext *art, double half_width, double top, double pan,
                    Vec3 widening, double seconds) {
    const SideBiome *from = &BIOMES[art->biome.here]->side;
    const SideBiome *to = &BIOMES[art->biome.next]->side;
    const double blend = smoothstep(0, 1, art->biome.blend);
    const double dark = smoothstep(0, 1, BIOME_BLEND(art->biome, sky.night));
    const double aurora = smoothstep(0, 1, BIOME_BLEND(art->biome, sky.aurora));
    const Vec3 disc = vec_lerp(from->sun, to->sun, blend);
    const Vec3 sun = {disc.x * half_width - pan, disc.y, 0};
    const Vec3 moon = {half_width * lerp(0.8, 0.45, dark) - pan,
                       lerp(SKYLINE_SET_HEIGHT, 0.56, dark), 0.02};
    const Pen pen = pen_moved(pen_for(model), xyz(0, 0, 0.005));

    const Pen high = pen_moved(pen, xyz(0, lerp(0.45, 0.1, dark), 0));
    sky_add_stars(&high, tint_fade(moonlight, lerp(from->stars, to->stars, blend)), half_width, top,
                  seconds);
    const Pen north = pen_moved(pen, xyz(-0.3 * half_width, 0.55, 0));
    sky_add_aurora(&north, art, aurora_tones, half_width * 0.95, aurora * aurora, seconds);
    if (dark < 1) {
        const Pen at_sun = pen_stretched(pen_moved(pen_for(model), sun), widening);
        sky_add_sun(&at_sun, art, disc.z);
    }
    if (dark > 0) {
        const Pen at_moon = pen_stretched(pen_moved(pen, moon), widening);
        sky_add_moon(&at_moon, art, MOON_RADIUS, moonlight, tint_mix(moonlight, night_haze, 0.5));
    }
    return vec_lerp(sun, xyz(moon.x, moon.y, 0), dark * dark);
}

// Parallax layers

#define MOST_RISE 3.0     // metres that the camera's height can shift the layers by
#define HORIZON_LIFT 0.07 // units, which keep the windmills in sight over rising ground
#define TALL_LIFT 0.42    // more, for each unit that a tall picture adds above its middle
#define BIRD_REMOTENESS 14.0
#define SKY_REMOTENESS 80.0
#define CLOUD_DRIFT 0.006 // units a second
#define BIRD_DRIFT 0.035
#define TURNED_PAN 1.3 // units, by the time that the camera looks along the course
#define TURNED_LIFT 0.1
#define PEAKS_SUNK 0.68 // units down, at which the ridges hide them

// The picture, in backdrop units.
typedef struct {
    Vec3 eye, centre; // in the world; the centre is in the plane of the course
    double unit;      // metres to a unit in that plane
    double half_width, half_height;
    double lift; // of the horizon above the middle of the picture
    double rise; // metres that the camera is above where the backdrop has settled
    double turned;
    Vec3 widening;
} BackdropView;

void backdrop_free(Backdrop *backdrop) {
    chunk_cache_free(&backdrop->strips);
    for (SkylineBuildings buildings = 0; buildings < SKYLINE_BUILDINGS_COUNT; buildings++)
        model_free(&backdrop->buildings[buildings]);
    model_free(&backdrop->birds);
    model_free(&backdrop->sky);
}

static BackdropView backdrop_view_of(const Framing *framing, Vec3 eye, double turned) {
    const double half_width = (framing->right - framing->left) / 2;
    const double half_height = (framing->top - framing->bottom) / 2;
    // A tall picture has a larger landscape, and not more sky.
    const double unit = min_of(half_height, lerp(half_width * 9 / 16, half_height, 0.52));
    return (BackdropView){
        .eye = eye,
        .centre = {framing->left + half_width, framing->bottom + half_height, 0},
        .unit = unit,
        .half_width = half_width / unit,
        .half_height = half_height / unit,
        .lift = HORIZON_LIFT + TALL_LIFT * (half_height / unit - 1) + TURNED_LIFT * turned,
        .turned = turned,
        .widening = framing_widening(framing),
        .rise = MOST_RISE * tanh((framing->bottom - framing->horizon) / MOST_RISE)};
}

// Where in the world a point of the picture is, at some remoteness.
static Vec3 world_point(const BackdropView *view, double remoteness, double x, double y) {
    return vec_lerp(view->eye, vec_along(view->centre, xyz(x, y, 0), view->unit), remoteness);
}

// How far along a layer the middle of the picture is.
static double scroll_of(const BackdropView *view, double remoteness) {
    return view->centre.x / (METRES_PER_UNIT * remoteness) + TURNED_PAN * view->turned;
}

// How high a layer's origin is in the picture.
static double height_of(const BackdropView *view, double remoteness) {
    return remoteness < 1 ? -view->half_height - 2 * view->turned
                          : view->lift - view->rise / (METRES_PER_UNIT * remoteness);
}

static void place(DrawList *list, const BackdropView *view, const Model *model, double remoteness,
                  double x, double sunk) {
    const double y = height_of(view, remoteness) - sunk;
    draw_list_add(list, model, world_point(view, remoteness, x, y), view->unit * remoteness);
}

// A layer as it is shown in this frame.
typedef struct {
    Skyline layer;
    Biome shapes; // for the peaks
    double drift, sunk;
} LayerPlacement;

// The id's kind holds the layer and the biome of its shapes, and its y the step of the colour
// blend.
static void build_strip(Model *model, ChunkId id, void *context) {
    const int64_t from = id.y / BIOME_BLEND_STEPS;
    const Palette palette = palette_mix(biome_palette((Biome)(from % BIOME_COUNT), VIEW_SIDE),
                                        biome_palette((Biome)((from + 1) % BIOME_COUNT), VIEW_SIDE),
                                        (double)(id.y % BIOME_BLEND_STEPS) / BIOME_BLEND_STEPS);
    ArtContext art = *(const ArtContext *)context;
    art.palette = &palette;
    art.biome = (BiomeMix){.here = (Biome)(id.kind / SKYLINE_COUNT)};
    skyline_add_strip(model, &art, (Skyline)(id.kind % SKYLINE_COUNT), id.x);
}

static void draw_layer(Backdrop *backdrop, DrawList *list, ArtContext art, const BackdropView *view,
                       LayerPlacement placement) {
    const double remoteness = skyline_remoteness(placement.layer);
    const double scroll = scroll_of(view, remoteness) + placement.drift;
    const int64_t first = (int64_t)floor((scroll - view->half_width) / STRIP_WIDTH) - 1;
    const int64_t last = (int64_t)floor((scroll + view->half_width) / STRIP_WIDTH) + 1;
    for (int64_t index = first; index <= last; index++) {
        // The layers take turns, so that no frame builds them all.
        const double turn = (double)placement.layer / SKYLINE_COUNT;
        const int64_t step =
            (int64_t)(((int)art.biome.here + art.biome.blend) * BIOME_BLEND_STEPS + turn);
        const ChunkId id = {(int32_t)(placement.layer + placement.shapes * SKYLINE_COUNT), index,
                            step};
        const Model *strip = chunk_cache_get(&backdrop->strips, id, NEED_NOW, build_strip, &art);
        if (strip)
            place(list, view, strip, remoteness, (double)index * STRIP_WIDTH - scroll,
                  placement.sunk);
    }
}

// One biome's range sinks behind the ridges as the next one's rises.
static void draw_peaks(Backdrop *backdrop, DrawList *list, const ArtContext *art,
                       const BackdropView *view) {
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        const double risen = smoothstep(0, 0.8, biome_share(art, biome));
        // Peaks hardly move, so each range is placed where it looks best.
        const double passed =
            remainder(view->centre.x + art->shift - ((int)biome + 0.5) * BIOME_METRES,
                      (double)BIOME_METRES * BIOME_COUNT);
        const double drift = (passed - view->centre.x) / skyline_metres(SKYLINE_PEAKS) + 1 +
                             0.4 * noise_cell(art->seed, biome, 0) + 2 * STRIP_WIDTH * (int)biome;
        if (risen > 0)
            draw_layer(backdrop, list, *art, view,
                       (LayerPlacement){SKYLINE_PEAKS, biome, drift, PEAKS_SUNK * (1 - risen)});
    }
}

static void draw_buildings(Backdrop *backdrop, DrawList *list, const ArtContext *art,
                           const BackdropView *view, double seconds) {
    for (SkylineBuildings buildings = 0; buildings < SKYLINE_BUILDINGS_COUNT; buildings++) {
        Model *model = &backdrop->buildings[buildings];
        const double remoteness = skyline_remoteness(skyline_buildings_layer(buildings));
        model_clear(model);
        skyline_buildings_add(model, art, buildings, scroll_of(view, remoteness),
                              view->half_width + 0.5, seconds);
        place(list, view, model, remoteness, 0, 0);
    }
}

static void draw_birds(Model *model, DrawList *list, const ArtContext *art,
                       const BackdropView *view, double seconds) {
    const double spacing = 3.4;
    const double scroll = scroll_of(view, BIRD_REMOTENESS) - seconds * BIRD_DRIFT;
    const int64_t first = (int64_t)floor((scroll - view->half_width) / spacing) - 1;
    const int64_t last = (int64_t)floor((scroll + view->half_width) / spacing);
    model_clear(model);
    // Birds roost for the night. By day they are faint, and high above where a crow flies.
    const double awake = 1 - BIOME_BLEND(art->biome, sky.night);
    Palette palette = *art->palette;
    palette.bird = tint_fade(palette.bird, 0.45 * awake);
    for (int64_t flock = first; flock <= last && awake > 0; flock++) {
        Rng rng = rng_stream(art->seed, "birds", (uint64_t)flock);
        const double x = ((double)flock + rng_between(&rng, 0.1, 0.5)) * spacing - scroll;
        const Pen pen = pen_moved(pen_finished(pen_for(model), (Finish){.glare = 0.4}),
                                  xyz(x, rng_between(&rng, 0.62, 0.78), 0));
        sky_add_flock(&pen, &rng, &palette, seconds);
    }
    place(list, view, model, BIRD_REMOTENESS, 0, 0);
}

static void draw_sky(Backdrop *backdrop, DrawList *list, const ArtContext *art,
                     const BackdropView *view, double seconds) {
    const double half_width = view->half_width * 1.01, top = view->half_height - view->lift + 0.02;
    model_clear(&backdrop->sky);
    const Vec3 sun = add_sky(&backdrop->sky, art, half_width, top, TURNED_PAN * view->turned,
                             view->widening, seconds);
    place(list, view, &backdrop->sky, SKY_REMOTENESS, 0, 0);
    const Model *gradient = sky_gradient(&backdrop->strips, art, half_width, top, SKY_FACES_SIDE);
    if (gradient)
        place(list, view, gradient, SKY_REMOTENESS, 0, 0);

    const Vec3 to_sun = vec_sub(world_point(view, 1, sun.x, sun.y + view->lift), view->eye);
    list->weather.sun_disc = vec_unit(to_sun);
    list->weather.glare_angle = 0.47 * view->unit / vec_length(to_sun);
}

void backdrop_draw(Backdrop *backdrop, DrawList *list, const ArtContext *art,
                   const Framing *framing, double seconds, double turned) {
    const BackdropView view = backdrop_view_of(framing, list->eye, turned);
    chunk_cache_begin_frame(&backdrop->strips, art->detail);
    for (Skyline layer = 0; layer < SKYLINE_PEAKS; layer++)
        draw_layer(backdrop, list, *art, &view, (LayerPlacement){.layer = layer});
    draw_buildings(backdrop, list, art, &view, seconds);
    draw_birds(&backdrop->birds, list, art, &view, seconds);
    draw_peaks(backdrop, list, art, &view);
    const double drift = 1.2 + noise_cell(art->seed, SKYLINE_CLOUDS, 0) + seconds * CLOUD_DRIFT;
    draw_layer(backdrop, list, *art, &view,
               (LayerPlacement){.layer = SKYLINE_CLOUDS, .drift = drift});
    draw_sky(backdrop, list, art, &view, seconds);
}
