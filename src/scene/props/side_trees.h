// The side view's trees and plants, in metres, rooted at the pen and seen from +z. Each takes its
// colours from the art context's palette, which must be that of a biome where it grows.
#pragma once

#include "scene/art/biome_def.h"

// Trees up to 9 m tall.
ShapePainter side_tree_oak, side_tree_great_crown, side_tree_great_fir, side_tree_great_snowy_fir,
    side_tree_great_bare, side_tree_great_palms;

// Trees up to 5 m tall.
ShapePainter side_tree_green, side_tree_small_crown, side_tree_birch, side_tree_poplar,
    side_tree_snowy_fir, side_tree_palm, side_tree_cactus, side_tree_bamboo;

// Drifts of thin plants, about 2 m long and knee high.
ShapePainter herbs_flowers, herbs_ferns, herbs_reeds;
