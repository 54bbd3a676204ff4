// The settings file: its text format of `name = value` lines, and loading and saving it. Saving
// edits the file in place, so the player's own lines and comments stay.
#pragma once

#include "app/settings/settings.h"
#include "core/base/text.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_PROBLEMS = 10
};

typedef struct {
    Error at[SETTINGS_MAX_PROBLEMS];
    size_t count;
} SettingsProblems;

// The text

// By Quality. The page's address has the same words.
extern const char *const QUALITY_WORDS[QUALITY_HIGH + 1];

// Applies every good line of a file. A bad line changes nothing, and is added to `problems`.
void settings_read(Settings *settings, Text file, SettingsProblems *problems);

// Appends a whole file that gives these settings, with a comment on each.
void settings_write(const Settings *settings, Buffer *out);

// Sets in the file, as in `to`, whatever differs between `from` and `to`. Fails if it is not text.
bool settings_amend(Buffer *file, const Settings *from, const Settings *to, Error *error);

bool settings_differ(const Settings *a, const Settings *b);

// The file on disk

// Appends the file's path. Fails if the environment names no folder for configuration.
bool settings_file_path(Buffer *path, Error *error);

// Returns the defaults, changed by whatever can be read from the file. A missing file is created
// with the defaults; an existing one is never changed.
Settings settings_file_load(const char *path, SettingsProblems *problems);

// Fills an empty buffer with what settings_file_save() would write. Free it even after a failure.
bool settings_file_text(const char *path, const Settings *from, const Settings *to, Buffer *file,
                        Error *error);

// Writes only what differs between `from` and `to`, so whatever else was edited meanwhile stays.
bool settings_file_save(const char *path, const Settings *from, const Settings *to, Error *error);
