// Lifts: moving platforms, which carry a rider and push whoever is in their way.
//
// A lift stands still while the runner moves, and the runner while a lift does. Each then only has
// to deal with the other's finished move, so a rider stays exactly on top at any speed.
#include "core/controller/controller_internal.h"

// A body that is being squeezed slips out of a lift's edge by up to this many metres.
#define SLIP_METRES 0.45

enum {
    MOST_PASSES = 32
};

// Moves the runner until it meets a solid. The lift that it is inside does not count.
static void shove(Step *step, Vec3 delta) {
    Runner *runner = step->runner;
    Hit hit;
    if (step_sweep(step, runner->position, delta, &hit))
        delta = vec_scale(delta, hit.fraction);
    const Vec3 to = vec_add(runner->position, delta);
    runner->position = (Vec3){on_grid(to.x), on_grid(to.y), on_grid(to.z)};
}

static bool shares_ground_plan(const Box *a, const Box *b) {
    return a->min.x < b->max.x && a->max.x > b->min.x && a->min.z < b->max.z && a->max.z > b->min.z;
}

static Box bounds_before(const Zone *lift) {
    return box_moved(lift->bounds, vec_scale(lift->moved, -1));
}

static bool is_rider(const Step *step, const Zone *lift) {
    const Runner *runner = step->runner;
    const Box before = bounds_before(lift), body = step_body(step);
    return runner->grounded && !runner_is_on_rope(runner) &&
           fabs(runner->position.y - before.max.y) <= 2 * SKIN &&
           shares_ground_plan(&before, &body);
}

// Only a runner who is steered by looking can be carried across the course.
static Vec3 carried_move(const Step *step, const Zone *lift) {
    return (Vec3){lift->moved.x, 0, step->derived->steering == STEERING_LOOK ? lift->moved.z : 0};
}

static void take_velocity(Step *step, const Zone *lift) {
    PartMemory *parts = &step->runner->parts;
    parts->surface = SURFACE_LIFT;
    parts->carry =
        vec_scale(carried_move(step, lift), TICKS_PER_SECOND * step->derived->tuning.lift_jump);
    // A lift whose clock is x speeds up with the runner, so a row of them would pass on ever more.
    if (!move_context_keeps_time(step->move_context, step->runner->view)) {
        const double most =
            step->derived->tuning.lift_jump *
            move_context_speed(step->move_context, step->runner->view, step->runner->position.x);
        parts->carry.x = clamp(parts->carry.x, -most, most);
    }
    parts->carry.y = lift->moved.y * TICKS_PER_SECOND;
}

// A rider rises before it goes along and sinks afterwards, so that the lift is never in its way.
static void carry(Step *step, const Zone *lift, bool along) {
    Runner *runner = step->runner;
    const double rise = lift->bounds.max.y - runner->position.y;
    shove(step, (Vec3){0, max_of(rise, 0), 0});
    if (along)
        shove(step, carried_move(step, lift));
    shove(step, (Vec3){0, min_of(rise, 0), 0});
    if (along && fabs(runner->position.y - lift->bounds.max.y) <= 2 * SKIN)
        take_velocity(step, lift);
}

enum {
    FACE_TOP,
    FACE_BOTTOM,
    FACE_COUNT = 6
};

static const Vec3 FACES[FACE_COUNT] = {{0, 1, 0},  {0, -1, 0}, {1, 0, 0},
                                       {-1, 0, 0}, {0, 0, 1},  {0, 0, -1}};

// How far along a face's normal `body` must go to be a skin clear of `box`.
static double depth_behind(const Box *box, const Box *body, int face) {
    const Vec3 normal = FACES[face];
    const bool is_positive = normal.x + normal.y + normal.z > 0;
    return SKIN + vec_dot(normal, is_positive ? vec_sub(box->max, body->min)
                                              : vec_sub(box->min, body->max));
}

static void land_if_overtaken(Step *step, const Zone *lift) {
    Runner *runner = step->runner;
    if (!runner->grounded && runner->velocity.y > lift->moved.y * TICKS_PER_SECOND)
        return;
    if (!runner->grounded)
        motion_land(step);
    runner->slope = runner->velocity.y = 0;
    take_velocity(step, lift);
}

// Fails, and moves nothing, if another solid is in the way.
static bool push_out(Step *step, const Zone *lift, int face) {
    Runner *runner = step->runner;
    const Box body = step_body(step);
    const Vec3 out = vec_scale(FACES[face], depth_behind(&lift->bounds, &body, face));
    Hit obstacle;
    if (step_sweep(step, runner->position, out, &obstacle))
        return false;
    shove(step, out);
    if (face == FACE_TOP)
        land_if_overtaken(step, lift);
    else if (face == FACE_BOTTOM)
        runner->velocity.y =
            min_of(runner->velocity.y, min_of(lift->moved.y * TICKS_PER_SECOND, 0));
    return true;
}

