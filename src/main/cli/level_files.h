// A maker's files on the desktop: the one that `surefoot edit` has open, one that is dropped on the
// window, and a folder of pieces.
#pragma once

#include "app/screens/screen_manager.h"
#include "main/cli/cli.h"

// It points into itself, so it must not be moved. Release `path` with buffer_free().
typedef struct {
    EditorFile file;
    Buffer path;
    uint64_t hash;       // of what the editor last read or wrote there
    bool has_crlf;       // so it is saved with them
    const char *why_new; // that path is not the one that was opened; NULL once the player knows
} EditedFile;

// Reads the file that the command names, or begins a level if there is none yet. Reports any error.
bool edited_file_open(EditedFile *edited, const Options *options, LevelPick *pick);

// Plays a level, or watches a replay.
void dropped_file_open(ScreenManager *screens, const char *path);

// Adds the levels in a folder, and names on standard error each that is left out, now or later.
ExitStatus own_pieces_load(OwnPieces *own, const char *folder);
