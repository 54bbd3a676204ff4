#include "engine/ui/font.h"

#include <assert.h>
#include <math.h>
#include <stb_truetype.h>
#include <string.h>

#include "core/base/memory.h"
#include "engine/platform/system_text.h"

enum {
    ATLAS_WIDTH = 2048,
    LARGEST_EM = 1400, // pixels; leaves the widest glyph room in a row of the atlas
    SHIFTS = 3,        // places within a pixel; with fewer, small text is unevenly spaced
    SHIFTED_EM = 32,   // pixels; larger text does without them
    BUCKETS = 128,
    MOST_STALE = 48, // borrowed texts that are kept though the last frame did not use them
};

// In ems of our font, whose letters are small for their em.
#define BORROWED_EM 0.9f
#define BORROWED_ASCENT 1.1f
#define BORROWED_DESCENT 0.5f
#define BORROWED_OVERHANG 0.25f

typedef struct {
    float pixels;
    uint32_t character, shift;
    Glyph glyph;
} CachedGlyph;

typedef struct {
    CachedGlyph *at;
    size_t count, capacity;
} Bucket;

// A text's width, and its picture at one size if that has been asked for.
typedef struct {
    char *text;
    float width, pixels;
    int32_t strip;
    Glyph glyph;
    bool used; // since the last sweep
} BorrowedText;

struct Font {
    stbtt_fontinfo face;
    float ems_per_unit;
    Bucket buckets[BUCKETS]; // by character
    SystemText *system;      // NULL until it is needed
    BorrowedText *borrowed;
    size_t borrowed_count, borrowed_capacity;
    OverlayAtlas atlas;
    size_t atlas_capacity;
    int32_t next_x, next_y; // where the next glyph goes, in the last row of the atlas
};

static OverlayTexel white(uint8_t coverage) {
    return (OverlayTexel){{UINT8_MAX, UINT8_MAX, UINT8_MAX, coverage}};
}

static void extend_atlas(Font *font, int32_t height) {
    OverlayAtlas *atlas = &font->atlas;
    atlas->version++;
    if (height <= atlas->height)
        return;
    const size_t used = (size_t)atlas->height * ATLAS_WIDTH, needed = (size_t)height * ATLAS_WIDTH;
    atlas->texels =
        memory_reserve(atlas->texels, &font->atlas_capacity, needed, sizeof(OverlayTexel));
    memset(atlas->texels + used, 0, (needed - used) * sizeof(OverlayTexel));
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
    font_forget(font);
    system_text_close(font->system);
    free(font->borrowed);
    for (size_t i = 0; i < BUCKETS; i++)
        free(font->buckets[i].at);
    free(font->atlas.texels);
    free(font);
}

void font_forget(Font *font) {
    for (size_t i = 0; i < BUCKETS; i++)
        font->buckets[i].count = 0;
    while (font->borrowed_count)
        free(font->borrowed[--font->borrowed_count].text);
    font->atlas.height = 0;
    extend_atlas(font, 1);
    font->atlas.texels[0] = white(UINT8_MAX);
    font->next_x = 1;
    font->next_y = 0;
}

void font_sweep(Font *font) {
    size_t stale = 0;
    for (size_t i = 0; i < font->borrowed_count; i++) {
        stale += !font->borrowed[i].used;
        font->borrowed[i].used = false;
    }
    if (stale > MOST_STALE)
        font_forget(font);
}

uint32_t font_take_character(const char **text) {
    const uint8_t lead = (uint8_t)(*(*text)++);
    const uint32_t expected = (uint32_t)((lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0));
    uint32_t character = expected ? lead & (0x3fu >> expected) : lead;
    uint32_t found = 0;
    for (; found < expected && utf8_is_continuation(**text); found++)
        character = character << 6 | ((uint8_t)(*(*text)++) & 0x3fu);
    const bool well_formed = found == expected && !utf8_is_continuation((char)lead);
    return well_formed && character >= ' ' ? character : '?';
}

