// The course's solids as masonry: walls with their bands, paved terraces, and what holds them up.
#include "engine/mesh/primitives.h"
#include "scene/props/rock_stacks.h"
#include "scene/props/ruin_props.h"
#include "views/walls/art/walls_art.h"

#define RUN_MARKER_HEIGHT 1.1

// Decoration of a terrace. All of it is flat or stands beyond the edge, since none of it is solid.

#define INLAY 0.012 // above the paving
#define MEDALLION_RADIUS 1.1
#define COLUMN_RADIUS 0.36
#define COLUMN_OUT 0.62 // from the edge to its middle

enum {
    RAYS = 12,
    MOST_TUFTS = 14
};

// The biome's emblem in two colours of stone.
static void add_medallion(const Pen *pen, const ArtContext *art, double radius) {
    const Palette *palette = art->palette;
    const Pen floor = pen_scaled(
        pen_lit(pen_turned(pen_moved(*pen, xyz(0, INLAY, 0)), AXIS_X, -90), 0.6), radius);
    const Tint pale = palette->paving.light, dark = wall_style(art)->post
                                                        ? wall_style(art)->frieze(palette).light
                                                        : tones_at(palette->stone, 0.05);
    const Vec3 middle = {0, 0, 0};
    pen_ring(&floor, circle(middle, 1, 2 * RAYS), 0.93, dark, dark);
    pen_ring(&floor, circle(middle, 0.93, 2 * RAYS), 0.86 / 0.93, pale, pale);
    pen_disc(&floor, circle(middle, 0.86, 2 * RAYS), tint_mix(dark, pale, 0.22), dark);
    const Pen upper = pen_moved(floor, xyz(0, 0, INLAY / radius));
    if (wall_style(art)->post) {
        wall_style(art)->emblem(&upper, middle, 0.68, pale);
        return;
    }
    pen_disc(&upper, circle(middle, 0.27, RAYS), pale, pale);
    for (int ray = 0; ray < RAYS; ray++) {
        const Pen own = pen_turned(upper, AXIS_Z, 360.0 * ray / RAYS);
        const double half = ray % 2 ? 0.14 : 0.24;
        pen_diamond(&own, xyz(0.33 + half, 0, 0), xyz(half, 0, 0), xyz(0, 0.06, 0), pale);
    }
}

static void add_tuft(const Pen *pen, Rng *rng, const Palette *palette, Vec3 at) {
    const Pen root = pen_finished(pen_moved(*pen, at), (Finish){.lit = 0.3, .fog = 1, .sway = 0.6});
    const double size = rng_between(rng, 0.16, 0.36);
    for (int blade = 0; blade < 7; blade++) {
        const Pen own = pen_scaled(pen_turned(root, AXIS_Y, rng_between(rng, 0, 360)), size);
        pen_triangle(&own, corner(0.2, -0.1, -0.13, palette->foliage.dark),
                     corner(0.2, -0.1, 0.13, palette->foliage.dark),
                     corner(0.8, rng_between(rng, 0.55, 1.1), 0, palette->foliage.light));
    }
}

// The shadow of a column that stands at `foot` beside the terrace, as far as it falls on the
// paving.
static void add_shadow(const Pen *pen, const Palette *palette, Vec3 foot, double height,
                       Vec3 half) {
    const Vec3 light = palette->light.direction, cast = {-light.x / light.y, 0, -light.z / light.y};
    const double from = COLUMN_OUT / fabs(cast.z);
    const double to = min_of(height, (COLUMN_OUT + 2 * half.z) / fabs(cast.z));
    if (cast.z * foot.z > 0 || to <= from)
        return;
    const Vec3 start = {foot.x, 3 * INLAY, foot.z}, wide = {COLUMN_RADIUS, 0, 0};
    const Vec3 near = vec_along(start, cast, from), far = vec_along(start, cast, to);
    const Tint tint = tint_fade(palette->shadow, 0.3);
    pen_shadow(pen, (Vec3[]){vec_sub(near, wide), vec_add(near, wide), vec_add(far, wide)}, tint);
    pen_shadow(pen, (Vec3[]){vec_sub(near, wide), vec_add(far, wide), vec_sub(far, wide)}, tint);
}

