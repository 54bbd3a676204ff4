// The save system. Each save takes the lock, reads the profile again, applies the updates, and
// writes.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "engine/io/file.h"
#include "engine/io/user_dirs.h"
#include "save/saves_internal.h"

static void set_save_result(Saves *saves, bool ok, const Error *error) {
    saves->failing = !ok;
    if (!ok)
        saves->failure = *error;
}

Saves *saves_open(const char *folder) {
    Saves *saves = memory_zeroed(1, sizeof *saves);
    profile_reset(&saves->profile);
    saves->shelf = shelf_open(folder);
    if (!folder)
        return saves;
    saves->has_files = true;
    saves->files = save_files_at(folder);
    Error lock_error, error;
    const bool locked = save_files_lock(&saves->files, &lock_error);
    const bool open =
        save_files_read(&saves->files, &saves->profile, &saves->notices, &error) == SAVE_FILES_OPEN;
    save_files_drop_missing_replays(&saves->files, &saves->profile.replays);
    save_files_unlock(&saves->files);
    set_save_result(saves, locked && open, open ? &lock_error : &error);
    return saves;
}

Saves *saves_open_default(void) {
    Buffer folder = {0};
    Error error;
    const bool found = user_data_dir(&folder, &error);
    buffer_print(&folder, "/surefoot");
    Saves *saves = saves_open(found ? folder.data : NULL);
    if (!found)
        set_save_result(saves, false, &error);
    buffer_free(&folder);
    return saves;
}

static void clear_pending(Saves *saves) {
    while (saves->pending_count)
        buffer_free(&saves->pending[--saves->pending_count].replay);
    saves->must_tell_of_replay = false;
}

static void remove_unlisted(SaveFiles *files, const ReplayIndex *index, const ReplayIndex *kept) {
    for (uint32_t i = 0; i < index->count; i++)
        if (!replay_index_find(kept, index->at[i].name))
            save_files_remove_replay(files, index->at[i].name);
}

// Deletes the files of the replays in `before`, and of the pending ones, that are not in `kept`.
static void remove_all_but(Saves *saves, const ReplayIndex *before, const ReplayIndex *kept) {
    remove_unlisted(&saves->files, before, kept);
    for (const ProfileUpdate *update = saves->pending;
         update < saves->pending + saves->pending_count; update++)
        if (update->replay.size && !replay_index_find(kept, update->run.name))
            save_files_remove_replay(&saves->files, update->run.name);
}

static bool write_replays(Saves *saves, Error *error) {
    for (const ProfileUpdate *update = saves->pending;
         update < saves->pending + saves->pending_count; update++)
        if (update->replay.size &&
            !save_files_write_replay(&saves->files, update->run.name, &update->replay, error))
            return false;
    return true;
}

// The rest of each update has been written. The replays wait for room, and can be downloaded.
static void keep_only_replays(Saves *saves) {
    size_t kept = 0;
    for (size_t i = 0; i < saves->pending_count; i++) {
        const ProfileUpdate *update = &saves->pending[i];
        ProfileUpdate rest = {.run = update->run, .replay = update->replay};
        memcpy(rest.outdated, update->outdated, sizeof rest.outdated);
        if (rest.replay.size)
            saves->pending[kept++] = rest;
    }
    saves->pending_count = kept;
    saves->owes_only_replays = true;
}

static void set_profile(Saves *saves, const Profile *on_disk) {
    saves->profile = *on_disk;
    for (size_t i = 0; i < saves->pending_count; i++)
        profile_update_apply(&saves->pending[i], &saves->profile, true);
}

// A replay is on the disk before a profile lists it, and goes only after none does.
static bool write_merged(Saves *saves, const Profile *read, bool with_replays, RunReport *report,
                         Error *error) {
    Profile *merged = memory_zeroed(1, sizeof *merged);
    *merged = *read;
    RunReport latest = {0};
    for (size_t i = 0; i < saves->pending_count; i++)
        latest = profile_update_apply(&saves->pending[i], merged, with_replays);
    const bool ok = (!with_replays || write_replays(saves, error)) &&
                    save_files_write(&saves->files, merged, error);
    remove_all_but(saves, &read->replays, ok ? &merged->replays : &read->replays);
    if (ok) {
        *report = latest;
        if (with_replays)
            clear_pending(saves);
        else
            keep_only_replays(saves);
        set_profile(saves, merged);
    }
    free(merged);
    return ok;
}

