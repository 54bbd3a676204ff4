// The journey's pages, the Wardrobe and the results, as a player works them.
#include "app/rig.h"

static const OpenPage *page_of(const Rig *rig) {
    return screens_page(rig->screens);
}

static void press(Rig *rig, Button button) {
    rig_draw(rig);
    rig_tap(rig, button);
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
}

// Wanders with the d-pad until the widget has the focus, and presses A.
static void choose_by_pad(Rig *rig, const char *name) {
    Rng rng = rng_stream(1, name, 0);
    for (int taps = 0; strcmp(rig_focus(rig, &page_of(rig)->menu), name) != 0; taps++) {
        if (taps == 2000)
            fail_msg("the d-pad does not lead to '%s'", name);
        rig_tap(rig, (Button)(BUTTON_PAD_UP + rng_next(&rng) % 4));
    }
    press(rig, BUTTON_PAD_A);
}

static void await_page(Rig *rig, const PageDef *def) {
    for (int frame = 0; frame < 3600 && !(page_of(rig) && page_of(rig)->def == def); frame++)
        rig_frames(rig, 1);
    assert_ptr_equal(page_of(rig)->def, def);
    rig_frames(rig, RIG_RESULTS_GUARD_FRAMES);
}

static void boot_with_coins(Rig *rig, uint32_t coins) {
    rig_open(rig);
    rig_earn(rig, coins);
    rig_boot(rig);
}

TEST(a_controller_reads_the_opening_and_sets_out) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    choose_by_pad(&rig, "Adventure");
    assert_ptr_equal(page_of(&rig)->def, &OPENING_PAGE);
    press(&rig, BUTTON_PAD_B);
    assert_ptr_equal(page_of(&rig)->def, &MAIN_MENU_PAGE);
    press(&rig, BUTTON_PAD_A);
    choose_by_pad(&rig, "Set out");
    assert_int_equal(course_spec(rig_play(&rig)->run->course)->mode, MODE_ADVENTURE);
    rig_close(&rig);
}

TEST(a_controller_works_the_ending_the_roads_the_plaza_and_the_results) {
    Rig rig;
    rig_open(&rig);
    rig_save_mock_adventure(&rig, LAST_PLAZA, 100);
    // As on arriving, before a road is chosen.
    SavedAdventure arrived = *rig_adventure(&rig);
    arrived.progress = (AdventureSave){.at = CHECKPOINT(LAST_PLAZA, 1000), .coins = 100};
    arrived.progress.at.road = ROAD_UNCHOSEN;
    arrived.board = (QuestBoard){0};
    ((Profile *)saves_profile(rig.context.saves))->adventures[0] = arrived;
    rig_boot(&rig);
    choose_by_pad(&rig, "Adventure");
    await_page(&rig, &ENDING_PAGE);
    choose_by_pad(&rig, "Run on");
    await_page(&rig, &ROADS_PAGE);
    rig_expect_to_fit(&rig);
    choose_by_pad(&rig, "Wild road");
    await_page(&rig, &PLAZA_PAGE);
    choose_by_pad(&rig, "Quest 2");
    choose_by_pad(&rig, "Shield");
    const Adventure *adventure = &rig_play(&rig)->run->adventure;
    assert_int_equal(adventure->progress.at.road, ROAD_WILD);
    assert_true(adventure_has_taken(adventure, 1));
    assert_int_equal(adventure->progress.levels[POWERUP_SHIELD], 1);
    choose_by_pad(&rig, "Retire");
    choose_by_pad(&rig, "Retire");
    await_page(&rig, &RESULTS_PAGE);
    rig_expect_to_fit(&rig);
    choose_by_pad(&rig, "Title");
    assert_null(rig.screens->play);
    rig_close(&rig);
}

TEST(a_controller_buys_a_look_and_shares_a_daily) {
    Rig rig;
    boot_with_coins(&rig, 160);
    choose_by_pad(&rig, "Wardrobe");
    press(&rig, BUTTON_PAD_RIGHT);
    for (int row = 0; row < 7; row++)
        press(&rig, BUTTON_PAD_DOWN);
    press(&rig, BUTTON_PAD_A);
    press(&rig, BUTTON_PAD_A);
    assert_int_equal(context_appearance(&rig.context).outfit.scarf, SCARF_MEADOW);
    press(&rig, BUTTON_PAD_B);
    choose_by_pad(&rig, "Records");
    press(&rig, BUTTON_PAD_B);
    choose_by_pad(&rig, "Daily");
    await_page(&rig, &RESULTS_PAGE);
    choose_by_pad(&rig, "Share");
    assert_non_null(strstr(rig.context.to_copy.data, "Surefoot Daily "));
    assert_non_null(strstr(rig.context.to_copy.data, "?seed=daily-"));
    rig_close(&rig);
}

static void move_mouse(Rig *rig, float x, float y) {
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_POINTER, .x = x, .y = y});
    rig_draw(rig);
}

TEST(the_mouse_crosses_other_looks_on_its_way_to_buy_one) {
    Rig rig;
    boot_with_coins(&rig, 160);
    rig_click(&rig, &page_of(&rig)->menu, "Wardrobe");
    const Menu *menu = &page_of(&rig)->menu;
    press(&rig, BUTTON_KEY_RIGHT);
    for (int row = 0; row < 7; row++)
        press(&rig, BUTTON_KEY_DOWN);
    const Rect list = rig_find(&rig, menu, "Looks");
    for (int step = 20; step > 0; step--)
        move_mouse(&rig, rect_centre(list).x, list.y + list.height * (float)step / 21);
    rig_click(&rig, menu, "Buy for 150");
    assert_int_equal(context_appearance(&rig.context).outfit.scarf, SCARF_MEADOW);
    rig_close(&rig);
}

// There the runner, and what it ran into, are from about 63% of the way down to 78%.
TEST(upright_results_leave_the_runner_in_sight) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    rig.context.in_browser = true;
    choose_by_pad(&rig, "Daily");
    await_page(&rig, &RESULTS_PAGE);
    Canvas *canvas = rig.context.canvas;
    canvas->finger = 44;
    rig.width = 390;
    for (rig.height = 664; rig.height <= 844; rig.height += 90) {
        rig_draw(&rig);
        for (size_t i = 0; i < canvas->count; i++) {
            const float down = canvas->vertices[i].y / (float)rig.height;
            assert_true(down < 0.63f || down > 0.78f);
        }
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_controller_reads_the_opening_and_sets_out),
        cmocka_unit_test(a_controller_works_the_ending_the_roads_the_plaza_and_the_results),
        cmocka_unit_test(a_controller_buys_a_look_and_shares_a_daily),
        cmocka_unit_test(the_mouse_crosses_other_looks_on_its_way_to_buy_one),
        cmocka_unit_test(upright_results_leave_the_runner_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
