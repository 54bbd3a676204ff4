// Finding out early that a file could not be written later.
#pragma once

#include "base/error.h"

// Whether file_write() can be expected to work on `path`. It leaves nothing changed.
bool probe_writable(const char *path, Error *error);
