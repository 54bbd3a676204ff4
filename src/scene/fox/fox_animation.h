// Animates the fox, or whichever character runs in its place: turns the controller's box into a
// body with weight and follow-through. Nothing here affects the run.
#pragma once

#include "core/run/run.h"
#include "scene/art/palette.h"
#include "scene/art/tile_grid.h"
#include "scene/fox/fox_mesh.h"
#include "scene/fox/part_reaction.h"
#include "scene/fox/scarf.h"

// All that is needed to draw the fox at one instant.
typedef struct {
    Character character;
    Vec3 feet;
    Pose pose;
    double pitch;   // degrees about the middle of the body; negative is forward
    double lean;    // degrees into a change of lane; positive is to the right
    double turn;    // degrees to the right, to face a plaza's camera or to walk back
    double stretch; // 0 at rest, positive when taller and thinner
    double tilt;    // degrees about the feet, with the slope of a rope
    double twirl;   // degrees about the spine
    double sail;    // how far the scarf is spread, from 0 to 1
    double kite;    // how far the kite is open, from 0 to 1
    double bank;    // of the kite: 1 in a full climb, and -1 in a full dive
    double clock;   // of the lifts that the shadow may fall on
    bool holds_kite;
    Scarf scarf;
} FoxFrame;

typedef struct {
    FoxFrame previous, current;
    double weights[STANCE_COUNT]; // each stance's share of the pose; they sum to 1
    double stride;                // pairs of steps, or bounds
    bool stepped;                 // a foot came down in the last tick
    double step_down;             // metres of a sudden lift that are still to be shown
    double step_aside;            // likewise, for a sudden shove along z
    double recoil;                // metres back from a wall, which would hide the snout
    double stretch_speed;
    double slope_pitch;
    double from_behind; // 0 to 1, eased as the camera comes round
    double somersault;  // seconds left
    PartReaction reaction;
    Vec3 tumble_velocity;
    double dead_seconds;
    bool at_rest; // after the tumble
} FoxAnimation;

// `grid` is NULL in a view without tiles, where the ground is whatever the runner could stand on.
void fox_animation_reset(FoxAnimation *fox, const Run *run, const TileGrid *grid);
void fox_animation_tick(FoxAnimation *fox, const Run *run, const TileGrid *grid);

// Shows another character from now on, in the same stance. A reset goes back to the run's own.
void fox_animation_recast(FoxAnimation *fox, Character character);

// Interpolates from the previous tick (0) to the last (1).
FoxFrame fox_animation_frame(const FoxAnimation *fox, double blend);

// Whether the fox has hold of a kite. It lets go just before it lands.
bool fox_holds_kite(const Run *run);

bool fox_is_seen_from_behind(const Run *run);

// The height of the ground under a point, or minus infinity. `clock` places the lifts.
double fox_ground_at(const Run *run, const TileGrid *grid, Vec3 at, double clock);

// Drawing (fox_draw.c).

// `pen` is at the fox's feet.
void fox_animation_draw(const Pen *pen, const FoxFrame *frame, const Run *run, double seconds);

// A pen that moves with the fox's back, from one at its feet.
Pen fox_animation_back(const Pen *pen, const FoxFrame *frame);

// A round shadow on the solids under the fox, for a camera that looks down on them.
void fox_animation_draw_round_shadow(const Pen *pen, const FoxFrame *frame, const Run *run,
                                     const Palette *palette);

// A shadow on the tiles or the lift under the fox, which follows ramps and ends at ledges.
void fox_animation_draw_shadow(const Pen *pen, const FoxFrame *frame, const Run *run,
                               const TileGrid *grid, const Palette *palette);
