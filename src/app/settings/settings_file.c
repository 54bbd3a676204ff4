#include "app/settings/settings_file.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/base/number.h"
#include "engine/io/file.h"
#include "engine/io/user_dirs.h"

// The text

static const char *const SWITCH_WORDS[][2] = {
    {"off", "on"}, {"false", "true"}, {"no", "yes"}, {"0", "1"}};
const char *const QUALITY_WORDS[] = {
    [QUALITY_AUTO] = "auto", [QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};

static bool read_quality(Text text, double *value, Error *error) {
    for (size_t i = 0; i < COUNT_OF(QUALITY_WORDS); i++) {
        *value = (double)i;
        if (text_is(text, QUALITY_WORDS[i]))
            return true;
    }
    return error_set(error, 0, "quality must be auto, low or high, not '%s'",
                     text_quote(text).string);
}

static bool read_value(const Setting *setting, Text text, double *value, Error *error) {
    if (setting->kind == SETTING_QUALITY)
        return read_quality(text, value, error);
    // A number is rounded to the places that it would be written with.
    if (setting->kind != SETTING_SWITCH)
        return number_read(text, setting->name, setting->low, setting->high, value, error) &&
               number_parse(text_of(number_text(*value).string), value);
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

// Entries number the rows of the settings table, and after them the rebindable actions.
static size_t entry_count(void) {
    return setting_count() + REBINDABLE_COUNT;
}

static Command action_of(size_t entry) {
    return (Command)(entry - setting_count());
}

static const char *name_of(size_t entry) {
    return entry < setting_count() ? setting_at(entry)->name : bindings_name(action_of(entry));
}

// Returns entry_count() if no entry has the name.
static size_t entry_named(Text name) {
    size_t entry = 0;
    while (entry < entry_count() && !text_is(name, name_of(entry)))
        entry++;
    return entry;
}

static bool read_statement(Settings *settings, Text statement, Error *error) {
    Text name, text;
    if (!text_split_assignment(statement, &name, &text))
        return error_set(error, 0, "expected NAME = VALUE, not '%s'", text_quote(statement).string);
    if (text_is(name, "version"))
        return read_version(text, error);
    const size_t entry = entry_named(name);
    if (entry == entry_count())
        return error_set(error, 0, "there is no setting '%s'", text_quote(name).string);
    if (entry >= setting_count())
        return bindings_read(&settings->bindings, action_of(entry), text, error);
    double value = 0;
    if (!read_value(setting_at(entry), text, &value, error))
        return false;
    setting_set(settings, setting_at(entry), value);
    return true;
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
        const Text statement = text_statement(line);
        if (statement.size && !read_statement(settings, statement, &error)) {
            error.line = lines.number;
            add_problem(problems, error);
        }
    }
    lines_close(&lines);
}

static void write_statement(const Settings *settings, size_t entry, Buffer *out) {
    buffer_print(out, "%s = ", name_of(entry));
    if (entry >= setting_count()) {
        bindings_write(&settings->bindings, action_of(entry), out);
        return;
    }
    const Setting *setting = setting_at(entry);
    const double value = setting_get(settings, setting);
    if (setting->kind == SETTING_SWITCH)
        buffer_print(out, "%s", SWITCH_WORDS[0][value != 0]);
    else if (setting->kind == SETTING_QUALITY)
        buffer_print(out, "%s", QUALITY_WORDS[(size_t)value]);
    else
        buffer_print(out, "%s", number_text(value).string);
}

static void write_comment(const Setting *setting, Buffer *out) {
    buffer_print(out, "\n// %s", setting->meaning);
    if (setting->kind == SETTING_SWITCH)
        buffer_print(out, " (on or off).\n");
    else if (setting->kind == SETTING_QUALITY)
        buffer_print(out, " (auto, low or high).\n");
    else
        buffer_print(out, " (%s to %s).\n", number_text(setting->low).string,
                     number_text(setting->high).string);
}

void settings_write(const Settings *settings, Buffer *out) {
    buffer_print(out,
                 "// Surefoot reads these settings when it starts. Delete the file to get the "
                 "defaults back.\nversion = %d\n",
                 SETTINGS_VERSION);
    for (size_t entry = 0; entry < entry_count(); entry++) {
        if (entry < setting_count())
            write_comment(setting_at(entry), out);
        else if (entry == setting_count())
            buffer_print(out, "\n// Buttons. Keys are places, named as on a US keyboard.\n");
        write_statement(settings, entry, out);
        buffer_print(out, "\n");
    }
}

static bool entry_differs(const Settings *a, const Settings *b, size_t entry) {
    if (entry < setting_count())
        return setting_get(a, setting_at(entry)) != setting_get(b, setting_at(entry));
    const Command action = action_of(entry);
    return memcmp(a->bindings.of[action], b->bindings.of[action], sizeof a->bindings.of[action]) !=
           0;
}

bool settings_differ(const Settings *a, const Settings *b) {
    for (size_t entry = 0; entry < entry_count(); entry++)
        if (entry_differs(a, b, entry))
            return true;
    return false;
}

// Rewrites the entry's last statement, which is the one that counts, or adds one.
static bool amend_entry(Buffer *file, const Settings *settings, size_t entry, Error *error) {
    Lines lines;
    const bool is_text = lines_open(&lines, (Text){file->data, file->size}, error);
    const Text all = {lines.text.data, lines.text.size};
    Text found = {0}, name, value;
    for (Text line; is_text && lines_next(&lines, &line);)
        if (text_split(text_statement(line), "=", &name, &value) && text_is(name, name_of(entry)))
            found = text_statement(line);
    const size_t before = found.at ? (size_t)(found.at - all.at) : all.size;
    file->size = 0;
    if (before)
        buffer_add(file, all.at, before);
    if (!found.at && before && all.at[before - 1] != '\n')
        buffer_print(file, "\n");
    write_statement(settings, entry, file);
    if (found.at)
        buffer_add(file, found.at + found.size, all.size - before - found.size);
    else
        buffer_print(file, "\n");
    lines_close(&lines);
    return is_text;
}

bool settings_amend(Buffer *file, const Settings *from, const Settings *to, Error *error) {
    for (size_t entry = 0; entry < entry_count(); entry++)
        if (entry_differs(from, to, entry) && !amend_entry(file, to, entry, error))
            return false;
    return true;
}

// The file on disk

enum {
    MAX_BYTES = 1 << 20
};

bool settings_file_path(Buffer *path, Error *error) {
    if (!user_config_dir(path, error))
        return false;
    buffer_print(path, "/surefoot/settings.txt");
    return true;
}

Settings settings_file_load(const char *path, SettingsProblems *problems) {
    Settings settings = settings_default();
    Buffer file = {0};
    Error *error = &problems->at[0];
    bool ok;
    if (file_is_absent(path)) {
        settings_write(&settings, &file);
        ok = file_make_folders(path, error) && file_write(path, file.data, file.size, error);
    } else {
        ok = file_read(path, MAX_BYTES, &file, error);
    }
    problems->count = !ok;
    if (ok)
        settings_read(&settings, (Text){file.data, file.size}, problems);
    buffer_free(&file);
    return settings;
}

bool settings_file_text(const char *path, const Settings *from, const Settings *to, Buffer *file,
                        Error *error) {
    const Settings defaults = settings_default();
    if (file_is_absent(path))
        settings_write(&defaults, file);
    else if (!file_read(path, MAX_BYTES, file, error))
        return false;
    return settings_amend(file, from, to, error);
}

bool settings_file_save(const char *path, const Settings *from, const Settings *to, Error *error) {
    Buffer file = {0};
    const bool ok = settings_file_text(path, from, to, &file, error) &&
                    file_make_folders(path, error) && file_write(path, file.data, file.size, error);
    buffer_free(&file);
    return ok;
}
