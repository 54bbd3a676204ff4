#include "scene/chunk_cache.h"

void chunk_cache_free(ChunkCache *cache) {
    for (size_t i = 0; i < CHUNK_CACHE_SIZE; i++)
        model_free(&cache->chunks[i].model);
    cache->count = 0;
}

void chunk_cache_forget(ChunkCache *cache) {
    cache->count = 0;
}

void chunk_cache_begin_frame(ChunkCache *cache) {
    cache->frame++;
    cache->has_built = false;
}

static Chunk *find(ChunkCache *cache, ChunkId id) {
    for (size_t i = 0; i < cache->count; i++) {
        const ChunkId *held = &cache->chunks[i].id;
        if (held->x == id.x && held->y == id.y && held->kind == id.kind)
            return &cache->chunks[i];
    }
    return NULL;
}

static Chunk *spare_chunk(ChunkCache *cache) {
    for (size_t i = 0; i < cache->count; i++)
        if (cache->chunks[i].last_frame + 1 < cache->frame)
            return &cache->chunks[i];
    return cache->count < CHUNK_CACHE_SIZE ? &cache->chunks[cache->count++] : NULL;
}

const Model *chunk_cache_get(ChunkCache *cache, ChunkId id, Need need, ChunkBuilder *build,
                             void *context) {
    Chunk *chunk = find(cache, id);
    if (!chunk) {
        chunk = need == NEED_SOON && cache->has_built ? NULL : spare_chunk(cache);
        if (!chunk)
            return NULL;
        chunk->id = id;
        model_clear(&chunk->model);
        build(&chunk->model, id, context);
        model_seal(&chunk->model);
        cache->has_built |= model_triangles(&chunk->model) > 0;
    }
    chunk->last_frame = cache->frame;
    return &chunk->model;
}
