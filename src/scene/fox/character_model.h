// What each character looks like: its colours, its proportions and the shapes on its bones.
// fox_mesh.c puts them together.
#pragma once

#include "core/world/character.h"
#include "engine/mesh/colour.h"

typedef enum {
    DYE_FUR,
    DYE_PALE,
    DYE_DARK,
    DYE_HOOD,
    DYE_TRIM,
    DYE_EYE,
    DYE_SCARF, // the outfit's, not the character's
    DYE_COUNT
} Dye;

// A Section of a loft, in millimetres, which keeps the tables small.
typedef struct {
    int16_t x, y, tall, wide;
    uint8_t dye;
    uint8_t shade; // hundredths darker
} Slice;

enum {
    BODY_MOST_SLICES = 6
};

typedef struct {
    uint8_t sides, count; // a character that lacks the shape has none
    Slice slices[BODY_MOST_SLICES];
} BodyPart;

typedef enum {
    // These lie along x.
    BODY_FACE,
    BODY_NOSE,
    BODY_HOOD,
    BODY_TAIL,
    BODY_FOOT,
    // These lie along y.
    BODY_EAR,
    BODY_EAR_TIP, // hinged at the end of a long ear
    BODY_TUNIC,
    BODY_CAPE,
    BODY_COLLAR,
    BODY_SLEEVE,
    BODY_PAW,
    BODY_THIGH,
    BODY_SHIN,
    BODY_COUNT
} BodyPartKind;

// Millimetres, on the right side.
typedef struct {
    int16_t x, y, z;
} Spot;

typedef struct {
    Tint dyes[DYE_EYE];   // the fox has the accents instead
    Vec3 girth;           // stretches the tunic, cape, collar and straps, and moves what they bear
    double legs;          // a factor on the length of their bones
    double head_size;     // a factor on all that is on the head
    double eye_size;      // likewise
    double eye_ring;      // the size of a pale patch round the eye, in eyes; 0 for none
    double cheek;         // the radius of its tuft
    double tail_swing;    // a factor on its swing aside: a short tail must stay on the rump
    double setback;       // metres, which keep a long snout over its box
    Spot lining[2][3];    // triangles on the front and the side of the ear
    Spot head, eye, ear;  // the head is on the body, and the others are on the head
    uint16_t pale_facets; // a bit for each side of the face that is pale; 0 for the lower half
    BodyPart shapes[BODY_COUNT];
} CharacterModel;

extern const CharacterModel CHARACTER_MODELS[CHARACTER_COUNT];

// DYE_SCARF gives the default scarf.
Tint character_tint(Character character, Dye dye);
