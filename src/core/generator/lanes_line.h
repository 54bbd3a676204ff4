// What the files that lay a phrase of the three-lane view share.
#pragma once

#include "core/generator/lanes_phrase.h"
#include "core/generator/view_generators.h"

#define LANE_COIN_HEIGHT 0.5

enum {
    LANES_MOST_PARTS = 120,
    LANES_MOST_COINS = 160,
    MOST_GROUND_SPANS = 16
};

// A length of the path that is all of one kind. It ends where the next begins.
typedef struct {
    double from;
    char cells[3]; // see LaneBeat
    double y, to_y;
} GroundSpan;

// The phrase so far, and the runner at the end of it.
typedef struct {
    const GenRequest *request;
    const LanesPhrase *phrase;
    MoveContext move_context;
    SearchState state;
    int32_t mirror; // 1 or -1, by which lanes are multiplied
    double scale;   // of heights
    double pause;   // seconds between one move's end and the next press
    double slack;   // seconds that a landing leaves, early and late together
    double room;    // see request_room()
    GroundSpan spans[MOST_GROUND_SPANS];
    uint32_t span_count;
    Part parts[LANES_MOST_PARTS]; // all but the ground
    uint32_t part_count;
    Vec3 coins[LANES_MOST_COINS];
    uint32_t coin_count;
    Part *footing;                    // what the runner is on above the ground, or NULL
    double taken_to[3];               // the x up to which each lane has no room for more
    Box road;                         // around the line, from where it has left the ground
    Runner leavings[LANES_MAX_BEATS]; // the runner as each footing was left
    uint32_t leaving_count;
    bool has_moved; // the line has had its first press or row
    bool has_failed;
} LanesLine;

// lanes_line.c

// The line fails if there is no room for it.
Part *lanes_line_add(LanesLine *line, Part part);

// The box of something `half_width` to either side of a lane's middle.
Box lane_box(int32_t lane, double half_width, double from, double to, double bottom, double top);

// lanes_ground.c

// Adds the floors, hills, rivers and bridges between two x. Fails if the piece has no room for
// them.
bool lanes_ground_add(const LanesLine *line, double from, double to, Piece *piece);

// Cuts the line's ground, up to `to` or a little further, into floor pieces. Fails if it is too
// long.
bool lanes_ground_cut(const LanesLine *line, double to, Proposal *proposal);

// lanes_fork.c

// Marks the hard road of a fork's finished line, and lays the hurdles of its safe road.
Box lanes_fork_lay_roads(LanesLine *line);
void lanes_fork_lay_safe_coins(const LanesLine *line, const Box *road, Proposal *proposal);
