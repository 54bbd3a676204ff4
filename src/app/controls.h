// From buttons to what they mean: requests for a screen, at once, and input for the runner, kept
// until a tick takes it.
#pragma once

#include <stddef.h>

#include "app/aim.h"
#include "move/runner.h"
#include "platform/platform.h"

// One button may give several. Each screen heeds those that it has a use for.
typedef enum {
    REQUEST_JUMP,
    REQUEST_DASH, // and slide, and brake
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_STRAFE_LEFT,
    REQUEST_STRAFE_RIGHT,
    REQUEST_TURN_LEFT,
    REQUEST_TURN_RIGHT,
    REQUEST_CONFIRM,
    REQUEST_UP, // these four, with left, right and confirm, work the menus
    REQUEST_DOWN,
    REQUEST_NEXT,
    REQUEST_BACK,
    REQUEST_PAUSE,
    REQUEST_RESTART,
    REQUEST_SKIP, // the lessons
    REQUEST_QUIT,
    REQUEST_FULLSCREEN,
    REQUEST_FASTER,
    REQUEST_SLOWER,
    REQUEST_COUNT
} Request;

typedef uint32_t Requests; // a set of REQUEST_BITs
#define REQUEST_BIT(request) ((Requests)1 << (request))

typedef struct {
    Request request;
    Button button;
    bool with_alt; // only while Alt is held, and then instead of the button's other requests
} Binding;

typedef struct {
    const Binding *bindings; // borrowed; a request's first ones are those that prompts show
    size_t binding_count;
    Handling handling;
    Device device; // the last one used
    bool down[BUTTON_COUNT];
    uint8_t presses[ACTION_COUNT]; // that no tick has taken yet
    Requests fresh; // set off since the last tick, so that the briefest tap counts as held for one
    double strafe;  // the left stick beyond its dead zone, from -1 to 1
    Aim aim;
} Controls;

Controls controls_default(void);

// Returns the requests that the event sets off. Losing focus or a controller releases its buttons.
Requests controls_handle(Controls *controls, const PlatformEvent *event);

// What a press of this button would set off.
Requests controls_requests_of(const Controls *controls, Button button);

// The input for the runner's next tick, which is the first of `ticks_due` in this frame. Two
// presses of an action within a frame come on successive ticks. Only first person gets look, strafe
// and brake.
Input controls_take_input(Controls *controls, const Runner *runner, uint32_t ticks_due);

// Forgets the waiting presses, such as the one that started the run.
void controls_drop_presses(Controls *controls);
