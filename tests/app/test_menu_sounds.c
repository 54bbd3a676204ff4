#include "app/rig.h"

// The one sound of the menus since the last call, as the next picture would play it.
static Cue menu_sound(Rig *rig) {
    rig_draw(rig);
    Heard *heard = &rig->console.visuals.heard;
    Cue found = CUE_NONE;
    for (Cue cue = CUE_MENU_MOVE; cue <= CUE_MENU_REFUSE; cue++) {
        if (heard->cues[cue].level > 0) {
            assert_int_equal(found, CUE_NONE);
            found = cue;
        }
    }
    heard_drop_cues(heard);
    return found;
}

// The press moves the focus, which has a sound of its own.
static void click(Rig *rig, const Menu *menu, const char *name) {
    rig_click(rig, menu, name);
    rig->console.visuals.heard.cues[CUE_MENU_MOVE].level = 0;
}

static void expect(Rig *rig, Button button, Cue cue) {
    rig_tap(rig, button);
    assert_int_equal(menu_sound(rig), cue);
    assert_int_equal(menu_sound(rig), CUE_NONE);
}

TEST(moving_choosing_a_refusal_and_going_back_each_sound_once) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    assert_int_equal(menu_sound(&rig), CUE_NONE);
    expect(&rig, BUTTON_KEY_TAB, CUE_MENU_MOVE);
    click(&rig, &rig.shell->title->front, "Wardrobe");
    assert_int_equal(menu_sound(&rig), CUE_MENU_CONFIRM);
    expect(&rig, BUTTON_KEY_DOWN, CUE_MENU_MOVE);
    expect(&rig, BUTTON_KEY_ENTER, CUE_MENU_REFUSE);
    expect(&rig, BUTTON_KEY_ESCAPE, CUE_MENU_BACK);
    rig_close(&rig);
}

TEST(the_shop_refuses_aloud_what_cannot_be_paid_for) {
    Rig rig;
    rig_open(&rig);
    rig_save_adventure(&rig, 1, 25);
    rig_boot(&rig);
    click(&rig, &rig.shell->title->front, "Adventure");
    rig_frames(&rig, 60);
    menu_sound(&rig);
    const Menu *menu = &rig_sitting(&rig)->open.menu;
    click(&rig, menu, power_kind(POWER_SECOND_WIND)->name);
    assert_int_equal(menu_sound(&rig), CUE_MENU_REFUSE);
    click(&rig, menu, power_kind(POWER_MAGNET)->name);
    rig_frames(&rig, 2);
    assert_true(rig.console.visuals.heard.cues[CUE_PURCHASE].level > 0);
    assert_int_equal(rig.console.visuals.heard.mood.theme, THEME_PLAZA);
    rig_close(&rig);
}

static float loudest_in_a_second(Rig *rig) {
    menu_sound(rig);
    rig_frames(rig, 60);
    float loudest = 0;
    for (Cue cue = 0; cue < CUE_COUNT; cue++)
        loudest = fmaxf(loudest, rig->console.visuals.heard.cues[cue].level);
    return loudest;
}

TEST(the_run_behind_the_title_is_faint_and_the_players_is_not) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    assert_between(loudest_in_a_second(&rig), 0.1, 0.4);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    rig_frames(&rig, 1);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_between(loudest_in_a_second(&rig), 1, 2);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_choosing_a_refusal_and_going_back_each_sound_once),
        cmocka_unit_test(the_shop_refuses_aloud_what_cannot_be_paid_for),
        cmocka_unit_test(the_run_behind_the_title_is_faint_and_the_players_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
