// A piece is a stretch of course as a plain record: enough to collide with, draw, list and store in
// a replay, without the generator that made it.
#pragma once

#include <stdint.h>

#include "core/base/vec.h"
#include "core/view/view.h"
#include "core/world/part.h"

// One of the sizes that the generator chose for a piece, such as a gap's width.
typedef struct {
    char name[16];
    int32_t value;
} PieceNumber;

enum {
    PIECE_MAX_NUMBERS = 6
};

typedef struct {
    char kind[24];
    View view;
    uint32_t index;  // counts from 0 along the course
    double from, to; // x
    // The flat ground at the piece's end where the runner can be at rest: from `rest_from` to `to`,
    // at height `rest_y`, around `rest_z`. A piece without it is chained to the next, and they are
    // proved as one.
    bool rests;
    double rest_from, rest_y, rest_z;
    bool fallback; // plain ground, laid because nothing that was proposed could be proved
    PieceNumber numbers[PIECE_MAX_NUMBERS];
    uint32_t number_count;
    Part *parts;
    uint32_t part_count;
    Vec3 *coins; // centres
    uint32_t coin_count;
    uint32_t first_coin; // the id of coins[0]; ids count up along the course
} Piece;

// Pieces in order of x.
typedef struct {
    const Piece *at;
    size_t count;
} Pieces;

// The pieces that overlap `from` to `to`.
Pieces pieces_within(Pieces pieces, double from, double to);

// Refills `world` with what can be touched of the pieces, ready for queries.
void pieces_to_world(Pieces pieces, World *world);

// Whether feet that are within the piece's length are on its rest point.
static inline bool piece_rests_under(const Piece *piece, Vec3 feet) {
    return piece->rests && feet.x >= piece->rest_from && fabs(feet.y - piece->rest_y) < 0.01;
}

// A generated gate or plaza. Its `view` is the one that follows, whose art it does not share.
bool piece_is_between_views(const Piece *piece);

Piece piece_named(const char *kind, View view, double from);
void piece_add_number(Piece *piece, const char *name, int32_t value);

// 0 if the piece has no number of that name.
int32_t piece_number(const Piece *piece, const char *name);

// Generators round to this, so that a level file or a replay holds their numbers exactly and
// briefly.
static inline double to_millimetre(double metres) {
    return floor(metres * 1000 + 0.5) / 1000;
}
