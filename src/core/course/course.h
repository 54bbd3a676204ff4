// The course near the runner. A seeded course is endless: it is generated and proved ahead, a
// little each tick, and forgotten behind. A level is all there from the start.
#pragma once

#include "core/course/tuning_fit.h"
#include "core/world/course_spec.h"
#include "core/world/piece.h"

typedef struct Course Course;

// Whether runs on this course count for high scores: standard tuning, no assists, and no pieces of
// the player's own.
bool course_is_standard(const CourseSpec *spec);

// As course_is_standard(), but a level's own tuning counts as standard.
bool course_is_as_made(const CourseSpec *spec);

// Whether it is an ordinary platformer's level: all in the side view, with `auto_run` off.
bool course_spec_is_walked(const CourseSpec *spec);

// After course_advance(x), pieces cover at least this much either side of x, where there are any.
enum {
    COURSE_BEHIND_METRES = 64,
    COURSE_AHEAD_METRES = 160
};

// Whether the runner's body fits where the course starts. Ask before course_create().
bool course_start_fits(const CourseSpec *spec, Error *error);

Course *course_create(const CourseSpec *spec);
void course_destroy(Course *course);

// course_create() in slices, since proving the first pieces takes up to 40 ms. course_prepare()
// works for about `*ticks_left` controller ticks, subtracts what it used, and returns whether the
// course is ready.
Course *course_create_unprepared(const CourseSpec *spec);
bool course_prepare(Course *course, int64_t *ticks_left);

// As course_prepare(), for a runner at `x`, so that course_advance() need not hurry.
bool course_prepare_at(Course *course, double x, int64_t *ticks_left);

// Call once a tick with the runner's x. Returns about how many controller ticks it spent on proofs.
int64_t course_advance(Course *course, double x);

// Call while the runner stands in that plaza.
void course_take_road(Course *course, PlazaCheckpoint plaza);

const CourseSpec *course_spec(const Course *course);

// Of all that a seeded course has generated so far.
const TuningFit *course_fit(const Course *course);

// For the random streams of whatever decorates the course.
uint64_t course_seed(const Course *course);

// As course_seed(), before the course is created.
uint64_t course_spec_seed(const CourseSpec *spec);

// Where distance counts from, even on a course that is taken up at a plaza.
Vec3 course_start(const Course *course);

// The runner as the course begins.
Runner course_spawn(const Course *course);

// The x to pass. Infinite for an endless course, for a Daily until that much is generated, and for
// a level that is walked to an exit.
double course_finish(const Course *course);

bool course_is_walked(const Course *course);

// Whether the runner is past the finish, or at an exit.
bool course_is_finished(const Course *course, const Runner *runner);

// Whether it comes from a seed, or is a seed's as a replay has stored it.
bool course_is_generated(const Course *course);

Twist course_spec_twist(const CourseSpec *spec);

// A Daily is the same for everyone, so its twist says who runs it. A level may say so too.
Character course_spec_character(const CourseSpec *spec);

// Falling below this height kills.
double course_kill_y(const Course *course);

// The pieces that overlap `from` to `to`. They last until the next course_advance().
Pieces course_pieces(const Course *course, double from, double to);

// The collision world of the pieces that the course holds.
const World *course_world(const Course *course);

// What the controller needs to step a runner on this course.
const MoveContext *course_move_context(const Course *course);

// As course_move_context(), for a course whose pieces are in `world`.
MoveContext course_spec_move_context(const CourseSpec *spec, const World *world);

View course_start_view(const Course *course);

// The first `metres` of a seeded course, and on to its next rest point or its finish, as a level
// that finishes there. Free it with level_free().
void course_unroll(const CourseSpec *spec, double metres, Level *level);
