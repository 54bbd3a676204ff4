// `surefoot play` and `surefoot edit`: the game, a replay or the editor, in a window.
#include <string.h>

#include "app/app.h"
#include "app/screens/screen_manager.h"
#include "app/settings/settings_file.h"
#include "core/replay/replay.h"
#include "engine/io/file.h"
#include "engine/platform/process.h"
#include "main/cli/cli.h"
#include "main/cli/level_files.h"
#include "main/cli/level_watch.h"
#include "main/cli/sim_json.h"

static const char *file_name_of(const char *path) {
    return path ? path_name(path) : NULL;
}

// Flushes, so that a program reading the output sees each run as it ends.
static void print_finished_run(const Run *run) {
    print_summary(run);
    (void)fflush(stdout);
}

static App *create_app(const Options *options) {
    App *app = app_create();
    Settings settings = options->settings;
    if (options->quality != QUALITY_AUTO)
        settings.quality = options->quality;
    context_set_settings(app_context(app), &settings);
    Error reported_on_loading;
    (void)settings_file_path(&app_context(app)->settings_path, &reported_on_loading);
    return app;
}

// Saves the settings a last time. A closing window cannot show a failure, so that goes to the
// terminal.
static void destroy_app(App *app) {
    AppContext *context = app_context(app);
    const char *path = context->settings_path.data;
    Error error;
    if (context->settings_path.size && settings_differ(&context->saved, &context->settings) &&
        !settings_file_save(path, &context->saved, &context->settings, &error))
        report(EXIT_DONE, path, &error);
    context->saved = context->settings;
    app_destroy(app);
}

static ExitStatus run_app(App *app, AppOptions opening) {
    Error error;
    process_hand_to_window();
    if (!app_open(app, opening, &error)) {
        process_show_failure(error.message);
        return report(EXIT_NO, NULL, &error);
    }
    app_run(app);
    return EXIT_DONE;
}

// Someone who starts the game from a desktop never sees standard error.
static void show_settings_problems(Notices *notices, const SettingsProblems *problems) {
    if (!problems->count)
        return;
    const Error *first = &problems->at[0];
    if (!first->line)
        notices_add(notices, "Your settings are at their defaults: %s.", first->message);
    else
        notices_add(notices, "Line %u of settings.txt was skipped%s: %s.", first->line,
                    problems->count > 1 ? ", among others" : "", first->message);
}

typedef struct {
    const Options *options;
    const PlayOptions *play_options;
    Playback *replay;       // to watch first, until `screens` takes it; may be NULL
    LevelPick level;        // to edit first, likewise; may be empty
    const EditorFile *file; // that level's
    bool makes;             // the title opens at Make
    ScreenManager *screens; // NULL until make_screens() has run
} PlayLaunch;

static Screen make_screens(AppContext *context, void *user_data) {
    PlayLaunch *launch = user_data;
    const Options *options = launch->options;
    context_set_saves(context, saves_open_default());
    show_settings_problems(&context->notices, &options->settings_problems);
    const bool names_a_run = options->has_course || options->has_mode || options->has_view ||
                             options->ghost || options->autoplay || options->lab ||
                             options->pieces_path;
    const Tuning without_level = level_source_tuning(&options->source, NULL);
    launch->screens = screens_create(context, launch->play_options, &without_level,
                                     !names_a_run || launch->makes);
    launch->screens->open_dropped = dropped_file_open;
    if (launch->level.text.size)
        screens_open_level(launch->screens, launch->level, launch->file);
    else if (launch->makes)
        title_open_page(launch->screens->title, &MAKE_PAGE);
    launch->level = (LevelPick){0};
    if (launch->replay)
        screens_watch(launch->screens, launch->replay, false);
    launch->replay = NULL;
    return screens_screen(launch->screens);
}

static ExitStatus open_window(PlayLaunch launch) {
    const Options *options = launch.options;
    App *app = create_app(options);
    const ExitStatus status =
        run_app(app, (AppOptions){options->width, options->height, make_screens, &launch});
    if (launch.screens)
        screens_destroy(launch.screens);
    playback_close(launch.replay);
    buffer_free(&launch.level.text);
    destroy_app(app);
    return status;
}

static ExitStatus play(const Options *options, const PlayOptions *play_options, Playback *replay) {
    return open_window((PlayLaunch){options, play_options, .replay = replay});
}

