// What the two sets of particles share: how a burst is described, and how particles are kept and
// moved. Each set has its own kinds, and places and paints them in its own way.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/base/tick.h"
#include "engine/mesh/mesh_math.h"

typedef struct {
    int kind;
    int count;
    Vec3 offset, scatter;  // from the feet, or from the coin or the part
    Vec3 velocity, spread; // m/s
    double carried;        // the share of the runner's speed that it keeps
    double size, life;     // of the largest and the longest lived
} Burst;

typedef struct {
    int kind;
    Vec3 at, velocity;
    Vec3 axis; // unit: the way that it lies, for a kind that is a line
    double size;
    double luck;      // random, 0 to 1
    double age, life; // seconds
} Particle;

typedef struct {
    double drag; // per second
    double gravity;
} ParticleMotion;

enum {
    PARTICLES_MAX = 256
};

// A ring buffer: once it holds `capacity` particles, new ones replace the oldest.
typedef struct {
    Particle all[PARTICLES_MAX];
    size_t next, capacity;
    Rng rng;
} ParticlePool;

// The new particle has only its kind and its luck.
Particle *particle_pool_add(ParticlePool *pool, int kind);

// One tick. `motions` has a row for each kind.
void particle_pool_move(ParticlePool *pool, const ParticleMotion *motions);

static inline bool particle_is_alive(const Particle *particle) {
    return particle->age < particle->life;
}

// Where it is at `blend` of the way from the previous tick to the last.
static inline Vec3 particle_place(const Particle *particle, double blend) {
    return vec_along(particle->at, particle->velocity, (blend - 1) * TICK_SECONDS);
}

// From 0 to 1 over its life.
static inline double particle_spent(const Particle *particle, double blend) {
    return max_of(particle->age + (blend - 1) * TICK_SECONDS, 0) / particle->life;
}
