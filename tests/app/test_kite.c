// Flying a kite on the play screen: its controls, and its line of help.
#include "app/rig.h"
#include "save/profile_codec.h"

static Run *launch(Rig *rig) {
    Run *run = rig->play->run;
    rig_frames(rig, 2);
    run->kite.is_due = true;
    rig_frames(rig, 1);
    assert_int_equal(run->scripted_move.kind, SCRIPTED_KITE);
    return run;
}

static void open_view(Rig *rig, View view) {
    rig_open_play(rig, NULL, (PlayOptions){.course = {.seed = "1", .view = view}, .at_once = true});
    rig_draw(rig);
}

// `at` is where a finger holds, in pixels; NULL for the keyboard.
static void hold_jump(Rig *rig, const Point *at, bool is_down) {
    if (at)
        rig_finger(rig, is_down ? PLATFORM_FINGER_DOWN : PLATFORM_FINGER_UP, 1, *at);
    else
        rig_hold(rig, BUTTON_KEY_SPACE, is_down);
}

TEST(a_key_or_a_finger_climbs_while_it_is_held_in_every_view) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        for (int way = 0; way < 3; way++) {
            Rig rig;
            open_view(&rig, view);
            const Run *run = launch(&rig);
            const Point places[] = {rect_centre(play_touch_layout(rig.play).keys[0].rect),
                                    {800, 400}};
            const Point *at = way < 2 ? &places[way] : NULL;
            rig_frames(&rig, 50);
            hold_jump(&rig, at, true);
            rig_frames(&rig, 80);
            assert_near(run->runner.position.y, run->kite.high, 0.1);
            hold_jump(&rig, at, false);
            rig_frames(&rig, 40);
            assert_true(run->runner.position.y < run->kite.high - 1.5);
            rig_close(&rig);
        }
    }
}

static const char *help_shown(const Rig *rig) {
    const HelpLine line =
        part_help_line(&rig->play->part_help, rig->play->run, &rig->context.controls);
    return line.shown == 1 ? line.after : "";
}

TEST(the_first_kite_has_a_line_of_help_which_is_saved_as_read) {
    static Profile read;
    Rig rig;
    open_view(&rig, VIEW_LANES);
    launch(&rig);
    rig_frames(&rig, 30);
    assert_contains(help_shown(&rig), "to climb");
    rig_expect_to_fit(&rig);
    rig_frames(&rig, 120);
    Buffer file = {0};
    profile_encode(saves_profile(rig.context.saves), &file);
    assert_int_equal(profile_decode(&read, (Text){file.data, file.size}), PROFILE_INTACT);
    assert_int_equal(read.explained, PART_BIT(HELP_KITE));
    buffer_free(&file);
    play_restart(rig.play, false);
    launch(&rig);
    rig_frames(&rig, 30);
    assert_string_equal(help_shown(&rig), "");
    rig_close(&rig);
}

TEST(a_ghost_flies_its_kite_too) {
    Rig rig;
    rig_open(&rig);
    const CourseSpec spec = {.seed = "1", .tuning = tuning_default()};
    Run *run = run_create(&spec);
    saves_begin_run(rig.context.saves, run);
    run->kite.is_due = true;
    do {
        run_step(run, (Input){0});
        saves_step_run(rig.context.saves, (Input){0}, ASSIST_NONE);
    } while (run->scripted_move.kind);
    saves_end_run(rig.context.saves);
    Playback *ghost = saves_open_ghost(rig.context.saves, &spec);
    playback_seek(ghost, run->tick / 2);
    const ScriptedMove *move = &playback_run(ghost)->scripted_move;
    assert_int_equal(move->kind, SCRIPTED_KITE);
    assert_near(move->to.x, run->runner.position.x, 0.01);
    playback_seek(ghost, run->tick);
    assert_int_equal(playback_run(ghost)->scripted_move.kind, SCRIPTED_NONE);
    playback_close(ghost);
    run_destroy(run);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_flies_its_kite_too),
        cmocka_unit_test(a_key_or_a_finger_climbs_while_it_is_held_in_every_view),
        cmocka_unit_test(the_first_kite_has_a_line_of_help_which_is_saved_as_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
