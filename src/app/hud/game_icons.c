#include "app/hud/game_icons.h"

#include "core/base/memory.h"
#include "engine/ui/theme.h"
#include "scene/fox/character_model.h"

void icon_coin(Canvas *canvas, Point centre, float radius) {
    const Colour shine = 0xfff3b0ff;
    canvas_disc(canvas, centre, radius, COLOUR_GOLD_SHADE);
    canvas_disc(canvas, centre, radius * 0.84f, COLOUR_GOLD);
    icon_draw(canvas, ICON_DIAMOND, centre, radius * 0.54f, shine);
}

static Colour colour_of(Tint tint) {
    return (Colour)lroundf(tint.r * 255) << 24 | (Colour)lroundf(tint.g * 255) << 16 |
           (Colour)lroundf(tint.b * 255) << 8 | 0xff;
}

Colour icon_colour(const PowerupIcon *icon) {
    return colour_of(icon->tint);
}

Colour icon_powerup_colour(Powerup powerup) {
    return icon_colour(powerup_icon_of(powerup));
}

void icon_powerup(Canvas *canvas, Powerup powerup, Point centre, float radius) {
    icon_shapes(canvas, powerup_icon_of(powerup), centre, radius);
}

void icon_shapes(Canvas *canvas, const PowerupIcon *icon, Point centre, float radius) {
    const PowerupIconShape *parts = icon->shapes;
    for (const PowerupIconShape *part = parts;
         part < parts + POWERUP_ICON_MAX_SHAPES && part->count; part++) {
        Point corners[POWERUP_ICON_MAX_CORNERS];
        for (size_t i = 0; i < part->count; i++)
            corners[i] = (Point){centre.x + (float)part->corners[i].x * radius,
                                 centre.y - (float)part->corners[i].y * radius};
        canvas_polygon(canvas, corners, part->count, colour_of(part->tint));
    }
}

// The middle of a wave across the icon, `share` of the way from the left.
static Point on_wave(Point centre, float radius, float share) {
    return (Point){centre.x + (2 * share - 1) * radius, centre.y + 0.3f * radius * sinf(share * 6)};
}

static void draw_motif(Canvas *canvas, const Motif *motif, Point centre, float radius,
                       Colour colour) {
    for (int ray = 0; ray < motif->rays; ray++) {
        Vec3 at[4];
        Point corners[4];
        motif_ray(motif, ray, at);
        for (size_t i = 0; i < 4; i++)
            corners[i] =
                (Point){centre.x + (float)at[i].y * radius, centre.y - (float)at[i].x * radius};
        canvas_polygon(canvas, corners, 4, colour);
    }
}

void icon_scarf(Canvas *canvas, ScarfStyle scarf, Point centre, float radius) {
    const OutfitLook *look = scarf_look(scarf);
    const size_t stripes = LOOK_MOST_TINTS + 1;
    const float half = 0.36f * radius;
    for (size_t i = 0; i < stripes; i++) {
        // Each stripe overlaps the next, so that no seam shows.
        const Point from = on_wave(centre, radius, (float)i / (float)stripes),
                    to = on_wave(centre, radius, ((float)i + 1.2f) / (float)stripes);
        const Point corners[] = {{from.x, from.y - half},
                                 {to.x, to.y - half},
                                 {to.x, to.y + half},
                                 {from.x, from.y + half}};
        canvas_polygon(canvas, corners, COUNT_OF(corners),
                       colour_of(i + 1 < stripes ? look->tints[i % look->tint_count] : look->tip));
    }
    if (look->shines) {
        const Motif *star = &trail_look(TRAIL_COMET)->motif;
        draw_motif(canvas, star, (Point){centre.x + 0.55f * radius, centre.y + 0.55f * radius},
                   0.42f * radius, colour_of(look->tip));
        draw_motif(canvas, star, (Point){centre.x - 0.55f * radius, centre.y - 0.55f * radius},
                   0.3f * radius, colour_of(look->tip));
    }
}

