// Whole files. Errors give the cause; the caller adds the path.
#pragma once

#include "base/buffer.h"

// Refuses a file of more than `limit` bytes without reading it all. Free `contents` either way.
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

// Whether both paths lead to one regular file that exists.
bool file_is_same(const char *path, const char *other);

// Replaces a regular file only once the new one is complete, so a failure loses nothing.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// The same for a file of our own, under a lock. It is written as `draft`, so killed writers leave
// one such file at most. The old one becomes `previous`, unless that is NULL, and for a moment is
// only there.
bool file_replace(const char *path, const char *draft, const char *previous, const Buffer *contents,
                  Error *error);

// A failure is not reported: the file only stays.
void file_remove(const char *path);

// Renames a file to PATH.LABEL-N, with the first N that is free. Returns N, or 0 on failure.
uint32_t file_set_aside(const char *path, const char *label, Error *error);

// Like file_write(), a part at a time.
typedef struct FileWriter FileWriter;

FileWriter *file_writer_open(const char *path, Error *error);

// Takes a FileWriter, in the shape of a RecorderSink.
bool file_writer_add(void *writer, const void *bytes, size_t size);

// Writes over the first bytes, as the last thing before closing. A pipe keeps those that it had.
void file_writer_amend_start(FileWriter *writer, const void *bytes, size_t size);

// Frees the writer, and leaves a regular file as it was.
void file_writer_abandon(FileWriter *writer);

// Puts the file in place and frees the writer. Fails if any write did.
bool file_writer_close(FileWriter *writer, Error *error);
