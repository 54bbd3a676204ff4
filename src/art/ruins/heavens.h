// All that is too far away to come nearer: the sky all round, the sun in its gate, and the mesas on
// the horizon. It is centred on the eye.
#pragma once

#include "art/pen.h"
#include "art/style.h"

#define HEAVENS_RADIUS 1200.0

// The direction in which the sun is seen.
Vec3 heavens_sun(void);

void heavens_add(Model *model, const Style *style);

// A pen for flat things that face the eye from a direction, in degrees right of +x and up. A unit
// of the pen's is seen as about a radian.
Pen heavens_pen(Model *model, double azimuth, double elevation, double distance);
