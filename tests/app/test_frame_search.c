// No frame waits for a search: the autopilot's, the quests' or the route's.
#include "app/rig.h"
#include "core/proof/prove_course.h"

#define HOPELESS_GAP                                                                               \
    "speed = 12\nmap:\n.S\n"                                                                       \
    "##############################..............................##########\n"

static uint64_t hash_of_blocking_run(const CourseSpec *spec, uint32_t jitter_ms, uint32_t ticks) {
    Run *run = run_create(spec);
    Autopilot *autopilot = autopilot_create(run, jitter_ms);
    while (run->result == RESULT_RUNNING && run->tick < ticks)
        run_step(run, autopilot_input(autopilot));
    const uint64_t hash = run_hash(run);
    autopilot_destroy(autopilot);
    run_destroy(run);
    return hash;
}

static void expect_blocking_run(const PlayScreen *play) {
    assert_int_equal(run_hash(play->run),
                     hash_of_blocking_run(course_spec(play->run->course), play->options.jitter_ms,
                                          play->run->tick));
}

// Returns in how many of the frames the run stood still.
static uint32_t count_stops(Rig *rig, const Run *run, uint32_t frames) {
    uint32_t stops = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        const uint32_t before = run->tick;
        rig_frames(rig, 1);
        stops += run->tick == before;
    }
    return stops;
}

TEST(a_hard_level_stands_still_and_says_so_while_the_screen_goes_on) {
    Rig rig;
    rig_open_play(&rig, HOPELESS_GAP, (PlayOptions){.autoplay = true});
    const PlayScreen *play = rig.play;
    rig_frames(&rig, 20);
    rig_draw(&rig);
    const size_t without_words = rig.context.canvas->count;
    rig_frames(&rig, 25);
    assert_int_equal(play->run->tick, 0);
    rig_draw(&rig);
    assert_true(rig.context.canvas->count > without_words);
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_true(play->paused);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_play_to_results(&rig);
    assert_true(play->run->metres > 30);
    expect_blocking_run(play);
    rig_close(&rig);
}

TEST(a_long_levels_ledges_are_found_in_slices_and_are_the_same) {
    Level level;
    Error error;
    assert_true(level_read(&level,
                           text_of("view = lanes\nstart 0 0 0 0\nbox -2 -1 -4 2000 0 4\n"
                                   "box 900 0 -4 901 1 0\nbox 2004 -1 -4 4000 0 4\nfinish 3990\n"),
                           &error));
    Course *course = course_create(&(CourseSpec){.level = &level, .tuning = tuning_default()});
    const CourseProofSpec spec = {.world = course_world(course),
                                  .move_context = course_move_context(course),
                                  .view = VIEW_LANES,
                                  .finish = level.finish};
    CourseProof *whole = course_proof_create(&spec),
                *sliced = course_proof_create_unprepared(&spec);
    for (bool is_ready = false; !is_ready;) {
        int64_t ticks_left = 77;
        is_ready = course_proof_prepare(sliced, &ticks_left);
        assert_true(ticks_left > -77);
    }
    const Ledges *ours = course_proof_ledges(sliced), *theirs = course_proof_ledges(whole);
    assert_true(ours->count > 100 && ours->count == theirs->count);
    for (size_t i = 0; i < ours->count; i++)
        assert_memory_equal(&ours->at[i].path, &theirs->at[i].path, sizeof(Box));
    course_proof_destroy(whole);
    course_proof_destroy(sliced);
    course_destroy(course);
    level_free(&level);
}

TEST(a_seed_is_played_without_a_stop_and_as_sim_plays_it) {
    for (View view = VIEW_SIDE; view <= VIEW_WALLS; view++) {
        Rig rig;
        rig_open_play(&rig, NULL,
                      (PlayOptions){.course = {.seed = "3", .view = view},
                                    .autoplay = true,
                                    .jitter_ms = 50});
        // In first person, proving the first 400 m leaves the autopilot no time to get ahead.
        rig_frames(&rig, view == VIEW_WALLS ? 480 : 36);
        assert_int_equal(count_stops(&rig, rig.play->run, 3000), 0);
        expect_blocking_run(rig.play);
        rig_close(&rig);
    }
}

