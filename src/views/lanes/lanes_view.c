// The three-lane view: draws the coins, deer, water and fox, and puts them together with the
// scenery and the sky.
#include "core/world/obstacle.h"
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/effects/best_flag.h"
#include "scene/effects/coin.h"
#include "scene/effects/finish_confetti.h"
#include "scene/effects/particles.h"
#include "scene/effects/storm.h"
#include "scene/effects/weather.h"
#include "scene/fade.h"
#include "scene/parts/course_parts.h"
#include "scene/scene_view.h"
#include "views/lanes/art/lanes_art.h"
#include "views/lanes/chase_camera.h"
#include "views/lanes/lanes_view_internal.h"

// Coins, deer and water

// Small things grow from nothing as they come within these distances of the eye.
#define COIN_SIGHT 68.0
#define RIPPLE_SIGHT 60.0

#define MOVER_SIGHT 104.0 // beyond which the brow hides a tree that is to fall

#define DEER_ANTLERS 3.2 // their height, in a bound

#define PART_SIGHT 50.0 // above, below and beside the eye

#define SURVEY_SIGHT 1000.0

#define FLOW 1.6 // reaches of a river in a second

enum {
    MOST_TRIANGLES = 60000 // a level can heap any number of things in one place
};

static Pen pen_at(const FrameContext *frame, Vec3 at) {
    return pen_moved(pen_for(frame->moving), vec_sub(at, frame->fox.feet));
}

static bool has_room(const FrameContext *frame) {
    return model_triangles(frame->moving) < MOST_TRIANGLES;
}

static void draw_coins(const FrameContext *frame, const Piece *piece, Vec3 eye) {
    for (uint32_t i = 0; i < piece->coin_count && has_room(frame); i++) {
        const Vec3 at = piece->coins[i];
        // A missed coin shrinks away too, before it can fill the picture.
        const double size =
            smoothstep(COIN_SIGHT, COIN_SIGHT - 12, at.x - eye.x) * smoothstep(3, 6, at.x - eye.x);
        if (size == 0 || run_has_coin(frame->run, piece->first_coin + i))
            continue;
        const double phase = frame->seconds - at.x * 0.06;
        const Pen pen = pen_scaled(
            pen_facing_back(pen_at(frame, vec_add(at, xyz(0, 0.04 * sin(phase * 4), 0)))),
            size * 0.92);
        coin_draw_pickup(&pen, frame->run, piece, i, phase, coin_is_far(frame->art, at.x - eye.x));
    }
}

static void draw_deer(const FrameContext *frame, const LanesSceneryCache *scenery,
                      const Part *part) {
    const Run *run = frame->run;
    Vec3 at = box_centre(part->box);
    const double passed = mover_runner_x(frame) - at.x;
    if (passed < -DEER_SEEN_AHEAD || passed > DEER_SEEN_BEHIND)
        return;
    at.z += part->drift * passed;
    at.y = part->box.min.y + lanes_ground_height(frame->art->seed, at.x, at.z);
    if (frame_crest_hides(frame, box_around(at, xyz(2, DEER_ANTLERS, 2))))
        return;
    Pen pen = pen_turned(pen_at(frame, at), AXIS_Y, part->drift > 0 ? -90 : 90);
    pen.finish = (Finish){.lit = 0.8, .fog = 0.3};
    const ShadowCaster caster = lanes_shadow_begin(&pen);
    lanes_add_deer(&pen, frame->art->palette, fabs(part->drift) * passed,
                   fabs(part->drift) > DEER_WALK);
    if (!scenery->flooded)
        lanes_shadow_cast(&caster, frame->art,
                          vec_sub(frame->fox.feet, xyz(0, land_at(run->course, at.x).height, 0)));
}

// Streaks of foam that swell and fade as the stream carries them along.
static void draw_ripples(const FrameContext *frame, const River *river, double floor_y, Vec3 eye) {
    const double reaches = (double)river->reach_count;
    for (int64_t i = 0; i < (int64_t)river->reach_count * 2; i++) {
        const double age = fraction_of(frame->seconds * 0.5 + noise_cell(2, i, 0));
        const double place = (double)i / 2 + (age - 0.5) * FLOW * 2;
        if (place < 0 || place > reaches)
            continue;
        const Vec3 middle = river_at(river, place);
        const Vec3 along =
            vec_unit(vec_sub(river_at(river, place + 0.5), river_at(river, place - 0.5)));
        const Vec3 across = {-along.z, 0, along.x};
        const double out = (noise_cell(2, i, 1) * 1.5 - 0.75) * river_half_width(river, place);
        const double size = sin(age * FULL_TURN / 2) *
                            smoothstep(0, 1, min_of(place, reaches - place)) *
                            smoothstep(RIPPLE_SIGHT, RIPPLE_SIGHT - 15, middle.x - eye.x);
        const Pen pen = pen_lit(
            pen_at(frame, vec_add(vec_along(middle, across, out), xyz(0, floor_y + 0.02, 0))), 0);
        pen_diamond(&pen, xyz(0, 0, 0), vec_scale(along, 0.14 * size),
                    vec_scale(across, size * lerp(0.2, 0.5, noise_cell(2, i, 2))),
                    frame->art->palette->foam);
    }
}

