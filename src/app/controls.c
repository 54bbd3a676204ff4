#include "app/controls.h"

#include <string.h>

#include "base/memory.h"

static const Binding default_bindings[] = {
    {REQUEST_JUMP, BUTTON_KEY_SPACE, false},
    {REQUEST_JUMP, BUTTON_KEY_W, false},
    {REQUEST_JUMP, BUTTON_KEY_UP, false},
    {REQUEST_JUMP, BUTTON_MOUSE_LEFT, false},
    {REQUEST_JUMP, BUTTON_PAD_A, false},
    {REQUEST_JUMP, BUTTON_PAD_LEFT_SHOULDER, false},
    {REQUEST_DASH, BUTTON_KEY_S, false},
    {REQUEST_DASH, BUTTON_KEY_DOWN, false},
    {REQUEST_DASH, BUTTON_KEY_LEFT_SHIFT, false},
    {REQUEST_DASH, BUTTON_KEY_RIGHT_SHIFT, false},
    {REQUEST_DASH, BUTTON_MOUSE_RIGHT, false},
    {REQUEST_DASH, BUTTON_PAD_B, false},
    {REQUEST_DASH, BUTTON_PAD_RIGHT_SHOULDER, false},
    {REQUEST_LEFT, BUTTON_KEY_LEFT, false},
    {REQUEST_LEFT, BUTTON_KEY_A, false},
    {REQUEST_LEFT, BUTTON_PAD_LEFT, false},
    {REQUEST_LEFT, BUTTON_STICK_LEFT, false},
    {REQUEST_RIGHT, BUTTON_KEY_RIGHT, false},
    {REQUEST_RIGHT, BUTTON_KEY_D, false},
    {REQUEST_RIGHT, BUTTON_PAD_RIGHT, false},
    {REQUEST_RIGHT, BUTTON_STICK_RIGHT, false},
    {REQUEST_STRAFE_LEFT, BUTTON_KEY_A, false},
    {REQUEST_STRAFE_LEFT, BUTTON_PAD_LEFT, false},
    {REQUEST_STRAFE_RIGHT, BUTTON_KEY_D, false},
    {REQUEST_STRAFE_RIGHT, BUTTON_PAD_RIGHT, false},
    {REQUEST_TURN_LEFT, BUTTON_KEY_LEFT, false},
    {REQUEST_TURN_RIGHT, BUTTON_KEY_RIGHT, false},
    {REQUEST_CONFIRM, BUTTON_KEY_SPACE, false},
    {REQUEST_CONFIRM, BUTTON_KEY_ENTER, false},
    {REQUEST_CONFIRM, BUTTON_KEY_PAD_ENTER, false},
    {REQUEST_CONFIRM, BUTTON_PAD_A, false},
    {REQUEST_CONFIRM, BUTTON_PAD_START, false},
    {REQUEST_UP, BUTTON_KEY_UP, false},
    {REQUEST_UP, BUTTON_KEY_W, false},
    {REQUEST_UP, BUTTON_PAD_UP, false},
    {REQUEST_UP, BUTTON_STICK_UP, false},
    {REQUEST_DOWN, BUTTON_KEY_DOWN, false},
    {REQUEST_DOWN, BUTTON_KEY_S, false},
    {REQUEST_DOWN, BUTTON_PAD_DOWN, false},
    {REQUEST_DOWN, BUTTON_STICK_DOWN, false},
    {REQUEST_NEXT, BUTTON_KEY_TAB, false},
    {REQUEST_BACK, BUTTON_KEY_ESCAPE, false},
    {REQUEST_BACK, BUTTON_PAD_B, false},
    {REQUEST_PAUSE, BUTTON_KEY_ESCAPE, false},
    {REQUEST_PAUSE, BUTTON_KEY_P, false},
    {REQUEST_PAUSE, BUTTON_PAD_START, false},
    {REQUEST_RESTART, BUTTON_KEY_R, false},
    {REQUEST_RESTART, BUTTON_PAD_Y, false},
    {REQUEST_SKIP, BUTTON_KEY_TAB, false},
    {REQUEST_SKIP, BUTTON_PAD_X, false},
    {REQUEST_QUIT, BUTTON_KEY_Q, false},
    {REQUEST_QUIT, BUTTON_PAD_BACK, false},
    {REQUEST_FULLSCREEN, BUTTON_KEY_F11, false},
    {REQUEST_FULLSCREEN, BUTTON_KEY_ENTER, true},
    {REQUEST_FASTER, BUTTON_KEY_UP, false},
    {REQUEST_FASTER, BUTTON_KEY_W, false},
    {REQUEST_FASTER, BUTTON_PAD_UP, false},
    {REQUEST_FASTER, BUTTON_PAD_RIGHT_SHOULDER, false},
    {REQUEST_SLOWER, BUTTON_KEY_DOWN, false},
    {REQUEST_SLOWER, BUTTON_KEY_S, false},
    {REQUEST_SLOWER, BUTTON_PAD_DOWN, false},
    {REQUEST_SLOWER, BUTTON_PAD_LEFT_SHOULDER, false},
};

static const Request action_requests[ACTION_COUNT] = {
    [ACTION_JUMP] = REQUEST_JUMP, [ACTION_DASH] = REQUEST_DASH,   [ACTION_SLIDE] = REQUEST_DASH,
    [ACTION_LEFT] = REQUEST_LEFT, [ACTION_RIGHT] = REQUEST_RIGHT,
};

