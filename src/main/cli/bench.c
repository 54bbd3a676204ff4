// `surefoot bench`: the speed of the controller, of generation with proof, and of a frame.
#include <assert.h>
#include <time.h>

#include "app/presentation.h"
#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/run/run.h"
#include "main/cli/cli.h"

enum {
    METRES = 5000,
    SEEDS = 5,
    PASSES = 30,
    MAX_TICKS = 100000,
    TICKS_A_FRAME = TICKS_PER_SECOND / 60,
    WIDTH = 1280,
    HEIGHT = 720
};

// The processor time of a frame, in milliseconds: ticks, generation, proof, meshing, the draw list
// and the HUD, but neither the drawing nor the autopilot.
typedef struct {
    double median, percentile_999;
} FrameCost;

static int compare_doubles(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Plays `inputs` on the course at 60 frames a second and high quality.
static FrameCost bench_frames(const CourseSpec *spec, const Input *inputs, uint32_t ticks) {
    const size_t frames = ticks / TICKS_A_FRAME;
    double *costs = memory_zeroed(frames, sizeof *costs);
    Run *run = run_create(spec);
    Canvas *canvas = canvas_create();
    Presentation presentation = presentation_create(QUALITY_HIGH);
    presentation_reset(&presentation, run);
    for (size_t frame = 0; frame < frames; frame++) {
        const clock_t began = clock();
        for (int i = 0; i < TICKS_A_FRAME; i++) {
            run_step(run, inputs[run->tick]);
            presentation_tick(&presentation, run);
        }
        canvas_begin(canvas, WIDTH, HEIGHT);
        const DrawList *world =
            scene_frame(presentation.scene, run, 1, canvas->width / canvas->height);
        feat_word_draw(&presentation.hud.feat, canvas, run, (WordPicture){world, 1, false});
        hud_draw(&presentation.hud, canvas, run, NULL);
        costs[frame] = 1000 * (double)(clock() - began) / CLOCKS_PER_SEC;
    }
    qsort(costs, frames, sizeof *costs, compare_doubles);
    const FrameCost cost = {costs[frames / 2], costs[frames - 1 - frames / 1000]};
    presentation_destroy(&presentation);
    canvas_destroy(canvas);
    run_destroy(run);
    free(costs);
    return cost;
}

typedef struct {
    Input *inputs;
    uint32_t ticks;
} RecordedInputs;

// Counts this process alone, so that other work on the machine matters less.
static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static CourseSpec spec_of(View view, int seed) {
    CourseSpec spec = {.view = view, .tuning = tuning_default()};
    (void)snprintf(spec.seed, sizeof spec.seed, "%d", seed);
    return spec;
}

static RecordedInputs autoplay(const CourseSpec *spec) {
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    RecordedInputs recorded = {memory_zeroed(MAX_TICKS, sizeof(Input)), 0};
    while (run->result == RESULT_RUNNING && run->metres < METRES && recorded.ticks < MAX_TICKS) {
        recorded.inputs[recorded.ticks] = autopilot_input(autopilot);
        run_step(run, recorded.inputs[recorded.ticks++]);
    }
    autopilot_destroy(autopilot);
    run_destroy(run);
    return recorded;
}

// Steps the controller as a Run does, through a real run on its course laid out as a level, where
// no kite takes the runner away from it.
static double measure_controller(CourseSpec spec) {
    Level level;
    course_unroll(&spec, METRES, &level);
    spec.level = &level;
    const RecordedInputs recorded = autoplay(&spec);
    Run *run = run_create(&spec);
    const MoveContext *move_context = course_move_context(run->course);
    const double began = cpu_seconds();
    for (int pass = 0; pass < PASSES; pass++) {
        Runner runner = run->runner;
        FreeSpaceCache free_space = {0};
        for (uint32_t tick = 0; tick < recorded.ticks; tick++)
            controller_step_in(&runner, &recorded.inputs[tick], move_context, &free_space);
        assert(runner.position.x > METRES - 1); // a dead runner would cost nothing
    }
    const double rate = (double)PASSES * recorded.ticks / (cpu_seconds() - began);
    run_destroy(run);
    level_free(&level);
    free(recorded.inputs);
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
        const MoveContext move_context =
            move_context_make(&spec.tuning, (CollisionQueries){0}, level.start.x, level.kill_y);
        for (int32_t x = 0; x < level.finish; x++)
            running += 1 / move_context_speed(&move_context, view, x);
        level_free(&level);
    }
    return running / (cpu_seconds() - began);
}

// Prints the last figures of a view, and closes its JSON object.
static void print_frames(const CourseSpec *spec, RecordedInputs recorded, bool json) {
    const FrameCost frame = bench_frames(spec, recorded.inputs, recorded.ticks);
    const NumberText median = number_text(ceil(frame.median * 100) / 100),
                     slowest = number_text(ceil(frame.percentile_999 * 100) / 100);
    printf(json ? "\"frame_ms_median\":%s,\"frame_ms_999\":%s}"
                : "our work in a frame: median %s ms, 99.9%% within %s ms\n",
           median.string, slowest.string);
}

static void bench_view(View view, bool json) {
    const CourseSpec spec = spec_of(view, 1);
    const RecordedInputs recorded = autoplay(&spec);
    const double ticks = floor(measure_controller(spec)), times = floor(measure_generation(view));
    if (json)
        printf("%c\"%s\":{\"controller_ticks_per_second\":%s,\"generation_times_real_time\":%s,",
               view == 0 ? '{' : ',', view_name(view), number_text(ticks).string,
               number_text(times).string);
    else
        printf("%-5s  controller: %s million ticks a second\n"
               "       generation with proof: %s times real time\n       ",
               view_name(view), number_text(floor(ticks / 1e5) / 10).string,
               number_text(times).string);
    print_frames(&spec, recorded, json);
    free(recorded.inputs);
}

// Near a gate two worlds are built and drawn.
static void bench_all_views(bool json) {
    CourseSpec spec = spec_of(VIEW_SIDE, 1);
    spec.all_views = true;
    const RecordedInputs recorded = autoplay(&spec);
    (void)fputs(json ? ",\"all\":{" : "all    ", stdout);
    print_frames(&spec, recorded, json);
    free(recorded.inputs);
}

ExitStatus command_bench(const Options *options) {
    for (View view = 0; view < VIEW_COUNT; view++)
        bench_view(view, options->json);
    bench_all_views(options->json);
    if (options->json)
        puts("}");
    return EXIT_DONE;
}
