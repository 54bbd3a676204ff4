// The course from the side: tiles in one plane, before a backdrop of parallax layers.
#include "art/climate.h"
#include "art/side_palettes.h"
#include "scene/air.h"
#include "scene/backdrop.h"
#include "scene/scene_view.h"
#include "scene/terrain.h"
#include "scene/things.h"

#define CLIMATE_AHEAD 8.0 // metres from the runner to about the middle of the picture

enum {
    LAND_BEHIND = 16, // columns
    LAND_STEP = 16    // how far the runner goes before the course is read again
};

typedef struct {
    Land land; // around the runner
    int32_t land_read_at;
    SideCamera camera;
    Terrain terrain;
    Backdrop backdrop;
} SideView;

static void release(void *state) {
    SideView *view = state;
    chunk_cache_free(&view->terrain.cache);
    backdrop_free(&view->backdrop);
}

static void read_land_around(SideView *view, const Run *run) {
    view->land_read_at = (int32_t)floor(run->runner.position.x);
    land_read(&view->land, run->course, view->land_read_at - LAND_BEHIND, LAND_MAX_COLUMNS);
}

static void reset(void *state, const Run *run, Actor *actor) {
    SideView *view = state;
    read_land_around(view, run);
    side_camera_reset(&view->camera, run, &view->land);
    actor_reset(actor, run, &view->land);
    chunk_cache_forget(&view->terrain.cache);
    chunk_cache_forget(&view->backdrop.strips);
}

static void tick(void *state, const Run *run, Actor *actor) {
    SideView *view = state;
    if (fabs(run->runner.position.x - view->land_read_at) > LAND_STEP)
        read_land_around(view, run);
    side_camera_tick(&view->camera, run, &view->land);
    actor_tick(actor, run, &view->land);
}

static Framing shaken(Framing framing, Vec3 shake) {
    framing.left += shake.x;
    framing.right += shake.x;
    framing.bottom += shake.y;
    framing.top += shake.y;
    return framing;
}

static void draw_moving(const SideView *view, const Moment *moment, const Air *air,
                        const Lens *lens, DrawList *list) {
    const Vec3 origin = moment->figure.feet;
    const Palette *palette = moment->style->palette;
    const Pen pen = pen_for(moment->moving);
    actor_draw(&pen, &moment->figure, moment->run, moment->seconds);
    actor_draw_shadow(&pen, &moment->figure, &view->land, palette);
    things_draw(&pen, origin, moment->run, palette, air->framing, moment->seconds);
    particles_draw(moment->particles, &pen, origin, palette, moment->blend);
    air_draw(air, &pen, origin, lens);
    draw_list_add(list, moment->moving, origin, 1);
}

static void draw_view(SideView *view, const Moment *moment, DrawList *list) {
    const SideCamera *camera = &view->camera;
    const Framing framing =
        shaken(side_camera_framing(camera, moment->blend, moment->aspect), moment->shake);
    const Lens lens = framing_lens(&framing);
    const Air air = {.style = moment->style,
                     .framing = &framing,
                     .runner_x = lerp(camera->previous.x, camera->current.x, moment->blend),
                     .storm = moment->storm,
                     .seconds = moment->seconds};
    draw_list_begin(list, &lens);
    air_set_light(&air, list);
    draw_moving(view, moment, &air, &lens, list);
    terrain_draw(&view->terrain, list, moment->style, moment->run->course, &framing,
                 moment->run->runner.position.x);
    backdrop_draw(&view->backdrop, list, moment->style, &framing, moment->seconds);
}

static void draw(void *state, const Moment *moment, DrawList *list) {
    Palette palette;
    const Style style = climate_style(moment->style, side_palettes,
                                      moment->figure.feet.x + CLIMATE_AHEAD, &palette);
    Moment local = *moment;
    local.style = &style;
    draw_view(state, &local, list);
}

const SceneView side_view = {&palette_meadow, sizeof(SideView), release, reset, tick, draw};
