// The look of the storm that chases the runner: a breaking wave of cloud, with rain and lightning.
// What a first-person player sees on looking back is in views/walls/clouds.c.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "scene/art/palette.h"
#include "scene/scene_view.h"

#define AFTER_A_BUMP 0.6 // how near the storm is then, as in Run.storm

// In metres from the pen, which is at the foot of the storm's front, on the runner's ground.
typedef struct {
    double left, bottom, top; // the edges of the picture
    double eye_distance;      // along +z
    double menace;            // 0 to 1: how far its crest leans out, and how wild it is
    double seconds;
    bool flashless;
    bool is_coarse; // fewer banks and billows, with fewer sides
    SurgeLook surge;
} StormShape;

// The pen must be such that the eye looks at `vanishing_point` along -z. The storm's banks lie at
// different depths, and are placed to be seen where the shape says.
void storm_add(const Pen *pen, const Palette *palette, const StormShape *shape,
               Vec3 vanishing_point);

// The ceiling of cloud that a surge throws over the side view, behind the course, out to `right`.
void storm_add_ceiling(const Pen *pen, const StormShape *shape, double right, Vec3 vanishing_point);

// The storm for a camera that faces away from it: gloom and cloud close in from both sides of the
// picture, and meet only when the runner is caught. Sets the list's gloom, and adds the clouds,
// which are built in `model`.
void storm_vignette_draw(Model *model, DrawList *list, const FrameContext *frame,
                         const Camera *camera);
