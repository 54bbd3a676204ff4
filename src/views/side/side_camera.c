#include "views/side/side_camera.h"

#include "engine/mesh/mesh_math.h"

#define RUNNER_PLACE 0.24       // of the way across the picture
#define MOST_BEHIND 14.0        // metres: a wider picture spends the rest on what is ahead
#define MOST_LAG 2.1            // metres that a dash may carry the runner ahead of its place
#define SLACK_ROOM 0.6          // of those metres
#define MOST_ACCELERATION 110.0 // m/s², along the course
#define LEAST_WIDTH 30.0
#define USUAL_ASPECT (16.0 / 9.0)
#define GROUND_PLACE 0.31 // of the way up the picture
#define SPARE_BELOW 0.22  // of a narrow picture's extra height
#define FOOT_ROOM 2.9     // metres under the lowest ground, to keep it clear of the foreground
#define WALKING_LEAD 1.5
#define LEAD_SECONDS 0.35
#define HEAD_ROOM 1.2
#define KITE_ROOM 6.0  // over the feet
#define LOOK_UP 6.0    // the most that ground ahead counts for, above the runner's footing
#define LOOK_DOWN 12.0 // the most below its footing
#define SPREAD 0.21    // the tangent of half the vertical field of view, which is 24 degrees
#define DOWNWARD 0.125 // how far the eye is above the middle of the picture, per metre of distance

#define PART_WARNING 1.9  // seconds ahead that parts count from, which lets the dampers settle
#define PART_LOOK_UP 16.0 // the most that they count for, above the runner
#define UPDRAFT_THROW 3.0 // about what a runner rises above its top
#define GLIDE_FOOTING 5.0 // the footing stays this near under a runner that an updraft lifts

// In an upright picture every metre more makes the runner smaller still.
#define LEAST_UPRIGHT_WIDTH 20.0
#define UPRIGHT_BEHIND                                                                             \
    2.4 // metres, which with the share below show the storm at the runner's heels
#define UPRIGHT_PLACE 0.09
#define UPRIGHT_STRETCH 0.45

#define ZOOM_TIME 2.2 // seconds that the picture takes to widen

// Seconds.
typedef struct {
    double fork; // before a hard road's space, which is a jump past the way on
    double leap; // before a leap, by when its landing shows
} Warning;

static const Warning WARNING = {2.4, 0.4}, UPRIGHT_WARNING = {2, 0.25};

enum {
    MOST_COLUMNS = 78 // that a grid is sure to have ahead
};

static double least_ahead(const Run *run) {
    return CAMERA_WARNING_SECONDS * run_base_speed(run) + MOST_LAG;
}

static double least_width(const Run *run) {
    return least_ahead(run) / (1 - RUNNER_PLACE);
}

// The picture widens from the start, and always a little more than it must, so that the damper has
// room to lag.
static double wanted_width(const Run *run) {
    const double least = least_width(run);
    return max_of(least + 0.3, lerp(LEAST_WIDTH, least, 0.08) + 0.5);
}

// A wide picture has some of the room already.
static double width_of(const SideCamera *camera, const Run *run) {
    const double width = max_of(camera->width.value, least_width(run));
    const double spare = smoothstep(0, 8, wanted_width(run) - least_width(run));
    return width + camera->room.value * lerp(1, 0.7, spare) / (1 - RUNNER_PLACE);
}

// A runner who walks is kept near the middle, with more room the way that it faces, and more still
// at speed.
static double wanted_lead(const Run *run) {
    return WALKING_LEAD * runner_facing(&run->runner) +
           LEAD_SECONDS * clamp(run->runner.velocity.x, -run_base_speed(run), run_base_speed(run));
}

typedef struct {
    double low, high, mean;
    bool can_land; // some of the ground is under the runner, with no wall before it
} GroundAhead;

