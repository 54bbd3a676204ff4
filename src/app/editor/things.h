// The things of a draft as shapes: where each is, and moving and cutting them.
#pragma once

#include "app/editor/draft.h"

// A zeroed list is empty. Release `at` with free().
typedef struct {
    LevelThing *at;
    size_t count, capacity;
} ThingList;

void thing_list_add(ThingList *list, LevelThing thing);

static inline LevelThing thing_of_part(PartKind kind, Box box) {
    return (LevelThing){THING_PART, part_in(kind, box)};
}

// The space that it takes up. The finish and a gate reach far up, down and across.
Box thing_bounds(const LevelThing *thing);

// Whether it lies across the whole course, so that only its x counts.
bool thing_is_line(const LevelThing *thing);

// Whether it is plain ground of any view, which a course is mostly made of.
bool thing_is_ground(const LevelThing *thing);

// What keeps to a lane stays in the three, and what spans the path stays on it.
LevelThing thing_moved(LevelThing thing, Vec3 by);

// Takes `hole`, along x and y, out of the thing with this index. One that cannot be cut is removed.
void draft_carve(Draft *draft, size_t index, Box hole);

// Makes room at `x`: moves all beyond it by `by`, and parts the ground there.
void draft_open_gap(Draft *draft, double x, Vec3 by);

// The top of the ground that the runner would be on at `at`, as the last commit left it, or else
// the nearest end of any.
Vec3 draft_ground_near(const Draft *draft, Vec3 at);