TEST(the_titles_demo_does_not_stop) {
    Rig rig;
    rig_open(&rig);
    rig_boot(&rig);
    rig_frames(&rig, 36);
    assert_int_equal(count_stops(&rig, rig.screens->title->attract_mode.run, 3000), 0);
    rig_close(&rig);
}

TEST(a_run_that_is_moved_from_under_the_autopilot_is_still_played) {
    Rig rig;
    rig_open_play(&rig, NULL, (PlayOptions){.course.seed = "3", .autoplay = true});
    rig_frames(&rig, 100);
    run_skip_to(rig.play->run, 500);
    rig_frames(&rig, 1500);
    assert_int_equal(rig.play->run->result, RESULT_RUNNING);
    assert_true(rig.play->run->metres > 650 && !rig.play->run->bumps);
    rig_close(&rig);
}

static const CourseSpec ADVENTURE = {.seed = "1", .all_views = true, .mode = MODE_ADVENTURE};

TEST(a_plazas_quests_are_proved_in_slices_before_the_runner_arrives) {
    CourseSpec spec = ADVENTURE;
    spec.tuning = tuning_default();
    Run *run = run_create(&spec);
    Autopilot *autopilot = autopilot_create(run, 0);
    while (run->result == RESULT_RUNNING && !run->adventure.in_plaza) {
        run_step(run, autopilot_input(autopilot));
        assert_between(run->step_cost, 1, FRAME_SEARCH_TICKS);
    }
    assert_true(run_prepare_choice(run, CHOICE_ROAD + ROAD_CALM, &(int64_t){0}));
    autopilot_destroy(autopilot);
    run_destroy(run);
}

