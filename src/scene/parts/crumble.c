// Crumbling ground: loose, cracked stones. A column of them shakes under the feet, and falls where
// the runner has dropped through or left it behind. To the controller the ground is whole again
// once the runner is out of it, so a column forms again wherever the runner could meet it.
// A crumbling wall comes down a stone at a time.
#include <string.h>

#include "scene/parts/course_parts_internal.h"

#define PROUD 0.05 // above a path or a terrace of the same height
#define SHAKE_SECONDS 0.3
#define SHAKE_METRES 6.0
#define FALL_SECONDS 0.9
#define FALL_GRAVITY 26.0
#define MEND_SECONDS 0.22
#define LEAST_GONE 0.25 // seconds that a column is gone, even with the runner near
#define MOST_GONE 1.6   // and at most, for a runner who can turn round
#define NEAR_METRES 1.6 // within this, such a runner could be back on a column at once

#define BAND_DEPTH (WALL_LINE_DEPTH - 0.5) // where any wall has its run band
#define SHED_METRES 11.0 // the furthest ahead of the runner that a wall loses a stone

static const Tones STONE = {HEX(0xE8C9A2), HEX(0x8C6250)};
static const Tint CRACK = HEX(0x40262C);

static Cells stones_of(const Part *part, bool is_side_on) {
    if (!is_side_on && part_is_run_wall(part))
        return cells_of(part->box, xyz(1.7, 1.2, 1.7), (Cell){INT32_MAX, 12, 10});
    return is_side_on ? cells_of(part->box, xyz(1, 1, INFINITY), (Cell){INT32_MAX, INT32_MAX, 1})
                      : cells_of(part->box, xyz(1.5, 1.2, 1.2), (Cell){INT32_MAX, 5, 10});
}

// Where a point of a part's box is once the part has been turned by `degrees`.
static Vec3 turned_with(const Part *part, Vec3 at, double degrees) {
    const VecXZ centre = xz_of(box_centre(part->box));
    return degrees == 0
               ? at
               : xz_at(xz_add(centre, xz_turned(xz_sub(xz_of(at), centre), heading_xz(degrees))),
                       at.y);
}

// A wall's stone is remembered as a column of no size, at its middle.
static Box wall_stone_box(const Part *part, const Cells *cells, Cell cell) {
    const Vec3 at = turned_with(part, box_centre(cells_box(cells, cell)), part->yaw);
    return (Box){at, at};
}

static int32_t band_row(const Cells *cells) {
    return (int32_t)max_of(cells->count.y - 1 - floor(BAND_DEPTH / cells->size.y), 1);
}

static Box column_box(const Cells *cells, Cell cell) {
    Box box = cells_box(cells, cell);
    box.min.y = cells->box.min.y;
    box.max.y = cells->box.max.y;
    return box;
}

// The index of a column among the loose ones, or their count if it is not one.
static uint32_t find_column(const PartMotion *motion, const Box *box) {
    uint32_t i = 0;
    while (i < motion->column_count && (motion->columns[i].box.min.x != box->min.x ||
                                        motion->columns[i].box.min.z != box->min.z ||
                                        motion->columns[i].box.min.y != box->min.y))
        i++;
    return i;
}

// Motion

static void forget_column(PartMotion *motion, uint32_t index) {
    motion->column_count--;
    memmove(&motion->columns[index], &motion->columns[index + 1],
            (motion->column_count - index) * sizeof(LooseColumn));
}

static void loosen(PartMotion *motion, Box box, bool gives_way) {
    uint32_t index = find_column(motion, &box);
    if (index == MOST_LOOSE_COLUMNS) {
        forget_column(motion, 0);
        index--;
    }
    LooseColumn *column = &motion->columns[index];
    if (index == motion->column_count) {
        *column = (LooseColumn){.box = box};
        motion->column_count++;
    }
    column->trodden = 0;
    if (gives_way && (column->fallen == 0 || column->mended > 0))
        *column = (LooseColumn){.box = box, .fallen = TICK_SECONDS};
}

static bool is_at_wall(const Run *run) {
    return run->runner.state == STATE_WALL_RUN || run->events & EVENT_BIT(EVENT_WALL_END);
}

