#include "core/replay/playback.h"

#include "core/base/memory.h"
#include "core/replay/verify.h"

struct Playback {
    Replay replay;
    const char *failure;
    bool follows_path;
    Verifier *verifier; // NULL once verification has finished
    uint32_t checked;   // ticks
    Run *run;
    ReplayCursor cursor;
};

static void follow_path(Playback *playback);

// Playback always uses the stored course, so that a seek costs no generating or proving.
static void rewind_run(Playback *playback) {
    run_destroy(playback->run);
    playback->run = replay_create_run(&playback->replay, true);
    playback->cursor = replay_begin(&playback->replay);
}

void playback_check(Playback *playback, uint32_t ticks) {
    if (!playback->verifier)
        return;
    playback->checked +=
        ticks < UINT32_MAX - playback->checked ? ticks : UINT32_MAX - playback->checked;
    const Verification *found = verifier_advance(playback->verifier, playback->checked);
    if (!found)
        return;
    playback->failure = found->failure ? verify_failure_text(found->failure) : NULL;
    playback->follows_path = found->failure && found->failure != VERIFY_GENERATOR;
    verifier_destroy(playback->verifier);
    playback->verifier = NULL;
    if (!playback->follows_path || !playback->run->tick)
        return;
    const uint32_t tick = playback->run->tick;
    rewind_run(playback);
    while (playback->run->tick < tick)
        follow_path(playback);
}

void playback_check_slice(Playback *playback, int64_t search_ticks) {
    if (playback->verifier && verifier_work(playback->verifier, &search_ticks))
        playback_check(playback, UINT32_MAX);
}

bool playback_is_checking(const Playback *playback) {
    return playback->verifier != NULL;
}

Playback *playback_open(Text file, Error *error) {
    Playback *playback = playback_open_unchecked(file, error);
    if (playback)
        playback_check(playback, UINT32_MAX);
    return playback;
}

Playback *playback_open_unchecked(Text file, Error *error) {
    Playback *playback = memory_zeroed(1, sizeof *playback);
    if (!replay_read(&playback->replay, file, error)) {
        playback_close(playback);
        return NULL;
    }
    playback->verifier = verifier_create(&playback->replay);
    rewind_run(playback);
    playback_check(playback, 1);
    return playback;
}

Playback *playback_open_ghost(Text file, const CourseSpec *spec, Error *error) {
    Playback *playback = memory_zeroed(1, sizeof *playback);
    if (!replay_read(&playback->replay, file, error) ||
        (spec && !replay_is_of_course(&playback->replay, spec, error))) {
        playback_close(playback);
        return NULL;
    }
    playback->failure = "not checked";
    playback->follows_path = true;
    rewind_run(playback);
    return playback;
}

void playback_close(Playback *playback) {
    if (!playback)
        return;
    run_destroy(playback->run);
    verifier_destroy(playback->verifier);
    replay_free(&playback->replay);
    free(playback);
}

const char *playback_failure(const Playback *playback) {
    return playback->failure;
}

bool playback_plays_inputs(const Playback *playback) {
    return !playback->follows_path;
}

uint32_t playback_ticks(const Playback *playback) {
    return playback->replay.outcome.ticks;
}

const Replay *playback_replay(const Playback *playback) {
    return &playback->replay;
}

const Run *playback_run(const Playback *playback) {
    return playback->run;
}

static Vec3 place_of(const Sample *sample) {
    return vec_scale((Vec3){(double)sample->x, (double)sample->y, (double)sample->z}, 0.01);
}

// Moves the runner a tick's share of the way to the next sample. After the last it carries on as it
// was.
static void interpolate_to_sample(Run *run, ReplayCursor cursor) {
    while (cursor.next < cursor.end && !cursor.next->has_sample)
        cursor.next++;
    Runner *runner = &run->runner;
    if (cursor.next < cursor.end) {
        const Sample *sample = &cursor.next->sample;
        const Vec3 target = place_of(sample);
        const int32_t ticks = (int32_t)(cursor.next->tick - run->tick);
        runner->velocity =
            vec_scale(vec_sub(target, runner->position), (double)TICKS_PER_SECOND / ticks);
        runner->look =
            look_turned(runner->look, look_wrapped(sample->look.yaw - runner->look.yaw) / ticks,
                        (sample->look.pitch - runner->look.pitch) / ticks);
    }
    runner->position = vec_add(runner->position, vec_scale(runner->velocity, TICK_SECONDS));
    if (runner->state == STATE_WALL_RUN)
        runner->wall.ticks++;
}

