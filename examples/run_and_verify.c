// Lets the autopilot play for half a minute, and verifies the replay: run_and_verify SEED
#include <inttypes.h>
#include <stdio.h>
#include <surefoot/surefoot.h>

int main(int argc, char **argv) {
    const sf_game_spec spec = {
        .seed = argc > 1 ? argv[1] : "acorn", .view = SF_VIEW_ALL, .record = true};
    sf_problem error;
    sf_game *game = sf_game_create(&spec, &error);
    if (!game) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    for (int tick = 0; tick < 30 * SF_TICKS_PER_SECOND; tick++) {
        const sf_input input = sf_game_autopilot(game);
        if (sf_game_step(game, &input) & SF_EVENT_GATE)
            printf("a gate at %.0f m\n", sf_game_outcome(game).metres);
    }
    size_t size;
    const void *replay = sf_game_replay(game, &size);
    sf_outcome outcome;
    const bool verified = sf_replay_verify(replay, size, &outcome, &error) == SF_VERIFIED;
    if (verified)
        printf("verified: a score of %" PRIu64 ", hash %016" PRIx64 "\n", outcome.score,
               outcome.hash);
    else
        puts(error.message);
    sf_game_destroy(game);
    return !verified;
}
