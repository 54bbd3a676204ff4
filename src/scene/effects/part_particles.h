// What springs, ropes and the other parts throw up, and the streaks of momentum. They have the same
// colours in every biome and face any camera, so first person has them too.
#pragma once

#include "core/run/run.h"
#include "engine/mesh/billboard.h"
#include "scene/effects/particle_pool.h"
#include "scene/scene_view.h"

typedef enum {
    SPECK_SPORE,
    SPECK_SPARK,
    SPECK_LEAF,
    SPECK_FEATHER,
    SPECK_GRIT,
    SPECK_WIND,
    SPECK_GLEAM, // of a ring
    SPECK_FROST,
    SPECK_PUFF,
    SPECK_STREAK,
    SPECK_RIPPLE, // a level ring that spreads from a launch
    SPECK_KIND_COUNT
} SpeckKind;

typedef struct {
    ParticlePool pool;
} PartParticles;

void part_particles_reset(PartParticles *particles, uint64_t seed);

// Moves the specks, and emits those of the run's last step.
void part_particles_tick(PartParticles *particles, const Run *run);

void part_particles_draw(const PartParticles *particles, const Billboard *billboard,
                         const FrameContext *frame);
