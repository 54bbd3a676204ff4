#include "scene/fox/fox_animation.h"

#include "scene/art/powerup_state.h"

#define SOMERSAULT_SECONDS 0.42
#define FEET_DOWN_SECONDS 0.35 // before a flight ends
#define FULL_BANK_SPEED 8.0    // m/s up or down
#define WALL_RECOIL 0.5
#define TUMBLE_GRAVITY 30.0
#define WALKING_PACE 0.8   // m/s
#define FLAT_SECONDS 0.55  // that a crushed fox stays flat
#define OUT_OF_SIGHT 100.0 // metres below the height that kills

// The lerp factor for one tick of an exponential ease whose time constant is `seconds`.
static double easing(double seconds) {
    return 1 - exp(-TICK_SECONDS / seconds);
}

bool fox_is_seen_from_behind(const Run *run) {
    const CameraKind camera = VIEWS[run->runner.view].camera;
    return camera == CAMERA_CHASE || run->scripted_move.kind == SCRIPTED_PLAZA_IN ||
           ((run->scripted_move.kind == SCRIPTED_GATE ||
             run->scripted_move.kind == SCRIPTED_PLAZA_OUT) &&
            camera == CAMERA_FIRST_PERSON);
}

// The metres along x that the runner's own legs took it in the last step.
static double own_move(const Run *run) {
    const double moved = run->runner.position.x - run->previous.position.x;
    const double own = run->runner.velocity.x * TICK_SECONDS;
    return run->runner.parts.surface == SURFACE_LIFT ? own : moved;
}

// Whether a runner that the player walks left and right has stopped.
static bool is_waiting(const Run *run) {
    const Runner *runner = &run->runner;
    return run->move_context.views[runner->view].walks && runner->state == STATE_RUN &&
           fabs(own_move(run)) < WALKING_PACE * TICK_SECONDS;
}

double fox_ground_at(const Run *run, const TileGrid *grid, Vec3 at, double clock) {
    const double tiles = grid ? tile_grid_ground(grid, at.x, at.y) : -INFINITY;
    if (grid && !world_has_parts_between(course_world(run->course), at.x - 1, at.x + 1))
        return tiles;
    CollisionQueries geometry = run->move_context.geometry;
    geometry.clock = clock;
    geometry.skips_crumble = run->runner.parts.crumbled;
    const Vec3 down = {0, -OUT_OF_SIGHT, 0};
    Hit hit;
    if (!geometry.ray(&geometry, &at, &down, &hit) || (grid && hit.surface == SURFACE_PLAIN))
        return tiles;
    return max_of(tiles, at.y + down.y * hit.fraction);
}

static double ground_under(const Run *run, const TileGrid *grid, Vec3 at) {
    return fox_ground_at(run, grid, at, run_clock(run, 1));
}

static bool is_flat(const FoxAnimation *fox, const Run *run) {
    return run->runner.death == DEATH_CRUSH && fox->dead_seconds < FLAT_SECONDS;
}

bool fox_holds_kite(const Run *run) {
    return run->scripted_move.kind == SCRIPTED_KITE && flight_seconds_left(run) > FEET_DOWN_SECONDS;
}

// From behind, one leg before the other would look like a stride.
static Stance stance_in_the_air(const Run *run) {
    const bool rises = run->runner.velocity.y > 0;
    if (fox_is_seen_from_behind(run))
        return rises ? STANCE_LEAP : STANCE_DROP;
    return rises ? STANCE_JUMP : STANCE_FALL;
}

