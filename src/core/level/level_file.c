// Reading and writing a level file: its keys, and then either a map or statements.
#include <string.h>

#include "core/base/hash.h"
#include "core/base/number.h"
#include "core/level/ascii_map.h"
#include "core/level/level_keys.h"
#include "core/level/statements.h"

typedef enum {
    KEY_VIEW,
    KEY_SPEED,
    KEY_KILL_Y,
    KEY_NAME,
    KEY_BIOME,
    KEY_RUNNER,
    KEY_COUNT
} Key;

static const char *const KEY_NAMES[KEY_COUNT] = {"view", "speed", "kill_y",
                                                 "name", "biome", "runner"};

typedef struct {
    Level *level;
    LevelBuilder builder;
    uint32_t key_lines[KEY_COUNT]; // 0 until found
    Tuning own;                    // unset but for the `set` lines
    Biome biome;
} LevelReader;

bool level_read_biome(Text name, Biome *biome, Error *error) {
    for (*biome = BIOME_FIRST; *biome < BIOME_COUNT; ++*biome)
        if (text_is(name, biome_name(*biome)))
            return true;
#define LISTED(ID, name) " " #name
    return error_set(error, 0, "unknown biome '%s': the biomes are" BIOME_LIST(LISTED),
                     text_quote(name).string);
#undef LISTED
}

bool level_read_runner(Text name, Character *character, Error *error) {
    return character_from_key(name, character) ||
           error_set(error, 0, "unknown runner '%s': the runners are fox, hare and badger",
                     text_quote(name).string);
}

static bool read_value(LevelReader *reader, Key key, Text value, Error *error) {
    Level *level = reader->level;
    if (key == KEY_BIOME)
        return level_read_biome(value, &reader->biome, error);
    level->has_character |= key == KEY_RUNNER;
    if (key == KEY_RUNNER)
        return level_read_runner(value, &level->character, error);
    if (key == KEY_VIEW)
        return view_read(value, &level->view, error);
    if (key == KEY_NAME)
        return level_set_name(level, value, error);
    if (key == KEY_SPEED)
        return number_read(value, "speed", 1, 60, &level->speed, error);
    return number_read(value, "kill_y", -LEVEL_MAX_METRES, LEVEL_MAX_METRES, &level->kill_y, error);
}

static bool read_key(LevelReader *reader, Text text, uint32_t line, Error *error) {
    Text rest = text_statement(text), name, value;
    text_split_assignment(rest, &name, &value);
    if (text_is(text_take_word(&rest), "set")) {
        const bool ok = tuning_assign(&reader->own, rest, error);
        error->line = line;
        return ok;
    }
    Key key = 0;
    while (key < KEY_COUNT && !text_is(name, KEY_NAMES[key]))
        key++;
    if (key == KEY_COUNT && tuning_has_key(name))
        return error_set(error, line, "'%s' is tuning: write `set` before it",
                         text_quote(name).string);
    if (key == KEY_COUNT)
        return error_set(error, line,
                         "unknown key '%s': a level has `view`, `speed`, `kill_y`, `name`, "
                         "`biome`, `runner` and `set KEY`",
                         text_quote(name).string);
    if (reader->key_lines[key])
        return error_set(error, line, "`%s` is set twice: also on line %u", KEY_NAMES[key],
                         reader->key_lines[key]);
    reader->key_lines[key] = line;
    if (key == KEY_NAME)
        text_split_assignment(level_name_setting(text), &name, &value);
    const bool ok = read_value(reader, key, value, error);
    error->line = line;
    return ok;
}

static bool is_map_label(Text line) {
    Text label, rest;
    return text_split(text_statement(line), ":", &label, &rest) && text_is(label, "map") &&
           !rest.size;
}

// What has to be known of the whole file to tell where its map begins.
typedef struct {
    bool has_label;
    uint32_t last_words;     // the last line that could not be a row of a map
    uint32_t last_statement; // the last that begins with a word
} LevelOutline;

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// S is a cell, and Speed a word.
static bool begins_with_word(Text line) {
    const Text text = text_trim(line), opening = {text.at, text.size > 1 ? 2 : 1};
    return is_letter(text.at[0]) && !level_map_is_row(opening);
}

static LevelOutline outline_of(Lines lines) {
    LevelOutline outline = {0};
    bool is_in_rows = false;
    for (Text line; !outline.has_label && lines_next(&lines, &line);) {
        const bool may_be_comment = !is_in_rows && !text_before(line, "//").size;
        const bool is_row = may_be_comment ? level_map_is_plain_row(line) : level_map_is_row(line);
        is_in_rows = is_row && !may_be_comment;
        if (is_row)
            continue;
        outline.has_label = is_map_label(line);
        outline.last_words = lines.number;
        if (begins_with_word(line))
            outline.last_statement = lines.number;
    }
    return outline;
}

// Without a `map:` line, a map begins at whatever is neither words nor a comment. `//` is also two
// ramps, so it begins a map only if there is nothing but cells from there on. `#` is also a solid,
// so it begins a comment only if the line is no row, and a key or a statement follows. A line that
// may be a comment is a row only if it is a plain one, since `*`, `~` and `_` also rule off
// comments.
static bool begins_bare_map(Text line, uint32_t number, LevelOutline outline) {
    if (!text_before(line, "//").size)
        return number > outline.last_words;
    if (!text_statement(line).size)
        return level_map_is_plain_row(line) || number > outline.last_statement;
    return !begins_with_word(line);
}

