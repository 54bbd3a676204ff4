#include "app/lab/lab_screen.h"

#include "app/lab/lab_screen_internal.h"
#include "app/lab/tuning_file.h"
#include "core/base/memory.h"

// A watched run slows down near the tick at which the two runners part.
#define PARTING_SPEED 0.2
#define PARTING_TICKS 10.0
#define PARTING_EASE_TICKS 22.0

enum {
    WAIT_TICKS = TICKS_PER_SECOND / 2, // before a try
    LINGER_TICKS = 3 * TICKS_PER_SECOND / 2
};

// Runners

static const CourseSpec *spec_for(const LabScreen *lab, Variant variant) {
    return &lab->comparison->runs[lab->is_trying ? lab->tried : variant].spec;
}

static void drop_run(LabRunner *runner) {
    route_preview_forget(runner->route_preview);
    run_destroy(runner->run);
    runner->run = NULL;
}

static void step(LabRunner *runner, Input input) {
    run_step(runner->run, input);
    rewind_record(runner->rewind, runner->run);
    presentation_tick(runner->presentation, runner->run);
}

// Starts a runner afresh, and plays the scripted input up to `tick`.
static void start_runner(LabScreen *lab, Variant variant, uint32_t tick) {
    LabRunner *runner = &lab->runners[variant];
    drop_run(runner);
    Run *run = runner->run = run_create(spec_for(lab, variant));
    rewind_begin(runner->rewind, run);
    presentation_reset(runner->presentation, run);
    for (uint32_t played = 0; played < tick; played++)
        step(runner, comparison_input(lab->comparison, run->tick));
    if (tick)
        sound_drop_pending(&runner->presentation->sound_state);
}

static void restart(LabScreen *lab) {
    for (Variant variant = 0; variant < lab_runner_count(lab); variant++)
        start_runner(lab, variant, 0);
    lab->waited = lab->lingered = 0;
}

void lab_visit(LabScreen *lab, size_t station) {
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
        drop_run(&lab->runners[variant]);
    comparison_destroy(lab->comparison);
    lab->station = station;
    lab->comparison = comparison_create(station_at(station), &lab->tuning);
    lab_try(lab, false, VARIANT_WITH);
}

void lab_try(LabScreen *lab, bool is_trying, Variant variant) {
    if (!lab->is_trying)
        lab->hides_panel = lab->context->canvas->finger > 0;
    lab->is_trying = is_trying;
    lab->tried = variant;
    lab->time_controls.frozen = false;
    controls_lift_fingers(&lab->context->controls);
    restart(lab);
    lab->context->wants_mouse = false;
}

TouchLayout lab_touch_layout(const LabScreen *lab) {
    return time_controls_touch_layout(&lab->time_controls, lab->context->canvas, lab->picture,
                                      lab->runners[0].run);
}

uint32_t lab_tick(const LabScreen *lab) {
    uint32_t tick = 0;
    for (Variant variant = 0; variant < lab_runner_count(lab); variant++)
        tick = lab->runners[variant].run->tick > tick ? lab->runners[variant].run->tick : tick;
    return tick;
}

// A try goes on from where it is. Watched runners are replayed up to the same tick.
void lab_retune(LabScreen *lab) {
    const uint32_t tick = lab_tick(lab);
    comparison_retune(lab->comparison, &lab->tuning);
    lab->note = (ShortString){{0}};
    lab->was_warned = false;
    fit_check_start(&lab->fit_check, &lab->tuning);
    if (!lab->is_trying) {
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
            start_runner(lab, variant, tick);
        return;
    }
    LabRunner *runner = &lab->runners[0];
    MoveContext *move_context = &runner->run->move_context;
    *move_context = move_context_make(&spec_for(lab, 0)->tuning, move_context->geometry,
                                      move_context->start_x, move_context->kill_y);
    runner->run->free_space = (FreeSpaceCache){0};
    route_preview_forget(runner->route_preview);
    rewind_begin(runner->rewind, runner->run);
}

// Saving

