// Fingers in a run, on its menus and in the lab, on a phone that is upright and on its side.
#include "app/rig.h"
#include "app/screens/play_screen_internal.h"

#define LANES "view = lanes\nfinish 290\n"
#define GATE_TO_WALLS                                                                              \
    "start 0.5 0 0\npart solid -20 -1 -1 12 0 1\ngate 12 walls\nbox 12 -1 -400 900 0 400\n"        \
    "finish 890\n"
#define FINGER 44.0f

static const Point phones[] = {{390, 700}, {844, 340}};

static void hold_phone(Rig *rig, Point phone) {
    rig->width = (int32_t)phone.x;
    rig->height = (int32_t)phone.y;
    rig->context.canvas->finger = FINGER;
    rig->context.controls.device = DEVICE_TOUCH;
    rig_draw(rig);
}

static const Run *play(Rig *rig, const char *map, Point phone) {
    rig_open_play(rig, map, (PlayOptions){.at_once = true});
    hold_phone(rig, phone);
    return rig->play->run;
}

static Point left_half(const Rig *rig) {
    return (Point){0.08f * (float)rig->width, 0.45f * (float)rig->height};
}

static Point right_half(const Rig *rig) {
    return (Point){0.96f * (float)rig->width, 0.35f * (float)rig->height};
}

static Point moved(Point from, float right, float down) {
    return (Point){from.x + right, from.y + down};
}

static Point key_for(const Rig *rig, TouchLayout layout, Button button) {
    const TouchKey *key = layout.keys;
    while (key < layout.keys + layout.key_count && key->button != button)
        key++;
    assert_true(key < layout.keys + layout.key_count);
    const Rect pixels = rect_scaled(key->rect, rig->context.canvas->scale);
    assert_true(key->marks_half || pixels.width >= FINGER);
    return rect_centre(pixels);
}

static uint32_t count_of(const Run *run, Stat stat) {
    return run->stats.of[stat];
}

TEST(side_on_the_left_half_dashes_and_the_right_jumps_each_alone_on_touch_down) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        const Run *run = play(&rig, RIG_MEADOW, *phone);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
        rig_frames(&rig, 1);
        assert_int_equal(run->runner.state, STATE_DASH);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(left_half(&rig), 0, 60));
        assert_int_equal(rig.context.controls.presses[ACTION_DASH], 0);
        rig_frames(&rig, 60);
        assert_int_equal(count_of(run, STAT_JUMPS), 0);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, right_half(&rig));
        rig_frames(&rig, 1);
        assert_int_equal(run->runner.state, STATE_JUMP);
        assert_int_equal(count_of(run, STAT_DASHES), 1);
        rig_close(&rig);
    }
}

TEST(a_thumb_that_rests_on_the_jump_neither_blocks_another_finger_nor_holds_its_jump) {
    Rig rig;
    const Run *run = play(&rig, RIG_MEADOW, phones[1]);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, right_half(&rig));
    rig_frames(&rig, 90);
    rig_touch(&rig, 2, moved(right_half(&rig), -60, 0));
    rig_frames(&rig, 2);
    assert_int_equal(count_of(run, STAT_JUMPS), 2);
    assert_int_equal(run->input.held, 0);
    rig_close(&rig);
}

TEST(in_the_lanes_a_swipe_fires_once_before_the_lift_and_only_a_tap_jumps) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        const Run *run = play(&rig, LANES, *phone);
        const Point at = {phone->x * 0.6f, phone->y / 2};
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, at);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(at, -30, 0));
        rig_frames(&rig, 1);
        assert_int_equal(run->runner.lane, -1);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, at);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(at, 60, 0));
        rig_frames(&rig, 30);
        assert_int_equal(run->runner.lane, 0);
        // The first is still down, after a swipe the same way.
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, left_half(&rig));
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 2, moved(left_half(&rig), 30, 0));
        rig_finger(&rig, PLATFORM_FINGER_UP, 2, moved(left_half(&rig), 30, 0));
        rig_finger(&rig, PLATFORM_FINGER_UP, 1, moved(at, 60, 0));
        rig_frames(&rig, 30);
        assert_int_equal(run->runner.lane, 1);

        rig_finger(&rig, PLATFORM_FINGER_DOWN, 3, at);
        rig_finger(&rig, PLATFORM_FINGER_CANCEL, 3, at);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 4, at);
        rig_frames(&rig, 60);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 3, left_half(&rig)); // so finger 4 is only resting
        rig_finger(&rig, PLATFORM_FINGER_CANCEL, 3, left_half(&rig));
        rig_finger(&rig, PLATFORM_FINGER_UP, 4, at);
        rig_frames(&rig, 1);
        assert_int_equal(count_of(run, STAT_JUMPS), 0);
        rig_touch(&rig, 5, left_half(&rig));
        rig_frames(&rig, 1);
        assert_int_equal(run->runner.state, STATE_JUMP);
        rig_frames(&rig, 30);
        assert_int_equal(run->input.held, 0);
        rig_close(&rig);
    }
}