ExitStatus command_edit(const Options *options) {
    const PlayOptions play_options = {
        .entropy = platform_entropy(), .on_run_over = print_finished_run, .sets = options->sets};
    EditedFile edited = {0};
    PlayLaunch launch = {options, &play_options, .file = &edited.file, .makes = true};
    const ExitStatus status = !options->operand || edited_file_open(&edited, options, &launch.level)
                                  ? open_window(launch)
                                  : EXIT_BAD_INPUT;
    if (status == EXIT_BAD_INPUT)
        buffer_free(&launch.level.text);
    buffer_free(&edited.path);
    return status;
}

static ExitStatus play_and_record(const Options *options, PlayOptions *play_options) {
    if (!options->record)
        return play(options, play_options, NULL);
    Error error;
    play_options->replay_file = replay_file_create(options->record, &error);
    if (!play_options->replay_file)
        return report(EXIT_NO, options->record, &error);
    ExitStatus status = play(options, play_options, NULL);
    if (replay_file_failure(play_options->replay_file))
        status = report(EXIT_NO, options->record, replay_file_failure(play_options->replay_file));
    replay_file_destroy(play_options->replay_file);
    return status;
}

// Returns NULL on failure, which it reports.
static Playback *open_replay(const char *path, bool as_ghost) {
    Error error;
    Buffer file = {0};
    Playback *playback = NULL;
    if (file_read(path, REPLAY_MAX_BYTES, &file, &error)) {
        const Text bytes = {file.data, file.size};
        playback = as_ghost ? playback_open_ghost(bytes, NULL, &error)
                            : playback_open_unchecked(bytes, &error);
    }
    buffer_free(&file);
    if (!playback)
        report(EXIT_BAD_INPUT, path, &error);
    return playback;
}

// The course that the ghost ran, overridden by whatever the command line names.
static CourseSpec course_of_ghost(const Options *options, const Replay *ghost) {
    const CourseSpec *named = &options->course;
    CourseSpec course = ghost->spec;
    course.from = (PlazaCheckpoint){0};
    course.assists = named->assists;
    // Wide windows change the course's shape, so they are as the ghost had them.
    course.assists.wide_windows = ghost->spec.assists.wide_windows;
    if (options->has_course) {
        course.level = named->level;
        memcpy(course.seed, named->seed, sizeof course.seed);
    }
    if (options->has_view || options->level_path) {
        course.view = named->view;
        course.all_views = named->all_views;
    }
    if (options->has_mode)
        course.mode = named->mode;
    if (options->has_runner)
        course.character = named->character;
    if (options->has_tuning)
        course.tuning = named->tuning;
    else
        settings_tune(&options->settings, &course.tuning);
    return course;
}

static ExitStatus race(const Options *options, PlayOptions *play_options) {
    play_options->ghost = open_replay(options->ghost, true);
    if (!play_options->ghost)
        return EXIT_BAD_INPUT;
    const Replay *replay = playback_replay(play_options->ghost);
    play_options->course = course_of_ghost(options, replay);
    play_options->fresh_seeds = play_options->continues = false;
    if (play_options->course.level && !play_options->level_name)
        play_options->level_name = file_name_of(options->ghost);
    Error error;
    const ExitStatus status = replay_is_of_course(replay, &play_options->course, &error)
                                  ? play_and_record(options, play_options)
                                  : report(EXIT_BAD_INPUT, options->ghost, &error);
    playback_close(play_options->ghost);
    return status;
}

ExitStatus command_play(const Options *options) {
    PlayOptions play_options = {.course = options->course,
                                .level_name = file_name_of(options->level_path),
                                .fresh_seeds = !options->has_course,
                                .entropy = platform_entropy(),
                                .continues =
                                    options->course.mode == MODE_ADVENTURE && !options->has_course,
                                .autoplay = options->autoplay,
                                .bold = options->bold,
                                .jitter_ms = options->jitter_ms,
                                .aim_error = options->aim_error,
                                .on_run_over = print_finished_run,
                                .lab = options->lab,
                                .tuning_path = options->tuning_path,
                                .sets = options->sets,
                                .pieces = options->pieces_path ? &options->pieces : NULL};
    if (options->replay) {
        Playback *replay = open_replay(options->replay, false);
        return replay ? play(options, &play_options, replay) : EXIT_BAD_INPUT;
    }
    if (options->ghost)
        return race(options, &play_options);
    if (options->level_path && !options->lab) {
        play_options.watch = level_watch_create(&options->course, &options->source,
                                                &options->linked, &options->import);
        play_options.poll_level = level_watch_poll;
    }
    const ExitStatus status = play_and_record(options, &play_options);
    level_watch_destroy(play_options.watch);
    return status;
}
