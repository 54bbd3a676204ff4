// The first-person view's scenery: the rocks and ruins on both flanks, the floor of the cloud, and
// the sky.
#include <stdlib.h>

#include "scene/art/biome_def.h"
#include "scene/props/flank_scenery.h"
#include "scene/sky/horizon_landmark.h"
#include "scene/sky/panorama.h"
#include "scene/sky/sky.h"
#include "views/walls/art/walls_art.h"
#include "views/walls/walls_view_internal.h"

#define RISE_SHARE 0.3 // over this last part of its sight, a cell sinks into the cloud
#define ELBOW_ROOM 4.0

enum {
    CHUNK_CELL,
    CHUNK_FLOOR,
    CHUNK_SKY
};

enum {
    CELLS_IN_SIGHT = 8
};

void walls_scenery_free(WallsScenery *scenery) {
    chunk_cache_free(&scenery->cache);
    model_free(&scenery->moving);
}

static Vec3 cell_origin(const Course *course, int64_t column, int64_t row) {
    return xyz((double)column * FLANK_CELL, walls_scenery_floor(course), (double)row * FLANK_CELL);
}

// A seeded course keeps between the rows of ruins, but a level may go anywhere.
static bool is_in_the_way(Model *model, const Course *course, ChunkId id) {
    if (!course_spec(course)->level || id.y == 0 || model_triangles(model) == 0)
        return false;
    const CollisionQueries *geometry = &course_move_context(course)->geometry;
    model_seal(model);
    const Box room =
        box_around(vec_add(cell_origin(course, id.x, id.y), box_centre(model->bounds)),
                   vec_add(box_half(model->bounds), xyz(ELBOW_ROOM, ELBOW_ROOM, ELBOW_ROOM)));
    return geometry->overlaps(geometry, &room) || world_has_zone_in(course_world(course), &room);
}

static void build_chunk(Model *model, ChunkId id, void *context) {
    const FrameContext *frame = context;
    if (id.kind == CHUNK_SKY) {
        panorama_add(model, frame->art);
    } else if (id.kind == CHUNK_FLOOR) {
        cloud_mesh_add_floor(model, frame->art->palette);
    } else {
        const Pen pen = pen_finished(pen_coarse_if(pen_for(model), art_is_low_detail(frame->art)),
                                     (Finish){.lit = 1, .fog = 1, .glare = 0.14});
        flank_add(&pen, frame->art, (FlankCell){id.x, id.y}, WALLS_SCENERY_DEPTH);
        if (is_in_the_way(model, frame->run->course, id))
            model_clear(model);
    }
}

static void draw_cell(WallsScenery *scenery, DrawList *list, FrameContext *frame, int64_t column,
                      int64_t row) {
    Vec3 origin = cell_origin(frame->run->course, column, row);
    const double furthest = lerp(4, CELLS_IN_SIGHT - 0.5, frame->art->detail);
    const double sight = FLANK_CELL * min_of(4 + 2 * (double)llabs(row), furthest);
    const double distance = vec_length(xyz(origin.x - list->eye.x, 0, origin.z - list->eye.z));
    if (distance > sight)
        return;
    const Model *model = chunk_cache_get(&scenery->cache, (ChunkId){CHUNK_CELL, column, row},
                                         NEED_NOW, build_chunk, frame);
    if (!model || model_triangles(model) == 0)
        return;
    const double sunk = max_of(1 - (1 - distance / sight) / RISE_SHARE, 0);
    origin.y -= model->bounds.max.y * sunk * sunk;
    draw_list_add(list, model, origin, 1);
}

// Outward from 0: 0, 1, -1, 2, -2 and so on.
static int64_t outward(int turn) {
    return turn % 2 ? (turn + 1) / 2 : -turn / 2;
}

static void draw_moving(Model *model, DrawList *list, const FrameContext *frame) {
    Rng rng = rng_stream(frame->art->seed, "birds", 0);
    model_clear(model);
    const Pen pen =
        pen_scaled(panorama_pen(model, 17 + 6 * sin(frame->seconds * 0.07), 18, 400), 0.6);
    sky_add_flock(&pen, &rng, frame->art->palette, frame->seconds);
    panorama_add_moving(model, frame->art, frame->seconds);
    draw_list_add(list, model, list->eye, 1);
}

void walls_scenery_draw(WallsScenery *scenery, DrawList *list, const FrameContext *frame) {
    FrameContext job = *frame;
    const int64_t column = llround(list->eye.x / FLANK_CELL),
                  row = llround(list->eye.z / FLANK_CELL);
    chunk_cache_begin_frame(&scenery->cache, frame->art->detail);
    for (int along = 0; along <= 2 * CELLS_IN_SIGHT; along++)
        for (int across = 0; across <= 2 * CELLS_IN_SIGHT; across++)
            draw_cell(scenery, list, &job, column + outward(along), row + outward(across));
    if (!frame->is_preloading)
        draw_moving(&scenery->moving, list, frame);
    for (int kind = CHUNK_FLOOR; kind <= CHUNK_SKY; kind++) {
        const Model *model = chunk_cache_get(
            &scenery->cache,
            (ChunkId){kind, biome_blend_step(frame->art), horizon_is_still(frame->art)}, NEED_NOW,
            build_chunk, &job);
        const double y =
            kind == CHUNK_FLOOR ? walls_scenery_floor(frame->run->course) : list->eye.y;
        if (model)
            draw_list_add(list, model, xyz(list->eye.x, y, list->eye.z), 1);
    }
}
