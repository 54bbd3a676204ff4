#include "save/change.h"

#include "base/hash.h"

// Not course_key(), since an adventure outlasts a change of rules.
uint64_t adventure_key(const CourseSpec *spec) {
    return hash_word(course_spec_seed(spec), course_is_standard(spec)) | 1;
}

// Makes room at the front of a list. If it is full, the last item goes.
static void open_front(void *items, size_t item_size, uint32_t *count, uint32_t most) {
    *count += *count < most;
    memmove((char *)items + item_size, items, (*count - 1) * item_size);
}

static void add_totals(Totals *totals, const Totals *more) {
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        totals->tally.of[feat] += more->tally.of[feat];
    totals->runs += more->runs;
    totals->ticks += more->ticks;
}

static void advance_missions(Profile *profile, const Stride *strides, RunReport *report) {
    for (uint32_t i = 0; i < MISSION_COUNT; i++) {
        Mission *mission = &profile->missions[i];
        if (mission_advance(mission, strides[i])) {
            report->missions_done[report->missions_done_count++] = mission->quest;
            *mission = mission_make(i, mission->level + 1);
        }
    }
}

// `held` is the one in the list that it has to beat, or NULL.
static bool challenge(const Entry *entry, const Entry *held, Entry *list, uint32_t *count,
                      uint32_t most) {
    if (entry->score <= (held ? held->score : 0))
        return false;
    if (!held)
        open_front(list, sizeof *list, count, most);
    list[held ? held - list : 0] = *entry;
    return true;
}

static void rank(Profile *profile, const Entry *entry, RunReport *report) {
    const Entry *held = profile_best(profile, entry->board);
    report->counted = true;
    report->marked = entry->board.marked;
    report->best_before = held ? held->score : 0;
    report->new_best = challenge(entry, held, profile->bests, &profile->best_count, BOARDS_MOST);
    if (entry->board.mode != MODE_DAILY)
        return;
    held = profile_best_of_day(profile, entry->seed, entry->board.marked);
    report->best_of_day_before = held ? held->score : 0;
    report->new_best_of_day = challenge(entry, held, profile->days, &profile->day_count, DAYS_MOST);
}

static void drop_adventure(Profile *profile, uint64_t key) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < profile->adventure_count; i++)
        if (adventure_key(&profile->adventures[i].spec) != key)
            profile->adventures[kept++] = profile->adventures[i];
    profile->adventure_count = kept;
}

static void save_adventure(Profile *profile, const SavedAdventure *adventure) {
    const uint64_t key = adventure_key(&adventure->spec);
    // Another copy of the game may have taken the same one further.
    for (uint32_t i = 0; i < profile->adventure_count; i++)
        if (adventure_key(&profile->adventures[i].spec) == key &&
            profile->adventures[i].journey.at.plaza > adventure->journey.at.plaza)
            return;
    drop_adventure(profile, key);
    open_front(profile->adventures, sizeof *adventure, &profile->adventure_count, ADVENTURES_MOST);
    profile->adventures[0] = *adventure;
}

RunReport change_apply(const Change *change, Profile *profile, bool with_replay) {
    RunReport report = {0};
    add_totals(&profile->totals, &change->totals);
    report.coins_after = profile_coins(profile);
    advance_missions(profile, change->strides, &report);
    if (change->ranks)
        rank(profile, &change->run.entry, &report);
    if (with_replay && change->replay.size)
        shelf_add(&profile->replays, &change->run);
    if (change->dropped)
        drop_adventure(profile, change->dropped);
    if (change->saves_adventure)
        save_adventure(profile, &change->adventure);
    if (change->wears_scarf)
        memcpy(profile->worn.scarf, change->worn.scarf, WORN_KEY_BYTES);
    if (change->wears_trail)
        memcpy(profile->worn.trail, change->worn.trail, WORN_KEY_BYTES);
    profile->taught |= change->teaches;
    return report;
}
