// Reading, writing and locking files. An error gives the cause, and the caller adds the path. In a
// browser, web/file.c keeps files in local storage, and has only the functions that saves need.
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

// Reading

// Refuses a file of more than `limit` bytes without reading it all. Free `contents` either way.
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

// Fails with the error that file_read() gives for a file of more than `limit` bytes.
static inline bool file_refuse_size(size_t limit, Error *error) {
    const bool is_in_mib = limit % (1 << 20) == 0;
    return error_set(error, 0, "the file is larger than the limit of %zu %s",
                     is_in_mib ? limit >> 20 : limit, is_in_mib ? "MiB" : "bytes");
}

// A file's first bytes, which tell its kind. A short file is padded with zeros.
typedef struct {
    uint8_t bytes[48];
    uint64_t file_size;
} FileHead;

bool file_read_head(const char *path, FileHead *head);

// Writing

// Replaces a regular file in one step, once the new one is complete, so a failure loses nothing and
// leaves nothing. Follows symbolic links, and keeps the mode. A pipe or a device is written to.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// As file_write(), for a file that only this program writes, under a lock. The bytes go first to
// `draft` if that is on the same disk, so killed writers leave one such file at most. The old file
// is kept as `previous`, unless that is NULL.
bool file_replace(const char *path, const char *draft, const char *previous, const Buffer *contents,
                  Error *error);

typedef void (*FileKept)(const char *path, const char *old);

// If the next write to `path` changes the file, the old one stays beside it as NAME.old-N.ENDING,
// and `tell` is given that name. Later writes keep no copy. `path` is borrowed until that write.
void file_keep_old(const char *path, FileKept tell);

// Removes the temporary files of the writes that are under way. Safe in a signal handler.
void file_remove_drafts(void);

// Like file_write(), a part at a time.
typedef struct FileWriter FileWriter;

FileWriter *file_writer_open(const char *path, Error *error);

// `writer` is a FileWriter, untyped so that this can serve as a callback.
bool file_writer_add(void *writer, const void *bytes, size_t size);

// Writes over the first bytes, as the last thing before closing. Does nothing to a pipe.
void file_writer_amend_start(FileWriter *writer, const void *bytes, size_t size);

// Frees the writer, and leaves a regular file as it was.
void file_writer_abandon(FileWriter *writer);

// Puts the file in place and frees the writer. Fails if any write did.
bool file_writer_close(FileWriter *writer, Error *error);

// Paths

// What follows the last folder in a path. On Windows a backslash or a drive ends one too.
const char *path_name(const char *path);
bool path_is_absolute(const char *path);

// A hash that tells one version of a regular file from the next, or 0 if there is no such file.
uint64_t file_stamp(const char *path);

// Makes the folders above a file, where they are missing.
bool file_make_folders(const char *path, Error *error);

// Gives `take` the path of each entry of a folder, in the order of their bytes. It leaves out those
// whose names begin with a dot.
bool file_list(const char *folder, void (*take)(void *context, const char *path), void *context,
               Error *error);

// The same for each way to spell a path, as long as its folder is there. Never 0.
uint64_t file_identity(const char *path);

// Ignores a failure.
void file_remove(const char *path);

// Renames a file to PATH.LABEL-N, with the first N that is free. Returns N, or 0 on failure.
uint32_t file_set_aside(const char *path, const char *label, Error *error);

// Whether file_write() can be expected to work on `path`. Changes nothing.
bool file_writable(const char *path, Error *error);

// Whether it is certain that nothing is at `path`, not even a broken link.
bool file_is_absent(const char *path);

// Whether `path` leads to a regular file that is not empty.
bool file_has_contents(const char *path);

// Locks between processes, which the system releases if their holder dies

// Locks the file at `path`, and makes it if need be. Gives up after `patience_ms`, so that a holder
// that has been stopped cannot hang the caller. Returns a handle, or -1.
int lock_take(const char *path, uint32_t patience_ms, Error *error);

// Does nothing with -1.
void lock_release(int lock);
