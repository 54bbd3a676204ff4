#include "views/walls/head_camera.h"

#include "engine/mesh/mesh_math.h"
#include "scene/art/powerup_state.h"
#include "scene/fox/part_reaction.h"
#include "scene/fox/pose.h"

#define HEAD_MOST_ROLL 12.5 // degrees
#define LEAN_IN_TICKS 36.0
#define LEAN_OUT_SHARE 0.55 // of the wall time, at its end
#define HASTE_FOV 12.0      // degrees more at the greatest speed
#define MOMENTUM_FOV 8.0    // and more again, for momentum that doubles the speed
#define RING_FOV_KICK 70.0  // degrees a second
#define MOST_EASED 14.0     // m/s of a sudden change of pace, which leaves the eye 0.3 m behind
#define CRUSH_SPEED 4.0     // m/s at which the eye is pressed down
#define STRIDE_METRES 5.0   // of a pair of steps
#define BOB_UP 0.028
#define BOB_ASIDE 0.016
#define MOST_PITCH 89.0
#define LEAST_HALF_WIDTH 0.6 // at a depth of 1: a tall picture still shows the wall and the paw
#define NEAR_REACH 0.2       // from the eye to a corner of the near plane, well within the body

#define FALL_DEPTH 4.0 // below the height that kills, where a fall would come to rest
#define SINKING_SECONDS 0.3
#define CLEARING_SECONDS 0.6
#define LOOKOUT_BACK 4.5
#define LOOKOUT_UP 2.4
#define LOOKOUT_OUT 1.8 // from a wall
#define LOOKOUT_PITCH (-12.0)
#define LOOKOUT_TURN 12.0 // which puts the gap beside the results

enum {
    LOOKOUT_STEPS = 24,
    RECOVERY_TICKS = 42
};

// The degrees of roll after `ticks` on a wall that holds the runner for `limit`.
static double lean_after(int ticks, int limit) {
    if (ticks >= limit)
        return 0;
    const double rising = smoothstep(0, min_of(LEAN_IN_TICKS, limit * (1 - LEAN_OUT_SHARE)), ticks);
    return HEAD_MOST_ROLL * rising * smoothstep(0, limit * LEAN_OUT_SHARE, limit - ticks);
}

static const DerivedTuning *tuning_of(const Run *run) {
    return &course_move_context(run->course)->views[VIEW_WALLS];
}

static bool is_on_wall(const Run *run) {
    return run->result == RESULT_RUNNING && run->runner.state == STATE_WALL_RUN;
}

static double lean_of(const Run *run) {
    const WallHold *wall = &run->runner.wall;
    return is_on_wall(run) ? -wall->side * lean_after(wall->ticks, tuning_of(run)->wall_ticks) : 0;
}

// The cubic that starts with the roll and its speed, and ends level and still.
static double recovering_roll(const RollRecovery *recovery) {
    if (recovery->ticks >= recovery->length)
        return 0;
    const double done = (double)recovery->ticks / recovery->length;
    return (1 - done) * (1 - done) *
           (recovery->degrees * (1 + 2 * done) + recovery->speed * recovery->ticks);
}

static double next_roll(HeadCamera *camera, const Run *run) {
    const Events changes = EVENT_BIT(EVENT_WALL_START) | EVENT_BIT(EVENT_WALL_END) |
                           EVENT_BIT(EVENT_DEATH) | EVENT_BIT(EVENT_FINISH);
    const double roll = camera->current.pose.roll;
    if (run->events & changes) {
        const int limit = tuning_of(run)->wall_ticks;
        const bool timed_out = !is_on_wall(run) && run->runner.wall.ticks >= limit;
        const int length = is_on_wall(run) && limit < RECOVERY_TICKS ? limit : RECOVERY_TICKS;
        camera->recovery =
            (RollRecovery){roll, roll - camera->previous.pose.roll, 0, timed_out ? 0 : length};
    }
    camera->recovery.ticks += camera->recovery.ticks < camera->recovery.length;
    return clamp(lean_of(run) + recovering_roll(&camera->recovery), -HEAD_MOST_ROLL,
                 HEAD_MOST_ROLL);
}

