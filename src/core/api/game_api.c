// The public sf_game: a whole run with its autopilot and its replay.
#include "core/api/api_internal.h"
#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/replay/recorder.h"
#include "core/replay/verify.h"

struct sf_game {
    Run *run;
    Autopilot *autopilot; // created on first use
    Input advice;         // for the step after `advised_tick`
    uint32_t advised_tick;
    Recorder *recorder;
    Buffer replay;
};

static bool spec_in(CourseSpec *course, const sf_game_spec *spec, Error *error) {
    if (!spec || !spec->seed == !spec->course)
        return error_set(error, 0, "a game needs either a seed or a course");
    for (size_t i = 0; i < COUNT_OF(spec->reserved); i++)
        if (spec->reserved[i])
            return error_set(error, 0, "the spec was not zeroed, or is for a later version");
    return spec->course ? spec_of_course(course, spec->course, spec->tuning, error)
                        : spec_of_seed(course, spec->seed, spec->view, spec->tuning, error);
}

sf_game *sf_game_create(const sf_game_spec *spec, sf_problem *error) {
    CourseSpec course;
    Error cause;
    if (!spec_in(&course, spec, &cause)) {
        error_out(error, &cause);
        return NULL;
    }
    sf_game *game = memory_zeroed(1, sizeof *game);
    game->run = run_create(&course);
    if (spec->record)
        game->recorder = recorder_create(game->run, recorder_add_to_buffer, &game->replay);
    return game;
}

const void *sf_game_replay(sf_game *game, size_t *size) {
    if (game->recorder)
        recorder_finish(game->recorder);
    game->recorder = NULL;
    if (size)
        *size = game->replay.size;
    return game->replay.data;
}

void sf_game_destroy(sf_game *game) {
    if (!game)
        return;
    sf_game_replay(game, NULL);
    buffer_free(&game->replay);
    autopilot_destroy(game->autopilot);
    run_destroy(game->run);
    free(game);
}

uint32_t sf_game_step(sf_game *game, const sf_input *input) {
    if (game->run->result != RESULT_RUNNING)
        return 0;
    run_step(game->run, input_in(input));
    if (game->recorder)
        recorder_step(game->recorder, game->run->input);
    return (uint32_t)game->run->events;
}

sf_input sf_game_autopilot(sf_game *game) {
    const Run *run = game->run;
    if (game->autopilot && game->advised_tick == run->tick)
        return input_out(game->advice);
    // The autopilot's plan is stale after steps that it has not seen.
    if (!game->autopilot || game->advised_tick + 1 != run->tick) {
        autopilot_destroy(game->autopilot);
        game->autopilot = autopilot_create(run, 0);
    }
    game->advice = autopilot_input(game->autopilot);
    game->advised_tick = run->tick;
    return input_out(game->advice);
}

static sf_outcome outcome_out(RunSummary outcome) {
    static const sf_result RESULTS[] = {
        [RESULT_RUNNING] = SF_RUNNING, [RESULT_FINISHED] = SF_FINISHED, [RESULT_DEAD] = SF_DEAD};
    return (sf_outcome){.result = RESULTS[outcome.result],
                        .ticks = outcome.ticks,
                        .coins = outcome.coins,
                        .bumps = outcome.bumps,
                        .metres = outcome.metres,
                        .score = outcome.score,
                        .hash = outcome.hash};
}

sf_outcome sf_game_outcome(const sf_game *game) {
    return outcome_out(run_summary(game->run));
}

sf_runner sf_game_runner(const sf_game *game) {
    return runner_out(&game->run->runner, &game->run->move_context);
}

double sf_game_storm(const sf_game *game) {
    return game->run->storm;
}

bool sf_game_piece(const sf_game *game, size_t index, sf_piece *piece) {
    const double x = game->run->runner.position.x;
    return piece_out(
        course_pieces(game->run->course, x - COURSE_BEHIND_METRES, x + COURSE_AHEAD_METRES), index,
        piece);
}

bool sf_game_has_coin(const sf_game *game, uint32_t id) {
    return id < FIRST_LURE_ID && run_has_coin(game->run, id);
}

bool sf_game_has_broken(const sf_game *game, const sf_part *part) {
    const Part found = part_of(part);
    const PartMark *mark = run_mark_of(game->run, &found);
    return mark && mark->broken;
}

sf_verification sf_replay_verify(const void *bytes, size_t size, sf_outcome *outcome,
                                 sf_problem *error) {
    Replay replay = {0};
    Error cause;
    Verification found = {0};
    sf_verification answer = SF_UNREADABLE;
    if (!bytes && size) {
        error_set(&cause, 0, "the replay is NULL");
    } else if (replay_read(&replay, (Text){bytes, size}, &cause)) {
        found = replay_verify(&replay);
        answer = found.failure ? SF_NOT_VERIFIED : SF_VERIFIED;
        error_set(&cause, 0, "%s", found.words);
    }
    replay_free(&replay);
    if (outcome)
        *outcome = outcome_out(found.outcome);
    if (answer != SF_VERIFIED)
        error_out(error, &cause);
    return answer;
}
