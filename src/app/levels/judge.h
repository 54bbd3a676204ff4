// Works out the verdict on a level beside the frames: what `check` says, then the route, and then
// any medals.
#pragma once

#include "core/autopilot/proved_route.h"
#include "core/course/check.h"
#include "core/rules/medal.h"
#include "engine/platform/task.h"
#include "engine/ui/icon.h"
#include "engine/ui/label.h"

typedef struct {
    CourseCheck check;
    Error why_unchecked; // empty if it was checked
    // Of a level that is walked.
    size_t missed_coins, dead_ends;
} LevelVerdict;

// Zeroed, it has not been asked.
typedef struct {
    Task *task;
    bool has_verdict, has_route, has_medals;
    LevelVerdict verdict;
    Route route; // the last level's, until `has_route`
    MedalScores medals;
    Buffer ghost; // the replay of the run that set the gold medal
} Judge;

// Gives up the last level, if that is not done. `text` is a small level's.
void judge_ask(Judge *judge, Text text, bool wants_medals);

// The same for a course with a level of any size, and any tuning. Not in a browser, whose workers
// could not reach the copy that this makes.
void judge_ask_of_course(Judge *judge, const CourseSpec *spec);

// Takes in what has been found. Call it once a frame.
void judge_poll(Judge *judge);

void judge_free(Judge *judge);

// Whether there is a verdict, other than that the level could not be checked.
static inline bool judge_has_checked(const Judge *judge) {
    return judge->has_verdict && !judge->verdict.why_unchecked.message[0];
}

// Whether there is a verdict, and it names a place.
bool judge_has_trouble(const Judge *judge);

typedef struct {
    Icon icon;
    Colour colour;
    const char *heading;
    ShortString detail; // may be empty
} VerdictWords;

VerdictWords judge_words(const Judge *judge);

// Draws them as a line or two in `rect`.
void judge_draw(const Judge *judge, Canvas *canvas, Rect rect);
