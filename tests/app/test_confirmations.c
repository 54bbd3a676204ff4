// Nothing is bought, ended or replaced by a stray or doubled press, or without a word.
#include "app/rig.h"
#include "core/replay/replay.h"
#include "save/save_folder.h"

static PlayScreen *continue_adventure(Rig *rig) {
    rig_open(rig);
    rig_save_mock_adventure(rig, 2, 500);
    rig_boot(rig);
    rig_click_at_title(rig, "Adventure");
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
    return rig->screens->play;
}

TEST(a_double_click_buys_one_level) {
    Rig rig;
    continue_adventure(&rig);
    for (uint8_t level = 1; level <= 2; level++) {
        rig_click_in_play(&rig, "Magnet");
        rig_frames(&rig, 12);
        rig_click_in_play(&rig, "Magnet");
        assert_int_equal(rig_adventure(&rig)->progress.levels[POWERUP_MAGNET], level);
        rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    }
    rig_close(&rig);
}

TEST(practice_is_explained_first_and_leads_back_to_the_last_plaza) {
    Rig rig;
    const PlayScreen *play = continue_adventure(&rig);
    rig_click_in_play(&rig, "Run on");
    rig_frames(&rig, 120);
    rig_tap(&rig, BUTTON_KEY_F3);
    rig_tap(&rig, BUTTON_KEY_X);
    rig_frames(&rig, 1);
    assert_true(play->question == QUESTION_PRACTICE && !play->is_practice);
    rig_expect_to_fit(&rig);
    rig_click_in_play(&rig, "Practise");
    rig_tap(&rig, BUTTON_KEY_X);
    rig_play_to_results(&rig);
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    rig_click_in_play(&rig, "Plaza 2");
    assert_true(play->run->adventure.in_plaza && !play->is_practice);
    assert_int_equal(saves_plaza_save(rig.context.saves), PLAZA_SAVED);
    rig_close(&rig);
}

TEST(the_seed_of_a_saved_adventure_offers_to_continue_it) {
    Rig rig;
    rig_open(&rig);
    rig_save_mock_adventure(&rig, 3, 0);
    const PlayOptions options = {.course = rig_adventure(&rig)->spec, .at_once = true};
    rig.play = play_create(&rig.context, &options);
    rig.screen = play_screen(rig.play);
    rig_expect_to_fit(&rig);
    assert_string_equal(rig_focus(&rig, &rig.play->pause.menu), "Continue");
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_int_equal(rig.play->run->adventure.progress.at.plaza, 3);
    rig_close(&rig);
}

// In Zen, so that the runner does not die.
static PlayScreen *run_for_five_seconds(Rig *rig) {
    rig_open(rig);
    rig->context.settings.zen = true;
    rig_boot(rig);
    rig_click_at_title(rig, "Endless");
    rig_frames(rig, 300);
    return rig->screens->play;
}

TEST(restart_asks_before_it_ends_a_run_that_counts) {
    Rig rig;
    const PlayScreen *play = run_for_five_seconds(&rig);
    rig_tap(&rig, BUTTON_KEY_R);
    rig_tap(&rig, BUTTON_KEY_R);
    assert_true(play->paused && play->run->tick == 600);
    rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_tap(&rig, BUTTON_KEY_R);
    assert_true(!play->paused && play->run->tick == 0);
    rig_close(&rig);
}

static Playback *friends_replay(void) {
    Error error;
    Buffer file;
    assert_true(file_read("tests/fixtures/pinned-lanes.replay", REPLAY_MAX_BYTES, &file, &error));
    Playback *replay = playback_open_unchecked((Text){file.data, file.size}, &error);
    buffer_free(&file);
    return replay;
}

