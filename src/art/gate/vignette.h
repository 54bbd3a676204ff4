// The round picture in a gate's ring, which says what comes next.
#pragma once

#include "art/gate/place.h"
#include "art/pen.h"

// It faces +z, with a radius of 1.
void vignette_add(const Pen *pen, Place place);
