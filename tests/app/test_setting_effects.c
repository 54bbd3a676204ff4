// Each switch of comfort and each assist, from its row on the settings page to what it changes.
#include "app/input/button_hints.h"
#include "app/rig.h"
#include "app/settings/settings_file.h"
#include "engine/mesh/mesh_math.h"
#include "engine/render/draw_list.h"

#define STEP ".S......#.............\n######################\n"
#define WALL "view = walls\nstart 0 0 0 8\nbox -9 -1 -9  90 0 9\nbox 4 0 1.5  80 9 2.5\nfinish 80\n"
#define GATE "view = lanes\ngate 12 walls\nfinish 90\nbox -10 -1 -4 100 0 4\n"

// Begins a run on `map`, or on a seed in first person, after flipping the switch called `label`,
// unless that is NULL.
static const Run *run_after_flipping(Rig *rig, const char *map, const char *label) {
    rig_open_play(rig, map, (PlayOptions){.course = {.seed = "fox", .view = VIEW_WALLS}});
    Menu *menu = &rig->play->pause.menu;
    rig_tap(rig, BUTTON_KEY_ESCAPE);
    for (size_t i = 0; label && i < setting_count(); i++) {
        if (strcmp(setting_at(i)->label, label) != 0)
            continue;
        rig_click(rig, menu, "Settings");
        for (SettingGroup tab = 0; tab < setting_at(i)->group; tab++)
            rig_tap(rig, BUTTON_KEY_RIGHT);
        rig_click(rig, menu, label);
        rig_tap(rig, BUTTON_KEY_ESCAPE);
    }
    rig_tap(rig, BUTTON_KEY_R);
    return rig->play->run;
}

static const DrawList *next_picture(Rig *rig) {
    rig_frames(rig, 1);
    canvas_begin(rig->context.canvas, rig->width, rig->height);
    return rig->screen.draw(rig->screen.self);
}

// How far the eye goes up and down in a third of a second.
static double heave(Rig *rig) {
    double lowest = INFINITY, highest = -INFINITY;
    for (int frame = 0; frame < 20; frame++) {
        const double y = next_picture(rig)->eye.y;
        lowest = min_of(lowest, y);
        highest = max_of(highest, y);
    }
    return highest - lowest;
}

static double heave_at_a_bump(const char *label) {
    Rig rig;
    const Run *run = run_after_flipping(&rig, STEP, label);
    while (!run->bumps)
        rig_frames(&rig, 1);
    const double metres = heave(&rig);
    rig_close(&rig);
    return metres;
}

TEST(shake) {
    assert_between(heave_at_a_bump(NULL), 0.08, 0.4);
    assert_between(heave_at_a_bump("Shake"), 0, 0.02);
}

static double heave_of_steps(const char *label) {
    Rig rig;
    run_after_flipping(&rig, RIG_OPEN_FLOOR, label);
    rig_frames(&rig, 60);
    const double metres = heave(&rig);
    rig_close(&rig);
    return metres;
}

TEST(bob) {
    assert_between(heave_of_steps(NULL), 0.01, 0.1);
    assert_near(heave_of_steps("Bob"), 0, 1e-6);
}

// Half a second into a wall run that began at an angle.
static Camera camera_on_a_wall(const char *label) {
    Rig rig;
    const Run *run = run_after_flipping(&rig, WALL, label);
    while (run->runner.position.x < 5)
        rig_frames(&rig, 1);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_PRESS, .button = BUTTON_KEY_SPACE});
    rig_frames(&rig, 45);
    assert_int_equal(run->runner.state, STATE_WALL_RUN);
    const Camera camera = next_picture(&rig)->camera;
    rig_close(&rig);
    return camera;
}

TEST(roll_and_automatic_turning) {
    const Camera usual = camera_on_a_wall(NULL);
    assert_between(fabs(usual.up.z), 0.1, 0.3);
    assert_near(camera_on_a_wall("Roll").up.z, 0, 0.01);
    assert_near(usual.forward.z, -sin(5 * DEGREE), 0.005);
    assert_near(camera_on_a_wall("Automatic turning").forward.z, sin(8 * DEGREE), 0.005);
}

static size_t blended_at_a_death(const char *label) {
    Rig rig;
    run_after_flipping(&rig, RIG_THORNS, label);
    rig_draw(&rig);
    rig_play_to_results(&rig);
    const size_t count = next_picture(&rig)->items[0].model->layers[LAYER_BLENDED].count;
    rig_close(&rig);
    return count;
}

TEST(flashes) {
    assert_true(blended_at_a_death("Flashes") < blended_at_a_death(NULL));
}