// All of a wall falls behind the runner. Ahead, some stones fall from over and under the band, and
// more when it gives way.
static void shed_stones(PartMotion *motion, const Run *run, const Part *part, Box touch) {
    const Cells cells = stones_of(part, false);
    const VecXZ way = wall_direction(&run->runner.wall);
    const bool gives_way = run->events & EVENT_BIT(EVENT_CRUMBLE);
    Cell first, last;
    cells_within(&cells, box_grown(touch, SHED_METRES), &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            for (cell.y = first.y; cell.y <= last.y; cell.y++) {
                const Box stone = wall_stone_box(part, &cells, cell);
                const double ahead = xz_dot(xz_of(vec_sub(stone.min, run->runner.position)), way);
                const double luck = part_noise(stone.min, 12);
                const bool is_loose = cell.y != band_row(&cells) && luck < (gives_way ? 0.8 : 0.3);
                const double lead = is_loose    ? lerp(SHED_METRES, 3, fraction_of(luck * 23))
                                    : gives_way ? 3
                                                : -0.5 - luck;
                if (ahead < lead && ahead > -3)
                    loosen(motion, stone, true);
            }
}

static void loosen_within(PartMotion *motion, const Run *run, Box touch, bool gives_way) {
    const Pieces pieces = course_pieces(run->course, touch.min.x - MOVER_MOST_METRES, touch.max.x);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (part->kind != PART_CRUMBLE)
                continue;
            const Vec3 middle = box_centre(touch);
            const Box own =
                box_moved(touch, vec_sub(turned_with(part, middle, -part->yaw), middle));
            if (!box_overlaps(&part->box, &own))
                continue;
            if (is_at_wall(run)) {
                if (part_is_run_wall(part))
                    shed_stones(motion, run, part, own);
                continue;
            }
            const Cells cells = stones_of(part, VIEWS[run->runner.view].camera == CAMERA_SIDE_ON);
            Cell first, last;
            cells_within(&cells, own, &first, &last);
            for (Cell cell = first; cell.x <= last.x; cell.x++)
                for (cell.z = first.z; cell.z <= last.z; cell.z++)
                    loosen(motion, column_box(&cells, cell), gives_way);
        }
}

// Returns whether the column is still loose.
static bool age_column(LooseColumn *column, const Run *run, const Box *body) {
    const DerivedTuning *derived = &run->move_context.views[run->runner.view];
    const bool can_return = derived->walks || derived->steering == STEERING_LOOK;
    const Box reach = box_grown(*body, NEAR_METRES);
    const bool is_left =
        column->box.min.y == column->box.max.y ||
        (can_return ? !box_overlaps(&reach, &column->box) : column->box.max.x < body->min.x - 0.2);
    column->trodden += TICK_SECONDS;
    if (column->fallen == 0) {
        column->fallen = is_left && column->trodden > 0.08 ? TICK_SECONDS : 0;
        return true;
    }
    column->fallen += TICK_SECONDS;
    const bool is_needed = is_left ? can_return && column->fallen > MOST_GONE
                                   : !run->runner.parts.crumbled && column->fallen > LEAST_GONE;
    if (column->mended > 0 || is_needed)
        column->mended += TICK_SECONDS / MEND_SECONDS;
    return column->mended < 1 && column->box.max.x > body->min.x - COURSE_BEHIND_METRES;
}

void crumble_tick(PartMotion *motion, const Run *run) {
    const Runner *runner = &run->runner;
    const bool treads = runner->parts.surface == SURFACE_CRUMBLE;
    if (!motion->column_count && !treads && !runner->parts.crumbled && !is_at_wall(run))
        return;
    const Box body = move_context_body(&run->move_context, runner);
    for (uint32_t i = motion->column_count; i-- > 0;)
        if (!age_column(&motion->columns[i], run, &body))
            forget_column(motion, i);
    if (run->result == RESULT_RUNNING && is_at_wall(run))
        loosen_within(motion, run, box_grown(body, 0.6), true);
    if (run->result != RESULT_RUNNING || (!treads && !runner->parts.crumbled))
        return;
    // Stones give way a little ahead of a falling body, so that it is never inside them.
    const Box under = box_swept(body, xyz(0, -0.1, 0));
    const Vec3 soon = {runner->velocity.x * 0.12, 0, runner->velocity.z * 0.12};
    if (runner->parts.crumbled)
        loosen_within(motion, run, box_swept(box_grown(under, 0.25), soon), true);
    else
        loosen_within(motion, run, (Box){under.min, {under.max.x, body.min.y, under.max.z}}, false);
}

// Stones

