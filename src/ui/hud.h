// What is shown over a run: distance, coins, the dash's charge, the storm's approach and the
// crosshair.
#pragma once

#include "game/run.h"
#include "ui/canvas.h"
#include "ui/crosshair.h"

// Its animations, each from 0 to 1. A zeroed Hud is at rest.
typedef struct {
    float coin_pop;
    float dash_flash;
    float warning;
    bool dash_spent;
    Crosshair crosshair;
} Hud;

// Call once a tick, as with scene_tick().
void hud_tick(Hud *hud, const Run *run);

void hud_draw(const Hud *hud, Canvas *canvas, const Run *run);
