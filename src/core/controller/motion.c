// One tick of movement, and the changes of state that it brings.
#include "core/controller/controller_internal.h"

// How quickly the speed from a slope fades in the air, in factor per second.
#define PACE_FADE 1.0

void motion_refill(Step *step) {
    step->runner->air_jumps = (uint8_t)step->derived->tuning.air_jumps;
    step->runner->has_ground_jump = step->runner->has_air_dash = true;
}

bool motion_can_stand(const Step *step) {
    const Box body = derived_tuning_body(step->derived, step->runner->position, false);
    return !step->geometry.overlaps(&step->geometry, &body);
}

static inline double gravity(Step *step) {
    Runner *runner = step->runner;
    const DerivedTuning *derived = step->derived;
    const double speed = runner->velocity.y;
    if (runner->state == STATE_JUMP && !runner->holding && !runner->rise && runner->brake == 0)
        runner->brake = max_of(derived->rise_gravity, speed / (derived->cut_ticks * TICK_SECONDS));
    if (runner->brake > 0)
        return runner->brake;
    if (speed < -derived->apex_speed)
        runner->holding = false;
    const double plain = speed > 0 ? derived->rise_gravity : derived->fall_gravity;
    return runner->holding && speed < derived->apex_speed ? plain * derived->tuning.apex_gravity
                                                          : plain;
}

// Returns the height gained. The mean of the speeds before and after is exact under steady gravity.
static inline double fly(Step *step) {
    Runner *runner = step->runner;
    if (runner->state == STATE_GLIDE)
        return parts_glide(step);
    const double before = runner->velocity.y;
    double after = max_of(before - gravity(step) * TICK_SECONDS, -step->derived->tuning.fall_speed);
    if (runner->brake > 0 && after < 1e-9)
        after = 0;
    runner->velocity.y = after;
    return (before + after) * (TICK_SECONDS / 2);
}

static double lane_offset(const Runner *runner) {
    return on_grid(runner->lane * LANE_WIDTH) - runner->position.z;
}

static Vec3 steered_move(Step *step) {
    Runner *runner = step->runner;
    const VecXZ velocity = steering_velocity(step);
    runner->velocity = xz_at(velocity, runner->velocity.y);
    Vec3 delta = {on_grid(velocity.x * TICK_SECONDS), 0, on_grid(velocity.z * TICK_SECONDS)};
    if (!runner->grounded)
        delta.y = runner->state == STATE_WALL_RUN ? wall_run_sink(step) : fly(step);
    return delta;
}

static Vec3 intended_move(Step *step) {
    Runner *runner = step->runner;
    const DerivedTuning *derived = step->derived;
    if (derived->steering == STEERING_LOOK)
        return steered_move(step);
    const bool dashing = runner->state == STATE_DASH;
    const double momentum = runner->parts.momentum;
    const double speed =
        move_context_speed(step->move_context, runner->view, runner->position.x) *
        (dashing ? max_of(derived->tuning.dash_speed, 1 + momentum) : runner->pace + momentum);
    runner->velocity.x = derived->walks ? walking_velocity(step, speed) : speed;
    Vec3 delta = {on_grid(runner->velocity.x * TICK_SECONDS), 0, 0};
    if (!runner->grounded && !dashing)
        delta.y = fly(step);
    if (derived->steering == STEERING_LANES)
        delta.z = clamp(lane_offset(runner), -derived->lane_step, derived->lane_step);
    runner->velocity.z = delta.z * TICKS_PER_SECOND;
    return delta;
}

static Vec3 intended_move_among_parts(Step *step) {
    Runner *runner = step->runner;
    parts_before_move(step);
    Vec3 delta = intended_move(step);
    if (runner_is_on_rope(runner)) {
        rope_steer(step, &delta);
    } else if (runner->parts.surface != SURFACE_LIFT) {
        delta.x += on_grid(runner->parts.carry.x * TICK_SECONDS);
        delta.z += on_grid(runner->parts.carry.z * TICK_SECONDS);
    }
    delta.x += on_grid(runner->parts.knock.x * TICK_SECONDS);
    delta.z += on_grid(runner->parts.knock.z * TICK_SECONDS);
    return delta;
}

void motion_land(Step *step) {
    Runner *runner = step->runner;
    motion_refill(step);
    runner->grounded = true;
    runner->holding = false;
    runner->brake = 0;
    runner->coyote = runner->rise = runner->jump_delay = 0;
    if (runner->state == STATE_JUMP || runner->state == STATE_FALL || runner->state == STATE_GLIDE)
        runner->state = STATE_RUN;
    step_emit(step, EVENT_LAND);
}

static void motion_leave_ground(Step *step) {
    Runner *runner = step->runner;
    runner->grounded = false;
    runner->slope = runner->velocity.y = 0;
    runner->coyote = step->derived->coyote_ticks;
    runner->has_ground_jump = step->derived->tuning.keep_jump_off_ledge != 0;
    runner->parts.surface = SURFACE_PLAIN;
}

