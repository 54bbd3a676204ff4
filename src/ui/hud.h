// What is shown over a run: distance, coins, the dash's charge and the storm's approach.
#pragma once

#include "game/run.h"
#include "ui/canvas.h"

// Its animations, each from 0 to 1. A zeroed Hud is at rest.
typedef struct {
    float coin_pop;
    float dash_flash;
    float warning;
    bool dash_spent;
} Hud;

// Call once a tick, as with scene_tick().
void hud_tick(Hud *hud, const Run *run);

void hud_draw(const Hud *hud, Canvas *canvas, const Run *run);
