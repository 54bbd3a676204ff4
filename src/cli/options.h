// The command line, parsed and checked. options.c declares each flag once, with the commands that
// take it.
#pragma once

#include "course/course.h"
#include "render/quality.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_NO = 1,        // the answer is no, or the system failed
    EXIT_BAD_INPUT = 2, // bad usage, or a bad or damaged file
} ExitStatus;

// A path is NULL when its flag was not given.
typedef struct {
    CourseSpec course; // with the level and the tuning loaded
    bool has_course;   // --seed or --level was given
    const char *level_path, *output, *record, *replay;
    bool autoplay;
    uint32_t jitter_ms;
    double at;             // metres
    int32_t width, height; // 1280x720 unless given
    Quality quality;
} Options;
