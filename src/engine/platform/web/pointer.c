// The browser back end's mouse, pointer lock and touches.
#include <math.h>

#include "core/base/memory.h"
#include "engine/platform/web/backend.h"

// A browser refuses the lock for a second or so after Escape has ended one.
#define RETRY_MS 400
#define DRAG_GAIN 2.5f // a drag has only the page's width to turn in
#define NOTCH_PIXELS 50.0

// In the order of MouseEvent.button.
static const Button mouse_buttons[] = {BUTTON_MOUSE_LEFT, BUTTON_MOUSE_MIDDLE, BUTTON_MOUSE_RIGHT,
                                       BUTTON_MOUSE_4, BUTTON_MOUSE_5};

static PlatformEvent event_at(const Platform *platform, PlatformEventKind kind, long x, long y) {
    return (PlatformEvent){.kind = kind,
                           .x = (float)((double)x * platform->density),
                           .y = (float)((double)y * platform->density)};
}

// A press is left to the browser too, which gives the canvas the keyboard.
static EM_BOOL on_button(int type, const EmscriptenMouseEvent *from, void *self) {
    Platform *platform = self;
    Pointer *pointer = &platform->pointer;
    const bool is_press = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    if (from->button >= COUNT_OF(mouse_buttons))
        return false;
    const uint32_t bit = 1u << from->button;
    if (!is_press && !(pointer->held & bit))
        return false;
    pointer->held = is_press ? pointer->held | bit : pointer->held & ~bit;
    PlatformEvent event = event_at(platform, is_press ? PLATFORM_PRESS : PLATFORM_RELEASE,
                                   from->clientX, from->clientY);
    event.button = mouse_buttons[from->button];
    event.starts_drag =
        is_press && event.button == BUTTON_MOUSE_LEFT && pointer->is_wanted && !pointer->is_locked;
    queue_add(platform, event);
    window_answer_gesture(platform);
    return event.button >= BUTTON_MOUSE_MIDDLE; // these would scroll, or go back a page
}

static EM_BOOL on_move(int type, const EmscriptenMouseEvent *from, void *self) {
    (void)type;
    Platform *platform = self;
    const Pointer *pointer = &platform->pointer;
    const float gain = pointer->is_locked ? 1 : DRAG_GAIN;
    if (pointer->is_wanted && (pointer->is_locked || pointer->held))
        queue_add(platform, (PlatformEvent){.kind = PLATFORM_MOTION,
                                            .x = gain * (float)from->movementX,
                                            .y = gain * (float)from->movementY});
    else if (!pointer->is_locked)
        queue_add(platform, event_at(platform, PLATFORM_POINTER, from->clientX, from->clientY));
    return false;
}

// A touchpad sends a notch's worth in many small parts.
static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *from, void *self) {
    (void)type;
    Platform *platform = self;
    if (from->mouse.ctrlKey) // a zoom
        return false;
    const double part =
        from->deltaMode == DOM_DELTA_PIXEL ? from->deltaY / NOTCH_PIXELS : from->deltaY;
    double notches = 0;
    platform->pointer.scrolled =
        modf(platform->pointer.scrolled + fmax(-1, fmin(part, 1)), &notches);
    if (notches != 0)
        queue_add(platform, (PlatformEvent){.kind = PLATFORM_WHEEL, .y = (float)notches});
    return true;
}

static PlatformEventKind finger_event_kind(int type) {
    switch (type) {
    case EMSCRIPTEN_EVENT_TOUCHSTART:
        return PLATFORM_FINGER_DOWN;
    case EMSCRIPTEN_EVENT_TOUCHMOVE:
        return PLATFORM_FINGER_MOVE;
    case EMSCRIPTEN_EVENT_TOUCHEND:
        return PLATFORM_FINGER_UP;
    default:
        return PLATFORM_FINGER_CANCEL;
    }
}

// Returning true stops the scrolling, the zooming and the mouse events that a touch would cause.
static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *from, void *self) {
    Platform *platform = self;
    const PlatformEventKind kind = finger_event_kind(type);
    for (int i = 0; i < from->numTouches; i++) {
        const EmscriptenTouchPoint *touch = &from->touches[i];
        if (!touch->isChanged)
            continue;
        PlatformEvent finger = event_at(platform, kind, touch->clientX, touch->clientY);
        finger.finger = touch->identifier;
        queue_add(platform, finger);
    }
    if (kind == PLATFORM_FINGER_UP)
        window_answer_gesture(platform);
    return type != EMSCRIPTEN_EVENT_TOUCHCANCEL;
}

static EM_BOOL on_lock(int type, const EmscriptenPointerlockChangeEvent *from, void *self) {
    (void)type;
    Platform *platform = self;
    Pointer *pointer = &platform->pointer;
    pointer->is_locked = from->isActive;
    if (pointer->is_locked && !pointer->is_wanted)
        emscripten_exit_pointerlock();
    if (!pointer->is_locked && pointer->is_wanted && !pointer->is_letting_go) {
        pointer->freed_at = emscripten_performance_now();
        queue_add(platform, (PlatformEvent){.kind = PLATFORM_FOCUS_LOST});
    }
    pointer->is_letting_go = pointer->is_locked && !pointer->is_wanted;
    return false;
}

void pointer_listen(Platform *platform) {
    platform->pointer.freed_at = -INFINITY;
    emscripten_set_mousedown_callback(CANVAS_SELECTOR, platform, false, on_button);
    // On the window, so that a drag may leave the canvas.
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, platform, false, on_button);
    emscripten_set_mousemove_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, platform, false, on_move);
    emscripten_set_wheel_callback(CANVAS_SELECTOR, platform, false, on_wheel);
    emscripten_set_touchstart_callback(CANVAS_SELECTOR, platform, false, on_touch);
    emscripten_set_touchmove_callback(CANVAS_SELECTOR, platform, false, on_touch);
    emscripten_set_touchend_callback(CANVAS_SELECTOR, platform, false, on_touch);
    emscripten_set_touchcancel_callback(CANVAS_SELECTOR, platform, false, on_touch);
    emscripten_set_pointerlockchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, platform, false,
                                              on_lock);
}

// A lock that is granted while Escape is down ends when that is let go.
void pointer_seek_lock(Platform *platform) {
    Pointer *pointer = &platform->pointer;
    const double now = emscripten_performance_now();
    if (!pointer->is_wanted || pointer->is_locked || platform->holds_escape ||
        now < pointer->retry_at)
        return;
    pointer->retry_at = now + RETRY_MS;
    host_lock_pointer();
}

void platform_capture_mouse(Platform *platform, bool captured) {
    Pointer *pointer = &platform->pointer;
    if (captured == pointer->is_wanted)
        return;
    pointer->is_wanted = captured;
    pointer->retry_at = 0;
    queue_drop(platform, PLATFORM_MOTION);
    if (!captured && pointer->is_locked) {
        pointer->is_letting_go = true;
        emscripten_exit_pointerlock();
    }
}

void platform_show_pointer(bool shown) {
    // Any change of style has the browser lay the page out again.
    static bool is_hidden;
    if (shown == is_hidden)
        host_show_pointer(shown);
    is_hidden = !shown;
}
