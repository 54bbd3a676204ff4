// The numbers that decide how the runner moves. Whatever takes a tuning copies it, and takes NULL
// for the default.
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
SF_API bool sf_tuning_set(sf_tuning *tuning, const char *key, double value, sf_error *error);

// NaN if there is no such key or view.
SF_API double sf_tuning_get(const sf_tuning *tuning, sf_view view, const char *key);

// Applies the text of a tuning file. On an error the tuning is left as it was.
SF_API bool sf_tuning_read(sf_tuning *tuning, const char *text, size_t size, sf_error *error);

typedef struct {
    const char *name, *meaning;
    double low, high;
    bool whole; // a count or a switch
} sf_key;

// Describes the keys from 0 on, and returns false after the last.
SF_API bool sf_tuning_key(size_t index, sf_key *key);

#ifdef __cplusplus
}
#endif

#endif
