#include "art/ruins/canyon.h"

#include <stdlib.h>

#include "art/ruins/crag.h"
#include "art/ruins/relics.h"
#include "art/solids.h"
#include "base/memory.h"

typedef struct {
    const Style *style;
    Rng rng;
    double depth;
} Site;

// Returns a pen on its top.
static Pen add_stack(const Pen *pen, Site *site, double radius, double height, double peak) {
    const Pen top = pen_moved(*pen, xyz(0, height, 0));
    const bool is_great = radius > 5;
    const Crag crag = {radius * rng_between(&site->rng, 1, 1.4),
                       radius,
                       height + 2,
                       is_great ? 1.55 : 1.7,
                       (is_great ? 4.6 : 3) / site->style->detail,
                       peak,
                       is_great ? 2 * style_count(site->style, 3.5) + 6 : 7};
    crag_add(&top, &site->rng, site->style->palette, &crag);
    return top;
}

static Pen somewhere(const Pen *pen, Site *site, double along, double across) {
    return pen_moved(*pen, space_scatter(&site->rng, xyz(along, 0, across)));
}

static void add_needles(const Pen *pen, Site *site, double height) {
    for (int i = 0; i < 3; i++) {
        const Pen foot = somewhere(pen, site, 2.5 * i, 2 * i);
        add_stack(&foot, site, height * (0.085 - 0.017 * i), height * (0.85 - 0.2 * i),
                  height * 0.13);
    }
}

static void add_spires(const Pen *pen, Site *site) {
    add_needles(pen, site, site->depth + rng_between(&site->rng, 12, 24));
}

static void add_aqueduct(const Pen *pen, Site *site) {
    const Palette *palette = site->style->palette;
    const double height = site->depth + rng_between(&site->rng, 15, 21);
    const double length = rng_between(&site->rng, 16, 26);
    const Pen top =
        pen_turned(pen_moved(*pen, xyz(0, height, 0)), AXIS_Y, rng_between(&site->rng, -38, 38));
    const Pen lower = pen_moved(top, xyz(0, -9, 0));
    relic_arcade(&top, &site->rng, palette, &(Arcade){length, 1.7, 9, 4.6});
    relic_arcade(&lower, &site->rng, palette, &(Arcade){length + 1.5, 2.6, height - 9, 9.2});
    solid_block(&lower, box_around(xyz(0, 0.3, 0), xyz(length / 2 + 0.9, 0.3, 1.4)), 0.5,
                palette->stone);
    solid_block(&top, box_around(xyz(0, 0.35, 0), xyz(length / 2 + 0.3, 0.35, 1.1)), 0.2,
                palette->stone);
    for (int i = 0; i < 5; i++) {
        const Vec3 half = {rng_between(&site->rng, 0.6, 1.5), rng_between(&site->rng, 0.3, 1.1),
                           0.6};
        const Vec3 centre = {length * (i - 2) * 0.2, 0.7 + half.y, 0};
        solid_block(&top, box_around(centre, half), 0.25, palette->stone);
    }
}

static void add_shrine(const Pen *pen, Site *site) {
    const Palette *palette = site->style->palette;
    const Pen top = add_stack(pen, site, 3.2, site->depth + rng_between(&site->rng, 3, 12), 2);
    for (int i = 0; i < 3; i++) {
        const Pen foot = pen_moved(pen_turned(top, AXIS_Y, i * 110), xyz(1.8, 0, 0));
        const double height = rng_between(&site->rng, 6, 8) - 2 * i;
        relic_column(&foot, &site->rng, palette, height, 0.6, i == 0);
    }
    const Pen root = pen_moved(top, xyz(0, 1.2, 0.6));
    relic_palm(&root, &site->rng, palette, rng_between(&site->rng, 5, 7));
}

static void add_beacon(const Pen *pen, Site *site) {
    const Palette *palette = site->style->palette;
    const Pen top = add_stack(pen, site, 2.2, site->depth + rng_between(&site->rng, 2, 8), 1);
    const double height = rng_between(&site->rng, 9, 13);
    relic_column(&top, &site->rng, palette, height, 1.05, true);
    const Pen capital = pen_scaled(pen_moved(top, xyz(0, height + 0.6, 0)), 2);
    relic_brazier(&capital, palette);
}

static void add_butte(const Pen *pen, Site *site, double height) {
    const double radius = rng_between(&site->rng, 8, 12);
    const Pen top = add_stack(pen, site, radius, site->depth + height, 1.5);
    const Pen beside = somewhere(pen, site, 16, 9);
    add_stack(&beside, site, radius * 0.65, site->depth + height * 0.55, 2.5);
    const Pen root = somewhere(&top, site, 4, 4);
    if (rng_chance(&site->rng, 0.5))
        relic_palm(&root, &site->rng, site->style->palette, 7);
}

void canyon_add(const Pen *pen, const Style *style, CanyonCell cell, double depth) {
    static void (*const ruins[])(const Pen *, Site *) = {add_aqueduct, add_shrine, add_spires,
                                                         add_aqueduct, add_beacon};
    const uint64_t index = (uint64_t)cell.column * 65537 + (uint64_t)cell.row;
    Site site = {style, rng_stream(style->seed, "canyon", index), depth};
    const int64_t out = llabs(cell.row);
    if (out == 0) {
        const Pen foot = somewhere(pen, &site, 14, 20);
        add_needles(&foot, &site, depth * 0.9);
    } else if (out == 1) {
        // Neighbours are never of a kind.
        const uint64_t turn = (uint64_t)(cell.column * 2 + cell.row) + style->seed % 64;
        const Pen moved = pen_moved(*pen, xyz(0, 0, 4 * (double)cell.row));
        const Pen foot = somewhere(&moved, &site, 7, 3);
        ruins[turn % COUNT_OF(ruins)](&foot, &site);
    } else if (rng_chance(&site.rng, out == 2 ? 0.85 : 0.2 * style->detail)) {
        const Pen foot = somewhere(pen, &site, 9, 7);
        add_butte(&foot, &site, rng_between(&site.rng, 16, 38) * (out == 2 ? 1 : 1.3));
    }
}
