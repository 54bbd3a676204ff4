// The runner alone, with all its assists, in a host's world or on one of our courses.
#ifndef SUREFOOT_CONTROLLER_H
#define SUREFOOT_CONTROLLER_H

#include "surefoot/course.h"
#include "surefoot/trace.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SF_JUMP = 1 << 0,
    SF_DASH = 1 << 1,  // side
    SF_SLIDE = 1 << 2, // lanes
    SF_LEFT = 1 << 3,  // lanes
    SF_RIGHT = 1 << 4  // lanes
};

// What the player does in one step. A view ignores what it has no use for.
typedef struct sf_input {
    uint32_t pressed; // went down since the last step, even if it is up again
    uint32_t held;    // is down now
    double move;      // -1 to 1, positive to the right: walks with auto_run=0, and strafes in walls
    double brake;     // 0 to 1, in walls
    double turn, tilt; // degrees to add to the look, to the nearest 0.01; positive is right and up
    bool wide_aim;     // the look comes from keys or a stick, which cannot aim finely
    uint64_t reserved[8];
} sf_input;

// What a step returns a set of. Later versions may add more.
enum {
    SF_EVENT_JUMP = 1 << 0,
    SF_EVENT_AIR_JUMP = 1 << 1,
    SF_EVENT_DASH = 1 << 2,
    SF_EVENT_SLIDE = 1 << 3,
    SF_EVENT_LANE_CHANGE = 1 << 4,
    SF_EVENT_LEDGE_CATCH = 1 << 5,
    SF_EVENT_CORNER_SLIP = 1 << 6,
    SF_EVENT_LAND = 1 << 7,
    SF_EVENT_BUMP = 1 << 8,
    SF_EVENT_COIN = 1 << 9, // only in a game, like _FINISH and those from _GATE to _RESCUE
    SF_EVENT_DEATH = 1 << 10,
    SF_EVENT_FINISH = 1 << 11,
    SF_EVENT_WALL_START = 1 << 12,
    SF_EVENT_WALL_END = 1 << 13,
    SF_EVENT_WALL_JUMP = 1 << 14,
    SF_EVENT_GATE = 1 << 15,
    SF_EVENT_NEAR_MISS = 1 << 17,
    SF_EVENT_POWER_START = 1 << 18,
    SF_EVENT_POWER_END = 1 << 19,
    SF_EVENT_RESCUE = 1 << 20,
    SF_EVENT_SPRING = 1 << 23,
    SF_EVENT_ROPE_START = 1 << 24,
    SF_EVENT_ROPE_END = 1 << 25,
    SF_EVENT_SMASH = 1 << 26,  // through a bramble or a crow
    SF_EVENT_BOUNCE = 1 << 27, // on a crow
    SF_EVENT_RING = 1 << 28,
    SF_EVENT_GLIDE = 1 << 29,
    SF_EVENT_CRUMBLE = 1 << 30 // the ground has given way
};

// Jump has made a spring or a bounce go higher, after it began. An enum has no room for this bit.
#define SF_EVENT_BOOST UINT32_C(0x80000000)

typedef enum sf_state {
    SF_STATE_RUN, // on the ground, moving or not, or in coyote time
    SF_STATE_JUMP,
    SF_STATE_FALL,
    SF_STATE_DASH,
    SF_STATE_SLIDE,
    SF_STATE_DEAD,
    SF_STATE_WALL_RUN,
    SF_STATE_CARRIED, // in a game, through a gate or by a power-up
    SF_STATE_ROPE = 9,
    SF_STATE_GLIDE // on an updraft
} sf_state;

typedef struct sf_runner {
    sf_vec3 position; // the middle of the feet
    sf_vec3 velocity; // its own, which is zero while it stands on a lift
    sf_box body;
    double yaw, pitch; // degrees; in the side view, a yaw of 180 faces left
    sf_view view;
    sf_state state;
    bool grounded;
    sf_vec3 world_velocity; // with what a lift or an impulse has added
    double clock;           // of a course's lifts and crows: see sf_part_box_at()
    uint64_t ground_id;     // of the host's thing that it stands on; otherwise 0
    sf_surface surface;     // underfoot
    bool crushed;           // dead between a solid that moved and another
    uint64_t reserved[10];
} sf_runner;

typedef struct sf_controller sf_controller;

// A runner with its feet at `feet`, in the world that `trace` knows. Only hazards and crushing kill
// it there: what a long fall means is up to the host. The lanes are at z -1.9, 0 and 1.9, and a
// runner in that view starts in the nearest. NULL on an error, such as a start inside a solid.
SF_API sf_controller *sf_controller_create(const sf_tuning *tuning, sf_view view, sf_vec3 feet,
                                           sf_trace_fn trace, void *user, sf_problem *error);

// A runner at the start of a course, which must outlive it. It has no storm, coins or gates.
SF_API sf_controller *sf_controller_create_on(const sf_course *course, const sf_tuning *tuning,
                                              sf_problem *error);

// An independent twin, to look ahead with or to roll back to. It shares the course or `user`.
SF_API sf_controller *sf_controller_copy(const sf_controller *controller);

SF_API void sf_controller_destroy(sf_controller *controller);

// Advances one tick and returns its events. `input` may be NULL. A dead runner stays as it is.
SF_API uint32_t sf_controller_step(sf_controller *controller, const sf_input *input);

SF_API sf_runner sf_controller_runner(const sf_controller *controller);

// The host's springs, rings, brambles and crows that acted in the last step, from 0 on. Returns
// what one did, and 0 after the last: SF_EVENT_SPRING, _RING, _BOUNCE, _SMASH or _BUMP. In our own
// courses, one that is smashed or bumped is gone.
SF_API uint32_t sf_controller_touched(const sf_controller *controller, size_t index,
                                      sf_thing *thing);

// The most m/s of an impulse, and of all that add up along an axis.
#define SF_MAX_IMPULSE 100

// Adds `velocity` to the runner's, as a blast or a blow would. It can take the runner off the
// ground, a rope or a wall. What is level fades, quickly on the ground; its z counts only in walls.
// It fails, and changes nothing, if it is no number or too fast. A dead runner stays as it is.
SF_API bool sf_controller_impulse(sf_controller *controller, sf_vec3 velocity, sf_problem *error);

// Starts the runner afresh somewhere else, alive and facing +x. Its speed still goes by the
// distance from where it was created. On an error it stays as it was.
SF_API bool sf_controller_place(sf_controller *controller, sf_vec3 feet, sf_problem *error);

// Changes the tuning from the next step on. It fails, and changes nothing, if a larger body has no
// room where the runner is.
SF_API bool sf_controller_tune(sf_controller *controller, const sf_tuning *tuning,
                               sf_problem *error);

#ifdef __cplusplus
}
#endif

#endif
