// A change to the profile, as data, so that it can be applied again to whatever another window has
// saved meanwhile.
#pragma once

#include "save/missions.h"
#include "save/profile.h"
#include "save/replay_index.h"
#include "save/unlocks.h"

// What a run changed, for its results screen.
typedef struct {
    bool counted;        // if not, the rest is zeroed
    bool is_nonstandard; // ranked apart
    bool has_old_rules;  // an adventure that began under them: ranked with those, on no course
    // The bests before this run: on its board, and on its course or, in Daily, its day. 0 for none.
    uint64_t best_before, course_best_before;
    Quest missions[MISSION_COUNT]; // as the run left them
    Unlocks unlocked;
    bool has_ranked_up;
    Medal medal;
    char replay[REPLAY_NAME_BYTES]; // its name in the ReplayIndex; empty if it has none
} RunReport;

// A saved adventure, as far as it had got. A key of 0 is none.
typedef struct {
    uint64_t key; // its adventure_key()
    AdventureSave progress;
} AdventureMark;

// Parts that are zeroed change nothing.
typedef struct {
    Totals totals; // to add
    MissionProgress mission_progress[MISSION_COUNT];
    bool ranks;
    uint64_t course;                  // the course_key() that it ranks on
    KeptReplay run;                   // ranked if `ranks`, and indexed if there is a replay
    Buffer replay;                    // owned
    char outdated[REPLAY_NAME_BYTES]; // an earlier replay of the same run, which this one replaces
    AdventureMark dropped;            // is deleted, unless another window has taken it further
    bool saves_adventure;
    SavedAdventure adventure;
    // The save that `adventure` follows from. If the profile no longer holds that, another window
    // has changed or ended it, and `adventure` is not saved. Zeroed for an adventure's first save.
    AdventureMark based_on;
    const Unlock *wears; // which is bought first, if need be and if there are the coins
    uint32_t streak_day;
    bool finishes_tutorial;
    bool moves_lessons;
    uint8_t lessons_passed;
    bool announces;      // marks every unlock so far as shown to the player
    PartKinds explained; // to add
} ProfileUpdate;

// Whether two saves of one adventure agree on its plaza, quests and purchases.
bool adventure_saves_match(const AdventureSave *a, const AdventureSave *b);

// The report has the bests that stood before, and the unlocks that this announced.
RunReport profile_update_apply(const ProfileUpdate *update, Profile *profile, bool with_replay);
