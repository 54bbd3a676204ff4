// Wall running and the wall jump: finding a wall, holding it round corners, and leaving it.
#include "core/base/memory.h"
#include "core/controller/controller_internal.h"

// Finding and following a wall, with rays

#define UPRIGHT 0.1       // the most that a wall's normal may point up or down: 6 degrees
#define SIGHT_METRES 40.0 // of the ray through the crosshair
#define LEAVING_SPEED 1.5 // m/s away from a wall at which no run starts on it
#define SLIVER_METRES 0.02

// Cosines of the angle between two directions.
#define SAME_FACE 0.9999
#define SAME_WALL 0.985     // 10 degrees, so that the next stone of a curve is no new wall
#define SAME_CURVE 0.9      // 25 degrees, between the part of a wall in reach and the part in sight
#define HEAD_ON 0.94        // within 20 degrees of square on there is no telling which way to run
#define OUTSIDE_CORNER 0.35 // 70 degrees; a sharper one is the wall's end
#define INSIDE_CORNER (-0.2) // 100 degrees; a sharper one is a dead end

#define DIAGONAL 0.70710678118654752
static const VecXZ ALL_ROUND[] = {{1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
                                  {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL}};

// Sets of those, a bit for each. Straight ahead and straight back are in both.
enum {
    TO_THE_RIGHT = 0x1f,
    TO_THE_LEFT = 0xf1
};

typedef struct {
    VecXZ normal, point;
} WallFace;

static Vec3 chest_of(const Step *step) {
    return vec_add(step->runner->position, (Vec3){0, 0.6 * step->derived->tuning.body_height, 0});
}

// A ray that stays in the cached clearing can hit only the walls whose faces it crosses.
static inline bool step_ray(const Step *step, Vec3 from, Vec3 delta, Hit *hit) {
    const Clearing *clearing = step_clearing(step);
    const Vec3 to = vec_add(from, delta);
    if (clearing && clearing_room_holds(clearing, from, 0) &&
        clearing_room_holds(clearing, to, 0)) {
        const uint32_t crossed = clearing_walls_near(clearing, xz_of(from), 0) |
                                 clearing_walls_near(clearing, xz_of(to), 0);
        if (!crossed)
            return false;
        for (uint32_t i = 0; i < clearing->wall_count && !step->geometry.skips_crumble; i++)
            if (crossed == 1u << i)
                return solid_ray(&clearing->walls[i].solid, clearing->walls[i].face, &from, &delta,
                                 hit);
    }
    return step->geometry.ray(&step->geometry, &from, &delta, hit);
}

static inline bool cast(const Step *step, Vec3 from, Vec3 delta, WallFace *face) {
    Hit hit;
    if (!step_ray(step, from, delta, &hit) || fabs(hit.normal.y) > UPRIGHT)
        return false;
    const VecXZ normal = xz_of(hit.normal);
    face->normal = hit.normal.y == 0 ? normal : xz_scale(normal, 1 / xz_length(normal));
    face->point = xz_along(xz_of(from), xz_of(delta), hit.fraction);
    return true;
}

static inline bool cast_from_chest(const Step *step, VecXZ direction, double metres,
                                   WallFace *face) {
    return cast(step, chest_of(step), xz_at(xz_scale(direction, metres), 0), face);
}

// Geometry does not say which solid a ray hit, so two hits are one wall if a gentle curve could
// join them.
static bool are_one_wall(const WallFace *near, const WallFace *far) {
    const VecXZ between = xz_sub(far->point, near->point);
    const double bend = fabs(xz_dot(xz_right(near->normal), far->normal));
    return xz_dot(near->normal, far->normal) >= SAME_CURVE &&
           fabs(xz_dot(between, near->normal)) <= 0.15 + bend * xz_length(between);
}

// Wide aim adds a ray at each edge of the cone to the one through the crosshair.
static int sight_lines(const Step *step) {
    return step->input->wide_aim ? 3 : 1;
}

static bool cast_from_eye(const Step *step, int line, WallFace *face) {
    const Runner *runner = step->runner;
    const double aside = line ? (line - 1.5) * step->derived->tuning.wall_look_cone : 0;
    const VecXZ facing = heading_xz(look_degrees(runner->look.yaw) + aside);
    // Keys have no pitch, and a thumb has little to spare for it.
    const VecXZ pitch = heading_xz(line ? 0 : look_degrees(runner->look.pitch));
    const Vec3 eye =
        vec_add(runner->position, (Vec3){0, derived_tuning_eye_height(step->derived), 0});
    return cast(step, eye, vec_scale(xz_at(xz_scale(facing, pitch.x), pitch.z), SIGHT_METRES),
                face);
}

static bool is_looked_at(const Step *step, const WallFace *face) {
    if (step->derived->tuning.wall_look_check == 0)
        return true;
    WallFace seen;
    for (int line = 0; line < sight_lines(step); line++)
        if (cast_from_eye(step, line, &seen) && are_one_wall(face, &seen))
            return true;
    return false;
}

static bool wall_was_just_left(const Runner *runner, VecXZ normal) {
    return xz_dot(normal, runner->wall.normal) >= SAME_WALL;
}

static bool is_refused(const Step *step, VecXZ normal) {
    const Runner *runner = step->runner;
    const WallHold *last = &runner->wall;
    if (fabs(xz_dot(look_facing(runner->look), normal)) > HEAD_ON)
        return true;
    return wall_was_just_left(runner, normal) &&
           (last->cooldown || (last->limits_height && runner->position.y > last->left_y));
}

// A bit for each of ALL_ROUND in which a ray of `length` from the chest may find `wall` fit to
// join.
static uint32_t directions_to(const Step *step, const ClearingWall *wall, double length) {
    const VecXZ feet = xz_of(step->runner->position);
    const double gap = xz_dot(wall->normal, feet) - wall->distance - CLEARING_MARGIN;
    if (gap > length || !solid_has_face_for(&wall->solid, feet, step->derived->tuning.wall_reach,
                                            xz_of(step->runner->velocity), LEAVING_SPEED))
        return 0;
    uint32_t directions = 0;
    for (size_t i = 0; i < COUNT_OF(ALL_ROUND); i++)
        if (gap <= 0 || gap + length * xz_dot(wall->normal, ALL_ROUND[i]) <= 0)
            directions |= 1u << i;
    return directions;
}

// The same for any wall.
static uint32_t directions_to_try(const Step *step, double length) {
    const Vec3 chest = chest_of(step);
    const Clearing *clearing = step_clearing(step);
    if (clearing && clearing_room_holds(clearing, chest, length)) {
        uint32_t directions = 0;
        for (uint32_t i = 0; i < clearing->wall_count; i++)
            directions |= directions_to(step, &clearing->walls[i], length);
        return directions;
    }
    const CollisionQueries *geometry = &step->geometry;
    const Box around = box_around(chest, (Vec3){length, SKIN, length});
    if (!geometry->overlaps(geometry, &around))
        return 0;
    // Mostly there is a wall on one side only, which spares the rays to the other.
    Box left = around, right = around;
    left.max.z = chest.z + SKIN;
    right.min.z = chest.z - SKIN;
    if (!geometry->overlaps(geometry, &left))
        return TO_THE_RIGHT;
    return geometry->overlaps(geometry, &right) ? TO_THE_LEFT | TO_THE_RIGHT : TO_THE_LEFT;
}

// Finds the nearest wall that a runner in the air may start to run on.
static bool find_new_wall(const Step *step, WallFace *face) {
    const double reach = step->derived->tuning.wall_reach;
    // A diagonal ray has to be longer to feel as far to the side, and meets a wall before its end.
    const double length = reach / DIAGONAL;
    const uint32_t directions = directions_to_try(step, length);
    const VecXZ feet = xz_of(step->runner->position), velocity = xz_of(step->runner->velocity);
    double nearest = INFINITY;
    for (size_t i = 0; directions >> i; i++) {
        WallFace found;
        if (!(directions >> i & 1) || !cast_from_chest(step, ALL_ROUND[i], length, &found))
            continue;
        const VecXZ out = xz_sub(feet, found.point);
        if (xz_dot(velocity, found.normal) < LEAVING_SPEED && xz_dot(out, found.normal) <= reach &&
            xz_length(out) < nearest && !is_refused(step, found.normal) &&
            is_looked_at(step, &found)) {
            nearest = xz_length(out);
            *face = found;
        }
    }
    return nearest < INFINITY;
}

bool controller_sees_wall(const Runner *runner, const MoveContext *move_context, bool wide_aim) {
    Runner copy = *runner;
    Step step;
    step_begin(&step, &copy, move_context, &(Input){.wide_aim = wide_aim}, NULL);
    WallFace seen;
    for (int line = 0; line < sight_lines(&step) && step.derived->wall_ticks; line++)
        if (cast_from_eye(&step, line, &seen) && !is_refused(&step, seen.normal) &&
            !(runner->state == STATE_WALL_RUN &&
              xz_dot(seen.normal, runner->wall.normal) >= SAME_CURVE))
            return true;
    return false;
}

static bool is_behind_anchor(const WallHold *wall, VecXZ point) {
    return wall->anchored && xz_dot(xz_sub(point, wall->point), wall_direction(wall)) < 0;
}

// Where two stones meet, a sliver of one's end can stick out. A real face is still there
// SLIVER_METRES along.
static bool is_sliver(const Step *step, const WallFace *face) {
    const CollisionQueries *geometry = &step->geometry;
    const Vec3 in = xz_at(xz_scale(face->normal, -2 * SLIVER_METRES), 0);
    const VecXZ out = xz_along(face->point, face->normal, SLIVER_METRES / 4);
    for (int way = -1; way <= 1; way += 2) {
        const Vec3 from =
            xz_at(xz_along(out, xz_right(face->normal), way * SLIVER_METRES), chest_of(step).y);
        const Box speck = box_around(from, (Vec3){SKIN, SKIN, SKIN});
        WallFace found;
        if (!geometry->overlaps(geometry, &speck) && cast(step, from, in, &found) &&
            xz_dot(found.normal, face->normal) >= SAME_FACE)
            return false;
    }
    return true;
}

// Makes `face` the runner's wall, unless the turn is sharper than the cosine `sharpest`. Returns
// whether the runner is still on a wall.
static bool switch_to_face(Step *step, const WallFace *face, double sharpest) {
    WallHold *wall = &step->runner->wall;
    const double likeness = xz_dot(face->normal, wall->normal);
    if (likeness < sharpest)
        return false;
    if (likeness < SAME_FACE) {
        if (wall->corner && xz_dot(face->normal, wall->previous) >= SAME_FACE)
            return true;
        if (is_sliver(step, face))
            return true;
        wall->previous = wall->normal;
        wall->corner = step->derived->corner_ticks;
    }
    wall->normal = face->normal;
    wall->point = face->point;
    return true;
}

// Updates the runner's wall from what is beside it. Returns false if the wall has ended.
static bool follow_wall(Step *step) {
    WallHold *wall = &step->runner->wall;
    const ViewTuning *tuning = &step->derived->tuning;
    const VecXZ feet = xz_of(step->runner->position), ahead = wall_direction(wall);
    WallFace face;
    // Whatever lies before the anchor is not this wall, so nothing but the anchor is probed.
    wall->anchored = is_behind_anchor(wall, feet);
    if (wall->anchored)
        return cast_from_chest(step, xz_sub(wall->point, feet), 1.5, &face);
    if (cast_from_chest(step, ahead, tuning->wall_reach + tuning->wall_distance, &face) &&
        xz_dot(xz_sub(feet, face.point), face.normal) <= tuning->wall_reach &&
        switch_to_face(step, &face, INSIDE_CORNER))
        return true;
    if (cast_from_chest(step, wall->normal, -tuning->wall_follow, &face) &&
        switch_to_face(step, &face, OUTSIDE_CORNER))
        return true;
    // A crack that is narrower than the body is not the wall's end.
    const Vec3 beyond = vec_add(chest_of(step), xz_at(xz_scale(ahead, tuning->body_width), 0));
    return cast(step, beyond, xz_at(xz_scale(wall->normal, -tuning->wall_follow), 0), &face) &&
           switch_to_face(step, &face, SAME_CURVE);
}

// Running on the wall, and jumping off it

#define EASE_RATE 12.0 // of the way to the running distance, a second
#define MOST_EASE 4.0  // m/s
#define EXTRA_LIFT 1.0 // m/s above wall_lift that a rising runner keeps

// The view turns until it points this many degrees away from the wall.
#define CLEAR_DEGREES 5.0
#define CLEAR_SINE 0.088      // of a little more than that, which spares working out the angle
#define TURN_RATE 6.0         // of what is left, a second
#define LEAST_TURN 15.0       // degrees a second, so that it gets there
#define MOST_TURN 240.0       // degrees a second
#define TURN_ONSET_TICKS 12.0 // over which the turn builds up

// A fall this near the ground is a landing, not a wall run.
#define LANDING_METRES 0.5

VecXZ wall_run_velocity(const Step *step, double speed) {
    const WallHold *wall = &step->runner->wall;
    const ViewTuning *tuning = &step->derived->tuning;
    const double out = xz_dot(xz_sub(xz_of(step->runner->position), wall->point), wall->normal);
    const double wanted = max_of(tuning->wall_distance, 0.75 * tuning->body_width);
    return xz_along(xz_scale(wall_direction(wall), speed), wall->normal,
                    clamp((wanted - out) * EASE_RATE, -MOST_EASE, MOST_EASE));
}

double wall_run_sink(Step *step) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const double seconds = runner->wall.ticks * TICK_SECONDS, before = runner->velocity.y;
    const double share =
        seconds < tuning->wall_gravity_time ? seconds / tuning->wall_gravity_time : 1;
    runner->velocity.y =
        max_of(before - share * step->derived->fall_gravity * TICK_SECONDS, -tuning->wall_slip);
    return (before + runner->velocity.y) * (TICK_SECONDS / 2);
}

