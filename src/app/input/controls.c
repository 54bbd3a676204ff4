#include "app/input/controls.h"

#include <string.h>

static const Command action_commands[ACTION_COUNT] = {
    [ACTION_JUMP] = COMMAND_JUMP,        [ACTION_DASH] = COMMAND_DASH,
    [ACTION_SLIDE] = COMMAND_DASH,       [ACTION_LEFT] = COMMAND_LANE_LEFT,
    [ACTION_RIGHT] = COMMAND_LANE_RIGHT,
};

// Hysteresis: a stick releases nearer the centre than it presses, so that a tremble is one press.
#define STICK_PRESS_TRAVEL 0.35
#define STICK_RELEASE_TRAVEL 0.2

#define REPEAT_DELAY_SECONDS 0.4
#define REPEAT_SECONDS 0.09

// Events

static Commands bound_to(const Controls *controls, Button button, bool with_alt) {
    Commands commands = 0;
    for (size_t i = 0; i < controls->bindings.count; i++)
        if (controls->bindings.at[i].button == button &&
            controls->bindings.at[i].with_alt == with_alt)
            commands |= COMMAND_BIT(controls->bindings.at[i].command);
    return commands;
}

Commands controls_commands_of(const Controls *controls, Button button) {
    return bound_to(controls, button, false);
}

static Commands set_button(Controls *controls, Button button, bool down) {
    const bool is_press = down && !controls->down[button];
    controls->down[button] = down;
    if (!is_press)
        return 0;
    const bool alt = controls->down[BUTTON_KEY_LEFT_ALT] || controls->down[BUTTON_KEY_RIGHT_ALT];
    const Commands chords = alt ? bound_to(controls, button, true) : 0;
    const Commands commands = chords ? chords : bound_to(controls, button, false);
    for (size_t action = 0; action < ACTION_COUNT; action++)
        if (commands & COMMAND_BIT(action_commands[action]))
            controls->presses[action]++;
    controls->fresh |= commands;
    controls->device = button_device(button);
    controls->repeating =
        button >= BUTTON_PAD_UP && button <= BUTTON_STICK_DOWN ? button : BUTTON_NONE;
    controls->repeat_seconds = REPEAT_DELAY_SECONDS;
    return commands;
}

Button controls_repeat(Controls *controls, double seconds) {
    controls->repeat_seconds -= min_of(seconds, REPEAT_SECONDS); // a hitch must not count as a hold
    if (!controls->down[controls->repeating] || controls->repeat_seconds > 0)
        return BUTTON_NONE;
    controls->repeat_seconds = REPEAT_SECONDS;
    return controls->repeating;
}

static Commands set_stick_button(Controls *controls, Button side, double travel) {
    return set_button(controls, side,
                      travel > (controls->down[side] ? STICK_RELEASE_TRAVEL : STICK_PRESS_TRAVEL));
}

static Commands move_left_stick(Controls *controls, double x, double y) {
    // Only a mostly vertical push moves through a menu's rows.
    const double down =
        fabs(y) > fabs(x) ? copysign(stick_travel(&controls->handling, fabs(y)), y) : 0;
    controls->strafe = copysign(stick_travel(&controls->handling, fabs(x)), x);
    return set_stick_button(controls, BUTTON_STICK_LEFT, -controls->strafe) |
           set_stick_button(controls, BUTTON_STICK_RIGHT, controls->strafe) |
           set_stick_button(controls, BUTTON_STICK_UP, -down) |
           set_stick_button(controls, BUTTON_STICK_DOWN, down);
}

static void sync_touch_buttons(Controls *controls) {
    for (Button button = BUTTON_TOUCH_JUMP; button < BUTTON_TOUCH_LOOK; button++)
        set_button(controls, button, gestures_hold(&controls->gestures, button));
}

void controls_touch(Controls *controls, const PlatformEvent *event, const Canvas *canvas,
                    const TouchLayout *layout) {
    if (!platform_is_finger(event))
        return;
    const Point pixel = {event->x, event->y};
    if (event->kind == PLATFORM_FINGER_DOWN && canvas_can_press(canvas, pixel))
        return;
    const Point at = {pixel.x / canvas->scale, pixel.y / canvas->scale};
    const Gesture gesture = gestures_handle(&controls->gestures, event, at, layout);
    controls->aim.mouse.turn += gesture.look.turn * controls->handling.touch_sensitivity;
    controls->aim.mouse.tilt += gesture.look.tilt * controls->handling.touch_sensitivity;
    controls->aim.is_fine = false; // touch gets the same aim assist as a stick
    controls->device = DEVICE_TOUCH;
    controls->down[gesture.pressed] = false; // so that it counts as a new press
    sync_touch_buttons(controls);
}

