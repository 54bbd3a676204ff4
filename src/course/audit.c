#include "course/audit.h"

#include "course/difficulty.h"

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

Audit audit_course(const CourseSpec *spec, const AuditRequest *request) {
    Level level;
    const CourseSpec extract = audit_extract(spec, request->metres, &level);
    Course *course = course_create(&extract);
    Survey *survey =
        survey_create(&(SurveySpec){course_world(course), course_stage(course), level.view,
                                    level.start, level.finish, request->budget});
    const Margin margin = {request->window || !spec->level ? request->window
                                                           : window_ticks(LEAST_WINDOW_MS),
                           fair_window_ms};
    Audit audit = {.trouble = trouble_find(survey, margin), .metres = level.finish - level.start.x};
    audit.needs_press = request->measure && survey_needs_press(survey);
    if (audit.needs_press && audit.trouble.reason != REASON_IMPOSSIBLE)
        survey_widest(survey, level.finish, WIDEST_WINDOW_TICKS, &audit.widest);
    survey_destroy(survey);
    course_destroy(course);
    audit_release(spec, &level);
    return audit;
}
