// The plaza's setting: a paved square among houses and trees, on a walled bank above a lake, with
// its lanterns.
#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "scene/gate/gate.h"
#include "scene/props/props.h"
#include "views/plaza/plaza_art.h"

// Ground, houses and trees

#define LAKE (-7.0)
#define BANK 70.0
#define PAVED_HALF_WIDTH 13.0
#define WAY_HALF_WIDTH 2.4
#define COURSE_WIDTH 0.62 // of a ring of cobbles

enum {
    ALL_RINGS = 31
};

static void add_field(const Pen *pen, Box box, Tint tint, int cuts) {
    const Vec3 step = vec_scale(vec_sub(box.max, box.min), 1.0 / cuts);
    for (int across = 0; across < cuts; across++)
        for (int along = 0; along < cuts; along++) {
            const double x = box.min.x + across * step.x, y = box.min.y,
                         z = box.min.z + along * step.z;
            pen_quad(pen, corner(x, y, z, tint), corner(x + step.x, y, z, tint),
                     corner(x + step.x, y, z + step.z, tint), corner(x, y, z + step.z, tint));
        }
}

static MeshPoint paving_corner(double radius, double angle, Tint tint) {
    return corner(clamp(radius * cos(angle), -PAVED_HALF_WIDTH, PAVED_HALF_WIDTH), 0,
                  clamp(radius * sin(angle), -PLAZA_HALF_LENGTH, PLAZA_HALF_LENGTH), tint);
}

// Rings of cobbles about a compass rose.
static void add_paving(const Pen *pen, Rng *rng, const Palette *palette, const Town *town) {
    const Tint trim =
        tint_mix(palette->paving.light, tint_of_hex(town->colours[TOWN_AWNING]), 0.55);
    for (int ring = 3; ring < ALL_RINGS; ring++) {
        const double inner = ring * COURSE_WIDTH, outer = inner + COURSE_WIDTH - 0.05;
        const int count = (int)(FULL_TURN * inner / 0.85);
        const double start = rng_unit(rng), gap = 0.05 / inner;
        for (int i = 0; i < count; i++) {
            const double from = FULL_TURN * (i + start) / count,
                         to = from + FULL_TURN / count - gap;
            if (fabs(inner * cos(from)) > PAVED_HALF_WIDTH ||
                fabs(inner * sin(from)) > PLAZA_HALF_LENGTH + 0.5 ||
                (ring >= town->rings && fabs(inner * cos((from + to) / 2)) > WAY_HALF_WIDTH))
                continue;
            const Tint tint =
                tint_scale(ring % 5 == 3 ? trim : palette->paving.light, rng_between(rng, 0.86, 1));
            pen_quad(pen, paving_corner(inner, from, tint), paving_corner(inner, to, tint),
                     paving_corner(outer, to, tint), paving_corner(outer, from, tint));
        }
    }
    const Pen flat = pen_turned(*pen, AXIS_X, -90);
    pen_disc(&flat, circle(xyz(0, 0, 0), 1.8, 24), palette->paving.light, palette->paving.light);
    for (int point = 0; point < 8; point++) {
        const Pen ray = pen_turned(flat, AXIS_Z, point * 45);
        const double reach = point % 2 ? 0.55 : 0.85;
        pen_diamond(&ray, xyz(reach, 0, point % 2 ? 0.008 : 0.016), xyz(reach, 0, 0),
                    xyz(0, 0.2, 0), tint_scale(trim, point % 2 ? 0.7 : 0.9));
    }
}

static void add_quay(const Pen *pen, Rng *rng, const Palette *palette) {
    for (int block = 0; block < 22; block++)
        for (int side = -1; side <= 1; side += 2) {
            const double x = side * (4.9 + block * 3), top = block % 3 ? 0.6 : 1.1;
            pen_block(
                pen,
                (Box){{x - 1.48, LAKE, PLAZA_HALF_LENGTH - 0.2},
                      {x + 1.48, top, PLAZA_HALF_LENGTH + 0.5}},
                0.12,
                (Tones){tones_at(causeway_stone, rng_between(rng, 0.4, 0.8)), palette->water.dark});
        }
    pen_block(pen, (Box){{-3.5, LAKE, PLAZA_HALF_LENGTH - 1}, {3.5, -0.1, PLAZA_HALF_LENGTH}}, 0,
              palette->stone);
}

