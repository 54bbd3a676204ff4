// Ropes: landing on one, and riding it. A rope is a line and no solid, so that the runner can come
// up through it and be caught from a little to its side. On it the runner is grounded, which gives
// the jump, the dash and coyote time as on any floor.
#include "core/controller/controller_internal.h"

// In first person the runner is drawn onto the line.
#define EASE_RATE 14.0 // of the way, a second
#define MOST_EASE 5.0  // m/s

// Where a runner is in a rope's terms.
typedef struct {
    VecXZ along;   // unit, from its first end to its second
    double slope;  // its rise for each metre of that
    double aside;  // metres that the feet are right of the line
    double above;  // metres that they are above it
    bool is_along; // whether they are between its ends, and within reach to the side
} RopePlace;

// A runner who is not steered by looking keeps its own z, so there only a rope's x and y count.
static RopePlace place_on(const Step *step, const Zone *rope, Vec3 feet) {
    const double reach = step->derived->tuning.rope_reach;
    const bool steers = step->derived->steering == STEERING_LOOK;
    const VecXZ span = {rope->to.x - rope->from.x, steers ? rope->to.z - rope->from.z : 0};
    const double length = xz_length(span);
    const VecXZ offset = xz_sub(xz_of(feet), xz_of(rope->from));
    RopePlace place = {.along = xz_scale(span, 1 / length),
                       .slope = (rope->to.y - rope->from.y) / length};
    const double metres = xz_dot(offset, place.along), toes = step->derived->tuning.body_width / 2;
    place.aside = steers ? xz_dot(offset, xz_right(place.along))
                         : feet.z - clamp(feet.z, min_of(rope->from.z, rope->to.z),
                                          max_of(rope->from.z, rope->to.z));
    place.above = feet.y - (rope->from.y + place.slope * clamp(metres, 0, length));
    place.is_along = metres >= -toes && metres <= length + toes && fabs(place.aside) <= reach;
    return place;
}

// Of the ropes that are within `metres` of the feet, the nearest.
static bool find_rope(const Step *step, double metres, RopePlace *nearest) {
    Zone zones[MAX_ZONES];
    const Box body = step_body(step);
    const uint32_t count = parts_find_near(step, &body, zones);
    double least = INFINITY;
    bool is_found = false;
    for (const Zone *zone = zones; zone < zones + count; zone++) {
        if (zone->kind != ZONE_ROPE)
            continue;
        const RopePlace place = place_on(step, zone, step->runner->position);
        // Where two ropes meet, a tie goes to the later one.
        const double distance = fabs(place.above) + fabs(place.aside);
        if (place.is_along && fabs(place.above) <= metres && distance <= least) {
            least = distance;
            *nearest = place;
            is_found = true;
        }
    }
    return is_found;
}

static void take_slope(Runner *runner, const RopePlace *place) {
    runner->slope = place->slope * place->along.x;
    runner->velocity.y = place->slope * xz_dot(xz_of(runner->velocity), place->along);
    runner->pace = 1;
}

void rope_steer(Step *step, Vec3 *delta) {
    Runner *runner = step->runner;
    RopePlace place;
    if (!find_rope(step, ZONE_REACH, &place))
        return;
    if (step->derived->steering == STEERING_LOOK) {
        // The look is free: the runner goes on the way that it went onto the rope.
        const double speed = xz_length(xz_of(runner->velocity)) * runner->parts.rope_way;
        const VecXZ velocity = xz_along(xz_scale(place.along, speed), xz_right(place.along),
                                        clamp(-place.aside * EASE_RATE, -MOST_EASE, MOST_EASE));
        runner->velocity = xz_at(velocity, 0);
        *delta = (Vec3){on_grid(velocity.x * TICK_SECONDS), 0, on_grid(velocity.z * TICK_SECONDS)};
    }
    take_slope(runner, &place);
    delta->y = runner->velocity.y * TICK_SECONDS;
}

// Moves the feet up or down onto the line, unless a solid is in the way.
static bool snap_to(Step *step, const RopePlace *place) {
    Hit solid;
    if (fabs(place->above) > SKIN &&
        step_sweep(step, step->runner->position, (Vec3){0, -place->above, 0}, &solid))
        return false;
    step->runner->position.y = on_grid(step->runner->position.y - place->above);
    return true;
}

bool rope_follow(Step *step) {
    const double stride = fabs(step->runner->velocity.y) * TICK_SECONDS;
    RopePlace place;
    return find_rope(step, step->derived->tuning.rope_catch + stride + SKIN, &place) &&
           snap_to(step, &place);
}

void rope_catch(Step *step, const Zone *rope, Vec3 from) {
    Runner *runner = step->runner;
    const double depth = step->derived->tuning.rope_catch;
    const bool is_level =
        max_of(from.y, runner->position.y) > min_of(rope->from.y, rope->to.y) - depth - 2 * SKIN &&
        runner->position.y < max_of(rope->from.y, rope->to.y) + depth + SKIN;
    if (!is_level || runner_is_on_rope(runner) || runner->state == STATE_WALL_RUN)
        return;
    const RopePlace now = place_on(step, rope, runner->position);
    const double before = place_on(step, rope, from).above;
    const bool crosses = now.above <= (runner->grounded ? -SKIN : 0) &&
                         now.above <= before + GRID && before >= -depth - SKIN;
    // A rope that goes on from a ledge is run onto, as a ramp would be.
    const bool runs_on = runner->coyote && runner->coyote == step->derived->coyote_ticks &&
                         runner->state != STATE_JUMP && fabs(now.above) <= depth / 2;
    if (!now.is_along || !(crosses || runs_on) || !snap_to(step, &now))
        return;
    if (!runner->grounded)
        motion_land(step);
    runner->parts.surface = SURFACE_ROPE;
    const bool steers = step->derived->steering == STEERING_LOOK;
    runner->parts.rope_way = steers && xz_dot(xz_of(runner->velocity), now.along) < 0 ? -1 : 1;
    take_slope(runner, &now);
}
