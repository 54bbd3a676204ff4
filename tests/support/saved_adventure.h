// Puts an adventure into the saves without playing up to it.
#pragma once

#include "save/saves.h"

// Saves the adventure as if it had just reached the plaza of `progress`. With no `board`, it
// searches for the quests.
static inline void save_adventure_at(Saves *saves, const CourseSpec *spec,
                                     const AdventureSave *progress, const QuestBoard *board) {
    Run *run = run_resume_with_board(spec, progress, board);
    run_find_quests(run, &(int64_t){INT64_MAX});
    saves_begin_run(saves, run);
    // Taking a quest and putting it back is a change to save.
    for (int i = 0; i < 2; i++) {
        run_step(run, (Input){.choice = CHOICE_QUEST});
        saves_step_run(saves, run->input, ASSIST_NONE);
    }
    saves_end_run(saves);
    run_destroy(run);
}
