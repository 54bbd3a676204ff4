// Small pictures that the font does not have. Each reaches about `radius` from its centre.
#pragma once

#include "art/outfit.h"
#include "game/power.h"
#include "ui/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_UP,
    ICON_DOWN,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_PAUSE,
    ICON_DASH,
    ICON_BOLT,
    ICON_TICK,
    ICON_CROSS,
    ICON_DIAMOND,
    ICON_COUNT
} Icon;

void icon_draw(Canvas *canvas, Icon icon, Point centre, float radius, Ink ink);
void icon_coin(Canvas *canvas, Point centre, float radius);

// These are in their own colours, for a dark ground.
void icon_power(Canvas *canvas, Power power, Point centre, float radius);
void icon_scarf(Canvas *canvas, ScarfStyle scarf, Point centre, float radius);
void icon_trail(Canvas *canvas, TrailStyle trail, Point centre, float radius);

// The colour that stands for a power-up.
Ink icon_power_ink(Power power);
