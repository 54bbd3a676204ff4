// Whose ghost is running, and how far ahead or behind it is.
#pragma once

#include "game/run.h"
#include "ui/canvas.h"

// Zeroed, it shows nothing.
typedef struct {
    char label[32];
    double lead; // metres that the ghost is ahead
} GhostHint;

// `ghost` is NULL if there is none. The label, such as "Your best", is copied.
void ghost_hint_tick(GhostHint *hint, const Run *run, const Run *ghost, const char *label);
