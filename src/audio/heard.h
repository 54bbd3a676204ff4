// All that there is to hear just now. A run and the menus write it, and the mixer reads it.
#pragma once

#include "audio/beds.h"
#include "audio/cues.h"
#include "audio/music.h"

// Zeroed, it is the first biome with nobody running.
typedef struct {
    Touch cues[CUE_COUNT]; // waiting to be played: one of each, however many ticks go by first
    BedGoal beds[BED_COUNT];
    Mood mood;
    float age; // seconds of sound since a run's last tick
} Heard;

void heard_cue(Heard *heard, Cue cue);
void heard_drop_cues(Heard *heard);

// A run that has stopped ticking, as in a pause, soon loses its wind and its drums.
void heard_let_pass(Heard *heard, float seconds);
