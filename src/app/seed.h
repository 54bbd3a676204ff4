// Seeds that a person can read off the screen, say aloud and type.
#pragma once

#include <time.h>

#include "base/rng.h"
#include "course/course.h"

// Such as "amber-heron-42".
void seed_invent(Rng *rng, char seed[SEED_MAX_BYTES + 1]);

// The seed of the Daily course for the UTC day that holds this moment: "daily-2026-01-31".
void seed_of_day(time_t moment, char *seed);
