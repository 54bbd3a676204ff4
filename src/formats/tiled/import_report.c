// What an import says of itself: what it read as what, and what it left out.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "formats/tiled/import_internal.h"

enum {
    MOST_NAMED = 12, // in one line
    MOST_UNKNOWN_BYTES = 1024
};

void tiled_report_free(TiledReport *report) {
    buffer_free(&report->lines);
    buffer_free(&report->left_out);
}

static LeftOutWords list_in_words(const Buffer *list) {
    const size_t most = 4;
    size_t count = 0;
    for (size_t at = 0; at < list->size; at++)
        count += !list->data[at];
    Buffer text = {0};
    for (size_t i = 0, at = 0; i < count && i < most; i++, at += strlen(list->data + at) + 1)
        buffer_print(&text, "%s'%s'", !i ? "" : i + 1 == count ? " and " : ", ", list->data + at);
    if (count > most)
        buffer_print(&text, " and %zu more", count - most);
    LeftOutWords words;
    (void)snprintf(words.string, sizeof words.string, "%s", text.size ? text.data : "");
    buffer_free(&text);
    return words;
}

LeftOutWords tiled_report_left_out(const TiledReport *report) {
    return list_in_words(&report->left_out);
}

// "coin2" and "coin3" are counted together.
static size_t stem_size(const char *label) {
    size_t size = strlen(label);
    while (size > 1 && strchr("0123456789 _-", label[size - 1]))
        size--;
    return size;
}

static bool is_same(const ReportEntry *a, const ReportEntry *b) {
    if (a->role != b->role || a->layer != b->layer || !a->label != !b->label)
        return false;
    return a->label == b->label || (stem_size(a->label) == stem_size(b->label) &&
                                    memcmp(a->label, b->label, stem_size(a->label)) == 0);
}

// Once the list is nearly full, only a new role gets an entry.
void notes_count(ImportNotes *notes, ReportEntry entry) {
    if (entry.is_plain && entry.role < ROLE_SCENERY) {
        notes->plain[entry.role] += entry.count;
        return;
    }
    const bool is_full = notes->count >= MOST_REPORT_ENTRIES - ROLE_COUNT;
    for (size_t i = 0; i < notes->count; i++) {
        const size_t at = (notes->last + i) % notes->count;
        if (is_full ? notes->at[at].role == entry.role : is_same(&notes->at[at], &entry)) {
            notes->at[at].count += entry.count;
            notes->last = at;
            return;
        }
    }
    notes->at[notes->count++] = entry;
}

void notes_add(ImportNotes *notes, const char *doubt, const char *format, ...) {
    char line[400];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    buffer_add(&notes->notes, line, strlen(line) + 1);
    if (doubt)
        buffer_add(&notes->doubts, doubt, strlen(doubt) + 1);
}

static Quote name_of(const ReportEntry *entry) {
    return text_quote(entry->label ? (Text){entry->label, stem_size(entry->label)}
                                   : text_of(entry->layer));
}

static void write_entry(const ReportEntry *entry, Buffer *out) {
    buffer_print(out, "'%s'", name_of(entry).string);
    if (!entry->count)
        buffer_print(out, "%s", entry->role == ROLE_SCENERY ? "" : " (hidden)");
    else if (entry->role != ROLE_SCENERY && entry->label)
        buffer_print(out, " in '%s' (%zu)", text_quote(text_of(entry->layer)).string, entry->count);
    else if (entry->role != ROLE_SCENERY)
        buffer_print(out, " (%zu %s%s)", entry->count, entry->are_tiles ? "tile" : "object",
                     text_plural(entry->count));
}

static void write_role(const ImportNotes *notes, Role role, TiledReport *report) {
    const char *heading = role == ROLE_UNSUPPORTED ? "left out" : role_class(role);
    size_t count = 0;
    for (const ReportEntry *entry = notes->at; entry && entry < notes->at + notes->count; entry++) {
        if (entry->role != role || count++ >= MOST_NAMED)
            continue;
        buffer_print(&report->lines, "%s%s ", count == 1 ? heading : "", count == 1 ? ":" : ",");
        write_entry(entry, &report->lines);
    }
    if (count > MOST_NAMED)
        buffer_print(&report->lines, ", and %zu more", count - MOST_NAMED);
    if (count)
        buffer_add(&report->lines, "", 1);
}

static bool has_string(const Buffer *list, const char *string) {
    for (size_t at = 0; at < list->size; at += strlen(list->data + at) + 1)
        if (strcmp(list->data + at, string) == 0)
            return true;
    return false;
}

void notes_doubt_ground(ImportNotes *notes, const char *name) {
    const Quote stem = text_quote((Text){name, stem_size(name)});
    if (notes->unknown.size < MOST_UNKNOWN_BYTES && !has_string(&notes->unknown, stem.string))
        buffer_add(&notes->unknown, stem.string, strlen(stem.string) + 1);
}

static void write_unknown(const Buffer *names, TiledReport *report) {
    if (!names->size)
        return;
    buffer_print(&report->lines,
                 "note: plain ground is only a guess for %s: --class NAME=KIND says what each is",
                 list_in_words(names).string);
    buffer_add(&report->lines, "", 1);
    for (size_t at = 0; at < names->size; at += strlen(names->data + at) + 1) {
        buffer_print(&report->left_out, "rules for %s", names->data + at);
        buffer_add(&report->left_out, "", 1);
    }
}

void notes_write(const ImportNotes *notes, TiledReport *report) {
    for (int role = ROLE_NONE + 1; role < ROLE_SCENERY; role++)
        if (notes->plain[role])
            buffer_print(&report->lines, "%s %zu %s",
                         report->lines.size ? "," : "by class:", notes->plain[role],
                         role_class((Role)role));
    buffer_add(&report->lines, "", report->lines.size > 0);
    for (int role = ROLE_NONE + 1; role < ROLE_COUNT; role++)
        write_role(notes, (Role)role, report);
    buffer_add(&report->lines, notes->notes.data, notes->notes.size);
    buffer_add(&report->left_out, notes->doubts.data, notes->doubts.size);
    for (const ReportEntry *entry = notes->at; entry && entry < notes->at + notes->count; entry++) {
        const Quote name = name_of(entry);
        if (entry->role == ROLE_UNSUPPORTED && !has_string(&report->left_out, name.string))
            buffer_add(&report->left_out, name.string, strlen(name.string) + 1);
    }
    write_unknown(&notes->unknown, report);
}
