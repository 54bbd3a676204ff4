// The side view: draws the coins and the fox, and puts them together with the weather, the terrain
// and the backdrop.
#include "scene/art/biome_def.h"
#include "scene/effects/best_flag.h"
#include "scene/effects/coin.h"
#include "scene/effects/finish_confetti.h"
#include "scene/effects/particles.h"
#include "scene/fade.h"
#include "scene/parts/course_parts.h"
#include "scene/props/course_props.h"
#include "scene/scene_view.h"
#include "views/side/side_view_internal.h"

// Coins, and a level's boxes

// A level can heap any number of things in one place. This is more than a picture has room for.
enum {
    MOST_TRIANGLES = 200000
};

static bool has_room(const Pen *pen) {
    return model_triangles(pen->model) < MOST_TRIANGLES;
}

static void draw_boxes(const Pen *pen, Vec3 origin, const Piece *piece, const Course *course,
                       const Palette *palette) {
    const double finish = course_finish(course);
    for (uint32_t i = 0; i < piece->part_count && has_room(pen); i++) {
        const Part *part = &piece->parts[i];
        if (!tile_grid_draws_as_box(part))
            continue;
        const Box box = tile_grid_box(course, part);
        const Pen centre = pen_moved(*pen, vec_sub(box_centre(box), origin));
        const Pen turned = pen_turned(centre, AXIS_Y, -part->yaw);
        prop_slab(&turned, palette, box_half(box));
        if (part->yaw == 0 && box.min.x < finish && finish < box.max.x) {
            const Vec3 foot = {finish, box.max.y, max_of(box.min.z, -1.25)};
            const Pen post = pen_moved(*pen, vec_sub(foot, origin));
            prop_finish_flag(&post, palette);
        }
    }
}

static void draw_coins(const Pen *pen, Vec3 origin, const Piece *piece, const Run *run,
                       const Box *seen, Vec3 widening, double seconds) {
    for (uint32_t i = 0; i < piece->coin_count && has_room(pen); i++) {
        const Vec3 at = piece->coins[i];
        if (!box_overlaps(seen, &(Box){at, at}) || run_has_coin(run, piece->first_coin + i))
            continue;
        const double phase = seconds - at.x * 0.11 + at.y * 0.07;
        const Vec3 bob = {0, 0.05 * sin(phase * 4), 0};
        const Pen coin =
            pen_stretched(pen_moved(*pen, vec_add(vec_sub(at, origin), bob)), widening);
        coin_draw_pickup(&coin, run, piece, i, phase, false);
    }
}

// The pen is at `origin` in the world.
static void draw_coins_and_boxes(const Pen *pen, Vec3 origin, const Run *run,
                                 const Palette *palette, const Framing *framing, double seconds) {
    const Box seen = {{framing->left - 1, framing->bottom - 1, -INFINITY},
                      {framing->right + 1, framing->top + 1, INFINITY}};
    const Pieces pieces = course_pieces(run->course, seen.min.x, seen.max.x);
    for (size_t i = 0; i < pieces.count; i++) {
        if (!view_shows(VIEW_SIDE, run->course, &pieces.at[i]))
            continue;
        draw_boxes(pen, origin, &pieces.at[i], run->course, palette);
        draw_coins(pen, origin, &pieces.at[i], run, &seen, framing_widening(framing), seconds);
    }
}

// The SceneView

// In a surge the picture grows by up to this share, to show so many metres behind the runner.
#define SURGE_PULL_BACK 0.2
#define SURGE_ROOM 12.5

#define BIOME_AHEAD 8.0 // metres from the runner to about the middle of the picture
#define OUTLINE_WIDTH 0.042
#define RIM_WIDTHS 2.5       // of the pale line, which the dark one partly covers
#define LEAST_NEAR_DEPTH 0.6 // any nearer, and the backdrop's layers would flicker

enum {
    TILE_GRID_BEHIND = 32, // columns
    TILE_GRID_STEP = 16    // how far the runner goes before the course is read again
};

typedef struct {
    TileGrid grid; // around the runner
    int32_t tile_grid_read_at;
    SideCamera camera;
    Terrain terrain;
    Collapse collapse;
    Backdrop backdrop;
    Model weather_model; // in a transition, when the weather is pinned with the backdrop
} SideView;

static void release(void *state) {
    SideView *view = state;
    chunk_cache_free(&view->terrain.cache);
    model_free(&view->terrain.fallen);
    backdrop_free(&view->backdrop);
    model_free(&view->weather_model);
}

static const TileGrid *tile_grid_around(void *state, const Run *run, bool afresh) {
    SideView *view = state;
    if (afresh || fabs(run->runner.position.x - view->tile_grid_read_at) > TILE_GRID_STEP) {
        view->tile_grid_read_at = (int32_t)floor(run->runner.position.x);
        tile_grid_read(&view->grid, run->course, view->tile_grid_read_at - TILE_GRID_BEHIND,
                       TILE_GRID_MAX_COLUMNS);
    }
    return &view->grid;
}