static MoverPainter *const painters[PART_KIND_COUNT] = {
    [PART_CART] = cart_draw, [PART_TREE] = falling_tree_draw, [PART_BRANCH] = branch_draw};

static void draw_movers(const FrameContext *frame, Vec3 eye) {
    const Course *course = frame->run->course;
    const Pieces pieces = course_pieces(course, eye.x - MOVER_MOST_METRES, eye.x + MOVER_SIGHT);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (painters[part->kind] && part->box.max.x > eye.x - 2 &&
                part->box.min.x < eye.x + MOVER_SIGHT && view_shows(VIEW_LANES, course, piece) &&
                has_room(frame))
                painters[part->kind](frame, part);
}

// Draws into `frame->moving`, whose origin is at the fox's feet.
static void draw_moving_objects(const FrameContext *frame, LanesSceneryCache *scenery, Vec3 eye) {
    const Course *course = frame->run->course;
    const Pieces pieces = course_pieces(course, eye.x - 1, eye.x + PATH_BEND_SIGHT);
    // From far to near, for the sake of the coins' halos.
    for (size_t i = pieces.count; i-- > 0;) {
        const Piece *piece = &pieces.at[i];
        if (!view_shows(VIEW_LANES, course, piece))
            continue;
        draw_coins(frame, piece, eye);
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part->kind == PART_DEER && has_room(frame))
                draw_deer(frame, scenery, part);
    }
    double x = eye.x;
    while (x < eye.x + RIPPLE_SIGHT) {
        const LaneScenery *layout = lanes_scenery_layout(scenery, course, x);
        draw_ripples(frame, &layout->river, scenery->floor, eye);
        x = layout->to;
    }
}

// The SceneView

typedef struct {
    ChaseCamera camera;
    LanesSceneryCache scenery;
    LanesSky sky;
    Model clouds, fox;
} LanesView;

static void release(void *state) {
    LanesView *view = state;
    chunk_cache_free(&view->scenery.cache);
    lanes_sky_free(&view->sky);
    model_free(&view->clouds);
    model_free(&view->fox);
}

static void reset(void *state, const Run *run, Vec3 feet) {
    LanesView *view = state;
    chase_camera_reset(&view->camera, run, feet);
    lanes_scenery_reset(&view->scenery, run->course);
    chunk_cache_forget(&view->sky.cache);
}

static void tick(void *state, const Run *run, Vec3 feet) {
    LanesView *view = state;
    chase_camera_tick(&view->camera, run, feet);
}

// The fox shows through whatever hides it, except the water or the earth that it has fallen into.
static void draw_fox(LanesView *view, const FrameContext *frame, DrawList *list) {
    const Pen pen = pen_for(&view->fox);
    const size_t index = list->count;
    model_clear(&view->fox);
    fade_draw_fox(&pen, frame);
    draw_list_add_bent(list, &view->fox, frame->fox.feet);
    const bool has_sunk =
        frame->fox.feet.y < view->scenery.floor - 0.3 && !frame->run->runner.grounded;
    if (list->count > index && frame->camera_blend == 0 && !has_sunk)
        list->items[index].through = tint_fade(accents.cream, 0.75);
}

static void draw_moving(LanesView *view, const FrameContext *frame, DrawList *list) {
    const Palette *palette = frame->art->palette;
    const Pen pen = pen_for(frame->moving);
    fox_animation_draw_round_shadow(&pen, &frame->fox, frame->run, palette);
    height_mark_draw(frame);
    speed_streaks_draw(frame, view->camera.current.haste);
    course_parts_draw(&pen, frame->fox.feet, frame, VIEW_LANES,
                      (Box){vec_sub(list->eye, xyz(1, PART_SIGHT, PART_SIGHT)),
                            vec_add(list->eye, xyz(PATH_BEND_SIGHT, PART_SIGHT, PART_SIGHT))});
    draw_moving_objects(frame, &view->scenery, list->eye);
    draw_movers(frame, list->eye);
    best_flag_draw_beside(&pen, frame->fox.feet, frame, PATH_BEND_SIGHT);
    finish_confetti_draw(&pen, frame->fox.feet, frame);
    crossings_draw_foam(&pen, frame->fox.feet, frame);
    particles_draw(frame->particles, &pen, frame->fox.feet, palette, frame->blend);
    draw_list_add_bent(list, frame->moving, frame->fox.feet);
}

