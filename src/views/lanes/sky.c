// The three-lane view's sky, skyline and landmark. All are too far away to come any nearer, and pan
// from side to side as the path winds.
#include "scene/sky/sky.h"
#include "core/base/memory.h"
#include "scene/art/biome_def.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/skyline.h"
#include "views/lanes/lanes_view_internal.h"

#define UNIT 0.5 // a backdrop unit, for each metre of distance
#define LANDMARK_DISTANCE 380.0
#define LANDMARK_FOOT (-0.06)
#define SUNK 0.5 // how far a skyline sinks to be out of sight
#define SKY_DISTANCE 1200.0

static const struct {
    Skyline layer;
    double distance;
    double lift, scale; // in backdrop units
    double drift;       // units a second
} layers[] = {
    {SKYLINE_MILL_HILLS, 200, 0.06, 1, 0},     {SKYLINE_FOREST, 280, 0.02, 0.9, 0},
    {SKYLINE_FOOTHILLS, 520, 0.0, 1, 0},       {SKYLINE_PEAKS, 750, 0.02, 0.62, 0},
    {SKYLINE_CLOUDS, 1000, 0.12, 0.62, 0.006},
};

void lanes_sky_free(LanesSky *sky) {
    chunk_cache_free(&sky->cache);
    model_free(&sky->landmark);
    model_free(&sky->dome);
}

// The layers that are being drawn, and where.
typedef struct {
    ArtContext art; // with the colours of the place, and the shapes of one biome
    int64_t blend_step;
    Vec3 pan;
    double half_width, seconds;
} SkylineDraw;

static void build_chunk(Model *model, ChunkId id, void *context) {
    ArtContext unshifted = *(const ArtContext *)context;
    unshifted.shift = 0;
    const ArtContext *art = &unshifted;
    const Skyline layer = (Skyline)(id.kind % SKYLINE_COUNT);
    // A ridge takes its shapes from where it is along its layer, so this one is from mid-biome.
    const double middle = ((int)art->biome.here + 0.45) * BIOME_METRES / skyline_metres(layer);
    const int64_t first = layer < SKYLINE_PEAKS ? (int64_t)(middle / STRIP_WIDTH) : 0;
    skyline_add_strip(model, art, layer, first + id.x);
    model_face_back(model);
}

// A point of the picture, `x` backdrop units to the right and `y` up, at some distance.
static Vec3 point_at(const DrawList *list, double distance, double x, double y) {
    return vec_along(list->eye, xyz(1, y * UNIT, x * UNIT), distance);
}

static void draw_sky(LanesSky *sky, DrawList *list, const ArtContext *art, const Camera *camera,
                     Vec3 pan, double half_width, double seconds) {
    Model *model = &sky->dome;
    const Vec3 sun =
        vec_add(xyz(pan.z, pan.y + LANDMARK_FOOT, 0),
                vec_lerp(BIOMES[art->biome.here]->lanes.sun, BIOMES[art->biome.next]->lanes.sun,
                         smoothstep(0, 1, art->biome.blend)));
    const double top = (camera->spread + camera->shift) / UNIT;
    const Pen flock = pen_moved(pen_finished(pen_for(model), (Finish){.glare = 0.4}),
                                xyz(pan.z + 0.2 + 0.25 * sin(seconds * 0.07), 0.42, 0.5));
    Rng rng = rng_stream(art->seed, "birds", 0);
    model_clear(model);
    const Pen stars = pen_moved(pen_for(model), xyz(0, 0.2, 0.004));
    const Pen aurora = pen_moved(pen_for(model), xyz(pan.z + 0.35, 0.42, 0.007));
    const Pen orb = pen_moved(pen_for(model), vec_add(sun, xyz(0, 0, 0.01)));
    sky_add_stars(&stars, sky_biome_starlight(art), half_width, top, seconds);
    sky_add_biome_aurora(&aurora, art, 1.1, seconds);
    sky_add_sun_or_moon(&orb, art, 0.1);
    sky_add_flock(&flock, &rng, art->palette, seconds);
    model_face_back(model);
    draw_list_add(list, model, point_at(list, SKY_DISTANCE, 0, 0), SKY_DISTANCE * UNIT);
    const Model *gradient = sky_gradient(&sky->cache, art, half_width, top, SKY_FACES_BACK);
    if (gradient)
        draw_list_add(list, gradient, point_at(list, SKY_DISTANCE, 0, 0), SKY_DISTANCE * UNIT);
    list->weather.sun_disc = vec_unit(xyz(1, sun.y * UNIT, sun.x * UNIT));
    list->weather.glare_angle = 0.24;
}

