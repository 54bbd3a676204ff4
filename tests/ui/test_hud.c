// What the HUD and the results page show, and where.
#include "support/check.h"

#include <string.h>

#include "app/hud/hud.h"
#include "app/hud/tutorial_card.h"
#include "app/pages/death_message.h"
#include "app/pages/pages.h"
#include "core/autopilot/autopilot.h"
#include "core/base/memory.h"
#include "core/run/run_internal.h"
#include "core/run/tutorial.h"
#include "support/play.h"

static Run *run_in(Mode mode) {
    return run_create(
        &(CourseSpec){.seed = "1", .all_views = true, .mode = mode, .tuning = read_tuning("")});
}

static void step(Run *run, Autopilot *autopilot, Hud *hud) {
    assert_int_equal(run->result, RESULT_RUNNING);
    run_step(run, autopilot_input(autopilot));
    hud_tick(hud, run);
}

TEST(a_gate_is_announced_from_three_seconds_before_it_until_after_the_transition) {
    Run *run = run_in(MODE_ENDLESS);
    Autopilot *autopilot = autopilot_create(run, 0);
    Hud hud = {0};
    while (run_seconds_to_gate(run) > 2.95) {
        assert_true(run_seconds_to_gate(run) < 3.5 || hud.gate_banner.shown == 0);
        step(run, autopilot, &hud);
    }
    const View next = run_next_gate(run)->view;
    for (int after = 0; after < TICKS_PER_SECOND;) {
        assert_true(hud.gate_banner.shown == 1 && !hud.gate_banner.is_plaza);
        assert_int_equal(hud_announced_view(&hud), next);
        step(run, autopilot, &hud);
        after += run->runner.view == next && run->scripted_move.kind != SCRIPTED_GATE;
    }
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        step(run, autopilot, &hud);
    assert_true(hud.gate_banner.shown == 0);
    autopilot_destroy(autopilot);
    run_destroy(run);
}

TEST(a_plaza_is_announced_and_the_quests_taken_there_are_listed) {
    Run *run = run_in(MODE_ADVENTURE);
    Autopilot *autopilot = autopilot_create(run, 0);
    Hud hud = {0};
    while (run->scripted_move.kind != SCRIPTED_PLAZA_IN)
        step(run, autopilot, &hud);
    assert_true(hud.gate_banner.is_plaza && hud.gate_banner.shown > 0.9);
    while (!run->adventure.in_plaza)
        step(run, autopilot, &hud);
    run_step(run, (Input){.choice = CHOICE_QUEST + 1});
    hud_tick(&hud, run);
    assert_true(hud.gate_banner.shown == 0 && hud.quests.count == 0);
    run_step(run, (Input){.choice = CHOICE_LEAVE});
    hud_tick(&hud, run);
    assert_int_equal(hud.quests.count, 1);
    assert_int_equal(hud.quests.at[0].quest.stat, run->adventure.quests[1].stat);
    assert_true(hud.gate_banner.shown > 0 && !hud.gate_banner.is_plaza);
    autopilot_destroy(autopilot);
    run_destroy(run);
}

#define SURGE_LEVEL                                                                                \
    "speed = 12\nstart 0 0 0\nbox -20 -1 -5 400 0 5\nfinish 390\npart surge 20 0 -1 200 1 1\n"

static void run_to(Run *run, Hud *hud, double x) {
    while (run->runner.position.x < x) {
        assert_int_equal(run->result, RESULT_RUNNING);
        run_step(run, (Input){0});
        hud_tick(hud, run);
        assert_true(run->bumps > 0 || hud->storm_warning == 0);
    }
}

