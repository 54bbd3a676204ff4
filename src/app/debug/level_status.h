// Shows whether a level file that is being edited could be read, and whether it is fair.
#pragma once

#include "app/debug/debug_draw.h"
#include "app/levels/judge.h"
#include "formats/tiled/import.h"

typedef struct {
    const Level *level;    // the last version that could be read
    Tuning tuning;         // that it is played with
    LeftOutWords left_out; // of a map
    uint32_t revision;     // how many times `level` has been replaced
    const Judge *judge;    // has its verdict
    Route route;           // empty until it is found, a little after the verdict
    bool is_broken;        // the file on disk cannot be read
    Error read_error;
} EditedLevel;

// Draws a card at the top middle of `room`.
void level_status_draw(Canvas *canvas, Rect room, const EditedLevel *edited, const char *file_name);

// Marks the place in the world where the check failed, if it did.
void level_status_mark_failure(const DebugDraw *debug, const EditedLevel *edited, const Run *run);
