// Moving the body through solids: sliding along them, and stepping round the corners that a player
// meant to miss.
#include "move/step.h"

// The least upward part of a normal that can be run on: a little steeper than 45 degrees.
#define WALKABLE 0.7

// A floor, a wall and a ceiling are the most that one tick can meet, with one to spare.
enum {
    MAX_CONTACTS = 4
};

bool collide_ground(const Step *step, double depth, Hit *hit) {
    return step_sweep(step, step->runner->position, (Vec3){0, -depth, 0}, hit) &&
           hit->normal.y >= WALKABLE;
}

HazardKind collide_hazard(const Step *step, Vec3 from, Vec3 to, double breadth) {
    const Box body = physics_body(step->physics, from, step->runner->state == STATE_SLIDE);
    const double margin = step->physics->tuning.hazard_margin;
    const double inset = min_of(margin, 0.4 * (body.max.x - body.min.x)),
                 rise = min_of(margin, 0.4 * (body.max.y - body.min.y));
    const double half_across = (from.z - body.min.z - inset) * breadth;
    const Box hurt = {{body.min.x + inset, body.min.y + rise, from.z - half_across},
                      {body.max.x - inset, body.max.y - rise, from.z + half_across}};
    const Vec3 delta = vec_sub(to, from);
    return step->stage->geometry.hazard(step->stage->geometry.context, &hurt, &delta);
}

// Tries the rest of the move from up to `reach` to one side, along the unit vector `aside`, and
// then comes back as far as the solid that was in the way allows. Gives where the feet end up, and
// the normal of the face that they came back against.
static bool step_round(const Step *step, Vec3 forward, Vec3 aside, double reach, Vec3 *feet,
                       Vec3 *face) {
    if (reach <= 0)
        return false;
    const Vec3 start = step->runner->position;
    Hit hit;
    Vec3 out = vec_scale(aside, reach + SKIN);
    if (step_sweep(step, start, out, &hit))
        out = vec_scale(out, hit.fraction);
    if (step_sweep(step, vec_add(start, out), forward, &hit))
        return false;
    const Vec3 beyond = vec_add(vec_add(start, out), forward), back = vec_scale(out, -1);
    if (!step_sweep(step, beyond, back, &hit))
        return false;
    *feet = vec_add(beyond, vec_scale(back, hit.fraction));
    *face = hit.normal;
    return vec_dot(vec_sub(*feet, start), aside) <= reach + GRID &&
           collide_hazard(step, *feet, *feet, 1) == HAZARD_NONE;
}

// The level part of `delta`, made long enough to carry the body across the skin and over an edge.
static Vec3 onward(Vec3 delta, Vec3 wall) {
    const Vec3 level = {delta.x, 0, delta.z};
    return vec_sub(level, vec_scale(wall, max_of(2 * SKIN + vec_dot(level, wall), 0)));
}

// Gets past a wall whose edge is near: over it, under it or, in lanes, beside it.
static bool pass_corner(Step *step, Vec3 delta, Vec3 wall, Contacts *contacts) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->physics->tuning;
    const Vec3 forward = onward(delta, wall);
    Vec3 feet, face;
    if (step_round(step, forward, (Vec3){0, 1, 0}, tuning->ledge_catch, &feet, &face) &&
        face.y >= WALKABLE) {
        contacts->floor |= runner->velocity.y <= 0;
        step_emit(step, EVENT_LEDGE_CATCH);
    } else if (step_round(step, forward, (Vec3){0, -1, 0}, tuning->corner_slip, &feet, &face)) {
        step_emit(step, EVENT_CORNER_SLIP);
    } else if (runner->view == VIEW_LANES && wall.x < -WALKABLE &&
               (step_round(step, (Vec3){forward.x, 0, 0}, (Vec3){0, 0, 1}, tuning->glance, &feet,
                           &face) ||
                step_round(step, (Vec3){forward.x, 0, 0}, (Vec3){0, 0, -1}, tuning->glance, &feet,
                           &face))) {
        contacts->wall = true;
        contacts->aside = face.z > 0 ? 1 : -1;
    } else {
        return false;
    }
    runner->position = feet;
    return true;
}

static bool ceiling_ends_just_ahead(const Step *step) {
    const Vec3 feet = step->runner->position, ahead = {step->physics->tuning.corner_slip, 0, 0};
    Hit hit;
    return ahead.x > 0 && !step_sweep(step, feet, ahead, &hit) &&
           !step_sweep(step, vec_add(feet, ahead), (Vec3){0, 4 * SKIN, 0}, &hit);
}

// What is left of `delta` along a wall. Rounding to the grid could creep through the skin of a
// turned wall, so the move leans away from one by as much.
static Vec3 along_wall(Vec3 delta, Vec3 wall) {
    const bool axial = fabs(wall.x) == 1 || fabs(wall.z) == 1;
    return vec_add(delta, vec_scale(wall, (axial ? 0 : 2 * GRID) - vec_dot(delta, wall)));
}

Contacts collide_move(Step *step, Vec3 delta) {
    Runner *runner = step->runner;
    Contacts contacts = {0};
    for (int contact = 0; contact < MAX_CONTACTS; contact++) {
        Hit hit;
        if (!step_sweep(step, runner->position, delta, &hit)) {
            runner->position = vec_add(runner->position, delta);
            break;
        }
        runner->position = vec_add(runner->position, vec_scale(delta, hit.fraction));
        delta = vec_scale(delta, 1 - hit.fraction);
        const Vec3 normal = hit.normal;
        if (normal.y >= WALKABLE) {
            // A slope changes the height and leaves the headway alone: speed on it is tuning.
            delta.y =
                normal.y < 1 ? 2 * GRID - (normal.x * delta.x + normal.z * delta.z) / normal.y : 0;
            contacts.floor |= runner->velocity.y <= 0;
        } else if (normal.y <= -WALKABLE) {
            delta.y = 0;
            contacts.slipping = runner->state == STATE_JUMP && ceiling_ends_just_ahead(step);
            contacts.ceiling = !contacts.slipping;
        } else if (pass_corner(step, delta, normal, &contacts)) {
            break;
        } else {
            contacts.wall = true;
            if (normal.x < -WALKABLE)
                contacts.head_on = true;
            else
                contacts.aside = normal.z > 0 ? 1 : -1;
            delta = along_wall(delta, normal);
        }
    }
    return contacts;
}
