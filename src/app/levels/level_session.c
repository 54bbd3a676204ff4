#include "app/levels/level_session.h"

#include <assert.h>
#include <string.h>

#include "core/base/memory.h"
#include "formats/level_text.h"

enum {
    TRAIL_TICKS = 3,
    MOST_TRAIL = 10 * 60 * TICKS_PER_SECOND / TRAIL_TICKS
};

static LevelSession *open_session(LevelPick pick) {
    LevelSession *session = memory_zeroed(1, sizeof *session);
    const Text text = {pick.text.data, pick.text.size};
    session->pick = pick;
    const bool is_level = level_text_open(text, &session->level, &session->spec, &(Error){0});
    assert(is_level);
    (void)is_level;
    return session;
}

LevelSession *level_session_create(AppContext *context, LevelPick pick) {
    LevelSession *session = open_session(pick);
    const Text text = {pick.text.data, pick.text.size};
    const bool is_trial = pick.origin == ORIGIN_TRIAL;
    session->entry = shelf_level_of(&session->level, text, pick.origin);
    session->entry.id = is_trial ? session->entry.id : pick.id;
    if (is_trial && strncmp(text.at, "// ", 3) == 0)
        session->hint = label_format("%.*s", (int)strcspn(text.at + 3, "\n"), text.at + 3);
    settings_tune(&context->settings, &session->spec.tuning);
    shelf_refresh(saves_shelf(context->saves));
    const ShelfLevel *kept = shelf_find(saves_shelf(context->saves), session->entry.id);
    session->entry.best =
        kept && kept->course == session->entry.course ? shelf_level_best(kept) : 0;
    judge_ask(&session->judge, text, is_trial);
    return session;
}

LevelSession *level_session_create_test(Text text, Vec3 from) {
    LevelPick pick = {0};
    buffer_add(&pick.text, text.at, text.size);
    LevelSession *session = open_session(pick);
    session->is_test = true;
    session->from = from;
    return session;
}

void level_session_destroy(LevelSession *session) {
    if (!session)
        return;
    playback_close(session->ghost);
    judge_free(&session->judge);
    level_free(&session->level);
    buffer_free(&session->pick.text);
    buffer_free(&session->next.text);
    buffer_free(&session->replay);
    free(session->trail.at);
    free(session);
}

const MedalScores *level_session_medals(const LevelSession *session) {
    return session->judge.has_medals ? &session->judge.medals : NULL;
}

// A trial has the autopilot's gold run to race, until the player's own is better.
static void choose_ghost(LevelSession *session, const Shelf *shelf, const CourseSpec *spec) {
    const MedalScores *medals = level_session_medals(session);
    Buffer own = {0};
    const bool is_own = session->best_before &&
                        (!medals || session->best_before >= medals->least[MEDAL_GOLD]) &&
                        shelf_read_ghost(shelf, session->entry.id, &own, &(Error){0});
    const Buffer *file = is_own ? &own : &session->judge.ghost;
    playback_close(session->ghost);
    session->ghost =
        file->size ? playback_open_ghost((Text){file->data, file->size}, spec, &(Error){0}) : NULL;
    session->ghost_label = is_own ? "Your best" : "Gold";
    buffer_free(&own);
}

void level_session_begin(LevelSession *session, AppContext *context, const Run *run) {
    session->attempts++;
    session->trail.count = 0;
    session->has_counted = false;
    session->medal = MEDAL_NONE;
    if (session->is_test)
        return;
    const Shelf *shelf = saves_shelf(context->saves);
    session->best_before = session->entry.best;
    choose_ghost(session, shelf, course_spec(run->course));
    session->replay.size = 0;
    session->recorder = recorder_create(run, recorder_add_to_buffer, &session->replay);
}

void level_session_step(LevelSession *session, const Run *run, Input input) {
    AttemptTrail *trail = &session->trail;
    if (session->recorder)
        recorder_step(session->recorder, input);
    trail->has_died = run->result == RESULT_DEAD;
    if (!session->is_test || trail->count == MOST_TRAIL ||
        (run->tick % TRAIL_TICKS && run->result == RESULT_RUNNING))
        return;
    trail->at = memory_reserve(trail->at, &trail->capacity, trail->count + 1, sizeof(Vec3));
    trail->at[trail->count++] = run->runner.position;
}

void level_session_end(LevelSession *session, AppContext *context, const Run *run) {
    if (!session->recorder)
        return;
    const bool is_whole = recorder_finish(session->recorder);
    session->recorder = NULL;
    session->has_counted =
        run->result == RESULT_FINISHED && course_is_as_made(course_spec(run->course));
    if (!session->has_counted)
        return;
    const MedalScores *medals = level_session_medals(session);
    const uint64_t score = session->score = run_score(run);
    session->medal = medals ? medal_for(medals, score) : MEDAL_NONE;
    Error error;
    ShelfLevel entry = session->entry;
    session->entry.best = score > entry.best ? score : entry.best;
    if (entry.id &&
        !shelf_record(saves_shelf(context->saves), &entry, score, session->medal,
                      (Text){session->replay.data, is_whole ? session->replay.size : 0}, &error))
        notices_add(&context->notices, "This run could not be saved: %s.", error.message);
}

// A run may finish before the medals are found.
void level_session_poll(LevelSession *session, AppContext *context) {
    const bool had_medals = session->judge.has_medals;
    judge_poll(&session->judge);
    if (had_medals || !session->judge.has_medals || !session->entry.best)
        return;
    const MedalScores *medals = &session->judge.medals;
    session->medal = session->has_counted ? medal_for(medals, session->score) : MEDAL_NONE;
    (void)shelf_record(saves_shelf(context->saves), &session->entry, 0,
                       medal_for(medals, session->entry.best), (Text){0}, &(Error){0});
}

void level_session_go_on(LevelSession *session, AppContext *context, bool edits) {
    const LevelPick *pick = &session->pick;
    buffer_free(&session->next.text);
    session->next = !edits ? level_pick_trial(pick->trial + 1)
                    : pick->origin == ORIGIN_MADE
                        ? level_pick_from_shelf(context, pick->id)
                        : level_pick_remix(context, (Text){pick->text.data, pick->text.size});
    session->next.edits = edits;
}
