// The controls of the first-person view, from events to the runner.
#include "app/input/button_hints.h"
#include "app/rig.h"

#define DEGREES_PER_COUNT 0.066 // at the default sensitivity

static void start(Rig *rig, const char *level) {
    rig_open_play(rig, level, (PlayOptions){0});
    rig_tap(rig, BUTTON_KEY_ENTER);
}

static void send_at(Rig *rig, PlatformEventKind kind, float x, float y) {
    rig_send(rig, (PlatformEvent){.kind = kind, .x = x, .y = y});
}

static double yaw_of(const Rig *rig) {
    return look_degrees(rig->play->run->runner.look.yaw);
}

static double pitch_of(const Rig *rig) {
    return look_degrees(rig->play->run->runner.look.pitch);
}

static Input next_input(Rig *rig) {
    rig_frames(rig, 1);
    return rig->play->run->input;
}

TEST(no_count_of_the_mouse_is_lost_to_rounding) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    Settings settings = settings_default();
    settings.handling.mouse_sensitivity = 0.1; // a count is a fifth of a unit
    context_set_settings(&rig.context, &settings);
    for (int frame = 0; frame < 1000; frame++) {
        send_at(&rig, PLATFORM_MOTION, 1, -2);
        rig_frames(&rig, 1);
    }
    assert_near(yaw_of(&rig), 2.2, 0.005);
    assert_near(pitch_of(&rig), 4.4, 0.005);
    rig_close(&rig);
}

TEST(a_flick_of_several_turns_arrives_whole) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    send_at(&rig, PLATFORM_MOTION, -17000, 0);
    rig_frames(&rig, 5);
    assert_near(yaw_of(&rig), 3 * 360 - 17000 * DEGREES_PER_COUNT, 0.005);
    rig_close(&rig);
}

TEST(every_frame_shows_all_of_the_mouse_at_any_refresh_rate) {
    static const int rates[] = {30, 60, 75, 144, 240, 500};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Rig rig;
        start(&rig, RIG_OPEN_FLOOR);
        const Run *run = rig.play->run;
        for (int frame = 1; frame <= 50; frame++) {
            send_at(&rig, PLATFORM_MOTION, 20, 0);
            rig.screen.advance(rig.screen.self, 1.0 / rates[i]);
            const double blend = timestep_blend(&rig.play->timestep);
            const double shown = lerp(look_degrees(run->previous.look.yaw), yaw_of(&rig), blend) +
                                 aim_lead(&rig.context.controls.aim, blend).turn;
            assert_near(shown, frame * 20 * DEGREES_PER_COUNT, 0.006);
        }
        rig_close(&rig);
    }
}

TEST(the_mouse_is_captured_and_heeded_only_while_running) {
    static const PlatformEvent pauses[] = {{.kind = PLATFORM_PRESS, .button = BUTTON_KEY_ESCAPE},
                                           {.kind = PLATFORM_FOCUS_LOST}};
    Rig rig;
    rig_open_play(&rig, "view = walls\nstart 0 0 0 0\nbox -9 -1 -9  9 0 9\nfinish 8\n",
                  (PlayOptions){0});
    rig_frames(&rig, 1);
    for (size_t i = 0; i <= COUNT_OF(pauses); i++) {
        assert_false(rig.context.wants_mouse);
        send_at(&rig, PLATFORM_MOTION, 300, 0);
        rig_tap(&rig, BUTTON_MOUSE_LEFT);
        assert_true(rig.context.wants_mouse);
        assert_int_equal(next_input(&rig).turn, 0);
        if (i < COUNT_OF(pauses))
            rig_send(&rig, pauses[i]);
    }
    rig_play_to_results(&rig);
    assert_false(rig.context.wants_mouse);
    rig_tap(&rig, BUTTON_KEY_R);
    assert_true(rig.context.wants_mouse);
    send_at(&rig, PLATFORM_MOTION, 300, 0);
    rig_tap(&rig, BUTTON_KEY_R);
    assert_int_equal(next_input(&rig).turn, 0);
    rig_close(&rig);
}

TEST(the_autopilot_leaves_the_mouse_alone) {
    Rig rig;
    rig_open_play(&rig, RIG_OPEN_FLOOR, (PlayOptions){.autoplay = true});
    rig_frames(&rig, 1);
    assert_false(rig.context.wants_mouse);
    rig_close(&rig);
}

