// Where a course's seed is typed or pasted.
#pragma once

#include "course/course.h"
#include "ui/menu.h"
#include "ui/prompt.h"

typedef enum {
    SEED_NOTHING,
    SEED_RUN, // only with some text
    SEED_PASTE,
    SEED_BACK
} SeedChoice;

// `views` is as for front_page().
SeedChoice seed_page(Menu *menu, char seed[SEED_MAX_BYTES + 1], uint32_t *views,
                     const Prompt *back);
