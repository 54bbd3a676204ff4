// Something that the player must be told, at the top of the screen.
#pragma once

#include "ui/canvas.h"

enum {
    BANNER_SECONDS = 8
};

// `seconds` is how long it has been showing. It fades in, and out again by BANNER_SECONDS.
void banner_draw(Canvas *canvas, const char *text, double seconds);
