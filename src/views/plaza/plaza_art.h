// The plaza's meshes. Each pen is where the fox stands, with +z back towards the camera and +x to
// the right of the picture.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/scene_view.h"
#include "views/plaza/towns.h"

#define PLAZA_HALF_LENGTH 14.0
#define PLAZA_SEA_LEVEL (-0.7) // behind the last town

// The parts of a town that stand still. Each fills one cached model.
typedef void TownPainter(const Pen *pen, const ArtContext *art, const Town *town);

// The square (square.c). Its lanterns hang on posts and strings, with bunting for the festival.
TownPainter square_add_ground, square_add_houses, square_add_trees, lanterns_add;

// The quest board, the stall, and what stands about them (market.c).
TownPainter market_add;

// The stall keeper, and doves by day or fireflies by night, which move (market.c).
void animals_add(const Pen *pen, const ArtContext *art, const Town *town, double seconds);

// The landmark behind the square; and what moves of it, the townsperson and the boat (sights.c).
TownPainter sights_add_landmark;
void sights_add_moving(const Pen *pen, const FrameContext *frame, const Town *town, Vec3 eye);

// Fireworks, confetti and rising lanterns, for an adventure's last plaza (festival.c).
void festival_add(const Pen *pen, const ArtContext *art, double seconds);

// Cycles through the colours of cloth and paper. None is in `accents`, so none looks like a pickup.
static inline Tint plaza_dye(int index) {
    static const Tint dyes[] = {HEX(0xFFE0A0), HEX(0xF49868), HEX(0xA8D898), HEX(0xFFF1DA),
                                HEX(0xC8A8F0)};
    return dyes[index % 5];
}

// A soft patch of light or shade on the ground about the pen.
static inline void plaza_add_pool(const Pen *pen, double radius, Tint tint, double additive) {
    const Pen flat = pen_finished(pen_turned(*pen, AXIS_X, -90), (Finish){.additive = additive});
    pen_halo(&flat, circle(xyz(0, 0, 0.04), radius, 14), tint);
}