// A corner of the lattice. Inner ones are moved, so that no crack is straight.
static Vec3 lattice_corner(const Cells *cells, Cell cell) {
    const Vec3 at = cells_box(cells, cell).min;
    const Cell count = cells->count;
    const Vec3 free = {(cell.x > 0 && cell.x < count.x), (cell.y > 0 && cell.y < count.y),
                       (cell.z > 0 && cell.z < count.z)};
    const Vec3 luck = {part_noise(at, 0) - 0.5, part_noise(at, 1) - 0.5, part_noise(at, 2) - 0.5};
    Vec3 moved = vec_add(at, vec_stretch(vec_stretch(luck, free), vec_scale(cells->size, 0.46)));
    if (cell.y == 0)
        moved.y += min_of(cells->size.y, 1) * 0.3 * part_noise(at, 3);
    return moved;
}

// A crack that wanders in from one edge of a face. The corners are in order round it.
static void add_crack(const Pen *pen, const MeshPoint face[4], Vec3 out, double luck) {
    const int edge = (int)(luck * 4);
    const Vec3 from = face[edge].at, to = face[(edge + 1) % 4].at;
    const Vec3 way = vec_unit(vec_sub(to, from));
    const double along = 0.3 + 0.4 * fraction_of(luck * 17);
    const Vec3 start = vec_along(vec_lerp(from, to, along), out, 0.012);
    const Vec3 across = vec_sub(vec_lerp(face[(edge + 3) % 4].at, face[(edge + 2) % 4].at, along),
                                vec_lerp(from, to, along));
    const Tint tint = tint_mix(CRACK, STONE.dark, 0.25);
    MeshPoint last[2];
    for (int joint = 0; joint < 4; joint++) {
        const double swerve = joint ? (joint % 2 ? 0.11 : -0.07) * (along < 0.5 ? 1 : -1) : 0;
        const Vec3 at = vec_along(vec_along(start, across, 0.24 * joint), way, swerve);
        const double half = 0.016 * (3 - joint);
        const MeshPoint next[2] = {{vec_along(at, way, -half), tint},
                                   {vec_along(at, way, half), tint}};
        if (joint)
            pen_quad(pen, last[0], last[1], next[1], next[0]);
        last[0] = next[0];
        last[1] = next[1];
    }
}

// A pale face, bevelled down to the dark of the gaps round it. Its lower corners come first.
static void add_face(const Pen *pen, const Vec3 outer[4], Vec3 out, Tint tint, double luck,
                     bool is_far) {
    const Vec3 middle =
        vec_lerp(vec_lerp(outer[0], outer[2], 0.5), vec_lerp(outer[1], outer[3], 0.5), 0.5);
    MeshPoint gap[4], rim[4], inner[4];
    for (int i = 0; i < 4; i++) {
        const Vec3 inward = vec_sub(middle, outer[i]);
        const double inset = min_of(0.07 / vec_length(inward), 0.15);
        const Tint own = tint_scale(tint, i < 2 ? 0.9 : 1);
        gap[i] = (MeshPoint){vec_along(outer[i], out, -0.036), CRACK};
        rim[i] = (MeshPoint){vec_along(vec_along(outer[i], inward, inset), out, -0.025), own};
        inner[i] = (MeshPoint){vec_along(outer[i], inward, inset * (is_far ? 1.8 : 2.5)), own};
    }
    pen_quad(pen, gap[0], gap[1], gap[2], gap[3]);
    pen_quad(pen, inner[0], inner[1], inner[2], inner[3]);
    if (is_far)
        return;
    static const double BEVEL_LIGHT[4] = {0.62, 0.8, 1.14, 0.92};
    for (int i = 0; i < 4; i++) {
        const Tint bevel = tint_scale(tint, BEVEL_LIGHT[i]);
        pen_quad(pen, (MeshPoint){rim[i].at, bevel}, (MeshPoint){rim[(i + 1) % 4].at, bevel},
                 (MeshPoint){inner[(i + 1) % 4].at, bevel}, (MeshPoint){inner[i].at, bevel});
    }
    if (fraction_of(luck * 29) < 0.75)
        add_crack(pen, inner, out, luck);
}

// The chevron and the bright edges of the run band, on one stone's face.
static void add_band_marks(const Pen *pen, const Vec3 outer[4], Vec3 out) {
    const Pen glow = pen_lit(pen_moved(*pen, vec_scale(out, 0.02)), 0);
    const Tint tint = accents.chevron;
    for (int edge = 0; edge < 2; edge++) {
        const double from = edge ? 0.87 : 0.07, to = from + 0.06;
        pen_quad(&glow, (MeshPoint){vec_lerp(outer[0], outer[3], from), tint},
                 (MeshPoint){vec_lerp(outer[1], outer[2], from), tint},
                 (MeshPoint){vec_lerp(outer[1], outer[2], to), tint},
                 (MeshPoint){vec_lerp(outer[0], outer[3], to), tint});
    }
    const Pen middle = pen_moved(glow, vec_lerp(outer[0], outer[2], 0.5));
    if (out.x == 0)
        part_chevron(&middle, xyz(0.35, 0, 0), 0.33, 0.42, tint);
    else
        pen_diamond(&middle, xyz(0, 0, 0), xyz(0, 0, 0.3), xyz(0, 0.3, 0), tint);
}

