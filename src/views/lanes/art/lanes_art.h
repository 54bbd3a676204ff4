// The three-lane view's meshes. A chunk is a short length of the course, within one piece. What is
// drawn there depends only on the seed and the position, so chunks join without a seam.
#pragma once

#include "core/course/course.h"
#include "engine/mesh/model_mark.h"
#include "scene/art/biome_def.h"
#include "scene/scene_view.h"

#define LANES_GLARE 0.25 // see Finish

#define PATH_WORN 0.77  // half the width of a lane's pale track
#define PATH_FLUSH 0.02 // a top this near to the path's height is level with it

#define LANE_BIT(lane) ((uint8_t)(1u << ((lane) + 1)))

enum {
    ALL_LANES = 7,
    MOST_PATH_SPANS = 24 // in a chunk
};

// A length of the path, along which the same lanes have no floor.
typedef struct {
    double from, to;
    uint8_t open; // their LANE_BITs
} PathSpan;

typedef struct {
    const ArtContext *art;
    const LaneScenery *layout;
    double from, to; // x
    double origin;   // the x of the model's origin
    bool flooded;    // there is water in place of the path, for a level that has no floor
    Model *model;
    // See lanes_chunk_find_pits(). With no spans, the path is whole.
    PathSpan spans[MOST_PATH_SPANS];
    size_t span_count;
    uint8_t open_after; // the lanes that have no floor just beyond `to`
    double pit_depth;
    Land land; // a chunk is drawn level, and then lifted onto this
} LanesChunk;

// The art context at `x`, which borrows `blend`.
static inline ArtContext lanes_chunk_art(const LanesChunk *chunk, double x, Palette *blend) {
    return biome_art_at(chunk->art, VIEW_LANES, x, blend);
}

// A pen at a point of the course.
static inline Pen lanes_chunk_pen(const LanesChunk *chunk, Vec3 at) {
    const Pen pen = pen_coarse_if(pen_for(chunk->model), art_is_low_detail(chunk->art));
    return pen_finished(pen_moved(pen, xyz(at.x - chunk->origin, at.y, at.z)),
                        (Finish){.lit = 1, .fog = 1, .glare = LANES_GLARE});
}

static inline Rng lanes_chunk_rng(const LanesChunk *chunk, const char *purpose, double x,
                                  double z) {
    return rng_stream(chunk->art->seed + (uint64_t)(int64_t)(z * 8), purpose,
                      (uint64_t)(int64_t)floor(x * 8));
}

// The height of the ground, leaving rivers aside.
double lanes_ground_height(uint64_t seed, double x, double z);

// The ground and its water (ground.c), and the path (path.c).
void lanes_chunk_add_ground(const LanesChunk *chunk);
void lanes_chunk_add_path(const LanesChunk *chunk);

// Pits, where a lane has no floor (pits.c). Find them before adding anything to the chunk.
void lanes_chunk_find_pits(LanesChunk *chunk, const Course *course);
bool lanes_chunk_has_pit_at(const LanesChunk *chunk, double x, double z);
void lanes_chunk_add_pits(const LanesChunk *chunk);

// Hills (hills.c).

// Lifts a layer's vertices, from `first` on, onto the land. `origin` is the x of the model's
// origin.
void lanes_lift_onto_land(Mesh *mesh, size_t first, const Land *land, double origin);

// The cliff at the chunk's end, if the land beyond is at another height.
void lanes_chunk_add_cliff(const LanesChunk *chunk, const Course *course);

// The water of a PART_RIVER, the path's stone ends at its banks, and bridges (crossings.c).
void lanes_chunk_add_crossing(const LanesChunk *chunk, const Course *course);

// Foam on the PART_RIVERs ahead of the eye. `pen` is at the world's `origin`.
void crossings_draw_foam(const Pen *pen, Vec3 origin, const FrameContext *frame);

// Leaves, grass and river banks (ground.c), paving and posts (path.c), and the props between two
// values of z (prop_placement.c). All the sheets that these add are small enough to dwindle with
// distance.
void lanes_chunk_add_clutter(const LanesChunk *chunk);
void lanes_chunk_add_trim(const LanesChunk *chunk);
void lanes_chunk_add_props(const LanesChunk *chunk, double least_z, double most_z);

