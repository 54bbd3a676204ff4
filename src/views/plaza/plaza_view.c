// The plaza between an adventure's sections. Menus cover the lower half of the picture, so the fox,
// the townsperson and the landmark are all framed above its middle.
#include "engine/mesh/chunk_cache.h"
#include "scene/effects/particles.h"
#include "scene/effects/weather.h"
#include "scene/fade.h"
#include "scene/gate/gate.h"
#include "scene/ground.h"
#include "scene/sky/plaza_sky.h"
#include "views/plaza/plaza_art.h"

#define SPREAD 0.46
#define LEAST_HALF_WIDTH 0.6 // at a depth of 1: a narrow picture keeps the board and the stall
#define FEET_PLACE 0.105     // of the half picture, above its middle

typedef enum {
    CHUNK_MARKET,
    CHUNK_LANTERNS,
    CHUNK_HOUSES,
    CHUNK_TREES,
    CHUNK_LANDMARK,
    CHUNK_GROUND,
    CHUNK_SKY,
    CHUNK_KIND_COUNT
} PlazaChunkKind;

typedef struct {
    ChunkCache cache;
    Vec3 middle; // where the fox stands
    const Town *town;
    Palette palette;
} PlazaView;

static void release(void *state) {
    PlazaView *view = state;
    chunk_cache_free(&view->cache);
}

static void reset(void *state, const Run *run, Vec3 feet) {
    PlazaView *view = state;
    const Piece *plaza = gate_placement_plaza(run);
    view->middle = plaza ? xyz((plaza->from + plaza->to) / 2, plaza->parts[0].box.max.y, 0) : feet;
    view->town =
        town_of_plaza(plaza && plaza->number_count ? (uint32_t)plaza->numbers[0].value : 1);
    view->palette = town_palette(view->town);
    chunk_cache_forget(&view->cache);
}

// The camera depends only on where the fox is, which the scripted move already eases.
static void tick(void *state, const Run *run, Vec3 feet) {
    (void)state;
    (void)run;
    (void)feet;
}

// A causeway may come down steeply, and then the ground behind the fox is above it.
static double ground_behind(const Run *run, Vec3 feet, double behind) {
    const CollisionQueries *geometry = &course_move_context(run->course)->geometry;
    return ground_below(geometry, xyz(feet.x - behind, feet.y + 5, 0), 5, feet.y);
}

static Camera own_camera(const void *state, const FrameContext *frame) {
    const PlazaView *view = state;
    const Vec3 feet = frame->fox.feet;
    const double settled = smoothstep(PLAZA_HALF_LENGTH, 0, view->middle.x - feet.x);
    const double behind = lerp(7.5, 13, settled);
    const double spread = max_of(SPREAD, LEAST_HALF_WIDTH / frame->aspect);
    // Follow the ground, and not the fox's leap for joy.
    const double ground = lerp(feet.y, view->middle.y, settled);
    const double slope = (ground_behind(frame->run, feet, behind) - feet.y) * (1 - settled);
    const double above = lerp(3, 1.65, settled) + 0.7 * slope;
    return (Camera){.eye = {feet.x - behind, ground + above, 0},
                    .forward = {1, 0, 0},
                    .up = {0, 1, 0},
                    .spread = spread,
                    .aspect = frame->aspect,
                    .shift = -above / behind - lerp(-0.55, FEET_PLACE, settled) * spread,
                    .near_depth = 0.4,
                    .far_depth = 1500};
}

typedef struct {
    ArtContext art;
    const Town *town;
} TownJob;

static void build_chunk(Model *model, ChunkId id, void *context) {
    static TownPainter *const painters[CHUNK_KIND_COUNT] = {[CHUNK_MARKET] = market_add,
                                                            [CHUNK_LANTERNS] = lanterns_add,
                                                            [CHUNK_HOUSES] = square_add_houses,
                                                            [CHUNK_TREES] = square_add_trees,
                                                            [CHUNK_LANDMARK] = sights_add_landmark,
                                                            [CHUNK_GROUND] = square_add_ground};
    const TownJob *job = context;
    const Pen pen = pen_facing_back(pen_for(model));
    if (id.kind == CHUNK_SKY)
        plaza_sky_add(model, &job->art, &job->town->sky);
    else
        painters[id.kind](&pen, &job->art, job->town);
}

static void draw_moving(const PlazaView *view, const FrameContext *frame, DrawList *list) {
    const Town *town = view->town;
    const Palette *palette = frame->art->palette;
    const Pen pen = pen_for(frame->moving), square = pen_facing_back(pen);
    const Pen feet = pen_moved(pen, vec_sub(frame->fox.feet, view->middle));
    const WeatherParticles weather = {.centre = vec_add(view->middle, xyz(2, 4, 0)),
                                      .half = {9, 4, 13},
                                      .spacing = 2,
                                      .size = 0.7,
                                      .metres = (double)town->biome * BIOME_METRES,
                                      .seconds = frame->seconds};
    sights_add_moving(&square, frame, town, vec_sub(frame->camera.eye, view->middle));
    if (town_is_festive(town))
        festival_add(&square, frame->art, frame->seconds);
    else
        weather_draw(&weather, &pen, view->middle, frame->art, &frame->camera);
    animals_add(&square, frame->art, town, frame->seconds);
    fox_animation_draw_round_shadow(&feet, &frame->fox, frame->run, palette);
    fade_draw_fox(&feet, frame);
    particles_draw(frame->particles, &feet, frame->fox.feet, palette, frame->blend);
    draw_list_add(list, frame->moving, view->middle, 1);
}

static void draw(void *state, const FrameContext *frame, DrawList *list) {
    PlazaView *view = state;
    TownJob job = {*frame->art, view->town};
    job.art.palette = &view->palette;
    job.art.shift = 0; // a town keeps its biome, whichever road is chosen
    job.art.biome = (BiomeMix){view->town->biome, view->town->biome, 0};
    FrameContext here = *frame;
    here.art = &job.art;
    draw_list_begin(list, &frame->camera);
    list->light = view->palette.light;
    list->weather =
        (Weather){.glare_angle = 1, .wind_phase = fmod(frame->seconds * 1.6, FULL_TURN)};
    if (!frame->is_preloading)
        draw_moving(view, &here, list);
    view->cache.is_preloading = frame->is_preloading;
    chunk_cache_begin_frame(&view->cache, job.art.detail);
    for (int32_t kind = 0; kind < CHUNK_KIND_COUNT; kind++) {
        const Model *model =
            chunk_cache_get(&view->cache, (ChunkId){kind, 0, 0}, NEED_NOW, build_chunk, &job);
        if (model)
            draw_list_add(list, model, kind == CHUNK_SKY ? list->eye : view->middle, 1);
    }
}

const SceneView plaza_view = {.state_size = sizeof(PlazaView),
                              .release = release,
                              .reset = reset,
                              .tick = tick,
                              .camera = own_camera,
                              .draw = draw};
