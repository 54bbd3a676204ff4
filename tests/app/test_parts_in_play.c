// Springs, ropes and the other parts on the play screen: holding jump, rumble, and the overlay.
#include <stdio.h>

#include "app/debug/collision_overlay.h"
#include "app/rig.h"
#include "app/screens/play_screen_internal.h"

#define FLOOR "box -20 -1 -5 400 0 5\n"
#define UPDRAFT FLOOR "part updraft 8 0 -2 30 30 2\n"

static const Run *open_level(Rig *rig, View view, const char *statements) {
    char level[1024];
    (void)snprintf(level, sizeof level, "view = %s\nspeed = 12\nstart 0 0 0\nfinish 390\n%s",
                   VIEWS[view].name, statements);
    rig_open_play(rig, level, (PlayOptions){.at_once = true});
    return rig->play->run;
}

// The right half of the screen, away from every key.
static void touch(Rig *rig, PlatformEventKind kind, float right) {
    rig->context.controls.device = DEVICE_TOUCH;
    rig_draw(rig);
    rig_finger(rig, kind, 1, (Point){900 + right, 250});
}

static void set_jump(Rig *rig, Button button, bool down) {
    if (button == BUTTON_TOUCH_JUMP)
        touch(rig, down ? PLATFORM_FINGER_DOWN : PLATFORM_FINGER_UP, 0);
    else
        rig_hold(rig, button, down);
}

static const Button JUMPS[] = {BUTTON_KEY_SPACE, BUTTON_PAD_A, BUTTON_TOUCH_JUMP};

TEST(on_every_device_and_in_every_view_a_held_jump_glides_until_it_is_let_go) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (size_t i = 0; i < COUNT_OF(JUMPS); i++) {
            Rig rig;
            const Run *run = open_level(&rig, view, UPDRAFT);
            rig_play_to(&rig, 6);
            set_jump(&rig, JUMPS[i], true);
            rig_play_to(&rig, 20);
            assert_int_equal(run->runner.state, STATE_GLIDE);
            set_jump(&rig, JUMPS[i], false);
            rig_frames(&rig, 2);
            assert_int_equal(run->runner.state, STATE_JUMP);
            rig_close(&rig);
        }
}

TEST(on_every_device_and_in_every_view_a_held_jump_makes_a_spring_go_higher) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (size_t i = 0; i < COUNT_OF(JUMPS); i++) {
            Rig rig;
            const Run *run = open_level(&rig, view, FLOOR "part spring 10 0 -1 11 1 1\n");
            rig_play_to(&rig, 9.3);
            set_jump(&rig, JUMPS[i], true);
            rig_play_to(&rig, 12);
            assert_true(run->support.kind == PART_SPRING && run->support.held);
            assert_int_equal(rig.context.rumble.strength > 0, JUMPS[i] == BUTTON_PAD_A);
            rig_close(&rig);
        }
}

TEST(in_the_lanes_a_swipe_in_an_updraft_is_no_jump) {
    Rig rig;
    const Run *run = open_level(&rig, VIEW_LANES, UPDRAFT);
    rig_play_to(&rig, 10);
    touch(&rig, PLATFORM_FINGER_DOWN, 0);
    rig_frames(&rig, 4);
    touch(&rig, PLATFORM_FINGER_MOVE, 120);
    rig_play_to(&rig, 20);
    assert_true(run->runner.lane == 1 && run->runner.grounded && !run->stats.of[STAT_JUMPS]);
    rig_close(&rig);
}

TEST(every_event_of_a_part_rumbles_and_less_than_a_bump) {
    const double bump = rumble_with((Rumble){0}, EVENT_BIT(EVENT_BUMP)).strength;
    for (Event event = EVENT_SPRING; event <= EVENT_BOOST; event++)
        assert_between(rumble_with((Rumble){0}, EVENT_BIT(event)).strength, 0.1, bump - 0.05);
}

#define EVERY_PART                                                                                 \
    "part lift 0 -1 -2 8 0 2 0 1 0 20 0\npart ice 8 -1 -2 16 0 2\npart crumble 16 -1 -2 19 0 2\n"  \
    "box 19 -1 -5 400 0 5\npart spring 22 0 -1 23 0.5 1\npart rope 25 1 0 42 1 0\n"                \
    "part ring 38 0 -1 39 4 1\npart crow 46 4 -1 47 5 1\npart updraft 50 0 -1 54 5 1\n"            \
    "part bramble 58 0 -1 59 2 1\npart hard_road 24 0.5 -1 44 5 1\n"                               \
    "part surge 40 0 -1 60 1 1\npart lightning 62 6 -1 64 8 1\n"

TEST(the_overlay_draws_every_part_and_a_rewind_over_them_returns_to_the_same_bits) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Rig rig;
        const Run *run = open_level(&rig, view, EVERY_PART);
        rig_tap(&rig, BUTTON_KEY_F3);
        for (int x = 4; x <= 64; x += 10) {
            rig_play_to(&rig, x);
            rig_draw(&rig);
        }
        const uint64_t hash = run_hash(run);
        const uint32_t tick = run->tick, marks = run->mark_count;
        assert_true(marks >= 3 && run->bumps == 1);
        for (uint32_t back = 30; back < tick; back += 70) {
            assert_true(rewind_go_back(rig.play->rewind, rig.play->run, back, NULL, NULL));
            assert_int_equal(run->tick, tick - back);
            while (run->tick < tick) {
                run_step(rig.play->run, (Input){0});
                rewind_record(rig.play->rewind, run);
            }
            assert_true(run_hash(run) == hash && run->mark_count == marks);
        }
        rig_close(&rig);
    }
}

TEST(a_pad_rumbles_for_the_warning_the_surge_a_strike_and_most_for_its_fire) {
    Rig rig;
    open_level(&rig, VIEW_SIDE, FLOOR "part surge 30 0 -1 90 1 1\npart lightning 50 0 -1 52 2 1\n");
    rig.context.controls.device = DEVICE_PAD;
    rig_play_to(&rig, 5);
    assert_true(rig.context.rumble.strength == 0);
    static const double PLACES[] = {8, 32, 43, 52};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const double before = rig.context.rumble.strength;
        rig_play_to(&rig, PLACES[i]);
        assert_true(rig.context.rumble.strength > before);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_device_and_in_every_view_a_held_jump_glides_until_it_is_let_go),
        cmocka_unit_test(on_every_device_and_in_every_view_a_held_jump_makes_a_spring_go_higher),
        cmocka_unit_test(in_the_lanes_a_swipe_in_an_updraft_is_no_jump),
        cmocka_unit_test(every_event_of_a_part_rumbles_and_less_than_a_bump),
        cmocka_unit_test(
            the_overlay_draws_every_part_and_a_rewind_over_them_returns_to_the_same_bits),
        cmocka_unit_test(a_pad_rumbles_for_the_warning_the_surge_a_strike_and_most_for_its_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