TEST(a_surge_has_its_own_notice_and_only_a_bump_brings_the_warning) {
    for (int bumps = 0; bumps < 2; bumps++) {
        Play *play =
            play_level(bumps ? SURGE_LEVEL "part bramble 90 0 -1 91 2 1\n" : SURGE_LEVEL, "");
        Hud hud = {0};
        run_to(play->run, &hud, 80);
        assert_true(hud.surge_notice == 1);
        run_to(play->run, &hud, 96);
        assert_true(hud.storm_warning == (float)bumps && hud.surge_notice == (float)!bumps);
        run_to(play->run, &hud, 300);
        assert_true(hud.storm_warning == 0 && hud.surge_notice == 0 && !hud.is_storm_surging);
        play_free(play);
    }
}

static float height_after(QuestTracker *tracker, Quest quest, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        quest_tracker_tick(tracker, &quest, 1);
    Canvas *canvas = canvas_create();
    canvas_begin(canvas, 1280, 720);
    const float height = quest_tracker_draw(tracker, canvas, (Point){0, 0}, 400);
    canvas_destroy(canvas);
    return height;
}

TEST(a_quest_that_is_over_stays_briefly_and_then_makes_way) {
    for (QuestState end = QUEST_DONE; end <= QUEST_FAILED; end++) {
        QuestTracker tracker = {0};
        assert_true(height_after(&tracker, (Quest){.target = 5}, 9) > 0);
        assert_true(height_after(&tracker, (Quest){.target = 5, .state = end}, 2) > 0);
        QuestTracker replaced = tracker;
        assert_true(height_after(&tracker, (Quest){.target = 5, .state = end}, 2) == 0);
        height_after(&replaced, (Quest){.target = 8}, 1);
        assert_int_equal(replaced.at[0].quest.state, end);
        assert_true(height_after(&replaced, (Quest){.target = 8}, 2) > 0);
        assert_int_equal(replaced.at[0].quest.target, 8);
    }
}

static float hint_at(double lead) {
    Play *play = play_seed("1", VIEW_LANES, "");
    Run *ghost = run_create(&play->spec);
    ghost->runner.position.x += lead;
    GhostHint hint = {0};
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++)
        ghost_hint_tick(&hint, play->run, &(GhostPace){ghost, "Your best"});
    run_destroy(ghost);
    play_free(play);
    return hint.shown;
}

TEST(the_ghost_is_pointed_out_only_while_it_is_out_of_sight) {
    assert_true(hint_at(-10) == 1 && hint_at(5) == 0 && hint_at(60) == 1);
}

static size_t vertices_with(const char *tuning) {
    Play *play = play_seed("1", VIEW_LANES, tuning);
    Canvas *canvas = canvas_create();
    canvas_begin(canvas, 1280, 720);
    hud_draw(&(Hud){0}, canvas, play->run, NULL);
    const size_t count = canvas->count;
    canvas_destroy(canvas);
    play_free(play);
    return count;
}

TEST(a_changed_tuning_is_marked) {
    assert_true(vertices_with("coyote_time = 0") > vertices_with(""));
}

TEST(a_full_hud_keeps_to_the_top_third_of_any_screen) {
    static const int32_t screens[][2] = {{1280, 720}, {960, 720}, {720, 1280}, {2560, 1080}};
    const Quest wordy = {STAT_SIDE_COINS, CONDITION_NO_AIR_JUMP, .target = 1000, .progress = 999};
    const Quest missions[] = {wordy, wordy, wordy};
    const Prompts controls = {{{{{.label = "Space"}}, 1, .meaning = "Jump"}}, 1};
    Run *run = run_in(MODE_ENDLESS);
    run->score = 99999999;
    Hud hud = {0};
    for (Powerup powerup = 0; powerup < POWERUP_HEAD_START; powerup++)
        run_grant(run, powerup, 3);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        hud_tick(&hud, run);
        hud_tick_missions(&hud, missions, 3);
        ghost_hint_tick(&hud.ghost, run,
                        &(GhostPace){run, "A friend with a very long name indeed"});
    }
    hud.gate_banner.shown = 1;
    Canvas *canvas = canvas_create();
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++) {
        canvas_begin(canvas, screens[i][0], screens[i][1]);
        hud_draw(&hud, canvas, run, &controls);
        for (size_t k = 0; k < canvas->count; k++) {
            assert_between(canvas->vertices[k].x, 0, screens[i][0]);
            assert_between(canvas->vertices[k].y, 0, screens[i][1] / 3.0);
        }
    }
    canvas_destroy(canvas);
    run_destroy(run);
}