// A star, at the head of a tail that cools through the trail's colours.
static void draw_comet(Canvas *canvas, const OutfitLook *look, Point centre, float radius) {
    const Point head = {centre.x + 0.45f * radius, centre.y + 0.3f * radius};
    for (size_t i = look->tint_count - 1; i > 0; i--) {
        const float size = radius * (0.12f + 0.12f * (float)i);
        const Point tail[] = {{head.x + 0.5f * size, head.y - 0.87f * size},
                              {head.x - 0.5f * size, head.y + 0.87f * size},
                              {head.x - 3.2f * size, head.y - 1.9f * size}};
        canvas_polygon(canvas, tail, COUNT_OF(tail), colour_of(look->tints[i]));
        canvas_disc(canvas, head, size, colour_of(look->tints[i]));
    }
    draw_motif(canvas, &look->motif, head, 0.66f * radius, colour_of(look->tints[0]));
}

// Slips of paper, scattered on a spiral.
static void draw_confetti(Canvas *canvas, const OutfitLook *look, Point centre, float radius) {
    for (size_t i = 0; i < 9; i++) {
        const float angle = 2.4f * (float)i, out = 0.29f * radius * sqrtf((float)i);
        const Point at = {centre.x + out * cosf(angle), centre.y + 0.8f * out * sinf(angle)};
        const float x = 0.2f * radius * cosf(3 * angle), y = 0.2f * radius * sinf(3 * angle);
        const Point corners[] = {{at.x + x, at.y + y},
                                 {at.x + 0.4f * x - y, at.y + 0.4f * y + x},
                                 {at.x - x, at.y - y},
                                 {at.x - 0.4f * x + y, at.y - 0.4f * y - x}};
        canvas_polygon(canvas, corners, COUNT_OF(corners),
                       colour_of(look->tints[i % look->tint_count]));
    }
}

void icon_trail(Canvas *canvas, TrailStyle trail, Point centre, float radius) {
    const OutfitLook *look = trail_look(trail);
    if (trail == TRAIL_COMET || trail == TRAIL_CONFETTI) {
        (trail == TRAIL_COMET ? draw_comet : draw_confetti)(canvas, look, centre, radius);
        return;
    }
    for (size_t i = 0; i < 4; i++) {
        const Point at = on_wave(centre, radius, 0.05f + 0.26f * (float)i);
        const float size = radius * (0.18f + 0.09f * (float)i);
        const Colour colour = colour_of(look->tints[i % look->tint_count]);
        if (trail == TRAIL_DUST)
            canvas_disc(canvas, at, size * 0.8f, colour);
        else if (trail == TRAIL_BUBBLES)
            arc_draw(canvas, at, (Arc){size * 0.75f, 0, 1}, radius * 0.09f, colour);
        else if (look->motif.rays)
            draw_motif(canvas, &look->motif, at, size * (trail == TRAIL_SPARKS ? 1.7f : 1), colour);
        else
            icon_draw(canvas, ICON_DIAMOND, at, size, colour);
    }
}

// Portraits

enum {
    PATCH_MOST_CORNERS = 5,
    PORTRAIT_MOST_PATCHES = 8
};

// A convex patch on the right of a face, in hundredths of the radius with y up. The left is its
// mirror. One that starts on the middle line joins its mirror, so that no seam shows.
typedef struct {
    uint8_t dye, count;
    int8_t corners[PATCH_MOST_CORNERS][2];
} Patch;