static GroundAhead look_ahead(const SideCamera *camera, const Run *run, const TileGrid *grid) {
    const Vec3 at = run->runner.position;
    const double footing = camera->footing;
    const int columns = (int)min_of(run_base_speed(run) * 1.3, 60) + 1;
    GroundAhead terrain = {footing, footing, footing, false};
    double total = footing;
    int count = 1;
    bool walled = false;
    for (int ahead = 0; ahead < columns; ahead++) {
        const double ground =
            tile_grid_ground(grid, at.x + ahead * runner_facing(&run->runner), footing + 0.5);
        if (isinf(ground))
            continue;
        walled |= ground > at.y + 0.01;
        terrain.can_land |= !walled;
        const double height = clamp(ground, footing - LOOK_DOWN, footing + LOOK_UP);
        terrain.low = min_of(terrain.low, height);
        terrain.high = max_of(terrain.high, height);
        total += height;
        count++;
    }
    terrain.mean = total / count;
    return terrain;
}

// The heights that the feet may go to on a part: the least and the most. False if it is not in
// `way`.
static bool heights_on(const Part *part, const Run *run, const Box *way, double *low,
                       double *high) {
    const ViewTuning *tuning = run_tuning(run);
    const Box box =
        part_moves(part->kind) ? box_swept(part->box, part->path.travel) : part_bounds_at(part, 0);
    if (!box_overlaps(&box, way))
        return false;
    *low = *high = box.max.y;
    if (part->kind == PART_ROPE) {
        Vec3 from, to;
        part_rope_ends(part, &from, &to);
        const double slope = (to.y - from.y) / (to.x - from.x);
        const double near = from.y + slope * (max_of(way->min.x, from.x) - from.x);
        const double far = from.y + slope * (min_of(way->max.x, to.x) - from.x);
        *low = min_of(near, far);
        *high = max_of(near, far);
    } else if (part->kind == PART_SPRING) {
        *high += tuning->spring_held_height;
    } else if (part->kind == PART_UPDRAFT) {
        *low = clamp(run->runner.position.y, box.min.y, box.max.y);
        *high += UPDRAFT_THROW;
    } else if (part_is_zone(part->kind)) {
        *low = box.min.y;
    }
    return true;
}

static bool guides_camera(PartKind kind) {
    return part_is_zone(kind) ? kind != PART_BRAMBLE : PARTS[kind].surface != SURFACE_PLAIN;
}

// Drawing back for forks and long leaps

// Whether a hard road is beside the runner, or at most `seconds` ahead.
static bool is_near(const Box *road, const Run *run, double seconds) {
    const double x = run->runner.position.x;
    return road->min.x < x + seconds * run_base_speed(run) && road->max.x > x;
}

// Marks each column from the runner's on in which there is something to come down on.
static void find_landings(const SideCamera *camera, const Run *run, const TileGrid *grid,
                          bool landings[MOST_COLUMNS]) {
    const double first = floor(run->runner.position.x);
    for (int i = 0; i < MOST_COLUMNS; i++) {
        const double ground = tile_grid_ground(grid, first + i + 0.5, camera->footing + 0.5);
        landings[i] = isfinite(ground) &&
                      tile_grid_at(grid, (int32_t)first + i, (int32_t)ground) != PART_SPIKES_UP;
    }
    const Pieces pieces =
        course_pieces(run->course, first - MOVER_MOST_METRES, first + MOST_COLUMNS);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            const bool bears = part->kind == PART_ONE_WAY || part->kind == PART_CRUMBLE ||
                               part->kind == PART_ROPE || part->kind == PART_UPDRAFT ||
                               part_moves(part->kind);
            for (int i = (int)clamp(part->box.min.x - first, 0, MOST_COLUMNS);
                 bears && i < min_of(part->box.max.x - first, MOST_COLUMNS); i++)
                landings[i] = true;
        }
}

// How far ahead the picture must reach for the landing of each leap that is near.
static double reach_for_leaps(const SideCamera *camera, const Run *run, const TileGrid *grid,
                              double warning) {
    bool landings[MOST_COLUMNS];
    find_landings(camera, run, grid, landings);
    const double speed = run_base_speed(run), pace = speed * (1 + run->runner.parts.momentum);
    double reach = 0;
    for (int i = 0, edge = 0; i < MOST_COLUMNS && edge < (warning + ZOOM_TIME) * pace; i++) {
        if (!landings[i])
            continue;
        // The runner comes down about a third of a second past the edge.
        reach = max_of(reach, i - edge + (warning + 0.3) * pace);
        edge = i + 1;
    }
    return min_of(reach, 2 * least_ahead(run));
}

