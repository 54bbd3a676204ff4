// All that stands still in the three-lane view, as cached models: the forest, the path, and its
// obstacles. Where the course has no piece, the forest and the path carry on.
#include "core/base/memory.h"
#include "scene/ground.h"
#include "scene/props/course_props.h"
#include "scene/scene_view.h"
#include "views/lanes/art/lanes_art.h"
#include "views/lanes/lanes_view_internal.h"

#define SLAB_METRES 12.0  // the length of a chunk
#define SPARE_METRES 32.0 // of a stretch of forest where the course has no piece
#define VERGE_WIDTH 13.0
#define MOST_BEHIND 32.0   // the eye, at which an obstacle can begin and still be seen
#define LEAST_STRETCH 0.05 // however many hills a level crowds into a chunk

enum {
    MOST_TRIANGLES = 60000 // in a chunk of obstacles, which a level can heap up without limit
};

// The woods are apart from the verges, so that those beside the eye can be left out.
typedef enum {
    CHUNK_OBSTACLES,
    CHUNK_VERGES,
    CHUNK_LEFT_WOOD,
    CHUNK_RIGHT_WOOD,
    CHUNK_GROUND,
    CHUNK_KIND_COUNT,
    CHUNK_BARE_VERGES = CHUNK_KIND_COUNT // for a survey, which props would get in the way of
} LanesChunkKind;

static const struct {
    double behind;          // how far behind the eye a chunk can end and still be seen
    double least_z, most_z; // of its props
} bands[CHUNK_KIND_COUNT + 1] = {
    [CHUNK_OBSTACLES] = {MOST_BEHIND, 0, 0},
    [CHUNK_VERGES] = {6, -VERGE_WIDTH, VERGE_WIDTH},
    [CHUNK_LEFT_WOOD] = {0, -INFINITY, -VERGE_WIDTH},
    [CHUNK_RIGHT_WOOD] = {0, VERGE_WIDTH, INFINITY},
};

static bool has_clutter(LanesChunkKind kind) {
    return kind == CHUNK_VERGES || kind == CHUNK_BARE_VERGES;
}

typedef struct {
    LanesSceneryCache *scenery;
    const ArtContext *art;
    const Course *course;
} ChunkJob;

static bool has_floor(Pieces pieces) {
    const PartKinds grounds = PART_BIT(PART_FLOOR) | PART_BIT(PART_RIVER) | PART_BIT(PART_BRIDGE) |
                              PART_BIT(PART_HILL) | PART_BIT(PART_HILL_UP) |
                              PART_BIT(PART_HILL_DOWN);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (uint32_t i = 0; i < piece->part_count; i++)
            if (grounds & PART_BIT(piece->parts[i].kind))
                return true;
    return false;
}

void lanes_scenery_reset(LanesSceneryCache *scenery, const Course *course) {
    chunk_cache_forget(&scenery->cache);
    for (size_t i = 0; i < LANES_SCENERY_LAYOUTS; i++)
        scenery->layouts[i].from = scenery->layouts[i].to = 0;
    scenery->begins_at = -INFINITY;
    scenery->flooded =
        course_spec(course)->level && !has_floor(course_pieces(course, -INFINITY, INFINITY));
    scenery->floor = scenery->flooded ? course_kill_y(course) : 0;
}

// The course's own piece at `x`, or else an empty one that fits between those that it has.
static Piece piece_at(const Course *course, double x) {
    Piece spare = {.from = floor(x / SPARE_METRES) * SPARE_METRES};
    spare.to = spare.from + SPARE_METRES;
    const Pieces pieces = course_pieces(course, spare.from, spare.to);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++) {
        if (piece->to <= x)
            spare.from = max_of(spare.from, piece->to);
        else if (piece->from > x)
            spare.to = min_of(spare.to, piece->from);
        else
            return *piece;
    }
    return spare;
}

const LaneScenery *lanes_scenery_layout(LanesSceneryCache *scenery, const Course *course,
                                        double x) {
    for (size_t i = 0; i < LANES_SCENERY_LAYOUTS; i++)
        if (x >= scenery->layouts[i].from && x < scenery->layouts[i].to)
            return &scenery->layouts[i];
    LaneScenery *made = &scenery->layouts[scenery->next];
    scenery->next = (scenery->next + 1) % LANES_SCENERY_LAYOUTS;
    const Piece piece = piece_at(course, x);
    lane_scenery_make(made, course_seed(course), &piece);
    return made;
}

static void add_finish(Model *model, const ChunkJob *job, double from) {
    const double x = course_finish(job->course);
    if (x < from || x >= from + SLAB_METRES)
        return;
    // The finish stands on whatever is under the line, or else as high as the start.
    const CollisionQueries *geometry = &course_move_context(job->course)->geometry;
    const Vec3 start = course_start(job->course);
    const Vec3 above = {x - 0.01, start.y + 50, 0};
    const double depth = above.y - course_kill_y(job->course);
    const double y = job->scenery->flooded ? ground_below(geometry, above, depth, start.y)
                                           : land_at(job->course, x).height;
    const Pen pen = pen_moved(pen_for(model), xyz(x - from, y, 0));
    prop_finish_banner(&pen, job->art->palette);
}

// An obstacle's shadow is cast on level ground, and water takes none.
static void add_obstacle(Model *model, const ChunkJob *job, const Part *part, double origin) {
    Mesh *shadows = &model->layers[LAYER_SHADOW];
    const size_t first = shadows->count;
    obstacle_add(model, job->art, part, origin);
    if (shadows->count == first)
        return;
    const Land land = land_at(job->course, box_centre(part->box).x);
    lanes_lift_onto_land(shadows, first, &land, origin);
    if (land.is_water)
        shadows->count = first;
}

