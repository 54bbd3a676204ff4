// What the controller's files share during one step. Private to this folder.
#pragma once

#include "core/controller/controller.h"

typedef struct {
    Runner *runner;
    const MoveContext *move_context;
    const DerivedTuning *derived; // of the runner's view
    Events events;
    const Input *input;
    FreeSpaceCache *free_space; // may be NULL
    CollisionQueries geometry;  // the context's, as this runner finds it
} Step;

// Fills `step` in place. One that was returned would be copied just after its fields were written,
// which stalls the processor for as long as the rest of a step in the open takes.
static inline void step_begin(Step *step, Runner *runner, const MoveContext *move_context,
                              const Input *input, FreeSpaceCache *free_space) {
    step->runner = runner;
    step->move_context = move_context;
    step->derived = &move_context->views[runner->view];
    step->events = 0;
    step->input = input;
    step->free_space = free_space;
    step->geometry = move_context->geometry;
    step->geometry.skips_crumble = runner->parts.crumbled;
    if (!move_context_keeps_time(move_context, runner->view))
        step->geometry.clock = step->geometry.clock_before = runner->position.x;
}

// Moves the clock of lifts and crows on to the runner's x, unless they keep time.
static inline void step_follow_runner(Step *step) {
    if (!step->geometry.keeps_time && !step->derived->walks)
        step->geometry.clock = step->runner->position.x;
}

static inline Box step_body(const Step *step) {
    return move_context_body(step->move_context, step->runner);
}

static inline void step_emit(Step *step, Event event) {
    step->events |= EVENT_BIT(event);
}

static inline bool step_sweep(const Step *step, Vec3 feet, Vec3 delta, Hit *hit) {
    const CollisionQueries *geometry = &step->geometry;
    const Box body = derived_tuning_body(step->derived, feet, step->runner->state == STATE_SLIDE);
    return geometry->sweep(geometry, &body, &delta, hit);
}

static inline bool step_overlaps(const Step *step, Vec3 feet) {
    const CollisionQueries *geometry = &step->geometry;
    const Box body = derived_tuning_body(step->derived, feet, step->runner->state == STATE_SLIDE);
    return geometry->overlaps(geometry, &body);
}

// Whether there may be a zone, anywhere, of one of these ZONE_BITs.
static inline bool step_may_meet(const Step *step, uint8_t kinds) {
    return !step->geometry.zone_kinds || *step->geometry.zone_kinds & kinds;
}

// Cancels any jump, dash or slide under way, and enters `state`.
static inline void runner_begin_move(Runner *runner, RunnerState state) {
    runner->state = state;
    runner->dash = runner->slide = runner->rise = 0;
    runner->brake = 0;
    runner->holding = runner->parts.boosted = false;
    runner->parts.launch_top = runner->parts.launch = 0;
}

// jump.c

typedef enum {
    JUMP_NOT_NOW,
    JUMP_GROUND, // from the ground, coyote time or ground prediction
    JUMP_KEPT,   // the ground jump, kept after running off a ledge
    JUMP_AIR,
    JUMP_WALL, // from a wall, or its coyote time
} JumpKind;

// The jump that the buffered press gives on this tick. Updates Runner.awaits_landing.
JumpKind jump_choose(Step *step);

void jump_start(Step *step, JumpKind kind, bool held);

// motion.c

// The rest of a tick after the presses: speed, gravity, collision, hazards and timers.
void motion_advance(Step *step);

// Gives back the jumps and the air dash, as the ground does.
void motion_refill(Step *step);

bool motion_can_stand(const Step *step);

// Puts the runner on what is under its feet.
void motion_land(Step *step);

void motion_die(Step *step, Death death);

// Starts a rise at `speed` m/s that follows a plain parabola, whatever is held or let go.
void motion_throw(Step *step, double speed);

// parts.c

// Gives the jump button to a spring, a bounce or an updraft, before it can start a jump.
void parts_use_jump(Step *step);

// Lets momentum and what a lift gave build or fade for a tick. Only for a runner whose PartMemory
// is active.
void parts_before_move(Step *step);

// Lets the wind act for a tick, and returns the height gained.
double parts_glide(Step *step);

// Meets the zones and the surface after a move from `from`, and updates PartMemory.active.
void parts_after_move(Step *step, Vec3 from);

// Finds the zones that are near enough to act on what is in `box`, and returns how many.
uint32_t parts_find_near(const Step *step, const Box *box, Zone zones[MAX_ZONES]);

void parts_update_active(PartMemory *parts);

// rope.c

// Turns the move of a tick along the rope that the runner is on.
void rope_steer(Step *step, Vec3 *delta);

// Keeps a runner on its rope after a move, or on the next. Returns false if it has come off.
bool rope_follow(Step *step);

// Puts the runner on the rope, if the move from `from` has landed on it.
void rope_catch(Step *step, const Zone *rope, Vec3 from);

