// What the save system's files share.
#pragma once

#include "core/replay/recorder.h"
#include "save/notices.h"
#include "save/profile.h"
#include "save/profile_update.h"
#include "save/save_files.h"
#include "save/saves.h"

// What must be saved after this frame, in order of cost.
typedef enum {
    DUE_NOTHING,
    DUE_PROFILE,
    DUE_WITH_REPLAY
} Due;

// The run under way. Each of its many saves adds only what is new since the last.
typedef struct {
    const Run *run;     // NULL if there is none, or it is of a level
    uint32_t old_rules; // of the adventure that it goes on with
    AssistLevel assist;
    Recorder *recorder;
    uint32_t tick; // the last that was recorded
    Buffer replay; // with all its room from the start
    MissionTracker tracker;
    Due due;
    // What is already in the profile.
    Totals saved_totals;
    uint64_t ranked_score;
    uint32_t replay_saved_tick;
    uint32_t rank_before; // when the run began
    RunReport report;
    // In Adventure, from the gate of the first plaza on.
    AdventureSave progress; // to go on from
    QuestBoard board;       // of its plaza, once the runner has stood there
    Stats at_plaza;
    bool progress_is_new;
    AdventureMark last_saved; // or loaded; zeroed until there is one
    AdventureMark replaces;   // the adventure that the player agreed to lose for this one
} ActiveRun;

struct Saves {
    Profile profile; // the file as last read, with the pending updates applied
    bool has_files;
    SaveFiles files;
    ProfileUpdate *pending;
    size_t pending_count, pending_capacity;
    bool owes_only_replays; // all else that was pending has been written
    Notices notices;
    // These two become notices only in saves_take_notice(), so that no notice is stale.
    bool failing, told_of_failing;
    bool must_tell_of_replay; // that did not fit, though its score did
    Error failure;            // the cause of either
    ActiveRun active;
    Shelf *shelf;
};

// Applies the update, and tries to write it. Takes ownership of its replay.
RunReport saves_commit(Saves *saves, const ProfileUpdate *update);

// Stops following the run under way, if there is one, and saves no more of it.
void saves_forget_run(Saves *saves);