static void reset(void *state, const Run *run, Vec3 feet) {
    (void)feet;
    SideView *view = state;
    side_camera_reset(&view->camera, run, tile_grid_around(view, run, true));
    collapse_reset(&view->collapse, run);
    chunk_cache_forget(&view->terrain.cache);
    chunk_cache_forget(&view->backdrop.strips);
}

static void tick(void *state, const Run *run, Vec3 feet) {
    (void)feet;
    SideView *view = state;
    side_camera_tick(&view->camera, run, tile_grid_around(view, run, false));
    collapse_tick(&view->collapse, run);
}

// The picture grows about the ground at its right edge, so as much is seen ahead as before. An
// upright one has little to spare.
static void pull_back(Framing *framing, double runner_x, double surge) {
    const double lacking = SURGE_ROOM - (runner_x - framing->left);
    const double share = surge * clamp(lacking / (framing->right - framing->left), 0,
                                       SURGE_PULL_BACK * (1 - framing->stretch));
    const double below = (framing->ground - framing->bottom) * share;
    framing->left -= (framing->right - framing->left) * share;
    framing->top += (framing->top - framing->bottom) * share - below;
    framing->bottom -= below;
    framing->horizon -= below;
}

static Framing framing_of(const SideView *view, const FrameContext *frame) {
    Framing framing = side_camera_framing(&view->camera, frame->blend, frame->aspect);
    pull_back(&framing, lerp(view->camera.previous.x, view->camera.current.x, frame->blend),
              frame->surge.wall);
    framing.left += frame->shake.x;
    framing.right += frame->shake.x;
    framing.bottom += frame->shake.y;
    framing.top += frame->shake.y;
    return framing;
}

static Camera own_camera(const void *state, const FrameContext *frame) {
    const Framing framing = framing_of(state, frame);
    return framing_camera(&framing);
}

FoxOutlines side_fox_outlines(Vec3 eye, double camera_blend) {
    const double width = OUTLINE_WIDTH * clamp(sqrt(fabs(eye.z) / SIDE_USUAL_DISTANCE), 1, 1.8) *
                         smoothstep(0.3, 0, camera_blend);
    return (FoxOutlines){{eye, width, .tint = accents.eye},
                         {eye, RIM_WIDTHS * width, accents.cream, .further = 0.1}};
}

static void draw_fox(const Pen *pen, const FrameContext *frame) {
    const ModelMark start = model_mark(pen->model);
    fade_draw_fox(pen, frame);
    const FoxOutlines lines =
        side_fox_outlines(vec_sub(frame->camera.eye, frame->fox.feet), frame->camera_blend);
    if (lines.dark.width <= 0)
        return;
    outline_add(start, (Outline[]){lines.dark, lines.pale}, 2);
}

static void draw_moving(const SideView *view, const FrameContext *frame, const Framing *seen) {
    const Vec3 origin = frame->fox.feet;
    const Palette *palette = frame->art->palette;
    const Pen pen = pen_for(frame->moving);
    const Pen widened = pen_stretched(pen, framing_widening(seen));
    draw_fox(&widened, frame);
    fox_animation_draw_shadow(&pen, &frame->fox, frame->run, &view->grid, palette);
    const ModelMark before_parts = model_mark(frame->moving);
    course_parts_draw(
        &pen, origin, frame, VIEW_SIDE,
        (Box){{seen->left, seen->bottom, -INFINITY}, {seen->right, seen->top, INFINITY}});
    collapse_move(&(Falling){&view->collapse, frame->blend, NULL, seen->left, seen->bottom},
                  before_parts, origin);
    draw_coins_and_boxes(&pen, origin, frame->run, palette, seen, frame->seconds);
    best_flag_draw_side_on(&pen, origin, frame,
                           &(Box){{seen->left, seen->bottom, 0}, {seen->right, seen->top, 0}},
                           framing_widening(seen).x);
    finish_confetti_draw(&pen, origin, frame);
    particles_draw(frame->particles, &pen, origin, palette, frame->blend);
}

static void draw_course(SideView *view, const FrameContext *frame, const Framing *seen,
                        DrawList *list) {
    draw_list_add_bent(list, frame->moving, frame->fox.feet);
    terrain_draw(&view->terrain, list, frame->art, frame->run->course, seen,
                 frame->run->runner.position.x,
                 &(Falling){&view->collapse, frame->blend, &view->grid, seen->left, seen->bottom});
}

