#include "engine/render/renderer.h"

#include "core/base/memory.h"
#include "engine/render/gl.h"
#include "engine/render/target.h"
#include "engine/render/world_shader.h"

// The model store: the GPU's copies of models. A sealed model stays for as long as every frame
// draws it.

typedef struct {
    GLuint array, buffer; // the layers lie one after another in the buffer
    uint64_t key;
    uint64_t last_frame;
} StoredModel;

// A zeroed store is empty and ready.
typedef struct {
    StoredModel slots[DRAW_LISTS_A_FRAME * DRAW_LIST_MAX_ITEMS];
    size_t count;
    uint64_t frame;
} ModelStore;

typedef struct {
    GLint size;
    GLenum type;
    size_t offset;
} Attribute;

// In the order of their locations in the shader.
static const Attribute attributes[] = {
    {3, GL_FLOAT, offsetof(Vertex, position)},
    {4, GL_BYTE, offsetof(Vertex, normal)},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour)},
    {4, GL_UNSIGNED_BYTE, offsetof(Vertex, lit)},
};

static void model_store_free(ModelStore *store) {
    for (size_t i = 0; i < store->count; i++) {
        glDeleteVertexArrays(1, &store->slots[i].array);
        glDeleteBuffers(1, &store->slots[i].buffer);
    }
    store->count = 0;
}

static StoredModel *add_slot(ModelStore *store) {
    StoredModel *slot = &store->slots[store->count++];
    glGenVertexArrays(1, &slot->array);
    glGenBuffers(1, &slot->buffer);
    glBindVertexArray(slot->array);
    glBindBuffer(GL_ARRAY_BUFFER, slot->buffer);
    for (GLuint i = 0; i < COUNT_OF(attributes); i++) {
        const Attribute *attribute = &attributes[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in the guise of a pointer.
        const void *offset = (const void *)attribute->offset;
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, attribute->size, attribute->type, attribute->type != GL_FLOAT,
                              sizeof(Vertex), offset);
    }
    return slot;
}

static StoredModel *find(ModelStore *store, uint64_t key) {
    for (size_t i = 0; key && i < store->count; i++)
        if (store->slots[i].key == key)
            return &store->slots[i];
    return NULL;
}

// There are as many slots as a frame has items, so one can always be had.
static StoredModel *spare_slot(ModelStore *store) {
    for (size_t i = 0; i < store->count; i++)
        if (store->slots[i].last_frame != store->frame)
            return &store->slots[i];
    return add_slot(store);
}

static void upload(StoredModel *slot, const Model *model) {
    const size_t bytes = model_triangles(model) * 3 * sizeof(Vertex);
    glBindBuffer(GL_ARRAY_BUFFER, slot->buffer);
    // Fresh storage lets the driver go on drawing the last frame from the old, without a stall.
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, NULL,
                 model->key ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    size_t offset = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const Mesh *mesh = &model->layers[layer];
        const size_t size = mesh->count * sizeof(Vertex);
        if (size)
            glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size, mesh->vertices);
        offset += size;
    }
    slot->key = model->key;
}

static GLuint claim(const ModelStore *store, StoredModel *slot) {
    slot->last_frame = store->frame;
    return slot->array;
}

static void claim_present(ModelStore *store, const DrawList *list, GLuint *arrays) {
    for (size_t i = 0; i < list->count; i++) {
        StoredModel *slot = find(store, list->items[i].model->key);
        arrays[i] = slot ? claim(store, slot) : 0;
    }
}

static void upload_missing(ModelStore *store, const DrawList *list, GLuint *arrays) {
    for (size_t i = 0; i < list->count; i++) {
        if (arrays[i])
            continue;
        StoredModel *slot = spare_slot(store);
        upload(slot, list->items[i].model);
        arrays[i] = claim(store, slot);
    }
}

// Releases the buffers that the last frame used and this one does not. Otherwise every slot would
// in time hold on to a large buffer.
static void empty_unclaimed(ModelStore *store) {
    for (StoredModel *slot = store->slots; slot < store->slots + store->count; slot++)
        if (slot->last_frame + 1 == store->frame)
            upload(slot, &(Model){0});
}

// Uploads what the GPU lacks, and gives the vertex array of each item of a frame's lists.
static void model_store_load(ModelStore *store, const DrawList *const *lists, size_t count,
                             GLuint arrays[][DRAW_LIST_MAX_ITEMS]) {
    store->frame++;
    // First claim the models that are already uploaded, so that no new upload evicts one.
    for (size_t i = 0; i < count; i++)
        claim_present(store, lists[i], arrays[i]);
    for (size_t i = 0; i < count; i++)
        upload_missing(store, lists[i], arrays[i]);
    empty_unclaimed(store);
}

// Drawing

// Bits of the stencil. Its write mask is left full, or drivers would clear it by drawing a quad.
enum {
    IN_SHADOW = 1,
    IN_OPENING = 2
};

