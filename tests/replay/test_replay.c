// Recording, reading, verifying and watching replays, including those of other versions.
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/replay/playback.h"
#include "core/replay/recorder.h"
#include "core/replay/replay_internal.h"
#include "core/replay/verify.h"
#include "support/check.h"
#include "support/checkpoint.h"
#include "support/play.h"
#include "support/replay_file.h"

static Buffer record_seed(uint32_t ticks) {
    Play *play = play_seed("replay", VIEW_SIDE, "coyote_time = 0.15");
    const Buffer file = replay_file_record(play->run, ticks);
    play_free(play);
    return file;
}

static CourseSpec adventure(void) {
    return (CourseSpec){
        .seed = "replay", .all_views = true, .mode = MODE_ADVENTURE, .tuning = tuning_default()};
}

static Run *resume_with_mock_quests(PlazaCheckpoint at) {
    const CourseSpec spec = adventure();
    const QuestBoard board = mock_board(at.plaza);
    return run_resume_with_board(&spec, &(AdventureSave){.at = at}, &board);
}

static Text text_in(const Buffer *file) {
    return (Text){file->data, file->size};
}

static void read_whole(Replay *replay, const Buffer *file) {
    Error error;
    if (!replay_read(replay, text_in(file), &error))
        fail_msg("%s", error.message);
}

static Buffer load(const char *path) {
    Buffer contents = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&contents, block, size);
    (void)fclose(file);
    return contents;
}

TEST(a_recording_verifies_however_the_run_ended) {
    Play *plays[] = {
        play_seed("stopped", VIEW_LANES, ""),
        play_seed("untouched", VIEW_SIDE, ""),
        play_level("speed = 12.345678\nmap:\nS..o...o\n#########...#####", ""),
        play_level("S\n####..............................#", "air_jumps = 0"),
        play_level("view = lanes\ndeer 20.1234567 0 left\nobstacle wagon 30 1", ""),
    };
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        Buffer file = replay_file_record(plays[i]->run, i == 1 ? 0 : 1234);
        Replay replay;
        read_whole(&replay, &file);
        const Verification found = replay_verify(&replay);
        assert_int_equal(found.failure, VERIFY_NONE);
        assert_int_equal(found.outcome.hash, run_hash(plays[i]->run));
        assert_int_equal(found.outcome.score, run_score(plays[i]->run));
        replay_free(&replay);
        buffer_free(&file);
        play_free(plays[i]);
    }
}

TEST(every_cut_and_every_changed_byte_is_refused) {
    Buffer file = record_seed(300);
    Replay replay;
    Error error;
    for (size_t size = 1; size < file.size; size++) {
        assert_false(replay_read(&replay, (Text){file.data, size}, &error));
        assert_contains(error.message, "cut short");
        replay_free(&replay);
    }
    for (size_t at = 0; at < file.size; at++) {
        file.data[at] ^= 0x10;
        assert_false(replay_read(&replay, text_in(&file), &error));
        replay_free(&replay);
        file.data[at] ^= 0x10;
    }
    buffer_add(&file, "\n", 1);
    assert_false(replay_read(&replay, text_in(&file), &error));
    replay_free(&replay);
    buffer_free(&file);
}

TEST(a_forged_file_never_crashes_the_reader_or_changes_a_verified_score) {
    Play *play =
        play_level("speed = 12\nmap:\n...........o\nS..o.../\\..o\n############...#####", "");
    Buffer file = replay_file_record(play->run, 1000);
    size_t opened = 0;
    for (size_t at = sizeof REPLAY_MAGIC; at < file.size; at++) {
        Buffer forged = {0};
        buffer_add(&forged, file.data, file.size);
        forged.data[at] ^= (char)(1 << at % 7);
        replay_file_mend(&forged);
        Error error;
        Playback *playback = playback_open(text_in(&forged), &error);
        if (playback)
            playback_seek(playback, UINT32_MAX);
        if (playback && !playback_failure(playback))
            assert_int_equal(run_score(playback_run(playback)), run_score(play->run));
        opened += playback != NULL;
        playback_close(playback);
        buffer_free(&forged);
    }
    assert_true(opened > file.size / 2);
    buffer_free(&file);
    play_free(play);
}

