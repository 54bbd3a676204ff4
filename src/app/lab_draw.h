// How the lab's picture looks: a pane for each runner, with both their paths.
#pragma once

#include "app/lab.h"

// As Screen.draw.
const DrawList *lab_draw(Lab *lab);
