// Screens, which are the things to play or to watch, and the console that they run on. Neither
// needs a window, so tests drive them directly.
#pragma once

#include "app/controls.h"
#include "app/visuals.h"

// What all screens share. It outlives them.
typedef struct {
    Settings settings;
    Controls controls;
    Visuals visuals;
    Canvas *canvas;   // holds the last frame until the next is begun
    bool wants_mouse; // captured, to look with
    bool wants_fullscreen_toggled;
    bool wants_to_quit;
} Console;

typedef struct {
    void *self;
    // Takes an event and the requests that it set off.
    void (*handle)(void *self, const PlatformEvent *event, Requests requests);
    // Lets `seconds` of real time pass.
    void (*advance)(void *self, double seconds);
    // Draws the interface on the console's canvas, and returns the world that goes under it.
    const DrawList *(*draw)(void *self);
} Screen;

// `quality` is low or high.
Console console_create(Quality quality);
void console_destroy(Console *console);

void console_set_settings(Console *console, const Settings *settings);

// The picture of the run, as scene_frame(), with the player's settings and the mouse's `lead`.
const DrawList *console_frame(Console *console, const Run *run, float blend, Swing lead);

// Takes an event through the controls, or through whatever it clicks on, to the screen.
void console_dispatch(Console *console, Screen screen, const PlatformEvent *event);
