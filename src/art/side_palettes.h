// The side view's colours in each biome.
#pragma once

#include "art/palette.h"
#include "course/biome.h"

extern const Palette *const side_palettes[BIOME_COUNT];
