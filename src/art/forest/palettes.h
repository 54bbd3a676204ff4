// The colours of the three-lane view in each biome.
#pragma once

#include "art/palette.h"
#include "course/biome.h"

extern const Palette *const forest_palettes[BIOME_COUNT];
