// The director decides what comes next in a seeded course: a phrase, a part's first meeting, a
// fork, a surge or a breath. It does so alike for every view, from that view's repertoire.
#pragma once

#include "core/generator/proposal.h"
#include "core/world/pickup.h"

typedef enum {
    USE_ANYWHERE,
    USE_SURGE_START,
    USE_SURGE,
    USE_SURGE_END // short, for when too little of a surge is left for another
} PhraseUse;

enum {
    PHRASE_ATTEMPTS = 5 // after which a section is a breath
};

// All that the director needs to know of a phrase.
typedef struct {
    const char *name;
    PhraseUse use;
    double from_metres;
    bool is_fork;
    bool is_meeting;   // nothing in it can kill, so it is where its parts are first met
    bool is_misplaced; // it cannot start from where the course has got to
    PartKinds parts;
    PartKinds may_be_unmet; // of those, such as the spring and the rope of a first fork
    PartKinds met;          // by a runner who has passed it on any road
    uint32_t presses;
    bool spends_air_jump;
} PhraseTraits;

typedef struct {
    View view;
    const size_t *count;
    PhraseTraits (*traits)(size_t phrase, const GenRequest *request);
    // Adds the phrase to an empty proposal. Fails, and leaves the proposal empty, if this runner
    // cannot play it or it does not fit. A fork's hard road holds the `prize`.
    bool (*lay)(size_t phrase, const GenRequest *request, PickupKind prize, Proposal *proposal);
    // Adds the easier ground that goes between phrases, and sets `next->plain`.
    void (*breathe)(const GenRequest *request, Proposal *proposal, GenCursor *next);
    // The chance of a breath after a phrase, at the start. It falls to none with mastery.
    double breath_chance;
} Repertoire;

// The parts with rules of their own, which a biome brings in and a runner has to meet.
#define MET_PARTS                                                                                  \
    (PART_BIT(PART_SPRING) | PART_BIT(PART_ROPE) | PART_BIT(PART_BRAMBLE) | PART_BIT(PART_CROW) |  \
     PART_BIT(PART_CRUMBLE) | PART_BIT(PART_UPDRAFT) | PART_BIT(PART_RING) | PART_BIT(PART_ICE) |  \
     PART_BIT(PART_LIFT) | PART_BIT(PART_LIGHTNING))

// The parts that a first fork may have before they have been met.
#define FORK_OPENERS (PART_BIT(PART_SPRING) | PART_BIT(PART_ROPE))

// Picks a fork, or another phrase, that suits the place and what has come before it. Fails if none
// does.
bool director_pick(const Repertoire *repertoire, const GenRequest *request, Rng *rng, bool fork,
                   PhraseUse use, size_t *pick);

// Fills in an empty proposal, and returns where the course will end if that is placed.
GenCursor director_propose(const Repertoire *repertoire, const GenRequest *asked,
                           Proposal *proposal);

// Counts the proposal's phrases as laid, so that they are not picked again for a while.
void director_note_laid(const Proposal *proposal, ViewHistory *history);

// Puts `prize` in place of the first coin of the hard road that lies past the prize's place on it.
void proposal_place_prize(Proposal *proposal, const Box *road, PickupKind prize);
