// What the store's own files share.
#pragma once

#include "game/recorder.h"
#include "save/change.h"
#include "save/store.h"
#include "save/vault.h"

// The run under way.
typedef struct {
    const Run *run; // NULL if there is none, or it is of a level
    Help help;
    Recorder *recorder;
    uint32_t tick; // the last that was recorded
    Buffer replay; // with all its room from the start
    Pursuit pursuit;
    Totals banked; // how much of it is already in the profile
    // In Adventure.
    Totals at_plaza;
    Journey journey;
    bool journey_is_due, journey_is_saved;
    uint64_t replaces; // the adventure_key() of the one that was saved when it began
} Outing;

struct Store {
    Profile profile; // the file as last read, with the pending changes
    bool has_vault;
    Vault vault;
    Change *pending;
    size_t pending_count, pending_capacity;
    Notices notices;
    bool failing; // and the player has been told
    Outing outing;
};

// Takes over the change's replay.
RunReport store_commit(Store *store, const Change *change);

void store_clear_pending(Store *store);