void motion_throw(Step *step, double speed) {
    Runner *runner = step->runner;
    const DerivedTuning *derived = step->derived;
    if (runner->state == STATE_WALL_RUN)
        wall_run_leave(step, 0);
    // A body that slides under something has no room to rise.
    if (runner->state == STATE_SLIDE && !motion_can_stand(step))
        return;
    runner_begin_move(runner, STATE_JUMP);
    runner->grounded = runner->has_ground_jump = runner->awaits_landing = false;
    runner->slope = runner->parts.carry.y = 0;
    runner->coyote = runner->wall.coyote = 0;
    runner->parts.surface = SURFACE_PLAIN;
    runner->velocity.y = speed;
    runner->brake = derived->rise_gravity;
    // An air jump could only cut the rise short until that has slowed to the jump's own speed.
    runner->jump_delay = (uint8_t)clamp(
        (speed - derived->air_jump_speed) / derived->rise_gravity * TICKS_PER_SECOND, 0, UINT8_MAX);
}

// Pulls the feet down to the ground, as far as the steepest slope could have dropped in this move.
// That is what keeps the runner on it downhill and over a crest. A ledge that was `caught` at the
// very end of the move may still be just ahead of the toes, and holds the runner all the same.
static void follow_ground(Step *step, Vec3 moved, bool caught) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const double drop = 1.05 * (fabs(moved.x) + fabs(moved.z)) + max_of(moved.y, 0);
    const double depth = (caught ? 0 : drop) + 4 * SKIN;
    Hit ground;
    if (!collide_ground(step, depth, &ground)) {
        if (!caught)
            motion_leave_ground(step);
        return;
    }
    runner->position.y -= depth * ground.fraction;
    runner->parts.surface = (uint8_t)ground.surface;
    runner->slope = ground.normal.y < 1 ? -ground.normal.x / ground.normal.y : 0;
    runner->velocity.y = runner->slope * runner->velocity.x;
    runner->pace = lerp(1,
                        runner->slope * runner_facing(runner) > 0 ? tuning->uphill_speed
                                                                  : tuning->downhill_speed,
                        min_of(fabs(runner->slope), 1));
}

// The end of a rope throws the runner on as it was going.
static void follow_rope(Step *step, Vec3 moved) {
    Runner *runner = step->runner;
    if (rope_follow(step))
        return;
    const double climb = runner->velocity.y;
    runner->parts.surface = SURFACE_PLAIN;
    follow_ground(step, moved, false);
    if (!runner->grounded && runner->state != STATE_DASH)
        runner->velocity.y = climb;
}

static inline void stay_in_air(Step *step, Contacts contacts, double speed_before) {
    Runner *runner = step->runner;
    runner->slope = contacts.slope;
    if (runner->coyote)
        runner->coyote--;
    if (runner->pace != 1)
        runner->pace +=
            clamp(1 - runner->pace, -PACE_FADE * TICK_SECONDS, PACE_FADE * TICK_SECONDS);
    if (contacts.ceiling)
        runner->velocity.y = min_of(runner->velocity.y, 0);
    if (contacts.slipping) {
        runner->velocity.y = speed_before; // the jump waits for the corner to pass
        step_emit(step, EVENT_CORNER_SLIP);
    }
}

void motion_die(Step *step, Death death) {
    controller_kill(step->runner, death);
    step_emit(step, EVENT_DEATH);
}

// Heads for the nearest lane on the clear side of what was hit.
static void turn_aside(Runner *runner, double aside) {
    const double lanes = runner->position.z / LANE_WIDTH;
    runner->lane = (int8_t)clamp(aside > 0 ? ceil(lanes - 0.01) : floor(lanes + 0.01), -1, 1);
}

static void meet_walls(Step *step, Contacts contacts) {
    Runner *runner = step->runner;
    if (contacts.head_on && step->derived->crashes) {
        motion_die(step, DEATH_CRASH);
        return;
    }
    // To a runner who walks, a wall is only somewhere to stop.
    const bool bumps = contacts.wall && !step->derived->walks;
    if (bumps && !runner->blocked)
        step_emit(step, EVENT_BUMP);
    runner->blocked = bumps;
    if (contacts.aside != 0 && step->derived->steering == STEERING_LANES)
        turn_aside(runner, contacts.aside);
    if (contacts.head_on) {
        runner->velocity.x = 0;
        if (step->derived->steering == STEERING_LOOK)
            runner->velocity.z = 0;
        runner->parts.knock = (VecXZ){0};
        runner->dash = 0;
    }
}

// Whether the runner is changing lane towards an animal that it has brushed, and not away from it.
static bool steers_into_animal(const Step *step, Vec3 from) {
    const Runner *runner = step->runner;
    const Vec3 towards = {0, 0, copysign(step->derived->tuning.body_width / 2, runner->velocity.z)};
    return runner->velocity.z != 0 &&
           collide_hazard(step, vec_add(from, towards), vec_add(runner->position, towards), 1) ==
               HAZARD_ANIMAL;
}

