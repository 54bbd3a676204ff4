#include "scene/effects/effects.h"

#include "engine/mesh/billboard.h"
#include "scene/effects/surge.h"

void effects_free(Effects *effects) {
    model_free(&effects->model);
    model_free(&effects->scratch);
}

void effects_reset(Effects *effects, const Run *run) {
    powerup_state_reset(&effects->powerups, run);
    effects->magnet = (MagnetCoins){0};
    part_particles_reset(&effects->part_particles, course_seed(run->course));
    effects->ghost = (Ghost){0};
}

void effects_tick(Effects *effects, const Run *run) {
    powerup_state_tick(&effects->powerups, run);
    magnet_coins_tick(&effects->magnet, run);
    part_particles_tick(&effects->part_particles, run);
}

void effects_draw(Effects *effects, const FrameContext *frame, DrawList *list) {
    const Run *run = frame->run;
    const Vec3 feet = frame->fox.feet;
    const Billboard billboard = billboard_of(&effects->model, &list->camera, feet);
    model_clear(&effects->model);
    if (flight_seconds_left(run) > 0)
        landing_marker_draw(&billboard, run->scripted_move.to,
                            flight_seconds_left(run) + (1 - frame->blend) * TICK_SECONDS,
                            powerup_state_flight_tint(&effects->powerups));
    surge_draw_rain(&billboard, &frame->surge, frame->art->detail, frame->seconds);
    kite_clouds_draw(&billboard, frame);
    ghost_draw(&effects->ghost, &billboard, frame, &effects->scratch);
    magnet_coins_draw(&effects->magnet, &billboard, feet, frame->blend);
    part_particles_draw(&effects->part_particles, &billboard, frame);
    powerups_third_person_draw(&billboard, &effects->powerups, &frame->fox, frame->seconds);
    powerups_first_person_draw(&billboard, &effects->powerups, frame->seconds);
    scarf_ends_draw(&billboard, &frame->fox.scarf, frame->seconds);
    draw_list_add_nearest(list, &effects->model, list->eye);
}
