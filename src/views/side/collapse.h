// The ground that falls away behind the runner in a surge. It is only a picture: triangles that
// have been drawn as usual are moved, a block at a time.
#pragma once

#include "core/run/run.h"
#include "engine/mesh/model_mark.h"
#include "engine/render/model.h"
#include "scene/art/tile_grid.h"

// Nothing falls that is less than this many metres behind the runner.
#define COLLAPSE_GAP 2.0

enum {
    COLLAPSE_COLUMNS = 64 // any further behind the edge is long gone
};

// A zeroed Collapse has let nothing fall.
typedef struct {
    bool has_begun;
    int64_t from, edge;           // the columns from the one, and before the other, have broken off
    double age[COLLAPSE_COLUMNS]; // seconds since each did, counting back from the edge
} Collapse;

void collapse_reset(Collapse *collapse, const Run *run);

// Call after every run_step().
void collapse_tick(Collapse *collapse, const Run *run);

// Whether anything between two values of x has broken off.
bool collapse_reaches(const Collapse *collapse, double from, double to);

// What is falling, in one frame.
typedef struct {
    const Collapse *collapse;
    double blend;
    const TileGrid *grid; // for earth, which falls in slabs; NULL for what is torn off in scraps
    double left, bottom;  // of the picture, beyond which a block is gone
} Falling;

// Adds the triangles of `from`, which stands at `place`, to `to`, which stands at `origin`.
void collapse_copy(const Falling *falling, const Model *from, Vec3 place, Model *to, Vec3 origin);

// Moves the triangles that have been drawn since `start`.
void collapse_move(const Falling *falling, ModelMark start, Vec3 origin);
