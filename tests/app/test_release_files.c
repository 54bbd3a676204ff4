// The saves, replays, settings and tuning of release 0.1.0 open whole. Every value that is read is
// listed as text, and compared with what the release itself read from the same file.
#include "app/input/bindings.h"
#include "app/pages/pages.h"
#include "app/screens/replay_viewer.h"
#include "app/settings/settings_file.h"
#include "core/base/number.h"
#include "core/replay/verify.h"
#include "core/run/run.h"
#include "save/save_folder.h"

#include <inttypes.h>
#include <sys/stat.h>

#define RELEASE "tests/fixtures/release-0.1.0"

static Buffer read_fixture(const char *name) {
    Buffer file;
    Error error;
    assert_true(file_read(path_in(RELEASE, name).string, SAVE_ARCHIVE_MAX_BYTES, &file, &error));
    return file;
}

static Text text_in(const Buffer *file) {
    return (Text){file->data, file->size};
}

// The release also listed what it made of the files by its own generator and rules, which have
// changed since.
static bool is_derived(const char *line) {
    static const char *const starts[] = {"  quest: ", "  left alone: ", "  its course's ghost: "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

// Each line of the release's listing must be in today's, in order. Today's may have more, such as
// a setting that was added since. Frees `listing`.
static void expect_listing(const char *name, Buffer *listing) {
    Buffer expected = read_fixture(path_in("expected", name).string);
    assert_true(expected.size > 0);
    buffer_add(&expected, "", 1);
    const char *rest = listing->data;
    for (const char *line = expected.data; *line;) {
        const size_t size = strcspn(line, "\n") + 1;
        if (is_derived(line)) {
            line += size;
            continue;
        }
        while (*rest && strncmp(rest, line, size) != 0)
            rest += strcspn(rest, "\n") + 1;
        if (!*rest)
            fail_msg("%s: not read any more: %.*s", name, (int)size, line);
        rest += size;
        line += size;
    }
    buffer_free(&expected);
    buffer_free(listing);
}

static void list_tuning(Buffer *out, const Tuning *tuning) {
    buffer_print(out, "  tuning:");
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        for (View view = 0; view < VIEW_COUNT; view++)
            if (tuning_get(tuning, view, key) != key->defaults[view])
                buffer_print(out, " %s.%s=%s", view_name(view), key->name,
                             number_text(tuning_get(tuning, view, key)).string);
    }
    buffer_print(out, "\n");
}

static void list_course(Buffer *out, const CourseSpec *spec) {
    const Assists *assists = &spec->assists;
    buffer_print(out, "  course: %s %s '%s'\n", mode_name(spec->mode),
                 spec->all_views ? "all" : view_name(spec->view), spec->seed);
    buffer_print(out, "  assists: slowdown %d wide %d steering %d zen %d\n", assists->slowdown,
                 assists->wide_windows, assists->steering, assists->zen);
    list_tuning(out, &spec->tuning);
}

static void list_progress(Buffer *out, const AdventureSave *progress) {
    buffer_print(out,
                 "  journey: plaza %u at %s score %" PRIu64
                 " coins %u bumps %u style %u spent %u quests %u discount %d taken %d levels",
                 progress->at.plaza, number_text(progress->at.x).string, progress->score,
                 progress->coins, progress->bumps, progress->flow, progress->spent,
                 progress->quests_done, progress->discount, progress->taken);
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        buffer_print(out, " %d", progress->levels[powerup]);
    buffer_print(out, "\n");
}

static void list_entry(Buffer *out, const char *kind, const ScoreEntry *entry) {
    buffer_print(out, "%s: %s %s%s '%s' score %" PRIu64 " metres %s coins %u at %" PRId64 "\n",
                 kind, mode_name(entry->board.mode), board_views(entry->board),
                 entry->board.is_nonstandard ? " marked" : "", entry->seed, entry->score,
                 number_text(entry->metres).string, entry->coins, entry->when);
}

// The replay is of other rules, so it plays along its stored path. That must reach its outcome.
static void list_replay(Buffer *out, Playback *playback) {
    const Replay *replay = playback_replay(playback);
    const RunSummary *outcome = &replay->outcome;
    assert_int_equal(replay_verify(replay).failure, VERIFY_RULES);
    playback_seek(playback, outcome->ticks - 1);
    assert_near(playback_run(playback)->metres, outcome->metres, 0.5);
    assert_true(playback_step(playback));
    const Run *run = playback_run(playback);
    assert_true(run->result == outcome->result && run->score == outcome->score);
    assert_contains(viewer_offer_text(replay).string,
                    replay->seeded ? "gives a different course" : "under other rules");
    list_course(out, &replay->spec);
    if (replay->origin.at.plaza)
        list_progress(out, &replay->origin);
    buffer_print(out,
                 "  outcome: %s ticks %u metres %s coins %u bumps %u score %" PRIu64
                 " hash %016" PRIx64 "\n",
                 run_result_name(outcome->result), outcome->ticks,
                 number_text(outcome->metres).string, outcome->coins, outcome->bumps,
                 outcome->score, outcome->hash);
}

static void list_adventure(Buffer *out, const SavedAdventure *saved) {
    buffer_print(out, "adventure: assisted %d\n", saved->assisted);
    list_course(out, &saved->spec);
    list_progress(out, &saved->progress);
}

static void list_totals(Buffer *out, const Profile *profile) {
    const Totals *totals = &profile->totals;
    buffer_print(out, "runs %" PRIu64 " ticks %" PRIu64 " taught %d\n", totals->runs, totals->ticks,
                 profile->tutorial_done);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        buffer_print(out, "total: %s %s\n", stat_name(stat),
                     number_text(totals->stats.of[stat]).string);
    const Unlocks unlocks = unlocks_all();
    for (uint32_t i = 0; i < unlocks.count; i++)
        if (profile_has(profile, &unlocks.at[i]))
            buffer_print(out, "unlocked: %s\n", unlocks.at[i].key);
    buffer_print(out, "worn: %s %s\n", profile->worn.keys[UNLOCK_SCARF],
                 profile->worn.keys[UNLOCK_TRAIL]);
    for (const Mission *each = profile->missions; each < profile->missions + MISSION_COUNT; each++)
        buffer_print(out, "mission: level %u %s %u of %u condition %d\n", each->level,
                     stat_name(each->quest.stat), each->quest.progress, each->quest.target,
                     (int)each->quest.condition);
}

static void expect_the_saves(Saves *saves) {
    const Profile *profile = saves_profile(saves);
    Buffer out = {0};
    list_totals(&out, profile);
    for (uint32_t i = 0; i < profile->best_count; i++)
        list_entry(&out, "best", &profile->bests[i]);
    for (uint32_t i = 0; i < profile->day_count; i++)
        list_entry(&out, "day", &profile->days[i]);
    for (uint32_t i = 0; i < profile->adventure_count; i++)
        list_adventure(&out, &profile->adventures[i]);
    for (uint32_t i = 0; i < profile->replays.count; i++) {
        const KeptReplay *kept = &profile->replays.at[i];
        list_entry(&out, "replay", &kept->entry);
        buffer_print(&out, "  file: %s ticks %u bytes %u\n", kept->name, kept->ticks, kept->bytes);
        Playback *playback = saves_open_replay(saves, kept);
        assert_non_null(playback);
        list_replay(&out, playback);
        assert_null(saves_open_ghost(saves, &playback_replay(playback)->spec));
        playback_close(playback);
    }
    assert_string_equal(next_notice(saves).string, "");
    expect_listing("saves.txt", &out);
}

static void expect_the_settings(Text file) {
    Settings settings = settings_default();
    SettingsProblems problems = {0};
    settings_read(&settings, file, &problems);
    assert_int_equal(problems.count, 0);
    Buffer out = {0};
    for (size_t i = 0; i < setting_count(); i++)
        buffer_print(&out, "%s: %s\n", setting_at(i)->name,
                     number_text(setting_get(&settings, setting_at(i))).string);
    for (Command action = 0; action < (Command)REBINDABLE_COUNT; action++) {
        buffer_print(&out, "%s: ", bindings_name(action));
        bindings_write(&settings.bindings, action, &out);
        buffer_print(&out, "\n");
    }
    expect_listing("settings.txt", &out);
}

static void copy_saves(const SaveFolder *save_folder, const char *name) {
    Buffer file = read_fixture(path_in("saves", name).string);
    save_folder_write(save_folder, name, file.data, file.size);
    buffer_free(&file);
}

static const Profile *open_release_folder(SaveFolder *save_folder) {
    (void)mkdir(path_in(save_folder->folder, "replays").string, 0700);
    copy_saves(save_folder, "profile");
    copy_saves(save_folder, "profile.previous");
    DIR *replays = opendir(RELEASE "/saves/replays");
    assert_non_null(replays);
    for (const struct dirent *item; (item = readdir(replays));)
        if (item->d_name[0] != '.')
            copy_saves(save_folder, path_in("replays", item->d_name).string);
    closedir(replays);
    return save_folder_reopen(save_folder);
}

static void the_folder_of_saves_opens_whole_and_is_whole_after_a_save(void **state) {
    SaveFolder *save_folder = *state;
    // What is listed has been read, saved in today's format, and read again.
    assert_string_equal(open_release_folder(save_folder)->worn.keys[UNLOCK_SCARF], "meadow");
    assert_string_equal(next_notice(save_folder->saves).string, "");
    saves_wear(save_folder->saves, unlock_find("courier"));
    assert_string_equal(save_folder_reopen(save_folder)->worn.keys[UNLOCK_SCARF], "courier");
    saves_wear(save_folder->saves, unlock_find("meadow"));
    save_folder_reopen(save_folder);
    expect_the_saves(save_folder->saves);
}

static void old_bests_neither_block_new_ones_nor_vanish(void **state) {
    SaveFolder *save_folder = *state;
    const Profile *profile = open_release_folder(save_folder);
    assert_int_equal(side_best(profile, false), 0);
    assert_null(profile_best_of_day(profile, "daily-2026-01-30", false));
    // The release's best on this seed is 290, and of this view 357.
    RunReport report = pretend_on(save_folder->saves, side_course("acorn"), 20);
    assert_true(report.counted && report.best_before == 0 && report.course_best_before == 0);
    report = pretend_on(save_folder->saves, side_course("acorn"), 9000);
    assert_true(report.best_before == 20 && report.course_best_before == 20);

    profile = save_folder_reopen(save_folder);
    assert_int_equal(profile->replays.count, 12);
    assert_int_equal(visit_folder(path_in(save_folder->folder, "replays").string, false), 12);
    const ScoreEntry *rows[BESTS_MOST + 1];
    const uint64_t scores[] = {9000, 0, 163, 540, 28401, 357, 607, 325, 322};
    assert_int_equal(records_rows(profile, rows), COUNT_OF(scores));
    assert_null(rows[1]);
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        assert_int_equal(rows[i] ? rows[i]->score : 0, scores[i]);
}

static void the_adventure_goes_on_with_new_quests_and_is_ranked_with_old_scores(void **state) {
    SaveFolder *save_folder = *state;
    const SavedAdventure saved = *profile_adventure(open_release_folder(save_folder));
    Run *run = run_resume(&saved.spec, &saved.progress);
    saves_begin_run(save_folder->saves, run);
    run_step(run, (Input){.choice = CHOICE_ROAD + ROAD_WILD});
    saves_step_run(save_folder->saves, run->input, ASSIST_NONE);
    assert_int_equal(run->adventure.quest_count, QUESTS_OFFERED);
    while (run->result == RESULT_RUNNING && run->tick < 3 * TICKS_PER_SECOND) {
        run_step(run, (Input){.choice = CHOICE_LEAVE});
        saves_step_run(save_folder->saves, (Input){.choice = CHOICE_LEAVE}, ASSIST_NONE);
    }
    assert_int_equal(run->result, RESULT_RUNNING);
    const RunReport report = saves_end_run(save_folder->saves);
    assert_true(report.has_old_rules && report.best_before == 28401);

    const Profile *profile = save_folder_reopen(save_folder);
    Board board = board_of(&saved.spec, false);
    assert_null(profile_best(profile, board));
    assert_int_equal(profile->course_best_count, 0);
    board.old_rules = profile_adventure(profile)->old_rules;
    assert_int_equal(profile_best(profile, board)->score, run_score(run));
    assert_int_equal(profile_adventure(profile)->board.count, QUESTS_OFFERED);
    run_destroy(run);
}

static void the_export_imports_whole(void **state) {
    static SaveArchive archive;
    SaveFolder *save_folder = *state;
    Buffer file = read_fixture("exported.saves");
    Error error;
    assert_true(save_archive_decode(&archive, text_in(&file), &error));
    assert_true(saves_import(save_folder->saves, &archive, &error));
    save_folder_reopen(save_folder);
    expect_the_saves(save_folder->saves);
    expect_the_settings(archive.settings);
    buffer_free(&file);
}

TEST(a_replay_along_its_path_passes_its_gates_and_stands_in_its_plazas) {
    Buffer file = read_fixture("saves/replays/adventure-all--y--rip-7592-84ea2a6d.replay");
    Error error;
    Playback *playback = playback_open(text_in(&file), &error);
    const Run *run = playback_run(playback);
    uint32_t crossing = 0, plazas_left = 0;
    while (playback_step(playback)) {
        const ScriptedMove *move = &run->scripted_move;
        assert_true(run_seconds_to_gate(run) > -TICK_SECONDS);
        assert_int_equal(run->adventure.in_plaza, run->runner.state == STATE_STAND);
        crossing += move->kind == SCRIPTED_GATE;
        plazas_left += move->kind == SCRIPTED_PLAZA_OUT && move->tick == 0;
        if (move->kind && move->tick + 1 == move->ticks)
            assert_near(run->runner.position.x, move->to.x, 2.5);
    }
    assert_true(crossing > TICKS_PER_SECOND && plazas_left == 1);
    assert_int_equal(run->adventure.progress.at.plaza, 2);
    playback_close(playback);
    buffer_free(&file);
}

TEST(recorded_replays_play) {
    const char *const names[] = {"replays/level.replay", "replays/tuned.replay"};
    Buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer file = read_fixture(names[i]);
        Error error;
        Playback *playback = playback_open(text_in(&file), &error);
        assert_non_null(playback);
        buffer_print(&out, "%s\n", names[i]);
        list_replay(&out, playback);
        playback_close(playback);
        buffer_free(&file);
    }
    expect_listing("replays.txt", &out);
}

TEST(the_settings_read_whole) {
    Buffer file = read_fixture("settings.txt");
    expect_the_settings(text_in(&file));
    buffer_free(&file);
}

TEST(the_tuning_reads_whole) {
    Buffer file = read_fixture("tuning.txt"), out = {0};
    Tuning tuning = tuning_default();
    Error error;
    assert_true(tuning_read(&tuning, text_in(&file), &error));
    list_tuning(&out, &tuning);
    expect_listing("tuning.txt", &out);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(the_folder_of_saves_opens_whole_and_is_whole_after_a_save),
        SAVE_FOLDER_TEST(old_bests_neither_block_new_ones_nor_vanish),
        SAVE_FOLDER_TEST(the_adventure_goes_on_with_new_quests_and_is_ranked_with_old_scores),
        SAVE_FOLDER_TEST(the_export_imports_whole),
        cmocka_unit_test(a_replay_along_its_path_passes_its_gates_and_stands_in_its_plazas),
        cmocka_unit_test(recorded_replays_play),
        cmocka_unit_test(the_settings_read_whole),
        cmocka_unit_test(the_tuning_reads_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
