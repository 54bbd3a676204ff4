// Whole first-person courses, run through the events of a controller and of a touch screen. The
// autopilot says what to do, and a coarse, late hand does it.
#include "app/rig.h"

enum {
    METRES = 700,
    HAND_TICKS = 6,   // between moves of the hand, which does what was wanted at the last
    STICK_NOTCHES = 6 // to either side
};

typedef struct {
    Rig rig;
    bool is_touch, jump_is_down;
    Point thumb;
    double wanted; // degrees a second
} Hand;

static void push_stick(Hand *hand) {
    float best = 0;
    double least = INFINITY;
    for (int notch = -STICK_NOTCHES; notch <= STICK_NOTCHES; notch++) {
        const float x = (float)notch / STICK_NOTCHES;
        Aim aim = {0};
        aim_move_stick(&aim, &hand->rig.context.controls.handling, x, 0);
        const double miss = fabs(aim.stick.turn - hand->wanted);
        best = miss < least ? x : best;
        least = min_of(least, miss);
    }
    rig_send(&hand->rig, (PlatformEvent){.kind = PLATFORM_LOOK_STICK, .x = best});
}

// A thumb that has run out of room is lifted and put back.
static void drag_thumb(Hand *hand) {
    const Point home = {200, 150};
    if (fabsf(hand->thumb.x - home.x) > 120) {
        rig_finger(&hand->rig, PLATFORM_FINGER_UP, 1, hand->thumb);
        rig_finger(&hand->rig, PLATFORM_FINGER_DOWN, 1, hand->thumb = home);
        return;
    }
    const double pixels_a_degree = 5 * hand->rig.context.canvas->scale;
    hand->thumb.x += (float)round(hand->wanted * HAND_TICKS * TICK_SECONDS * pixels_a_degree);
    rig_finger(&hand->rig, PLATFORM_FINGER_MOVE, 1, hand->thumb);
}

static void hold_jump(Hand *hand, bool down) {
    if (down == hand->jump_is_down)
        return;
    hand->jump_is_down = down;
    if (hand->is_touch)
        rig_finger(&hand->rig, down ? PLATFORM_FINGER_DOWN : PLATFORM_FINGER_UP, 2,
                   (Point){800, 120});
    else
        rig_hold(&hand->rig, BUTTON_PAD_A, down);
}

static void run_course(bool is_touch, bool auto_turn) {
    Hand hand = {.is_touch = is_touch};
    Rig *rig = &hand.rig;
    rig_open_play(rig, NULL,
                  (PlayOptions){.course = {.seed = "hand-1", .view = VIEW_WALLS}, .at_once = true});
    rig->context.settings.auto_turn = auto_turn;
    context_apply_settings(&rig->context);
    rig_tap(rig, BUTTON_KEY_R);
    rig->width = 844;
    rig->height = 340;
    rig->context.canvas->finger = is_touch ? 44 : 0;
    rig->context.controls.device = is_touch ? DEVICE_TOUCH : DEVICE_PAD;
    rig_draw(rig);
    const Run *run = rig->play->run;
    assert_int_equal(run_tuning(run)->wall_auto_turn, auto_turn);
    Autopilot *autopilot = autopilot_create(run, 50);
    while (run->result == RESULT_RUNNING && run->metres < METRES) {
        const Input input = autopilot_input(autopilot);
        if (run->tick % HAND_TICKS == 0) {
            (is_touch ? drag_thumb : push_stick)(&hand);
            hand.wanted = look_degrees(input.turn) * TICKS_PER_SECOND;
        }
        if (input.pressed) {
            hold_jump(&hand, false);
            hold_jump(&hand, true);
        }
        hold_jump(&hand, input.held);
        for (const uint32_t tick = run->tick; run->tick == tick;)
            context_advance(&rig->context, rig->screen, TICK_SECONDS / 2);
    }
    assert_int_equal(run->result, RESULT_RUNNING);
    assert_true(run->stats.of[STAT_WALL_JUMPS] > 12 && run->input.wide_aim);
    autopilot_destroy(autopilot);
    rig_close(rig);
}

TEST(a_stick_and_thumbs_run_a_course_with_automatic_turning_on_and_off) {
    for (int way = 0; way < 4; way++)
        run_course(way & 1, way & 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_and_thumbs_run_a_course_with_automatic_turning_on_and_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
