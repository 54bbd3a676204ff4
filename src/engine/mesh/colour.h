// Making and mixing colours.
#pragma once

#include "engine/render/draw_list.h"

// An initialiser for the opaque colour 0xRRGGBB.
#define HEX(rgb)                                                                                   \
    { ((rgb) >> 16) / 255.0F, (((rgb) >> 8) & 255) / 255.0F, ((rgb)&255) / 255.0F, 1 }

static inline Tint tint_of_hex(uint32_t rgb) {
    return (Tint){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255,
                  1};
}

// The two ends of a material's range. Shapes grade between them by vertex.
typedef struct {
    Tint light, dark;
} Tones;

// `share` is held within 0 to 1.
static inline Tint tint_mix(Tint from, Tint to, double share) {
    const float t = (float)clamp(share, 0, 1);
    return (Tint){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                  from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}

static inline Tint tint_scale(Tint tint, double brightness) {
    const float factor = (float)brightness;
    return (Tint){tint.r * factor, tint.g * factor, tint.b * factor, tint.a};
}

static inline Tint tint_fade(Tint tint, double opacity) {
    return (Tint){tint.r, tint.g, tint.b, (float)opacity};
}

// Dark at 0 and light at 1.
static inline Tint tones_at(Tones tones, double lightness) {
    return tint_mix(tones.dark, tones.light, lightness);
}
