// The title, and the ways from it to a run and back.
#include "app/rig.h"

static void boot(Rig *rig) {
    rig_open(rig);
    rig_boot(rig);
}

static const CourseSpec *course_of(const Rig *rig) {
    assert_non_null(rig->screens->play);
    return course_spec(rig->screens->play->run->course);
}

static void see_results(Rig *rig) {
    rig_play_to_results(rig);
    rig_frames(rig, RIG_RESULTS_GUARD_FRAMES);
}

TEST(play_is_one_press_away_and_that_press_captures_the_mouse) {
    Rig rig;
    boot(&rig);
    rig_frames(&rig, 45);
    assert_between(rig.screens->title->attract_mode.run->metres, 3, 20);
    assert_false(rig.context.wants_mouse);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_true(course_of(&rig)->all_views && rig.context.wants_mouse);
    rig_frames(&rig, 5);
    assert_int_equal(rig.screens->play->run->tick, 10);
    assert_true(rig.screens->play->run->runner.grounded);
    rig_close(&rig);
}

static void flick(Rig *rig, float x, float y) {
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_STICK, .x = x, .y = y});
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_STICK});
}

TEST(a_stick_picks_one_view_which_the_title_remembers) {
    Rig rig;
    boot(&rig);
    flick(&rig, 0.1f, 1);
    flick(&rig, 1, 0.6f);
    rig_tap(&rig, BUTTON_PAD_RIGHT);
    flick(&rig, 0, -1);
    rig_tap(&rig, BUTTON_PAD_A);
    assert_true(!course_of(&rig)->all_views && course_of(&rig)->view == VIEW_LANES);
    see_results(&rig);
    rig_tap(&rig, BUTTON_PAD_B);
    assert_int_equal(rig.screens->title->choices.views, 1 + VIEW_LANES);
    rig_close(&rig);
}

TEST(daily_has_all_views_and_a_new_course_after_it_is_endless) {
    Rig rig;
    boot(&rig);
    rig_click_at_title(&rig, "Views");
    rig_click_at_title(&rig, "Daily");
    assert_true(course_of(&rig)->all_views && course_of(&rig)->mode == MODE_DAILY);
    assert_memory_equal(course_of(&rig)->seed, "daily-", 6);
    see_results(&rig);
    rig_click(&rig, &rig.screens->play->page.menu, "Endless");
    assert_int_equal(course_of(&rig)->mode, MODE_ENDLESS);
    assert_memory_not_equal(course_of(&rig)->seed, "daily-", 6);
    rig_close(&rig);
}

TEST(a_seed_is_typed_and_its_letters_work_no_menu) {
    Rig rig;
    boot(&rig);
    rig_click_at_title(&rig, "Seed");
    rig_click_at_title(&rig, "Run");
    assert_non_null(rig.screens->title);
    rig_click_at_title(&rig, "f");
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_TEXT, .text = "ox "});
    rig_tap(&rig, BUTTON_KEY_S);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    assert_string_equal(course_of(&rig)->seed, "fox");
    assert_false(rig.context.wants_text);
    see_results(&rig);
    rig_click(&rig, &rig.screens->play->page.menu, "Copy");
    assert_string_equal(rig.context.to_copy.data, "fox");
    rig_close(&rig);
}

TEST(the_same_course_again_has_the_best_run_as_its_ghost) {
    Rig rig;
    boot(&rig);
    rig_click_at_title(&rig, "Endless");
    const PlayScreen *play = rig.screens->play;
    const CourseSpec first = *course_of(&rig);
    assert_null(play->ghost_race.playback);
    for (int run = 0; run < 2; run++) {
        see_results(&rig);
        rig_click(&rig, &play->page.menu, "Same course");
        assert_string_equal(course_of(&rig)->seed, first.seed);
        rig_frames(&rig, 20);
        assert_non_null(play->ghost_race.playback);
        const Run *ghost = playback_run(play->ghost_race.playback);
        assert_int_equal(ghost->tick, 40);
        assert_near(ghost->runner.position.x, play->run->runner.position.x, 0.02);
    }
    see_results(&rig);
    rig_click(&rig, &play->page.menu, "New course");
    assert_null(play->ghost_race.playback);
    assert_int_equal(saves_profile(rig.context.saves)->totals.runs, 3);
    rig_close(&rig);
}

TEST(a_kept_replay_is_watched_and_leads_back_to_the_list) {
    Rig rig;
    boot(&rig);
    rig_click_at_title(&rig, "Endless");
    see_results(&rig);
    rig_tap(&rig, BUTTON_PAD_B);
    rig_click_at_title(&rig, "Replays");
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_PAD_A);
    rig_frames(&rig, 10);
    assert_int_equal(playback_run(rig.screens->watched)->tick, 20);
    rig_tap(&rig, BUTTON_PAD_B);
    assert_true(!rig.screens->viewer && rig.screens->title->page->def == &REPLAYS_PAGE);
    rig_tap(&rig, BUTTON_PAD_A);
    assert_non_null(rig.screens->viewer);
    rig_close(&rig);
}

TEST(a_saved_adventure_is_continued_or_replaced_only_after_asking) {
    Rig rig;
    rig_open(&rig);
    rig_save_mock_adventure(&rig, 2, 100);
    rig_boot(&rig);
    rig_click_at_title(&rig, "New");
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_non_null(rig.screens->title);
    rig_click_at_title(&rig, "Adventure");
    assert_int_equal(rig.screens->play->run->origin.at.plaza, 2);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_click(&rig, &rig.screens->play->pause.menu, "Back to title");
    rig_click_at_title(&rig, "New");
    rig_click_at_title(&rig, "Start anew");
    assert_true(course_of(&rig)->mode == MODE_ADVENTURE && !course_of(&rig)->from.plaza);
    rig_close(&rig);
}

