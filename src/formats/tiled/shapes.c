// A shape as the cells or the parts that stand for it, at its true place and size.
#include "core/base/memory.h"
#include "core/world/tiles.h"
#include "formats/tiled/import_internal.h"

#define LINE_THICKNESS 0.1 // of ground or a hazard that is drawn as a line
#define PLANK_THICKNESS 0.25
#define HAZARD_STEP 0.2 // a hazard is boxes, so its slopes become steps about this high
#define THINNEST 1e-4

enum {
    MOST_HAZARD_STEPS = 32
};

// A level file's numbers have six places.
static double rounded(double metres) {
    return floor(metres * 1e6 + 0.5) / 1e6;
}

static Vec3 in_level(TiledPoint point) {
    return (Vec3){rounded(point.x), rounded(-point.y), 0};
}

Box shape_bounds(const TiledShape *shape) {
    Box bounds = {in_level(shape->corners[0]), in_level(shape->corners[0])};
    for (size_t i = 1; i < shape->corner_count; i++)
        bounds =
            box_joined(bounds, (Box){in_level(shape->corners[i]), in_level(shape->corners[i])});
    bounds.min.z = -TILE_HALF_DEPTH;
    bounds.max.z = TILE_HALF_DEPTH;
    return bounds;
}

// Parts, as cells where those are the same thing

static bool is_whole(double metres) {
    return metres == floor(metres);
}

// A zone that is an object is one thing to the runner, and cells would join it to its neighbour.
static bool fits_cells(const Placing *placing, PartKind kind, Box box) {
    const Placed *placed = placing->placed;
    const bool is_one = box.max.x - box.min.x == 1 && box.max.y - box.min.y == 1;
    const bool is_in_map = !placed->rows || (box.min.x >= 0 && box.max.x <= placed->columns &&
                                             box.max.y <= 0 && box.min.y >= -placed->rows);
    return part_is_tile(kind) && !placing->is_off_grid && is_whole(box.min.x) &&
           is_whole(box.max.x) && is_whole(box.min.y) && is_whole(box.max.y) &&
           (placing->is_tile || !placing->is_guess || is_in_map) &&
           (part_is_zone(kind) ? placing->is_tile && is_one : !part_is_ramp(kind) || is_one);
}

static bool add_cells(const Placing *placing, char cell, Box box, Error *error) {
    const double columns = box.max.x - box.min.x, rows = box.max.y - box.min.y;
    if (columns * rows > 1 &&
        !import_limits_spend(placing->limits, SPEND_CELLS, columns * rows, error))
        return false;
    for (int32_t down = 0; down < rows; down++)
        for (int32_t across = 0; across < columns; across++)
            if (!placed_add_cell(placing->placed, box.min.x + across, down - box.max.y, cell,
                                 placing->is_guess && cell != PARTS[PART_SOLID].cell, error))
                return false;
    return true;
}

static bool add_box(const Placing *placing, PartKind kind, Box box, Error *error) {
    if (box.max.x - box.min.x < THINNEST || box.max.y - box.min.y < THINNEST)
        return true;
    Box cells = box;
    if (kind == PART_ONE_WAY)
        cells.min.y = box.max.y - 1;
    return fits_cells(placing, kind, cells)
               ? add_cells(placing, PARTS[kind].cell, cells, error)
               : placed_add_part(placing->placed, part_in(kind, box), error);
}

static Part part_with(PartKind kind, Trapezoid outline) {
    return part_with_trapezoid(
        part_in(kind, (Box){.min.z = -TILE_HALF_DEPTH, .max.z = TILE_HALF_DEPTH}), outline);
}

