// All that is saved about the player.
#pragma once

#include "core/rules/adventure.h"
#include "core/world/part.h"
#include "save/missions.h"
#include "save/replay_index.h"
#include "save/unlocks.h"

enum {
    BOARDS_MOST = MODE_COUNT * (VIEW_COUNT + 1) * CHARACTER_COUNT * 2,
    BESTS_MOST = 4 * BOARDS_MOST, // with those of old rules
    DAYS_MOST = 400,
    COURSE_BESTS_MOST = 1000,
    ADVENTURES_MOST = 16,
    OUTFIT_KEY_BYTES = 32
};

typedef struct {
    Stats stats;
    uint64_t runs, ticks;
} Totals;

// run_resume_with_board() continues it.
typedef struct {
    CourseSpec spec;
    AdventureSave progress;
    bool assisted;
    // Zeroed if no road had been chosen, or if another GENERATOR_VERSION made the quests.
    QuestBoard board;
    uint32_t old_rules; // as a Board's. An adventure is ranked under the rules that it began with.
} SavedAdventure;

typedef struct {
    uint64_t course; // its course_key()
    bool is_nonstandard;
    uint64_t score;
} CourseBest;

// The key of one Unlock of each kind; empty for the first of that kind.
typedef struct {
    char keys[UNLOCK_KIND_COUNT][OUTFIT_KEY_BYTES];
} EquippedOutfit;

// Days in a row on which the Daily was run.
typedef struct {
    uint32_t last_day; // as daily_day()
    uint32_t days, longest;
} Streak;

// The kite is no part, but has a line of help like one, and so a place in a set of them.
#define HELP_KITE PART_KIND_COUNT
_Static_assert(HELP_KITE < 64, "PartKinds needs a bit for the kite");

typedef struct {
    Totals totals;
    Mission missions[MISSION_COUNT];
    EquippedOutfit worn;
    bool tutorial_done;     // the lessons were finished or skipped
    uint8_t lessons_passed; // the tutorial resumes after so many
    uint32_t announced;     // the rank up to which the player has been told of each unlock
    UnlockSet bought;
    uint64_t spent; // on those
    Streak streak;
    PartKinds explained; // whose line of help has been read
    ScoreEntry bests[BESTS_MOST];
    ScoreEntry days[DAYS_MOST];                 // of Daily, the latest first
    CourseBest course_bests[COURSE_BESTS_MOST]; // by how lately the course was run
    SavedAdventure adventures[ADVENTURES_MOST]; // the latest first
    uint32_t best_count, day_count, course_best_count, adventure_count;
    ReplayIndex replays;
} Profile;

// Resets to a new player's profile.
void profile_reset(Profile *profile);

// Lifetime coins. Spending takes nothing off them.
uint64_t profile_coins(const Profile *profile);

// Those that there are to spend on looks.
uint64_t profile_savings(const Profile *profile);

uint32_t profile_missions_done(const Profile *profile);
uint32_t profile_rank(const Profile *profile);

bool profile_has(const Profile *profile, const Unlock *unlock);

// The first that the player lacks, of those for sale or else of the ranks'. NULL if there is none.
const Unlock *profile_next_unlock(const Profile *profile, bool for_sale);

Character profile_character(const Profile *profile);

// Whether the player is past a first try and its retry, or has played for long in those.
bool profile_has_much_to_lose(const Profile *profile);

// The days of a streak that can still go on `today`, or else 0.
uint32_t profile_streak(const Profile *profile, uint32_t today);

// The best score on a course, or 0.
uint64_t profile_course_best(const Profile *profile, uint64_t course, bool is_nonstandard);

// Identifies an adventure. The key is the same at each of its plazas.
uint64_t adventure_key(const CourseSpec *spec);

// These give NULL if there is none. A day's best is under our rules.
const ScoreEntry *profile_best(const Profile *profile, Board board);
const ScoreEntry *profile_best_of_day(const Profile *profile, const char *seed,
                                      bool is_nonstandard);
const SavedAdventure *profile_adventure(const Profile *profile); // the latest
const SavedAdventure *profile_find_adventure(const Profile *profile, uint64_t key);
