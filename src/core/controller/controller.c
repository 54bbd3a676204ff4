#include "core/controller/controller.h"

#include "core/controller/controller_internal.h"

static bool can_dash(const Runner *runner) {
    return !runner->dash_recharge && runner->state != STATE_DASH &&
           (runner->grounded || runner->has_air_dash);
}

static void start_dash(Step *step) {
    Runner *runner = step->runner;
    runner_begin_move(runner, STATE_DASH);
    runner->dash = step->derived->dash_ticks;
    runner->dash_recharge = step->derived->recharge_ticks;
    runner->has_air_dash = runner->grounded;
    runner->velocity.y = 0;
    step_emit(step, EVENT_DASH);
}

static void start_slide(Step *step) {
    Runner *runner = step->runner;
    runner_begin_move(runner, STATE_SLIDE);
    runner->slide = step->derived->slide_ticks;
    if (!runner->grounded)
        runner->velocity.y = min_of(runner->velocity.y, -step->derived->tuning.dive_speed);
    step_emit(step, EVENT_SLIDE);
}

// A press only moves the lane that the runner is heading for, so a second one midway reverses the
// change or carries on into the next lane.
static void change_lane(Step *step) {
    Runner *runner = step->runner;
    const int lane = runner->lane + input_buffer_has(&runner->buffer, ACTION_RIGHT) -
                     input_buffer_has(&runner->buffer, ACTION_LEFT);
    input_buffer_consume(&runner->buffer, ACTION_LEFT);
    input_buffer_consume(&runner->buffer, ACTION_RIGHT);
    if (lane == runner->lane || lane < -1 || lane > 1)
        return;
    runner->lane = (int8_t)lane;
    step_emit(step, EVENT_LANE_CHANGE);
    if (runner_is_on_rope(runner)) {
        const double height = step->derived->tuning.rope_hop;
        motion_throw(step, max_of(runner->velocity.y, 0) +
                               sqrt(2 * step->derived->rise_gravity * height));
        runner->coyote = step->derived->coyote_ticks;
    }
}

// Jump and the view's down move cancel each other, so only one starts: the later press, or jump on
// a tie. The other press is dropped, unless it came later and is still waiting its turn.
static void start_buffered_moves(Step *step, bool jump_held) {
    Runner *runner = step->runner;
    change_lane(step);
    const Action down = step->derived->down_action;
    const bool down_allowed =
        input_buffer_has(&runner->buffer, down) && (down == ACTION_SLIDE || can_dash(runner));
    const bool down_later = input_buffer_is_later(&runner->buffer, down, ACTION_JUMP);
    const JumpKind jump = down_allowed && down_later ? JUMP_NOT_NOW : jump_choose(step);
    if (jump != JUMP_NOT_NOW) {
        jump_start(step, jump, jump_held);
        if (!down_later)
            input_buffer_consume(&runner->buffer, down);
    } else if (down_allowed && (down_later || !runner->awaits_landing)) {
        (down == ACTION_SLIDE ? start_slide : start_dash)(step);
        input_buffer_consume(&runner->buffer, down);
        if (down_later)
            input_buffer_consume(&runner->buffer, ACTION_JUMP);
        runner->awaits_landing = false;
    }
}

Runner controller_spawn(const MoveContext *move_context, View view, Vec3 feet) {
    Runner runner = {.view = view, .state = STATE_FALL, .pace = 1};
    if (VIEWS[view].steering == STEERING_LANES) {
        runner.lane = (int8_t)clamp(floor(feet.z / LANE_WIDTH + 0.5), -1, 1);
        feet.z = runner.lane * LANE_WIDTH;
    }
    runner.position = (Vec3){on_grid(feet.x), on_grid(feet.y), on_grid(feet.z)};
    runner.velocity.x = move_context->views[view].walks
                            ? 0
                            : move_context_speed(move_context, view, runner.position.x);
    Step step;
    step_begin(&step, &runner, move_context, &(Input){0}, NULL);
    motion_refill(&step);
    Hit ground;
    runner.grounded = runner.has_ground_jump = collide_ground(&step, 2 * SKIN, &ground);
    if (runner.grounded) {
        runner.state = STATE_RUN;
        runner.parts.surface = (uint8_t)ground.surface;
        parts_update_active(&runner.parts);
    }
    return runner;
}

