// Turns button, stick, mouse and finger events into commands, which a screen gets at once, and into
// the runner's Input, which waits until a tick takes it.
#pragma once

#include "app/input/aim.h"
#include "app/input/bindings.h"
#include "app/input/touch_controls.h"
#include "core/run/run.h"
#include "engine/platform/platform.h"

typedef struct {
    BindingList bindings;
    Handling handling;
    Device device; // the last one used
    bool down[BUTTON_COUNT];
    uint8_t presses[ACTION_COUNT]; // that no tick has taken yet
    Commands fresh; // given since the last tick, so that the briefest tap counts as held for one
    double strafe;  // the left stick beyond its dead zone, from -1 to 1
    Aim aim;
    bool looks; // the last tick was steered by looking
    Gestures gestures;
    Button repeating;      // the controller direction that was pressed last
    double repeat_seconds; // until it repeats
} Controls;

// Events

// Returns the commands that the event gives. Losing the focus or a controller releases its buttons.
Commands controls_handle(Controls *controls, const PlatformEvent *event);

// Call with every event during a run; all but finger events are ignored. A finger that lands on a
// button of the interface presses nothing here.
void controls_touch(Controls *controls, const PlatformEvent *event, const Canvas *canvas,
                    const TouchLayout *layout);

// Forgets every finger. Call when controls_touch() will not be told of them lifting.
void controls_lift_fingers(Controls *controls);

// Call once a frame. Returns a held controller direction when it is due to repeat, as keys do by
// themselves, and otherwise BUTTON_NONE.
Button controls_repeat(Controls *controls, double seconds);

// The commands that a press of this button would give.
Commands controls_commands_of(const Controls *controls, Button button);

// The runner's input

// Returns the input for the next tick, which is the first of `ticks_due` in this frame. Two presses
// of an action within a frame come on successive ticks. Only a view that is steered by looking gets
// look and brake. A view in which the runner can walk gets strafe too, to walk with.
Input controls_take_input(Controls *controls, const Runner *runner, uint32_t ticks_due);

// Forgets the waiting presses, such as the one that started the run, and any tap under way.
void controls_drop_presses(Controls *controls);
