// `surefoot shot`: a picture of the autopilot at some distance along a course.
#include "app/compositor.h"
#include "app/input/button_hints.h"
#include "app/presentation.h"
#include "app/settings/settings.h"
#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "engine/io/png.h"
#include "engine/platform/platform.h"
#include "main/cli/cli.h"

#define RUN_UP_METRES 60.0 // enough for the camera, the scarf and the dust to settle

// A picture up to this far past a plaza's middle shows the runner standing there.
#define PLAZA_METRES 2.0

enum {
    PLAZA_TICKS = 2 * TICKS_PER_SECOND,
    STALL_TICKS = 10 * TICKS_PER_SECOND // give up after this, where no storm ends a stall
};

// Returns whether the runner stands in a plaza near enough to `metres`. If so, the fox is first
// given time to turn round.
static bool wait_in_plaza(Run *run, Presentation *presentation, double metres) {
    if (!run->adventure.in_plaza || metres > run->metres + PLAZA_METRES)
        return false;
    for (int tick = 0; tick < PLAZA_TICKS; tick++) {
        run_step(run, (Input){0});
        presentation_tick(presentation, run);
    }
    return true;
}

// Plays on until `metres`, or until the run ends or sticks.
static void play_to(Run *run, Presentation *presentation, double metres) {
    // Creating an autopilot searches the level, which takes seconds where there is no way through.
    Autopilot *autopilot = run->metres < metres ? autopilot_create(run, 0) : NULL;
    bool shown = false;
    uint32_t stalled = 0;
    while (run->metres < metres && run->result == RESULT_RUNNING && stalled < STALL_TICKS) {
        if (!shown && run->metres >= metres - RUN_UP_METRES) {
            presentation_reset(presentation, run);
            shown = true;
        }
        const double before = run->metres;
        Input input = autopilot_input(autopilot);
        if (input.choice == CHOICE_RETIRE) // the picture is further on
            input.choice = CHOICE_LEAVE;
        run_step(run, input);
        stalled = run->metres > before || run->adventure.in_plaza ? 0 : stalled + 1;
        if (shown)
            presentation_tick(presentation, run);
        if (shown && wait_in_plaza(run, presentation, metres))
            break;
    }
    if (!shown)
        presentation_reset(presentation, run);
    autopilot_destroy(autopilot);
}

static bool has_arrived(const Run *run, double metres) {
    return run->metres >= metres || run->result == RESULT_FINISHED || run->adventure.in_plaza;
}

// Returns a run that is as near to `metres` as the autopilot can bring it. If an obstacle stops the
// autopilot, each further try starts nearer, in the hope of starting beyond the obstacle. Sets
// `from` to where the last try started.
static Run *run_to(const CourseSpec *course, Presentation *presentation, double metres,
                   double *from) {
    static const double run_ups[] = {INFINITY, RUN_UP_METRES, RUN_UP_METRES / 4, 0};
    Run *run = NULL;
    for (size_t i = 0; i < COUNT_OF(run_ups); i++) {
        if (run && metres <= run_ups[i])
            continue; // this try would repeat the first
        run_destroy(run);
        run = run_create(course);
        if (metres > run_ups[i])
            run_skip_to(run, metres - run_ups[i]);
        *from = run->metres;
        play_to(run, presentation, metres);
        if (has_arrived(run, metres))
            break;
    }
    return run;
}

static double length_of(const CourseSpec *spec) {
    Course *course = course_create(spec);
    const double metres =
        (spec->level ? spec->level->finish : course_finish(course)) - course_start(course).x;
    course_destroy(course);
    return metres;
}

static uint8_t *draw_frame(Compositor *compositor, const Target *target, Presentation *presentation,
                           const Run *run) {
    Canvas *canvas = canvas_create();
    canvas_begin(canvas, target->width, target->height);
    const Controls controls = settings_default_controls();
    const Prompts prompts =
        button_hints_for_run(&controls, run, hud_announced_view(&presentation->hud));
    hud_draw(&presentation->hud, canvas, run, &prompts);
    const DrawList *world =
        scene_frame(presentation->scene, run, 1, canvas->width / canvas->height);
    feat_word_draw(&presentation->hud.feat, canvas, run, (WordPicture){world, 1, false});
    compositor_draw(compositor, target, world, canvas_list(canvas));
    canvas_destroy(canvas);
    return target_read(target);
}

// Draws one frame with its HUD, without a display. Returns rows of RGB from the top, to release
// with free(), or NULL on failure.
static uint8_t *take_screenshot(Presentation *presentation, const Run *run, Quality quality,
                                int32_t width, int32_t height, Error *error) {
    Platform *platform = platform_open((PlatformOptions){.offscreen = true}, error);
    if (!platform)
        return NULL;
    uint8_t *rgb = NULL;
    Compositor *compositor = compositor_create(quality == QUALITY_HIGH, error);
    if (compositor) {
        Target target = {0};
        if (target_allocate(&target, width, height, 0, error))
            rgb = draw_frame(compositor, &target, presentation, run);
        target_free(&target);
        compositor_destroy(compositor);
    }
    platform_close(platform);
    return rgb;
}

static ExitStatus save_picture(const Options *options, Presentation *presentation, const Run *run,
                               Quality quality) {
    Error error;
    uint8_t *rgb =
        take_screenshot(presentation, run, quality, options->width, options->height, &error);
    if (!rgb)
        return report(EXIT_NO, NULL, &error);
    const bool written = png_write(options->output, rgb, options->width, options->height, &error);
    free(rgb);
    return written ? EXIT_DONE : report(EXIT_NO, options->output, &error);
}

ExitStatus command_shot(const Options *options) {
    Error error;
    const double length = length_of(&options->course);
    if (options->at > length) {
        error_set(&error, 0, "--at %g is past the end of the level, which is %g m long",
                  options->at, length);
        return report(EXIT_BAD_INPUT, options->level_path, &error);
    }
    const Quality quality = options->quality == QUALITY_AUTO ? QUALITY_HIGH : options->quality;
    Presentation presentation = presentation_create(quality);
    double from = 0;
    Run *run = run_to(&options->course, &presentation, options->at, &from);
    if (from > 0) {
        error_set(&error, 0, "the autopilot could not run the whole way, so it began at %.1f m",
                  from);
        report(EXIT_DONE, options->level_path, &error);
    }
    if (!has_arrived(run, options->at)) {
        error_set(&error, 0, "the autopilot got no further than %.1f m, so the picture is of there",
                  run->metres);
        report(EXIT_DONE, options->level_path, &error);
    }
    const ExitStatus status = save_picture(options, &presentation, run, quality);
    run_destroy(run);
    presentation_destroy(&presentation);
    return status;
}
