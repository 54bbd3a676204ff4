// The pause menu, over a dimmed picture.
#pragma once

#include "ui/prompt.h"

typedef struct {
    const char *title;
    const char *reason; // why the game paused itself, or NULL
    Prompt resume;
    Prompts choices, controls;
} PauseScreen;

void pause_draw(Canvas *canvas, const PauseScreen *screen);
