// Saving the run under way: its score, totals, missions, adventure and replay.
#include <assert.h>
#include <string.h>
#include <time.h>

#include "core/base/memory.h"
#include "core/replay/replay.h"
#include "save/saves_internal.h"

enum {
    // Restarting takes one press, so a run that is left sooner than this was not really played.
    COUNTING_TICKS = 3 * TICKS_PER_SECOND,
    REPLAY_ROOM_BYTES = 8 << 20 // hours of play; pages that are not written cost nothing
};

static bool add_to_replay(void *context, const void *bytes, size_t size) {
    Buffer *replay = context;
    if (size >= replay->capacity - replay->size)
        return false;
    buffer_add(replay, bytes, size);
    return true;
}

static const CourseSpec *spec_of(const ActiveRun *active) {
    return course_spec(active->run->course);
}

static bool has_missions(const ActiveRun *active) {
    return active->run && active->assist != ASSIST_AUTOPILOT;
}

void saves_begin_run(Saves *saves, const Run *run) {
    ActiveRun *active = &saves->active;
    const CourseSpec *spec = course_spec(run->course);
    assert(!active->run && run->tick == 0);
    if (spec->level)
        return;
    saves_refresh(saves);
    *active = (ActiveRun){.run = run,
                          .progress = run->origin,
                          .board = run_quest_board(run),
                          .rank_before = profile_rank(&saves->profile)};
    active->replay.data = memory_reserve(NULL, &active->replay.capacity, REPLAY_ROOM_BYTES, 1);
    active->recorder = recorder_create(run, add_to_replay, &active->replay);
    mission_tracker_begin(&active->tracker, saves->profile.missions);
    if (!run->origin.at.plaza)
        return;
    const SavedAdventure *saved = profile_find_adventure(&saves->profile, adventure_key(spec));
    active->saved_totals.runs = 1;
    if (!saved)
        return;
    active->assist = saved->assisted ? ASSIST_SETTINGS : ASSIST_NONE;
    active->old_rules = saved->old_rules;
    active->last_saved = (AdventureMark){adventure_key(spec), run->origin};
    active->progress_is_new =
        saved->progress.at.road && !saved->board.plaza; // so that its quests are found only once
}

const SavedAdventure *saves_adventure_in_the_way(const Saves *saves, const CourseSpec *spec) {
    const Profile *profile = &saves->profile;
    const SavedAdventure *same = profile_find_adventure(profile, adventure_key(spec));
    return same || profile->adventure_count < ADVENTURES_MOST
               ? same
               : &profile->adventures[ADVENTURES_MOST - 1];
}

void saves_replace_adventure(Saves *saves, const SavedAdventure *saved) {
    saves->active.replaces = (AdventureMark){adventure_key(&saved->spec), saved->progress};
}

PlazaSave saves_plaza_save(const Saves *saves) {
    const ActiveRun *active = &saves->active;
    if (!active->run || !active->last_saved.key)
        return PLAZA_NONE_YET;
    const SavedAdventure *saved =
        profile_find_adventure(&saves->profile, adventure_key(spec_of(active)));
    if (!saved || !adventure_saves_match(&saved->progress, &active->last_saved.progress))
        return PLAZA_OVERTAKEN;
    return saves->failing ? PLAZA_UNWRITTEN : PLAZA_SAVED;
}

static void make_due(ActiveRun *active, Due due) {
    active->due = due > active->due ? due : active->due;
}

// A plaza is earned at its gate, seconds before the runner stands in it.
static void follow_progress(ActiveRun *active) {
    const Run *run = active->run;
    const bool jogs_in = run->scripted_move.kind == SCRIPTED_PLAZA_IN;
    const bool is_at_gate = jogs_in && run->events & EVENT_BIT(EVENT_GATE);
    const bool has_chosen = run->adventure.in_plaza && run->input.choice >= CHOICE_QUEST;
    if (jogs_in || run->adventure.in_plaza) {
        active->progress = jogs_in ? run_progress_ahead(run) : run->adventure.progress;
        active->board = run_quest_board(run);
        active->at_plaza = run->stats;
    } else {
        active->progress.done = run->adventure.progress.done;
    }
    const bool is_earned = is_at_gate || has_chosen ||
                           run->events & (EVENT_BIT(EVENT_PLAZA) | EVENT_BIT(EVENT_QUEST_DONE));
    active->progress_is_new |= is_earned || jogs_in;
    if (is_earned)
        make_due(active, is_at_gate ? DUE_WITH_REPLAY : DUE_PROFILE);
}