// The camera and the paw need a wall, so one is assumed along the way that the runner goes.
static void estimate_wall(Runner *runner, const Sample *sample) {
    WallHold *wall = &runner->wall;
    const VecXZ way = xz_of(runner->velocity);
    wall->side = sample->wall_side;
    if (sample->events & EVENT_BIT(EVENT_WALL_START))
        wall->ticks = 0;
    if (sample->state == STATE_WALL_RUN && xz_length(way) > 0) {
        wall->normal = xz_scale(xz_right(way), -wall->side / xz_length(way));
        wall->point = xz_along(xz_of(runner->position), wall->normal, -0.5);
    }
}

static void show_sample(Run *run, const Sample *sample) {
    estimate_wall(&run->runner, sample);
    run->runner.state = sample->state;
    run->runner.view = sample->view;
    run->runner.grounded = sample->grounded;
    run->runner.blocked = sample->blocked;
    run->events = sample->events;
    run->coins = sample->coins;
    run->bumps += (sample->events & EVENT_BIT(EVENT_BUMP)) != 0;
    run->storm = sample->storm / (double)UINT8_MAX;
}

// A flight lasts until the path next has the runner on its own feet. The path does not name it, but
// a rescue has its event, and a head start begins at a plaza.
static void begin_flight(Run *run, ReplayCursor cursor) {
    const Vec3 from = run->runner.position;
    const PlazaCheckpoint plaza = run->adventure.progress.at;
    const bool is_at_plaza = plaza.plaza && from.x < plaza.x + 2 * PLAZA_METRES;
    ScriptedMove *move = &run->scripted_move;
    *move = (ScriptedMove){.kind = run->events & EVENT_BIT(EVENT_RESCUE) ? SCRIPTED_RESCUE
                                   : is_at_plaza                         ? SCRIPTED_HEAD_START
                                                                         : SCRIPTED_KITE,
                           .from = from,
                           .to = from,
                           .ticks = 1};
    double top = from.y;
    for (const ReplayTick *next = cursor.next; next < cursor.end; next++) {
        if (!next->has_sample)
            continue;
        move->to = place_of(&next->sample);
        move->ticks = next->tick - run->tick;
        top = max_of(top, move->to.y);
        if (next->sample.state != STATE_CARRIED)
            break;
    }
    run->kite = (Kite){.low = (move->to.y + top) / 2, .high = top};
}

// Advances a tick along the stored path, without the controller.
static void follow_path(Playback *playback) {
    Run *run = playback->run;
    const RunSummary *outcome = &playback->replay.outcome;
    run->previous = run->runner;
    run->fresh_coin_count = 0;
    interpolate_to_sample(run, playback->cursor);
    // Coins are collected only to hide them. The count comes from the samples.
    const uint32_t coins = run->coins;
    run_collect_coins(run);
    run->coins = coins;
    run->flow = (Flow){0};
    const ReplayTick *record;
    replay_advance(&playback->cursor, ++run->tick, &record);
    run_follow_surge(run);
    run_tick_powerups(run);
    run->events = 0;
    if (record && record->has_sample)
        show_sample(run, &record->sample);
    run_follow_scripted_moves(run);
    if (run->runner.state == STATE_CARRIED && !scripted_move_flies(&run->scripted_move))
        begin_flight(run, playback->cursor);
    run_follow_parts(run);
    run->metres =
        clamp(run->runner.position.x - course_start(run->course).x, run->metres, outcome->metres);
    // The path does not hold the multiplier, so the score is only right at the end.
    run->score = (uint64_t)run->metres + COIN_SCORE * (uint64_t)run->coins;
    if (run->tick == outcome->ticks) {
        run->score = outcome->score;
        run->result = outcome->result;
        run->metres = outcome->metres;
        run->runner.death = outcome->death;
    }
}

bool playback_step(Playback *playback) {
    // No input is played before it has been checked.
    if (playback->checked <= playback->run->tick)
        playback_check(playback, 1);
    Run *run = playback->run;
    if (run->tick >= playback_ticks(playback) || run->result != RESULT_RUNNING) {
        run->previous = run->runner;
        run->events = 0;
        run->fresh_coin_count = 0;
        return false;
    }
    const ReplayTick *record;
    if (playback->follows_path)
        follow_path(playback);
    else
        run_step(run, replay_advance(&playback->cursor, run->tick + 1, &record));
    return true;
}

void playback_seek(Playback *playback, uint32_t tick) {
    if (tick < playback->run->tick)
        rewind_run(playback);
    while (playback->run->tick < tick && playback_step(playback))
        continue;
}
