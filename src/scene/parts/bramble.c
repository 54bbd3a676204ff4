// A bramble: a round, plum-coloured tangle of barbed canes. No shrub has its colour, and it has
// none of the long spikes that kill. Once burst, only its stubs are left.
#include "scene/parts/course_parts_internal.h"

#define BURST_SECONDS 0.28
#define SIGN_PITCH 2.0 // metres
#define BED_HEIGHT 0.5 // a lower bramble is a bed, whose clumps are broad and plain

static const Tones LEAVES = {HEX(0xC0409C), HEX(0x40144C)};
static const Tones CANE = {HEX(0xFFE0D0), HEX(0xA86068)};
static const Tones HEART = {HEX(0x38143C), HEX(0x1C0C24)}; // the shade inside the tangle

// An arch of cane that crosses a clump of radius 1, and curls up at its end.
static void add_cane(const Pen *pen, Rng *rng, int joints) {
    const double side = rng_chance(rng, 0.5) ? 1 : -1, lightness = rng_between(rng, 0.3, 0.9);
    double heading = rng_between(rng, 0, FULL_TURN);
    const double depth = rng_between(rng, 1.16, 1.28), stride = 3.1 / joints;
    MeshPoint last = {vec_scale(vec_at_angle(heading + FULL_TURN / 2 + 0.75 * side), 1.05),
                      CANE.dark};
    last.at.z = 0.8;
    for (int joint = 1; joint <= joints; joint++) {
        const double share = (double)joint / joints;
        MeshPoint next = {
            vec_along(last.at, vec_at_angle(heading), stride * lerp(1.25, 0.5, share)),
            tones_at(CANE, lightness + 0.35 * share)};
        next.at.z = depth;
        pen_stroke(pen, last, next, lerp(0.075, 0.04, share), lerp(0.07, 0.03, share));
        heading += side * stride * lerp(0.5, 3.2, share * share);
        last = next;
    }
}

// Dark leaves round the rim of a clump, and lighter ones over its face.
static void add_leaves(const Pen *pen, Rng *rng, int leaves) {
    for (int leaf = 0; leaf < leaves; leaf++) {
        const double share = (leaf + 0.5) / leaves, turn = leaf * 2.4 + rng_unit(rng);
        const Vec3 out = vec_scale(vec_at_angle(turn), 0.98 * sqrt(1 - share));
        const Vec3 way = vec_at_angle(turn + rng_between(rng, -1, 1));
        pen_diamond(
            pen, xyz(out.x, out.y, lerp(0.6, 1.15, sqrt(share))), vec_scale(way, 0.33),
            xyz(-way.y * 0.24, way.x * 0.24, 0),
            tones_at(LEAVES, 0.1 + 0.35 * out.y + 0.75 * share * rng_between(rng, 0.5, 1.2)));
    }
}

// Pale with a dark edge, to show against any sky.
static void add_barbs(const Pen *pen, Rng *rng, int barbs) {
    for (int barb = 0; barb < barbs; barb++) {
        const Vec3 out = vec_at_angle(FULL_TURN * (barb + rng_unit(rng) / 2) / barbs);
        const Vec3 across = {-out.y, out.x, 0};
        pen_diamond(pen, vec_along(xyz(0, 0, 0.5), out, 1), vec_scale(out, 0.55),
                    vec_scale(across, 0.22), HEART.dark);
        pen_diamond(pen, vec_along(xyz(0, 0, 0.55), out, 1), vec_scale(out, 0.42),
                    vec_scale(across, 0.12), CANE.light);
    }
}

static bool is_bed(const PartStage *stage, Box box) {
    return !stage_is_side_on(stage) && box.max.y - box.min.y < BED_HEIGHT;
}

// `burst` runs from 0 for a whole clump to 1, by when it has flown apart and shrunk to nothing.
static void add_clump(const PartStage *stage, Box cell, Vec3 middle, double burst) {
    const Vec3 home = box_centre(cell), half = box_half(cell);
    Rng rng = rng_stream((uint64_t)(part_noise(home, 0) * 1e9), "bramble", 0);
    const Vec3 away = vec_add(vec_unit(vec_sub(home, middle)), vec_scatter(&rng, xyz(1, 1, 1)));
    const Vec3 off = vec_scatter(&rng, vec_scale(half, 0.22));
    const Vec3 at =
        vec_along(vec_add(home, off), vec_add(away, xyz(0.7, 0.6, 0)), 1.1 * sqrt(burst));
    const double size =
        (1 - burst * burst) * (1 - burst) * stage_passed_scale(stage, cell.max.x + 1);
    if (size <= 0)
        return;
    const Vec3 radii = vec_scale(half, 1.36 * size);
    const Pen pen = stage_pen(stage, at);
    const bool is_far = stage_is_far(stage, at);
    pen_lump(&pen, &rng, xyz(0, 0.1 * radii.y, 0), vec_scale(radii, 0.95), is_far ? 5 : 6, HEART);
    const Pen face =
        pen_stretched(stage_facing_pen(stage, at), xyz(stage_is_side_on(stage) ? radii.x : radii.z,
                                                       radii.y, max_of(radii.x, radii.z)));
    static const struct {
        int canes, joints, leaves, barbs;
    } DETAILS[] = {{3, 7, 18, 6}, {2, 4, 7, 4}, {0, 0, 4, 2}};
    const bool is_twice_as_far = stage_is_far(stage, vec_lerp(stage->eye, at, 0.5));
    const size_t level = is_twice_as_far && !stage_is_side_on(stage) && !stage->frame->is_survey
                             ? 2
                             : (size_t)is_far + is_bed(stage, cell);
    for (int cane = 0; cane < DETAILS[level].canes; cane++)
        add_cane(&face, &rng, DETAILS[level].joints);
    add_leaves(&face, &rng, DETAILS[level].leaves);
    add_barbs(&face, &rng, DETAILS[level].barbs);
}

