// Damage, newer versions, kills, full disks, read-only folders and two processes at once.
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

#include "core/base/hash.h"
#include "engine/io/file.h"
#include "save/profile_codec.h"
#include "save/save_folder.h"

enum {
    FORMAT_AT = sizeof "SUREFOOT SAVE",
    NOBODY = 65534,
    RUNS_EACH = 30
};

static void save_two_runs(SaveFolder *save_folder) {
    pretend(save_folder->saves, save_folder->run, 10, 1, ASSIST_NONE);
    pretend(save_folder->saves, save_folder->run, 20, 1, ASSIST_NONE);
}

// On the next launch: no notice, and every replay that is listed opens. Returns the runs.
static uint64_t assert_intact(SaveFolder *save_folder) {
    const Profile *profile = save_folder_reopen(save_folder);
    assert_int_equal(profile_coins(profile), profile->totals.runs);
    Playback *ghost = saves_open_ghost(save_folder->saves, course_spec(save_folder->run->course));
    assert_non_null(ghost);
    playback_close(ghost);
    assert_string_equal(next_notice(save_folder->saves).string, "");
    return profile->totals.runs;
}

static void assert_holds(const SaveFolder *save_folder, const char *name, const Buffer *contents) {
    Buffer file = save_folder_read(save_folder, name);
    assert_int_equal(file.size, contents->size);
    assert_memory_equal(file.data, contents->data, file.size);
    buffer_free(&file);
}

// A child must not use cmocka's assertions, which would run the remaining tests in it.
static pid_t start_child(bool (*job)(SaveFolder *save_folder, int number), SaveFolder *save_folder,
                         int number) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(!job(save_folder, number));
    return child;
}

