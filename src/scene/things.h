// What a course holds apart from its tiles: the coins that are left, and a level's boxes.
#pragma once

#include "art/palette.h"
#include "art/pen.h"
#include "scene/side_camera.h"

// Draws what the coin with this id really is: a coin, a pair while coins count twice, or a
// power-up. The rest is as for coin_add().
void things_draw_coin(const Pen *pen, const Run *run, uint32_t id, double phase, bool is_speck);

// The pen is at `origin` in the world.
void things_draw(const Pen *pen, Vec3 origin, const Run *run, const Palette *palette,
                 const Framing *framing, double seconds);
