// One run: the runner on a course, with the storm, the coins and the score. Whatever draws or
// sounds it reads the fields and changes none.
#pragma once

#include "course/course.h"
#include "move/runner.h"

typedef enum {
    RESULT_RUNNING,
    RESULT_FINISHED,
    RESULT_DEAD
} RunResult;

enum {
    RUN_COIN_MEMORY = 8192,
    RUN_MAX_FRESH_COINS = 8
};

typedef struct {
    Course *course;
    Runner runner;
    Runner previous; // before the last step, to draw between the two
    Input input;     // of the last step
    Events events;   // of the last step
    RunResult result;
    uint32_t tick; // steps taken
    uint32_t coins, bumps;
    double metres;                         // the furthest from the start
    double storm;                          // 0 far behind, 1 upon the runner
    Vec3 fresh_coins[RUN_MAX_FRESH_COINS]; // where the last step collected coins
    uint32_t fresh_coin_count;
    uint32_t taken[RUN_COIN_MEMORY]; // see run_has_coin()
    uint64_t history;                // a hash of every step so far
} Run;

Run *run_create(const CourseSpec *spec);
void run_destroy(Run *run);

// Does nothing but clear the events once the run has a result.
void run_step(Run *run, Input input);

// Takes the coins between the previous position and this one. A step does that itself.
void run_collect_coins(Run *run);

// Puts the runner at rest at the last safe place before `metres`, without playing up to it.
void run_skip_to(Run *run, double metres);

// Whether a coin near the runner has been collected. See Piece.first_coin.
static inline bool run_has_coin(const Run *run, uint32_t id) {
    return run->taken[id % RUN_COIN_MEMORY] == id + 1;
}

// The tuning of the view that the runner is in.
const ViewTuning *run_tuning(const Run *run);

// The speed of plain running where the runner is, in m/s.
double run_base_speed(const Run *run);

uint64_t run_score(const Run *run);
uint64_t run_hash(const Run *run);
const char *run_result_name(RunResult result);