TEST(in_the_lanes_the_jump_key_fires_once_on_touch_down_and_a_swipe_may_follow) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        const Run *run = play(&rig, LANES, *phone);
        const Point jump = key_for(&rig, play_touch_layout(rig.play), BUTTON_TOUCH_JUMP);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, jump);
        rig_frames(&rig, 1);
        assert_int_equal(run->runner.state, STATE_JUMP);
        rig_finger(&rig, PLATFORM_FINGER_UP, 1, jump);
        assert_int_equal(rig.context.controls.presses[ACTION_JUMP], 0);
        rig_frames(&rig, 90);

        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, jump);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(jump, 0, -60));
        assert_int_equal(rig.context.controls.presses[ACTION_JUMP], 1);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(jump, -60, -60));
        rig_frames(&rig, 1);
        assert_true(run->runner.lane == -1 && count_of(run, STAT_JUMPS) == 2);
        rig_close(&rig);
    }
}

TEST(in_the_lanes_a_long_press_jumps_when_it_lifts) {
    Rig rig;
    const Run *run = play(&rig, LANES, phones[0]);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
    rig_frames(&rig, 120);
    assert_int_equal(count_of(run, STAT_JUMPS), 0);
    rig_finger(&rig, PLATFORM_FINGER_UP, 1, left_half(&rig));
    rig_frames(&rig, 1);
    assert_int_equal(run->runner.state, STATE_JUMP);
    rig_close(&rig);
}

TEST(in_first_person_keys_strafe_and_brake_with_no_jump_while_the_other_thumb_looks) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        const Run *run = play(&rig, RIG_OPEN_FLOOR, *phone);
        const TouchLayout layout = play_touch_layout(rig.play);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, key_for(&rig, layout, BUTTON_TOUCH_LEFT));
        rig_frames(&rig, 1);
        assert_true(run->input.strafe == -LEVER_FULL && !run->input.brake);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 2, key_for(&rig, layout, BUTTON_TOUCH_DOWN));
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1,
                   moved(left_half(&rig), 100 * rig.context.canvas->scale, 0));
        rig_frames(&rig, 1);
        assert_true(!run->input.strafe && run->input.brake == LEVER_FULL);
        assert_near(look_degrees(run->runner.look.yaw), 20, 0.1);
        assert_true(!rig.context.wants_mouse && run->input.wide_aim);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 2, key_for(&rig, layout, BUTTON_TOUCH_RIGHT));
        rig_frames(&rig, 1);
        assert_true(run->input.strafe == LEVER_FULL && !run->input.brake);
        assert_int_equal(count_of(run, STAT_JUMPS), 0);

        const Point jump = key_for(&rig, layout, BUTTON_TOUCH_JUMP);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 3, jump);
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 3, moved(jump, 8, 8)); // a thumb rolls
        rig_frames(&rig, 1);
        assert_int_equal(count_of(run, STAT_JUMPS), 1);
        assert_near(look_degrees(run->runner.look.yaw), 20, 0.1);
        rig_close(&rig);
    }
}

TEST(the_setting_scales_a_drag) {
    Rig rig;
    const Run *run = play(&rig, RIG_OPEN_FLOOR, (Point){1280, 720});
    rig.context.settings.handling.touch_sensitivity = 2;
    context_apply_settings(&rig.context);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, (Point){100, 400});
    rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){200, 400});
    rig_frames(&rig, 1);
    assert_near(look_degrees(run->runner.look.yaw), 40, 0.1);
    rig_close(&rig);
}

static void drag(Rig *rig, int64_t finger, Point from, float units) {
    rig_finger(rig, PLATFORM_FINGER_MOVE, finger, from);
    rig_finger(rig, PLATFORM_FINGER_MOVE, finger,
               moved(from, units * rig->context.canvas->scale, 0));
    rig_frames(rig, 1);
}

