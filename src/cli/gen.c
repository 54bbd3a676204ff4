#include "cli/commands.h"
#include "io/course_json.h"

ExitStatus command_gen(const Options *options) {
    Level unrolled = {0};
    const Level *level = options->course.level;
    if (!level) {
        course_unroll(&options->course, options->has_metres ? options->metres : 1000, &unrolled);
        level = &unrolled;
    }
    Buffer out = {0};
    if (options->format == FORMAT_JSON)
        course_json_write(level, options->course.level ? NULL : options->course.seed, &out);
    else
        level_write(level, &out);
    const ExitStatus status = deliver(options->output, &out);
    buffer_free(&out);
    level_free(&unrolled);
    return status;
}
