// Tuning worked out into what a step needs: ticks for seconds, and speeds and gravities for
// heights.
#pragma once

#include "core/collision/queries.h"
#include "core/controller/runner.h"
#include "core/controller/tuning.h"

#define STEEPEST_SLOPE 1.03 // that can be run on

typedef struct {
    ViewTuning tuning;
    // Copied from the view's row of VIEWS, which saves each step looking it up.
    Steering steering;
    bool crashes, runs_on_walls;
    Action down_action; // the move that competes with a jump: a dash or a slide
    bool walks;         // the player has left and right: the view allows it, and auto_run is off
    uint8_t actions;    // the ACTION_BITs that do something in this view
    double speed_gain;  // m/s for each metre from the start
    double jump_speed, air_jump_speed; // m/s
    double apex_speed;                 // m/s either way within which gravity eases
    double rise_gravity, fall_gravity; // m/s2
    double lane_step;                  // m a tick
    uint8_t buffer_ticks, coyote_ticks, rise_ticks, cut_ticks, delay_ticks, dash_ticks, slide_ticks;
    uint8_t corner_ticks, grace_ticks, crumble_ticks;
    uint16_t recharge_ticks, wall_ticks, cooldown_ticks;
} DerivedTuning;

// Everything that a step reads but the runner and the input.
typedef struct {
    DerivedTuning views[VIEW_COUNT];
    CollisionQueries geometry;
    double start_x; // speed rises with the distance from here
    double kill_y;
} MoveContext;

MoveContext move_context_make(const Tuning *tuning, CollisionQueries geometry, double start_x,
                              double kill_y);

// A copy in which the runner runs by itself, whatever `auto_run` says.
MoveContext move_context_running(const MoveContext *move_context);

// Whether lifts and crows move with time, and not with the runner's x.
static inline bool move_context_keeps_time(const MoveContext *move_context, View view) {
    return move_context->geometry.keeps_time || move_context->views[view].walks;
}

// Sets the clock of lifts and crows for a runner who has taken `tick` steps. Where they keep time,
// call it before the last of those steps. Elsewhere a step needs no clock, and this is for others
// who query the geometry.
void move_context_set_clock(MoveContext *move_context, const Runner *runner, uint32_t tick);

// The speed of plain running at `x`.
static inline double move_context_speed(const MoveContext *move_context, View view, double x) {
    const DerivedTuning *derived = &move_context->views[view];
    return derived->tuning.start_speed +
           derived->speed_gain *
               clamp(x - move_context->start_x, 0, derived->tuning.speed_distance);
}

// The longest that a runner can stay off the ground and come back to the same height, roughly.
double derived_tuning_flight_seconds(const DerivedTuning *derived);

// The body stands a skin above its feet, so the feet are exactly on the floor.
static inline Box derived_tuning_body(const DerivedTuning *derived, Vec3 feet, bool sliding) {
    const ViewTuning *tuning = &derived->tuning;
    const double half = tuning->body_width / 2;
    const double height =
        sliding ? min_of(tuning->slide_height, tuning->body_height) : tuning->body_height;
    return (Box){{feet.x - half, feet.y + SKIN, feet.z - half},
                 {feet.x + half, feet.y + height, feet.z + half}};
}

static inline Box move_context_body(const MoveContext *move_context, const Runner *runner) {
    return derived_tuning_body(&move_context->views[runner->view], runner->position,
                               runner->state == STATE_SLIDE);
}

// How far above the feet the first-person view sees from.
static inline double derived_tuning_eye_height(const DerivedTuning *derived) {
    return 0.92 * derived->tuning.body_height;
}
