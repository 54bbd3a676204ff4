// The kite's flight, and its clouds of coins.
#include "core/base/rng.h"
#include "core/run/run_internal.h"

// Seconds. A flight is stretched or hurried to end on a rest point.
#define LEAST_FLIGHT 3.5
#define MOST_FLIGHT 7.5
#define CLOUD_GAP 0.72

#define SPEED_FACTOR 1.15
#define FURTHEST_METRES (COURSE_AHEAD_METRES - 20.0) // that it aims for
#define HEADROOM 1.0                                 // m over all that is solid
#define BAND 6.5                                     // m that can be steered through
#define CLIMB_SPEED 8.0
#define CLIMB_ACCELERATION 36.0

// From one cloud to the next.
#define LEAST_STEP 1.8
#define MOST_STEP 3.4

#define COIN_PITCH 0.95
#define COIN_REACH 0.6

static const Vec3 CLOUD[KITE_CLOUD_COINS] = {{-2, 0, 0},   {-1, -0.5, 0}, {-1, 0.5, 0},
                                             {0, -1, 0},   {0, 0, 0},     {0, 1, 0},
                                             {1, -0.5, 0}, {1, 0.5, 0},   {2, 0, 0}};

static void lay_clouds(Run *run) {
    Kite *kite = &run->kite;
    const ScriptedMove *move = &run->scripted_move;
    const double seconds = move->ticks * TICK_SECONDS;
    Rng rng = rng_stream(course_seed(run->course), "kite", (uint64_t)fabs(move->to.x));
    double y = kite->low + BAND / 2;
    for (int32_t cloud = 0; kite->coin_count + KITE_CLOUD_COINS <= KITE_MOST_COINS; cloud++) {
        const double at = KITE_RISE_SECONDS + (cloud + 0.6) * CLOUD_GAP;
        if (at > seconds - KITE_FALL_SECONDS)
            return;
        const Vec3 middle = {scripted_move_x(move, at / seconds),
                             y + run_tuning(run)->body_height / 2, move->to.z};
        for (size_t i = 0; i < KITE_CLOUD_COINS; i++)
            kite->coins[kite->coin_count++] = vec_add(middle, vec_scale(CLOUD[i], COIN_PITCH));
        const double step = rng_between(&rng, LEAST_STEP, MOST_STEP);
        const bool goes_up = rng_chance(&rng, (kite->high - y) / BAND);
        y += (goes_up && y + step <= kite->high) || y - step < kite->low ? step : -step;
        y = min_of(y, kite->high);
    }
}

bool run_launch_kite(Run *run) {
    const double x = run->runner.position.x, speed = run_base_speed(run);
    Vec3 rest_point;
    if (!run_find_rest_point(run, x + min_of(KITE_FLIGHT_SECONDS * speed, FURTHEST_METRES),
                             &rest_point) ||
        rest_point.x - x < min_of(LEAST_FLIGHT * speed, FURTHEST_METRES))
        return false;
    const double seconds =
        clamp((rest_point.x - x) / (SPEED_FACTOR * speed), LEAST_FLIGHT, MOST_FLIGHT);
    const double low = run_highest_on_way_to(run, rest_point) + HEADROOM;
    run->kite = (Kite){.low = low, .high = low + BAND};
    run->scripted_move = scripted_move_on_foot(
        SCRIPTED_KITE, &run->runner, rest_point,
        move_context_speed(&run->move_context, run->runner.view, rest_point.x), seconds);
    run->scripted_move.cruise_y = low + BAND / 2;
    run_take_off(run);
    lay_clouds(run);
    run->stats.of[STAT_KITES]++;
    run_emit(run, EVENT_POWER_START);
    return true;
}

// The kite takes no steering while it rises, so that nobody starts at the bottom of its band.
void run_steer_kite(Run *run, Input input) {
    Kite *kite = &run->kite;
    ScriptedMove *move = &run->scripted_move;
    if (move->tick < KITE_RISE_SECONDS * TICKS_PER_SECOND)
        return;
    const double wanted =
        (input.held | input.pressed) & ACTION_BIT(ACTION_JUMP) ? CLIMB_SPEED : -CLIMB_SPEED;
    // The climb slows before either edge of the band.
    const double goal = clamp(wanted, (kite->low - move->cruise_y) * CLIMB_SPEED,
                              (kite->high - move->cruise_y) * CLIMB_SPEED);
    const double most = CLIMB_ACCELERATION * TICK_SECONDS;
    kite->climb += clamp(goal - kite->climb, -most, most);
    move->cruise_y = clamp(move->cruise_y + kite->climb * TICK_SECONDS, kite->low, kite->high);
}

void run_collect_cloud_coins(Run *run, const Box *body) {
    Kite *kite = &run->kite;
    const Box reach = box_grown(*body, COIN_REACH);
    for (uint32_t i = 0; i < kite->coin_count; i++) {
        if (!kite->taken[i] && box_overlaps(&reach, &(Box){kite->coins[i], kite->coins[i]})) {
            kite->taken[i] = true;
            run_count_coin(run, kite->coins[i]);
        }
    }
}
