#include "main/cli/level_watch.h"

#include <string.h>

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "engine/io/file.h"

#define POLL_SECONDS 0.15

struct LevelWatch {
    CourseSpec course;
    LevelSource source;
    bool is_watchable;   // a pipe can be read only once
    Buffer linked;       // as level_load() gives them
    uint64_t read, seen; // the files' stamps when last loaded, and at the last poll
    double since_poll;
    Level *current, *replaced; // NULL for the first level, which is borrowed
    EditedLevel edited;
    Judge judge;
};

// Combines `own`, the stamp of the level's file, with those of its tilesets and templates.
static uint64_t stamp_with_linked(const LevelWatch *watch, uint64_t own) {
    const Buffer *linked = &watch->linked;
    uint64_t stamp = own;
    for (size_t at = 0; at < linked->size; at += strlen(linked->data + at) + 1)
        stamp = hash_word(stamp, file_stamp(linked->data + at));
    return stamp;
}

static void start_checker(LevelWatch *watch) {
    judge_ask_of_course(&watch->judge, &watch->course);
    watch->edited.route = (Route){0};
}

static void drop_level(Level **level) {
    if (*level)
        level_free(*level);
    free(*level);
    *level = NULL;
}

static void reload(LevelWatch *watch) {
    EditedLevel *edited = &watch->edited;
    Level *level = memory_zeroed(1, sizeof *level);
    CourseSpec course = watch->course;
    course.level = level;
    buffer_free(&watch->linked);
    TiledReport import;
    edited->is_broken =
        !level_load(level, &watch->source, &watch->linked, &import, &edited->read_error);
    course.tuning = level_source_tuning(&watch->source, level);
    edited->is_broken = edited->is_broken || !course_start_fits(&course, &edited->read_error);
    const LeftOutWords left_out = tiled_report_left_out(&import);
    tiled_report_free(&import);
    if (edited->is_broken) {
        drop_level(&level);
        return;
    }
    watch->replaced = watch->current;
    edited->level = watch->course.level = watch->current = level;
    edited->tuning = watch->course.tuning = course.tuning;
    edited->left_out = left_out;
    edited->revision++;
    start_checker(watch);
}

// A file is read once it has stayed the same from one poll to the next, and so not half written.
static void poll_files(LevelWatch *watch) {
    const uint64_t own = file_stamp(watch->source.path), stamp = stamp_with_linked(watch, own);
    const bool has_settled = stamp == watch->seen;
    watch->seen = stamp;
    if (!has_settled || stamp == watch->read)
        return;
    watch->edited.is_broken = !own;
    if (own)
        reload(watch);
    else
        error_set(&watch->edited.read_error, 0, "it is no longer there");
    watch->read = stamp_with_linked(watch, own); // the map may name other files now
}

LevelWatch *level_watch_create(const CourseSpec *course, const LevelSource *source,
                               const Buffer *linked, const TiledReport *import) {
    LevelWatch *watch = memory_zeroed(1, sizeof *watch);
    const uint64_t own = file_stamp(source->path);
    *watch = (LevelWatch){.course = *course,
                          .source = *source,
                          .is_watchable = own != 0,
                          .edited = {.level = course->level,
                                     .tuning = course->tuning,
                                     .left_out = tiled_report_left_out(import),
                                     .judge = &watch->judge}};
    buffer_add(&watch->linked, linked->data, linked->size);
    watch->read = watch->seen = stamp_with_linked(watch, own);
    start_checker(watch);
    return watch;
}

void level_watch_destroy(LevelWatch *watch) {
    if (!watch)
        return;
    judge_free(&watch->judge);
    drop_level(&watch->current);
    drop_level(&watch->replaced);
    buffer_free(&watch->linked);
    free(watch);
}

const EditedLevel *level_watch_poll(void *self, double seconds) {
    LevelWatch *watch = self;
    drop_level(&watch->replaced);
    judge_poll(&watch->judge);
    watch->edited.route = watch->judge.has_route ? watch->judge.route : (Route){0};
    watch->since_poll += seconds;
    if (watch->is_watchable && watch->since_poll >= POLL_SECONDS) {
        watch->since_poll = 0;
        poll_files(watch);
    }
    return &watch->edited;
}
