#include "formats/level_text.h"

#include "core/course/course.h"
#include "formats/level_code.h"

bool level_text_open(Text text, Level *level, CourseSpec *spec, Error *error) {
    if (!level_read_small(level, text, error))
        return false;
    *spec = (CourseSpec){.level = level, .tuning = level_tuned(level, tuning_default())};
    return course_start_fits(spec, error);
}

bool level_text_read(Text file, Buffer *text, Error *error) {
    Buffer unpacked = {0};
    Level level = {0};
    Lines lines = {0};
    const bool is_code = level_code_is_meant(file);
    bool ok = !is_code || level_code_read(file, &unpacked, error);
    file = is_code ? (Text){unpacked.data, unpacked.size} : file;
    ok = ok && level_text_open(file, &level, &(CourseSpec){0}, error) &&
         lines_open(&lines, file, error);
    if (ok)
        buffer_add(text, lines.text.data, lines.text.size);
    lines_close(&lines);
    level_free(&level);
    buffer_free(&unpacked);
    return ok;
}
