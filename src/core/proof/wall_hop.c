#include "core/proof/wall_hop.h"

// A wall is approached at 20 degrees, and no nearer its ends than this.
#define APPROACH_RUN 2.75
#define ENTRY_METRES 4.0
#define WIDEST_BERTH 2.8

// On a wall the view stays this many degrees away from it.
#define LEAST_AWAY 8.0
#define MOST_AWAY 40.0

// The aim is at least this far ahead: on a floor, along a rope or a lift, and through a waypoint.
#define LOOK_AHEAD_METRES 7.0
#define RIDE_AHEAD_METRES 4.0
#define THROUGH_METRES 2.5

// A jump may come down this far short of a waypoint, and run on to it.
#define SHORT_METRES 6.0

// The turn eases in and out, as a player's does. It covers TURN_RATE of what is left each second,
// and accelerates by at most TURN_ONSET degrees/s2.
#define TURN_RATE 9.0
#define TURN_ONSET 1200.0

// A target is reached once the runner has stayed on it this long.
enum {
    WALL_HOLD_TICKS = 14,
    FLOOR_HOLD_TICKS = 6,
    LATEST_GLIDE_TICKS = 30 // into an updraft; a later press would waste it
};

static VecXZ aim_at_wall(const HopTarget *target, VecXZ feet) {
    const VecXZ offset = hop_target_offset(target, feet);
    const double entry = min_of(ENTRY_METRES, target->length / 2);
    const double along = clamp(offset.x + APPROACH_RUN * max_of(offset.z, 0.5), entry,
                               max_of(target->length - entry, offset.x + 2));
    // From far off the runner lines up beside the wall first, or the angle would be too fine to
    // aim.
    const double short_by = max_of(along - offset.x - LOOK_AHEAD_METRES, 0) * (along == entry);
    const double out = min_of(short_by / APPROACH_RUN, WIDEST_BERTH);
    return xz_along(xz_along(target->start, target->along, along - short_by),
                    xz_right(target->along), -target->side * (target->half_width + out));
}

static VecXZ aim_point(const HopTarget *target, VecXZ feet) {
    const Box *box = &target->bounds;
    const Vec3 centre = box_centre(*box);
    switch (target->kind) {
    case TARGET_WALL:
        return aim_at_wall(target, feet);
    case TARGET_FLOOR: {
        const double inset = min_of((box->max.z - box->min.z) / 2, 4);
        return (VecXZ){max_of(feet.x + LOOK_AHEAD_METRES, box->min.x + 2),
                       clamp(feet.z, box->min.z + inset, box->max.z - inset)};
    }
    case TARGET_LIFT: {
        const double x = max_of(feet.x + RIDE_AHEAD_METRES, box->min.x + 2);
        return (VecXZ){x, box_centre(hop_target_bounds_at(target, x)).z};
    }
    case TARGET_ROPE:
        return xz_along(target->start, target->along,
                        max_of(hop_target_offset(target, feet).x + RIDE_AHEAD_METRES, 1));
    case TARGET_UPDRAFT:
    case TARGET_PASSAGE:
        return (VecXZ){max_of(feet.x + THROUGH_METRES, box->min.x), centre.z};
    default:
        return (VecXZ){max_of(feet.x + THROUGH_METRES, centre.x), centre.z};
    }
}

// Degrees to the right.
static double wanted_turn(const HopTarget *target, const Runner *runner) {
    const VecXZ feet = xz_of(runner->position), aim = xz_sub(aim_point(target, feet), feet);
    const VecXZ facing = look_facing(runner->look);
    if (runner->state != STATE_WALL_RUN)
        return degrees_between(facing, aim);
    const VecXZ direction = wall_direction(&runner->wall);
    const double outwards = -runner->wall.side;
    return degrees_between(facing, direction) +
           outwards * clamp(outwards * degrees_between(direction, aim), LEAST_AWAY, MOST_AWAY);
}

