// Following a run, and turning it into changes.
#include <assert.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "game/same_course.h"
#include "save/store_parts.h"

enum {
    // Restarting takes one press, so a run that is left sooner than this was not really played.
    COUNTING_TICKS = 3 * TICKS_PER_SECOND,
    REPLAY_ROOM_BYTES = 8 << 20 // hours of play; pages that are not written cost nothing
};

static bool add_to_replay(void *context, const void *bytes, size_t size) {
    Buffer *replay = context;
    if (size >= replay->capacity - replay->size)
        return false;
    buffer_add(replay, bytes, size);
    return true;
}

static const CourseSpec *spec_of(const Outing *outing) {
    return course_spec(outing->run->course);
}

static bool has_missions(const Outing *outing) {
    return outing->run && outing->help != HELP_AUTOPILOT && spec_of(outing)->mode != MODE_ADVENTURE;
}

static bool was_assisted(const Profile *profile, const CourseSpec *spec) {
    for (uint32_t i = 0; i < profile->adventure_count; i++)
        if (adventure_key(&profile->adventures[i].spec) == adventure_key(spec))
            return profile->adventures[i].assisted;
    return false;
}

void store_begin_run(Store *store, const Run *run) {
    Outing *outing = &store->outing;
    const CourseSpec *spec = course_spec(run->course);
    assert(!outing->run && run->tick == 0);
    if (spec->level)
        return;
    *outing = (Outing){.run = run};
    outing->replay.data = memory_reserve(NULL, &outing->replay.capacity, REPLAY_ROOM_BYTES, 1);
    outing->recorder = recorder_create(run, add_to_replay, &outing->replay);
    pursuit_begin(&outing->pursuit, store->profile.missions);
    const SavedAdventure *saved = profile_adventure(&store->profile);
    if (run->origin.at.plaza) {
        outing->journey_is_saved = true;
        outing->banked.runs = 1;
        outing->at_plaza = outing->banked;
        outing->help = was_assisted(&store->profile, spec) ? HELP_ASSISTS : HELP_NONE;
    } else if (saved) {
        outing->replaces = adventure_key(&saved->spec);
    }
}

// A resumed run's tally starts from nothing, unlike its coins, so it holds only what is new.
static Totals totals_of(const Run *run) {
    return (Totals){run->tally, 1, run->tick};
}

static void follow_journey(Outing *outing) {
    const Run *run = outing->run;
    const bool chose = run->input.choice >= CHOICE_QUEST;
    if (!run->adventure.in_plaza || !(chose || run->events & EVENT_BIT(EVENT_PLAZA)))
        return;
    outing->journey = run->adventure.journey;
    outing->at_plaza = totals_of(run);
    outing->journey_is_due = true;
}

uint32_t store_step_run(Store *store, Input input, Help help) {
    Outing *outing = &store->outing;
    if (!outing->run || outing->run->tick == outing->tick)
        return 0;
    outing->tick = outing->run->tick;
    outing->help = help > outing->help ? help : outing->help;
    if (outing->help == HELP_AUTOPILOT)
        return 0;
    recorder_step(outing->recorder, input);
    follow_journey(outing);
    return has_missions(outing) ? pursuit_follow(&outing->pursuit, &outing->run->tally) : 0;
}

const Mission *store_run_missions(const Store *store) {
    return has_missions(&store->outing) ? store->outing.pursuit.at : NULL;
}

// The part of `totals` that is not yet in the profile.
static Totals bank(Outing *outing, Totals totals) {
    Totals more = {.runs = totals.runs - outing->banked.runs,
                   .ticks = totals.ticks - outing->banked.ticks};
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        more.tally.of[feat] = totals.tally.of[feat] - outing->banked.tally.of[feat];
    outing->banked = totals;
    return more;
}

void store_flush(Store *store) {
    Outing *outing = &store->outing;
    if (!outing->journey_is_due)
        return;
    Change change = {.totals = bank(outing, outing->at_plaza),
                     .dropped = outing->replaces,
                     .saves_adventure = true,
                     .adventure = {*spec_of(outing), outing->journey, outing->help != HELP_NONE}};
    change.adventure.spec.from = (Waypoint){0};
    outing->replaces = 0;
    outing->journey_is_due = false;
    outing->journey_is_saved = true;
    store_commit(store, &change);
}

static KeptReplay describe(const Outing *outing) {
    const Run *run = outing->run;
    const CourseSpec *spec = spec_of(outing);
    KeptReplay kept = {.entry = {.board = board_of(spec, outing->help != HELP_NONE),
                                 .score = run_score(run),
                                 .metres = run->metres,
                                 .coins = run->coins,
                                 .when = (int64_t)time(NULL)},
                       .course = run->origin.at.plaza ? 0 : course_key(spec),
                       .ticks = run->tick,
                       .bytes = (uint32_t)outing->replay.size};
    memcpy(kept.entry.seed, spec->seed, sizeof spec->seed);
    kept_replay_name(&kept, &outing->replay);
    return kept;
}

static RunReport save_run(Store *store, bool has_replay) {
    Outing *outing = &store->outing;
    const bool over = outing->run->result != RESULT_RUNNING;
    Totals totals = totals_of(outing->run);
    // A section that is left will be run again from its plaza, and counts then.
    if (outing->journey_is_saved && !over)
        totals.tally = outing->banked.tally;
    Change change = {.totals = bank(outing, totals), .ranks = true, .run = describe(outing)};
    if (outing->journey_is_saved && over)
        change.dropped = adventure_key(spec_of(outing));
    for (uint32_t i = 0; i < MISSION_COUNT && has_missions(outing); i++)
        change.strides[i] = pursuit_stride(&outing->pursuit, i);
    if (has_replay)
        buffer_add(&change.replay, outing->replay.data, outing->replay.size);
    else
        notices_add(&store->notices, "That run was too long to keep as a replay.");
    RunReport report = store_commit(store, &change);
    const uint64_t gathered = (uint64_t)totals.tally.of[FEAT_COINS];
    report.coins_before = report.coins_after > gathered ? report.coins_after - gathered : 0;
    report.unlocked = unlocks_between(report.coins_before, report.coins_after);
    return report;
}

RunReport store_end_run(Store *store) {
    Outing *outing = &store->outing;
    RunReport report = {0};
    if (!outing->run)
        return report;
    store_flush(store);
    const bool has_replay = recorder_finish(outing->recorder);
    if (outing->help != HELP_AUTOPILOT &&
        (outing->run->result != RESULT_RUNNING || outing->run->tick >= COUNTING_TICKS))
        report = save_run(store, has_replay);
    buffer_free(&outing->replay);
    *outing = (Outing){0};
    return report;
}
