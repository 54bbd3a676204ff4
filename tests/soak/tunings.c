// The tuning soak. Tunings are numbered: the first have one key at an end of its range, and the
// rest are random.
#include <string.h>
#include <time.h>

#include "app/debug/route_preview.h"
#include "app/lab/comparison.h"
#include "app/presentation.h"
#include "core/autopilot/autopilot.h"
#include "core/autopilot/proved_route.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/course/check.h"
#include "core/level/level.h"
#include "core/replay/recorder.h"
#include "core/replay/verify.h"
#include "core/world/difficulty.h"
#include "engine/audio/dsp.h"
#include "soak/soak.h"
#include "sound/mixer.h"
#include "support/checkpoint.h"
#include "support/part_levels.h"

enum {
    PLAYED_TICKS = 12 * TICKS_PER_SECOND,
    TICKS_PER_PICTURE = 3 * TICKS_PER_SECOND,
    TICKS_PER_SOUND = 8, // only one tick's worth is mixed
    STATIONS_SHOWN = 2,
    CHECK_BUDGET = 1000000
};

#define CHECKED_SECONDS 10.0

typedef struct {
    CourseSpec spec;
    Rng rng;
    Presentation presentation;
    Mixer *mixer;
    const char *fault; // NULL while all is well
} TuningSweep;

static void set(Tuning *tuning, const char *key, double value) {
    Error error;
    if (tuning_set(tuning, text_of(key), value, &error))
        printf(" --set %s=%s", key, number_text(value).string);
    else
        printf(" (refused: %s)", error.message);
}

// Two times in three, the value is an end of the range.
static double random_value(Rng *rng, const TuningKey *key) {
    const double part = clamp(rng_between(rng, -1, 2), 0, 1);
    const double value = lerp(key->low, key->high, part);
    return clamp(key->whole ? round(value) : to_millimetre(value), key->low, key->high);
}

// A few keys change, or most of them. Some change in one view only, so that gates join unlike
// views.
static void set_at_random(Tuning *tuning, Rng *rng) {
    const double share = rng_chance(rng, 0.5) ? 0.1 : 0.7;
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        // Every course is sized by the speed, so that changes more often.
        const bool is_speed =
            strcmp(key->name, "start_speed") == 0 || strcmp(key->name, "top_speed") == 0;
        if (!rng_chance(rng, is_speed ? 0.7 : share))
            continue;
        set(tuning, key->name, random_value(rng, key));
        if (!rng_chance(rng, is_speed ? 0.5 : 0.1))
            continue;
        char name[64];
        (void)snprintf(name, sizeof name, "%s.%s", view_name((View)rng_int(rng, 0, VIEW_COUNT - 1)),
                       key->name);
        set(tuning, name, random_value(rng, key));
    }
}

// Also prints the tuning, as options for the command line.
static Tuning tuning_numbered(uint32_t number, Rng *rng) {
    Tuning tuning = tuning_default();
    printf("tuning %u:", number);
    if (number < 2 * tuning_key_count()) {
        const TuningKey *key = tuning_key(number / 2);
        set(&tuning, key->name, number % 2 ? key->high : key->low);
    } else {
        set_at_random(&tuning, rng);
    }
    putchar('\n');
    return tuning;
}

static Input random_input(Rng *rng) {
    const uint8_t buttons = (uint8_t)rng_int(rng, 0, (1 << ACTION_COUNT) - 1);
    Input input = {.held = buttons};
    input.pressed = rng_chance(rng, 0.05) ? buttons : 0;
    input.strafe = (int8_t)rng_int(rng, -60, LEVER_FULL);
    input.turn = (int16_t)rng_int(rng, -200, 200);
    return input;
}

static void show(TuningSweep *sweep, const Run *run, uint32_t tick) {
    presentation_tick(&sweep->presentation, run);
    if (!isfinite(vec_length(run->runner.position)))
        sweep->fault = "the runner is nowhere";
    if (tick % TICKS_PER_PICTURE == 0 &&
        !isfinite(vec_length(scene_frame(sweep->presentation.scene, run, 1, 1.5f)->eye)))
        sweep->fault = "the camera is nowhere";
    int16_t samples[AUDIO_RATE / TICKS_PER_SECOND * AUDIO_SIDES];
    if (tick % TICKS_PER_SOUND == 0)
        mixer_render(sweep->mixer, &sweep->presentation.sound_state, (Volumes){1, 1}, samples,
                     COUNT_OF(samples) / AUDIO_SIDES);
}

static void play(TuningSweep *sweep, Run *run, bool by_autopilot, Recorder *recorder) {
    Autopilot *autopilot = by_autopilot ? autopilot_create(run, 0) : NULL;
    presentation_reset(&sweep->presentation, run);
    for (uint32_t tick = 1; tick <= PLAYED_TICKS && run->result == RESULT_RUNNING; tick++) {
        const Input input = autopilot ? autopilot_input(autopilot) : random_input(&sweep->rng);
        run_step(run, input);
        if (recorder)
            recorder_step(recorder, input);
        show(sweep, run, tick);
    }
    show(sweep, run, 0);
    autopilot_destroy(autopilot);
}

// Plays random input, with Zen so that the run lasts. The replay must verify.
static void try_random_input(TuningSweep *sweep, CourseSpec spec) {
    spec.assists.zen = true;
    Buffer file = {0};
    Run *run = run_create(&spec);
    Recorder *recorder = recorder_create(run, recorder_add_to_buffer, &file);
    play(sweep, run, false, recorder);
    recorder_finish(recorder);
    run_destroy(run);
    Replay replay;
    Error error;
    if (!replay_read(&replay, (Text){file.data, file.size}, &error) ||
        replay_verify(&replay).failure)
        sweep->fault = "the replay does not verify";
    replay_free(&replay);
    buffer_free(&file);
}

