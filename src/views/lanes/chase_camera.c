#include "views/lanes/chase_camera.h"

#include "core/course/lane_scenery.h"
#include "engine/mesh/mesh_math.h"
#include "scene/ground.h"

#define BEHIND 6.7
#define ABOVE 4.0
#define MOST_ABOVE 4.85 // a dive outruns the damper, and the feet would leave the picture
#define ASIDE 0.8       // so that the runner's own lane is seen past its shoulder
#define FOLLOW_Z 0.9    // less than all the way, so that a change of lane shows as movement
#define PITCH (10.0 * DEGREE)
#define PERCH_LIFT 1.8 // higher over a wagon, or the runner would cover the ground beyond it
#define PERCH_PITCH (9.0 * DEGREE)      // and steeper, to keep its feet in the picture
#define OVER_DROP_PITCH (11.0 * DEGREE) // and steeper still over a drop that a part has led to
#define DEEPEST_DROP 6.0                // that makes a difference to it
#define SPREAD 0.51                // the tangent of half the vertical field of view: 54 degrees
#define HASTE_SPREAD 0.08          // more at top speed
#define LEAST_HALF_WIDTH 0.45      // at a depth of 1: the next lane shows beside the runner
#define FOOT_ANGLE (24.0 * DEGREE) // below the line of sight, where the mark under a jump is kept
#define MOST_PITCH (26.0 * DEGREE) // for the sake of that mark: the horizon stays in the picture
#define CLEARANCE 0.45             // from any solid, which is more than the near plane reaches
#define NEAR_DEPTH 0.3
#define PIT_HEIGHT 2.8    // above the path, under which the eye does not follow a fall into a pit
#define HILLS_SECONDS 1.8 // of the land ahead, that the camera rises to see
#define SOAR_SLACK 1.0    // metres that a thrown runner rises before the camera begins to look down

// Under a kite the eye is further back and out, and level with the runner, so that a cloud is above
// or below the runner in the picture as it is in the air.
#define KITE_BEHIND 11.5
#define KITE_ASIDE 2.6
#define KITE_ABOVE 1.5
#define KITE_FOLLOW_Y 0.75
#define KITE_PITCH (1.0 * DEGREE)

// What a level may hang over the way.
static bool can_roof(PartKind kind) {
    return kind == PART_BOX || kind == PART_FLOOR || kind == PART_LIFT ||
           PARTS[kind].surface != SURFACE_PLAIN;
}

// The underside of the lowest solid that roofs the way from the eye to just ahead. No obstacle is
// tall enough to need ducking under.
static double ceiling_of(const ChaseCamera *camera, const Run *run, Vec3 feet) {
    // A runner who soars may be on its way to the top of what is ahead.
    const double ahead = camera->soars && !run->runner.grounded ? 0 : run_base_speed(run) * 0.3;
    const Box way = {{feet.x - BEHIND - 1, feet.y + 0.5, feet.z - 1},
                     {feet.x + ahead, feet.y + ABOVE + PERCH_LIFT + 1, feet.z + 1}};
    const Pieces pieces = course_pieces(run->course, way.min.x - 2 * MOVER_MOST_METRES,
                                        way.max.x + MOVER_MOST_METRES);
    double ceiling = INFINITY;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!can_roof(part->kind))
                continue;
            const Box box = part_bounds_at(part, run_clock(run, 1));
            // A part that is lower than the runner's head is something to land on.
            const double room = part->kind == PART_BOX ? 0 : run_tuning(run)->body_height - 0.5;
            if (box.min.y > way.min.y + room && box_overlaps(&box, &way))
                ceiling = min_of(ceiling, box.min.y);
        }
    return ceiling;
}

// The least height of the eye. Under a path there is nothing to see.
static double lowest_eye(const Run *run, Vec3 feet) {
    if (feet.y >= 0 || run->runner.grounded)
        return -INFINITY;
    const Pieces pieces = course_pieces(run->course, feet.x - 32, feet.x + 32);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if ((part->kind == PART_FLOOR && part->box.max.y == 0) || part->kind == PART_RIVER)
                return PIT_HEIGHT;
    return -INFINITY;
}

static Vec3 wanted_eye(const ChaseCamera *camera, const Run *run, Vec3 feet) {
    const double middle = clamp(0, feet.z - LANE_WIDTH, feet.z + LANE_WIDTH);
    // Over the right shoulder, except in the right lane, where that would waste the picture.
    const double aside = lerp(ASIDE, -ASIDE, smoothstep(0, LANE_WIDTH, feet.z));
    // Aim at where a jump is going, to make up for the lag of the damper.
    const double soon =
        feet.y + (run->result == RESULT_RUNNING ? run->runner.velocity.y * 0.13 : 0);
    const double height = max_of(soon, camera->footing) + ABOVE + PERCH_LIFT * camera->perch.value;
    const double ducked = min_of(height, ceiling_of(camera, run, feet) - CLEARANCE - 0.1);
    return xyz(feet.x - BEHIND - camera->lag, max_of(ducked, lowest_eye(run, feet)),
               lerp(middle, feet.z, FOLLOW_Z) + aside);
}

