#include "save/profile_update.h"

#include <string.h>

// Makes room at the front of a list. If it is full, the last item goes.
static void insert_front(void *items, size_t item_size, uint32_t *count, uint32_t most) {
    *count += *count < most;
    memmove((char *)items + item_size, items, (*count - 1) * item_size);
}

static void add_totals(Totals *totals, const Totals *more) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        totals->stats.of[stat] += more->stats.of[stat];
    totals->runs += more->runs;
    totals->ticks += more->ticks;
}

static void advance_missions(Mission *missions, const MissionProgress *progress) {
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        if (mission_advance(&missions[i], progress[i]))
            missions[i] = mission_make(i, missions[i].level + 1);
}

// `held` is the list's entry for the same board or day, or NULL. Returns its score, or 0.
static uint64_t replace_if_better(const ScoreEntry *entry, const ScoreEntry *held, ScoreEntry *list,
                                  uint32_t *count, uint32_t most) {
    const uint64_t to_beat = held ? held->score : 0;
    if (!held && !entry->score)
        return 0;
    ScoreEntry best = entry->score > to_beat || !held ? *entry : *held;
    if (held) {
        best.farthest = max_of(held->farthest, entry->farthest);
        best.medal = held->medal > entry->medal ? held->medal : entry->medal;
    } else {
        insert_front(list, sizeof *list, count, most);
    }
    list[held ? held - list : 0] = best;
    return to_beat;
}

// Returns the best score on the course before this one.
static uint64_t replace_course_best(Profile *profile, CourseBest run) {
    const uint64_t to_beat = profile_course_best(profile, run.course, run.is_nonstandard);
    CourseBest *list = profile->course_bests;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < profile->course_best_count; i++)
        if (list[i].course != run.course || list[i].is_nonstandard != run.is_nonstandard)
            list[kept++] = list[i];
    profile->course_best_count = kept;
    insert_front(list, sizeof *list, &profile->course_best_count, COURSE_BESTS_MOST);
    list[0] = run;
    list[0].score = run.score > to_beat ? run.score : to_beat;
    return to_beat;
}

static void record_bests(Profile *profile, const ScoreEntry *entry, uint64_t course,
                         RunReport *report) {
    const bool is_nonstandard = entry->board.is_nonstandard;
    report->best_before = replace_if_better(entry, profile_best(profile, entry->board),
                                            profile->bests, &profile->best_count, BESTS_MOST);
    if (entry->board.old_rules)
        return;
    report->course_best_before =
        entry->board.mode == MODE_DAILY
            ? replace_if_better(entry, profile_best_of_day(profile, entry->seed, is_nonstandard),
                                profile->days, &profile->day_count, DAYS_MOST)
            : replace_course_best(profile, (CourseBest){course, is_nonstandard, entry->score});
}

static void index_replay(ReplayIndex *replays, const ProfileUpdate *update) {
    const KeptReplay *outdated = replay_index_find(replays, update->outdated);
    if (outdated)
        replay_index_remove(replays, (uint32_t)(outdated - replays->at));
    replay_index_add(replays, &update->run);
}

// The plaza, the coins spent and the quests done only ever grow.
static bool is_further(const AdventureSave *a, const AdventureSave *b) {
    if (a->at.plaza != b->at.plaza)
        return a->at.plaza > b->at.plaza;
    if (!a->at.road != !b->at.road)
        return a->at.road;
    if (a->spent != b->spent)
        return a->spent > b->spent;
    return adventure_save_quests_done(a) > adventure_save_quests_done(b);
}

// Returns false, and keeps the adventure, if another window has taken it further.
static bool drop_adventure(Profile *profile, uint64_t key, const AdventureSave *progress) {
    const SavedAdventure *saved = profile_find_adventure(profile, key);
    if (!saved)
        return true;
    if (is_further(&saved->progress, progress))
        return false;
    const size_t index = (size_t)(saved - profile->adventures);
    memmove(&profile->adventures[index], saved + 1,
            (--profile->adventure_count - index) * sizeof *saved);
    return true;
}

bool adventure_saves_match(const AdventureSave *a, const AdventureSave *b) {
    return a->at.plaza == b->at.plaza && a->at.road == b->at.road && a->taken == b->taken &&
           a->done == b->done && a->spent == b->spent &&
           memcmp(a->levels, b->levels, sizeof a->levels) == 0;
}

static void save_adventure(Profile *profile, const SavedAdventure *adventure,
                           const AdventureMark *based_on) {
    const SavedAdventure *saved = profile_find_adventure(profile, based_on->key);
    if (based_on->key && !(saved && adventure_saves_match(&saved->progress, &based_on->progress)))
        return;
    if (!drop_adventure(profile, adventure_key(&adventure->spec), &adventure->progress))
        return;
    insert_front(profile->adventures, sizeof *adventure, &profile->adventure_count,
                 ADVENTURES_MOST);
    profile->adventures[0] = *adventure;
}

static void buy_and_wear(Profile *profile, const Unlock *unlock) {
    if (!profile_has(profile, unlock)) {
        if (!unlock->price || unlock->price > profile_savings(profile))
            return;
        profile->bought |= unlock_bit(unlock);
        profile->spent += unlock->price;
    }
    strncpy(profile->worn.keys[unlock->kind], unlock->key, OUTFIT_KEY_BYTES - 1);
}

static void extend_streak(Streak *streak, uint32_t day) {
    if (day <= streak->last_day)
        return;
    streak->days = day == streak->last_day + 1 ? streak->days + 1 : 1;
    streak->last_day = day;
    streak->longest = streak->days > streak->longest ? streak->days : streak->longest;
}

RunReport profile_update_apply(const ProfileUpdate *update, Profile *profile, bool with_replay) {
    RunReport report = {0};
    add_totals(&profile->totals, &update->totals);
    advance_missions(profile->missions, update->mission_progress);
    if (update->ranks)
        record_bests(profile, &update->run.entry, update->course, &report);
    if (with_replay && update->replay.size)
        index_replay(&profile->replays, update);
    if (update->dropped.key)
        drop_adventure(profile, update->dropped.key, &update->dropped.progress);
    if (update->saves_adventure)
        save_adventure(profile, &update->adventure, &update->based_on);
    if (update->wears)
        buy_and_wear(profile, update->wears);
    extend_streak(&profile->streak, update->streak_day);
    profile->tutorial_done |= update->finishes_tutorial;
    // A second window that is further behind takes no lesson back.
    if (update->moves_lessons &&
        (update->finishes_tutorial || update->lessons_passed > profile->lessons_passed))
        profile->lessons_passed = update->lessons_passed;
    profile->explained |= update->explained;
    if (update->announces) {
        report.unlocked = unlocks_between(profile->announced, profile_rank(profile));
        profile->announced = profile_rank(profile);
    }
    return report;
}