TEST(a_run_waits_under_a_replay_that_is_dropped_on_it) {
    Rig rig;
    const PlayScreen *play = run_for_five_seconds(&rig);
    const uint64_t hash = run_hash(play->run);
    screens_watch(rig.screens, friends_replay(), true);
    rig_frames(&rig, 60);
    rig_tap(&rig, BUTTON_KEY_TAB);
    assert_string_equal(rig_focus(&rig, viewer_menu(rig.screens->viewer)), "Not now");
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_true(!rig.screens->viewer && rig.screens->play == play && play->paused);
    assert_int_equal(run_hash(play->run), hash);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_wait_for_countdown(&rig, play);
    rig_frames(&rig, 10);
    assert_int_equal(play->run->tick, 620);
    rig_close(&rig);
}

TEST(a_watched_course_is_run_or_raced) {
    for (int races = 0; races < 2; races++) {
        Rig rig;
        rig_open(&rig);
        rig_boot(&rig);
        screens_watch(rig.screens, friends_replay(), true);
        const CourseSpec watched = playback_replay(rig.screens->watched)->spec;
        rig_frames(&rig, 60);
        rig_tap(&rig, BUTTON_PAD_X);
        rig_click(&rig, viewer_menu(rig.screens->viewer), races ? "Race it" : "Run it");
        const PlayScreen *play = rig.screens->play;
        assert_int_equal(course_key(course_spec(play->run->course)), course_key(&watched));
        rig_tap(&rig, BUTTON_KEY_SPACE);
        rig_frames(&rig, 10);
        assert_int_equal(play->ghost_race.is_guest, races);
        assert_true(!races || playback_run(play->ghost_race.playback)->tick == play->run->tick);
        rig_close(&rig);
    }
}

TEST(the_lessons_are_offered_to_one_whose_first_run_was_the_daily) {
    Rig rig;
    rig_open(&rig);
    rig_boot_new_player(&rig);
    rig_click_at_title(&rig, "Daily");
    rig_play_to_results(&rig);
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    rig_click_in_play(&rig, "Title");
    rig_click_at_title(&rig, "Endless");
    rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_click_at_title(&rig, "Take the lessons");
    assert_true(rig.screens->play->options.is_tutorial);
    rig_close(&rig);
}

TEST(the_results_buttons_keep_their_places_and_take_no_early_click) {
    Rect places[2];
    for (int by_seed = 0; by_seed < 2; by_seed++) {
        Rig rig;
        rig_open_play(&rig, NULL,
                      (PlayOptions){.course.seed = "1", .fresh_seeds = !by_seed, .at_once = true});
        rig_play_to_results(&rig);
        rig_frames(&rig, 60);
        rig_click_in_play(&rig, "Same course");
        assert_int_equal(rig.play->phase, PHASE_RESULTS);
        assert_string_equal(rig.play->page.menu.items[0].name, "Same course");
        places[by_seed] = rig.play->page.menu.items[0].rect;
        rig_close(&rig);
    }
    assert_true(places[0].x == places[1].x);
}

static bool has_left(const Rig *rig) {
    return rig->context.wants_to_quit || rig->screens->title || rig->screens->play->run_count > 1;
}

TEST(the_pause_menu_asks_before_it_ends_a_run_that_counts) {
    static const char *const buttons[] = {"Restart", "Back to title", "Quit"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        Rig rig;
        run_for_five_seconds(&rig);
        rig_tap(&rig, BUTTON_KEY_ESCAPE);
        rig_click_in_play(&rig, buttons[i]);
        assert_false(has_left(&rig));
        rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
        rig_click_in_play(&rig, buttons[i]);
        assert_true(has_left(&rig));
        rig_close(&rig);
    }
}

TEST(r_and_q_ask_in_the_pause_menu_and_closing_the_window_does_not) {
    static const Button keys[] = {BUTTON_KEY_R, BUTTON_KEY_Q, BUTTON_NONE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Rig rig;
        run_for_five_seconds(&rig);
        rig_tap(&rig, BUTTON_KEY_ESCAPE);
        if (keys[i]) {
            rig_tap(&rig, keys[i]);
            rig_tap(&rig, keys[i]);
            assert_false(has_left(&rig));
            rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
            rig_tap(&rig, keys[i]);
        } else {
            rig_send(&rig, (PlatformEvent){.kind = PLATFORM_QUIT});
        }
        assert_true(has_left(&rig));
        rig_close(&rig);
    }
}

