// What the files of the three-lane view share.
#pragma once

#include "core/course/course.h"
#include "core/course/lane_scenery.h"
#include "engine/mesh/chunk_cache.h"
#include "engine/render/draw_list.h"
#include "scene/art/art_context.h"
#include "scene/scene_view.h"

// How the path seems to wind and roll (path_bend.c). The bend is only drawn, and is gentle enough
// never to hide the next 1.5 seconds. Beyond them the world drops out of sight before it ends.

// Metres ahead of the eye at which even the tallest tree is behind the hill.
#define PATH_BEND_SIGHT 118.0

// For an eye at `x`.
Bend path_bend_at(uint64_t seed, double x);

// The path runs straight near a gate or a plaza, to meet the world on the other side.
void path_bend_straighten(Bend *bend, const Course *course, double x);

// The sky, the skyline and the landmark (sky.c).

// A zeroed LanesSky is ready.
typedef struct {
    ChunkCache cache;
    Model landmark, dome;
} LanesSky;

void lanes_sky_free(LanesSky *sky);

// Adds the layers from near to far, and tells the list's weather where the sun is. Set the list's
// bend first.
void lanes_sky_draw(LanesSky *sky, DrawList *list, const ArtContext *art, const Camera *camera,
                    double seconds);

// The forest, the path and its obstacles, as cached models (scenery.c).

enum {
    LANES_SCENERY_LAYOUTS = 12 // more pieces than are ever in sight
};

typedef struct {
    ChunkCache cache;
    LaneScenery layouts[LANES_SCENERY_LAYOUTS];
    size_t next; // the layout to replace
    // A level that is made of boxes has no path. The boxes stand over a stream, on a forest floor
    // that is as low as a fall can go.
    bool flooded;
    double floor;     // the height of the forest floor
    double begins_at; // see FrameContext
} LanesSceneryCache;

// A zeroed LanesSceneryCache may be reset.
void lanes_scenery_reset(LanesSceneryCache *scenery, const Course *course);

// The layout of the scenery at `x`. Valid until the next call.
const LaneScenery *lanes_scenery_layout(LanesSceneryCache *scenery, const Course *course, double x);

// Adds what the list's eye can see, and builds one model a frame ahead of that.
void lanes_scenery_draw(LanesSceneryCache *scenery, DrawList *list, const FrameContext *frame);

// Adds what a survey sees, but for the trees, which would hide the path.
void lanes_scenery_survey(LanesSceneryCache *scenery, DrawList *list, const ArtContext *art,
                          const Course *course, const Box *seen);
