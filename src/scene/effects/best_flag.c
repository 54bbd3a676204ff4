#include "scene/effects/best_flag.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/course/lane_scenery.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"

#define BEHIND_COURSE (-1.4)
#define BELOW_TOP 3.4        // of the side view's picture
#define MOST_ABOVE_FOOT 24.0 // in an upright one
#define DOT_SPACING 0.7
#define SEEN_BEHIND 12.0
#define LANES_HEIGHT 3.6
#define OVER_EYE 2.9
#define OFF_WALL 6.0 // metres for each unit of the camera's lean

enum {
    FOLDS = 6
};

// The x, y and radius of each pad.
static const float paw_print[][3] = {{0.65F, -0.8F, 0.22F},
                                     {0.33F, -0.58F, 0.1F},
                                     {0.53F, -0.41F, 0.1F},
                                     {0.77F, -0.41F, 0.1F},
                                     {0.97F, -0.58F, 0.1F}};

static double flag_x(const FrameContext *frame) {
    const double metres = frame->options.flag_metres;
    return metres > 0 ? course_start(frame->run->course).x + metres : INFINITY;
}

// A swallowtail that flies along the pen's x, from 1.3 m below the pen. The balloon is above.
static void add_flag(const Pen *at, double seconds) {
    const Pen pen = pen_finished(pen_moved(*at, xyz(0, 0.12 * sin(seconds * 1.7), 0)),
                                 (Finish){.lit = 0.35, .fog = 0.2});
    static const LatheLevel skin[] = {
        {400, 80, 0}, {750, 420, 1}, {1200, 600, 0}, {1600, 420, 1}, {1750, 0, 1}};
    const Tint tints[] = {accents.scarf, accents.cream};
    pen_lathe(&pen, skin, COUNT_OF(skin), tints, 10, LATHE_BANDED);
    pen_stroke(&pen, corner(0, 0.45, 0, accents.cream), corner(0, -1.5, 0, accents.cream), 0.04,
               0.04);
    for (int edge = -1; edge <= 1; edge += 2) {
        MeshPoint last[3];
        for (int fold = 0; fold <= FOLDS; fold++) {
            const double share = (double)fold / FOLDS, ripple = sin(seconds * 6 - fold * 1.1);
            const double y = -0.65 + 0.1 * share * ripple, half = edge * (0.62 - 0.14 * share);
            const Tint blue = tint_scale(accents.hood, 1.05 + 0.1 * ripple);
            const MeshPoint next[3] = {corner(1.35 * share, y, 0, blue),
                                       corner(1.85 * share, y + half * 0.82, 0, blue),
                                       corner(2 * share, y + half, 0, accents.cream)};
            if (fold) {
                pen_quad(&pen, last[0], next[0], next[1], last[1]);
                pen_quad(&pen, (MeshPoint){last[1].at, accents.cream},
                         (MeshPoint){next[1].at, accents.cream}, next[2], last[2]);
            }
            memcpy(last, next, sizeof last);
        }
        for (size_t i = 0; i < COUNT_OF(paw_print); i++) {
            const float *pad = paw_print[i];
            pen_disc(&pen, circle(xyz(pad[0], pad[1], 0.05 * edge), pad[2], 8), accents.cream,
                     accents.cream);
        }
    }
}

void best_flag_draw_side_on(const Pen *pen, Vec3 origin, const FrameContext *frame, const Box *seen,
                            double widening) {
    const double x = flag_x(frame);
    if (x < seen->min.x - SEEN_BEHIND || x > seen->max.x + SEEN_BEHIND)
        return;
    const double height = min_of(seen->max.y - seen->min.y - BELOW_TOP, MOST_ABOVE_FOOT);
    const Pen own =
        pen_stretched(pen_moved(*pen, vec_sub(xyz(x, seen->min.y + height, BEHIND_COURSE), origin)),
                      xyz(widening, 1, 1));
    add_flag(&own, frame->seconds);
    const Pen faint = pen_finished(own, (Finish){0});
    for (int dot = 3; dot * DOT_SPACING < height; dot++)
        pen_diamond(&faint, xyz(0, -dot * DOT_SPACING, 0), xyz(0, 0.2, 0), xyz(0.07, 0, 0),
                    tint_fade(dot % 2 ? accents.cream : accents.scarf, 0.75));
}

// It flies to the right of a camera that looks along the course, or to the left if `side` is -1.
static void add_flag_ahead(const Pen *pen, Vec3 origin, const FrameContext *frame, Vec3 at,
                           double side, double sight) {
    const Vec3 from_eye = vec_sub(at, frame->camera.eye);
    // It is larger than life far off, to be seen in time, and shrinks before it fills the picture.
    const double size = lerp(1, 1.7, smoothstep(10, 70, from_eye.x)) *
                        smoothstep(sight, sight - 10, from_eye.x) *
                        smoothstep(1.5, 4, vec_length(from_eye));
    const Pen own =
        pen_turned(pen_scaled(pen_moved(*pen, vec_sub(at, origin)), size), AXIS_Y, -90 * side);
    add_flag(&own, frame->seconds + side);
}

static bool is_in_sight(const FrameContext *frame, double sight) {
    const double ahead = flag_x(frame) - frame->camera.eye.x;
    return ahead > -SEEN_BEHIND && ahead < sight;
}

void best_flag_draw_beside(const Pen *pen, Vec3 origin, const FrameContext *frame, double sight) {
    if (!is_in_sight(frame, sight))
        return;
    const double x = flag_x(frame), y = land_at(frame->run->course, x).height + LANES_HEIGHT;
    for (int side = -1; side <= 1; side += 2)
        add_flag_ahead(pen, origin, frame, xyz(x, y, side * (PATH_HALF_WIDTH + 0.2)), side, sight);
}

void best_flag_draw_overhead(const Pen *pen, Vec3 origin, const FrameContext *frame, double sight) {
    if (!is_in_sight(frame, sight))
        return;
    const Camera *camera = &frame->camera;
    const double x = flag_x(frame);
    const Vec3 at = {x, camera->eye.y + OVER_EYE + 0.07 * (x - camera->eye.x),
                     camera->eye.z + OFF_WALL * camera->up.z - 0.7};
    add_flag_ahead(pen, origin, frame, at, 1, sight);
}