// clang-format off
static const Patch portraits[CHARACTER_COUNT][PORTRAIT_MOST_PATCHES] = {
    [CHARACTER_FOX] = {
        {DYE_HOOD,  5, {{0, 62}, {56, 46}, {86, -10}, {70, -62}, {0, -84}}},
        {DYE_SCARF, 4, {{0, -56}, {60, -56}, {48, -90}, {0, -100}}},
        {DYE_FUR,   3, {{16, 40}, {76, 102}, {72, 6}}},
        {DYE_PALE,  3, {{38, 40}, {66, 74}, {64, 24}}},
        {DYE_PALE,  4, {{0, 10}, {64, 6}, {92, -26}, {0, -78}}},
        {DYE_FUR,   5, {{0, 46}, {48, 36}, {72, -6}, {14, -56}, {0, -62}}},
        {DYE_EYE,   4, {{32, 14}, {43, 0}, {30, -16}, {21, -2}}},
        {DYE_EYE,   3, {{0, -46}, {15, -49}, {0, -68}}}},
    [CHARACTER_HARE] = {
        {DYE_SCARF, 4, {{0, -64}, {54, -64}, {42, -94}, {0, -102}}},
        {DYE_FUR,   5, {{6, 4}, {10, 66}, {46, 110}, {60, 58}, {34, -4}}},
        {DYE_PALE,  4, {{22, 14}, {24, 60}, {42, 86}, {46, 54}}},
        {DYE_PALE,  4, {{0, -20}, {46, -24}, {70, -54}, {0, -84}}},
        {DYE_FUR,   5, {{0, 22}, {34, 12}, {52, -22}, {48, -48}, {0, -60}}},
        {DYE_PALE,  4, {{0, -40}, {24, -50}, {22, -72}, {0, -84}}},
        {DYE_EYE,   4, {{27, -6}, {38, -21}, {27, -36}, {17, -21}}},
        {DYE_EYE,   3, {{0, -44}, {12, -46}, {0, -61}}}},
    [CHARACTER_BADGER] = {
        {DYE_FUR,   5, {{0, 50}, {70, 34}, {98, -20}, {80, -66}, {0, -80}}},
        {DYE_SCARF, 4, {{0, -52}, {74, -52}, {58, -88}, {0, -100}}},
        {DYE_PALE,  5, {{36, 58}, {50, 86}, {78, 86}, {92, 60}, {74, 28}}},
        {DYE_DARK,  4, {{46, 54}, {60, 74}, {79, 62}, {68, 36}}},
        {DYE_PALE,  5, {{0, 72}, {54, 58}, {86, -6}, {26, -70}, {0, -78}}},
        {DYE_DARK,  5, {{19, 66}, {52, 57}, {60, 10}, {22, -48}, {12, -40}}},
        {DYE_PALE,  4, {{35, 20}, {44, 9}, {33, -3}, {26, 8}}},
        {DYE_EYE,   4, {{0, -46}, {18, -50}, {15, -66}, {0, -72}}}}};
// clang-format on

static void draw_patch(Canvas *canvas, const Patch *patch, Point centre, float radius,
                       Colour colour) {
    const size_t count = patch->count, last = 2 * count - 1;
    Point corners[2 * PATCH_MOST_CORNERS];
    for (size_t i = 0; i < count; i++) {
        const float x = (float)patch->corners[i][0] * radius / 100;
        const float y = centre.y - (float)patch->corners[i][1] * radius / 100;
        corners[i] = (Point){centre.x + x, y};
        corners[last - i] = (Point){centre.x - x, y};
    }
    if (patch->corners[0][0]) {
        canvas_polygon(canvas, corners, count, colour);
        canvas_polygon(canvas, corners + count, count, colour);
        return;
    }
    // The two corners on the middle line are each used once.
    for (size_t i = count; i + 1 < last; i++)
        corners[i] = corners[i + 1];
    canvas_polygon(canvas, corners, last - 1, colour);
}

void icon_character(Canvas *canvas, Character character, Point centre, float radius) {
    const Patch *patches = portraits[character];
    for (size_t i = 0; i < PORTRAIT_MOST_PATCHES && patches[i].count; i++)
        draw_patch(canvas, &patches[i], centre, radius,
                   colour_of(character_tint(character, patches[i].dye)));
}

Colour icon_medal_colour(Medal medal) {
    static const Colour METALS[MEDAL_COUNT] = {0, 0xd98a52ffu, 0xdde6f2ffu, COLOUR_GOLD};
    return METALS[medal];
}