static bool add_hazard_steps(const Placing *placing, const Trapezoid *whole, Error *error) {
    const double rise =
        max_of(fabs(whole->high[1] - whole->high[0]), fabs(whole->low[1] - whole->low[0]));
    const double length = whole->x[1] - whole->x[0];
    const int count =
        (int)clamp(ceil(min_of(rise, 2 * length) / HAZARD_STEP), 1, MOST_HAZARD_STEPS);
    for (int i = 0; i < count; i++) {
        const Trapezoid step = trapezoid_between(whole, rounded(whole->x[0] + length * i / count),
                                                 rounded(whole->x[0] + length * (i + 1) / count));
        const Box box = {{step.x[0], rounded((step.low[0] + step.low[1]) / 2), -TILE_HALF_DEPTH},
                         {step.x[1], rounded((step.high[0] + step.high[1]) / 2), TILE_HALF_DEPTH}};
        if (!add_box(placing, PART_HAZARD, box, error))
            return false;
    }
    return true;
}

static bool add_trapezoid(const Placing *placing, Trapezoid outline, Error *error) {
    const PartKind role = (PartKind)placing->role;
    if (outline.x[1] - outline.x[0] < THINNEST)
        return true;
    if (part_is_spikes(role))
        return add_hazard_steps(placing, &outline, error);
    const bool is_one_way = PARTS[role].collider == COLLIDER_ONE_WAY;
    for (int end = 0; end < 2 && role == PART_ONE_WAY && outline.high[0] != outline.high[1]; end++)
        outline.low[end] = outline.high[end] - PLANK_THICKNESS;
    const Part part = part_with(is_one_way ? PART_PLANK : PART_EARTH, outline);
    const Vec3 size = vec_sub(part.box.max, part.box.min);
    const bool is_level = part.slant.top == 0 && (part.slant.under == 0 || is_one_way);
    if (is_level && !part_can_slant(role))
        return add_box(placing, part_is_ramp(role) ? PART_SOLID : role, part.box, error);
    placing->placed->has_sloping_surface |= PARTS[role].surface != SURFACE_PLAIN;
    const bool is_triangle = part.slant.under == 0 && fabs(part.slant.top) == rounded(size.y);
    if (is_triangle && !is_one_way && role != PART_EARTH &&
        (part_is_ramp(role) || (size.x == 1 && size.y == 1)))
        return add_box(placing, part.slant.top > 0 ? PART_RAMP_UP : PART_RAMP_DOWN, part.box,
                       error);
    return size.y < THINNEST || placed_add_part(placing->placed, part, error);
}

// Polygons and lines

typedef struct {
    double y[2];
} Crossing;

static int compare_numbers(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static int compare_crossings(const void *left, const void *right) {
    const Crossing *a = left, *b = right;
    return compare_numbers(&(double){a->y[0] + a->y[1]}, &(double){b->y[0] + b->y[1]});
}

// The inside of a polygon between two x that have no corner between them.
static bool add_slab(const Placing *placing, const TiledPoint *corners, size_t count,
                     const double x[2], Crossing *crossings, Error *error) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec3 a = in_level(corners[i]), b = in_level(corners[(i + 1) % count]);
        if (min_of(a.x, b.x) <= x[0] && max_of(a.x, b.x) >= x[1])
            crossings[found++] = (Crossing){{rounded(lerp(a.y, b.y, (x[0] - a.x) / (b.x - a.x))),
                                             rounded(lerp(a.y, b.y, (x[1] - a.x) / (b.x - a.x)))}};
    }
    qsort(crossings, found, sizeof *crossings, compare_crossings);
    for (const Crossing *low = crossings; low + 1 < crossings + found; low += 2) {
        const Trapezoid outline = {
            {x[0], x[1]},
            {low->y[0], low->y[1]},
            {max_of(low[1].y[0], low->y[0]), max_of(low[1].y[1], low->y[1])}};
        if (!add_trapezoid(placing, outline, error))
            return false;
    }
    return true;
}

