// A pen adds triangles to a model. It is a small value that holds a place, a heading and a finish:
// to draw a part of something, derive a pen for the part and leave your own as it is.
//
//     const Pen knee = pen_turned(pen_moved(thigh, xyz(0, -0.24, 0)), AXIS_Z, -60);
#pragma once

#include <cglm/types-struct.h> // its functions take long to compile, and few files need them
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "engine/mesh/colour.h"
#include "engine/mesh/mesh_math.h"
#include "engine/render/model.h"

// How a surface is shaded. Each is from 0 to 1. The weather's gloom darkens only surfaces that have
// some fog or glare.
typedef struct {
    double lit;      // 0 keeps the colour as it is given
    double fog;      // how much of the fog it takes
    double glare;    // how much of the sun's colour it takes when seen near the sun
    double additive; // for translucent colours: 0 covers what is behind, and 1 adds light to it
    double sway;     // in the wind: none at the pen's height, and all of this from 1 m above
} Finish;

typedef struct {
    mat4s transform;
    Model *model;
    Finish finish;
    bool is_coarse; // its round solids have fewer sides than they ask for
} Pen;

typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z
} Axis;

typedef struct {
    Vec3 at;
    Tint tint;
} MeshPoint;

// A pen at the model's origin, lit and fogged.
Pen pen_for(Model *model);

Pen pen_moved(Pen pen, Vec3 offset);
// Anticlockwise, as seen from the positive end of the axis.
Pen pen_turned(Pen pen, Axis axis, double degrees);
// The factors must be positive, or solids turn inside out.
Pen pen_stretched(Pen pen, Vec3 factors);
Pen pen_scaled(Pen pen, double factor);
// What is drawn to face +z, with +x to the right, then faces a camera that looks along +x.
Pen pen_facing_back(Pen pen);
// As pen_facing_back(), for a camera that looks along any `forward` that is not along `up`.
Pen pen_seen_along(Pen pen, Vec3 forward, Vec3 up);
Pen pen_finished(Pen pen, Finish finish);
Pen pen_lit(Pen pen, double lit);
Pen pen_coarse_if(Pen pen, bool is_coarse);

// Where a point of the pen's is in the model.
Vec3 pen_locate(const Pen *pen, Vec3 point);

// One face of a closed shape, anticlockwise from outside.
void pen_facet(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c);

// A patch of shadow, in a translucent tint. Patches that overlap merge.
void pen_shadow(const Pen *pen, const Vec3 points[3], Tint tint);

// The rest are sheets: seen from both sides, and translucent if any corner is.
void pen_triangle(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c);
void pen_quad(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c, MeshPoint d);

// `along` and `across` reach from the centre to two neighbouring points.
void pen_diamond(const Pen *pen, Vec3 centre, Vec3 along, Vec3 across, Tint tint);

// A line that tapers from one half-width to another, and faces along z.
void pen_stroke(const Pen *pen, MeshPoint from, MeshPoint to, double from_half, double to_half);

// An ellipse that faces along z.
typedef struct {
    Vec3 centre;
    double half_width, half_height;
    int sides;
} Oval;

void pen_disc(const Pen *pen, Oval oval, Tint middle, Tint edge);

// A disc of one colour, which needs two triangles fewer.
void pen_plate(const Pen *pen, Oval oval, Tint tint);

// The band from `hole` (0 to 1) of the way out to the edge.
void pen_ring(const Pen *pen, Oval oval, double hole, Tint inner, Tint outer);

// A soft light that fades from `tint` to nothing.
void pen_halo(const Pen *pen, Oval oval, Tint tint);

// A star of four points.
void pen_glint(const Pen *pen, Vec3 centre, double radius, Tint tint);

static inline MeshPoint corner(double x, double y, double z, Tint tint) {
    return (MeshPoint){{x, y, z}, tint};
}

static inline Oval circle(Vec3 centre, double radius, int sides) {
    return (Oval){centre, radius, radius, sides};
}
