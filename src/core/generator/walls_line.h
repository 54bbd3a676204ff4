// What the files that lay a phrase of the first-person view share.
#pragma once

#include "core/generator/walls_phrase.h"
#include "core/proof/hop_sim.h"

// Metres.
#define OPEN_METRES 150.0   // of a hold that has not been left yet
#define WALL_FROM_FLOOR 2.8 // to the side, of a wall's face from the line that leads to it
#define SLIDER_TRAVEL 4.5
#define MOST_STRAY 21.0 // from the middle of the world
#define HEADROOM 2.0    // under a hard road's walls
#define ROAD_HEIGHT 2.3 // the least of a hard road's line above its court

enum {
    MOST_HOLD_TICKS = 4 * TICKS_PER_SECOND
};

// The stone of a wall that is being laid.
typedef struct {
    VecXZ from; // of its face
    double heading, side, top, height;
} Stone;

// What is known of a fork's hard road while that is being laid.
typedef struct {
    bool is_on;
    Box around;                  // its line
    double bearing;              // degrees away from the safe road
    double coins_from, coins_to; // x
} HardRoad;

// The phrase so far.
typedef struct {
    const GenRequest *request;
    Piece *piece;
    Rng rng;
    MoveContext move_context;
    Part behind;    // the terrace that it starts from
    Part *court;    // the walk along it, or NULL
    double ground;  // the height of that, or else of the lowest terrace
    double mirror;  // 1 or -1, by which all that is to the right is multiplied
    double scale;   // of heights
    double slack;   // seconds that a landing leaves, early and late together
    double haste;   // see walls_haste()
    double overlap; // metres that a hold goes on beside the next, for a runner whose jump is short
    double ease;    // factor on the time on a hold
    double width;   // of a floor
    double wall_share; // of its seconds, for which the wall at hand can be stayed on
    HopState arrival;  // on the last hold
    HopState ahead;    // from there on, to where it is left
    Part *hold;        // what the runner is on, or NULL in the air
    Stone stone;
    double edge;  // the x at which the last hold ended
    int32_t hops; // since the last floor or rope
    HardRoad road;
    bool has_forked;
    bool has_failed;
} WallsLine;

static inline const ViewTuning *tuning_of(const WallsLine *line) {
    return &line->move_context.views[VIEW_WALLS].tuning;
}

static inline Vec3 feet_of(const WallsLine *line) {
    return line->ahead.runner.position;
}

static inline double metres_in(const WallsLine *line, double seconds) {
    return seconds * max_of(xz_length(xz_of(line->ahead.runner.velocity)), line->request->speed);
}

static inline bool is_on_wall(const WallsLine *line) {
    return line->hold && line->ahead.runner.state == STATE_WALL_RUN;
}

static inline bool is_hasty(const WallsLine *line) {
    return line->haste > HASTY;
}

// walls_line.c

Part *walls_add_box(WallsLine *line, PartKind kind, Vec3 low, Vec3 high);

// `from` is the middle of its near, lower edge.
Part *walls_add_across(WallsLine *line, PartKind kind, Vec3 from, double length, double height,
                       double width);

Part *walls_add_rope(WallsLine *line, Vec3 from, Vec3 to);

// Makes the line's stone its hold.
void walls_begin_stone(WallsLine *line, PartKind kind);

// Ends the stone `metres` beyond the runner, and returns where its face then ends.
VecXZ walls_end_stone(WallsLine *line, double metres);

// Lets the runner meet the parts as they now are. The line fails if one is ill formed.
void walls_update_world(WallsLine *line);

// Goes straight on, with no regard for what comes next.
void walls_step(WallsLine *line, HopState *state, bool jumps);
void walls_ride(WallsLine *line, double seconds);

// Where the next flight will be once it has fallen `drop` from its top, or to `lowest`.
Vec3 walls_flight_end(WallsLine *line, bool jumps, double drop, double lowest);

// Cuts the hold to end a little after the place where it is left. Returns whether that takes a
// jump.
bool walls_leave_hold(WallsLine *line);

// Steers from the last hold to `part` as the proof will, with the press where the line has it.
void walls_hop_to(WallsLine *line, const Part *part, HopPress press);

// walls_holds.c

// It looks at the hold after it too.
void walls_play_hold(WallsLine *line, const Hold *hold);

// Ends the piece where its terrace is long enough to rest on, after a landing from `fall` metres.
void walls_end_terrace(WallsLine *line, Part *terrace, double fall);

// walls_court.c

// `from` is the middle of the near edge of its walk.
void walls_court_begin(WallsLine *line, Vec3 from);

// Ends a court whose last landing is at `x`.
void walls_court_end(WallsLine *line, double x);

// Plays `lead_in`, and both roads from its last wall.
void walls_fork_lay(WallsLine *line, const WallsPhrase *lead_in, const WallsPhrase *fork,
                    PickupKind prize, Proposal *proposal);
