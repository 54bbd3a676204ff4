// The hash that ends a profile, an archive and the list of levels.
#pragma once

#include "core/base/bytes.h"
#include "core/base/hash.h"

enum {
    CHECKSUM_BYTES = 8
};

// Adds the checksum of all that the file holds so far.
static inline void checksum_put(Buffer *file) {
    bytes_put_fixed(file, hash_bytes(HASH_START, file->data, file->size), CHECKSUM_BYTES);
}

// Takes the checksum off the end of a file. Returns whether it is that of the rest.
static inline bool checksum_take(Text *file) {
    if (file->size < CHECKSUM_BYTES)
        return false;
    file->size -= CHECKSUM_BYTES;
    Bytes end = {.rest = {file->at + file->size, CHECKSUM_BYTES}};
    return bytes_take_fixed(&end, CHECKSUM_BYTES) == hash_bytes(HASH_START, file->at, file->size);
}
