// The SDL back end's input: keys, text, the mouse, fingers and controllers.
#include "core/base/memory.h"
#include "engine/platform/sdl/backend.h"

static const Button mouse_buttons[] = {
    [SDL_BUTTON_LEFT] = BUTTON_MOUSE_LEFT,     [SDL_BUTTON_RIGHT] = BUTTON_MOUSE_RIGHT,
    [SDL_BUTTON_MIDDLE] = BUTTON_MOUSE_MIDDLE, [SDL_BUTTON_X1] = BUTTON_MOUSE_4,
    [SDL_BUTTON_X2] = BUTTON_MOUSE_5,
};

static const Button pad_buttons[] = {
    [SDL_CONTROLLER_BUTTON_A] = BUTTON_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = BUTTON_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = BUTTON_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = BUTTON_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = BUTTON_PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = BUTTON_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = BUTTON_PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = BUTTON_PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = BUTTON_PAD_LEFT_CLICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = BUTTON_PAD_RIGHT_CLICK,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = BUTTON_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = BUTTON_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = BUTTON_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = BUTTON_PAD_RIGHT,
};

static bool set_button(PlatformEvent *event, Button button, uint8_t state) {
    event->kind = state == SDL_PRESSED ? PLATFORM_PRESS : PLATFORM_RELEASE;
    event->button = button;
    return button != BUTTON_NONE;
}

// SDL gives the pointer in the desktop's units.
static void set_pointer(const Platform *platform, PlatformEvent *event, int32_t x, int32_t y) {
    int across = 0, down = 0;
    SDL_GetWindowSize(platform->window, &across, &down);
    int32_t width = 0, height = 0;
    platform_size(platform, &width, &height);
    event->x = (float)x * (float)width / (float)SDL_max(across, 1);
    event->y = (float)y * (float)height / (float)SDL_max(down, 1);
}

static void set_motion(const Platform *platform, PlatformEvent *event,
                       const SDL_MouseMotionEvent *from) {
    *event =
        (PlatformEvent){.kind = PLATFORM_MOTION, .x = (float)from->xrel, .y = (float)from->yrel};
    if (!platform->has_mouse) {
        event->kind = PLATFORM_POINTER;
        set_pointer(platform, event, from->x, from->y);
    }
}

// A touchpad's fingers are on no window.
static bool set_finger(const Platform *platform, PlatformEvent *event,
                       const SDL_TouchFingerEvent *from) {
    int32_t width = 0, height = 0;
    platform_size(platform, &width, &height);
    *event = (PlatformEvent){.kind = PLATFORM_FINGER_MOVE,
                             .x = from->x * (float)width,
                             .y = from->y * (float)height,
                             .finger = from->fingerId};
    if (from->type != SDL_FINGERMOTION)
        event->kind = from->type == SDL_FINGERDOWN ? PLATFORM_FINGER_DOWN : PLATFORM_FINGER_UP;
    return SDL_GetTouchDeviceType(from->touchId) == SDL_TOUCH_DEVICE_DIRECT;
}

static float axis_share(int16_t value) {
    return SDL_max((float)value / SDL_JOYSTICK_AXIS_MAX, -1.0f);
}

static bool set_stick(Platform *platform, PlatformEvent *event,
                      const SDL_ControllerAxisEvent *from) {
    const bool across = from->axis == SDL_CONTROLLER_AXIS_LEFTX;
    if (across || from->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        *(across ? &platform->stick_x : &platform->stick_y) = axis_share(from->value);
        *event =
            (PlatformEvent){.kind = PLATFORM_STICK, .x = platform->stick_x, .y = platform->stick_y};
        return true;
    }
    // SDL reports one axis at a time, and a round dead zone needs both.
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(from->which);
    event->kind = PLATFORM_LOOK_STICK;
    event->x = axis_share(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX));
    event->y = axis_share(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY));
    return from->axis == SDL_CONTROLLER_AXIS_RIGHTX || from->axis == SDL_CONTROLLER_AXIS_RIGHTY;
}

static bool set_trigger(Platform *platform, PlatformEvent *event,
                        const SDL_ControllerAxisEvent *from) {
    const bool is_right = from->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    const bool before = platform->triggers_down[is_right];
    const bool now = button_trigger_is_down(axis_share(from->value), before);
    platform->triggers_down[is_right] = now;
    return now != before &&
           set_button(event, is_right ? BUTTON_PAD_RIGHT_TRIGGER : BUTTON_PAD_LEFT_TRIGGER,
                      now ? SDL_PRESSED : SDL_RELEASED);
}

