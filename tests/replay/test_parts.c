// Replays of runs among the parts that move, bounce and break.
#include "core/base/memory.h"
#include "core/replay/playback.h"
#include "core/replay/recorder.h"
#include "support/check.h"
#include "support/part_levels.h"
#include "support/play.h"
#include "support/replay_file.h"

enum {
    ROUNDS = 24
};

// One round in four is walked, so that the clock of movers is time. Returns the run's hash.
static uint64_t record_round(int round, Buffer *file) {
    Rng rng = rng_stream(1, "replays", (uint64_t)round);
    const bool walks = round % 4 == VIEW_COUNT;
    Buffer text = {0};
    part_level_write(&text, walks ? VIEW_SIDE : (View)(round % 4), &rng);
    Play *play = play_level(text.data, walks ? "storm_bump = 0\nauto_run = 0" : "storm_bump = 0");
    Recorder *recorder = recorder_create(play->run, recorder_add_to_buffer, file);
    for (Input input = {0}; play->run->result == RESULT_RUNNING && play->run->tick < 3000;) {
        input = part_level_input(&rng, input);
        input.strafe = walks ? LEVER_FULL : 0;
        run_step(play->run, input);
        recorder_step(recorder, input);
    }
    assert_true(recorder_finish(recorder));
    const uint64_t hash = run_hash(play->run);
    play_free(play);
    buffer_free(&text);
    return hash;
}

static Playback *open_file(const Buffer *file) {
    Error error;
    Playback *playback = playback_open((Text){file->data, file->size}, &error);
    if (!playback)
        fail_msg("%s", error.message);
    return playback;
}

TEST(a_run_among_parts_verifies_and_plays_back) {
    Events events = 0;
    unsigned surfaces = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Buffer file = {0};
        const uint64_t hash = record_round(round, &file);
        Playback *playback = open_file(&file);
        assert_null(playback_failure(playback));
        while (playback_step(playback)) {
            events |= playback_run(playback)->events;
            surfaces |= 1u << playback_run(playback)->runner.parts.surface;
        }
        assert_int_equal(run_hash(playback_run(playback)), hash);
        playback_close(playback);
        buffer_free(&file);
    }
    assert_int_equal(events & PART_EVENTS, PART_EVENTS);
    assert_true(surfaces & 1u << SURFACE_ICE && surfaces & 1u << SURFACE_LIFT);
}

// Returns how many parts were touched.
static uint32_t assert_same_marks(const Run *run, const Run *expected) {
    const Level *level = course_spec(expected->course)->level;
    uint32_t count = 0;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++) {
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            const PartMark *mark = run_mark_of(run, part), *true_mark = run_mark_of(expected, part);
            if ((mark == NULL) != (true_mark == NULL) ||
                (mark && mark->broken != true_mark->broken))
                fail_msg("the %s at x %g is marked in one run only", part_name(part->kind),
                         part->box.min.x);
            count += mark != NULL;
        }
    }
    return count;
}

TEST(along_its_stored_path_the_same_parts_move_and_break) {
    uint32_t marks = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Buffer file = {0};
        record_round(round, &file);
        Playback *true_run = open_file(&file);
        replay_file_header(&file)[0] = PHYSICS_VERSION + 1;
        replay_file_mend(&file);
        Playback *acted = open_file(&file);
        assert_false(playback_plays_inputs(acted));
        while (playback_step(true_run)) {
            assert_true(playback_step(acted));
            const Run *expected = playback_run(true_run), *run = playback_run(acted);
            assert_between(vec_length(vec_sub(run->runner.position, expected->runner.position)), 0,
                           0.5);
            assert_near(run_clock(run, 1), run_clock(expected, 1), 0.5);
            assert_int_equal(run->events, expected->events);
            if (run->events)
                assert_int_equal(run->runner.state, expected->runner.state);
        }
        marks += assert_same_marks(playback_run(acted), playback_run(true_run));
        playback_close(acted);
        playback_close(true_run);
        buffer_free(&file);
    }
    assert_true(marks > ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_among_parts_verifies_and_plays_back),
        cmocka_unit_test(along_its_stored_path_the_same_parts_move_and_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
