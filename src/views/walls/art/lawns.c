// The turf and flowers of a terrace. They are flat, or too low to look like something to jump.
#include "core/base/memory.h"
#include "views/walls/art/walls_art.h"

#define WAY_HALF 1.25 // of the paved way down the middle
#define VERGE 0.55    // of paving round the edge
#define BROADEST_SIDE_LAWN 7.5
#define LEAST_WIDTH 0.8
#define TURF 0.02 // above the paving

enum {
    MOST_STRIPES = 10,
    FLOWERS_A_STRIPE = 4
};

static void add_flower(const Pen *pen, Rng *rng, const Palette *palette, Vec3 at) {
    const Pen root =
        pen_finished(pen_facing_back(pen_moved(*pen, at)), (Finish){.fog = 1, .sway = 0.6});
    const double lean = rng_between(rng, -0.06, 0.06);
    const Vec3 head = {lean, rng_between(rng, 0.14, 0.26), 0};
    pen_triangle(&root, corner(-0.03, 0, 0, palette->grass.dark),
                 corner(0.03, 0, 0, palette->grass.dark), (MeshPoint){head, palette->grass.dark});
    pen_diamond(&root, head, xyz(0.075, 0, 0), xyz(0, 0.06, 0),
                palette->petals[rng_int(rng, 0, 1)]);
}

// It reaches a little under the turf, so that no paving shows between them.
static void add_edging(const Pen *floor, WallPanel lawn, Tint tint) {
    const double out = 0.08, in = 0.3;
    const WallPanel strips[] = {
        {lawn.left - out, lawn.right + out, lawn.top + out, lawn.top - in},
        {lawn.left - out, lawn.right + out, lawn.bottom + in, lawn.bottom - out},
        {lawn.left - out, lawn.left + in, lawn.top, lawn.bottom},
        {lawn.right - in, lawn.right + out, lawn.top, lawn.bottom}};
    for (size_t i = 0; i < COUNT_OF(strips); i++)
        wall_face_patch(floor, strips[i], TURF / 2, tint, tint);
}

bool lawn_has_way(const Structure *structure) {
    return structure->size.z >= BROADEST_SIDE_LAWN ||
           !(structure->joined[FACE_LEFT] || structure->joined[FACE_RIGHT]);
}

// The stripes lie across the way, so that they flick past and show the runner's speed.
void lawns_add(const Pen *top_pen, const ArtContext *art, const Structure *structure) {
    // The way goes along the course, even where the terrace is broader than it is long.
    const Vec3 along =
        vec_sub(pen_locate(top_pen, xyz(1, 0, 0)), pen_locate(top_pen, xyz(0, 0, 0)));
    const bool is_across = fabs(along.z) > fabs(along.x);
    const Pen own = pen_turned(*top_pen, AXIS_Y, is_across ? 90 * along.z / fabs(along.z) : 0),
              *pen = &own;
    const Vec3 size = structure->size,
               half = vec_scale(is_across ? xyz(size.z, 0, size.x) : size, 0.5);
    const double length = 2 * (half.x - VERGE), outer = half.z - VERGE;
    const double way = lawn_has_way(structure) ? WAY_HALF : 0;
    if (outer < way + LEAST_WIDTH || length < 3)
        return;
    Rng rng = rng_stream(structure->seed, "lawn", 0);
    const Tones grass = art->palette->lawn;
    const int stripes = (int)min_of(ceil(length / 1.8), MOST_STRIPES);
    for (int side = -1; side <= 1; side += 2) {
        const Pen floor = pen_lit(pen_turned(*pen, AXIS_X, -90), 0.6);
        const double top = side < 0 ? outer : -way, bottom = side < 0 ? way : -outer;
        const Tint edge = tint_scale(grass.dark, 0.75);
        add_edging(&floor, (WallPanel){-length / 2, length / 2, top, bottom}, edge);
        for (int stripe = 0; stripe < stripes; stripe++) {
            const double from = length * ((double)stripe / stripes - 0.5),
                         to = from + length / stripes;
            const double lightness = stripe % 2 ? 0.3 : 0.7;
            wall_face_patch(&floor, (WallPanel){from, to, top, bottom}, TURF,
                            tones_at(grass, lightness + 0.3), tones_at(grass, lightness - 0.2));
            for (int i = 0; i < art_count(art, FLOWERS_A_STRIPE) && structure->range != RANGE_FAR;
                 i++) {
                const double x = rng_between(&rng, from, to);
                add_flower(pen, &rng, art->palette,
                           xyz(x, 0, side * rng_between(&rng, way, outer)));
            }
        }
    }
}
