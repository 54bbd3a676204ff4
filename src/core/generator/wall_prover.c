#include "core/generator/wall_prover.h"

#include "core/base/memory.h"
#include "core/proof/prove_wall_fork.h"

enum {
    ROUTE_BUDGET = 350000, // ticks
    OWN_ROUTE_BUDGET = 1500000,
    MISS_COST = 400, // ticks, about
    // Between two coins of a safe route.
    COIN_TICKS = 40,
    FORK_COIN_TICKS = 100
};

// Metres from the middle of the terrace, of a miss that has steered for it.
#define MISS_MOST_ASIDE 2.6
#define MISS_ON_LINE 0.5

#define COIN_HEIGHT 0.8

// The ways through a piece that are proved, in order. Each goes from rest to rest until it is on
// the terrace.
typedef enum {
    WAY_SAFE,
    WAY_AFTER_HARD, // the safe road again, for a runner who came by the last piece's hard road
    WAY_HARD,
    WAY_COUNT
} Way;

// The runner on a terrace, as a road has left it.
typedef struct {
    HopState state;
    Arrivals mistaken;
} RoadEnd;

typedef struct {
    RoadEnd safe, hard;
    bool has_hard;
} RoadEnds;

// The misses of the hard road's route, which are tried one at a time.
typedef struct {
    bool is_on;
    uint32_t hop;
    int32_t late;     // ticks; past MISS_TICKS the press is left out
    HopState start;   // of that hop
    HopState waiting; // in it, for the press at hand
    bool has_ended;   // the hop, before that press
    Arrivals astray;  // misses that are not yet back on the line, near the terrace's end
} MissTrial;

struct WallProver {
    World world;
    MoveContext move_context;
    RouteSearch *route_search;
    Piece *piece;
    uint32_t window;
    Part behind[PIECE_MAX_PARTS]; // the last piece that was placed, but for its markers
    uint32_t behind_count;
    RoadEnds entries, exits;
    Way way;
    HopState from; // where the route that is being searched for begins
    int64_t coin_ticks;
    bool is_own;
    MissTrial misses;
};

WallProver *wall_prover_create(const MoveContext *move_context) {
    WallProver *prover = memory_zeroed(1, sizeof *prover);
    world_reserve(&prover->world, PIECE_MAX_PARTS, 1024);
    prover->move_context = *move_context;
    prover->move_context.geometry = world_geometry(&prover->world);
    prover->route_search = route_search_create();
    return prover;
}

void wall_prover_destroy(WallProver *prover) {
    world_free(&prover->world);
    route_search_destroy(prover->route_search);
    free(prover);
}

static bool is_on_hard_road(const WallProver *prover) {
    return prover->way == WAY_HARD &&
           prover->from.runner.position.x < prover->world.hard_roads->max.x;
}

static void start_route(WallProver *prover, const RoadEnd *from) {
    prover->from = hop_state_restart(&from->state);
    const bool is_on_road = is_on_hard_road(prover);
    const RouteQuery query = {
        .world = &prover->world,
        .move_context = &prover->move_context,
        .finish = INFINITY,
        .rests_after = prover->world.hard_road_count ? &prover->world.hard_roads->max.x : NULL,
        .window = is_on_road ? window_ticks(HARD_WINDOW_MS) + HARD_SPARE_TICKS : prover->window,
        .spare_aim = SPARE_AIM_DEGREES,
        .only_worst = prover->way == WAY_AFTER_HARD,
        .budget = prover->is_own ? OWN_ROUTE_BUDGET : ROUTE_BUDGET,
        .road = is_on_road ? prover->world.hard_roads : NULL,
        .entries = from->mistaken};
    route_search_start(prover->route_search, &query, &prover->from);
}

