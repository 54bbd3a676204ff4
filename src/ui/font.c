#include "ui/font.h"

#include <assert.h>
#include <math.h>
#include <stb_truetype.h>
#include <string.h>

#include "base/memory.h"
#include "ui/font_file.h"

enum {
    ATLAS_WIDTH = 2048,
    LARGEST_EM = 1400, // pixels; leaves the widest glyph room in a row of the atlas
    SHIFTS = 3,        // places within a pixel; with fewer, small text is unevenly spaced
    SHIFTED_EM = 32,   // pixels; larger text does without them
    BUCKETS = 128,
};

typedef struct {
    float pixels;
    uint32_t character, shift;
    Glyph glyph;
} Cached;

typedef struct {
    Cached *at;
    size_t count, capacity;
} Bucket;

struct Font {
    stbtt_fontinfo face;
    float ems_per_unit;
    Bucket buckets[BUCKETS]; // by character
    OverlayAtlas atlas;
    size_t atlas_capacity;
    int32_t shelf_x, shelf_y; // where the next glyph goes; the last shelf ends the atlas
};

static void extend_atlas(Font *font, int32_t height) {
    OverlayAtlas *atlas = &font->atlas;
    atlas->version++;
    if (height <= atlas->height)
        return;
    const size_t used = (size_t)atlas->height * ATLAS_WIDTH, needed = (size_t)height * ATLAS_WIDTH;
    atlas->texels = memory_reserve(atlas->texels, &font->atlas_capacity, needed, 1);
    memset(atlas->texels + used, 0, needed - used);
    atlas->height = height;
}

Font *font_create(void) {
    Font *font = memory_zeroed(1, sizeof *font);
    const int readable =
        stbtt_InitFont(&font->face, font_file, stbtt_GetFontOffsetForIndex(font_file, 0));
    assert(readable && "the build embedded a file that is not a font");
    (void)readable;
    font->ems_per_unit = stbtt_ScaleForMappingEmToPixels(&font->face, 1);
    font->atlas.width = ATLAS_WIDTH;
    font_forget(font);
    return font;
}

void font_destroy(Font *font) {
    for (size_t i = 0; i < BUCKETS; i++)
        free(font->buckets[i].at);
    free(font->atlas.texels);
    free(font);
}

void font_forget(Font *font) {
    for (size_t i = 0; i < BUCKETS; i++)
        font->buckets[i].count = 0;
    font->atlas.height = 0;
    extend_atlas(font, 1);
    font->atlas.texels[0] = UINT8_MAX;
    font->shelf_x = 1;
    font->shelf_y = 0;
}

uint32_t font_take_character(const Font *font, const char **text) {
    const uint8_t lead = (uint8_t)(*(*text)++);
    const uint32_t expected = (uint32_t)((lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0));
    uint32_t character = expected ? lead & (0x3fu >> expected) : lead;
    uint32_t found = 0;
    for (; found < expected && ((uint8_t)(**text) & 0xc0) == 0x80; found++)
        character = character << 6 | ((uint8_t)(*(*text)++) & 0x3fu);
    const bool well_formed = found == expected && (lead & 0xc0) != 0x80;
    return well_formed && stbtt_FindGlyphIndex(&font->face, (int)character) ? character : '?';
}

float font_advance(const Font *font, uint32_t character) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font->face, (int)character, &advance, NULL);
    return (float)advance * font->ems_per_unit;
}

float font_kerning(const Font *font, uint32_t first, uint32_t second) {
    return (float)stbtt_GetCodepointKernAdvance(&font->face, (int)first, (int)second) *
           font->ems_per_unit;
}

float font_capital_height(const Font *font) {
    int left = 0, bottom = 0, right = 0, top = 0;
    stbtt_GetCodepointBox(&font->face, 'H', &left, &bottom, &right, &top);
    return (float)top * font->ems_per_unit;
}

static Glyph rasterise(Font *font, const Cached *wanted) {
    const float scale = wanted->pixels * font->ems_per_unit, shift = (float)wanted->shift / SHIFTS;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetCodepointBitmapBoxSubpixel(&font->face, (int)wanted->character, scale, scale, shift, 0,
                                        &left, &top, &right, &bottom);
    if (right - left > ATLAS_WIDTH)
        return (Glyph){0};
    if (font->shelf_x + right - left > ATLAS_WIDTH) {
        font->shelf_x = 0;
        font->shelf_y = font->atlas.height;
    }
    const Glyph glyph = {font->shelf_x, font->shelf_y, right - left, bottom - top, left, top};
    font->shelf_x += glyph.width;
    extend_atlas(font, glyph.v + glyph.height);
    stbtt_MakeCodepointBitmapSubpixel(
        &font->face, font->atlas.texels + (size_t)glyph.v * ATLAS_WIDTH + glyph.u, glyph.width,
        glyph.height, ATLAS_WIDTH, scale, scale, shift, 0, (int)wanted->character);
    return glyph;
}

Glyph font_glyph(Font *font, uint32_t character, float pixels, float shift) {
    Cached wanted = {.pixels = fminf(pixels, LARGEST_EM),
                     .character = character,
                     .shift = pixels < SHIFTED_EM ? (uint32_t)(shift * SHIFTS) : 0};
    Bucket *bucket = &font->buckets[character % BUCKETS];
    for (size_t i = 0; i < bucket->count; i++) {
        const Cached *cached = &bucket->at[i];
        if (cached->character == character && cached->pixels == wanted.pixels &&
            cached->shift == wanted.shift)
            return cached->glyph;
    }
    wanted.glyph = rasterise(font, &wanted);
    bucket->at = memory_reserve(bucket->at, &bucket->capacity, bucket->count + 1, sizeof wanted);
    bucket->at[bucket->count++] = wanted;
    return wanted.glyph;
}

const OverlayAtlas *font_atlas(const Font *font) {
    return &font->atlas;
}
