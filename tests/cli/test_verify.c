// What `surefoot verify` prints of replays from other versions, which no command can record.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/replay/replay.h"
#include "engine/io/file.h"
#include "main/cli/cli.h"
#include "support/check.h"
#include "support/checkpoint.h"
#include "support/replay_file.h"

typedef struct {
    char string[1024];
} Output;

static Buffer record_resumed_with_an_assist(void) {
    const CourseSpec spec = {.seed = "verify",
                             .all_views = true,
                             .mode = MODE_ADVENTURE,
                             .assists.zen = true,
                             .tuning = tuning_default()};
    const QuestBoard board = mock_board(1);
    Run *run = run_resume_with_board(&spec, &(AdventureSave){.at = CHECKPOINT(1, 700)}, &board);
    const Buffer file = replay_file_record(run, 10);
    run_destroy(run);
    return file;
}

static Output refusal_of(Buffer *file, bool json) {
    char path[] = "/tmp/surefoot-XXXXXX";
    Error error;
    replay_file_mend(file);
    assert_int_equal(close(mkstemp(path)), 0);
    assert_true(file_write(path, file->data, file->size, &error));
    FILE *capture = tmpfile();
    assert_non_null(capture);
    (void)fflush(stdout);
    const int kept = dup(STDOUT_FILENO);
    dup2(fileno(capture), STDOUT_FILENO);
    const ExitStatus status = command_verify(&(Options){.replay = path, .json = json});
    (void)fflush(stdout);
    dup2(kept, STDOUT_FILENO);
    close(kept);
    (void)remove(path);
    Output output = {""};
    assert_true(pread(fileno(capture), output.string, sizeof output.string - 1, 0) > 0);
    (void)fclose(capture);
    assert_int_equal(status, EXIT_NO);
    return output;
}

TEST(a_score_that_is_confirmed_on_a_stored_course_comes_with_its_caveats) {
    Buffer file = record_resumed_with_an_assist();
    replay_file_header(&file)[1] = GENERATOR_VERSION + 1;
    const Output output = refusal_of(&file, false);
    assert_contains(output.string, "its inputs do give its path and its score");
    assert_contains(output.string, "so it ranks apart");
    assert_contains(output.string, "resumed at plaza 1: what came before is taken on trust");
    replay_file_header(&file)[0] = PHYSICS_VERSION + 1;
    assert_null(strstr(refusal_of(&file, false).string, "on trust"));
    buffer_free(&file);
}

TEST(words_from_the_file_are_escaped_in_the_json) {
    Buffer file = record_resumed_with_an_assist();
    memcpy(replay_file_find(&file, "coyote_time"), "\"\\\1", 3);
    assert_contains(refusal_of(&file, true).string, "'side.\\\"\\\\?ote_time = ");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_that_is_confirmed_on_a_stored_course_comes_with_its_caveats),
        cmocka_unit_test(words_from_the_file_are_escaped_in_the_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
