// How each phase of a sitting looks.
#pragma once

#include "app/sitting.h"

// As Screen.draw.
const DrawList *sitting_draw(Sitting *sitting);
