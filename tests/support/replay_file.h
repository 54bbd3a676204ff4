// Replay files in memory, and the edits that make one look like another version's.
#pragma once

#include "core/base/text.h"
#include "core/run/run.h"

// Has the autopilot play until the run ends or reaches `ticks`.
Buffer replay_file_record(Run *run, uint32_t ticks);

// Sets the checksums right after an edit.
void replay_file_mend(Buffer *file);

// The first place that holds `word`, which must be in the file.
char *replay_file_find(const Buffer *file, const char *word);

// The header's payload, whose first two bytes are the physics and generator versions.
char *replay_file_header(const Buffer *file);
