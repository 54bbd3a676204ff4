// Small things that stand on the ground, in metres, at the pen and facing +z.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/biome_def.h"

// A fan of blades that sways, graded from its dark roots to its light tips.
void prop_tuft(const Pen *pen, Rng *rng, double height, int blades, Tones tones);

void prop_flower(const Pen *pen, Rng *rng, const Palette *palette);

// A fan of arching fronds.
void prop_fern(const Pen *pen, Rng *rng, double height, Tones tones);

// A stalk with an ear of seeds.
void prop_reed(const Pen *pen, Rng *rng, double height, Tint tint);

// A fence that runs `length` along +x.
void prop_fence(const Pen *pen, Rng *rng, const Palette *palette, double length);

// Ornaments

// In the palette's `stone` and `earth`.
void ornament_hoodoo(const Pen *pen, Rng *rng, const Palette *palette, double height);

ShapePainter ornament_snowman;
PropPainter ornament_beehive;

// The halo round a lamp.
void ornament_glow(const Pen *pen, const Palette *palette, Vec3 centre, double radius);