TEST(only_what_is_unlocked_can_be_worn) {
    Rig rig;
    boot(&rig);
    const Profile *profile = saves_profile(rig.context.saves);
    rig_click_at_title(&rig, "Wardrobe");
    rig_tap(&rig, BUTTON_KEY_DOWN);
    rig_tap(&rig, BUTTON_KEY_DOWN);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    rig_click_at_title(&rig, "Comes with rank 4");
    assert_int_equal(profile_character(profile), CHARACTER_FOX);
    assert_true(rig.context.presentation.sound_state.pending_sfx[SFX_MENU_REFUSE].level > 0);

    rig_earn(&rig, 160);
    rig_click_at_title(&rig, "Kind"); // whose middle is Scarves
    for (int row = 0; row < 7; row++)
        rig_tap(&rig, BUTTON_KEY_DOWN);
    // A row only leads to the button, and a double press does not go on to buy.
    rig_tap(&rig, BUTTON_KEY_ENTER);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    assert_int_equal(profile_savings(profile), 160);
    rig_click_at_title(&rig, "Buy for 150");
    assert_int_equal(context_appearance(&rig.context).outfit.scarf, SCARF_MEADOW);
    assert_int_equal(profile_savings(profile), 10);
    rig_close(&rig);
}

TEST(a_notice_waits_while_the_player_is_running) {
    Rig rig;
    boot(&rig);
    rig_click_at_title(&rig, "Endless");
    notices_add(&rig.context.notices,
                "Something went wrong, and it takes two lines or more to say what it was.");
    rig_frames(&rig, 10);
    assert_int_equal(rig.context.notices.count, 1);
    see_results(&rig);
    assert_memory_equal(rig.screens->notice.string, "Something", 9);
    rig_expect_to_fit(&rig);
    rig_frames(&rig, 600);
    assert_string_equal(rig.screens->notice.string, "");
    rig_close(&rig);
}

TEST(every_page_fits_every_shape_and_has_a_way_back) {
    static const char *const pages[] = {"Seed", "Records", "Replays", "Wardrobe", "Credits"};
    Rig rig;
    boot(&rig);
    rig_expect_to_fit(&rig);
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        rig_click_at_title(&rig, pages[i]);
        assert_ptr_not_equal(rig.screens->title->page->def, &MAIN_MENU_PAGE);
        rig_expect_to_fit(&rig);
        rig_expect_to_reach_all(&rig, &rig.screens->title->page->menu);
        rig_click_at_title(&rig, "Back");
        assert_string_equal(rig_focus(&rig, &rig.screens->title->page->menu), pages[i]);
    }
    rig_expect_to_reach_all(&rig, &rig.screens->title->page->menu);
    rig_click_at_title(&rig, "Quit");
    assert_true(rig.context.wants_to_quit);
    rig_close(&rig);
}

static size_t letters_in_records(Rig *rig, uint64_t runs) {
    ((Profile *)saves_profile(rig->context.saves))->totals.runs = runs;
    OpenPage open = {0};
    page_open(&open, &RECORDS_PAGE);
    canvas_begin(rig->context.canvas, 1280, 720);
    page_run(&open, &(Page){.context = &rig->context}, (MenuInput){.kind = MENU_NONE});
    page_open(&open, NULL);
    return rig->context.canvas->count / 6;
}

TEST(one_run_has_no_plural_in_the_records) {
    Rig rig;
    rig_open(&rig);
    assert_int_equal(letters_in_records(&rig, 1) + 1, letters_in_records(&rig, 2));
    assert_int_equal(letters_in_records(&rig, 0), letters_in_records(&rig, 2));
    rig_close(&rig);
}

// In any lane, the runner is in the right half of the picture.
TEST(on_a_sideways_phone_the_buttons_fit_a_finger_and_leave_the_runner_clear) {
    static const int32_t sizes[][2] = {{844, 390}, {844, 340}, {667, 375}, {932, 430}};
    Rig rig;
    boot(&rig);
    rig.context.canvas->finger = 44;
    rig.context.controls.device = DEVICE_TOUCH;
    const Menu *menu = &rig.screens->title->page->menu;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        rig.width = sizes[i][0];
        rig.height = sizes[i][1];
        rig_draw(&rig);
        for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
            assert_true(item->rect.x + item->rect.width < (float)rig.width / 2);
            assert_between(item->rect.y, 0, rig.height - item->rect.height);
            assert_true(item->rect.height >= (rig.width > 800 ? 40 : 34));
        }
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_has_no_plural_in_the_records),
        cmocka_unit_test(play_is_one_press_away_and_that_press_captures_the_mouse),
        cmocka_unit_test(a_stick_picks_one_view_which_the_title_remembers),
        cmocka_unit_test(daily_has_all_views_and_a_new_course_after_it_is_endless),
        cmocka_unit_test(a_seed_is_typed_and_its_letters_work_no_menu),
        cmocka_unit_test(the_same_course_again_has_the_best_run_as_its_ghost),
        cmocka_unit_test(a_kept_replay_is_watched_and_leads_back_to_the_list),
        cmocka_unit_test(a_saved_adventure_is_continued_or_replaced_only_after_asking),
        cmocka_unit_test(only_what_is_unlocked_can_be_worn),
        cmocka_unit_test(a_notice_waits_while_the_player_is_running),
        cmocka_unit_test(every_page_fits_every_shape_and_has_a_way_back),
        cmocka_unit_test(on_a_sideways_phone_the_buttons_fit_a_finger_and_leave_the_runner_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
