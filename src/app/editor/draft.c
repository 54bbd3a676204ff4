#include "app/editor/draft.h"

#include <assert.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/level/ascii_map.h"
#include "core/level/level_keys.h"
#include "core/world/obstacle.h"
#include "formats/level_text.h"

// Lines

// Takes the next line, with its line end, off the front of `rest`.
static Text take_line(Text *rest) {
    const char *end = memchr(rest->at, '\n', rest->size);
    const Text line = {rest->at, end ? (size_t)(end + 1 - rest->at) : rest->size};
    *rest = (Text){rest->at + line.size, rest->size - line.size};
    return line;
}

static Text statement_of(Text line) {
    line.size -= line.size && line.at[line.size - 1] == '\n';
    return text_statement(line);
}

static void end_line(Buffer *text) {
    if (text->size && text->data[text->size - 1] != '\n')
        buffer_print(text, "\n");
}

DraftThing *draft_add(Draft *draft, LevelThing thing) {
    draft->things = memory_reserve(draft->things, &draft->thing_capacity, draft->thing_count + 1,
                                   sizeof(DraftThing));
    draft->things[draft->thing_count] = (DraftThing){.is = thing};
    return &draft->things[draft->thing_count++];
}

static void read_things(Draft *draft) {
    draft->thing_count = 0;
    for (Text rest = draft_text(draft); rest.size;) {
        const Text statement = statement_of(take_line(&rest));
        LevelThing thing;
        if (!statement.size || !level_thing_read(statement, &thing))
            continue;
        DraftThing *added = draft_add(draft, thing);
        added->at = (size_t)(statement.at - draft->text.data);
        added->size = statement.size;
    }
}

DraftThing *draft_find(const Draft *draft, ThingKind kind) {
    for (size_t i = 0; i < draft->thing_count; i++)
        if (draft->things[i].is.kind == kind)
            return &draft->things[i];
    return NULL;
}

// Takes over `text`, unless it is no level that can be started.
static bool take_text(Draft *draft, Buffer *text, Error *error) {
    Level level;
    CourseSpec spec;
    if (!level_text_open((Text){text->data, text->size}, &level, &spec, error)) {
        level_free(&level);
        buffer_free(text);
        return false;
    }
    level_free(&draft->level);
    buffer_free(&draft->text);
    draft->text = *text;
    draft->level = level;
    draft->spec = spec;
    draft->spec.level = &draft->level;
    draft->revision++;
    read_things(draft);
    return true;
}

// Opening and writing

static void add_what_is_unsaid(const Draft *draft, Buffer *text) {
    const Level *level = &draft->level;
    end_line(text);
    if (!draft_find(draft, THING_START))
        level_thing_write(&(LevelThing){THING_START, {.box.min = level->start}}, text);
    if (!draft_find(draft, THING_FINISH))
        level_thing_write(&(LevelThing){THING_FINISH, {.box.min.x = level->finish}}, text);
    for (size_t i = 0; i < draft->thing_count; i++)
        if (draft->things[i].is.part.kind == PART_FLOOR)
            return;
    double from = INFINITY, to = -INFINITY;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            from = part->kind == PART_FLOOR ? min_of(from, part->box.min.x) : from;
            to = part->kind == PART_FLOOR ? max_of(to, part->box.max.x) : to;
        }
    if (from < to)
        level_thing_write(&(LevelThing){THING_PART, obstacle_make_floor(from, to)}, text);
}

// The text that the editor works on. `scratch` ends up with the level as it came.
static bool make_plain(Draft *scratch, Text text, Buffer *plain, Error *error) {
    Buffer copy = {0};
    buffer_add(&copy, text.at, text.size);
    if (!take_text(scratch, &copy, error))
        return false;
    Text rest = text;
    for (uint32_t line = 1; line < scratch->level.map_line; line++)
        take_line(&rest);
    buffer_add(plain, text.at, text.size - (scratch->level.map_line ? rest.size : 0));
    if (scratch->level.map_line)
        level_statements_write(&scratch->level, plain);
    else
        add_what_is_unsaid(scratch, plain);
    return true;
}

bool draft_open(Draft *draft, Text text, Error *error) {
    *draft = (Draft){0};
    Buffer plain = {0};
    if (!make_plain(draft, text, &plain, error))
        return false;
    draft->was_map = draft->level.map_line;
    return take_text(draft, &plain, error);
}

static void forget_edits_from(Draft *draft, size_t first) {
    for (; draft->edit_count > first; draft->edit_count--) {
        buffer_free(&draft->history[draft->edit_count - 1].before);
        buffer_free(&draft->history[draft->edit_count - 1].after);
    }
}

void draft_free(Draft *draft) {
    forget_edits_from(draft, 0);
    free(draft->history);
    free(draft->things);
    level_free(&draft->level);
    buffer_free(&draft->text);
    *draft = (Draft){0};
}

