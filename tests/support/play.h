// Whole runs made from text. Text that cannot be parsed fails the test. `tuning` is the text of a
// tuning file, such as "air_jumps = 0\ncoyote_time = 0", and may be empty.
#pragma once

#include "core/level/level.h"
#include "core/run/input_script.h"
#include "core/run/run.h"

Tuning read_tuning(const char *tuning);
Level read_level(const char *level);
Script *read_script(const char *script);

// The course whose seed is that number.
CourseSpec numbered_course(uint32_t seed, View view, const char *tuning);

uint32_t count_parts(const Level *level, PartKind kind);

// NOLINTBEGIN(bugprone-macro-parentheses): `piece` is declared here
#define EACH_PIECE(piece, level)                                                                   \
    for (const Piece *piece = (level)->pieces; (piece) < (level)->pieces + (level)->piece_count;   \
         (piece)++)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    Level level;     // empty on a seeded course
    CourseSpec spec; // makes more runs on the same course, for as long as the Play lasts
    Run *run;
} Play;

Play *play_level(const char *level, const char *tuning);
Play *play_seed(const char *seed, View view, const char *tuning);
void play_free(Play *play);

// Plays a script until the run ends or reaches tick `until`. Returns all the events on the way.
Events play_script(Play *play, const char *script, uint32_t until);
