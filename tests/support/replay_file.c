#include "support/replay_file.h"

#include <string.h>

#include "core/autopilot/autopilot.h"
#include "core/base/hash.h"
#include "core/replay/recorder.h"
#include "core/replay/replay_internal.h"
#include "support/check.h"

Buffer replay_file_record(Run *run, uint32_t ticks) {
    Buffer file = {0};
    Autopilot *autopilot = autopilot_create(run, 40);
    Recorder *recorder = recorder_create(run, recorder_add_to_buffer, &file);
    while (run->result == RESULT_RUNNING && run->tick < ticks) {
        const Input input = autopilot_input(autopilot);
        run_step(run, input);
        recorder_step(recorder, input);
    }
    assert_true(recorder_finish(recorder));
    autopilot_destroy(autopilot);
    return file;
}

void replay_file_mend(Buffer *file) {
    Bytes bytes = {{file->data, file->size}, false};
    bytes_take_text(&bytes, sizeof REPLAY_MAGIC);
    uint64_t checksum = HASH_START;
    for (const char *checked = file->data; bytes.rest.size; checked = bytes.rest.at) {
        bytes_take_fixed(&bytes, 1);
        bytes_take_text(&bytes, bytes_take(&bytes, file->size));
        checksum = hash_bytes(checksum, checked, (size_t)(bytes.rest.at - checked));
        const Text stored = bytes_take_text(&bytes, sizeof checksum);
        if (bytes.failed)
            return;
        for (size_t i = 0; i < stored.size; i++)
            file->data[stored.at - file->data + (ptrdiff_t)i] = (char)(checksum >> 8 * i);
    }
}

char *replay_file_find(const Buffer *file, const char *word) {
    for (char *at = file->data; at + strlen(word) <= file->data + file->size; at++)
        if (memcmp(at, word, strlen(word)) == 0)
            return at;
    fail_msg("no '%s' in the file", word);
    return NULL;
}

char *replay_file_header(const Buffer *file) {
    Bytes bytes = {{file->data, file->size}, false};
    bytes_take_text(&bytes, sizeof REPLAY_MAGIC + 1);
    bytes_take(&bytes, file->size);
    return file->data + (bytes.rest.at - file->data);
}
