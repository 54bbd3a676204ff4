#include "save/shelf.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/replay/replay.h"
#include "engine/io/file.h"
#include "save/checksum.h"
#include "save/save_files.h"

#define LIST_MAGIC "SUREFOOT LEVELS\x1a"

enum {
    LIST_FORMAT = 1,
    MOST_LIST_BYTES = 1 << 20,
    WORD_BYTES = sizeof(uint64_t)
};

struct Shelf {
    bool has_folder;
    SaveFiles files;
    Buffer list, previous; // paths
    ShelfLevel *levels;
    size_t count, capacity;
};

uint64_t shelf_text_hash(Text text) {
    return hash_bytes(HASH_START, text.at, text.size) | 1;
}

ShelfLevel shelf_level_of(const Level *level, Text text, LevelOrigin origin) {
    ShelfLevel entry = {.origin = origin, .text_hash = shelf_text_hash(text)};
    entry.id = entry.text_hash;
    memcpy(entry.name, level->name, sizeof entry.name);
    Level nameless = *level;
    nameless.name[0] = '\0';
    Buffer written = {0};
    level_write(&nameless, &written);
    entry.course = hash_bytes(PHYSICS_VERSION, written.data, written.size);
    buffer_free(&written);
    return entry;
}

// The list

static void put_level(Buffer *out, const ShelfLevel *level) {
    const uint64_t hashes[] = {level->id, level->text_hash, level->course, level->best_on};
    for (size_t i = 0; i < COUNT_OF(hashes); i++)
        bytes_put_fixed(out, hashes[i], WORD_BYTES);
    bytes_put(out, level->origin);
    bytes_put_string(out, level->name);
    bytes_put(out, level->best);
    bytes_put(out, level->medal);
    bytes_put(out, level->is_mixed);
}

static ShelfLevel take_level(Bytes *bytes) {
    ShelfLevel level = {0};
    uint64_t *const hashes[] = {&level.id, &level.text_hash, &level.course, &level.best_on};
    for (size_t i = 0; i < COUNT_OF(hashes); i++)
        *hashes[i] = bytes_take_fixed(bytes, WORD_BYTES);
    level.origin = (LevelOrigin)bytes_take(bytes, ORIGIN_COUNT - 1);
    bytes_take_string(bytes, level.name, sizeof level.name);
    level.best = bytes_take(bytes, UINT64_MAX);
    level.medal = (Medal)bytes_take(bytes, MEDAL_COUNT - 1);
    level.is_mixed = bytes_take(bytes, 1);
    bytes->failed |= !level.id;
    return level;
}

static ShelfLevel *add_level(Shelf *shelf, size_t index, const ShelfLevel *level) {
    shelf->levels =
        memory_reserve(shelf->levels, &shelf->capacity, shelf->count + 1, sizeof *level);
    ShelfLevel *slot = &shelf->levels[index];
    memmove(slot + 1, slot, (shelf->count++ - index) * sizeof *slot);
    *slot = *level;
    return slot;
}

static void remove_level(Shelf *shelf, const ShelfLevel *level) {
    const size_t index = (size_t)(level - shelf->levels);
    memmove(&shelf->levels[index], level + 1, (--shelf->count - index) * sizeof *level);
}

typedef enum {
    LIST_INTACT,
    LIST_ABSENT,
    LIST_DAMAGED,
    LIST_UNUSABLE // newer, or it cannot be read
} ListHealth;

static ListHealth decode_list(Shelf *shelf, Text file, Error *error) {
    Bytes bytes = {.rest = file};
    const Text magic = bytes_take_text(&bytes, strlen(LIST_MAGIC));
    if (bytes.failed || memcmp(magic.at, LIST_MAGIC, magic.size) != 0)
        return LIST_DAMAGED;
    if (bytes_take(&bytes, UINT32_MAX) > LIST_FORMAT) {
        error_set(error, 0, "the list of levels is from a newer version of the game");
        return LIST_UNUSABLE;
    }
    for (uint64_t left = bytes_take(&bytes, SHELF_MOST_LEVELS); left > 0 && !bytes.failed; left--) {
        const ShelfLevel level = take_level(&bytes);
        add_level(shelf, shelf->count, &level);
    }
    const bool ends_here = !bytes.failed && bytes.rest.size == CHECKSUM_BYTES;
    return ends_here && checksum_take(&file) ? LIST_INTACT : LIST_DAMAGED;
}

static ListHealth read_copy(Shelf *shelf, const char *path, Error *error) {
    shelf->count = 0;
    if (file_is_absent(path))
        return LIST_ABSENT;
    Buffer file;
    const ListHealth health = file_read(path, MOST_LIST_BYTES, &file, error)
                                  ? decode_list(shelf, (Text){file.data, file.size}, error)
                                  : LIST_UNUSABLE;
    buffer_free(&file);
    shelf->count *= health == LIST_INTACT;
    return health;
}

