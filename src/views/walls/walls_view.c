// The first-person view: draws the coins and the dust, and puts them together with the course, the
// paw, the clouds and the scenery.
#include "core/world/obstacle.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/effects/best_flag.h"
#include "scene/effects/coin.h"
#include "scene/effects/finish_confetti.h"
#include "scene/effects/storm.h"
#include "scene/effects/weather.h"
#include "scene/fade.h"
#include "scene/parts/course_parts.h"
#include "scene/props/course_props.h"
#include "scene/sky/panorama.h"
#include "views/walls/head_camera.h"
#include "views/walls/walls_view_internal.h"

// Coins, the glitter of taking one, and the dust that streaks past at speed. The pen is at the eye,
// with the world's axes.

#define COIN_SIGHT 52.0
#define GLITTER_SECONDS 0.32
#define DUST_REACH 7.0 // motes repeat in a cube of twice this round the eye

enum {
    MOST_COINS = 160, // a level can heap up any number
    MOST_SURVEYED_COINS = 600,
    GLINTS = 5,
    MOTES = 150
};

double walls_coin_scale(double distance) {
    const double usual = lerp(0.5, 0.85, smoothstep(3, 24, distance));
    return min_of(usual, 0.16 * max_of(distance - 0.3, 0)) *
           smoothstep(COIN_SIGHT, COIN_SIGHT - 12, distance);
}

static void draw_coins(const Pen *pen, const FrameContext *frame, const Camera *camera) {
    const Run *run = frame->run;
    const Pieces pieces =
        course_pieces(run->course, camera->eye.x - COIN_SIGHT, camera->eye.x + COIN_SIGHT);
    int drawn = 0;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (uint32_t i = 0; i < piece->coin_count && piece->view == VIEW_WALLS; i++) {
            const Vec3 at = vec_sub(piece->coins[i], camera->eye);
            const double scale = walls_coin_scale(vec_length(at));
            if (scale <= 0 || vec_dot(at, camera->forward) < 0 ||
                run_has_coin(run, piece->first_coin + i))
                continue;
            if (drawn++ == MOST_COINS)
                return;
            const Vec3 facing = {at.x + 1e-3, 0, at.z};
            const Pen coin =
                pen_scaled(pen_seen_along(pen_moved(*pen, at), facing, xyz(0, 1, 0)), scale);
            coin_draw_pickup(&coin, run, piece, i, frame->seconds - piece->coins[i].x * 0.11,
                             coin_is_far(frame->art, vec_length(at)));
        }
}

// Low in the picture, `age` seconds after a coin was taken.
static void draw_glitter(const Pen *pen, const FrameContext *frame, const Camera *camera,
                         double age) {
    const double spent = age / GLITTER_SECONDS;
    if (spent >= 1)
        return;
    const Pen screen = pen_finished(
        pen_scaled(pen_seen_along(*pen, camera->forward, camera->up), 0.4), (Finish){0});
    for (int glint = 0; glint < GLINTS; glint++) {
        const double luck = noise_cell(0, frame->run->coins, glint);
        const Vec3 way = vec_at_angle(FULL_TURN / 2 * (glint + luck) / GLINTS);
        const double flown = sqrt(spent) * lerp(0.35, 1.2, fraction_of(luck * 13));
        const Vec3 at = {way.x * (0.1 + flown * 0.34),
                         (way.y * flown * 0.3 - 0.88) * camera->spread, -1};
        pen_glint(&screen, at, 0.034 * (1 - spent * spent) * lerp(1, 0.5, luck),
                  tint_mix(accents.coin_shine, accents.coin, spent * 1.5));
    }
}

static void draw_dust(const Pen *pen, const FrameContext *frame, const Camera *camera) {
    const Run *run = frame->run;
    const Vec3 velocity = run->result == RESULT_RUNNING ? run->runner.velocity : xyz(0, 0, 0);
    const double haste = smoothstep(6, 16, vec_length(velocity));
    const Vec3 trail = vec_scale(velocity, lerp(0.012, 0.06, haste));
    const Pen light = pen_finished(*pen, (Finish){.additive = 0.4});
    for (int mote = 0; mote < art_count(frame->art, MOTES); mote++) {
        const double span = 2 * DUST_REACH;
        const Vec3 at = {remainder(noise_cell(5, mote, 0) * span - camera->eye.x, span),
                         remainder(noise_cell(5, mote, 1) * span - camera->eye.y, DUST_REACH),
                         remainder(noise_cell(5, mote, 2) * span - camera->eye.z, span)};
        const double distance = vec_length(at),
                     ahead = vec_dot(at, camera->forward) / (distance + 1e-9);
        // Keep the dust away from the crosshair, where the player is looking.
        const double opacity = lerp(0.25, 0.5, haste) * smoothstep(DUST_REACH, 4, distance) *
                               smoothstep(0.6, 1.5, distance) * smoothstep(0.96, 0.85, ahead) *
                               smoothstep(DUST_REACH / 2, 2.5, fabs(at.y));
        if (opacity < 0.02 || ahead < 0.2)
            continue;
        const Tint tint = tint_fade(frame->art->palette->mote, opacity);
        const Vec3 across = vec_scale(vec_unit(vec_cross(trail, at)), 0.007);
        pen_triangle(&light, (MeshPoint){vec_add(at, across), tint},
                     (MeshPoint){vec_sub(at, across), tint},
                     (MeshPoint){vec_add(at, trail), tint_fade(tint, 0)});
    }
}

