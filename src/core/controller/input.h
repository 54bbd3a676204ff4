// What the player does in one tick, and the buffer that keeps a press alive until it can be used.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/base/tick.h"
#include "core/base/trig.h"

// Replays store these numbers: add at the end.
typedef enum {
    ACTION_JUMP = 0,
    ACTION_DASH = 1,
    ACTION_SLIDE = 2,
    ACTION_LEFT = 3,
    ACTION_RIGHT = 4,
    ACTION_COUNT
} Action;

#define ACTION_BIT(action) ((uint8_t)(1u << (action)))

enum {
    LOOK_PER_DEGREE = 100, // the view's angles are whole numbers, so that replays hold them exactly
    LEVER_FULL = 100       // of strafe and brake
};

// A view ignores the actions that it has no use for, so one key may press both dash and slide.
typedef struct {
    uint8_t pressed; // ACTION_BITs that went down since the last tick, even if they are up again
    uint8_t held;    // ACTION_BITs that are down now
    uint8_t choice;  // a Choice made in a plaza, or 0: see core/rules/adventure.h
    // Steering. `strafe` also walks the runner when auto_run is off.
    int8_t strafe;      // up to LEVER_FULL either way; positive is right
    uint8_t brake;      // up to LEVER_FULL
    bool wide_aim;      // the look comes from keys, a stick or a thumb, which cannot aim finely
    int16_t turn, tilt; // added to the look; positive is right and up
} Input;

// What is left of an input on the next tick if the player changes nothing.
static inline Input input_kept(Input input) {
    input.pressed = input.choice = 0;
    input.turn = input.tilt = 0;
    return input;
}

static inline bool input_equals(Input a, Input b) {
    return a.pressed == b.pressed && a.held == b.held && a.strafe == b.strafe &&
           a.brake == b.brake && a.wide_aim == b.wide_aim && a.turn == b.turn && a.tilt == b.tilt &&
           a.choice == b.choice;
}

typedef struct {
    uint8_t age[ACTION_COUNT]; // 0 for no press, 1 on the tick of the press, and so on
} InputBuffer;

// Ages the presses, drops those that have waited more than `lifetime` ticks, and adds new ones.
static inline void input_buffer_feed(InputBuffer *buffer, uint8_t pressed, uint8_t lifetime) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        const uint8_t age = buffer->age[action];
        const uint8_t aged = age && age <= lifetime ? (uint8_t)(age + 1) : 0;
        buffer->age[action] = pressed & ACTION_BIT(action) ? 1 : aged;
    }
}

static inline bool input_buffer_has(const InputBuffer *buffer, Action action) {
    return buffer->age[action] != 0;
}

static inline bool input_buffer_is_empty(const InputBuffer *buffer) {
    uint8_t any = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        any |= buffer->age[action];
    return any == 0;
}

// Whether `action` is waiting and was pressed after `other`, which need not be waiting.
static inline bool input_buffer_is_later(const InputBuffer *buffer, Action action, Action other) {
    return buffer->age[action] && (!buffer->age[other] || buffer->age[action] < buffer->age[other]);
}

static inline void input_buffer_consume(InputBuffer *buffer, Action action) {
    buffer->age[action] = 0;
}

// Look: where the runner faces in first person, which is also where it goes

enum {
    LOOK_HALF_TURN = 180 * LOOK_PER_DEGREE,
    LOOK_MOST_PITCH = 89 * LOOK_PER_DEGREE
};

// In 1/LOOK_PER_DEGREE degrees. A yaw of 0 faces +x and one of 90 degrees +z; positive pitch is up.
typedef struct {
    int16_t yaw, pitch;
} Look;

static inline int32_t look_units(double degrees) {
    const double units = degrees * LOOK_PER_DEGREE + 0.5;
    const int32_t whole = (int32_t)units;
    return whole - (whole > units); // floor() would be a call
}

static inline double look_degrees(int32_t units) {
    return (double)units / LOOK_PER_DEGREE;
}

// Wraps a yaw to above -180 degrees and at most 180.
static inline int16_t look_wrapped(int32_t yaw) {
    if (yaw > -LOOK_HALF_TURN && yaw <= LOOK_HALF_TURN)
        return (int16_t)yaw;
    const int32_t left = (LOOK_HALF_TURN - yaw) % (2 * LOOK_HALF_TURN);
    return (int16_t)(left < 0 ? -LOOK_HALF_TURN - left : LOOK_HALF_TURN - left);
}

static inline Look look_turned(Look look, int32_t turn, int32_t tilt) {
    const int32_t pitch = look.pitch + tilt;
    return (Look){look_wrapped(look.yaw + turn),
                  (int16_t)(pitch > LOOK_MOST_PITCH    ? LOOK_MOST_PITCH
                            : pitch < -LOOK_MOST_PITCH ? -LOOK_MOST_PITCH
                                                       : pitch)};
}

static inline VecXZ look_facing(Look look) {
    return heading_xz(look.yaw * (1.0 / LOOK_PER_DEGREE));
}