#define PATH "view = lanes\nstart 0 0 0\npart floor -20 -1 -3.2 200 0 3.2\nfinish 150\n"

#define LANES "view = lanes\nstart 0 0 0\nfinish 150\n"

#define LEDGE "view = lanes\nstart 0 0 0\nbox -20 -1 -3 6 0 3\nfinish 150\n"

static Play *play_to_the_end(const char *level, const char *inputs) {
    Play *play = play_level(level, "");
    play_script(play, inputs, 30 * TICKS_PER_SECOND);
    return play;
}

TEST(the_results_name_what_was_hit_and_not_its_neighbour) {
    static const struct {
        const char *level, *headline, *advice;
    } ends[] = {
        {PATH "obstacle log 30 -1\nobstacle arch 30 0\nobstacle log 30 1\n", "an arch", "slide"},
        {PATH "obstacle arch 30 -1\nobstacle hedge 30 0\n", "a hedge", "jump"},
        {PATH "obstacle boulder 30 0\nobstacle rail 30 1\n", "a boulder", "change lane"},
        {"S.....^....F\n############\n", "thorns", "Hold jump"},
        {"S..........F\n####.......#\n", "depths", "again in the air"},
        {PATH "part ice 30 0 -1 34 1 1\n", "ice", "Jump onto"},
        {PATH "part crumble 30 0 -1 34 3 1\n", "crumbling", "go round"},
        {PATH "part lift 30 4 -1 34 5 1 0 -3 0 20 0.5\n", "a lift", "Slide under"},
        {LEDGE "part ice 6 -1 -3 60 0 3\npart ice 25 0 1 35 2 3\nbox 30 0 -1 31 2 1\n", "head-on",
         "go round"},
        {LANES "gap 20 60 0\n", "depths", "Change lane"},
        {LANES "part river 20 -1 -3.2 60 0 3.2\n", "river", "very edge"},
        {LANES "part river 20 -1 -3.2 24 0 3.2\n", "river", "very edge"},
        {LANES "part river 20 -1 -3.2 60 0 3.2\npart bridge 20 -0.4 1 60 0 3\n", "river", "bridge"},
        {LEDGE "part crumble 6 -1 -3 60 0 3\n", "gave way", "cracked ground"},
        {LEDGE "part crumble 6 -1 -3 8 0 3\n", "depths", "very edge"},
        {LEDGE "part rope 6 0 0 20 0 0\n", "out of rope", "from its end"},
        {LEDGE "part rope 6 0 0 20 0 0\nbox 20 -1 -3 30 0 3\n", "depths", "very edge"},
        {LEDGE "part lift 6 -1 -3 12 0 3 0 -1 0 30 0\n", "a lift", "Jump from it"},
        {LEDGE "part spring 4 0 -1 5 0.5 1\n", "depths", "on a spring"},
        {LEDGE "part crow 7 -2 -1 12 -1 1 0 0 0\n", "depths", "on a crow"},
        {LEDGE "part updraft 7 -9 -1 20 5 1\n", "depths", "updraft"},
    };
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        Play *play = play_to_the_end(ends[i].level, "\n");
        const DeathMessage death_message = death_message_of(play->run);
        assert_non_null(strstr(death_message.headline, ends[i].headline));
        assert_non_null(strstr(death_message.advice, ends[i].advice));
        play_free(play);
    }
}