TEST(other_views_get_none_of_it_and_arrows_still_change_lane) {
    Rig rig;
    start(&rig, "view = lanes\nfinish 100\n");
    assert_false(rig.context.wants_mouse);
    rig.context.wants_mouse = true; // as in a run that comes to first person later
    send_at(&rig, PLATFORM_MOTION, 300, 300);
    send_at(&rig, PLATFORM_LOOK_STICK, 1, 1);
    send_at(&rig, PLATFORM_STICK, 0.3f, 0);
    rig_hold(&rig, BUTTON_KEY_S, true);
    rig_hold(&rig, BUTTON_KEY_LEFT, true);
    const Input input = next_input(&rig);
    assert_true(input_equals(input, (Input){.held = input.held}));
    assert_int_equal(rig.play->run->runner.lane, -1);
    assert_near(aim_lead(&rig.context.controls.aim, 0).turn, 0, 0);
    rig_close(&rig);
}

TEST(a_tap_of_a_key_is_fine_aim_and_a_hold_reaches_120_degrees_a_second) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    rig_tap(&rig, BUTTON_KEY_LEFT);
    rig_frames(&rig, 5);
    assert_between(yaw_of(&rig), -0.5, -0.1);
    rig_hold(&rig, BUTTON_KEY_RIGHT, true);
    rig_frames(&rig, 4);
    assert_between(yaw_of(&rig), 1.5, 3);
    rig_frames(&rig, 6);
    const Input input = next_input(&rig);
    assert_int_equal(input.turn, 100);
    assert_int_equal(input.strafe, 0);
    rig_hold(&rig, BUTTON_KEY_RIGHT, false);
    assert_int_equal(next_input(&rig).turn, 0);
    rig_close(&rig);
}

TEST(turning_by_keys_levels_the_view) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    send_at(&rig, PLATFORM_MOTION, 0, 200);
    rig_frames(&rig, 30);
    assert_near(pitch_of(&rig), -200 * DEGREES_PER_COUNT, 0.005);
    rig_hold(&rig, BUTTON_KEY_LEFT, true);
    rig_frames(&rig, 30);
    assert_near(pitch_of(&rig), 0, 0.011);
    rig_close(&rig);
}

TEST(the_aim_is_wide_unless_the_mouse_moved_last) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    assert_true(next_input(&rig).wide_aim);
    send_at(&rig, PLATFORM_MOTION, 1, 0);
    send_at(&rig, PLATFORM_LOOK_STICK, 0.1f, 0.1f);
    rig_tap(&rig, BUTTON_KEY_A);
    assert_false(next_input(&rig).wide_aim);
    rig_tap(&rig, BUTTON_KEY_LEFT);
    rig_frames(&rig, 9);
    assert_true(next_input(&rig).wide_aim);
    send_at(&rig, PLATFORM_MOTION, 0, 1);
    assert_false(next_input(&rig).wide_aim);
    send_at(&rig, PLATFORM_LOOK_STICK, 0, 1);
    assert_true(next_input(&rig).wide_aim);
    rig_close(&rig);
}

static int turn_with_stick_at(Rig *rig, float x) {
    send_at(rig, PLATFORM_LOOK_STICK, x, 0);
    return next_input(rig).turn;
}

TEST(the_right_stick_is_dead_then_gentle_then_quick) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    assert_int_equal(turn_with_stick_at(&rig, 0.14f), 0);
    assert_between(turn_with_stick_at(&rig, 0.2f), 1, 4);
    assert_between(turn_with_stick_at(&rig, -0.5f), -45, -25);
    assert_int_equal(turn_with_stick_at(&rig, 1), 150);
    rig_close(&rig);
}

TEST(sticks_let_go_when_the_controller_or_the_focus_is_lost) {
    static const PlatformEventKind losses[] = {PLATFORM_PAD_LOST, PLATFORM_FOCUS_LOST};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        Rig rig;
        start(&rig, RIG_OPEN_FLOOR);
        send_at(&rig, PLATFORM_LOOK_STICK, 1, 1);
        send_at(&rig, PLATFORM_STICK, 1, 0);
        send_at(&rig, losses[i], 0, 0);
        rig_tap(&rig, BUTTON_KEY_ENTER);
        rig_wait_for_countdown(&rig, rig.play);
        assert_true(input_equals(next_input(&rig), (Input){.wide_aim = true}));
        assert_int_equal(rig.play->run->tick, 2);
        rig_close(&rig);
    }
}

