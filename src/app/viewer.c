#include "app/viewer.h"

#include "app/clock.h"
#include "app/prompts.h"
#include "base/memory.h"
#include "ui/results.h"
#include "ui/transport.h"

static const struct {
    double factor;
    const char *name;
} speeds[] = {{0.125, "1/8\u00d7"}, {0.25, "1/4\u00d7"}, {0.5, "1/2\u00d7"}, {1, "1\u00d7"},
              {2, "2\u00d7"},       {4, "4\u00d7"},      {8, "8\u00d7"}};

enum {
    REAL_TIME = 3, // in `speeds`
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    CHECK_TICKS = TICKS_PER_SECOND, // verified each frame
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND,
};

struct Viewer {
    Console *console;
    Playback *playback;
    Clock clock;
    size_t speed;
    bool paused, dragging, has_way_back;
    // Where the playback should be. A seek is made once a frame, however many were asked for.
    uint32_t tick;
};

Viewer *viewer_create(Console *console, Playback *playback) {
    Viewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->console = console;
    viewer->playback = playback;
    viewer->speed = REAL_TIME;
    visuals_reset(&console->visuals, playback_run(playback));
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    free(viewer);
}

void viewer_offer_way_back(Viewer *viewer) {
    viewer->has_way_back = true;
}

static bool is_at_end(const Viewer *viewer) {
    return viewer->tick == playback_ticks(viewer->playback);
}

static void seek(Viewer *viewer, double tick) {
    viewer->tick = (uint32_t)clamp(round(tick), 0, playback_ticks(viewer->playback));
}

static void handle_pointer(Viewer *viewer, const PlatformEvent *event) {
    const Canvas *canvas = viewer->console->canvas;
    const Rect timeline = transport_timeline(canvas);
    if (event->button == BUTTON_MOUSE_LEFT)
        viewer->dragging =
            event->kind == PLATFORM_PRESS && rect_contains(timeline, canvas->pointer);
    if (event->kind == PLATFORM_FOCUS_LOST)
        viewer->dragging = false;
    if (viewer->dragging)
        seek(viewer, (double)((canvas->pointer.x - timeline.x) / timeline.width) *
                         playback_ticks(viewer->playback));
}

static void handle(void *self, const PlatformEvent *event, Requests requests) {
    Viewer *viewer = self;
    handle_pointer(viewer, event);
    const bool toggle = requests & (REQUEST_BIT(REQUEST_CONFIRM) | REQUEST_BIT(REQUEST_PAUSE));
    if (requests & REQUEST_BIT(REQUEST_RESTART) || (toggle && is_at_end(viewer))) {
        seek(viewer, 0);
        viewer->paused = false;
    } else if (toggle) {
        viewer->paused = !viewer->paused;
    }
    if (requests & REQUEST_BIT(REQUEST_LEFT))
        seek(viewer, (double)viewer->tick - SEEK_TICKS);
    if (requests & REQUEST_BIT(REQUEST_RIGHT))
        seek(viewer, (double)viewer->tick + SEEK_TICKS);
    if (requests & REQUEST_BIT(REQUEST_FASTER) && viewer->speed + 1 < COUNT_OF(speeds))
        viewer->speed++;
    if (requests & REQUEST_BIT(REQUEST_SLOWER) && viewer->speed > 0)
        viewer->speed--;
    if (requests & REQUEST_BIT(REQUEST_QUIT))
        viewer->console->wants_to_quit = true;
}

// A replay that was cut off mid-run has no ending, and stands still.
static bool is_frozen(const Viewer *viewer) {
    return is_at_end(viewer) && playback_run(viewer->playback)->result == RESULT_RUNNING;
}

// The visuals go on past the last step, so that the ending plays out.
static void tick(Viewer *viewer) {
    if (playback_step(viewer->playback))
        viewer->tick++;
    visuals_tick(&viewer->console->visuals, playback_run(viewer->playback));
}

// The camera, the scarf and the dust depend on what came before, so the last stretch is played.
static void catch_up(Viewer *viewer) {
    Playback *playback = viewer->playback;
    Visuals *visuals = &viewer->console->visuals;
    playback_seek(playback, viewer->tick > RUN_UP_TICKS ? viewer->tick - RUN_UP_TICKS : 0);
    const Run *run = playback_run(playback);
    visuals_reset(visuals, run);
    while (run->tick < viewer->tick && playback_step(playback))
        visuals_tick(visuals, run);
    heard_drop_cues(&visuals->heard);
}

static void advance(void *self, double seconds) {
    Viewer *viewer = self;
    playback_check(viewer->playback, CHECK_TICKS);
    if (viewer->tick != playback_run(viewer->playback)->tick)
        catch_up(viewer);
    if (viewer->paused || viewer->dragging)
        return;
    uint32_t due = clock_advance(&viewer->clock, seconds, speeds[viewer->speed].factor);
    for (; due > 0 && !is_frozen(viewer); due--)
        tick(viewer);
}

static Prompts prompts_for_viewer(const Viewer *viewer, bool stopped) {
    const Controls *controls = &viewer->console->controls;
    Prompts prompts = {0};
    prompts_add(&prompts, prompts_clickable(controls, REQUEST_CONFIRM, stopped ? "Play" : "Pause"));
    prompts_add(&prompts, prompts_for_pair(controls, REQUEST_LEFT, REQUEST_RIGHT, "Seek"));
    prompts_add(&prompts, prompts_for_pair(controls, REQUEST_SLOWER, REQUEST_FASTER, "Speed"));
    prompts_add(&prompts, viewer->has_way_back ? prompts_clickable(controls, REQUEST_BACK, "Back")
                                               : prompts_clickable(controls, REQUEST_QUIT, "Quit"));
    return prompts;
}

static const DrawList *draw(void *self) {
    const Viewer *viewer = self;
    Console *console = viewer->console;
    const Run *run = playback_run(viewer->playback);
    const bool stopped = viewer->paused || is_at_end(viewer);
    const Transport transport = {.tick = viewer->tick,
                                 .ticks = playback_ticks(viewer->playback),
                                 .speed = speeds[viewer->speed].name,
                                 .paused = stopped,
                                 .is_checking = playback_is_checking(viewer->playback),
                                 .doubt = playback_doubt(viewer->playback),
                                 .ending =
                                     run->result == RESULT_RUNNING ? NULL : results_headline(run),
                                 .pause_tag = REQUEST_BIT(REQUEST_PAUSE),
                                 .controls = prompts_for_viewer(viewer, stopped)};
    console_cover_swing(console);
    const Zoom zoom = canvas_magnify(console->canvas);
    hud_draw(&console->visuals.hud, console->canvas, run, NULL);
    canvas_unzoom(console->canvas, zoom);
    transport_draw(console->canvas, &transport);
    return console_frame(console, run, is_frozen(viewer) ? 1 : clock_blend(&viewer->clock),
                         (Swing){0});
}

Screen viewer_screen(Viewer *viewer) {
    return (Screen){viewer, handle, advance, draw};
}