static Stance stance_of(const FoxAnimation *fox, const Run *run) {
    const Runner *runner = &run->runner;
    if (is_flat(fox, run))
        return STANCE_CRUSHED;
    if (run->result == RESULT_DEAD)
        return fox->at_rest ? STANCE_DOWN : STANCE_TUMBLE;
    if (run->result == RESULT_FINISHED)
        return fox->at_rest ? STANCE_CHEER : STANCE_FALL;
    if (fox_holds_kite(run))
        return STANCE_GLIDE;
    if (flight_seconds_left(run) > FEET_DOWN_SECONDS)
        return STANCE_FLY;
    if (is_waiting(run) && runner->parts.surface == SURFACE_LIFT)
        return STANCE_RIDE;
    if (runner->state == STATE_STAND || is_waiting(run) ||
        (run->scripted_move.kind == SCRIPTED_PLAZA_IN && runner->velocity.x < 2))
        return STANCE_STAND;
    const Stance on_part = part_reaction_stance(&fox->reaction, run);
    if (on_part != STANCE_COUNT)
        return on_part;
    const bool dives = fox_is_seen_from_behind(run) && !runner->grounded &&
                       runner->velocity.y <= -run_tuning(run)->dive_speed;
    if (runner->state == STATE_DASH || dives)
        return STANCE_DASH;
    if (runner->state == STATE_SLIDE)
        return STANCE_SLIDE;
    if (fox->somersault > SOMERSAULT_SECONDS * 0.25)
        return STANCE_TUCK;
    if (runner->state == STATE_RUN || runner->state == STATE_WALL_RUN)
        return runner->blocked ? STANCE_BLOCKED : STANCE_RUN;
    return stance_in_the_air(run);
}

// Weights ease and poses do not, so that the stride keeps its full swing at any pace.
static void blend_stances(FoxAnimation *fox, Stance stance, double share) {
    Pose pose = {{0}};
    double total = 0;
    for (Stance each = 0; each < STANCE_COUNT; each++) {
        double *weight = &fox->weights[each];
        *weight = lerp(*weight, each == stance, share);
        if (*weight < 1e-3)
            continue;
        const Pose part = pose_of(fox->current.character, each, fox->stride);
        total += *weight;
        pose = pose_blend(&pose, &part, *weight / total);
    }
    fox->current.pose = pose;
}

// On a ramp the body's box rests on one corner, above the ground under its middle.
static Vec3 feet_of(const Run *run, const TileGrid *grid) {
    Vec3 feet = run->runner.position;
    if (run->runner.parts.surface != SURFACE_PLAIN)
        return feet;
    const double ground = ground_under(run, grid, vec_add(feet, xyz(0, 0.01, 0)));
    const double hover = feet.y - ground;
    if (run->runner.grounded && hover > 0 && hover < run_tuning(run)->body_width * 0.55)
        feet.y = ground;
    return feet;
}

static void follow_runner(FoxAnimation *fox, const Run *run, const TileGrid *grid) {
    const Vec3 feet = feet_of(run, grid);
    const double shown = fox->previous.feet.y;
    const Events lifts = EVENT_BIT(EVENT_LEDGE_CATCH) | EVENT_BIT(EVENT_CORNER_SLIP);
    if (run->events & lifts)
        fox->step_down = feet.y - shown;
    else
        fox->step_down += run_snap_onto_part(run);
    fox->step_down *= 1 - easing(0.05);
    if (run->events & EVENT_BIT(EVENT_BUMP))
        fox->step_aside = feet.z - fox->previous.feet.z;
    fox->step_aside *= 1 - easing(0.05);
    const double recoil = run->runner.blocked ? WALL_RECOIL * runner_facing(&run->runner) : 0;
    fox->recoil = lerp(fox->recoil, recoil, easing(0.06));
    fox->current.feet =
        xyz(feet.x - fox->recoil, feet.y - fox->step_down, feet.z - fox->step_aside);

    // Longer strides at speed keep the legs from becoming a blur.
    const BodyStyle *style = &BODY_STYLES[fox->current.character];
    const double stride_length =
        (1.9 + 0.14 * run_base_speed(run)) * part_stride_factor(run) * style->stride;
    const double before = fox->stride;
    if (run->runner.state == STATE_RUN || run->runner.state == STATE_WALL_RUN)
        fox->stride += fabs(own_move(run)) / stride_length;
    fox->stepped = run->runner.grounded && !runner_is_on_rope(&run->runner) &&
                   floor(fox->stride * style->footfalls) > floor(before * style->footfalls);
}

