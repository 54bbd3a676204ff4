#include "app/chart.h"
#include "base/number.h"
#include "cli/commands.h"
#include "course/audit.h"
#include "course/difficulty.h"
#include "io/course_json.h"

static ExitStatus write_chart(const CourseSpec *spec, const Options *options) {
    const Level *level = spec->level;
    Error error;
    const double most = chart_most_metres(level);
    if (level->finish - level->start.x > most) {
        error_set(&error, 0, "one picture holds %s m of this course: ask for less with --metres",
                  number_text(floor(most)).string);
        return report(EXIT_BAD_INPUT, NULL, &error);
    }
    // A route is found at one window, so a seed's is the least that the charted part promises.
    const uint32_t ms =
        options->course.level ? LEAST_WINDOW_MS : fair_window_ms(level->finish - level->start.x);
    Route route = route_find(spec, window_ticks(ms));
    const bool ok = chart_write(level, &route, options->output, &error);
    route_free(&route);
    return ok ? EXIT_DONE : report(EXIT_NO, options->output, &error);
}

static ExitStatus write_text(const Level *level, const Options *options) {
    Buffer out = {0};
    if (options->format == FORMAT_JSON)
        course_json_write(level, options->course.level ? NULL : options->course.seed, &out);
    else
        level_write(level, &out);
    const ExitStatus status = deliver(options->output, &out);
    buffer_free(&out);
    return status;
}

ExitStatus command_gen(const Options *options) {
    Level level;
    const CourseSpec extract = audit_extract(&options->course, options_metres(options), &level);
    const ExitStatus status = options->format == FORMAT_PNG ? write_chart(&extract, options)
                                                            : write_text(&level, options);
    audit_release(&options->course, &level);
    return status;
}
