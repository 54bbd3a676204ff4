#include "scene/fox/character_model.h"

#include "scene/art/palette.h"

// clang-format off
#define FUR DYE_FUR, 0
#define PALE DYE_PALE, 0
#define DARK DYE_DARK, 0
#define HOOD DYE_HOOD, 0
#define TRIM DYE_TRIM, 0
#define EYE DYE_EYE, 0
#define SHADED DYE_HOOD, 16

#define CAPE   {7, 2, {{-45, 235, 200, 215, HOOD}, {0, 400, 100, 120, HOOD}}}
#define COLLAR {7, 3, {{0, 345, 125, 140, DYE_SCARF, 15}, {0, 395, 180, 195, DYE_SCARF, 0}, \
                       {0, 470, 125, 140, DYE_SCARF, 0}}}

const CharacterModel CHARACTER_MODELS[CHARACTER_COUNT] = {
    [CHARACTER_FOX] = {
        .girth = {1, 1, 1}, .legs = 1, .head_size = 1.14, .eye_size = 1, .cheek = 0.06, .tail_swing = 1,
        .lining = {{{86, 95, -50}, {86, 95, 50}, {54, 215, 0}}, {{-40, 100, 78}, {60, 100, 78}, {12, 215, 48}}},
        .head = {20, 620, 0}, .eye = {158, 30, 142}, .ear = {-40, 150, 115},
        .shapes = {
        [BODY_FACE]   = {8, 4, {{-40, -20, 170, 190, FUR}, {100, -25, 165, 185, FUR},
                                 {205, -45, 88, 95, FUR}, {350, -45, 30, 34, FUR}}},
        [BODY_NOSE]   = {4, 3, {{320, -40, 0, 0, EYE}, {355, -35, 48, 50, EYE}, {400, -30, 0, 0, EYE}}},
        [BODY_HOOD]   = {8, 5, {{-450, -100, 0, 0, HOOD}, {-250, -10, 115, 115, HOOD},
                                 {-120, 10, 205, 210, HOOD}, {20, 0, 215, 225, TRIM},
                                 {60, 0, 205, 215, DYE_HOOD, 50}}},
        [BODY_TAIL]   = {6, 6, {{-80, 20, 40, 40, FUR}, {-270, 0, 120, 110, FUR},
                                 {-470, 30, 165, 150, FUR}, {-610, 80, 145, 130, PALE},
                                 {-740, 160, 88, 80, PALE}, {-870, 280, 0, 0, PALE}}},
        [BODY_FOOT]   = {4, 3, {{-50, 0, 48, 48, DARK}, {90, 0, 60, 72, DARK}, {170, -20, 26, 46, DARK}}},
        [BODY_EAR]    = {4, 4, {{0, 0, 95, 95, FUR}, {0, 100, 110, 100, FUR}, {0, 220, 64, 56, DARK},
                                 {0, 360, 0, 0, DARK}}},
        [BODY_TUNIC]  = {7, 4, {{-20, -50, 190, 195, TRIM}, {-20, -10, 178, 182, SHADED},
                                 {0, 150, 135, 140, SHADED}, {0, 360, 110, 120, SHADED}}},
        [BODY_CAPE]   = CAPE,
        [BODY_COLLAR] = COLLAR,
        [BODY_SLEEVE] = {5, 2, {{0, 20, 58, 55, DYE_TRIM, 15}, {0, -200, 52, 50, HOOD}}},
        [BODY_PAW]    = {4, 4, {{0, 20, 54, 52, FUR}, {0, -120, 46, 44, PALE}, {0, -190, 70, 62, PALE},
                                 {0, -250, 0, 0, PALE}}},
        [BODY_THIGH]  = {5, 3, {{0, 50, 95, 85, FUR}, {0, -230, 64, 60, FUR}, {0, -290, 0, 0, FUR}}},
        [BODY_SHIN]   = {5, 2, {{0, 0, 56, 52, DARK}, {0, -240, 40, 38, DARK}}}}},

    // Darker than any path, with black ear tips, so that it shows on sand and on snow.
    [CHARACTER_HARE] = {
        .dyes = {HEX(0x9A623C), HEX(0xFFF6E8), HEX(0x3A2634), HEX(0x3A48CC), HEX(0x9CB4FF)},
        .girth = {0.84, 1, 0.82}, .legs = 1, .head_size = 1.04, .eye_size = 1.1, .eye_ring = 1.4,
        .cheek = 0.045, .tail_swing = 0.2,
        .lining = {{{78, 325, -32}, {78, 325, 32}, {58, 60, 0}}, {{-36, 325, 52}, {50, 325, 52}, {8, 60, 46}}},
        .head = {20, 610, 0}, .eye = {140, 40, 128}, .ear = {-30, 120, 70},
        .shapes = {
        [BODY_FACE]   = {8, 6, {{-170, -10, 0, 0, FUR}, {-115, 0, 125, 120, FUR}, {0, 0, 180, 170, FUR},
                                 {120, -15, 160, 152, FUR}, {235, -50, 92, 88, FUR},
                                 {285, -60, 0, 0, FUR}}},
        [BODY_NOSE]   = {4, 3, {{235, -20, 0, 0, DARK}, {268, -22, 32, 46, DARK}, {298, -36, 0, 0, DARK}}},
        [BODY_TAIL]   = {6, 5, {{-110, 0, 40, 40, PALE}, {-180, 15, 100, 100, PALE},
                                 {-260, 45, 120, 115, PALE}, {-330, 95, 75, 70, PALE},
                                 {-360, 160, 0, 0, PALE}}},
        [BODY_FOOT]   = {6, 5, {{-70, 0, 30, 32, DARK}, {0, 0, 44, 44, FUR}, {170, 0, 42, 56, PALE},
                                 {280, 5, 48, 66, PALE}, {340, 0, 20, 38, PALE}}},
        [BODY_EAR]    = {4, 3, {{0, 0, 50, 46, FUR}, {0, 165, 90, 64, FUR}, {0, 330, 100, 64, FUR}}},
        [BODY_EAR_TIP] = {4, 4, {{0, -40, 94, 60, FUR}, {0, 100, 96, 60, DARK}, {0, 210, 62, 42, DARK},
                                  {0, 300, 0, 0, DARK}}},
        [BODY_TUNIC]  = {7, 5, {{-20, -90, 110, 130, FUR}, {-20, 10, 190, 195, TRIM},
                                 {-15, 50, 175, 180, SHADED}, {0, 170, 135, 140, SHADED},
                                 {0, 360, 110, 120, SHADED}}},
        [BODY_CAPE]   = CAPE,
        [BODY_COLLAR] = COLLAR,
        [BODY_SLEEVE] = {5, 3, {{0, 20, 48, 46, HOOD}, {0, -150, 44, 42, TRIM}, {0, -200, 52, 50, TRIM}}},
        [BODY_PAW]    = {4, 4, {{0, 20, 44, 42, FUR}, {0, -140, 36, 34, PALE}, {0, -200, 54, 48, PALE},
                                 {0, -260, 0, 0, PALE}}},
        [BODY_THIGH]  = {6, 4, {{0, 60, 80, 65, FUR}, {0, -70, 125, 88, FUR}, {0, -230, 58, 50, FUR},
                                 {0, -280, 0, 0, FUR}}},
        [BODY_SHIN]   = {5, 2, {{0, 0, 48, 44, DYE_FUR, 22}, {0, -240, 32, 30, DYE_FUR, 22}}}}},

    // Slate grey, with a bare, striped head and a bright coat, so that it shows at night.
    [CHARACTER_BADGER] = {
        .dyes = {HEX(0x828298), HEX(0xFFFCF4), HEX(0x2C2638), HEX(0x1F80DC), HEX(0xA4DAFF)},
        .girth = {1.42, 1.2, 1.55}, .legs = 0.72, .head_size = 1.15, .eye_size = 0.72,
        .eye_ring = 1.45, .cheek = 0.07, .tail_swing = 0.3, .setback = 0.12,
        .head = {50, 700, 0}, .eye = {170, 40, 142}, .ear = {-50, 115, 140},
        .pale_facets = 0x9F9,
        .shapes = {
        [BODY_FACE]   = {12, 6, {{-235, -30, 0, 0, DARK}, {-165, -10, 135, 160, DARK},
                                  {-30, 0, 190, 225, DARK}, {110, -15, 165, 190, DARK},
                                  {250, -55, 92, 100, DARK}, {370, -75, 44, 50, DARK}}},
        [BODY_NOSE]   = {6, 4, {{335, -65, 0, 0, EYE}, {362, -66, 52, 64, EYE}, {405, -66, 44, 54, EYE},
                                 {425, -66, 0, 0, EYE}}},
        [BODY_TAIL]   = {5, 4, {{-180, -10, 70, 70, FUR}, {-330, -10, 85, 85, FUR},
                                 {-410, 5, 62, 62, PALE}, {-510, 45, 0, 0, PALE}}},
        [BODY_FOOT]   = {4, 4, {{-70, 0, 60, 76, DARK}, {90, 0, 68, 104, DARK}, {160, -14, 40, 90, PALE},
                                 {215, -36, 6, 70, PALE}}},
        [BODY_EAR]    = {6, 4, {{0, 0, 50, 56, DARK}, {0, 70, 62, 76, DARK}, {0, 112, 52, 66, PALE},
                                 {0, 150, 18, 26, PALE}}},
        [BODY_TUNIC]  = {8, 6, {{-15, -115, 85, 100, FUR}, {-20, -40, 172, 178, FUR},
                                 {-15, 70, 196, 196, TRIM}, {-15, 105, 196, 196, SHADED},
                                 {-5, 240, 170, 175, SHADED}, {0, 360, 110, 120, SHADED}}},
        [BODY_CAPE]   = CAPE,
        [BODY_COLLAR] = COLLAR,
        [BODY_SLEEVE] = {6, 3, {{0, 50, 80, 76, DYE_TRIM, 12}, {0, -50, 105, 98, FUR},
                                 {0, -220, 84, 80, FUR}}},
        [BODY_PAW]    = {5, 5, {{0, 30, 76, 72, DARK}, {0, -110, 72, 68, DARK}, {0, -180, 96, 88, DARK},
                                 {0, -235, 66, 66, PALE}, {25, -310, 0, 0, PALE}}},
        [BODY_THIGH]  = {6, 3, {{0, 50, 140, 120, FUR}, {0, -165, 98, 92, FUR}, {0, -235, 0, 0, FUR}}},
        [BODY_SHIN]   = {5, 2, {{0, 0, 86, 82, DARK}, {0, -175, 66, 64, DARK}}}}},
};
// clang-format on

Tint character_tint(Character character, Dye dye) {
    static const Tint *const fox[] = {&accents.fur,  &accents.cream, &accents.socks, &accents.hood,
                                      &accents.trim, &accents.eye,   &accents.scarf};
    return character == CHARACTER_FOX || dye >= DYE_EYE ? *fox[dye]
                                                        : CHARACTER_MODELS[character].dyes[dye];
}