// A stick lets go nearer the centre than it presses, so that trembling at the edge is one press.
#define STICK_PRESS_TRAVEL 0.35
#define STICK_RELEASE_TRAVEL 0.2

Controls controls_default(void) {
    return (Controls){.bindings = default_bindings,
                      .binding_count = COUNT_OF(default_bindings),
                      .handling = settings_default().handling};
}

static Requests bound_to(const Controls *controls, Button button, bool with_alt) {
    Requests requests = 0;
    for (size_t i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].button == button && controls->bindings[i].with_alt == with_alt)
            requests |= REQUEST_BIT(controls->bindings[i].request);
    return requests;
}

Requests controls_requests_of(const Controls *controls, Button button) {
    return bound_to(controls, button, false);
}

static Requests set_button(Controls *controls, Button button, bool down) {
    const bool is_press = down && !controls->down[button];
    controls->down[button] = down;
    if (!is_press)
        return 0;
    const bool alt = controls->down[BUTTON_KEY_LEFT_ALT] || controls->down[BUTTON_KEY_RIGHT_ALT];
    const Requests chords = alt ? bound_to(controls, button, true) : 0;
    const Requests requests = chords ? chords : bound_to(controls, button, false);
    for (size_t action = 0; action < ACTION_COUNT; action++)
        if (requests & REQUEST_BIT(action_requests[action]))
            controls->presses[action]++;
    controls->fresh |= requests;
    controls->device = button_device(button);
    return requests;
}

static Requests push_stick(Controls *controls, Button side, double travel) {
    return set_button(controls, side,
                      travel > (controls->down[side] ? STICK_RELEASE_TRAVEL : STICK_PRESS_TRAVEL));
}

static Requests lean_stick(Controls *controls, double x, double y) {
    // Only a push that is more along than across moves through a menu's rows.
    const double down =
        fabs(y) > fabs(x) ? copysign(stick_travel(&controls->handling, fabs(y)), y) : 0;
    controls->strafe = copysign(stick_travel(&controls->handling, fabs(x)), x);
    return push_stick(controls, BUTTON_STICK_LEFT, -controls->strafe) |
           push_stick(controls, BUTTON_STICK_RIGHT, controls->strafe) |
           push_stick(controls, BUTTON_STICK_UP, -down) |
           push_stick(controls, BUTTON_STICK_DOWN, down);
}

static void centre_sticks(Controls *controls) {
    controls->strafe = 0;
    aim_lean_stick(&controls->aim, &controls->handling, 0, 0);
}

static void release_device(Controls *controls, Device device) {
    for (Button button = BUTTON_NONE; button < BUTTON_COUNT; button++)
        if (button_device(button) == device)
            controls->down[button] = false;
}

Requests controls_handle(Controls *controls, const PlatformEvent *event) {
    switch (event->kind) {
    case PLATFORM_PRESS:
    case PLATFORM_RELEASE:
        return set_button(controls, event->button, event->kind == PLATFORM_PRESS);
    case PLATFORM_STICK:
        return lean_stick(controls, event->x, event->y);
    case PLATFORM_LOOK_STICK:
        if (aim_lean_stick(&controls->aim, &controls->handling, event->x, event->y))
            controls->device = DEVICE_PAD;
        return 0;
    case PLATFORM_MOTION:
        aim_move_mouse(&controls->aim, &controls->handling, event->x, event->y);
        return 0;
    case PLATFORM_FOCUS_LOST:
        memset(controls->down, 0, sizeof controls->down);
        centre_sticks(controls);
        return 0;
    case PLATFORM_PAD_LOST:
        release_device(controls, DEVICE_PAD);
        centre_sticks(controls);
        controls->device = DEVICE_KEYBOARD;
        return 0;
    default:
        return 0;
    }
}

static bool is_held(const Controls *controls, Request request) {
    for (size_t i = 0; i < controls->binding_count; i++)
        if (controls->bindings[i].request == request &&
            controls->down[controls->bindings[i].button])
            return true;
    return false;
}

static int lever(const Controls *controls, Request request) {
    return controls->fresh & REQUEST_BIT(request) || is_held(controls, request);
}

static void take_steering(Controls *controls, Look look, uint32_t ticks_due, Input *input) {
    const int strafe = lever(controls, REQUEST_STRAFE_RIGHT) - lever(controls, REQUEST_STRAFE_LEFT),
              turn = lever(controls, REQUEST_TURN_RIGHT) - lever(controls, REQUEST_TURN_LEFT);
    input->strafe = (int8_t)lround(clamp(strafe + controls->strafe, -1, 1) * LEVER_FULL);
    input->brake = (uint8_t)(lever(controls, REQUEST_DASH) * LEVER_FULL);
    aim_take(&controls->aim, turn, look, ticks_due, input);
}

Input controls_take_input(Controls *controls, const Runner *runner, uint32_t ticks_due) {
    Input input = {0};
    for (size_t action = 0; action < ACTION_COUNT; action++) {
        if (is_held(controls, action_requests[action]))
            input.held |= ACTION_BIT(action);
        if (controls->presses[action]) {
            controls->presses[action]--;
            input.pressed |= ACTION_BIT(action);
        }
    }
    if (runner->view == VIEW_WALLS)
        take_steering(controls, runner->look, ticks_due, &input);
    else
        aim_drop(&controls->aim);
    controls->fresh = 0;
    return input;
}

void controls_drop_presses(Controls *controls) {
    memset(controls->presses, 0, sizeof controls->presses);
    controls->fresh = 0;
}