TEST(either_thumb_steers_when_it_is_held_through_the_gate_and_does_nothing_else) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        for (int on_right = 0; on_right < 2; on_right++) {
            Rig rig;
            const Run *run = play(&rig, GATE_TO_WALLS, *phone);
            const Point at = on_right ? right_half(&rig) : left_half(&rig);
            rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, at);
            rig_frames(&rig, 300);
            assert_true(run->runner.view == VIEW_WALLS && !run->scripted_move.kind);
            assert_true(!run->input.brake && !run->input.held);
            drag(&rig, 1, at, -50);
            assert_near(look_degrees(run->runner.look.yaw), -10, 0.1);
            rig_close(&rig);
        }
    }
}

TEST(any_finger_pauses_and_resumes_and_a_thumb_that_stays_down_steers_only_afterwards) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        const Run *run = play(&rig, RIG_OPEN_FLOOR, *phone);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
        rig_touch(&rig, 2, rig_find_zone(&rig, COMMAND_PAUSE));
        assert_true(rig.play->paused);
        drag(&rig, 1, left_half(&rig), 100);
        const Point resume = rect_centre(rig_find(&rig, &rig.play->pause.menu, "Resume"));
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, resume);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 3, (Point){2, 2});
        rig_finger(&rig, PLATFORM_FINGER_UP, 2, resume);
        assert_false(rig.play->paused);
        rig_wait_for_countdown(&rig, rig.play);
        rig_draw(&rig);
        drag(&rig, 1, left_half(&rig), 50);
        assert_near(look_degrees(run->runner.look.yaw), 10, 0.1);
        assert_int_equal(count_of(run, STAT_JUMPS), 0);
        rig_close(&rig);
    }
}

TEST(a_stray_or_cancelled_touch_neither_resumes_nor_restarts) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        play(&rig, RIG_MEADOW, *phone);
        const PlayScreen *play = rig.play;
        rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_PAUSE));
        const Point restart = rect_centre(rig_find(&rig, &play->pause.menu, "Restart"));
        const Point resume = rect_centre(rig_find(&rig, &play->pause.menu, "Resume"));
        rig_touch(&rig, 1, (Point){2, phone->y / 2});
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, restart);
        rig_finger(&rig, PLATFORM_FINGER_CANCEL, 1, restart);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, restart);
        rig_send(&rig, (PlatformEvent){.kind = PLATFORM_FOCUS_LOST});
        rig_finger(&rig, PLATFORM_FINGER_UP, 1, restart);
        // A thumb that lay on one button while a finger tried another.
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, restart);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, resume);
        rig_finger(&rig, PLATFORM_FINGER_CANCEL, 2, resume);
        rig_finger(&rig, PLATFORM_FINGER_UP, 1, restart);
        assert_true(play->paused && play->run_count == 1);
        rig_find(&rig, &play->pause.menu, "Resume");
        rig_close(&rig);
    }
}

TEST(a_cancelled_touch_starts_no_run) {
    Rig rig;
    rig_open_play(&rig, RIG_MEADOW, (PlayOptions){0});
    hold_phone(&rig, phones[0]);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
    rig_finger(&rig, PLATFORM_FINGER_CANCEL, 1, left_half(&rig));
    assert_int_equal(rig.play->phase, PHASE_READY);
    rig_touch(&rig, 1, left_half(&rig));
    rig_frames(&rig, 1);
    assert_true(rig.play->phase == PHASE_RUNNING && rig.play->run->runner.state == STATE_RUN);
    rig_close(&rig);
}

TEST(a_finger_can_open_the_menu_before_a_run_and_so_go_back) {
    Rig rig;
    rig_open_play(&rig, RIG_MEADOW, (PlayOptions){0});
    hold_phone(&rig, phones[0]);
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, left_half(&rig));
    rig_finger(&rig, PLATFORM_FINGER_CANCEL, 1, left_half(&rig));
    rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_PAUSE));
    rig_frames(&rig, 1);
    assert_true(rig.play->paused && rig.play->phase == PHASE_READY);
    rig_close(&rig);
}

