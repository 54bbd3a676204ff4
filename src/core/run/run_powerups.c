// What the power-ups do to a run. None leaves the runner worse off when it ends: a flight ends on a
// rest point, and so does the feather.
#include "core/base/memory.h"
#include "core/run/run_internal.h"

// Running this far back is a miss in the tutorial. The distance is less than a gate's causeway,
// behind which lies another view's ground, solid but not drawn.
#define STRAY_METRES 8.0
#define FLIGHT_CLEARANCE 0.6
#define HIGHEST_FLIGHT 9.0 // above its ends

static void apply_feather(Run *run) {
    const bool has = powerups_have(&run->powerups, POWERUP_FEATHER);
    for (View view = 0; view < VIEW_COUNT; view++)
        run->move_context.views[view].tuning.air_jumps = run->air_jumps[view] + has;
    if (run->runner.grounded)
        run->runner.air_jumps = (uint8_t)run->move_context.views[run->runner.view].tuning.air_jumps;
}

void run_grant(Run *run, Powerup powerup, uint32_t amount) {
    const bool is_timed = !powerup_kind(powerup)->is_spent && powerup != POWERUP_HEAD_START;
    if (amount || powerups_have(&run->powerups, powerup))
        run_emit(run, amount ? EVENT_POWER_START : EVENT_POWER_END);
    run->powerups.left[powerup] = run->powerups.full[powerup] =
        amount * (is_timed ? TICKS_PER_SECOND : 1);
    apply_feather(run);
}

static bool is_on_rest_point(const Run *run) {
    const Vec3 feet = run->runner.position;
    const Pieces here = course_pieces(run->course, feet.x, feet.x);
    return runner_is_at_rest(&run->runner) && here.count && piece_rests_under(here.at, feet) &&
           (VIEWS[run->runner.view].steering != STEERING_LOOK ||
            here.at->to - feet.x > run_base_speed(run));
}

void run_tick_powerups(Run *run) {
    static const Powerup TIMED[] = {POWERUP_MAGNET, POWERUP_DOUBLE_COINS, POWERUP_FEATHER};
    for (size_t i = 0; i < COUNT_OF(TIMED); i++) {
        uint32_t *left = &run->powerups.left[TIMED[i]];
        if (*left > 1)
            --*left;
        else if (*left && (TIMED[i] != POWERUP_FEATHER || is_on_rest_point(run)))
            run_grant(run, TIMED[i], 0);
    }
}

bool run_find_rest_point(const Run *run, double x, Vec3 *rest_point) {
    const Gate *gate = run_next_gate(run);
    const double here = run->runner.position.x;
    const Pieces ahead = course_pieces(run->course, here, INFINITY);
    bool found = false;
    for (const Piece *piece = ahead.at;
         piece < ahead.at + ahead.count && !(gate && piece->to > gate->x); piece++) {
        if (!piece->rests)
            continue;
        *rest_point = (Vec3){piece->rest_from + 0.5, piece->rest_y, piece->rest_z};
        found = true;
        if (piece->rest_from >= x || piece->to >= here + COURSE_AHEAD_METRES)
            break;
    }
    return found;
}

double run_highest_on_way_to(const Run *run, Vec3 rest_point) {
    const Vec3 feet = run->runner.position;
    const double ends = max_of(feet.y, rest_point.y), from = min_of(feet.x, rest_point.x),
                 to = max_of(feet.x, rest_point.x);
    double highest = ends + 1;
    const Pieces over = course_pieces(run->course, from, to);
    for (const Piece *piece = over.at; piece < over.at + over.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part->box.max.x > from && part->box.min.x < to &&
                (part_is_solid(part->kind) || part_is_deadly(part->kind)))
                highest = max_of(highest, part->box.max.y);
    return highest;
}

void run_take_off(Run *run) {
    run->runner.state = STATE_CARRIED;
    run->runner.death = DEATH_NONE;
    run->runner.grounded = run->runner.blocked = false;
}

static void fly_to(Run *run, ScriptedMoveKind kind, Vec3 rest_point) {
    const double ends = max_of(run->runner.position.y, rest_point.y);
    run->scripted_move = scripted_move_by_air(
        kind, &run->runner, rest_point,
        move_context_speed(&run->move_context, run->runner.view, rest_point.x),
        min_of(run_highest_on_way_to(run, rest_point) + FLIGHT_CLEARANCE, ends + HIGHEST_FLIGHT));
    run_take_off(run);
}

Vec3 run_head_start_end(const Run *run, uint32_t level) {
    Vec3 rest_point = run->runner.position;
    run_find_rest_point(run, rest_point.x + level * powerup_kind(POWERUP_HEAD_START)->amount,
                        &rest_point);
    return rest_point;
}

void run_begin_head_start(Run *run, uint32_t level) {
    run_grant(run, POWERUP_HEAD_START, 1);
    fly_to(run, SCRIPTED_HEAD_START, run_head_start_end(run, level));
}

static void spend_on_rescue(Run *run, Powerup powerup) {
    run->powerups.left[powerup]--;
    if (run->adventure.progress.levels[powerup])
        run->adventure.progress.levels[powerup]--;
    run->rescues++;
    run_emit(run, EVENT_RESCUE);
}

static void rescue_for_free(Run *run, Vec3 rest_point) {
    run->events &= ~(EVENT_BIT(EVENT_DEATH) | EVENT_BIT(EVENT_BUMP));
    run->storm = 0;
    run->rescues++;
    run_emit(run, EVENT_RESCUE);
    fly_to(run, SCRIPTED_RESCUE, rest_point);
}

void run_try_rescue(Run *run) {
    const Runner *runner = &run->runner;
    const bool dead = runner->state == STATE_DEAD, bumped = run->events & EVENT_BIT(EVENT_BUMP);
    if (run->rewinds && (dead || bumped || runner->position.x < run->rewind_to.x - STRAY_METRES)) {
        rescue_for_free(run, run->rewind_to);
        return;
    }
    Vec3 rest_point;
    if (dead && course_spec(run->course)->assists.zen &&
        run_find_rest_point(run, runner->position.x + 1, &rest_point)) {
        rescue_for_free(run, rest_point);
        return;
    }
    const bool shielded = powerups_have(&run->powerups, POWERUP_SHIELD) &&
                          (dead ? runner->death == DEATH_SPIKES || runner->death == DEATH_CRASH ||
                                      runner->death == DEATH_CRUSH
                                : bumped);
    if (!(shielded || (dead && powerups_have(&run->powerups, POWERUP_SECOND_WIND))) ||
        !run_find_rest_point(run, runner->position.x + 1, &rest_point))
        return;
    spend_on_rescue(run, shielded ? POWERUP_SHIELD : POWERUP_SECOND_WIND);
    run->events &= ~(EVENT_BIT(EVENT_DEATH) | (shielded ? EVENT_BIT(EVENT_BUMP) : 0));
    if (!shielded)
        run->storm = 0;
    if (dead || runner->velocity.x == 0)
        fly_to(run, SCRIPTED_RESCUE, rest_point);
}
