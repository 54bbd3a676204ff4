#include "scene/fade.h"

static bool faces_eye(const Vertex *vertex, Vec3 eye) {
    const Vec3 at = {vertex->position[0], vertex->position[1], vertex->position[2]};
    return vec_dot(xyz(vertex->normal[0], vertex->normal[1], vertex->normal[2]), vec_sub(eye, at)) >
           0;
}

// Moves a layer's triangles, from vertex `first` on, to LAYER_BLENDED. Drops a solid's back faces.
static void make_translucent(Model *model, Layer layer, size_t first, double opacity, Vec3 eye) {
    Mesh *mesh = &model->layers[layer];
    for (size_t i = first; i < mesh->count; i += 3) {
        if (layer == LAYER_SOLID && !faces_eye(&mesh->vertices[i], eye))
            continue;
        Vertex *blended = model_add_triangle(model, LAYER_BLENDED);
        for (size_t each = 0; each < 3; each++) {
            blended[each] = mesh->vertices[i + each];
            blended[each].colour[3] = (uint8_t)(opacity * UINT8_MAX);
        }
    }
    mesh->count = first;
}

void fade_sheets(Model *model, double opacity) {
    make_translucent(model, LAYER_SHEET, 0, opacity, xyz(0, 0, 0));
}

void fade_since(ModelMark start, double opacity, Vec3 eye) {
    if (opacity >= 1)
        return;
    // Sheets first, or the fox's eyes would show through the back of its head.
    make_translucent(start.model, LAYER_SHEET, start.first[LAYER_SHEET], opacity, eye);
    make_translucent(start.model, LAYER_SOLID, start.first[LAYER_SOLID], opacity, eye);
}

void fade_draw_fox(const Pen *pen, const FrameContext *frame) {
    if (frame->fox_opacity <= 0)
        return;
    const ModelMark start = model_mark(pen->model);
    fox_animation_draw(pen, &frame->fox, frame->run, frame->seconds);
    fade_since(start, frame->fox_opacity,
               pen_locate(pen, vec_sub(frame->camera.eye, frame->fox.feet)));
}
