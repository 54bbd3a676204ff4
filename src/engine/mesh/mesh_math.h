// Vector helpers and noise for building meshes. These may use libm freely, because nothing that is
// drawn feeds back into the simulation.
#pragma once

#include <stdint.h>

#include "core/base/rng.h"
#include "core/base/vec.h"

#define FULL_TURN 6.283185307179586
#define DEGREE (FULL_TURN / 360)

static inline Vec3 xyz(double x, double y, double z) {
    return (Vec3){x, y, z};
}

// `from`, moved `distance` times `direction`.
static inline Vec3 vec_along(Vec3 from, Vec3 direction, double distance) {
    return vec_add(from, vec_scale(direction, distance));
}

static inline Vec3 vec_stretch(Vec3 v, Vec3 factors) {
    return (Vec3){v.x * factors.x, v.y * factors.y, v.z * factors.z};
}

static inline Vec3 vec_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Normalises `v`. A zero vector stays zero.
static inline Vec3 vec_unit(Vec3 v) {
    return vec_scale(v, 1 / (vec_length(v) + 1e-30));
}

// The direction at an angle from +x towards +y.
static inline Vec3 vec_at_angle(double radians) {
    return (Vec3){cos(radians), sin(radians), 0};
}

// The direction of one of `count` even spokes, the first of which is +x. It is quicker than
// vec_at_angle(), and `index` may be any number from 0 up.
Vec3 vec_of_spoke(int index, int count);

// Turns `v` about z by the angle of the direction `turn`. This is the quick way round a circle.
static inline Vec3 vec_turned(Vec3 v, Vec3 turn) {
    return (Vec3){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x, v.z};
}

// Each coordinate is anywhere within its `reach` of 0.
static inline Vec3 vec_scatter(Rng *rng, Vec3 reach) {
    const double x = rng_between(rng, -reach.x, reach.x);
    const double y = rng_between(rng, -reach.y, reach.y);
    return (Vec3){x, y, rng_between(rng, -reach.z, reach.z)};
}

// 0 at `from`, 1 at `to`, and an S-curve between. They may be in either order.
static inline double smoothstep(double from, double to, double value) {
    const double share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline double fraction_of(double value) {
    return value - floor(value);
}

// Noise: randomness that is a function of position, for whatever must agree across the edge of a
// chunk. For independent noises from one seed, add a different small number to it for each.

// From 0 up to 1, and unrelated from one cell to the next.
double noise_cell(uint64_t seed, int64_t x, int64_t y);

// From -1 to 1, smooth, with about one bump to each unit of x.
double noise_wave(uint64_t seed, double x);

// noise_wave() with finer bumps on top, like a line of hills. Stays within -1 to 1.
double noise_hills(uint64_t seed, double x);
