#include "app/levels/level_pick.h"

#include <string.h>

#include "app/levels/trials.h"
#include "core/level/level_keys.h"
#include "formats/level_code.h"
#include "formats/level_text.h"

enum {
    CHAT_CHARACTERS = 4000 // that most chat programs take in one message
};

const char *level_title(const char *name) {
    return name[0] ? name : "Untitled";
}

LevelPick level_pick_trial(size_t number) {
    LevelPick pick = {.origin = ORIGIN_TRIAL, .trial = number};
    const Text text = trial_text(number);
    buffer_add(&pick.text, text.at, text.size);
    return pick;
}

static LevelPick refuse(AppContext *context, LevelPick pick, const Error *error) {
    notices_add(&context->notices, "That level cannot be opened: %s.", error_text(error).string);
    buffer_free(&pick.text);
    return (LevelPick){0};
}

LevelPick level_pick_from_shelf(AppContext *context, uint64_t id) {
    const Shelf *shelf = saves_shelf(context->saves);
    LevelPick pick = {.id = id};
    Buffer file;
    Error error;
    const bool ok = shelf_read_text(shelf, id, &file, &error) &&
                    level_text_read((Text){file.data, file.size}, &pick.text, &error);
    buffer_free(&file);
    if (!ok)
        return refuse(context, pick, &error);
    pick.origin = shelf_find(shelf, id)->origin;
    return pick;
}

LevelPick level_pick_received(AppContext *context, Text file) {
    LevelPick pick = {.origin = ORIGIN_RECEIVED};
    Error error;
    if (!level_text_read(file, &pick.text, &error))
        return refuse(context, pick, &error);
    const Text text = {pick.text.data, pick.text.size};
    Level level;
    (void)level_read_small(&level, text, &error);
    ShelfLevel entry = shelf_level_of(&level, text, ORIGIN_RECEIVED);
    level_free(&level);
    Shelf *shelf = saves_shelf(context->saves);
    shelf_refresh(shelf);
    const ShelfLevel *same;
    for (size_t i = 0; (same = shelf_at(shelf, i)); i++)
        if (same->text_hash == entry.text_hash && same->origin <= ORIGIN_RECEIVED)
            return (LevelPick){pick.text, same->origin, .id = same->id};
    if (shelf_put(shelf, &entry, text, 0, &error))
        pick.id = entry.id;
    else
        notices_add(&context->notices, "This level is not kept in your list: %s.", error.message);
    return pick;
}

LevelPick level_pick_remix(AppContext *context, Text text) {
    static const char ENDING[] = " remix";
    LevelPick pick = {.edits = true};
    Level level;
    Error error;
    const bool ok = level_read_small(&level, text, &error);
    const bool has_room = strlen(level.name) + strlen(ENDING) <= LEVEL_MAX_NAME_BYTES;
    level_text_with_name(
        text, label_format("%s%s", level_title(level.name), has_room ? ENDING : "").string,
        &pick.text);
    level_free(&level);
    return ok ? pick : refuse(context, pick, &error);
}

void level_share(AppContext *context, Text text) {
    Buffer *out = context->in_browser ? &context->level_link : &context->to_copy;
    out->size = 0;
    buffer_print(out, "%s", context->in_browser ? LEVEL_LINK_MARK : "");
    level_code_write(text, out);
    notices_add(&context->notices, "%s%s",
                context->in_browser ? "The link is copied. Paste it to a friend."
                                    : "The code is copied. A friend can paste it under Levels.",
                out->size > CHAT_CHARACTERS ? " It is long, and a chat program may cut it." : "");
}

// Own pieces

static bool add_piece(const Shelf *shelf, uint64_t id, OwnPieces *own, Error *error) {
    Buffer text;
    Level level = {0};
    const bool ok = shelf_read_text(shelf, id, &text, error) &&
                    level_read_small(&level, (Text){text.data, text.size}, error) &&
                    own_pieces_add(own, &level, error);
    level_free(&level);
    buffer_free(&text);
    return ok;
}

bool level_can_be_piece(AppContext *context, uint64_t id, Error *error) {
    OwnPieces own = {0};
    const bool ok = add_piece(saves_shelf(context->saves), id, &own, error);
    own_pieces_free(&own);
    return ok;
}

void level_pieces_from_shelf(AppContext *context, OwnPieces *own) {
    Shelf *shelf = saves_shelf(context->saves);
    shelf_refresh(shelf);
    const ShelfLevel *entry;
    // In an order that running or editing another level does not change.
    for (uint64_t after = 0, next; after != UINT64_MAX; after = next) {
        next = UINT64_MAX;
        for (size_t i = 0; (entry = shelf_at(shelf, i)); i++)
            next = entry->is_mixed && entry->id > after && entry->id < next ? entry->id : next;
        Error error;
        if ((entry = shelf_find(shelf, next)) && !add_piece(shelf, next, own, &error))
            notices_add(&context->notices, "%s is left out of Endless: %s.",
                        level_title(entry->name), error.message);
    }
}

static void tell_of_left_out(void *context, const Level *level, double x) {
    notices_add(&((AppContext *)context)->notices,
                "%s was left out at %.0f m, where it could not be proved fair.",
                level_title(level->name), x);
}

void level_pieces_tell(AppContext *context, OwnPieces *own) {
    own->on_left_out = tell_of_left_out;
    own->context = context;
}