void hop_input(const Hop *hop, HopState *hop_state, bool presses, double aim_error, Input *input) {
    const double rate =
        clamp(TURN_RATE * (wanted_turn(&hop->target, &hop_state->runner) + aim_error),
              -STEERING_DEGREES_A_SECOND, STEERING_DEGREES_A_SECOND);
    const double onset = TURN_ONSET * TICK_SECONDS * TICK_SECONDS * LOOK_PER_DEGREE;
    hop_state->turn +=
        (int32_t)clamp(look_units(rate * TICK_SECONDS) - hop_state->turn, -onset, onset);
    const bool air_jump = hop->air_delay && hop_state->flight == hop->air_delay;
    hop_state->held &= hop_state->ticks || !hop->lets_go;
    hop_state->ticks++;
    hop_state->flight += presses || hop_state->flight;
    if (presses || air_jump) {
        hop_state->held = hop->press == HOP_KEEP;
        hop_state->wait = PRESS_GAP_TICKS;
    }
    hop_state->wait -= hop_state->wait > 0;
    const bool jumps = (presses && hop->press != HOP_RELEASE) || air_jump;
    *input = (Input){.pressed = jumps ? ACTION_BIT(ACTION_JUMP) : 0,
                     .held = hop_state->held ? ACTION_BIT(ACTION_JUMP) : 0,
                     .turn = (int16_t)hop_state->turn};
}

bool hop_is_near_target(const Hop *hop, const Runner *runner) {
    const Box near = box_grown(hop->target.bounds, ZONE_REACH),
              feet = {runner->position, runner->position};
    return box_overlaps(&near, &feet);
}

static bool is_on(const HopTarget *target, const Runner *runner) {
    if (target->kind != TARGET_WALL)
        return runner->grounded && runner_is_on_rope(runner) == (target->kind == TARGET_ROPE) &&
               hop_target_is_underfoot(target, runner->position);
    const VecXZ offset = hop_target_offset(target, xz_of(runner->position));
    return runner->state == STATE_WALL_RUN && runner->wall.side == target->side && offset.x > -2 &&
           offset.x < target->length + 2 && fabs(offset.z) < 2.5;
}

// The lowest that the feet can be, and still reach the target.
static double lowest_of(const HopTarget *target) {
    switch (target->kind) {
    case TARGET_FLOOR:
        return target->bounds.max.y;
    case TARGET_PASSAGE:
        return target->bounds.min.y - ZONE_REACH;
    default:
        return target->bounds.min.y;
    }
}

// Whether the runner is past the target, or falling below it. Near the finish neither matters.
static bool has_missed(const Hop *hop, const HopState *hop_state, double finish) {
    const Runner *runner = &hop_state->runner;
    const HopTarget *target = &hop->target;
    if (finish - runner->position.x < 30)
        return false;
    const bool can_rise = !hop_state->flight || hop_state->flight <= hop->air_delay;
    if (runner->state == STATE_FALL &&
        runner->position.y < lowest_of(target) - (can_rise ? 6 : 1.5))
        return true;
    return target->kind == TARGET_WALL
               ? hop_target_offset(target, xz_of(runner->position)).x > target->length + 2
               : runner->position.x > target->bounds.max.x + 1;
}

static bool has_pressed(const Hop *hop, const HopState *hop_state) {
    return hop_state->flight || hop->press == HOP_NO_PRESS;
}

static HopStatus surface_status(const Hop *hop, HopState *hop_state, Events events) {
    const Runner *runner = &hop_state->runner;
    if (hop_state->flight && events & EVENT_BIT(EVENT_LAND) && !is_on(&hop->target, runner))
        return HOP_FAILED;
    const bool arrived = has_pressed(hop, hop_state) && runner->position.x > hop->beyond &&
                         is_on(&hop->target, runner) && !(hop->settles && runner->parts.active);
    hop_state->hold = arrived ? hop_state->hold + 1 : 0;
    return hop_state->hold >= (hop->target.kind == TARGET_WALL ? WALL_HOLD_TICKS : FLOOR_HOLD_TICKS)
               ? HOP_ARRIVED
               : HOP_UNDER_WAY;
}