static double wanted_room(const SideCamera *camera, const Run *run, const TileGrid *grid,
                          Warning warning) {
    if (run->move_context.views[VIEW_SIDE].walks)
        return 0;
    double reach = reach_for_leaps(camera, run, grid, warning.leap);
    const World *world = course_world(run->course);
    for (size_t i = 0; i < world->hard_road_count; i++)
        if (is_near(&world->hard_roads[i], run, warning.fork + ZOOM_TIME) &&
            world->hard_roads[i].min.x > run->runner.position.x + least_ahead(run))
            reach = max_of(reach, warning.fork * run_base_speed(run));
    return max_of(reach - least_ahead(run), 0);
}

// The picture is slow to close in again, so that it does not pump through a row of leaps.
static void make_room(Damper *room, double wanted) {
    damper_step(room, wanted, wanted > room->value ? 2.6 : 0.8);
}

// Choosing heights

// Widens the ground ahead by the parts there, and by what is under crumbling ground. Returns the
// highest that they take the feet. A hard road counts as one, so an upper storey shows before the
// way up to it is reached, and the safe road under it counts as ground.
static double look_at_parts(const SideCamera *camera, const Run *run, const TileGrid *grid,
                            GroundAhead *terrain) {
    const Vec3 at = run->runner.position;
    const double reach = PART_WARNING * run_base_speed(run) * (1 + run->runner.parts.momentum);
    const Box way = box_swept((Box){{at.x - 1, camera->footing - LOOK_DOWN, at.z - 1},
                                    {at.x + 1, at.y + PART_LOOK_UP, at.z + 1}},
                              xyz(min_of(reach, 60) * runner_facing(&run->runner), 0, 0));
    const Pieces pieces = course_pieces(run->course, way.min.x - 2 * MOVER_MOST_METRES,
                                        way.max.x + MOVER_MOST_METRES);
    double highest = -INFINITY, low, high;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!guides_camera(part->kind) || !heights_on(part, run, &way, &low, &high))
                continue;
            highest = max_of(highest, min_of(high, way.max.y));
            if (part->kind == PART_CRUMBLE)
                low = tile_grid_ground(grid, clamp(at.x, part->box.min.x, part->box.max.x - 0.5),
                                       part->box.min.y - 0.1);
            if (part->kind == PART_ICE || isinf(low))
                continue;
            terrain->low = min_of(terrain->low, max_of(low, way.min.y));
            terrain->can_land |= low <= at.y;
        }
    const World *world = course_world(run->course);
    for (const Box *road = world->hard_roads;
         road && road < world->hard_roads + world->hard_road_count; road++)
        if (is_near(road, run, WARNING.fork + 1) && road->min.y < way.max.y &&
            road->max.y > way.min.y) {
            highest =
                max_of(highest, min_of(road->max.y - run_tuning(run)->body_height, way.max.y));
            const double under = tile_grid_ground(
                grid, clamp(at.x, road->min.x, at.x + MOST_COLUMNS - 1), road->min.y);
            if (isfinite(under))
                terrain->low = min_of(terrain->low, max_of(under, road->min.y - LOOK_DOWN));
        }
    return highest;
}

