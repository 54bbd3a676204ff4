#include "engine/render/renderer.h"

#include "core/base/memory.h"
#include "engine/render/model_store.h"
#include "engine/render/occlusion.h"
#include "engine/render/world_shader.h"

// Bits of the stencil. Its write mask is left full, or drivers would clear it by drawing a quad.
enum {
    IN_SHADOW = 1,
    IN_OPENING = 2
};

// A software rasteriser transforms vertices on our thread and fills pixels on its own, but starts
// on those only at a flush. Culling a batch and handing it over keeps both at work. The first is
// small, and each is twice the last, since what is far off has few pixels for its triangles.
enum {
    FIRST_BATCH_TRIANGLES = 2000
};

struct Renderer {
    Occlusion *occlusion; // NULL with a GPU
    WorldShader shader;
    ModelStore store;
    ViewFilter view_filter;
    GLuint frame_arrays[DRAW_LISTS_A_FRAME][DRAW_LIST_MAX_ITEMS];
    // The state of the list that is being drawn.
    const GLuint *arrays;
    const mat4s *sent_to_clip;
    int sent_effects; // a bit for each
    GLint region;     // 0 or IN_OPENING
    bool is_culled;
    PictureStrip strip;
    int32_t lowest_row; // that is not scissored off
};

Renderer *renderer_create(Rasteriser rasteriser, Error *error) {
    WorldShader shader;
    if (!world_shader_build(&shader, error))
        return NULL;
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->shader = shader;
    renderer->occlusion = rasteriser == RASTERISER_SOFTWARE ? occlusion_create() : NULL;
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    occlusion_destroy(renderer->occlusion);
    model_store_free(&renderer->store);
    glDeleteProgram(renderer->shader.program);
    free(renderer);
}

void renderer_set_view_filter(Renderer *renderer, ViewFilter view_filter) {
    renderer->view_filter = view_filter;
}

static void cut_below(Renderer *renderer, int32_t row) {
    if (row == renderer->lowest_row)
        return;
    renderer->lowest_row = row;
    glScissor(0, row, renderer->strip.width, renderer->strip.rows - row);
    if (row > 0)
        glEnable(GL_SCISSOR_TEST);
    else
        glDisable(GL_SCISSOR_TEST);
}

// These two bind the vertices of a layer that are to be drawn.

static VertexRange bind_stored(const Renderer *renderer, const Model *model, size_t index,
                               Layer layer) {
    const VertexRange range = model_store_range(model, layer);
    if (range.count > 0)
        glBindVertexArray(renderer->arrays[index]);
    return range;
}

static VertexRange bind_streamed(Renderer *renderer, const Model *model, size_t index,
                                 Layer layer) {
    const Unhidden seen = renderer->is_culled ? occlusion_cull(renderer->occlusion, index, layer)
                                              : (Unhidden){model->layers[layer], 0};
    if (seen.mesh.count > 0) {
        cut_below(renderer, seen.lowest_row);
        model_store_stream(&renderer->store, &seen.mesh);
    }
    return (VertexRange){0, seen.mesh.count};
}

static void draw_layer(Renderer *renderer, const DrawList *list, size_t index, Layer layer) {
    const DrawItem *item = &list->items[index];
    if (draw_item_vertices(item, layer) == 0)
        return;
    const VertexRange range = renderer->occlusion
                                  ? bind_streamed(renderer, item->model, index, layer)
                                  : bind_stored(renderer, item->model, index, layer);
    if (range.count == 0)
        return;
    const bool shrinks = item->model->dwindles && layer == LAYER_SHEET;
    const bool fades = item->model->dwindles && layer == LAYER_SHADOW;
    // In a browser each call costs, and these two seldom change.
    const mat4s *to_clip = item->pinned ? &list->pinned_to_clip : &list->to_clip;
    if (to_clip != renderer->sent_to_clip)
        glUniformMatrix4fv(renderer->shader.to_clip, 1, GL_FALSE, to_clip->raw[0]);
    renderer->sent_to_clip = to_clip;
    const int effects = item->bent | shrinks << 1 | fades << 2;
    if (effects != renderer->sent_effects)
        glUniform3f(renderer->shader.effects, item->bent, shrinks, fades);
    renderer->sent_effects = effects;
    glUniform4f(renderer->shader.place, item->place.x, item->place.y, item->place.z, item->place.w);
    glDrawArrays(GL_TRIANGLES, (GLint)range.first, (GLsizei)range.count);
}

