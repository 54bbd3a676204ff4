// Short-lived particles: dust, sparks and stars for the run's events, and the outfit's trail.
#pragma once

#include "core/run/run.h"
#include "engine/mesh/mesh_builder.h"
#include "scene/art/palette.h"
#include "scene/effects/particle_pool.h"
#include "scene/fox/outfit.h"

typedef enum {
    PARTICLE_DUST,
    PARTICLE_RING,
    PARTICLE_STREAK,
    PARTICLE_SPARK,
    PARTICLE_FLASH,
    PARTICLE_STAR,
    PARTICLE_DROP,
    PARTICLE_RIPPLE,
    PARTICLE_LEAF,
    PARTICLE_EMBER,
    PARTICLE_TWINKLE,
    PARTICLE_FLAKE,
    PARTICLE_BUBBLE,
    PARTICLE_NEEDLE,
    PARTICLE_PAPER,
    PARTICLE_PLUME,
    PARTICLE_KIND_COUNT
} ParticleKind;

typedef struct Particles {
    ParticlePool pool;
    double feet_height;    // as of the last tick
    TrailStyle trail;      // set by the owner
    bool flashless;        // set by the owner
    bool is_turned;        // the runner faces left, as of the last tick
    bool seen_from_behind; // as of the last tick; otherwise from +z
} Particles;

void particles_reset(Particles *particles, uint64_t seed);

// Moves the particles, and emits those of the run's last step. `stepped` is for a footfall.
void particles_tick(Particles *particles, const Run *run, Vec3 feet, bool stepped);

// The pen is at `origin` in the world, with the world's axes.
void particles_draw(const Particles *particles, const Pen *pen, Vec3 origin, const Palette *palette,
                    double blend);