static void start_wall_run(Step *step, const WallFace *face) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    // Rejoining the wall just left gives no lift, or it could be climbed a lift at a time.
    const bool again = runner->wall.limits_height && wall_was_just_left(runner, face->normal);
    runner->velocity.y =
        again ? 0 : clamp(runner->velocity.y, tuning->wall_lift, tuning->wall_lift + EXTRA_LIFT);
    runner->wall = (WallHold){
        .normal = face->normal,
        .point = face->point,
        .side = xz_dot(xz_right(face->normal), look_facing(runner->look)) >= 0 ? 1 : -1,
        .anchored = tuning->wall_anchor != 0,
    };
    runner_begin_move(runner, STATE_WALL_RUN);
    runner->air_jumps = (uint8_t)tuning->air_jumps;
    runner->has_ground_jump = false;
    runner->coyote = runner->jump_delay = 0;
    step_emit(step, EVENT_WALL_START);
}

void wall_run_leave(Step *step, double push) {
    Runner *runner = step->runner;
    WallHold *wall = &runner->wall;
    if (runner->state == STATE_WALL_RUN) {
        runner->state = runner->grounded ? STATE_RUN : STATE_FALL;
        wall->left_y = runner->position.y;
        wall->limits_height = step->derived->tuning.wall_no_climb != 0;
        wall->cooldown = step->derived->cooldown_ticks;
        wall->coyote = step->derived->coyote_ticks;
        step_emit(step, EVENT_WALL_END);
    }
    wall->push = push;
    const VecXZ velocity = xz_of(runner->velocity);
    const double lacking = max_of(push - xz_dot(velocity, wall->normal), 0);
    runner->velocity = xz_at(xz_along(velocity, wall->normal, lacking), runner->velocity.y);
}

