// The saves, as the rest of the program sees them. Nothing here fails: what cannot be written is
// kept in memory and tried again, and the player gets a notice.
#pragma once

#include "core/replay/playback.h"
#include "save/notices.h"
#include "save/profile.h"
#include "save/profile_update.h"
#include "save/save_archive.h"
#include "save/shelf.h"

typedef struct Saves Saves;

// Opens $XDG_DATA_HOME/surefoot.
Saves *saves_open_default(void);

// With a NULL folder, the saves are kept only in memory.
Saves *saves_open(const char *folder);

// End the run first. Does nothing with NULL.
void saves_close(Saves *saves);

// The pointer lasts as long as the saves. What it points to changes with each save.
const Profile *saves_profile(const Saves *saves);

// The player's levels. The pointer lasts as long as the saves.
Shelf *saves_shelf(const Saves *saves);

// Reads what other windows have saved. Writes nothing, and never waits for the lock.
void saves_refresh(Saves *saves);

// Tries again to write what could not be written.
void saves_retry(Saves *saves);

// The next thing that the player must be told. False if there is none.
bool saves_take_notice(Saves *saves, Notice *notice);

// Whether saving has begun or ceased to fail, so that a notice on screen may no longer be true.
bool saves_has_urgent_notice(const Saves *saves);

// Whether the last try at saving worked.
bool saves_is_saved(const Saves *saves);

// Wears a look or chooses a runner, and buys it first if need be. Returns false, and changes
// nothing, if the player has not the rank or the coins.
bool saves_wear(Saves *saves, const Unlock *unlock);

// Remembers that the lessons need not be offered again.
void saves_mark_tutorial_done(Saves *saves);

// As saves_mark_tutorial_done(), and the lessons will next begin from the first.
void saves_finish_lessons(Saves *saves);

// Remembers how many lessons are passed. Only saves_finish_lessons() takes that back to 0.
void saves_pass_lessons(Saves *saves, uint8_t count);

// Remembers that the line of help for each of these parts has been read.
void saves_mark_explained(Saves *saves, PartKinds kinds);

// Returns the unlocks that the player has not been shown, and marks them as shown.
Unlocks saves_take_unlocks(Saves *saves);

// Adds an archive of all the saves as they now stand, those that could not be written too, and of
// the settings and the lab's tuning.
void saves_export(Saves *saves, Text settings, Text tuning, Buffer *out);

// Puts an archive's saves in place of the present ones, and stops following the run under way.
// Its levels are added to the present ones. Unlike the rest, this can fail, and then loses nothing.
bool saves_import(Saves *saves, const SaveArchive *archive, Error *error);

// The run under way

// The highest level at any step of a run decides how the run counts.
typedef enum {
    ASSIST_NONE,
    ASSIST_SETTINGS, // ranked apart
    ASSIST_AUTOPILOT // counts for nothing, like a level file
} AssistLevel;

// Call before the run's first step.
void saves_begin_run(Saves *saves, const Run *run);

// The saved adventure that a new one on this course would replace: the one with its key or, if the
// list is full, the last. NULL if there is none.
const SavedAdventure *saves_adventure_in_the_way(const Saves *saves, const CourseSpec *spec);

// The player has agreed that the run just begun replaces this one, once it reaches a plaza.
void saves_replace_adventure(Saves *saves, const SavedAdventure *saved);

typedef enum {
    PLAZA_NONE_YET,
    PLAZA_SAVED,     // the run's last plaza is on the disk
    PLAZA_UNWRITTEN, // only in memory
    PLAZA_OVERTAKEN  // another window has changed or ended the adventure
} PlazaSave;

PlazaSave saves_plaza_save(const Saves *saves);

// Call after each run_step(), with its input. Neither allocates nor touches the disk.
void saves_step_run(Saves *saves, Input input, AssistLevel assist);

// Call before saves_end_run(), for a Daily that has been finished.
void saves_award_medal(Saves *saves, Medal medal);

// Call once a frame, after its ticks. Saves if they earned something that the player is shown as
// done: a mission, a quest, a plaza or a choice there.
void saves_flush(Saves *saves);

// Whether the run under way would be saved if it were left now.
bool saves_run_counts(const Saves *saves);

// Saves all that leaving the run under way would, but goes on following it.
void saves_save_run(Saves *saves);

// Call when the run has a result or is left, and before it is destroyed. An adventure that is left
// stays saved at its last plaza. With no run under way, it reports one that did not count.
RunReport saves_end_run(Saves *saves);

// The MISSION_COUNT missions with their live progress; NULL unless a run that has missions is under
// way.
const Mission *saves_run_missions(const Saves *saves);

// Replays, which Profile.replays lists

// The best run on this course, to step beside the player's; NULL if there is none. Give it the
// course_spec() of the run. Close it with playback_close().
Playback *saves_open_ghost(Saves *saves, const CourseSpec *spec);

// Opens a replay to watch. NULL, with a notice, if it cannot be read.
Playback *saves_open_replay(Saves *saves, const KeptReplay *replay);

// Reads a replay's bytes. Free `file` either way.
bool saves_read_replay(const Saves *saves, const KeptReplay *replay, Buffer *file, Error *error);
