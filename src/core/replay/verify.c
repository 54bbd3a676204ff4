#include "core/replay/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/replay/replay_internal.h"

static const struct {
    const char *name, *phrase;
} FAILURES[] = {
    [VERIFY_NONE] = {"none", "verified"},
    [VERIFY_RULES] = {"rules", "recorded under other rules"},
    [VERIFY_GENERATOR] = {"generator", "a true run, but of another version's course"},
    [VERIFY_CHECKPOINT] = {"checkpoint", "its inputs give another run"},
    [VERIFY_COURSE] = {"course", "its course is not its seed's"},
    [VERIFY_PATH] = {"path", "its path is not its run's"},
    [VERIFY_OUTCOME] = {"outcome", "its score is not its run's"},
};

const char *verify_failure_name(VerifyFailure failure) {
    return FAILURES[failure].name;
}

const char *verify_failure_text(VerifyFailure failure) {
    return FAILURES[failure].phrase;
}

struct Verifier {
    const Replay *replay;
    Run *run; // NULL if there is nothing to compare with
    // A resumed `run` starts at once on its stored quests. This one finds the seed's meanwhile, and
    // is NULL once they have been compared.
    Run *first_plaza;
    bool first_board_differs;
    ReplayCursor cursor;
    uint32_t tick;
    Verification found;
    size_t piece;        // the next stored one to compare
    Buffer ours, theirs; // records are compared as they are stored, which covers every field
};

static bool records_match(Verifier *verifier) {
    const bool same = verifier->ours.size == verifier->theirs.size &&
                      memcmp(verifier->ours.data, verifier->theirs.data, verifier->ours.size) == 0;
    verifier->ours.size = verifier->theirs.size = 0;
    return same;
}

static bool course_matches(Verifier *verifier) {
    const Level *stored = &verifier->replay->course;
    const double horizon = verifier->run->runner.position.x + COURSE_AHEAD_METRES;
    for (; verifier->piece < stored->piece_count && stored->pieces[verifier->piece].from < horizon;
         verifier->piece++) {
        const Piece *piece = &stored->pieces[verifier->piece];
        const Pieces built = course_pieces(verifier->run->course, piece->to, piece->to);
        if (!built.count)
            return false;
        codec_put_piece(&verifier->ours, built.at);
        codec_put_piece(&verifier->theirs, piece);
        if (!records_match(verifier))
            return false;
    }
    return stored->pieces[stored->piece_count - 1].to >= horizon;
}

static const QuestBoard *stored_board(const Replay *replay, uint32_t plaza) {
    return quest_boards_find((QuestBoards){replay->boards, replay->board_count}, plaza);
}

static bool board_matches(Verifier *verifier, const Run *run) {
    if (!run->adventure.in_plaza)
        return true;
    const QuestBoard ours = run_quest_board(run);
    const QuestBoard *theirs = stored_board(verifier->replay, ours.plaza);
    if (!theirs)
        return true;
    codec_put_board(&verifier->ours, &ours);
    codec_put_board(&verifier->theirs, theirs);
    return records_match(verifier);
}

// Compares the stored quests of a resumed run's first plaza with the seed's. Returns whether that
// is done.
static bool check_first_board(Verifier *verifier, int64_t *ticks_left) {
    if (!verifier->first_plaza)
        return true;
    if (!run_find_quests(verifier->first_plaza, ticks_left))
        return false;
    verifier->first_board_differs = !board_matches(verifier, verifier->first_plaza);
    run_destroy(verifier->first_plaza);
    verifier->first_plaza = NULL;
    return true;
}

static bool sample_matches(Verifier *verifier, const ReplayTick *record) {
    ReplayTick ours = *record;
    ours.sample = replay_sample(verifier->run);
    const ReplayTick before = {.tick = record->tick - 1};
    codec_put_record(&verifier->ours, &ours, &before);
    codec_put_record(&verifier->theirs, record, &before);
    return records_match(verifier);
}

static bool outcome_matches(Verifier *verifier) {
    const RunSummary ours = run_summary(verifier->run);
    codec_put_summary(&verifier->ours, &ours);
    codec_put_summary(&verifier->theirs, &verifier->replay->outcome);
    return records_match(verifier);
}

// A checkpoint that differs is the best clue to a difference, so a lesser failure does not stop the
// search for one.
static void check_tick(Verifier *verifier) {
    Run *run = verifier->run;
    Verification *found = &verifier->found;
    const uint32_t tick = ++verifier->tick;
    const ReplayTick *record;
    run_step(run, replay_advance(&verifier->cursor, tick, &record));
    if (tick % CHECKPOINT_TICKS == 0 &&
        !(record && record->has_checkpoint && record->checkpoint == (uint32_t)run_hash(run))) {
        *found = (Verification){.failure = VERIFY_CHECKPOINT, .tick = tick};
        return;
    }
    if (found->failure)
        return;
    found->tick = tick;
    if (verifier->replay->seeded && replay_is_of_its_seed(verifier->replay) &&
        !(course_matches(verifier) && board_matches(verifier, run)))
        found->failure = VERIFY_COURSE;
    else if (record && record->has_sample && !sample_matches(verifier, record))
        found->failure = VERIFY_PATH;
}

