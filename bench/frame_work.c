// Our work in a frame while a search goes on: as the autopilot plays, and as the editor waits for a
// verdict. It is the processor time of the frame's own thread, at high quality, with no drawing.
#include <stdio.h>
#include <time.h>

#include "app/editor/editor_screen.h"
#include "app/screens/play_screen.h"
#include "core/base/memory.h"
#include "engine/io/file.h"

enum {
    FRAMES = 10000,
    EDITOR_FRAMES = 2000,
    MOST_LEVEL_BYTES = 1 << 20
};

static double costs[FRAMES]; // ms

static double thread_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * (double)time.tv_sec + (double)time.tv_nsec / 1e6;
}

static double take_frame(AppContext *context, Screen screen) {
    const double began = thread_ms();
    context_advance(context, screen, 1.0 / 60);
    canvas_begin(context->canvas, 1280, 720);
    screen.draw(screen.self);
    return thread_ms() - began;
}

static int by_cost(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report(const char *who, View view, size_t frames) {
    qsort(costs, frames, sizeof *costs, by_cost);
    printf("%-5s  with %s: median %.2f ms, 99.9%% within %.2f ms\n", view_name(view), who,
           costs[frames / 2], costs[frames - 1 - frames / 1000]);
}

static void watch_autopilot(AppContext *context, View view) {
    const CourseSpec course = {.seed = "1", .view = view, .tuning = tuning_default()};
    PlayScreen *play = play_create(context, &(PlayOptions){.course = course, .autoplay = true});
    for (size_t frame = 0; frame < FRAMES; frame++)
        costs[frame] = take_frame(context, play_screen(play));
    play_destroy(play);
    report("the autopilot", view, FRAMES);
}

// The view's showcase is opened again each time that its verdict comes. The frame that opens it is
// not counted.
static bool watch_editor(AppContext *context, View view) {
    char path[64];
    (void)snprintf(path, sizeof path, "levels/showcase-%s.level", view_name(view));
    for (size_t frame = 0; frame < EDITOR_FRAMES;) {
        LevelPick pick = {.edits = true};
        Error error;
        EditorScreen *editor = file_read(path, MOST_LEVEL_BYTES, &pick.text, &error)
                                   ? editor_create(context, pick, NULL)
                                   : NULL;
        if (!editor) {
            (void)fprintf(stderr, "frame_work: cannot open %s\n", path);
            return false;
        }
        take_frame(context, editor_screen(editor));
        do
            costs[frame++] = take_frame(context, editor_screen(editor));
        while (editor->judge.task && frame < EDITOR_FRAMES);
        editor_destroy(editor);
    }
    report("the editor's verdict", view, EDITOR_FRAMES);
    return true;
}

int main(void) {
    AppContext context = context_create(QUALITY_HIGH);
    bool ok = true;
    for (View view = 0; view < VIEW_COUNT && ok; view++) {
        watch_autopilot(&context, view);
        ok = watch_editor(&context, view);
    }
    context_destroy(&context);
    return !ok;
}