void wall_jump_launch(Step *step) {
    wall_run_leave(step, step->derived->tuning.wall_jump_out);
    step->runner->velocity.y = step->derived->tuning.wall_jump_up;
}

static void turn_view(Runner *runner) {
    const WallHold *wall = &runner->wall;
    const VecXZ along = wall_direction(wall), facing = look_facing(runner->look);
    if (xz_dot(facing, wall->normal) > CLEAR_SINE)
        return;
    const double away = -wall->side * degrees_between(along, facing);
    const double left = CLEAR_DEGREES - away;
    if (left <= 0)
        return;
    const double rate = min_of(LEAST_TURN + TURN_RATE * left, MOST_TURN) *
                        min_of(wall->ticks / TURN_ONSET_TICKS, 1);
    const double turn = ceil(min_of(rate * TICK_SECONDS, left) * LOOK_PER_DEGREE);
    runner->look = look_turned(runner->look, -wall->side * (int32_t)turn, 0);
}

// Crumbling rock holds a runner on its face for longer than one who stands on it.
#define CRUMBLE_WALL_FACTOR 2.5

static uint16_t crumble_wall_ticks(const DerivedTuning *derived) {
    return (uint16_t)min_of(CRUMBLE_WALL_FACTOR * derived->crumble_ticks, derived->wall_ticks);
}

