#include "course/generator.h"

#include "base/memory.h"
#include "course/difficulty.h"
#include "course/lanes.h"
#include "course/prover.h"
#include "course/side.h"
#include "course/wall_prover.h"
#include "course/walls.h"

// After this many failures at one section, plain ground is laid.
enum {
    MAX_ATTEMPTS = 8
};

// Running on is all that it takes for this long after the start.
#define OPENING_SECONDS 3.0

static const struct {
    Vec3 start;
    double from; // the x at which the first piece begins
    // Fills in an empty proposal, and returns where the course will have got to if it is placed.
    Frontier (*propose)(const Brief *brief, Proposal *proposal);
} VIEWS[VIEW_COUNT] = {
    [VIEW_SIDE] = {{0.5, 6, 0}, 0, side_propose},
    [VIEW_LANES] = {{0, 0, 0}, -12, lanes_propose},
    [VIEW_WALLS] = {{0, 1, 0}, -12, walls_propose},
};

struct Generator {
    uint64_t seed;
    View view;
    Stage stage;
    Prover *prover;
    WallProver *wall_prover;
    World scratch;
    Rng rng;
    Frontier frontier, next_frontier;
    uint32_t section, attempt;
    uint32_t piece_count, coin_count; // placed so far
    bool proving;
    Proposal proposal;
};

Vec3 generator_start(View view) {
    return VIEWS[view].start;
}

Generator *generator_create(uint64_t seed, View view, const Stage *stage) {
    Generator *generator = memory_zeroed(1, sizeof *generator);
    generator->seed = seed;
    generator->view = view;
    generator->stage = *stage;
    generator->prover = prover_create(stage);
    generator->wall_prover = wall_prover_create(stage);
    generator->rng = rng_stream(seed, "course", 0);
    generator->frontier = (Frontier){.x = VIEWS[view].from, .y = VIEWS[view].start.y};
    world_reserve(&generator->scratch, PIECE_MAX_PARTS, 1024);
    return generator;
}

void generator_destroy(Generator *generator) {
    if (!generator)
        return;
    prover_destroy(generator->prover);
    wall_prover_destroy(generator->wall_prover);
    world_free(&generator->scratch);
    free(generator);
}

static void propose(Generator *generator) {
    const double metres = generator->frontier.x - generator->stage.start_x;
    const double speed = stage_speed(&generator->stage, generator->view, generator->frontier.x);
    const double fastest =
        stage_speed(&generator->stage, generator->view, generator->stage.start_x + 200) *
        max_of(1, generator->stage.views[generator->view].tuning.downhill_speed);
    const Brief brief = {
        .frontier = generator->frontier,
        .stage = &generator->stage,
        .choice = rng_stream(generator->seed, "section", generator->section),
        .rng = &generator->rng,
        .attempt = generator->attempt,
        .last_resort = generator->attempt >= MAX_ATTEMPTS,
        .safe_until = generator->stage.start_x + OPENING_SECONDS * fastest,
        .scratch = &generator->scratch,
        .speed = speed,
        .difficulty = difficulty_at(metres),
        // Where the runner stands within a tick's travel can cost a window a tick, so one is spare.
        // The floor is the one from a little way back, where the run-up may have begun.
        .window = window_ticks(fair_window_ms(metres - 64)) + 1,
    };
    generator->proposal.piece_count = generator->proposal.trial_count = 0;
    generator->proposal.coins_are_reached = false;
    generator->next_frontier = VIEWS[generator->view].propose(&brief, &generator->proposal);
    if (generator->view == VIEW_WALLS)
        wall_prover_start(generator->wall_prover, &generator->proposal, brief.window);
    else
        prover_start(generator->prover, &generator->proposal,
                     rng_stream(generator->seed, "coins", generator->section));
    generator->proving = true;
}

static Pieces place(Generator *generator) {
    Proposal *proposal = &generator->proposal;
    for (uint32_t i = 0; i < proposal->piece_count; i++) {
        proposal->pieces[i].index = generator->piece_count++;
        proposal->pieces[i].first_coin = generator->coin_count;
        generator->coin_count += proposal->pieces[i].coin_count;
    }
    if (generator->view == VIEW_WALLS)
        wall_prover_accept(generator->wall_prover);
    generator->frontier = generator->next_frontier;
    generator->section++;
    generator->attempt = 0;
    return (Pieces){proposal->pieces, proposal->piece_count};
}

Pieces generator_work(Generator *generator, int64_t ticks) {
    while (ticks > 0) {
        if (!generator->proving)
            propose(generator);
        const Verdict verdict = generator->view == VIEW_WALLS
                                    ? wall_prover_resume(generator->wall_prover, &ticks)
                                    : prover_resume(generator->prover, &ticks);
        if (verdict == VERDICT_PENDING)
            break;
        generator->proving = false;
        if (verdict == VERDICT_FAIR || generator->attempt == MAX_ATTEMPTS)
            return place(generator);
        generator->attempt++;
    }
    return (Pieces){0};
}