static double wanted_fov(const Run *run) {
    const double speed = xz_length(xz_of(run->runner.velocity));
    const double plain = tuning_of(run)->tuning.start_speed;
    const double haste = run->result == RESULT_RUNNING ? clamp(speed / plain - 1, 0, 1.2) / 1.2 : 0;
    // A kite has the widest view, for the clouds over and under it.
    return HEAD_FOV + HASTE_FOV * (run->scripted_move.kind == SCRIPTED_KITE ? 1 : haste);
}

static double next_momentum_fov(HeadCamera *camera, const Run *run) {
    const double momentum = run->result == RESULT_RUNNING ? run->runner.parts.momentum : 0;
    if (run->events & EVENT_BIT(EVENT_RING))
        camera->momentum_fov.speed = RING_FOV_KICK;
    damper_step(&camera->momentum_fov, MOMENTUM_FOV * min_of(momentum, 1), 6);
    return camera->momentum_fov.value;
}

// Degrees by which the eye looks down towards the place where a kite will land, once it is past the
// last cloud.
static double glance_at_landing(const Run *run) {
    if (run->scripted_move.kind != SCRIPTED_KITE)
        return 0;
    const Vec3 way = vec_sub(run->runner.position, run->scripted_move.to);
    const double left = flight_seconds_left(run);
    return 0.6 * atan2(way.y, fabs(way.x)) / DEGREE * smoothstep(1.5, 0.9, left) *
           smoothstep(0, 0.6, left);
}

static HeadPose head_pose_of(const HeadCamera *camera, const Run *run) {
    const Runner *runner = &run->runner;
    const Vec3 above = {camera->lag[0].value,
                        camera->lag[1].value + derived_tuning_eye_height(tuning_of(run)),
                        camera->lag[2].value};
    return (HeadPose){.eye = vec_add(runner->position, above),
                      .yaw = look_degrees(runner->look.yaw),
                      .pitch = look_degrees(runner->look.pitch) - glance_at_landing(run)};
}

static bool is_borne(const Runner *runner) {
    return runner_is_on_rope(runner) || runner->parts.surface == SURFACE_LIFT;
}

// Ropes, lifts and launches change the body's place or pace in one tick. The eye carries on as it
// was going, and then catches up. A jump is the player's own, and is felt at once.
static void absorb_parts(HeadCamera *camera, const Run *run) {
    const Events throws = EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE) |
                          EVENT_BIT(EVENT_BOOST) | EVENT_BIT(EVENT_RING);
    const double snap = run_snap_onto_part(run);
    const Vec3 moved = vec_sub(run->runner.position, run->previous.position);
    const Vec3 pace = vec_scale(vec_sub(moved, xyz(0, snap, 0)), TICKS_PER_SECOND);
    if (run->events & throws || is_borne(&run->runner))
        camera->easing = 3;
    if (run->events & EVENT_BIT(EVENT_JUMP) || run->scripted_move.kind)
        camera->easing = 0;
    if (camera->easing) {
        const Vec3 change = vec_sub(pace, camera->pace);
        camera->easing--;
        camera->lag[1].value -= snap;
        camera->lag[1].speed = clamp(camera->lag[1].speed - change.y, -MOST_EASED, MOST_EASED);
        // Only the pull onto a rope is eased across: the rest is the player's own steering.
        if (runner_is_on_rope(&run->runner)) {
            camera->lag[0].speed -= change.x;
            camera->lag[2].speed -= change.z;
        }
    }
    camera->pace = pace;
}

// Assists move the body in one tick. The eye carries on as it was going, and then catches up.
static void absorb_shifts(HeadCamera *camera, const Run *run) {
    const Vec3 moved = vec_sub(run->runner.position, run->previous.position);
    const Vec3 shift = vec_along(moved, run->previous.velocity, -TICK_SECONDS);
    const double shifts[3] = {shift.x, shift.y, shift.z};
    absorb_parts(camera, run);
    const bool assisted = !is_borne(&run->runner) && run->events & (EVENT_BIT(EVENT_LEDGE_CATCH) |
                                                                    EVENT_BIT(EVENT_CORNER_SLIP));
    const bool stepped = run->runner.grounded && run->previous.grounded && !is_borne(&run->runner);
    for (int axis = 0; axis < 3; axis++) {
        if (assisted || (stepped && axis == 1))
            camera->lag[axis].value -= shifts[axis];
        damper_step(&camera->lag[axis], 0, 16);
    }
}

