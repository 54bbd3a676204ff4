// Proves a first-person proposal from where the last one's routes ended, and lays coins along its
// safe route.
#pragma once

#include "core/generator/proposal.h"

typedef struct WallProver WallProver;

// Proves with the tuning of `move_context`, on geometry of its own.
WallProver *wall_prover_create(const MoveContext *move_context);
void wall_prover_destroy(WallProver *prover);

// The proposal is one piece. It must stay where it is until there is a verdict. `window` is in
// ticks.
void wall_prover_start(WallProver *prover, Proposal *proposal, uint32_t window);
Verdict wall_prover_resume(WallProver *prover, int64_t *ticks_left);

// Forgets the last terrace, for a course that begins anew after a gate.
void wall_prover_reset(WallProver *prover);

// Takes the proposal as laid, proved or not: the next one starts on its terrace.
void wall_prover_accept(WallProver *prover);
