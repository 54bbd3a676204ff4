// Whether seeded courses serve a tuning. Where nothing that is proposed can be proved, plain ground
// is laid, and a course with much of that is fair but dull.
#pragma once

#include "core/world/piece.h"

// From this share of fallback in a view on, its course does not serve the tuning.
#define MOST_FALLBACK 0.05

// Zeroed, it has seen nothing.
typedef struct {
    double metres[VIEW_COUNT], fallback[VIEW_COUNT];
    double stones[VIEW_COUNT]; // metres of first-person crossings that have no wall
} TuningFit;

void tuning_fit_add(TuningFit *fit, const Piece *piece);

void tuning_fit_merge(TuningFit *fit, const TuningFit *other);

// The share of fallback in the view that has the most. Stepping stones count as that where they are
// half of the way, as they are for a runner who can use no wall. A short course counts as 150 m.
double tuning_fit_worst(const TuningFit *fit, View *view);

typedef struct {
    char string[120];
} FitWords;

// Empty if the tuning is served.
FitWords tuning_fit_words(const TuningFit *fit);
