#include "save/missions.h"

enum {
    RUNGS = 24,
    REPEATED_RUNGS = 12, // the last, which come round again
    MOST_LAPS = 8        // after which their targets stop growing
};

// Each row is a level. The slots are for going far, for the parts in the order that the biomes
// bring them in, and for daring.
// clang-format off
#define IN_ALL(stat, target)  {STAT_##stat, CONDITION_NONE, target}
#define ONE_RUN(stat, target) {STAT_##stat, CONDITION_ONE_RUN, target}
#define NO_BUMP(stat, target) {STAT_##stat, CONDITION_NO_BUMP, target}
static const struct {
    uint8_t stat, condition;
    uint16_t target;
} LADDER[RUNGS][MISSION_COUNT] = {
    {IN_ALL(COINS, 50),           IN_ALL(SPRINGS, 2),        IN_ALL(JUMPS, 25)},
    {ONE_RUN(METRES, 300),        IN_ALL(ROPES, 3),          IN_ALL(NEAR_MISSES, 2)},
    {IN_ALL(GATES, 2),            IN_ALL(LOGS, 4),           IN_ALL(HARD_ROADS, 1)},
    {IN_ALL(COIN_LINES, 4),       IN_ALL(SMASHES, 3),        IN_ALL(CHAINS, 2)},
    {IN_ALL(LANES_COINS, 150),    IN_ALL(ARCHES, 6),         IN_ALL(SIDE_ROADS, 3)},
    {ONE_RUN(METRES, 1000),       IN_ALL(WALL_JUMPS, 15),    IN_ALL(LANES_ROADS, 3)},
    {IN_ALL(FLOW_METRES, 300),    IN_ALL(BOUNCES, 5),        IN_ALL(SURGES, 1)},
    {IN_ALL(SIDE_COINS, 400),     IN_ALL(CRUMBLES, 10),      IN_ALL(WALLS_ROADS, 3)},
    {ONE_RUN(COINS, 250),         IN_ALL(DEER, 2),           ONE_RUN(NEAR_MISSES, 6)},
    {IN_ALL(WALLS_COINS, 250),    ONE_RUN(ROPES, 10),        ONE_RUN(HARD_ROADS, 3)},
    {NO_BUMP(METRES, 1500),       ONE_RUN(SMASHES, 6),       ONE_RUN(CHAINS, 6)},
    {IN_ALL(KITES, 3),            IN_ALL(UPDRAFTS, 6),       IN_ALL(SIDE_ROADS, 20)},
    {ONE_RUN(COIN_LINES, 15),     IN_ALL(RINGS, 15),         IN_ALL(SURGES, 8)},
    {ONE_RUN(FLOW_METRES, 1000),  ONE_RUN(WALL_METRES, 400), NO_BUMP(HARD_ROADS, 6)},
    {ONE_RUN(METRES, 2500),       ONE_RUN(BOUNCES, 10),      IN_ALL(LANES_ROADS, 25)},
    {ONE_RUN(COINS, 800),         IN_ALL(ICE_METRES, 200),   IN_ALL(WALLS_ROADS, 25)},
    {NO_BUMP(GATES, 5),           ONE_RUN(SPRINGS, 15),      ONE_RUN(SURGES, 2)},
    {IN_ALL(KITES, 15),           ONE_RUN(RINGS, 12),        ONE_RUN(HARD_ROADS, 12)},
    {ONE_RUN(FLOW_METRES, 2500),  IN_ALL(LIFTS, 6),          ONE_RUN(NEAR_MISSES, 25)},
    {ONE_RUN(METRES, 4500),       ONE_RUN(CRUMBLES, 25),     ONE_RUN(CHAINS, 25)},
    {ONE_RUN(COINS, 1800),        ONE_RUN(UPDRAFTS, 8),      NO_BUMP(HARD_ROADS, 15)},
    {NO_BUMP(METRES, 4000),       ONE_RUN(ICE_METRES, 200),  ONE_RUN(SURGES, 4)},
    {ONE_RUN(FLOW_METRES, 5000),  ONE_RUN(SMASHES, 25),      ONE_RUN(HARD_ROADS, 28)},
    {ONE_RUN(METRES, 8000),       ONE_RUN(LIFTS, 10),        NO_BUMP(HARD_ROADS, 25)},
};
// clang-format on

Mission mission_make(uint32_t slot, uint32_t level) {
    const uint32_t first = RUNGS - REPEATED_RUNGS;
    const uint32_t laps = level < first ? 0 : (level - first) / REPEATED_RUNGS;
    const uint32_t rung = level - laps * REPEATED_RUNGS;
    return (Mission){
        {.stat = LADDER[rung][slot].stat,
         .condition = LADDER[rung][slot].condition,
         .target = LADDER[rung][slot].target * (2 + (laps < MOST_LAPS ? laps : MOST_LAPS)) / 2},
        level};
}

void mission_tracker_begin(MissionTracker *tracker, const Mission *missions) {
    *tracker = (MissionTracker){0};
    for (uint32_t i = 0; i < MISSION_COUNT; i++) {
        tracker->at[i] = missions[i];
        tracker->carried[i] = missions[i].quest.progress;
        tracker->since[i].of[missions[i].quest.stat] = -(double)tracker->carried[i];
    }
}

bool mission_tracker_follow(MissionTracker *tracker, const Stats *now) {
    bool done = false;
    for (uint32_t i = 0; i < MISSION_COUNT; i++) {
        Quest *quest = &tracker->at[i].quest;
        done |= quest_follow(quest, &tracker->since[i], now);
        if (quest->state == QUEST_FAILED) {
            quest->state = QUEST_OPEN;
            quest->progress = 0;
            tracker->since[i] = *now;
        }
    }
    return done;
}

MissionProgress mission_tracker_take_progress(MissionTracker *tracker, uint32_t slot) {
    const Mission *mission = &tracker->at[slot];
    const Quest *quest = &mission->quest;
    if (quest->condition != CONDITION_NONE)
        return (MissionProgress){mission->level, quest->state == QUEST_DONE ? quest->target : 0};
    const uint32_t gain = quest->progress - tracker->carried[slot];
    tracker->carried[slot] = quest->progress;
    return (MissionProgress){mission->level, gain};
}

bool mission_advance(Mission *mission, MissionProgress progress) {
    Quest *quest = &mission->quest;
    if (progress.level != mission->level)
        return false;
    quest->progress = (uint32_t)min_of((double)quest->progress + progress.gain, quest->target);
    if (quest->progress == quest->target)
        quest->state = QUEST_DONE;
    return quest->state == QUEST_DONE;
}
