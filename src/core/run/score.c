// The score. Each metre and each coin scores, times the multiplier that flow sets.
#include "core/run/run_internal.h"

enum {
    PICKUP_SECONDS = 12
};

#define MAGNET_METRES 3.5

static bool wants_parcels(const Run *run) {
    const Adventure *adventure = &run->adventure;
    for (uint32_t i = 0; i < adventure->quest_count; i++)
        if (adventure->quests[i].stat == STAT_PARCELS && adventure_has_taken(adventure, i))
            return true;
    return run->is_validating;
}

// A level's route has to work without help, even if the level was cut from a seed.
PickupKind run_pickup_in(const Run *run, const Piece *piece, uint32_t coin) {
    const PickupKind pickup =
        course_is_generated(run->course) ? piece_pickup_in(piece, coin) : PICKUP_NONE;
    return pickup == PICKUP_PARCEL && !wants_parcels(run) ? PICKUP_NONE : pickup;
}

static void show_collected(Run *run, Vec3 at) {
    if (run->fresh_coin_count < RUN_MAX_FRESH_COINS)
        run->fresh_coins[run->fresh_coin_count++] = at;
}

void run_count_coin(Run *run, Vec3 at) {
    const uint32_t worth = powerups_have(&run->powerups, POWERUP_DOUBLE_COINS) ? 2 : 1;
    run->coins += worth;
    run->score += (uint64_t)worth * COIN_SCORE * run_multiplier(run);
    run->stats.of[STAT_COINS] += worth;
    run->stats.of[STAT_SIDE_COINS + run->runner.view] += worth;
    run_emit(run, EVENT_COIN);
    show_collected(run, at);
}

static const Piece *piece_of(const Run *run, const Pickup *coin) {
    const Pieces near = course_pieces(run->course, coin->bounds.min.x, coin->bounds.max.x);
    for (const Piece *piece = near.at; piece < near.at + near.count; piece++)
        if (coin->id - piece->first_coin < piece->coin_count)
            return piece;
    return NULL;
}

static void collect(void *context, const Pickup *coin) {
    Run *run = context;
    if (coin->id >= FIRST_LURE_ID || run_has_coin(run, coin->id))
        return;
    run->taken[coin->id % RUN_COIN_MEMORY] = coin->id + 1;
    const Piece *piece = piece_of(run, coin);
    const uint32_t number = piece ? coin->id - piece->first_coin : 0;
    const PickupKind pickup = piece ? run_pickup_in(run, piece, number) : PICKUP_NONE;
    const Powerup powerup = powerup_of_pickup(pickup);
    (pickup ? show_collected : run_count_coin)(run, box_centre(coin->bounds));
    run->stats.of[STAT_PARCELS] += pickup == PICKUP_PARCEL;
    run->events |= pickup == PICKUP_PARCEL ? EVENT_BIT(EVENT_POWER_START) : 0;
    run->kite.is_due |= pickup == PICKUP_KITE;
    if (powerup != POWERUP_COUNT)
        run_grant(run, powerup, powerup_kind(powerup)->is_spent ? 1 : PICKUP_SECONDS);
    if (piece && !run->scripted_move.kind)
        run_count_coin_line(run, piece, number);
}

void run_collect_coins(Run *run) {
    Box body = box_swept(move_context_body(&run->move_context, &run->runner),
                         vec_sub(run->previous.position, run->runner.position));
    if (powerups_have(&run->powerups, POWERUP_MAGNET) ||
        powerups_have(&run->powerups, POWERUP_HEAD_START)) {
        const double deep = powerups_have(&run->powerups, POWERUP_HEAD_START) ? 3 : 1;
        const Vec3 reach = {MAGNET_METRES, deep * MAGNET_METRES, MAGNET_METRES};
        body = (Box){vec_sub(body.min, reach), vec_add(body.max, reach)};
    }
    world_visit_pickups(course_world(run->course), &body, collect, run);
    if (run->scripted_move.kind == SCRIPTED_KITE)
        run_collect_cloud_coins(run, &body);
}

// A kite that cannot fly is double coins instead.
void run_use_kite(Run *run) {
    const bool is_free = !run->scripted_move.kind && run->runner.state != STATE_DEAD;
    if (run->kite.is_due && !(is_free && run_launch_kite(run)))
        run_grant(run, POWERUP_DOUBLE_COINS, PICKUP_SECONDS);
    run->kite.is_due = false;
}

void run_update_distance(Run *run) {
    const double x = min_of(run->runner.position.x, course_finish(run->course));
    const double along = x - course_start(run->course).x;
    const double metres = max_of(run->metres, course_is_walked(run->course) ? fabs(along) : along);
    run->score += ((uint64_t)metres - (uint64_t)run->metres) * run_multiplier(run);
    run->stats.of[STAT_METRES] += metres - run->metres;
    if (run_multiplier(run) >= HIGH_MULTIPLIER)
        run->stats.of[STAT_FLOW_METRES] += metres - run->metres;
    run->metres = metres;
}

uint64_t run_score(const Run *run) {
    return course_spec(run->course)->assists.zen ? 0 : run->score;
}
