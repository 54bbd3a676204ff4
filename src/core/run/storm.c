// The storm that chases the runner. Run.storm rises with each bump and while the runner is stalled,
// falls during clean running, and kills at 1. The rates are the storm_* tuning keys. In a
// surge it comes close by itself, and stays.
#include "core/proof/prove_fork.h"
#include "core/run/run_internal.h"

// The storm gains on a runner who makes less than this share of the base speed along the course.
#define STALL_SHARE 0.25

// A surge brings the storm this far, at this rate a second, but never within one bump of the
// runner.
#define SURGE_STORM 0.35
#define SURGE_RATE 0.25
#define SURGE_SPARE 0.05

#define FORGIVEN_STORM 0.8 // the most that a forgiven bump brings it to

#define STRIKE_SECONDS 0.75 // before the runner gets there

enum {
    SURGE_SCORE = 200
};

double run_seconds_to_strike(const Run *run, const Part *lightning, double runner_x) {
    const double x = lightning->box.min.x;
    return (x - runner_x) / move_context_speed(&run->move_context, run->runner.view, x) -
           STRIKE_SECONDS;
}

// A surge that is over does not begin again for a runner who turns back into it.
void run_follow_surge(Run *run) {
    Surge *surge = &run->surge;
    const double x = run->runner.position.x;
    const bool was_on = surge->is_on;
    const Box *next = world_next_surge(course_world(run->course), x);
    if (course_is_walked(run->course))
        return;
    if (was_on && next && next->min.x <= surge->to)
        surge->to = max_of(surge->to, next->max.x);
    if (was_on && x >= surge->to) {
        surge->is_on = false;
        surge->tick = run->tick;
        run_emit(run, EVENT_SURGE_END);
    } else if (!was_on && next && x >= next->min.x && (!surge->tick || next->min.x > surge->to)) {
        *surge = (Surge){true, true, run->tick, next->min.x, next->max.x};
        run_emit(run, EVENT_SURGE_START);
    }
    if (run->events & (EVENT_BIT(EVENT_BUMP) | EVENT_BIT(EVENT_RESCUE)))
        surge->is_clean = false;
}

void run_reward_surge(Run *run) {
    if (!(run->events & EVENT_BIT(EVENT_SURGE_END)) || run->runner.state == STATE_DEAD)
        return;
    if (run->surge.is_clean)
        run_earn(run, FEAT_SURGE);
    run->score += (uint64_t)SURGE_SCORE * run_multiplier(run);
}

// A runner who can turn round may go any way in a level, but not on a generated course.
static bool is_stalled(const Run *run) {
    const Runner *runner = &run->runner;
    const bool can_turn = VIEWS[runner->view].steering == STEERING_LOOK ||
                          run->move_context.views[runner->view].walks;
    return runner->blocked || (can_turn && course_is_generated(run->course) &&
                               runner->velocity.x < STALL_SHARE * run_base_speed(run));
}

// No bump ends the run in a fork, or where a part is first met.
static bool forgives_bumps(const Run *run) {
    const double x = run->runner.position.x;
    const Pieces here = course_pieces(run->course, x, x);
    return (here.count && piece_number(here.at, "meeting")) ||
           fork_forgives_bumps(course_world(run->course), &run->move_context, &run->runner);
}

void run_update_storm(Run *run) {
    const ViewTuning *tuning = run_tuning(run);
    const bool bumped = run->events & EVENT_BIT(EVENT_BUMP);
    run->bumps += bumped;
    if (course_is_walked(run->course))
        return;
    const double rate = is_stalled(run) ? tuning->storm_stall : -tuning->storm_recovery;
    const bool calm = course_spec(run->course)->assists.zen && !run->runner.blocked;
    const double before = run->storm;
    run->storm = clamp(run->storm + (calm     ? -1
                                     : bumped ? tuning->storm_bump
                                              : rate * TICK_SECONDS),
                       0, 1);
    if (bumped && forgives_bumps(run))
        run->storm = min_of(run->storm, max_of(before, FORGIVEN_STORM));
    if (run->surge.is_on && !calm)
        run->storm =
            max_of(run->storm, min_of(before + SURGE_RATE * TICK_SECONDS,
                                      min_of(SURGE_STORM, 1 - SURGE_SPARE - tuning->storm_bump)));
    if (run->storm == 1 && run->runner.state != STATE_DEAD) {
        controller_kill(&run->runner, DEATH_STORM);
        run_emit(run, EVENT_DEATH);
    }
}
