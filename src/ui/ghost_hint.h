// Whose ghost is running, and how far ahead or behind it is. It shows at the start, and then only
// while the ghost is out of sight.
#pragma once

#include "game/run.h"
#include "ui/canvas.h"

// Zeroed, it shows nothing.
typedef struct {
    char label[32];
    double lead;    // metres that the ghost is ahead
    double age;     // seconds
    bool is_beaten; // its run is over, and the runner has come further
    double since_beaten;
    float shown; // 0 to 1
} GhostHint;

// `ghost` is NULL if there is none. The label, such as "Your best", is copied.
void ghost_hint_tick(GhostHint *hint, const Run *run, const Run *ghost, const char *label);

void ghost_hint_draw(const GhostHint *hint, Canvas *canvas, Point top_right);
