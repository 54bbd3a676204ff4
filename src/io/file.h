// Whole files. Errors give the cause; the caller adds the path.
#pragma once

#include "base/buffer.h"

// Refuses a file of more than `limit` bytes without reading it all. Free `contents` either way.
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

// Whether both paths lead to one regular file that exists.
bool file_is_same(const char *path, const char *other);

// Replaces a regular file only once the new one is complete, so a failure loses nothing.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// The same, a part at a time.
typedef struct FileWriter FileWriter;

FileWriter *file_writer_open(const char *path, Error *error);

// Takes a FileWriter, in the shape of a RecorderSink.
bool file_writer_add(void *writer, const void *bytes, size_t size);

// Puts the file in place and frees the writer. Fails if any write did.
bool file_writer_close(FileWriter *writer, Error *error);
