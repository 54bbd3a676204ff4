#include "formats/level_load.h"

#include <string.h>

#include "engine/io/destination.h"
#include "engine/io/file.h"
#include "formats/level_code.h"
#include "formats/level_text.h"

typedef struct {
    const char *path;
    Buffer *linked;
} MapFile;

// A map may name a pipe or a device, which could keep us waiting for ever.
static bool read_beside(const void *context, const char *path, size_t limit, Buffer *contents,
                        Error *error) {
    const MapFile *from = context;
    Buffer whole = {0};
    if (!path_is_absolute(path))
        buffer_add(&whole, from->path, (size_t)(path_name(from->path) - from->path));
    buffer_add(&whole, path, strlen(path));
    buffer_add(from->linked, whole.data, whole.size + 1);
    FileStatus status;
    const bool ok = file_status(whole.data, &status) && status.type != FILE_REGULAR
                        ? error_set(error, 0, "it is not an ordinary file")
                        : file_read(whole.data, limit, contents, error);
    buffer_free(&whole);
    return ok;
}

// If a file that is neither a map nor a level is named as a map, replaces the error with one about
// maps.
static void explain_bad_map(Text file, const char *path, Error *error) {
    const char *dot = strrchr(path, '.');
    const Text ending = text_of(dot ? dot : "");
    const bool is_xml = text_is(ending, ".tmx");
    if (!is_xml && !text_is(ending, ".tmj") && !text_is(ending, ".json"))
        return;
    Lines lines;
    Text first;
    const bool is_text = lines_open(&lines, file, error);
    if (is_text && lines_next(&lines, &first))
        error_set(error, lines.number, "the %s is damaged, or no Tiled map: it begins with '%s'",
                  is_xml ? "XML" : "JSON", text_quote(text_trim(first)).string);
    else if (is_text)
        error_set(error, 0, "the file is empty: save the map again from Tiled");
    lines_close(&lines);
}

// A link in Markdown begins as JSON may.
static bool is_map(Text file) {
    return tiled_is_map(file) && !(file.at[0] == '[' && level_code_is_meant(file));
}

static bool read_code(Level *level, Text file, Error *error) {
    Buffer text = {0};
    const bool ok = level_code_read(file, &text, error) &&
                    level_read_small(level, (Text){text.data, text.size}, error);
    buffer_free(&text);
    return ok;
}

static LevelFileKind kind_of(Text file) {
    return is_map(file)                ? LEVEL_FILE_TILED
           : level_code_is_meant(file) ? LEVEL_FILE_CODE
                                       : LEVEL_FILE_TEXT;
}

static bool read_any(Level *level, Text file, MapFile from, const TiledHints *hints,
                     TiledReport *report, Error *error) {
    const LevelFileKind kind = kind_of(file);
    if (kind == LEVEL_FILE_TILED)
        return tiled_import(level, file, hints, (TiledFiles){read_beside, &from}, report, error);
    const bool ok = (kind == LEVEL_FILE_CODE ? read_code : level_read)(level, file, error);
    if (!ok && kind == LEVEL_FILE_TEXT)
        explain_bad_map(file, from.path, error);
    const char *flag = tiled_hints_flag(hints);
    return ok &&
           (!flag || error_set(error, 0, "%s is for Tiled's maps, and this file is not one", flag));
}

Tuning level_source_tuning(const LevelSource *source, const Level *level) {
    Tuning tuning = level_tuned(level, source->base);
    tuning_apply(&tuning, &source->changes);
    return tuning;
}

bool level_load(Level *level, const LevelSource *source, Buffer *linked, TiledReport *report,
                Error *error) {
    *level = (Level){0};
    *report = (TiledReport){0};
    Buffer file;
    const bool ok = file_read(source->path, LEVEL_MAX_BYTES, &file, error) &&
                    read_any(level, (Text){file.data, file.size}, (MapFile){source->path, linked},
                             &source->hints, report, error);
    buffer_free(&file);
    return ok;
}

bool level_load_text(const LevelSource *source, Buffer *text, LevelFileKind *kind, Buffer *linked,
                     TiledReport *report, Error *error) {
    *report = (TiledReport){0};
    Buffer file;
    bool ok = file_read(source->path, LEVEL_MAX_BYTES, &file, error);
    const Text bytes = {file.data, file.size};
    *kind = ok ? kind_of(bytes) : LEVEL_FILE_TEXT;
    Level level = {0};
    Buffer written = {0};
    ok = ok &&
         read_any(&level, bytes, (MapFile){source->path, linked}, &source->hints, report, error);
    if (ok && *kind == LEVEL_FILE_TILED)
        level_write(&level, &written);
    ok = ok &&
         level_text_read(*kind == LEVEL_FILE_TILED ? (Text){written.data, written.size} : bytes,
                         text, error);
    buffer_free(&written);
    level_free(&level);
    buffer_free(&file);
    return ok;
}