// The SceneView

#define SHAKE_SHARE 0.3 // a jolt is felt far more from inside the head

typedef struct {
    HeadCamera camera;
    PawAnimation paws;
    NextHold hold;
    double since_coin; // seconds
    ChunkCache course_meshes;
    WallsScenery scenery;
    Model storm_clouds;
} WallsView;

static void release(void *state) {
    WallsView *view = state;
    chunk_cache_free(&view->course_meshes);
    walls_scenery_free(&view->scenery);
    model_free(&view->storm_clouds);
}

static void reset(void *state, const Run *run, Vec3 feet) {
    (void)feet;
    WallsView *view = state;
    head_camera_reset(&view->camera, run);
    paw_reset(&view->paws, run);
    next_hold_reset(&view->hold, run);
    view->since_coin = INFINITY;
    chunk_cache_forget(&view->course_meshes);
    chunk_cache_forget(&view->scenery.cache);
}

static void tick(void *state, const Run *run, Vec3 feet) {
    (void)feet;
    WallsView *view = state;
    head_camera_tick(&view->camera, run);
    paw_tick(&view->paws, run);
    next_hold_tick(&view->hold, run);
    view->since_coin = run->fresh_coin_count ? 0 : view->since_coin + TICK_SECONDS;
}

static bool stepped(const void *state) {
    const WallsView *view = state;
    return view->camera.stepped;
}

static void set_light(DrawList *list, const FrameContext *frame) {
    const double floor = walls_scenery_floor(frame->run->course);
    list->light = frame->art->palette->light;
    list->weather = (Weather){.sun_disc = panorama_sun(frame->art),
                              .glare_angle = 0.2,
                              .mist_top = floor + WALLS_SCENERY_DEPTH + 5,
                              .mist_bottom = floor + 1,
                              .wind_phase = fmod(frame->seconds * 9, FULL_TURN)};
}

// The banner spans the terrace that the finish crosses, so the runner cannot pass beside it.
static void draw_finish(const Pen *pen, const FrameContext *frame, Vec3 eye) {
    const Course *course = frame->run->course;
    const double x = course_finish(course);
    if (fabs(x - eye.x) > course_meshes_sight(frame->art))
        return;
    const Bend bend = course_meshes_bend(frame->art);
    const Pen sunk = pen_moved(*pen, bend_offset(&bend, x - eye.x));
    const Pieces pieces = course_pieces(course, x, x);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part_is_solid(part->kind) && !part_is_zone(part->kind) && !part_is_run_wall(part) &&
                part->box.min.x < x && x <= part->box.max.x) {
                const Vec3 foot = {x, part->box.max.y, box_centre(part->box).z};
                const double span = clamp(box_half(part->box).z / (PATH_HALF_WIDTH + 0.6), 1, 4);
                const Pen own = pen_stretched(pen_moved(sunk, vec_sub(foot, eye)),
                                              xyz(span, min_of(span, 1.4), span));
                prop_finish_banner(&own, frame->art->palette);
                return;
            }
}

// Far off, parts sink as the solids do. The rest of the moving model must not, so the sum is done
// here and not by the renderer.
static void draw_parts(const Pen *pen, const FrameContext *frame, Vec3 eye) {
    Mesh *layers = pen->model->layers;
    const ModelMark start = model_mark(pen->model);
    const double sight = course_meshes_sight(frame->art);
    course_parts_draw(pen, eye, frame, VIEW_WALLS, box_around(eye, xyz(sight, sight / 2, sight)));
    best_flag_draw_overhead(pen, eye, frame, sight);
    finish_confetti_draw(pen, eye, frame);
    const Bend bend = course_meshes_bend(frame->art);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (size_t i = start.first[layer]; i < layers[layer].count; i++) {
            float *at = layers[layer].vertices[i].position;
            const double beyond = max_of(at[0] - bend.brow, 0);
            at[1] -= (float)(bend.drop * beyond * beyond);
        }
}

