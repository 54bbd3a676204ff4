// The line of help before a player's first meeting with each part.
#include <stdio.h>

#include "app/rig.h"

#define SPEED 12.0
#define SPRING "part spring 48 0 -1 49 0.5 1\n"
#define BRAMBLE "part bramble 48 0 -1 49 2 1\n"

static void open_with(Rig *rig, View view, const char *statements, PlayOptions options) {
    char level[1024];
    (void)snprintf(level, sizeof level,
                   "view = %s\nspeed = %g\nstart 0 0 0\nfinish 390\nbox -20 -1 -5 400 0 5\n%s",
                   VIEWS[view].name, SPEED, statements);
    rig_open_play(rig, level, options);
}

static void open_level(Rig *rig, View view, const char *statements) {
    open_with(rig, view, statements, (PlayOptions){.at_once = true});
}

static HelpLine line_of(const Rig *rig) {
    return part_help_line(&rig->play->part_help, rig->play->run, &rig->context.controls);
}

static const char *title_of(const Rig *rig) {
    const HelpLine line = line_of(rig);
    return line.shown > 0 ? line.title : "";
}

static PartKinds explained(const Rig *rig) {
    return saves_profile(rig->context.saves)->explained;
}

TEST(each_part_has_a_line_two_seconds_ahead_that_fits_and_is_shown_once) {
    for (PartKind kind = PART_SPRING; kind <= PART_SURGE; kind++) {
        if (kind == PART_HARD_ROAD)
            continue;
        Rig rig;
        const View view = (View)(kind % VIEW_COUNT);
        open_level(&rig, view, label_format("part %s 48 0 -1 52 1 1\n", part_name(kind)).string);
        rig.context.controls.device = DEVICE_TOUCH;
        rig_play_to(&rig, 48 - 2.4 * SPEED);
        assert_string_equal(title_of(&rig), "");
        rig_play_to(&rig, 48 - 2 * SPEED);
        assert_true(line_of(&rig).shown == 1 && !explained(&rig));
        rig_expect_to_fit(&rig);
        rig_play_to(&rig, 47);
        assert_int_equal(explained(&rig), PART_BIT(kind));
        play_restart(rig.play, false);
        rig_play_to(&rig, 36);
        assert_string_equal(title_of(&rig), "");
        rig_close(&rig);
    }
}

TEST(the_line_is_drawn_in_the_top_quarter_of_every_shape_of_screen) {
    static const int32_t sizes[][2] = {{1280, 720}, {640, 480}, {390, 844}, {844, 340}};
    Rig rig;
    open_level(&rig, VIEW_SIDE, SPRING);
    rig_play_to(&rig, 36);
    Canvas *canvas = rig.context.canvas;
    Hud hud = {0};
    hud.help = line_of(&rig);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_begin(canvas, sizes[i][0], sizes[i][1]);
        hud_draw(&hud, canvas, rig.play->run, NULL);
        for (size_t v = 0; v < canvas->count; v++)
            assert_true(canvas->vertices[v].y < 0.26f * (float)sizes[i][1]);
    }
    rig_draw(&rig);
    const size_t with_help = canvas->count;
    rig.play->part_help = (PartHelp){0};
    rig_draw(&rig);
    assert_true(canvas->count < with_help);
    rig_close(&rig);
}