// The frames through a gate in which something opaque lies over the whole world.
static int hidden_frames(const char *label) {
    Rig rig;
    const Run *run = run_after_flipping(&rig, GATE, label);
    const Canvas *canvas = rig.context.canvas;
    int count = 0;
    while (run->runner.position.x < 36) {
        rig_frames(&rig, 1);
        if (run->tick % 12)
            continue;
        rig_draw(&rig);
        const OverlayVertex *first = canvas->vertices;
        count += first->x <= 0 && first->y <= 0 && first->rgba[3] == UINT8_MAX;
    }
    rig_close(&rig);
    return 6 * count;
}

TEST(fade_at_gates) {
    assert_int_equal(hidden_frames(NULL), 0);
    assert_in_range(hidden_frames("Fade at gates"), 36, 54);
}

TEST(zen) {
    Rig rig;
    const Run *run = run_after_flipping(&rig, NULL, "Zen");
    while (!run->rescues && run->result == RESULT_RUNNING)
        rig_frames(&rig, 1);
    assert_int_equal(run->result, RESULT_RUNNING);
    assert_int_equal(run_score(run), 0);
    rig_close(&rig);
}

// Whether the view ever turns before a player who gives no input falls.
static bool is_ever_turned(const char *label) {
    Rig rig;
    const Run *run = run_after_flipping(&rig, NULL, label);
    bool is_turned = false;
    while (run->result == RESULT_RUNNING && !is_turned) {
        rig_frames(&rig, 1);
        is_turned = run->input.turn != 0;
    }
    rig_close(&rig);
    return is_turned;
}

TEST(steering_help_turns_the_view) {
    assert_false(is_ever_turned(NULL));
    assert_true(is_ever_turned("Steering help"));
}

TEST(a_browser_ignores_a_bound_ctrl_with_one_notice_and_keeps_it_in_the_settings) {
    for (int in_browser = 0; in_browser < 2; in_browser++) {
        Rig rig;
        rig_open(&rig);
        AppContext *context = &rig.context;
        context->in_browser = in_browser;
        Settings settings = settings_default();
        SettingsProblems problems = {0};
        settings_read(&settings, text_of("dash = key_224, s, a\nlane_left = key_231\n"), &problems);
        context_set_settings(context, &settings);
        context_apply_settings(context);
        assert_int_equal(context->notices.count, in_browser);
        assert_false(settings_differ(&context->settings, &settings));

        const Controls *controls = &context->controls;
        assert_int_equal(controls_commands_of(controls, BUTTON_KEY_LEFT_CTRL),
                         in_browser ? 0 : COMMAND_BIT(COMMAND_DASH));
        assert_int_equal(button_hint_dash(controls, VIEW_SIDE).glyphs[0].button,
                         in_browser ? BUTTON_KEY_S : BUTTON_KEY_LEFT_CTRL);
        // Of Lane left's default keys, Dash has taken A.
        const Prompt lane = button_hint(controls, COMMAND_LANE_LEFT, "", 3);
        assert_int_equal(lane.glyph_count, 1);
        assert_int_equal(lane.glyphs[0].button,
                         in_browser ? BUTTON_KEY_LEFT : BUTTON_KEY_RIGHT_META);
        rig_close(&rig);
    }
}

// A browser keeps Ctrl+W and its like for itself.
TEST(no_default_uses_ctrl) {
    const BindingList list = settings_default_controls().bindings;
    assert_true(list.count > 0);
    for (size_t i = 0; i < list.count; i++)
        assert_true(list.at[i].button != BUTTON_KEY_LEFT_CTRL &&
                    list.at[i].button != BUTTON_KEY_RIGHT_CTRL);
}

TEST(a_ghost_changes_nothing_in_the_run_beside_it) {
    Rig rig;
    run_after_flipping(&rig, NULL, NULL);
    assert_null(rig.play->ghost_race.playback);
    rig_play_to_results(&rig);
    const uint64_t alone = rig_reports.last_hash;
    rig_tap(&rig, BUTTON_KEY_R);
    assert_non_null(rig.play->ghost_race.playback);
    rig_play_to_results(&rig);
    assert_int_equal(rig_reports.count, 2);
    assert_int_equal(rig_reports.last_hash, alone);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shake),
        cmocka_unit_test(bob),
        cmocka_unit_test(roll_and_automatic_turning),
        cmocka_unit_test(flashes),
        cmocka_unit_test(fade_at_gates),
        cmocka_unit_test(zen),
        cmocka_unit_test(steering_help_turns_the_view),
        cmocka_unit_test(
            a_browser_ignores_a_bound_ctrl_with_one_notice_and_keeps_it_in_the_settings),
        cmocka_unit_test(no_default_uses_ctrl),
        cmocka_unit_test(a_ghost_changes_nothing_in_the_run_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