TEST(a_runner_who_comes_to_a_plaza_too_soon_waits_for_its_quests) {
    Rig rig;
    rig_open_play(&rig, NULL, (PlayOptions){.course = ADVENTURE, .at_once = true});
    Run *run = rig.play->run;
    const Gate *gate = NULL;
    for (int metres = 0; !gate || gate->plaza_to <= gate->plaza_from; metres += 20) {
        run_skip_to(run, metres);
        gate = run_next_gate(run);
    }
    run->runner.position.x = gate->x;
    rig_frames(&rig, 1);
    assert_int_equal(run->scripted_move.kind, SCRIPTED_PLAZA_IN);
    while (!run->adventure.in_plaza)
        assert_int_equal(count_stops(&rig, run, 1), 0);
    rig_frames(&rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_expect_to_fit(&rig);
    rig_expect_to_reach_all(&rig, &rig.play->page.menu);
    rig_click(&rig, &rig.play->page.menu, "Wild road");
    uint32_t frames = 0;
    for (; rig.play->page.def == &ROADS_PAGE && frames < 2000; frames++)
        rig_frames(&rig, 1);
    assert_between(frames, 1, 1000);
    assert_int_equal(run->adventure.progress.at.road, ROAD_WILD);
    assert_true(run->adventure.quest_count > 0);
    rig_close(&rig);
}

static void expect_quests(const Run *run, const QuestBoard *board) {
    assert_int_equal(run->adventure.quest_count, QUESTS_OFFERED);
    for (uint32_t i = 0; i < QUESTS_OFFERED; i++) {
        const Quest *quest = &run->adventure.quests[i];
        assert_string_equal(quest_text(quest).string, quest_text(&board->quests[i]).string);
        assert_int_equal(quest->discount, board->quests[i].discount);
    }
}

// The quests are searched for only the first time.
static void open_with_saved_adventure(Rig *rig) {
    static QuestBoard board;
    rig_open_play(rig, NULL, (PlayOptions){.course = ADVENTURE});
    rig_save_adventure_with(rig, 1, 50, &board);
    board = rig_adventure(rig)->board;
}

TEST(an_adventure_goes_on_at_once_with_the_quests_that_were_saved) {
    Rig rig;
    open_with_saved_adventure(&rig);
    SavedAdventure adventure = *rig_adventure(&rig);
    adventure.board.quests[1].target += 1000; // which no search would offer
    adventure.progress.taken = adventure.progress.done = 2;
    play_continue(rig.play, &adventure);
    assert_int_equal(rig.play->phase, PHASE_RUNNING);
    expect_quests(rig.play->run, &adventure.board);
    const Quest *quests = rig.play->run->adventure.quests;
    assert_true(quests[0].state == QUEST_OPEN && quests[1].state == QUEST_DONE);
    rig_close(&rig);
}

TEST(a_save_with_no_quests_finds_the_same_over_frames_and_keeps_them) {
    Rig rig;
    open_with_saved_adventure(&rig);
    const PlayScreen *play = rig.play;
    const QuestBoard board = rig_adventure(&rig)->board;
    // The test changes the saves' own copy, as a file of the first release would have it.
    ((SavedAdventure *)rig_adventure(&rig))->board = (QuestBoard){0};
    play_continue(rig.play, rig_adventure(&rig));
    rig_frames(&rig, 5);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    rig_expect_to_fit(&rig);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_true(play->paused);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_true(play->phase == PHASE_FINDING_QUESTS && !play->page.def);
    for (int frame = 0; frame < 3000 && play->phase != PHASE_RUNNING; frame++)
        rig_frames(&rig, 1);
    assert_ptr_equal(play->page.def, &PLAZA_PAGE);
    expect_quests(play->run, &board);
    rig_frames(&rig, 200);
    play_pause(rig.play, NULL);
    expect_quests(play->run, &rig_adventure(&rig)->board);
    rig_close(&rig);
}

// Returns how many slices the verdict on the run's replay takes.
static uint32_t verify_in_slices(Rig *rig, bool is_true) {
    rig_frames(rig, 200);
    play_choose(rig->play, CHOICE_LEAVE);
    rig_play_to_results(rig);
    Saves *saves = rig->context.saves;
    Playback *playback = saves_open_replay(saves, &saves_profile(saves)->replays.at[0]);
    assert_true(playback_step(playback));
    uint32_t slices = 0;
    for (; playback_is_checking(playback); slices++)
        playback_check_slice(playback, FRAME_SEARCH_TICKS);
    assert_int_equal(!playback_failure(playback), is_true);
    playback_close(playback);
    return slices;
}

TEST(a_resumed_adventures_replay_plays_at_once_and_has_its_quests_verified_in_slices) {
    for (uint32_t change = 0; change < 2; change++) {
        Rig rig;
        open_with_saved_adventure(&rig);
        SavedAdventure adventure = *rig_adventure(&rig);
        adventure.board.quests[0].target += change;
        play_continue(rig.play, &adventure);
        assert_between(verify_in_slices(&rig, !change), 50, 4000);
        rig_close(&rig);
    }
}

TEST(a_route_that_takes_long_to_find_catches_up_with_the_runner) {
    const char *level =
        "speed = 12\nstart 0 0 0 0\nbox -2 -1 -1 400 0 1\nbox 430 -1 -1 440 0 1\nfinish 435\n";
    Rig rig;
    rig_open_play(&rig, level, (PlayOptions){.at_once = true});
    const PlayScreen *play = rig.play;
    const Route *route = route_preview_follow(play->route_preview, play->run, play->rewind);
    assert_int_equal(route->path_count, 0);
    for (int frame = 0; frame < 1500; frame++) {
        rig_frames(&rig, 1);
        route = route_preview_follow(play->route_preview, play->run, play->rewind);
    }
    assert_true(route->path_count &&
                route->path[route->path_count - 1].x > play->run->runner.position.x + 40);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hard_level_stands_still_and_says_so_while_the_screen_goes_on),
        cmocka_unit_test(a_seed_is_played_without_a_stop_and_as_sim_plays_it),
        cmocka_unit_test(the_titles_demo_does_not_stop),
        cmocka_unit_test(a_run_that_is_moved_from_under_the_autopilot_is_still_played),
        cmocka_unit_test(a_plazas_quests_are_proved_in_slices_before_the_runner_arrives),
        cmocka_unit_test(a_runner_who_comes_to_a_plaza_too_soon_waits_for_its_quests),
        cmocka_unit_test(a_route_that_takes_long_to_find_catches_up_with_the_runner),
        cmocka_unit_test(an_adventure_goes_on_at_once_with_the_quests_that_were_saved),
        cmocka_unit_test(a_save_with_no_quests_finds_the_same_over_frames_and_keeps_them),
        cmocka_unit_test(
            a_resumed_adventures_replay_plays_at_once_and_has_its_quests_verified_in_slices),
        cmocka_unit_test(a_long_levels_ledges_are_found_in_slices_and_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
