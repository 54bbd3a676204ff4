// The portal: the mask through which the next world shows as a gate is neared.
#include "engine/mesh/mesh_math.h"
#include "scene/gate/gate.h"

#define WINDOW_METRES 46.0 // at full detail: from here on two worlds are drawn
#define LEAST_WINDOW_METRES 25.0
#define IRIS_METRES 11.0
#define WHOLE_PICTURE (72 * DEGREE) // an iris of this angle covers a camera that faces the ring

enum {
    IRIS_SIDES = 48,
    IRIS_BANDS = 8,
    SPARKS = 44
};

static const Tint rim_light = HEX(0xFFF2CC);

Portal portal_at(const GatePlacement *gate, const FrameContext *frame, SceneKind from) {
    const double ahead = gate->foot.x - frame->camera.eye.x;
    const double sight = max_of(WINDOW_METRES * frame->art->detail, LEAST_WINDOW_METRES);
    const double facing =
        scene_kind_is_side_on(from) ? smoothstep(0.86, 0.99, frame->camera.forward.x) : 1;
    return (Portal){smoothstep(sight, sight * 0.7, ahead) * facing,
                    clamp((IRIS_METRES - ahead) / (IRIS_METRES - 1), 0, 1) * facing};
}

// The iris is a cap of a sphere about the eye, so it is right whichever way the player looks. Its
// pen looks down -z at the ring. A hoop is the cosine (x) and sine (y) of an angle from that axis.
static Vec3 hoop_at(double angle) {
    return vec_at_angle(clamp(angle, 0, FULL_TURN / 2));
}

static MeshPoint on_hoop(Vec3 hoop, Vec3 spoke, Tint tint) {
    return corner(spoke.x * hoop.y, spoke.y * hoop.y, -hoop.x, tint);
}

static MeshPoint on_sphere(double angle, double side, Tint tint) {
    return on_hoop(hoop_at(angle), vec_at_angle(FULL_TURN * side / IRIS_SIDES), tint);
}

static void add_band(const Pen *pen, double from, double to, Tint inner, Tint outer) {
    const Vec3 first = hoop_at(from), second = hoop_at(to);
    Vec3 spoke = {1, 0, 0};
    for (int side = 1; side <= IRIS_SIDES; side++) {
        const Vec3 next = vec_of_spoke(side, IRIS_SIDES);
        pen_quad(pen, on_hoop(first, spoke, inner), on_hoop(second, spoke, outer),
                 on_hoop(second, next, outer), on_hoop(first, next, inner));
        spoke = next;
    }
}

static void add_rim(const Pen *pen, double angle, double strength, double seconds) {
    const Pen glow = pen_finished(*pen, (Finish){.additive = 0.35});
    const Tint clear = tint_fade(rim_light, 0), soft = tint_fade(rim_light, 0.55 * strength),
               bright = tint_fade(rim_light, 0.98 * strength);
    const double width = angle * 0.02;
    add_band(&glow, angle - 7 * width, angle - width, clear, soft);
    add_band(&glow, angle - width, angle + 0.5 * width, bright, bright);
    add_band(&glow, angle + 0.5 * width, angle + 10 * width, soft, clear);
    for (int spark = 0; spark < SPARKS; spark++) {
        const double side = (spark + noise_cell(5, spark, 0)) * IRIS_SIDES / SPARKS;
        const double age = fraction_of(seconds * 1.7 + noise_cell(5, spark, 1));
        const double middle = angle + width * (1 + 13 * age),
                     half = 3 * width * sin(age * FULL_TURN / 2);
        pen_quad(&glow, on_sphere(middle - half, side, bright),
                 on_sphere(middle, side - 0.06, bright), on_sphere(middle + half, side, bright),
                 on_sphere(middle, side + 0.06, bright));
    }
}

static void add_iris(Model *model, const Camera *camera, Vec3 to_ring, double open, Tint fill,
                     double seconds) {
    const double in_ring = 0.72 * atan2(RING_RADIUS, vec_length(to_ring));
    const double angle =
        lerp(lerp(in_ring, WHOLE_PICTURE, open * open), FULL_TURN / 2, smoothstep(0.88, 1, open));
    // Just past the near plane at the picture's corners, and so in front of all the world.
    const double radius =
        1.1 * camera->near_depth *
        vec_length(xyz(1, camera->spread + fabs(camera->shift), camera->spread * camera->aspect));
    // The iris keeps ahead of an eye that passes beside the ring.
    const Vec3 axis = {max_of(to_ring.x, IRIS_METRES * open), to_ring.y, to_ring.z};
    const Pen pen = pen_finished(
        pen_scaled(pen_seen_along(pen_for(model), axis, xyz(0, 1, 0)), radius), (Finish){0});
    for (int band = 0; band < IRIS_BANDS; band++)
        add_band(&pen, angle * band / IRIS_BANDS, angle * (band + 1) / IRIS_BANDS, fill, fill);
    add_rim(&pen, angle, smoothstep(0.1, 0.4, open) * smoothstep(1, 0.9, open), seconds);
}

void portal_draw(Model *model, DrawList *list, Portal portal, const GatePlacement *gate,
                 const FrameContext *frame, DrawList *world, DrawList *beyond) {
    const Tint fill = beyond->light.fog_far;
    const Vec3 to_foot = vec_sub(gate->foot, world->eye);
    draw_list_begin(list, &world->camera);
    list->light = world->light;
    list->weather = world->weather;
    model_clear(model);
    if (portal.window > 0) {
        const Vec3 bent = bend_offset(&world->bend, to_foot.x);
        const Pen foot = pen_moved(pen_for(model), vec_add(to_foot, bent));
        const Pen ring = gate_ring_pen(foot, frame);
        ring_add_window(&ring, portal.window, fill);
    }
    if (portal.iris > 0)
        add_iris(model, &world->camera, vec_add(to_foot, xyz(0, RING_HEIGHT, 0)), portal.iris, fill,
                 frame->seconds);
    draw_list_add(list, model, list->eye, 1);
    world->opening = list;
    world->beyond = beyond;
}
