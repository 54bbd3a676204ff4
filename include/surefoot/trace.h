// How the controller asks a host about its world.
#ifndef SUREFOOT_TRACE_H
#define SUREFOOT_TRACE_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

// A box that is about to move, and what it meets. The controller keeps the box about 1 mm clear of
// everything by itself, so answer for the true surfaces.
typedef struct sf_trace {
    // The question. `delta` may be zero.
    sf_box box;
    sf_vec3 delta;
    sf_box reach; // covers the whole move: nothing outside it matters
    // The answer, which starts as "nothing".
    double fraction; // of `delta` before the first solid that the box starts outside; 1 for none
    sf_vec3 normal;  // unit, out of that solid
    bool inside;     // the box starts in a solid; touching does not count
    bool hurt;       // the box touches a deadly thing anywhere on the move
    uint64_t reserved[8];
} sf_trace;

// Fills in the answer: by itself, or by calling sf_trace_shape() for each thing in reach. It must
// not change the world, since the controller also asks about moves that it does not make. Nor may
// it call the controller that is asking, or keep `trace`.
typedef void (*sf_trace_fn)(void *user, sf_trace *trace);

typedef enum sf_shape {
    SF_SHAPE_SOLID,
    SF_SHAPE_RAMP_UP, // the lower half of the box, rising along +x
    SF_SHAPE_RAMP_DOWN,
    SF_SHAPE_ONE_WAY, // only its top, and only from above
    SF_SHAPE_HAZARD
} sf_shape;

// Brings the answer up to date with one more thing. In a 2D world give things some depth, such as z
// from -1 to 1.
SF_API void sf_trace_shape(sf_trace *trace, sf_shape shape, sf_box box);

#ifdef __cplusplus
}
#endif

#endif
