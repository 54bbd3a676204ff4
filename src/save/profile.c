#include "save/profile.h"

#include <string.h>

#include "core/base/hash.h"

void profile_reset(Profile *profile) {
    memset(profile, 0, sizeof *profile);
    profile->announced = rank_after(0);
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        profile->missions[i] = mission_make(i, 0);
}

uint64_t profile_coins(const Profile *profile) {
    return (uint64_t)profile->totals.stats.of[STAT_COINS];
}

uint64_t profile_savings(const Profile *profile) {
    const uint64_t coins = profile_coins(profile);
    return coins > profile->spent ? coins - profile->spent : 0;
}

uint32_t profile_missions_done(const Profile *profile) {
    uint32_t done = 0;
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        done += profile->missions[i].level;
    return done;
}

uint32_t profile_rank(const Profile *profile) {
    return rank_after(profile_missions_done(profile));
}

bool profile_has(const Profile *profile, const Unlock *unlock) {
    return unlock->rank ? unlock->rank <= profile_rank(profile)
                        : (profile->bought & unlock_bit(unlock)) != 0;
}

const Unlock *profile_next_unlock(const Profile *profile, bool for_sale) {
    const Unlocks all = unlocks_all();
    for (const Unlock *unlock = all.at; unlock < all.at + all.count; unlock++)
        if ((unlock->price > 0) == for_sale && !profile_has(profile, unlock))
            return unlock;
    return NULL;
}

Character profile_character(const Profile *profile) {
    Character character = CHARACTER_FOX;
    character_from_key(text_of(profile->worn.keys[UNLOCK_RUNNER]), &character);
    return character;
}

bool profile_has_much_to_lose(const Profile *profile) {
    const uint64_t long_seconds = 300;
    return profile->totals.runs > 2 || profile->totals.ticks >= long_seconds * TICKS_PER_SECOND;
}

uint32_t profile_streak(const Profile *profile, uint32_t today) {
    return profile->streak.last_day + 1 >= today ? profile->streak.days : 0;
}

// The replay index counts too, since formats 1 and 2 kept a course's best only as its ghost.
uint64_t profile_course_best(const Profile *profile, uint64_t course, bool is_nonstandard) {
    const KeptReplay *ghost = replay_index_ghost(&profile->replays, course, is_nonstandard);
    const uint64_t score = ghost ? ghost->entry.score : 0;
    for (uint32_t i = 0; i < profile->course_best_count; i++) {
        const CourseBest *best = &profile->course_bests[i];
        if (best->course == course && best->is_nonstandard == is_nonstandard && best->score > score)
            return best->score;
    }
    return score;
}

// Not course_key(), since an adventure outlasts a change of rules.
uint64_t adventure_key(const CourseSpec *spec) {
    return hash_word(course_spec_seed(spec),
                     course_is_standard(spec) | (uint64_t)spec->character << 1) |
           1;
}

const ScoreEntry *profile_best(const Profile *profile, Board board) {
    for (uint32_t i = 0; i < profile->best_count; i++)
        if (board_equals(profile->bests[i].board, board))
            return &profile->bests[i];
    return NULL;
}

const ScoreEntry *profile_best_of_day(const Profile *profile, const char *seed,
                                      bool is_nonstandard) {
    for (uint32_t i = 0; i < profile->day_count; i++)
        if (profile->days[i].board.is_nonstandard == is_nonstandard &&
            !profile->days[i].board.old_rules && strcmp(profile->days[i].seed, seed) == 0)
            return &profile->days[i];
    return NULL;
}

const SavedAdventure *profile_adventure(const Profile *profile) {
    return profile->adventure_count ? &profile->adventures[0] : NULL;
}

const SavedAdventure *profile_find_adventure(const Profile *profile, uint64_t key) {
    for (uint32_t i = 0; i < profile->adventure_count; i++)
        if (adventure_key(&profile->adventures[i].spec) == key)
            return &profile->adventures[i];
    return NULL;
}
