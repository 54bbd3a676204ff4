#include "app/seed.h"

#include <stdio.h>

#include "base/memory.h"

static const char *const qualities[] = {
    "amber", "bold",  "brave", "brisk",  "calm",  "clear", "dusky", "eager",
    "early", "fleet", "fond",  "glad",   "green", "hardy", "hazy",  "jolly",
    "keen",  "lucky", "merry", "misty",  "mossy", "noble", "proud", "quiet",
    "rosy",  "rusty", "shy",   "silver", "sunny", "swift", "wild",  "windy"};

static const char *const things[] = {
    "acorn", "aspen", "badger", "birch", "brook", "cedar", "clover", "crow",
    "dell",  "elm",   "fern",   "finch", "glade", "hazel", "heron",  "hill",
    "ivy",   "lark",  "maple",  "marsh", "moth",  "oak",   "otter",  "owl",
    "pine",  "raven", "ridge",  "robin", "stoat", "trail", "willow", "wren"};

void seed_invent(Rng *rng, char seed[SEED_MAX_BYTES + 1]) {
    const char *quality = qualities[rng_next(rng) % COUNT_OF(qualities)];
    const char *thing = things[rng_next(rng) % COUNT_OF(things)];
    (void)snprintf(seed, SEED_MAX_BYTES + 1, "%s-%s-%d", quality, thing, rng_int(rng, 10, 99));
}

void seed_of_day(time_t moment, char *seed) {
    struct tm day;
    (void)strftime(seed, sizeof "daily-2026-01-31", "daily-%Y-%m-%d", gmtime_r(&moment, &day));
}