TEST(the_settings_scale_and_invert_each_device_by_itself) {
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    Settings settings = settings_default();
    settings.handling.stick_sensitivity = 2;
    settings.handling.stick_dead_zone = 0.5;
    for (int inverted = 0; inverted < 2; inverted++) {
        settings.handling.invert_mouse = inverted;
        settings.handling.invert_stick = !inverted;
        context_set_settings(&rig.context, &settings);
        assert_int_equal(turn_with_stick_at(&rig, 1), 300);
        send_at(&rig, PLATFORM_LOOK_STICK, 0, -1);
        assert_int_equal(next_input(&rig).tilt > 0, inverted);
        assert_int_equal(turn_with_stick_at(&rig, 0.49f), 0);
        send_at(&rig, PLATFORM_MOTION, 0, -10);
        assert_int_equal(next_input(&rig).tilt < 0, inverted);
    }
    rig_close(&rig);
}

TEST(buttons_and_the_left_stick_strafe_and_brake) {
    static const struct {
        Button button;
        int strafe, brake;
    } cases[] = {{BUTTON_KEY_A, -100, 0},    {BUTTON_KEY_D, 100, 0}, {BUTTON_PAD_LEFT, -100, 0},
                 {BUTTON_PAD_RIGHT, 100, 0}, {BUTTON_KEY_S, 0, 100}, {BUTTON_MOUSE_RIGHT, 0, 100},
                 {BUTTON_PAD_B, 0, 100}};
    Rig rig;
    start(&rig, RIG_OPEN_FLOOR);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_hold(&rig, cases[i].button, true);
        const Input input = next_input(&rig);
        assert_true(input.strafe == cases[i].strafe && input.brake == cases[i].brake);
        assert_int_equal(input.turn, 0);
        assert_int_equal(rig.play->run->runner.state, STATE_RUN);
        rig_hold(&rig, cases[i].button, false);
    }
    send_at(&rig, PLATFORM_STICK, -0.575f, 0);
    assert_int_equal(next_input(&rig).strafe, -50);
    rig_hold(&rig, BUTTON_KEY_A, true);
    assert_int_equal(next_input(&rig).strafe, -100);
    rig_close(&rig);
}

static void expect_prompt(Prompt prompt, const char *meaning, Button first, Button last) {
    assert_string_equal(prompt.meaning, meaning);
    assert_int_equal(prompt.glyphs[0].button, first);
    assert_int_equal(prompt.glyphs[prompt.glyph_count - 1].button, last);
}

TEST(the_prompts_name_these_controls_and_fit) {
    Rig rig;
    rig_open_play(&rig, RIG_OPEN_FLOOR, (PlayOptions){0});
    Prompts prompts = button_hints_for_view(&rig.context.controls, VIEW_WALLS);
    expect_prompt(prompts.at[0], "Look", BUTTON_MOUSE_MOTION, BUTTON_KEY_RIGHT);
    expect_prompt(prompts.at[1], "Strafe", BUTTON_KEY_A, BUTTON_KEY_D);
    rig_expect_to_fit(&rig);
    send_at(&rig, PLATFORM_LOOK_STICK, 1, 0);
    prompts = button_hints_for_view(&rig.context.controls, VIEW_WALLS);
    expect_prompt(prompts.at[0], "Look", BUTTON_LOOK_STICK, BUTTON_LOOK_STICK);
    expect_prompt(prompts.at[1], "Strafe", BUTTON_PAD_LEFT, BUTTON_PAD_RIGHT);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_expect_to_fit(&rig);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_count_of_the_mouse_is_lost_to_rounding),
        cmocka_unit_test(a_flick_of_several_turns_arrives_whole),
        cmocka_unit_test(every_frame_shows_all_of_the_mouse_at_any_refresh_rate),
        cmocka_unit_test(the_mouse_is_captured_and_heeded_only_while_running),
        cmocka_unit_test(the_autopilot_leaves_the_mouse_alone),
        cmocka_unit_test(other_views_get_none_of_it_and_arrows_still_change_lane),
        cmocka_unit_test(a_tap_of_a_key_is_fine_aim_and_a_hold_reaches_120_degrees_a_second),
        cmocka_unit_test(turning_by_keys_levels_the_view),
        cmocka_unit_test(the_aim_is_wide_unless_the_mouse_moved_last),
        cmocka_unit_test(the_right_stick_is_dead_then_gentle_then_quick),
        cmocka_unit_test(sticks_let_go_when_the_controller_or_the_focus_is_lost),
        cmocka_unit_test(the_settings_scale_and_invert_each_device_by_itself),
        cmocka_unit_test(buttons_and_the_left_stick_strafe_and_brake),
        cmocka_unit_test(the_prompts_name_these_controls_and_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
