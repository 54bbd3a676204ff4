// Generates the start of a seeded course in each view, a slice a frame, to find out whether those
// serve the lab's tuning.
#pragma once

#include "core/course/course.h"

// Zeroed, it has nothing to do.
typedef struct {
    CourseSpec spec;
    Course *course; // of `spec.view`; NULL when the check is over
    double x;       // up to which that has been prepared
} FitCheck;

// Drops any check that is under way. The standard tuning needs none.
void fit_check_start(FitCheck *check, const Tuning *tuning);
void fit_check_stop(FitCheck *check);

// Works for a frame. Returns words, once, if a view does not serve the tuning.
FitWords fit_check_work(FitCheck *check);