static void react_to_events(FoxAnimation *fox, const Run *run) {
    if (run->events & (EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_AIR_JUMP)))
        fox->stretch_speed = 5.5;
    if (run->events & EVENT_BIT(EVENT_AIR_JUMP))
        fox->somersault = SOMERSAULT_SECONDS;
    if (run->events & EVENT_BIT(EVENT_LAND)) {
        fox->stretch_speed = clamp(run->previous.velocity.y * 0.5, -11, -2) *
                             BODY_STYLES[fox->current.character].squash;
        fox->stride = ceil(fox->stride);
    }
    if (run->events & EVENT_BIT(EVENT_BUMP))
        fox->stretch_speed = 7;
    if (run->events & (EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE))) {
        // Squashed on the cap or the crow, and then stretched by the throw.
        fox->current.stretch = -0.3;
        fox->stretch_speed = 15;
    }
    if (run->events & (EVENT_BIT(EVENT_BOOST) | EVENT_BIT(EVENT_GLIDE)))
        fox->stretch_speed = 8;
}

static void turn_body(FoxAnimation *fox, const Run *run) {
    // A somersault that is cut short hurries to its end.
    const bool hurried = run->runner.grounded || run->runner.state == STATE_DASH ||
                         part_reaction_stance(&fox->reaction, run) != STANCE_COUNT;
    fox->somersault = max_of(fox->somersault - TICK_SECONDS * (hurried ? 4 : 1), 0);
    const bool on_ground = run->runner.grounded && !runner_is_on_rope(&run->runner);
    const double slope = on_ground ? atan(run->runner.slope) / DEGREE * 0.4 : 0;
    fox->slope_pitch = lerp(fox->slope_pitch, slope * runner_facing(&run->runner), easing(0.06));
    const double left = fox->somersault / SOMERSAULT_SECONDS;
    fox->current.pitch = fox->slope_pitch + 360 * lerp(left, left * left, 0.6);
}

// From behind, the stride shows in the sway of the tail, and a change of lane in the lean.
static void sway_body(FoxAnimation *fox) {
    FoxFrame *frame = &fox->current;
    const double across = (frame->feet.z - fox->previous.feet.z) / TICK_SECONDS;
    const double balance = 15 * fox->weights[STANCE_SKATE] * sin(fox->stride * FULL_TURN) +
                           7 * fox->weights[STANCE_GRIND] * sin(frame->feet.x * 0.45);
    frame->lean =
        lerp(frame->lean, clamp(across * 2.6 + balance, -36, 36) * fox->from_behind, easing(0.06));
    const double slides = fox->weights[STANCE_SLIDE], sits = fox->weights[STANCE_DOWN];
    const double swing = -46 + 16 * sin(fox->stride * FULL_TURN) - frame->lean;
    frame->pose.joints[JOINT_TAIL] -= 10 * fox->weights[STANCE_RUN] * fox->from_behind;
    frame->pose.joints[JOINT_EARS] -= BODY_STYLES[frame->character].perk * fox->from_behind *
                                      (fox->weights[STANCE_RUN] + fox->weights[STANCE_LEAP]);
    frame->pose.joints[JOINT_TAIL_ASIDE] =
        lerp(lerp(swing, -58, slides), -72, sits) * fox->from_behind;
}

// On a rope the legs take its slope, and the body leans back towards upright and keeps its balance.
// Under the sail the legs dangle.
static void move_with_parts(FoxAnimation *fox, const Run *run) {
    FoxFrame *frame = &fox->current;
    const Runner *runner = &run->runner;
    const bool rides = run->result == RESULT_RUNNING && runner_is_on_rope(runner);
    const double slope = rides ? atan(runner->slope) / DEGREE * runner_facing(runner) : 0;
    frame->tilt = lerp(frame->tilt, slope, easing(rides ? 0.03 : 0.1));
    frame->twirl = part_reaction_twirl(&fox->reaction);
    frame->sail = lerp(frame->sail, stance_of(fox, run) == STANCE_GLIDE && !fox_holds_kite(run),
                       easing(0.05));
    frame->clock = run_clock(run, 1);
    const double grinds = fox->weights[STANCE_GRIND], seconds = run->tick * TICK_SECONDS;
    double *joints = frame->pose.joints;
    joints[JOINT_LEAN] -= 0.45 * frame->tilt * grinds;
    joints[JOINT_HIP_HEIGHT] += 0.012 * grinds * sin(seconds * 13);
    joints[JOINT_TAIL] += 9 * grinds * sin(seconds * 9);
    for (int side = 0; side < 2; side++) {
        joints[JOINT_SHOULDER + side] += 12 * grinds * sin(seconds * 7);
        joints[JOINT_THIGH + side] += 16 * frame->sail * sin(seconds * 8 + 2.4 * side);
    }
}

