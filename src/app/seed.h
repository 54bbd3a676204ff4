// Seeds that a person can read off the screen, say aloud and type.
#pragma once

#include "base/rng.h"
#include "course/course.h"

// Such as "amber-heron-42".
void seed_invent(Rng *rng, char seed[SEED_MAX_BYTES + 1]);