static void describe(Verification *found, const Replay *replay) {
    char *words = found->words;
    const size_t size = sizeof found->words;
    if (found->failure == VERIFY_GENERATOR)
        (void)snprintf(words, size,
                       "its inputs do give its path and its score of %" PRIu64
                       " on the course that it stores, but that is from "
                       "generator version %" PRIu32
                       " and this is %d, so it cannot be compared with its seed",
                       replay->outcome.score, replay->generator, GENERATOR_VERSION);
    else if (found->failure == VERIFY_RULES && replay_has_our_physics(replay))
        (void)snprintf(words, size,
                       "its quests were made by generator version %" PRIu32
                       " and are not stored in it, so it can only be watched",
                       replay->generator);
    else if (found->failure == VERIFY_RULES && replay->physics == PHYSICS_VERSION)
        (void)snprintf(words, size,
                       "its tuning has '%s', which this version does not accept, so it can only be "
                       "watched",
                       replay->foreign_tuning);
    else if (found->failure == VERIFY_RULES)
        (void)snprintf(words, size,
                       "it was recorded under other rules (version %" PRIu32
                       "; these are version %d), so it can only be watched",
                       replay->physics, PHYSICS_VERSION);
    else if (found->failure == VERIFY_CHECKPOINT)
        (void)snprintf(words, size,
                       "checkpoint %" PRIu32 ", at tick %" PRIu32 ", is the first that differs",
                       found->tick / CHECKPOINT_TICKS, found->tick);
    else if (found->failure == VERIFY_OUTCOME)
        (void)snprintf(words, size,
                       "its last checkpoint, the outcome at tick %" PRIu32
                       ", differs: it claims a score of %" PRIu64 ", and its inputs give %" PRIu64,
                       found->tick, replay->outcome.score, found->outcome.score);
    else if (found->failure)
        (void)snprintf(words, size, "%s, from tick %" PRIu32, verify_failure_text(found->failure),
                       found->tick);
}

Verifier *verifier_create(const Replay *replay) {
    Verifier *verifier = memory_zeroed(1, sizeof *verifier);
    *verifier = (Verifier){.replay = replay, .cursor = replay_begin(replay)};
    const AdventureSave *origin = &replay->origin;
    const QuestBoard *board = origin->at.plaza ? stored_board(replay, origin->at.plaza) : NULL;
    if (!replay_has_our_physics(replay)) {
        verifier->found.failure = VERIFY_RULES;
    } else if (board && replay->seeded && replay_has_our_generator(replay)) {
        verifier->run = run_resume_with_board(&replay->spec, origin, board);
        verifier->first_plaza = run_resume_with_board(&replay->spec, origin, NULL);
    } else {
        verifier->run = replay_create_run(replay, !replay_is_of_its_seed(replay));
    }
    return verifier;
}

void verifier_destroy(Verifier *verifier) {
    if (!verifier)
        return;
    run_destroy(verifier->run);
    run_destroy(verifier->first_plaza);
    buffer_free(&verifier->ours);
    buffer_free(&verifier->theirs);
    free(verifier);
}

// Format 1 stored no quests, so past a plaza a difference may be the generator's and not the
// file's.
static VerifyFailure failure_on_stored_course(const Verifier *verifier) {
    if (!verifier->found.failure)
        return VERIFY_GENERATOR;
    const bool lacks_quests =
        verifier->replay->format == 1 && verifier->run->adventure.progress.at.plaza;
    return lacks_quests ? VERIFY_RULES : verifier->found.failure;
}

static bool has_ticks_to_check(const Verifier *verifier) {
    return verifier->run && verifier->tick < verifier->replay->outcome.ticks &&
           verifier->found.failure != VERIFY_CHECKPOINT;
}

static uint8_t next_choice(const Verifier *verifier) {
    ReplayCursor cursor = verifier->cursor;
    const ReplayTick *record;
    return replay_advance(&cursor, verifier->tick + 1, &record).choice;
}

bool verifier_work(Verifier *verifier, int64_t *ticks_left) {
    if (!check_first_board(verifier, ticks_left))
        return false;
    while (has_ticks_to_check(verifier)) {
        if (*ticks_left <= 0 ||
            !run_prepare_choice(verifier->run, next_choice(verifier), ticks_left))
            return false;
        check_tick(verifier);
        *ticks_left -= verifier->run->step_cost;
    }
    return true;
}

const Verification *verifier_advance(Verifier *verifier, uint32_t tick) {
    Verification *found = &verifier->found;
    const uint32_t last = verifier->replay->outcome.ticks;
    if (verifier->run) {
        while (has_ticks_to_check(verifier)) {
            if (verifier->tick >= tick && !found->failure)
                return NULL;
            check_tick(verifier);
        }
        if (found->failure != VERIFY_CHECKPOINT && !outcome_matches(verifier))
            *found = (Verification){.failure = VERIFY_OUTCOME, .tick = last};
        check_first_board(verifier, &(int64_t){INT64_MAX});
        if (verifier->first_board_differs)
            *found = (Verification){.failure = VERIFY_COURSE, .tick = 1};
        found->outcome = run_summary(verifier->run);
        if (!replay_has_our_generator(verifier->replay))
            found->failure = failure_on_stored_course(verifier);
    }
    describe(found, verifier->replay);
    return found;
}

Verification replay_verify(const Replay *replay) {
    Verifier *verifier = verifier_create(replay);
    const Verification found = *verifier_advance(verifier, UINT32_MAX);
    verifier_destroy(verifier);
    return found;
}
