#include "engine/render/model_store.h"

#include "core/base/memory.h"

enum {
    MOST_JOINED_SHEETS = 512
};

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

// A few sheets are stored as solids, each facing both ways, which saves a draw call.
static bool joins_sheets_to_solids(const Model *model) {
    return model->key && !model->dwindles && model->layers[LAYER_SOLID].count > 0 &&
           model->layers[LAYER_SHEET].count <= (size_t)3 * MOST_JOINED_SHEETS;
}

static size_t stored_vertices(const Model *model, Layer layer) {
    return model->layers[layer].count *
           (layer == LAYER_SHEET && joins_sheets_to_solids(model) ? 2 : 1);
}

VertexRange model_store_range(const Model *model, Layer layer) {
    VertexRange range = {0, stored_vertices(model, layer)};
    for (Layer before = 0; before < layer; before++)
        range.first += stored_vertices(model, before);
    if (layer == LAYER_SOLID && joins_sheets_to_solids(model))
        range.count += stored_vertices(model, LAYER_SHEET);
    if (layer == LAYER_SHEET && joins_sheets_to_solids(model))
        range.count = 0;
    return range;
}

static void upload_vertices(size_t first, const Vertex *vertices, size_t count) {
    if (count > 0)
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(first * sizeof(Vertex)),
                        (GLsizeiptr)(count * sizeof(Vertex)), vertices);
}

static void upload_both_ways(size_t first, const Mesh *sheets) {
    static const size_t CORNERS[] = {0, 1, 2, 0, 2, 1};
    Vertex *both = memory_zeroed(2 * sheets->count, sizeof *both);
    for (size_t i = 0; i < 2 * sheets->count; i++)
        both[i] = sheets->vertices[i / 6 * 3 + CORNERS[i % 6]];
    upload_vertices(first, both, 2 * sheets->count);
    free(both);
}

static void upload(StoredModel *slot, const Model *model) {
    const VertexRange last = model_store_range(model, LAYER_COUNT - 1);
    glBindBuffer(GL_ARRAY_BUFFER, slot->buffer);
    // Fresh storage lets the driver go on drawing the last frame from the old, without a stall.
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((last.first + last.count) * sizeof(Vertex)), NULL,
                 model->key ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const Mesh *mesh = &model->layers[layer];
        const size_t first = model_store_range(model, layer).first;
        if (stored_vertices(model, layer) > mesh->count)
            upload_both_ways(first, mesh);
        else
            upload_vertices(first, mesh->vertices, mesh->count);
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