static void build_landmark(Model *model, ChunkId id, void *context) {
    (void)id;
    const Pen pen = pen_facing_back(pen_for(model));
    horizon_landmark_add(&pen, context, VIEW_LANES);
}

static void draw_landmark(LanesSky *sky, DrawList *list, ArtContext art, Vec3 pan, double seconds) {
    const Vec3 foot = point_at(list, LANDMARK_DISTANCE, pan.z, pan.y + LANDMARK_FOOT);
    const double scale = LANDMARK_DISTANCE * UNIT * LANDMARK_LANES_SCALE;
    const Pen pen = pen_facing_back(pen_for(&sky->landmark));
    model_clear(&sky->landmark);
    horizon_landmark_add_moving(&pen, &art, VIEW_LANES, seconds);
    draw_list_add(list, &sky->landmark, foot, scale);
    const ChunkId id = {BIOME_COUNT * SKYLINE_COUNT, art.biome.here, 0}; // a kind after the strips'
    const Model *still = horizon_is_still(&art)
                             ? chunk_cache_get(&sky->cache, id, NEED_NOW, build_landmark, &art)
                             : NULL;
    if (still)
        draw_list_add(list, still, foot, scale);
}

// Each biome has its own skyline. Over a blend the next rises, and then the last sinks.
static void draw_layer(ChunkCache *cache, DrawList *list, SkylineDraw *skyline, size_t i,
                       double share) {
    const Biome biome = skyline->art.biome.here;
    const double distance = layers[i].distance * (1 + 0.02 * (int)biome);
    const double width = STRIP_WIDTH * layers[i].scale;
    const double start = skyline->pan.z - layers[i].drift * skyline->seconds - 0.2 * width;
    const double y = skyline->pan.y + layers[i].lift - SUNK * smoothstep(0.5, 0, share);
    const int32_t kind = (int32_t)(biome * SKYLINE_COUNT + layers[i].layer);
    const int64_t last = (int64_t)floor((skyline->half_width - start) / width) + 1;
    for (int64_t index = (int64_t)floor((-skyline->half_width - start) / width) - 1; index <= last;
         index++) {
        const Model *strip = chunk_cache_get(cache, (ChunkId){kind, index, skyline->blend_step},
                                             NEED_NOW, build_chunk, &skyline->art);
        if (strip)
            draw_list_add(list, strip, point_at(list, distance, start + (double)index * width, y),
                          distance * UNIT * layers[i].scale);
    }
}

void lanes_sky_draw(LanesSky *sky, DrawList *list, const ArtContext *art, const Camera *camera,
                    double seconds) {
    const Vec3 pan = vec_stretch(bend_heading(&list->bend), xyz(0, -0.6 / UNIT, -1 / UNIT));
    const double half_width = camera->spread * camera->aspect * 1.1 / UNIT;
    SkylineDraw skyline = {*art, 0, pan, half_width, seconds};
    chunk_cache_begin_frame(&sky->cache, art->detail);
    const size_t count = COUNT_OF(layers);
    for (size_t i = 0; i < count; i++)
        for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
            // The clouds are the same everywhere. Little of the rest shows between the trees.
            const bool is_cloud = layers[i].layer == SKYLINE_CLOUDS;
            const double share = is_cloud ? biome == BIOME_FIRST : biome_share(art, biome);
            skyline.art.detail = art->detail * (is_cloud ? 1 : 0.55);
            skyline.art.biome = (BiomeMix){biome, biome, 0};
            // The layers take turns to follow a blend, so that no frame builds them all.
            skyline.blend_step =
                (int64_t)(((int)art->biome.here + art->biome.blend) * BIOME_BLEND_STEPS +
                          (double)i / (double)count);
            if (share > 0)
                draw_layer(&sky->cache, list, &skyline, i, share);
        }
    draw_landmark(sky, list, *art, pan, seconds);
    draw_sky(sky, list, art, camera, pan, half_width, seconds);
}
