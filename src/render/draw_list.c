#include "render/draw_list.h"

static mat4s projection(const Lens *lens) {
    const double half_height = lens->spread * lens->near_depth;
    const double half_width = half_height * lens->aspect;
    const double middle = lens->shift * lens->near_depth;
    return glms_frustum((float)-half_width, (float)half_width, (float)(middle - half_height),
                        (float)(middle + half_height), (float)lens->near_depth,
                        (float)lens->far_depth);
}

void draw_list_begin(DrawList *list, const Lens *lens) {
    const mat4s view =
        glms_look(glms_vec3_zero(), vec_to_floats(lens->forward), vec_to_floats(lens->up));
    list->eye = lens->eye;
    list->to_clip = glms_mat4_mul(projection(lens), view);
    glms_frustum_planes(list->to_clip, list->planes);
    list->count = 0;
}

static bool is_in_sight(DrawList *list, Box bounds, Vec3 offset, double scale) {
    vec3s corners[2] = {vec_to_floats(vec_add(offset, vec_scale(bounds.min, scale))),
                        vec_to_floats(vec_add(offset, vec_scale(bounds.max, scale)))};
    return glms_aabb_frustum(corners, list->planes);
}

void draw_list_add(DrawList *list, const Model *model, Vec3 origin, double scale) {
    const Vec3 offset = vec_sub(origin, list->eye);
    if (list->count == DRAW_LIST_MAX_ITEMS || model_triangles(model) == 0)
        return;
    if (model->key && !is_in_sight(list, model->bounds, offset, scale))
        return;
    list->items[list->count++] = (DrawItem){model, glms_vec4(vec_to_floats(offset), (float)scale)};
}

size_t draw_list_triangles(const DrawList *list) {
    size_t triangles = 0;
    for (size_t i = 0; i < list->count; i++)
        triangles += model_triangles(list->items[i].model);
    return triangles;
}
