#include "app/playout.h"

enum {
    PUSH_FRAMES = 4 * AUDIO_BLOCK
};

void playout_free(Playout *playout) {
    mixer_destroy(playout->mixer);
    playout->mixer = NULL;
}

void playout_feed(Playout *playout, Platform *platform, Heard *heard, Volumes volumes) {
    if (!playout->mixer) {
        playout->mixer = mixer_create();
        platform_start_audio(platform, AUDIO_RATE);
    }
    const size_t wanted = platform_audio_wanted(platform);
    size_t done = 0;
    for (; done < wanted; done += PUSH_FRAMES) {
        int16_t samples[PUSH_FRAMES * AUDIO_SIDES];
        mixer_render(playout->mixer, heard, volumes, samples, PUSH_FRAMES);
        platform_push_audio(platform, samples, PUSH_FRAMES);
    }
    heard_let_pass(heard, (float)done / AUDIO_RATE);
}