Events controller_step_in(Runner *runner, const Input *input, const MoveContext *move_context,
                          FreeSpaceCache *free_space) {
    if (runner->state == STATE_DEAD)
        return 0;
    Step step;
    step_begin(&step, runner, move_context, input, free_space);
    const bool was_on_rope = runner_is_on_rope(runner);
    if (move_context_keeps_time(move_context, runner->view)) {
        lifts_act(&step);
        if (runner->state == STATE_DEAD)
            return step.events;
    }
    if (step.derived->steering == STEERING_LOOK)
        runner->look = look_turned(runner->look, input->turn, input->tilt);
    else if (step.derived->walks)
        walking_face(&step);
    const bool jump_pressed = input->pressed & ACTION_BIT(ACTION_JUMP);
    const bool jump_held =
        input->held & ACTION_BIT(ACTION_JUMP) || step.derived->tuning.early_fall == 0;
    // A new press means that the button came up, however briefly.
    if (!jump_held || (jump_pressed && step.derived->tuning.early_fall != 0))
        runner->holding = false;
    if (input->pressed || !input_buffer_is_empty(&runner->buffer) || runner->parts.active) {
        input_buffer_feed(&runner->buffer, input->pressed & step.derived->actions,
                          step.derived->buffer_ticks);
        if (runner->parts.active)
            parts_use_jump(&step);
        if (jump_pressed || !input_buffer_has(&runner->buffer, ACTION_JUMP))
            runner->awaits_landing = false;
        start_buffered_moves(&step, jump_held);
    }
    motion_advance(&step);
    if (was_on_rope != runner_is_on_rope(runner))
        step_emit(&step, was_on_rope ? EVENT_ROPE_END : EVENT_ROPE_START);
    return step.events;
}

Events controller_step(Runner *runner, Input input, const MoveContext *move_context) {
    return controller_step_in(runner, &input, move_context, NULL);
}

void controller_face(Runner *runner, double heading) {
    if (VIEWS[runner->view].steering != STEERING_LOOK)
        return;
    runner->look = look_turned((Look){0}, look_units(heading), 0);
    runner->velocity = xz_at(xz_scale(look_facing(runner->look), runner->velocity.x), 0);
}

static void add_upward(Step *step, double speed) {
    Runner *runner = step->runner;
    const double upward = min_of(runner_velocity(runner).y + speed, MAX_IMPULSE);
    // What the ground sinks by is not the runner's to overcome.
    if (speed > 0 && (runner->grounded || upward > 0)) {
        motion_throw(step, runner->grounded ? max_of(upward, speed) : upward);
    } else if (!runner->grounded) {
        if (runner->state == STATE_WALL_RUN)
            wall_run_leave(step, 0);
        // A jump's brake and a dash would each hold the runner level.
        if (upward < 0 && (runner->state == STATE_JUMP || runner->state == STATE_DASH))
            runner_begin_move(runner, STATE_FALL);
        runner->velocity.y = max_of(upward, -step->derived->tuning.fall_speed);
    }
}

Events controller_impulse(Runner *runner, const MoveContext *move_context, Vec3 velocity) {
    if (runner->state == STATE_DEAD)
        return 0;
    Step step;
    step_begin(&step, runner, move_context, &(Input){0}, NULL);
    const bool was_on_rope = runner_is_on_rope(runner);
    if (velocity.y != 0)
        add_upward(&step, velocity.y);
    if (runner->state == STATE_WALL_RUN && xz_dot(xz_of(velocity), runner->wall.normal) > 0)
        wall_run_leave(&step, 0);
    VecXZ *knock = &runner->parts.knock;
    knock->x = clamp(knock->x + velocity.x, -MAX_IMPULSE, MAX_IMPULSE);
    if (step.derived->steering == STEERING_LOOK)
        knock->z = clamp(knock->z + velocity.z, -MAX_IMPULSE, MAX_IMPULSE);
    if (was_on_rope && !runner_is_on_rope(runner))
        step_emit(&step, EVENT_ROPE_END);
    parts_update_active(&runner->parts);
    return step.events;
}

void controller_kill(Runner *runner, Death death) {
    runner->state = STATE_DEAD;
    runner->death = death;
}