static bool set_text(Platform *platform, PlatformEvent *event, const char *text) {
    SDL_utf8strlcpy(platform->text, text, sizeof platform->text);
    *event = (PlatformEvent){.kind = PLATFORM_TEXT, .text = platform->text};
    return true;
}

static bool set_pasted(Platform *platform, PlatformEvent *event) {
    char *text = SDL_GetClipboardText();
    set_text(platform, event, text ? text : "");
    SDL_free(text);
    platform->pasting = false;
    return true;
}

static bool is_paste(SDL_Keysym key) {
    return (key.sym == SDLK_v && key.mod & (KMOD_CTRL | KMOD_GUI)) ||
           (key.sym == SDLK_INSERT && key.mod & KMOD_SHIFT);
}

static bool set_key(Platform *platform, PlatformEvent *event, const SDL_KeyboardEvent *from) {
    if (platform->takes_text && from->state == SDL_PRESSED && is_paste(from->keysym))
        return set_pasted(platform, event);
    // SDL's scancodes are the USB numbers.
    if ((int)from->keysym.scancode >= BUTTON_MOUSE_LEFT ||
        !set_button(event, (Button)from->keysym.scancode, from->state))
        return false;
    if (from->repeat)
        event->kind = PLATFORM_REPEAT;
    return true;
}

// False for an event that the game has no use for.
static bool translate(Platform *platform, const SDL_Event *from, PlatformEvent *event) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return set_key(platform, event, &from->key);
    case SDL_TEXTINPUT:
        return set_text(platform, event, from->text.text);
    case SDL_DROPFILE:
        set_text(platform, event, from->drop.file);
        SDL_free(from->drop.file);
        event->kind = PLATFORM_DROP;
        return true;
    case SDL_MOUSEWHEEL:
        *event = (PlatformEvent){.kind = PLATFORM_WHEEL, .y = (float)-from->wheel.y};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_pointer(platform, event, from->button.x, from->button.y);
        return from->button.which != SDL_TOUCH_MOUSEID &&
               from->button.button < COUNT_OF(mouse_buttons) &&
               set_button(event, mouse_buttons[from->button.button], from->button.state);
    case SDL_MOUSEMOTION:
        set_motion(platform, event, &from->motion);
        return from->motion.which != SDL_TOUCH_MOUSEID; // a system may make its own of touches
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return set_finger(platform, event, &from->tfinger);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        platform->pad = from->cbutton.which;
        return from->cbutton.button < COUNT_OF(pad_buttons) &&
               set_button(event, pad_buttons[from->cbutton.button], from->cbutton.state);
    case SDL_CONTROLLERAXISMOTION:
        return from->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT
                   ? set_trigger(platform, event, &from->caxis)
                   : set_stick(platform, event, &from->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(from->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        platform->stick_x = platform->stick_y = 0;
        platform->triggers_down[0] = platform->triggers_down[1] = false;
        event->kind = PLATFORM_PAD_LOST;
        return true;
    case SDL_DISPLAYEVENT:
        event->kind = PLATFORM_FOCUS_LOST;
        return from->display.event == SDL_DISPLAYEVENT_ORIENTATION;
    case SDL_WINDOWEVENT:
        event->kind = PLATFORM_FOCUS_LOST;
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        event->kind = PLATFORM_QUIT;
        return from->type == SDL_QUIT;
    }
}

bool platform_poll(Platform *platform, PlatformEvent *event) {
    if (platform->pasting)
        return set_pasted(platform, event);
    SDL_Event next;
    while (SDL_PollEvent(&next)) {
        *event = (PlatformEvent){0};
        if (translate(platform, &next, event))
            return true;
    }
    return false;
}

void platform_rumble(const Platform *platform, double strength, double seconds) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(platform->pad);
    const uint16_t power = (uint16_t)(strength * UINT16_MAX);
    if (pad)
        SDL_GameControllerRumble(pad, power, power / 2, (uint32_t)(seconds * 1000));
}

void platform_take_text(Platform *platform, bool on) {
    if (on && !platform->takes_text)
        SDL_StartTextInput();
    else if (!on && platform->takes_text)
        SDL_StopTextInput();
    platform->takes_text = on;
}

void platform_show_text_box(Platform *platform, const TextBox *box) {
    (void)platform;
    (void)box;
}

void platform_paste(Platform *platform) {
    platform->pasting = true;
}

void platform_copy(const char *text) {
    SDL_SetClipboardText(text);
}

const char *platform_key_label(Button key) {
    const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    // Keyboards for other scripts carry the US letters too, and those are the ones the font has.
    const bool is_latin = code > ' ' && code < 0x180;
    return is_latin ? SDL_GetKeyName(code) : SDL_GetScancodeName((SDL_Scancode)key);
}
