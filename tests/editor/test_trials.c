// The trials that come with the game.
#include "app/levels/trials.h"
#include "editor/editor_rig.h"

static void each_is_fair_with_three_medals_and_a_gold_ghost(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    bool has_part[PART_KIND_COUNT] = {0};
    uint32_t in_view[VIEW_COUNT] = {0};
    assert_int_equal(trial_text(TRIAL_COUNT).size, 0);
    for (size_t number = 0; number < TRIAL_COUNT; number++) {
        screens_open_level(rig.screens, level_pick_trial(number), NULL);
        const LevelSession *session = rig.screens->session;
        const Level *level = &session->level;
        const char *verdict = rig_await_verdict(&rig, &session->judge);
        const MedalScores *medals = &session->judge.medals;
        if (strcmp(verdict, "Fair") != 0 || !session->hint.string[0] ||
            !session->judge.has_medals ||
            medals->least[MEDAL_BRONZE] >= medals->least[MEDAL_SILVER] ||
            medals->least[MEDAL_SILVER] >= medals->least[MEDAL_GOLD])
            fail_msg("trial %zu, %s: %s, or no hint, or not three medals", number + 1, level->name,
                     verdict);
        rig_run_ghost(&rig);
        assert_non_null(rig.screens->play->ghost_race.playback);
        assert_int_equal(run_score(rig.screens->play->run), medals->least[MEDAL_GOLD]);
        assert_int_equal(shelf_level_medal(shelf_find(rig_shelf(&rig), session->entry.id)),
                         MEDAL_GOLD);
        in_view[level->view]++;
        for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count;
             piece++)
            for (uint32_t i = 0; i < piece->part_count; i++)
                has_part[piece->parts[i].kind] = true;
    }
    for (PartKind kind = PART_SPRING; kind <= PART_LIFT; kind++)
        assert_true(has_part[kind]);
    for (View view = 0; view < VIEW_COUNT; view++)
        assert_true(in_view[view] >= 5);
    rig_close(&rig);
}

static void a_run_that_ends_before_the_medals_are_found_wins_by_its_own_score(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    screens_open_level(rig.screens, level_pick_trial(0), NULL);
    LevelSession *session = rig.screens->session;
    session->entry.best = 1000000;
    session->has_counted = true;
    session->score = 1;
    rig_await_verdict(&rig, &session->judge);
    assert_true(session->judge.has_medals);
    assert_int_equal(session->medal, MEDAL_NONE);
    rig_close(&rig);
}

// The focus would follow a pointer that stayed over the next page.
static void choose_and_move_off(Rig *rig, const char *name) {
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_click(rig, screens_menu(rig->screens), name);
    rig_mouse(rig, PLATFORM_POINTER, (Point){-1, -1});
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_draw(rig);
}

static void the_page_opens_at_the_first_that_is_not_done_and_each_leads_on(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    choose_and_move_off(&rig, "Trials");
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_KEY_ENTER);
    rig_await_verdict(&rig, &rig.screens->session->judge);
    rig_expect_to_fit(&rig);
    rig_run_ghost(&rig);
    assert_int_equal(screens_menu(rig.screens)->focus, 1);
    rig_expect_to_fit(&rig);
    rig_choose(&rig, "Next trial");
    assert_int_equal(rig.screens->session->pick.trial, 1);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    choose_and_move_off(&rig, "Leave the level");
    assert_ptr_equal(screens_page(rig.screens)->def, &TRIALS_PAGE);
    assert_int_equal(screens_menu(rig.screens)->focus, 1);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(each_is_fair_with_three_medals_and_a_gold_ghost),
        SAVE_FOLDER_TEST(a_run_that_ends_before_the_medals_are_found_wins_by_its_own_score),
        SAVE_FOLDER_TEST(the_page_opens_at_the_first_that_is_not_done_and_each_leads_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