static bool has_unsaved_score_with_replay(const Saves *saves) {
    for (size_t i = 0; i < saves->pending_count; i++)
        if (saves->pending[i].ranks && saves->pending[i].replay.size)
            return true;
    return false;
}

// On a disk that is nearly full, the scores come before the replays.
static bool write_what_fits(Saves *saves, Profile *read, RunReport *report, Error *error) {
    save_files_drop_missing_replays(&saves->files, &read->replays);
    if (write_merged(saves, read, true, report, error) || saves->owes_only_replays)
        return true;
    const Error cause = *error;
    const bool must_tell = has_unsaved_score_with_replay(saves);
    if (!write_merged(saves, read, false, report, error))
        return false;
    saves->must_tell_of_replay |= must_tell;
    saves->failure = cause;
    return true;
}

static void write_pending(Saves *saves, RunReport *report) {
    if (!saves->has_files || !saves->pending_count)
        return;
    Profile *read = memory_zeroed(1, sizeof *read);
    Error error;
    const bool ok =
        save_files_lock(&saves->files, &error) &&
        save_files_read(&saves->files, read, &saves->notices, &error) == SAVE_FILES_OPEN &&
        write_what_fits(saves, read, report, &error);
    save_files_unlock(&saves->files);
    set_save_result(saves, ok, &error);
    free(read);
}

// However long saving fails, memory holds only the replays that are in the index.
static void free_unlisted_replays(Saves *saves) {
    for (ProfileUpdate *update = saves->pending; update < saves->pending + saves->pending_count;
         update++)
        if (update->replay.size && !replay_index_find(&saves->profile.replays, update->run.name))
            buffer_free(&update->replay);
}

RunReport saves_commit(Saves *saves, const ProfileUpdate *update) {
    saves->pending = memory_reserve(saves->pending, &saves->pending_capacity,
                                    saves->pending_count + 1, sizeof *update);
    saves->pending[saves->pending_count++] = *update;
    saves->owes_only_replays = false;
    RunReport report = profile_update_apply(update, &saves->profile, true);
    write_pending(saves, &report);
    free_unlisted_replays(saves);
    return report;
}

void saves_refresh(Saves *saves) {
    if (!saves->has_files)
        return;
    Profile *read = memory_zeroed(1, sizeof *read);
    Error ignored; // the next save reports it
    if (save_files_read(&saves->files, read, &saves->notices, &ignored) == SAVE_FILES_OPEN) {
        save_files_drop_missing_replays(&saves->files, &read->replays);
        set_profile(saves, read);
    }
    free(read);
}

void saves_retry(Saves *saves) {
    RunReport ignored;
    write_pending(saves, &ignored);
}

void saves_close(Saves *saves) {
    if (!saves)
        return;
    assert(!saves->active.run);
    saves_retry(saves);
    clear_pending(saves);
    free(saves->pending);
    save_files_free(&saves->files);
    shelf_close(saves->shelf);
    free(saves);
}

Shelf *saves_shelf(const Saves *saves) {
    return saves->shelf;
}

const Profile *saves_profile(const Saves *saves) {
    return &saves->profile;
}

bool saves_has_urgent_notice(const Saves *saves) {
    return saves->failing != saves->told_of_failing;
}

