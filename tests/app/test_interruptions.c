// A scripted Adventure that is cut off again and again, each time in a process of its own. Whatever
// the game had shown as done must be there at the next launch.
#include <signal.h>
#include <sys/wait.h>

#include "app/rig.h"
#include "save/save_folder.h"
#include "support/sweep.h"

enum {
    FRAMES_A_STEP = 6,
    MOST_STEPS = 900
};

typedef enum {
    END_KILLED,
    END_HIDDEN,         // and then discarded, as on a phone
    END_CLOSED,         // as by a signal that can be caught
    END_BESIDE_ANOTHER, // which has sat at the title all along, and closes last
    END_COUNT
} End;

typedef struct {
    uint32_t plaza, quests_done, spent, taken;
    bool is_jogging, is_in_plaza;
} ShownProgress;

static ShownProgress shown_by(const Run *run) {
    const bool is_jogging = run->scripted_move.kind == SCRIPTED_PLAZA_IN;
    const AdventureSave progress = is_jogging ? run_progress_ahead(run) : run->adventure.progress;
    return (ShownProgress){progress.at.plaza, adventure_save_quests_done(&progress),
                           progress.spent,    progress.taken,
                           is_jogging,        run->adventure.in_plaza};
}

static bool differ(ShownProgress a, ShownProgress b) {
    return a.plaza != b.plaza || a.quests_done != b.quests_done || a.spent != b.spent ||
           a.taken != b.taken;
}

// Zen has no death, so mashing the buttons is a way to play.
static void launch(Rig *rig, const char *folder, bool at_title) {
    rig_open(rig);
    context_set_saves(&rig->context, saves_open(folder));
    rig->context.settings.zen = true;
    PlayOptions options = {.course = {.seed = "fern",
                                      .all_views = true,
                                      .mode = MODE_ADVENTURE,
                                      .tuning = tuning_default()},
                           .continues = true,
                           .at_once = true};
    rig->screens = screens_create(&rig->context, &options, &options.course.tuning, at_title);
    rig->screen = screens_screen(rig->screens);
}

static void play_a_step(Rig *rig, Rng *rng) {
    static const char *const choices[] = {"Quest 1", "Quest 2", "Quest 3",
                                          "Magnet",  "Shield",  "Run on"};
    static const Button moves[] = {BUTTON_KEY_SPACE, BUTTON_KEY_SPACE, BUTTON_KEY_S, BUTTON_KEY_A,
                                   BUTTON_KEY_D};
    PlayScreen *play = rig->screens->play;
    if (!play->page.def)
        rig_tap(rig, moves[rng_next(rng) % COUNT_OF(moves)]);
    rig_frames(rig, FRAMES_A_STEP);
    if (play->page.def && play->calm_ticks > TICKS_PER_SECOND)
        rig_click(rig, &play->page.menu,
                  play->page.def == &ENDING_PAGE ? "Run on"
                  : play->page.def == &ROADS_PAGE
                      ? (rng_chance(rng, 0.5) ? "Calm road" : "Wild road")
                      : choices[rng_next(rng) % COUNT_OF(choices)]);
}

// Most stop soon after something new is shown, which is when a late save would lose it.
static void play_and_end(const char *folder, uint32_t number, int report) {
    Rng rng = rng_stream(1, "interruptions", number);
    const End end = (End)(number % END_COUNT);
    Rig rig, other;
    if (end == END_BESIDE_ANOTHER)
        launch(&other, folder, true);
    launch(&rig, folder, false);
    const Run *run = rig.screens->play->run;
    int32_t changes = rng_int(&rng, 0, 4);
    const int32_t steps_after = changes ? rng_int(&rng, 0, 3) : rng_int(&rng, 0, 200);
    for (int step = 0; step < MOST_STEPS && changes; step++) {
        const ShownProgress before = shown_by(run);
        play_a_step(&rig, &rng);
        changes -= differ(before, shown_by(run));
    }
    for (int32_t step = 0; step < steps_after; step++)
        play_a_step(&rig, &rng);
    const ShownProgress shown = shown_by(run);
    if (write(report, &shown, sizeof shown) != sizeof shown)
        _exit(1);
    if (end == END_HIDDEN)
        rig_send(&rig, (PlatformEvent){.kind = PLATFORM_FOCUS_LOST});
    if (end == END_CLOSED)
        rig_close(&rig);
    if (end == END_BESIDE_ANOTHER) {
        saves_mark_tutorial_done(other.context.saves);
        rig_close(&other);
    }
    (void)raise(SIGKILL);
}