static bool is_on_crumbling_wall(const Step *step) {
    const Vec3 in =
        xz_at(xz_scale(step->runner->wall.normal, -step->derived->tuning.wall_follow), 0);
    Hit hit;
    return step_ray(step, chest_of(step), in, &hit) && hit.surface == SURFACE_CRUMBLE;
}

uint16_t controller_wall_ticks(const Runner *runner, const MoveContext *move_context) {
    Runner copy = *runner;
    Step step;
    step_begin(&step, &copy, move_context, &(Input){0}, NULL);
    return is_on_crumbling_wall(&step) ? crumble_wall_ticks(step.derived)
                                       : step.derived->wall_ticks;
}

static void continue_wall_run(Step *step) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    runner->wall.ticks++;
    if (runner->wall.corner)
        runner->wall.corner--;
    if (runner->grounded || runner->blocked || !follow_wall(step)) {
        wall_run_leave(step, 0);
    } else if (runner->wall.ticks >= crumble_wall_ticks(step->derived) &&
               is_on_crumbling_wall(step)) {
        step_emit(step, EVENT_CRUMBLE);
        wall_run_leave(step, tuning->wall_push_off);
    } else if (runner->wall.ticks >= step->derived->wall_ticks) {
        wall_run_leave(step, tuning->wall_push_off);
    } else if (tuning->wall_auto_turn != 0) {
        turn_view(runner);
    }
}

static bool is_landing(const Step *step) {
    Hit ground;
    return step->runner->velocity.y <= 0 && collide_ground(step, LANDING_METRES, &ground);
}

void wall_run_update(Step *step) {
    Runner *runner = step->runner;
    WallHold *wall = &runner->wall;
    if (wall->cooldown)
        wall->cooldown--;
    if (wall->coyote)
        wall->coyote--;
    WallFace face = {0};
    if (runner->state == STATE_WALL_RUN)
        continue_wall_run(step);
    else if (!runner->grounded && !runner->blocked && find_new_wall(step, &face) &&
             !is_landing(step))
        start_wall_run(step, &face);
    if (runner->grounded) {
        wall->limits_height = false;
        wall->coyote = 0;
        wall->push = 0;
    }
}