TEST(what_differs_is_named) {
    Buffer file = record_seed(1500);
    Replay replay;
    read_whole(&replay, &file);
    replay.outcome.score += 100;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_OUTCOME);
    replay.outcome.score -= 100;
    replay.records[50].has_sample = true;
    replay.records[50].sample.y += 100;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_PATH);
    replay.course.pieces[1].parts[0].box.max.y += 1;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_COURSE);

    ReplayTick *press = replay.records + replay.record_count / 2;
    while (!press->input.pressed)
        press++;
    press->input.pressed = 0;
    const Verification found = replay_verify(&replay);
    assert_int_equal(found.failure, VERIFY_CHECKPOINT);
    assert_int_equal(found.tick,
                     (press->tick + CHECKPOINT_TICKS - 1) / CHECKPOINT_TICKS * CHECKPOINT_TICKS);
    assert_contains(found.words, "is the first that differs");
    replay_free(&replay);
    buffer_free(&file);
}

TEST(seeking_gives_the_same_run_as_watching) {
    Buffer file = record_seed(1500);
    Error error;
    Playback *playback = playback_open(text_in(&file), &error);
    assert_null(playback_failure(playback));
    while (playback_run(playback)->tick < 777)
        assert_true(playback_step(playback));
    const uint64_t watched = run_hash(playback_run(playback));
    playback_seek(playback, 9999);
    assert_int_equal(playback_run(playback)->tick, 1500);
    assert_false(playback_step(playback));
    playback_seek(playback, 777);
    assert_int_equal(run_hash(playback_run(playback)), watched);
    playback_close(playback);
    buffer_free(&file);
}

TEST(a_replay_from_other_rules_follows_its_path_unverified) {
    Buffer file = record_seed(1500);
    Error error;
    Playback *true_run = playback_open(text_in(&file), &error);
    replay_file_header(&file)[0] = PHYSICS_VERSION + 1;
    replay_file_mend(&file);
    Playback *acted = playback_open(text_in(&file), &error);
    assert_contains(playback_failure(acted), "other rules");
    while (playback_step(true_run)) {
        assert_true(playback_step(acted));
        const Run *expected = playback_run(true_run), *run = playback_run(acted);
        assert_between(vec_length(vec_sub(run->runner.position, expected->runner.position)), 0,
                       0.5);
        assert_int_equal(run->events, expected->events);
        assert_int_equal(run->coins, expected->coins);
    }
    assert_int_equal(run_score(playback_run(acted)), run_score(playback_run(true_run)));
    playback_close(acted);
    playback_close(true_run);
    buffer_free(&file);
}

// With its seed misspelt, today's generator gives neither the stored course nor the stored quests.
static void pretend_generator_has_changed(Buffer *file) {
    replay_file_header(file)[1] = GENERATOR_VERSION + 1;
    *replay_file_find(file, "replay") = 'd';
    replay_file_mend(file);
}