static ShownProgress interrupt(const char *folder, uint32_t number) {
    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (!child)
        play_and_end(folder, number, ends[1]);
    close(ends[1]);
    ShownProgress shown;
    assert_int_equal(read(ends[0], &shown, sizeof shown), sizeof shown);
    close(ends[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return shown;
}

static void nothing_that_was_shown_is_lost(void **state) {
    SaveFolder *save_folder = *state;
    uint32_t in_jogs = 0, in_plazas = 0, after_quests = 0;
    ShownProgress last = {0};
    for (uint32_t number = 0; number < sweep_size(10, 24); number++) {
        const ShownProgress shown = interrupt(save_folder->folder, number);
        const SavedAdventure *saved = profile_adventure(save_folder_reopen(save_folder));
        const AdventureSave progress = saved ? saved->progress : (AdventureSave){0};
        assert_int_equal(progress.at.plaza, shown.plaza);
        assert_int_equal(adventure_save_quests_done(&progress), shown.quests_done);
        assert_int_equal(progress.spent, shown.spent);
        assert_int_equal(progress.taken, shown.taken);
        assert_true(shown.plaza >= last.plaza && shown.quests_done >= last.quests_done);
        assert_string_equal(next_notice(save_folder->saves).string, "");
        in_jogs += shown.is_jogging;
        in_plazas += shown.is_in_plaza;
        after_quests +=
            !shown.is_jogging && !shown.is_in_plaza && shown.quests_done > last.quests_done;
        last = shown;
    }
    assert_true(in_jogs && in_plazas && after_quests && last.spent);
}

static void open_plaza(Rig *rig, const char *folder) {
    rig_open(rig);
    context_set_saves(&rig->context, saves_open(folder));
    if (!profile_adventure(saves_profile(rig->context.saves)))
        rig_save_mock_adventure(rig, 2, 500);
    rig_boot(rig);
    rig_click(rig, &rig->screens->title->page->menu, "Adventure");
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
}

static void choose(Rig *rig, const char *name) {
    rig_click(rig, &rig->screens->play->page.menu, name);
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
}

// The first window presses before it has read the saves again.
static void a_stale_window_takes_up_what_the_other_has_bought(void **state) {
    SaveFolder *folder = *state;
    Rig first, second;
    open_plaza(&first, folder->folder);
    open_plaza(&second, folder->folder);
    choose(&second, "Magnet");
    choose(&first, "Feather");
    const uint8_t *levels = first.screens->play->run->adventure.progress.levels;
    assert_true(levels[POWERUP_MAGNET] == 1 && levels[POWERUP_FEATHER] == 0);
    assert_contains(first.screens->notice.string, "Another window");
    choose(&first, "Feather");
    levels = profile_adventure(save_folder_reopen(folder))->progress.levels;
    assert_true(levels[POWERUP_MAGNET] == 1 && levels[POWERUP_FEATHER] == 1);
    rig_close(&first);
    rig_close(&second);
}

static void an_adventure_that_ended_in_another_window_stays_ended(void **state) {
    SaveFolder *folder = *state;
    Rig first, second;
    open_plaza(&first, folder->folder);
    open_plaza(&second, folder->folder);
    choose(&second, "Run on");
    rig_play_to_results(&second);
    choose(&first, "Magnet");
    assert_non_null(first.screens->title);
    rig_close(&first);
    rig_close(&second);
    assert_null(profile_adventure(save_folder_reopen(folder)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(nothing_that_was_shown_is_lost),
        SAVE_FOLDER_TEST(a_stale_window_takes_up_what_the_other_has_bought),
        SAVE_FOLDER_TEST(an_adventure_that_ended_in_another_window_stays_ended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
