// The parallax layers behind and in front of the side view's course, each an endless row of strips.
// Lengths are in backdrop units: a 16:9 picture is 2 units tall, with y = 0 across its middle.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/biome_def.h"

#define STRIP_WIDTH 2.0
#define METRES_PER_UNIT 9.0 // in the plane of the course, in a usual picture

#define SKYLINE_SET_HEIGHT (-0.62) // at which the ridges hide the sun or the moon, and its halo

// From near to far.
typedef enum {
    SKYLINE_FOREGROUND, // y = 0 is the bottom of the picture
    SKYLINE_NEAR_PINES,
    SKYLINE_FAR_PINES,
    SKYLINE_ORCHARD,
    SKYLINE_MILL_HILLS,
    SKYLINE_FOREST,
    SKYLINE_FOOTHILLS,
    SKYLINE_PEAKS,
    SKYLINE_CLOUDS,
    SKYLINE_COUNT
} Skyline;

// How many times further from the eye a layer is than the course.
double skyline_remoteness(Skyline layer);

// How far the runner goes while a layer moves by one unit.
double skyline_metres(Skyline layer);

// Adds the strip that starts `index` strip widths along the layer, with that point at the origin. A
// strip may overhang its neighbours by up to its own width. Its shapes come from the biome where it
// stands, and its colours from `art`. The peaks hardly move, so their shapes come from
// `art->biome.here`.
void skyline_add_strip(Model *model, const ArtContext *art, Skyline layer, int64_t index);

// Buildings: windmills, castles, cabins and so on. Some are animated, so all are built each frame.

struct HouseSite {
    Pen pen; // in metres
    Rng *rng;
    const Palette *palette;
    int place; // 0 for the chief building of a hamlet
    double seconds;
};

HousePainter skyline_mill_or_cottage, skyline_cottage, skyline_hoodoo, skyline_cabin,
    skyline_gateway_or_cottage;

typedef enum {
    SKYLINE_BUILDINGS_HAMLETS,
    SKYLINE_BUILDINGS_MONUMENTS,
    SKYLINE_BUILDINGS_COUNT
} SkylineBuildings;

// The layer that buildings of this kind stand on.
Skyline skyline_buildings_layer(SkylineBuildings kind);

// Adds the buildings within `reach` of `x` along their layer, with `x` at the origin.
void skyline_buildings_add(Model *model, const ArtContext *art, SkylineBuildings kind, double x,
                           double reach, double seconds);