bool font_has(const Font *font, uint32_t character) {
    return stbtt_FindGlyphIndex(&font->face, (int)character);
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

// Finds room in the atlas for a glyph of that size.
static Glyph pack_glyph(Font *font, Glyph glyph) {
    if (font->next_x + glyph.width > ATLAS_WIDTH) {
        font->next_x = 0;
        font->next_y = font->atlas.height;
    }
    glyph.u = font->next_x;
    glyph.v = font->next_y;
    font->next_x += glyph.width;
    extend_atlas(font, glyph.v + glyph.height);
    return glyph;
}

static size_t area_of(Glyph glyph) {
    return (size_t)glyph.width * (size_t)glyph.height;
}

// Counts along the glyph's rows.
static OverlayTexel *texel_of(Font *font, Glyph glyph, size_t index) {
    const size_t row = (size_t)glyph.v + index / (size_t)glyph.width;
    return &font->atlas.texels[row * ATLAS_WIDTH + (size_t)glyph.u + index % (size_t)glyph.width];
}

static Glyph rasterise(Font *font, const CachedGlyph *wanted) {
    const float scale = wanted->pixels * font->ems_per_unit, shift = (float)wanted->shift / SHIFTS;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetCodepointBitmapBoxSubpixel(&font->face, (int)wanted->character, scale, scale, shift, 0,
                                        &left, &top, &right, &bottom);
    if (right - left > ATLAS_WIDTH)
        return (Glyph){0};
    const Glyph glyph = pack_glyph(
        font, (Glyph){.width = right - left, .height = bottom - top, .left = left, .top = top});
    uint8_t *coverage = memory_zeroed(area_of(glyph), 1);
    stbtt_MakeCodepointBitmapSubpixel(&font->face, coverage, glyph.width, glyph.height, glyph.width,
                                      scale, scale, shift, 0, (int)wanted->character);
    for (size_t i = 0; i < area_of(glyph); i++)
        *texel_of(font, glyph, i) = white(coverage[i]);
    free(coverage);
    return glyph;
}

Glyph font_glyph(Font *font, uint32_t character, float pixels, float shift) {
    CachedGlyph wanted = {.pixels = fminf(pixels, LARGEST_EM),
                          .character = character,
                          .shift = pixels < SHIFTED_EM ? (uint32_t)(shift * SHIFTS) : 0};
    Bucket *bucket = &font->buckets[character % BUCKETS];
    for (size_t i = 0; i < bucket->count; i++) {
        const CachedGlyph *cached = &bucket->at[i];
        if (cached->character == character && cached->pixels == wanted.pixels &&
            cached->shift == wanted.shift)
            return cached->glyph;
    }
    wanted.glyph = rasterise(font, &wanted);
    bucket->at = memory_reserve(bucket->at, &bucket->capacity, bucket->count + 1, sizeof wanted);
    bucket->at[bucket->count++] = wanted;
    return wanted.glyph;
}

static Glyph draw_borrowed(Font *font, const BorrowedText *wanted) {
    const float em = wanted->pixels;
    const int32_t overhang = (int32_t)ceilf(BORROWED_OVERHANG * em);
    const int32_t left = wanted->strip * ATLAS_WIDTH - overhang;
    const int32_t rest = (int32_t)ceilf(wanted->width * em) + overhang - left;
    if (em <= 0 || rest <= 0)
        return (Glyph){0};
    const int32_t ascent = (int32_t)ceilf(BORROWED_ASCENT * em);
    const Glyph glyph =
        pack_glyph(font, (Glyph){.width = rest < ATLAS_WIDTH ? rest : ATLAS_WIDTH,
                                 .height = ascent + (int32_t)ceilf(BORROWED_DESCENT * em),
                                 .left = left,
                                 .top = -ascent});
    OverlayTexel *texels = memory_zeroed(area_of(glyph), sizeof *texels);
    system_text_draw(font->system, wanted->text, BORROWED_EM * em,
                     (TextPicture){(uint8_t *)texels, glyph.width, glyph.height, -left, ascent});
    for (size_t i = 0; i < area_of(glyph); i++)
        *texel_of(font, glyph, i) = texels[i];
    free(texels);
    return glyph;
}

// With an em of 0 pixels, the text is only measured.
static const BorrowedText *borrow(Font *font, Text text, float pixels, int32_t strip) {
    for (size_t i = 0; i < font->borrowed_count; i++) {
        BorrowedText *known = &font->borrowed[i];
        if (known->pixels == pixels && known->strip == strip && strlen(known->text) == text.size &&
            !memcmp(known->text, text.at, text.size)) {
            known->used = true;
            return known;
        }
    }
    if (!font->system)
        font->system = system_text_open();
    font->borrowed = memory_reserve(font->borrowed, &font->borrowed_capacity,
                                    font->borrowed_count + 1, sizeof(BorrowedText));
    BorrowedText *added = &font->borrowed[font->borrowed_count++];
    *added = (BorrowedText){
        .text = memory_zeroed(text.size + 1, 1), .pixels = pixels, .strip = strip, .used = true};
    memcpy(added->text, text.at, text.size);
    added->width = BORROWED_EM * system_text_width(font->system, added->text);
    added->glyph = draw_borrowed(font, added);
    return added;
}

float font_borrowed_width(Font *font, Text text) {
    return borrow(font, text, 0, 0)->width;
}

Glyph font_borrowed_strip(Font *font, Text text, float pixels, int32_t strip) {
    return borrow(font, text, fminf(pixels, LARGEST_EM), strip)->glyph;
}

const OverlayAtlas *font_atlas(const Font *font) {
    return &font->atlas;
}
