// Exporting and importing the saves.
#include <sys/stat.h>

#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "save/save_folder.h"

static SaveArchive archive;

static Buffer export_of_a_stranger(void) {
    Saves *saves = saves_open(NULL);
    pretend_on(saves, side_course("far"), 700);
    pretend_on(saves, side_course("away"), 300);
    Buffer file = {0};
    saves_export(saves, text_of("bob = off\n"), text_of("jump_height = 3\n"), &file);
    saves_close(saves);
    return file;
}

static void expect_refusal(Text file, const char *words) {
    Error error;
    assert_false(save_archive_decode(&archive, file, &error));
    assert_non_null(strstr(error.message, words));
}

static void an_import_replaces_the_bests_and_the_replays(void **state) {
    SaveFolder *save_folder = *state;
    pretend(save_folder->saves, save_folder->run, 9000, 3, ASSIST_NONE);
    Buffer file = export_of_a_stranger(), again = {0};
    Error error;
    assert_true(save_archive_decode(&archive, (Text){file.data, file.size}, &error));
    assert_true(saves_import(save_folder->saves, &archive, &error));
    assert_int_equal(side_best(saves_profile(save_folder->saves), false), 700);
    assert_int_equal(side_best(save_folder_reopen(save_folder), false), 700);
    assert_int_equal(visit_folder(path_in(save_folder->folder, "replays").string, false), 2);
    saves_export(save_folder->saves, archive.settings, archive.tuning, &again);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    buffer_free(&file);
    buffer_free(&again);
}

static void an_import_that_cannot_be_written_changes_nothing(void **state) {
    SaveFolder *save_folder = *state;
    pretend(save_folder->saves, save_folder->run, 9000, 3, ASSIST_NONE);
    Buffer file = export_of_a_stranger();
    Error error;
    assert_true(save_archive_decode(&archive, (Text){file.data, file.size}, &error));
    // A folder stands where the second replay would go.
    const Path replays = path_in(save_folder->folder, "replays");
    assert_int_equal(
        mkdir(path_in(replays.string, archive.profile.replays.at[1].name).string, 0700), 0);
    assert_false(saves_import(save_folder->saves, &archive, &error));
    assert_int_equal(side_best(saves_profile(save_folder->saves), false), 9000);
    assert_int_equal(save_folder_reopen(save_folder)->replays.count, 1);
    (void)remove(path_in(replays.string, archive.profile.replays.at[1].name).string);
    assert_int_equal(visit_folder(replays.string, false), 1);
    buffer_free(&file);
}

static void a_bare_profile_is_taken_without_its_replays(void **state) {
    SaveFolder *save_folder = *state;
    Buffer file;
    Error error;
    assert_true(
        file_read("tests/fixtures/format-1.profile", SAVE_ARCHIVE_MAX_BYTES, &file, &error));
    assert_true(save_archive_decode(&archive, (Text){file.data, file.size}, &error));
    assert_true(archive.profile.totals.runs > 0);
    assert_true(saves_import(save_folder->saves, &archive, &error));
    assert_int_equal(save_folder_reopen(save_folder)->totals.runs, archive.profile.totals.runs);
    assert_int_equal(saves_profile(save_folder->saves)->replays.count, 0);
    buffer_free(&file);
}

static void damaged_newer_and_foreign_files_are_told_apart(void **state) {
    (void)state;
    enum {
        FORMAT_AT = 14
    };
    Buffer file = export_of_a_stranger();
    for (size_t at = FORMAT_AT; at < file.size; at += 1 + at / 16) {
        expect_refusal((Text){file.data, at}, "damaged");
        file.data[at] ^= 4;
        expect_refusal((Text){file.data, file.size}, "damaged");
        file.data[at] ^= 4;
    }
    file.data[FORMAT_AT]++;
    file.size -= 8;
    bytes_put_fixed(&file, hash_bytes(HASH_START, file.data, file.size), 8);
    expect_refusal((Text){file.data, file.size}, "newer version");
    expect_refusal(text_of("SUREFOOT"), "not a file of");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(an_import_replaces_the_bests_and_the_replays),
        SAVE_FOLDER_TEST(an_import_that_cannot_be_written_changes_nothing),
        SAVE_FOLDER_TEST(a_bare_profile_is_taken_without_its_replays),
        cmocka_unit_test(damaged_newer_and_foreign_files_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
