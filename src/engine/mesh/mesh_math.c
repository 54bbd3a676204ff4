#include "engine/mesh/mesh_math.h"

#include "core/base/hash.h"
#include "core/base/trig.h"

Vec3 vec_of_spoke(int index, int count) {
    const VecXZ way = heading_xz(360.0 * (index % count) / count);
    return xyz(way.x, way.z, 0);
}

double noise_cell(uint64_t seed, int64_t x, int64_t y) {
    Rng rng = {hash_word(hash_word(hash_word(HASH_START, seed), (uint64_t)x), (uint64_t)y)};
    return rng_unit(&rng);
}

double noise_wave(uint64_t seed, double x) {
    const int64_t cell = (int64_t)floor(x);
    const double share = smoothstep(0, 1, fraction_of(x));
    return lerp(noise_cell(seed, cell, 0), noise_cell(seed, cell + 1, 0), share) * 2 - 1;
}

double noise_hills(uint64_t seed, double x) {
    return 0.7 * noise_wave(seed, x) + 0.25 * noise_wave(~seed, x * 2.7) +
           0.05 * noise_wave(seed * 3, x * 9);
}
