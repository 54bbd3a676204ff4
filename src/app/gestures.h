// From fingers on the screen to buttons and to turning, during a run.
#pragma once

#include "app/aim.h"
#include "platform/platform.h"
#include "ui/canvas.h"
#include "world/view.h"

enum {
    FINGERS_MOST = 4
};

typedef struct {
    bool is_down, looks, jumps;
    int64_t id;
    Point anchor; // in units: where it came down, last swiped or last looked
    Button swipe; // which is held until it lifts or swipes another way
} Finger;

// Zeroed, no finger is down.
typedef struct {
    Finger fingers[FINGERS_MOST];
    uint32_t tap_ticks; // for which a tap still holds the jump
} Gestures;

// Takes an event of a finger. Returns the degrees that it turned the view by.
Swing gestures_handle(Gestures *gestures, const PlatformEvent *event, const Canvas *canvas,
                      View view);

// Whether they hold one of the BUTTON_TOUCH buttons.
bool gestures_hold(const Gestures *gestures, Button button);
