// Effects that are added on top of any view: active power-ups, the parts' particles, the landing
// marker and the ghost. They depend only on the list's camera, so they look right from every angle
// of a transition.
#pragma once

#include "engine/mesh/billboard.h"
#include "scene/art/powerup_state.h"
#include "scene/effects/magnet_coins.h"
#include "scene/effects/part_particles.h"
#include "scene/effects/particles.h"
#include "scene/fox/fox_animation.h"
#include "scene/scene_view.h"

// The ghost (ghost.c): another run of the same course, shown as a translucent fox.

// A zeroed Ghost is absent.
typedef struct {
    FoxAnimation fox;
    bool is_present;
} Ghost;

// `run` is the ghost's own, or NULL if there is none.
void ghost_tick(Ghost *ghost, const Run *run);

// `scratch` is any model that may be cleared and filled.
void ghost_draw(const Ghost *ghost, const Billboard *billboard, const FrameContext *frame,
                Model *scratch);

// Power-ups around the fox, for a camera that sees it from outside (powerups_third_person.c).
void powerups_third_person_draw(const Billboard *billboard, const PowerupState *powerups,
                                const FoxFrame *fox_frame, double seconds);

// Power-ups seen from inside the head, at the edges of the picture (powerups_first_person.c).
void powerups_first_person_draw(const Billboard *billboard, const PowerupState *powerups,
                                double seconds);

// The scarf's ends, which flow pays out round the edges of a first-person picture (scarf_ends.c).
void scarf_ends_draw(const Billboard *billboard, const Scarf *scarf, double seconds);

// The clouds of coins of a kite's flight (kite_clouds.c).
void kite_clouds_draw(const Billboard *billboard, const FrameContext *frame);

// Where a flight will set the runner down (landing_marker.c).
void landing_marker_draw(const Billboard *billboard, Vec3 place, double seconds_left, Tint tint);

// All of the effects together. Zero the struct before the first reset.
typedef struct {
    PowerupState powerups;
    MagnetCoins magnet;
    PartParticles part_particles;
    Ghost ghost;
    Model model, scratch;
} Effects;

void effects_free(Effects *effects);

// Also removes the ghost.
void effects_reset(Effects *effects, const Run *run);
void effects_tick(Effects *effects, const Run *run);

// Call once the view has filled the list.
void effects_draw(Effects *effects, const FrameContext *frame, DrawList *list);