TEST(a_plaza_takes_a_tap_while_a_thumb_rests) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        rig_open(&rig);
        rig_save_mock_adventure(&rig, 1, 0);
        const PlayOptions options = {.course = {.mode = MODE_ADVENTURE, .tuning = tuning_default()},
                                     .continues = true};
        rig.play = play_create(&rig.context, &options);
        rig.screen = play_screen(rig.play);
        hold_phone(&rig, *phone);
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, (Point){1, 1});
        rig_frames(&rig, 180);
        assert_ptr_equal(rig.play->page.def, &PLAZA_PAGE);
        rig_touch(&rig, 2, rect_centre(rig_find(&rig, &rig.play->page.menu, "Run on")));
        assert_null(rig.play->page.def);
        rig_close(&rig);
    }
}

static void press(Rig *rig, const Menu *menu, const char *name) {
    rig_touch(rig, 9, rect_centre(rig_find(rig, menu, name)));
}

static TitleScreen *open_seed_page(Rig *rig, bool in_browser) {
    rig_open(rig);
    rig->context.in_browser = in_browser;
    rig_boot(rig);
    hold_phone(rig, phones[0]);
    press(rig, &rig->screens->title->page->menu, "Seed");
    rig_draw(rig);
    return rig->screens->title;
}

TEST(the_keys_on_screen_take_fingers_that_overlap) {
    Rig rig;
    TitleScreen *title = open_seed_page(&rig, false);
    assert_null(rig.context.canvas->text_box.text);
    Point last = {0};
    for (int64_t i = 0; i < 5; i++) {
        const Point at =
            rect_centre(rig_find(&rig, &title->page->menu, (char[]){"acorn"[i], '\0'}));
        rig_finger(&rig, PLATFORM_FINGER_DOWN, i + 1, at);
        rig_finger(&rig, PLATFORM_FINGER_UP, i, last);
        last = at;
    }
    rig_finger(&rig, PLATFORM_FINGER_UP, 5, last);
    assert_string_equal(title->page->state, "acorn");
    rig_close(&rig);
}

TEST(a_browser_lays_its_own_text_box_over_the_field_which_holds_a_long_link) {
    Rig rig;
    const TitleScreen *title = open_seed_page(&rig, true);
    assert_true(rig.context.canvas->text_box.height >= 36);
    char link[2001] = "";
    memset(link, 'x', sizeof link - 1);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_EDIT, .text = link});
    rig_expect_to_fit(&rig);
    assert_string_equal(rig.context.canvas->text_box.text, link);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_SUBMIT});
    assert_true(rig.screens->title == title && rig.context.notices.count == 1);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_EDIT, .text = "fox"});
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_SUBMIT});
    assert_string_equal(rig.screens->play->options.course.seed, "fox");
    rig_draw(&rig);
    assert_null(rig.context.canvas->text_box.text);
    rig_close(&rig);
}

static LabScreen *open_lab(Rig *rig, Point phone) {
    rig_open(rig);
    const Tuning tuning = tuning_default();
    const PlayOptions options = {.lab = true, .tuning_path = "never-saved.tuning"};
    rig->screens = screens_create(&rig->context, &options, &tuning, false);
    rig->screen = screens_screen(rig->screens);
    lab_visit(rig->screens->lab, station_find("Coyote time"));
    hold_phone(rig, phone);
    return rig->screens->lab;
}

TEST(the_lab_lists_one_topic_at_a_time_in_buttons_for_a_thumb) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        LabScreen *lab = open_lab(&rig, *phone);
        press(&rig, &lab->menu, "Stations");
        const Rect topic = rig_find(&rig, &lab->menu, "Topic");
        for (Topic turn = TOPIC_JUMPS; turn < TOPIC_WALLS; turn++) {
            rig_touch(&rig, 1, (Point){topic.x + topic.width - 10, rect_centre(topic).y});
            rig_draw(&rig);
            for (uint32_t i = 0; i < lab->menu.count; i++)
                assert_true(lab->menu.items[i].rect.height >= 36);
        }
        press(&rig, &lab->menu, "Corner cooldown");
        assert_int_equal(lab->station, station_find("Corner cooldown"));
        assert_int_equal(lab->page, LAB_STATION);
        rig_close(&rig);
    }
}