static void draw_weather(const FrameContext *frame, const Camera *camera) {
    const Pen pen = pen_for(frame->moving);
    const WeatherParticles weather = {.centre = vec_add(camera->eye, xyz(15, 0.5, 0)),
                                      .half = {14, 5, 10},
                                      .spacing = 2.4,
                                      .size = 0.85,
                                      .metres = frame->fox.feet.x,
                                      .seconds = frame->seconds};
    weather_draw(&weather, &pen, frame->fox.feet, frame->art, camera);
}

static Camera own_camera(const void *state, const FrameContext *frame) {
    const LanesView *view = state;
    ChaseCamera chase = view->camera;
    if (!shows_speed(frame->options))
        chase.previous.haste = chase.current.haste = 0;
    Camera camera = chase_camera_at(&chase, frame->blend, frame->aspect);
    camera.eye = vec_along(camera.eye, xyz(0, frame->shake.y, frame->shake.x), 0.7);
    return camera;
}

// The sky is flat, and only as large as the camera needs. In a transition the camera may look aside
// or up.
static Camera widened(Camera camera, double camera_blend) {
    camera.aspect *= 1 + 1.5 * smoothstep(0, 0.2, camera_blend);
    camera.shift = max_of(camera.shift, 0) + max_of(3 * camera.forward.y + 0.2, 0) * camera_blend;
    return camera;
}

static void draw(void *state, const FrameContext *given, DrawList *list) {
    LanesView *view = state;
    FrameContext own = *given, *frame = &own;
    const ArtContext *art = frame->art;
    const Camera camera = frame->camera;
    view->scenery.cache.is_preloading = view->sky.cache.is_preloading = frame->is_preloading;
    view->scenery.begins_at = frame->begins_at;
    draw_list_begin(list, &camera);
    list->light = art->palette->light;
    list->weather.wind_phase = fmod(frame->seconds * 2.6, FULL_TURN);
    list->bend = path_bend_at(art->seed, camera.eye.x);
    path_bend_straighten(&list->bend, frame->run->course, camera.eye.x);
    list->dwindle_to = lerp(22, 52, art->detail);
    list->dwindle_from = list->dwindle_to * 0.62;
    // A little under the lowest water.
    frame->crest = crest_of(&list->bend, camera.eye.y - view->scenery.floor - CROSSING_LEVEL + 0.1);
    if (!frame->is_preloading) {
        storm_vignette_draw(&view->clouds, list, frame, &camera);
        draw_weather(frame, &camera);
        draw_fox(view, frame, list);
        draw_moving(view, frame, list);
    }
    lanes_scenery_draw(&view->scenery, list, frame);
    const Camera wide = widened(camera, frame->camera_blend);
    lanes_sky_draw(&view->sky, list, art, &wide, frame->seconds);
}

// Whatever moves is drawn where the runner will meet it.
static void survey_piece(const FrameContext *frame, const LanesSceneryCache *scenery,
                         const Piece *piece) {
    Run arrived = *frame->run;
    FrameContext there = *frame;
    there.run = &arrived;
    for (const Part *part = piece->parts;
         part < piece->parts + piece->part_count && has_room(frame); part++) {
        arrived.runner.position.x = arrived.previous.position.x = part->box.min.x;
        if (painters[part->kind])
            painters[part->kind](&there, part);
        else if (part->kind == PART_DEER)
            draw_deer(&there, scenery, part);
    }
    for (uint32_t i = 0; i < piece->coin_count && has_room(frame); i++) {
        const Pen pen = pen_at(frame, piece->coins[i]);
        coin_draw_pickup(&pen, frame->run, piece, i, frame->seconds, false);
    }
}

static void survey(void *state, const FrameContext *frame, const Box *seen, DrawList *list) {
    LanesView *view = state;
    const Course *course = frame->run->course;
    const Pen pen = pen_for(frame->moving);
    survey_begin_from_above(list, frame, view->scenery.floor - 8, frame->art->palette->grass.dark);
    list->dwindle_from = SURVEY_SIGHT;
    list->dwindle_to = 2 * SURVEY_SIGHT;
    fade_draw_fox(&pen, frame);
    course_parts_draw(&pen, frame->fox.feet, frame, VIEW_LANES, *seen);
    const Pieces pieces = course_pieces(course, seen->min.x - MOVER_MOST_METRES, seen->max.x);
    for (size_t i = 0; i < pieces.count; i++)
        survey_piece(frame, &view->scenery, &pieces.at[i]);
    draw_list_add(list, frame->moving, frame->fox.feet, 1);
    lanes_scenery_survey(&view->scenery, list, frame->art, course, seen);
}

const SceneView lanes_view = {.state_size = sizeof(LanesView),
                              .release = release,
                              .reset = reset,
                              .tick = tick,
                              .camera = own_camera,
                              .draw = draw,
                              .survey = survey};
