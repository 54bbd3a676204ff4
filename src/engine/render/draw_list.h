// One frame as plain data: a camera, a light, and models in their places. Places are kept relative
// to the eye, so floats are as exact 1,000 km out as at the start.
#pragma once

#include <cglm/types-struct.h> // its functions take long to compile, and few files need them
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "core/base/vec.h"
#include "engine/render/model.h"

// The bend makes a straight, level path look as if it winds and rolls. Each vertex is moved up and
// across by its distance ahead of the eye along +x, so uprights stay upright and nothing near moves
// much.

// The bent path is off the straight by amplitude * sin(phase + wavenumber * metres ahead).
typedef struct {
    double amplitude, wavenumber, phase;
} BendWave;

enum {
    BEND_WAVES = 2
};

// A zeroed Bend moves nothing.
typedef struct {
    BendWave winding[BEND_WAVES], rolling[BEND_WAVES];
    // From `brow` metres ahead the world also falls away, by `drop` times the square of the metres
    // beyond it. Whatever is new therefore comes up from behind a hill.
    double brow, drop;
} Bend;

// How far a point that is `ahead` of the eye is moved. The renderer's shader does the same sum.
Vec3 bend_offset(const Bend *bend, double ahead);

// The bent path's rise (y) and swerve (z) per metre at the eye. The eye looks along the path, so
// whatever is far away should swing the opposite way.
Vec3 bend_heading(const Bend *bend);

// The hill that a bend makes of the ground. A zeroed Crest hides nothing.
typedef struct {
    const Bend *bend;    // borrowed
    double ahead, slope; // of the line from the eye that grazes it
} Crest;

// For ground that is `eye_height` below the eye before it is bent.
Crest crest_of(const Bend *bend, double eye_height);

// Whether all of a box is behind the hill. The box is unbent, and from the eye.
bool crest_hides(const Crest *crest, Box box);

// Lighting, fog and weather, which the renderer works out at each vertex

// sRGB, used as it is with no gamma step, and opacity. Factors on light may pass 1.
typedef struct {
    float r, g, b, a;
} Tint;

typedef struct {
    Vec3 direction;       // towards the light, of length 1
    Tint sun;             // multiplies what faces the light
    Tint ambient, bounce; // multiply what faces up and down
    Vec3 fill_direction;  // towards a second, softer light
    Tint fill;            // multiplies what faces that and not the first
    Tint lift;            // added in the shade, so that nothing is black
    Tint fog_near, fog_far;
    double fog_start;   // metres of depth
    double fog_density; // per metre
    bool fog_is_round;  // by distance instead of depth, for a camera that turns
    Tint mist;          // what fogged things fade to as they go down, by its opacity
    Tint glare;         // of the air around the sun's disc
    Tint vignette;      // what fogged things fade to at the foot of the picture, by its opacity
    Tint gloom;         // multiplies what lies under the weather's gloom
} Light;

// What changes from frame to frame.
typedef struct {
    Vec3 sun_disc;       // the direction in which the sun is seen, of length 1
    double glare_angle;  // radians over which the glare falls to about a third
    double gloom;        // 0 to 1
    double gloom_edge;   // the gloom is full left of here: -1 and 1 are the sides of the viewport
    bool gloom_mirrored; // the right half of the viewport is as gloomy as the left
    double mist_top, mist_bottom; // the heights at which mist begins and is thickest
    double wind_phase;            // radians
    // From 0 to 1, the sky and the distance lose their own colours for a range between two others.
    double overcast;
    Tint overcast_dark, overcast_light;
} Weather;

// Accessibility filters on the whole picture. A zeroed ViewFilter changes nothing.
typedef struct {
    bool mirrored;
    bool high_contrast; // colour drains from the distance, and what is near gets stronger
} ViewFilter;

// The draw list

typedef struct {
    Vec3 eye;
    Vec3 forward, up;
    double spread; // half the height of the view at a depth of 1: the tangent of half its angle
    double aspect; // width over height
    double shift;  // slides the view up by this much at a depth of 1, and keeps uprights upright
    double near_depth, far_depth;
} Camera;

typedef struct {
    const Model *model; // borrowed
    vec4s place;        // its origin less the eye, and its scale
    bool bent;
    bool pinned;       // see draw_list_pin()
    bool has_dwindled; // past `dwindle_to`, so its sheets and shadows are left out
    // Unless it is clear, the model's solids show in this colour through the items after it. Only
    // the first such item of a list does.
    Tint through;
} DrawItem;

enum {
    DRAW_LIST_MAX_ITEMS = 256,
    DRAW_LISTS_A_FRAME = 3 // a world, an opening in it, and the world beyond
};

typedef struct DrawList DrawList;
struct DrawList {
    Camera camera;
    Vec3 eye;
    mat4s to_clip; // from positions relative to the eye
    mat4s pinned_to_clip;
    vec4s planes[6];
    Light light;
    Weather weather;
    Bend bend;
    double dwindle_from, dwindle_to; // metres ahead: see model_let_details_dwindle()
    DrawItem items[DRAW_LIST_MAX_ITEMS];
    size_t count;
    // Both NULL, or borrowed. `beyond` is another world, which is seen wherever the opaque shapes
    // of `opening` are. The opening has this list's camera, and its translucent shapes lie over
    // both worlds.
    DrawList *opening, *beyond;
};

// An empty list on the heap, to release with free().
DrawList *draw_list_create(void);

// Empties the list. The caller sets its light and weather.
void draw_list_begin(DrawList *list, const Camera *camera);

// Pins the items so far to their places on the screen. Items added later are seen through `camera`,
// which must have the same near and far depths. This lets a flat backdrop face a camera that turns.
void draw_list_pin(DrawList *list, const Camera *camera);

// Slides and stretches the picture of a finished list. `move` is in clip space, and turns nothing.
void draw_list_move(DrawList *list, mat4s move);

// Fills `out` with the left part of `frame`, which is `wider` times as wide as the screen, so that
// the middle of the frame is off centre. Returns `out`.
const DrawList *draw_list_crop_left(DrawList *out, const DrawList *frame, float wider);

// Add the nearest first: a GPU draws what is opaque in this order, so that hidden pixels are not
// shaded, and what is translucent is drawn in the reverse. Leaves out a model that is empty, or
// sealed and out of sight, and any past the list's capacity.
void draw_list_add(DrawList *list, const Model *model, Vec3 origin, double scale);

// As draw_list_add() at scale 1, but `bend` moves the model's vertices, and its details shrink away
// between `dwindle_from` and `dwindle_to`. Set those fields first.
void draw_list_add_bent(DrawList *list, const Model *model, Vec3 origin);

// Puts a model before all that have been added, and bends it if any of them is bent.
void draw_list_add_nearest(DrawList *list, const Model *model, Vec3 origin);

// How many of a layer's vertices are drawn: all, or none.
size_t draw_item_vertices(const DrawItem *item, Layer layer);

size_t draw_list_triangles(const DrawList *list);

static inline vec3s vec_to_floats(Vec3 v) {
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}
