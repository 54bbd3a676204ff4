// What the scene asks of each view. The scene keeps what lasts through a change of view: the clock,
// the actor, the particles and the storm. A view keeps its camera and its scenery.
#pragma once

#include "art/style.h"
#include "render/draw_list.h"
#include "scene/actor.h"
#include "scene/particles.h"
#include "scene/scene_options.h"

// The instant that a frame shows. It lasts only through the call that it is passed to.
typedef struct {
    const Run *run;
    const Style *style;
    const Particles *particles;
    SceneOptions options;
    Figure figure;
    double blend; // 0 to 1 of the way from the previous tick to the last
    double aspect;
    double seconds;
    double storm;  // as Run.storm, but eased
    Vec3 shake;    // metres to move the picture by: x to the right and y up
    Model *moving; // empty, for all that is rebuilt each frame
} Moment;

// `state` is `state_size` bytes, zeroed before the first reset.
typedef struct {
    const Palette *palette;
    size_t state_size;
    // Frees what the state holds, but not the state.
    void (*release)(void *state);
    // These two also reset and tick the actor, since the view knows the ground that it stands on.
    void (*reset)(void *state, const Run *run, Actor *actor);
    void (*tick)(void *state, const Run *run, Actor *actor);
    // Begins the list and fills it.
    void (*draw)(void *state, const Moment *moment, DrawList *list);
} SceneView;

extern const SceneView side_view;
extern const SceneView lanes_view;
extern const SceneView walls_view;
