// How much sound to keep queued: the least that will last until the next redraw. The amount follows
// how much the device has lately taken between two redraws, so slow drawing and a device with a
// large buffer both lengthen it, and a stalled device is given no more. All counts are in audio
// frames.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    AUDIO_FRAME_BYTES = 2 * sizeof(int16_t),
    AUDIO_LEAD_PERIOD = 512, // that the device is asked to take at a time
    AUDIO_LEAD_MOST = 12000
};

// A zeroed AudioLead is ready.
typedef struct {
    size_t queued;     // after the last push; add each push to it
    double peak_taken; // the most that the device has lately taken between two redraws
} AudioLead;

// For a device that has just opened: a long queue, since the first redraws are the slowest.
static inline AudioLead audio_lead_start(void) {
    return (AudioLead){.peak_taken = AUDIO_LEAD_MOST / 4.0};
}

// How many frames to add to the `queued` that are left.
size_t audio_lead_wanted(AudioLead *lead, size_t queued);
