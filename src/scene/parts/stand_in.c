// A plain shape for ground or thorns of a kind that the view has no art for, as when a level puts
// the lanes' floor in first person. It would otherwise hold the runner up, or kill, unseen.
#include "scene/parts/course_parts_internal.h"

#define THORN_METRES 0.6

bool needs_stand_in(View view, PartKind kind) {
    const bool is_of_lanes =
        (kind >= PART_FLOOR && kind <= PART_DEER) || (kind >= PART_CART && kind <= PART_HILL_DOWN);
    const bool is_of_side = part_is_tile(kind) || part_can_slant(kind) || kind == PART_HAZARD;
    const bool has_art = view == VIEW_SIDE ? is_of_side : view == VIEW_LANES && is_of_lanes;
    return (is_of_lanes || is_of_side || kind == PART_PLAZA) && !has_art &&
           (part_is_solid(kind) || part_is_deadly(kind));
}

// Light and fog are worked out at corners, so a long one is cut into lengths.
static void add_ground(const PartStage *stage, const Part *part, const Cells *cells, Cell cell) {
    const Box box = cells_box(cells, cell);
    const Trapezoid whole = part_trapezoid(part),
                    own = trapezoid_between(&whole, box.min.x, box.max.x);
    const Palette *palette = stage->frame->art->palette;
    const Tones tones = stage->camera == CAMERA_CHASE ? palette->obstacle : palette->stone;
    const Tint tint = tones_at(tones, cell.x % 2 ? 0.55 : 0.8);
    const Pen pen = pen_lit(stage_pen(stage, xyz(box.min.x, 0, 0)), 1);
    MeshPoint corners[2][4];
    for (int end = 0; end < 2; end++)
        for (int i = 0; i < 4; i++)
            corners[end][i] = corner(own.x[end] - box.min.x, i < 2 ? own.high[end] : own.low[end],
                                     i % 3 ? box.max.z : box.min.z, i < 2 ? tint : tones.dark);
    for (int i = 0; i < 4; i++)
        pen_quad(&pen, corners[0][i], corners[0][(i + 1) % 4], corners[1][(i + 1) % 4],
                 corners[1][i]);
    for (int end = 0; end < 2; end++)
        if (cell.x == (end ? cells->count.x - 1 : 0))
            pen_quad(&pen, corners[end][0], corners[end][1], corners[end][2], corners[end][3]);
}

static void add_thorn(const PartStage *stage, const Part *part, Box cell) {
    const Vec3 half = box_half(cell);
    const double up = PARTS[part->kind].faces_up < 0 ? -1 : 1;
    const Pen pen = stage_pen(stage, box_centre(cell));
    const Section thorn[] = {
        {{0, -up * half.y, 0}, half.x * sqrt(2), half.z * sqrt(2), accents.thorn.dark},
        {{0, up * half.y, 0}, 0, 0, accents.thorn.light}};
    pen_loft(&pen, &(Loft){thorn, 2, 4, .up = {1, 0, 0}});
}

void stand_in_draw(const PartStage *stage, const Part *part, Box box) {
    const bool kills = part_is_deadly(part->kind);
    const Vec3 size =
        kills ? xyz(THORN_METRES, 2 * THORN_METRES, THORN_METRES) : xyz(3, INFINITY, INFINITY);
    const Cells cells = cells_of(box, size, (Cell){INT32_MAX, 6, 12});
    Cell first, last;
    cells_within(&cells, stage->seen, &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            for (cell.y = first.y; cell.y <= last.y && stage_has_room(stage); cell.y++)
                if (kills)
                    add_thorn(stage, part, cells_box(&cells, cell));
                else
                    add_ground(stage, part, &cells, cell);
}
