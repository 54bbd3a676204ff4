// What the editor shows of a level, and where a pixel is in it. The side view is seen from the
// side. The others are plans, seen from high above their right side, so that x runs across in all
// three.
#pragma once

#include "app/editor/selection.h"
#include "engine/ui/canvas.h"
#include "scene/scene_view.h"

typedef struct {
    View view;
    Vec3 centre;         // of the picture
    double pixel;        // metres
    float width, height; // pixels
} EditorCamera;

Survey editor_camera_survey(const EditorCamera *camera);

// The line of sight through a pixel, from where it meets the plane of the side view, or on a plan
// the height `y`.
SightLine editor_camera_sight(const EditorCamera *camera, Point pixel, double y);

// Slides the level by so many pixels.
void editor_camera_pan(EditorCamera *camera, Point by);

// Zooms in by `factor`, within limits, and keeps what is at `pixel` in place.
void editor_camera_zoom(EditorCamera *camera, Point pixel, double factor);
