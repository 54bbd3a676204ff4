#include "engine/render/draw_list.h"

#include <cglm/struct.h>

#include "core/base/memory.h"

// The bend

static double height_of(const BendWave waves[BEND_WAVES], double ahead) {
    double sum = 0;
    for (const BendWave *wave = waves; wave < waves + BEND_WAVES; wave++)
        sum += wave->amplitude * (sin(wave->phase + wave->wavenumber * ahead) - sin(wave->phase));
    return sum;
}

static double slope_of(const BendWave waves[BEND_WAVES]) {
    double sum = 0;
    for (const BendWave *wave = waves; wave < waves + BEND_WAVES; wave++)
        sum += wave->amplitude * wave->wavenumber * cos(wave->phase);
    return sum;
}

Vec3 bend_heading(const Bend *bend) {
    return (Vec3){0, slope_of(bend->rolling), slope_of(bend->winding)};
}

Vec3 bend_offset(const Bend *bend, double ahead) {
    const double beyond = max_of(ahead - bend->brow, 0);
    const Vec3 off_straight = {0, height_of(bend->rolling, ahead) - bend->drop * beyond * beyond,
                               height_of(bend->winding, ahead)};
    return vec_sub(off_straight, vec_scale(bend_heading(bend), ahead));
}

Crest crest_of(const Bend *bend, double eye_height) {
    Crest crest = {bend, .slope = -INFINITY};
    for (int beyond = 0; beyond < 32; beyond += 4) {
        const double ahead = bend->brow + beyond;
        const double slope = (bend_offset(bend, ahead).y - eye_height) / ahead;
        if (slope > crest.slope)
            crest = (Crest){bend, ahead, slope};
    }
    return crest;
}

bool crest_hides(const Crest *crest, Box box) {
    return crest->bend && box.min.x > crest->ahead &&
           box.max.y + bend_offset(crest->bend, box.min.x).y < crest->slope * box.min.x;
}

// The draw list

static mat4s projection(const Camera *camera) {
    const double half_height = camera->spread * camera->near_depth;
    const double half_width = half_height * camera->aspect;
    const double middle = camera->shift * camera->near_depth;
    return glms_frustum((float)-half_width, (float)half_width, (float)(middle - half_height),
                        (float)(middle + half_height), (float)camera->near_depth,
                        (float)camera->far_depth);
}

static void look_through(DrawList *list, const Camera *camera) {
    const mat4s view =
        glms_look(glms_vec3_zero(), vec_to_floats(camera->forward), vec_to_floats(camera->up));
    list->camera = *camera;
    list->eye = camera->eye;
    list->to_clip = glms_mat4_mul(projection(camera), view);
    glms_frustum_planes(list->to_clip, list->planes);
}

DrawList *draw_list_create(void) {
    return memory_zeroed(1, sizeof(DrawList));
}

void draw_list_begin(DrawList *list, const Camera *camera) {
    look_through(list, camera);
    list->weather = (Weather){0};
    list->bend = (Bend){0};
    list->count = 0;
    list->opening = list->beyond = NULL;
}

void draw_list_pin(DrawList *list, const Camera *camera) {
    for (size_t i = 0; i < list->count; i++)
        list->items[i].pinned = true;
    list->pinned_to_clip = list->to_clip;
    look_through(list, camera);
}

void draw_list_move(DrawList *list, mat4s move) {
    list->to_clip = glms_mat4_mul(move, list->to_clip);
    list->pinned_to_clip = glms_mat4_mul(move, list->pinned_to_clip);
}

const DrawList *draw_list_crop_left(DrawList *out, const DrawList *frame, float wider) {
    mat4s stretch = glms_mat4_identity();
    stretch.raw[0][0] = wider;
    stretch.raw[3][0] = wider - 1;
    *out = *frame;
    draw_list_move(out, stretch);
    return out;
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
    list->items[list->count++] =
        (DrawItem){model, .place = glms_vec4(vec_to_floats(offset), (float)scale)};
}

// A model is short beside the waves of a bend, so its ends and middle bound where the rest goes.
static Box bent_bounds(const Bend *bend, Box bounds, double ahead) {
    const Vec3 middle = bend_offset(bend, ahead + box_centre(bounds).x);
    const Vec3 near = vec_sub(bend_offset(bend, ahead + bounds.min.x), middle);
    const Vec3 far = vec_sub(bend_offset(bend, ahead + bounds.max.x), middle);
    const Box moved = {vec_add(bounds.min, middle), vec_add(bounds.max, middle)};
    return box_swept(box_swept(moved, near), far);
}

void draw_list_add_bent(DrawList *list, const Model *model, Vec3 origin) {
    const Vec3 offset = vec_sub(origin, list->eye);
    if (list->count == DRAW_LIST_MAX_ITEMS || model_triangles(model) == 0)
        return;
    if (model->key &&
        !is_in_sight(list, bent_bounds(&list->bend, model->bounds, offset.x), offset, 1))
        return;
    list->items[list->count++] = (DrawItem){
        model, glms_vec4(vec_to_floats(offset), 1), .bent = true,
        .has_dwindled = model->dwindles && offset.x + model->bounds.min.x > list->dwindle_to};
}

void draw_list_add_nearest(DrawList *list, const Model *model, Vec3 origin) {
    const size_t others = list->count;
    draw_list_add(list, model, origin, 1);
    if (list->count == others)
        return;
    DrawItem nearest = list->items[others];
    for (size_t i = others; i > 0; i--) {
        list->items[i] = list->items[i - 1];
        nearest.bent |= list->items[i].bent;
    }
    list->items[0] = nearest;
}

size_t draw_item_vertices(const DrawItem *item, Layer layer) {
    const bool is_detail = layer == LAYER_SHEET || layer == LAYER_SHADOW;
    return item->has_dwindled && is_detail ? 0 : item->model->layers[layer].count;
}

size_t draw_list_triangles(const DrawList *list) {
    size_t vertices = 0;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        for (Layer layer = 0; layer < LAYER_COUNT; layer++)
            vertices += draw_item_vertices(item, layer);
    return vertices / 3;
}
