#include "game/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "move/controller.h"

enum {
    COIN_SCORE = 10
};

// The storm gains on a runner who makes less than this share of the base speed along the course.
#define DAWDLE_SHARE 0.25

Run *run_create(const CourseSpec *spec) {
    Run *run = memory_zeroed(1, sizeof *run);
    run->course = course_create(spec);
    run->runner = course_spawn(run->course);
    run->previous = run->runner;
    run->history = HASH_START;
    return run;
}

void run_destroy(Run *run) {
    if (run)
        course_destroy(run->course);
    free(run);
}

static void collect(void *context, const Pickup *coin) {
    Run *run = context;
    if (run_has_coin(run, coin->id))
        return;
    run->taken[coin->id % RUN_COIN_MEMORY] = coin->id + 1;
    run->coins++;
    run->events |= EVENT_BIT(EVENT_COIN);
    if (run->fresh_coin_count < RUN_MAX_FRESH_COINS)
        run->fresh_coins[run->fresh_coin_count++] = box_centre(coin->bounds);
}

void run_collect_coins(Run *run) {
    const Box body = box_swept(stage_body(course_stage(run->course), &run->runner),
                               vec_sub(run->previous.position, run->runner.position));
    world_visit_pickups(course_world(run->course), &body, collect, run);
}

// Only in first person can a runner turn round. A level may lead any way; an endless course cannot.
static bool is_stalled(const Run *run) {
    const Runner *runner = &run->runner;
    return runner->blocked || (runner->view == VIEW_WALLS && isinf(course_finish(run->course)) &&
                               runner->velocity.x < DAWDLE_SHARE * run_base_speed(run));
}

static void move_storm(Run *run) {
    const ViewTuning *tuning = run_tuning(run);
    const bool bumped = run->events & EVENT_BIT(EVENT_BUMP);
    run->bumps += bumped;
    const double rate = is_stalled(run) ? tuning->storm_stall : -tuning->storm_recovery;
    run->storm = clamp(run->storm + (bumped ? tuning->storm_bump : rate * TICK_SECONDS), 0, 1);
    if (run->storm == 1 && run->runner.state != STATE_DEAD) {
        controller_kill(&run->runner, DEATH_STORM);
        run->events |= EVENT_BIT(EVENT_DEATH);
    }
}

static void measure(Run *run) {
    const double x = min_of(run->runner.position.x, course_finish(run->course));
    run->metres = max_of(run->metres, x - course_start(run->course).x);
}

void run_step(Run *run, Input input) {
    run->previous = run->runner;
    run->events = 0;
    run->fresh_coin_count = 0;
    if (run->result != RESULT_RUNNING)
        return;
    run->tick++;
    run->input = input;
    run->events = controller_step(&run->runner, input, course_stage(run->course));
    run_collect_coins(run);
    move_storm(run);
    measure(run);
    if (run->runner.state == STATE_DEAD) {
        run->result = RESULT_DEAD;
    } else if (run->runner.position.x >= course_finish(run->course)) {
        run->result = RESULT_FINISHED;
        run->events |= EVENT_BIT(EVENT_FINISH);
    }
    run->history = hash_word(runner_hash(run->history, &run->runner), run->events);
    course_advance(run->course, run->runner.position.x);
}

// Where a level has no rest points marked, the highest floor with room over it will do.
static bool find_footing(const Run *run, double x, Vec3 *feet) {
    const Stage *stage = course_stage(run->course);
    const Vec3 above = {x, run->runner.position.y + 600, 0}, down = {0, -1200, 0};
    Hit floor;
    if (!stage->geometry.ray(stage->geometry.context, &above, &down, &floor) || floor.normal.y < 1)
        return false;
    *feet = (Vec3){x, above.y + down.y * floor.fraction, 0};
    const Box body = physics_body(&stage->views[run->runner.view], *feet, false);
    const Vec3 run_up = {3, 0, 0};
    return !stage->geometry.overlaps(stage->geometry.context, &body) &&
           !stage->geometry.hazard(stage->geometry.context, &body, &run_up);
}

void run_skip_to(Run *run, double metres) {
    const double x = min_of(course_start(run->course).x + metres, course_finish(run->course) - 1);
    Vec3 feet = run->runner.position;
    if (course_spec(run->course)->level) {
        for (int32_t back = 0; x - back > run->runner.position.x; back++) {
            Vec3 found;
            if (find_footing(run, x - back, &found)) {
                feet = found;
                break;
            }
        }
    } else {
        // A section may be longer than the course is remembered, so go on from one rest to the
        // next.
        for (bool moved = true; moved;) {
            course_advance(run->course, feet.x);
            const Pieces ahead = course_pieces(run->course, feet.x + 1, x);
            moved = false;
            for (const Piece *piece = ahead.at; piece < ahead.at + ahead.count && !moved; piece++) {
                moved = piece->rests && piece->to <= x;
                if (moved)
                    feet = (Vec3){piece->to, piece->rest_y, piece->rest_z};
            }
        }
    }
    run->runner = run->previous =
        controller_spawn(course_stage(run->course), run->runner.view, feet);
    run->result = RESULT_RUNNING;
    run->storm = 0;
    measure(run);
}

const ViewTuning *run_tuning(const Run *run) {
    return &course_stage(run->course)->views[run->runner.view].tuning;
}

double run_base_speed(const Run *run) {
    return stage_speed(course_stage(run->course), run->runner.view, run->runner.position.x);
}

uint64_t run_score(const Run *run) {
    return (uint64_t)run->metres + (uint64_t)run->coins * COIN_SCORE;
}

uint64_t run_hash(const Run *run) {
    return hash_number(hash_word(hash_word(run->history, run->coins), run->bumps), run->storm);
}

const char *run_result_name(RunResult result) {
    static const char *const NAMES[] = {
        [RESULT_RUNNING] = "running", [RESULT_FINISHED] = "finished", [RESULT_DEAD] = "dead"};
    return NAMES[result];
}
