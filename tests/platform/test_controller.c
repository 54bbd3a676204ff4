// A virtual controller plays the game through the real SDL back end.
#include <SDL.h>

#include "app/rig.h"

typedef struct {
    Platform *platform;
    SDL_Joystick *pad;
    int index;
    bool has_drawn;
    Rig rig;
} Fixture;

static bool take_events(void *context, double now) {
    (void)now;
    Fixture *fixture = context;
    PlatformEvent event;
    while (platform_poll(fixture->platform, &event))
        rig_send(&fixture->rig, event);
    // The back end looks for controllers only after its first frame.
    const bool is_first = !fixture->has_drawn;
    fixture->has_drawn = true;
    return is_first;
}

static void frame(Fixture *fixture) {
    platform_run(fixture->platform, take_events, fixture);
    rig_frames(&fixture->rig, 1);
}

static void plug_in(Fixture *fixture) {
    fixture->index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(fixture->index >= 0);
    frame(fixture);
    // The joystick can be found only if the back end has opened it.
    fixture->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(fixture->index));
    assert_non_null(fixture->pad);
}

static void set_button(Fixture *fixture, SDL_GameControllerButton button, uint8_t state) {
    assert_int_equal(SDL_JoystickSetVirtualButton(fixture->pad, (int)button, state), 0);
    frame(fixture);
}

static void tap(Fixture *fixture, SDL_GameControllerButton button) {
    set_button(fixture, button, SDL_PRESSED);
    set_button(fixture, button, SDL_RELEASED);
}

static int set_up(void **state) {
    Fixture *fixture = memory_zeroed(1, sizeof *fixture);
    *state = fixture;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error;
    fixture->platform = platform_open((PlatformOptions){.offscreen = true}, &error);
    assert_non_null(fixture->platform);
    rig_open_play(&fixture->rig, RIG_MEADOW, (PlayOptions){0});
    frame(fixture);
    plug_in(fixture);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    rig_close(&fixture->rig);
    platform_close(fixture->platform);
    free(fixture);
    return 0;
}

static void buttons_start_jump_dash_pause_and_restart(void **state) {
    Fixture *fixture = *state;
    const PlayScreen *play = fixture->rig.play;
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(play->phase, PHASE_RUNNING);
    assert_int_equal(play->run->runner.state, STATE_RUN);
    tap(fixture, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(play->run->runner.state, STATE_JUMP);
    tap(fixture, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(play->run->runner.state, STATE_DASH);
    tap(fixture, SDL_CONTROLLER_BUTTON_START);
    assert_true(play->paused);
    tap(fixture, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(play->run->tick, 4);
}

static Input fixture_input(Fixture *fixture) {
    return controls_take_input(&fixture->rig.context.controls, &fixture->rig.play->run->runner, 1);
}

static uint8_t held_with_stick_at(Fixture *fixture, int16_t x) {
    SDL_JoystickSetVirtualAxis(fixture->pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    frame(fixture);
    return fixture_input(fixture).held;
}

static void the_left_stick_steers_outside_the_dead_zone(void **state) {
    assert_int_equal(held_with_stick_at(*state, 8000), 0);
    assert_int_equal(held_with_stick_at(*state, INT16_MAX), ACTION_BIT(ACTION_RIGHT));
    assert_int_equal(held_with_stick_at(*state, INT16_MIN), ACTION_BIT(ACTION_LEFT));
}

static void the_right_stick_looks_with_both_axes(void **state) {
    Fixture *fixture = *state;
    rig_close(&fixture->rig);
    rig_open_play(&fixture->rig, RIG_OPEN_FLOOR, (PlayOptions){0});
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    SDL_JoystickSetVirtualAxis(fixture->pad, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MIN);
    frame(fixture);
    const Input *input = &fixture->rig.play->run->input;
    assert_int_equal(input->turn, -150);
    assert_int_equal(input->tilt, 0);
    SDL_JoystickSetVirtualAxis(fixture->pad, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MIN);
    frame(fixture);
    assert_true(input->turn < 0 && input->tilt > 0);
    assert_int_equal(input->strafe, 0);
}

static void mouse_events_that_a_system_makes_of_touches_are_dropped(void **state) {
    Fixture *fixture = *state;
    const uint32_t mice[] = {SDL_TOUCH_MOUSEID, 0};
    for (size_t i = 0; i < COUNT_OF(mice); i++) {
        SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = mice[i], .xrel = 9}});
        SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = mice[i],
                                              .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED}});
        size_t count = 0;
        for (PlatformEvent event; platform_poll(fixture->platform, &event);)
            count++;
        assert_int_equal(count, 2 * i);
    }
}

