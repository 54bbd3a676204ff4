// Everything that follows a run in order to show it. It makes no GL calls.
#pragma once

#include "scene/scene.h"
#include "ui/hud.h"

typedef struct {
    Scene *scene;
    Hud hud;
} Stage;

// `quality` is low or high. Call stage_reset() before anything else.
Stage stage_create(Quality quality);
void stage_destroy(Stage *stage);

// As scene_reset() and scene_tick().
void stage_reset(Stage *stage, const Run *run);
void stage_tick(Stage *stage, const Run *run);
