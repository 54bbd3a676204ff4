// The picture of a run: camera, scenery, the animated fox and effects. This is all that the app
// needs of the views. A scene reads the run and never changes it, and makes no GL calls.
#pragma once

#include "core/run/run.h"
#include "engine/render/quality.h"
#include "engine/render/renderer.h"
#include "scene/scene_view.h"

typedef struct Scene Scene;

Scene *scene_create(Quality quality);
void scene_destroy(Scene *scene);

// Options apply from the next frame on. A new scene has SCENE_OPTIONS_DEFAULT.
void scene_set_options(Scene *scene, SceneOptions options);

// All scenery is built again in the next frame.
void scene_set_quality(Scene *scene, Quality quality);

// Restarts from where the run is: for a new run, or after a seek or a skip.
void scene_reset(Scene *scene, const Run *run);

// Call after every run_step(), and go on calling at the same rate when the run is over, so that the
// ending plays out.
void scene_tick(Scene *scene, const Run *run);

// Call after scene_tick() while there is a ghost, even once its run is over. NULL removes the
// ghost, and so does scene_reset().
void scene_tick_ghost(Scene *scene, const Run *ghost);

// Whether a foot came down in the last tick.
bool scene_stepped(const Scene *scene);

// How far to darken the picture, from 0 to 1, to hide the camera's move between views from a player
// who has turned that motion off.
double scene_transition_fade(const Scene *scene);

// The frame at `blend` (0 to 1) of the way from the previous tick to the last, for a viewport of
// `aspect` (width over height). It lasts until the next call.
const DrawList *scene_frame(Scene *scene, const Run *run, float blend, float aspect);

// The run's level as it stands, with the runner where it is. Call scene_reset() whenever the level
// has changed. The list lasts until the next frame.
const DrawList *scene_survey(Scene *scene, const Run *run, const Survey *survey, double seconds);
