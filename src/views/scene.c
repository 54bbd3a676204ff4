#include "views/scene.h"

#include "core/base/memory.h"
#include "scene/effects/effects.h"
#include "scene/effects/particles.h"
#include "scene/effects/surge.h"
#include "scene/parts/course_parts.h"
#include "views/view_switcher.h"

#define LOW_DETAIL 0.25
#define MOST_ASPECT 20.0 // a wider window is stretched, or it would see kilometres of course
#define SHAKE_SECONDS 0.3
#define SHAKE_METRES 0.16
#define FADE_SECONDS 0.16
#define STORM_HELD_BACK 0.15

struct Scene {
    ViewSwitcher view_switcher;
    SceneOptions options;
    ArtContext art;
    FoxAnimation fox;
    Particles particles;
    Effects effects;
    PartMotion part_motion;
    double storm, previous_storm; // eased, since a bump moves the run's in one tick
    SurgeAnimation surge;
    double shake; // seconds left
    uint64_t ticks;
};

Scene *scene_create(Quality quality) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->options = SCENE_OPTIONS_DEFAULT;
    scene_set_quality(scene, quality);
    view_switcher_init(&scene->view_switcher);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    effects_free(&scene->effects);
    view_switcher_free(&scene->view_switcher);
    free(scene);
}

void scene_set_options(Scene *scene, SceneOptions options) {
    scene->options = options;
}

void scene_set_quality(Scene *scene, Quality quality) {
    scene->art.detail = quality == QUALITY_LOW ? LOW_DETAIL : 1;
}

void scene_reset(Scene *scene, const Run *run) {
    scene->art.seed = course_seed(run->course);
    scene->art.shift = run->scenery_shift;
    surge_animation_reset(&scene->surge, run);
    scene->storm = scene->previous_storm = surge_animation_storm(&scene->surge, run, run->storm);
    scene->shake = 0;
    scene->ticks = run->tick;
    scene->part_motion = (PartMotion){0};
    view_switcher_reset(&scene->view_switcher, run, &scene->fox);
    effects_reset(&scene->effects, run);
    particles_reset(&scene->particles, scene->art.seed);
}

// Keep the storm back unless it killed the runner, so that the cause of death can be seen.
static double storm_to_show(const Run *run) {
    const bool died_otherwise = run->result == RESULT_DEAD && run->runner.death != DEATH_STORM;
    return died_otherwise ? min_of(run->storm, STORM_HELD_BACK) : run->storm;
}

static void cast_runner(Scene *scene, const Run *run) {
    const Character own = course_spec_character(course_spec(run->course));
    fox_animation_recast(&scene->fox, scene->options.has_stand_in ? scene->options.stand_in : own);
}

void scene_tick(Scene *scene, const Run *run) {
    scene->ticks++;
    // The view beyond a plaza is begun again in the country of the road that is chosen.
    if (scene->art.shift != run->scenery_shift)
        scene->view_switcher.preloaded = SCENE_COUNT;
    scene->art.shift = run->scenery_shift;
    scene->previous_storm = scene->storm;
    surge_animation_tick(&scene->surge, run);
    scene->storm = lerp(scene->storm, surge_animation_storm(&scene->surge, run, storm_to_show(run)),
                        5 * TICK_SECONDS);
    const bool jolted = run->events & (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_DEATH));
    scene->shake = jolted ? SHAKE_SECONDS : max_of(scene->shake - TICK_SECONDS, 0);
    part_motion_tick(&scene->part_motion, run);
    cast_runner(scene, run);
    view_switcher_tick(&scene->view_switcher, run, &scene->fox);
    scene->particles.trail = scene->options.outfit.trail;
    scene->particles.flashless = scene->options.flashless;
    effects_tick(&scene->effects, run);
    particles_tick(&scene->particles, run, scene->fox.current.feet, scene->fox.stepped);
}

void scene_tick_ghost(Scene *scene, const Run *ghost) {
    ghost_tick(&scene->effects.ghost, ghost);
}

static Vec3 shake_at(const Scene *scene, double seconds) {
    const double share = max_of(pow(scene->shake / SHAKE_SECONDS, 2), scene->surge.current.tremor);
    const double size = scene->options.steady ? 0 : SHAKE_METRES * share;
    return xyz(size * sin(seconds * 71), size * sin(seconds * 53) * 0.7, 0);
}

const DrawList *scene_frame(Scene *scene, const Run *run, float blend, float aspect) {
    const double seconds = ((double)scene->ticks + blend) * TICK_SECONDS;
    cast_runner(scene, run);
    scene->fox.current.scarf.style = scene->options.outfit.scarf;
    FoxFrame fox = fox_animation_frame(&scene->fox, blend);
    fox.feet.y -= part_motion_sink(&scene->part_motion, blend);
    const FrameContext frame = {
        .run = run,
        .art = &scene->art,
        .particles = &scene->particles,
        .part_motion = &scene->part_motion,
        .options = scene->options,
        .fox = fox,
        .blend = blend,
        .aspect = (float)clamp(aspect, 1 / MOST_ASPECT, MOST_ASPECT),
        .seconds = seconds,
        .storm = lerp(scene->previous_storm, scene->storm, blend),
        .surge = surge_animation_look(&scene->surge, blend, scene->options.flashless),
        .shake = shake_at(scene, seconds)};
    DrawList *list = view_switcher_draw(&scene->view_switcher, &frame);
    effects_draw(&scene->effects, &frame, list);
    if (list->beyond)
        draw_list_add_nearest(list->beyond, &scene->effects.model, list->eye);
    return list;
}

const DrawList *scene_survey(Scene *scene, const Run *run, const Survey *survey, double seconds) {
    cast_runner(scene, run);
    const FrameContext frame = {.run = run,
                                .art = &scene->art,
                                .particles = &scene->particles,
                                .part_motion = &scene->part_motion,
                                .fox = fox_animation_frame(&scene->fox, 1),
                                .blend = 1,
                                .aspect = survey->camera.aspect,
                                .seconds = seconds,
                                .camera = survey->camera,
                                .begins_at = -INFINITY,
                                .fox_opacity = 1,
                                .is_survey = true};
    return view_switcher_survey(&scene->view_switcher, &frame, survey);
}

double scene_transition_fade(const Scene *scene) {
    const CameraTransition *transition = &scene->view_switcher.transition;
    return smoothstep(0, FADE_SECONDS,
                      min_of(transition->seconds, transition->length - transition->seconds));
}

bool scene_stepped(const Scene *scene) {
    return scene->fox.stepped;
}