bool saves_take_notice(Saves *saves, Notice *notice) {
    Notices now = {0};
    const char *cause = saves->failure.message;
    if (saves_has_urgent_notice(saves)) {
        saves->told_of_failing = saves->failing;
        if (saves->failing)
            notices_add(&now, "Progress is not being saved: %s.", cause);
        else
            notices_add(&now, "Progress is being saved again.");
    } else if (saves->must_tell_of_replay && saves->owes_only_replays && saves->pending_count) {
        saves->must_tell_of_replay = false;
        notices_add(&now, "The score was saved, but not the replay: %s.", cause);
    }
    return notices_take(&now, notice) || notices_take(&saves->notices, notice);
}

bool saves_is_saved(const Saves *saves) {
    return !saves->failing;
}

bool saves_wear(Saves *saves, const Unlock *unlock) {
    const Profile *profile = &saves->profile;
    if (profile_has(profile, unlock) ||
        (unlock->price && unlock->price <= profile_savings(profile)))
        saves_commit(saves, &(ProfileUpdate){.wears = unlock});
    return profile_has(profile, unlock);
}

void saves_mark_tutorial_done(Saves *saves) {
    if (!saves->profile.tutorial_done)
        saves_commit(saves, &(ProfileUpdate){.finishes_tutorial = true});
}

void saves_finish_lessons(Saves *saves) {
    if (!saves->profile.tutorial_done || saves->profile.lessons_passed)
        saves_commit(saves, &(ProfileUpdate){.finishes_tutorial = true, .moves_lessons = true});
}

void saves_pass_lessons(Saves *saves, uint8_t count) {
    if (count != saves->profile.lessons_passed)
        saves_commit(saves, &(ProfileUpdate){.moves_lessons = true, .lessons_passed = count});
}

void saves_mark_explained(Saves *saves, PartKinds kinds) {
    if (kinds & ~saves->profile.explained)
        saves_commit(saves, &(ProfileUpdate){.explained = kinds});
}

Unlocks saves_take_unlocks(Saves *saves) {
    if (!unlocks_between(saves->profile.announced, profile_rank(&saves->profile)).count)
        return (Unlocks){0};
    return saves_commit(saves, &(ProfileUpdate){.announces = true}).unlocked;
}

// Kept replays

// The bytes of a replay that could not be written yet, or NULL.
static const Buffer *unwritten(const Saves *saves, const char *name) {
    for (size_t i = 0; i < saves->pending_count; i++)
        if (saves->pending[i].replay.size && strcmp(saves->pending[i].run.name, name) == 0)
            return &saves->pending[i].replay;
    return NULL;
}

bool saves_read_replay(const Saves *saves, const KeptReplay *replay, Buffer *file, Error *error) {
    *file = (Buffer){0};
    const Buffer *waiting = unwritten(saves, replay->name);
    if (waiting) {
        buffer_add(file, waiting->data, waiting->size);
        return true;
    }
    if (!saves->has_files)
        return error_set(error, 0, "it is no longer kept");
    Buffer path = save_files_replay_path(&saves->files, replay->name);
    const bool ok = file_read(path.data, REPLAY_MAX_BYTES, file, error);
    buffer_free(&path);
    return ok;
}

static Playback *open_bytes(const Buffer *file, const CourseSpec *ghost_of, Error *error) {
    const Text bytes = {file->data, file->size};
    return ghost_of ? playback_open_ghost(bytes, ghost_of, error)
                    : playback_open_unchecked(bytes, error);
}

// Such a replay is sound, though it may be unreadable here, or of no use as a ghost.
static bool is_from_another_version(const Buffer *file) {
    Replay replay;
    Error ignored;
    const bool is_other =
        replay_read(&replay, (Text){file->data, file->size}, &ignored)
            ? !replay_has_our_physics(&replay) || !replay_has_our_generator(&replay)
            : replay.is_newer;
    replay_free(&replay);
    return is_other;
}

