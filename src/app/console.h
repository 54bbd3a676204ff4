// Screens, which are the things to play or to watch, and the console that they run on. Neither
// needs a window, so tests drive them directly.
#pragma once

#include "app/controls.h"
#include "app/visuals.h"
#include "save/store.h"
#include "ui/menu.h"

// What all screens share. It outlives them.
typedef struct {
    Settings settings;
    Controls controls;
    Visuals visuals;
    Canvas *canvas;                   // holds the last frame until the next is begun
    DrawList *cropped;                // for console_frame_aside()
    Store *store;                     // only in memory, until it is given another
    Notices notices;                  // besides the store's own
    char to_copy[SEED_MAX_BYTES + 1]; // for the clipboard, unless it is empty
    bool wants_text;                  // keys that write something do nothing else
    bool wants_paste;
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

// The console closes it.
void console_set_store(Console *console, Store *store);

// The scarf and the trail that the player wears.
Outfit console_outfit(const Console *console);

// The picture of the run, as scene_frame(), with the player's settings and the mouse's `lead`.
const DrawList *console_frame(Console *console, const Run *run, float blend, Swing lead);

// The same in any outfit, with its middle moved right by `aside` units to make room for a menu.
const DrawList *console_frame_aside(Console *console, Outfit outfit, const Run *run, float blend,
                                    float aside);

// As menu_end(), with the sound of whatever came of it.
void console_end_menu(Console *console, Menu *menu);

// Takes an event through the controls, or through whatever it clicks on, to the screen.
void console_dispatch(Console *console, Screen screen, const PlatformEvent *event);
