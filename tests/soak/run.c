// The distance soak: the autopilot runs far, and must stay alive without drifting. Any six
// seeds in a row give each runner, safe and bold.
#include "app/presentation.h"
#include "core/autopilot/autopilot.h"
#include "soak/soak.h"

#define MOST_DRIFT 1e-6        // metres
#define MEASURED_WITHIN 2000.0 // metres of the end; a greater drift finds no rest point at all

enum {
    TICKS_PER_PICTURE = 30 * TICKS_PER_SECOND,
    REPORT_METRES = 100000
};

// How far a runner who stands on a rest point is from where the generator says it is, and in the
// lanes from the middle of one. Negative for a runner who is elsewhere.
static double drift_of(const Run *run) {
    const Runner *runner = &run->runner;
    const Vec3 feet = runner->position;
    const Pieces here = course_pieces(run->course, feet.x, feet.x);
    // In first person a rest point shares its stretch with other terraces, at any height.
    if (runner->view == VIEW_WALLS || !here.count || !here.at->rests ||
        feet.x < here.at->rest_from || !runner->grounded || run->scripted_move.kind ||
        feet.y != run->previous.position.y || fabs(feet.y - here.at->rest_y) > 0.1)
        return -1;
    // A landing at a very shallow angle can end within the floor's skin, until the next jump.
    if (feet.y < here.at->rest_y - MOST_DRIFT && feet.y > here.at->rest_y - SKIN)
        return -1;
    const bool keeps_lane = runner->view == VIEW_LANES && feet.z == run->previous.position.z;
    return max_of(fabs(feet.y - here.at->rest_y),
                  keeps_lane ? fabs(remainder(feet.z, LANE_WIDTH)) : 0);
}

bool soak_run(uint32_t kilometres, uint32_t seed) {
    CourseSpec spec = {.all_views = true,
                       .character = (Character)(seed % CHARACTER_COUNT),
                       .tuning = tuning_default()};
    const bool is_bold = seed / CHARACTER_COUNT % 2;
    printf("the %s, on %s roads\n", CHARACTERS[spec.character].key, is_bold ? "hard" : "safe");
    (void)snprintf(spec.seed, sizeof spec.seed, "%u", seed);
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    autopilot_set_bold(autopilot, is_bold);
    Presentation presentation = presentation_create(QUALITY_LOW);
    presentation_reset(&presentation, run);
    double drift = 0, measured_at = -INFINITY, report_at = 0;
    for (bool is_running = true; is_running;) {
        run_step(run, autopilot_input(autopilot));
        presentation_tick(&presentation, run);
        if (run->tick % TICKS_PER_PICTURE == 0)
            scene_frame(presentation.scene, run, 1, 1.5f);
        drift = max_of(drift, drift_of(run));
        measured_at = drift_of(run) < 0 ? measured_at : run->metres;
        is_running = run->result == RESULT_RUNNING && run->metres < 1000.0 * kilometres;
        if (run->metres >= report_at + REPORT_METRES || !is_running) {
            report_at += REPORT_METRES;
            printf("%.1f km in %.2f hours: %u bumps, drift %.1e m%s\n", run->metres / 1000,
                   run->tick * TICK_SECONDS / 3600, run->bumps, drift,
                   run->result == RESULT_RUNNING ? "" : ", dead");
        }
    }
    const bool ok = run->result == RESULT_RUNNING && drift < MOST_DRIFT &&
                    run->metres - measured_at < MEASURED_WITHIN;
    presentation_destroy(&presentation);
    autopilot_destroy(autopilot);
    run_destroy(run);
    return ok;
}
