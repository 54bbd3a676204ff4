// Which buttons give which commands, and the rules for rebinding them.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/base/text.h"
#include "core/view/view.h"
#include "engine/platform/button.h"

// Commands

// One button may give several commands. Each screen acts on those that it has a use for.
typedef enum {
    // The actions, which the player can rebind.
    COMMAND_JUMP,
    COMMAND_DASH, // also slide and brake: see DownMove
    COMMAND_LANE_LEFT,
    COMMAND_LANE_RIGHT,
    COMMAND_STRAFE_LEFT,
    COMMAND_STRAFE_RIGHT,
    COMMAND_TURN_LEFT,
    COMMAND_TURN_RIGHT,
    COMMAND_PAUSE,
    COMMAND_RESTART,
    // Menu commands cannot be rebound, so that there is always a way back.
    COMMAND_CONFIRM,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_NEXT,
    COMMAND_BACK,
    COMMAND_SKIP, // skips the tutorial, or leaves a replay to run its course
    COMMAND_QUIT,
    COMMAND_FULLSCREEN,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    // For the debug overlay and the lab. Their buttons are in app/debug/time_controls.c.
    COMMAND_OVERLAY,
    COMMAND_REWIND,
    COMMAND_FREEZE,
    COMMAND_STEP,
    COMMAND_SLOW_MOTION,
    COMMAND_COMPARE,
    COMMAND_TUNE
} Command;

enum {
    REBINDABLE_COUNT = COMMAND_CONFIRM
};

typedef uint32_t Commands; // a set of COMMAND_BITs
#define COMMAND_BIT(command) ((Commands)1 << (command))

// What COMMAND_DASH is called in a view: "Dash", "Slide" or "Brake".
const char *command_dash_label(View view);

// The player's bindings

enum {
    // The most that an action has on the keyboard and mouse, or on a controller.
    BUTTONS_PER_LIST = 5
};

// Each action has two lists that end at BUTTON_NONE, indexed by button_is_on_pad(). Only turning on
// a controller is empty by default, since the right stick does that.
typedef struct {
    Button of[REBINDABLE_COUNT][2][BUTTONS_PER_LIST + 1];
} Bindings;

// True for a controller's button, and false for the keyboard and mouse.
static inline bool button_is_on_pad(Button button) {
    return button_device(button) == DEVICE_PAD;
}

Bindings bindings_default(void);

const char *bindings_label(Command action); // on the screen
const char *bindings_name(Command action);  // in the settings file

bool bindings_have(const Bindings *bindings, Command action, Button button);

typedef enum {
    REBIND_ADDED,
    REBIND_REMOVED,  // the action already had the button
    REBIND_TAKEN,    // from `other`, an action that is in use at the same time
    REBIND_RESERVED, // refused: the menus need the button
    REBIND_LAST,     // refused: `other` would have been left without a button
} RebindOutcome;

typedef struct {
    RebindOutcome outcome;
    Command other;
    Button dropped; // from a full list, to make room; otherwise BUTTON_NONE
} Rebind;

// Adds a button to the front of the action's list, or removes it if it is there. A full list drops
// its last button.
Rebind bindings_toggle(Bindings *bindings, Command action, Button button);

// Returns a copy without the keys that start a browser's shortcuts. An action that is left with no
// key or mouse button gets those of its defaults that are free.
Bindings bindings_for_browser(const Bindings *bindings);

// Appends an action's buttons as the settings file has them: "space, w, mouse_left, pad_a".
void bindings_write(const Bindings *bindings, Command action, Buffer *out);

// Reads what bindings_write() writes. A failure changes nothing. A list for which the text names no
// button gets its defaults.
bool bindings_read(Bindings *bindings, Command action, Text text, Error *error);

// Every binding that is in force

enum {
    BINDINGS_MOST = 176
};

typedef struct {
    Command command;
    Button button;
    bool with_alt; // applies only while Alt is held, and then hides the button's other commands
} Binding;

// Prompts show a command's first buttons in this order.
typedef struct {
    Binding at[BINDINGS_MOST];
    size_t count;
} BindingList;

// The player's bindings together with the fixed ones.
BindingList bindings_list(const Bindings *bindings);
