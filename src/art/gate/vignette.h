// The round picture in a gate's ring, which says what comes next, in the colours of its biome.
#pragma once

#include "art/gate/place.h"
#include "art/pen.h"
#include "course/biome.h"

// It faces +z, with a radius of 1.
void vignette_add(const Pen *pen, Place place, Biome biome);