// The last resort: draws the eye in towards the runner until it is in the open.
static Vec3 clear_of_solids(const Run *run, Vec3 eye, Vec3 feet) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Vec3 middle = vec_add(feet, xyz(0, 0.6, 0));
    for (int step = 0; step < 60; step++) {
        const Box room = box_around(eye, xyz(CLEARANCE, CLEARANCE, CLEARANCE));
        if (!geometry->overlaps(geometry, &room))
            break;
        eye = vec_lerp(eye, middle, 0.03);
    }
    return eye;
}

static double haste_of(const Run *run) {
    return run->result == RESULT_RUNNING ? smoothstep(12, 26, run_base_speed(run)) : 0;
}

static double perch_of(const Run *run, double footing) {
    // A seeded path is at 0, wherever the course began. A causeway is broad, and no perch.
    const double path = course_spec(run->course)->level ? course_start(run->course).y : 0;
    const bool is_crossing =
        run->scripted_move.kind == SCRIPTED_GATE || VIEWS[run->runner.view].camera != CAMERA_CHASE;
    const double land = land_at(run->course, run->runner.position.x).height;
    return is_crossing ? 0 : smoothstep(0.3, 2, footing - (land > 0 ? land : path));
}

// From 0 to 1 with the rise or fall of the land ahead. The eye goes up as over a wagon, to see onto
// a hill's top or past its crest.
static double hills_of(const Run *run) {
    const double x = run->runner.position.x, end = x + HILLS_SECONDS * run_base_speed(run);
    Land land = land_from(run->course, x, end - x);
    const double here = land.height;
    double most = 0;
    for (int step = 0; step < 16; step++) {
        most = max_of(most, fabs(land_height(&land, land.to) - here));
        if (land.to > end - SKIN)
            break;
        land = land_from(run->course, land.to, end - land.to);
        most = max_of(most, fabs(land.height - here));
    }
    return smoothstep(0.3, 3, most);
}

static bool goes_on_soaring(const ChaseCamera *camera, const Run *run) {
    const Runner *runner = &run->runner;
    const Events throws =
        EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE) | EVENT_BIT(EVENT_GLIDE);
    if (run->events & throws || runner_is_on_rope(runner) || runner->parts.surface == SURFACE_LIFT)
        return true;
    return camera->soars && (!runner->grounded || perch_of(run, runner->position.y) > 0);
}

// It grows with the drop under the runner or just ahead, so that the landing stays in the picture.
static double over_drop_of(const ChaseCamera *camera, const Run *run, Vec3 feet) {
    if (!camera->soars)
        return 0;
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Vec3 from = {feet.x + run_base_speed(run) * 0.25, feet.y + 0.5, feet.z};
    const double drop = from.y - ground_below(geometry, from, DEEPEST_DROP, from.y - DEEPEST_DROP);
    const double falls = !run->runner.grounded && run->runner.velocity.y < 0 ? 1 : 0.55;
    return falls * smoothstep(1, DEEPEST_DROP, drop) * smoothstep(0, 0.5, camera->perch.value);
}

static double pitch_of(double perch, double over_drop) {
    return PITCH + PERCH_PITCH * perch + OVER_DROP_PITCH * over_drop;
}

// How much further the camera looks down, as it rises with a jump, to keep what is under the runner
// in the picture. The top of an obstacle that is leapt counts for nothing, or the camera would nod.
static double look_down_of(const ChaseCamera *camera, const Run *run, Vec3 feet,
                           double eye_height) {
    if (run->result != RESULT_RUNNING || run->runner.grounded || run->scripted_move.kind)
        return 0;
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Vec3 from = {feet.x, camera->footing + 0.01, feet.z};
    const double ground = ground_below(geometry, from, DEEPEST_DROP, max_of(camera->footing, 0));
    const double wanted = min_of(atan((eye_height - ground) / BEHIND) - FOOT_ANGLE, MOST_PITCH);
    return max_of(wanted - pitch_of(camera->perch.value, camera->over_drop.value), 0);
}

// The camera is back in its place by the time that the runner lands.
static double kite_of(const Run *run) {
    const ScriptedMove *move = &run->scripted_move;
    const double flown = move->tick * TICK_SECONDS, left = move->ticks * TICK_SECONDS - flown;
    return move->kind == SCRIPTED_KITE ? smoothstep(0, KITE_RISE_SECONDS, flown) *
                                             smoothstep(0, 1.2 * KITE_FALL_SECONDS, left)
                                       : 0;
}

