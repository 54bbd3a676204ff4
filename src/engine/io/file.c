#include "engine/io/file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "engine/io/native.h"

static bool read_stream(FILE *file, size_t limit, Buffer *contents, Error *error) {
    char block[1 << 14];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        if (ferror(file))
            return error_set(error, 0, "cannot read it: %s", strerror(errno));
        if (contents->size + size > limit)
            return file_refuse_size(limit, error);
        buffer_add(contents, block, size);
    } while (size == sizeof block);
    return true;
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    *contents = (Buffer){0};
    FileStatus status;
    const bool is_there = file_status(path, &status);
    if (is_there && status.type == FILE_REGULAR && status.size > limit)
        return file_refuse_size(limit, error);
    if (is_there && status.type == FILE_FOLDER)
        return error_set(error, 0, "cannot read it: %s", strerror(EISDIR));
    FILE *file = native_open_to_read(path);
    if (!file)
        return error_set(error, 0, "cannot open it: %s", strerror(errno));
    const bool ok = read_stream(file, limit, contents, error);
    (void)fclose(file);
    return ok;
}

bool file_read_head(const char *path, FileHead *head) {
    *head = (FileHead){0};
    FileStatus status;
    FILE *file = file_status(path, &status) ? native_open_to_read(path) : NULL;
    if (!file)
        return false;
    const bool ok = fread(head->bytes, 1, sizeof head->bytes, file) > 0 || !ferror(file);
    head->file_size = status.size;
    (void)fclose(file);
    return ok;
}

bool file_make_folders(const char *path, Error *error) {
    Buffer folder = {0};
    FileStatus status;
    buffer_add(&folder, path, (size_t)(path_name(path) - path));
    bool ok = !folder.size || file_status(folder.data, &status);
    if (!ok) {
        folder.data[--folder.size] = '\0';
        ok = file_make_folders(folder.data, error) &&
             (native_make_folder(folder.data) || errno == EEXIST ||
              error_set(error, 0, "cannot make the folder %s: %s", folder.data, strerror(errno)));
    }
    buffer_free(&folder);
    return ok;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const Buffer *)a)->data, ((const Buffer *)b)->data);
}

bool file_list(const char *folder, void (*take)(void *context, const char *path), void *context,
               Error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return error_set(error, 0, "cannot list it: %s", strerror(errno));
    Buffer *paths = NULL;
    size_t count = 0, capacity = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] == '.')
            continue;
        paths = memory_reserve(paths, &capacity, count + 1, sizeof *paths);
        paths[count] = (Buffer){0};
        buffer_print(&paths[count++], "%s%s%s", folder, *path_name(folder) ? "/" : "",
                     entry->d_name);
    }
    (void)closedir(listing);
    if (count)
        qsort(paths, count, sizeof *paths, compare_paths);
    for (size_t i = 0; i < count; i++) {
        take(context, paths[i].data);
        buffer_free(&paths[i]);
    }
    free(paths);
    return true;
}

uint64_t file_identity(const char *path) {
    Destination target;
    FileStatus status = {0};
    if (destination_find(&target, path)) {
        Buffer folder = destination_folder(&target);
        (void)file_status(folder.data, &status);
        buffer_free(&folder);
        path = target.path.data + target.name_at;
    }
    const uint64_t hash = hash_bytes(status.number, path, strlen(path));
    destination_free(&target);
    return hash | 1;
}

uint64_t file_stamp(const char *path) {
    FileStatus status;
    return file_status(path, &status) && status.type == FILE_REGULAR ? status.stamp | 1 : 0;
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
        vacant = file_is_absent(name.data);
    }
    const bool ok =
        (vacant && rename(path, name.data) == 0) ||
        error_set(error, 0, "cannot set it aside: %s", strerror(vacant ? errno : EEXIST));
    buffer_free(&name);
    return ok ? number : 0;
}

// Permissions do not tell the whole story, least of all to root, so this really opens a writer. A
// pipe is not opened, since its reader would take the closing for the end.
bool file_writable(const char *path, Error *error) {
    FileStatus status;
    if (file_status(path, &status) && status.type == FILE_PIPE)
        return access(path, W_OK) == 0 ||
               error_set(error, 0, "cannot write it: %s", strerror(errno));
    FileWriter *writer = file_writer_open(path, error);
    if (writer)
        file_writer_abandon(writer);
    return writer != NULL;
}

bool file_has_contents(const char *path) {
    FileStatus status;
    return file_status(path, &status) && status.type == FILE_REGULAR && status.size > 0;
}

// Returns an errno value, or 0 once the lock is held.
static int wait_for(int lock, uint32_t patience_ms) {
    for (uint32_t waited = 0; !native_try_lock(lock); waited++)
        if (errno != EAGAIN || waited == patience_ms)
            return errno;
    return 0;
}

int lock_take(const char *path, uint32_t patience_ms, Error *error) {
    const int lock = native_open_lock(path);
    const int cause = lock < 0 ? errno : wait_for(lock, patience_ms);
    if (!cause)
        return lock;
    lock_release(lock);
    error_set(error, 0, "cannot write there: %s",
              cause == EAGAIN ? "another copy of the game is busy with it" : strerror(cause));
    return -1;
}

void lock_release(int lock) {
    if (lock >= 0)
        (void)close(lock);
}