static void draw_weather(const Pen *pen, const FrameContext *frame, const Camera *camera) {
    const WeatherParticles weather = {.centre = vec_along(camera->eye, camera->forward, 9),
                                      .half = {10, 6, 10},
                                      .spacing = 2.4,
                                      .size = 0.7,
                                      .metres = camera->eye.x,
                                      .seconds = frame->seconds};
    weather_draw(&weather, pen, camera->eye, frame->art, camera);
}

static void draw_moving(const WallsView *view, const FrameContext *frame, const Camera *camera) {
    const Pen pen = pen_for(frame->moving);
    const Pen feet = pen_moved(pen, vec_sub(frame->fox.feet, camera->eye));
    clouds_draw_storm(&pen, frame, camera);
    clouds_draw_sea(&pen, frame, camera);
    draw_finish(&pen, frame, camera->eye);
    draw_parts(&pen, frame, camera->eye);
    if (frame->run->result == RESULT_RUNNING)
        fox_animation_draw_round_shadow(&feet, &frame->fox, frame->run, frame->art->palette);
    fade_draw_fox(&feet, frame);
    next_hold_draw(&view->hold, &pen, frame);
    draw_coins(&pen, frame, camera);
    draw_weather(&pen, frame, camera);
    draw_dust(&pen, frame, camera);
    paw_draw(&view->paws, &pen, frame);
    draw_glitter(&pen, frame, camera, view->since_coin + frame->blend * TICK_SECONDS);
    clouds_draw_cover(&pen, frame, camera, head_camera_cloud(&view->camera));
}

static Camera own_camera(const void *state, const FrameContext *frame) {
    const WallsView *view = state;
    HeadPose pose = head_camera_pose(&view->camera, frame->blend, frame->options);
    pose.eye.y += frame->shake.y * SHAKE_SHARE * frame->options.bob;
    return head_pose_camera(&pose, frame->aspect);
}

static void draw(void *state, const FrameContext *frame, DrawList *list) {
    WallsView *view = state;
    const Course *course = frame->run->course;
    const Camera camera = frame->camera;
    view->course_meshes.is_preloading = view->scenery.cache.is_preloading = frame->is_preloading;
    draw_list_begin(list, &camera);
    set_light(list, frame);
    storm_vignette_draw(&view->storm_clouds, list, frame, &camera);
    // The wall that is being run on fills the edge of the picture, so a calm leaves that bright.
    list->weather.gloom *= lerp(0.4, 1, smoothstep(0, 0.4, frame->storm));
    if (!frame->is_preloading)
        draw_moving(view, frame, &camera);
    draw_list_add(list, frame->moving, camera.eye, 1);
    course_meshes_draw(&view->course_meshes, list, frame->art, course, walls_scenery_floor(course),
                       run_clock(frame->run, frame->blend));
    walls_scenery_draw(&view->scenery, list, frame);
}

static void survey(void *state, const FrameContext *frame, const Box *seen, DrawList *list) {
    WallsView *view = state;
    const Course *course = frame->run->course;
    const Vec3 origin = frame->fox.feet;
    const Pen pen = pen_for(frame->moving);
    const double floor = walls_scenery_floor(course);
    Tint cloud = frame->art->palette->light.mist;
    cloud.a = 1;
    survey_begin_from_above(list, frame, course_kill_y(course), cloud);
    fade_draw_fox(&pen, frame);
    course_parts_draw(&pen, origin, frame, VIEW_WALLS, *seen);
    const Pieces pieces = course_pieces(course, seen->min.x, seen->max.x);
    int drawn = 0;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (uint32_t i = 0; i < piece->coin_count && drawn++ < MOST_SURVEYED_COINS; i++) {
            const Pen coin = pen_moved(pen, vec_sub(piece->coins[i], origin));
            coin_draw_pickup(&coin, frame->run, piece, i, frame->seconds, false);
        }
    draw_list_add(list, frame->moving, origin, 1);
    course_meshes_survey(&view->course_meshes, list, frame->art, course, floor, seen);
}

const SceneView walls_view = {.state_size = sizeof(WallsView),
                              .release = release,
                              .reset = reset,
                              .tick = tick,
                              .stepped = stepped,
                              .camera = own_camera,
                              .draw = draw,
                              .survey = survey};