static ChasePose chase_pose_of(const ChaseCamera *camera, const Run *run, Vec3 feet) {
    const double band = (run->kite.low + run->kite.high) / 2;
    const Vec3 by_kite = {feet.x - KITE_BEHIND, lerp(band, feet.y, KITE_FOLLOW_Y) + KITE_ABOVE,
                          run->scripted_move.to.z + KITE_ASIDE};
    const Vec3 eye = vec_lerp(xyz(camera->along.value, camera->height.value, camera->across.value),
                              by_kite, kite_of(run));
    return (ChasePose){
        clear_of_solids(run, eye, feet), camera->haste.value,     camera->perch.value,
        camera->over_drop.value,         camera->look_down.value, kite_of(run)};
}

void chase_camera_reset(ChaseCamera *camera, const Run *run, Vec3 feet) {
    *camera = (ChaseCamera){.footing = feet.y,
                            .haste = {haste_of(run), 0},
                            .hills = {hills_of(run), 0},
                            .perch = {max_of(perch_of(run, feet.y), hills_of(run)), 0}};
    const Vec3 eye = wanted_eye(camera, run, feet);
    camera->along.value = eye.x;
    camera->height.value = eye.y;
    camera->across.value = eye.z;
    camera->previous = camera->current = chase_pose_of(camera, run, feet);
}

// The runner goes on under the water until it is lost, and the camera stays with the splash.
static double lag_of(const ChaseCamera *camera, const Run *run, Vec3 feet) {
    const bool is_under =
        feet.y < CROSSING_LEVEL && (camera->lag > 0 || land_at(run->course, feet.x).is_water);
    if (run->result != RESULT_RUNNING)
        return camera->lag;
    return is_under ? camera->lag + 0.85 * (run->runner.position.x - run->previous.position.x)
                    : max_of(camera->lag * 0.94 - 0.01, 0);
}

void chase_camera_tick(ChaseCamera *camera, const Run *run, Vec3 feet) {
    const bool is_running = run->result == RESULT_RUNNING;
    if (is_running && (run->runner.grounded || feet.y < camera->footing))
        camera->footing = feet.y;
    // The camera comes down from a wagon more gently than it goes up, or a dive would leave it
    // behind.
    camera->soars = is_running && goes_on_soaring(camera, run);
    damper_step(&camera->hills, hills_of(run), 6);
    const double stance =
        camera->soars ? max_of(camera->footing, feet.y - SOAR_SLACK) : camera->footing;
    const double perch = max_of(perch_of(run, stance), camera->hills.value);
    damper_step(&camera->perch, perch, perch > camera->perch.value ? 10 : 5);
    camera->lag = lag_of(camera, run, feet);
    damper_step(&camera->over_drop, over_drop_of(camera, run, feet), 7);
    const Vec3 eye = wanted_eye(camera, run, feet);
    if (is_running)
        camera->along.value = eye.x;
    else
        damper_step(&camera->along, eye.x, 7);
    // The camera keeps up with any fall, but a sudden step of the feet must not jolt it.
    const double fastest = max_of(run_tuning(run)->dive_speed, -run->runner.velocity.y) + 1;
    const double most_above = MOST_ABOVE + PERCH_LIFT * camera->perch.value;
    const double highest = max_of(max_of(feet.y, camera->footing) + most_above,
                                  camera->height.value - fastest * TICK_SECONDS);
    damper_step(&camera->height, eye.y, 14);
    camera->height.value = min_of(camera->height.value, max_of(highest, lowest_eye(run, feet)));
    damper_step(&camera->look_down, look_down_of(camera, run, feet, eye.y), 14);
    damper_step(&camera->across, eye.z, 15);
    damper_step(&camera->haste, haste_of(run), 2);
    camera->previous = camera->current;
    camera->current = chase_pose_of(camera, run, feet);
}

Camera chase_camera_at(const ChaseCamera *camera, double blend, double aspect) {
    const ChasePose *from = &camera->previous;
    const ChasePose *to = &camera->current;
    const double usual = SPREAD + HASTE_SPREAD * lerp(from->haste, to->haste, blend);
    const double spread = max_of(usual, LEAST_HALF_WIDTH / aspect);
    const double on_foot =
        pitch_of(lerp(from->perch, to->perch, blend), lerp(from->over_drop, to->over_drop, blend)) +
        lerp(from->look_down, to->look_down, blend);
    const double pitch = lerp(on_foot, KITE_PITCH, lerp(from->kite, to->kite, blend));
    return (Camera){.eye = vec_lerp(from->eye, to->eye, blend),
                    .forward = {cos(pitch), -sin(pitch), 0},
                    .up = {0, 1, 0},
                    .spread = spread,
                    .aspect = aspect,
                    // A tall picture spends most of its height on the trees and the sky.
                    .shift = 0.42 * (spread - usual),
                    .near_depth = NEAR_DEPTH,
                    .far_depth = 1500};
}