static Playback *open_kept(Saves *saves, const KeptReplay *replay, const CourseSpec *ghost_of) {
    Error error, ignored;
    const Buffer *waiting = unwritten(saves, replay->name);
    if (waiting || !saves->has_files)
        return waiting ? open_bytes(waiting, ghost_of, &error) : NULL;
    Buffer path = save_files_replay_path(&saves->files, replay->name), file;
    const bool read = file_read(path.data, REPLAY_MAX_BYTES, &file, &error);
    Playback *playback = read ? open_bytes(&file, ghost_of, &error) : NULL;
    if (!playback) {
        // Once its file has gone it leaves the index, and the next run can take its place.
        const bool moved = read && !is_from_another_version(&file) &&
                           file_set_aside(path.data, "damaged", &ignored);
        // Another window may have replaced a ghost, which needs no notice.
        if (moved || !ghost_of || !file_is_absent(path.data))
            notices_add(&saves->notices, "The replay %s %s: %s.", replay->name,
                        moved ? "was set aside" : "cannot be played", error.message);
    }
    buffer_free(&file);
    buffer_free(&path);
    return playback;
}

Playback *saves_open_replay(Saves *saves, const KeptReplay *replay) {
    return open_kept(saves, replay, NULL);
}

Playback *saves_open_ghost(Saves *saves, const CourseSpec *spec) {
    if (spec->level)
        return NULL;
    const ReplayIndex *index = &saves->profile.replays;
    const bool is_nonstandard = !course_is_standard(spec);
    const KeptReplay *ghost = replay_index_ghost(index, course_key(spec), is_nonstandard);
    if (!ghost)
        ghost = replay_index_ghost(index, course_key(spec), !is_nonstandard);
    return ghost ? open_kept(saves, ghost, spec) : NULL;
}

// Export and import

void saves_export(Saves *saves, Text settings, Text tuning, Buffer *out) {
    saves_save_run(saves);
    saves_refresh(saves);
    SaveArchive *archive = memory_zeroed(1, sizeof *archive);
    archive->profile = saves->profile;
    archive->settings = settings;
    archive->tuning = tuning;
    const ReplayIndex *index = &saves->profile.replays;
    Buffer files[COUNT_OF(index->at)];
    Error ignored; // a replay that has gone is no reason to hold back the rest
    for (uint32_t i = 0; i < index->count; i++)
        if (saves_read_replay(saves, &index->at[i], &files[i], &ignored))
            archive->replays[i] = (Text){files[i].data, files[i].size};
    Buffer levels = {0};
    shelf_export(saves->shelf, &levels);
    archive->levels = (Text){levels.data, levels.size};
    save_archive_encode(archive, out);
    buffer_free(&levels);
    for (uint32_t i = 0; i < index->count; i++)
        buffer_free(&files[i]);
    free(archive);
}

// A name holds a hash of the contents, so none of the present saves' replays is changed.
static bool write_archive(SaveFiles *files, const SaveArchive *archive, Error *error) {
    const ReplayIndex *index = &archive->profile.replays;
    for (uint32_t i = 0; i < index->count; i++) {
        const Buffer contents = {(char *)archive->replays[i].at, archive->replays[i].size, 0};
        if (contents.size && !save_files_write_replay(files, index->at[i].name, &contents, error))
            return false;
    }
    return save_files_write(files, &archive->profile, error);
}

bool saves_import(Saves *saves, const SaveArchive *archive, Error *error) {
    if (!saves->has_files)
        return error_set(error, 0,
                         "there is nowhere to keep them, since nothing can be saved here");
    if (!shelf_import(saves->shelf, archive->levels, error))
        return false;
    SaveFiles *files = &saves->files;
    Profile *old = memory_zeroed(1, sizeof *old);
    bool ok = save_files_lock(files, error) &&
              save_files_read(files, old, &saves->notices, error) == SAVE_FILES_OPEN;
    if (ok) {
        const ReplayIndex *brought = &archive->profile.replays;
        ok = write_archive(files, archive, error);
        remove_unlisted(files, ok ? &old->replays : brought, ok ? brought : &old->replays);
    }
    if (ok) {
        saves_forget_run(saves);
        clear_pending(saves);
        saves->profile = archive->profile;
        saves->failing = false;
        save_files_drop_missing_replays(files, &saves->profile.replays);
    }
    save_files_unlock(files);
    free(old);
    return ok;
}