void wall_prover_start(WallProver *prover, Proposal *proposal, uint32_t window) {
    prover->piece = proposal->pieces;
    prover->window = window;
    prover->way = WAY_SAFE;
    prover->coin_ticks = 0;
    prover->is_own = proposal->is_own;
    const Piece pieces[] = {{.parts = prover->behind, .part_count = prover->behind_count},
                            *prover->piece};
    pieces_to_world((Pieces){pieces, COUNT_OF(pieces)}, &prover->world);
    prover->misses.is_on = false;
    if (prover->behind_count)
        start_route(prover, &prover->entries.safe);
}

static void lay_coins(WallProver *prover, const WallRoute *route) {
    Piece *piece = prover->piece;
    const int64_t gap = prover->world.hard_road_count ? FORK_COIN_TICKS : COIN_TICKS;
    HopSim sim = {.move_context = &prover->move_context, .finish = INFINITY};
    HopState state = prover->from;
    for (const Hop *hop = route->hops; hop < route->hops + route->hop_count; hop++) {
        state = hop_state_restart(&state);
        while (hop_sim_step(&sim, hop, &state,
                            hop->press != HOP_NO_PRESS && state.ticks == hop->tick,
                            0) == HOP_UNDER_WAY) {
            const Vec3 feet = state.runner.position;
            if (++prover->coin_ticks % gap == 0 && feet.x > piece->from && feet.x < piece->to &&
                piece->coin_count < PIECE_MAX_COINS)
                piece->coins[piece->coin_count++] =
                    (Vec3){to_millimetre(feet.x), to_millimetre(feet.y + COIN_HEIGHT),
                           to_millimetre(feet.z)};
        }
    }
}

// Whether a miss can be back on the terrace's line, with time for the next jump. The terrace is the
// floor that reaches furthest.
static bool steers_to_terrace(const WallProver *prover, HopState *state) {
    const Piece *piece = prover->piece;
    const HopTargets targets = hop_targets_ahead(
        &prover->world, (Vec3){piece->rest_from + 1, piece->rest_y, piece->rest_z});
    const double x = piece->to - MISS_SPARE_SECONDS * move_context_speed(&prover->move_context,
                                                                         piece->view, piece->to);
    return targets.count && state->runner.position.x <= x &&
           wall_fork_steers_to(&targets.at[targets.count - 1], x, &prover->move_context, state) &&
           fabs(state->runner.position.z - piece->rest_z) <= MISS_MOST_ASIDE;
}

// Fair once every miss has ended on the terrace.
static Verdict try_miss(WallProver *prover) {
    const WallRoute *route = route_search_route(prover->route_search);
    MissTrial *misses = &prover->misses;
    const Hop *hop = &route->hops[misses->hop];
    HopSim sim = {.move_context = &prover->move_context, .finish = INFINITY};
    if (hop->press == HOP_NO_PRESS || misses->late > MISS_TICKS + 1 ||
        misses->hop < route_branch(route, prover->world.hard_roads)) {
        hop_sim_play(&sim, hop, &misses->start, 0);
        misses->start = misses->waiting = hop_state_restart(&misses->start);
        misses->has_ended = false;
        misses->late = -MISS_TICKS;
        misses->is_on = ++misses->hop < route->hop_count;
        return misses->is_on ? VERDICT_PENDING : VERDICT_FAIR;
    }
    const bool presses = misses->late <= MISS_TICKS;
    const uint32_t tick = (uint32_t)max_of((double)hop->tick + misses->late++, 0);
    misses->has_ended =
        presses && (misses->has_ended || !hop_sim_until(&sim, hop, &misses->waiting, tick));
    if (misses->has_ended)
        return VERDICT_PENDING;
    HopState state = presses ? misses->waiting : misses->start;
    const MissEnd end = wall_fork_play_out(&sim, route, prover->world.hard_roads, misses->hop, *hop,
                                           presses, &state);
    if (end == MISS_HARMLESS)
        return VERDICT_PENDING;
    if (end == MISS_DIED || !steers_to_terrace(prover, &state))
        return VERDICT_UNFAIR;
    if (fabs(state.runner.position.z - prover->piece->rest_z) > MISS_ON_LINE)
        arrivals_keep(&misses->astray, &state, true);
    return VERDICT_PENDING;
}

