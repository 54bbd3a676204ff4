// The first-person view's meshes: walls, terraces and cloud.
#pragma once

#include "scene/art/biome_def.h"
#include "scene/props/wall_ornaments.h"

// Faces of cut stone (wall_faces.c). Each hangs from its pen: x runs along it, y is 0 at its top,
// and it faces +z.

typedef struct {
    double left, right, top, bottom;
} WallPanel;

typedef struct {
    Tones tones;
    double length, height; // of a stone, roughly
    uint64_t seed;
    bool fine; // with bevels and wear; otherwise the same stones in a fifth of the triangles
} StoneCourses;

// One stone that fills the panel.
void wall_face_stone(const Pen *pen, WallPanel panel, Tint tint, bool fine);

// Staggered courses that fill the panel.
void wall_face_courses(const Pen *pen, WallPanel panel, const StoneCourses *stonework);

// A flat patch, `out` in front of the face.
void wall_face_patch(const Pen *pen, WallPanel panel, double out, Tint upper, Tint lower);

// Run markers: the turquoise marks that say where to go. They lie on faces of stone.

// The strip to run along. Its chevrons point down the course, as near as the face allows.
void run_marker_add(const Pen *pen, WallPanel panel, bool fine);

// The strip across the end of a wall, which is all that shows of a wall straight ahead.
void run_marker_add_end(const Pen *pen, WallPanel panel);

// A bright line between two dark ones, so that a ledge shows on snow and pale stone.
void run_marker_add_ledge(const Pen *pen, WallPanel panel);

// How the dominant biome builds and ornaments its walls.
static inline const WallStyle *wall_style(const ArtContext *art) {
    return &BIOMES[biome_dominant(art->biome)]->walls.style;
}

// Structures: the course's solids as walls, paved terraces, and what holds them up

// The sides of a structure, in the order of quarter turns about y.
typedef enum {
    FACE_RIGHT, // +z
    FACE_FAR,   // +x
    FACE_LEFT,
    FACE_NEAR,
    FACE_COUNT
} StructureFace;

// The level of detail, by distance from the eye.
typedef enum {
    RANGE_NEAR,
    RANGE_MIDDLE, // the near range's stones, without bevels
    RANGE_FAR,    // larger stones, and no ivy or inlay
} DetailRange;

typedef enum {
    FABRIC_STONE,
    FABRIC_TIMBER, // of a wall that moves
    FABRIC_NONE    // only what holds it up: scene/parts draws the stones of a wall that crumbles
} Fabric;

// A box, or one section of a large one. A wall runs along x.
typedef struct {
    Vec3 size;
    bool is_wall;
    bool hidden[FACE_COUNT]; // by the next section of the same box
    bool joined[FACE_COUNT]; // to such a section, or to any other solid
    bool is_clear;  // nothing solid is near its left or right, so there is room for columns
    double footing; // metres of support under it
    uint64_t seed;
    DetailRange range;
    Fabric fabric;
    double headroom; // metres down to the floor that it hangs over, or 0
} Structure;

// The pen is at the middle of the structure's top.
void structure_add(const Pen *pen, const ArtContext *art, const Structure *structure);

// A narrow terrace beside another is all turf, so that there is one way to follow.
bool lawn_has_way(const Structure *structure);

// The pen is at the middle of a terrace's top. Lays turf on both sides of a paved way (lawns.c).
void lawns_add(const Pen *pen, const ArtContext *art, const Structure *structure);

// Balloons over a structure that has no room for a footing, and its shadow below (balloons.c).
void balloons_add(const Pen *pen, const ArtContext *art, const Structure *structure);

// Cloud, which fills the chasm

typedef struct {
    double half_width, height;
    Tint crest, foot;
    uint64_t seed;
    int billows;
} CloudBank;

// A bank of cloud with a scalloped crest, standing at the pen and facing +z. A translucent bank
// thins to nothing at both ends.
void cloud_mesh_add_bank(const Pen *pen, const CloudBank *bank);

// The floor of the mist, round the origin and out to the horizon.
void cloud_mesh_add_floor(Model *model, const Palette *palette);
