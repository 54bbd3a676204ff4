#include "app/lab/fit_check.h"

#define CHECKED_METRES 800.0 // and what a course keeps ahead of that
#define STRIDE_METRES 100.0

enum {
    TICKS_A_FRAME = 6000
};

void fit_check_stop(FitCheck *check) {
    if (check->course)
        course_destroy(check->course);
    check->course = NULL;
}

static void begin_view(FitCheck *check, View view) {
    fit_check_stop(check);
    check->spec.view = view;
    check->x = 0;
    check->course = view < VIEW_COUNT ? course_create_unprepared(&check->spec) : NULL;
}

void fit_check_start(FitCheck *check, const Tuning *tuning) {
    check->spec = (CourseSpec){.seed = "lab", .tuning = *tuning};
    begin_view(check, tuning_is_standard(tuning) ? VIEW_COUNT : 0);
}

FitWords fit_check_work(FitCheck *check) {
    if (!check->course || !course_prepare_at(check->course, check->x, &(int64_t){TICKS_A_FRAME}))
        return (FitWords){0};
    check->x += STRIDE_METRES;
    if (check->x <= CHECKED_METRES)
        return (FitWords){0};
    const FitWords words = tuning_fit_words(course_fit(check->course));
    begin_view(check, words.string[0] ? VIEW_COUNT : check->spec.view + 1);
    return words;
}
