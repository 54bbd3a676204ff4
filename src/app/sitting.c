#include "app/sitting.h"

#include "app/seed.h"
#include "app/sitting_draw.h"
#include "base/memory.h"

#define GO_REQUESTS (REQUEST_BIT(REQUEST_JUMP) | REQUEST_BIT(REQUEST_CONFIRM))

static void enter(Sitting *sitting, Phase phase) {
    sitting->phase = phase;
    sitting->phase_ticks = 0;
}

static void lay_course(Sitting *sitting) {
    if (sitting->options.fresh_seeds)
        seed_invent(&sitting->seeds, sitting->options.course.seed);
    sitting->run = run_create(&sitting->options.course);
    visuals_reset(&sitting->console->visuals, sitting->run);
}

// The press that does this is not also a jump.
static void resume(Sitting *sitting) {
    sitting->paused = false;
    controls_drop_presses(&sitting->console->controls);
}

static void start_run(Sitting *sitting) {
    if (sitting->options.autoplay)
        sitting->autopilot = autopilot_create(sitting->run, sitting->options.jitter_ms);
    if (sitting->options.recording)
        recording_begin(sitting->options.recording, sitting->run);
    aim_drop(&sitting->console->controls.aim);
    enter(sitting, PHASE_RUNNING);
    resume(sitting);
}

static void end_run(Sitting *sitting) {
    if (sitting->autopilot)
        autopilot_destroy(sitting->autopilot);
    sitting->autopilot = NULL;
    if (sitting->options.recording)
        recording_end(sitting->options.recording);
    if (sitting->run->tick > 0)
        sitting->options.on_run_over(sitting->run);
    const uint64_t score = run_score(sitting->run);
    sitting->beat_best = sitting->best > 0 && score > sitting->best;
    sitting->best = score > sitting->best ? score : sitting->best;
    enter(sitting, PHASE_RESULTS);
}

static void clear_course(Sitting *sitting) {
    if (sitting->phase == PHASE_RUNNING)
        end_run(sitting);
    run_destroy(sitting->run);
}

static void restart(Sitting *sitting) {
    clear_course(sitting);
    lay_course(sitting);
    start_run(sitting);
}

Sitting *sitting_create(Console *console, const SittingOptions *options) {
    Sitting *sitting = memory_zeroed(1, sizeof *sitting);
    sitting->console = console;
    sitting->options = *options;
    sitting->seeds = rng_stream(options->entropy, "seeds", 0);
    lay_course(sitting);
    if (options->autoplay)
        start_run(sitting);
    return sitting;
}

void sitting_destroy(Sitting *sitting) {
    clear_course(sitting);
    sitting->console->wants_mouse = false;
    free(sitting);
}

static void pause_for(Sitting *sitting, const char *reason) {
    sitting->paused = true;
    sitting->pause_reason = reason;
}

static void handle_paused(Sitting *sitting, Requests requests) {
    if (requests & REQUEST_BIT(REQUEST_QUIT))
        sitting->console->wants_to_quit = true;
    else if (requests & (GO_REQUESTS | REQUEST_BIT(REQUEST_PAUSE)))
        resume(sitting);
}

static bool has_first_person(const Run *run) {
    return course_start_view(run->course) == VIEW_WALLS || run->runner.view == VIEW_WALLS;
}

static void claim_mouse(Sitting *sitting) {
    sitting->console->wants_mouse =
        sitting_is_played(sitting) && !sitting->paused && has_first_person(sitting->run);
}

// Quit is heeded only in the menu, because its key lies beside the ones being played.
static void handle(void *self, const PlatformEvent *event, Requests requests) {
    Sitting *sitting = self;
    const bool go = requests & GO_REQUESTS;
    const bool at_risk = sitting_is_played(sitting);
    const bool results_seen =
        sitting->phase == PHASE_RESULTS && sitting->phase_ticks >= RESULTS_GUARD_TICKS;
    if (requests & REQUEST_BIT(REQUEST_RESTART) || (go && results_seen && !sitting->paused))
        restart(sitting);
    else if (event->kind == PLATFORM_PAD_LOST && at_risk)
        pause_for(sitting, "The controller was unplugged");
    else if (sitting->paused)
        handle_paused(sitting, requests);
    else if (go && sitting->phase == PHASE_READY)
        start_run(sitting);
    else if (requests & REQUEST_BIT(REQUEST_PAUSE) ||
             (event->kind == PLATFORM_FOCUS_LOST && at_risk))
        pause_for(sitting, NULL);
    claim_mouse(sitting);
}

static void step_run(Sitting *sitting, Input input) {
    if (sitting->autopilot)
        input = autopilot_input(sitting->autopilot);
    run_step(sitting->run, input);
    if (sitting->options.recording)
        recording_step(sitting->options.recording, input);
    if (sitting->run->result != RESULT_RUNNING)
        end_run(sitting);
}

static void tick(Sitting *sitting, uint32_t due) {
    const Input input =
        controls_take_input(&sitting->console->controls, &sitting->run->runner, due);
    sitting->phase_ticks++;
    if (sitting->phase == PHASE_RUNNING)
        step_run(sitting, input);
    else if (sitting->phase == PHASE_RESULTS)
        run_step(sitting->run, (Input){0});
    visuals_tick(&sitting->console->visuals, sitting->run);
}

static void advance(void *self, double seconds) {
    Sitting *sitting = self;
    if (sitting->paused)
        return;
    for (uint32_t due = clock_advance(&sitting->clock, seconds, 1); due > 0; due--)
        tick(sitting, due);
    claim_mouse(sitting);
}

static const DrawList *draw(void *self) {
    return sitting_draw(self);
}

Screen sitting_screen(Sitting *sitting) {
    return (Screen){sitting, handle, advance, draw};
}
