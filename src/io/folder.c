#include "io/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_of_config(Buffer *path, Error *error) {
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    // The specification says to ignore a relative path.
    if (config && config[0] == '/')
        buffer_print(path, "%s", config);
    else if (home && home[0] == '/')
        buffer_print(path, "%s/.config", home);
    else
        return error_set(error, 0, "neither XDG_CONFIG_HOME nor HOME is an absolute path");
    return true;
}

bool folder_make_for(const char *path, Error *error) {
    bool ok = true;
    for (const char *end = path; ok && *end && (end = strchr(end + 1, '/'));) {
        Buffer folder = {0};
        buffer_add(&folder, path, (size_t)(end - path));
        if (mkdir(folder.data, S_IRWXU) != 0 && errno != EEXIST)
            ok = error_set(error, 0, "cannot make the folder %s: %s", folder.data, strerror(errno));
        buffer_free(&folder);
    }
    return ok;
}
