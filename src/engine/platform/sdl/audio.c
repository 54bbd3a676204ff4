// The SDL back end's sound output.
#include "engine/platform/sdl/backend.h"

// Asked for a card where there is none, ALSA prints eight lines of errors of its own. Naming the
// driver still tries it, for a default device that is no card.
static bool is_alsa_without_card(const AudioDevice *audio) {
    return audio->devices_seen == 0 && !SDL_getenv("SDL_AUDIODRIVER") &&
           SDL_strcmp(SDL_GetCurrentAudioDriver(), "alsa") == 0;
}

// SDL converts to whatever the device really takes, and closes it in SDL_Quit().
static void try_device(AudioDevice *audio) {
    const SDL_AudioSpec spec = {
        .freq = audio->rate, .format = AUDIO_S16SYS, .channels = 2, .samples = AUDIO_LEAD_PERIOD};
    audio->devices_seen = SDL_GetNumAudioDevices(0);
    if (is_alsa_without_card(audio))
        return;
    audio->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    audio->lead = audio_lead_start();
    if (audio->device)
        SDL_PauseAudioDevice(audio->device, 0);
}

void platform_start_audio(Platform *platform, int32_t rate) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    platform->audio.rate = rate;
    try_device(&platform->audio);
}

// Opening can be slow, so it is tried again only when a device has come or gone.
static bool has_device(AudioDevice *audio) {
    if (audio->device && SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
    }
    if (!audio->device && audio->rate && SDL_GetNumAudioDevices(0) != audio->devices_seen)
        try_device(audio);
    return audio->device != 0;
}

size_t platform_audio_wanted(Platform *platform) {
    AudioDevice *audio = &platform->audio;
    if (!has_device(audio))
        return 0;
    return audio_lead_wanted(&audio->lead,
                             SDL_GetQueuedAudioSize(audio->device) / AUDIO_FRAME_BYTES);
}

void platform_push_audio(Platform *platform, const int16_t *samples, size_t frames) {
    AudioDevice *audio = &platform->audio;
    if (audio->device &&
        SDL_QueueAudio(audio->device, samples, (Uint32)(frames * AUDIO_FRAME_BYTES)) == 0)
        audio->lead.queued += frames;
}
