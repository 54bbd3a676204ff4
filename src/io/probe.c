#include "io/probe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

// Permissions do not tell the whole story, least of all to root, so this really makes a file.
static int try_beside(const char *path) {
    Buffer name = {0};
    buffer_print(&name, "%s.XXXXXX", path);
    const int file = mkstemp(name.data);
    const int cause = file < 0 ? errno : 0;
    if (file >= 0) {
        close(file);
        unlink(name.data);
    }
    buffer_free(&name);
    return cause;
}

// An errno value, or 0.
static int obstacle_to(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return *path ? try_beside(path) : ENOENT;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    if (access(path, W_OK) != 0)
        return errno;
    return S_ISREG(status.st_mode) ? try_beside(path) : 0;
}

bool probe_writable(const char *path, Error *error) {
    const int cause = obstacle_to(path);
    return !cause || error_set(error, 0, "cannot write it: %s", strerror(cause));
}

bool probe_absent(const char *path) {
    struct stat status;
    return lstat(path, &status) != 0 && errno == ENOENT;
}
