// Everything that decides a course: its seed or level, views, mode, runner, tuning and assists.
#pragma once

#include "core/controller/derived_tuning.h"
#include "core/world/daily.h"
#include "core/world/view_schedule.h"

typedef struct Level Level;
typedef struct OwnPieces OwnPieces;

enum {
    SEED_MAX_BYTES = 200
};

// What a player may ask for to make a run easier. Zeroed, there are none.
typedef struct {
    uint8_t slowdown;  // per cent off the game's speed; the caller takes fewer ticks a second
    bool wide_windows; // a seeded course leaves WIDE_WINDOW_MS more for every press
    bool steering;     // the caller passes first-person input through steering_help()
    bool zen;          // no score, and on a seeded course no death
} Assists;

enum {
    MOST_SLOWDOWN = 50
};

typedef struct {
    const Level *level; // borrowed, and must outlive the course; NULL for a seeded course
    char seed[SEED_MAX_BYTES + 1];
    // From here to `road`, the fields are for a seeded course.
    View view;      // unless it has all three
    bool all_views; // which every mode but Endless needs
    Mode mode;
    PlazaCheckpoint from; // in Adventure
    Road road;            // from each plaza, where no player chooses; calm unless it is wild
    Character character;  // but see course_spec_character()
    Tuning tuning;        // before the character and a Daily's twist have scaled it
    Assists assists;
    // The player's levels that are mixed into an Endless course: see own_pieces_mix(). They are
    // borrowed. A replay has only their key, which is 0 for none.
    const OwnPieces *own;
    uint64_t own_key;
} CourseSpec;
