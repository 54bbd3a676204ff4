// What the other headers share.
//
// Units are metres and seconds. x runs along the course, y is up, and z is to the right of someone
// facing +x.
//
// No struct ever changes its size, and no field its place: later versions take new fields out of
// `reserved`, with zero meaning "as before". So zero a struct before filling it in, and leave
// `reserved` alone. What the library returns may gain enum values, event bits and kinds.
#ifndef SUREFOOT_BASE_H
#define SUREFOOT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(_WIN32) && defined(SF_BUILDING_LIBRARY)
#define SF_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SF_API __attribute__((visibility("default")))
#else
#define SF_API
#endif

#define SF_VERSION "0.1.0"
#define SF_VERSION_NUMBER 100 // major * 10000 + minor * 100 + patch

// A step is always this share of a second.
#define SF_TICKS_PER_SECOND 120

typedef struct sf_vec3 {
    double x, y, z;
} sf_vec3;

typedef struct sf_box {
    sf_vec3 min, max;
} sf_box;

typedef enum sf_view {
    SF_VIEW_SIDE,
    SF_VIEW_LANES,
    SF_VIEW_WALLS,
    SF_VIEW_ALL // only of a seeded course, which then passes through the three
} sf_view;

// Why a call failed, in words for the person who supplied the input. A call that succeeds leaves
// it alone, and any `sf_problem *` may be NULL.
typedef struct sf_problem {
    uint32_t line; // from 1; 0 when no one line is at fault
    char message[320];
    uint64_t reserved[4];
} sf_problem;

// SF_VERSION and SF_VERSION_NUMBER of the library that is running.
SF_API const char *sf_version(void);
SF_API uint32_t sf_version_number(void);

#ifdef __cplusplus
}
#endif

#endif
