#include "save/profile.h"

#include <string.h>

void profile_reset(Profile *profile) {
    memset(profile, 0, sizeof *profile);
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        profile->missions[i] = mission_make(i, 0);
}

uint64_t profile_coins(const Profile *profile) {
    return (uint64_t)profile->totals.tally.of[FEAT_COINS];
}

uint32_t profile_missions_done(const Profile *profile) {
    uint32_t done = 0;
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        done += profile->missions[i].level;
    return done;
}

const Entry *profile_best(const Profile *profile, Board board) {
    for (uint32_t i = 0; i < profile->best_count; i++)
        if (board_equals(profile->bests[i].board, board))
            return &profile->bests[i];
    return NULL;
}

const Entry *profile_best_of_day(const Profile *profile, const char *seed, bool marked) {
    for (uint32_t i = 0; i < profile->day_count; i++)
        if (profile->days[i].board.marked == marked && strcmp(profile->days[i].seed, seed) == 0)
            return &profile->days[i];
    return NULL;
}

const SavedAdventure *profile_adventure(const Profile *profile) {
    return profile->adventure_count ? &profile->adventures[0] : NULL;
}
