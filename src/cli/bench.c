#include <time.h>

#include "base/memory.h"
#include "base/number.h"
#include "cli/commands.h"
#include "game/autopilot.h"

enum {
    METRES = 5000,
    SEEDS = 5,
    PASSES = 100,
    MAX_TICKS = 100000
};

// Of this process alone, so that other work on the machine counts for less.
static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static CourseSpec spec_of(View view, int seed) {
    CourseSpec spec = {.view = view, .tuning = tuning_default()};
    (void)snprintf(spec.seed, sizeof spec.seed, "%d", seed);
    return spec;
}

// Steps the controller through a real run: the autopilot's inputs on a generated course.
static double measure_controller(View view) {
    Level level;
    CourseSpec spec = spec_of(view, 1);
    course_unroll(&spec, METRES, &level);
    spec.level = &level;
    Run *run = run_create(&spec);
    const Runner start = run->runner;
    Autopilot *autopilot = autopilot_create(run, 0);
    Input *inputs = memory_zeroed(MAX_TICKS, sizeof *inputs);
    while (run->result == RESULT_RUNNING && run->tick < MAX_TICKS) {
        inputs[run->tick] = autopilot_input(autopilot);
        run_step(run, inputs[run->tick]);
    }
    const Stage *stage = course_stage(run->course);
    const double began = cpu_seconds();
    for (int pass = 0; pass < PASSES; pass++) {
        Runner runner = start;
        for (uint32_t tick = 0; tick < run->tick; tick++)
            controller_step(&runner, inputs[tick], stage);
    }
    const double rate = (double)PASSES * run->tick / (cpu_seconds() - began);
    free(inputs);
    autopilot_destroy(autopilot);
    run_destroy(run);
    level_free(&level);
    return rate;
}

// Seconds of running that one second of generating and proving provides.
static double measure_generation(View view) {
    double running = 0;
    const double began = cpu_seconds();
    for (int seed = 1; seed <= SEEDS; seed++) {
        Level level;
        const CourseSpec spec = spec_of(view, seed);
        course_unroll(&spec, METRES, &level);
        const Stage stage = stage_make(&spec.tuning, (Geometry){0}, level.start.x, level.kill_y);
        for (int32_t x = 0; x < level.finish; x++)
            running += 1 / stage_speed(&stage, view, x);
        level_free(&level);
    }
    return running / (cpu_seconds() - began);
}

ExitStatus command_bench(const Options *options) {
    static const View VIEWS[] = {VIEW_SIDE, VIEW_LANES, VIEW_WALLS};
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        const double ticks = floor(measure_controller(VIEWS[i])),
                     times = floor(measure_generation(VIEWS[i]));
        if (options->json)
            printf(
                "%c\"%s\":{\"controller_ticks_per_second\":%s,\"generation_times_real_time\":%s}",
                i ? ',' : '{', view_name(VIEWS[i]), number_text(ticks).string,
                number_text(times).string);
        else
            printf("%-5s  controller: %s million ticks a second   generation with proof: %s times "
                   "real time\n",
                   view_name(VIEWS[i]), number_text(floor(ticks / 1e5) / 10).string,
                   number_text(times).string);
    }
    if (options->json)
        puts("}");
    return EXIT_DONE;
}
