// file.h and user_dirs.h for browsers: a file is a named blob in local storage.
#include "engine/io/file.h"

#include "core/base/memory.h"
#include "engine/io/user_dirs.h"

// Implemented in web/storage.js, through src/main/web/bridge.js. Each call is atomic.

bool storage_is_allowed(void);

// Negative if there is none.
int32_t storage_size(const char *name);

// Reads at most `size` bytes.
void storage_read(const char *name, void *bytes, size_t size);

// False if there is no room.
bool storage_write(const char *name, const void *bytes, size_t size);
void storage_remove(const char *name);

static bool check_allowed(Error *error) {
    return storage_is_allowed() || error_set(error, 0, "this browser denies the page storage");
}

bool user_config_dir(Buffer *path, Error *error) {
    buffer_print(path, "%s", "");
    return check_allowed(error);
}

bool user_data_dir(Buffer *path, Error *error) {
    return user_config_dir(path, error);
}

bool file_make_folders(const char *path, Error *error) {
    (void)path;
    return check_allowed(error);
}

// Browsers have no lock that can be taken without waiting. A save reads, changes and writes in one
// go, and only a window that is being played saves.
int lock_take(const char *path, uint32_t patience_ms, Error *error) {
    (void)path;
    (void)patience_ms;
    return check_allowed(error) ? 0 : -1;
}

void lock_release(int lock) {
    (void)lock;
}

bool file_is_absent(const char *path) {
    return storage_size(path) < 0;
}

bool file_has_contents(const char *path) {
    return storage_size(path) > 0;
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    *contents = (Buffer){0};
    const int32_t size = storage_size(path);
    if (size < 0)
        return error_set(error, 0, "it is not in this browser's storage");
    if ((size_t)size > limit)
        return file_refuse_size(limit, error);
    *contents = (Buffer){memory_zeroed((size_t)size + 1, 1), (size_t)size, (size_t)size + 1};
    storage_read(path, contents->data, contents->size);
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    return check_allowed(error) && (storage_write(path, bytes, size) ||
                                    error_set(error, 0, "this browser's storage is full"));
}

void file_remove(const char *path) {
    storage_remove(path);
}

// A write is whole by itself, so it needs no draft, and the spare copy is kept only if it fits.
bool file_replace(const char *path, const char *draft, const char *previous, const Buffer *contents,
                  Error *error) {
    (void)draft;
    Buffer old = {0};
    Error ignored;
    const bool keeps = previous && file_read(path, SIZE_MAX, &old, &ignored);
    const bool ok = file_write(path, contents->data, contents->size, error);
    if (ok && keeps)
        (void)storage_write(previous, old.data, old.size);
    buffer_free(&old);
    return ok;
}

uint32_t file_set_aside(const char *path, const char *label, Error *error) {
    Buffer name = {0}, contents;
    uint32_t number = 0;
    do {
        name.size = 0;
        buffer_print(&name, "%s.%s-%u", path, label, ++number);
    } while (!file_is_absent(name.data));
    const bool ok = file_read(path, SIZE_MAX, &contents, error) &&
                    file_write(name.data, contents.data, contents.size, error);
    if (ok)
        file_remove(path);
    buffer_free(&contents);
    buffer_free(&name);
    return ok ? number : 0;
}

struct FileWriter {
    Buffer path, contents;
};

FileWriter *file_writer_open(const char *path, Error *error) {
    if (!check_allowed(error))
        return NULL;
    FileWriter *writer = memory_zeroed(1, sizeof *writer);
    buffer_print(&writer->path, "%s", path);
    return writer;
}

bool file_writer_add(void *writer, const void *bytes, size_t size) {
    buffer_add(&((FileWriter *)writer)->contents, bytes, size);
    return true;
}

bool file_writer_close(FileWriter *writer, Error *error) {
    const bool ok =
        file_write(writer->path.data, writer->contents.data, writer->contents.size, error);
    buffer_free(&writer->path);
    buffer_free(&writer->contents);
    free(writer);
    return ok;
}