// A light character floats down, paddling, with its ears waving.
static void flutter(FoxAnimation *fox, const Run *run) {
    const double falls = fox->weights[STANCE_FALL] + fox->weights[STANCE_DROP];
    const double degrees = falls * BODY_STYLES[fox->current.character].flutter;
    const double wave = run->tick * TICK_SECONDS * 9;
    double *joints = fox->current.pose.joints;
    joints[JOINT_EARS_OUT] += degrees * sin(wave);
    joints[JOINT_EAR_TIPS] += 1.6 * degrees * sin(wave - 1.2);
    joints[JOINT_ARMS_OUT] += degrees * sin(wave - 0.6);
    for (int side = 0; side < 2; side++)
        joints[JOINT_THIGH + side] += degrees * sin(0.7 * wave + 2.4 * side);
}

// The fox swings out behind a kite that climbs, and its legs dangle.
static void hang_from_kite(FoxAnimation *fox, const Run *run) {
    FoxFrame *frame = &fox->current;
    const bool holds = fox_holds_kite(run);
    const double climb = clamp(run->runner.velocity.y / FULL_BANK_SPEED, -1, 1);
    frame->holds_kite = holds;
    frame->kite = lerp(frame->kite, holds, easing(0.12));
    frame->bank = lerp(frame->bank, holds ? climb : 0, easing(0.1));
    frame->pitch += frame->kite * (-16 + 12 * frame->bank);
    for (int side = 0; side < 2; side++)
        frame->pose.joints[JOINT_THIGH + side] +=
            frame->kite * (14 * sin(run->tick * TICK_SECONDS * 6 + 2.4 * side) - 22 * frame->bank);
}

// A walking fox turns round through the side that faces the camera, and glances at it while
// waiting.
static double wanted_turn(const Run *run) {
    if (run->runner.state == STATE_STAND)
        return 142;
    const double glance = is_waiting(run) ? 22 : 0;
    return runner_facing(&run->runner) < 0 ? 170 - glance : glance;
}

// A standing fox turns round, breathes, wags and blinks.
static void idle(FoxAnimation *fox, const Run *run) {
    FoxFrame *frame = &fox->current;
    const double weight = fox->weights[STANCE_STAND], seconds = run->tick * TICK_SECONDS;
    const bool stands = run->runner.state == STATE_STAND;
    double *joints = frame->pose.joints;
    frame->turn = lerp(frame->turn, wanted_turn(run), easing(stands ? 0.22 : 0.05));
    joints[JOINT_HIP_HEIGHT] += weight * 0.008 * sin(seconds * 2.4);
    joints[JOINT_HEAD] += weight * 4 * sin(seconds * 0.9);
    joints[JOINT_EARS] += weight * 22 * smoothstep(0.96, 1, sin(seconds * 1.3));
    joints[JOINT_EYES_SHUT] += weight * (fraction_of(seconds / 3.7) < 0.035);
    joints[JOINT_TAIL_ASIDE] = lerp(joints[JOINT_TAIL_ASIDE], 28 + 22 * sin(seconds * 2.1), weight);
}

static Vec3 tumble_launch_velocity(const Run *run) {
    if (run->result == RESULT_FINISHED)
        return xyz(run->runner.velocity.x * 0.35, 6, 0);
    if (run->runner.death == DEATH_FALL)
        return xyz(0, min_of(run->previous.velocity.y, -8), 0);
    if (run->runner.death == DEATH_CRUSH)
        return xyz(0, 0, 0);
    // Thrown back, to leave the cause of death in view.
    return run->runner.death == DEATH_STORM ? xyz(-2, 7, 0)
                                            : xyz(-4.2 * runner_facing(&run->runner), 9.5, 0);
}

