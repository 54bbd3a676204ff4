// The writing half of file.h. A file is written under a temporary name, its draft, and is renamed
// into place once it is complete.
#include <assert.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/base/memory.h"
#include "core/base/text.h"
#include "engine/io/file.h"
#include "engine/io/native.h"

enum {
    MOST_DRAFTS = 16,
    MOST_GUARDS = 4,
    MOST_OLD_COPIES = 1000000,
    MOST_STEM_BYTES = 200, // so that a name that is made from another is not too long
    BLOCK_BYTES = 1 << 14
};

struct FileWriter {
    FILE *file;
    const char *previous; // where the old file is kept, or NULL
    Destination target;
    Buffer draft; // empty for a pipe, a device or a descriptor, which are written in place
    int failure;  // the first errno
};

// The names of the open drafts, which a signal handler reads.
static _Atomic(const char *) drafts[MOST_DRAFTS];

// The files that file_keep_old() was asked to keep.
static struct {
    const char *path;
    FileKept tell;
} guards[MOST_GUARDS];

static void swap_draft(const char *old, const char *name) {
    for (size_t i = 0; i < MOST_DRAFTS; i++) {
        const char *expected = old;
        if (atomic_compare_exchange_strong(&drafts[i], &expected, name))
            return;
    }
    assert(false && "too many files are being written at once");
}

void file_remove_drafts(void) {
    for (size_t i = 0; i < MOST_DRAFTS; i++) {
        const char *name = drafts[i];
        if (name)
            (void)unlink(name);
    }
}

void file_keep_old(const char *path, FileKept tell) {
    size_t i = 0;
    while (i < MOST_GUARDS && guards[i].path)
        i++;
    assert(i < MOST_GUARDS);
    guards[i].path = path;
    guards[i].tell = tell;
}

static bool record_failure(FileWriter *writer, bool ok) {
    if (!ok && !writer->failure)
        writer->failure = errno ? errno : EIO;
    return !writer->failure;
}

// Removes the draft if the write failed, and frees the writer. Returns the first errno, or 0.
static int free_writer(FileWriter *writer) {
    const int failure = writer->failure;
    if (writer->draft.data) {
        if (failure)
            (void)unlink(writer->draft.data);
        swap_draft(writer->draft.data, NULL);
    }
    destination_free(&writer->target);
    buffer_free(&writer->draft);
    free(writer);
    return failure;
}

static bool failure_to_error(int failure, Error *error) {
    return !failure || error_set(error, 0, "cannot write it: %s", strerror(failure));
}

// The target's path up to `end`, with a very long name cut short between two characters.
static Buffer stem_of(const Destination *target, size_t end) {
    if (end > target->name_at + MOST_STEM_BYTES) {
        end = target->name_at + MOST_STEM_BYTES;
        while (end > target->name_at && utf8_is_continuation(target->path.data[end]))
            end--;
    }
    Buffer stem = {0};
    buffer_add(&stem, target->path.data, end);
    return stem;
}

// A rename cannot leave its file system.
static bool can_move_to(const Destination *target, const char *draft) {
    Destination from;
    const bool found = destination_find(&from, draft);
    Buffer here = destination_folder(&from), there = destination_folder(target);
    FileStatus a, b;
    const bool can =
        found && file_status(here.data, &a) && file_status(there.data, &b) && a.disk == b.disk;
    buffer_free(&here);
    buffer_free(&there);
    destination_free(&from);
    return can;
}

static int open_draft(FileWriter *writer, const char *name, const FileStatus *like) {
    if (name && can_move_to(&writer->target, name)) {
        buffer_print(&writer->draft, "%s", name);
    } else {
        writer->draft = stem_of(&writer->target, writer->target.path.size);
        buffer_print(&writer->draft, ".%ld.part", (long)getpid());
    }
    swap_draft(NULL, writer->draft.data);
    (void)unlink(writer->draft.data);
    return native_create(writer->draft.data, like);
}

// `draft` and `like` may be NULL. A failure is noted in the writer.
static FileWriter *open_writer(const char *path, const char *draft, const FileStatus *like) {
    FileWriter *writer = memory_zeroed(1, sizeof *writer);
    const Destination *target = &writer->target;
    if (!record_failure(writer, destination_find(&writer->target, path)))
        return writer;
    int file = -1;
    if (target->kind == DESTINATION_NEW)
        file = open_draft(writer, draft, like);
    else if (target->kind != DESTINATION_FILE)
        file = native_open_in_place(target);
    else if (draft || access(path, W_OK) == 0)
        file = open_draft(writer, draft, &target->status);
    if (record_failure(writer, file >= 0) &&
        !record_failure(writer, (writer->file = fdopen(file, "wb")) != NULL))
        (void)close(file);
    return writer;
}

static FileWriter *check_opened(FileWriter *writer, Error *error) {
    if (writer->file)
        return writer;
    failure_to_error(free_writer(writer), error);
    return NULL;
}

FileWriter *file_writer_open(const char *path, Error *error) {
    return check_opened(open_writer(path, NULL, NULL), error);
}

