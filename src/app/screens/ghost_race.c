#include "app/screens/ghost_race.h"

// The kept replay may not be of the best score: that one may have been dropped to make room, or be
// ranked apart from this run.
static GhostRace own_ghost(Saves *saves, const CourseSpec *spec) {
    Playback *ghost = saves_open_ghost(saves, spec);
    if (!ghost)
        return (GhostRace){0};
    const uint64_t best = profile_course_best(saves_profile(saves), course_key(spec),
                                              board_of(spec, false).is_nonstandard);
    const bool is_best = playback_replay(ghost)->outcome.score == best;
    return (GhostRace){.playback = ghost, .label = is_best ? "Your best" : "Your ghost"};
}

GhostRace ghost_race_choose(Saves *saves, const Run *run, Playback *guest) {
    const CourseSpec *spec = course_spec(run->course);
    Error difference;
    if (!guest || !replay_is_of_course(playback_replay(guest), spec, &difference))
        return own_ghost(saves, spec);
    playback_seek(guest, 0);
    return (GhostRace){.playback = guest, .label = "Rival", .is_guest = true};
}

void ghost_race_free(GhostRace *race) {
    if (!race->is_guest)
        playback_close(race->playback);
    *race = (GhostRace){0};
}

static bool has_left_plaza(const Run *run, uint32_t plaza) {
    const bool is_there = run->adventure.in_plaza || run->scripted_move.kind == SCRIPTED_PLAZA_IN;
    return run->adventure.progress.at.plaza >= plaza + is_there;
}

// However long either spends in a plaza, the ghost leaves it when the player has.
static void step(GhostRace *race, const Run *run) {
    if (race->is_waiting && !has_left_plaza(run, race->plazas))
        return;
    const Run *ghost = playback_run(race->playback);
    while (playback_step(race->playback) && race->is_waiting && ghost->runner.state == STATE_STAND)
        continue;
    race->is_waiting = ghost->events & EVENT_BIT(EVENT_PLAZA);
    race->plazas += race->is_waiting;
}

static bool have_parted(Road theirs, Road ours) {
    return theirs && ours && theirs != ours;
}

void ghost_race_tick(GhostRace *race, Presentation *presentation, const Run *run, bool has_begun) {
    if (!race->playback)
        return;
    if (has_begun)
        step(race, run);
    const Run *ghost = playback_run(race->playback);
    const GhostPace pace = {ghost, race->label, playback_replay(race->playback)->outcome.score,
                            ghost->tick == playback_ticks(race->playback)};
    race->is_beaten = ghost_pace_is_beaten(&pace, run);
    presentation_tick_ghost(presentation, run, &pace);
    race->has_parted |=
        ghost->adventure.progress.at.plaza == run->adventure.progress.at.plaza &&
        have_parted(ghost->adventure.progress.at.road, run->adventure.progress.at.road);
    if (race->has_parted)
        scene_tick_ghost(presentation->scene, NULL);
}