// A column stands on a bracket, so that it makes the terrace no wider.
static void add_column(const Pen *pen, Rng *rng, const ArtContext *art, Vec3 half, double side) {
    const Palette *palette = art->palette;
    const Vec3 foot = {0, 0, side * (half.z + COLUMN_OUT)};
    const Pen own = pen_moved(*pen, foot);
    const Section bracket[] = {{{0, -2.2, -side * COLUMN_OUT}, 0.3, 0.1, palette->stone.dark},
                               {{0, -0.5, -side * 0.1}, 0.7, 0.85, palette->stone.dark},
                               {{0, 0, -side * 0.1}, 0.7, 0.85, palette->stone.light}};
    pen_loft(&own, &(Loft){bracket, 3, 4, .up = {1, 0, 0}});
    if (wall_style(art)->post) {
        const Pen facing = pen_facing_back(own);
        wall_style(art)->post(&facing, rng, art);
        return;
    }
    const bool whole = rng_chance(rng, 0.55);
    const double height = whole ? 3.6 : rng_between(rng, 0.9, 2.6);
    ruin_column(&own, rng, palette, height, COLUMN_RADIUS, whole);
    add_shadow(pen, palette, foot, height, half);
}

// The pen is at the middle of the terrace's top.
static void dress_terrace(const Pen *pen, const ArtContext *art, const Structure *structure) {
    Rng rng = rng_stream(structure->seed, "terrace", 0);
    const Vec3 half = vec_scale(structure->size, 0.5);
    lawns_add(pen, art, structure);
    if (structure->range != RANGE_FAR && lawn_has_way(structure))
        add_medallion(pen, art, min_of(min_of(half.x, half.z) * 0.62, MEDALLION_RADIUS));
    for (int side = -1; side <= 1; side += 2)
        if (structure->is_clear && !structure->hidden[side < 0 ? FACE_LEFT : FACE_RIGHT] &&
            half.x >= 3.9 && half.z >= 2.6)
            add_column(pen, &rng, art, half, side);
    const int tufts =
        structure->range == RANGE_NEAR ? art_count(art, min_of(half.x * 2, MOST_TUFTS)) : 0;
    for (int tuft = 0; tuft < tufts; tuft++) {
        const double x = half.x * rng_between(&rng, -0.95, 0.95);
        const double z = max_of(half.z - rng_between(&rng, 0.35, 0.8), 0);
        add_tuft(pen, &rng, art->palette, xyz(x, 0, tuft % 2 ? z : -z));
    }
}

// Faces, tops and footings

#define FRIEZE_LENGTH 1.25
#define FRIEZE_HEIGHT 0.6
#define FLAG_SIZE 1.0
#define PLANK_LENGTH 5.0
#define PLANK_HEIGHT 0.4
#define RUN_MARKER_LIFT 0.5      // above the line of the chest, to put it just under the eye
#define RUN_MARKER_SPACING 7.0   // down a very tall face
#define RUN_MARKER_CLEARANCE 1.5 // from a marker's middle to the foot of the face
#define TALL 4.0                 // a thick box of this height has faces to run on
#define MOST_STONES 16.0         // along any side; beyond that they grow

// A wall keeps its colour in the shade and the haze that the scenery takes.
static const Finish WALL_FINISH = {.lit = 0.65, .fog = 0.5};
static const Tones TIMBER = {HEX(0xE2B070), HEX(0x9A6238)};

// How far below the top of a face of this height the middle of its highest band is.
static double band_depth(double height) {
    return min_of(WALL_LINE_DEPTH - RUN_MARKER_LIFT, height - RUN_MARKER_CLEARANCE);
}

// One side of a structure. The pen is at the middle of its top edge.
typedef struct {
    Pen pen;
    WallPanel panel;
    StoneCourses stonework;
    const ArtContext *art;
} Facade;

static double stone_scale(const ArtContext *art, const Structure *structure) {
    return (structure->range == RANGE_FAR ? 2 : 1) * lerp(1.5, 1, art->detail);
}

static Tones tones_of(const ArtContext *art, const Structure *structure) {
    return structure->fabric == FABRIC_TIMBER ? TIMBER
           : structure->is_wall               ? art->palette->wall
                                              : art->palette->stone;
}

static Facade facade_of(const Pen *pen, const ArtContext *art, const Structure *structure,
                        StructureFace face) {
    const Vec3 size = structure->size;
    const double width = face % 2 ? size.z : size.x, out = (face % 2 ? size.x : size.z) / 2;
    // The joints of two faces meet at a corner.
    const double left = structure->hidden[(face + 3) % FACE_COUNT] ? 0 : WALL_FACE_JOINT;
    const double right = structure->hidden[(face + 1) % FACE_COUNT] ? 0 : WALL_FACE_JOINT;
    const double scale =
        max_of(stone_scale(art, structure) * (structure->is_wall ? 1 : 1.25), size.y / MOST_STONES);
    const WallStyle *style = wall_style(art);
    const bool is_timber = structure->fabric == FABRIC_TIMBER;
    Pen own = pen_moved(pen_turned(*pen, AXIS_Y, 90.0 * (int)face), xyz(0, 0, out));
    if (structure->is_wall)
        own.finish = WALL_FINISH;
    return (Facade){
        own,
        {left - width / 2, width / 2 - right, -WALL_FACE_JOINT, -size.y},
        {tones_of(art, structure),
         max_of((is_timber ? PLANK_LENGTH : style->stone_length) * scale, width / MOST_STONES),
         (is_timber ? PLANK_HEIGHT : style->stone_height) * scale,
         structure->seed + 8 * (uint64_t)face,
         structure->range == RANGE_NEAR && !structure->joined[face]},
        art};
}

