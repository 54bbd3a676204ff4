// The first-person camera. It follows the runner's eyes a tick at a time, and gives a plain pose
// that can be blended with any other camera's.
#pragma once

#include "core/run/run.h"
#include "engine/mesh/damping.h"
#include "engine/render/draw_list.h"
#include "scene/scene_view.h"

#define HEAD_FOV 66.0 // degrees from top to bottom, at a plain run

// Angles are in degrees: yaw to the right of +x, pitch up, and roll with the top to the right.
typedef struct {
    Vec3 eye;
    double yaw, pitch, roll, fov;
} HeadPose;

typedef struct {
    HeadPose pose;
    Vec3 bob;            // apart from the eye, since the player can switch it off
    double momentum_fov; // degrees that momentum adds to the field of view, which go with the bob
    Vec3 lag;            // the part of the eye's place that is a shift still to be shown
} HeadFrame;

// The roll that remained when the runner joined or left a wall. It decays to zero.
typedef struct {
    double degrees, speed; // at the start; the speed is a tick's worth
    int ticks, length;
} RollRecovery;

// Where the runner was last on the ground or a wall.
typedef struct {
    Vec3 eye;
    double yaw;
    int wall_side; // 0 on the ground
} HeadFooting;

typedef struct {
    HeadFrame previous, current;
    RollRecovery recovery;
    Damper lag[3]; // metres of a sudden shift of the body that are still to be shown
    Vec3 pace;     // the body's m/s in the last tick, without such shifts
    int easing;    // ticks left in which the eye follows a change of that pace late
    Damper dip, fov, momentum_fov, sway;
    double stride; // pairs of steps, or bounds
    bool stepped;  // a foot came down in the last tick
    Vec3 drift;    // m/s, once the run is over
    double ended;  // seconds since then
    bool fell;
    HeadFooting footing;
} HeadCamera;

void head_camera_reset(HeadCamera *camera, const Run *run);
void head_camera_tick(HeadCamera *camera, const Run *run);

HeadPose head_camera_pose(const HeadCamera *camera, double blend, SceneOptions options);

// How much of the picture the cloud covers after a fall. At 1, the camera moves unseen.
double head_camera_cloud(const HeadCamera *camera);

Camera head_pose_camera(const HeadPose *pose, double aspect);
