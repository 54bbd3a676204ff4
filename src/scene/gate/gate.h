// How a gate is drawn, and how the picture passes through it to the next view.
#pragma once

#include "core/run/run.h"
#include "core/view/view.h"
#include "core/world/biome.h"
#include "engine/mesh/chunk_cache.h"
#include "engine/mesh/mesh_builder.h"
#include "engine/render/draw_list.h"
#include "scene/scene_view.h"

// The worlds that a gate can lead to: one for each view, and the plaza.
typedef enum {
    SCENE_SIDE = VIEW_SIDE,
    SCENE_LANES = VIEW_LANES,
    SCENE_WALLS = VIEW_WALLS,
    SCENE_PLAZA,
    SCENE_COUNT
} SceneKind;

// The plaza is seen from behind the fox.
static inline CameraKind scene_kind_camera(SceneKind kind) {
    return kind < SCENE_PLAZA ? VIEWS[kind].camera : CAMERA_CHASE;
}

static inline bool scene_kind_is_side_on(SceneKind kind) {
    return scene_kind_camera(kind) == CAMERA_SIDE_ON;
}

// The ring (ring.c): standing stones round a picture of the world that the gate leads to. Each pen
// is at the ring's middle, with +z towards the approaching runner.

#define RING_RADIUS 3.7 // inside the stones
#define RING_HEIGHT 2.5 // of its middle above the ground

void ring_add(const Pen *pen, SceneKind to, double seconds);
void ring_add_picture(const Pen *pen, SceneKind to, Biome biome);

// A halo and a shaft of light, which show over hills and through haze. `strength` is 0 to 1.
void ring_add_beacon(const Pen *pen, SceneKind to, double strength);

// An opaque disc just before the picture, `open` (0 to 1) of its size, with a translucent edge.
void ring_add_window(const Pen *pen, double open, Tint fill);

// The causeway (causeway.c): the arched bridge that runs through a gate.

extern const Tones causeway_stone, causeway_trim;

// Dims and cools the model's lit vertices. `night` is from 0 to 1.
void causeway_moonlight(Model *model, double night);

// The deck's centre line goes from the model's origin to `length` along +x and `rise` up.
void causeway_add(Model *model, double length, double rise);

// Where the ring stands (placement.c).

typedef struct {
    SceneKind to;     // SCENE_COUNT if there is no ring
    Vec3 foot;        // on the ground under the ring's middle
    double begins_at; // the x of the next world's start
} GatePlacement;

// The world that the runner is in, or that a scripted move is taking it into.
SceneKind scene_kind_of(const Run *run);

// The ring by which the runner will leave the world `kind`.
GatePlacement gate_placement_leaving(SceneKind kind, const Run *run);

static inline bool is_plaza_piece(const Piece *piece) {
    return piece->part_count && piece->parts[0].kind == PART_PLAZA;
}

// The plaza that the runner is in or near, or NULL. Valid until the next step.
const Piece *gate_placement_plaza(const Run *run);

// Drawing a gate in a world (gate_draw.c).

// A zeroed GateMeshes is ready.
typedef struct {
    ChunkCache causeways;
    Model rings[SCENE_COUNT];
} GateMeshes;

void gate_meshes_free(GateMeshes *meshes);

// Adds the causeways near the eye, and the ring if there is one, to the list of the world `kind`.
// Call chunk_cache_begin_frame() on `causeways` first.
void gate_meshes_draw(GateMeshes *meshes, DrawList *list, const FrameContext *frame, SceneKind kind,
                      const GatePlacement *gate);

// Turns a pen at a ring's foot into one at its middle, with +z towards the approaching runner. Only
// the side camera is far enough from the course to turn the ring.
Pen gate_ring_pen(Pen foot, const FrameContext *frame);

// The portal (portal.c). The next world shows first in a window within the ring, and then in an
// iris that spreads from there, behind a rim of light, until it fills the picture.

typedef struct {
    double window, iris; // 0 shut, to 1 wide open
} Portal;

// How open the portal is, by how near the frame's camera is and how squarely it faces the ring.
Portal portal_at(const GatePlacement *gate, const FrameContext *frame, SceneKind from);

// Draws the portal's mask into `list`, and makes `world` show `beyond` through it.
void portal_draw(Model *model, DrawList *list, Portal portal, const GatePlacement *gate,
                 const FrameContext *frame, DrawList *world, DrawList *beyond);

// The camera's move from one view to the next (camera_transition.c). The camera orbits the fox, so
// the fox never leaves the picture, and matches each view's own camera exactly at either end.

typedef struct {
    SceneKind from;
    GatePlacement gate;
    Vec3 feet;              // the fox's, when the transition began
    double seconds, length; // so far and in all; it is over when they are equal
} CameraTransition;

// How far each part of a transition has got, from 0 to 1.
typedef struct {
    double turn;    // the way that the camera faces
    double travel;  // its distance from the fox, and its field of view
    double opening; // the least that the next world has opened out from the ring
} TransitionShares;

CameraTransition camera_transition_begin(SceneKind from, GatePlacement gate, const Run *run,
                                         Vec3 feet);

static inline bool camera_transition_is_on(const CameraTransition *transition) {
    return transition->seconds < transition->length;
}

// At `blend` of the way from the previous tick to the last.
TransitionShares camera_transition_shares(const CameraTransition *transition, double blend);

// `from` is the old camera when the transition began. `to` and `feet` are current.
Camera camera_transition_camera(const CameraTransition *transition, TransitionShares shares,
                                Camera from, const Camera *to, Vec3 feet);