// A course of carved stones, which lies just above a band.
static void add_frieze(const Facade *facade, WallPanel panel) {
    const double width = panel.right - panel.left;
    const WallStyle *style = wall_style(facade->art);
    const double length = FRIEZE_LENGTH * facade->stonework.length / style->stone_length;
    const int count = (int)max_of(round(width / length), 1);
    const Tones tones = style->frieze(facade->art->palette);
    const Tint tint = tones.light, cut = tint_scale(tint, 0.72);
    for (int i = 0; i < count; i++) {
        const WallPanel stone = {panel.left + width * i / count,
                                 panel.left + width * (i + 1) / count, panel.top, panel.bottom};
        wall_face_stone(&facade->pen, stone, tint_scale(tint, i % 2 ? 1 : 0.96),
                        facade->stonework.fine);
        const Vec3 middle = {(stone.left + stone.right) / 2, (stone.top + stone.bottom) / 2, 0.008};
        if (facade->stonework.fine)
            style->emblem(&facade->pen, middle, 0.2, tones.dark);
    }
    if (!facade->stonework.fine)
        wall_face_patch(&facade->pen, panel, -WALL_FACE_JOINT, cut, cut);
}

static void add_banded_face(Facade facade, bool fine) {
    const double height = -facade.panel.bottom;
    const double spacing = max_of(RUN_MARKER_SPACING, height / 6), first = band_depth(height);
    const int bands = (int)((height - RUN_MARKER_CLEARANCE - first) / spacing + 1e-9) + 1;
    WallPanel rest = facade.panel;
    for (int i = 0; i < bands; i++) {
        const double top = RUN_MARKER_HEIGHT / 2 - first - i * spacing;
        const WallPanel frieze = {rest.left, rest.right, top + FRIEZE_HEIGHT, top};
        wall_face_courses(&facade.pen, (WallPanel){rest.left, rest.right, rest.top, frieze.top},
                          &facade.stonework);
        add_frieze(&facade, frieze);
        rest.top = top - RUN_MARKER_HEIGHT;
        run_marker_add(&facade.pen, (WallPanel){rest.left, rest.right, top, rest.top}, fine);
        facade.stonework.seed += 64;
    }
    wall_face_courses(&facade.pen, rest, &facade.stonework);
}

static void add_wall_end(const Facade *facade) {
    const WallPanel whole = facade->panel;
    const double top = RUN_MARKER_HEIGHT / 2 - band_depth(-whole.bottom);
    const WallPanel band = {whole.left, whole.right, top, top - RUN_MARKER_HEIGHT};
    wall_face_courses(&facade->pen, (WallPanel){whole.left, whole.right, whole.top, band.top},
                      &facade->stonework);
    run_marker_add_end(&facade->pen, band);
    wall_face_courses(&facade->pen, (WallPanel){whole.left, whole.right, band.bottom, whole.bottom},
                      &facade->stonework);
}

static void add_hangings(const Facade *facade, const ArtContext *art, double most_length) {
    Rng rng = rng_stream(facade->stonework.seed, "ivy", 0);
    const WallPanel panel = facade->panel;
    const int clumps = (int)min_of((panel.right - panel.left) / 7 + rng_unit(&rng), 3);
    for (int i = 0; i < clumps && panel.right - panel.left > 2; i++) {
        const double x = rng_between(&rng, panel.left + 0.8, panel.right - 0.8);
        const Pen root = pen_moved(facade->pen, xyz(x, -0.1, 0));
        wall_style(art)->hanging(&root, &rng, art, most_length * rng_between(&rng, 0.6, 1));
    }
}

