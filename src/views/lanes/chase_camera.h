// The three-lane view's camera. It follows from behind, a tick at a time, high enough to see over
// the runner. The viewport's shape matters only to chase_camera_at().
#pragma once

#include "core/run/run.h"
#include "engine/mesh/damping.h"
#include "engine/render/draw_list.h"

typedef struct {
    Vec3 eye;
    double haste;     // 0 to 1 with the runner's speed
    double perch;     // 0 on the path, to 1 on top of a wagon or before a crest
    double over_drop; // 0 to 1 with the drop under a runner who soars
    double look_down; // radians more that it looks down, at the ground under a jump
    double kite;      // 0 to 1, of the way to its place beside a kite
} ChasePose;

typedef struct {
    ChasePose previous, current;
    Damper height, across, haste, perch, over_drop, hills, look_down;
    Damper along;   // only once the run is over: until then it keeps pace exactly
    double footing; // the height that the runner last stood at, or has dropped to since
    double lag;     // metres that it has stayed behind a runner who has gone under water
    bool soars;     // a part has thrown or borne the runner, who is not yet back on the path
} ChaseCamera;

// `feet` is where the runner is shown.
void chase_camera_reset(ChaseCamera *camera, const Run *run, Vec3 feet);
void chase_camera_tick(ChaseCamera *camera, const Run *run, Vec3 feet);

Camera chase_camera_at(const ChaseCamera *camera, double blend, double aspect);
