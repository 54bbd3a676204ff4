// Sets up and looks into the saves for the window's tests.
//
//   adventure_saves save      saves an adventure whose next section needs no input
//   adventure_saves show      prints how the saved adventure stands
//   adventure_saves arrived   succeeds if the runner has come from the last gate into its plaza
#include <stdio.h>
#include <string.h>

#include "support/checkpoint.h"
#include "support/saved_adventure.h"

enum {
    FIRST_SEED = 3, // which serves; the next are tried in case the generator has changed
    MOST_SEEDS = 50,
    MOST_TICKS = 100 * TICKS_PER_SECOND
};

// At a walk, a section is so short that a head start and some rescues cover it.
static CourseSpec gentle_course(int seed) {
    CourseSpec spec = {.all_views = true, .mode = MODE_ADVENTURE, .tuning = tuning_default()};
    Error error;
    tuning_set(&spec.tuning, text_of("start_speed"), 2, &error);
    tuning_set(&spec.tuning, text_of("top_speed"), 2, &error);
    (void)snprintf(spec.seed, sizeof spec.seed, "%d", seed);
    return spec;
}

static const AdventureSave start = {
    .at = CHECKPOINT(1, 200),
    .coins = 125,
    .levels = {[POWERUP_SHIELD] = 3, [POWERUP_SECOND_WIND] = 3, [POWERUP_HEAD_START] = 3}};

static bool offers_all_quests_at_both_plazas(const CourseSpec *spec, QuestBoard *first) {
    Run *run = run_resume(spec, &start);
    *first = run_quest_board(run);
    const bool has_quests = run->adventure.quest_count == QUESTS_OFFERED;
    run_step(run, (Input){.choice = CHOICE_LEAVE});
    while (run->result == RESULT_RUNNING && !run->adventure.in_plaza && run->tick < MOST_TICKS)
        run_step(run, (Input){0});
    run_step(run, (Input){.choice = CHOICE_ROAD + ROAD_CALM});
    const bool reaches =
        has_quests && run->adventure.in_plaza && run->adventure.quest_count == QUESTS_OFFERED;
    run_destroy(run);
    return reaches;
}

static bool save(Saves *saves) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + MOST_SEEDS; seed++) {
        const CourseSpec spec = gentle_course(seed);
        QuestBoard board;
        if (!offers_all_quests_at_both_plazas(&spec, &board))
            continue;
        save_adventure_at(saves, &spec, &start, &board);
        return true;
    }
    return false;
}

static bool show(const Saves *saves) {
    const SavedAdventure *saved = profile_adventure(saves_profile(saves));
    if (saved)
        printf("plaza %u, road %u, quests %u, magnet %u\n", saved->progress.at.plaza,
               saved->progress.at.road, saved->progress.taken,
               saved->progress.levels[POWERUP_MAGNET]);
    return saved != NULL;
}

// The replay is saved at the gate, and the best score again in the plaza.
static bool has_arrived(const Profile *profile) {
    return profile->bests[0].metres > profile->replays.at[0].entry.metres;
}

int main(int argc, char **argv) {
    Saves *saves = saves_open_default();
    const char *command = argc > 1 ? argv[1] : "show";
    const bool ok = strcmp(command, "arrived") == 0 ? has_arrived(saves_profile(saves))
                    : strcmp(command, "save") == 0  ? save(saves)
                                                    : show(saves);
    saves_close(saves);
    return !ok;
}
