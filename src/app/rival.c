#include "app/rival.h"

#include "game/same_course.h"

static bool is_on_course(const Playback *playback, const Run *run) {
    Error difference;
    return playback && !run->origin.at.plaza &&
           replay_is_of_course(playback_replay(playback), course_spec(run->course), &difference);
}

void rival_free(Rival *rival) {
    if (rival->is_owned && rival->playback)
        playback_close(rival->playback);
    *rival = (Rival){0};
}

void rival_choose(Rival *rival, Store *store, const Run *run, Playback *guest,
                  uint64_t last_score) {
    // Opening a replay plays it through, which a retry should not have to wait for.
    const bool still_best = rival->is_owned && is_on_course(rival->playback, run) &&
                            last_score <= playback_replay(rival->playback)->outcome.score;
    if (is_on_course(guest, run)) {
        rival_free(rival);
        *rival = (Rival){guest, "Rival", false};
    } else if (!still_best) {
        rival_free(rival);
        if (!run->origin.at.plaza)
            *rival = (Rival){store_open_ghost(store, course_spec(run->course), false), "Your best",
                             true};
    }
    if (rival->playback)
        playback_seek(rival->playback, 0);
}

static bool has_left_plaza(const Run *run, uint32_t plaza) {
    const bool is_there = run->adventure.in_plaza || run->carry.kind == CARRY_PLAZA_IN;
    return run->adventure.journey.at.plaza >= plaza + is_there;
}

// However long either spends in a plaza, the two leave it together.
static void step(Playback *playback, const Run *run) {
    const Adventure *adventure = &playback_run(playback)->adventure;
    if (adventure->in_plaza && !has_left_plaza(run, adventure->journey.at.plaza))
        return;
    const bool was_waiting = adventure->in_plaza;
    while (playback_step(playback) && was_waiting && adventure->in_plaza)
        continue;
}

void rival_tick(Rival *rival, Visuals *visuals, const Run *run, bool has_begun) {
    if (!rival->playback)
        return;
    if (has_begun)
        step(rival->playback, run);
    visuals_tick_ghost(visuals, run, playback_run(rival->playback), rival->label);
}