static bool is_wall_ahead(const Run *run, const TileGrid *grid, Vec3 feet, double reach) {
    if (grid)
        return tile_grid_ground(grid, feet.x + reach, feet.y + 0.1) > feet.y + 0.5;
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Box nose = box_around(vec_add(feet, xyz(reach, 0.5, 0)), xyz(0.05, 0.05, 0.05));
    return geometry->overlaps(geometry, &nose);
}

// The earth is drawn down for ever, but a runner in a gap can slip under its collision box. The fox
// must not then land on top of that box.
static double resting_height(const Run *run, const TileGrid *grid, Vec3 feet) {
    const double ground = ground_under(run, grid, vec_add(feet, xyz(0, 0.3, 0)));
    const double lowest = course_kill_y(run->course) - OUT_OF_SIGHT;
    return ground > feet.y + 1 ? lowest : max_of(ground, lowest);
}

// Once the run is over the controller has stopped, so the animation moves the body.
static void tumble(FoxAnimation *fox, const Run *run, const TileGrid *grid) {
    FoxFrame *frame = &fox->current;
    Vec3 *velocity = &fox->tumble_velocity;
    if (fox->dead_seconds == 0)
        *velocity = tumble_launch_velocity(run);
    fox->dead_seconds += TICK_SECONDS;
    if (fox->at_rest) {
        frame->pitch = lerp(frame->pitch, 360 * round(frame->pitch / 360), easing(0.05));
        return;
    }
    const bool is_swept = run->runner.death == DEATH_STORM;
    velocity->y = max_of(velocity->y - (is_swept ? 6 : TUMBLE_GRAVITY) * TICK_SECONDS, -30);
    if (is_wall_ahead(run, grid, frame->feet, copysign(0.4, velocity->x)))
        velocity->x = 0;
    const double ground = resting_height(run, grid, frame->feet);
    frame->feet = vec_along(frame->feet, *velocity, TICK_SECONDS);
    const bool spins = run->result == RESULT_DEAD && !is_flat(fox, run);
    frame->pitch += spins ? 570 * TICK_SECONDS : -frame->pitch * 0.1;
    if (frame->feet.y <= ground && velocity->y < 0) {
        frame->feet.y = ground;
        fox->at_rest = true;
        fox->stretch_speed = -8;
    }
}

// A long scarf would lie through the ground once the fox has stopped.
static double flow_to_show(const Run *run) {
    const bool has_stopped = run->result != RESULT_RUNNING || run->runner.state == STATE_STAND;
    return has_stopped ? 0 : flow_share(&run->flow);
}

// The storm's wind blows the scarf back. From behind it would then be seen end on, so there the
// wind is across the path, and keeps pace with the runner.
static void blow_scarf(FoxAnimation *fox, const Run *run) {
    const Vec3 moved = vec_sub(fox->current.feet, fox->previous.feet);
    Vec3 drift = vec_scale(
        xyz(-3.5 * runner_facing(&run->runner), fox->at_rest || is_waiting(run) ? -0.9 : 2, 0),
        TICK_SECONDS);
    if (run->runner.state == STATE_STAND)
        drift = vec_scale(xyz(0.5, -1.1, -1.3), TICK_SECONDS);
    else if (fox_is_seen_from_behind(run))
        drift = vec_along(drift, xyz(0, fox->at_rest ? 0 : 0.26, 0.8), fabs(moved.x) - drift.x);
    // From behind it also comes towards the camera as it lengthens.
    const double from_behind = lerp(0.78, 0.6, fox->current.scarf.flow);
    const double length =
        (fox_is_seen_from_behind(run) ? from_behind : 1) * (1 - 0.8 * fox->current.sail);
    scarf_tick(&fox->current.scarf, moved, drift, length);
    scarf_follow_flow(&fox->current.scarf, flow_to_show(run));
}