void square_add_ground(const Pen *pen, const ArtContext *art, const Town *town) {
    const Palette *palette = art->palette;
    Rng rng = rng_stream(art->seed, "paving", 0);
    const Tint grass = tones_at(palette->grass, 0.8);
    const double back = town->sky.is_over_sea ? -PLAZA_HALF_LENGTH : -2 * BANK;
    add_paving(pen, &rng, palette, town);
    add_quay(pen, &rng, palette);
    add_field(pen,
              (Box){{-PAVED_HALF_WIDTH, -0.025, -PLAZA_HALF_LENGTH},
                    {PAVED_HALF_WIDTH, -0.025, PLAZA_HALF_LENGTH}},
              town->rings < ALL_RINGS ? grass : palette->paving.dark, 12);
    add_field(pen, (Box){{-BANK, -0.1, back}, {BANK, -0.1, PLAZA_HALF_LENGTH}}, grass, 10);
    const Pen water = pen_lit(*pen, 0);
    add_field(&water, (Box){{-480, LAKE, -480}, {480, LAKE, 480}}, palette->water.dark, 16);
    if (town->sky.is_over_sea)
        add_field(&water, (Box){{-480, PLAZA_SEA_LEVEL, -480}, {480, PLAZA_SEA_LEVEL, back}},
                  palette->water.dark, 16);
}

// Where a house or a tree stands, in metres. The sky behind the landmark is left open.
typedef struct {
    int8_t x, z;
    uint8_t size; // tenths of its radius
} Plot;

// `figure` is drawn if there is one, with `unit` metres to its unit for each metre of radius.
static void add_on_plot(const Pen *pen, const ArtContext *art, const Town *town, const Plot *plot,
                        size_t index, PropKind kind, const Shape *figure, double unit) {
    if (town->sky.is_over_sea && plot->z < 2 - PLAZA_HALF_LENGTH)
        return;
    // A fixed seed, so that every adventure has the same towns.
    Rng rng = rng_stream(3, "plaza plot", index);
    PropSite site = {.pen = pen_moved(*pen, xyz(plot->x, 0, plot->z)),
                     .rng = &rng,
                     .art = art,
                     .radius = plot->size / 10.0,
                     .inward = plot->x < 0 ? 1 : -1,
                     .closeness = abs(plot->x) < 22 ? 0.8 : 0.4,
                     .crown = art->palette->crowns[index % 3 == 2 && !town->sky.stars]};
    if (figure) {
        site.pen = pen_scaled(site.pen, site.radius * unit);
        site.pen.finish.lit = 0.7;
        figure_add(&site.pen, figure, &(FigureLook){art, .main = town->inks[(index + 1) % 2]});
    } else {
        BIOMES[town->biome]->lanes.props[kind](&site);
    }
}

void square_add_houses(const Pen *pen, const ArtContext *art, const Town *town) {
    static const Plot plots[] = {{-17, -10, 30}, {17, -10, 32}, {13, -28, 27},
                                 {-25, -24, 34}, {22, -25, 32}, {-17, -2, 34},
                                 {17, -2, 33},   {-16, 9, 31},  {16, 9, 31}};
    // A cottage's roof is of any of three colours, which here are all shades of the town's.
    Palette palette = *art->palette;
    palette.timber.light = tint_scale(palette.roof, 0.85);
    if (town->biome != BIOME_BLOSSOM)
        palette.slate = palette.roof;
    ArtContext local = *art;
    local.palette = &palette;
    for (size_t i = 0; i < COUNT_OF(plots); i++)
        add_on_plot(pen, &local, town, &plots[i], i, PROP_COTTAGE, town->house, 0.021);
}

void square_add_trees(const Pen *pen, const ArtContext *art, const Town *town) {
    static const Plot plots[] = {
        {-13, -6, 7},  {16, -19, 7},  {13, -6, 7},    {-22, -17, 13}, {23, -17, 13}, {-21, -19, 7},
        {9, -24, 6},   {29, -34, 14}, {-40, -30, 12}, {-34, -38, 14}, {23, -3, 15},  {-23, -3, 15},
        {22, 7, 15},   {-22, 7, 15},  {9, 12, 8},     {-9, 12, 8},    {31, 8, 17},   {-31, 8, 17},
        {20, -44, 10}, {32, -14, 17}, {-32, -14, 17}};
    for (size_t i = 0; i < COUNT_OF(plots); i++)
        add_on_plot(pen, art, town, &plots[i], i, town->trees[i % 2], i % 2 ? NULL : town->tree,
                    0.068);
}

