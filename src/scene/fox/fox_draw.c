// Draws a FoxFrame: the body, the scarf, the kite and the shadow.
#include <cglm/struct.h>

#include "engine/render/draw_list.h"
#include "scene/fox/fox_animation.h"
#include "scene/fox/kite_mesh.h"

#define PIVOT_HEIGHT 0.75 // the height that the body turns about

static Pen body_pen(const Pen *pen, const FoxFrame *frame, double size) {
    const double tall = 1 + frame->stretch;
    Pen body = pen_stretched(pen_scaled(*pen, size), xyz(1 / sqrt(tall), tall, 1 / sqrt(tall)));
    // Lying on its belly, the fox would otherwise have its head far ahead of its box.
    const double lying = smoothstep(-70, -82, frame->pose.joints[JOINT_LEAN]);
    body = pen_moved(body, xyz(-0.3 * lying, 0, 0));
    body = pen_turned(pen_turned(body, AXIS_X, frame->lean * 0.8 * (1 - lying)), AXIS_Y,
                      -frame->lean - frame->turn);
    body = pen_turned(body, AXIS_Z, frame->tilt);
    body = pen_turned(pen_moved(body, xyz(0, PIVOT_HEIGHT, 0)), AXIS_Z, frame->pitch);
    if (frame->twirl != 0) {
        const double spine = frame->pose.joints[JOINT_LEAN];
        body = pen_turned(pen_turned(body, AXIS_Z, spine), AXIS_Y, frame->twirl);
        body = pen_turned(body, AXIS_Z, -spine);
    }
    // Turned a little to the camera, to show both ears and the face.
    return pen_turned(pen_moved(body, xyz(0, -PIVOT_HEIGHT, 0)), AXIS_Y, -5);
}

Pen fox_animation_back(const Pen *pen, const FoxFrame *frame) {
    const Pen body = body_pen(pen, frame, 1);
    return fox_back(&body, frame->character, &frame->pose);
}

// The kite is turned to face the camera. It opens from the paws, and when let go it flies off up.
static void draw_kite(const Pen *pen, const Pen *body, const FoxFrame *frame, const Run *run,
                      double seconds) {
    const bool holds = frame->holds_kite, is_behind = fox_is_seen_from_behind(run);
    const double height = holds ? lerp(1.8, 3.7, frame->kite) : lerp(9, 3.7, frame->kite);
    const double bank = frame->bank + 0.12 * sin(seconds * 3.1);
    Pen kite = pen_moved(
        *pen, xyz(1.2 - 0.5 * bank, height + 0.2 * bank, is_behind ? -1.3 * frame->kite : 0));
    kite = pen_turned(kite, AXIS_Y, is_behind ? -62 : -12);
    kite = pen_turned(kite, AXIS_Z, is_behind ? -30 + 24 * bank : -62 + 30 * bank);
    kite = pen_scaled(pen_turned(kite, AXIS_Y, 18 * bank), sqrt(frame->kite));
    const Vec3 wind = {-0.9, -0.1 - 0.35 * frame->bank, is_behind ? -0.3 : 0};
    kite_mesh_add(&kite, frame->scarf.style, wind, seconds);
    for (int side = 0; holds && side < 2; side++)
        kite_mesh_add_line(&kite, side, fox_paw(body, frame->character, &frame->pose, side), 0.018);
}

void fox_animation_draw(const Pen *pen, const FoxFrame *frame, const Run *run, double seconds) {
    // A little larger than its box, which makes every near miss look nearer.
    const double size = 1.08 * run_tuning(run)->body_height / FOX_HEIGHT;
    const Pen body = body_pen(pen, frame, size);
    Pen scarf = pen_scaled(*pen, size);
    const Vec3 knot = fox_add(&body, frame->character, &frame->pose, frame->scarf.style);
    scarf.transform.col[3] = glms_vec4(vec_to_floats(knot), 1);
    scarf_add(&scarf, &frame->scarf, scarf_links(&frame->scarf), seconds);
    if (frame->kite > 0.05)
        draw_kite(pen, &body, frame, run, seconds);
    if (frame->sail > 0.05) {
        // From behind, a full sail would hide the way ahead.
        const Vec3 cut = fox_is_seen_from_behind(run) ? xyz(0.4, 0.72, 1.15) : xyz(1, 1, 1);
        const Pen head = pen_stretched(pen_moved(body, xyz(0.1, 1.2, 0)), cut);
        const Vec3 paws[2] = {fox_paw(&body, frame->character, &frame->pose, 0),
                              fox_paw(&body, frame->character, &frame->pose, 1)};
        scarf_add_sail(&head, frame->scarf.style, frame->sail, paws, seconds);
    }
}

void fox_animation_draw_round_shadow(const Pen *pen, const FoxFrame *frame, const Run *run,
                                     const Palette *palette) {
    const Vec3 above = vec_add(frame->feet, xyz(0, 0.4, 0));
    const double ground = fox_ground_at(run, NULL, above, frame->clock);
    if (isinf(ground))
        return;
    const double ahead = fox_ground_at(run, NULL, vec_add(above, xyz(0.1, 0, 0)), frame->clock);
    const double slope = fabs(ahead - ground) < 0.1 ? (ahead - ground) / 0.1 : 0;
    const double radius = lerp(0.52, 0.4, smoothstep(0, 3, frame->feet.y - ground));
    Pen flat = pen_finished(pen_moved(*pen, xyz(0, ground - frame->feet.y + 0.06, 0)), (Finish){0});
    flat = pen_turned(pen_turned(flat, AXIS_Z, atan(slope) / DEGREE), AXIS_X, -90);
    const Tint tint = tint_fade(palette->shadow, 0.38);
    pen_disc(&flat, (Oval){{0, 0, 0}, radius * 0.75, radius * 0.6, 14}, tint, tint);
    pen_ring(&flat, (Oval){{0, 0, 0}, radius * 1.25, radius, 14}, 0.6, tint, tint_fade(tint, 0));
}

void fox_animation_draw_shadow(const Pen *pen, const FoxFrame *frame, const Run *run,
                               const TileGrid *grid, const Palette *palette) {
    const Pen flat = pen_finished(*pen, (Finish){0});
    const Vec3 feet = frame->feet;
    const int slices = 10;
    const double height =
        feet.y - fox_ground_at(run, grid, vec_add(feet, xyz(0, 0.5, 0)), frame->clock);
    const double radius = lerp(0.72, 0.45, smoothstep(0, 5, min_of(height, 5)));
    const Tint tint = tint_fade(palette->shadow, 0.5);
    MeshPoint last[2];
    for (int slice = 0; slice <= slices; slice++) {
        const Vec3 rim = vec_at_angle(FULL_TURN / 2 * slice / slices);
        const double x = rim.x * radius;
        const double y =
            fox_ground_at(run, grid, vec_add(feet, xyz(x, 0.5, 0)), frame->clock) - feet.y + 0.03;
        // Deeper than it is wide, since the ground is seen almost edge on.
        const MeshPoint next[2] = {corner(x, y, -1.15 * rim.y, tint),
                                   corner(x, y, 1.15 * rim.y, tint)};
        if (slice > 0 && fabs(y - last[0].at.y) < 0.3 && y < 0.8)
            pen_quad(&flat, last[0], last[1], next[1], next[0]);
        last[0] = next[0];
        last[1] = next[1];
    }
}