static void add_stubs(const PartStage *stage, Box cell) {
    const Vec3 foot = {box_centre(cell).x, cell.min.y, box_centre(cell).z};
    if (stage_ground_under(stage, vec_add(foot, xyz(0, 0.1, 0))) < foot.y - 0.2)
        return;
    const Pen pen = stage_pen(stage, foot);
    for (int stub = -1; stub <= 1; stub++) {
        const double height = lerp(0.16, 0.36, part_noise(foot, 2 + stub));
        pen_limb(&pen, corner(stub * 0.2, 0, stub * -0.2, CANE.dark),
                 corner(stub * 0.34, height, stub * -0.3, CANE.light), 0.06, 0.045, 3);
    }
}

// The pen's +x is the way that the arrows point.
static void add_arrows(const Pen *pen) {
    for (int i = 0; i < 2; i++) {
        part_chevron(pen, xyz(0.12 + 0.32 * i, 0, 0), 0.33, 0.27, accents.band.dark);
        part_chevron(pen, xyz(0.05 + 0.32 * i, 0, 0.03), 0.28, 0.15, accents.boost.light);
    }
}

// The move that bursts it: along the way for a dash, which does at any height, and down in each
// lane for a slide.
static void add_signs(const PartStage *stage, const Cells *cells) {
    const Box box = cells->box;
    const double proud = max_of(cells->size.x, cells->size.z) * 0.6;
    const double size = (1 + 0.08 * sin(stage->seconds * 8)) * stage_passed_scale(stage, box.min.x);
    if (stage_is_side_on(stage)) {
        const Cells rows = cells_of(box, xyz(INFINITY, SIGN_PITCH, INFINITY), (Cell){1, 12, 1});
        // A very tall one is met in a jump, and its foot may stand among thorns.
        for (Cell row = {.y = rows.count.y > 2}; row.y < rows.count.y; row.y++) {
            const Vec3 at = {box.min.x + cells->size.x / 2, box_centre(cells_box(&rows, row)).y,
                             box.max.z + proud};
            const Pen pen = pen_scaled(stage_facing_pen(stage, at), 1.3 * size);
            add_arrows(&pen);
        }
    } else if (stage->camera == CAMERA_CHASE && size > 0) {
        const double y = min_of(box_centre(box).y, box.min.y + 1);
        const Cells lanes = cells_of(box, xyz(INFINITY, INFINITY, LANE_WIDTH), (Cell){1, 1, 3});
        for (Cell lane = {0}; lane.z < lanes.count.z; lane.z++) {
            const Vec3 at = {box.min.x - proud, y + 0.1, box_centre(cells_box(&lanes, lane)).z};
            const Pen pen =
                pen_turned(pen_scaled(stage_facing_pen(stage, at), 1.4 * size), AXIS_Z, -90);
            add_arrows(&pen);
        }
    }
}

// Whether a cell is on a side of the bramble that the eye can see. Clumps are round, so that
// includes a side which is nearly edge on.
static bool is_outer(const PartStage *stage, const Cells *cells, Cell cell) {
    const Cell count = cells->count;
    const Box within = box_grown(cells->box, -0.4);
    const Vec3 eye = stage->eye;
    return (cell.y == count.y - 1 && eye.y > within.max.y - 1) ||
           (cell.z == 0 && eye.z < within.min.z) ||
           (cell.z == count.z - 1 && eye.z > within.max.z) ||
           cell.x == (eye.x < cells->box.max.x ? 0 : count.x - 1);
}

void bramble_draw(const PartStage *stage, const Part *part, Box box) {
    const PartMark *mark = run_mark_of(stage->frame->run, part);
    const double burst =
        mark && mark->broken ? min_of(stage_mark_age(stage, mark) / BURST_SECONDS, 1) : 0;
    if (stage_is_side_on(stage)) {
        box.min.z = box_centre(box).z - 0.5;
        box.max.z = box.min.z + 1;
    }
    const Cells cells =
        cells_of(box, is_bed(stage, box) ? xyz(1.7, 0.85, 1.15) : xyz(0.95, 0.85, 0.85),
                 (Cell){INT32_MAX, stage_is_side_on(stage) ? INT32_MAX : 8, 10});
    Cell first, last;
    cells_within(&cells, box_grown(stage->seen, 1), &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            for (cell.y = first.y; cell.y <= last.y && stage_has_room(stage); cell.y++) {
                if (burst < 1 && is_outer(stage, &cells, cell))
                    add_clump(stage, cells_box(&cells, cell), box_centre(box), burst);
                if (burst > 0 && cell.y == 0)
                    add_stubs(stage, cells_box(&cells, cell));
            }
    if (burst == 0)
        add_signs(stage, &cells);
}
