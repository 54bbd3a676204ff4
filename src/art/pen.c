#include "art/pen.h"

#include <cglm/struct.h>

#include "render/draw_list.h"

Pen pen_for(Model *model) {
    return (Pen){glms_mat4_identity(), model, {.lit = 1, .fog = 1}};
}

Pen pen_moved(Pen pen, Vec3 offset) {
    pen.transform = glms_translate(pen.transform, vec_to_floats(offset));
    return pen;
}

Pen pen_turned(Pen pen, Axis axis, double degrees) {
    vec3s direction = glms_vec3_zero();
    direction.raw[axis] = 1;
    pen.transform = glms_rotate(pen.transform, (float)(degrees * DEGREE), direction);
    return pen;
}

Pen pen_stretched(Pen pen, Vec3 factors) {
    pen.transform = glms_scale(pen.transform, vec_to_floats(factors));
    return pen;
}

Pen pen_scaled(Pen pen, double factor) {
    return pen_stretched(pen, xyz(factor, factor, factor));
}

Pen pen_facing_back(Pen pen) {
    return pen_turned(pen, AXIS_Y, -90);
}

Pen pen_seen_along(Pen pen, Vec3 forward, Vec3 up) {
    const mat4s view = glms_look(glms_vec3_zero(), vec_to_floats(forward), vec_to_floats(up));
    pen.transform = glms_mat4_mul(pen.transform, glms_mat4_transpose(view));
    return pen;
}

Pen pen_finished(Pen pen, Finish finish) {
    pen.finish = finish;
    return pen;
}

Pen pen_lit(Pen pen, double lit) {
    pen.finish.lit = lit;
    return pen;
}

Vec3 pen_locate(const Pen *pen, Vec3 point) {
    const vec3s at = glms_mat4_mulv3(pen->transform, vec_to_floats(point), 1);
    return (Vec3){at.x, at.y, at.z};
}

static uint8_t byte_of(double share) {
    return (uint8_t)(clamp(share, 0, 1) * 255 + 0.5);
}

static void add_triangle(const Pen *pen, Layer layer, const Corner corners[3]) {
    const Vec3 at[3] = {pen_locate(pen, corners[0].at), pen_locate(pen, corners[1].at),
                        pen_locate(pen, corners[2].at)};
    const Vec3 normal =
        vec_scale(space_unit(space_cross(vec_sub(at[1], at[0]), vec_sub(at[2], at[0]))), INT8_MAX);
    const Finish *finish = &pen->finish;
    Vertex vertex = {.normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                     .lit = byte_of(finish->lit),
                     .fog = byte_of(finish->fog),
                     .glare = byte_of(finish->glare),
                     .additive = byte_of(finish->additive)};
    Vertex *vertices = model_add_triangle(pen->model, layer);
    for (int i = 0; i < 3; i++) {
        const Tint tint = corners[i].tint;
        vertex.position[0] = (float)at[i].x;
        vertex.position[1] = (float)at[i].y;
        vertex.position[2] = (float)at[i].z;
        vertex.sway = (int8_t)(finish->sway * clamp(corners[i].at.y, 0, 1) * INT8_MAX);
        vertex.colour[0] = byte_of(tint.r);
        vertex.colour[1] = byte_of(tint.g);
        vertex.colour[2] = byte_of(tint.b);
        vertex.colour[3] = byte_of(tint.a);
        vertices[i] = vertex;
    }
}

void pen_facet(const Pen *pen, Corner a, Corner b, Corner c) {
    add_triangle(pen, LAYER_SOLID, (Corner[]){a, b, c});
}

void pen_shadow(const Pen *pen, const Vec3 points[3], Tint tint) {
    add_triangle(pen, LAYER_SHADOW,
                 (Corner[]){{points[0], tint}, {points[1], tint}, {points[2], tint}});
}

void pen_triangle(const Pen *pen, Corner a, Corner b, Corner c) {
    const bool translucent = a.tint.a < 1 || b.tint.a < 1 || c.tint.a < 1;
    add_triangle(pen, translucent ? LAYER_VEIL : LAYER_SHEET, (Corner[]){a, b, c});
}

void pen_quad(const Pen *pen, Corner a, Corner b, Corner c, Corner d) {
    pen_triangle(pen, a, b, c);
    pen_triangle(pen, a, c, d);
}

void pen_diamond(const Pen *pen, Vec3 centre, Vec3 along, Vec3 across, Tint tint) {
    pen_quad(pen, (Corner){vec_sub(centre, along), tint}, (Corner){vec_add(centre, across), tint},
             (Corner){vec_add(centre, along), tint}, (Corner){vec_sub(centre, across), tint});
}

void pen_stroke(const Pen *pen, Corner from, Corner to, double from_half, double to_half) {
    const Vec3 across = space_unit(xyz(from.at.y - to.at.y, to.at.x - from.at.x, 0));
    const Corner start = {space_along(from.at, across, from_half), from.tint};
    const Corner end = {space_along(to.at, across, -to_half), to.tint};
    pen_triangle(pen, start, (Corner){space_along(from.at, across, -from_half), from.tint}, end);
    if (to_half > 0)
        pen_triangle(pen, start, end, (Corner){space_along(to.at, across, to_half), to.tint});
}

static Vec3 spoke(Oval oval, int index) {
    const Vec3 heading = space_heading(FULL_TURN * (index % oval.sides) / oval.sides);
    return space_stretch(heading, xyz(oval.half_width, oval.half_height, 0));
}

void pen_disc(const Pen *pen, Oval oval, Tint middle, Tint edge) {
    Corner last = {vec_add(oval.centre, spoke(oval, 0)), edge};
    for (int i = 1; i <= oval.sides; i++) {
        const Corner next = {vec_add(oval.centre, spoke(oval, i)), edge};
        pen_triangle(pen, (Corner){oval.centre, middle}, last, next);
        last = next;
    }
}

void pen_ring(const Pen *pen, Oval oval, double hole, Tint inner, Tint outer) {
    Vec3 last = spoke(oval, 0);
    for (int i = 1; i <= oval.sides; i++) {
        const Vec3 next = spoke(oval, i);
        pen_quad(pen, (Corner){space_along(oval.centre, last, hole), inner},
                 (Corner){vec_add(oval.centre, last), outer},
                 (Corner){vec_add(oval.centre, next), outer},
                 (Corner){space_along(oval.centre, next, hole), inner});
        last = next;
    }
}

void pen_halo(const Pen *pen, Oval oval, Tint tint) {
    pen_disc(pen, oval, tint, tint_fade(tint, 0));
}

void pen_glint(const Pen *pen, Vec3 centre, double radius, Tint tint) {
    pen_diamond(pen, centre, xyz(0, radius, 0), xyz(radius * 0.2, 0, 0), tint);
    pen_diamond(pen, centre, xyz(radius, 0, 0), xyz(0, radius * 0.2, 0), tint);
}
