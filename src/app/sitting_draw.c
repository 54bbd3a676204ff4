#include "app/sitting_draw.h"

#include "app/prompts.h"
#include "ui/pause.h"
#include "ui/ready.h"
#include "ui/results.h"

#define CROSSFADE_SECONDS 0.25

static float phase_seconds(const Sitting *sitting) {
    return (float)((sitting->phase_ticks + (double)clock_blend(&sitting->clock)) * TICK_SECONDS);
}

static const char *tip_for(const Run *run) {
    if (run->runner.view == VIEW_WALLS)
        return "Look along a wall and jump at it.";
    if (run->runner.view != VIEW_SIDE)
        return NULL;
    return run_tuning(run)->air_jumps > 0 ? "Hold to jump higher. Press again in the air."
                                          : "Hold to jump higher.";
}

static void draw_ready(const Sitting *sitting, Canvas *canvas) {
    const Controls *controls = &sitting->console->controls;
    ReadyScreen screen = {.seconds = phase_seconds(sitting),
                          .start = prompts_clickable(controls, REQUEST_JUMP, "Run"),
                          .controls = prompts_for_view(controls, sitting->run->runner.view),
                          .tip = tip_for(sitting->run)};
    prompts_add(&screen.controls, prompts_clickable(controls, REQUEST_PAUSE, "Pause"));
    ready_draw(canvas, &screen);
}

static void draw_results(const Sitting *sitting, Canvas *canvas) {
    const Recording *recording = sitting->options.recording;
    const bool unsaved = recording && recording_failure(recording);
    const Controls *controls = &sitting->console->controls;
    ResultsScreen screen = {.run = sitting->run,
                            .seconds = phase_seconds(sitting),
                            .best = sitting->best,
                            .beat_best = sitting->beat_best,
                            .level_name = sitting->options.level_name,
                            .problem = unsaved ? "The replay could not be saved" : NULL,
                            .accepts_again = sitting->phase_ticks >= RESULTS_GUARD_TICKS,
                            .again = prompts_clickable(controls, REQUEST_JUMP, "Run again")};
    prompts_add(&screen.others, prompts_clickable(controls, REQUEST_PAUSE, "Menu"));
    results_draw(canvas, &screen);
}

static void draw_pause(const Sitting *sitting, Canvas *canvas) {
    const Controls *controls = &sitting->console->controls;
    const bool running = sitting->phase == PHASE_RUNNING;
    PauseScreen screen = {
        .title = running ? "Paused" : "Menu",
        .reason = sitting->pause_reason,
        .resume = prompts_clickable(controls, REQUEST_PAUSE, running ? "Resume" : "Back"),
        .controls = prompts_for_view(controls, sitting->run->runner.view)};
    prompts_add(&screen.choices, prompts_clickable(controls, REQUEST_RESTART, "Restart"));
    prompts_add(&screen.choices, prompts_clickable(controls, REQUEST_FULLSCREEN, "Full screen"));
    prompts_add(&screen.choices, prompts_clickable(controls, REQUEST_QUIT, "Quit"));
    pause_draw(canvas, &screen);
}

// It fades in at the start, and gives way to the results.
static void draw_hud(const Sitting *sitting, Canvas *canvas) {
    const float fade = (float)min_of(phase_seconds(sitting) / CROSSFADE_SECONDS, 1);
    canvas->opacity = sitting->phase == PHASE_RUNNING ? fade : 1 - fade;
    const Hud *hud = &sitting->console->visuals.hud;
    const Prompts controls = prompts_for_view(&sitting->console->controls, hud_announced_view(hud));
    if (canvas->opacity > 0)
        hud_draw(hud, canvas, sitting->run, &controls);
    canvas->opacity = 1;
}

const DrawList *sitting_draw(const Sitting *sitting) {
    Canvas *canvas = sitting->console->canvas;
    if (sitting->phase != PHASE_READY)
        draw_hud(sitting, canvas);
    if (sitting->paused)
        draw_pause(sitting, canvas);
    else if (sitting->phase == PHASE_READY)
        draw_ready(sitting, canvas);
    else if (sitting->phase == PHASE_RESULTS)
        draw_results(sitting, canvas);
    const float blend = clock_blend(&sitting->clock);
    const Swing lead =
        sitting_is_played(sitting) ? aim_lead(&sitting->console->controls.aim, blend) : (Swing){0};
    return console_frame(sitting->console, sitting->run, blend, lead);
}
