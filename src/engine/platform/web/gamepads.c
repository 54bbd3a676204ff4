// The Gamepad API has no events for buttons, so each frame compares what it sees with the last.
#include <string.h>

#include "engine/platform/web/backend.h"

// In the order of the standard mapping.
static const Button pad_buttons[PAD_BUTTONS] = {BUTTON_PAD_A,
                                                BUTTON_PAD_B,
                                                BUTTON_PAD_X,
                                                BUTTON_PAD_Y,
                                                BUTTON_PAD_LEFT_SHOULDER,
                                                BUTTON_PAD_RIGHT_SHOULDER,
                                                BUTTON_PAD_LEFT_TRIGGER,
                                                BUTTON_PAD_RIGHT_TRIGGER,
                                                BUTTON_PAD_BACK,
                                                BUTTON_PAD_START,
                                                BUTTON_PAD_LEFT_CLICK,
                                                BUTTON_PAD_RIGHT_CLICK,
                                                BUTTON_PAD_UP,
                                                BUTTON_PAD_DOWN,
                                                BUTTON_PAD_LEFT,
                                                BUTTON_PAD_RIGHT};

// Without the standard mapping, only the first stick and the four face buttons are where they are
// on most controllers. The next axis is often a trigger, which rests at -1.
static void keep_known_controls(EmscriptenGamepadEvent *state) {
    if (strcmp(state->mapping, "standard") == 0)
        return;
    state->numAxes = state->numAxes < 2 ? state->numAxes : 2;
    state->numButtons = state->numButtons < 4 ? state->numButtons : 4;
}

static void follow_buttons(Platform *platform, Pad *pad, const EmscriptenGamepadEvent *state) {
    for (int i = 0; i < PAD_BUTTONS && i < state->numButtons; i++) {
        const bool down = button_trigger_is_down(state->analogButton[i], pad->down[i]);
        if (down == pad->down[i])
            continue;
        pad->down[i] = down;
        if (down)
            host_wake_audio();
        platform->pad = (int32_t)state->index;
        queue_add(platform, (PlatformEvent){.kind = down ? PLATFORM_PRESS : PLATFORM_RELEASE,
                                            .button = pad_buttons[i]});
    }
}

static void follow_sticks(Platform *platform, Pad *pad, const EmscriptenGamepadEvent *state) {
    for (int i = 0; i < PAD_AXES && i + 1 < state->numAxes; i += 2) {
        if (state->axis[i] == pad->axes[i] && state->axis[i + 1] == pad->axes[i + 1])
            continue;
        pad->axes[i] = state->axis[i];
        pad->axes[i + 1] = state->axis[i + 1];
        queue_add(platform, (PlatformEvent){.kind = i ? PLATFORM_LOOK_STICK : PLATFORM_STICK,
                                            .x = (float)pad->axes[i],
                                            .y = (float)pad->axes[i + 1]});
    }
}

void pads_sample(Platform *platform) {
    if (!host_allows_gamepads() || emscripten_sample_gamepad_data() != EMSCRIPTEN_RESULT_SUCCESS)
        return;
    for (int i = 0; i < PADS_MOST; i++) {
        Pad *pad = &platform->pads[i];
        EmscriptenGamepadEvent state;
        if (emscripten_get_gamepad_status(i, &state) == EMSCRIPTEN_RESULT_SUCCESS &&
            state.connected) {
            pad->is_connected = true;
            keep_known_controls(&state);
            follow_buttons(platform, pad, &state);
            follow_sticks(platform, pad, &state);
        } else if (pad->is_connected) {
            *pad = (Pad){0};
            queue_add(platform, (PlatformEvent){.kind = PLATFORM_PAD_LOST});
        }
    }
}

void platform_rumble(const Platform *platform, double strength, double seconds) {
    if (platform->pads[platform->pad].is_connected)
        host_rumble(platform->pad, strength, seconds);
}
