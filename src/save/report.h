// What a run changed, for its results screen.
#pragma once

#include "save/missions.h"
#include "save/unlocks.h"

typedef struct {
    bool counted; // if not, the rest is zeroed
    bool marked;  // ranked apart
    bool new_best, new_best_of_day;
    uint64_t best_before, best_of_day_before; // scores; 0 if there was none
    Quest missions_done[MISSION_COUNT];
    uint32_t missions_done_count;
    uint64_t coins_before, coins_after; // lifetime
    Unlocks unlocked;
} RunReport;