// From 0 to 1. The shaking spreads from the feet, or in first person it would not be seen.
static double shake_of(const PartStage *stage, const LooseColumn *column, Vec3 middle) {
    const Run *run = stage->frame->run;
    if (column)
        return smoothstep(SHAKE_SECONDS, 0, column->trodden);
    const Runner *runner = &run->runner;
    const Vec3 away = vec_sub(middle, stage->frame->fox.feet);
    const bool is_run =
        runner->state == STATE_WALL_RUN && fabs(xz_dot(xz_of(away), runner->wall.normal)) < 1.5;
    if (run->result != RESULT_RUNNING || (runner->parts.surface != SURFACE_CRUMBLE && !is_run))
        return 0;
    return 0.6 * smoothstep(is_run ? SHED_METRES : SHAKE_METRES, 1, vec_length(away));
}

// A pen at a stone's middle, as it shakes, falls or forms again. False if it is gone.
static bool stone_pen(const PartStage *stage, const LooseColumn *column, Vec3 middle, Pen *pen) {
    *pen = stage_pen(stage, middle);
    const double shake = shake_of(stage, column, middle);
    if (!column && shake == 0)
        return true;
    const double luck = part_noise(middle, 4) - 0.5, late = stage->frame->blend * TICK_SECONDS;
    const Axis axis = stage_is_side_on(stage) || luck > 0 ? AXIS_Z : AXIS_X;
    if (column && column->mended > 0) {
        const double whole = smoothstep(-0.3, 1, column->mended + late / MEND_SECONDS);
        *pen = pen_scaled(pen_turned(*pen, axis, 120 * luck * (1 - whole)), whole);
    } else if (column && column->fallen > 0) {
        const double age = (column->fallen + late) * (1 + 0.4 * luck);
        if (age >= FALL_SECONDS)
            return false;
        // Side-on they fall behind the fox, and do not hide it.
        const double back = stage_is_side_on(stage) ? 1.6 * smoothstep(0, 0.1, age) : 0;
        *pen = pen_moved(*pen, xyz(luck * age, -(3 + FALL_GRAVITY / 2 * age) * age, -back));
        // A wall's stone breaks out of the face, and is small before it can be in the eye's way.
        if (column->box.min.y == column->box.max.y) {
            const double out = smoothstep(0, 0.2, age);
            *pen = pen_scaled(pen_moved(*pen, xz_at(xz_scale(stage->frame->run->runner.wall.normal,
                                                             (1.1 + luck) * out),
                                                    2 * age)),
                              1 - 0.6 * out);
        }
        *pen = pen_scaled(pen_turned(*pen, axis, 260 * luck * age),
                          lerp(0.9, 0.01, pow(age / FALL_SECONDS, 2)));
    } else {
        const double beat = stage->seconds * 62 + luck * 40;
        *pen = pen_moved(
            *pen, vec_scale(xyz(0.045 * sin(beat), column ? -0.05 : 0, 0.03 * cos(beat)), shake));
        *pen =
            pen_turned(*pen, axis, (stage_is_side_on(stage) ? 5 : 2.5) * shake * sin(beat * 0.77));
    }
    return true;
}

// A chip that drops from under a stone, again and again.
static void add_grit(const PartStage *stage, Box stone) {
    const double luck = part_noise(stone.min, 11), age = fraction_of(stage->seconds * 0.8 + luck);
    const Vec3 at = {lerp(stone.min.x, stone.max.x, fraction_of(luck * 31)),
                     stone.min.y + 0.2 - 1.9 * age * age, lerp(stone.min.z, stone.max.z, 0.7)};
    const Pen pen = stage_facing_pen(stage, at);
    const Vec3 way = vec_scale(vec_at_angle(age * 7), 0.11 * smoothstep(1, 0.6, age));
    pen_diamond(&pen, xyz(0, 0, 0), way, xyz(-way.y * 0.7, way.x * 0.7, 0),
                tones_at(STONE, luck * 0.6));
}

