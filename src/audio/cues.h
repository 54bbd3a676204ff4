// The sound effects, each a few notes.
#pragma once

#include "audio/cue.h"
#include "audio/synth.h"
#include "base/rng.h"

// Returns the seconds for which the music should give way to it.
float cue_start(Cue cue, Manner manner, Rng *rng, Synth *synth);
