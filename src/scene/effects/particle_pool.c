#include "scene/effects/particle_pool.h"

Particle *particle_pool_add(ParticlePool *pool, int kind) {
    Particle *particle = &pool->all[pool->next];
    pool->next = (pool->next + 1) % pool->capacity;
    *particle = (Particle){.kind = kind, .luck = rng_between(&pool->rng, 0, 1)};
    return particle;
}

void particle_pool_move(ParticlePool *pool, const ParticleMotion *motions) {
    for (Particle *particle = pool->all; particle < pool->all + pool->capacity; particle++) {
        if (!particle_is_alive(particle))
            continue;
        const ParticleMotion *motion = &motions[particle->kind];
        particle->age += TICK_SECONDS;
        particle->velocity = vec_scale(particle->velocity, 1 - motion->drag * TICK_SECONDS);
        particle->velocity.y -= motion->gravity * TICK_SECONDS;
        particle->at = vec_along(particle->at, particle->velocity, TICK_SECONDS);
    }
}
