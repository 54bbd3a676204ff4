// A phrase of the first-person view: a few hops that belong together, written as beats.
//
// It is laid by playing it. The real controller makes each jump, the next hold is put where that
// flight goes, and the proof's own steering then takes the runner onto it. So a phrase fits any
// speed and tuning. Whether it is fair is for the prover to say.
#pragma once

#include "core/generator/director.h"

typedef enum {
    HOLD_END,
    // Holds, each `drop` below the top of the flight to it and `aside` metres to the right, to stay
    // on for `seconds`.
    HOLD_WALL,   // of `part`, on the side that the sign of `aside` gives, and turned `turn` right
    HOLD_FLOOR,  // of `part`
    HOLD_ROPE,   // which rises by `rise` meanwhile
    HOLD_WIND,   // an updraft, which is ridden up by `rise`
    HOLD_GROUND, // the terrace, or the court under a fork or a meeting
    // More of the same wall, round a corner of `turn`, or a curve of that much. A positive turn is
    // an outside one.
    HOLD_CORNER,
    HOLD_CURVE,
    // Things on the way.
    HOLD_RING,   // at the top of a jump
    HOLD_SPRING, // on the floor ahead, taken with jump held
    HOLD_HURDLE, // a low `part` right across the floor
    HOLD_HEDGE,  // a tall `part` over the middle of the floor and its side `aside`, to steer round
    HOLD_THORNS  // a `part` that the wall or the rope ends in
} HoldKind;

// Heights are for the standard runner, and are scaled for another. A phrase may be mirrored.
typedef struct {
    HoldKind kind;
    PartKind part;
    double seconds, aside, drop, turn, rise;
    double wide; // metres by which a wall is further to the side than usual
} Hold;

typedef enum {
    WALLS_PHRASE,
    WALLS_BREATH,  // one plain crossing
    WALLS_MEETING, // over a court, so nothing in it can kill
    WALLS_FORK     // its holds are the hard road, from the last wall of another phrase
} WallsRole;

enum {
    WALLS_MAX_HOLDS = 14,
    WALLS_STAIRS = 3 // lead-ins that come first
};

typedef struct {
    const char *name;
    WallsRole role;
    double from_metres;
    Hold holds[WALLS_MAX_HOLDS]; // the last is the ground, but in a lead-in or a fork
    PhraseUse use;
} WallsPhrase;

// walls_phrases.c

extern const WallsPhrase WALLS_PHRASES[], WALLS_BREATHS[], WALLS_LEAD_INS[];
extern const size_t WALLS_PHRASE_COUNT, WALLS_BREATH_COUNT, WALLS_LEAD_IN_COUNT;

// Those of MET_PARTS that it has.
PartKinds walls_phrase_parts(const WallsPhrase *phrase);

// The wall that it ends on, if a fork can branch from that; or NULL.
const Hold *walls_phrase_last_wall(const WallsPhrase *phrase);

PhraseTraits walls_phrase_traits(size_t index, const GenRequest *request);

// walls_line.c

// Terraces stay between these heights.
#define TERRACE_LOWEST 0.0
#define TERRACE_HIGHEST 22.0

#define TERRACE_DEPTH 3.0

// 0 for a jump as long as the standard one, to 1 for a much quicker one. Beyond HASTY, it is over
// too soon to clear a bramble with a whole window to spare.
double walls_haste(const GenRequest *request);
#define HASTY 0.5

// As Repertoire.lay. The phrase is one piece, with its `lead_in` if that is not NULL. A fork must
// have one that ends on a wall.
bool walls_line_lay(const WallsPhrase *lead_in, const WallsPhrase *phrase,
                    const GenRequest *request, PickupKind prize, Proposal *proposal);

// walls_court.c

// Whether a fork here is for a newcomer, and has its court under its lead-in too.
bool walls_fork_is_sheltered(const GenRequest *request);