static void unplugging_pauses_and_replugging_works(void **state) {
    Fixture *fixture = *state;
    const PlayScreen *play = fixture->rig.play;
    set_button(fixture, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_int_equal(SDL_JoystickDetachVirtual(fixture->index), 0);
    frame(fixture);
    assert_true(play->paused);
    assert_int_equal(fixture_input(fixture).held, 0);
    plug_in(fixture);
    assert_true(play->paused);
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    assert_false(play->paused);
}

static void tap_times(Fixture *fixture, SDL_GameControllerButton button, int times) {
    for (int i = 0; i < times; i++)
        tap(fixture, button);
}

static void pull_trigger(Fixture *fixture) {
    SDL_JoystickSetVirtualAxis(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    frame(fixture);
    SDL_JoystickSetVirtualAxis(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    frame(fixture);
}

static void bind_jump_to_the_trigger(Fixture *fixture) {
    tap(fixture, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(fixture, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(fixture->rig.screens->title->page->def, &SETTINGS_PAGE);
    tap(fixture, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(fixture, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    pull_trigger(fixture);
    tap(fixture, SDL_CONTROLLER_BUTTON_B);
}

static void menus_a_rebind_and_a_run_work_with_an_unplug_midway(void **state) {
    Fixture *fixture = *state;
    Rig *rig = &fixture->rig;
    rig_close(rig);
    rig_open(rig);
    rig_boot_new_player(rig);
    bind_jump_to_the_trigger(fixture);
    tap_times(fixture, SDL_CONTROLLER_BUTTON_DPAD_UP, 6);
    tap(fixture, SDL_CONTROLLER_BUTTON_A);
    assert_true(rig->screens->play->options.is_tutorial);
    tap(fixture, SDL_CONTROLLER_BUTTON_X);
    const PlayScreen *play = rig->screens->play;
    pull_trigger(fixture);
    assert_int_equal(play->run->runner.state, STATE_JUMP);

    const uint32_t tick = play->run->tick;
    assert_int_equal(SDL_JoystickDetachVirtual(fixture->index), 0);
    frame(fixture);
    rig_frames(rig, 200);
    plug_in(fixture);
    tap(fixture, SDL_CONTROLLER_BUTTON_START);
    rig_wait_for_countdown(rig, play);
    assert_int_equal(play->run->tick, tick);

    rig_play_to_results(rig);
    assert_near(rig->context.rumble.strength, 1, 0);
    rig_frames(rig, RIG_RESULTS_GUARD_FRAMES);
    tap(fixture, SDL_CONTROLLER_BUTTON_B);
    assert_non_null(rig->screens->title);
    assert_int_equal(saves_profile(rig->context.saves)->totals.runs, 1);
}

#define PAD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PAD_TEST(buttons_start_jump_dash_pause_and_restart),
        PAD_TEST(the_left_stick_steers_outside_the_dead_zone),
        PAD_TEST(the_right_stick_looks_with_both_axes),
        PAD_TEST(mouse_events_that_a_system_makes_of_touches_are_dropped),
        PAD_TEST(unplugging_pauses_and_replugging_works),
        PAD_TEST(menus_a_rebind_and_a_run_work_with_an_unplug_midway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
