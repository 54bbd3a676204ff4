// Adventure's own state: the plazas between the sections, with their quest board and shop.
#pragma once

#include "core/base/bytes.h"
#include "core/rules/powerup.h"
#include "core/rules/quest.h"
#include "core/world/view_schedule.h"

enum {
    QUESTS_TAKEN_MOST = 2,
    DISCOUNT_MOST = 75, // per cent, of all quests together
    LAST_PLAZA = 10     // where the letter is delivered
};

// Which of the towns a plaza is in, from 0. Past the last, the road goes round the others again.
static inline uint32_t town_index(uint32_t plaza) {
    return plaza > LAST_PLAZA ? (plaza - LAST_PLAZA - 1) % (LAST_PLAZA - 1) : plaza - (plaza > 0);
}

// The values of Input.choice. Replays store these numbers. A choice that is not allowed does
// nothing.
typedef enum {
    CHOICE_NONE = 0,
    CHOICE_LEAVE = 1,  // on to the next section
    CHOICE_RETIRE = 2, // end the adventure, from the last plaza on
    CHOICE_QUEST = 8,  // plus its place on the board: take it, or put it back
    CHOICE_BUY = 16,   // plus a Powerup
    CHOICE_ROAD = 32, // plus a Road. There is no going back, and its quests then go up on the board
} Choice;

// All that lasts from one section to the next. With its seed and tuning, this is a saved adventure.
typedef struct {
    PlazaCheckpoint at; // the last plaza that was reached
    uint64_t score;     // as it stood there, like the next three
    uint32_t coins, bumps;
    uint32_t flow; // Flow.points, which a plaza makes whole
    uint32_t spent;
    uint32_t quests_done;
    uint8_t discount; // per cent
    uint8_t taken;    // a bit for each quest on the board
    uint8_t done;     // those of `taken` that are complete, and are paid at the next plaza
    uint8_t levels[POWERUP_COUNT];
} AdventureSave;

void adventure_save_put(Buffer *out, const AdventureSave *progress);

// Sets `bytes->failed` if the save is invalid.
AdventureSave adventure_save_take(Bytes *bytes);

// Counts finished quests, including those not yet paid.
uint32_t adventure_save_quests_done(const AdventureSave *progress);

typedef struct {
    Powerup powerup;
    uint32_t level, paid;
} Purchase;

typedef struct {
    AdventureSave progress;
    bool in_plaza; // standing there, so that choices count
    // In a plaza, the quests on the board. Outside one, those that were taken are under way.
    Quest quests[QUESTS_OFFERED];
    uint32_t quest_count;
    Stats start; // the run's stats on leaving the plaza
    // The latest visit to a plaza.
    Quest outcomes[QUESTS_TAKEN_MOST]; // the quests of the section before it
    uint32_t outcome_count;
    AdventureSave arrival;
    Purchase purchases[POWERUP_COUNT * POWERUP_MOST_LEVEL];
    uint32_t purchase_count;
} Adventure;

static inline bool adventure_has_taken(const Adventure *adventure, uint32_t quest) {
    return adventure->progress.taken >> quest & 1;
}

static inline bool adventure_has_done(const Adventure *adventure, uint32_t quest) {
    return adventure->progress.done >> quest & 1;
}

// The coins that there are to spend in a plaza.
static inline uint32_t adventure_save_purse(const AdventureSave *progress) {
    return progress->coins - progress->spent;
}

// The price of a power-up's next level, before the discount and after it. 0 if there is no next
// level.
uint32_t shop_full_price(const AdventureSave *progress, Powerup powerup);
uint32_t shop_price(const AdventureSave *progress, Powerup powerup);

// The road that this choice settles on, or ROAD_UNCHOSEN. Taking a quest or leaving, with none
// chosen, takes the calm one.
Road adventure_road_of(const Adventure *adventure, uint8_t choice);

// Whether a choice would do anything now, other than settle the road.
bool adventure_allows(const Adventure *adventure, uint8_t choice);

// Takes or puts back a quest, or buys. Returns the events.
Events adventure_choose(Adventure *adventure, uint8_t choice);

// Brings the quests that are under way up to date. Returns the events.
Events adventure_follow(Adventure *adventure, const Stats *now);

// Pays for the quests that were completed, and clears the board.
void adventure_settle(Adventure *adventure);