static void try_autopilot(TuningSweep *sweep, CourseSpec spec) {
    Run *run = run_create(&spec);
    play(sweep, run, true, NULL);
    run_destroy(run);
}

static void try_parts(TuningSweep *sweep, CourseSpec spec) {
    Buffer file = {0};
    Level level;
    Error error;
    part_level_write(&file, spec.view, &sweep->rng);
    spec.level = &level;
    if (!level_read(&level, (Text){file.data, file.size}, &error))
        sweep->fault = "the level of parts cannot be read";
    else if (course_start_fits(&spec, &error))
        try_random_input(sweep, spec);
    level_free(&level);
    buffer_free(&file);
}

// Does what `gen` and `check` do.
static void try_tools(TuningSweep *sweep, CourseSpec spec) {
    Level level, copy;
    const CourseSpec extract =
        check_extract(&spec, CHECKED_SECONDS * spec.tuning.views[spec.view].start_speed, &level);
    Buffer file = {0};
    Error error;
    level_write(&level, &file);
    if (!level_read(&copy, (Text){file.data, file.size}, &error))
        sweep->fault = "its level file cannot be read";
    check_course(&extract, &(CheckRequest){.metres = INFINITY, .budget = CHECK_BUDGET});
    Route route = route_find(&extract, window_ticks(LEAST_WINDOW_MS));
    route_free(&route);
    buffer_free(&file);
    level_free(&copy);
    check_release(&spec, &level);
}

// Plays through the first gate.
static void try_gate(TuningSweep *sweep, CourseSpec spec) {
    spec.all_views = spec.assists.zen = true;
    Run *run = run_create(&spec);
    for (int32_t metres = 0; !run_next_gate(run); metres += COURSE_BEHIND_METRES)
        run_skip_to(run, metres);
    run_skip_to(run, run_next_gate(run)->x - course_start(run->course).x - 1);
    play(sweep, run, false, NULL);
    run_destroy(run);
}

// Starts in a plaza, where the quest validator plays a whole section.
static void try_adventure(TuningSweep *sweep, CourseSpec spec) {
    spec.all_views = true;
    spec.mode = MODE_ADVENTURE;
    spec.assists.zen = rng_chance(&sweep->rng, 0.5);
    const uint32_t plaza = (uint32_t)rng_int(&sweep->rng, 1, 4);
    Run *run =
        run_resume(&spec, &(AdventureSave){.at = CHECKPOINT(plaza, 900.0 * plaza), .coins = 1000});
    play(sweep, run, true, NULL);
    run_destroy(run);
}

static void show_station(TuningSweep *sweep, const Comparison *comparison) {
    Run *run = run_create(&comparison->runs[VARIANT_WITH].spec);
    Rewind *history = rewind_create();
    RoutePreview *route_preview = route_preview_create();
    rewind_begin(history, run);
    presentation_reset(&sweep->presentation, run);
    while (run->tick < comparison->runs[VARIANT_WITH].ticks) {
        run_step(run, comparison_input(comparison, run->tick));
        rewind_record(history, run);
        route_preview_follow(route_preview, run, history);
        show(sweep, run, run->tick);
    }
    route_preview_destroy(route_preview);
    rewind_destroy(history);
    run_destroy(run);
}

// Every station is played out, and a few are shown, with the overlay's route.
static void try_lab(TuningSweep *sweep, CourseSpec spec) {
    for (size_t i = 0; i < station_count(); i++) {
        Comparison *comparison = comparison_create(station_at(i), &spec.tuning);
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
            comparison_reading(comparison, variant, UINT32_MAX);
        if (rng_chance(&sweep->rng, (double)STATIONS_SHOWN / (double)station_count()))
            show_station(sweep, comparison);
        comparison_destroy(comparison);
    }
}

static const struct {
    const char *name;
    void (*run)(TuningSweep *sweep, CourseSpec spec);
    bool in_each_view;
} TRIALS[] = {{"hand", try_random_input, true}, {"autopilot", try_autopilot, true},
              {"parts", try_parts, true},       {"tools", try_tools, true},
              {"gate", try_gate, false},        {"adventure", try_adventure, false},
              {"lab", try_lab, false}};

// A trial is named before it begins, so the last word of a crash or a hang says where it was.
static void try_everything(TuningSweep *sweep) {
    for (size_t i = 0; i < COUNT_OF(TRIALS); i++) {
        for (View view = 0; view < (TRIALS[i].in_each_view ? VIEW_COUNT : 1); view++) {
            printf(" %s%s%s", TRIALS[i].name, TRIALS[i].in_each_view ? "/" : "",
                   TRIALS[i].in_each_view ? view_name(view) : "");
            (void)fflush(stdout);
            const clock_t began = clock();
            sweep->spec.view = view;
            TRIALS[i].run(sweep, sweep->spec);
            printf(" %.1f s", (double)(clock() - began) / CLOCKS_PER_SEC);
            if (sweep->fault) {
                printf(": %s\n", sweep->fault);
                return;
            }
        }
    }
    putchar('\n');
}

bool soak_tunings(uint32_t count, uint32_t first) {
    bool ok = true;
    for (uint32_t number = first; number < first + count; number++) {
        TuningSweep sweep = {.rng = rng_stream(number, "tuning", 0),
                             .presentation = presentation_create(QUALITY_LOW),
                             .mixer = mixer_create()};
        sweep.spec.tuning = tuning_numbered(number, &sweep.rng);
        (void)snprintf(sweep.spec.seed, sizeof sweep.spec.seed, "%u", number);
        try_everything(&sweep);
        ok &= !sweep.fault;
        mixer_destroy(sweep.mixer);
        presentation_destroy(&sweep.presentation);
    }
    return ok;
}