static void begin_frame(Tint background) {
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glCullFace(GL_BACK);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void draw_opaque_items(Renderer *renderer, const DrawList *list, size_t from, size_t to) {
    glEnable(GL_CULL_FACE);
    for (size_t i = from; i < to; i++)
        draw_layer(renderer, list, i, LAYER_SOLID);
    glDisable(GL_CULL_FACE);
    for (size_t i = from; i < to; i++)
        draw_layer(renderer, list, i, LAYER_SHEET);
}

static void draw_in_batches(Renderer *renderer, const DrawList *list, size_t from) {
    for (size_t size = FIRST_BATCH_TRIANGLES; from < list->count; size *= 2) {
        size_t to = from;
        for (size_t triangles = 0; to < list->count && triangles < size; to++)
            triangles += model_triangles(list->items[to].model);
        occlusion_add_items(renderer->occlusion, to);
        draw_opaque_items(renderer, list, from, to);
        glFlush();
        from = to;
    }
}

// Comes before the item itself is drawn, so that its own parts do not count as hiding it.
static void draw_hidden_parts(Renderer *renderer, const DrawList *list, size_t index) {
    const Tint tint = list->items[index].through;
    glUniform4f(renderer->shader.wash, tint.r, tint.g, tint.b, tint.a);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    draw_layer(renderer, list, index, LAYER_SOLID);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glUniform4f(renderer->shader.wash, 0, 0, 0, 0);
}

// How many items there are up to and with the one that shows through. 0 if none does.
static size_t count_in_front(const DrawList *list) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].through.a > 0)
            return i + 1;
    return 0;
}

static void draw_opaque(Renderer *renderer, const DrawList *list) {
    const size_t front = count_in_front(list);
    if (renderer->is_culled)
        draw_in_batches(renderer, list, front);
    else
        draw_opaque_items(renderer, list, front, list->count);
    if (front == 0)
        return;
    draw_hidden_parts(renderer, list, front - 1);
    draw_opaque_items(renderer, list, 0, front);
}

static void keep_to_region(const Renderer *renderer) {
    if (renderer->region)
        glEnable(GL_STENCIL_TEST);
    else
        glDisable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, renderer->region, IN_OPENING);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

// The stencil marks each pixel that is in shadow, so that shadows which overlap are no darker.
static void draw_shadows(Renderer *renderer, const DrawList *list) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, renderer->region, IN_SHADOW | IN_OPENING);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (size_t i = 0; i < list->count; i++)
        draw_layer(renderer, list, i, LAYER_SHADOW);
    keep_to_region(renderer);
}

static void draw_translucent(Renderer *renderer, const DrawList *list) {
    glEnable(GL_BLEND);
    // Colours come multiplied by their opacity, so one blend both covers and adds light.
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw_shadows(renderer, list);
    for (size_t i = list->count; i-- > 0;)
        draw_layer(renderer, list, i, LAYER_BLENDED);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void use_list(Renderer *renderer, const DrawList *list, size_t number) {
    renderer->arrays = renderer->frame_arrays[number];
    renderer->sent_to_clip = NULL;
    renderer->is_culled = false;
    world_shader_set_list(&renderer->shader, list, renderer->view_filter);
}

static void draw_world(Renderer *renderer, const DrawList *list, size_t number, GLint region) {
    use_list(renderer, list, number);
    renderer->is_culled = renderer->occlusion != NULL;
    if (renderer->is_culled)
        occlusion_begin(renderer->occlusion, list, renderer->strip);
    renderer->region = region;
    keep_to_region(renderer);
    draw_opaque(renderer, list);
    draw_translucent(renderer, list);
    cut_below(renderer, 0);
}

static void draw_beyond(Renderer *renderer, const DrawList *list) {
    use_list(renderer, list->opening, 1);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, IN_OPENING, 0);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_opaque(renderer, list->opening);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_world(renderer, list->beyond, 2, IN_OPENING);

    use_list(renderer, list->opening, 1);
    renderer->region = 0;
    glDisable(GL_DEPTH_TEST);
    draw_translucent(renderer, list->opening);
}

void renderer_draw(Renderer *renderer, const DrawList *list, PictureStrip strip) {
    const DrawList *const lists[DRAW_LISTS_A_FRAME] = {list, list->opening, list->beyond};
    if (!renderer->occlusion)
        model_store_load(&renderer->store, lists, list->beyond ? DRAW_LISTS_A_FRAME : 1,
                         renderer->frame_arrays);
    renderer->strip = strip;
    begin_frame(list->light.fog_far);
    if (renderer->occlusion)
        glFlush();
    glViewport(0, -strip.bottom, strip.width, strip.height);
    glUseProgram(renderer->shader.program);
    glFrontFace(renderer->view_filter.mirrored ? GL_CW : GL_CCW);
    draw_world(renderer, list, 0, 0);
    if (list->beyond)
        draw_beyond(renderer, list);
    glBindVertexArray(0);
}