TEST(a_replay_from_another_generator_is_played_from_its_inputs) {
    for (int kind = 0; kind < 3; kind++) {
        const CourseSpec spec = {.seed = "replay",
                                 .all_views = true,
                                 .mode = kind ? MODE_ADVENTURE : MODE_ENDLESS,
                                 .tuning = tuning_default()};
        Run *run = kind == 2
                       ? run_resume(&spec, &(AdventureSave){.at = CHECKPOINT(1, 700), .coins = 200})
                       : run_create(&spec);
        Buffer file = replay_file_record(run, 150 * TICKS_PER_SECOND);
        assert_true(!kind || adventure_save_quests_done(&run->adventure.progress) > 0);
        pretend_generator_has_changed(&file);
        Error error;
        Playback *playback = playback_open(text_in(&file), &error);
        assert_true(playback_plays_inputs(playback));
        playback_seek(playback, UINT32_MAX);
        assert_int_equal(run_hash(playback_run(playback)), run_hash(run));
        playback_close(playback);

        Replay replay;
        read_whole(&replay, &file);
        assert_int_equal(replay_verify(&replay).failure, VERIFY_GENERATOR);
        assert_false(replay_is_of_course(&replay, &replay.spec, &error));
        replay.outcome.score++;
        assert_int_equal(replay_verify(&replay).failure, VERIFY_OUTCOME);
        replay_free(&replay);
        buffer_free(&file);
        run_destroy(run);
    }
}

TEST(a_stored_quest_that_is_not_the_seeds_is_found) {
    const CourseSpec spec = adventure();
    Run *run = run_resume(&spec, &(AdventureSave){.at = CHECKPOINT(1, 700)});
    Buffer file = replay_file_record(run, 200);
    Replay replay;
    read_whole(&replay, &file);
    assert_int_equal(replay_verify(&replay).failure, VERIFY_NONE);
    replay.boards[0].quests[0].target++;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_COURSE);
    replay_free(&replay);
    buffer_free(&file);
    run_destroy(run);
}

// Returns why the file is refused, or nothing if it verifies.
static Error problem_with(const Buffer *file) {
    Replay replay;
    Error error = {0};
    if (replay_read(&replay, text_in(file), &error))
        assert_int_equal(replay_verify(&replay).failure, VERIFY_NONE);
    replay_free(&replay);
    return error;
}

static Error problem_with_extra_chunk(const Buffer *file, char kind) {
    Bytes bytes = {text_in(file), false};
    bytes_take_text(&bytes, sizeof REPLAY_MAGIC + 1);
    bytes_take_text(&bytes, bytes_take(&bytes, file->size) + sizeof(uint64_t));
    Buffer longer = {0};
    buffer_add(&longer, file->data, file->size - bytes.rest.size);
    buffer_print(&longer, "%c\3new--------", kind);
    buffer_add(&longer, bytes.rest.at, bytes.rest.size);
    replay_file_mend(&longer);
    const Error error = problem_with(&longer);
    buffer_free(&longer);
    return error;
}

TEST(an_optional_chunk_is_skipped_and_an_unknown_chunk_or_part_is_named) {
    Buffer file = record_seed(300);
    assert_string_equal(problem_with_extra_chunk(&file, 'x').message, "");
    assert_contains(problem_with_extra_chunk(&file, 'X').message, "has a chunk, 'X',");
    memcpy(replay_file_find(&file, "wagon"), "barge", 5); // which this course does not use
    replay_file_mend(&file);
    assert_string_equal(problem_with(&file).message, "");
    memcpy(replay_file_find(&file, "solid"), "jelly", 5);
    replay_file_mend(&file);
    assert_contains(problem_with(&file).message, "a kind of part, 'jelly',");
    buffer_free(&file);
}

// These files are never made again: they stand for what players have kept.
TEST(a_fixture_of_each_format_plays_to_its_end) {
    static const struct {
        const char *path;
        uint32_t ticks;
        uint64_t score;
    } FIXTURES[] = {
        {"tests/fixtures/format-1.replay", 1200, 280},
        {"tests/fixtures/format-2.replay", 9000, 2864},
        {"tests/fixtures/format-3.replay", 2400, 512},
    };
    _Static_assert(COUNT_OF(FIXTURES) == REPLAY_FORMAT, "each format needs a fixture");
    for (size_t i = 0; i < COUNT_OF(FIXTURES); i++) {
        Buffer file = load(FIXTURES[i].path);
        Error error;
        Playback *playback = playback_open(text_in(&file), &error);
        assert_non_null(playback);
        playback_seek(playback, UINT32_MAX);
        assert_int_equal(playback_run(playback)->tick, FIXTURES[i].ticks);
        assert_int_equal(run_score(playback_run(playback)), FIXTURES[i].score);
        playback_close(playback);
        buffer_free(&file);
    }
}

