#include "app/shell.h"

#include "base/memory.h"
#include "ui/banner.h"

// A stall must not use up a notice's time.
#define LONGEST_FRAME_SECONDS 0.25

static void open_title(Shell *shell) {
    shell->title = title_create(shell->console, &shell->tuning, rng_next(&shell->entropy));
}

Shell *shell_create(Console *console, const SittingOptions *options, const Tuning *tuning,
                    bool at_title) {
    Shell *shell = memory_zeroed(1, sizeof *shell);
    *shell = (Shell){.console = console,
                     .options = *options,
                     .tuning = *tuning,
                     .entropy = rng_stream(options->entropy, "shell", 0)};
    if (at_title)
        open_title(shell);
    else
        shell->sitting = sitting_create(console, options);
    return shell;
}

static void close_screen(Shell *shell) {
    if (shell->title)
        title_destroy(shell->title);
    else
        sitting_destroy(shell->sitting);
    shell->title = NULL;
    shell->sitting = NULL;
}

void shell_destroy(Shell *shell) {
    close_screen(shell);
    free(shell);
}

static void sit_down(Shell *shell) {
    const Pick *pick = &shell->title->pick;
    SittingOptions options = shell->options;
    options.course = pick->course;
    options.level_name = NULL;
    options.fresh_seeds = !pick->course.seed[0];
    options.entropy = rng_next(&shell->entropy);
    options.at_once = true;
    options.continues = pick->continues;
    options.autoplay = false;
    close_screen(shell);
    shell->sitting = sitting_create(shell->console, &options);
}

// The title opens on the views that were last run.
static void stand_up(Shell *shell) {
    const CourseSpec *course = &shell->sitting->options.course;
    const uint32_t views = course->all_views || course->level ? 0 : 1 + course->view;
    close_screen(shell);
    open_title(shell);
    shell->title->views = views;
}

static Screen inner(Shell *shell) {
    return shell->title ? title_screen(shell->title) : sitting_screen(shell->sitting);
}

static void handle(void *self, const PlatformEvent *event, Requests requests) {
    Shell *shell = self;
    const Screen screen = inner(shell);
    screen.handle(screen.self, event, requests);
    if (shell->title && shell->title->has_pick)
        sit_down(shell);
    else if (shell->sitting && shell->sitting->wants_title)
        stand_up(shell);
}

// Nobody can read while running.
static bool has_time_to_read(const Shell *shell) {
    const Sitting *sitting = shell->sitting;
    return !sitting || !sitting_is_played(sitting) || sitting->paused ||
           sitting->open.page != PAGE_NONE;
}

static void advance_notices(Shell *shell, double seconds) {
    shell->notice_seconds += min_of(seconds, LONGEST_FRAME_SECONDS);
    if (shell->notice.string[0] && shell->notice_seconds < BANNER_SECONDS)
        return;
    shell->notice_seconds = 0;
    if (!store_take_notice(shell->console->store, &shell->notice) &&
        !notices_take(&shell->console->notices, &shell->notice))
        shell->notice.string[0] = '\0';
}

static void advance(void *self, double seconds) {
    Shell *shell = self;
    const Screen screen = inner(shell);
    screen.advance(screen.self, seconds);
    if (has_time_to_read(shell))
        advance_notices(shell, seconds);
}

static const DrawList *draw(void *self) {
    Shell *shell = self;
    const Screen screen = inner(shell);
    const DrawList *world = screen.draw(screen.self);
    if (shell->notice.string[0] && has_time_to_read(shell))
        banner_draw(shell->console->canvas, shell->notice.string, shell->notice_seconds,
                    shell->title ? ALIGN_RIGHT : ALIGN_LEFT);
    return world;
}

Screen shell_screen(Shell *shell) {
    return (Screen){shell, handle, advance, draw};
}
