// A middling player's career in Endless: the autopilot with a loose hand, which tries the hard
// roads in every other run and buys the cheapest look that it can.
#include "core/autopilot/autopilot.h"
#include "save/saves.h"
#include "soak/soak.h"

enum {
    JITTER_MS = 200,
    AIM_ERROR = 4,
    FIRST_RUNS = 5,
    TICKS_A_MINUTE = 60 * TICKS_PER_SECOND
};

// Returns whether it gained a mission or a look.
static bool play_run(Saves *saves, uint32_t seed) {
    const Profile *profile = saves_profile(saves);
    CourseSpec spec = {.all_views = true, .tuning = tuning_default()};
    (void)snprintf(spec.seed, sizeof spec.seed, "career-%u-%u", seed,
                   (uint32_t)profile->totals.runs);
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, JITTER_MS);
    autopilot_set_aim_error(autopilot, AIM_ERROR);
    autopilot_set_bold(autopilot, profile->totals.runs % 2);
    const uint32_t missions_before = profile_missions_done(profile);
    saves_begin_run(saves, run);
    while (run->result == RESULT_RUNNING) {
        run_step(run, autopilot_input(autopilot));
        saves_step_run(saves, run->input, ASSIST_NONE);
    }
    saves_end_run(saves);
    autopilot_destroy(autopilot);
    run_destroy(run);
    const Unlock *look = profile_next_unlock(profile, true);
    const bool has_bought = look && saves_wear(saves, look);
    return has_bought || profile_missions_done(profile) > missions_before;
}

bool soak_career(uint32_t minutes, uint32_t seed) {
    Saves *saves = saves_open(NULL);
    const Profile *profile = saves_profile(saves);
    const Totals *totals = &profile->totals;
    uint32_t gainful = 0;
    for (uint64_t hour = 0;
         totals->runs < FIRST_RUNS || totals->ticks < (uint64_t)minutes * TICKS_A_MINUTE;) {
        gainful += play_run(saves, seed) && totals->runs <= FIRST_RUNS;
        if (totals->runs != FIRST_RUNS && totals->ticks / TICKS_A_MINUTE / 60 == hour)
            continue;
        hour = totals->ticks / TICKS_A_MINUTE / 60;
        printf("%u minutes, %u runs: rank %u, %u coins\n",
               (uint32_t)(totals->ticks / TICKS_A_MINUTE), (uint32_t)totals->runs,
               profile_rank(profile), (uint32_t)profile_coins(profile));
    }
    const Unlock *by_rank = profile_next_unlock(profile, false),
                 *for_sale = profile_next_unlock(profile, true);
    printf("%u of the first %d runs gained something; still to come: %s and %s\n", gainful,
           FIRST_RUNS, by_rank ? by_rank->key : "nothing", for_sale ? for_sale->key : "nothing");
    saves_close(saves);
    return gainful == FIRST_RUNS && (by_rank || for_sale);
}