TEST(the_results_do_not_advise_what_the_player_did) {
    static const struct {
        const char *level, *inputs, *advice;
    } ends[] = {
        {LEDGE "part crumble 6 -1 -3 60 0 3\n", "8m +jump\n9m -jump", "cracked ground"},
        {LEDGE "part crumble 6 -1 -3 12 0 3\n", "9m +jump", "very edge"},
        {LEDGE "part rope 6 0 0 20 0 0\n", "18m +jump", "very edge"},
        {LEDGE "part rope 6 0 0 40 0 0\n", "18m left", "another rope"},
        {LEDGE "part spring 4 0 -1 5 0.5 1\n", "4.5m +jump", "very edge"},
        {LEDGE "part updraft 7 -9 -1 20 5 1\n", "5m +jump", "very edge"},
    };
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        Play *play = play_to_the_end(ends[i].level, ends[i].inputs);
        assert_non_null(strstr(death_message_of(play->run).advice, ends[i].advice));
        play_free(play);
    }
}

static bool is_card_at_left(const char *inputs, bool mirrored) {
    Play *play = play_to_the_end(PATH "obstacle log 30 0\nobstacle log 30 1\n", inputs);
    AppContext context = context_create(QUALITY_LOW);
    context.view_filter.mirrored = mirrored;
    canvas_begin(context.canvas, 960, 720);
    OpenPage open = {0};
    page_open(&open, &RESULTS_PAGE);
    const PlayInfo info = {.run = play->run, .report = &(RunReport){0}};
    page_run(&open, &(Page){.context = &context, .play = &info}, (MenuInput){0});
    const bool is_at_left = open.menu.items[0].rect.x < 240;
    page_open(&open, NULL);
    context_destroy(&context);
    play_free(play);
    return is_at_left;
}

TEST(the_results_keep_to_the_other_side_from_the_runner) {
    assert_false(is_card_at_left("\n", false));
    assert_true(is_card_at_left("\n", true));
    assert_true(is_card_at_left("10 right\n", false));
    assert_false(is_card_at_left("10 right\n", true));
}

