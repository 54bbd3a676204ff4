#include "core/course/tuning_fit.h"

#include <stdio.h>

#define LEAST_METRES 150.0

static bool is_stepping_stones(const Piece *piece) {
    uint32_t floors = 0;
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        if (part_is_run_wall(part))
            return false;
        floors += part->kind == PART_BOX;
    }
    return VIEWS[piece->view].steering == STEERING_LOOK && floors > 1;
}

void tuning_fit_merge(TuningFit *fit, const TuningFit *other) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        fit->metres[view] += other->metres[view];
        fit->fallback[view] += other->fallback[view];
        fit->stones[view] += other->stones[view];
    }
}

void tuning_fit_add(TuningFit *fit, const Piece *piece) {
    fit->metres[piece->view] += piece->to - piece->from;
    fit->fallback[piece->view] += piece->fallback ? piece->to - piece->from : 0;
    fit->stones[piece->view] += is_stepping_stones(piece) ? piece->to - piece->from : 0;
}

double tuning_fit_worst(const TuningFit *fit, View *view) {
    double worst = 0;
    *view = 0;
    for (View each = 0; each < VIEW_COUNT; each++) {
        const double metres = max_of(fit->metres[each], LEAST_METRES), stones = fit->stones[each];
        const double share = (fit->fallback[each] + (2 * stones >= metres ? stones : 0)) / metres;
        *view = share > worst ? each : *view;
        worst = max_of(worst, share);
    }
    return worst;
}

FitWords tuning_fit_words(const TuningFit *fit) {
    FitWords words = {0};
    View view;
    const double share = tuning_fit_worst(fit, &view);
    if (share >= MOST_FALLBACK)
        (void)snprintf(words.string, sizeof words.string,
                       "%s is %d%% plain ground%s, because this tuning can pass too little else",
                       VIEWS[view].the_noun, (int)floor(100 * share + 0.5),
                       2 * fit->stones[view] >= fit->metres[view] ? " and stepping stones" : "");
    return words;
}
