// A level on its way from one screen to another, and what all screens do with one.
#pragma once

#include "app/app_context.h"
#include "core/generator/own_pieces.h"

// Zeroed, there is none. Whoever takes it frees its text.
typedef struct {
    Buffer text;
    LevelOrigin origin;
    uint64_t id;  // on the shelf; 0 if it is not there
    size_t trial; // its number, if it is one
    bool edits;   // rather than plays
} LevelPick;

LevelPick level_pick_trial(size_t number);

// Each of these three gives none, and a notice, if it fails.

LevelPick level_pick_from_shelf(AppContext *context, uint64_t id);

// From a level file, a code or a link. The level is put on the shelf, unless it is there.
LevelPick level_pick_received(AppContext *context, Text file);

// A copy to edit, under a name of its own.
LevelPick level_pick_remix(AppContext *context, Text text);

// Copies the level's link in a browser, and its code elsewhere.
void level_share(AppContext *context, Text text);

// What a level is called where it has no name.
const char *level_title(const char *name);

// Fails, with the cause, if a level of the shelf cannot be mixed into Endless.
bool level_can_be_piece(AppContext *context, uint64_t id, Error *error);

// Adds the levels of the shelf that are to be mixed into Endless. Each that cannot be gets a
// notice.
void level_pieces_from_shelf(AppContext *context, OwnPieces *own);

// Arranges one notice for each level that a course leaves out.
void level_pieces_tell(AppContext *context, OwnPieces *own);
