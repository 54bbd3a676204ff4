// The window and its frame loop.
#pragma once

#include "app/console.h"

typedef struct App App;

// NULL on failure, as where there is no display.
App *app_open(int32_t width, int32_t height, Error *error);
void app_close(App *app);

Console *app_console(App *app);

// Runs a screen on the app's console until the player leaves. In a browser it returns at once:
// see platform_run().
void app_run(App *app, Screen screen);
