// Moving the body through solids: sliding along them, and stepping round the corners that a player
// meant to miss.
#include "core/controller/controller_internal.h"

// The cosine of 25 degrees.
#define SQUARE_ON 0.9

#define SLIP_SPEED 2.0 // m/s

// More than a tick at any speed can meet, unless the body is wedged between two surfaces.
enum {
    MAX_CONTACTS = 8
};

bool collide_ground(const Step *step, double depth, Hit *hit) {
    return step_sweep(step, step->runner->position, (Vec3){0, -depth, 0}, hit) &&
           hit->normal.y >= WALKABLE;
}

HazardKind collide_hazard(const Step *step, Vec3 from, Vec3 to, double breadth) {
    const Box body = derived_tuning_body(step->derived, from, step->runner->state == STATE_SLIDE);
    const double margin = step->derived->tuning.hazard_margin;
    const double inset = min_of(margin, 0.4 * (body.max.x - body.min.x)),
                 rise = min_of(margin, 0.4 * (body.max.y - body.min.y));
    const double half_across = (from.z - body.min.z - inset) * breadth;
    const Box hurt = {{body.min.x + inset, body.min.y + rise, from.z - half_across},
                      {body.max.x - inset, body.max.y - rise, from.z + half_across}};
    const Vec3 delta = vec_sub(to, from);
    return step->geometry.hazard(&step->geometry, &hurt, &delta);
}

// Moves the feet by up to `reach` along the unit vector `aside`, to where the body just clears the
// edge of the wall that it is touching. Fails if the body does not fit there, or cannot get there.
static bool clear_edge(Step *step, Vec3 wall, Vec3 aside, double reach) {
    if (reach <= 0)
        return false;
    const Vec3 start = step->runner->position, out = vec_scale(aside, reach + SKIN);
    const Vec3 across_skin = {-3 * SKIN * wall.x, 0, -3 * SKIN * wall.z};
    Hit edge, obstacle;
    if (!step_sweep(step, vec_add(vec_add(start, across_skin), out), vec_scale(out, -1), &edge))
        return false;
    const Vec3 shift = vec_scale(out, 1 - edge.fraction), feet = vec_add(start, shift);
    if (vec_dot(shift, aside) > reach + GRID || step_overlaps(step, vec_add(feet, across_skin)) ||
        step_sweep(step, start, shift, &obstacle) ||
        collide_hazard(step, feet, feet, 1) != HAZARD_NONE)
        return false;
    if (aside.y > 0 && edge.normal.y < WALKABLE)
        return false;
    step->runner->position = feet;
    return true;
}

static bool glance_off(Step *step, Vec3 wall, double side, Contacts *contacts) {
    if (!clear_edge(step, wall, (Vec3){0, 0, side}, step->derived->tuning.glance))
        return false;
    contacts->wall = true;
    contacts->aside = side;
    return true;
}

// Gets past a wall whose edge is near: over it, under it or, in lanes, beside it. The rest of the
// move then goes on, less the part that would lead back behind that edge.
static bool pass_corner(Step *step, Vec3 *delta, Vec3 wall, Contacts *contacts) {
    const ViewTuning *tuning = &step->derived->tuning;
    if (clear_edge(step, wall, (Vec3){0, 1, 0}, tuning->ledge_catch)) {
        contacts->caught = true;
        contacts->floor |= step->runner->velocity.y <= 0;
        delta->y = max_of(delta->y, 0);
        step_emit(step, EVENT_LEDGE_CATCH);
    } else if (clear_edge(step, wall, (Vec3){0, -1, 0}, tuning->corner_slip)) {
        delta->y = min_of(delta->y, 0);
        step_emit(step, EVENT_CORNER_SLIP);
    } else if (step->derived->steering == STEERING_LANES && wall.x < -WALKABLE &&
               (glance_off(step, wall, 1, contacts) || glance_off(step, wall, -1, contacts))) {
        delta->z = 0;
    } else {
        return false;
    }
    return true;
}

static bool ceiling_ends_just_ahead(const Step *step) {
    const double slip = step->derived->tuning.corner_slip;
    const Vec3 feet = step->runner->position,
               ahead = xz_at(xz_scale(look_facing(step->runner->look), slip), 0);
    Hit hit;
    // A runner who is not heading that way would hang under the corner for good.
    const bool heading =
        !step->derived->walks || step->runner->velocity.x * ahead.x > slip * SLIP_SPEED;
    return slip > 0 && heading && !step_sweep(step, feet, ahead, &hit) &&
           !step_sweep(step, vec_add(feet, ahead), (Vec3){0, 4 * SKIN, 0}, &hit);
}

