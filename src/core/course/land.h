// The lie of the land in the three-lane view: what hills and PART_RIVERs, which run right across
// the scenery, make of the ground.
#pragma once

#include "core/course/course.h"

#define CROSSING_BANK 1.5     // metres from a PART_RIVER to level ground
#define CROSSING_LEVEL (-0.8) // the height of its water

// A length of the land, along which nothing changes but steadily. A zeroed Land is level and dry.
typedef struct {
    double from, to;      // x
    double height, slope; // at `from`
    double wet, wetting;  // from 0 to 1 down a bank at `from`, and its change in a metre
    bool is_water;
} Land;

// The land from `x` up to where it next changes, or for `reach` metres.
Land land_from(const Course *course, double x, double reach);

static inline double land_height(const Land *land, double x) {
    return land->height + land->slope * (x - land->from);
}

static inline Land land_at(const Course *course, double x) {
    return land_from(course, x, 0);
}

// Whether feet that went from the height `was` to `feet` have just gone into a PART_RIVER.
bool land_is_splashed(const Course *course, double was, Vec3 feet);
