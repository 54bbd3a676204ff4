// Input in an adventure's plazas, and at the gates between views.
#include "app/rig.h"
#include "core/replay/recorder.h"

static PlayScreen *continue_saved(Rig *rig) {
    rig->play = play_create(&rig->context, &(PlayOptions){.course = {.mode = MODE_ADVENTURE,
                                                                     .all_views = true,
                                                                     .tuning = tuning_default()},
                                                          .fresh_seeds = true,
                                                          .continues = true,
                                                          .on_run_over = rig_note_report});
    rig->screen = play_screen(rig->play);
    rig_frames(rig, 31);
    return rig->play;
}

static PlayScreen *continue_at(Rig *rig, uint32_t plaza, uint32_t coins) {
    rig_open(rig);
    rig_save_mock_adventure(rig, plaza, coins);
    return continue_saved(rig);
}

TEST(choices_are_saved_at_once_and_the_replay_holds_them) {
    Rig rig;
    rig_open(&rig);
    rig_save_adventure(&rig, 1, 50);
    const PlayScreen *play = continue_saved(&rig);
    assert_false(rig.context.wants_mouse);
    rig_click_in_play(&rig, "Quest 1");
    rig_click_in_play(&rig, "Quest 3");
    rig_click_in_play(&rig, "Quest 2");
    assert_int_equal(play->page.menu.sound, MENU_SOUND_REFUSE);
    rig_click_in_play(&rig, "Second wind");
    assert_int_equal(play->page.menu.sound, MENU_SOUND_REFUSE);
    rig_expect_to_fit(&rig);
    rig_click_in_play(&rig, "Magnet");
    assert_int_equal(rig_adventure(&rig)->progress.taken, 1 | 4);
    assert_int_equal(rig_adventure(&rig)->progress.spent,
                     powerup_kind(POWERUP_MAGNET)->price * 80 / 100);
    rig_click_in_play(&rig, "Run on");
    assert_true(rig.context.wants_mouse);
    rig_play_to_results(&rig);
    assert_null(rig_adventure(&rig));
    rig_frames(&rig, RIG_RESULTS_GUARD_FRAMES);
    rig_expect_to_fit(&rig);
    rig_expect_to_reach_all(&rig, &rig.play->page.menu);

    Saves *saves = rig.context.saves;
    Playback *replay = saves_open_replay(saves, &saves_profile(saves)->replays.at[0]);
    playback_check(replay, UINT32_MAX);
    assert_null(playback_failure(replay));
    playback_seek(replay, playback_ticks(replay));
    assert_int_equal(playback_run(replay)->adventure.progress.levels[POWERUP_MAGNET], 1);
    playback_close(replay);
    rig_close(&rig);
}

TEST(jumping_that_goes_on_into_a_plaza_chooses_nothing) {
    Rig rig;
    PlayScreen *play = continue_at(&rig, 1, 50);
    page_open(&play->page, NULL);
    for (int press = 0; press < 8; press++) {
        rig_frames(&rig, 20);
        rig_tap(&rig, BUTTON_KEY_SPACE);
        rig_send(&rig, (PlatformEvent){.kind = PLATFORM_REPEAT, .button = BUTTON_KEY_D});
        assert_int_equal(play->run->adventure.progress.taken, 0);
    }
    rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_int_equal(play->run->adventure.progress.taken, 1);
    rig_expect_to_reach_all(&rig, &play->page.menu);
    rig_close(&rig);
}

TEST(restart_asks_first_and_leaving_keeps_the_last_plaza) {
    Rig rig;
    const PlayScreen *play = continue_at(&rig, 2, 50);
    rig_click_in_play(&rig, "Run on");
    rig_frames(&rig, 150);
    for (int i = 0; i < 2; i++)
        rig_tap(&rig, BUTTON_KEY_R);
    assert_true(play->paused && !rig.context.wants_mouse);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    assert_false(play->paused);
    assert_int_equal(play->run->origin.at.plaza, 2);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_expect_to_fit(&rig);
    rig_click_in_play(&rig, "Restart");
    rig_click_in_play(&rig, "Start over");
    assert_int_equal(play->run->adventure.progress.at.plaza, 0);
    assert_int_equal(rig_adventure(&rig)->progress.at.plaza, 2);
    rig_close(&rig);
}