// A software rasteriser transforms vertices on our thread and fills pixels on its own, but starts
// on those only at a flush. Handing it a batch at a time keeps both at work. The first batch is the
// end of the list, where a few triangles of sky and ground cover most of the picture.
enum {
    SOFTWARE_FIRST_TRIANGLES = 6000,
    SOFTWARE_BATCH_TRIANGLES = 10000
};

struct Renderer {
    bool is_software;
    size_t unflushed; // triangles
    WorldShader shader;
    ModelStore store;
    ViewFilter view_filter;
    GLuint frame_arrays[DRAW_LISTS_A_FRAME][DRAW_LIST_MAX_ITEMS];
    // The state of the list that is being drawn.
    const GLuint *arrays;
    const mat4s *sent_to_clip;
    int sent_effects; // a bit for each
    GLint region;     // 0 or IN_OPENING
    GLint viewport[4];
    float covered; // the share of the viewport, from its foot, that is scissored off
};

Renderer *renderer_create(Error *error) {
    WorldShader shader;
    if (!world_shader_build(&shader, error))
        return NULL;
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->shader = shader;
    renderer->is_software = target_is_software();
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    model_store_free(&renderer->store);
    glDeleteProgram(renderer->shader.program);
    free(renderer);
}

void renderer_set_view_filter(Renderer *renderer, ViewFilter view_filter) {
    renderer->view_filter = view_filter;
}

static void cut_off(Renderer *renderer, float covered) {
    if (covered == renderer->covered)
        return;
    renderer->covered = covered;
    const GLint *viewport = renderer->viewport;
    const GLint rows = (GLint)(covered * (float)viewport[3]);
    glScissor(viewport[0], viewport[1] + rows, viewport[2], viewport[3] - rows);
    if (covered > 0)
        glEnable(GL_SCISSOR_TEST);
    else
        glDisable(GL_SCISSOR_TEST);
}

static void flush(Renderer *renderer) {
    if (renderer->is_software)
        glFlush();
    renderer->unflushed = 0;
}

static void draw_layer(Renderer *renderer, const DrawList *list, size_t index, Layer layer) {
    const DrawItem *item = &list->items[index];
    const Mesh *meshes = item->model->layers;
    const bool shrinks = item->model->dwindles && layer == LAYER_SHEET;
    const bool fades = item->model->dwindles && layer == LAYER_SHADOW;
    if (meshes[layer].count == 0 || (item->has_dwindled && (shrinks || fades)))
        return;
    size_t first = 0;
    for (Layer before = 0; before < layer; before++)
        first += meshes[before].count;
    cut_off(renderer, item->covered);
    glBindVertexArray(renderer->arrays[index]);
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
    glDrawArrays(GL_TRIANGLES, (GLint)first, (GLsizei)meshes[layer].count);
    renderer->unflushed += meshes[layer].count / 3;
    if (renderer->unflushed >= SOFTWARE_BATCH_TRIANGLES)
        flush(renderer);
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

// The strips of a backdrop's layer overlap at one depth, so they must keep their order.
static bool are_of_one_layer(const DrawItem *item, const DrawItem *next) {
    return item->place.w != 1 && item->place.w == next->place.w;
}

static size_t start_of_first_batch(const DrawList *list) {
    size_t start = list->count, vertices = 0;
    for (; start > 0; start--) {
        const Mesh *meshes = list->items[start - 1].model->layers;
        vertices += meshes[LAYER_SOLID].count + meshes[LAYER_SHEET].count;
        if (vertices / 3 > SOFTWARE_FIRST_TRIANGLES)
            break;
    }
    while (start > 0 && start < list->count &&
           are_of_one_layer(&list->items[start - 1], &list->items[start]))
        start++;
    return start;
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
    const size_t batch = renderer->is_software ? start_of_first_batch(list) : 0;
    const size_t split = batch > front ? batch : front;
    draw_opaque_items(renderer, list, split, list->count);
    if (split == 0)
        return;
    flush(renderer);
    draw_opaque_items(renderer, list, front, split);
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
    world_shader_set_list(&renderer->shader, list, renderer->view_filter);
}

static void draw_world(Renderer *renderer, const DrawList *list, size_t number, GLint region) {
    use_list(renderer, list, number);
    renderer->region = region;
    keep_to_region(renderer);
    draw_opaque(renderer, list);
    draw_translucent(renderer, list);
    cut_off(renderer, 0);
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

void renderer_draw(Renderer *renderer, const DrawList *list) {
    const DrawList *const lists[DRAW_LISTS_A_FRAME] = {list, list->opening, list->beyond};
    model_store_load(&renderer->store, lists, list->beyond ? DRAW_LISTS_A_FRAME : 1,
                     renderer->frame_arrays);
    begin_frame(list->light.fog_far);
    glGetIntegerv(GL_VIEWPORT, renderer->viewport);
    glUseProgram(renderer->shader.program);
    glFrontFace(renderer->view_filter.mirrored ? GL_CW : GL_CCW);
    draw_world(renderer, list, 0, 0);
    if (list->beyond)
        draw_beyond(renderer, list);
    flush(renderer);
    glBindVertexArray(0);
}