// Lanterns. Whatever hangs over the middle of the way is above the camera's path.

#define POST_HEIGHT 4.7

// The posts on the right; the left mirrors them. A string runs from each to the next.
static const Vec3 posts[] = {{14, 0, -7}, {9.6, 0, -2.6}, {9.2, 0, 5}, {4, 0, 13.2}};

static void add_lantern(const Pen *pen, const Palette *palette, Vec3 at, double size, Tint tint) {
    const Tint heart = tint_mix(tint, palette->flame.light, 0.65);
    static const LatheLevel paper[] = {
        {0, 400, 0}, {-500, 950, 1}, {-1300, 950, 1}, {-1800, 400, 0}};
    const Tint tints[] = {tint, heart};
    const Pen own = pen_finished(pen_scaled(pen_moved(*pen, at), size), (Finish){0});
    pen_lathe(&own, paper, COUNT_OF(paper), tints, 6, 0);
    const Pen glow = pen_finished(own, (Finish){.additive = 0.7});
    pen_halo(&glow, circle(xyz(0, -0.9, 1), 3.6, 12),
             tint_fade(tint_mix(tint, palette->flame.dark, 0.5), 0.5));
}

static Vec3 string_at(Vec3 from, Vec3 to, double share) {
    return vec_sub(vec_lerp(from, to, share), xyz(0, 2.2 * share * (1 - share), 0));
}

static void add_string(const Pen *pen, const Palette *palette, Vec3 from, Vec3 to,
                       bool is_bunting) {
    const int links = (int)(vec_length(vec_sub(to, from)) / (is_bunting ? 0.45 : 1.05));
    for (int i = 0; i < links; i++) {
        const Vec3 a = string_at(from, to, (double)i / links),
                   b = string_at(from, to, (i + 1.0) / links);
        pen_limb(pen, (MeshPoint){a, palette->bark.dark}, (MeshPoint){b, palette->bark.dark}, 0.018,
                 0.018, 3);
        const Tint tint = tint_mix(plaza_dye(i), palette->roof, 0.12);
        const Pen cloth = pen_lit(*pen, 0.2);
        if (is_bunting)
            pen_triangle(&cloth, (MeshPoint){a, tint}, (MeshPoint){b, tint},
                         (MeshPoint){vec_sub(vec_lerp(a, b, 0.5), xyz(0, 0.5, 0)), tint});
        else if (i)
            add_lantern(pen, palette, a, 0.14, plaza_dye(i % 2));
    }
}

void lanterns_add(const Pen *pen, const ArtContext *art, const Town *town) {
    const bool is_festive = town_is_festive(town);
    const Tint pool = tint_fade(art->palette->flame.dark, town->sky.stars ? 0.3 : 0.08);
    const Palette *palette = art->palette;
    for (int side = -1; side <= 1; side += 2)
        for (size_t i = 0; i < COUNT_OF(posts); i++) {
            const Vec3 mirror = {side, 1, 1}, up = {0, POST_HEIGHT, 0};
            const Vec3 foot = vec_stretch(posts[i], mirror), top = vec_add(foot, up);
            const Pen ground = pen_moved(*pen, foot);
            plaza_add_pool(&ground, 4.2, pool, 0.8);
            pen_limb(pen, (MeshPoint){foot, palette->bark.dark},
                     (MeshPoint){top, palette->bark.light}, 0.1, 0.06, 5);
            add_lantern(pen, palette, vec_add(top, xyz(0, 0.42, 0)), 0.25, palette->flame.dark);
            if (i == 0)
                continue;
            const Vec3 last = vec_add(vec_stretch(posts[i - 1], mirror), up), drop = {0, 0.55, 0};
            add_string(pen, palette, last, top, false);
            if (is_festive)
                add_string(pen, palette, vec_sub(last, drop), vec_sub(top, drop), true);
        }
    if (is_festive)
        add_string(pen, palette, xyz(-9.4, 5.6, 1), xyz(9.4, 5.6, 1), true);
    plaza_add_pool(pen, 5, pool, 0.8);
}
