#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/probe.h"

static bool too_large(size_t limit, Error *error) {
    return error_set(error, 0, "the file is larger than the limit of %zu MiB", limit >> 20);
}

static bool read_stream(FILE *file, size_t limit, Buffer *contents, Error *error) {
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
        (uint64_t)status.st_size > limit)
        return too_large(limit, error);
    char block[1 << 14];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        if (ferror(file))
            return error_set(error, 0, "cannot read it: %s", strerror(errno));
        if (contents->size + size > limit)
            return too_large(limit, error);
        buffer_add(contents, block, size);
    } while (size == sizeof block);
    return true;
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    *contents = (Buffer){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, 0, "cannot open it: %s", strerror(errno));
    const bool ok = read_stream(file, limit, contents, error);
    (void)fclose(file);
    return ok;
}

bool file_is_same(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

struct FileWriter {
    FILE *file;
    Buffer path, draft;   // no draft for a device, a pipe or a link, which are written in place
    const char *previous; // where the old file is kept, or NULL
    int failure;          // the first errno
};

static void free_writer(FileWriter *writer) {
    buffer_free(&writer->path);
    buffer_free(&writer->draft);
    free(writer);
}

static FileWriter *if_opened(FileWriter *writer, Error *error) {
    if (writer->file)
        return writer;
    error_set(error, 0, "cannot write it: %s", strerror(errno));
    free_writer(writer);
    return NULL;
}

FileWriter *file_writer_open(const char *path, Error *error) {
    FileWriter *writer = memory_zeroed(1, sizeof *writer);
    buffer_print(&writer->path, "%s", path);
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    if (!exists || S_ISREG(status.st_mode))
        buffer_print(&writer->draft, "%s.%ld.part", path, (long)getpid());
    if (!exists || !writer->draft.data || access(path, W_OK) == 0)
        writer->file = fopen(writer->draft.data ? writer->draft.data : path, "wb");
    return if_opened(writer, error);
}

static bool note(FileWriter *writer, bool ok) {
    if (!ok && !writer->failure)
        writer->failure = errno ? errno : EIO;
    return !writer->failure;
}

bool file_writer_add(void *writer, const void *bytes, size_t size) {
    FILE *file = ((FileWriter *)writer)->file;
    return note(writer, !size || fwrite(bytes, 1, size, file) == size);
}

void file_writer_amend_start(FileWriter *writer, const void *bytes, size_t size) {
    if (note(writer, fflush(writer->file) == 0) && fseek(writer->file, 0, SEEK_SET) == 0)
        file_writer_add(writer, bytes, size);
}

// Makes a rename last through a power cut. The file is in place whether or not this works, and some
// file systems cannot do it, so it never fails a write.
static void sync_folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    Buffer name = {0};
    buffer_print(&name, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    const int folder = open(name.data, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        (void)close(folder);
    }
    buffer_free(&name);
}

static void put_in_place(FileWriter *writer) {
    const char *path = writer->path.data;
    if (note(writer, !writer->previous || rename(path, writer->previous) == 0 || errno == ENOENT) &&
        note(writer, rename(writer->draft.data, path) == 0))
        sync_folder_of(path);
}

bool file_writer_close(FileWriter *writer, Error *error) {
    const char *draft = writer->draft.data;
    note(writer, fflush(writer->file) == 0 && (!draft || fsync(fileno(writer->file)) == 0));
    if (note(writer, fclose(writer->file) == 0) && draft)
        put_in_place(writer);
    const int failure = writer->failure;
    if (failure && draft)
        (void)remove(draft);
    free_writer(writer);
    return !failure || error_set(error, 0, "cannot write it: %s", strerror(failure));
}

void file_writer_abandon(FileWriter *writer) {
    Error ignored;
    writer->failure = ECANCELED;
    file_writer_close(writer, &ignored);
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
    FileWriter *writer = memory_zeroed(1, sizeof *writer);
    buffer_print(&writer->path, "%s", path);
    buffer_print(&writer->draft, "%s", draft);
    writer->previous = previous;
    (void)unlink(draft);
    writer->file = fopen(draft, "wb");
    if (!if_opened(writer, error))
        return false;
    file_writer_add(writer, contents->data, contents->size);
    return file_writer_close(writer, error);
}

void file_remove(const char *path) {
    (void)remove(path);
}

uint32_t file_set_aside(const char *path, const char *label, Error *error) {
    enum {
        MOST_TRIES = 10000
    };
    Buffer name = {0};
    uint32_t number = 0;
    bool vacant = false;
    while (!vacant && number < MOST_TRIES) {
        name.size = 0;
        buffer_print(&name, "%s.%s-%u", path, label, ++number);
        vacant = probe_absent(name.data);
    }
    const bool ok =
        (vacant && rename(path, name.data) == 0) ||
        error_set(error, 0, "cannot set it aside: %s", strerror(vacant ? errno : EEXIST));
    buffer_free(&name);
    return ok ? number : 0;
}