static bool add_polygon(const Placing *placing, const TiledPoint *corners, size_t count,
                        Error *error) {
    if (!import_limits_spend(placing->limits, SPEND_CELLS, (double)count * (double)count / 4,
                             error))
        return false;
    double *cuts = memory_zeroed(count, sizeof *cuts);
    Crossing *crossings = memory_zeroed(count, sizeof *crossings);
    for (size_t i = 0; i < count; i++)
        cuts[i] = rounded(corners[i].x);
    qsort(cuts, count, sizeof *cuts, compare_numbers);
    bool ok = true;
    for (size_t i = 0; ok && i + 1 < count; i++)
        ok =
            cuts[i] == cuts[i + 1] || add_slab(placing, corners, count, &cuts[i], crossings, error);
    free(cuts);
    free(crossings);
    return ok;
}

// A line is thin ground that hangs under it, or a thin wall round it where it is steep.
static bool add_segment(const Placing *placing, TiledPoint a, TiledPoint b, Error *error) {
    const bool is_steep = fabs(b.y - a.y) > 2 * fabs(b.x - a.x);
    const bool is_one_way = PARTS[placing->role].collider == COLLIDER_ONE_WAY;
    const TiledPoint in = is_steep ? (TiledPoint){LINE_THICKNESS / 2, 0}
                                   : (TiledPoint){0, is_one_way ? PLANK_THICKNESS : LINE_THICKNESS};
    const TiledPoint corners[] = {
        {a.x - in.x, a.y}, {b.x - in.x, b.y}, {b.x + in.x, b.y + in.y}, {a.x + in.x, a.y + in.y}};
    return (is_steep && is_one_way) || add_polygon(placing, corners, COUNT_OF(corners), error);
}

static bool add_rope(const Placing *placing, TiledPoint a, TiledPoint b, Error *error) {
    const Part rope = part_rope(in_level(a), in_level(b));
    return part_check(&rope, error) && placed_add_part(placing->placed, rope, error);
}

static bool add_line(const Placing *placing, const TiledShape *shape, size_t count, Error *error) {
    for (size_t i = 1; i < count; i++)
        if (!(placing->role == PART_ROPE ? add_rope : add_segment)(placing, shape->corners[i - 1],
                                                                   shape->corners[i], error))
            return false;
    return true;
}

// Each kind of thing

static bool is_upright(const TiledShape *shape) {
    const Frame *frame = &shape->frame;
    return shape->kind == SHAPE_RECTANGLE &&
           (rounded(frame->across.x) == 0 || rounded(frame->across.y) == 0);
}

// Spikes that are turned become the kind that faces that way. Those that face right are a hazard
// without their tips.
static bool add_spikes(const Placing *placing, const TiledShape *shape, Box box, Error *error) {
    const PartDef *def = &PARTS[placing->role];
    const TiledPoint way =
        frame_point(&(Frame){.across = shape->frame.across, .down = shape->frame.down},
                    def->faces_right, -def->faces_up);
    const bool is_sideways = fabs(way.x) > fabs(way.y);
    const PartKind kind = is_sideways ? (way.x < 0 ? PART_SPIKES_FACING : PART_HAZARD)
                                      : (way.y < 0 ? PART_SPIKES_UP : PART_SPIKES_DOWN);
    if (kind == PART_HAZARD)
        box.max.x = rounded(box.max.x - 0.4 * min_of(box.max.x - box.min.x, 1));
    if (placing->is_guess && kind == PART_SPIKES_UP && fits_cells(placing, kind, box))
        return add_cells(placing, CELL_ANY_SPIKE, box, error);
    return add_box(placing, kind, box, error);
}

// What is not given is as in a level file's statement.
static bool read_path(const Property *properties, MoverPath *path, Error *error) {
    const double usual_period = path->period;
    path->period = NAN;
    const PathNumbers numbers = path_numbers(path);
    for (size_t i = 0; i < PATH_PROPERTY_COUNT && properties; i++)
        if (!field_number(properties[i].holder, properties[i].name, numbers.at[i], error))
            return error_set(error, 0, "its property `%s` must be a number: change it in Tiled",
                             PATH_PROPERTIES[i]);
    if (isnan(path->period))
        path->period = max_of(usual_period, 2 * part_least_period(path->travel));
    return (path->phase >= 0 && path->phase <= 1) ||
           error_set(error, 0, "its property `phase` must be from 0 to 1: change it in Tiled");
}

