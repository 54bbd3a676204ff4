// Fingers in a run.
#include "app/rig.h"

static void finger(Rig *rig, PlatformEventKind kind, int64_t id, Point at) {
    rig_send(rig, (PlatformEvent){.kind = kind, .x = at.x, .y = at.y, .finger = id});
}

// The first finger is a pointer too.
static void touch(Rig *rig, Point at) {
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_PRESS,
                                  .button = BUTTON_MOUSE_LEFT,
                                  .x = at.x,
                                  .y = at.y,
                                  .by_finger = true});
    finger(rig, PLATFORM_FINGER_DOWN, 1, at);
}

static const Runner *after_a_frame(Rig *rig) {
    rig_frames(rig, 1);
    return &rig->sitting->run->runner;
}

TEST(side_on_the_right_half_jumps_a_swipe_dashes_and_a_button_pauses) {
    Rig rig;
    rig_sit(&rig, RIG_MEADOW, (SittingOptions){.at_once = true});
    touch(&rig, (Point){100, 400});
    assert_int_equal(after_a_frame(&rig)->state, STATE_RUN);
    finger(&rig, PLATFORM_FINGER_DOWN, 2, (Point){900, 400});
    assert_int_equal(after_a_frame(&rig)->state, STATE_JUMP);
    finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){110, 460});
    assert_int_equal(after_a_frame(&rig)->state, STATE_DASH);
    rig_draw(&rig);
    touch(&rig, rect_centre(rig.console.canvas->zones[0].rect));
    assert_true(rig.sitting->paused);
    rig_close(&rig);
}

TEST(in_the_lanes_a_swipe_fires_once_before_the_lift_and_only_a_tap_jumps) {
    Rig rig;
    rig_sit(&rig, "view = lanes\nfinish 90\n", (SittingOptions){.at_once = true});
    touch(&rig, (Point){900, 400});
    finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){850, 400});
    assert_int_equal(after_a_frame(&rig)->lane, -1);
    finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){900, 400});
    finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){990, 400});
    finger(&rig, PLATFORM_FINGER_UP, 1, (Point){990, 400});
    rig_frames(&rig, 30);
    assert_true(after_a_frame(&rig)->lane == 0 && rig.sitting->run->tally.of[FEAT_JUMPS] == 0);
    touch(&rig, (Point){100, 400});
    finger(&rig, PLATFORM_FINGER_UP, 1, (Point){100, 400});
    assert_int_equal(after_a_frame(&rig)->state, STATE_JUMP);
    rig_frames(&rig, 30);
    assert_int_equal(rig.sitting->run->input.held, 0);
    rig_close(&rig);
}

TEST(in_first_person_the_left_half_looks_and_the_mouse_is_let_go) {
    Rig rig;
    rig_sit(&rig, RIG_PLAZA, (SittingOptions){.at_once = true});
    touch(&rig, (Point){100, 400});
    finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){200, 400});
    assert_near(look_degrees(after_a_frame(&rig)->look.yaw), 20, 0.1);
    assert_true(!rig.console.wants_mouse && rig.sitting->run->input.wide_aim);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(side_on_the_right_half_jumps_a_swipe_dashes_and_a_button_pauses),
        cmocka_unit_test(in_the_lanes_a_swipe_fires_once_before_the_lift_and_only_a_tap_jumps),
        cmocka_unit_test(in_first_person_the_left_half_looks_and_the_mouse_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
