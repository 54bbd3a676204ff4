// A level that is being edited. It is its text: an edit changes only the lines of the things that
// it touches, so comments and whatever else is there stay as they were written. Undo puts text
// back.
#pragma once

#include "core/level/statements.h"

typedef struct {
    LevelThing is;
    size_t at, size; // of its statement in the text; the size is 0 for one that has just been added
    bool is_selected;
    bool is_changed, is_removed; // since the last commit
} DraftThing;

// One step of the history: at a place in the text, some bytes took the place of others.
typedef struct {
    size_t at;
    Buffer before, after;
} DraftEdit;

// A Draft points into itself, so it must not be moved or copied.
typedef struct {
    Buffer text;
    Level level; // always one that can be started
    CourseSpec spec;
    DraftThing *things; // in the order of their lines
    size_t thing_count, thing_capacity;
    DraftEdit *history;
    size_t edit_count, edit_capacity, done; // the edits from `done` on have been undone
    uint32_t revision;                      // counts every change of the text
    bool was_map;                           // see draft_write_file()
} Draft;

// `text` is a small level's, as level_text_read() gives it. A map becomes statements, and so do a
// start, a finish and a floor that were left unsaid. Free the draft either way.
bool draft_open(Draft *draft, Text text, Error *error);
void draft_free(Draft *draft);

static inline Text draft_text(const Draft *draft) {
    return (Text){draft->text.data, draft->text.size};
}

// Adds the text, with a map in place of its statements if it came as one and cells can still hold
// it.
void draft_write_file(const Draft *draft, Buffer *out);

// An edit is any number of changes to `things`, and then a commit.

// The pointer lasts until the next is added.
DraftThing *draft_add(Draft *draft, LevelThing thing);

// Makes the changes one step of the history, if they change anything. If the level could not then
// be started, this fails and drops them.
bool draft_commit(Draft *draft, Error *error);

// Each is a step by itself, and fails as a commit does.
bool draft_set_key(Draft *draft, const char *key, const char *value, Error *error);
bool draft_set_name(Draft *draft, const char *name, Error *error);
bool draft_replace(Draft *draft, Text text, Error *error);

// False if there is nothing to undo or to redo.
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

// The start or the finish, of which there is always one.
DraftThing *draft_find(const Draft *draft, ThingKind kind);