// An animal that only brushes the body's side is a bump, like the edge of an obstacle.
static void meet_hazards(Step *step, Vec3 from, Contacts *contacts) {
    Runner *runner = step->runner;
    const HazardKind hazard = collide_hazard(step, from, runner->position, 1);
    if (hazard == HAZARD_THORNS) {
        motion_die(step, DEATH_SPIKES);
    } else if (hazard == HAZARD_ANIMAL) {
        contacts->wall = true;
        contacts->head_on |= collide_hazard(step, from, runner->position, 0) == HAZARD_ANIMAL;
        if (steers_into_animal(step, from))
            contacts->aside = runner->velocity.z > 0 ? -1 : 1;
    } else if (runner->position.y < step->move_context->kill_y) {
        motion_die(step, DEATH_FALL);
    }
}

static inline void count_down(Runner *runner) {
    if (runner->rise)
        runner->rise--;
    if (runner->jump_delay)
        runner->jump_delay--;
    if (runner->dash)
        runner->dash--;
    if (runner->dash_recharge)
        runner->dash_recharge--;
    if (runner->slide && runner->grounded)
        runner->slide--; // a dive slides in full once it lands
}

static inline bool move_is_over(const Step *step) {
    const Runner *runner = step->runner;
    switch (runner->state) {
    case STATE_RUN:
        return !runner->grounded && !runner->coyote;
    case STATE_JUMP:
        return runner->velocity.y <= 0;
    case STATE_DASH:
        return !runner->dash;
    case STATE_SLIDE:
        return !runner->slide && motion_can_stand(step);
    default:
        return false;
    }
}

static inline void end_finished_move(Step *step) {
    Runner *runner = step->runner;
    if (!move_is_over(step))
        return;
    runner->state = runner->grounded || runner->coyote ? STATE_RUN : STATE_FALL;
    runner->brake = 0;
    runner->rise = 0;
}

static inline void finish_move(Step *step, const Vec3 *at) {
    Runner *runner = step->runner;
    runner->position = (Vec3){on_grid(at->x), on_grid(at->y), on_grid(at->z)};
    count_down(runner);
    if (runner->state == STATE_RUN || runner->state == STATE_JUMP)
        end_finished_move(step);
}

// Meets whatever a move from `from` has come to.
static void meet_things(Step *step, Vec3 from, Contacts *contacts) {
    Runner *runner = step->runner;
    meet_hazards(step, from, contacts);
    if (runner->state != STATE_DEAD && (contacts->wall || runner->blocked))
        meet_walls(step, *contacts);
    if (runner->state != STATE_DEAD)
        parts_after_move(step, from);
}

static void move_with_collision(Step *step, const Vec3 *delta, double speed_before) {
    Runner *runner = step->runner;
    const Vec3 from = runner->position;
    Contacts contacts = collide_move(step, *delta);
    if (contacts.floor && !runner->grounded)
        motion_land(step);
    if (!runner->grounded)
        stay_in_air(step, contacts, speed_before);
    else if (runner_is_on_rope(runner))
        follow_rope(step, vec_sub(runner->position, from));
    else
        follow_ground(step, vec_sub(runner->position, from), contacts.caught);
    finish_move(step, &runner->position);
    meet_things(step, from, &contacts);
}

// Whether parts have left the runner with nothing but speed and a launch.
static bool is_coasting(const Runner *runner) {
    const PartMemory *parts = &runner->parts;
    return !parts->surface && !parts->met && !parts->crumble && !parts->crumbled &&
           parts->carry.x == 0 && parts->carry.y == 0 && parts->carry.z == 0 &&
           parts->knock.x == 0 && parts->knock.z == 0;
}

static Space space_of_move(const Step *step, const Vec3 *to) {
    const Runner *runner = step->runner;
    if (!step->free_space || runner->blocked || runner->parts.surface != SURFACE_PLAIN)
        return SPACE_UNKNOWN;
    const Space known = free_space_of_move(step, to);
    return known == SPACE_CALM ? known : free_space_find(step, to, known);
}

// Gives the same result as move_with_collision() where no solid is near.
static void move_freely(Step *step, const Vec3 *to, Space space) {
    Runner *runner = step->runner;
    const Vec3 from = runner->position;
    if (runner->grounded) {
        runner->slope = runner->velocity.y = 0;
        runner->pace = 1;
    } else {
        stay_in_air(step, (Contacts){0}, 0);
    }
    finish_move(step, to);
    if (space != SPACE_CALM || (runner->parts.active && !is_coasting(runner))) {
        meet_things(step, from, &(Contacts){0});
        return;
    }
    step_follow_runner(step);
    if (runner->parts.active)
        parts_update_active(&runner->parts);
}

void motion_advance(Step *step) {
    Runner *runner = step->runner;
    // A dash or a slide ends before the move, so that every tick of it is seen in its state.
    if (runner->state == STATE_DASH || runner->state == STATE_SLIDE)
        end_finished_move(step);
    const double speed_before = runner->velocity.y;
    const Vec3 delta = runner->parts.active ? intended_move_among_parts(step) : intended_move(step);
    const Vec3 to = vec_add(runner->position, delta);
    const Space space = space_of_move(step, &to);
    if (space != SPACE_UNKNOWN)
        move_freely(step, &to, space);
    else
        move_with_collision(step, &delta, speed_before);
    if (step->derived->wall_ticks && runner->state != STATE_DEAD)
        wall_run_update(step);
}
