// One change to a profile, kept apart from any profile. It can thus be applied again to whatever
// another copy of the game has saved meanwhile.
#pragma once

#include "save/profile.h"
#include "save/report.h"

// Parts that are zeroed change nothing.
typedef struct {
    Totals totals; // to add
    Stride strides[MISSION_COUNT];
    bool ranks;
    KeptReplay run;   // ranked if `ranks`, and shelved if there is a replay
    Buffer replay;    // owned
    uint64_t dropped; // the adventure_key() of one to forget
    bool saves_adventure;
    SavedAdventure adventure;
    bool wears_scarf, wears_trail;
    Worn worn;
    bool teaches;
} Change;

// Tells adventures apart, from whichever plaza they go on.
uint64_t adventure_key(const CourseSpec *spec);

// The report lacks `coins_before` and `unlocked`, since a run may be saved in several changes.
RunReport change_apply(const Change *change, Profile *profile, bool with_replay);