// The part of `delta` that slides along a wall. Rounding to the grid could creep through the skin
// of a turned wall, so the move leans away from such a wall by as much.
static Vec3 along_wall(Vec3 delta, Vec3 wall) {
    const bool axial = fabs(wall.x) == 1 || fabs(wall.z) == 1;
    return vec_add(delta, vec_scale(wall, (axial ? 0 : 2 * GRID) - vec_dot(delta, wall)));
}

// A body that came in level, or at a corner, may be within the floor's skin. It is lifted clear, so
// that following the ground then puts it at exactly the height of any other runner there.
static void rise_out_of_skin(Step *step) {
    Hit ceiling;
    const bool cramped = step_sweep(step, step->runner->position, (Vec3){0, SKIN, 0}, &ceiling);
    step->runner->position.y += cramped ? SKIN * ceiling.fraction : SKIN;
}

// A slope changes only the height of the move. Speed on slopes comes from the tuning.
static void meet_floor(Step *step, Vec3 *delta, Hit hit, Contacts *contacts) {
    const Vec3 normal = hit.normal;
    const bool level = normal.y == 1;
    delta->y = level ? 0 : 2 * GRID - (normal.x * delta->x + normal.z * delta->z) / normal.y;
    contacts->slope = level ? 0 : -normal.x / normal.y;
    contacts->floor |= step->runner->velocity.y <= 0;
    if (level && hit.fraction == 0)
        rise_out_of_skin(step);
}

// A ceiling that slopes down ahead presses a flight down with it.
static void meet_ceiling(const Step *step, Vec3 *delta, Vec3 normal, Contacts *contacts) {
    delta->y = normal.x == 0 ? 0 : -normal.x * delta->x / normal.y - 2 * GRID;
    contacts->slipping =
        normal.x == 0 && step->runner->state == STATE_JUMP && ceiling_ends_just_ahead(step);
    contacts->ceiling = !contacts->slipping;
}

// A runner who walks cannot push its way up a steep slope, and slides down it.
static void meet_steep_slope(Vec3 *delta, Vec3 slope, Contacts *contacts) {
    contacts->steep |= slope.y > 0;
    contacts->head_on |= delta->x * slope.x < 0;
    delta->x = max_of(-delta->y * slope.y, 0) / slope.x + copysign(2 * GRID, slope.x);
}

static void meet_wall(const Step *step, Vec3 *delta, Vec3 wall, Contacts *contacts) {
    contacts->wall = true;
    if (step->derived->walks && wall.y != 0) {
        meet_steep_slope(delta, wall, contacts);
        return;
    }
    const double onward = step->derived->walks ? copysign(1, delta->x) : 1;
    if (wall.x * onward < -WALKABLE)
        contacts->head_on = true;
    else
        contacts->aside = wall.z > 0 ? 1 : -1;
    const Vec3 left = along_wall(*delta, wall);
    *delta = left.x * onward < 0 ? (Vec3){0, delta->y, 0} : left; // never backwards
}

// In first person walls are there to be brushed, and only running square into one is a bump.
static void brush_wall(const Runner *runner, Vec3 *delta, Vec3 wall, Contacts *contacts) {
    const VecXZ way =
        runner->state == STATE_WALL_RUN ? wall_direction(&runner->wall) : look_facing(runner->look);
    if (xz_dot(way, xz_of(wall)) < -SQUARE_ON)
        contacts->wall = contacts->head_on = true;
    *delta = along_wall(*delta, wall);
}

Contacts collide_move(Step *step, Vec3 delta) {
    Runner *runner = step->runner;
    Contacts contacts = {0};
    for (int contact = 0; contact < MAX_CONTACTS; contact++) {
        Hit hit;
        if (!step_sweep(step, runner->position, delta, &hit)) {
            runner->position = vec_add(runner->position, delta);
            return contacts;
        }
        runner->position = vec_add(runner->position, vec_scale(delta, hit.fraction));
        delta = vec_scale(delta, 1 - hit.fraction);
        if (hit.normal.y >= WALKABLE) {
            meet_floor(step, &delta, hit, &contacts);
        } else if (hit.normal.y <= -WALKABLE) {
            meet_ceiling(step, &delta, hit.normal, &contacts);
        } else if (!pass_corner(step, &delta, hit.normal, &contacts)) {
            if (step->derived->runs_on_walls)
                brush_wall(runner, &delta, hit.normal, &contacts);
            else
                meet_wall(step, &delta, hit.normal, &contacts);
        }
    }
    // Wedged, as where a ramp closes on a ceiling. There is no more way on than through a wall.
    contacts.wall = contacts.head_on = true;
    // Between two steep slopes, that is a footing to jump from.
    contacts.floor |= contacts.steep && runner->velocity.y < 0;
    return contacts;
}
