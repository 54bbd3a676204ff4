#include "engine/mesh/mesh_builder.h"

#include <cglm/struct.h>
#include <string.h>

Pen pen_for(Model *model) {
    return (Pen){glms_mat4_identity(), model, .finish = {.lit = 1, .fog = 1}};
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

Pen pen_coarse_if(Pen pen, bool is_coarse) {
    pen.is_coarse = is_coarse;
    return pen;
}

Vec3 pen_locate(const Pen *pen, Vec3 point) {
    const vec3s at = glms_mat4_mulv3(pen->transform, vec_to_floats(point), 1);
    return (Vec3){at.x, at.y, at.z};
}

typedef struct {
    int32_t of[4];
} FourBytes;

// Written so that a compiler does all four at once.
static inline FourBytes bytes_of(const float shares[4]) {
    FourBytes bytes;
    for (int i = 0; i < 4; i++) {
        const float scaled = shares[i] * 255 + 0.5f, floored = scaled > 0 ? scaled : 0;
        bytes.of[i] = (int32_t)(floored < 255 ? floored : 255);
    }
    return bytes;
}

static inline vec3s placed(const Pen *pen, const Vec3 *point) {
    const vec4s *axes = pen->transform.col;
    const float x = (float)point->x, y = (float)point->y, z = (float)point->z;
    return (vec3s){{axes[0].x * x + axes[1].x * y + axes[2].x * z + axes[3].x,
                    axes[0].y * x + axes[1].y * y + axes[2].y * z + axes[3].y,
                    axes[0].z * x + axes[1].z * y + axes[2].z * z + axes[3].z}};
}

// Most of a frame's time is spent here. Bytes stay in words until they go to their place,
// since reading back several that were stored one by one stalls the processor. Most triangles that
// are made each frame are sheets with no light or fog, which need no normal.
static void add_triangle(const Pen *pen, Layer layer, const MeshPoint *a, const MeshPoint *b,
                         const MeshPoint *c) {
    const Finish *finish = &pen->finish;
    const MeshPoint *const corners[3] = {a, b, c};
    const vec3s at[3] = {placed(pen, &a->at), placed(pen, &b->at), placed(pen, &c->at)};
    vec3s normal = {{0}};
    if (layer == LAYER_SOLID || finish->lit > 0 || (layer == LAYER_SHEET && finish->fog > 0)) {
        normal = glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0]));
        normal = glms_vec3_scale(normal, INT8_MAX / (glms_vec3_norm(normal) + 1e-30f));
    }
    const FourBytes shares = bytes_of((float[]){(float)finish->lit, (float)finish->fog,
                                                (float)finish->glare, (float)finish->additive});
    const double sway = finish->sway * INT8_MAX;
    Vertex *vertex = model_add_triangle(pen->model, layer);
    for (int i = 0; i < 3; i++, vertex++) {
        const Tint *tint = &corners[i]->tint;
        const FourBytes colour = bytes_of((float[]){tint->r, tint->g, tint->b, tint->a});
        *vertex = (Vertex){{at[i].x, at[i].y, at[i].z},
                           {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                           (int8_t)(sway == 0 ? 0 : sway * clamp(corners[i]->at.y, 0, 1)),
                           {(uint8_t)colour.of[0], (uint8_t)colour.of[1], (uint8_t)colour.of[2],
                            (uint8_t)colour.of[3]},
                           (uint8_t)shares.of[0],
                           (uint8_t)shares.of[1],
                           (uint8_t)shares.of[2],
                           (uint8_t)shares.of[3]};
    }
}

static inline void add_sheet(const Pen *pen, const MeshPoint *a, const MeshPoint *b,
                             const MeshPoint *c) {
    const bool translucent = a->tint.a < 1 || b->tint.a < 1 || c->tint.a < 1;
    add_triangle(pen, translucent ? LAYER_BLENDED : LAYER_SHEET, a, b, c);
}

void pen_facet(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c) {
    add_triangle(pen, LAYER_SOLID, &a, &b, &c);
}

