#include "scene/scene.h"

#include "base/memory.h"
#include "scene/actor.h"
#include "scene/air.h"
#include "scene/backdrop.h"
#include "scene/particles.h"
#include "scene/terrain.h"
#include "scene/things.h"

#define LOW_DETAIL 0.55
#define SHAKE_SECONDS 0.3
#define SHAKE_METRES 0.16

enum {
    LAND_BEHIND = 16, // columns
    LAND_STEP = 16    // how far the runner goes before the course is read again
};

struct Scene {
    Style style;
    Land land; // around the runner
    int32_t land_read_at;
    SideCamera camera;
    Actor actor;
    Particles particles;
    double storm, previous_storm; // eased, since a bump moves the run's in one tick
    double shake;                 // seconds left
    uint64_t ticks;
    Terrain terrain;
    Backdrop backdrop;
    Model moving; // all that is rebuilt each frame in the plane of the course
    DrawList list;
};

Scene *scene_create(Quality quality) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->style.palette = &palette_meadow;
    scene->style.detail = quality == QUALITY_LOW ? LOW_DETAIL : 1;
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    chunk_cache_free(&scene->terrain.cache);
    backdrop_free(&scene->backdrop);
    model_free(&scene->moving);
    free(scene);
}

static void read_land_around(Scene *scene, const Run *run) {
    scene->land_read_at = (int32_t)floor(run->runner.position.x);
    land_read(&scene->land, run->course, scene->land_read_at - LAND_BEHIND, LAND_MAX_COLUMNS);
}

void scene_reset(Scene *scene, const Run *run) {
    scene->style.seed = course_seed(run->course);
    scene->storm = scene->previous_storm = run->storm;
    scene->shake = 0;
    scene->ticks = run->tick;
    read_land_around(scene, run);
    side_camera_reset(&scene->camera, run, &scene->land);
    actor_reset(&scene->actor, run, &scene->land);
    particles_reset(&scene->particles, scene->style.seed);
    chunk_cache_forget(&scene->terrain.cache);
    chunk_cache_forget(&scene->backdrop.strips);
}

void scene_tick(Scene *scene, const Run *run) {
    if (fabs(run->runner.position.x - scene->land_read_at) > LAND_STEP)
        read_land_around(scene, run);
    scene->ticks++;
    scene->previous_storm = scene->storm;
    scene->storm = lerp(scene->storm, run->storm, 5 * TICK_SECONDS);
    const bool jolted = run->events & (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_DEATH));
    scene->shake = jolted ? SHAKE_SECONDS : max_of(scene->shake - TICK_SECONDS, 0);
    side_camera_tick(&scene->camera, run, &scene->land);
    actor_tick(&scene->actor, run, &scene->land);
    particles_tick(&scene->particles, run, scene->actor.current.feet, scene->actor.stepped);
}

static Framing shaken(Framing framing, double shake, double seconds) {
    const double size = SHAKE_METRES * pow(shake / SHAKE_SECONDS, 2);
    const double x = size * sin(seconds * 71);
    const double y = size * sin(seconds * 53) * 0.7;
    framing.left += x;
    framing.right += x;
    framing.bottom += y;
    framing.top += y;
    return framing;
}

static void draw_moving(Scene *scene, const Run *run, const Figure *figure, const Air *air,
                        double blend) {
    const Vec3 origin = figure->feet;
    const Pen pen = pen_for(&scene->moving);
    model_clear(&scene->moving);
    actor_draw(&pen, figure, run, air->seconds);
    actor_draw_shadow(&pen, figure, &scene->land, scene->style.palette);
    things_draw(&pen, origin, run, scene->style.palette, air->framing, air->seconds);
    particles_draw(&scene->particles, &pen, origin, scene->style.palette, blend);
    air_draw(air, &pen, origin, scene->list.eye);
    draw_list_add(&scene->list, &scene->moving, origin, 1);
}

const DrawList *scene_frame(Scene *scene, const Run *run, float blend, float aspect) {
    const double seconds = ((double)scene->ticks + blend) * TICK_SECONDS;
    const Framing framing =
        shaken(side_camera_framing(&scene->camera, blend, aspect), scene->shake, seconds);
    const Lens lens = framing_lens(&framing);
    const Figure figure = actor_figure(&scene->actor, blend);
    const Air air = {.style = &scene->style,
                     .framing = &framing,
                     .runner_x = lerp(scene->camera.previous.x, scene->camera.current.x, blend),
                     .storm = lerp(scene->previous_storm, scene->storm, blend),
                     .seconds = seconds};
    draw_list_begin(&scene->list, &lens);
    air_set_light(&air, &scene->list);
    draw_moving(scene, run, &figure, &air, blend);
    terrain_draw(&scene->terrain, &scene->list, &scene->style, run->course, &framing,
                 run->runner.position.x);
    backdrop_draw(&scene->backdrop, &scene->list, &scene->style, &framing, seconds);
    return &scene->list;
}