static void add_stone(const PartStage *stage, const Part *part, const Cells *cells, Cell cell,
                      const LooseColumn *column, bool is_exposed) {
    // The corners of each face, in which bits 0, 1 and 2 stand for x, y and z. The lower come
    // first.
    static const struct {
        int corners[4];
        Vec3 out;
        double lightness;
    } FACES[] = {{{2, 6, 7, 3}, {0, 1, 0}, 0.8},  {{0, 4, 5, 1}, {0, -1, 0}, 0.1},
                 {{0, 4, 6, 2}, {-1, 0, 0}, 0.5}, {{1, 5, 7, 3}, {1, 0, 0}, 0.4},
                 {{0, 1, 3, 2}, {0, 0, -1}, 0.6}, {{4, 5, 7, 6}, {0, 0, 1}, 0.75}};
    const Cell count = cells->count;
    const bool is_outer[6] = {cell.y == count.y - 1, cell.y == 0, cell.x == 0,
                              cell.x == count.x - 1, cell.z == 0, cell.z == count.z - 1};
    const Vec3 middle = box_centre(cells_box(cells, cell)),
               at = turned_with(part, middle, part->yaw);
    const Vec3 to_eye = vec_sub(turned_with(part, stage->eye, -part->yaw), middle);
    const bool is_wall = stage->camera == CAMERA_FIRST_PERSON && part_is_run_wall(part);
    if (cell.y == 0 && !column && stage->camera != CAMERA_CHASE && !stage_is_far(stage, middle) &&
        (cell.x == 0 || cell.z == count.z - 1))
        add_grit(stage, box_moved(cells_box(cells, cell), vec_sub(at, middle)));
    unsigned shown = 0; // a bit for each face: a loose stone may turn any of them to the eye
    for (int face = 0; face < 6; face++)
        if (column || ((is_outer[face] || (is_exposed && (face > 1 || is_wall))) &&
                       vec_dot(FACES[face].out, to_eye) > 0))
            shown |= 1U << face;
    Pen pen;
    if (!shown || !stone_pen(stage, column, at, &pen))
        return;
    pen = pen_turned(pen, AXIS_Y, -part->yaw);
    Vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = vec_sub(
            lattice_corner(cells, (Cell){cell.x + i % 2, cell.y + i / 2 % 2, cell.z + i / 4}),
            middle);
    for (int face = 0; face < 6; face++) {
        if (!(shown >> face & 1))
            continue;
        const int *of = FACES[face].corners;
        const Vec3 outer[4] = {corners[of[0]], corners[of[1]], corners[of[2]], corners[of[3]]};
        const double luck = part_noise(middle, 5 + face);
        const bool is_band = is_wall && cell.y == band_row(cells) && face > 1 && is_outer[face];
        add_face(&pen, outer, FACES[face].out,
                 tones_at(is_band ? accents.band : STONE,
                          FACES[face].lightness + 0.55 * (fraction_of(luck * 7) - 0.55)),
                 luck, stage_is_far(stage, middle));
        if (is_band)
            add_band_marks(&pen, outer, FACES[face].out);
    }
}

// Only near a loose column can the sides between stones be seen.
static Box loose_stretch(const PartMotion *motion) {
    Box loose = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const LooseColumn *each = motion->columns; each < motion->columns + motion->column_count;
         each++) {
        loose.min.x = min_of(loose.min.x, each->box.min.x - 0.1);
        loose.max.x = max_of(loose.max.x, each->box.max.x + 0.1);
    }
    return loose;
}

void crumble_draw(const PartStage *stage, const Part *part, Box box) {
    const PartMotion *motion = stage->frame->part_motion;
    const Cells columns = stones_of(part, stage_is_side_on(stage));
    const bool is_wall = stage->camera == CAMERA_FIRST_PERSON && part_is_run_wall(part);
    box = stage_ground_box(stage, box);
    box.max.y += stage_is_side_on(stage) ? 0 : PROUD;
    const Cells cells = cells_of(box, xyz(1e-9, 1e-9, 1e-9), columns.count);
    const Box loose = loose_stretch(motion);
    Cell first, last;
    cells_within(&cells, box_grown(stage->seen, 2), &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++) {
            const Box whole = column_box(&columns, cell);
            const Box reach = box_grown(whole, is_wall ? 3 : 0);
            const bool is_exposed = reach.max.x > loose.min.x && reach.min.x < loose.max.x;
            for (cell.y = first.y; cell.y <= last.y && stage_has_room(stage); cell.y++) {
                const Box key = is_wall ? wall_stone_box(part, &columns, cell) : whole;
                const uint32_t index =
                    is_exposed ? find_column(motion, &key) : motion->column_count;
                add_stone(stage, part, &cells, cell,
                          index < motion->column_count ? &motion->columns[index] : NULL,
                          is_exposed);
            }
        }
}
