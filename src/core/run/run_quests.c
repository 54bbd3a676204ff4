// The quest board of each plaza: proved a slice at a time while the runner comes up to it, or else
// taken from a replay.
#include <string.h>

#include "core/run/run_internal.h"

enum {
    QUEST_SLICE_TICKS = 5000
};

// Finds the plaza that the runner is heading for, if it needs a board. A seeded course knows its
// gates some 15 s or more ahead. A replay's next plaza may be one that it never reached.
static bool find_plaza_to_validate(const Run *run, PlazaCheckpoint *plaza) {
    if (!run->validators[ROAD_CALM] || run->is_validating)
        return false;
    *plaza = run->adventure.progress.at;
    if (run->scripted_move.kind == SCRIPTED_PLAZA_IN || (run->adventure.in_plaza && !plaza->road))
        return !quest_boards_find(run->stored_boards, plaza->plaza);
    const Gate *gate = run_next_gate(run);
    if (!gate || !run_gate_leads_to_plaza(run, gate) || course_spec(run->course)->level ||
        run->stored_boards.count)
        return false;
    *plaza = run_plaza_beyond(run, gate);
    return true;
}

static bool validate(Run *run, PlazaCheckpoint plaza, Road road, int64_t *ticks_left) {
    plaza.road = road;
    return quest_validator_work(run->validators[road], plaza, ticks_left);
}

int64_t run_validate_quests(Run *run) {
    PlazaCheckpoint plaza;
    int64_t ticks_left = QUEST_SLICE_TICKS;
    if (!run->may_stall && find_plaza_to_validate(run, &plaza) &&
        validate(run, plaza, ROAD_CALM, &ticks_left))
        validate(run, plaza, ROAD_WILD, &ticks_left);
    return QUEST_SLICE_TICKS - ticks_left;
}

bool run_prepare_choice(Run *run, uint8_t choice, int64_t *ticks_left) {
    const Road road = adventure_road_of(&run->adventure, choice);
    PlazaCheckpoint plaza;
    return !road || !find_plaza_to_validate(run, &plaza) || validate(run, plaza, road, ticks_left);
}

void run_offer_quests(Run *run, const QuestBoard *board) {
    Adventure *adventure = &run->adventure;
    adventure->quest_count = board->count;
    for (uint32_t i = 0; i < board->count; i++) {
        Quest *quest = &adventure->quests[i];
        const bool is_done = adventure_has_done(adventure, i);
        *quest = board->quests[i];
        quest->state = is_done ? QUEST_DONE : QUEST_OPEN;
        quest->progress = is_done ? quest->target : 0;
    }
}

static void offer_validated_quests(Run *run) {
    const PlazaCheckpoint plaza = run->adventure.progress.at;
    QuestBoard board = {.plaza = plaza.plaza};
    board.count = quest_validator_report(run->validators[plaza.road], plaza, board.quests);
    run_offer_quests(run, &board);
}

void run_offer_road_quests(Run *run) {
    const QuestBoard *stored =
        quest_boards_find(run->stored_boards, run->adventure.progress.at.plaza);
    if (stored)
        run_offer_quests(run, stored);
    else
        offer_validated_quests(run);
}

bool run_find_quests(Run *run, int64_t *ticks_left) {
    if (!run->awaits_quests)
        return true;
    const PlazaCheckpoint plaza = run->adventure.progress.at;
    if (!run->validators[plaza.road]) // a run that was resumed in another mode
        run->validators[plaza.road] = quest_validator_create(course_spec(run->course));
    if (!validate(run, plaza, plaza.road, ticks_left))
        return false;
    offer_validated_quests(run);
    run->awaits_quests = false;
    return true;
}

QuestBoard run_quest_board(const Run *run) {
    if (!run->adventure.progress.at.road)
        return (QuestBoard){0};
    QuestBoard board = {.plaza = run->adventure.progress.at.plaza,
                        .count = run->adventure.quest_count};
    memcpy(board.quests, run->adventure.quests, sizeof board.quests);
    return board;
}