TEST(leaving_an_adventure_asks_only_if_it_is_not_saved) {
    Rig rig;
    continue_adventure(&rig);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_click_in_play(&rig, "Back to title");
    assert_non_null(rig.screens->title);
    rig_close(&rig);

    rig_open(&rig);
    rig_boot(&rig);
    rig_click_at_title(&rig, "Adventure");
    rig_expect_to_fit(&rig);
    rig_click_at_title(&rig, "Set out");
    rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_click_in_play(&rig, "Back to title");
    assert_string_equal(rig_focus(&rig, &rig.screens->play->pause.menu), "Keep going");
    rig_expect_to_fit(&rig);
    rig_close(&rig);
}

TEST(only_a_finished_tap_beside_the_results_starts_a_run) {
    Rig rig;
    rig_open_play(&rig, RIG_THORNS, (PlayOptions){.at_once = true});
    rig_play_to_results(&rig);
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    rig_draw(&rig);
    const Point beside = {100, 300}, further = {300, 300};
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, beside);
    rig_finger(&rig, PLATFORM_FINGER_CANCEL, 1, beside);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, beside);
    rig_finger(&rig, PLATFORM_FINGER_UP, 2, further);
    assert_int_equal(rig.play->phase, PHASE_RESULTS);
    rig_touch(&rig, 3, beside);
    assert_int_equal(rig.play->phase, PHASE_RUNNING);
    rig_close(&rig);
}

TEST(a_double_tap_chooses_nothing_on_the_page_that_it_opens) {
    Rig rig;
    rig_open(&rig);
    rig.width = 390;
    rig.height = 664;
    rig.context.canvas->finger = 44;
    rig_boot(&rig);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    const Point at = rect_centre(rig_find(&rig, &rig.screens->play->pause.menu, "Back to title"));
    rig_touch(&rig, 1, at);
    rig_draw(&rig);
    assert_true(canvas_can_press(rig.context.canvas, at));
    rig_touch(&rig, 2, at);
    assert_true(rig.screens->title && !rig.context.wants_to_quit);
    assert_string_equal(rig_focus(&rig, &rig.screens->title->page->menu), "Endless");
    assert_ptr_equal(rig.screens->title->page->def, &MAIN_MENU_PAGE);
    rig_close(&rig);
}

TEST(zen_has_no_score_to_ask_about) {
    CourseSpec spec = {.view = VIEW_LANES};
    assert_string_equal(score_clause(&spec, 520).string, ", with a score of 520");
    spec.assists.zen = true;
    assert_string_equal(score_clause(&spec, 520).string, "");
}

// Each character is one quad.
static size_t quads_in_results(Rig *rig, bool is_nonstandard) {
    rig->play->report.is_nonstandard = is_nonstandard;
    canvas_begin(rig->context.canvas, 720, 1280); // where the card is never made smaller
    play_menus_draw(rig->play);
    return rig->context.canvas->count / 6;
}

TEST(the_best_of_a_run_that_is_ranked_apart_says_so) {
    Rig rig;
    rig_open_play(
        &rig, NULL,
        (PlayOptions){.course = {.seed = "1", .view = VIEW_LANES, .assists.wide_windows = true},
                      .at_once = true});
    rig_play_to_results(&rig);
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    assert_int_equal(quads_in_results(&rig, true) - quads_in_results(&rig, false),
                     strlen("Best ranked apart"
                            "Ranked apart"
                            "Changed tuning or assists") -
                         strlen("Best in lanes"));
    rig_close(&rig);
}

