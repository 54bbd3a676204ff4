// What a course is marked with, and a level's plain boxes. Each is in metres, at the pen.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/palette.h"

// A level's `box`, as a slab of stone with turf on top. The pen is at its centre.
void prop_slab(const Pen *pen, const Palette *palette, Vec3 half);

// A signpost with two chevrons that point along +x: dash here.
void prop_dash_sign(const Pen *pen, const Palette *palette);

// A chequered flag on a pole, and a line on the ground from its foot for 2.4 m along +z.
void prop_finish_flag(const Pen *pen, const Palette *palette);

// A chequered banner over the path, and a line across it. The pen is in the middle of the line.
void prop_finish_banner(const Pen *pen, const Palette *palette);
