#include "core/run/scripted_move.h"

#define FLIGHT_SPEED_FACTOR 1.8 // over the speed of running
#define LEAST_FLIGHT_SECONDS 1.6

// A runner on foot is kept above ground that is up to this far over its path.
#define GROUND_REACH 2.5

ScriptedMove scripted_move_on_foot(ScriptedMoveKind kind, const Runner *runner, Vec3 to,
                                   double to_speed, double seconds) {
    // Faster than three times the mean speed, the curve would overshoot and come back.
    const double most = 3 * max_of(to.x - runner->position.x, 0) / seconds;
    return (ScriptedMove){.kind = kind,
                          .from = runner->position,
                          .to = to,
                          .from_speed = clamp(runner->velocity.x, 0, most),
                          .to_speed = to_speed,
                          .from_look = runner->look,
                          .ticks = (uint32_t)max_of(floor(seconds * TICKS_PER_SECOND + 0.5), 1)};
}

ScriptedMove scripted_move_by_air(ScriptedMoveKind kind, const Runner *runner, Vec3 to,
                                  double to_speed, double cruise_y) {
    const double seconds = fabs(to.x - runner->position.x) / (FLIGHT_SPEED_FACTOR * to_speed);
    ScriptedMove move =
        scripted_move_on_foot(kind, runner, to, to_speed, max_of(seconds, LEAST_FLIGHT_SECONDS));
    move.cruise_y = cruise_y;
    return move;
}

static double eased(double share) {
    const double t = clamp(share, 0, 1);
    return t * t * (3 - 2 * t);
}

// The cubic that has the right place and speed at both ends.
double scripted_move_x(const ScriptedMove *move, double t) {
    const double seconds = move->ticks * TICK_SECONDS;
    return lerp(move->from.x, move->to.x, eased(t)) +
           seconds * t * (1 - t) * (move->from_speed * (1 - t) - move->to_speed * t);
}

static double flight_height(const ScriptedMove *move, double t) {
    const double second = (double)TICKS_PER_SECOND / move->ticks;
    const bool is_kite = move->kind == SCRIPTED_KITE;
    const double fall =
        is_kite ? KITE_FALL_SECONDS * second : min_of(0.7 * TICKS_PER_SECOND / move->ticks, 0.5);
    const double rise = is_kite ? KITE_RISE_SECONDS * second : 0.7 * fall;
    return t < 0.5 ? lerp(move->from.y, move->cruise_y, eased(t / rise))
                   : lerp(move->to.y, move->cruise_y, eased((1 - t) / fall));
}

// A runner who passed the gate in mid-air comes down first, and then keeps to the ground.
static void walk(const ScriptedMove *move, Runner *runner, const MoveContext *move_context,
                 double t) {
    Vec3 *feet = &runner->position;
    const double top = max_of(move->from.y, move->to.y) + GROUND_REACH;
    const Vec3 above = {feet->x, top, 0}, down = {0, min_of(move->from.y, move->to.y) - top - 8, 0};
    Hit floor;
    const bool found = move_context->geometry.ray(&move_context->geometry, &above, &down, &floor);
    const double ground = found ? top + down.y * floor.fraction : lerp(move->from.y, move->to.y, t);
    const double fall_ticks = (0.3 + 0.1 * fabs(move->from.y - move->to.y)) * TICKS_PER_SECOND;
    const double landed = eased(t * max_of(move->ticks / fall_ticks, 1));
    const bool flew = move->tick == 1 ? fabs(feet->y - ground) > 0.3 : !runner->grounded;
    feet->y = flew ? lerp(move->from.y, ground, landed) : ground;
    runner->grounded = !flew || landed == 1;
    runner->state = runner->grounded ? STATE_RUN : STATE_FALL;
}

bool scripted_move_step(ScriptedMove *move, Runner *runner, const MoveContext *move_context) {
    if (++move->tick == move->ticks) {
        *runner = controller_spawn(move_context, runner->view, move->to);
        runner->velocity.x = move->to_speed;
        return true;
    }
    const double t = scripted_move_share(move),
                 turned = eased(t * move->ticks / min_of(move->ticks, TICKS_PER_SECOND));
    const Vec3 before = runner->position;
    *runner = (Runner){
        .position = {scripted_move_x(move, t), before.y, lerp(move->from.z, move->to.z, turned)},
        .pace = 1,
        .view = runner->view,
        .state = STATE_CARRIED,
        .grounded = runner->grounded,
        .look = {(int16_t)(move->from_look.yaw * (1 - turned)),
                 (int16_t)(move->from_look.pitch * (1 - turned))}};
    if (scripted_move_flies(move)) {
        runner->position.y = flight_height(move, t);
        runner->grounded = false;
    } else {
        walk(move, runner, move_context, t);
    }
    runner->velocity = vec_scale(vec_sub(runner->position, before), TICKS_PER_SECOND);
    return false;
}
