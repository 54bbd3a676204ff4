#include "support/check.h"

#include "base/memory.h"
#include "scene/chunk_cache.h"

typedef struct {
    ChunkCache cache;
    int builds;
} Fixture;

static void build(Model *model, ChunkId id, void *context) {
    Vertex *vertices = model_add_triangle(model, LAYER_SHEET);
    vertices[0] = vertices[1] = vertices[2] = (Vertex){.position = {(float)id.x}};
    ((Fixture *)context)->builds++;
}

static const Model *get(Fixture *fixture, int64_t x, Need need) {
    return chunk_cache_get(&fixture->cache, (ChunkId){0, x, 0}, need, build, fixture);
}

static int set_up(void **state) {
    *state = memory_zeroed(1, sizeof(Fixture));
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    chunk_cache_free(&fixture->cache);
    free(fixture);
    return 0;
}

static void a_moving_window_builds_each_chunk_once_in_bounded_room(void **state) {
    Fixture *fixture = *state;
    for (int64_t left = 0; left < 1000; left++) {
        chunk_cache_begin_frame(&fixture->cache);
        for (int64_t x = left; x < left + 10; x++)
            assert_true(get(fixture, x, NEED_NOW)->bounds.min.x == (double)x);
    }
    assert_int_equal(fixture->builds, 1009);
    assert_in_range(fixture->cache.count, 10, 12);
}

static void what_can_wait_is_built_one_to_a_frame(void **state) {
    Fixture *fixture = *state;
    for (int frame = 1; frame <= 3; frame++) {
        chunk_cache_begin_frame(&fixture->cache);
        for (int64_t x = 0; x < 5; x++)
            assert_true((get(fixture, x, NEED_SOON) != NULL) == (x < frame));
    }
    assert_non_null(get(fixture, 4, NEED_NOW));
}

static void a_full_cache_keeps_what_this_frame_uses(void **state) {
    Fixture *fixture = *state;
    chunk_cache_begin_frame(&fixture->cache);
    const Model *first = get(fixture, 0, NEED_NOW);
    for (int64_t x = 1; x < CHUNK_CACHE_SIZE; x++)
        get(fixture, x, NEED_NOW);
    assert_null(get(fixture, -1, NEED_NOW));
    assert_true(first->bounds.min.x == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_moving_window_builds_each_chunk_once_in_bounded_room,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_can_wait_is_built_one_to_a_frame, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_full_cache_keeps_what_this_frame_uses, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
