// The colours of the first-person view in each biome.
#pragma once

#include "art/palette.h"
#include "course/biome.h"

extern const Palette *const ruins_palettes[BIOME_COUNT];
