// The sky and what is in it. All is flat, unlit and faces +z, in backdrop units (see skyline.h).
#pragma once

#include "engine/mesh/chunk_cache.h"
#include "engine/mesh/mesh_builder.h"
#include "scene/art/art_context.h"

typedef enum {
    SKY_FACES_SIDE, // +z
    SKY_FACES_BACK  // -x
} SkyFacing;

// The sky's colours, at least `half_width` to each side and up to `top`. It takes the kinds of
// chunk that are under 0, and is NULL as for chunk_cache_get().
const Model *sky_gradient(ChunkCache *cache, const ArtContext *art, double half_width, double top,
                          SkyFacing facing);

void sky_add_sun(const Pen *at, const ArtContext *art, double radius);

// The cloud's flat base is at the pen.
void sky_add_cloud(const Pen *pen, Rng *rng, const ArtContext *art, double half_width);

// A loose flock of birds about the pen.
void sky_add_flock(const Pen *pen, Rng *rng, const Palette *palette, double seconds);

// Night

// Twinkling stars, from `half_width` either side of the pen and up to `top`. They fade towards the
// pen's height, and by the opacity of `tint`.
void sky_add_stars(const Pen *pen, Tint tint, double half_width, double top, double seconds);

// The moon and its halo, centred on the pen.
void sky_add_moon(const Pen *pen, const ArtContext *art, double radius, Tint face, Tint halo);

// A rippling curtain whose hem is about at the pen, `tones.light` at the hem and `tones.dark`
// above. `strength` is from 0 to 1.
void sky_add_aurora(const Pen *pen, const ArtContext *art, Tones tones, double half_width,
                    double strength, double seconds);

// Day or night as the biome says, for the three-lane and first-person views

// The colour of the stars. Its opacity is how much they show.
Tint sky_biome_starlight(const ArtContext *art);

// The sun, which turns into the moon in a biome of night.
void sky_add_sun_or_moon(const Pen *pen, const ArtContext *art, double radius);

// Adds nothing unless the biome has an aurora. The hem is about at the pen.
void sky_add_biome_aurora(const Pen *pen, const ArtContext *art, double half_width, double seconds);
