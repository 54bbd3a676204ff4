// The coin, and the power-ups that stand in for some coins.
#pragma once

#include "core/run/run.h"
#include "engine/mesh/mesh_builder.h"
#include "scene/art/art_context.h"

// A coin with its halo, centred on the pen and facing +z. `phase` is in seconds, and drives the
// spin and the glint. Offset it by position, so that the glint runs along a row of coins. A far
// coin is a cheap one: flat, with no emblem.
void coin_add(const Pen *pen, double phase, bool is_far);

// Whether a coin `distance` metres from the eye may be drawn as a far one.
static inline bool coin_is_far(const ArtContext *art, double distance) {
    return distance > (art_is_low_detail(art) ? 24 : 44);
}

// As coin_add(), but a pair while coins count twice.
void coin_draw(const Pen *pen, const Run *run, double phase, bool is_far);

// Draws what a piece's coin really is: a coin, a power-up or a kite. The rest is as for coin_add().
void coin_draw_pickup(const Pen *pen, const Run *run, const Piece *piece, uint32_t coin,
                      double phase, bool is_far);