TEST(the_letter_is_delivered_and_the_courier_may_run_on_or_retire) {
    for (int runs_on = 0; runs_on < 2; runs_on++) {
        Rig rig;
        const PlayScreen *play = continue_at(&rig, LAST_PLAZA, 0);
        assert_ptr_equal(play->page.def, &ENDING_PAGE);
        rig_expect_to_fit(&rig);
        if (runs_on) {
            rig_click_in_play(&rig, "Run on");
            assert_ptr_equal(play->page.def, &PLAZA_PAGE);
            rig_frames(&rig, 31);
            rig_expect_to_reach_all(&rig, &rig.play->page.menu);
        }
        rig_click_in_play(&rig, "Retire");
        assert_int_equal(play->run->result, RESULT_RUNNING);
        rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
        rig_click_in_play(&rig, "Retire");
        assert_int_equal(play->run->result, RESULT_FINISHED);
        assert_ptr_equal(play->page.def, &RESULTS_PAGE);
        assert_null(rig_adventure(&rig));
        rig_close(&rig);
    }
}

// The autopilot's run to the first plaza, where it stays for so long and buys nothing, and out
// again.
static Playback *ghost_that_stays(const CourseSpec *spec, uint32_t ticks) {
    Buffer file = {0};
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    Recorder *recorder = recorder_create(run, recorder_add_to_buffer, &file);
    for (uint32_t since = 0; since < ticks + 2 * TICKS_PER_SECOND;) {
        assert_int_equal(run->result, RESULT_RUNNING);
        since += since || run->adventure.in_plaza;
        const Input input = since ? (Input){.choice = since == ticks ? CHOICE_LEAVE : CHOICE_NONE}
                                  : autopilot_input(autopilot);
        run_step(run, input);
        recorder_step(recorder, input);
    }
    recorder_finish(recorder);
    autopilot_destroy(autopilot);
    run_destroy(run);
    Error error;
    Playback *ghost = playback_open_ghost((Text){file.data, file.size}, spec, &error);
    buffer_free(&file);
    return ghost;
}

TEST(a_ghost_leaves_a_plaza_when_the_player_does) {
    const CourseSpec spec = {
        .seed = "fox", .mode = MODE_ADVENTURE, .all_views = true, .tuning = tuning_default()};
    Rig rig;
    rig_open(&rig);
    Playback *ghost = ghost_that_stays(&spec, 600);
    Run *run = run_create(&spec);
    presentation_reset(&rig.context.presentation, run);
    GhostRace ghost_race = ghost_race_choose(rig.context.saves, run, ghost);
    for (uint32_t tick = 0; tick < playback_ticks(ghost); tick++)
        ghost_race_tick(&ghost_race, &rig.context.presentation, run, true);
    assert_int_equal(playback_run(ghost)->runner.state, STATE_STAND);
    run->adventure.progress.at.plaza = 1;
    ghost_race_tick(&ghost_race, &rig.context.presentation, run, true);
    assert_int_equal(playback_run(ghost)->runner.state, STATE_RUN);
    ghost_race_free(&ghost_race);
    playback_close(ghost);
    run_destroy(run);
    rig_close(&rig);
}

TEST(input_during_a_gate_is_dropped) {
    Rig rig;
    rig_open_play(&rig, "view = lanes\ngate 10 walls\nbox -9 -1 -9  200 0 9\nfinish 190\n",
                  (PlayOptions){0});
    rig_tap(&rig, BUTTON_KEY_ENTER);
    assert_true(rig.context.wants_mouse);
    const Run *run = rig.play->run;
    for (int frame = 0; frame < 600 && !run->scripted_move.kind; frame++)
        rig_frames(&rig, 1);
    assert_int_equal(run->scripted_move.kind, SCRIPTED_GATE);
    while (run->scripted_move.kind) {
        rig_send(&rig, (PlatformEvent){.kind = PLATFORM_MOTION, .x = 300, .y = 100});
        for (int press = 0; press < 5; press++)
            rig_tap(&rig, BUTTON_KEY_SPACE);
        rig_frames(&rig, 1);
    }
    assert_near(aim_lead(&rig.context.controls.aim, 0).turn, 0, 0);
    rig_frames(&rig, 2);
    assert_true(run->runner.view == VIEW_WALLS && run->runner.grounded && rig.context.wants_mouse);
    assert_true(run->runner.look.yaw == 0 && run->runner.look.pitch == 0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_saved_at_once_and_the_replay_holds_them),
        cmocka_unit_test(jumping_that_goes_on_into_a_plaza_chooses_nothing),
        cmocka_unit_test(restart_asks_first_and_leaving_keeps_the_last_plaza),
        cmocka_unit_test(the_letter_is_delivered_and_the_courier_may_run_on_or_retire),
        cmocka_unit_test(a_ghost_leaves_a_plaza_when_the_player_does),
        cmocka_unit_test(input_during_a_gate_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
