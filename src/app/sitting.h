// Playing: one run after another, from the ready screen through pauses and results.
#pragma once

#include "app/clock.h"
#include "app/console.h"
#include "app/recording.h"
#include "base/rng.h"
#include "game/autopilot.h"

typedef struct {
    CourseSpec course;
    const char *level_name; // for the results; NULL for a seeded course
    bool fresh_seeds;       // each run gets a new seed, drawn from `entropy`
    uint64_t entropy;
    bool autoplay;
    uint32_t jitter_ms;
    Recording *recording; // borrowed; may be NULL
    // Called once for each run that took a step, when it ends or is left, after it has been saved.
    void (*on_run_over)(const Run *run);
} SittingOptions;

typedef enum {
    PHASE_READY,
    PHASE_RUNNING,
    PHASE_RESULTS,
} Phase;

enum {
    // Jump does nothing for this long after a run, so that mashing it does not skip the results.
    RESULTS_GUARD_TICKS = TICKS_PER_SECOND / 2
};

typedef struct {
    SittingOptions options;
    Console *console;
    Run *run;
    Autopilot *autopilot; // NULL while a person plays
    Clock clock;
    Rng seeds;
    Phase phase;
    uint32_t phase_ticks;
    bool paused;
    const char *pause_reason; // NULL if the player asked for it
    uint64_t best;
    bool beat_best;
} Sitting;

Sitting *sitting_create(Console *console, const SittingOptions *options);

// Saves and reports the run under way, if there is one.
void sitting_destroy(Sitting *sitting);

// Whether the player's hands are on a run that is under way, even if it is paused.
static inline bool sitting_is_played(const Sitting *sitting) {
    return sitting->phase == PHASE_RUNNING && !sitting->autopilot;
}

Screen sitting_screen(Sitting *sitting);