// Falls back on the previous copy. With the lock, it sets a damaged list aside.
static bool read_list(Shelf *shelf, Error *error) {
    const ListHealth latest = read_copy(shelf, shelf->list.data, error);
    if (latest == LIST_INTACT || latest == LIST_UNUSABLE)
        return latest == LIST_INTACT;
    return read_copy(shelf, shelf->previous.data, error) != LIST_UNUSABLE &&
           (latest == LIST_ABSENT || shelf->files.held < 0 ||
            file_set_aside(shelf->list.data, "damaged", error));
}

static bool write_list(const Shelf *shelf, Error *error) {
    Buffer file = {0};
    buffer_print(&file, LIST_MAGIC);
    bytes_put(&file, LIST_FORMAT);
    bytes_put(&file, shelf->count);
    for (size_t i = 0; i < shelf->count; i++)
        put_level(&file, &shelf->levels[i]);
    checksum_put(&file);
    const bool ok =
        file_replace(shelf->list.data, shelf->files.draft.data, shelf->previous.data, &file, error);
    buffer_free(&file);
    return ok;
}

Shelf *shelf_open(const char *folder) {
    Shelf *shelf = memory_zeroed(1, sizeof *shelf);
    shelf->has_folder = folder;
    if (!folder)
        return shelf;
    shelf->files = save_files_at(folder);
    buffer_print(&shelf->list, "%s/levels/list", folder);
    buffer_print(&shelf->previous, "%s.previous", shelf->list.data);
    shelf_refresh(shelf);
    return shelf;
}

void shelf_close(Shelf *shelf) {
    save_files_free(&shelf->files);
    buffer_free(&shelf->list);
    buffer_free(&shelf->previous);
    free(shelf->levels);
    free(shelf);
}

void shelf_refresh(Shelf *shelf) {
    if (shelf->has_folder)
        (void)read_list(shelf, &(Error){0});
}

const ShelfLevel *shelf_at(const Shelf *shelf, size_t index) {
    return index < shelf->count ? &shelf->levels[index] : NULL;
}

static ShelfLevel *find(const Shelf *shelf, uint64_t id) {
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->levels[i].id == id)
            return &shelf->levels[i];
    return NULL;
}

const ShelfLevel *shelf_find(const Shelf *shelf, uint64_t id) {
    return find(shelf, id);
}

// The files of one level

static Buffer path_of(const Shelf *shelf, uint64_t id, const char *ending) {
    Buffer path = {0};
    buffer_print(&path, "%s/levels/%016" PRIx64 ".%s",
                 shelf->has_folder ? shelf->files.folder.data : "", id, ending);
    return path;
}

static bool read_own(const Shelf *shelf, uint64_t id, const char *ending, size_t limit,
                     Buffer *contents, Error *error) {
    *contents = (Buffer){0};
    Buffer path = path_of(shelf, id, ending);
    const bool ok = find(shelf, id) ? file_read(path.data, limit, contents, error)
                                    : error_set(error, 0, "it is no longer kept");
    buffer_free(&path);
    return ok;
}

bool shelf_read_text(const Shelf *shelf, uint64_t id, Buffer *contents, Error *error) {
    return read_own(shelf, id, "level", SMALL_LEVEL_BYTES, contents, error);
}

bool shelf_read_ghost(const Shelf *shelf, uint64_t id, Buffer *contents, Error *error) {
    return read_own(shelf, id, "replay", REPLAY_MAX_BYTES, contents, error);
}

// Removes the file if there are no contents.
static bool write_own(const Shelf *shelf, uint64_t id, const char *ending, Text contents,
                      Error *error) {
    Buffer path = path_of(shelf, id, ending);
    if (!contents.size)
        file_remove(path.data);
    const bool ok =
        !contents.size || file_replace(path.data, shelf->files.draft.data, NULL,
                                       &(Buffer){(char *)contents.at, contents.size, 0}, error);
    buffer_free(&path);
    return ok;
}

// Changes

static bool begin_change(Shelf *shelf, Error *error) {
    return (shelf->has_folder || error_set(error, 0, "nothing can be saved here")) &&
           save_files_lock(&shelf->files, error) && file_make_folders(shelf->list.data, error) &&
           read_list(shelf, error);
}

static bool end_change(Shelf *shelf, bool ok, Error *error) {
    ok = ok && write_list(shelf, error);
    if (shelf->has_folder)
        save_files_unlock(&shelf->files);
    if (!ok)
        shelf_refresh(shelf);
    return ok;
}

static bool has_room(const Shelf *shelf, Error *error) {
    return shelf->count < SHELF_MOST_LEVELS ||
           error_set(error, 0, "the list is at its limit of %d levels: delete one",
                     SHELF_MOST_LEVELS);
}

