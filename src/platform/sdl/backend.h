// What the two halves of the SDL back end share.
#pragma once

#include <SDL.h>

#include "platform/platform.h"

struct Platform {
    SDL_Window *window;
    SDL_GLContext context;
    bool has_mouse; // captured
};
