// The props beside the three-lane path, which the other views borrow. Each is drawn in metres at a
// pen on the ground, facing +z, and keeps its foot within the site's radius.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/biome_def.h"
#include "scene/props/trees.h"

struct PropSite {
    Pen pen;
    Rng *rng;
    const ArtContext *art;
    double radius;
    double inward;    // along the pen's x to the path: 1 or -1
    double closeness; // 1 beside the path, falling to 0 where only a mass of colour is seen
    Tones crown;      // the leaf colour, shared by a cluster of props
};

// The foliage for a tree that is drawn at `scale` times its modelled size.
Foliage plant_foliage(const PropSite *site, double scale);

// Plants
PropPainter plant_oak, plant_maple, plant_birch, plant_pine, plant_snowy_pine, plant_bush,
    plant_fern, plant_mushrooms, plant_flowers, plant_lupins, plant_stump;

// Buildings and other things made by people
PropPainter village_cottage, village_fence, village_haystack, village_lantern,
    village_stone_lantern;

// The lowest roof is 3.2 wide, and the storeys are 1.65 tall and less.
void village_pagoda(const Pen *pen, const Palette *palette, int storeys);

// Rocks and ruins
PropPainter rock_boulder, rock_crag, rock_column, rock_ruin, rock_crystals;

// Weathered stone, for ruins and obstacles alike

// One block in a shade of its own, a little smaller than `box` so that joints show.
void stone_block(const Pen *pen, Rng *rng, const Palette *palette, Box box);

// A cushion of moss, half sunk into the surface at `at`.
void stone_moss(const Pen *pen, Rng *rng, const Palette *palette, Vec3 at, double radius);

// A rough rock that stands at the pen and all but fills a box of this size.
void stone_rock(const Pen *pen, Rng *rng, const Palette *palette, Vec3 size);