// A crushed fox is pressed flat, or thin, and then springs back.
static void relax_stretch(FoxAnimation *fox, const Run *run) {
    if (is_flat(fox, run)) {
        const double pressed = fox->reaction.is_pressed_thin ? 0.7 : -0.66;
        fox->current.stretch = lerp(fox->current.stretch, pressed, easing(0.02));
        fox->stretch_speed = 0;
        return;
    }
    const double rate = 26;
    double *stretch = &fox->current.stretch;
    fox->stretch_speed -= (rate * rate * *stretch + rate * fox->stretch_speed) * TICK_SECONDS;
    *stretch += fox->stretch_speed * TICK_SECONDS;
}

void fox_animation_reset(FoxAnimation *fox, const Run *run, const TileGrid *grid) {
    *fox =
        (FoxAnimation){.current = {.character = course_spec_character(course_spec(run->course)),
                                   .feet = feet_of(run, grid),
                                   .turn = runner_facing(&run->runner) < 0 ? wanted_turn(run) : 0,
                                   .kite = fox_holds_kite(run),
                                   .holds_kite = fox_holds_kite(run),
                                   .clock = run_clock(run, 1),
                                   .scarf.flow = flow_to_show(run)},
                       .stride = 0.36,
                       .from_behind = fox_is_seen_from_behind(run)};
    scarf_reset(&fox->current.scarf);
    blend_stances(fox, stance_of(fox, run), 1);
    fox->previous = fox->current;
}

void fox_animation_tick(FoxAnimation *fox, const Run *run, const TileGrid *grid) {
    fox->previous = fox->current;
    fox->stepped = false;
    part_reaction_tick(&fox->reaction, run);
    if (run->result == RESULT_RUNNING) {
        react_to_events(fox, run);
        follow_runner(fox, run, grid);
        turn_body(fox, run);
    } else {
        tumble(fox, run, grid);
    }
    const Stance stance = stance_of(fox, run);
    blend_stances(fox, stance,
                  easing(stance == STANCE_FALL || stance == STANCE_DROP ? 0.11 : 0.035));
    fox->from_behind = lerp(fox->from_behind, fox_is_seen_from_behind(run), easing(0.2));
    sway_body(fox);
    move_with_parts(fox, run);
    flutter(fox, run);
    hang_from_kite(fox, run);
    idle(fox, run);
    relax_stretch(fox, run);
    blow_scarf(fox, run);
}

void fox_animation_recast(FoxAnimation *fox, Character character) {
    if (character == fox->current.character)
        return;
    fox->current.character = character;
    blend_stances(fox, STANCE_RUN, 0);
    fox->previous.pose = fox->current.pose;
}

FoxFrame fox_animation_frame(const FoxAnimation *fox, double blend) {
    const FoxFrame *from = &fox->previous;
    const FoxFrame *to = &fox->current;
    FoxFrame frame = {.character = to->character,
                      .feet = vec_lerp(from->feet, to->feet, blend),
                      .pose = pose_blend(&from->pose, &to->pose, blend),
                      .pitch = from->pitch + remainder(to->pitch - from->pitch, 360) * blend,
                      .lean = lerp(from->lean, to->lean, blend),
                      .turn = lerp(from->turn, to->turn, blend),
                      .stretch = lerp(from->stretch, to->stretch, blend),
                      .tilt = lerp(from->tilt, to->tilt, blend),
                      .twirl = from->twirl + remainder(to->twirl - from->twirl, 360) * blend,
                      .sail = lerp(from->sail, to->sail, blend),
                      .clock = lerp(from->clock, to->clock, blend),
                      .kite = lerp(from->kite, to->kite, blend),
                      .bank = lerp(from->bank, to->bank, blend),
                      .holds_kite = to->holds_kite,
                      .scarf.flow = lerp(from->scarf.flow, to->scarf.flow, blend),
                      .scarf.style = to->scarf.style};
    for (int i = 0; i < SCARF_POINTS; i++)
        frame.scarf.points[i] = vec_lerp(from->scarf.points[i], to->scarf.points[i], blend);
    return frame;
}
