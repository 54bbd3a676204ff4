// The landmark that the three-lane and first-person views run towards, one to each biome. A
// landmark is about 1 tall and faces +z. Its foot fades into the haze, and goes on below the pen.
#pragma once

#include "scene/art/biome_def.h"

struct LandmarkSite {
    Pen pen;
    Rng *rng;
    const Palette *palette; // the biome's own colours, under the light of the place
    double seconds;
};

LandmarkPainter landmark_mill, landmark_mill_sails, landmark_castle, landmark_temple,
    landmark_ice_palace, landmark_pagoda;

#define LANDMARK_SUN_HEIGHT 0.72 // over the summit of landmark_temple(), where the sun can set
#define LANDMARK_LANES_SCALE 0.5 // backdrop units to a landmark's unit, in the three-lane view

// Over a blend, one biome's landmark sinks out of sight while the next rises, and the sun moves.
static inline bool horizon_is_still(const ArtContext *art) {
    return art->biome.blend == 0;
}

// All but its sails, which can be cached while the horizon is still.
void horizon_landmark_add(const Pen *pen, const ArtContext *art, View view);

// Whatever cannot be cached: the sails, or all of it.
void horizon_landmark_add_moving(const Pen *pen, const ArtContext *art, View view, double seconds);
