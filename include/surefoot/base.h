// What the other headers share.
//
// Units are metres and seconds. x runs along the course, y is up, and z is to the right of someone
// facing +x. Zero a struct before filling it in: later versions may add fields at its end.
#ifndef SUREFOOT_BASE_H
#define SUREFOOT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define SF_API __attribute__((visibility("default")))
#else
#define SF_API
#endif

#define SF_VERSION "0.1.0"

// A step is always this share of a second.
#define SF_TICKS_PER_SECOND 120

typedef struct {
    double x, y, z;
} sf_vec3;

typedef struct {
    sf_vec3 min, max;
} sf_box;

typedef enum {
    SF_VIEW_SIDE,
    SF_VIEW_LANES,
    SF_VIEW_WALLS,
    SF_VIEW_ALL // only of a seeded course, which then passes through the three
} sf_view;

// Why a call failed, in words for the person who supplied the input. Any `sf_error *` may be NULL.
typedef struct {
    uint32_t line; // from 1; 0 when no one line is at fault
    char message[320];
} sf_error;

// The SF_VERSION of the library that is running.
SF_API const char *sf_version(void);

#ifdef __cplusplus
}
#endif

#endif
