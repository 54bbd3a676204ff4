// When a jump is allowed, and how it starts. Three rules forgive a mistimed press:
//
// The jump buffer keeps an early press waiting in Runner.buffer until a jump is allowed. A press
// just before a landing waits for the ground, and spends no air jump.
//
// Coyote time allows a ground jump for a moment after running off a ledge. motion.c counts
// Runner.coyote down.
//
// Ground prediction allows a ground jump from just above the ground.
#include "core/controller/controller_internal.h"

// A landing is safe only if the jump from it survives this long: one at the foot of spikes is not.
enum {
    TAKE_OFF_TICKS = 8
};

// Off an uphill slope, at least this share of the jump's speed is added to the climb, or the slope
// would swallow the jump.
#define UPHILL_LIFT 0.35

// A runner who falls faster than this, in m/s, presses jump to reach a wall and not to leave it.
#define SINKING_SPEED 2.0

// A jump that rises more slowly than the ramp ahead skims up it without landing.
static bool touches_ground(const Runner *runner) {
    return runner->grounded || runner->slope * runner_facing(runner) > 0;
}

static bool can_ground_jump(const Step *step) {
    const Runner *runner = step->runner;
    if (runner->state == STATE_SLIDE && !motion_can_stand(step))
        return false;
    if (touches_ground(runner) || runner->coyote)
        return true;
    const double reach = step->derived->tuning.ground_prediction;
    Hit ground;
    return runner->velocity.y < 0 && reach > 0 && collide_ground(step, reach, &ground);
}

void jump_start(Step *step, JumpKind kind, bool held) {
    Runner *runner = step->runner;
    const DerivedTuning *derived = step->derived;
    const double slope_climb =
        runner_is_on_rope(runner) ? runner->velocity.y : runner->slope * runner->velocity.x;
    const double climb = touches_ground(runner) ? slope_climb + UPHILL_LIFT * derived->jump_speed
                                                : runner->velocity.y;
    runner->velocity.y =
        max_of(climb, kind == JUMP_AIR ? derived->air_jump_speed : derived->jump_speed);
    if (kind == JUMP_GROUND && runner->parts.carry.y > 0)
        runner->velocity.y += runner->parts.carry.y * derived->tuning.lift_jump;
    runner->parts.carry.y = 0;
    runner->parts.surface = SURFACE_PLAIN;
    if (kind == JUMP_WALL)
        wall_jump_launch(step);
    else
        runner->wall.push = 0;
    if (kind == JUMP_GROUND)
        motion_refill(step);
    if (kind == JUMP_AIR)
        runner->air_jumps--;
    runner_begin_move(runner, STATE_JUMP);
    runner->grounded = runner->has_ground_jump = runner->awaits_landing = false;
    runner->slope = 0;
    runner->coyote = runner->wall.coyote = 0;
    runner->holding = held;
    runner->rise = derived->rise_ticks;
    runner->jump_delay = derived->delay_ticks;
    input_buffer_consume(&runner->buffer, ACTION_JUMP);
    step_emit(step, kind == JUMP_AIR    ? EVENT_AIR_JUMP
                    : kind == JUMP_WALL ? EVENT_WALL_JUMP
                                        : EVENT_JUMP);
}

// A quick way to rule out a landing, which most air jumps are far from.
static bool is_near_solid(const Step *step, int ticks) {
    const Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const double time = ticks * TICK_SECONDS;
    const double fastest =
        max_of(runner->velocity.x,
               1.25 * move_context_speed(step->move_context, runner->view, runner->position.x));
    const double drop =
        (max_of(-runner->velocity.y, 0) + step->derived->fall_gravity * time / 2) * time;
    const Box reach =
        box_swept(move_context_body(step->move_context, runner),
                  (Vec3){fastest * time, 0, runner->lane * LANE_WIDTH - runner->position.z});
    const Vec3 down = {0, -drop - tuning->ground_prediction - SKIN, 0};
    const Box below = box_swept(reach, down);
    const CollisionQueries *geometry = &step->geometry;
    Hit one_way; // overlaps nothing
    Zone zones[MAX_ZONES];
    return geometry->overlaps(geometry, &below) ||
           geometry->sweep(geometry, &reach, &down, &one_way) ||
           parts_find_near(step, &below, zones) > 0;
}

// Plays the next `ticks` out on a copy of the runner. Reaching a wall, a spring or a crow counts as
// a landing.
static bool safe_landing_is_due(const Step *step, int ticks) {
    const bool runs_straight = step->derived->steering != STEERING_LOOK && !step->derived->walks;
    if (!ticks || (runs_straight && !is_near_solid(step, ticks)))
        return false;
    Runner copy = *step->runner;
    Step ahead = *step;
    ahead.runner = &copy;
    ahead.events = 0;
    do {
        motion_advance(&ahead);
        if (ticks-- == 0 || ahead.events & (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_DEATH)))
            return false;
        if (ahead.events & (EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE)))
            return true;
        if (copy.state == STATE_WALL_RUN)
            return step->runner->velocity.y > -SINKING_SPEED;
    } while (!can_ground_jump(&ahead));
    jump_start(&ahead, JUMP_GROUND, true);
    for (int tick = 0; tick < TAKE_OFF_TICKS && copy.state != STATE_DEAD; tick++)
        motion_advance(&ahead);
    return copy.state != STATE_DEAD;
}

JumpKind jump_choose(Step *step) {
    Runner *runner = step->runner;
    if (!input_buffer_has(&runner->buffer, ACTION_JUMP))
        return JUMP_NOT_NOW;
    if (wall_jump_is_allowed(runner))
        return JUMP_WALL;
    if (can_ground_jump(step))
        return JUMP_GROUND;
    if (runner->jump_delay || !(runner->has_ground_jump || runner->air_jumps))
        return JUMP_NOT_NOW;
    if (runner->state == STATE_SLIDE && !motion_can_stand(step))
        return JUMP_NOT_NOW;
    // If the landing does not come after all, the press is spent in the air rather than lost.
    const int ticks_left = step->derived->buffer_ticks + 1 - runner->buffer.age[ACTION_JUMP];
    runner->awaits_landing =
        runner->awaits_landing ? ticks_left > 0 : safe_landing_is_due(step, ticks_left);
    if (runner->awaits_landing)
        return JUMP_NOT_NOW;
    return runner->has_ground_jump ? JUMP_KEPT : JUMP_AIR;
}
