// Everything that can be pressed, in one numbering, so that any action can be bound to any of it.
#pragma once

#include <stdbool.h>

typedef enum {
    BUTTON_NONE = 0,

    // A key is its place on the keyboard, numbered as in USB HID and named as on a US layout. Keys
    // that have no name here are reported by their numbers too.
    BUTTON_KEY_A = 4,
    BUTTON_KEY_C = 6,
    BUTTON_KEY_D = 7,
    BUTTON_KEY_P = 19,
    BUTTON_KEY_Q = 20,
    BUTTON_KEY_R = 21,
    BUTTON_KEY_S = 22,
    BUTTON_KEY_V = 25,
    BUTTON_KEY_W = 26,
    BUTTON_KEY_X = 27,
    BUTTON_KEY_Z = 29,
    BUTTON_KEY_ENTER = 40,
    BUTTON_KEY_ESCAPE = 41,
    BUTTON_KEY_BACKSPACE = 42,
    BUTTON_KEY_TAB = 43,
    BUTTON_KEY_SPACE = 44,
    BUTTON_KEY_SLASH = 56,
    BUTTON_KEY_F3 = 60,
    BUTTON_KEY_F11 = 68,
    BUTTON_KEY_DELETE = 76,
    BUTTON_KEY_RIGHT = 79,
    BUTTON_KEY_LEFT = 80,
    BUTTON_KEY_DOWN = 81,
    BUTTON_KEY_UP = 82,
    BUTTON_KEY_PAD_ENTER = 88,
    BUTTON_KEY_LEFT_CTRL = 224,
    BUTTON_KEY_LEFT_SHIFT = 225,
    BUTTON_KEY_LEFT_ALT = 226,
    BUTTON_KEY_LEFT_META = 227, // Windows or Command
    BUTTON_KEY_RIGHT_CTRL = 228,
    BUTTON_KEY_RIGHT_SHIFT = 229,
    BUTTON_KEY_RIGHT_ALT = 230,
    BUTTON_KEY_RIGHT_META = 231,

    BUTTON_MOUSE_LEFT = 256,
    BUTTON_MOUSE_RIGHT,
    BUTTON_MOUSE_MIDDLE,
    BUTTON_MOUSE_4,
    BUTTON_MOUSE_5,
    BUTTON_MOUSE_MOTION, // never pressed; it is for prompts

    // Named as on an Xbox controller.
    BUTTON_PAD_A,
    BUTTON_PAD_B,
    BUTTON_PAD_X,
    BUTTON_PAD_Y,
    BUTTON_PAD_BACK,
    BUTTON_PAD_START,
    BUTTON_PAD_LEFT_SHOULDER,
    BUTTON_PAD_RIGHT_SHOULDER,
    BUTTON_PAD_LEFT_TRIGGER,
    BUTTON_PAD_RIGHT_TRIGGER,
    BUTTON_PAD_LEFT_CLICK,
    BUTTON_PAD_RIGHT_CLICK,
    BUTTON_PAD_UP,
    BUTTON_PAD_DOWN,
    BUTTON_PAD_LEFT,
    BUTTON_PAD_RIGHT,

    // The left stick, pushed past its dead zone. A platform reports only the stick's position.
    BUTTON_STICK_LEFT,
    BUTTON_STICK_RIGHT,
    BUTTON_STICK_UP,
    BUTTON_STICK_DOWN,
    BUTTON_LOOK_STICK, // never pressed; it is for prompts

    // What a finger did. A platform reports only where fingers are.
    BUTTON_TOUCH_JUMP,
    BUTTON_TOUCH_DOWN,
    BUTTON_TOUCH_LEFT,
    BUTTON_TOUCH_RIGHT,
    BUTTON_TOUCH_LOOK, // never pressed; it is for prompts

    BUTTON_COUNT
} Button;

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_PAD,
    DEVICE_TOUCH,
} Device;

static inline Device button_device(Button button) {
    if (button < BUTTON_MOUSE_LEFT)
        return DEVICE_KEYBOARD;
    if (button >= BUTTON_TOUCH_JUMP)
        return DEVICE_TOUCH;
    return button < BUTTON_PAD_A ? DEVICE_MOUSE : DEVICE_PAD;
}

// Whether a trigger that is pulled by `share`, from 0 to 1, counts as down. It releases at a lower
// value than it presses, so that trembling at the edge is one press.
static inline bool button_trigger_is_down(double share, bool was_down) {
    return share > (was_down ? 0.25 : 0.4);
}

// Whether a key types a character: a letter, a digit, a space or punctuation.
static inline bool button_types(Button button) {
    return (button >= BUTTON_KEY_A && button < BUTTON_KEY_ENTER) ||
           (button >= BUTTON_KEY_SPACE && button <= BUTTON_KEY_SLASH);
}

// Whether a browser takes other keys as its own shortcuts while this one is held.
static inline bool button_starts_shortcuts(Button button) {
    return button == BUTTON_KEY_LEFT_CTRL || button == BUTTON_KEY_RIGHT_CTRL ||
           button == BUTTON_KEY_LEFT_META || button == BUTTON_KEY_RIGHT_META;
}
