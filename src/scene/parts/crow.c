// A crow: it flaps along its path, is knocked down a little by a bounce, and flies off when it is
// scattered. The pen is at its middle, it faces +x, and its body is about 1 long.
#include "core/base/memory.h"
#include "scene/parts/course_parts_internal.h"

#define FLAPS_A_SECOND 2.6
#define KNOCK_SECONDS 0.7
#define FLEE_SECONDS 1.3

static const Tones FEATHERS = {HEX(0x5A5C9A), HEX(0x191630)};
static const Tones BEAK = {HEX(0xFFD27A), HEX(0xD9862E)};

static void add_body(const Pen *pen) {
    const Tint back = tones_at(FEATHERS, 0.55), dark = tones_at(FEATHERS, 0.12);
    const Section body[] = {{{-0.82, 0.1, 0}, 0.03, 0.27, FEATHERS.light},
                            {{-0.42, 0.02, 0}, 0.1, 0.13, dark},
                            {{-0.14, -0.02, 0}, 0.29, 0.29, back},
                            {{0.16, 0, 0}, 0.3, 0.3, back},
                            {{0.34, 0.1, 0}, 0.2, 0.2, dark},
                            {{0.48, 0.18, 0}, 0.23, 0.22, back},
                            {{0.66, 0.17, 0}, 0.12, 0.12, dark}};
    const Section beak[] = {{{0.62, 0.16, 0}, 0.12, 0.11, BEAK.light},
                            {{0.98, 0.07, 0}, 0, 0, BEAK.light}};
    pen_loft(pen, &(Loft){body, COUNT_OF(body), 6, {0, 1, 0}, .belly = &FEATHERS.dark});
    pen_loft(pen, &(Loft){beak, 2, 4, {0, 1, 0}, .belly = &BEAK.dark});
}

// A wing has two joints, and its tip lags behind its root. `side` is the sign of z.
static void add_wing(const Pen *pen, int side, double beat) {
    const double root = 0.25 + 0.85 * sin(beat), tip = 0.1 + 1.1 * sin(beat - 0.8);
    const Vec3 shoulder = {0.04, 0.12, side * 0.16};
    const Vec3 wrist = vec_along(shoulder, xyz(0.1, sin(root), side * cos(root)), 0.5);
    const Vec3 out = {-0.3, sin(tip), side * cos(tip)};
    const Section wing[] = {{shoulder, 0.22, 0.06, FEATHERS.dark},
                            {wrist, 0.36, 0.05, tones_at(FEATHERS, 0.4)},
                            {vec_along(wrist, out, 0.2), 0.33, 0.04, tones_at(FEATHERS, 0.6)}};
    pen_loft(pen, &(Loft){wing, COUNT_OF(wing), 4, .up = {1, 0, 0}});
    for (int feather = 0; feather < 3; feather++) {
        const Vec3 from = vec_add(vec_along(wrist, out, 0.12), xyz(0.15 - 0.16 * feather, 0, 0));
        const Vec3 to =
            vec_add(vec_along(from, out, 0.55 - 0.09 * feather), xyz(0.1 - 0.14 * feather, 0, 0));
        const Section quill[] = {{from, 0.13, 0.04, tones_at(FEATHERS, 0.5)},
                                 {to, 0, 0, FEATHERS.light}};
        pen_loft(pen, &(Loft){quill, 2, 4, .up = {1, 0, 0}});
    }
}

static void add_eyes(const Pen *pen, bool is_startled) {
    for (int side = -1; side <= 1; side += 2) {
        const Pen eye = pen_lit(
            pen_turned(pen_moved(*pen, xyz(0.55, 0.25, side * 0.19)), AXIS_Y, 90 - side * 72), 0);
        pen_disc(&eye, circle(xyz(0, 0, 0.01), is_startled ? 0.13 : 0.095, 6), accents.cream,
                 accents.cream);
        pen_disc(&eye, circle(xyz(0, 0, 0.025), 0.05, 5), accents.eye, accents.eye);
    }
}

// Side-on it faces the way that it flies, and turns at each end. Otherwise it faces the runner, so
// that its wings show, and banks. `velocity` is in metres for each metre of the clock.
static Pen headed(const PartStage *stage, Pen pen, Vec3 velocity) {
    if (stage_is_side_on(stage)) {
        const double onward = smoothstep(0, 0.05, velocity.x);
        return pen_turned(pen_turned(pen, AXIS_X, 14), AXIS_Y, lerp(-168, -12, onward));
    }
    const double across = clamp(velocity.z * 5, -1, 1);
    return pen_turned(pen_turned(pen, AXIS_Y, 180 + 35 * across), AXIS_X, -18 * across);
}

void crow_draw(const PartStage *stage, const Part *part, Box box) {
    const Run *run = stage->frame->run;
    const PartMark *mark = run_mark_of(run, part);
    const double age = stage_mark_age(stage, mark), clock = run_clock(run, stage->frame->blend);
    const bool flees = mark && mark->broken, is_knocked = !flees && age < KNOCK_SECONDS;
    if (flees && age > FLEE_SECONDS)
        return;
    Vec3 at = box_centre(box);
    Vec3 velocity =
        vec_sub(part_bounds_at(part, clock + 0.5).min, part_bounds_at(part, clock - 0.5).min);
    const Vec3 half = box_half(box);
    double size =
        clamp(min_of(2 * half.y, 2 * half.x), 0.6, 4) * (stage_is_side_on(stage) ? 1.1 : 1.25);
    double beat = FULL_TURN * (stage->seconds * FLAPS_A_SECOND + part_noise(part->box.min, 0));
    double pitch = 0;
    if (flees) {
        at = vec_add(mark->at, xyz(9 * age, 3 * age + 5 * age * age, -4 * age));
        velocity = xyz(1, 0, -1);
        size *= smoothstep(FLEE_SECONDS, FLEE_SECONDS - 0.4, age);
        beat += 30 * age;
        pitch = 35 * smoothstep(0, 0.15, age);
    } else if (is_knocked) {
        const double knock = age / 0.09 * exp(1 - age / 0.09) * smoothstep(KNOCK_SECONDS, 0.3, age);
        at.y -= 0.6 * knock;
        beat += 2 * FULL_TURN * smoothstep(0, KNOCK_SECONDS, age);
        pitch = -28 * knock;
    }
    size *= stage_passed_scale(stage, at.x);
    if (size <= 0)
        return;
    at.y -= 0.05 * size * sin(beat);
    const Pen pen =
        pen_scaled(pen_turned(headed(stage, stage_pen(stage, at), velocity), AXIS_Z, pitch), size);
    const ModelMark before = model_mark(stage->pen.model);
    add_body(&pen);
    add_wing(&pen, -1, beat);
    add_wing(&pen, 1, beat);
    stage_outline(stage, before, at);
    add_eyes(&pen, flees || is_knocked);
    stage_shadow(stage, at, 0.6 * size);
}