static bool put(Shelf *shelf, ShelfLevel *level, Text text, uint64_t replaces, Error *error) {
    const ShelfLevel *old;
    while ((old = find(shelf, level->id)) && old->text_hash != replaces &&
           old->text_hash != level->text_hash)
        level->id = hash_word(level->id, 1) | 1;
    if ((!old && !has_room(shelf, error)) || !write_own(shelf, level->id, "level", text, error))
        return false;
    ShelfLevel kept = old ? *old : *level;
    memcpy(kept.name, level->name, sizeof kept.name);
    kept.text_hash = level->text_hash;
    kept.course = level->course;
    if (old)
        remove_level(shelf, old);
    add_level(shelf, 0, &kept);
    return true;
}

bool shelf_put(Shelf *shelf, ShelfLevel *level, Text text, uint64_t replaces, Error *error) {
    return end_change(shelf, begin_change(shelf, error) && put(shelf, level, text, replaces, error),
                      error);
}

// A score counts even where there is no room for its ghost.
static bool record(Shelf *shelf, const ShelfLevel *level, uint64_t score, Medal medal, Text replay,
                   Error *error) {
    ShelfLevel *kept = find(shelf, level->id);
    if (!kept && level->origin != ORIGIN_TRIAL)
        return error_set(error, 0, "the level is not in the list");
    if (!kept && !has_room(shelf, error))
        return false;
    if (!kept) {
        kept = add_level(shelf, shelf->count, level);
        kept->best = 0;
    }
    if (kept->course != level->course && kept->text_hash != level->text_hash)
        return error_set(error, 0, "the level has been changed in another window");
    kept->course = level->course; // under new rules, the same text is another course
    kept->medal = medal > shelf_level_medal(kept) ? medal : shelf_level_medal(kept);
    if (score <= shelf_level_best(kept))
        return true;
    kept->best = score;
    kept->best_on = kept->course;
    if (!write_own(shelf, kept->id, "replay", replay, error))
        (void)write_own(shelf, kept->id, "replay", (Text){0}, error);
    return true;
}

bool shelf_record(Shelf *shelf, const ShelfLevel *level, uint64_t score, Medal medal, Text replay,
                  Error *error) {
    return end_change(
        shelf, begin_change(shelf, error) && record(shelf, level, score, medal, replay, error),
        error);
}

bool shelf_mix(Shelf *shelf, uint64_t id, bool is_mixed, Error *error) {
    const bool ok = begin_change(shelf, error);
    ShelfLevel *level = ok ? find(shelf, id) : NULL;
    if (level)
        level->is_mixed = is_mixed;
    return end_change(shelf, ok, error);
}

bool shelf_remove(Shelf *shelf, uint64_t id, Error *error) {
    const bool ok = begin_change(shelf, error);
    if (ok && find(shelf, id))
        remove_level(shelf, find(shelf, id));
    return end_change(shelf, ok, error) && write_own(shelf, id, "level", (Text){0}, error) &&
           write_own(shelf, id, "replay", (Text){0}, error);
}

// Export and import

// The oldest goes first, so that an import keeps their order.
void shelf_export(Shelf *shelf, Buffer *out) {
    shelf_refresh(shelf);
    for (size_t i = shelf->count; i-- > 0;) {
        const ShelfLevel *level = &shelf->levels[i];
        put_level(out, level);
        for (int is_ghost = 0; is_ghost <= 1; is_ghost++) {
            Buffer file;
            const bool is_read = (is_ghost ? shelf_read_ghost
                                           : shelf_read_text)(shelf, level->id, &file, &(Error){0});
            bytes_put(out, is_read ? file.size : 0);
            if (is_read)
                buffer_add(out, file.data, file.size);
            buffer_free(&file);
        }
    }
}

static bool import_level(Shelf *shelf, Bytes *bytes, Error *error) {
    ShelfLevel level = take_level(bytes);
    const Text text = bytes_take_text(bytes, (size_t)bytes_take(bytes, SMALL_LEVEL_BYTES));
    const Text ghost = bytes_take_text(bytes, (size_t)bytes_take(bytes, REPLAY_MAX_BYTES));
    if (bytes->failed)
        return error_set(error, 0, "their levels are damaged");
    const ShelfLevel *kept = find(shelf, level.id);
    const bool has_other_rules =
        kept && kept->text_hash == level.text_hash && kept->course != level.course;
    if (has_other_rules || (level.origin != ORIGIN_TRIAL && !text.size))
        return true;
    const uint64_t best = shelf_level_best(&level);
    level.best = 0;
    return (level.origin == ORIGIN_TRIAL || put(shelf, &level, text, 0, error)) &&
           (!best || record(shelf, &level, best, level.medal, ghost, error));
}

bool shelf_import(Shelf *shelf, Text exported, Error *error) {
    if (!exported.size)
        return true;
    bool ok = begin_change(shelf, error);
    for (Bytes bytes = {.rest = exported}; ok && bytes.rest.size;)
        ok = import_level(shelf, &bytes, error);
    return end_change(shelf, ok, error);
}
