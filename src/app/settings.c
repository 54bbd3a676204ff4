#include "app/settings.h"

#include <assert.h>

#include "base/memory.h"
#include "base/number.h"

#define SWITCH(name, field) name, offsetof(Settings, field), true, 0, 1
#define NUMBER(name, field, low, high) name, offsetof(Settings, field), false, low, high

// clang-format off
static const Setting SETTINGS[] = {
    {SWITCH("roll", roll),                                             1,    "The view leans away from a wall that you run on"},
    {SWITCH("auto_turn", auto_turn),                                   1,    "The view turns by itself to look along that wall"},
    {SWITCH("bob", bob),                                               1,    "The view moves with your steps"},
    {NUMBER("mouse_sensitivity", handling.mouse_sensitivity, 0.1, 30), 3,    "At 1, each count of the mouse turns the view by 0.022 degrees"},
    {SWITCH("invert_mouse", handling.invert_mouse),                    0,    "Pushing the mouse away looks down"},
    {NUMBER("stick_sensitivity", handling.stick_sensitivity, 0.25, 4), 1,    "At 1, the right stick turns the view by up to 180 degrees a second"},
    {SWITCH("invert_stick", handling.invert_stick),                    0,    "Pushing the right stick up looks down"},
    {NUMBER("stick_dead_zone", handling.stick_dead_zone, 0, 0.8),      0.15, "The share of a stick's travel that does nothing"},
    {NUMBER("music_volume", volumes.music, 0, 1),                      0.8,  "How loud the music is"},
    {NUMBER("effects_volume", volumes.effects, 0, 1),                  0.8,  "How loud all the other sounds are"},
};
// clang-format on

static const char *const SWITCH_WORDS[][2] = {
    {"off", "on"}, {"false", "true"}, {"no", "yes"}, {"0", "1"}};

size_t setting_count(void) {
    return COUNT_OF(SETTINGS);
}

const Setting *setting_at(size_t index) {
    return &SETTINGS[index];
}

double setting_get(const Settings *settings, const Setting *setting) {
    const void *field = (const char *)settings + setting->offset;
    return setting->is_switch ? *(const bool *)field : *(const double *)field;
}

void setting_set(Settings *settings, const Setting *setting, double value) {
    assert(value >= setting->low && value <= setting->high);
    void *field = (char *)settings + setting->offset;
    if (setting->is_switch)
        *(bool *)field = value != 0;
    else
        *(double *)field = value;
}

Settings settings_default(void) {
    Settings settings = {0};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        setting_set(&settings, &SETTINGS[i], SETTINGS[i].usual);
    return settings;
}

void settings_tune(const Settings *settings, Tuning *tuning) {
    for (View view = 0; view < VIEW_COUNT; view++)
        tuning->views[view].wall_auto_turn = settings->auto_turn;
}

static bool read_value(const Setting *setting, Text text, double *value, Error *error) {
    if (!setting->is_switch)
        return number_read(text, setting->name, setting->low, setting->high, value, error);
    for (size_t i = 0; i < COUNT_OF(SWITCH_WORDS); i++) {
        *value = text_is(text, SWITCH_WORDS[i][1]);
        if (*value != 0 || text_is(text, SWITCH_WORDS[i][0]))
            return true;
    }
    return error_set(error, 0, "%s must be on or off, not '%s'", setting->name,
                     text_quote(text).string);
}

static bool read_version(Text text, Error *error) {
    int64_t version = 0;
    return number_read_whole(text, "version", 1, 1e6, &version, error) &&
           (version <= SETTINGS_VERSION ||
            error_set(error, 0, "the file is from a newer Surefoot, and is read as version %d",
                      SETTINGS_VERSION));
}

static bool refuse_name(Text name, Error *error) {
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        buffer_print(&names, "%s%s", i ? ", " : "", SETTINGS[i].name);
    error_set(error, 0, "there is no setting '%s', only %s", text_quote(name).string, names.data);
    buffer_free(&names);
    return false;
}

static bool read_statement(Settings *settings, Text statement, Error *error) {
    Text name, text;
    if (!text_split(statement, "=", &name, &text))
        return error_set(error, 0, "expected NAME = VALUE, not '%s'", text_quote(statement).string);
    if (text_is(name, "version"))
        return read_version(text, error);
    const Setting *setting = SETTINGS;
    while (!text_is(name, setting->name))
        if (++setting == SETTINGS + COUNT_OF(SETTINGS))
            return refuse_name(name, error);
    double value = 0;
    if (!read_value(setting, text, &value, error))
        return false;
    setting_set(settings, setting, value);
    return true;
}

// Most other programs' settings have `#` comments, so people type those too.
static Text statement_of(Text line) {
    const Text statement = text_statement(line);
    Text before, comment;
    return text_split(statement, "#", &before, &comment) ? before : statement;
}

static void add_problem(SettingsProblems *problems, Error error) {
    if (problems->count < SETTINGS_MAX_PROBLEMS)
        problems->at[problems->count++] = error;
}

void settings_read(Settings *settings, Text file, SettingsProblems *problems) {
    Lines lines;
    Error error;
    const bool is_text = lines_open(&lines, file, &error);
    if (!is_text)
        add_problem(problems, error);
    for (Text line; is_text && lines_next(&lines, &line);) {
        const Text statement = statement_of(line);
        if (statement.size && !read_statement(settings, statement, &error)) {
            error.line = lines.number;
            add_problem(problems, error);
        }
    }
    lines_close(&lines);
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_print(out,
                 "// Surefoot reads these settings when it starts. Delete the file to get the "
                 "defaults back.\nversion = %d\n",
                 SETTINGS_VERSION);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        const double value = setting_get(settings, setting);
        if (setting->is_switch)
            buffer_print(out, "\n// %s (on or off).\n%s = %s\n", setting->meaning, setting->name,
                         SWITCH_WORDS[0][value != 0]);
        else
            buffer_print(out, "\n// %s (%s to %s).\n%s = %s\n", setting->meaning,
                         number_text(setting->low).string, number_text(setting->high).string,
                         setting->name, number_text(value).string);
    }
}
