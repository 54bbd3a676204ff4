// A ring: an open, glowing hoop with arrows that stream through it. It flashes when it is passed.
#include "scene/parts/course_parts_internal.h"

#define FLASH_SECONDS 0.45
#define SIDE_TURN 27.0 // degrees towards a side-on eye, which would otherwise see only its edge
#define TUBE 0.11
#define THINS_FROM 7.0 // metres from a first-person eye, within which the rim wastes away
#define THINNEST 0.04  // of the rim's width

enum {
    SIDES = 16,
    FINS = 4
};

// The pen is at the middle, the hoop faces +z, and its radius is 1.
static void add_hoop(const Pen *pen, double tube, double seconds, double flash, int sides) {
    Section hoop[SIDES + 2];
    for (int i = 0; i < sides + 2; i++) {
        const double turn = FULL_TURN * i / sides;
        const double shine = pow(0.5 + 0.5 * sin(2 * turn - seconds * 7), 3);
        hoop[i] =
            (Section){vec_at_angle(turn), tube * 1.5, tube * 1.2,
                      tint_mix(accents.boost.light, accents.cream, max_of(0.85 * shine, flash))};
    }
    pen_loft(pen, &(Loft){hoop, (size_t)sides + 2, 4, {0, 0, 1}, .open = true});
}

// Seen from the front, arrowheads round the hoop point at its middle.
static void add_fins(const Pen *pen, double seconds, double size) {
    for (int fin = 0; fin < FINS; fin++) {
        const Pen turned = pen_turned(*pen, AXIS_Z, 360.0 * fin / FINS + fmod(seconds * 50, 360));
        part_chevron(&turned, xyz(-1.17, 0, 0.18), 0.23 * size, 0.22 * size, accents.band.dark);
        part_chevron(&turned, xyz(-1.17 - 0.05 * size, 0, 0.2), 0.19 * size, 0.12 * size,
                     accents.cream);
    }
}

static void add_glow(const Pen *pen, double age, double boldness, int sides) {
    const Pen light = pen_finished(*pen, (Finish){.additive = 0.35});
    const Tint glow = tint_fade(accents.boost.light, 0.55 * boldness), none = tint_fade(glow, 0);
    const Vec3 middle = {0, 0, 0.02}; // clear of the hoop's dark backing
    pen_ring(&light, circle(middle, 1.42, sides), 0.72, glow, none);
    pen_ring(&light, circle(middle, 1, sides), 0.62, none, glow);
    if (age < FLASH_SECONDS) {
        const double spent = age / FLASH_SECONDS;
        pen_ring(&light, circle(middle, 1.1 + 1.3 * sqrt(spent), sides), 0.78, none,
                 tint_fade(accents.cream, 0.9 * (1 - spent) * boldness));
    }
}

// Side-on, arrowheads run through the hoop. From the front, fainter hoops run on from it.
static void add_stream(const PartStage *stage, const Pen *hoop, Vec3 at, double radius, int sides) {
    for (int i = 0; i < 3; i++) {
        const double age = fraction_of(stage->seconds * 1.3 + i / 3.0);
        const double opacity = 0.95 * smoothstep(0, 0.25, age) * smoothstep(1, 0.65, age);
        if (stage_is_side_on(stage)) {
            const Pen pen = pen_scaled(stage_facing_pen(stage, at), radius);
            const double x = lerp(-0.9, 1.4, age);
            part_chevron(&pen, xyz(x + 0.06, 0, -0.02), 0.36, 0.27,
                         tint_fade(accents.band.dark, 0.7 * opacity));
            part_chevron(&pen, xyz(x, 0, 0), 0.32, 0.15, tint_fade(accents.cream, opacity));
        } else {
            const Tint tint = tint_fade(accents.boost.light, 0.6 * opacity);
            pen_ring(hoop, circle(xyz(0, 0, -2.6 * age), lerp(0.95, 0.6, age), sides), 0.92, tint,
                     tint);
        }
    }
}

// A ring may be taken by its very edge, so in first person the rim never looks any thicker than it
// did from THINS_FROM.
static double boldness_of(const PartStage *stage, const Box *box) {
    if (stage->camera != CAMERA_FIRST_PERSON)
        return 1;
    const Vec3 eye = stage->eye;
    const Vec3 nearest = {clamp(eye.x, box->min.x, box->max.x),
                          clamp(eye.y, box->min.y, box->max.y),
                          clamp(eye.z, box->min.z, box->max.z)};
    return clamp(vec_length(vec_sub(nearest, eye)) / THINS_FROM, THINNEST, 1);
}

void speed_ring_draw(const PartStage *stage, const Part *part, Box box) {
    const double age = stage_mark_age(stage, run_mark_of(stage->frame->run, part));
    const double flash = smoothstep(FLASH_SECONDS, 0, age);
    const Vec3 at = box_centre(box), half = box_half(box);
    const double size = (1.05 + 0.25 * flash) * stage_passed_scale(stage, at.x);
    if (size <= 0)
        return;
    // A ring that is thinnest across the course faces across it.
    const bool is_side_on = stage_is_side_on(stage), is_across = !is_side_on && half.z < half.x / 2;
    const double wide = is_side_on ? half.y : is_across ? half.x : half.z;
    const double bearing = atan2(stage->eye.x - at.x, stage->eye.z - at.z) / DEGREE;
    const double degrees = is_side_on  ? clamp(bearing, -30, 30) + SIDE_TURN - 90
                           : is_across ? 0
                                       : -90;
    const double thin = min_of(wide, half.y);
    const Pen pen = pen_stretched(pen_turned(pen_lit(stage_pen(stage, at), 0), AXIS_Y, degrees),
                                  vec_scale(xyz(wide, half.y, thin), size));
    const int sides = stage_is_far(stage, at) ? 10 : SIDES;
    const double boldness = boldness_of(stage, &box);
    const double tube =
        max_of(boldness * TUBE / sqrt(max_of(thin, 1)), stage_hairline(stage, at) / thin);
    const ModelMark before = model_mark(stage->pen.model);
    add_hoop(&pen, tube, stage->seconds, flash, sides);
    if (is_side_on) {
        stage_outline(stage, before, at);
    } else {
        pen_ring(&pen, circle(xyz(0, 0, 0), 1 + 1.6 * tube, sides),
                 (1 - 1.6 * tube) / (1 + 1.6 * tube), accents.band.dark, accents.band.dark);
        add_fins(&pen, stage->seconds, boldness);
    }
    add_glow(&pen, age, boldness, sides);
    add_stream(stage, &pen, at, half.y, sides);
    stage_shadow(stage, at, 0.6 * wide);
}
