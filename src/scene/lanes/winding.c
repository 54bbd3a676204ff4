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
                  .brow = 62,
                  .drop = 0.0125};
}