// Searches for the route at hand, and if that is a hard road's tries its misses.
static Verdict prove_route(WallProver *prover, int64_t *ticks_left) {
    if (!prover->misses.is_on) {
        const Verdict verdict = route_search_resume(prover->route_search, ticks_left);
        if (verdict != VERDICT_FAIR || !is_on_hard_road(prover))
            return verdict;
        prover->misses =
            (MissTrial){true, 0, -MISS_TICKS, .start = prover->from, .waiting = prover->from};
    }
    Verdict verdict = VERDICT_PENDING;
    for (; verdict == VERDICT_PENDING && *ticks_left > 0; *ticks_left -= MISS_COST)
        verdict = try_miss(prover);
    return verdict;
}

static bool is_needed(const WallProver *prover, Way way) {
    return way == WAY_AFTER_HARD ? prover->entries.has_hard : prover->world.hard_road_count > 0;
}

// Takes in a route that has been proved, and starts on the next. Returns whether there is one.
static bool go_on(WallProver *prover) {
    const WallRoute *route = route_search_route(prover->route_search);
    RoadEnd end = {route->end, route->ends};
    const Arrivals *astray = &prover->misses.astray;
    for (size_t i = 0; prover->way == WAY_HARD && astray->count && i < EXTREMES; i++)
        arrivals_keep(&end.mistaken, &astray->at[i].state, true);
    if (prover->way == WAY_SAFE && !prover->is_own)
        lay_coins(prover, route);
    const uint8_t ahead =
        world_zone_kinds_between(&prover->world, end.state.runner.position.x, prover->piece->to);
    if (route->hops[route->hop_count - 1].target.bounds.max.x < prover->piece->to ||
        ahead & (ZONE_BIT(ZONE_BRAMBLE) | ZONE_BIT(ZONE_LIGHTNING))) {
        start_route(prover, &end);
        return true;
    }
    if (prover->way == WAY_SAFE)
        prover->exits = (RoadEnds){.safe = end};
    if (prover->way == WAY_HARD)
        prover->exits = (RoadEnds){prover->exits.safe, end, true};
    do
        prover->way++;
    while (prover->way < WAY_COUNT && !is_needed(prover, prover->way));
    if (prover->way < WAY_COUNT)
        start_route(prover,
                    prover->way == WAY_HARD ? &prover->entries.safe : &prover->entries.hard);
    return prover->way < WAY_COUNT;
}

// The first piece is a bare terrace, with nothing to prove.
Verdict wall_prover_resume(WallProver *prover, int64_t *ticks_left) {
    if (!prover->behind_count)
        return VERDICT_FAIR;
    int64_t ticks = *ticks_left / STEERED_TICK_COST + 1;
    Verdict verdict = prove_route(prover, &ticks);
    while (verdict == VERDICT_FAIR && go_on(prover))
        verdict = prove_route(prover, &ticks);
    *ticks_left = (ticks - 1) * STEERED_TICK_COST;
    return verdict;
}

void wall_prover_reset(WallProver *prover) {
    prover->behind_count = 0;
}

void wall_prover_accept(WallProver *prover) {
    const Piece *piece = prover->piece;
    const Vec3 start = {max_of(piece->rest_from, prover->move_context.start_x), piece->rest_y,
                        piece->rest_z};
    prover->entries = prover->way == WAY_COUNT
                          ? prover->exits
                          : (RoadEnds){.safe.state.runner = controller_spawn(&prover->move_context,
                                                                             piece->view, start)};
    prover->behind_count = 0;
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
        if (!part_is_marker(part->kind))
            prover->behind[prover->behind_count++] = *part;
}
