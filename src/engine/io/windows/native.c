// native.h, and the rest of the file layer that differs by system, for Windows. The program's
// manifest makes UTF-8 its code page, so paths go to the system as they are.
#include "engine/io/native.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "core/base/hash.h"
#include "engine/io/file.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define DESCRIPTORS "/dev/fd/"

// A file that another copy of the game, or a virus scanner, is busy with is soon free again.
enum {
    BUSY_TRIES = 100,
    BUSY_MS = 5
};

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

static bool check(bool ok) {
    if (!ok)
        errno = errno_of(GetLastError());
    return ok;
}

static bool waits_for_file(int tries) {
    const DWORD code = GetLastError();
    const bool waits =
        tries < BUSY_TRIES && (code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED);
    if (waits)
        Sleep(BUSY_MS);
    return waits;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    HANDLE file;
    for (int tries = 0; (file = CreateFileA(path, access, SHARE_ALL, NULL, disposition, flags,
                                            NULL)) == INVALID_HANDLE_VALUE &&
                        waits_for_file(tries);)
        tries++;
    check(file != INVALID_HANDLE_VALUE);
    return file;
}

static int open_descriptor(const char *path, DWORD access, DWORD disposition) {
    HANDLE file = open_handle(path, access, disposition, FILE_ATTRIBUTE_NORMAL);
    return file == INVALID_HANDLE_VALUE ? -1
                                        : _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
}

static HANDLE handle_of(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number
    return (HANDLE)_get_osfhandle(descriptor);
}

// Paths

const char *path_name(const char *path) {
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++)
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    return name;
}

bool path_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

// A pipe has no number, so its handle stands for one.
static FileStatus status_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION found;
    const DWORD type = GetFileType(file);
    if (type != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &found))
        return (FileStatus){type == FILE_TYPE_PIPE ? FILE_PIPE : FILE_DEVICE,
                            .number = (uintptr_t)file};
    FileStatus status = {found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                                                                           : FILE_REGULAR,
                         .disk = found.dwVolumeSerialNumber,
                         .number = joined(found.nFileIndexHigh, found.nFileIndexLow),
                         .size = joined(found.nFileSizeHigh, found.nFileSizeLow)};
    status.stamp = hash_word(
        hash_word(hash_word(HASH_START, status.number), status.size),
        joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime));
    return status;
}

// The manual's names for the standard streams and other descriptors work here too. -1 for any other
// path.
static int descriptor_named(const char *path) {
    if (strcmp(path, "/dev/stdin") == 0)
        return 0;
    if (strcmp(path, "/dev/stdout") == 0)
        return 1;
    return strncmp(path, DESCRIPTORS, strlen(DESCRIPTORS)) == 0
               ? (int)strtol(path + strlen(DESCRIPTORS), NULL, 10)
               : -1;
}

bool file_status(const char *path, FileStatus *status) {
    if (descriptor_named(path) >= 0) {
        *status = status_of(handle_of(descriptor_named(path)));
        return true;
    }
    HANDLE file = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    *status = status_of(file);
    CloseHandle(file);
    return true;
}

bool file_is_absent(const char *path) {
    return !check(GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES) && errno == ENOENT;
}

static void follow_link(Destination *target) {
    const DWORD attributes = GetFileAttributesA(target->path.data);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return;
    char end[4 * MAX_PATH];
    HANDLE file = open_handle(target->path.data, 0, OPEN_EXISTING, 0);
    const DWORD size = GetFinalPathNameByHandleA(file, end, sizeof end, 0);
    CloseHandle(file);
    if (size > 0 && size < sizeof end) {
        target->path.size = 0;
        buffer_add(&target->path, end, size);
    }
}

bool destination_find(Destination *target, const char *path) {
    *target = (Destination){.kind = DESTINATION_NEW};
    buffer_print(&target->path, "%s", path);
    bool ok = true;
    if (descriptor_named(path) >= 0) {
        target->kind = DESTINATION_DESCRIPTOR;
        target->status = status_of(handle_of(descriptor_named(path)));
    } else if (file_status(path, &target->status)) {
        target->kind = target->status.type == FILE_REGULAR ? DESTINATION_FILE : DESTINATION_SPECIAL;
        follow_link(target);
    } else {
        ok = errno == ENOENT && *path_name(path);
    }
    target->name_at = (size_t)(path_name(target->path.data) - target->path.data);
    return ok;
}

// Opening

FILE *native_open_to_read(const char *path) {
    const int file = descriptor_named(path) >= 0
                         ? _dup(descriptor_named(path))
                         : open_descriptor(path, GENERIC_READ, OPEN_EXISTING);
    return file < 0 || _setmode(file, _O_BINARY) < 0 ? NULL : _fdopen(file, "rb");
}

// A new file has its folder's permissions.
int native_create(const char *path, const FileStatus *like) {
    (void)like;
    return open_descriptor(path, GENERIC_WRITE, CREATE_NEW);
}

int native_open_in_place(const Destination *target) {
    if (target->status.type == FILE_FOLDER) {
        errno = EISDIR; // where the system would say that access is denied
        return -1;
    }
    return target->kind == DESTINATION_DESCRIPTOR
               ? _dup(descriptor_named(target->path.data))
               : open_descriptor(target->path.data, GENERIC_WRITE, OPEN_EXISTING);
}

bool native_make_folder(const char *path) {
    return check(CreateDirectoryA(path, NULL));
}

// Replacing

bool native_sync(int descriptor) {
    return check(FlushFileBuffers(handle_of(descriptor)));
}

bool native_replace(const char *from, const Destination *to) {
    bool ok;
    for (int tries = 0; !(ok = MoveFileExA(from, to->path.data,
                                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) &&
                        waits_for_file(tries);)
        tries++;
    return check(ok);
}

bool native_link(const char *path, const char *name) {
    return check(CreateHardLinkA(name, path, NULL));
}

// Locks

int native_open_lock(const char *path) {
    return open_descriptor(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
}

bool native_try_lock(int descriptor) {
    if (LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                   0, &(OVERLAPPED){0}))
        return true;
    if (GetLastError() != ERROR_LOCK_VIOLATION)
        return check(false);
    Sleep(1);
    errno = EAGAIN;
    return false;
}
