// The card that sums up a run. It keeps to the far side of the screen from the runner, so that the
// player can see what went wrong.
#pragma once

#include "game/run.h"
#include "ui/prompt.h"

typedef struct {
    const Run *run;
    float seconds;          // since the run ended
    uint64_t best;          // the best score so far, this one included
    bool beat_best;         // of an earlier run
    const char *level_name; // NULL for a seeded course
    const char *problem;    // a line of bad news, or NULL
    bool accepts_again;     // `again` is shown dimmed until it would work
    Prompt again;
    Prompts others;
} ResultsScreen;

void results_draw(Canvas *canvas, const ResultsScreen *screen);

// How a run that is over ended, in a few words.
const char *results_headline(const Run *run);
