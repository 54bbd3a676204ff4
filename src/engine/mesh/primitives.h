// Closed, faceted shapes. Nearly everything with a body is made of these.
#pragma once

#include "engine/mesh/mesh_builder.h"

enum {
    LOFT_MAX_SIDES = 12
};

// A cross-section of a loft. A section with no size closes the loft to a point.
typedef struct {
    Vec3 at;
    double tall, wide; // half its size along the loft's `up`, and across it
    Tint tint;
} Section;

// A skin over a row of sections.
typedef struct {
    const Section *sections;
    size_t count;
    int sides;
    Vec3 up;              // any direction that is not along the loft
    bool banded;          // each section's colour lasts to the next, instead of grading into it
    bool open;            // without ends, where they would be hidden
    const Tint *belly;    // of the half that faces away from `up`; NULL for the same as the rest
    unsigned belly_sides; // a bit for each side to take `belly` in place of that half, for stripes
} Loft;

void pen_loft(const Pen *pen, const Loft *loft);

// One ring of a shape that is turned on a lathe, about the pen's y. A table of these costs a small
// part of the code that it takes to fill in Sections.
typedef struct {
    int16_t y, radius; // millimetres
    uint8_t tint;      // an index into the tints that it is drawn with
} LatheLevel;

// As in a Loft.
enum {
    LATHE_BANDED = 1,
    LATHE_OPEN = 2
};

void pen_lathe(const Pen *pen, const LatheLevel *levels, size_t count, const Tint *tints, int sides,
               unsigned flags);

// A tapered stick without ends.
void pen_limb(const Pen *pen, MeshPoint from, MeshPoint to, double from_radius, double to_radius,
              int sides);

// A box whose top edges are cut back by `chamfer`, dark at its foot and light on top.
void pen_block(const Pen *pen, Box box, double chamfer, Tones tones);

// A lumpy ball with a flattened underside, light on top. `radii` are along x, y and z.
void pen_lump(const Pen *pen, Rng *rng, Vec3 centre, Vec3 radii, int sides, Tones tones);