// Cuts a long path down to its end, which says the most.
static ShortString shortened(const Buffer *path) {
    enum {
        SHOWN_BYTES = 48
    };
    size_t cut = path->size > SHOWN_BYTES ? path->size - SHOWN_BYTES : 0;
    while (cut && utf8_is_continuation(path->data[cut]))
        cut++;
    return label_format("%s%s", cut ? "..." : "", path->data + cut);
}

// Keeps unsaved changes for the next visit, unless the player has agreed to drop them.
static void update_draft(LabScreen *lab) {
    const bool is_needed =
        lab->path.size && !lab->wants_title && tunings_differ(&lab->tuning, &lab->saved);
    if (is_needed)
        tuning_file_save_draft(lab->path.data, &lab->saved, &lab->tuning);
    else if (lab->has_draft)
        tuning_file_remove_draft(lab->path.data);
    lab->has_draft = is_needed;
}

void lab_save(LabScreen *lab) {
    AppContext *context = lab->context;
    Error error = {.message = "there is no folder for settings; name a file with --tuning"};
    Buffer text = {0};
    if (lab->path.size && tuning_file_merge(lab->path.data, &lab->in_file, &lab->tuning))
        lab_retune(lab);
    const bool is_written =
        lab->path.size && tuning_file_save(lab->path.data, &lab->tuning, &text, &error);
    if (!is_written) {
        text.size = 0;
        tuning_file_text(&lab->tuning, &text);
    }
    context_offer_file(context, "lab.tuning", &text);
    buffer_free(&text);
    lab->note_is_bad = !is_written;
    if (!is_written) {
        lab->note = context->in_browser
                        ? label_format("Downloaded as lab.tuning, but not saved here: %s.",
                                       lab->path.size ? error_text(&error).string
                                                      : "this browser denies the page storage")
                        : label_format("Not saved: %s.", error_text(&error).string);
        return;
    }
    lab->note =
        context->in_browser
            ? label_format("Saved, and downloaded as lab.tuning for the desktop's --tuning.")
            : label_format("Saved. To play with it, pass --tuning %s",
                           shortened(&lab->path).string);
    lab->saved = lab->in_file = lab->tuning;
    update_draft(lab);
}

static void find_file(LabScreen *lab, const char *path) {
    Error error;
    if (path)
        buffer_print(&lab->path, "%s", path);
    else if (!tuning_file_usual_path(&lab->path, &error))
        buffer_free(&lab->path);
    else if (!tuning_file_load(lab->path.data, &lab->tuning, &error))
        notices_add(&lab->context->notices, "lab.tuning was not read: %s.",
                    error_text(&error).string);
    lab->in_file = lab->path.size ? tuning_file_peek(lab->path.data) : tuning_default();
}

// Opening and closing

static void apply_sets(Tuning *tuning, const char *const *sets) {
    for (Error ignored; sets && *sets; sets++)
        (void)tuning_assign(tuning, text_of(*sets), &ignored);
}

LabScreen *lab_create(AppContext *context, const Tuning *tuning, const char *path,
                      const char *const *sets) {
    LabScreen *lab = memory_zeroed(1, sizeof *lab);
    lab->context = context;
    lab->tuning = *tuning;
    find_file(lab, path);
    apply_sets(&lab->tuning, sets);
    lab->saved = lab->tuning;
    lab->has_draft = lab->path.size && tuning_file_load_draft(lab->path.data, &lab->tuning);
    apply_sets(&lab->tuning, sets);
    if (tunings_differ(&lab->tuning, &lab->saved))
        notices_add(&context->notices, "The changes that you had not saved are back under Tuning.");
    lab->second_presentation = presentation_create(context_quality(context));
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
        lab->runners[variant] = (LabRunner){.presentation = variant ? &lab->second_presentation
                                                                    : &context->presentation,
                                            .rewind = rewind_create(),
                                            .route_preview = route_preview_create()};
    fit_check_start(&lab->fit_check, &lab->tuning);
    lab_visit(lab, 0);
    return lab;
}

