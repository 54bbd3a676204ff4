// Ice: a block of clear blue facets with a white edge. Gleams slide over it as the eye moves, which
// no snow does.
#include "scene/art/tile_grid.h"
#include "scene/parts/course_parts_internal.h"

#define PROUD 0.02 // above a path or a terrace of the same height
#define FACET_METRES 2.0
#define FROST 0.55
#define EDGE 0.09

static const Tones ICE = {HEX(0x9FEFFF), HEX(0x1E6FD6)};
static const Tint SHINE = HEX(0xFFFFFF);

// A rectangle of a face, from a corner along two edges. `out` is its unit normal.
typedef struct {
    Vec3 at, along, across, out;
} Pane;

static MeshPoint on_pane(const Pane *pane, double along, double across, double proud, Tint tint) {
    return (MeshPoint){
        vec_along(vec_along(vec_along(pane->at, pane->along, along), pane->across, across),
                  pane->out, proud),
        tint};
}

// Four facets that meet off centre. `near` and `far` are its lightness at either end of `across`.
static void add_facets(const Pen *pen, const Pane *pane, Vec3 key, double near, double far) {
    static const double CORNERS[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    const double along = lerp(0.2, 0.8, part_noise(key, 0)),
                 across = lerp(0.3, 0.7, part_noise(key, 1));
    for (int i = 0; i < 4; i++) {
        const double shade = 0.2 * (part_noise(key, 2 + i) - 0.5);
        const double *a = CORNERS[i], *b = CORNERS[i + 1];
        pen_triangle(
            pen, on_pane(pane, a[0], a[1], 0, tones_at(ICE, lerp(near, far, a[1]) + shade)),
            on_pane(pane, b[0], b[1], 0, tones_at(ICE, lerp(near, far, b[1]) + shade)),
            on_pane(pane, along, across, 0, tones_at(ICE, lerp(near, far, across) + shade)));
    }
}

// Two slanting bars of light, which swell and fade as they cross the pane.
static void add_gleam(const PartStage *stage, const Pen *pen, const Pane *pane, Vec3 key) {
    const double age =
        fraction_of(part_noise(key, 7) + stage->eye.x * 0.045 + stage->seconds * 0.1);
    const Tint tint = tint_fade(SHINE, 0.75 * sin(age * FULL_TURN / 2));
    for (int bar = 0; bar < 2; bar++) {
        const double from = 0.4 * age + 0.2 * bar, width = bar ? 0.04 : 0.13;
        pen_quad(pen, on_pane(pane, from, 0.12, 0.015, tint_fade(tint, 0.15)),
                 on_pane(pane, from + width, 0.12, 0.015, tint_fade(tint, 0.15)),
                 on_pane(pane, from + width + 0.3, 0.88, 0.015, tint),
                 on_pane(pane, from + 0.3, 0.88, 0.015, tint));
    }
}

static double depth_lightness(double depth) {
    return lerp(0.2, 0.62, exp(-1.4 * depth));
}

// An upright pane, with `across` going up. The top one has a white edge.
static void add_side(const PartStage *stage, const Pen *pen, const Pane *pane, Vec3 key,
                     double depth) {
    if (vec_dot(pane->out, vec_sub(stage->eye, vec_add(key, pane->at))) <= 0)
        return;
    const double height = pane->across.y;
    add_facets(pen, pane, key, depth_lightness(depth + height), depth_lightness(depth));
    if (!stage_is_far(stage, key))
        add_gleam(stage, pen, pane, key);
    if (depth > 0)
        return;
    const double low = max_of(1 - EDGE / height, 0.5);
    pen_quad(pen, on_pane(pane, 0, low, 0.02, ICE.light), on_pane(pane, 1, low, 0.02, ICE.light),
             on_pane(pane, 1, 1, 0.02, SHINE), on_pane(pane, 0, 1, 0.02, SHINE));
}

static void add_top(const PartStage *stage, const Pen *pen, Vec3 size, Vec3 key) {
    const Pane top = {{0, size.y, 0}, {0, 0, size.z}, {size.x, 0, 0}, {0, 1, 0}};
    const double lightness = stage_is_side_on(stage) ? 0.88 : 0.66;
    add_facets(pen, &top, key, lightness, lightness);
    if (stage_is_far(stage, key))
        return;
    if (!stage_is_side_on(stage))
        add_gleam(stage, pen, &top, key);
    const double twinkle =
        1 - fabs(fraction_of(stage->seconds * 0.6 + part_noise(key, 8)) - 0.5) * 7;
    if (twinkle > 0) {
        const Vec3 at = {size.x * part_noise(key, 9), size.y + 0.1, size.z * part_noise(key, 10)};
        const Pen glint = stage_facing_pen(stage, vec_add(key, at));
        pen_glint(&glint, xyz(0, 0, 0.3), twinkle * min_of(16 * stage_hairline(stage, key), 0.36),
                  SHINE);
    }
}

// Whether the ice goes on at `x`, as it does where a level has cut it.
static bool is_ice_at(const PartStage *stage, const Cells *cells, double x) {
    const CollisionQueries *geometry = &stage->frame->run->move_context.geometry;
    const Vec3 above = {x, cells->box.max.y + 0.05, box_centre(cells->box).z}, down = {0, -0.1, 0};
    Hit hit;
    return geometry->ray(geometry, &above, &down, &hit) && hit.surface == SURFACE_ICE;
}

// White frost along the outer edges of the top, by which it differs from water.
static void add_frost(const PartStage *stage, const Pen *pen, const Cells *cells, Cell cell) {
    const Vec3 size = cells->size, up = {0, 1, 0};
    const double deep = min_of(FROST, size.x / 2), wide = min_of(FROST, size.z / 2);
    const Pane edges[] = {{{0, size.y, 0}, {0, 0, size.z}, {deep, 0, 0}, up},
                          {{size.x, size.y, 0}, {0, 0, size.z}, {-deep, 0, 0}, up},
                          {{0, size.y, 0}, {size.x, 0, 0}, {0, 0, wide}, up},
                          {{0, size.y, size.z}, {size.x, 0, 0}, {0, 0, -wide}, up}};
    const bool is_outer[] = {cell.x == 0 && !is_ice_at(stage, cells, cells->box.min.x - 0.05),
                             cell.x == cells->count.x - 1 &&
                                 !is_ice_at(stage, cells, cells->box.max.x + 0.05),
                             cell.z == 0, cell.z == cells->count.z - 1};
    const Tint thick = tint_fade(SHINE, 0.95), thin = tint_fade(SHINE, 0);
    for (int i = 0; i < 4; i++)
        if (is_outer[i])
            pen_quad(pen, on_pane(&edges[i], 0, 0, 0.01, thick),
                     on_pane(&edges[i], 1, 0, 0.01, thick), on_pane(&edges[i], 1, 1, 0.01, thin),
                     on_pane(&edges[i], 0, 1, 0.01, thin));
}

static void add_cell(const PartStage *stage, const Cells *cells, Cell cell) {
    const Box box = cells_box(cells, cell);
    const Vec3 size = cells->size, key = box.min;
    const Vec3 x = {size.x, 0, 0}, y = {0, size.y, 0}, z = {0, 0, size.z}, zero = {0};
    const Pen pen = pen_lit(stage_pen(stage, key), 0.12);
    const double depth = (cells->count.y - 1 - cell.y) * size.y;
    if (depth == 0 && stage->eye.y > box.max.y) {
        add_top(stage, &pen, size, key);
        add_frost(stage, &pen, cells, cell);
    }
    if (cell.y == 0 && stage->eye.y < box.min.y)
        add_facets(&pen, &(Pane){zero, x, z, {0, -1, 0}}, key, 0.1, 0.1);
    if (cell.x == 0)
        add_side(stage, &pen, &(Pane){zero, z, y, {-1, 0, 0}}, key, depth);
    if (cell.x == cells->count.x - 1)
        add_side(stage, &pen, &(Pane){x, z, y, {1, 0, 0}}, key, depth);
    if (cell.z == 0)
        add_side(stage, &pen, &(Pane){zero, x, y, {0, 0, -1}}, key, depth);
    if (cell.z == cells->count.z - 1)
        add_side(stage, &pen, &(Pane){z, x, y, {0, 0, 1}}, key, depth);
}

void ice_draw(const PartStage *stage, const Part *part, Box box) {
    const bool is_side_on = stage_is_side_on(stage);
    box = stage_ground_box(stage, box);
    if (is_side_on)
        box.min.y = max_of(box.min.y, tile_grid_earth_under(part));
    box.max.y += is_side_on ? 0.01 : PROUD;
    const Cells cells = cells_of(box, xyz(FACET_METRES, FACET_METRES, FACET_METRES),
                                 (Cell){INT32_MAX, is_side_on ? INT32_MAX : 6, is_side_on ? 1 : 8});
    Cell first, last;
    cells_within(&cells, box_grown(stage->seen, 2), &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            for (cell.y = first.y; cell.y <= last.y && stage_has_room(stage); cell.y++)
                add_cell(stage, &cells, cell);
}
