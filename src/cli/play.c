// `surefoot play`: the game, or a replay, in a window.
#include <string.h>

#include "app/app.h"
#include "app/sitting.h"
#include "app/viewer.h"
#include "cli/commands.h"
#include "cli/summary.h"
#include "io/file.h"

static const char *file_name_of(const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    return slash ? slash + 1 : path;
}

// Whatever reads the output should hear of a run when it ends, not when the window closes.
static void announce(const Run *run) {
    print_summary(run);
    (void)fflush(stdout);
}

// Reports a failure itself.
static App *open_app(const Options *options) {
    Error error;
    App *app = app_open(options->width, options->height, options->quality, &error);
    if (app)
        console_set_settings(app_console(app), &options->settings);
    else
        report(EXIT_NO, NULL, &error);
    return app;
}

static ExitStatus play(const Options *options, Recording *recording) {
    App *app = open_app(options);
    if (!app)
        return EXIT_NO;
    const SittingOptions plan = {.course = options->course,
                                 .level_name = file_name_of(options->level_path),
                                 .fresh_seeds = !options->has_course,
                                 .entropy = platform_entropy(),
                                 .autoplay = options->autoplay,
                                 .jitter_ms = options->jitter_ms,
                                 .recording = recording,
                                 .on_run_over = announce};
    Sitting *sitting = sitting_create(app_console(app), &plan);
    app_run(app, sitting_screen(sitting));
    sitting_destroy(sitting);
    app_close(app);
    return EXIT_DONE;
}

static ExitStatus play_and_record(const Options *options) {
    Error error;
    Recording *recording = recording_create(options->record, &error);
    if (!recording)
        return report(EXIT_NO, options->record, &error);
    ExitStatus status = play(options, recording);
    if (recording_failure(recording))
        status = report(EXIT_NO, options->record, recording_failure(recording));
    recording_destroy(recording);
    return status;
}

static ExitStatus watch(const Options *options, Playback *playback) {
    App *app = open_app(options);
    if (!app)
        return EXIT_NO;
    Viewer *viewer = viewer_create(app_console(app), playback);
    app_run(app, viewer_screen(viewer));
    viewer_destroy(viewer);
    app_close(app);
    return EXIT_DONE;
}

static ExitStatus open_and_watch(const Options *options) {
    Error error;
    Buffer file = {0};
    Playback *playback = file_read(options->replay, REPLAY_MAX_BYTES, &file, &error)
                             ? playback_open((Text){file.data, file.size}, &error)
                             : NULL;
    buffer_free(&file);
    if (!playback)
        return report(EXIT_BAD_INPUT, options->replay, &error);
    const ExitStatus status = watch(options, playback);
    playback_close(playback);
    return status;
}

ExitStatus command_play(const Options *options) {
    if (options->replay)
        return open_and_watch(options);
    return options->record ? play_and_record(options) : play(options, NULL);
}