// lift.c

// Carries, pushes or crushes the runner by what lifts have done since the clock's last tick.
void lifts_act(Step *step);

// Moves the clock on to the runner's x, and lets lifts act.
void lifts_follow_runner(Step *step);

// collide.c

// What a move ran into.
typedef struct {
    bool floor;    // landed, though the runner may have slid off again
    bool caught;   // was lifted onto a ledge
    bool ceiling;  // hit one, and did not slip past it
    bool slipping; // along a ceiling that ends just ahead
    bool wall;
    bool steep;   // the wall is a slope that a runner who walks has slid down
    bool head_on; // the wall faces the runner, who did not glance off it
    double aside; // -1 or 1 along z, away from a wall that was hit from the side; otherwise 0
    double slope; // of the last floor that was touched
} Contacts;

// Moves the runner by `delta`, sliding along solids and round their corners.
Contacts collide_move(Step *step, Vec3 delta);

// Looks for ground that can be run on, up to `depth` under the feet.
bool collide_ground(const Step *step, double depth, Hit *hit);

// Whether a hazard touches the runner on a move of its feet. `breadth` is the share of the body's
// width across the course that counts.
HazardKind collide_hazard(const Step *step, Vec3 from, Vec3 to, double breadth);

// free_space.c

static inline bool free_space_spans(const Box *box, const Vec3 *from, const Vec3 *to) {
    return min_of(from->x, to->x) > box->min.x && max_of(from->x, to->x) < box->max.x &&
           min_of(from->z, to->z) > box->min.z && max_of(from->z, to->z) < box->max.z;
}

// The radius of a circle round the body's ground plan.
static inline double body_radius(const DerivedTuning *derived) {
    return 0.7072 * derived->tuning.body_width;
}

static inline bool free_space_contains(const Box *box, const Vec3 *from, const Vec3 *to) {
    return min_of(from->y, to->y) > box->min.y && max_of(from->y, to->y) < box->max.y &&
           free_space_spans(box, from, to);
}

// What the cache shows of a move.
typedef enum {
    SPACE_UNKNOWN,
    SPACE_CLEAR, // it meets no solid, and keeps any level ground under it
    SPACE_CALM   // nor does it meet a hazard or a zone
} Space;

static inline Space free_space_of_move(const Step *step, const Vec3 *to) {
    const FreeSpaceCache *free_space = step->free_space;
    const Runner *runner = step->runner;
    const Vec3 *from = &runner->position;
    const Clearing *clearing = &free_space->clearing;
    const bool is_in_room = runner->grounded ? from->y == free_space->ground.min.y &&
                                                   free_space_spans(&free_space->ground, from, to)
                                             : free_space_contains(&free_space->air, from, to);
    if (!is_in_room || free_space->sliding != (runner->state == STATE_SLIDE) ||
        clearing_walls_near(clearing, xz_of(*from), body_radius(step->derived)) ||
        clearing_walls_near(clearing, xz_of(*to), body_radius(step->derived)))
        return SPACE_UNKNOWN;
    return free_space_contains(&free_space->calm, from, to) ? SPACE_CALM : SPACE_CLEAR;
}

// Refills the cache around the move to `to`, unless it is resting or a solid is in the way.
// Returns what it then shows of the move, which was `known` before.
Space free_space_find(const Step *step, const Vec3 *to, Space known);

// NULL if the step has no cache.
static inline const Clearing *step_clearing(const Step *step) {
    return step->free_space ? &step->free_space->clearing : NULL;
}

// Whether the cache shows that nothing is within `radius` of `point`, and level with it.
static inline bool free_space_holds(const Step *step, Vec3 point, double radius) {
    return step->free_space && clearing_holds(&step->free_space->clearing, point, radius);
}

// steering.c

// The horizontal velocity that the look, the strafe and the brake give in first person.
VecXZ steering_velocity(Step *step);

// Turns the runner the way that it is pushed.
void walking_face(Step *step);

// The velocity along x, where `speed` is that of a dash or of a full push.
double walking_velocity(const Step *step, double speed);

// wall_run.c

// Starts, continues or ends a wall run, after the move of a tick.
void wall_run_update(Step *step);

// The velocity on a wall, for a runner whose speed is `speed`.
VecXZ wall_run_velocity(const Step *step, double speed);

// Lets gravity act on a wall for a tick, and returns the height gained.
double wall_run_sink(Step *step);

// Ends a wall run with a push of `push` m/s away from the wall.
void wall_run_leave(Step *step, double push);

// A wall jump is allowed on a wall, and for coyote time after leaving one.
static inline bool wall_jump_is_allowed(const Runner *runner) {
    return runner->state == STATE_WALL_RUN || runner->wall.coyote;
}

// Throws the runner up, and out from the wall.
void wall_jump_launch(Step *step);