// Obstacles (obstacles.c).

// `origin` is the x of the model's origin. Adds nothing for a deer, or for a floor that the path
// shows.
void obstacle_add(Model *model, const ArtContext *art, const Part *part, double origin);

// Thorns, which mark whatever ends a run (thorns.c). They take no fog, so they show from afar.

// One thorn, whose tip is `reach` from its foot.
void lanes_add_thorn(const Pen *pen, Vec3 foot, Vec3 reach);

// A stem that zigzags by `wander` either side of the line between two points, with a thorn at each
// of its joints that points roughly along `reach`.
typedef struct {
    Vec3 from, to, wander, reach;
    int joints;
} ThornPatch;

void thorn_patch_add(const Pen *pen, Rng *rng, const ThornPatch *patch);

// Thorns from corner to corner of a front, both ways: no way through. The pen is on the ground
// under its middle, and `top` is its upper right corner.
void thorn_cross_add(const Pen *pen, Rng *rng, Vec3 top);

// Parts that are drawn afresh each frame, into `frame->moving` with its origin at the fox's feet.

typedef void MoverPainter(const FrameContext *frame, const Part *part);
MoverPainter cart_draw, falling_tree_draw, branch_draw; // each in a file of its own

static inline Pen mover_pen(const FrameContext *frame, Vec3 at) {
    return pen_finished(pen_moved(pen_for(frame->moving), vec_sub(at, frame->fox.feet)),
                        (Finish){.lit = 1, .fog = 0.6});
}

// The same numbers in every frame.
static inline Rng mover_rng(const FrameContext *frame, const Part *part) {
    return rng_stream(frame->art->seed + (uint64_t)(int64_t)(part->box.min.z * 8), "mover",
                      (uint64_t)(int64_t)part->box.min.x);
}

// The runner's x, which stands still once the run is over.
static inline double mover_runner_x(const FrameContext *frame) {
    const Run *run = frame->run;
    return run->result == RESULT_RUNNING
               ? lerp(run->previous.position.x, run->runner.position.x, frame->blend)
               : run->runner.position.x;
}

// A soft puff that faces the chase camera. `age` is from 0 to 1.
static inline void mover_add_dust(const FrameContext *frame, Vec3 at, double radius, double age) {
    const Pen pen = pen_facing_back(pen_lit(mover_pen(frame, at), 0));
    pen_halo(&pen, circle(xyz(0, 0, 0), radius * (0.5 + age), 8),
             tint_fade(frame->art->palette->dust, 0.95 * (1 - age * age)));
}

// A crown of leaves, or of snow, as the biome has them (branch.c).
void mover_add_crown(const FrameContext *frame, const Pen *pen, Rng *rng, Vec3 at, double radius);

// Under a fox in the air, a ring on whatever is below and a line down to it (height_mark.c).
void height_mark_draw(const FrameContext *frame);

// Streaks in the air and on the path, with `haste` from 0 to 1 (speed_streaks.c).
void speed_streaks_draw(const FrameContext *frame, double haste);

// A player who wants a steady picture gets no streaks, and a lens that does not widen.
static inline bool shows_speed(SceneOptions options) {
    return !options.steady && !options.fixed_view;
}

// The deer (deer.c).

// A stag, about as long and as tall as its collision box. The pen is on the ground under it, and it
// faces +x. `metres` is how far it has gone, which drives its legs.
void lanes_add_deer(const Pen *pen, const Palette *palette, double metres, bool bounding);

// Shadows on the ground, made by flattening whatever was just drawn along the light
// (shadows.c).
//
//     const ShadowCaster caster = lanes_shadow_begin(&pen);
//     tree_grow(&pen, ...);
//     lanes_shadow_cast(&caster, art, origin);

typedef struct {
    ModelMark start;
    double ground; // the height of the ground in the model
} ShadowCaster;

// The pen is on the ground.
ShadowCaster lanes_shadow_begin(const Pen *pen);

// `origin` is where the model's origin is, from the ground at x = 0 and z = 0.
void lanes_shadow_cast(const ShadowCaster *caster, const ArtContext *art, Vec3 origin);
