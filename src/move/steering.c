// Going where the player looks: the first-person view's speed and direction off the walls.
#include "move/step.h"

// Shares of the base speed a second.
#define BRAKE_RATE 2.5

// m/s2 by which the push of a wall jump fades.
#define PUSH_FADE 6.0

static double towards(double value, double target, double most) {
    return value + clamp(target - value, -most, most);
}

static void change_speed(Step *step) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->physics->tuning;
    const double lever = min_of(step->input.brake, LEVER_FULL) / LEVER_FULL;
    runner->braking =
        towards(runner->braking, lever * (1 - tuning->brake_speed), BRAKE_RATE * TICK_SECONDS);
    const double cap = max_of(tuning->wall_boost - 1, 0);
    if (runner->state == STATE_WALL_RUN)
        runner->boost = min_of(runner->boost + cap * TICK_SECONDS / tuning->wall_boost_time, cap);
    else if (runner->grounded)
        runner->boost = max_of(runner->boost - cap * TICK_SECONDS / tuning->wall_boost_fade, 0);
}

static double speed_of(const Step *step) {
    const Runner *runner = step->runner;
    return stage_speed(step->stage, runner->view, runner->position.x) * runner->pace *
           (1 + runner->boost) * (1 - runner->braking);
}

// A strafe bends the way and adds no speed.
static Flat wished_velocity(const Step *step) {
    const Flat facing = look_facing(step->runner->look);
    if (!step->input.strafe)
        return flat_scale(facing, speed_of(step));
    const double lever = clamp(step->input.strafe, -LEVER_FULL, LEVER_FULL) / LEVER_FULL;
    const Flat way =
        flat_along(facing, flat_right(facing), lever * step->physics->tuning.strafe_speed);
    return flat_scale(way, speed_of(step) / flat_length(way));
}

// The push from a wall supplies only what the look does not, so a jump goes where it is aimed.
static Flat steer_in_air(Step *step) {
    WallHold *wall = &step->runner->wall;
    Flat wish = wished_velocity(step);
    if (wall->push > 0) {
        const double outwards = max_of(flat_dot(wish, wall->normal), 0);
        wish = flat_along(wish, wall->normal, max_of(wall->push - outwards, 0));
        wall->push = max_of(wall->push - PUSH_FADE * TICK_SECONDS, 0);
    }
    const Flat now = flat_of(step->runner->velocity), change = flat_sub(wish, now);
    const double most = step->physics->tuning.air_control * TICK_SECONDS;
    return flat_dot(change, change) <= most * most
               ? wish
               : flat_along(now, change, most / flat_length(change));
}

Flat steering_velocity(Step *step) {
    change_speed(step);
    if (step->runner->state == STATE_WALL_RUN)
        return wall_run_velocity(step, speed_of(step));
    return step->runner->grounded ? wished_velocity(step) : steer_in_air(step);
}
