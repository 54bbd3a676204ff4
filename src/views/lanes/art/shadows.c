// Shadows on the ground, made by flattening whatever was just drawn along the light.
#include "views/lanes/art/lanes_art.h"

#define LIFT 0.04 // clear of the ground and its fallen leaves
#define OPACITY 0.25

enum {
    SHEETS_PER_SHADOW = 11 // a few leaves are enough to dapple a shadow's edge
};

ShadowCaster lanes_shadow_begin(const Pen *pen) {
    return (ShadowCaster){model_mark(pen->model), pen_locate(pen, xyz(0, 0, 0)).y};
}

static void flatten(const ShadowCaster *caster, const ArtContext *art, Vec3 origin,
                    const Vertex *corners) {
    const Vec3 light = art->palette->light.direction;
    Vec3 points[3];
    for (int i = 0; i < 3; i++) {
        const float *at = corners[i].position;
        const double height = max_of(at[1] - caster->ground, 0);
        points[i] = vec_along(xyz(at[0], at[1], at[2]), light, -height / light.y);
        points[i].y =
            LIFT - origin.y +
            lanes_ground_height(art->seed, origin.x + points[i].x, origin.z + points[i].z);
    }
    const Pen pen = pen_finished(pen_for(caster->start.model), (Finish){.fog = 1});
    pen_shadow(&pen, points, tint_fade(art->palette->shadow, OPACITY));
}

void lanes_shadow_cast(const ShadowCaster *caster, const ArtContext *art, Vec3 origin) {
    const Mesh *solids = &caster->start.model->layers[LAYER_SOLID];
    const Mesh *sheets = &caster->start.model->layers[LAYER_SHEET];
    // The faces of a closed shape that the light reaches cover all of its shadow.
    for (size_t i = caster->start.first[LAYER_SOLID]; i < solids->count; i += 3) {
        const int8_t *normal = solids->vertices[i].normal;
        if (vec_dot(xyz(normal[0], normal[1], normal[2]), art->palette->light.direction) > 0)
            flatten(caster, art, origin, &solids->vertices[i]);
    }
    for (size_t i = caster->start.first[LAYER_SHEET]; i < sheets->count; i += 3 * SHEETS_PER_SHADOW)
        flatten(caster, art, origin, &sheets->vertices[i]);
}