TEST(the_lab_has_rows_for_a_thumb_and_a_try_has_the_whole_screen_until_they_are_asked_for) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        LabScreen *lab = open_lab(&rig, *phone);
        press(&rig, &lab->menu, "Tuning");
        const Rect slider = rig_find(&rig, &lab->menu, "coyote_time");
        for (uint32_t i = 0; i < lab->menu.count; i++)
            assert_true(lab->menu.items[i].rect.height >= 36);
        press(&rig, &lab->menu, "Try it");
        rig_frames(&rig, 40);
        rig_draw(&rig);
        const Point knob = {slider.x + 0.75f * slider.width, rect_centre(slider).y};
        rig_touch(&rig, 1, knob);
        rig_frames(&rig, 1);
        assert_int_equal(count_of(lab->runners[0].run, STAT_JUMPS), 1);
        assert_memory_equal(&lab->tuning, &lab->saved, sizeof lab->tuning);

        rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_RESTART));
        rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_TUNE));
        rig_frames(&rig, 40);
        rig_draw(&rig);
        const Run *run = lab->runners[0].run;
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, knob);
        rig_frames(&rig, 1);
        assert_int_equal(count_of(run, STAT_JUMPS), 0);
        const double first = lab->tuning.views[VIEW_SIDE].coyote_time;
        assert_true(first != lab->saved.views[VIEW_SIDE].coyote_time);
        rig_touch(&rig, 2, key_for(&rig, lab_touch_layout(lab), BUTTON_TOUCH_JUMP));
        rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, moved(knob, -50, 0));
        rig_draw(&rig);
        rig_frames(&rig, 1);
        assert_int_equal(count_of(run, STAT_JUMPS), 1);
        assert_true(lab->tuning.views[VIEW_SIDE].coyote_time < first);
        rig_close(&rig);
    }
}

TEST(a_runner_that_walks_has_keys_to_move_and_to_dash) {
    for (const Point *phone = phones; phone < phones + COUNT_OF(phones); phone++) {
        Rig rig;
        LabScreen *lab = open_lab(&rig, *phone);
        lab->tuning.views[VIEW_SIDE].auto_run = 0;
        lab_retune(lab);
        press(&rig, &lab->menu, "Try it");
        rig_frames(&rig, 40);
        rig_draw(&rig);
        const Run *run = lab->runners[0].run;
        const TouchLayout layout = lab_touch_layout(lab);
        const double start = run->runner.position.x;
        rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, key_for(&rig, layout, BUTTON_TOUCH_RIGHT));
        rig_frames(&rig, 20);
        assert_true(run->runner.position.x > start && !count_of(run, STAT_DASHES));
        rig_touch(&rig, 2, key_for(&rig, layout, BUTTON_TOUCH_DOWN));
        rig_frames(&rig, 1);
        assert_true(count_of(run, STAT_DASHES) == 1 && !count_of(run, STAT_JUMPS));
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(side_on_the_left_half_dashes_and_the_right_jumps_each_alone_on_touch_down),
        cmocka_unit_test(
            a_thumb_that_rests_on_the_jump_neither_blocks_another_finger_nor_holds_its_jump),
        cmocka_unit_test(in_the_lanes_a_swipe_fires_once_before_the_lift_and_only_a_tap_jumps),
        cmocka_unit_test(in_the_lanes_the_jump_key_fires_once_on_touch_down_and_a_swipe_may_follow),
        cmocka_unit_test(in_the_lanes_a_long_press_jumps_when_it_lifts),
        cmocka_unit_test(
            in_first_person_keys_strafe_and_brake_with_no_jump_while_the_other_thumb_looks),
        cmocka_unit_test(the_setting_scales_a_drag),
        cmocka_unit_test(
            either_thumb_steers_when_it_is_held_through_the_gate_and_does_nothing_else),
        cmocka_unit_test(
            any_finger_pauses_and_resumes_and_a_thumb_that_stays_down_steers_only_afterwards),
        cmocka_unit_test(a_stray_or_cancelled_touch_neither_resumes_nor_restarts),
        cmocka_unit_test(a_cancelled_touch_starts_no_run),
        cmocka_unit_test(a_finger_can_open_the_menu_before_a_run_and_so_go_back),
        cmocka_unit_test(a_plaza_takes_a_tap_while_a_thumb_rests),
        cmocka_unit_test(
            the_lab_has_rows_for_a_thumb_and_a_try_has_the_whole_screen_until_they_are_asked_for),
        cmocka_unit_test(a_runner_that_walks_has_keys_to_move_and_to_dash),
        cmocka_unit_test(the_keys_on_screen_take_fingers_that_overlap),
        cmocka_unit_test(a_browser_lays_its_own_text_box_over_the_field_which_holds_a_long_link),
        cmocka_unit_test(the_lab_lists_one_topic_at_a_time_in_buttons_for_a_thumb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
