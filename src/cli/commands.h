// The subcommands.
#pragma once

#include "cli/options.h"

ExitStatus command_play(const Options *options);
ExitStatus command_shot(const Options *options);

// Prints "surefoot: PATH:LINE: MESSAGE" on standard error, without the parts that are not known,
// and returns `status`.
ExitStatus report(ExitStatus status, const char *path, const Error *error);