static void add_face(const Pen *pen, const ArtContext *art, const Structure *structure,
                     StructureFace face) {
    const Facade facade = facade_of(pen, art, structure, face);
    const double height = structure->size.y;
    const bool is_runnable = structure->is_wall ? face % 2 == 0 : height >= TALL;
    if (is_runnable) {
        add_banded_face(facade, structure->range == RANGE_NEAR);
        if (structure->range != RANGE_FAR && structure->fabric == FABRIC_STONE)
            add_hangings(&facade, art, band_depth(height) - RUN_MARKER_HEIGHT * 0.7);
    } else if (structure->is_wall) {
        add_wall_end(&facade);
    } else {
        wall_face_courses(&facade.pen, facade.panel, &facade.stonework);
    }
    if (structure->is_wall)
        return;
    const WallPanel edge = facade.panel;
    const Pen floor = pen_turned(facade.pen, AXIS_X, -90);
    run_marker_add_ledge(&facade.pen,
                         (WallPanel){edge.left, edge.right, -0.1, -min_of(0.26, height)});
    if (!structure->joined[face])
        run_marker_add_ledge(&floor, (WallPanel){edge.left + 0.1, edge.right - 0.1, 0.22, 0.13});
}

static void add_top(const Pen *pen, const ArtContext *art, const Structure *structure) {
    const Vec3 size = structure->size;
    double reach[FACE_COUNT];
    for (StructureFace face = 0; face < FACE_COUNT; face++)
        reach[face] =
            (face % 2 ? size.x : size.z) / 2 - (structure->hidden[face] ? 0 : WALL_FACE_JOINT);
    const WallPanel panel = {-reach[FACE_NEAR], reach[FACE_FAR], reach[FACE_LEFT],
                             -reach[FACE_RIGHT]};
    const Pen floor = pen_lit(pen_turned(*pen, AXIS_X, -90), 0.6);
    const double flag = FLAG_SIZE * stone_scale(art, structure);
    const Tones tones = structure->is_wall ? tones_of(art, structure) : art->palette->paving;
    wall_face_courses(&floor, panel,
                      &(StoneCourses){tones, max_of(flag * 1.3, size.x / MOST_STONES),
                                      max_of(flag, size.z / MOST_STONES), structure->seed + 40,
                                      structure->range == RANGE_NEAR && !structure->is_wall});
    const Pen under = pen_turned(pen_moved(*pen, xyz(0, -size.y, 0)), AXIS_X, 90);
    wall_face_patch(&under, (WallPanel){panel.left, panel.right, -panel.bottom, -panel.top}, 0,
                    art->palette->stone.dark, art->palette->stone.dark);
}

// A wall's coping, and an ornament at each free end.
static void add_crest(const Pen *pen, const ArtContext *art, const Structure *structure) {
    Rng rng = rng_stream(structure->seed, "crest", 0);
    const Vec3 half = vec_scale(structure->size, 0.5);
    const WallStyle *style = wall_style(art);
    style->coping(pen, &rng, art, structure->size);
    for (int end = -1; end <= 1; end += 2) {
        const Pen foot = pen_moved(*pen, xyz(end * max_of(half.x - 0.5, 0), 0, 0));
        if (structure->joined[end < 0 ? FACE_NEAR : FACE_FAR] || (end > 0 && half.x < 1))
            continue;
        if (end < 0)
            style->finial(&foot, &rng, art);
        else if (!style->post)
            ruin_column(&foot, &rng, art->palette, 1.8, 0.42, false);
    }
}

// A footing is never wider than what it bears, or it would look like a ledge.
static void add_footing(const Pen *pen, const ArtContext *art, const Structure *structure) {
    Rng rng = rng_stream(structure->seed, "footing", 0);
    const Vec3 size = structure->size;
    const Pen foot = pen_moved(*pen, xyz(0, -size.y, 0));
    if (structure->is_wall) {
        ruin_arcade(&foot, &rng, art,
                    &(Arcade){size.x - 0.2, size.z * 0.82, structure->footing, 5.4});
        return;
    }
    const int count = (int)clamp(round(size.x / size.z), 1, 4);
    for (int i = 0; i < count; i++) {
        const Pen own = pen_moved(foot, xyz(size.x * ((i + 0.5) / count - 0.5), 0, 0));
        rock_stack_add(&own, &rng, art->palette,
                       &(RockStack){size.x / count / 2, size.z / 2, structure->footing, 0.8,
                                    2 / art->detail, .sides = 5 + art_count(art, 4)});
    }
}

void structure_add(const Pen *pen, const ArtContext *art, const Structure *structure) {
    if (structure->footing > 0)
        add_footing(pen, art, structure);
    if (structure->headroom > 0 && structure->is_wall)
        balloons_add(pen, art, structure);
    if (structure->fabric == FABRIC_NONE)
        return;
    add_top(pen, art, structure);
    for (StructureFace face = 0; face < FACE_COUNT; face++)
        if (!structure->hidden[face])
            add_face(pen, art, structure, face);
    if (!structure->is_wall)
        dress_terrace(pen, art, structure);
    else if (structure->fabric == FABRIC_STONE)
        add_crest(pen, art, structure);
}
