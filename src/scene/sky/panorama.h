// The first-person view's distant backdrop: the sky all round, the sun, the landmark, and the hills
// on the horizon. The models are centred on the eye.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/art_context.h"

// Where the sun sets, in degrees. At this azimuth, landmark_temple() frames it.
#define PANORAMA_SUNSET_AZIMUTH 33.0
#define PANORAMA_SUNSET_ELEVATION 13.5

// The direction in which the sun or the moon is seen.
Vec3 panorama_sun(const ArtContext *art);

// What stands still: the dome, stars, clouds and hills, and while horizon_is_still() the sun and
// the landmark.
void panorama_add(Model *model, const ArtContext *art);

// The rest, which is made each frame.
void panorama_add_moving(Model *model, const ArtContext *art, double seconds);

// A pen for flat things that face the eye from a direction, in degrees right of +x and up. A unit
// of the pen's is seen as about a radian.
Pen panorama_pen(Model *model, double azimuth, double elevation, double distance);