// Only the clock moves, since a day of real steps takes too long.
TEST(a_replay_ends_at_the_limit_and_a_longer_one_is_refused_unread) {
    Play *play = play_seed("replay", VIEW_SIDE, "");
    Buffer file = {0};
    Error error;
    Recorder *recorder = recorder_create(play->run, recorder_add_to_buffer, &file);
    for (uint32_t i = 0; i < REPLAY_MAX_RECORDS + 5; i++) {
        play->run->tick += SAMPLE_TICKS;
        recorder_step(recorder, (Input){0});
    }
    assert_false(recorder_is_whole(recorder, &error));
    assert_contains(error.message,
                    "tick 100000000, where it reached the limit of 10000000 moments");
    assert_false(recorder_finish(recorder));
    assert_int_equal(replay_count_records(text_in(&file)), REPLAY_MAX_RECORDS);

    Buffer more = {0};
    codec_put_record(&more, &(ReplayTick){.tick = 1, .has_input = true}, &(ReplayTick){0});
    bytes_put_fixed(&file, CHUNK_TICKS, 1);
    bytes_put(&file, more.size);
    buffer_add(&file, more.data, more.size);
    bytes_put_fixed(&file, 0, sizeof(uint64_t));
    Replay replay;
    assert_false(replay_read(&replay, text_in(&file), &error));
    assert_contains(error.message, "the limit of 10000000 moments");
    assert_int_equal(replay.record_count, 0);
    replay_free(&replay);
    buffer_free(&more);
    buffer_free(&file);
    play_free(play);
}

TEST(a_resumed_replay_keeps_its_view_under_another_schedule) {
    Run *run = resume_with_mock_quests((PlazaCheckpoint)CHECKPOINT(2, 1400));
    const uint32_t stretch = 2 * STRETCHES_A_SECTION;
    const View view = view_schedule_view(course_seed(run->course), stretch);
    assert_int_equal(run->runner.view, view);
    Buffer file = replay_file_record(run, 10 * TICKS_PER_SECOND);
    Replay replay;
    read_whole(&replay, &file);
    replay.generator++;
    while (view_schedule_view(replay.course.seed, stretch) == view)
        replay.course.seed++;
    Run *again = replay_create_run(&replay, true);
    assert_int_equal(again->runner.view, view);
    assert_int_equal(replay_verify(&replay).failure, VERIFY_GENERATOR);
    run_destroy(again);

    replay.origin.at.x = 1e6;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_CHECKPOINT);
    replay_free(&replay);
    buffer_free(&file);
    run_destroy(run);
}

TEST(only_format_1_is_excused_for_lacking_its_quests) {
    const CourseSpec spec = adventure();
    Run *run = run_resume(&spec, &(AdventureSave){.at = CHECKPOINT(1, 700)});
    Buffer file = replay_file_record(run, 1);
    Replay replay;
    read_whole(&replay, &file);
    replay.generator++;
    replay.board_count = 0;
    replay.outcome.score++;
    assert_int_equal(replay_verify(&replay).failure, VERIFY_OUTCOME);
    replay.format = 1;
    const Verification found = replay_verify(&replay);
    assert_int_equal(found.failure, VERIFY_RULES);
    assert_contains(found.words, "are not stored in it");
    replay_free(&replay);
    buffer_free(&file);
    run_destroy(run);
}

