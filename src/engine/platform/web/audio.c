// The browser back end's sound output.
#include "engine/platform/web/backend.h"

void platform_start_audio(Platform *platform, int32_t rate) {
    platform->lead = audio_lead_start();
    host_start_audio(rate);
}

size_t platform_audio_wanted(Platform *platform) {
    const int32_t queued = host_queued_audio();
    return queued < 0 ? 0 : audio_lead_wanted(&platform->lead, (size_t)queued);
}

void platform_push_audio(Platform *platform, const int16_t *samples, size_t frames) {
    buffer_add(&platform->sound, samples, frames * AUDIO_FRAME_BYTES);
    platform->lead.queued += frames;
}

// Each push costs the page an audio node, so all of a redraw's samples go in one.
void audio_flush(Platform *platform) {
    if (platform->sound.size)
        host_push_audio((const void *)platform->sound.data,
                        platform->sound.size / AUDIO_FRAME_BYTES);
    platform->sound.size = 0;
}
