#include "scene/art/powerup_state.h"

#define POWERUP_WARNING_SECONDS 3.0
#define FADE_SECONDS 0.2
#define PULSES_A_SECOND 2.5 // under the three that can trouble those with photosensitive epilepsy

double flight_seconds_left(const Run *run) {
    const ScriptedMove *scripted_move = &run->scripted_move;
    return scripted_move_flies(scripted_move) && run->result == RESULT_RUNNING
               ? (scripted_move->ticks - scripted_move->tick) * TICK_SECONDS
               : 0;
}

static bool is_active(const Run *run, Powerup powerup) {
    return run->result == RESULT_RUNNING && powerups_have(&run->powerups, powerup);
}

void powerup_state_reset(PowerupState *state, const Run *run) {
    *state = (PowerupState){.since_near_miss = INFINITY,
                            .flight = flight_seconds_left(run) > 0,
                            .lift = POWERUP_HEAD_START,
                            .is_kite = run->scripted_move.kind == SCRIPTED_KITE,
                            .powerups = run->powerups};
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++) {
        state->shown[powerup] = is_active(run, powerup);
        state->since_gained[powerup] = state->since_spent[powerup] = INFINITY;
    }
}

static double faded(double value, bool on) {
    return clamp(value + (on ? TICK_SECONDS : -TICK_SECONDS) / FADE_SECONDS, 0, 1);
}

static double restarted(double seconds, bool now) {
    return now ? 0 : seconds + TICK_SECONDS;
}

void powerup_state_tick(PowerupState *state, const Run *run) {
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++) {
        const uint32_t before = state->powerups.left[powerup], now = run->powerups.left[powerup];
        const bool spent = powerup_kind(powerup)->is_spent && now < before &&
                           (run->events & EVENT_BIT(EVENT_RESCUE));
        // A spent charge vanishes at once. If there is another, it fades in.
        state->shown[powerup] = spent ? 0 : faded(state->shown[powerup], is_active(run, powerup));
        state->since_gained[powerup] = restarted(state->since_gained[powerup], now > before);
        state->since_spent[powerup] = restarted(state->since_spent[powerup], spent);
        if (spent || (powerup == POWERUP_HEAD_START && now > 0))
            state->lift = powerup;
    }
    state->since_near_miss =
        restarted(state->since_near_miss, run->events & EVENT_BIT(EVENT_NEAR_MISS));
    state->flight = faded(state->flight, flight_seconds_left(run) > 0);
    if (flight_seconds_left(run) > 0)
        state->is_kite = run->scripted_move.kind == SCRIPTED_KITE;
    state->powerups = run->powerups;
}

bool powerup_state_running_out(const PowerupState *state, Powerup powerup) {
    return !powerup_kind(powerup)->is_spent && powerup != POWERUP_HEAD_START &&
           state->powerups.left[powerup] * TICK_SECONDS < POWERUP_WARNING_SECONDS;
}

double powerup_state_strength(const PowerupState *state, Powerup powerup, double seconds) {
    const double pulse = smoothstep(-0.7, 0.3, sin(seconds * FULL_TURN * PULSES_A_SECOND));
    return state->shown[powerup] *
           (powerup_state_running_out(state, powerup) ? lerp(0.15, 1, pulse) : 1);
}

const PowerupIcon *powerup_state_flight_icon(const PowerupState *state) {
    return state->is_kite ? &kite_icon : powerup_icon_of(state->lift);
}

Tint powerup_state_flight_tint(const PowerupState *state) {
    return powerup_state_flight_icon(state)->tint;
}