static Vec3 next_bob(HeadCamera *camera, const Run *run) {
    const Runner *runner = &run->runner;
    const bool strides = run->result == RESULT_RUNNING && !runner_is_on_rope(runner) &&
                         (runner->grounded || is_on_wall(run));
    const double speed = xz_length(xz_of(runner->velocity));
    // A landing that is being eased has its dip already.
    if (run->events & EVENT_BIT(EVENT_LAND) && !camera->easing)
        camera->dip.speed += clamp(run->previous.velocity.y * 0.65, -6.5, 0);
    damper_step(&camera->dip, 0, 13);
    damper_step(&camera->sway, strides ? min_of(speed / 6, 1) : 0, 12);
    // Steps lengthen with speed, so that the bob never becomes a shake.
    const BodyStyle *style = &BODY_STYLES[course_spec_character(course_spec(run->course))];
    const double before = camera->stride, footfalls = style->footfalls;
    camera->stride += strides * sqrt(speed * 8) * TICK_SECONDS /
                      (STRIDE_METRES * part_stride_factor(run) * style->stride);
    camera->stepped = floor(footfalls * camera->stride) > floor(footfalls * before);
    const double angle = camera->stride * FULL_TURN, size = camera->sway.value;
    // A bound is on both feet, so it has no sway.
    const VecXZ aside = xz_scale(xz_right(look_facing(runner->look)),
                                 (footfalls - 1) * BOB_ASIDE * size * sin(angle));
    return xz_at(aside, camera->dip.value - BOB_UP * size * cos(footfalls * angle));
}

// The pose after a fall: up, back and out from where the runner last had a footing, as far as there
// is room, so that both the gap and the edge that it left are in the picture.
static HeadPose lookout_of(const HeadCamera *camera, const Run *run) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    const HeadFooting *footing = &camera->footing;
    const Vec3 facing = vec_at_angle(footing->yaw * DEGREE);
    const Vec3 back = {-LOOKOUT_BACK * facing.x, LOOKOUT_UP, -LOOKOUT_BACK * facing.y};
    const Vec3 way =
        vec_along(back, xyz(-facing.y, 0, facing.x), -LOOKOUT_OUT * footing->wall_side);
    const Vec3 step = vec_scale(way, 1.0 / LOOKOUT_STEPS);
    HeadPose pose = {
        .eye = footing->eye, .yaw = footing->yaw + LOOKOUT_TURN, .pitch = LOOKOUT_PITCH};
    for (int i = 0; i < LOOKOUT_STEPS; i++) {
        const Box room =
            box_around(vec_add(pose.eye, step), xyz(NEAR_REACH, NEAR_REACH, NEAR_REACH));
        if (geometry->overlaps(geometry, &room))
            break;
        pose.eye = vec_add(pose.eye, step);
    }
    return pose;
}

// A fall slows as it sinks into the cloud, which clears on what was missed. Any other end coasts
// to a stop.
static HeadPose ending_pose(HeadCamera *camera, const Run *run) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    HeadPose pose = camera->current.pose;
    if (camera->ended == 0)
        camera->drift =
            run->runner.death == DEATH_CRUSH ? xyz(0, -CRUSH_SPEED, 0) : run->previous.velocity;
    camera->fell = run->runner.death == DEATH_FALL;
    camera->ended += TICK_SECONDS;
    if (camera->fell && camera->ended >= SINKING_SECONDS)
        return lookout_of(camera, run);
    const double left = pose.eye.y - (course_kill_y(run->course) - FALL_DEPTH);
    camera->drift = vec_scale(camera->drift, 1 - 5 * TICK_SECONDS);
    if (camera->fell)
        camera->drift.y = max_of(min_of(run->previous.velocity.y, -8), -3.5 * left);
    const Vec3 next = vec_along(pose.eye, camera->drift, TICK_SECONDS);
    const Box room = box_around(next, xyz(NEAR_REACH, NEAR_REACH, NEAR_REACH));
    // The lift that crushed the runner may already touch the eye.
    if (run->runner.death == DEATH_CRUSH || !geometry->overlaps(geometry, &room))
        pose.eye = next;
    return pose;
}

