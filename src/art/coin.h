#pragma once

#include "art/pen.h"

// A coin with its halo, centred on the pen and facing +z. `phase` is in seconds, and turns it and
// makes it glint. Offset it by position, so that the glint runs along a row of coins.
void coin_add(const Pen *pen, double phase);
