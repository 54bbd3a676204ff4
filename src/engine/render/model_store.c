#include "engine/render/model_store.h"

#include "core/base/memory.h"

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

void model_store_free(ModelStore *store) {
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

void model_store_load(ModelStore *store, const DrawList *const *lists, size_t count,
                      GLuint arrays[][DRAW_LIST_MAX_ITEMS]) {
    store->frame++;
    // First claim the models that are already uploaded, so that no new upload evicts one.
    for (size_t i = 0; i < count; i++)
        claim_present(store, lists[i], arrays[i]);
    for (size_t i = 0; i < count; i++)
        upload_missing(store, lists[i], arrays[i]);
    empty_unclaimed(store);
}

void model_store_stream(ModelStore *store, const Mesh *mesh) {
    const StoredModel *slot = store->count ? store->slots : add_slot(store);
    glBindVertexArray(slot->array);
    glBindBuffer(GL_ARRAY_BUFFER, slot->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->count * sizeof(Vertex)), mesh->vertices,
                 GL_STREAM_DRAW);
}
