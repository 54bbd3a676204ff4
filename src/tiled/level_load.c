#include "tiled/level_load.h"

#include "io/file.h"

bool level_load(Level *level, const char *path, const char *solid_layer, Error *error) {
    *level = (Level){0};
    Buffer file;
    const bool ok =
        file_read(path, LEVEL_MAX_BYTES, &file, error) &&
        (!solid_layer ||
         error_set(error, 0, "--solid-layer is for Tiled's maps, and this file has no layers")) &&
        level_read(level, (Text){file.data, file.size}, error);
    buffer_free(&file);
    return ok;
}
