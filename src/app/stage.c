#include "app/stage.h"

Stage stage_create(Quality quality) {
    return (Stage){.scene = scene_create(quality)};
}

void stage_destroy(Stage *stage) {
    scene_destroy(stage->scene);
}

void stage_reset(Stage *stage, const Run *run) {
    scene_reset(stage->scene, run);
    stage->hud = (Hud){0};
}

void stage_tick(Stage *stage, const Run *run) {
    scene_tick(stage->scene, run);
    hud_tick(&stage->hud, run);
}