// The box round what was drawn from vertex `first` on.
static Rect extent_from(const Canvas *canvas, size_t first) {
    assert_true(first < canvas->count);
    Point low = {INFINITY, INFINITY}, high = {0, 0};
    for (const OverlayVertex *at = canvas->vertices + first; at < canvas->vertices + canvas->count;
         at++) {
        low = (Point){fminf(low.x, at->x), fminf(low.y, at->y)};
        high = (Point){fmaxf(high.x, at->x), fmaxf(high.y, at->y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static size_t hud_vertices(const Hud *hud, Canvas *canvas, const Run *run) {
    canvas->count = 0;
    hud_draw(hud, canvas, run, NULL);
    return canvas->count;
}

TEST(in_the_tutorial_the_flight_notice_is_clear_of_the_card_and_the_dash_meter_waits) {
    Level level;
    tutorial_level(&level);
    Run *run = run_create(&(CourseSpec){.level = &level, .tuning = tuning_default()});
    Hud hud = {0};
    while (hud.powerup_state.flight < 1) {
        tutorial_follow(run);
        run_step(run, (Input){0});
        hud_tick(&hud, run);
    }
    Hud landed = hud;
    landed.powerup_state.flight = 0;
    Canvas *canvas = canvas_create();
    static const int32_t sizes[][2] = {{1280, 720}, {960, 720}, {700, 700}, {390, 844}, {844, 340}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_begin(canvas, sizes[i][0], sizes[i][1]);
        tutorial_card_draw(canvas, &(TutorialCard){.title = "Jump", .advice = "", .shown = 1});
        const Rect card = extent_from(canvas, 0);
        const size_t others = hud_vertices(&landed, canvas, run);
        hud_vertices(&hud, canvas, run);
        const Rect notice = extent_from(canvas, others);
        assert_true(notice.y >= card.y + card.height || notice.y + notice.height <= card.y);
    }

    size_t drawn[4];
    for (size_t passed = 0; passed < COUNT_OF(drawn); passed++) {
        tutorial_resume(run, passed);
        drawn[passed] = hud_vertices(&landed, canvas, run);
    }
    assert_string_equal(tutorial_lesson(3)->title, "Dash");
    assert_true(drawn[0] == drawn[1] && drawn[1] == drawn[2] && drawn[3] > drawn[2]);
    canvas_destroy(canvas);
    run_destroy(run);
    level_free(&level);
}

TEST(the_medals_are_awaited_in_words_and_then_given_in_points) {
    const MedalScores medals = {{0, 1000, 2000, 3000}};
    assert_string_equal(hud_medal_text(NULL, 0).string, "Working out the medals...");
    assert_string_equal(hud_medal_text(&medals, 999).string, "1,000 points for bronze");
    assert_string_equal(hud_medal_text(&medals, 2000).string, "3,000 points for gold");
    assert_string_equal(hud_medal_text(&medals, 3000).string, "Finish for gold");

    Run *run = run_in(MODE_ENDLESS);
    Canvas *canvas = canvas_create();
    canvas_begin(canvas, 1280, 720);
    assert_true(hud_vertices(&(Hud){.awaits_medals = true}, canvas, run) >
                hud_vertices(&(Hud){0}, canvas, run));
    canvas->count = 0;
    progress_draw_medals(canvas, (Rect){0, 0, 340, MEDALS_ROW}, NULL, MEDAL_NONE);
    assert_int_equal(canvas->count, 6 * strlen("Working out the medals..."));
    canvas_destroy(canvas);
    run_destroy(run);
}

// 356 units is the row's least width: that on the results of a phone that lies on its side.
TEST(the_rank_row_names_the_next_reward_and_has_room_for_it) {
    Profile *profile = memory_zeroed(1, sizeof *profile);
    Canvas *canvas = canvas_create();
    const Rect row = {0, 0, 356, PROGRESS_ROW};
    for (uint32_t rank = 1; rank < TITLED_RANKS; rank++) {
        profile->missions[0].level = (rank - 1) * MISSIONS_A_RANK;
        canvas_begin(canvas, 1280, 720);
        progress_draw_rank(canvas, row, profile, false);
        const size_t count = canvas->count;
        const Unlock *next = profile_next_unlock(profile, false);
        label_draw(canvas, (Point){0, 50},
                   label_format("%sat rank %u", unlock_name(next).string, next->rank).string,
                   (LabelStyle){.size = 15});
        const size_t letters = canvas->count - count;
        // The reward is what moves with the row's right end.
        progress_draw_rank(canvas, (Rect){0, 0, row.width + 1, row.height}, profile, false);
        const OverlayVertex *narrow = canvas->vertices, *wide = narrow + count + letters;
        size_t first = 0;
        while (narrow[first].x == wide[first].x)
            first++;
        assert_true(count - first >= letters);
        canvas->count = count;
        const float reward = extent_from(canvas, first).x;
        canvas->count = first;
        const Rect standing = extent_from(canvas, 0);
        assert_true(standing.x + standing.width < reward);
    }
    canvas_destroy(canvas);
    free(profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_the_tutorial_the_flight_notice_is_clear_of_the_card_and_the_dash_meter_waits),
        cmocka_unit_test(
            a_gate_is_announced_from_three_seconds_before_it_until_after_the_transition),
        cmocka_unit_test(a_plaza_is_announced_and_the_quests_taken_there_are_listed),
        cmocka_unit_test(a_surge_has_its_own_notice_and_only_a_bump_brings_the_warning),
        cmocka_unit_test(a_quest_that_is_over_stays_briefly_and_then_makes_way),
        cmocka_unit_test(the_ghost_is_pointed_out_only_while_it_is_out_of_sight),
        cmocka_unit_test(a_changed_tuning_is_marked),
        cmocka_unit_test(a_full_hud_keeps_to_the_top_third_of_any_screen),
        cmocka_unit_test(the_results_name_what_was_hit_and_not_its_neighbour),
        cmocka_unit_test(the_results_keep_to_the_other_side_from_the_runner),
        cmocka_unit_test(the_results_do_not_advise_what_the_player_did),
        cmocka_unit_test(the_medals_are_awaited_in_words_and_then_given_in_points),
        cmocka_unit_test(the_rank_row_names_the_next_reward_and_has_room_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