TEST(a_line_names_a_move_that_the_view_has_on_the_device_in_hand) {
    static const struct {
        View view;
        Device device;
        const char *button, *after;
    } cases[] = {{VIEW_SIDE, DEVICE_TOUCH, "Dash", "just before it, to burst through"},
                 {VIEW_LANES, DEVICE_TOUCH, "Swipe down", "just before it, to burst through"},
                 {VIEW_WALLS, DEVICE_TOUCH, "Jump", "to clear it, or go round"},
                 {VIEW_SIDE, DEVICE_PAD, "B", "just before it, to burst through"},
                 {VIEW_WALLS, DEVICE_PAD, "A", "to clear it, or go round"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_level(&rig, cases[i].view, BRAMBLE);
        rig.context.controls.device = cases[i].device;
        rig_play_to(&rig, 36);
        const HelpLine line = line_of(&rig);
        assert_string_equal(glyph_name(&line.button), cases[i].button);
        assert_string_equal(line.after, cases[i].after);
        rig_close(&rig);
    }
}

TEST(one_line_shows_at_a_time_and_makes_way_once_it_is_read) {
    Rig rig;
    open_level(&rig, VIEW_SIDE,
               "part ice 48 -1 -1 50 0 1\npart ring 52 3 -1 53 5 1\npart crow 64 5 -1 65 6 1\n"
               "part ring 148 3 -1 149 5 1\n");
    rig_play_to(&rig, 44);
    assert_string_equal(title_of(&rig), "Ice");
    rig_play_to(&rig, 52);
    assert_string_equal(title_of(&rig), "Crow");
    rig_play_to(&rig, 110);
    assert_int_equal(explained(&rig), PART_BIT(PART_ICE) | PART_BIT(PART_CROW));
    rig_play_to(&rig, 130);
    assert_string_equal(title_of(&rig), "Ring");
    rig_close(&rig);
}

#define STOREY "part hard_road 30 3.5 -1 120 12 1\npart rope 70 5 0 90 5 0\n"
#define TUNNEL "part hard_road 70 0 -1 120 2 1\nbox 70 2 -1 120 3 1\npart ring 72 0 -1 73 2 1\n"

TEST(a_part_on_a_hard_road_has_a_line_only_for_a_runner_at_its_height) {
    static const struct {
        const char *statements, *title;
        double y;
    } cases[] = {{STOREY, "", 0},
                 {STOREY "box 20 4 -1 68 5 1\n", "Rope", 5},
                 {STOREY "part rope 10 5 0 68 5 0\n", "Rope", 5.2},
                 {STOREY "part spring 74 0 -1 75 0.5 1\n", "Spring", 0},
                 {TUNNEL, "Ring", 0},
                 {TUNNEL "box 20 2 -1 70 3 1\n", "", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_level(&rig, VIEW_SIDE, cases[i].statements);
        rig_play_to(&rig, 24);
        rig.play->run->runner.position.y = cases[i].y;
        rig_play_to(&rig, 56);
        assert_string_equal(title_of(&rig), cases[i].title);
        rig_close(&rig);
    }
}

TEST(a_line_that_a_death_cuts_short_or_a_pause_hides_is_not_yet_read) {
    Rig rig;
    open_level(&rig, VIEW_SIDE, SPRING "part spike 34 0 -1 36 1 1\n");
    rig_play_to(&rig, 26);
    play_pause(rig.play, NULL);
    rig_frames(&rig, 240);
    play_resume(rig.play);
    rig_play_to_results(&rig);
    rig_frames(&rig, 240);
    assert_int_equal(explained(&rig), 0);
    play_restart(rig.play, false);
    rig_play_to(&rig, 26);
    assert_string_equal(title_of(&rig), "Spring");
    rig_close(&rig);
}

TEST(there_is_no_line_for_the_autopilot_or_a_part_far_overhead_or_past_a_gate) {
    static const struct {
        const char *statements;
        bool autoplay;
    } cases[] = {
        {SPRING, true}, {"part ring 48 12 -1 49 14 1\n", false}, {SPRING "gate 44 lanes\n", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        open_with(&rig, VIEW_SIDE, cases[i].statements,
                  (PlayOptions){.at_once = true, .autoplay = cases[i].autoplay});
        rig_play_to(&rig, 34);
        assert_string_equal(title_of(&rig), "");
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_has_a_line_two_seconds_ahead_that_fits_and_is_shown_once),
        cmocka_unit_test(the_line_is_drawn_in_the_top_quarter_of_every_shape_of_screen),
        cmocka_unit_test(a_line_names_a_move_that_the_view_has_on_the_device_in_hand),
        cmocka_unit_test(one_line_shows_at_a_time_and_makes_way_once_it_is_read),
        cmocka_unit_test(a_part_on_a_hard_road_has_a_line_only_for_a_runner_at_its_height),
        cmocka_unit_test(a_line_that_a_death_cuts_short_or_a_pause_hides_is_not_yet_read),
        cmocka_unit_test(there_is_no_line_for_the_autopilot_or_a_part_far_overhead_or_past_a_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
