// Proves as much of a level's stretch as can be played, at the widest window that it leaves.
#pragma once

#include "core/proof/prove_course.h"

typedef struct LevelStudy LevelStudy;

// `most` is the widest window of interest, in ticks.
LevelStudy *level_study_create(const CourseProofSpec *spec, uint32_t most);
void level_study_destroy(LevelStudy *study);

// Works for about `*ticks_left` controller ticks, and subtracts what it used. Returns whether it is
// done. Call the functions below only then, except that the proof may be held from the start.
bool level_study_work(LevelStudy *study, int64_t *ticks_left);

// The x as far as which there is a route, and its window in ticks.
double level_study_finish(const LevelStudy *study);
uint32_t level_study_window(const LevelStudy *study);

// The proof at that finish and window.
const CourseProof *level_study_proof(const LevelStudy *study);
