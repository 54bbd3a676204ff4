// What a run's files share. Private to this folder and the quest validator.
#pragma once

#include "core/controller/controller.h"
#include "core/run/run.h"

static inline void run_emit(Run *run, Event event) {
    run->events |= EVENT_BIT(event);
}

// A run that starts at the end of the plaza that its course begins with, and offers no quests of
// its own.
Run *run_create_for_validator(Course *course);

// score.c

// Updates Run.metres, and scores the new ones.
void run_update_distance(Run *run);

// Acts on a kite that has just been picked up.
void run_use_kite(Run *run);

// Counts a coin that was at `at`.
void run_count_coin(Run *run, Vec3 at);

// run_flow.c

// Call after the controller steps. `near` is the pieces around the runner.
void run_update_flow(Run *run, Pieces near);

// Adds what a feat is worth, unless it was come by in a way that earns nothing.
void run_earn(Run *run, Feat feat);

// Call when coin number `last` of `piece` has been collected.
void run_count_coin_line(Run *run, const Piece *piece, uint32_t last);

// kite.c

// Fails if a gate is too near for a flight.
bool run_launch_kite(Run *run);
void run_steer_kite(Run *run, Input input);
void run_collect_cloud_coins(Run *run, const Box *body);

// run_parts.c

// Call before the controller steps.
void run_prepare_parts(Run *run);

// storm.c

void run_update_storm(Run *run);

// Pays for a surge that has just been outrun.
void run_reward_surge(Run *run);

// run_gates.c

// Starts the scripted move through a gate, if the runner has reached one.
void run_meet_gate(Run *run);

bool run_gate_leads_to_plaza(const Run *run, const Gate *gate);
PlazaCheckpoint run_plaza_beyond(const Run *run, const Gate *gate);

// Advances the scripted move by a tick, and handles its end.
void run_step_scripted_move(Run *run);

// Stops the runner in the adventure's current plaza.
void run_stand_in_plaza(Run *run);

// One tick of standing in a plaza, with the player's Choice.
void run_stay_in_plaza(Run *run, uint8_t choice);

// run_quests.c

// Gives a slice to the quests of a plaza that is coming. Returns the controller ticks that it
// spent.
int64_t run_validate_quests(Run *run);

// Puts the quests of `board` up in the current plaza.
void run_offer_quests(Run *run, const QuestBoard *board);

// Puts up the quests of the road that has just been chosen, and first proves them if need be.
void run_offer_road_quests(Run *run);

// run_powerups.c

void run_grant(Run *run, Powerup powerup, uint32_t amount); // in the unit of PowerupKind.amount

// Spends a shield or a second wind on a bump or a death, if there is one for it.
void run_try_rescue(Run *run);

// Finds the start of the first rest point from `x` on. Failing that, finds the last one before the
// next gate, or before the end of what is sure to have been generated.
bool run_find_rest_point(const Run *run, double x, Vec3 *rest_point);

// The height that a flight from here has to clear.
double run_highest_on_way_to(const Run *run, Vec3 rest_point);

// Takes the runner off its feet, for a flight.
void run_take_off(Run *run);

// Where a head start of this level would put the runner down.
Vec3 run_head_start_end(const Run *run, uint32_t level);
void run_begin_head_start(Run *run, uint32_t level);

// core/autopilot/quest_validator.c, which fills a plaza's quest board

// `spec` is the run's, whose level, if it has one, is ignored.
QuestValidator *quest_validator_create(const CourseSpec *spec);
void quest_validator_destroy(QuestValidator *validator);

// Works on the board of `plaza` for about `*ticks_left` controller ticks, and subtracts what it
// used. Returns whether it has finished. Work on any other plaza is dropped.
bool quest_validator_work(QuestValidator *validator, PlazaCheckpoint plaza, int64_t *ticks_left);

// Finishes, and writes up to QUESTS_OFFERED quests. Returns how many.
uint32_t quest_validator_report(QuestValidator *validator, PlazaCheckpoint plaza, Quest *quests);