void controls_lift_fingers(Controls *controls) {
    controls->gestures = (Gestures){0};
    sync_touch_buttons(controls);
}

static void centre_sticks(Controls *controls) {
    controls->strafe = 0;
    aim_move_stick(&controls->aim, &controls->handling, 0, 0);
}

static void release_device(Controls *controls, Device device) {
    for (Button button = BUTTON_NONE; button < BUTTON_COUNT; button++)
        if (button_device(button) == device)
            controls->down[button] = false;
}

Commands controls_handle(Controls *controls, const PlatformEvent *event) {
    if (event->by_finger) {
        controls->device = DEVICE_TOUCH;
        return 0;
    }
    if (event->starts_drag && controls->looks)
        return 0;
    switch (event->kind) {
    case PLATFORM_PRESS:
    case PLATFORM_RELEASE:
        return set_button(controls, event->button, event->kind == PLATFORM_PRESS);
    case PLATFORM_STICK:
        return move_left_stick(controls, event->x, event->y);
    case PLATFORM_LOOK_STICK:
        if (aim_move_stick(&controls->aim, &controls->handling, event->x, event->y))
            controls->device = DEVICE_PAD;
        return 0;
    case PLATFORM_MOTION:
        aim_move_mouse(&controls->aim, &controls->handling, event->x, event->y);
        return 0;
    case PLATFORM_FOCUS_LOST:
        memset(controls->down, 0, sizeof controls->down);
        controls->gestures = (Gestures){0};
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

// The runner's input

static bool is_held(const Controls *controls, Command command) {
    for (size_t i = 0; i < controls->bindings.count; i++)
        if (controls->bindings.at[i].command == command &&
            controls->down[controls->bindings.at[i].button])
            return true;
    return false;
}

// Whether the command is held, or was tapped since the last tick.
static bool is_active(const Controls *controls, Command command) {
    return controls->fresh & COMMAND_BIT(command) || is_held(controls, command);
}

static int turn_direction(const Controls *controls) {
    return is_active(controls, COMMAND_TURN_RIGHT) - is_active(controls, COMMAND_TURN_LEFT);
}

static int8_t strafe_with(const Controls *controls, int more) {
    const int keys =
        is_active(controls, COMMAND_STRAFE_RIGHT) - is_active(controls, COMMAND_STRAFE_LEFT);
    return (int8_t)lround(clamp(keys + more + controls->strafe, -1, 1) * LEVER_FULL);
}

static void take_steering(Controls *controls, Look look, uint32_t ticks_due, Input *input) {
    input->strafe = strafe_with(controls, 0);
    input->brake = (uint8_t)(is_active(controls, COMMAND_DASH) * LEVER_FULL);
    aim_take(&controls->aim, turn_direction(controls), look, ticks_due, input);
}

static uint8_t swap_lanes(uint8_t actions) {
    const uint8_t both = ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_RIGHT), asked = actions & both;
    return asked == 0 || asked == both ? actions : actions ^ both;
}

// In a mirrored picture, the player's left is the runner's right.
static Input mirrored(Input input) {
    input.pressed = swap_lanes(input.pressed);
    input.held = swap_lanes(input.held);
    input.strafe = (int8_t)-input.strafe;
    input.turn = look_wrapped(-input.turn);
    return input;
}

Input controls_take_input(Controls *controls, const Runner *runner, uint32_t ticks_due) {
    gestures_set_view(&controls->gestures, runner->view);
    const bool is_under_kite = runner->state == STATE_CARRIED && !runner->grounded;
    if (runner->parts.launch || runner->parts.met & ZONE_BIT(ZONE_UPDRAFT) || is_under_kite)
        gestures_take_waiting_as_jump(&controls->gestures);
    sync_touch_buttons(controls);
    Input input = {0};
    for (size_t action = 0; action < ACTION_COUNT; action++) {
        if (is_held(controls, action_commands[action]))
            input.held |= ACTION_BIT(action);
        if (controls->presses[action]) {
            controls->presses[action]--;
            input.pressed |= ACTION_BIT(action);
        }
    }
    controls->looks = VIEWS[runner->view].steering == STEERING_LOOK;
    if (controls->looks)
        take_steering(controls, runner->look, ticks_due, &input);
    else
        aim_drop(&controls->aim);
    if (VIEWS[runner->view].can_walk)
        input.strafe = strafe_with(controls, turn_direction(controls));
    controls->fresh = 0;
    gestures_tick(&controls->gestures);
    return controls->handling.mirror ? mirrored(input) : input;
}

void controls_drop_presses(Controls *controls) {
    memset(controls->presses, 0, sizeof controls->presses);
    controls->fresh = 0;
    gestures_drop_taps(&controls->gestures);
}
