// What the play screen keeps while it plays a level from a list, a link or the editor: its verdict,
// its ghost and its best, and the trail of the last attempt.
#pragma once

#include "app/levels/judge.h"
#include "app/levels/level_pick.h"
#include "core/replay/recorder.h"

// The way that a runner went.
typedef struct {
    Vec3 *at; // the feet, every few ticks
    size_t count, capacity;
    bool has_died;
} AttemptTrail;

typedef struct {
    LevelPick pick;
    Level level;
    CourseSpec spec;
    ShelfLevel entry;
    ShortString hint; // a trial's opening comment
    Judge judge;
    uint32_t attempts;
    // A test is the editor's. It begins at `from`, counts for nothing, and ends with its first run.
    bool is_test;
    Vec3 from;
    AttemptTrail trail;
    // Of the run under way, or the last.
    Playback *ghost;
    const char *ghost_label;
    Recorder *recorder;
    Buffer replay;
    bool has_counted;
    uint64_t score, best_before; // the score is valid once it has counted
    Medal medal;
    LevelPick next; // to go on to, instead of back
} LevelSession;

// Takes the pick's text, which must be a level that can be started.
LevelSession *level_session_create(AppContext *context, LevelPick pick);
LevelSession *level_session_create_test(Text text, Vec3 from);

// Does nothing with NULL.
void level_session_destroy(LevelSession *session);

// For each run: begin before its first step, step after each, and end before it is destroyed.
// Beginning closes the last run's ghost.
void level_session_begin(LevelSession *session, AppContext *context, const Run *run);
void level_session_step(LevelSession *session, const Run *run, Input input);
void level_session_end(LevelSession *session, AppContext *context, const Run *run);

// Sets `next` to this level in the editor, or else to the next trial.
void level_session_go_on(LevelSession *session, AppContext *context, bool edits);

// Takes in the verdict and the medals. Call it once a frame.
void level_session_poll(LevelSession *session, AppContext *context);

// NULL unless it is a trial whose medals have been found.
const MedalScores *level_session_medals(const LevelSession *session);
