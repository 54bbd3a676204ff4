#include "main/cli/level_files.h"

#include <string.h>

#include "app/levels/templates.h"
#include "core/base/hash.h"
#include "engine/io/file.h"
#include "formats/level_code.h"

enum {
    MOST_NEW_NAMES = 10000
};

// Reports any error itself.
static bool load_text(const char *path, Buffer *text, LevelFileKind *kind,
                      const TiledHints *hints) {
    Buffer linked = {0};
    TiledReport import;
    Error error;
    const bool ok = level_load_text(&(LevelSource){path, *hints, .base = tuning_default()}, text,
                                    kind, &linked, &import, &error);
    report_import(path, &import);
    if (!ok)
        report(EXIT_BAD_INPUT, path, &error);
    tiled_report_free(&import);
    buffer_free(&linked);
    return ok;
}

ExitStatus command_link(const Options *options) {
    Buffer text = {0}, code = {0};
    LevelFileKind kind;
    const bool ok = load_text(options->operand, &text, &kind, &options->source.hints);
    if (ok) {
        buffer_print(&code, "%s%s", options->page ? options->page : "",
                     options->page ? LEVEL_LINK_MARK : "");
        level_code_write((Text){text.data, text.size}, &code);
        puts(code.data);
    }
    buffer_free(&text);
    buffer_free(&code);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

// The file

// 0 if it is not there, or cannot be read.
static uint64_t hash_on_disk(const char *path) {
    Buffer contents;
    const bool ok = file_read(path, LEVEL_MAX_BYTES, &contents, &(Error){0});
    const uint64_t hash = ok ? shelf_text_hash((Text){contents.data, contents.size}) : 0;
    buffer_free(&contents);
    return hash;
}

// A draft is of one version of a file, so that it is never taken up over a later one.
static void note_version(EditedFile *edited) {
    edited->hash = hash_on_disk(edited->path.data);
    edited->file.key = hash_word(file_identity(edited->path.data), edited->hash) | 1;
}

static bool has_crlf(const char *path) {
    Buffer contents;
    const bool has = file_read(path, LEVEL_MAX_BYTES, &contents, &(Error){0}) &&
                     memchr(contents.data, '\r', contents.size);
    buffer_free(&contents);
    return has;
}

// The first of STEM.level, STEM-2.level and so on that is free.
static void take_new_name(EditedFile *edited, const char *beside) {
    const char *dot = strrchr(path_name(beside), '.');
    Buffer path = {0};
    for (uint32_t number = 1; !path.size || !file_is_absent(path.data); number++) {
        path.size = 0;
        buffer_print(&path, "%.*s%s.level", (int)(dot ? (size_t)(dot - beside) : strlen(beside)),
                     beside, number > 1 ? label_format("-%u", number).string : "");
        if (number == MOST_NEW_NAMES)
            break;
    }
    buffer_free(&edited->path);
    edited->path = path;
    edited->file.name = path_name(path.data);
    edited->hash = 0;
}

// What the editor has not read is never replaced.
static bool save(void *context, Text text, Notices *notices) {
    EditedFile *edited = context;
    if (!file_is_absent(edited->path.data) && hash_on_disk(edited->path.data) != edited->hash) {
        edited->why_new = "another program has changed the file";
        take_new_name(edited, edited->path.data);
    }
    Buffer out = {0};
    for (size_t at = 0; at < text.size; at++) {
        if (text.at[at] == '\n' && edited->has_crlf)
            buffer_add(&out, "\r", 1);
        buffer_add(&out, &text.at[at], 1);
    }
    Error error;
    const bool ok = file_write(edited->path.data, out.data, out.size, &error);
    buffer_free(&out);
    if (!ok) {
        notices_add(notices, "%s could not be saved: %s.", edited->file.name, error.message);
        return false;
    }
    note_version(edited);
    notices_add(notices, "Saved as %s%s%s.", edited->file.name, edited->why_new ? ", since " : "",
                edited->why_new ? edited->why_new : "");
    edited->why_new = NULL;
    return true;
}

bool edited_file_open(EditedFile *edited, const Options *options, LevelPick *pick) {
    const char *path = options->operand;
    *edited = (EditedFile){.file = {.save = save, .context = edited}, .has_crlf = has_crlf(path)};
    *pick = (LevelPick){.edits = true};
    buffer_print(&edited->path, "%s", path);
    edited->file.name = path_name(edited->path.data);
    note_version(edited);
    LevelFileKind kind = LEVEL_FILE_TEXT;
    if (!file_has_contents(path) && (file_is_absent(path) || edited->hash)) {
        const Text text = template_text(options->course.view);
        buffer_add(&pick->text, text.at, text.size);
        edited->file.is_new = true;
    } else if (!load_text(path, &pick->text, &kind, &options->source.hints)) {
        return false;
    }
    if (kind != LEVEL_FILE_TEXT) {
        edited->why_new = kind == LEVEL_FILE_TILED
                              ? "a Tiled map holds more than the editor could write back"
                              : "the editor writes levels, not codes";
        edited->file.is_new = true;
        take_new_name(edited, path);
    }
    return true;
}

// Dropped files

void dropped_file_open(ScreenManager *screens, const char *path) {
    Buffer file, text = {0}, linked = {0};
    TiledReport import = {0};
    LevelFileKind kind;
    Error error;
    bool ok = file_read(path, REPLAY_MAX_BYTES, &file, &error);
    if (ok && replay_is_meant((Text){file.data, file.size})) {
        Playback *replay = playback_open_unchecked((Text){file.data, file.size}, &error);
        if ((ok = replay != NULL))
            screens_watch(screens, replay, true);
    } else if (ok) {
        ok = level_load_text(&(LevelSource){path, .base = tuning_default()}, &text, &kind, &linked,
                             &import, &error);
        report_import(path, &import);
        if (ok)
            screens_receive(screens, (Text){text.data, text.size});
    }
    if (!ok)
        notices_add(&screens->context->notices, "%s cannot be played: %s.", path_name(path),
                    error_text(&error).string);
    tiled_report_free(&import);
    buffer_free(&file);
    buffer_free(&text);
    buffer_free(&linked);
}

// Own pieces

static void report_left_out(void *context, const Level *level, double x) {
    (void)context;
    Error notice;
    error_set(&notice, 0, "left out at %.0f m, where it could not be proved fair", x);
    report(EXIT_DONE, level->name, &notice);
}

static void add_piece(void *own, const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    if (!dot || !(text_is(text_of(dot), ".level") || text_is(text_of(dot), ".tmx") ||
                  text_is(text_of(dot), ".tmj") || text_is(text_of(dot), ".txt")))
        return;
    Level level;
    Buffer linked = {0};
    TiledReport import;
    Error cause, notice;
    bool ok = level_load(&level, &(LevelSource){path, .base = tuning_default()}, &linked, &import,
                         &cause);
    report_import(path, &import);
    if (ok && !level.name[0])
        (void)level_set_name(&level, text_of(path_name(path)), &notice);
    if (!ok || !own_pieces_add(own, &level, &cause)) {
        error_set(&notice, cause.line, "left out: %s", cause.message);
        report(EXIT_DONE, path, &notice);
    }
    level_free(&level);
    tiled_report_free(&import);
    buffer_free(&linked);
}

ExitStatus own_pieces_load(OwnPieces *own, const char *folder) {
    Error error;
    own->on_left_out = report_left_out;
    if (!file_list(folder, add_piece, own, &error))
        return report(EXIT_BAD_INPUT, folder, &error);
    return own->count
               ? EXIT_DONE
               : report(
                     EXIT_BAD_INPUT, folder,
                     &(Error){.message =
                                  "it has no .level, .txt, .tmx or .tmj file that can be a piece"});
}
