// Screen, the interface of whatever fills the window, and AppContext, the state that all screens
// share. Neither needs a window, so tests drive them directly.
#pragma once

#include "app/input/controls.h"
#include "app/input/menu_input.h"
#include "app/input/rumble.h"
#include "app/presentation.h"
#include "app/settings/settings.h"
#include "engine/ui/dialog.h"
#include "engine/ui/label.h"
#include "engine/ui/screen_fade.h"
#include "save/saves.h"

typedef struct {
    Button button;
    Point at;       // the pointer, in the canvas's units
    double seconds; // since the press
    // The press repeated the one before, as the second half of a double click does. Such a press
    // must not buy, end or replace anything.
    bool is_doubled;
} LastPress;

// Who the player runs as, and in what.
typedef struct {
    Character character;
    Outfit outfit;
} Appearance;

// Changes whichever of the three has this key.
void appearance_put_on(Appearance *appearance, const char *key);

// Outlives every screen.
typedef struct {
    // Settings
    Settings settings;
    Settings saved;                // as last read from the file or written to it
    Buffer settings_path;          // empty if the settings are not to be saved
    bool settings_save_failed;     // the last save failed, and the player has been told
    bool settings_override_tuning; // auto_turn was changed, and so overrides --set
    bool ignores_keys;    // some bound keys cannot work in a browser, and the player has been told
    Quality auto_quality; // what QUALITY_AUTO stands for

    // Input
    Controls controls;
    TouchPointer touch_pointer;
    LastPress press;

    // Picture and sound
    Presentation presentation;
    Canvas *canvas;         // holds the last frame until the next is begun
    DrawList *cropped;      // for context_frame_aside()
    ViewFilter view_filter; // of the last frame
    ScreenFade screen_fade;
    Notices notices;  // besides those that `saves` keeps
    Rect notice_room; // in pixels; see page_leave_for_notice()

    // Saves
    Saves *saves;    // kept only in memory until context_set_saves()
    bool is_mid_run; // no frame may wait for the disk, unless something has been earned
    double since_refresh, since_retry; // seconds

    // Requests to the platform, which app.c carries out
    Rumble rumble;
    Buffer to_copy;  // to the clipboard, unless empty
    bool wants_text; // keys that type something do nothing else
    bool wants_paste;
    bool wants_mouse; // captured, for looking
    bool wants_to_quit;

    // Requests to the web page, which main/web carries out
    bool in_browser;
    bool wants_link, wants_replay; // of the run that has just ended
    ShortString link_preface;      // goes before that link
    Buffer level_link;             // to copy, from its `#` on, unless empty
    const char *download_name;     // see context_offer_file(); NULL if there is none
    Buffer download;
} AppContext;

typedef struct {
    void *self;
    // Takes an event and the commands that it gave.
    void (*handle)(void *self, const PlatformEvent *event, Commands commands);
    // Lets `seconds` of real time pass.
    void (*advance)(void *self, double seconds);
    // Draws the interface on the context's canvas, and returns the world that goes under it.
    const DrawList *(*draw)(void *self);
} Screen;

// `quality` is low or high.
AppContext context_create(Quality quality);
void context_destroy(AppContext *context);

// Settings and saves

// Takes settings that were just read from the file, so that there is nothing to save.
void context_set_settings(AppContext *context, const Settings *settings);

// Call after changing `context->settings`.
void context_apply_settings(AppContext *context);

// Saves the settings that have changed. A failure becomes a notice.
void context_save_settings(AppContext *context);

// Saves all that would be lost if the game ended now: the run as it stands, and the settings.
void context_save_all(AppContext *context);

// The quality in use: low or high, never auto.
Quality context_quality(const AppContext *context);

// Closes the present saves, and takes ownership of `saves`.
void context_set_saves(AppContext *context, Saves *saves);

// In a browser, has a copy of `contents` downloaded under `name`, which is borrowed. Does nothing
// elsewhere.
void context_offer_file(AppContext *context, const char *name, const Buffer *contents);

// Drawing

Appearance context_appearance(const AppContext *context);

// Returns `options` with what the settings decide, and sets the frame's filter.
SceneOptions context_scene_options(AppContext *context, SceneOptions options, bool mirrored);

// As scene_frame(), with the player's settings, and the camera turned by `lead`: see aim_lead().
// `flag_metres` is as in SceneOptions.
const DrawList *context_frame(AppContext *context, const Run *run, float blend, LookDelta lead,
                              double flag_metres);

// As context_frame(), but with any runner, never mirrored, and with the picture's middle moved
// right by `aside` units to make room for a menu.
const DrawList *context_frame_aside(AppContext *context, Appearance appearance, const Run *run,
                                    float blend, float aside);

// Draws the screen fade and, if the player has chosen "Fade at gates", a fade over the camera's
// transition. Call before drawing the interface.
void context_draw_fades(AppContext *context);

// Menus

// As menu_end(), and plays the menu's sound.
void context_end_menu(AppContext *context, Menu *menu);

// A phone's browser supplies a text field, with its own keyboard and its own way to paste.
static inline bool context_has_native_text(const AppContext *context) {
    return context->in_browser && context->controls.device == DEVICE_TOUCH;
}

// Runs a dialog as a whole page. A doubled press gives no answer.
Answer context_ask(AppContext *context, Menu *menu, const Dialog *dialog);

// Running a screen

// Advances the screen, and repeats a held controller direction. Between runs it also keeps the
// saves in step with the disk.
void context_advance(AppContext *context, Screen screen, double seconds);

// Passes an event to the screen, with the commands of its button or of whatever it clicks on.
void context_dispatch(AppContext *context, Screen screen, const PlatformEvent *event);