void saves_step_run(Saves *saves, Input input, AssistLevel assist) {
    ActiveRun *active = &saves->active;
    if (!active->run || active->run->tick == active->tick)
        return;
    active->tick = active->run->tick;
    active->assist = assist > active->assist ? assist : active->assist;
    if (active->assist == ASSIST_AUTOPILOT)
        return;
    recorder_step(active->recorder, input);
    if (spec_of(active)->mode == MODE_ADVENTURE)
        follow_progress(active);
    if (mission_tracker_follow(&active->tracker, &active->run->stats))
        make_due(active, DUE_PROFILE);
}

const Mission *saves_run_missions(const Saves *saves) {
    return has_missions(&saves->active) ? saves->active.tracker.at : NULL;
}

void saves_award_medal(Saves *saves, Medal medal) {
    saves->active.report.medal = medal;
    saves->active.replay_saved_tick = 0; // so that it is saved, even if the last step has been
}

static bool is_over(const ActiveRun *active) {
    return active->run->result != RESULT_RUNNING;
}

// What the run has added to the totals since it was last saved. A resumed run's stats start at
// zero. A section that is left will be run again from its plaza, and counts then.
static Totals take_unsaved_totals(ActiveRun *active) {
    const Run *run = active->run;
    const bool goes_back = active->progress.at.plaza && !is_over(active);
    const Totals totals = {goes_back ? active->at_plaza : run->stats, 1, run->tick};
    Totals more = {.runs = totals.runs - active->saved_totals.runs,
                   .ticks = totals.ticks - active->saved_totals.ticks};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        more.stats.of[stat] = totals.stats.of[stat] - active->saved_totals.stats.of[stat];
    active->saved_totals = totals;
    return more;
}

static void add_score(const ActiveRun *active, ProfileUpdate *update) {
    const Run *run = active->run;
    CourseSpec spec = *spec_of(active);
    spec.from = (PlazaCheckpoint){0};
    update->ranks = true;
    update->course = course_key(&spec);
    update->run = (KeptReplay){.entry = {.board = board_of(&spec, active->assist != ASSIST_NONE),
                                         .score = run_score(run),
                                         .metres = run->metres,
                                         .coins = run->coins,
                                         .when = (int64_t)time(NULL),
                                         .farthest = run->metres,
                                         .medal = active->report.medal},
                               .course = run->origin.at.plaza ? 0 : update->course,
                               .ticks = run->tick};
    update->run.entry.board.old_rules = active->old_rules;
    memcpy(update->run.entry.seed, spec.seed, sizeof spec.seed);
    // Yesterday's still counts, for a run that crosses midnight and for a day that was missed.
    if (spec.mode == MODE_DAILY && daily_day(spec.seed) + 1 >= daily_day_at(update->run.entry.when))
        update->streak_day = daily_day(spec.seed);
}

// The recording goes on afterwards. False if the run has outgrown its room.
static bool add_replay(ActiveRun *active, ProfileUpdate *update) {
    buffer_add(&update->replay, active->replay.data, active->replay.size);
    active->replay_saved_tick = active->run->tick;
    if (!recorder_end_copy(active->recorder, &update->replay)) {
        buffer_free(&update->replay);
        return false;
    }
    update->run.bytes = (uint32_t)update->replay.size;
    kept_replay_name(&update->run, &update->replay);
    memcpy(update->outdated, active->report.replay, REPLAY_NAME_BYTES);
    memcpy(active->report.replay, update->run.name, REPLAY_NAME_BYTES);
    return true;
}

