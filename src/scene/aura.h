// The power-ups about the fox, for a camera that sees it from outside.
#pragma once

#include "scene/actor.h"
#include "scene/charms.h"
#include "scene/onlooker.h"

void aura_draw(const Onlooker *onlooker, const Charms *charms, const Figure *figure,
               double seconds);
