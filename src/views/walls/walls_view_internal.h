// What the files of the first-person view share.
#pragma once

#include "core/course/course.h"
#include "core/proof/hop_target.h"
#include "engine/mesh/chunk_cache.h"
#include "engine/mesh/damping.h"
#include "engine/render/draw_list.h"
#include "scene/art/art_context.h"
#include "scene/scene_view.h"

// The paws: one reaches out to the wall and strikes sparks, and both answer the parts (paw.c).

typedef struct {
    double extent; // 0 out of sight, to 1 on the wall
    double gap;    // metres from the eye to the wall
    VecXZ normal;  // the wall's, eased round corners
} PawPose;

typedef struct {
    PawPose previous, current;
    Damper extent;
} PawArm;

// What both paws do, away from a wall.
typedef enum {
    GESTURE_NONE,
    GESTURE_BALANCE, // on a rope
    GESTURE_SKATE,
    GESTURE_SAIL,
    GESTURE_GUARD,
    GESTURE_FLUNG,
    GESTURE_REACH,
    GESTURE_SCRAMBLE,
    GESTURE_COUNT
} PawGesture;

// The left arm and the right. A zeroed PawAnimation has both at rest.
typedef struct {
    PawArm arms[2];
    PartReaction reaction;
    Damper gestures[GESTURE_COUNT]; // each one's share
} PawAnimation;

void paw_reset(PawAnimation *paws, const Run *run);
void paw_tick(PawAnimation *paws, const Run *run);

// The pen is at the eye, with the world's axes.
void paw_draw(const PawAnimation *paws, const Pen *pen, const FrameContext *frame);

// The scenery on both flanks, the floor of the cloud, and the sky (scenery.c).

// Metres from the height where a fall kills down to the floor of the cloud.
#define WALLS_SCENERY_DEPTH 13.0

// A zeroed WallsScenery is ready.
typedef struct {
    ChunkCache cache;
    Model moving; // the birds, the sun and the landmark
} WallsScenery;

void walls_scenery_free(WallsScenery *scenery);
void walls_scenery_draw(WallsScenery *scenery, DrawList *list, const FrameContext *frame);

static inline double walls_scenery_floor(const Course *course) {
    return course_kill_y(course) - WALLS_SCENERY_DEPTH;
}

// Clouds, which are flat and face the eye (clouds.c). The pen is at the eye, with the world's axes.

// The banks that drift in the chasm.
void clouds_draw_sea(const Pen *pen, const FrameContext *frame, const Camera *camera);

// The storm, for a player who looks back. It stands where the course is forgotten, or nearer.
void clouds_draw_storm(const Pen *pen, const FrameContext *frame, const Camera *camera);

// Cloud over the whole picture. Draw it last.
void clouds_draw_cover(const Pen *pen, const FrameContext *frame, const Camera *camera,
                       double opacity);

// The course's solids, as cached models (course_meshes.c).

#define COURSE_MESHES_SIGHT 155.0 // within what the course keeps ahead

// How the solids sink with distance, and how far off they are drawn. Whatever stands on them must
// follow.
Bend course_meshes_bend(const ArtContext *art);
double course_meshes_sight(const ArtContext *art);

// Adds the solids in sight, nearest first. `floor` is the height that their footings go down to,
// and `clock` places the walls that move.
void course_meshes_draw(ChunkCache *cache, DrawList *list, const ArtContext *art,
                        const Course *course, double floor, double clock);

// The same for a survey, with no bend.
void course_meshes_survey(ChunkCache *cache, DrawList *list, const ArtContext *art,
                          const Course *course, double floor, const Box *seen);

// The frame of light round the next wall or floor to make for (next_hold.c).

typedef struct {
    HopTarget target;
    double shown;   // 0 to 1
    bool is_hidden; // from the runner, as by the wall that is being run on
} HoldMark;

// The sign that the wall which is being run on carries on round an outside corner.
typedef struct {
    bool is_ahead;
    Vec3 along, inwards; // of the wall
    double shown;
} CornerSign;

// A zeroed NextHold marks nothing.
typedef struct {
    HoldMark next, last; // `last` is fading
    HoldMark hard;       // the first of a hard road
    bool has_next, has_hard;
    CornerSign corner;
} NextHold;

void next_hold_reset(NextHold *hold, const Run *run);
void next_hold_tick(NextHold *hold, const Run *run);

// The pen is at the eye, with the world's axes.
void next_hold_draw(const NextHold *hold, const Pen *pen, const FrameContext *frame);

// Coins (walls_view.c).

// The scale of a coin that is `distance` metres from the eye. A coin shrinks as it comes near, so
// that it never covers the way ahead.
double walls_coin_scale(double distance);
