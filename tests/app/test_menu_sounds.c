// The sounds of the menus, and of the run behind the title.
#include "app/rig.h"

// The one sound of the menus since the last call, as the next picture would play it.
static Sfx menu_sound(Rig *rig) {
    rig_draw(rig);
    SoundState *sound_state = &rig->context.presentation.sound_state;
    Sfx found = SFX_NONE;
    for (Sfx sfx = SFX_MENU_MOVE; sfx <= SFX_MENU_REFUSE; sfx++) {
        if (sound_state->pending_sfx[sfx].level > 0) {
            assert_int_equal(found, SFX_NONE);
            found = sfx;
        }
    }
    sound_drop_pending(sound_state);
    return found;
}

// The press moves the focus, which has a sound of its own.
static void click(Rig *rig, const Menu *menu, const char *name) {
    rig_click(rig, menu, name);
    rig->context.presentation.sound_state.pending_sfx[SFX_MENU_MOVE].level = 0;
}

static void expect(Rig *rig, Button button, Sfx sfx) {
    rig_tap(rig, button);
    assert_int_equal(menu_sound(rig), sfx);
    assert_int_equal(menu_sound(rig), SFX_NONE);
}

TEST(moving_choosing_a_refusal_and_going_back_each_sound_once) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    assert_int_equal(menu_sound(&rig), SFX_NONE);
    expect(&rig, BUTTON_KEY_TAB, SFX_MENU_MOVE);
    click(&rig, &rig.screens->title->page->menu, "Wardrobe");
    assert_int_equal(menu_sound(&rig), SFX_MENU_CONFIRM);
    expect(&rig, BUTTON_KEY_DOWN, SFX_MENU_MOVE);
    expect(&rig, BUTTON_KEY_DOWN, SFX_MENU_MOVE);
    expect(&rig, BUTTON_KEY_TAB, SFX_MENU_MOVE);
    expect(&rig, BUTTON_KEY_ENTER, SFX_MENU_REFUSE);
    expect(&rig, BUTTON_KEY_ESCAPE, SFX_MENU_BACK);
    rig_close(&rig);
}

TEST(the_shop_refuses_aloud_what_cannot_be_paid_for) {
    Rig rig;
    rig_open(&rig);
    rig_save_mock_adventure(&rig, 1, 25);
    rig_boot(&rig);
    click(&rig, &rig.screens->title->page->menu, "Adventure");
    rig_frames(&rig, 60);
    menu_sound(&rig);
    const Menu *menu = &rig_play(&rig)->page.menu;
    click(&rig, menu, powerup_kind(POWERUP_SECOND_WIND)->name);
    assert_int_equal(menu_sound(&rig), SFX_MENU_REFUSE);
    click(&rig, menu, powerup_kind(POWERUP_MAGNET)->name);
    rig_frames(&rig, 2);
    assert_true(rig.context.presentation.sound_state.pending_sfx[SFX_PURCHASE].level > 0);
    assert_int_equal(rig.context.presentation.sound_state.mood.theme, THEME_PLAZA);
    rig_close(&rig);
}

static float loudest_in_a_second(Rig *rig) {
    menu_sound(rig);
    rig_frames(rig, 60);
    float loudest = 0;
    for (Sfx sfx = 0; sfx < SFX_COUNT; sfx++)
        loudest = fmaxf(loudest, rig->context.presentation.sound_state.pending_sfx[sfx].level);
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