void pen_shadow(const Pen *pen, const Vec3 points[3], Tint tint) {
    add_triangle(pen, LAYER_SHADOW, &(MeshPoint){points[0], tint}, &(MeshPoint){points[1], tint},
                 &(MeshPoint){points[2], tint});
}

void pen_triangle(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c) {
    add_sheet(pen, &a, &b, &c);
}

void pen_quad(const Pen *pen, MeshPoint a, MeshPoint b, MeshPoint c, MeshPoint d) {
    add_sheet(pen, &a, &b, &c);
    add_sheet(pen, &a, &c, &d);
}

void pen_diamond(const Pen *pen, Vec3 centre, Vec3 along, Vec3 across, Tint tint) {
    pen_quad(pen, (MeshPoint){vec_sub(centre, along), tint},
             (MeshPoint){vec_add(centre, across), tint}, (MeshPoint){vec_add(centre, along), tint},
             (MeshPoint){vec_sub(centre, across), tint});
}

void pen_stroke(const Pen *pen, MeshPoint from, MeshPoint to, double from_half, double to_half) {
    const Vec3 across = vec_unit(xyz(from.at.y - to.at.y, to.at.x - from.at.x, 0));
    const MeshPoint start = {vec_along(from.at, across, from_half), from.tint};
    const MeshPoint end = {vec_along(to.at, across, -to_half), to.tint};
    pen_triangle(pen, start, (MeshPoint){vec_along(from.at, across, -from_half), from.tint}, end);
    if (to_half > 0)
        pen_triangle(pen, start, end, (MeshPoint){vec_along(to.at, across, to_half), to.tint});
}

// Goes round an oval's corners, anticlockwise from +x.
typedef struct {
    Oval oval;
    Vec3 heading, turn;
} Spokes;

static Spokes spokes_of(Oval oval) {
    return (Spokes){oval, {1, 0, 0}, vec_of_spoke(1, oval.sides)};
}

// From the centre to the next corner.
static inline Vec3 next_spoke(Spokes *spokes) {
    const Vec3 heading = spokes->heading;
    spokes->heading = vec_turned(heading, spokes->turn);
    return xyz(heading.x * spokes->oval.half_width, heading.y * spokes->oval.half_height, 0);
}

void pen_disc(const Pen *pen, Oval oval, Tint middle, Tint edge) {
    Spokes spokes = spokes_of(oval);
    const MeshPoint centre = {oval.centre, middle};
    MeshPoint last = {vec_add(oval.centre, next_spoke(&spokes)), edge};
    for (int i = 0; i < oval.sides; i++) {
        const MeshPoint next = {vec_add(oval.centre, next_spoke(&spokes)), edge};
        add_sheet(pen, &centre, &last, &next);
        last = next;
    }
}

void pen_plate(const Pen *pen, Oval oval, Tint tint) {
    Spokes spokes = spokes_of(oval);
    const MeshPoint first = {vec_add(oval.centre, next_spoke(&spokes)), tint};
    MeshPoint last = {vec_add(oval.centre, next_spoke(&spokes)), tint};
    for (int i = 2; i < oval.sides; i++) {
        const MeshPoint next = {vec_add(oval.centre, next_spoke(&spokes)), tint};
        add_sheet(pen, &first, &last, &next);
        last = next;
    }
}

void pen_ring(const Pen *pen, Oval oval, double hole, Tint inner, Tint outer) {
    Spokes spokes = spokes_of(oval);
    Vec3 last = next_spoke(&spokes);
    for (int i = 0; i < oval.sides; i++) {
        const Vec3 next = next_spoke(&spokes);
        pen_quad(pen, (MeshPoint){vec_along(oval.centre, last, hole), inner},
                 (MeshPoint){vec_add(oval.centre, last), outer},
                 (MeshPoint){vec_add(oval.centre, next), outer},
                 (MeshPoint){vec_along(oval.centre, next, hole), inner});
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
