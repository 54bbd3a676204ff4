// The interface that each view implements to draw its world. The scene keeps what outlasts a change
// of view: the clock, the fox's animation, the particles and the storm. A view keeps its camera and
// its scenery.
#pragma once

#include "engine/mesh/mesh_builder.h"
#include "engine/render/draw_list.h"
#include "scene/art/art_context.h"
#include "scene/fox/fox_animation.h"
#include "scene/fox/outfit.h"

// What the player, rather than the run, decides about the picture.
typedef struct {
    bool roll;         // the first-person camera leans away from a wall
    bool bob;          // the first-person camera bobs with the steps, and widens with momentum
    bool fixed_view;   // the field of view does not widen with speed
    bool rigid;        // the eye is not smoothed when an assist moves the body
    bool steady;       // a jolt does not shake the picture
    bool flashless;    // no lightning, and no flash at a death
    double wider_view; // degrees added to the first-person field of view
    // Degrees right and up that the mouse is ahead of the runner's interpolated look. Adding them
    // hides the mouse's latency.
    double turn, tilt;
    Outfit outfit;
    bool has_stand_in;
    Character stand_in; // drawn in place of the run's own character, as a wardrobe shows one
    double flag_metres; // from the start, of the flag at the player's best distance; 0 for none
} SceneOptions;

#define SCENE_OPTIONS_DEFAULT ((SceneOptions){.roll = true, .bob = true})

// How far the picture is into a surge. Each is from 0 to 1, and all are 0 in a calm.
typedef struct {
    double overcast; // the sky darkens and the rain sets in, from the warning on
    double wall;     // the storm stands in the picture
    double lunge;
    double flash;  // of the clouds, at a strike
    double tremor; // of the camera
    double relief; // the sun breaks through afterwards
} SurgeLook;

typedef struct Particles Particles;
typedef struct PartMotion PartMotion;

// All that a view needs to draw one frame. Valid only during the call that it is passed to.
typedef struct {
    const Run *run;
    const ArtContext *art;
    const Particles *particles;
    const PartMotion *part_motion;
    SceneOptions options;
    FoxFrame fox;
    double blend; // 0 to 1 of the way from the previous tick to the last
    double aspect;
    double seconds;
    double storm; // as Run.storm, but eased
    SurgeLook surge;
    Vec3 shake;    // metres to move the picture by: x to the right and y up
    Model *moving; // starts empty, and takes the geometry that is rebuilt each frame
    // During a transition two views are drawn through one camera, which is neither's own.
    Camera camera;
    double camera_blend; // 0 with the view's own camera, to 1 with another's
    double begins_at;    // seen through a gate, a world has no tall scenery before this x
    double fox_opacity;  // under 1 as the camera nears the fox's head
    bool is_preloading;  // the picture is discarded: only build a little of the missing scenery
    bool is_survey;      // the camera is an editor's, and not behind the runner
    Crest crest;         // set by a view whose ground hides what is beyond it
} FrameContext;

static inline bool frame_crest_hides(const FrameContext *frame, Box box) {
    return crest_hides(&frame->crest, box_moved(box, vec_scale(frame->camera.eye, -1)));
}

// A still picture of a level from outside, for an editor: the side view from the side, and the
// others from above one side.
typedef struct {
    View view;
    Box seen;      // in the side view, exactly; in the others, at least
    Camera camera; // but for the side view, which has its own
} Survey;

// `state` is `state_size` bytes, zeroed before the first reset.
typedef struct {
    size_t state_size;
    double biome_ahead; // metres from the runner to where the frame takes its colours from
    // Frees the models that the state holds. Safe to call twice, and to reset afterwards.
    void (*release)(void *state);
    // The tiles around the runner, for the fox to stand on. NULL in a view without tiles.
    const TileGrid *(*grid)(void *state, const Run *run, bool afresh);
    // `feet` is where the runner is shown. A view is ticked from a little before its gate.
    void (*reset)(void *state, const Run *run, Vec3 feet);
    void (*tick)(void *state, const Run *run, Vec3 feet);
    // Whether a foot came down in the last tick. NULL if the fox's animation decides that.
    bool (*stepped)(const void *state);
    // The view's own camera. `frame->camera` is not set yet.
    Camera (*camera)(const void *state, const FrameContext *frame);
    // Begins the list and fills it. The frame's art has the view's palette, but for the plaza's.
    void (*draw)(void *state, const FrameContext *frame, DrawList *list);
    // The same for a Survey, which sees the whole of `seen`, with no weather.
    void (*survey)(void *state, const FrameContext *frame, const Box *seen, DrawList *list);
} SceneView;

// Begins a survey from above: in clear air, over a plain sheet at the height `floor`.
static inline void survey_begin_from_above(DrawList *list, const FrameContext *frame, double floor,
                                           Tint tint) {
    const double reach = 2000;
    draw_list_begin(list, &frame->camera);
    list->light = frame->art->palette->light;
    list->light.fog_density = 0;
    list->light.mist.a = list->light.vignette.a = 0;
    list->weather = (Weather){
        .sun_disc = {0, 1, 0}, .glare_angle = 0.01, .mist_top = floor, .mist_bottom = floor - 1};
    const Vec3 middle = {frame->camera.eye.x, floor, 0};
    const Pen pen = pen_finished(
        pen_moved(pen_for(frame->moving), vec_sub(middle, frame->fox.feet)), (Finish){0});
    pen_quad(&pen, (MeshPoint){{-reach, 0, reach}, tint}, (MeshPoint){{reach, 0, reach}, tint},
             (MeshPoint){{reach, 0, -reach}, tint}, (MeshPoint){{-reach, 0, -reach}, tint});
}

extern const SceneView side_view;
extern const SceneView lanes_view;
extern const SceneView walls_view;
extern const SceneView plaza_view;

// Whether `view` draws the piece: only its own pieces of a generated course, and all of a level.
static inline bool view_shows(View view, const Course *course, const Piece *piece) {
    return course_spec(course)->level || (piece->view == view && !piece_is_between_views(piece));
}