TEST(a_tuning_key_that_this_version_lacks_is_named) {
    Buffer file = record_seed(10);
    memcpy(replay_file_find(&file, "coyote_time"), "jackal", 6);
    replay_file_mend(&file);
    Replay replay;
    read_whole(&replay, &file);
    const Verification found = replay_verify(&replay);
    assert_int_equal(found.failure, VERIFY_RULES);
    assert_string_equal(found.words, "its tuning has 'side.jackal_time = 0.15', which this version "
                                     "does not accept, so it can only be watched");
    replay.physics++;
    assert_contains(replay_verify(&replay).words, "under other rules");
    replay_free(&replay);
    buffer_free(&file);
}

// Reads the file with one byte changed, and the checksums right.
static void expect_refusal(Buffer *file, char *byte, char value, const char *words, bool is_newer) {
    const char before = *byte;
    *byte = value;
    replay_file_mend(file);
    Replay replay;
    Error error;
    assert_false(replay_read(&replay, text_in(file), &error));
    assert_contains(error.message, words);
    assert_contains(error.message, is_newer ? "from a newer Surefoot" : "is damaged");
    assert_int_equal(replay.is_newer, is_newer);
    replay_free(&replay);
    *byte = before;
}

TEST(what_a_newer_version_has_added_is_not_called_damage) {
    Run *run = resume_with_mock_quests((PlazaCheckpoint)CHECKPOINT(1, 700));
    const char *stat = stat_name(run->adventure.quests[0].stat);
    Buffer file = replay_file_record(run, 10);
    char *view = replay_file_find(&file, "replay") + strlen("replay");
    char *view_count = replay_file_find(&file, tuning_key(0)->name) - 2;
    expect_refusal(&file, view, VIEW_COUNT, "has a view that", true);
    expect_refusal(&file, view_count, VIEW_COUNT + 1, "has a view that", true);
    expect_refusal(&file, view + 2, MODE_COUNT, "has a mode that", true);
    expect_refusal(&file, view_count - 4, 16, "has an assist that", true);
    expect_refusal(&file, view_count - 3, CHARACTER_COUNT, "has a runner that", true);
    expect_refusal(&file, view_count - 2, TWIST_COUNT, "has a twist that", true);

    char *quest = file.data + file.size - strlen(stat); // the board follows the tuning's names
    while (quest[-1] != (char)strlen(stat) || memcmp(quest, stat, strlen(stat)) != 0)
        quest--;
    expect_refusal(&file, quest, 'X', "has a kind of quest, 'X", true);
    expect_refusal(&file, quest + strlen(stat), CONDITION_COUNT, "has a condition on a quest",
                   true);

    expect_refusal(&file, view + 1, 2, "makes no sense", false);
    replay_file_header(&file)[0] = PHYSICS_VERSION + 1;
    expect_refusal(&file, view + 1, 2, "has something in its part at byte", true);
    buffer_free(&file);
    run_destroy(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_verifies_however_the_run_ended),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(a_forged_file_never_crashes_the_reader_or_changes_a_verified_score),
        cmocka_unit_test(what_differs_is_named),
        cmocka_unit_test(seeking_gives_the_same_run_as_watching),
        cmocka_unit_test(a_replay_from_other_rules_follows_its_path_unverified),
        cmocka_unit_test(a_fixture_of_each_format_plays_to_its_end),
        cmocka_unit_test(a_replay_ends_at_the_limit_and_a_longer_one_is_refused_unread),
        cmocka_unit_test(a_replay_from_another_generator_is_played_from_its_inputs),
        cmocka_unit_test(a_stored_quest_that_is_not_the_seeds_is_found),
        cmocka_unit_test(an_optional_chunk_is_skipped_and_an_unknown_chunk_or_part_is_named),
        cmocka_unit_test(a_resumed_replay_keeps_its_view_under_another_schedule),
        cmocka_unit_test(only_format_1_is_excused_for_lacking_its_quests),
        cmocka_unit_test(a_tuning_key_that_this_version_lacks_is_named),
        cmocka_unit_test(what_a_newer_version_has_added_is_not_called_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