// A line that is left with nothing goes too, but a comment on it stays.
static void write_changes(const Draft *draft, bool drops_all, Buffer *out) {
    const char *text = draft->text.data;
    size_t copied = 0;
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++) {
        const bool is_removed = thing->is_removed || drops_all;
        if (!thing->size || (!is_removed && !thing->is_changed))
            continue;
        buffer_add(out, text + copied, thing->at - copied);
        copied = thing->at + thing->size;
        if (is_removed) {
            copied += strspn(text + copied, " \t");
            copied += text[copied] == '\n';
            continue;
        }
        level_thing_write(&thing->is, out);
        out->data[--out->size] = '\0';
    }
    buffer_add(out, text + copied, draft->text.size - copied);
    end_line(out);
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++)
        if (!thing->size && !thing->is_removed)
            level_thing_write(&thing->is, out);
}

void draft_write_file(const Draft *draft, Buffer *out) {
    Buffer map = {0};
    if (draft->was_map && level_map_write(&draft->level, &map)) {
        write_changes(draft, true, out);
        buffer_add(out, map.data, map.size);
    } else {
        buffer_add(out, draft->text.data, draft->text.size);
    }
    buffer_free(&map);
}

// Edits

static DraftEdit edit_between(Text before, Text after) {
    size_t first = 0, last = 0;
    while (first < before.size && first < after.size && before.at[first] == after.at[first])
        first++;
    while (first + last < before.size && first + last < after.size &&
           before.at[before.size - 1 - last] == after.at[after.size - 1 - last])
        last++;
    DraftEdit edit = {.at = first};
    buffer_add(&edit.before, before.at + first, before.size - first - last);
    buffer_add(&edit.after, after.at + first, after.size - first - last);
    return edit;
}

// Takes over `text` either way.
static bool change_text(Draft *draft, Buffer *text, Error *error) {
    DraftEdit edit = edit_between(draft_text(draft), (Text){text->data, text->size});
    const bool differs = edit.before.size || edit.after.size;
    if (!differs)
        buffer_free(text);
    if (differs && take_text(draft, text, error)) {
        forget_edits_from(draft, draft->done);
        draft->history =
            memory_reserve(draft->history, &draft->edit_capacity, draft->done + 1, sizeof edit);
        draft->history[draft->done++] = edit;
        draft->edit_count = draft->done;
        return true;
    }
    buffer_free(&edit.before);
    buffer_free(&edit.after);
    read_things(draft);
    error->line = 0;
    return !differs;
}

bool draft_commit(Draft *draft, Error *error) {
    // Things keep their order, so a selection can be put back on them.
    bool *selected = memory_zeroed(2 * draft->thing_count, sizeof *selected),
         *if_refused = selected + draft->thing_count;
    const size_t count = draft->thing_count;
    for (size_t i = 0, kept = 0; i < count; i++) {
        if_refused[i] = draft->things[i].is_selected;
        if (!draft->things[i].is_removed)
            selected[kept++] = draft->things[i].is_selected;
    }
    Buffer text = {0};
    write_changes(draft, false, &text);
    const bool ok = change_text(draft, &text, error);
    for (size_t i = 0; i < draft->thing_count && i < count; i++)
        draft->things[i].is_selected = (ok ? selected : if_refused)[i];
    free(selected);
    return ok;
}

bool draft_set_key(Draft *draft, const char *key, const char *value, Error *error) {
    Buffer text = {0};
    level_text_with_key(draft_text(draft), key, value, &text);
    return change_text(draft, &text, error);
}

bool draft_set_name(Draft *draft, const char *name, Error *error) {
    Buffer text = {0};
    level_text_with_name(draft_text(draft), name, &text);
    return change_text(draft, &text, error);
}

bool draft_replace(Draft *draft, Text text, Error *error) {
    Draft scratch = {0};
    Buffer plain = {0};
    const bool ok = make_plain(&scratch, text, &plain, error) && change_text(draft, &plain, error);
    draft_free(&scratch);
    return ok;
}

static void splice(Draft *draft, size_t at, const Buffer *out, const Buffer *in) {
    Buffer text = {0};
    buffer_add(&text, draft->text.data, at);
    buffer_add(&text, in->data, in->size);
    buffer_add(&text, draft->text.data + at + out->size, draft->text.size - at - out->size);
    const bool was_level = take_text(draft, &text, &(Error){0});
    assert(was_level);
    (void)was_level;
}

bool draft_undo(Draft *draft) {
    if (!draft->done)
        return false;
    const DraftEdit *edit = &draft->history[--draft->done];
    splice(draft, edit->at, &edit->after, &edit->before);
    return true;
}

bool draft_redo(Draft *draft) {
    if (draft->done == draft->edit_count)
        return false;
    const DraftEdit *edit = &draft->history[draft->done++];
    splice(draft, edit->at, &edit->before, &edit->after);
    return true;
}