// The runner is pushed by the face that it was outside before the lift moved.
static void push(Step *step, const Zone *lift) {
    const Box before = bounds_before(lift), body = step_body(step);
    const int faces = step->derived->steering == STEERING_NONE ? FACE_COUNT - 2 : FACE_COUNT;
    int first = FACE_TOP;
    for (int face = 1; face < faces; face++)
        if (depth_behind(&before, &body, face) < depth_behind(&before, &body, first))
            first = face;
    if (lift->one_way) {
        if (depth_behind(&before, &body, FACE_TOP) <= 2 * SKIN)
            push_out(step, lift, FACE_TOP);
        return;
    }
    const bool is_ledge =
        depth_behind(&lift->bounds, &body, FACE_TOP) <= step->derived->tuning.ledge_catch;
    if ((is_ledge && push_out(step, lift, FACE_TOP)) || push_out(step, lift, first))
        return;
    for (int face = 0; face < faces; face++)
        if (depth_behind(&lift->bounds, &body, face) <= SLIP_METRES && push_out(step, lift, face))
            return;
    motion_die(step, DEATH_CRUSH);
}

static void act(Step *step, bool carries_along) {
    Runner *runner = step->runner;
    Zone zones[MAX_ZONES];
    const Box reach = box_grown(step_body(step), ZONE_REACH);
    const uint32_t count = step->geometry.zones(&step->geometry, &reach, zones);
    // Between two lifts, the runner rides the one that ends up higher.
    const Zone *ridden = NULL;
    for (const Zone *zone = zones; zone < zones + count; zone++)
        if (zone->kind == ZONE_LIFT && is_rider(step, zone) &&
            (!ridden || zone->bounds.max.y > ridden->bounds.max.y))
            ridden = zone;
    if (ridden)
        carry(step, ridden, carries_along);
    for (const Zone *zone = zones; zone < zones + count && runner->state != STATE_DEAD; zone++) {
        const Box body = step_body(step);
        const Box filled =
            zone->one_way ? box_swept(zone->bounds, (Vec3){0, -zone->moved.y, 0}) : zone->bounds;
        if (zone->kind == ZONE_LIFT && box_overlaps(&filled, &body))
            push(step, zone);
    }
    if (count)
        parts_update_active(&runner->parts);
}

void lifts_act(Step *step) {
    act(step, true);
}

// Being carried or pushed along x moves the clock again, which further passes make up for. A lift
// is slower than the runner, so each has less to do.
void lifts_follow_runner(Step *step) {
    CollisionQueries *geometry = &step->geometry;
    for (int pass = 0; pass < MOST_PASSES && (!pass || geometry->clock != step->runner->position.x);
         pass++) {
        geometry->clock_before = geometry->clock;
        geometry->clock = step->runner->position.x;
        if (step->runner->state != STATE_DEAD && step_may_meet(step, ZONE_BIT(ZONE_LIFT)))
            act(step, !pass);
    }
}

// Lifts that are no zones

static Events finish_outside_step(Step *step, bool was_on_rope) {
    Runner *runner = step->runner;
    if (was_on_rope && !runner_is_on_rope(runner))
        step_emit(step, EVENT_ROPE_END);
    parts_update_active(&runner->parts);
    return step->events;
}

Events controller_ride(Runner *runner, const MoveContext *move_context, double top, Vec3 velocity) {
    Step step;
    step_begin(&step, runner, move_context, &(Input){0}, NULL);
    const bool was_on_rope = runner_is_on_rope(runner);
    const Zone lift = {.bounds.max.y = top, .moved = vec_scale(velocity, TICK_SECONDS)};
    if (runner->grounded)
        carry(&step, &lift, true);
    else
        push_out(&step, &lift, FACE_TOP);
    return finish_outside_step(&step, was_on_rope);
}

Events controller_give_way(Runner *runner, const MoveContext *move_context, Box solid,
                           Vec3 velocity) {
    Step step;
    step_begin(&step, runner, move_context, &(Input){0}, NULL);
    const bool was_on_rope = runner_is_on_rope(runner);
    push(&step, &(Zone){.bounds = solid, .moved = vec_scale(velocity, TICK_SECONDS)});
    return finish_outside_step(&step, was_on_rope);
}
