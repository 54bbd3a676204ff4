#include "io/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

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
    Buffer path, draft; // no draft for a device, a pipe or a link, which are written in place
    int failure;        // the first errno
};

static void free_writer(FileWriter *writer) {
    buffer_free(&writer->path);
    buffer_free(&writer->draft);
    free(writer);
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
    if (writer->file)
        return writer;
    error_set(error, 0, "cannot write it: %s", strerror(errno));
    free_writer(writer);
    return NULL;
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

bool file_writer_close(FileWriter *writer, Error *error) {
    const char *draft = writer->draft.data;
    note(writer, fflush(writer->file) == 0 && (!draft || fsync(fileno(writer->file)) == 0));
    if (note(writer, fclose(writer->file) == 0) && draft)
        note(writer, rename(draft, writer->path.data) == 0);
    const int failure = writer->failure;
    if (failure && draft)
        (void)remove(draft);
    free_writer(writer);
    return !failure || error_set(error, 0, "cannot write it: %s", strerror(failure));
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    FileWriter *writer = file_writer_open(path, error);
    if (!writer)
        return false;
    file_writer_add(writer, bytes, size);
    return file_writer_close(writer, error);
}
