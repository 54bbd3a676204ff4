#include "course/audit.h"

#include "base/memory.h"
#include "course/difficulty.h"
#include "proof/wall_survey.h"

CourseSpec audit_extract(const CourseSpec *spec, double metres, Level *level) {
    if (spec->level) {
        *level = *spec->level;
        level->finish = min_of(level->finish, level->start.x + metres);
    } else {
        course_unroll(spec, metres, level);
    }
    CourseSpec extract = *spec;
    extract.level = level;
    return extract;
}

void audit_release(const CourseSpec *spec, Level *level) {
    if (!spec->level)
        level_free(level);
}

// The generator promises that its rest points are fair in whichever lane the runner arrives.
static Vec3 *entries_of(const Level *level, size_t *count) {
    Vec3 *entries = memory_zeroed(3 * level->piece_count, sizeof *entries);
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (int lane = -1; lane <= 1 && piece->rests && piece->view == VIEW_LANES; lane++)
            entries[(*count)++] = (Vec3){piece->to, piece->rest_y, lane * LANE_WIDTH};
    return entries;
}

static Audit audit_by_search(const Course *course, const AuditRequest *request, Margin margin) {
    const Level *level = course_spec(course)->level;
    size_t entry_count = 0;
    Vec3 *entries = entries_of(level, &entry_count);
    Survey *survey = survey_create(&(SurveySpec){course_world(course), course_stage(course),
                                                 level->view, level->start, level->finish,
                                                 request->budget, entries, entry_count});
    Audit audit = {.trouble = trouble_find(survey, margin)};
    audit.needs_press = request->measure && survey_needs_press(survey);
    if (audit.needs_press && audit.trouble.reason != REASON_IMPOSSIBLE)
        survey_widest(survey, level->finish, WIDEST_WINDOW_TICKS, &audit.widest);
    survey_destroy(survey);
    free(entries);
    return audit;
}

static Audit audit_by_steering(const Course *course, const AuditRequest *request, Margin margin) {
    const WallSurvey survey = {course_world(course), course_stage(course), course_spawn(course),
                               course_finish(course), request->budget};
    Audit audit = {.trouble = wall_survey_prove(&survey, margin)};
    audit.needs_press = request->measure && wall_survey_needs_press(&survey);
    if (audit.needs_press && audit.trouble.reason != REASON_IMPOSSIBLE)
        audit.widest = wall_survey_widest(&survey);
    return audit;
}

Audit audit_course(const CourseSpec *spec, const AuditRequest *request) {
    Level level;
    const CourseSpec extract = audit_extract(spec, request->metres, &level);
    Course *course = course_create(&extract);
    const Margin margin = {request->window || !spec->level ? request->window
                                                           : window_ticks(LEAST_WINDOW_MS),
                           fair_window_ms};
    Audit audit =
        (level.view == VIEW_WALLS ? audit_by_steering : audit_by_search)(course, request, margin);
    audit.metres = level.finish - level.start.x;
    course_destroy(course);
    audit_release(spec, &level);
    return audit;
}
