#include "save/save_archive.h"

#include <string.h>

#include "save/checksum.h"
#include "save/profile_codec.h"

#define SAVE_ARCHIVE_MAGIC "SUREFOOT PACK\x1a"

enum {
    SAVE_ARCHIVE_FORMAT = 3,
    MAGIC_BYTES = sizeof SAVE_ARCHIVE_MAGIC - 1
};

static void put_part(Buffer *out, Text part) {
    bytes_put(out, part.size);
    if (part.size)
        buffer_add(out, part.at, part.size);
}

void save_archive_encode(const SaveArchive *archive, Buffer *out) {
    Buffer profile = {0};
    profile_encode(&archive->profile, &profile);
    buffer_add(out, SAVE_ARCHIVE_MAGIC, MAGIC_BYTES);
    bytes_put(out, SAVE_ARCHIVE_FORMAT);
    put_part(out, (Text){profile.data, profile.size});
    put_part(out, archive->settings);
    for (uint32_t i = 0; i < archive->profile.replays.count; i++)
        put_part(out, archive->replays[i]);
    put_part(out, archive->tuning);
    put_part(out, archive->levels);
    checksum_put(out);
    buffer_free(&profile);
}

static bool begins_with(Text file, const char *magic) {
    return file.size >= strlen(magic) && memcmp(file.at, magic, strlen(magic)) == 0;
}

bool save_archive_is_meant(Text file) {
    return begins_with(file, SAVE_ARCHIVE_MAGIC) || begins_with(file, PROFILE_MAGIC);
}

static bool refuse(ProfileHealth health, Error *error) {
    return error_set(error, 0, "%s",
                     health == PROFILE_NEWER ? "these saves are from a newer version of the game"
                                             : "these saves are damaged, or cut short");
}

static bool take_profile(SaveArchive *archive, Text bytes, Error *error) {
    const ProfileHealth health =
        bytes.size > PROFILE_MAX_BYTES ? PROFILE_DAMAGED : profile_decode(&archive->profile, bytes);
    return health == PROFILE_INTACT || refuse(health, error);
}

static Text take_part(Bytes *bytes) {
    return bytes_take_text(bytes, (size_t)bytes_take(bytes, SAVE_ARCHIVE_MAX_BYTES));
}

bool save_archive_decode(SaveArchive *archive, Text file, Error *error) {
    memset(archive, 0, sizeof *archive);
    if (!save_archive_is_meant(file))
        return error_set(error, 0, "this is not a file of Surefoot's saves");
    if (file.size > SAVE_ARCHIVE_MAX_BYTES)
        return error_set(error, 0, "the file is larger than the limit of %d MiB",
                         SAVE_ARCHIVE_MAX_BYTES >> 20);
    if (begins_with(file, PROFILE_MAGIC))
        return take_profile(archive, file, error);
    if (!checksum_take(&file) || file.size < MAGIC_BYTES)
        return refuse(PROFILE_DAMAGED, error);
    Bytes bytes = {.rest = {file.at + MAGIC_BYTES, file.size - MAGIC_BYTES}};
    const uint64_t format = bytes_take(&bytes, UINT32_MAX);
    if (format > SAVE_ARCHIVE_FORMAT)
        return refuse(PROFILE_NEWER, error);
    if (!take_profile(archive, take_part(&bytes), error))
        return false;
    archive->settings = take_part(&bytes);
    for (uint32_t i = 0; i < archive->profile.replays.count; i++)
        archive->replays[i] = take_part(&bytes);
    if (format >= 2)
        archive->tuning = take_part(&bytes);
    if (format >= 3)
        archive->levels = take_part(&bytes);
    return (!bytes.failed && !bytes.rest.size) || refuse(PROFILE_DAMAGED, error);
}
