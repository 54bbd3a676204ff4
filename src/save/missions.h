// The three standing missions, which count in every mode. Each is a Quest with no discount.
//
// Progress adds up over runs. With a condition it is a streak instead, which begins again with each
// run and each forbidden move, so a mission never fails.
#pragma once

#include "core/rules/quest.h"

enum {
    MISSION_COUNT = 3
};

typedef struct {
    Quest quest;
    uint32_t level; // how many were completed in its slot before it
} Mission;

// The mission slots never track the same statistic.
Mission mission_make(uint32_t slot, uint32_t level);

// The missions during a run. A mission that is done stays, as QUEST_DONE, until the run ends.
typedef struct {
    Mission at[MISSION_COUNT];
    uint32_t carried[MISSION_COUNT]; // progress that is already in the profile
    Stats since[MISSION_COUNT];
} MissionTracker;

void mission_tracker_begin(MissionTracker *tracker, const Mission *missions);

// Returns whether this completed a mission.
bool mission_tracker_follow(MissionTracker *tracker, const Stats *now);

// What a run did for one mission.
typedef struct {
    uint32_t level, gain;
} MissionProgress;

// What the run has done since this was last called.
MissionProgress mission_tracker_take_progress(MissionTracker *tracker, uint32_t slot);

// Adds progress, unless it was made on an earlier mission. Returns whether the mission is done.
bool mission_advance(Mission *mission, MissionProgress progress);