// What is pinned hides only what is `further` times as far off as it is, and looks the same.
static void push_back_pinned(DrawList *list, double further) {
    for (int column = 0; column < 4; column++) {
        float *clip = list->pinned_to_clip.raw[column];
        clip[2] = clip[3] - (clip[3] - clip[2]) / (float)further;
    }
}

// The backdrop and the storm are flat, so they stay facing the camera and pan as it turns. The
// course is seen along its length, so it is given land to stand in.
static void draw_in_transition(SideView *view, const FrameContext *frame,
                               const SideWeather *weather, DrawList *list) {
    const Vec3 feet = frame->fox.feet;
    Camera own = framing_camera(weather->framing), camera = frame->camera;
    own.near_depth = camera.near_depth = max_of(camera.near_depth, LEAST_NEAR_DEPTH);
    camera.far_depth = own.far_depth;
    draw_list_begin(list, &own);
    side_weather_set_light(weather, list);
    model_clear(&view->weather_model);
    const Pen pen = pen_for(&view->weather_model);
    if (!frame->is_preloading)
        side_weather_draw(weather, &pen, feet, &own);
    draw_list_add(list, &view->weather_model, feet, 1);
    backdrop_draw(&view->backdrop, list, frame->art, weather->framing, frame->seconds,
                  camera.forward.x);
    draw_list_pin(list, &camera);

    const double turned =
        sqrt(clamp(camera.forward.x, 0, 1)) * smoothstep(0, 0.05, frame->camera_blend);
    push_back_pinned(list, 1 + 1.2 * turned);
    list->light.fog_start = lerp(list->light.fog_start, 26, frame->camera_blend);
    const Framing seen = {.left = feet.x - 24,
                          .right = max_of(feet.x + 76, weather->framing->right),
                          .bottom = min_of(feet.y - 26, weather->framing->bottom),
                          .top = max_of(feet.y + 14, weather->framing->top),
                          .stretch = weather->framing->stretch * (1 - frame->camera_blend)};
    if (!frame->is_preloading) {
        const Pen world = pen_moved(pen_for(frame->moving), vec_scale(feet, -1));
        draw_moving(view, frame, &seen);
        hinterland_add(&world, frame->art, &view->grid, &seen, turned);
    }
    draw_course(view, frame, &seen, list);
}

static void draw(void *state, const FrameContext *frame, DrawList *list) {
    SideView *view = state;
    const SideCamera *camera = &view->camera;
    const Framing framing = framing_of(view, frame);
    const SideWeather weather = {.art = frame->art,
                                 .framing = &framing,
                                 .runner_x =
                                     lerp(camera->previous.x, camera->current.x, frame->blend),
                                 .storm = frame->storm,
                                 .surge = frame->surge,
                                 .flashless = frame->options.flashless,
                                 .seconds = frame->seconds};
    view->terrain.cache.is_preloading = view->backdrop.strips.is_preloading = frame->is_preloading;
    if (frame->camera_blend > 0) {
        draw_in_transition(view, frame, &weather, list);
        return;
    }
    const Pen pen = pen_for(frame->moving);
    draw_list_begin(list, &frame->camera);
    side_weather_set_light(&weather, list);
    draw_moving(view, frame, &framing);
    side_weather_draw(&weather, &pen, frame->fox.feet, &frame->camera);
    draw_course(view, frame, &framing, list);
    backdrop_draw(&view->backdrop, list, frame->art, &framing, frame->seconds, 0);
}

static void survey(void *state, const FrameContext *frame, const Box *seen, DrawList *list) {
    SideView *view = state;
    const double ground = course_start(frame->run->course).y;
    const Framing framing = {seen->min.x,
                             seen->max.x,
                             seen->min.y,
                             seen->max.y,
                             .horizon = lerp(seen->min.y, seen->max.y, 0.35),
                             .ground = ground};
    FrameContext own = *frame;
    own.camera = framing_camera(&framing);
    view->terrain.cache.is_preloading = view->backdrop.strips.is_preloading = false;
    draw_list_begin(list, &own.camera);
    side_weather_set_light(
        &(SideWeather){frame->art, &framing, .runner_x = seen->min.x, .seconds = frame->seconds},
        list);
    list->weather.gloom = 0;
    draw_moving(view, &own, &framing);
    draw_list_add_bent(list, frame->moving, frame->fox.feet);
    terrain_draw(&view->terrain, list, frame->art, frame->run->course, &framing, seen->max.x,
                 &(Falling){&view->collapse, 1, &view->grid, seen->min.x, seen->min.y});
    backdrop_draw(&view->backdrop, list, frame->art, &framing, frame->seconds, 0);
}

const SceneView side_view = {.state_size = sizeof(SideView),
                             .biome_ahead = BIOME_AHEAD,
                             .release = release,
                             .reset = reset,
                             .tick = tick,
                             .grid = tile_grid_around,
                             .camera = own_camera,
                             .draw = draw,
                             .survey = survey};
