#include "save/save_files.h"

#include "core/base/memory.h"
#include "engine/io/file.h"
#include "save/profile_codec.h"

#define PROFILE_NAME "profile"
#define PREVIOUS_NAME "profile.previous"

enum {
    LOCK_PATIENCE_MS = 2000
};

static Buffer path_in(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_print(&path, "%s%s", folder, name);
    return path;
}

SaveFiles save_files_at(const char *folder) {
    return (SaveFiles){path_in(folder, ""),
                       path_in(folder, "/" PROFILE_NAME),
                       path_in(folder, "/" PREVIOUS_NAME),
                       path_in(folder, "/draft"),
                       path_in(folder, "/lock"),
                       -1};
}

void save_files_free(SaveFiles *files) {
    Buffer *const paths[] = {&files->folder, &files->profile, &files->previous, &files->draft,
                             &files->lock};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        buffer_free(paths[i]);
}

// A browser's storage has no paths that would mean anything to the player.
static bool prefix_error_with_path(const char *path, Error *error) {
#ifdef __EMSCRIPTEN__
    (void)path;
    (void)error;
    return false;
#else
    const Error cause = *error;
    return error_set(error, 0, "%s: %s", path, cause.message);
#endif
}

bool save_files_lock(SaveFiles *files, Error *error) {
    if (!file_make_folders(files->lock.data, error))
        return false;
    files->held = lock_take(files->lock.data, LOCK_PATIENCE_MS, error);
    return files->held >= 0 || prefix_error_with_path(files->folder.data, error);
}

void save_files_unlock(SaveFiles *files) {
    lock_release(files->held);
    files->held = -1;
}

typedef enum {
    COPY_INTACT,
    COPY_ABSENT,
    COPY_DAMAGED,
    COPY_NEWER,
    COPY_UNREADABLE
} Copy;

static Copy read_copy(const char *path, Profile *profile, Error *error) {
    profile_reset(profile);
    if (file_is_absent(path))
        return COPY_ABSENT;
    Buffer file;
    Copy copy = COPY_UNREADABLE;
    if (file_read(path, PROFILE_MAX_BYTES, &file, error)) {
        static const Copy COPIES[] = {[PROFILE_INTACT] = COPY_INTACT,
                                      [PROFILE_DAMAGED] = COPY_DAMAGED,
                                      [PROFILE_NEWER] = COPY_NEWER};
        copy = COPIES[profile_decode(profile, (Text){file.data, file.size})];
    }
    buffer_free(&file);
    if (copy == COPY_UNREADABLE)
        prefix_error_with_path(path, error);
    if (copy == COPY_NEWER)
        error_set(error, 0, "%s is from a newer version of the game, and is left as it is", path);
    return copy;
}

// Returns the number in the name that the file is given, or 0.
static uint32_t set_aside(const SaveFiles *files, const char *path, Error *error) {
    const uint32_t number = files->held >= 0 ? file_set_aside(path, "damaged", error) : 0;
    if (!number)
        error_set(error, 0, "%s is damaged, and cannot be set aside", path);
    return number;
}

SaveFilesState save_files_read(SaveFiles *files, Profile *profile, Notices *notices, Error *error) {
    const Copy latest = read_copy(files->profile.data, profile, error);
    if (latest == COPY_INTACT)
        return SAVE_FILES_OPEN;
    if (latest == COPY_NEWER || latest == COPY_UNREADABLE)
        return SAVE_FILES_UNUSABLE;
    // If the latest is absent, a save was killed between its two renames, and nothing was lost.
    const Copy previous = read_copy(files->previous.data, profile, error);
    if (previous == COPY_NEWER || previous == COPY_UNREADABLE)
        return SAVE_FILES_UNUSABLE;
    if (latest != COPY_DAMAGED && previous != COPY_DAMAGED)
        return SAVE_FILES_OPEN;
    const char *path = latest == COPY_DAMAGED ? files->profile.data : files->previous.data;
    const uint32_t number = set_aside(files, path, error);
    const char *outcome = previous == COPY_INTACT ? "the copy before it is in use"
                                                  : "with no sound copy, it begins afresh";
    if (!number)
        return SAVE_FILES_READ_ONLY;
    notices_add(notices, "Your save was damaged; %s. The damaged file is kept as %s.damaged-%u.",
                outcome, path, number);
    const bool both = latest == COPY_DAMAGED && previous == COPY_DAMAGED;
    return !both || set_aside(files, files->previous.data, error) ? SAVE_FILES_OPEN
                                                                  : SAVE_FILES_READ_ONLY;
}

// Someone who puts an older profile back may leave a newer version's previous copy beside it.
static bool set_aside_newer_previous(const SaveFiles *files, Error *error) {
    const char *path = files->previous.data;
    Profile *scratch = memory_zeroed(1, sizeof *scratch);
    const bool newer = read_copy(path, scratch, error) == COPY_NEWER;
    free(scratch);
    return !newer || file_set_aside(path, "newer", error) || prefix_error_with_path(path, error);
}

bool save_files_write(SaveFiles *files, const Profile *profile, Error *error) {
    if (!set_aside_newer_previous(files, error))
        return false;
    Buffer file = {0};
    profile_encode(profile, &file);
    const bool ok =
        file_replace(files->profile.data, files->draft.data, files->previous.data, &file, error);
    buffer_free(&file);
    return ok || prefix_error_with_path(files->profile.data, error);
}

Buffer save_files_replay_path(const SaveFiles *files, const char *name) {
    Buffer path = path_in(files->folder.data, "/replays/");
    buffer_print(&path, "%s", name);
    return path;
}

bool save_files_write_replay(SaveFiles *files, const char *name, const Buffer *contents,
                             Error *error) {
    Buffer path = save_files_replay_path(files, name);
    const bool ok = file_make_folders(path.data, error) &&
                    (file_replace(path.data, files->draft.data, NULL, contents, error) ||
                     prefix_error_with_path(path.data, error));
    buffer_free(&path);
    return ok;
}

void save_files_remove_replay(SaveFiles *files, const char *name) {
    Buffer path = save_files_replay_path(files, name);
    file_remove(path.data);
    buffer_free(&path);
}

void save_files_drop_missing_replays(const SaveFiles *files, ReplayIndex *replay_index) {
    for (uint32_t i = replay_index->count; i-- > 0;) {
        Buffer path = save_files_replay_path(files, replay_index->at[i].name);
        if (file_is_absent(path.data))
            replay_index_remove(replay_index, i);
        buffer_free(&path);
    }
}
