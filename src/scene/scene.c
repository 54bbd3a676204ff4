#include "scene/scene.h"

#include "base/memory.h"
#include "scene/effects.h"
#include "scene/scene_view.h"

#define LOW_DETAIL 0.55
#define SHAKE_SECONDS 0.3
#define SHAKE_METRES 0.16

static const SceneView *const views[VIEW_COUNT] = {
    [VIEW_SIDE] = &side_view,
    [VIEW_LANES] = &lanes_view,
    [VIEW_WALLS] = &walls_view,
};

struct Scene {
    View view;
    void *states[VIEW_COUNT]; // of each view
    SceneOptions options;
    Style style;
    Actor actor;
    Particles particles;
    Effects effects;
    double storm, previous_storm; // eased, since a bump moves the run's in one tick
    double shake;                 // seconds left
    uint64_t ticks;
    Model moving;
    DrawList list;
};

Scene *scene_create(Quality quality) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->options = SCENE_OPTIONS_DEFAULT;
    scene->style.detail = quality == QUALITY_LOW ? LOW_DETAIL : 1;
    for (View view = 0; view < VIEW_COUNT; view++)
        scene->states[view] = memory_zeroed(1, views[view]->state_size);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    for (View view = 0; view < VIEW_COUNT; view++) {
        views[view]->release(scene->states[view]);
        free(scene->states[view]);
    }
    effects_free(&scene->effects);
    model_free(&scene->moving);
    free(scene);
}

void scene_set_options(Scene *scene, SceneOptions options) {
    scene->options = options;
}

void scene_reset(Scene *scene, const Run *run) {
    scene->view = run->runner.view;
    scene->style.palette = views[scene->view]->palette;
    scene->style.seed = course_seed(run->course);
    scene->storm = scene->previous_storm = run->storm;
    scene->shake = 0;
    scene->ticks = run->tick;
    views[scene->view]->reset(scene->states[scene->view], run, &scene->actor);
    effects_reset(&scene->effects, run);
    particles_reset(&scene->particles, scene->style.seed);
}

void scene_tick(Scene *scene, const Run *run) {
    scene->ticks++;
    scene->previous_storm = scene->storm;
    scene->storm = lerp(scene->storm, run->storm, 5 * TICK_SECONDS);
    const bool jolted = run->events & (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_DEATH));
    scene->shake = jolted ? SHAKE_SECONDS : max_of(scene->shake - TICK_SECONDS, 0);
    views[scene->view]->tick(scene->states[scene->view], run, &scene->actor);
    scene->particles.trail = scene->options.outfit.trail;
    effects_tick(&scene->effects, run);
    particles_tick(&scene->particles, run, scene->actor.current.feet, scene->actor.stepped);
}

void scene_tick_ghost(Scene *scene, const Run *ghost) {
    ghost_tick(&scene->effects.ghost, ghost);
}

static Vec3 shake_at(const Scene *scene, double seconds) {
    const double size = SHAKE_METRES * pow(scene->shake / SHAKE_SECONDS, 2);
    return xyz(size * sin(seconds * 71), size * sin(seconds * 53) * 0.7, 0);
}

const DrawList *scene_frame(Scene *scene, const Run *run, float blend, float aspect) {
    const double seconds = ((double)scene->ticks + blend) * TICK_SECONDS;
    scene->actor.current.scarf.style = scene->options.outfit.scarf;
    const Moment moment = {.run = run,
                           .style = &scene->style,
                           .particles = &scene->particles,
                           .options = scene->options,
                           .figure = actor_figure(&scene->actor, blend),
                           .blend = blend,
                           .aspect = aspect,
                           .seconds = seconds,
                           .storm = lerp(scene->previous_storm, scene->storm, blend),
                           .shake = shake_at(scene, seconds),
                           .moving = &scene->moving};
    model_clear(&scene->moving);
    views[scene->view]->draw(scene->states[scene->view], &moment, &scene->list);
    effects_draw(&scene->effects, &moment, &scene->list);
    return &scene->list;
}

bool scene_stepped(const Scene *scene) {
    return scene->actor.stepped;
}