double head_camera_cloud(const HeadCamera *camera) {
    if (!camera->fell)
        return 0;
    return smoothstep(0, SINKING_SECONDS - 0.05, camera->ended) *
           smoothstep(SINKING_SECONDS + CLEARING_SECONDS, SINKING_SECONDS + 0.05, camera->ended);
}

void head_camera_reset(HeadCamera *camera, const Run *run) {
    *camera = (HeadCamera){.fov = {wanted_fov(run), 0}, .pace = runner_velocity(&run->runner)};
    camera->current.pose = head_pose_of(camera, run);
    camera->current.pose.roll = lean_of(run);
    camera->current.pose.fov = camera->fov.value;
    camera->previous = camera->current;
    camera->footing = (HeadFooting){camera->current.pose.eye, camera->current.pose.yaw, 0};
}

void head_camera_tick(HeadCamera *camera, const Run *run) {
    const bool is_running = run->result == RESULT_RUNNING;
    if (is_running)
        absorb_shifts(camera, run);
    damper_step(&camera->fov, wanted_fov(run), 6);
    HeadFrame head = {.pose = is_running ? head_pose_of(camera, run) : ending_pose(camera, run)};
    if (is_running && (run->runner.grounded || is_on_wall(run)))
        camera->footing = (HeadFooting){head.pose.eye, head.pose.yaw,
                                        is_on_wall(run) ? run->runner.wall.side : 0};
    head.pose.roll = next_roll(camera, run);
    head.pose.fov = camera->fov.value;
    head.bob = next_bob(camera, run);
    head.momentum_fov = next_momentum_fov(camera, run);
    head.lag = xyz(camera->lag[0].value, camera->lag[1].value, camera->lag[2].value);
    camera->previous = camera->current;
    camera->current = head;
}

HeadPose head_camera_pose(const HeadCamera *camera, double blend, SceneOptions options) {
    const HeadPose *from = &camera->previous.pose, *to = &camera->current.pose;
    const Vec3 bob = vec_lerp(camera->previous.bob, camera->current.bob, blend);
    const Vec3 lag = vec_lerp(camera->previous.lag, camera->current.lag, blend);
    const Vec3 eye = vec_along(vec_lerp(from->eye, to->eye, blend), lag, -options.rigid);
    const double momentum_fov =
        options.bob ? lerp(camera->previous.momentum_fov, camera->current.momentum_fov, blend) : 0;
    const double fov =
        options.fixed_view ? HEAD_FOV : lerp(from->fov, to->fov, blend) + momentum_fov;
    const double takes_mouse =
        camera->ended == 0; // no tick will take the look of a run that is over
    return (HeadPose){
        .eye = vec_along(eye, bob, options.bob),
        .yaw = from->yaw + remainder(to->yaw - from->yaw, 360) * blend + options.turn * takes_mouse,
        .pitch = clamp(lerp(from->pitch, to->pitch, blend) + options.tilt * takes_mouse,
                       -MOST_PITCH, MOST_PITCH),
        .roll = options.roll ? lerp(from->roll, to->roll, blend) : 0,
        .fov = fov + options.wider_view};
}

Camera head_pose_camera(const HeadPose *pose, double aspect) {
    const Vec3 yaw = vec_at_angle(pose->yaw * DEGREE), pitch = vec_at_angle(pose->pitch * DEGREE);
    const Vec3 roll = vec_at_angle(pose->roll * DEGREE);
    const Vec3 forward = {yaw.x * pitch.x, pitch.y, yaw.y * pitch.x}, right = {-yaw.y, 0, yaw.x};
    const double spread = tan(pose->fov / 2 * DEGREE) *
                          max_of(1, LEAST_HALF_WIDTH / (aspect * tan(HEAD_FOV / 2 * DEGREE)));
    return (Camera){.eye = pose->eye,
                    .forward = forward,
                    .up = vec_along(vec_scale(vec_cross(right, forward), roll.x), right, roll.y),
                    .spread = spread,
                    .aspect = aspect,
                    .near_depth = NEAR_REACH / vec_length(xyz(1, spread, spread * aspect)),
                    .far_depth = 1500};
}
