// Icons of the coin, the power-ups, the outfits and the characters. Each reaches about `radius`
// from its centre.
#pragma once

#include "core/rules/medal.h"
#include "core/rules/powerup.h"
#include "core/world/character.h"
#include "engine/ui/icon.h"
#include "scene/art/powerup_meshes.h"
#include "scene/fox/outfit.h"

void icon_coin(Canvas *canvas, Point centre, float radius);

// These four have their own colours, which suit a dark background.
void icon_powerup(Canvas *canvas, Powerup powerup, Point centre, float radius);
void icon_scarf(Canvas *canvas, ScarfStyle scarf, Point centre, float radius);
void icon_trail(Canvas *canvas, TrailStyle trail, Point centre, float radius);
void icon_character(Canvas *canvas, Character character, Point centre, float radius);

// The colour that stands for a power-up.
Colour icon_powerup_colour(Powerup powerup);

// As icon_powerup() and its colour, for any icon, such as the kite's.
void icon_shapes(Canvas *canvas, const PowerupIcon *icon, Point centre, float radius);
Colour icon_colour(const PowerupIcon *icon);

Colour icon_medal_colour(Medal medal);
