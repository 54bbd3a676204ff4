// Figures that are tables of simple shapes. A row costs 11 bytes, where the call that it stands for
// costs hundreds in the web build.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/art_context.h"

// A ball, leaves and a halo are centred on their place. The rest stand on it.
typedef enum {
    FORM_END, // of the figure
    FORM_BALL,
    FORM_DOME,
    FORM_CONE,
    FORM_DRUM,
    FORM_TOWER, // a drum that tapers
    FORM_BOX,
    FORM_SAIL, // a blade on a short stem
    FORM_CRAG,
    FORM_BOTTLE,
    FORM_TRUNK,
    FORM_LEAVES, // of the palette's commonest crown, `wide` in radius
    FORM_PAGODA, // village_pagoda(), scaled by `wide` and `tall`
    FORM_HALO,
    FORM_SMOKE // puffs that rise by `tall`, and swell to `wide`
} Form;

typedef enum {
    INK_MAIN, // these two are chosen by whoever draws the figure
    INK_TRIM,
    INK_WHITE,
    INK_CREAM,
    INK_STRAW,
    INK_HONEY,
    INK_LAMP,
    INK_PEACH,
    INK_PINK,
    INK_RUST,
    INK_BRICK,
    INK_TAN,
    INK_BROWN,
    INK_BARK,
    INK_DARK,
    INK_SOOT,
    INK_GREY,
    INK_SLATE,
    INK_LILAC,
    INK_PLUM,
    INK_LIME,
    INK_GREEN,
    INK_PINE,
    INK_COUNT
} Ink;

enum {
    SHAPE_PAIR = 1,    // is mirrored across x = 0
    SHAPE_GLOWS = 2,   // takes no light and no fog
    SHAPE_FORWARD = 4, // points along +z instead of up
    SHAPE_WAVES = 8,   // is raised and waved now and then; of a pair, only the one in the table
    SHAPE_TURNS = 16,  // about z
    SHAPE_BLINKS = 32
};

typedef struct {
    uint8_t form, ink;
    int8_t x, y, z;
    uint8_t wide, tall, deep; // `wide` and `deep` are halves, and a `deep` of 0 is as `wide`
    int8_t roll;              // anticlockwise about z, in steps of 2 degrees
    uint8_t flags;
    uint8_t spokes; // optional: so many copies, spread evenly about z
} Shape;

typedef struct {
    const ArtContext *art;
    Ink main, trim;
    double seconds;
} FigureLook;

// The figure faces +z, in the pen's units. Its shapes run up to a FORM_END.
void figure_add(const Pen *pen, const Shape *shapes, const FigureLook *look);