// False when the runner is dropping into a gap, where the camera does not follow.
static bool choose_heights(SideCamera *camera, const Run *run, const TileGrid *grid) {
    const Runner *runner = &run->runner;
    const double y = runner->position.y;
    if (run->scripted_move.kind == SCRIPTED_KITE) {
        // The whole band, the kite over it, and the ground that it will land on.
        camera->footing = run->scripted_move.to.y;
        camera->wanted_bottom = camera->footing - FOOT_ROOM;
        camera->wanted_top = run->kite.high + KITE_ROOM;
        return true;
    }
    if (runner->grounded)
        camera->footing = y;
    if (runner->state == STATE_GLIDE)
        camera->footing = max_of(camera->footing, y - GLIDE_FOOTING);
    GroundAhead terrain = look_ahead(camera, run, grid);
    const double highest = look_at_parts(camera, run, grid, &terrain);
    if (y < camera->footing && !terrain.can_land)
        return false;
    camera->footing = min_of(camera->footing, y);

    const double apex = y + run_tuning(run)->body_height + max_of(runner->velocity.y, 0) * 0.25;
    // A launch goes on rising after the part that began it is behind.
    const Events throws = EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE);
    if (run->events & throws)
        camera->launch_top = runner->parts.launch_top;
    else if (runner->velocity.y <= 0)
        camera->launch_top = -INFINITY;
    const double thrown = max_of(highest, camera->launch_top) + run_tuning(run)->body_height;
    const double top = max_of(max_of(apex, thrown) + HEAD_ROOM, terrain.high + 4);
    // Far above its footing, as on a flight of air jumps, the runner matters more than the ground.
    const double bottom = max_of(terrain.low - FOOT_ROOM, top - 40);
    const double usual = width_of(camera, run) / USUAL_ASPECT;
    const double height = max_of(usual, top - bottom);
    const double level = lerp(camera->footing, terrain.mean, 0.6);
    camera->wanted_bottom = clamp(level - GROUND_PLACE * usual, top - height, bottom);
    camera->wanted_top = camera->wanted_bottom + height;
    return true;
}

// The dampers nearly always suffice. This is for falls and climbs that outrun them.
static void keep_runner_in(SideCamera *camera, const Run *run) {
    const double y = run->runner.position.y;
    const double dropped = max_of(camera->bottom.value - (y - 1), 0);
    const double risen = max_of(y + run_tuning(run)->body_height + 0.3 - camera->top.value, 0);
    camera->bottom.value += risen - dropped;
    camera->top.value += risen - dropped;
}

static double place_of(const SideCamera *camera) {
    const double most = MOST_LAG - SLACK_ROOM;
    return camera->last_x - most * tanh(camera->lag.value / most);
}

static Shot shot_of(const SideCamera *camera, const Run *run) {
    return (Shot){.x = place_of(camera) - min_of(camera->slack.value, SLACK_ROOM),
                  .lead = camera->lead.value,
                  .walks = run->move_context.views[VIEW_SIDE].walks,
                  .width = width_of(camera, run),
                  .upright_width =
                      max_of((least_ahead(run) + 0.1 + UPRIGHT_BEHIND) / (1 - UPRIGHT_PLACE),
                             LEAST_UPRIGHT_WIDTH) +
                      camera->upright_room.value / (1 - UPRIGHT_PLACE),
                  .bottom = camera->bottom.value,
                  .top = camera->top.value,
                  .horizon = camera->horizon.value,
                  .ground = camera->ground.value};
}

void side_camera_reset(SideCamera *camera, const Run *run, const TileGrid *grid) {
    *camera = (SideCamera){.width = {wanted_width(run), 0},
                           .lead = {wanted_lead(run), 0},
                           .last_x = run->runner.position.x,
                           .last_speed = run->runner.velocity.x,
                           .last_pace = run->runner.velocity.x,
                           .footing = run->runner.position.y,
                           .launch_top = -INFINITY};
    camera->room.value = wanted_room(camera, run, grid, WARNING);
    camera->upright_room.value = wanted_room(camera, run, grid, UPRIGHT_WARNING);
    choose_heights(camera, run, grid);
    camera->bottom.value = camera->horizon.value = camera->wanted_bottom;
    camera->top.value = camera->wanted_top;
    camera->ground.value = camera->footing;
    camera->previous = camera->current = shot_of(camera, run);
}

