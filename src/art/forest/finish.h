#pragma once

#include "art/palette.h"
#include "art/pen.h"

// A chequered banner over the path, and a line across it. The pen is in the middle of the line.
void finish_add(const Pen *pen, const Palette *palette);
