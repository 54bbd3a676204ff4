#include "scene/lanes/horizon.h"

#include "art/forest/castle.h"
#include "art/sky.h"
#include "art/skyline.h"
#include "base/memory.h"

#define UNIT 0.5 // a backdrop unit, for each metre of distance
#define CASTLE_DISTANCE 380.0
#define SKY_DISTANCE 1200.0

enum {
    CHUNK_CASTLE = SKYLINE_COUNT
};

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

void horizon_free(Horizon *horizon) {
    chunk_cache_free(&horizon->cache);
    model_free(&horizon->sky);
}

static void build_chunk(Model *model, ChunkId id, void *context) {
    const Style *style = context;
    if (id.kind == CHUNK_CASTLE) {
        Rng rng = rng_stream(style->seed, "castle", 0);
        const Pen pen =
            pen_finished(pen_for(model), (Finish){.lit = 0.8, .fog = 0.3, .glare = 0.2});
        castle_add(&pen, &rng, style->palette);
    } else {
        skyline_add_strip(model, style, (Skyline)id.kind, id.x);
    }
    model_face_back(model);
}

// A point of the picture, `x` backdrop units to the right and `y` up, at some distance.
static Vec3 point_at(const DrawList *list, double distance, double x, double y) {
    return space_along(list->eye, xyz(1, y * UNIT, x * UNIT), distance);
}

static void draw_sky(Model *model, DrawList *list, const Style *style, const Lens *lens, Vec3 swing,
                     double half_width, double seconds) {
    const Vec3 sun = {swing.z - 0.55, 0.46, 0};
    const Pen flock = pen_moved(pen_finished(pen_for(model), (Finish){.glare = 0.4}),
                                xyz(swing.z + 0.2 + 0.25 * sin(seconds * 0.07), 0.42, 0.5));
    Rng rng = rng_stream(style->seed, "birds", 0);
    model_clear(model);
    sky_add(model, style->palette, half_width, (lens->spread + lens->shift) / UNIT, sun);
    sky_add_flock(&flock, &rng, style->palette, seconds);
    model_face_back(model);
    draw_list_add(list, model, point_at(list, SKY_DISTANCE, 0, 0), SKY_DISTANCE * UNIT);
    list->weather.sun_disc = space_unit(xyz(1, sun.y * UNIT, sun.x * UNIT));
    list->weather.glare_angle = 0.24;
}

void horizon_draw(Horizon *horizon, DrawList *list, const Style *style, const Lens *lens,
                  double seconds) {
    // Little of the ridges shows between the trees.
    Style own = *style;
    own.detail *= 0.55;
    const Vec3 swing = space_stretch(bend_heading(&list->bend), xyz(0, -0.6 / UNIT, -1 / UNIT));
    const double half_width = lens->spread * lens->aspect * 1.1 / UNIT;
    chunk_cache_begin_frame(&horizon->cache);
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        const double distance = layers[i].distance;
        const double width = STRIP_WIDTH * layers[i].scale;
        const double start = swing.z - layers[i].drift * seconds - 0.2 * width;
        const int64_t last = (int64_t)floor((half_width - start) / width) + 1;
        for (int64_t index = (int64_t)floor((-half_width - start) / width) - 1; index <= last;
             index++) {
            const Model *strip =
                chunk_cache_get(&horizon->cache, (ChunkId){(int32_t)layers[i].layer, index, 0},
                                NEED_NOW, build_chunk, &own);
            if (strip)
                draw_list_add(list, strip,
                              point_at(list, distance, start + (double)index * width,
                                       swing.y + layers[i].lift),
                              distance * UNIT * layers[i].scale);
        }
    }
    const Model *castle = chunk_cache_get(&horizon->cache, (ChunkId){CHUNK_CASTLE, 0, 0}, NEED_NOW,
                                          build_chunk, &own);
    if (castle)
        draw_list_add(list, castle, point_at(list, CASTLE_DISTANCE, swing.z, swing.y - 0.06),
                      CASTLE_DISTANCE * UNIT * 0.56);
    draw_sky(&horizon->sky, list, style, lens, swing, half_width, seconds);
}
