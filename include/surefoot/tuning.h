// The numbers that decide how the runner moves. Whatever takes a `const sf_tuning *` copies what it
// needs, and takes NULL for the default.
#ifndef SUREFOOT_TUNING_H
#define SUREFOOT_TUNING_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sf_tuning sf_tuning;

SF_API sf_tuning *sf_tuning_create(void);
SF_API void sf_tuning_destroy(sf_tuning *tuning);

// Sets a key such as "coyote_time" in every view, or "side.coyote_time" in one.
SF_API bool sf_tuning_set(sf_tuning *tuning, const char *key, double value, sf_problem *error);

// NaN if there is no such key or view.
SF_API double sf_tuning_get(const sf_tuning *tuning, sf_view view, const char *key);

// Applies the text of a tuning file. On an error the tuning is left as it was.
SF_API bool sf_tuning_read(sf_tuning *tuning, const char *text, size_t size, sf_problem *error);

typedef struct sf_key {
    const char *name, *meaning; // they last for ever
    double low, high;
    bool whole; // a count or a switch
    uint64_t reserved[4];
} sf_key;

// Describes the keys from 0 on, and returns false after the last. Their order may change between
// versions.
SF_API bool sf_tuning_key(size_t index, sf_key *key);

#ifdef __cplusplus
}
#endif

#endif
