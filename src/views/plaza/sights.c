// Puts a town's figures in their places: the landmark between the quest board and the gate, the
// townsperson beside the runner, and at the last town the lighthouse's beam and the boat.
#include "engine/mesh/outline.h"
#include "views/plaza/plaza_art.h"

#define LANDMARK_UNIT 0.125 // metres
#define FOLK_UNIT 0.02
#define BOAT_UNIT 0.055
#define LAMP_HEIGHT 78.0 // in the lighthouse's units
#define BEAM_LENGTH 420.0

enum {
    GLEAMS = 70
};

static Pen figure_pen(const Pen *pen, double x, double z, double turn, double unit) {
    return pen_finished(pen_scaled(pen_turned(pen_moved(*pen, xyz(x, 0, z)), AXIS_Y, turn), unit),
                        (Finish){.lit = 0.7, .fog = 0.5});
}

static Pen landmark_pen(const Pen *pen) {
    return figure_pen(pen, -15.8, -37, 14, LANDMARK_UNIT);
}

void sights_add_landmark(const Pen *pen, const ArtContext *art, const Town *town) {
    const Pen own = landmark_pen(pen);
    figure_add(&own, town->landmark, &(FigureLook){art, .main = town->inks[0]});
}

// Two opposite rays, each an upright sheet that is bright along its middle. One that points at the
// camera is seen edge on, so the picture does not flash.
static void add_beam(const Pen *landmark, Tint light, double seconds) {
    const Tint clear = tint_fade(light, 0);
    for (int ray = 0; ray < 4; ray++) {
        Pen pen = pen_turned(pen_moved(*landmark, xyz(0, LAMP_HEIGHT, 0)), AXIS_Y,
                             16 * seconds + (ray < 2 ? 0 : 180));
        pen.finish = (Finish){.additive = 0.8};
        pen_triangle(&pen, corner(0, 0, 0, tint_fade(light, 0.75)),
                     corner(BEAM_LENGTH, 0, 0, clear),
                     corner(BEAM_LENGTH, ray % 2 ? 44 : -44, 0, clear));
    }
}

static void add_sea(const Pen *pen, const FigureLook *look) {
    const double seconds = look->seconds;
    const Pen sea = pen_finished(pen_moved(*pen, xyz(0, PLAZA_SEA_LEVEL, 0)), (Finish){0});
    for (int i = 0; i < GLEAMS; i++) {
        const double far = 32 + 110 * pow(noise_cell(11, i, 0), 2);
        pen_diamond(&sea, xyz(far * lerp(-0.8, 0.8, noise_cell(11, i, 1)), 0.1, 13 - far),
                    xyz(far * 0.022, 0, 0), xyz(0, far * 0.0012, 0),
                    tint_fade(look->art->palette->foam, 0.25 + 0.25 * sin(seconds * 1.3 + i)));
    }
    const Pen boat =
        pen_turned(figure_pen(&sea, 14.5, -36, -10, BOAT_UNIT), AXIS_Z, 5 * sin(seconds * 1.2));
    figure_add(&boat, figure_boat, look);
}

static void add_person(const Pen *pen, const Town *town, const FigureLook *look, Vec3 eye) {
    const double seconds = look->seconds;
    const Pen feet = figure_pen(pen, 1.9, 0.5, -16 + 7 * sin(seconds * 0.5), FOLK_UNIT);
    const Pen body = pen_lit(pen_turned(feet, AXIS_Z, 1.5 * sin(seconds * 1.3)), 0.45);
    const ModelMark start = model_mark(pen->model);
    const Pen ground = pen_scaled(feet, 1 / FOLK_UNIT);
    plaza_add_pool(&ground, 0.9, tint_fade(look->art->palette->shadow, 0.6), 0);
    if (town->has_common_body)
        figure_add(&body, folk_body, look);
    figure_add(&body, town->person, look);
    // The gate behind is nearly white, as some of the townsfolk are.
    outline_add(start, &(Outline){eye, 0.018, .tint = accents.eye}, 1);
}

void sights_add_moving(const Pen *pen, const FrameContext *frame, const Town *town, Vec3 eye) {
    const FigureLook look = {frame->art, town->fur, town->clothes, frame->seconds};
    const Pen landmark = landmark_pen(pen);
    figure_add(&landmark, town->motion, &look);
    if (town->sky.is_over_sea) {
        add_sea(pen, &look);
        add_beam(&landmark, frame->art->palette->flame.light, frame->seconds);
    }
    add_person(pen, town, &look, eye);
}
