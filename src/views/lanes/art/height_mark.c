// The mark under a fox in the air. From behind, height and distance look alike, and a shadow alone
// is lost on dark ground.
#include "scene/ground.h"
#include "views/lanes/art/lanes_art.h"

#define RADIUS 0.5
#define DOT_METRES 0.3
#define DEEPEST 12.0

void height_mark_draw(const FrameContext *frame) {
    const Run *run = frame->run;
    const Vec3 feet = frame->fox.feet;
    if (run->result != RESULT_RUNNING || run->scripted_move.kind || run->runner.grounded)
        return;
    const Land land = land_at(run->course, feet.x);
    const double solid = ground_below(&run->move_context.geometry, vec_add(feet, xyz(0, 0.4, 0)),
                                      DEEPEST, -INFINITY);
    const bool is_solid = isfinite(solid);
    // With nothing to land on, the ring is in the thorns' colour, on the water or across the pit.
    const double ground = is_solid ? solid : land.is_water * CROSSING_LEVEL;
    const double height = feet.y - ground, opacity = 0.9 * smoothstep(0.3, 0.9, height);
    if (opacity == 0 || height > DEEPEST)
        return;
    const Tint pale = tint_fade(is_solid ? accents.cream : accents.thorn.light, opacity);
    const Tint dark = tint_fade(accents.eye, 0.6 * opacity);
    // An obstacle's moss stands a little above its box.
    const double lift = ground > land.height + 0.5 ? 0.2 : 0.08;
    const Pen pen = pen_finished(mover_pen(frame, xyz(feet.x, ground + lift, feet.z)), (Finish){0});
    const Pen flat = pen_turned(pen_turned(pen, AXIS_Z, atan(land.slope) / DEGREE), AXIS_X, -90);
    pen_ring(&flat, circle(xyz(0, 0, 0), RADIUS * 1.1, 16), 0.66, dark, dark);
    pen_ring(&flat, circle(xyz(0, 0, 0.01), RADIUS, 16), 0.82, pale, pale);
    const Pen upright = pen_facing_back(pen);
    for (int dot = 1; dot * DOT_METRES < height - lift; dot++) {
        const Vec3 at = {0, dot * DOT_METRES, 0};
        pen_diamond(&upright, at, xyz(0, 0.12, 0), xyz(0.06, 0, 0), dark);
        pen_diamond(&upright, at, xyz(0, 0.08, 0), xyz(0.035, 0, 0), pale);
    }
}
