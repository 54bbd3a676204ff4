// Horizontal velocity where the player controls it: by looking in first person, and by walking left
// and right in the side view when `auto_run` is off.
#include "core/controller/controller_internal.h"

// First person

// Shares of the base speed a second.
#define BRAKE_RATE 2.5

// m/s2 by which the push of a wall jump fades.
#define PUSH_FADE 6.0

// The end of a wall is seen coming this long before it is hit, and dodged at up to this speed.
#define DODGE_SECONDS 0.25
#define MOST_DODGE 6.0 // m/s
#define SQUARE_ON 0.8  // the cosine of 37 degrees

enum {
    DODGE_WIDTHS = 6 // offsets tried to each side
};

static double towards(double value, double target, double most) {
    return value + clamp(target - value, -most, most);
}

static void change_speed(Step *step) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const double lever = min_of(step->input->brake, LEVER_FULL) / LEVER_FULL;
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
    return move_context_speed(step->move_context, runner->view, runner->position.x) * runner->pace *
           (1 + max_of(runner->boost, runner->parts.momentum)) * (1 - runner->braking);
}

// A strafe bends the way and adds no speed.
static inline VecXZ wished_velocity(const Step *step) {
    const VecXZ facing = look_facing(step->runner->look);
    if (!step->input->strafe)
        return xz_scale(facing, speed_of(step));
    const double lever = clamp(step->input->strafe, -LEVER_FULL, LEVER_FULL) / LEVER_FULL;
    const VecXZ way =
        xz_along(facing, xz_right(facing), lever * step->derived->tuning.strafe_speed);
    return xz_scale(way, speed_of(step) / xz_length(way));
}

// The sideways velocity that takes the runner past the end of a wall which `wish` would only clip.
// The wall is probed at eye level, because anything lower may be a ledge to catch.
static VecXZ dodge(const Step *step, VecXZ wish) {
    const CollisionQueries *geometry = &step->geometry;
    const ViewTuning *tuning = &step->derived->tuning;
    const Runner *runner = step->runner;
    const Vec3 eye =
        vec_add(runner->position, (Vec3){0, derived_tuning_eye_height(step->derived), 0});
    const Vec3 half = {tuning->body_width / 2, SKIN, tuning->body_width / 2};
    const Vec3 ahead = vec_scale(xz_at(wish, max_of(runner->velocity.y, 0)), DODGE_SECONDS);
    const double radius = body_radius(step->derived);
    if (free_space_holds(step, vec_add(eye, ahead), radius) && free_space_holds(step, eye, radius))
        return (VecXZ){0};
    const Box head = box_around(eye, half);
    Hit hit;
    if (tuning->corner_slip == 0 || !geometry->sweep(geometry, &head, &ahead, &hit))
        return (VecXZ){0};
    const VecXZ normal = xz_of(hit.normal), across = xz_right(normal);
    if (-xz_dot(wish, normal) < SQUARE_ON * xz_length(wish))
        return (VecXZ){0};
    const Vec3 contact = vec_add(eye, vec_scale(ahead, hit.fraction));
    const VecXZ inside = xz_along(xz_of(contact), normal, -0.1);
    const double seconds = max_of(hit.fraction * DODGE_SECONDS, TICK_SECONDS);
    for (int width = 1; width <= DODGE_WIDTHS; width++) {
        for (int side = -1; side <= 1; side += 2) {
            const double metres = side * 2 * tuning->corner_slip * width / DODGE_WIDTHS;
            const Box past = box_around(xz_at(xz_along(inside, across, metres), contact.y), half);
            if (!geometry->overlaps(geometry, &past))
                return xz_scale(across, clamp(metres / seconds, -MOST_DODGE, MOST_DODGE));
        }
    }
    return (VecXZ){0};
}

// The push from a wall supplies only what the look does not, so a jump goes where it is aimed.
static VecXZ steer_in_air(Step *step) {
    WallHold *wall = &step->runner->wall;
    VecXZ wish = wished_velocity(step);
    if (wall->push > 0) {
        const double outwards = max_of(xz_dot(wish, wall->normal), 0);
        wish = xz_along(wish, wall->normal, max_of(wall->push - outwards, 0));
        wall->push = max_of(wall->push - PUSH_FADE * TICK_SECONDS, 0);
    }
    wish = xz_along(wish, dodge(step, wish), 1);
    const VecXZ now = xz_of(step->runner->velocity), change = xz_sub(wish, now);
    const double most = step->derived->tuning.air_control * TICK_SECONDS;
    return xz_dot(change, change) <= most * most ? wish
                                                 : xz_along(now, change, most / xz_length(change));
}

VecXZ steering_velocity(Step *step) {
    change_speed(step);
    if (step->runner->state == STATE_WALL_RUN)
        return wall_run_velocity(step, speed_of(step));
    return step->runner->grounded ? wished_velocity(step) : steer_in_air(step);
}

// Walking

// The share of `air_control` that slows a flight which is not being steered.
#define AIR_DRAG 0.5

// The ground's friction helps a runner to turn round, and slows one who is over the top speed.
static double rate_of(const Step *step, double wish) {
    const ViewTuning *tuning = &step->derived->tuning;
    const double now = step->runner->velocity.x;
    if (!step->runner->grounded)
        return tuning->air_control * (wish == 0 ? AIR_DRAG : 1);
    const double grip = step->runner->parts.surface == SURFACE_ICE ? tuning->ice_grip : 1;
    if (wish * now < 0)
        return grip * (tuning->acceleration + tuning->friction);
    return grip * (wish == 0 ? tuning->friction : tuning->acceleration);
}

void walking_face(Step *step) {
    if (step->input->strafe && step->runner->state != STATE_DASH)
        step->runner->look.yaw = step->input->strafe < 0 ? LOOK_HALF_TURN : 0;
}

double walking_velocity(const Step *step, double speed) {
    const Runner *runner = step->runner;
    if (runner->state == STATE_DASH)
        return runner_facing(runner) * speed;
    const double wish = speed * clamp(step->input->strafe, -LEVER_FULL, LEVER_FULL) / LEVER_FULL;
    // A dash leaves none of its speed behind.
    const double fastest =
        move_context_speed(step->move_context, runner->view, runner->position.x) *
        (max_of(max_of(step->derived->tuning.downhill_speed, runner->pace), 1) +
         runner->parts.momentum);
    const double now = clamp(runner->velocity.x, -fastest, fastest);
    const double most = rate_of(step, wish) * TICK_SECONDS;
    return now + clamp(wish - now, -most, most);
}