bool file_writer_add(void *writer, const void *bytes, size_t size) {
    FILE *file = ((FileWriter *)writer)->file;
    return record_failure(writer, !size || fwrite(bytes, 1, size, file) == size);
}

void file_writer_amend_start(FileWriter *writer, const void *bytes, size_t size) {
    if (writer->draft.data && record_failure(writer, fseek(writer->file, 0, SEEK_SET) == 0))
        file_writer_add(writer, bytes, size);
}

static bool close_file(FileWriter *writer) {
    FILE *file = writer->file;
    if (!writer->failure)
        record_failure(writer,
                       fflush(file) == 0 && (!writer->draft.data || native_sync(fileno(file))));
    return record_failure(writer, fclose(file) == 0);
}

static bool put_in_place(FileWriter *writer) {
    return !writer->draft.data ||
           record_failure(writer, native_replace(writer->draft.data, &writer->target));
}

// Returns an errno value, or 0.
static int copy_file(const Destination *from, const char *to) {
    FILE *source = native_open_to_read(from->path.data);
    if (!source)
        return errno;
    FileWriter *writer = open_writer(to, NULL, &from->status);
    if (writer->file) {
        char block[BLOCK_BYTES];
        for (size_t size = sizeof block; size == sizeof block && !writer->failure;) {
            size = fread(block, 1, sizeof block, source);
            if (record_failure(writer, !ferror(source)))
                file_writer_add(writer, block, size);
        }
        if (close_file(writer))
            put_in_place(writer);
    }
    (void)fclose(source);
    return free_writer(writer);
}

// Gives the old file a second name, so that it is never missing from its first. It is copied where
// a hard link cannot be made: to another file system, or on FAT.
static bool keep_old_as(FileWriter *writer, const char *name) {
    Destination copy;
    if (record_failure(writer, destination_find(&copy, name))) {
        if (copy.kind == DESTINATION_FILE && strcmp(copy.path.data, writer->target.path.data) != 0)
            (void)unlink(copy.path.data);
        if (!native_link(writer->target.path.data, copy.path.data))
            writer->failure = copy_file(&writer->target, name);
    }
    destination_free(&copy);
    return !writer->failure;
}

static bool have_same_bytes(const char *path, const char *other) {
    FILE *a = native_open_to_read(path), *b = native_open_to_read(other);
    char first[BLOCK_BYTES], second[BLOCK_BYTES];
    bool same = a && b;
    for (size_t size = sizeof first; same && size == sizeof first;) {
        size = fread(first, 1, sizeof first, a);
        same = fread(second, 1, sizeof second, b) == size && memcmp(first, second, size) == 0;
    }
    if (a)
        (void)fclose(a);
    if (b)
        (void)fclose(b);
    return same;
}

// NAME.old-N.ENDING, with the first N that is free. It keeps its ending so that editors open it.
static Buffer name_for_old(const Destination *target) {
    const char *name = target->path.data + target->name_at, *dot = strrchr(name + 1, '.');
    const char *ending = dot ? dot : name + strlen(name);
    Buffer path = stem_of(target, (size_t)(ending - target->path.data));
    const size_t stem_size = path.size;
    uint32_t number = 0;
    do {
        path.size = stem_size;
        buffer_print(&path, ".old-%u%s", ++number, ending);
    } while (!file_is_absent(path.data) && number < MOST_OLD_COPIES);
    return path;
}

static void replace_guarded(FileWriter *writer, size_t guard) {
    Buffer old = name_for_old(&writer->target);
    if (keep_old_as(writer, old.data) && !put_in_place(writer))
        (void)unlink(old.data);
    if (!writer->failure)
        guards[guard].tell(guards[guard].path, old.data);
    buffer_free(&old);
}

static void replace(FileWriter *writer) {
    const char *path = writer->target.path.data;
    const bool has_old = writer->draft.data && !file_is_absent(path);
    size_t guard = 0;
    while (guard < MOST_GUARDS &&
           !(guards[guard].path && destination_is_shared(guards[guard].path, path)))
        guard++;
    if (has_old && guard < MOST_GUARDS && !have_same_bytes(path, writer->draft.data))
        replace_guarded(writer, guard);
    else if (!has_old || !writer->previous || keep_old_as(writer, writer->previous))
        put_in_place(writer);
    if (guard < MOST_GUARDS && !writer->failure)
        guards[guard].path = NULL;
}

bool file_writer_close(FileWriter *writer, Error *error) {
    if (close_file(writer))
        replace(writer);
    return failure_to_error(free_writer(writer), error);
}

void file_writer_abandon(FileWriter *writer) {
    writer->failure = ECANCELED;
    close_file(writer);
    free_writer(writer);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    FileWriter *writer = file_writer_open(path, error);
    if (!writer)
        return false;
    file_writer_add(writer, bytes, size);
    return file_writer_close(writer, error);
}

bool file_replace(const char *path, const char *draft, const char *previous, const Buffer *contents,
                  Error *error) {
    FileWriter *writer = check_opened(open_writer(path, draft, NULL), error);
    if (!writer)
        return false;
    writer->previous = previous;
    file_writer_add(writer, contents->data, contents->size);
    return file_writer_close(writer, error);
}
