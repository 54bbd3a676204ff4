// The surfaces that screens are built from.
#pragma once

#include "ui/canvas.h"

// A dark card, with a rim that keeps its shape against earth and storm.
void panel_card(Canvas *canvas, Rect rect);

// A hairline, a whole number of pixels thick.
void panel_rule(Canvas *canvas, Point left, float width);

// A bar that is filled from the left by `share`, from 0 to 1.
void panel_meter(Canvas *canvas, Rect track, float share, Ink ink);
