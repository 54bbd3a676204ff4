// What is shown over a run: distance, coins, the dash's charge, the storm's approach and the
// crosshair.
#pragma once

#include "game/run.h"
#include "ui/canvas.h"
#include "ui/crosshair.h"
#include "ui/ghost_hint.h"
#include "ui/prompt.h"
#include "ui/quest_lines.h"

// Its animations, each from 0 to 1. A zeroed Hud is at rest.
typedef struct {
    float coin_pop;
    float dash_flash;
    float warning;
    bool dash_spent;
    Crosshair crosshair;
    QuestLines quests;
    GhostHint ghost;
} Hud;

// Call once a tick, as with scene_tick().
void hud_tick(Hud *hud, const Run *run);

// Call once a tick as well, to list standing missions. An adventure's quests are listed unasked.
void hud_tick_missions(Hud *hud, const Quest *missions, size_t count);

// The view whose controls hud_draw() would show.
View hud_announced_view(const Hud *hud);

// `controls` are those of hud_announced_view(), or NULL if nobody is playing.
void hud_draw(const Hud *hud, Canvas *canvas, const Run *run, const Prompts *controls);
