// Every reader of ours, as a function of any bytes. What a reader accepts is then used, and written
// out and read again where there is a writer. A broken promise aborts.
#pragma once

#include <stdio.h>
#include <string.h>

#include "app/settings/settings_file.h"
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/course/check.h"
#include "core/course/check_walk.h"
#include "core/replay/playback.h"
#include "core/replay/replay_internal.h"
#include "core/run/input_script.h"
#include "formats/course_json.h"
#include "formats/level_code.h"
#include "formats/level_text.h"
#include "formats/tiled/export.h"
#include "formats/tiled/import.h"
#include "save/profile_codec.h"
#include "save/save_archive.h"

enum {
    PLAYED_TICKS = 240,
    MOST_REWRITTEN_METRES = 2000,
    CHECKED_METRES = 40,
    CHECK_BUDGET = 20000, // ticks
    ONE_IN = 8            // so few inputs are checked, which takes far longer than to read one
};

static void require(bool holds, const char *promise) {
    if (!holds) {
        (void)fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static bool accepted(bool ok, const Error *error) {
    require(ok || error->message[0], "a refusal says why");
    return ok;
}

static bool is_same(const Buffer *a, const Buffer *b) {
    return a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

static void play(const Level *level, const Tuning *tuning, Script *script) {
    const CourseSpec spec = {.level = level, .tuning = *tuning};
    Error error = {0};
    if (!accepted(course_start_fits(&spec, &error), &error))
        return;
    Run *run = run_create(&spec);
    for (uint32_t tick = 1; tick <= PLAYED_TICKS; tick++) {
        const Input mashing = {.pressed = tick % 23 ? 0 : (uint8_t)(1 << tick % ACTION_COUNT),
                               .held = 1,
                               .strafe = 60};
        run_step(run, script ? script_input(script, tick, &run->runner) : mashing);
        require(isfinite(vec_length(run->runner.position)), "the runner is somewhere");
    }
    run_destroy(run);
}

static void play_each_view(const Tuning *tuning, Script *script) {
    static const char *const LEVELS[] = {
        "view = walls\nstart 0 0 0 15\nbox -2 -1 -9 30 0 9\nbox 2 -5 2 40 9 3\ngate 12 "
        "side\nfinish 60",
        "view = lanes\nobstacle log 9 0\nobstacle arch 14 1\ndeer 20 0 left\nfinish 60",
        "......v....==\n.\nS../#\\....^..<#\n########.###########",
    };
    for (size_t i = 0; i < (script ? 1 : COUNT_OF(LEVELS)); i++) {
        Level level;
        Error error;
        require(level_read(&level, text_of(LEVELS[i]), &error), error.message);
        play(&level, tuning, script);
        level_free(&level);
    }
}

static bool is_chosen(Text file) {
    return hash_bytes(HASH_START, file.at, file.size) % ONE_IN == 0;
}

// What `check` does.
static void check(const CourseSpec *spec) {
    const CheckRequest request = {CHECKED_METRES, .budget = CHECK_BUDGET};
    Error error = {0};
    if (!accepted(course_start_fits(spec, &error) && check_covers(spec, &error), &error))
        return;
    WalkResult walk = course_spec_is_walked(spec) ? check_walk(spec, &request) : (WalkResult){0};
    const CourseCheck result = course_spec_is_walked(spec) ? check_of_walk(spec, &request, &walk)
                                                           : check_course(spec, &request);
    require(result.failure.reason == REASON_NONE || result.failure.words[0], "a verdict says why");
    walk_result_free(&walk);
}

// What `gen` does, but for its picture.
static void export(const Level *level) {
    Buffer json = {0}, map = {0};
    Error error = {0};
    course_json_write(level, NULL, &json);
    accepted(tiled_export(level, &map, &error), &error);
    buffer_free(&json);
    buffer_free(&map);
}

static void use_level(const Level *level, Text file) {
    const Tuning own = level_tuned(level, tuning_default());
    Tuning walking = own;
    walking.views[VIEW_SIDE].auto_run = 0;
    play(level, &own, NULL);
    play(level, &walking, NULL);
    if (level->span > MOST_REWRITTEN_METRES)
        return;
    Buffer text = {0};
    Level again;
    Error error;
    level_write(level, &text);
    require(level_read(&again, (Text){text.data, text.size}, &error), "a written level reads");
    level_free(&again);
    buffer_free(&text);
    if (!is_chosen(file))
        return;
    export(level);
    check(&(CourseSpec){.level = level, .tuning = file.size % 2 ? own : walking});
}

static void read_level_file(Text file) {
    Level level;
    Error error = {0};
    if (accepted(level_read(&level, file, &error), &error))
        use_level(&level, file);
    level_free(&level);
}

static void read_message(Text message) {
    Buffer text = {0}, code = {0}, again = {0};
    Error error = {0};
    if (accepted(level_text_read(message, &text, &error), &error)) {
        level_code_write((Text){text.data, text.size}, &code);
        // In what is not UTF-8, leaving out a byte order mark can join two bytes into a lookalike.
        Lines plain;
        require(lines_open(&plain, (Text){text.data, text.size}, &error) &&
                    level_text_read((Text){code.data, code.size}, &again, &error) &&
                    is_same(&plain.text, &again),
                "a level comes back from its code");
        lines_close(&plain);
    }
    buffer_free(&text);
    buffer_free(&code);
    buffer_free(&again);
}

// As it is, and as the bytes inside a code whose length and checksum are right: deflated already,
// or in a block that deflate stores.
static void read_level_code(Text file) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    read_message(file);
    for (int stores = 0; stores < 2; stores++) {
        Buffer packed = {0}, code = {0};
        if (stores) {
            buffer_add(&packed, "\x78\x01\x01", 3);
            bytes_put_fixed(&packed, (~file.size << 16) | (file.size & 0xffff), 4);
        }
        buffer_add(&packed, file.at, file.size);
        buffer_add(&packed, "\0\0\0\0\0", 5);
        const size_t digits = (packed.size - 1) * 8 / 6;
        buffer_print(&code, "SF1");
        for (int i = 4; i-- > 0;)
            buffer_add(&code, &DIGITS[(digits + 15) >> 6 * i & 63], 1);
        for (size_t bit = 0; bit < 6 * digits; bit += 6) {
            const uint8_t *pair = (const uint8_t *)packed.data + bit / 8;
            buffer_add(&code, &DIGITS[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63], 1);
        }
        buffer_print(&code, "%08x", (unsigned)hash_bytes(HASH_START, code.data, code.size));
        read_message((Text){code.data, code.size});
        buffer_free(&packed);
        buffer_free(&code);
    }
}

// Whatever file the map names is the part of the input after its first NUL.
static bool read_linked(const void *context, const char *path, size_t limit, Buffer *contents,
                        Error *error) {
    const Text *linked = context;
    if (!linked->size || linked->size > limit)
        return error_set(error, 0, "there is no %s", path);
    buffer_add(contents, linked->at, linked->size);
    return true;
}

static void read_tiled_map(Text file) {
    const char *end = memchr(file.at, 0, file.size);
    const Text map = {file.at, end ? (size_t)(end - file.at) : file.size};
    const Text linked = end ? (Text){end + 1, file.size - map.size - 1} : (Text){0};
    Level level;
    Error error = {0};
    const TiledHints hints = {{"Floor"},
                              {"Floor=one_way"},
                              file.size % 4 == 0,
                              file.size % 16 == 1,
                              .hero = file.size % 8 == 2 ? 37 : 0};
    TiledReport report;
    if (accepted(
            tiled_import(&level, map, &hints, (TiledFiles){read_linked, &linked}, &report, &error),
            &error))
        use_level(&level, file);
    tiled_report_left_out(&report);
    tiled_report_free(&report);
    level_free(&level);
}

static void read_input_script(Text file) {
    const Tuning tuning = tuning_default();
    Error error = {0};
    Script *script = script_read(file, &error);
    if (accepted(script, &error))
        play_each_view(&tuning, script);
    script_free(script);
}

static void read_tuning_file(Text file) {
    Tuning tuning = tuning_default();
    Error error = {0};
    if (!accepted(tuning_read(&tuning, file, &error), &error))
        return;
    play_each_view(&tuning, NULL);
    // Making a course takes longer again than checking a level.
    const CourseSpec spec = {.seed = "1", .view = (View)(file.size % VIEW_COUNT), .tuning = tuning};
    if (!is_chosen(file) || file.size % ONE_IN ||
        !accepted(course_start_fits(&spec, &error), &error))
        return;
    Level level;
    const CourseSpec extract = check_extract(&spec, CHECKED_METRES, &level);
    export(&level);
    check(&extract);
    check_release(&spec, &level);
}

static void read_settings_file(Text file) {
    const Settings defaults = settings_default();
    Settings settings = defaults, again = defaults;
    SettingsProblems problems = {0}, none = {0};
    settings_read(&settings, file, &problems);
    Buffer written = {0}, amended = {0};
    settings_write(&settings, &written);
    settings_read(&again, (Text){written.data, written.size}, &none);
    require(!none.count && !settings_differ(&settings, &again), "written settings read the same");
    Error error = {0};
    buffer_add(&amended, file.at, file.size);
    accepted(settings_amend(&amended, &settings, &defaults, &error), &error);
    buffer_free(&written);
    buffer_free(&amended);
}

// The binary files have their checksums put right first, or no change would get past them.
static void read_save(Text file) {
    static Profile profile;
    Buffer sound = {0}, first = {0}, second = {0};
    buffer_add(&sound, file.at, file.size > sizeof(uint64_t) ? file.size - sizeof(uint64_t) : 0);
    bytes_put_fixed(&sound, hash_bytes(HASH_START, sound.data, sound.size), sizeof(uint64_t));
    if (profile_decode(&profile, (Text){sound.data, sound.size}) == PROFILE_INTACT) {
        profile_encode(&profile, &first);
        require(profile_decode(&profile, (Text){first.data, first.size}) == PROFILE_INTACT,
                "a written save reads");
        profile_encode(&profile, &second);
        require(is_same(&first, &second), "a written save reads the same");
    }
    profile_reset(&profile);
    static SaveArchive archive;
    Error error = {0};
    accepted(save_archive_decode(&archive, (Text){sound.data, sound.size}, &error), &error);
    profile_reset(&archive.profile);
    buffer_free(&sound);
    buffer_free(&first);
    buffer_free(&second);
}

static void mend_checksums(Text file, Buffer *sound) {
    Bytes bytes = {file, false};
    bytes_take_text(&bytes, sizeof REPLAY_MAGIC);
    uint64_t checksum = HASH_START;
    const char *from = file.at;
    for (;; from = bytes.rest.at) {
        bytes_take_fixed(&bytes, 1);
        bytes_take_text(&bytes, (size_t)bytes_take(&bytes, file.size));
        const char *to = bytes.rest.at;
        bytes_take_fixed(&bytes, sizeof checksum);
        if (bytes.failed)
            break;
        checksum = hash_bytes(checksum, from, (size_t)(to - from));
        buffer_add(sound, from, (size_t)(to - from));
        bytes_put_fixed(sound, checksum, sizeof checksum);
    }
    buffer_add(sound, from, (size_t)(file.at + file.size - from));
}

static void read_replay(Text file) {
    Buffer sound = {0};
    mend_checksums(file, &sound);
    Error error = {0};
    Playback *playback = playback_open_ghost((Text){sound.data, sound.size}, NULL, &error);
    if (accepted(playback, &error)) {
        playback_seek(playback, PLAYED_TICKS);
        // Proving a seed's first 160 m would leave time for little else.
        const bool verifies =
            !playback_replay(playback)->seeded || hash_bytes(0, file.at, file.size) % 16 == 0;
        playback_close(playback);
        playback =
            verifies ? playback_open_unchecked((Text){sound.data, sound.size}, &error) : NULL;
        if (playback) {
            playback_seek(playback, PLAYED_TICKS);
            playback_close(playback);
        }
    }
    buffer_free(&sound);
}

// Each has a folder of that name in tests/fuzz/cases.
static const struct {
    const char *name;
    void (*read)(Text file);
} READERS[] = {
    {"level", read_level_file},   {"tiled", read_tiled_map},        {"script", read_input_script},
    {"tuning", read_tuning_file}, {"settings", read_settings_file}, {"save", read_save},
    {"replay", read_replay},      {"code", read_level_code},
};
