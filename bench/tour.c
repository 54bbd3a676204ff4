// tour VIEW BIOME|surge low|high: the game's own window, in which the autopilot plays seed 1
// from within a biome, counted from 0, or from its first surge. A biome's stretch has no surge.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/screens/play_screen.h"
#include "core/world/biome.h"

#define FIRST_METRES 150.0 // into the biome

typedef struct {
    View view;
    double metres;
    bool in_surge;
} TourStart;

#define WATCHED_METRES 160.0
#define STRIDE_METRES 20.0

// The course is laid only a little way ahead, so the search moves the runner along.
static void skip_to_stretch(Run *run, const TourStart *start) {
    for (int stride = 0;; stride++) {
        run_skip_to(run, start->metres + stride * STRIDE_METRES);
        const double x = run->runner.position.x;
        const Box *surge = world_next_surge(course_world(run->course), x);
        const double ahead = surge ? surge->min.x - x : INFINITY;
        if (start->in_surge ? ahead < STRIDE_METRES : ahead > WATCHED_METRES)
            return;
    }
}

static Screen begin_at(AppContext *context, void *user_data) {
    const TourStart *start = user_data;
    const CourseSpec course = {.seed = "1", .view = start->view, .tuning = tuning_default()};
    PlayScreen *play = play_create(context, &(PlayOptions){.course = course});
    skip_to_stretch(play->run, start);
    presentation_reset(&context->presentation, play->run);
    play->options.autoplay = true;
    play_start(play);
    return play_screen(play);
}

int main(int argc, char **argv) {
    TourStart start = {0};
    if (argc != 4 || !view_from_name(text_of(argv[1]), &start.view)) {
        (void)fputs("usage: tour VIEW BIOME|surge low|high\n", stderr);
        return 2;
    }
    start.metres = strtod(argv[2], NULL) * BIOME_METRES + FIRST_METRES;
    start.in_surge = strcmp(argv[2], "surge") == 0;
    App *app = app_create();
    Settings settings = app_context(app)->settings;
    settings.quality = strcmp(argv[3], "high") == 0 ? QUALITY_HIGH : QUALITY_LOW;
    context_set_settings(app_context(app), &settings);
    Error error;
    if (!app_open(app, (AppOptions){1280, 720, begin_at, &start}, &error)) {
        (void)fprintf(stderr, "tour: %s\n", error.message);
        return 1;
    }
    app_run(app);
    return 0;
}
