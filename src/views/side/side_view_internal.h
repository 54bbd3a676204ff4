// What the files of the side view share.
#pragma once

#include "engine/mesh/chunk_cache.h"
#include "engine/mesh/outline.h"
#include "scene/art/art_context.h"
#include "scene/effects/surge.h"
#include "scene/sky/skyline.h"
#include "views/side/collapse.h"
#include "views/side/side_camera.h"

// The sky and the parallax layers (backdrop.c).

// A zeroed Backdrop is ready.
typedef struct {
    ChunkCache strips;
    Model buildings[SKYLINE_BUILDINGS_COUNT], birds, sky;
} Backdrop;

void backdrop_free(Backdrop *backdrop);

// Adds the layers from near to far, and tells the list's weather where the sun is. `art` is for
// where the camera is. `turned` is 0 for the side camera, and 1 when a transition has it looking
// along the course.
void backdrop_draw(Backdrop *backdrop, DrawList *list, const ArtContext *art,
                   const Framing *framing, double seconds, double turned);

// The course as cached models: the ground, its hazards, and what stands on it (terrain.c).

// A zeroed Terrain is ready.
typedef struct {
    ChunkCache cache;
    TileGrid grid; // scratch, for the chunk being built
    Model fallen;  // the chunks that a collapse has reached, made afresh each frame
} Terrain;

// Adds what the framing sees, and builds one chunk a frame ahead of it. `runner_x` is where the
// course was last advanced to.
void terrain_draw(Terrain *terrain, DrawList *list, const ArtContext *art, const Course *course,
                  const Framing *framing, double runner_x, const Falling *falling);

// The land behind and under the course, for a camera that has `turned` from 0 to 1 of the way to
// looking along it (hinterland.c). The pen is at the world's origin.
void hinterland_add(const Pen *pen, const ArtContext *art, const TileGrid *grid,
                    const Framing *seen, double turned);

// The weather, the fog, and the storm with its gloom (weather.c).

#define SIDE_USUAL_DISTANCE 40.0 // of the eye, for which the palettes' fog is tuned

typedef struct {
    const ArtContext *art;
    const Framing *framing;
    double runner_x;
    double storm; // as Run.storm
    double seconds;
    bool flashless;
    SurgeLook surge;
} SideWeather;

// The x of the storm's front: a little left of the picture at 0, and past the runner at 1.
double side_weather_storm_front(const SideWeather *weather);

// Sets the list's light, gloom and wind.
void side_weather_set_light(const SideWeather *weather, DrawList *list);

// The pen is at `origin` in the world.
void side_weather_draw(const SideWeather *weather, const Pen *pen, Vec3 origin,
                       const Camera *camera);

// The fox's outline (side_view.c).

// The fox is small from here, so it has a dark line round it and a pale one round that: whatever is
// behind, one of them shows.
typedef struct {
    Outline dark, pale;
} FoxOutlines;

// `eye` is from the fox's feet. The lines widen as it draws back, and thin away in a transition.
FoxOutlines side_fox_outlines(Vec3 eye, double camera_blend);