// A thing with no width or no height is given a cell's. It stands on its place, but for a crow.
static Box with_size(Box box, PartKind kind) {
    const double height = kind == PART_EXIT ? 2 : 1;
    if (box.max.x == box.min.x) {
        box.min.x -= kind == PART_EXIT ? 0 : 0.5;
        box.max.x = box.min.x + 1;
    }
    if (box.max.y == box.min.y) {
        box.min.y -= kind == PART_CROW || kind == PART_EXIT ? 0.5 : 0;
        box.max.y = box.min.y + height;
    }
    return box;
}

static bool add_zone(const Placing *placing, PartKind kind, Box box, Error *error) {
    if (fits_cells(placing, kind, box))
        return add_cells(placing, PARTS[kind].cell, box, error);
    Part part = part_in(kind, with_size(box, kind));
    return (!part_moves(kind) || read_path(placing->path, &part.path, error)) &&
           part_check(&part, error) && placed_add_part(placing->placed, part, error);
}

static bool add_coin(const Placing *placing, Vec3 middle, Error *error) {
    if (is_whole(middle.x - 0.5) && is_whole(middle.y - 0.5) && !placing->is_off_grid &&
        (placing->is_tile || !placing->is_guess))
        return placed_add_cell(placing->placed, floor(middle.x), floor(-middle.y), CELL_COIN, true,
                               error);
    return placed_add_coin(placing->placed, (Vec3){rounded(middle.x), rounded(middle.y), 0}, error);
}

static bool add_rectangle(const Placing *placing, const TiledShape *shape, Box box, Error *error) {
    const PartKind kind = (PartKind)placing->role;
    const TiledPoint *corners = shape->corners;
    if (box.min.x == box.max.x || box.min.y == box.max.y)
        return add_segment(placing, corners[0], corners[2], error);
    if (part_is_ramp(kind))
        return add_polygon(placing,
                           (TiledPoint[]){corners[kind == PART_RAMP_UP], corners[2], corners[3]}, 3,
                           error);
    if (!is_upright(shape))
        return add_polygon(placing, corners, shape->corner_count, error);
    if (part_is_spikes(kind) && kind != PART_HAZARD)
        return add_spikes(placing, shape, box, error);
    return add_box(placing, kind, box, error);
}

bool shape_place(const Placing *placing, const TiledShape *shape, Error *error) {
    const Box box = shape_bounds(shape);
    if (max_of(max_of(-box.min.x, box.max.x), max_of(-box.min.y, box.max.y)) > LEVEL_MAX_METRES)
        return error_set(error, 0, "it is further than the limit of %d cells from the origin",
                         LEVEL_MAX_METRES);
    if (placing->role == ROLE_COIN)
        return add_coin(placing, box_centre(box), error);
    const PartKind kind = (PartKind)placing->role;
    if (kind == PART_ROPE && shape->kind == SHAPE_POLYLINE)
        return add_line(placing, shape, shape->corner_count, error);
    if (kind == PART_ROPE && shape->kind == SHAPE_RECTANGLE && !fits_cells(placing, kind, box))
        return add_line(placing, shape, 2, error);
    if (kind == PART_ROPE && !fits_cells(placing, kind, box))
        return error_set(error, 0, "a `rope` is a line: in Tiled, draw it as a polyline");
    if (part_is_zone(kind) || part_is_marker(kind))
        return add_zone(placing, kind, box, error);
    if (shape->kind == SHAPE_POINT) {
        const Vec3 corner = {floor(box.min.x), ceil(box.min.y) - 1, box.min.z};
        return add_box(placing, kind, (Box){corner, {corner.x + 1, corner.y + 1, box.max.z}},
                       error);
    }
    if (shape->kind == SHAPE_POLYLINE)
        return add_line(placing, shape, shape->corner_count, error);
    return shape->kind == SHAPE_RECTANGLE
               ? add_rectangle(placing, shape, box, error)
               : add_polygon(placing, shape->corners, shape->corner_count, error);
}