static int status_of(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void a_damaged_file_is_set_aside_and_the_previous_copy_used(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    Buffer file = save_folder_read(save_folder, "profile");
    file.data[FORMAT_AT] ^= 4;
    save_folder_write(save_folder, "profile", file.data, file.size);
    assert_int_equal(side_best(save_folder_reopen(save_folder), false), 10);
    assert_contains(next_notice(save_folder->saves).string, "profile.damaged-1");
    pretend(save_folder->saves, save_folder->run, 15, 1, ASSIST_NONE);
    assert_int_equal(assert_intact(save_folder), 2);

    save_folder_write(save_folder, "profile", "", 0);
    save_folder_write(save_folder, "profile.previous", "?", 1);
    assert_int_equal(save_folder_reopen(save_folder)->totals.runs, 0);
    assert_contains(next_notice(save_folder->saves).string, "begins afresh");
    pretend(save_folder->saves, save_folder->run, 1, 1, ASSIST_NONE);
    assert_int_equal(assert_intact(save_folder), 1);
    assert_holds(save_folder, "profile.damaged-1", &file);
    assert_holds(save_folder, "profile.previous.damaged-1", &(Buffer){"?", 1, 0});
    buffer_free(&file);
}

static void seal(Buffer *file) {
    file->size -= sizeof(uint64_t);
    bytes_put_fixed(file, hash_bytes(HASH_START, file->data, file->size), sizeof(uint64_t));
}

static void a_file_from_a_newer_version_is_never_overwritten(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    Buffer file = save_folder_read(save_folder, "profile");
    file.data[FORMAT_AT] = PROFILE_FORMAT + 1;
    seal(&file);
    save_folder_write(save_folder, "profile", file.data, file.size);
    // Both by a game that was already running, and by one that starts.
    for (int i = 0; i < 2; i++) {
        assert_true(pretend(save_folder->saves, save_folder->run, 99, 1, ASSIST_NONE).counted);
        assert_contains(next_notice(save_folder->saves).string, "newer version");
        save_folder_reopen(save_folder);
        assert_holds(save_folder, "profile", &file);
    }
    Buffer older = save_folder_read(save_folder, "profile.previous");
    save_folder_write(save_folder, "profile", older.data, older.size);
    save_folder_write(save_folder, "profile.previous", file.data, file.size);
    pretend(save_folder->saves, save_folder->run, 99, 1, ASSIST_NONE);
    assert_holds(save_folder, "profile.previous.newer-1", &file);
    buffer_free(&older);
    buffer_free(&file);
}

static bool save_until_killed(SaveFolder *save_folder, int acknowledgements) {
    for (uint64_t score = 0;; score++) {
        pretend(save_folder->saves, save_folder->run, score, 1, ASSIST_NONE);
        if (write(acknowledgements, "+", 1) != 1)
            return false;
    }
}

static void a_kill_at_any_moment_loses_nothing_that_was_saved(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    uint64_t runs = 2;
    for (long round = 0; round < 40; round++) {
        int ends[2];
        char byte;
        assert_int_equal(pipe(ends), 0);
        const pid_t child = start_child(save_until_killed, save_folder, ends[1]);
        close(ends[1]);
        runs += (uint64_t)read(ends[0], &byte, 1);
        nanosleep(&(struct timespec){.tv_nsec = round * 137000}, NULL);
        kill(child, SIGKILL);
        assert_true(WIFSIGNALED(status_of(child)));
        while (read(ends[0], &byte, 1) == 1)
            runs++;
        close(ends[0]);
        const uint64_t found = assert_intact(save_folder);
        assert_in_range(found, runs, runs + 1);
        runs = found;
    }
}

static void a_kill_between_the_two_renames_loses_nothing(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    save_folder_write(save_folder, "draft", "half a fi", 9);
    assert_int_equal(rename(path_in(save_folder->folder, "profile").string,
                            path_in(save_folder->folder, "profile.previous").string),
                     0);
    assert_int_equal(assert_intact(save_folder), 2);
    pretend(save_folder->saves, save_folder->run, 1, 1, ASSIST_NONE);
    assert_int_equal(assert_intact(save_folder), 3);
}

static void a_profile_that_is_a_link_stays_one_and_keeps_its_mode(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    assert_int_equal(rename(path_in(save_folder->folder, "profile").string,
                            path_in(save_folder->folder, "synced").string),
                     0);
    assert_int_equal(symlink("synced", path_in(save_folder->folder, "profile").string), 0);
    assert_int_equal(chmod(path_in(save_folder->folder, "synced").string, 0640), 0);
    Buffer before = save_folder_read(save_folder, "synced");
    pretend(save_folder->saves, save_folder->run, 1, 1, ASSIST_NONE);
    assert_holds(save_folder, "profile.previous", &before);
    assert_int_equal(assert_intact(save_folder), 3);
    struct stat status;
    assert_int_equal(lstat(path_in(save_folder->folder, "profile").string, &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_int_equal(lstat(path_in(save_folder->folder, "synced").string, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    buffer_free(&before);
}

static void limit_files(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void save_with_room(SaveFolder *save_folder, uint64_t score, rlim_t bytes) {
    (void)signal(SIGXFSZ, SIG_IGN);
    limit_files(bytes);
    pretend(save_folder->saves, save_folder->run, score, 1, ASSIST_NONE);
    limit_files(RLIM_INFINITY);
}

static void a_full_disk_loses_nothing_and_saving_catches_up(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    Buffer latest = save_folder_read(save_folder, "profile"),
           previous = save_folder_read(save_folder, "profile.previous");
    save_with_room(save_folder, 30, 0);
    assert_contains(next_notice(save_folder->saves).string, "Progress is not being saved");
    save_with_room(save_folder, 25, latest.size / 2);
    assert_string_equal(next_notice(save_folder->saves).string, "");
    assert_holds(save_folder, "profile", &latest);
    assert_holds(save_folder, "profile.previous", &previous);
    assert_int_equal(visit_folder(save_folder->folder, false), 4);
    assert_int_equal(visit_folder(path_in(save_folder->folder, "replays").string, false), 1);
    assert_int_equal(side_best(saves_profile(save_folder->saves), false), 30);
    pretend(save_folder->saves, save_folder->run, 1, 1, ASSIST_NONE);
    assert_contains(next_notice(save_folder->saves).string, "saved again");
    assert_int_equal(assert_intact(save_folder), 5);
    assert_int_equal(
        replay_index_best(&saves_profile(save_folder->saves)->replays, (Board){0})->entry.score,
        30);
    buffer_free(&latest);
    buffer_free(&previous);
}

static void a_replay_that_does_not_fit_costs_neither_the_score_nor_the_old_ghost(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    save_with_room(save_folder, 30, saves_profile(save_folder->saves)->replays.at->bytes / 2);
    assert_contains(next_notice(save_folder->saves).string, "but not the replay");
    assert_int_equal(assert_intact(save_folder), 3);
    assert_int_equal(side_best(saves_profile(save_folder->saves), false), 30);
}

static bool play_without_rights(SaveFolder *save_folder, int runs) {
    if (geteuid() == 0 && setuid(NOBODY) != 0)
        return false;
    Saves *saves = saves_open(save_folder->folder);
    const bool ok = saves_profile(saves)->totals.runs == (uint64_t)runs &&
                    pretend(saves, save_folder->run, 99, 1, ASSIST_NONE).counted &&
                    strstr(next_notice(saves).string, "not being saved");
    saves_close(saves);
    return ok;
}

static void play_with_modes(SaveFolder *save_folder, mode_t folder, mode_t profile, mode_t lock,
                            int runs) {
    chmod(path_in(save_folder->folder, "profile").string, profile);
    chmod(path_in(save_folder->folder, "profile.previous").string, 0644);
    chmod(path_in(save_folder->folder, "lock").string, lock);
    chmod(save_folder->folder, folder);
    const int status = status_of(start_child(play_without_rights, save_folder, runs));
    chmod(save_folder->folder, 0700);
    chmod(path_in(save_folder->folder, "profile").string, 0644);
    chmod(path_in(save_folder->folder, "lock").string, 0644);
    assert_int_equal(status, 0);
}

static void a_read_only_folder_or_an_unreadable_file_loses_nothing(void **state) {
    SaveFolder *save_folder = *state;
    save_two_runs(save_folder);
    play_with_modes(save_folder, 0555, 0444, 0444, 2);
    play_with_modes(save_folder, 0555, 0666, 0666, 2);
    play_with_modes(save_folder, 0777, 0, 0666, 0);
    assert_int_equal(assert_intact(save_folder), 2);
    save_folder_write(save_folder, "profile", "?", 1);
    play_with_modes(save_folder, 0555, 0444, 0444, 1);
    assert_holds(save_folder, "profile", &(Buffer){"?", 1, 0});
}

static bool save_many(SaveFolder *save_folder, int first_score) {
    for (int i = 0; i < RUNS_EACH; i++)
        pretend(save_folder->saves, save_folder->run, (uint64_t)first_score + (uint64_t)i, 1,
                first_score ? ASSIST_NONE : ASSIST_SETTINGS);
    saves_close(save_folder->saves);
    return true;
}

static void processes_that_save_at_once_lose_nothing(void **state) {
    SaveFolder *save_folder = *state;
    const pid_t children[] = {start_child(save_many, save_folder, 0),
                              start_child(save_many, save_folder, 500),
                              start_child(save_many, save_folder, 100)};
    for (size_t i = 0; i < COUNT_OF(children); i++)
        assert_int_equal(status_of(children[i]), 0);
    assert_int_equal(assert_intact(save_folder), 3 * RUNS_EACH);
    const Profile *profile = saves_profile(save_folder->saves);
    assert_int_equal(side_best(profile, false), 500 + RUNS_EACH - 1);
    assert_int_equal(side_best(profile, true), RUNS_EACH - 1);
    assert_int_equal(profile_missions_done(profile), 1);
    assert_int_equal(visit_folder(path_in(save_folder->folder, "replays").string, false),
                     profile->replays.count);
}

static bool give_up_on_lock(SaveFolder *save_folder, int patience_ms) {
    Error error;
    return lock_take(path_in(save_folder->folder, "lock").string, (uint32_t)patience_ms, &error) <
               0 &&
           strstr(error.message, "another copy");
}

static void a_lock_that_is_never_released_hangs_nobody(void **state) {
    SaveFolder *save_folder = *state;
    Error error;
    const int lock = lock_take(path_in(save_folder->folder, "lock").string, 0, &error);
    assert_int_equal(status_of(start_child(give_up_on_lock, save_folder, 5)), 0);
    lock_release(lock);
}

static void a_limit_under_one_mib_is_given_in_bytes(void **state) {
    const SaveFolder *save_folder = *state;
    const Path path = path_in(save_folder->folder, "large");
    Error error;
    Buffer contents;
    assert_true(file_write(path.string, "12345", 5, &error));
    assert_false(file_read(path.string, 4, &contents, &error));
    assert_string_equal(error.message, "the file is larger than the limit of 4 bytes");
    buffer_free(&contents);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(a_damaged_file_is_set_aside_and_the_previous_copy_used),
        SAVE_FOLDER_TEST(a_file_from_a_newer_version_is_never_overwritten),
        SAVE_FOLDER_TEST(a_kill_at_any_moment_loses_nothing_that_was_saved),
        SAVE_FOLDER_TEST(a_kill_between_the_two_renames_loses_nothing),
        SAVE_FOLDER_TEST(a_profile_that_is_a_link_stays_one_and_keeps_its_mode),
        SAVE_FOLDER_TEST(a_full_disk_loses_nothing_and_saving_catches_up),
        SAVE_FOLDER_TEST(a_replay_that_does_not_fit_costs_neither_the_score_nor_the_old_ghost),
        SAVE_FOLDER_TEST(a_read_only_folder_or_an_unreadable_file_loses_nothing),
        SAVE_FOLDER_TEST(processes_that_save_at_once_lose_nothing),
        SAVE_FOLDER_TEST(a_lock_that_is_never_released_hangs_nobody),
        SAVE_FOLDER_TEST(a_limit_under_one_mib_is_given_in_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
