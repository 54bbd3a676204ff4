#include "scene/lanes/winding.h"

#include "art/noise.h"
#include "art/space.h"

static BendWave wave_at(uint64_t seed, double x, double amplitude, double wavelength) {
    const double start = noise_cell(seed, (int64_t)wavelength, 0);
    return (BendWave){amplitude, FULL_TURN / wavelength,
                      fraction_of(start + x / wavelength) * FULL_TURN};
}

// The wavelengths share no factor, so the path does not repeat itself.
Bend winding_at(uint64_t seed, double x) {
    return (Bend){.winding = {wave_at(seed, x, 2.6, 113), wave_at(seed, x, 5, 293)},
                  .rolling = {wave_at(seed, x, 0.4, 109), wave_at(seed, x, 1.5, 233)},
                  .brow = 57,
                  .drop = 0.016};
}

bool winding_hides(const Bend *bend, double eye_height, double ahead, double height) {
    // A little under the level ground, which a river dips below.
    const double ground = -0.5;
    const double slope = (height + bend_offset(bend, ahead).y - eye_height) / ahead;
    for (int beyond = 0; bend->brow + beyond < ahead; beyond += 4) {
        const double hill = bend->brow + beyond;
        if (ground + bend_offset(bend, hill).y - eye_height > slope * hill)
            return true;
    }
    return false;
}