// The box round all that a notice adds to the picture, in pixels.
static Rect notice_place(Rig *rig) {
    const Canvas *canvas = rig->context.canvas;
    rig_draw(rig);
    const size_t first = canvas->count;
    rig->screens->notice = (Notice){"A notice"};
    rig->screens->notice_seconds = 1;
    rig_draw(rig);
    rig->screens->notice = (Notice){""};
    float top = INFINITY, bottom = 0;
    for (size_t i = first; i < canvas->count; i++) {
        top = fminf(top, canvas->vertices[i].y);
        bottom = fmaxf(bottom, canvas->vertices[i].y);
    }
    assert_true(top < bottom);
    return (Rect){0, top, (float)rig->width, bottom - top};
}

static void expect_notice_clear_of(Rig *rig, const Menu *menu, float top_pixels) {
    const Rect notice = notice_place(rig);
    assert_true(notice.y > top_pixels);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        assert_true(item->rect.y > notice.y + notice.height ||
                    item->rect.y + item->rect.height < notice.y);
}

TEST(on_an_upright_phone_a_notice_covers_no_button_and_no_heading) {
    Rig rig;
    PlayScreen *play = continue_adventure(&rig);
    rig.width = 390;
    rig.height = 750;
    rig.context.canvas->finger = 44;
    expect_notice_clear_of(&rig, &play->page.menu, 40);
    rig_click_in_play(&rig, "Run on");
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_click_in_play(&rig, "Settings");
    expect_notice_clear_of(&rig, &play->pause.menu, 375);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_play_to_results(&rig);
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    expect_notice_clear_of(&rig, &play->page.menu, 375);
    rig_close(&rig);
}

static float resume_top_under(Rig *rig, const char *reason) {
    play_pause(rig->play, reason);
    return rig_find(rig, &rig->play->pause.menu, "Resume").y;
}

TEST(a_long_note_in_the_pause_menu_takes_another_line) {
    Rig rig;
    rig_open_play(&rig, RIG_MEADOW, (PlayOptions){.at_once = true});
    const float under_one_line = resume_top_under(&rig, "Short");
    assert_true(resume_top_under(&rig, "Another window has taken over this adventure") >
                under_one_line);
    rig_close(&rig);
}

TEST(the_viewer_gives_a_finger_buttons_that_fill_the_row) {
    Rig rig;
    rig_open(&rig);
    rig.width = 390;
    rig.height = 750;
    rig_boot(&rig);
    screens_watch(rig.screens, friends_replay(), true);
    rig_touch(&rig, 1, (Point){200, 200});
    rig_touch(&rig, 2, (Point){345, rig_find_zone(&rig, COMMAND_BACK).y});
    assert_null(rig.screens->viewer);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_buys_one_level),
        cmocka_unit_test(practice_is_explained_first_and_leads_back_to_the_last_plaza),
        cmocka_unit_test(the_seed_of_a_saved_adventure_offers_to_continue_it),
        cmocka_unit_test(restart_asks_before_it_ends_a_run_that_counts),
        cmocka_unit_test(a_run_waits_under_a_replay_that_is_dropped_on_it),
        cmocka_unit_test(a_watched_course_is_run_or_raced),
        cmocka_unit_test(the_lessons_are_offered_to_one_whose_first_run_was_the_daily),
        cmocka_unit_test(the_results_buttons_keep_their_places_and_take_no_early_click),
        cmocka_unit_test(the_pause_menu_asks_before_it_ends_a_run_that_counts),
        cmocka_unit_test(r_and_q_ask_in_the_pause_menu_and_closing_the_window_does_not),
        cmocka_unit_test(leaving_an_adventure_asks_only_if_it_is_not_saved),
        cmocka_unit_test(only_a_finished_tap_beside_the_results_starts_a_run),
        cmocka_unit_test(a_double_tap_chooses_nothing_on_the_page_that_it_opens),
        cmocka_unit_test(zen_has_no_score_to_ask_about),
        cmocka_unit_test(the_best_of_a_run_that_is_ranked_apart_says_so),
        cmocka_unit_test(on_an_upright_phone_a_notice_covers_no_button_and_no_heading),
        cmocka_unit_test(a_long_note_in_the_pause_menu_takes_another_line),
        cmocka_unit_test(the_viewer_gives_a_finger_buttons_that_fill_the_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
