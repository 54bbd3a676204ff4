// The game in a window: owns the platform, the GPU's resources and the sound device, and runs the
// frame loop for one Screen.
#pragma once

#include "app/app_context.h"

typedef struct App App;

// The new App has a context, and no window yet.
App *app_create(void);
void app_destroy(App *app);

AppContext *app_context(App *app);

typedef struct {
    int32_t width, height; // 0 in a browser, where the page decides
    // Called at most once, while the window opens: see PlatformOptions.meanwhile. The caller
    // destroys the screen, even if the window then fails to open.
    Screen (*make_screen)(AppContext *context, void *user_data);
    void *user_data;
} AppOptions;

// Opens the window. Fails where there is no display, or no OpenGL.
bool app_open(App *app, AppOptions options, Error *error);

// Runs the screen until the player quits. In a browser it returns at once: see platform_run().
void app_run(App *app);
