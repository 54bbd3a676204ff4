#pragma once

#include "art/pen.h"
#include "art/style.h"

// A coin with its halo, centred on the pen and facing +z. `phase` is in seconds, and turns it and
// makes it glint. Offset it by position, so that the glint runs along a row of coins. A speck is
// flat and has no emblem.
void coin_add(const Pen *pen, double phase, bool is_speck);

// Whether one that is `distance` from the eye may be a speck.
static inline bool coin_is_speck(const Style *style, double distance) {
    return style_is_sparing(style) && distance > 24;
}