// A sudden change in the runner's speed goes into the lag, so the camera's own speed never jumps.
static void follow_along(SideCamera *camera, double x) {
    const double speed = (x - camera->last_x) / TICK_SECONDS, place = place_of(camera);
    camera->lag.speed += speed - camera->last_speed;
    camera->last_x = x;
    camera->last_speed = speed;
    damper_step(&camera->lag, 0, 5);
    const double pace = (place_of(camera) - place) / TICK_SECONDS;
    camera->slack.speed += pace - camera->last_pace;
    camera->last_pace = pace;
    const double rate = 14, pull = rate * (rate * camera->slack.value + 2 * camera->slack.speed);
    camera->slack.speed -= clamp(pull, -MOST_ACCELERATION, MOST_ACCELERATION) * TICK_SECONDS;
    camera->slack.value += camera->slack.speed * TICK_SECONDS;
}

void side_camera_tick(SideCamera *camera, const Run *run, const TileGrid *grid) {
    const bool follows = run->result != RESULT_DEAD && choose_heights(camera, run, grid);
    follow_along(camera, run->runner.position.x);
    damper_step(&camera->lead, wanted_lead(run), 2.5);
    make_room(&camera->room,
              follows ? wanted_room(camera, run, grid, WARNING) : camera->room.value);
    make_room(&camera->upright_room, follows ? wanted_room(camera, run, grid, UPRIGHT_WARNING)
                                             : camera->upright_room.value);
    damper_step(&camera->width, wanted_width(run), 2);
    damper_step(&camera->bottom, camera->wanted_bottom, 3.6);
    damper_step(&camera->top, camera->wanted_top, 3.6);
    if (follows)
        keep_runner_in(camera, run);
    damper_step(&camera->horizon, camera->bottom.value, 0.5);
    damper_step(&camera->ground, camera->footing, 4);
    camera->previous = camera->current;
    camera->current = shot_of(camera, run);
}

// At least the greater of two heights, with no corner where they cross.
static double rounded_max(double a, double b) {
    return (a + b + sqrt((a - b) * (a - b) + 0.25)) / 2;
}

Framing side_camera_framing(const SideCamera *camera, double blend, double aspect) {
    const Shot *from = &camera->previous;
    const Shot *to = &camera->current;
    const double bottom = lerp(from->bottom, to->bottom, blend);
    const double needed = lerp(from->top, to->top, blend) - bottom;
    const double wide = smoothstep(0.6, 1.3, aspect);
    const double upright_width = lerp(from->upright_width, to->upright_width, blend);
    const double wanted = lerp(upright_width, lerp(from->width, to->width, blend), wide);
    const double stretch = UPRIGHT_STRETCH * smoothstep(0.9, 0.5, aspect);
    aspect *= 1 + stretch;
    const double height = rounded_max(needed, wanted / aspect);
    const double width = height * aspect;
    const double spare_below = (height - needed) * SPARE_BELOW;

    Framing framing = {.bottom = bottom - spare_below,
                       .horizon = lerp(from->horizon, to->horizon, blend) - spare_below,
                       .ground = lerp(from->ground, to->ground, blend),
                       .stretch = stretch};
    const double behind =
        to->walks ? width / 2 - lerp(from->lead, to->lead, blend)
                  : min_of(lerp(UPRIGHT_BEHIND + UPRIGHT_PLACE * upright_width,
                                lerp(from->width, to->width, blend) * RUNNER_PLACE, wide) +
                               (width - wanted) * RUNNER_PLACE,
                           MOST_BEHIND);
    framing.left = lerp(from->x, to->x, blend) - behind;
    framing.right = framing.left + width;
    framing.top = framing.bottom + height;
    return framing;
}

Camera framing_camera(const Framing *framing) {
    const double height = framing->top - framing->bottom;
    const double distance = height / 2 / SPREAD;
    return (Camera){.eye = {(framing->left + framing->right) / 2,
                            framing->bottom + height / 2 + distance * DOWNWARD, distance},
                    .forward = {0, 0, -1},
                    .up = {0, 1, 0},
                    .spread = SPREAD,
                    .aspect = (framing->right - framing->left) / height,
                    .shift = -DOWNWARD,
                    .near_depth = distance * 0.5,
                    .far_depth = distance * 100};
}
