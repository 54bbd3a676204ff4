// All that is saved about the player.
#pragma once

#include "game/adventure.h"
#include "save/missions.h"
#include "save/shelf.h"

enum {
    BOARDS_MOST = MODE_COUNT * (VIEW_COUNT + 1) * 2,
    DAYS_MOST = 400,
    ADVENTURES_MOST = 4,
    WORN_KEY_BYTES = 32
};

typedef struct {
    Tally tally;
    uint64_t runs, ticks;
} Totals;

// Go on with it by run_resume(&spec, &journey).
typedef struct {
    CourseSpec spec;
    Journey journey;
    bool assisted;
} SavedAdventure;

// Keys in the table of scarves and trails; empty for the first of each.
typedef struct {
    char scarf[WORN_KEY_BYTES], trail[WORN_KEY_BYTES];
} Worn;

typedef struct {
    Totals totals;
    Mission missions[MISSION_COUNT];
    Worn worn;
    bool taught; // the lessons were finished or skipped
    Entry bests[BOARDS_MOST];
    Entry days[DAYS_MOST]; // of Daily, the latest first
    // The latest first. There are more than one only if several copies of the game ran at once.
    SavedAdventure adventures[ADVENTURES_MOST];
    uint32_t best_count, day_count, adventure_count;
    Shelf replays;
} Profile;

// That of someone who has never played.
void profile_reset(Profile *profile);

// Lifetime coins. Spending takes nothing off them.
uint64_t profile_coins(const Profile *profile);

uint32_t profile_missions_done(const Profile *profile);

// These give NULL if there is none.
const Entry *profile_best(const Profile *profile, Board board);
const Entry *profile_best_of_day(const Profile *profile, const char *seed, bool marked);
const SavedAdventure *profile_adventure(const Profile *profile);
