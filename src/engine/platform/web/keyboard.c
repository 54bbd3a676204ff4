// The browser back end's keyboard, text input and clipboard.
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/base/text.h"
#include "engine/platform/web/backend.h"

// Some browsers also report the Escape that ends a pointer lock, which has paused the game already.
#define ESCAPE_ECHO_MS 150

// By USB number: the browser's code for a key's place, and its label on a US layout where that is
// not the code. Letters and digits are worked out.
// clang-format off
static const struct {
    const char *code, *label;
} keys[] = {
    [BUTTON_KEY_ENTER] = {"Enter", "Return"}, {"Escape", NULL}, {"Backspace", NULL}, {"Tab", NULL},
    {"Space", NULL}, {"Minus", "-"}, {"Equal", "="}, {"BracketLeft", "["}, {"BracketRight", "]"},
    {"Backslash", "\\"}, {"IntlHash", "#"}, {"Semicolon", ";"}, {"Quote", "'"}, {"Backquote", "`"},
    {"Comma", ","}, {"Period", "."}, {"Slash", "/"}, {"CapsLock", NULL},
    // F5, F11 and F12 are left to the browser.
    {"F1", NULL}, {"F2", NULL}, {"F3", NULL}, {"F4", NULL}, {NULL, "F5"}, {"F6", NULL},
    {"F7", NULL}, {"F8", NULL}, {"F9", NULL}, {"F10", NULL}, {NULL, "F11"}, {NULL, "F12"},
    {"PrintScreen", NULL}, {"ScrollLock", NULL}, {"Pause", NULL}, {"Insert", NULL}, {"Home", NULL},
    {"PageUp", NULL}, {"Delete", NULL}, {"End", NULL}, {"PageDown", NULL},
    [BUTTON_KEY_RIGHT] = {"ArrowRight", "Right"}, {"ArrowLeft", "Left"}, {"ArrowDown", "Down"},
    {"ArrowUp", "Up"}, {"NumLock", NULL}, {"NumpadDivide", "Keypad /"},
    {"NumpadMultiply", "Keypad *"}, {"NumpadSubtract", "Keypad -"}, {"NumpadAdd", "Keypad +"},
    [BUTTON_KEY_PAD_ENTER] = {"NumpadEnter", "Keypad Enter"}, {"Numpad1", "Keypad 1"},
    {"Numpad2", "Keypad 2"}, {"Numpad3", "Keypad 3"}, {"Numpad4", "Keypad 4"},
    {"Numpad5", "Keypad 5"}, {"Numpad6", "Keypad 6"}, {"Numpad7", "Keypad 7"},
    {"Numpad8", "Keypad 8"}, {"Numpad9", "Keypad 9"}, {"Numpad0", "Keypad 0"},
    {"NumpadDecimal", "Keypad ."}, {"IntlBackslash", "\\"}, {"ContextMenu", "Menu"},
    [BUTTON_KEY_LEFT_SHIFT - 1] = {"ControlLeft", "Left Ctrl"}, {"ShiftLeft", "Left Shift"},
    {"AltLeft", "Left Alt"}, {"MetaLeft", "Left GUI"}, {"ControlRight", "Right Ctrl"},
    {"ShiftRight", "Right Shift"}, {"AltRight", "Right Alt"}, {"MetaRight", "Right GUI"},
};
// clang-format on

static const char plain_keys[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"; // from BUTTON_KEY_A on

typedef struct {
    char code[16], label[16];
} KeyName;

static KeyName name_of(size_t key) {
    KeyName name = {0};
    if (key >= BUTTON_KEY_A && key < BUTTON_KEY_ENTER) {
        const char mark = name.label[0] = plain_keys[key - BUTTON_KEY_A];
        (void)snprintf(name.code, sizeof name.code, "%s%c", mark < 'A' ? "Digit" : "Key", mark);
    } else if (key < COUNT_OF(keys)) {
        (void)snprintf(name.code, sizeof name.code, "%s", keys[key].code ? keys[key].code : "");
        (void)snprintf(name.label, sizeof name.label, "%s",
                       keys[key].label ? keys[key].label : name.code);
    }
    return name;
}

static Button key_at(const char *code) {
    for (size_t key = BUTTON_KEY_A; code[0] && key < COUNT_OF(keys); key++)
        if (strcmp(name_of(key).code, code) == 0)
            return (Button)key;
    return BUTTON_NONE;
}

// Any other `key` is a name, such as "Enter".
static bool is_one_character(const char *key) {
    size_t count = 0;
    for (; *key; key++)
        count += !utf8_is_continuation(*key);
    return count == 1;
}

// Shift+Tab is the keyboard's way out of the game, to the rest of the page.
static bool is_browser_shortcut(const EmscriptenKeyboardEvent *from, Button key) {
    const bool is_modifier = key >= BUTTON_KEY_LEFT_SHIFT - 1;
    const bool is_alt_gr = from->ctrlKey && from->altKey;
    return (!is_modifier && !is_alt_gr && (from->ctrlKey || from->metaKey)) ||
           (from->shiftKey && (key == BUTTON_KEY_TAB || strcmp(from->code, "Insert") == 0));
}

// Returning true keeps a key from the browser, so that Space does not scroll, nor F3 search.
static EM_BOOL on_key_down(int type, const EmscriptenKeyboardEvent *from, void *self) {
    (void)type;
    Platform *platform = self;
    const Button key = key_at(from->code);
    if (is_browser_shortcut(from, key))
        return false;
    if (key == BUTTON_KEY_ESCAPE) {
        platform->holds_escape = true;
        if (from->timestamp - platform->pointer.freed_at < ESCAPE_ECHO_MS)
            return true;
    }
    if (key)
        queue_add(platform, (PlatformEvent){.kind = from->repeat ? PLATFORM_REPEAT : PLATFORM_PRESS,
                                            .button = key});
    if (platform->takes_text && is_one_character(from->key)) {
        Queued *text = queue_add(platform, (PlatformEvent){.kind = PLATFORM_TEXT});
        memcpy(text->typed, from->key, sizeof text->typed);
    }
    if (key && !from->repeat)
        window_answer_gesture(platform);
    return key != BUTTON_NONE;
}

static EM_BOOL on_key_up(int type, const EmscriptenKeyboardEvent *from, void *self) {
    (void)type;
    Platform *platform = self;
    const Button key = key_at(from->code);
    platform->holds_escape &= key != BUTTON_KEY_ESCAPE;
    if (key)
        queue_add(platform, (PlatformEvent){.kind = PLATFORM_RELEASE, .button = key});
    return key != BUTTON_NONE;
}

void keyboard_listen(Platform *platform) {
    emscripten_set_keydown_callback(CANVAS_SELECTOR, platform, false, on_key_down);
    emscripten_set_keyup_callback(CANVAS_SELECTOR, platform, false, on_key_up);
}

const char *platform_key_label(Button key) {
    static KeyName name;
    name = name_of(key);
    if (button_types(key))
        (void)host_key_label(name.code, name.label, sizeof name.label);
    return name.label;
}

void platform_take_text(Platform *platform, bool on) {
    platform->takes_text = on;
}

void platform_show_text_box(Platform *platform, const TextBox *box) {
    const double density = platform->density;
    if (box->text)
        host_show_text_box(box->x / density, box->y / density, box->width / density,
                           box->height / density, box->text, box->hint);
    else
        host_hide_text_box();
}

void platform_paste(Platform *platform) {
    (void)platform;
    host_ask_for_paste();
}

void platform_copy(const char *text) {
    host_copy(text);
}