static void add_obstacles(Model *model, const ChunkJob *job, double from) {
    const Pieces pieces = course_pieces(job->course, from, from + SLAB_METRES);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part->box.min.x >= from && part->box.min.x < from + SLAB_METRES &&
                view_shows(VIEW_LANES, job->course, piece) &&
                model_triangles(model) < MOST_TRIANGLES)
                add_obstacle(model, job, part, from);
    add_finish(model, job, from);
}

static void add_stretch(const LanesChunk *chunk, const Course *course, LanesChunkKind kind) {
    const ModelMark start = model_mark(chunk->model);
    const bool is_dry = chunk->land.wet == 0 && chunk->land.wetting == 0;
    if (kind == CHUNK_GROUND) {
        lanes_chunk_add_path(chunk);
        lanes_chunk_add_pits(chunk);
        if (!chunk->land.is_water)
            lanes_chunk_add_ground(chunk);
        lanes_chunk_add_crossing(chunk, course);
        lanes_chunk_add_cliff(chunk, course);
    }
    if (is_dry)
        lanes_chunk_add_props(chunk, bands[kind].least_z, bands[kind].most_z);
    if (is_dry && has_clutter(kind)) {
        lanes_chunk_add_clutter(chunk);
        lanes_chunk_add_trim(chunk);
    }
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        lanes_lift_onto_land(&chunk->model->layers[layer], start.first[layer], &chunk->land,
                             chunk->origin);
}

static void build_chunk(Model *model, ChunkId id, void *context) {
    const double origin = (double)id.x * SLAB_METRES;
    ChunkJob local = *(const ChunkJob *)context, *job = &local;
    Palette blend;
    const ArtContext art = biome_art_at(job->art, VIEW_LANES, origin + SLAB_METRES / 2, &blend);
    job->art = &art;
    if (id.kind == CHUNK_OBSTACLES) {
        add_obstacles(model, job, origin);
        return;
    }
    LanesChunk chunk = {job->art, .to = origin, .origin = origin, .flooded = job->scenery->flooded,
                        .model = model};
    while (chunk.to < origin + SLAB_METRES) {
        chunk.from = chunk.to;
        chunk.layout = lanes_scenery_layout(job->scenery, job->course, chunk.from);
        chunk.land = land_from(job->course, chunk.from, SLAB_METRES);
        chunk.to = min_of(min_of(chunk.layout->to, origin + SLAB_METRES),
                          max_of(chunk.land.to, chunk.from + LEAST_STRETCH));
        if (id.kind == CHUNK_GROUND || has_clutter((LanesChunkKind)id.kind))
            lanes_chunk_find_pits(&chunk, job->course);
        add_stretch(&chunk, job->course, (LanesChunkKind)id.kind);
    }
    if (id.kind != CHUNK_GROUND)
        model_let_details_dwindle(model);
}

void lanes_scenery_draw(LanesSceneryCache *scenery, DrawList *list, const FrameContext *frame) {
    ChunkJob job = {scenery, frame->art, frame->run->course};
    const int64_t last = (int64_t)floor((list->eye.x + PATH_BEND_SIGHT) / SLAB_METRES);
    chunk_cache_begin_frame(&scenery->cache, frame->art->detail);
    const int64_t first = (int64_t)floor((list->eye.x - MOST_BEHIND) / SLAB_METRES);
    for (int64_t slab = first; slab <= last + 1; slab++) {
        for (LanesChunkKind kind = 0; kind < CHUNK_KIND_COUNT; kind++) {
            if ((double)(slab + 1) * SLAB_METRES <= list->eye.x - bands[kind].behind)
                continue;
            const Model *model =
                chunk_cache_get(&scenery->cache, (ChunkId){(int32_t)kind, slab, 0},
                                slab <= last ? NEED_NOW : NEED_SOON, build_chunk, &job);
            const Vec3 origin = {(double)slab * SLAB_METRES,
                                 kind == CHUNK_OBSTACLES ? 0 : scenery->floor, 0};
            const bool has_begun =
                kind == CHUNK_GROUND || origin.x + SLAB_METRES > scenery->begins_at;
            if (model && slab <= last && has_begun &&
                !frame_crest_hides(frame, box_moved(model->bounds, origin)))
                draw_list_add_bent(list, model, origin);
        }
    }
}

void lanes_scenery_survey(LanesSceneryCache *scenery, DrawList *list, const ArtContext *art,
                          const Course *course, const Box *seen) {
    static const LanesChunkKind KINDS[] = {CHUNK_OBSTACLES, CHUNK_BARE_VERGES, CHUNK_GROUND};
    ChunkJob job = {scenery, art, course};
    scenery->cache.is_preloading = false;
    chunk_cache_begin_frame(&scenery->cache, art->detail);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        for (int64_t slab = (int64_t)floor((seen->min.x - bands[KINDS[i]].behind) / SLAB_METRES);
             (double)slab * SLAB_METRES < seen->max.x; slab++) {
            const Model *model =
                chunk_cache_get(&scenery->cache, (ChunkId){(int32_t)KINDS[i], slab, 0}, NEED_NOW,
                                build_chunk, &job);
            if (model)
                draw_list_add(list, model,
                              xyz((double)slab * SLAB_METRES,
                                  KINDS[i] == CHUNK_OBSTACLES ? 0 : scenery->floor, 0),
                              1);
        }
}