// A launch is over when jump can no longer raise it. It has to be as high as the hop meant it.
static HopStatus launch_status(const Hop *hop, HopState *hop_state) {
    const PartMemory *parts = &hop_state->runner.parts;
    if (parts->launch) {
        hop_state->boosted = parts->boosted;
        return HOP_UNDER_WAY;
    }
    const bool boosted = hop_state->hold > 1 ? hop_state->boosted : hop_state->held;
    const bool as_meant = hop->press == HOP_NO_PRESS || boosted == (hop->press == HOP_KEEP);
    return has_pressed(hop, hop_state) && as_meant ? HOP_ARRIVED : HOP_FAILED;
}

static bool touches_waypoint(const Hop *hop, const Runner *runner, Events events) {
    switch (hop->target.kind) {
    case TARGET_SPRING:
        return events & EVENT_BIT(EVENT_SPRING) && hop_is_near_target(hop, runner);
    case TARGET_CROW:
        return events & EVENT_BIT(EVENT_BOUNCE) && hop_is_near_target(hop, runner);
    case TARGET_RING:
        return events & EVENT_BIT(EVENT_RING) && hop_is_near_target(hop, runner);
    case TARGET_UPDRAFT:
        return runner->parts.met & ZONE_BIT(ZONE_UPDRAFT) && hop_is_near_target(hop, runner);
    default:
        return runner->position.x > hop->target.bounds.max.x &&
               fabs(runner->position.z - hop->target.bounds.min.z) < 1;
    }
}

static HopStatus waypoint_status(const Hop *hop, HopState *hop_state, Events events) {
    const Runner *runner = &hop_state->runner;
    hop_state->hold += hop_state->hold || touches_waypoint(hop, runner, events);
    if (!hop_state->hold) {
        const bool falls_short = hop_state->flight && events & EVENT_BIT(EVENT_LAND) &&
                                 runner->position.x < hop->target.bounds.min.x - SHORT_METRES;
        return falls_short ? HOP_FAILED : HOP_UNDER_WAY;
    }
    if (hop_target_launches(&hop->target))
        return launch_status(hop, hop_state);
    if (hop->target.kind == TARGET_UPDRAFT && runner->state != STATE_GLIDE)
        return hop_state->hold > LATEST_GLIDE_TICKS ? HOP_FAILED : HOP_UNDER_WAY;
    return has_pressed(hop, hop_state) ? HOP_ARRIVED : HOP_FAILED;
}

void hop_state_follow(HopState *hop_state, Events events) {
    const Events lifting = EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE) |
                           EVENT_BIT(EVENT_RING) | EVENT_BIT(EVENT_GLIDE);
    hop_state->aloft =
        (hop_state->aloft || events & lifting) && !runner_has_footing(&hop_state->runner);
}

HopStatus hop_status(const Hop *hop, HopState *hop_state, Events events, double finish) {
    const Runner *runner = &hop_state->runner;
    hop_state_follow(hop_state, events);
    if (events & MISHAPS || (hop->keeps_to_road && runner_is_off_road(runner, &hop->road)))
        return HOP_FAILED;
    if (runner->position.x >= finish)
        return HOP_FINISHED;
    const bool is_waypoint = hop_target_is_waypoint(&hop->target);
    const HopStatus status = is_waypoint ? waypoint_status(hop, hop_state, events)
                                         : surface_status(hop, hop_state, events);
    if (status != HOP_UNDER_WAY)
        return status;
    // Steering into a corner can slide the runner to a halt without a bump.
    const bool stuck =
        hop_state->ticks > 120 * TICKS_PER_SECOND || hop_state->flight > 8 * TICKS_PER_SECOND;
    const bool has_touched = is_waypoint && hop_state->hold;
    return stuck || (!has_touched && has_missed(hop, hop_state, finish)) ? HOP_FAILED
                                                                         : HOP_UNDER_WAY;
}

Outlook hop_outlook(const HopState *hop_state, const MoveContext *move_context) {
    const Runner *runner = &hop_state->runner;
    const double climb = hop_state->aloft ? max_of(runner->velocity.y, 0) : 0;
    return (Outlook){.feet = runner->position,
                     .rise = climb * climb / (2 * move_context->views[runner->view].rise_gravity),
                     .sight = SIGHT_METRES};
}
