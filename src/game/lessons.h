// The first run: a course that brings in each move just before it is needed. A miss there flies the
// runner back a few seconds, so it cannot be lost.
#pragma once

#include "course/level.h"
#include "game/run.h"

// The controls to show with a lesson.
typedef enum {
    TEACH_JUMP,
    TEACH_DASH, // or slide, or brake
    TEACH_LANE,
    TEACH_LOOK,
    TEACH_LOOK_AND_JUMP
} Teaching;

typedef struct {
    const char *title, *advice;
    Teaching teaching;
    Vec3 from; // it is shown from this x on, and a miss comes back here
    double to; // the x at which it has been learnt
} Lesson;

// Fills in the course. It is made for the default tuning. Free the level when the run is over.
void lessons_level(Level *level);

size_t lessons_count(void);
const Lesson *lessons_at(size_t index);

// Call before each step of a run on that level. Returns the lesson to show, or NULL.
const Lesson *lessons_follow(Run *run);
