// Things that are seen from afar.
#pragma once

#include "art/palette.h"
#include "art/pen.h"

// A flat mountain in backdrop units, lit from the right, that fades to haze at the horizon.
void landmark_peak(const Pen *pen, Rng *rng, const Palette *palette, double x, double height);

// In metres, standing at the pen and facing +z.
void landmark_windmill(const Pen *pen, const Palette *palette, double sail_degrees);
void landmark_cottage(const Pen *pen, Rng *rng, const Palette *palette);
