// The player's preferences, and their text form. settings.c declares each once, with its range,
// default and meaning; reading, writing and checks all go by that table.
#pragma once

#include "audio/mixer.h"
#include "base/text.h"
#include "move/tuning.h"

typedef struct {
    double mouse_sensitivity, stick_sensitivity;
    double stick_dead_zone; // a share of the travel
    bool invert_mouse, invert_stick;
} Handling;

typedef struct {
    bool roll, auto_turn, bob;
    Handling handling;
    Volumes volumes;
} Settings;

typedef struct {
    const char *name;
    size_t offset;  // in Settings
    bool is_switch; // a bool, whose values are 0 and 1; otherwise a double
    double low, high, usual;
    const char *meaning;
} Setting;

size_t setting_count(void);
const Setting *setting_at(size_t index);
double setting_get(const Settings *settings, const Setting *setting);
void setting_set(Settings *settings, const Setting *setting, double value);

Settings settings_default(void);

// Applies those that change a run. They go through the tuning, so that a replay holds them.
void settings_tune(const Settings *settings, Tuning *tuning);

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_PROBLEMS = 10
};

typedef struct {
    Error at[SETTINGS_MAX_PROBLEMS];
    size_t count;
} SettingsProblems;

// Applies every good line of a file. Each bad one changes nothing, and is added to `problems`.
void settings_read(Settings *settings, Text file, SettingsProblems *problems);

// Adds a file that gives these settings, with a comment on each.
void settings_write(const Settings *settings, Buffer *out);