static void add_progress(ActiveRun *active, ProfileUpdate *update) {
    if (!active->progress.at.plaza)
        return;
    if (is_over(active)) {
        update->dropped = (AdventureMark){adventure_key(spec_of(active)), active->progress};
    } else if (active->progress_is_new) {
        update->dropped = active->replaces;
        update->saves_adventure = true;
        update->adventure =
            (SavedAdventure){*spec_of(active), active->progress, active->assist != ASSIST_NONE,
                             active->board, active->old_rules};
        update->adventure.spec.from = (PlazaCheckpoint){0};
        update->based_on = active->last_saved;
        active->last_saved = (AdventureMark){adventure_key(spec_of(active)), active->progress};
        active->replaces = (AdventureMark){0};
    }
    active->progress_is_new = false;
}

// The run's own earlier save is not a best to beat.
static void note_best(uint64_t *before, uint64_t held, const ActiveRun *active) {
    if (!active->report.counted || held > active->ranked_score)
        *before = held;
}

static void add_to_report(ActiveRun *active, const RunReport *saved, const ScoreEntry *entry) {
    RunReport *report = &active->report;
    note_best(&report->best_before, saved->best_before, active);
    note_best(&report->course_best_before, saved->course_best_before, active);
    report->unlocked = saved->unlocked;
    report->is_nonstandard = entry->board.is_nonstandard;
    report->has_old_rules = entry->board.old_rules;
    report->counted = true;
    active->ranked_score = entry->score;
}

static void save(Saves *saves, Due due) {
    ActiveRun *active = &saves->active;
    ProfileUpdate update = {.totals = take_unsaved_totals(active), .announces = is_over(active)};
    for (uint32_t i = 0; i < MISSION_COUNT && has_missions(active); i++)
        update.mission_progress[i] = mission_tracker_take_progress(&active->tracker, i);
    add_score(active, &update);
    if (due == DUE_WITH_REPLAY && !add_replay(active, &update))
        notices_add(&saves->notices, "That run was too long to keep as a replay.");
    add_progress(active, &update);
    const RunReport saved = saves_commit(saves, &update);
    add_to_report(active, &saved, &update.run.entry);
    active->due = DUE_NOTHING;
}

void saves_flush(Saves *saves) {
    if (saves->active.due)
        save(saves, saves->active.due);
}

bool saves_run_counts(const Saves *saves) {
    const ActiveRun *active = &saves->active;
    return active->run && active->assist != ASSIST_AUTOPILOT &&
           (is_over(active) || active->run->tick >= COUNTING_TICKS || active->due ||
            active->report.counted);
}

// Nothing is written without a step since the last save, so windows that close together cannot
// race.
void saves_save_run(Saves *saves) {
    if (saves_run_counts(saves) && saves->active.run->tick != saves->active.replay_saved_tick)
        save(saves, DUE_WITH_REPLAY);
}

void saves_forget_run(Saves *saves) {
    ActiveRun *active = &saves->active;
    if (active->run)
        (void)recorder_finish(active->recorder);
    buffer_free(&active->replay);
    *active = (ActiveRun){0};
}

// The results also list what was announced on the way, in a pause.
static Unlocks unlocks_of_run(const Saves *saves) {
    const Unlocks unannounced = saves->active.report.unlocked;
    const Unlocks earned =
        unlocks_between(saves->active.rank_before, profile_rank(&saves->profile));
    return earned.count > unannounced.count ? earned : unannounced;
}

RunReport saves_end_run(Saves *saves) {
    const ActiveRun *active = &saves->active;
    saves_save_run(saves);
    RunReport report = active->report;
    if (report.counted && is_over(active))
        report.unlocked = unlocks_of_run(saves);
    report.has_ranked_up = report.counted && profile_rank(&saves->profile) > active->rank_before;
    for (uint32_t i = 0; i < MISSION_COUNT && report.counted && has_missions(active); i++)
        report.missions[i] = active->tracker.at[i].quest;
    saves_forget_run(saves);
    return report;
}