static bool read_map(LevelReader *reader, Text first_row, Lines *lines, Error *error) {
    if (reader->builder.first_line)
        return error_set(
            error, lines->number,
            "a level has either a map or statements, and there is a statement on line %u",
            reader->builder.first_line);
    if (!VIEWS[reader->level->view].has_tiles)
        return error_set(error, lines->number,
                         "only a side level has a map, and line %u says view = %s",
                         reader->key_lines[KEY_VIEW], view_name(reader->level->view));
    reader->level->map_line = lines->number;
    return level_map_read(reader->level, first_row, lines, error);
}

static bool read_lines(LevelReader *reader, Lines *lines, Error *error) {
    const LevelOutline outline = outline_of(*lines);
    for (Text line; lines_next(lines, &line);) {
        const Text statement = text_statement(line);
        const bool may_be_map = !outline.has_label && !reader->builder.first_line &&
                                VIEWS[reader->level->view].has_tiles;
        if (is_map_label(line))
            return read_map(reader, (Text){0}, lines, error);
        if (may_be_map && begins_bare_map(line, lines->number, outline))
            return read_map(reader, line, lines, error);
        Text key, value;
        if (text_split_assignment(statement, &key, &value)) {
            if (!read_key(reader, line, lines->number, error))
                return false;
        } else if (statement.size &&
                   !level_builder_read(&reader->builder, statement, lines->number, error)) {
            return false;
        }
    }
    if (!reader->builder.first_line)
        return error_set(error, lines->number ? lines->number : 1,
                         "the level is empty: it needs a map, or statements such as `box`");
    return level_builder_to_level(&reader->builder, reader->level, error);
}

// The seed comes from what the level is, not from how its file was saved.
static uint64_t seed_of(const Level *level) {
    uint64_t seed = hash_vec(HASH_START, level->start);
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            seed = hash_vec(seed, part->box.max);
    return seed;
}

static bool finish_level(const LevelReader *reader, Error *error) {
    Level *level = reader->level;
    level->seed = seed_of(level);
    if (reader->biome != BIOME_FIRST)
        piece_add_number(level->pieces, "biome", (int32_t)reader->biome);
    level->tuning = tuning_changes_of(&reader->own);
    if (!reader->key_lines[KEY_KILL_Y])
        level->kill_y = level_default_kill_y(level);
    return level->kill_y < level->start.y ||
           error_set(error, reader->key_lines[KEY_KILL_Y],
                     "kill_y must be below the start, which is at y %s",
                     number_text(level->start.y).string);
}

// Short rows are padded, so one long row would make a map large.
static bool has_short_lines(Lines lines, Error *error) {
    for (Text line; lines_next(&lines, &line);)
        if (line.size > SMALL_LEVEL_METRES)
            return error_set(error, lines.number, "the line is longer than the limit of %d bytes",
                             SMALL_LEVEL_METRES);
    return true;
}

static bool read_file(Level *level, Text file, bool is_small, Error *error) {
    *level = (Level){.view = VIEW_SIDE};
    const int most_bytes = is_small ? SMALL_LEVEL_BYTES : LEVEL_MAX_BYTES;
    if (file.size > (size_t)most_bytes)
        return error_set(error, 0, "the file is larger than the limit of %d bytes", most_bytes);
    LevelReader reader = {.level = level,
                          .builder.most_things = is_small ? SMALL_LEVEL_THINGS : 0,
                          .own = tuning_unset()};
    Lines lines;
    const bool ok = lines_open(&lines, file, error) &&
                    (!is_small || has_short_lines(lines, error)) &&
                    read_lines(&reader, &lines, error);
    lines_close(&lines);
    level_builder_free(&reader.builder);
    return ok && finish_level(&reader, error);
}

bool level_read(Level *level, Text file, Error *error) {
    return read_file(level, file, false, error);
}

bool level_read_small(Level *level, Text file, Error *error) {
    if (!read_file(level, file, true, error) ||
        !level_things_fit(level->thing_count, SMALL_LEVEL_THINGS, error))
        return false;
    return level->pieces[level->piece_count - 1].to - level->pieces[0].from <= SMALL_LEVEL_METRES ||
           error_set(error, 0, "the level is longer than the limit of %d m", SMALL_LEVEL_METRES);
}

void level_write(const Level *level, Buffer *out) {
    level_text_with_name(text_of(""), level->name, out);
    buffer_print(out, "view = %s\n", view_name(level->view));
    if (level_biome(level) != BIOME_FIRST)
        buffer_print(out, "biome = %s\n", biome_name(level_biome(level)));
    if (level->has_character)
        buffer_print(out, "runner = %s\n", CHARACTERS[level->character].key);
    Buffer key = {0};
    double value;
    for (size_t next = 0; tuning_changes_next(&level->tuning, &next, &key, &value);)
        buffer_print(out, "set %s = %s\n", key.data, number_text(value).string);
    buffer_free(&key);
    if (level->speed > 0)
        buffer_print(out, "speed = %s\n", number_text(level->speed).string);
    if (level->kill_y != level_default_kill_y(level))
        buffer_print(out, "kill_y = %s\n", number_text(level->kill_y).string);
    if (!level_map_write(level, out))
        level_statements_write(level, out);
}
