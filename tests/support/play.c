#include "support/play.h"

#include <stdio.h>

#include "core/base/memory.h"
#include "support/check.h"

static void require(bool ok, const char *what, const Error *error) {
    if (!ok)
        fail_msg("line %u of the %s: %s", error->line, what, error->message);
}

Tuning read_tuning(const char *tuning) {
    Tuning result = tuning_default();
    Error error;
    require(tuning_read(&result, text_of(tuning), &error), "tuning", &error);
    return result;
}

Level read_level(const char *level) {
    Level result;
    Error error;
    require(level_read(&result, text_of(level), &error), "level", &error);
    return result;
}

Script *read_script(const char *script) {
    Error error;
    Script *result = script_read(text_of(script), &error);
    require(result != NULL, "script", &error);
    return result;
}

CourseSpec numbered_course(uint32_t seed, View view, const char *tuning) {
    CourseSpec spec = {.view = view, .tuning = read_tuning(tuning)};
    (void)snprintf(spec.seed, sizeof spec.seed, "%u", seed);
    return spec;
}

uint32_t count_parts(const Level *level, PartKind kind) {
    uint32_t count = 0;
    EACH_PIECE(piece, level) {
        for (uint32_t i = 0; i < piece->part_count; i++)
            count += piece->parts[i].kind == kind;
    }
    return count;
}

Play *play_level(const char *level, const char *tuning) {
    Play *play = memory_zeroed(1, sizeof *play);
    play->level = read_level(level);
    play->spec = (CourseSpec){.level = &play->level, .tuning = read_tuning(tuning)};
    Error error;
    require(course_start_fits(&play->spec, &error), "level", &error);
    play->run = run_create(&play->spec);
    return play;
}

Play *play_seed(const char *seed, View view, const char *tuning) {
    Play *play = memory_zeroed(1, sizeof *play);
    play->spec = (CourseSpec){.view = view, .tuning = read_tuning(tuning)};
    (void)snprintf(play->spec.seed, sizeof play->spec.seed, "%s", seed);
    play->run = run_create(&play->spec);
    return play;
}

void play_free(Play *play) {
    run_destroy(play->run);
    level_free(&play->level);
    free(play);
}

Events play_script(Play *play, const char *script, uint32_t until) {
    Script *inputs = read_script(script);
    Run *run = play->run;
    Events events = 0;
    while (run->result == RESULT_RUNNING && run->tick < until) {
        run_step(run, script_input(inputs, run->tick + 1, &run->runner));
        events |= run->events;
    }
    script_free(inputs);
    return events;
}
