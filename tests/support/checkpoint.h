// For adventures that are taken up at a plaza without having been played to it.
#pragma once

#include "core/rules/quest.h"
#include "core/world/view_schedule.h"

// The checkpoint of a courier who has met all nine parts, and has chosen the calm road.
#define CHECKPOINT(number, place)                                                                  \
    { .plaza = (number), .met = 0x1FF, .x = (place), .road = ROAD_CALM }

// Quests that no search has proved, which saves the second that one takes. A replay that offers
// them does not verify against its seed.
static inline QuestBoard mock_board(uint32_t plaza) {
    return (QuestBoard){
        plaza,
        QUESTS_OFFERED,
        {{.stat = STAT_COINS, .target = 40, .discount = 10},
         {.stat = STAT_DEER, .condition = CONDITION_NO_BUMP, .target = 3, .discount = 20},
         {.stat = STAT_LANES_COINS,
          .condition = CONDITION_NO_AIR_JUMP,
          .target = 120,
          .discount = 30}}};
}
