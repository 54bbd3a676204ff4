// A screen on a console with no window, driven by made-up events and frame times.
#pragma once

#include "app/sitting.h"
#include "base/memory.h"
#include "course/level.h"
#include "support/check.h"

#define RIG_FRAME_SECONDS (1.0 / 60)

// Without a jump, the runner dies in about a second.
#define RIG_THORNS                                                                                 \
    ".S.............^^.....\n"                                                                     \
    "######################\n"

// About five seconds of plain running.
#define RIG_MEADOW                                                                                 \
    ".S..........................................................\n"                               \
    "############################################################\n"

// In first person, with room to run any way for a minute.
#define RIG_PLAZA "view = walls\nstart 0 0 0 0\nbox -900 -1 -900  900 0 900\nfinish 890\n"

typedef struct {
    Console console;
    Screen screen;
    Level level;
    Sitting *sitting;
    int32_t width, height;
} Rig;

// The runs that the sitting has reported.
static struct {
    uint32_t count;
    uint64_t last_hash;
} rig_reports;

static inline void rig_note_report(const Run *run) {
    rig_reports.count++;
    rig_reports.last_hash = run_hash(run);
}

static inline void rig_open(Rig *rig) {
    *rig = (Rig){.console = console_create(QUALITY_LOW), .width = 1280, .height = 720};
    rig_reports.count = 0;
}

// Opens it with a sitting on `map`, or on the options' seed if that is NULL.
static inline void rig_sit(Rig *rig, const char *map, SittingOptions options) {
    rig_open(rig);
    if (map) {
        Error error;
        assert_true(level_read(&rig->level, text_of(map), &error));
        options.course.level = &rig->level;
    }
    options.course.tuning = tuning_default();
    options.on_run_over = rig_note_report;
    rig->sitting = sitting_create(&rig->console, &options);
    rig->screen = sitting_screen(rig->sitting);
}

static inline void rig_close(Rig *rig) {
    if (rig->sitting)
        sitting_destroy(rig->sitting);
    level_free(&rig->level);
    console_destroy(&rig->console);
}

static inline void rig_send(Rig *rig, PlatformEvent event) {
    console_dispatch(&rig->console, rig->screen, &event);
}

static inline void rig_tap(Rig *rig, Button button) {
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_PRESS, .button = button});
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_RELEASE, .button = button});
}

// `at` is in the canvas's units.
static inline void rig_mouse(Rig *rig, PlatformEventKind kind, Point at) {
    const float scale = rig->console.canvas->scale;
    const Button button = kind == PLATFORM_POINTER ? BUTTON_NONE : BUTTON_MOUSE_LEFT;
    rig_send(rig, (PlatformEvent){kind, button, at.x * scale, at.y * scale});
}

static inline void rig_frames(Rig *rig, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        rig->screen.advance(rig->screen.self, RIG_FRAME_SECONDS);
}

static inline void rig_draw(Rig *rig) {
    canvas_begin(rig->console.canvas, rig->width, rig->height);
    rig->screen.draw(rig->screen.self);
}

static inline void rig_play_to_results(Rig *rig) {
    for (uint32_t frame = 0; frame < 3600 && rig->sitting->phase != PHASE_RESULTS; frame++)
        rig_frames(rig, 1);
    assert_int_equal(rig->sitting->phase, PHASE_RESULTS);
}

// Draws at 16:9, 4:3, 32:9 and in portrait, and fails if anything sticks out of the screen.
static inline void rig_expect_to_fit(Rig *rig) {
    static const int32_t sizes[][2] = {{1280, 720}, {640, 480}, {5120, 1440}, {390, 844}};
    const Canvas *canvas = rig->console.canvas;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        rig->width = sizes[i][0];
        rig->height = sizes[i][1];
        rig_draw(rig);
        assert_true(canvas->count > 0);
        const Rect screen = {-0.5f, -0.5f, (float)rig->width + 1, (float)rig->height + 1};
        for (size_t v = 0; v < canvas->count; v++)
            assert_true(
                rect_contains(screen, (Point){canvas->vertices[v].x, canvas->vertices[v].y}));
    }
}