void lab_destroy(LabScreen *lab) {
    update_draft(lab);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        drop_run(&lab->runners[variant]);
        rewind_destroy(lab->runners[variant].rewind);
        route_preview_destroy(lab->runners[variant].route_preview);
    }
    fit_check_stop(&lab->fit_check);
    comparison_destroy(lab->comparison);
    presentation_destroy(&lab->second_presentation);
    split_screen_free(&lab->split);
    buffer_free(&lab->path);
    lab->context->wants_mouse = false;
    controls_lift_fingers(&lab->context->controls);
    free(lab);
}

// Screen

static bool is_over(const LabScreen *lab) {
    return lab->is_trying ? lab->runners[0].run->result != RESULT_RUNNING
                          : lab_tick(lab) >= lab->comparison->ticks;
}

static void tick(LabScreen *lab, uint32_t due) {
    Controls *controls = &lab->context->controls;
    if (is_over(lab) && ++lab->lingered > LINGER_TICKS / (lab->is_trying ? 2 : 1))
        restart(lab);
    if (!lab->is_trying) {
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
            step(&lab->runners[variant],
                 comparison_input(lab->comparison, lab->runners[variant].run->tick));
        sound_drop_pending(&lab->second_presentation.sound_state);
    } else if (lab->waited < WAIT_TICKS && !lab->time_controls.frozen) {
        lab->waited++;
        controls_drop_presses(controls);
        aim_drop(&controls->aim);
    } else {
        lab->waited = WAIT_TICKS;
        step(&lab->runners[0], controls_take_input(controls, &lab->runners[0].run->runner, due));
    }
}

static void rewind_runners(LabScreen *lab, uint32_t ticks) {
    const uint32_t now = lab_tick(lab);
    lab->lingered = 0;
    if (lab->is_trying)
        time_controls_rewind(lab->context, lab->runners[0].rewind, lab->runners[0].run, ticks);
    else
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
            start_runner(lab, variant, now > ticks ? now - ticks : 0);
}

static double speed_of(const LabScreen *lab) {
    const Comparison *comparison = lab->comparison;
    if (lab->is_trying || lab->time_controls.pace || !comparison->parting || is_over(lab))
        return 1;
    const double away = fabs((double)lab_tick(lab) - comparison->parting) - PARTING_TICKS;
    return lerp(PARTING_SPEED, 1, clamp(away / PARTING_EASE_TICKS, 0, 1));
}

static void advance(void *self, double seconds) {
    LabScreen *lab = self;
    if (lab->is_asking)
        return;
    const FitWords fit = fit_check_work(&lab->fit_check);
    if (fit.string[0])
        notices_add(&lab->context->notices, "In a run, %s.", fit.string);
    const uint32_t back = time_controls_take_rewind(&lab->time_controls, seconds);
    if (back)
        rewind_runners(lab, back);
    for (uint32_t due =
             time_controls_take_ticks(&lab->time_controls, &lab->timestep, seconds, speed_of(lab));
         due > 0; due--)
        tick(lab, due);
    lab->context->wants_mouse = lab->is_trying && !lab->time_controls.frozen &&
                                VIEWS[lab->comparison->level.view].steering == STEERING_LOOK &&
                                lab->context->controls.device != DEVICE_TOUCH;
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    lab_pages_handle(self, event, commands);
    // A browser may discard a hidden page without warning.
    if (event->kind == PLATFORM_FOCUS_LOST)
        update_draft(self);
}

static const DrawList *draw(void *self) {
    LabScreen *lab = self;
    if (!lab->is_asking)
        return lab_draw(lab);
    // The page under the question must not follow the pointer.
    Canvas *canvas = lab->context->canvas;
    const Point pointer = canvas->pointer;
    canvas->pointer = (Point){-1, -1};
    const DrawList *world = lab_draw(lab);
    canvas->pointer = pointer;
    lab_pages_ask(lab, (MenuInput){.kind = MENU_NONE});
    return world;
}

Screen lab_screen(LabScreen *lab) {
    return (Screen){lab, handle, advance, draw};
}
