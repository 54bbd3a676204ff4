#include "app/gestures.h"

#define SWIPE_UNITS 40.0f
#define DEGREES_A_UNIT 0.2

enum {
    TAP_TICKS = TICKS_PER_SECOND / 3 // a tap is over before it is known, and must give a full jump
};

static Finger *finger_of(Gestures *gestures, const PlatformEvent *event) {
    const bool is_new = event->kind == PLATFORM_FINGER_DOWN;
    for (Finger *finger = gestures->fingers; finger < gestures->fingers + FINGERS_MOST; finger++)
        if (is_new ? !finger->is_down : finger->is_down && finger->id == event->finger)
            return finger;
    return NULL;
}

// It fires as soon as the finger has gone far enough.
static void follow_swipe(Finger *finger, Point at, View view) {
    const float right = at.x - finger->anchor.x, down = at.y - finger->anchor.y;
    if (hypotf(right, down) < SWIPE_UNITS)
        return;
    finger->anchor = at;
    if (fabsf(right) > fabsf(down))
        finger->swipe = right > 0 ? BUTTON_TOUCH_RIGHT : BUTTON_TOUCH_LEFT;
    else if (down > 0)
        finger->swipe = BUTTON_TOUCH_DOWN;
    else
        finger->swipe = view == VIEW_LANES ? BUTTON_TOUCH_JUMP : BUTTON_NONE;
}

Swing gestures_handle(Gestures *gestures, const PlatformEvent *event, const Canvas *canvas,
                      View view) {
    Finger *finger = finger_of(gestures, event);
    const Point at = {event->x / canvas->scale, event->y / canvas->scale};
    Swing swing = {0};
    if (!finger)
        return swing;
    if (event->kind == PLATFORM_FINGER_DOWN) {
        const bool on_right = at.x >= canvas->width / 2;
        gestures->tap_ticks = 0;
        *finger = (Finger){.is_down = true,
                           .looks = view == VIEW_WALLS && !on_right,
                           .jumps = view != VIEW_LANES && on_right,
                           .id = event->finger,
                           .anchor = at};
    } else if (event->kind == PLATFORM_FINGER_UP) {
        if (view == VIEW_LANES && !finger->looks && !finger->jumps &&
            (!finger->swipe || finger->swipe == BUTTON_TOUCH_JUMP))
            gestures->tap_ticks = TAP_TICKS;
        *finger = (Finger){0};
    } else if (finger->looks) {
        swing = (Swing){DEGREES_A_UNIT * (at.x - finger->anchor.x),
                        DEGREES_A_UNIT * (finger->anchor.y - at.y)};
        finger->anchor = at;
    } else {
        follow_swipe(finger, at, view);
    }
    return swing;
}

bool gestures_hold(const Gestures *gestures, Button button) {
    bool held = button == BUTTON_TOUCH_JUMP && gestures->tap_ticks > 0;
    for (size_t i = 0; i < FINGERS_MOST; i++) {
        const Finger *finger = &gestures->fingers[i];
        held |= finger->swipe == button || (button == BUTTON_TOUCH_JUMP && finger->jumps);
    }
    return held;
}
