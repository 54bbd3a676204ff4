// A course that is all there at once: read from a level file or a replay, or unrolled from a seed.
// A zeroed Level is empty.
#pragma once

#include "core/world/biome.h"
#include "core/world/course_spec.h"
#include "core/world/piece.h"

// Falling this far below the lowest solid kills, unless the level says otherwise.
#define KILL_DEPTH 5.0

// Far above real use, and low enough that a level cannot ask for much time or memory.
enum {
    LEVEL_MAX_BYTES = 64 << 20,
    LEVEL_MAX_METRES = 1 << 20, // from the origin, along any axis
    LEVEL_MAX_THINGS = 1000000, // parts and coins
    LEVEL_MAX_SPAN = 20000000,  // metres: the lengths of all parts added up
    LEVEL_MAX_NAME_BYTES = 120,
};

// The limits of a small level: one that comes in a link, or is open in the editor.
enum {
    SMALL_LEVEL_BYTES = 1 << 19,
    SMALL_LEVEL_METRES = 20000, // of its length, and the bytes of any line
    SMALL_LEVEL_THINGS = 20000
};

struct Level {
    char name[LEVEL_MAX_NAME_BYTES + 1]; // printable UTF-8, or empty
    TuningChanges tuning; // its own, which whoever makes a CourseSpec lays under the player's
    View view;
    double speed; // holds the base speed constant; 0 leaves it to the tuning
    Vec3 start;
    double heading;      // degrees; only the first-person view can start along any but 0
    uint32_t start_line; // in the file, for messages
    uint32_t map_line;   // where its map begins there; 0 if it has statements
    bool has_character;  // it is made for one runner
    Character character;
    double finish, kill_y;
    uint64_t seed; // for decoration
    Twist twist;   // of the Daily that it was taken from
    Piece *pieces;
    size_t piece_count, piece_capacity;
    size_t thing_count;
    double span;
};

void level_free(Level *level);
Level level_copy(const Level *level);

// Adds a copy of the piece and its contents. Fails if the level would pass its limits.
bool level_add_piece(Level *level, const Piece *piece, Error *error);

// Fails if a count of parts and coins is over `most`.
bool level_things_fit(size_t count, size_t most, Error *error);

// Control characters become '?'. Fails if the name is too long.
bool level_set_name(Level *level, Text name, Error *error);

// The values of a level's keys `biome` and `runner`.
bool level_read_biome(Text name, Biome *biome, Error *error);
bool level_read_runner(Text name, Character *character, Error *error);

// `tuning` with the level's own laid over it. `level` may be NULL.
Tuning level_tuned(const Level *level, Tuning tuning);

bool level_has_gate(const Level *level);

// The country that it begins in. This is a number of its first piece, so that replays have it.
Biome level_biome(const Level *level);

// The view that a runner is in at `x`.
View level_view_at(const Level *level, double x);

// KILL_DEPTH below the lowest that a solid or a zone ever is.
double level_default_kill_y(const Level *level);

static inline Pieces level_pieces(const Level *level) {
    return (Pieces){level->pieces, level->piece_count};
}

// Reads a level file, as docs/formats.md describes it. Free the level either way.
bool level_read(Level *level, Text file, Error *error);

// As level_read(), within the limits of a small level.
bool level_read_small(Level *level, Text file, Error *error);

// Writes a level as a file that plays the same.
void level_write(const Level *level, Buffer *out);

// What a piece counts towards LEVEL_MAX_SPAN.
double level_span_of(const Piece *piece);
