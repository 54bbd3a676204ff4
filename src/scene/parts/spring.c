// A spring: a spotted mushroom on a pleated stalk. It squashes when it is hit, and wobbles.
#include "core/base/memory.h"
#include "scene/parts/course_parts_internal.h"

#define WOBBLE_SECONDS 1.0
#define WIDEST 2.6 // a longer or wider spring is a bed of mushrooms

enum {
    CAP_SIDES = 12
};

// The cap's profile from its rim up, for a mushroom 1 tall with a radius of 1.
static const struct {
    double height, radius, lightness;
} CAP[] = {{0.46, 0.9, 0}, {0.54, 1, 0.35}, {0.74, 0.88, 0.75}, {0.92, 0.55, 1}, {1, 0, 1}};

static void add_stalk(const Pen *pen) {
    const Tint pale = accents.cream, fold = tint_mix(accents.cream, accents.satchel, 0.65);
    static const LatheLevel stalk[] = {{0, 460, 0},   {100, 260, 1}, {180, 420, 0}, {270, 240, 1},
                                       {350, 400, 0}, {420, 240, 1}, {460, 900, 1}};
    const Tint tints[] = {pale, fold};
    pen_lathe(pen, stalk, COUNT_OF(stalk), tints, 8, LATHE_OPEN);
}

static void add_cap(const Pen *pen, double flash, int sides) {
    Section cap[COUNT_OF(CAP)];
    for (size_t i = 0; i < COUNT_OF(CAP); i++)
        cap[i] =
            (Section){{0, CAP[i].height, 0},
                      CAP[i].radius,
                      CAP[i].radius,
                      tint_mix(tones_at(accents.boost, CAP[i].lightness), accents.cream, flash)};
    pen_loft(pen, &(Loft){cap, COUNT_OF(cap), sides, .up = {1, 0, 0}});
}

// Each spot lies on one band of the cap, a little proud of it.
static void add_spots(const Pen *pen) {
    const Pen flat = pen_lit(*pen, 0.2);
    for (int spot = 0; spot < 10; spot++) {
        const size_t band = spot < 6 ? 1 : 2;
        const double turn = FULL_TURN * (spot < 6 ? (spot + 0.5) / 6 : (spot + 0.3) / 4);
        const Vec3 out = {cos(turn), 0, sin(turn)}, across = {-out.z, 0, out.x};
        const Vec3 low =
            vec_along(xyz(0, CAP[band].height + 0.012, 0), out, CAP[band].radius + 0.02);
        const Vec3 high =
            vec_along(xyz(0, CAP[band + 1].height + 0.012, 0), out, CAP[band + 1].radius + 0.02);
        const Vec3 middle = vec_lerp(low, high, 0.5), up = vec_scale(vec_sub(high, low), 0.42);
        MeshPoint rim[6];
        for (int i = 0; i < 6; i++) {
            const Vec3 spoke = vec_at_angle(FULL_TURN * i / 6);
            rim[i] = (MeshPoint){vec_along(vec_along(middle, up, spoke.y), across, 0.19 * spoke.x),
                                 accents.cream};
        }
        pen_quad(&flat, rim[0], rim[1], rim[2], rim[3]);
        pen_quad(&flat, rim[3], rim[4], rim[5], rim[0]);
    }
}

// An arrow that floats up from the cap, again and again.
static void add_arrow(const PartStage *stage, Vec3 top, double phase) {
    const double age = fraction_of(stage->seconds * 1.1 + phase);
    const double opacity = 0.95 * smoothstep(0, 0.2, age) * smoothstep(1, 0.6, age) *
                           smoothstep(2, 5, vec_length(vec_sub(top, stage->eye)));
    const Pen pen =
        pen_turned(stage_facing_pen(stage, vec_add(top, xyz(0, 0.5 + 0.7 * age, 0))), AXIS_Z, 90);
    part_chevron(&pen, xyz(0.05, 0, -0.02), 0.34, 0.27,
                 tint_fade(accents.band.dark, opacity * 0.7));
    part_chevron(&pen, xyz(0, 0, 0), 0.3, 0.15, tint_fade(accents.cream, opacity));
}

static void add_mushroom(const PartStage *stage, Box box, double age) {
    const Vec3 half = box_half(box), centre = box_centre(box),
               foot = {centre.x, box.min.y, centre.z};
    const double phase = part_noise(foot, 0);
    const double swing = age < WOBBLE_SECONDS ? exp(-5.5 * age) * (1 - age / WOBBLE_SECONDS) : 0;
    const double hit = swing > 0 ? -0.7 * swing * sin(age * 24 + 0.7) : 0;
    const double tall = 1 + hit + 0.035 * sin(stage->seconds * 5 + phase * FULL_TURN);
    // The cap overhangs the box, and stands a little above a box that is only a pad.
    const double height = max_of(2 * half.y, min_of(1.3 * half.x, 1)) * 1.1;
    const double radius = half.x + (stage_is_side_on(stage) ? 0.35 : 0.1);
    const Vec3 size = {radius / sqrt(tall), height * tall,
                       (stage_is_side_on(stage) ? radius : half.z + 0.1) / sqrt(tall)};
    const Pen leaning =
        pen_turned(stage_pen(stage, foot), stage_is_side_on(stage) ? AXIS_Z : AXIS_X,
                   swing > 0 ? 14 * swing * sin(age * 17) : 0);
    const Pen pen = pen_stretched(leaning, size);
    const ModelMark before = model_mark(stage->pen.model);
    add_stalk(&pen);
    add_cap(&pen, 0.7 * smoothstep(0.15, 0, age), stage_is_far(stage, foot) ? 8 : CAP_SIDES);
    stage_outline(stage, before, foot);
    add_spots(&pen);
    stage_shadow(stage, vec_add(foot, xyz(0, 0.1, 0)), min_of(size.x, size.z) * 1.1);
    if (swing == 0)
        add_arrow(stage, vec_add(foot, xyz(0, height, 0)), phase);
}

void spring_draw(const PartStage *stage, const Part *part, Box box) {
    const double age = stage_mark_age(stage, run_mark_of(stage->frame->run, part));
    const double width = clamp(min_of(box.max.x - box.min.x, box.max.z - box.min.z), 1.8, WIDEST);
    const Cells cells = cells_of(box, xyz(width, INFINITY, width),
                                 (Cell){INT32_MAX, 1, stage_is_side_on(stage) ? 1 : 8});
    Cell first, last;
    cells_within(&cells, box_grown(stage->seen, 1), &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z && stage_has_room(stage); cell.z++)
            add_mushroom(stage, cells_box(&cells, cell), age);
}
