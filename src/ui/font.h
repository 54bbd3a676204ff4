// The game's font. Glyphs are rasterised on first use at exactly the size asked for and are never
// scaled, which is what keeps text crisp on any screen.
#pragma once

#include "render/overlay.h"

typedef struct Font Font;

// The atlas's first texel is fully covered, for shapes to use.
#define FONT_SOLID_TEXEL 0.5f

typedef struct {
    int32_t u, v, width, height; // in the atlas
    int32_t left, top;           // pixels from the pen, which is on the baseline
} Glyph;

Font *font_create(void);
void font_destroy(Font *font);

// Empties the atlas, when the sizes in it are no longer wanted.
void font_forget(Font *font);

// Takes one character off the front of UTF-8 text. One that is malformed, or that the font lacks,
// comes out as '?'.
uint32_t font_take_character(const Font *font, const char **text);

// In ems.
float font_advance(const Font *font, uint32_t character);
float font_kerning(const Font *font, uint32_t first, uint32_t second);
float font_capital_height(const Font *font);

// For an em of `pixels`, and a pen that is `shift` (0 up to 1) of a pixel right of a whole one.
Glyph font_glyph(Font *font, uint32_t character, float pixels, float shift);

const OverlayAtlas *font_atlas(const Font *font);
