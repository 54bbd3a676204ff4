#include "core/base/memory.h"
#include "engine/audio/instruments.h"
#include "engine/audio/limiter.h"
#include "engine/audio/reverb.h"
#include "engine/audio/synth.h"
#include "support/check.h"

enum {
    FRAMES = AUDIO_RATE / 2
};

static Waves waves;
static float samples[FRAMES];

static const SynthPatch SAW = {.oscillators = {{WAVE_SAW, 1, 1, 0}},
                               .envelope = {0.002f, 1, 1, 0.01f}};

static void render(Note note) {
    static Synth synth;
    synth = (Synth){0};
    synth_start(&synth, note);
    for (int done = 0; done < FRAMES; done += AUDIO_BLOCK) {
        Block block = {0};
        synth_play(&synth, &waves, &block);
        for (int i = 0; i < AUDIO_BLOCK; i++)
            samples[done + i] = block.sides[0][i];
    }
}

// Of one frequency in the samples, through a window.
static double amplitude_at(double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < FRAMES; i++) {
        const double sample = samples[i] * (1 - cos(2.0 * AUDIO_PI * i / FRAMES));
        real += sample * cos(2 * AUDIO_PI * hertz * i / AUDIO_RATE);
        imaginary += sample * sin(2 * AUDIO_PI * hertz * i / AUDIO_RATE);
    }
    return 2 * hypot(real, imaginary) / FRAMES;
}

TEST(every_tuned_instrument_is_within_five_cents) {
    const SynthPatch *const patches[] = {
        &patch_flute, &patch_reed,    &patch_horn,    &patch_harp, &patch_lute,    &patch_koto,
        &patch_bass,  &patch_celesta, &patch_marimba, &patch_keys, &patch_strings, &patch_choir};
    for (size_t i = 0; i < COUNT_OF(patches); i++) {
        render((Note){.patch = patches[i], .pitch = 57, .level = 1, .seconds = 1});
        double weighted = 0, total = 0;
        for (int cents = -60; cents <= 60; cents += 10) {
            const double power = pow(amplitude_at(220 * exp2(cents / 1200.0)), 2);
            weighted += cents * power;
            total += power;
        }
        assert_true(total > 0.05);
        assert_near(weighted / total, 0, 5);
    }
}

TEST(a_high_saw_has_no_aliases) {
    render((Note){.patch = &SAW, .pitch = 105, .level = 1, .seconds = 1});
    assert_true(amplitude_at(2 * 3520) > 0.2);
    for (int harmonic = 7; harmonic <= 13; harmonic++)
        assert_between(amplitude_at(AUDIO_RATE - harmonic * 3520), 0, 1e-4);
}

TEST(a_note_waits_its_delay_and_rises_from_and_falls_to_nothing) {
    render((Note){.patch = &SAW, .pitch = 60, .level = 1, .seconds = 0.1f, .delay = 0.1f});
    int first = 0, last = FRAMES - 1;
    while (samples[first] == 0)
        first++;
    while (samples[last] == 0)
        last--;
    assert_near(first, 0.1 * AUDIO_RATE, AUDIO_BLOCK);
    assert_between(last, 0.25 * AUDIO_RATE, 0.35 * AUDIO_RATE);
    assert_near(samples[first], 0, 0.02);
    assert_near(samples[last], 0, 1e-4);
}

TEST(too_many_notes_push_out_the_faintest) {
    static Synth synth;
    Block block = {0};
    for (int i = 0; i < 2 * SYNTH_VOICES; i++) {
        const float level = i % 4 ? 0.01f : 1;
        synth_start(&synth, (Note){.patch = &SAW, .pitch = 60, .level = level, .seconds = 60});
        for (int n = 0; n < 60; n++)
            synth_play(&synth, &waves, &block);
    }
    int loud = 0;
    for (uint32_t i = 0; i < synth.count; i++)
        loud += synth.voices[i].note.level == 1;
    assert_int_equal(synth.count, SYNTH_VOICES);
    assert_int_equal(loud, SYNTH_VOICES / 2);
}

TEST(the_limiter_holds_a_burst_and_then_lets_go) {
    Limiter limiter = {0};
    Block block = {0};
    for (int n = 0; n < 3 * AUDIO_RATE / AUDIO_BLOCK; n++) {
        for (int i = 0; i < AUDIO_BLOCK; i++)
            block.sides[1][i] = n == 10 && i < 3 ? -8 : 0.5f;
        limiter_run(&limiter, &block);
        for (int i = 0; i < AUDIO_BLOCK; i++)
            assert_near(block.sides[1][i], 0, LIMITER_CEILING + 1e-5);
    }
    assert_true(block.sides[1][0] == 0.5f);
}

TEST(the_reverb_rings_and_dies_away) {
    static Reverb reverb;
    double energies[4] = {0}; // in each second
    for (int done = 0; done < 4 * AUDIO_RATE; done += AUDIO_BLOCK) {
        Block block = {.room[0] = done == 0 ? 1 : 0};
        reverb_run(&reverb, &block);
        for (int i = 0; i < AUDIO_BLOCK; i++)
            energies[done / AUDIO_RATE] += block.sides[0][i] * block.sides[0][i];
    }
    assert_between(energies[1] / energies[0], 1e-5, 1e-2);
    assert_between(energies[3] / energies[0], 0, 1e-8);
}

int main(void) {
    waves_fill(&waves);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tuned_instrument_is_within_five_cents),
        cmocka_unit_test(a_high_saw_has_no_aliases),
        cmocka_unit_test(a_note_waits_its_delay_and_rises_from_and_falls_to_nothing),
        cmocka_unit_test(too_many_notes_push_out_the_faintest),
        cmocka_unit_test(the_limiter_holds_a_burst_and_then_lets_go),
        cmocka_unit_test(the_reverb_rings_and_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
