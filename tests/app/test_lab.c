// The lab's screen, the overlay's time controls, and a level that is edited while it is played.
#include <time.h>

#include "app/debug/collision_overlay.h"
#include "app/lab/presets.h"
#include "app/lab/tuning_file.h"
#include "app/rig.h"
#include "formats/level_load.h"
#include "main/cli/level_watch.h"
#include "save/save_folder.h"

#define GAP_OF_3 ".S................F\n#########...#######\n"
#define WALL                                                                                       \
    ".........#...\n.........#...\n.........#...\n.........#...\n.........#...\n.........#...\n"   \
    ".........#...\n.........#...\n.S.......#..F\n#############\n"

static char folder[] = "/tmp/surefoot-XXXXXX";

static int make_folder(void **state __attribute__((unused))) {
    return !mkdtemp(folder) || setenv("XDG_CONFIG_HOME", folder, 1);
}

static int remove_folder(void **state __attribute__((unused))) {
    visit_folder(folder, true);
    return rmdir(folder);
}

static LabScreen *open_lab(Rig *rig, const char *station, const char *tuning_path) {
    const Tuning tuning = tuning_default();
    rig_open(rig);
    const PlayOptions options = {.lab = true, .tuning_path = tuning_path};
    rig->screens = screens_create(&rig->context, &options, &tuning, false);
    rig->screen = screens_screen(rig->screens);
    lab_visit(rig->screens->lab, station_find(station));
    rig_draw(rig);
    return rig->screens->lab;
}

TEST(the_watched_runners_end_as_the_comparison_says_and_start_again) {
    Rig rig;
    LabScreen *lab = open_lab(&rig, "Coyote time", NULL);
    for (int frame = 0; frame < 1000 && lab->runners[0].run->result == RESULT_RUNNING; frame++)
        rig_frames(&rig, 1);
    assert_int_equal(lab->runners[VARIANT_WITH].run->result, RESULT_FINISHED);
    assert_int_equal(lab->runners[VARIANT_WITHOUT].run->runner.death, DEATH_FALL);
    rig_frames(&rig, 100);
    assert_in_range(lab_tick(lab), 1, 60);
    rig_close(&rig);
}

static RunResult press_past_the_ledge(Rig *rig, const LabScreen *lab) {
    const Run *run = lab->runners[0].run;
    while (run->runner.position.x < 14.8)
        rig_frames(rig, 1);
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_PRESS, .button = BUTTON_PAD_A});
    for (int frame = 0; frame < 300 && run->result == RESULT_RUNNING; frame++)
        rig_frames(rig, 1);
    rig_send(rig, (PlatformEvent){.kind = PLATFORM_RELEASE, .button = BUTTON_PAD_A});
    return run->result;
}

TEST(a_controller_tries_a_station_with_and_without) {
    Rig rig;
    LabScreen *lab = open_lab(&rig, "Coyote time", NULL);
    rig_tap(&rig, BUTTON_PAD_A);
    assert_int_equal(press_past_the_ledge(&rig, lab), RESULT_FINISHED);
    rig_tap(&rig, BUTTON_PAD_UP);
    assert_int_equal(press_past_the_ledge(&rig, lab), RESULT_DEAD);
    rig_tap(&rig, BUTTON_PAD_START);
    assert_false(lab->is_trying);
    rig_close(&rig);
}

TEST(a_finger_jumps_in_the_picture_and_not_on_a_button) {
    Rig rig;
    LabScreen *lab = open_lab(&rig, "Coyote time", NULL);
    rig_touch(&rig, 1, rect_centre(lab->menu.items[0].rect));
    rig_frames(&rig, 40);
    rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_OVERLAY));
    rig_frames(&rig, 1);
    assert_true(lab->time_controls.shown);
    assert_int_equal(lab->runners[0].run->runner.state, STATE_RUN);
    rig_touch(&rig, 1, (Point){900, 300});
    rig_frames(&rig, 1);
    assert_int_equal(lab->runners[0].run->runner.state, STATE_JUMP);
    rig_touch(&rig, 1, rig_find_zone(&rig, COMMAND_PAUSE));
    assert_false(lab->is_trying);
    rig_close(&rig);
}

TEST(a_slider_changes_the_outcome_at_once_and_leaving_asks_for_a_save) {
    Rig rig;
    const Path path = path_in(folder, "new/my.tuning");
    LabScreen *lab = open_lab(&rig, "Coyote time", path.string);
    rig_click(&rig, &lab->menu, "Tuning");
    assert_string_equal(rig_focus(&rig, &lab->menu), "coyote_time");
    for (int tap = 0; tap < 12; tap++)
        rig_tap(&rig, BUTTON_KEY_LEFT);
    assert_between(lab->tuning.views[VIEW_SIDE].coyote_time, 0.01, 0.04);
    assert_int_equal(lab->comparison->runs[VARIANT_WITH].result, RESULT_DEAD);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_non_null(rig.screens->lab);
    assert_string_equal(rig_focus(&rig, &lab->menu), "Save");
    rig_tap(&rig, BUTTON_PAD_A);
    Tuning saved = tuning_default();
    Error error;
    assert_true(tuning_file_load(path.string, &saved, &error));
    assert_false(tunings_differ(&saved, &lab->tuning));
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_non_null(rig.screens->title);
    rig_close(&rig);
}

static ViewTuning side_in(const char *path) {
    return tuning_file_peek(path).views[VIEW_SIDE];
}

TEST(a_save_keeps_earlier_values_under_set_and_those_of_another_lab) {
    const Path path = path_in(folder, "surefoot/lab.tuning");
    const Tuning usual = tuning_default();
    Rig rig;
    rig_open(&rig);
    LabScreen *first = lab_create(&rig.context, &usual, NULL,
                                  (const char *[]){"jump_buffer=0.25", "air_jumps=3", NULL});
    lab_save(first);
    LabScreen *second = lab_create(&rig.context, &usual, NULL,
                                   (const char *[]){"coyote_time=0.2", "air_jumps=1", NULL});
    assert_near(second->tuning.views[VIEW_SIDE].jump_buffer, 0.25, 0);
    lab_save(second);
    ViewTuning side = side_in(path.string);
    assert_true(side.jump_buffer == 0.25 && side.coyote_time == 0.2 && side.air_jumps == 1);

    first->tuning.views[VIEW_SIDE].air_jumps = 2;
    lab_save(first);
    side = side_in(path.string);
    assert_true(side.jump_buffer == 0.25 && side.coyote_time == 0.2 && side.air_jumps == 2);
    lab_destroy(second);
    lab_destroy(first);
    file_remove(path.string);
    rig_close(&rig);
}

TEST(a_save_that_is_refused_says_so_and_stays_unsaved) {
    for (int in_browser = 0; in_browser < 2; in_browser++) {
        Rig rig;
        LabScreen *lab = open_lab(&rig, "Coyote time", "/dev/null/lab.tuning");
        rig.context.in_browser = in_browser;
        rig_click(&rig, &lab->menu, "Tuning");
        rig_click(&rig, &lab->menu, "Floaty");
        rig_click(&rig, &lab->menu, "Save");
        assert_contains(lab->note.string, in_browser ? "but not saved" : "Not saved");
        assert_true(lab->note_is_bad && tunings_differ(&lab->tuning, &lab->saved));
        assert_int_equal(rig.context.download.size > 0, in_browser);
        rig_close(&rig);
    }
}

TEST(a_preset_reaches_a_try_that_is_under_way) {
    Rig rig;
    LabScreen *lab = open_lab(&rig, "Air jump", NULL);
    rig_click(&rig, &lab->menu, "Tuning");
    rig_click(&rig, &lab->menu, "Try it");
    rig_frames(&rig, 50);
    const uint32_t tick = lab_tick(lab);
    rig_click(&rig, &lab->menu, "Floaty");
    rig_frames(&rig, 1);
    const Run *run = lab->runners[0].run;
    assert_int_equal(run->tick, tick + 2);
    assert_int_equal(run->runner.state, STATE_RUN); // the click was no jump
    assert_true(run_tuning(run)->jump_rise_time ==
                preset_tuning(PRESET_FLOATY).views[VIEW_SIDE].jump_rise_time);
    rig_close(&rig);
}

TEST(the_lab_says_when_courses_cannot_serve_its_tuning) {
    Rig rig;
    LabScreen *lab = open_lab(&rig, "Air jump", NULL);
    Tuning tuning = tuning_default();
    tuning.views[VIEW_WALLS].wall_time = 0;
    tuning.views[VIEW_WALLS].jump_height = 0.1;
    fit_check_start(&lab->fit_check, &tuning);
    for (int frame = 0; frame < 5000 && lab->fit_check.course; frame++)
        rig_frames(&rig, 1);
    rig_frames(&rig, 2);
    assert_contains(rig.screens->notice.string, "In a run, first person is ");
    rig_close(&rig);
}

TEST(every_page_fits_every_screen_and_the_pad_reaches_all_of_it) {
    static const char *const stations[] = {"Waiting to land", "Crumble", "Grip"};
    for (size_t i = 0; i < COUNT_OF(stations); i++) {
        Rig rig;
        LabScreen *lab = open_lab(&rig, stations[i], NULL);
        rig_expect_to_fit(&rig);
        rig_expect_to_reach_all(&rig, &lab->menu);
        rig_click(&rig, &lab->menu, "Stations");
        rig_expect_to_fit(&rig);
        rig_expect_to_reach_all(&rig, &lab->menu);
        rig_tap(&rig, BUTTON_KEY_ESCAPE);
        rig_click(&rig, &lab->menu, "Overlay");
        rig_click(&rig, &lab->menu, "Tuning");
        rig_expect_to_fit(&rig);
        rig_click(&rig, &lab->menu, "Try it");
        rig_expect_to_fit(&rig);
        rig_close(&rig);
    }
}

static PlayScreen *play_seed(Rig *rig, View view, PlayOptions options) {
    options.course = (CourseSpec){.seed = "3", .view = view};
    options.at_once = true;
    rig_open_play(rig, NULL, options);
    return rig->play;
}

// The route as it is after so many frames' work, with the run standing still.
static const Route *route_after(PlayScreen *play, int frames) {
    while (--frames > 0)
        route_preview_follow(play->route_preview, play->run, play->rewind);
    return route_preview_follow(play->route_preview, play->run, play->rewind);
}

TEST(in_every_view_the_overlay_changes_nothing_and_a_rewind_returns_to_the_same_bits) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        Rig rig;
        PlayScreen *play = play_seed(&rig, view, (PlayOptions){.autoplay = true});
        rig_frames(&rig, 150);
        const uint64_t plain = run_hash(play->run);
        rig_close(&rig);

        play = play_seed(&rig, view, (PlayOptions){.autoplay = true});
        rig_tap(&rig, BUTTON_KEY_F3);
        for (int draw = 0; draw < 10; draw++) {
            rig_frames(&rig, 15);
            rig_draw(&rig);
        }
        assert_int_equal(run_hash(play->run), plain);
        assert_false(play->is_practice);
        const Route *route = route_after(play, 60);
        assert_between(route->path[route->path_count - 1].x - play->run->runner.position.x, 40,
                       INFINITY);
        QueryLog queries;
        query_log_of_last_step(&queries, play->run);
        assert_true(queries.count > 0);

        rig_frames(&rig, REWIND_TICKS / 2);
        rig_tap(&rig, BUTTON_KEY_Z);
        rig_frames(&rig, 5);
        assert_int_equal(run_hash(play->run), plain);
        rig_close(&rig);
    }
}

TEST(the_route_marks_where_to_take_off) {
    Rig rig;
    rig_open_play(&rig,
                  "S.............................................F\n"
                  "####################....#######################\n",
                  (PlayOptions){.at_once = true});
    assert_true(route_after(rig.play, 30)->take_off_count > 0);
    rig_close(&rig);
}

TEST(an_overlay_that_is_turned_on_in_mid_air_has_the_route) {
    Rig rig;
    PlayScreen *play = play_seed(&rig, VIEW_SIDE, (PlayOptions){.autoplay = true});
    for (int frame = 0; frame < 600 && runner_has_footing(&play->run->runner); frame++)
        rig_frames(&rig, 1);
    assert_false(runner_has_footing(&play->run->runner));
    const Route *route = route_after(play, 30);
    assert_true(route->path_count > 0);
    assert_true(route->path[route->path_count - 1].x > play->run->runner.position.x);
    rig_close(&rig);
}

TEST(time_is_stepped_slowed_and_let_go_only_while_the_overlay_shows) {
    Rig rig;
    rig_open_play(&rig, RIG_MEADOW, (PlayOptions){.at_once = true});
    const Run *run = rig.play->run;
    rig_tap(&rig, BUTTON_KEY_X);
    rig_frames(&rig, 10);
    assert_int_equal(run->tick, 20);
    rig_tap(&rig, BUTTON_PAD_RIGHT_CLICK);
    rig_tap(&rig, BUTTON_PAD_RIGHT_TRIGGER);
    rig_frames(&rig, 10);
    assert_int_equal(run->tick, 21);
    rig_tap(&rig, BUTTON_KEY_SPACE); // the jump waits for the next step
    rig_frames(&rig, 10);
    rig_mouse(&rig, PLATFORM_PRESS, rig_find_zone(&rig, COMMAND_STEP));
    rig_mouse(&rig, PLATFORM_RELEASE, rig_find_zone(&rig, COMMAND_STEP));
    rig_frames(&rig, 1);
    assert_int_equal(run->tick, 22);
    assert_int_equal(run->runner.state, STATE_JUMP);
    assert_int_equal(rig.context.controls.presses[ACTION_JUMP], 0); // the click was no second jump
    rig_tap(&rig, BUTTON_KEY_V);
    rig_tap(&rig, BUTTON_KEY_X);
    rig_frames(&rig, 10);
    assert_int_equal(run->tick, 32);
    rig_tap(&rig, BUTTON_KEY_F3);
    rig_frames(&rig, 10);
    assert_int_equal(run->tick, 52);
    rig_close(&rig);
}

static uint64_t verified_hash(const char *path) {
    Error error;
    Buffer file = {0};
    assert_true(file_read(path, REPLAY_MAX_BYTES, &file, &error));
    Playback *playback = playback_open((Text){file.data, file.size}, &error);
    assert_non_null(playback);
    assert_null(playback_failure(playback));
    playback_seek(playback, playback_ticks(playback));
    const uint64_t hash = run_hash(playback_run(playback));
    playback_close(playback);
    buffer_free(&file);
    return hash;
}

// BUTTON_NONE leaves time alone, to show that such a run does count.
TEST(a_run_counts_and_is_recorded_only_up_to_slow_motion_or_a_rewind) {
    static const Button buttons[] = {BUTTON_NONE, BUTTON_KEY_Z, BUTTON_KEY_X, BUTTON_KEY_C,
                                     BUTTON_KEY_V};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        Error error;
        const Path path = path_in(folder, "run.replay");
        (void)remove(path.string);
        ReplayFile *replay_file = replay_file_create(path.string, &error);
        Rig rig;
        PlayScreen *play = play_seed(&rig, VIEW_SIDE, (PlayOptions){.replay_file = replay_file});
        rig_tap(&rig, BUTTON_KEY_F3);
        rig_frames(&rig, 60);
        const uint64_t before = run_hash(play->run);
        if (buttons[i])
            rig_tap(&rig, buttons[i]);
        rig_frames(&rig, 2);
        rig_tap(&rig, BUTTON_KEY_F3);
        rig_play_to_results(&rig);
        assert_int_equal(saves_profile(rig.context.saves)->best_count, !buttons[i]);
        assert_int_equal(rig_reports.count, 1);
        assert_int_equal(verified_hash(path.string), buttons[i] ? before : run_hash(play->run));
        rig_tap(&rig, BUTTON_KEY_R);
        rig_play_to_results(&rig);
        assert_true(play->report.counted);
        rig_close(&rig);
        replay_file_destroy(replay_file);
        file_remove(path.string); // so short a run would not replace it
    }
}

TEST(a_death_can_be_rewound_and_is_reported_once) {
    Rig rig;
    rig_open_play(&rig, RIG_THORNS, (PlayOptions){.at_once = true});
    rig_play_to_results(&rig);
    rig_tap(&rig, BUTTON_KEY_F3);
    rig_tap(&rig, BUTTON_KEY_Z);
    rig_frames(&rig, 1);
    rig_tap(&rig, BUTTON_KEY_X);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_PRESS, .button = BUTTON_KEY_SPACE});
    rig_play_to_results(&rig);
    assert_int_equal(rig.play->run->result, RESULT_FINISHED);
    assert_int_equal(rig_reports.count, 1);
    assert_false(rig.play->report.counted);
    rig_close(&rig);
}

// Saves by renaming a new file over the old, as most editors do.
static void save_level(Rig *rig, const char *path, const char *text) {
    Error error;
    assert_true(file_write(path, text, strlen(text), &error));
    rig_frames(rig, 30);
}

static Reason await_verdict(Rig *rig) {
    const Judge *judge = rig->play->edited->judge;
    while (!judge->has_verdict) {
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
        rig_frames(rig, 1);
    }
    assert_true(judge_has_checked(judge));
    return judge->verdict.check.failure.reason;
}

TEST(a_saved_level_is_reloaded_and_checked_and_a_broken_one_is_not) {
    const Path path = path_in(folder, "my.level");
    Error error;
    Level first;
    assert_true(file_write(path.string, GAP_OF_3, strlen(GAP_OF_3), &error));
    assert_true(level_read(&first, text_of(GAP_OF_3), &error));
    const CourseSpec course = {.level = &first, .tuning = tuning_default()};
    LevelWatch *watch =
        level_watch_create(&course, &(LevelSource){path.string, .base = course.tuning},
                           &(Buffer){0}, &(TiledReport){0});
    Rig rig;
    rig_open_play(&rig, NULL,
                  (PlayOptions){.course = course,
                                .level_name = "my.level",
                                .at_once = true,
                                .poll_level = level_watch_poll,
                                .watch = watch});
    const PlayScreen *play = rig.play;
    rig_frames(&rig, 30);
    assert_int_equal(play->revision, 0);
    assert_int_equal(await_verdict(&rig), REASON_NONE);

    save_level(&rig, path.string, WALL);
    assert_int_equal(play->revision, 1);
    assert_int_equal(play->phase, PHASE_READY);
    assert_int_equal(await_verdict(&rig), REASON_IMPOSSIBLE);
    rig_expect_to_fit(&rig);

    save_level(&rig, path.string, ".S..\n##?#\n");
    assert_true(play->edited->is_broken);
    assert_int_equal(play->edited->read_error.line, 2);
    rig_expect_to_fit(&rig);
    file_remove(path.string);
    rig_frames(&rig, 30);
    assert_contains(play->edited->read_error.message, "no longer there");
    rig_tap(&rig, BUTTON_KEY_SPACE);
    rig_frames(&rig, 60);
    assert_int_equal(play->run->bumps, 1); // the wall is still there

    save_level(
        &rig, path.string,
        "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":4,\"height\":2,"
        "\"tilewidth\":8,\"tileheight\":8,\"tilesets\":[{\"firstgid\":1,\"tilecount\":2,\"tiles\":["
        "{\"id\":0,\"type\":\"solid\"},{\"id\":1,\"type\":\"start\"}]}],\"layers\":["
        "{\"type\":\"tilelayer\",\"name\":\"a\",\"width\":4,\"height\":2,\"data\":[2,0,0,0,1,1,1,1]"
        "}]}");
    assert_false(play->edited->is_broken);
    assert_int_equal(play->revision, 2);
    assert_int_equal(await_verdict(&rig), REASON_NONE);
    rig_close(&rig);
    level_watch_destroy(watch);
    level_free(&first);
}

#define MAP_WITH(tileset)                                                                          \
    "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":4,\"height\":2,\"tilewidth\":8,"   \
    "\"tileheight\":8,\"tilesets\":[{\"firstgid\":1,\"source\":\"" tileset "\"}],\"layers\":["     \
    "{\"type\":\"tilelayer\",\"name\":\"a\",\"width\":4,\"height\":2,\"data\":[2,0,3,0,1,1,1,1]}]" \
    "}"
#define TILESET_WITH(third)                                                                        \
    "<tileset tilecount='3'><tile id='0' type='solid'/><tile id='1' type='start'/>"                \
    "<tile id='2' type='" third "'/></tileset>"

// Gives the watch time to reload, and to do it again if it were going to.
static const EditedLevel *save_watched(LevelWatch *watch, const char *name, const char *text) {
    Error error;
    assert_true(file_write(path_in(folder, name).string, text, strlen(text), &error));
    const EditedLevel *edited = NULL;
    for (int look = 0; watch && look < 6; look++)
        edited = level_watch_poll(watch, 1);
    return edited;
}

TEST(a_saved_tileset_reloads_the_map_that_names_it) {
    const Path path = path_in(folder, "my.tmj");
    save_watched(NULL, "a.tsx", TILESET_WITH("flower"));
    save_watched(NULL, "my.tmj", MAP_WITH("a.tsx"));
    Level first;
    Buffer linked = {0};
    Error error;
    const LevelSource source = {path.string, .base = tuning_default()};
    TiledReport report;
    assert_true(level_load(&first, &source, &linked, &report, &error));
    assert_int_equal(first.pieces[0].coin_count, 0);
    const CourseSpec course = {.level = &first, .tuning = tuning_default()};
    LevelWatch *watch = level_watch_create(&course, &source, &linked, &report);
    tiled_report_free(&report);
    buffer_free(&linked);

    const EditedLevel *edited = save_watched(watch, "a.tsx", TILESET_WITH("coin"));
    assert_int_equal(edited->revision, 1);
    assert_int_equal(edited->level->pieces[0].coin_count, 1);

    assert_true(save_watched(watch, "my.tmj", MAP_WITH("b.tsx"))->is_broken);
    assert_false(save_watched(watch, "b.tsx", TILESET_WITH("flower"))->is_broken);
    assert_int_equal(edited->revision, 2);
    assert_int_equal(edited->level->pieces[0].coin_count, 0);

    assert_int_equal(save_watched(watch, "a.tsx", TILESET_WITH("spike"))->revision, 2);
    assert_int_equal(save_watched(watch, "my.tmj", MAP_WITH("a.tsx"))->revision, 3);
    level_watch_destroy(watch);
    level_free(&first);
}

static LabScreen *move_a_slider(Rig *rig, const char *path) {
    LabScreen *lab = open_lab(rig, "Coyote time", path);
    rig_click(rig, &lab->menu, "Tuning");
    rig_draw(rig);
    rig_tap(rig, BUTTON_KEY_LEFT);
    assert_true(tunings_differ(&lab->tuning, &lab->saved));
    return lab;
}

TEST(a_preset_asks_before_it_replaces_unsaved_sliders) {
    Rig rig;
    LabScreen *lab = move_a_slider(&rig, NULL);
    const Tuning mine = lab->tuning;
    rig_click(&rig, &lab->menu, "Floaty");
    rig_click(&rig, &lab->question_menu, "Keep mine");
    assert_false(tunings_differ(&lab->tuning, &mine));
    rig_click(&rig, &lab->menu, "Floaty");
    rig_click(&rig, &lab->question_menu, "Replace them");
    assert_int_equal(preset_of(&lab->tuning), PRESET_FLOATY);
    rig_click(&rig, &lab->menu, "Tight");
    assert_int_equal(preset_of(&lab->tuning), PRESET_TIGHT);
    rig_close(&rig);
}

TEST(unsaved_sliders_outlast_the_window_until_they_are_dropped) {
    const Path path = path_in(folder, "draft.tuning");
    Rig rig;
    const Tuning mine = move_a_slider(&rig, path.string)->tuning;
    screens_destroy(rig.screens);
    rig.screens = NULL;
    rig_close(&rig);
    assert_true(file_is_absent(path.string));

    const LabScreen *lab = open_lab(&rig, "Coyote time", path.string);
    assert_true(!tunings_differ(&lab->tuning, &mine) && tunings_differ(&lab->saved, &mine));
    for (int tap = 0; tap < 3; tap++)
        rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_non_null(rig.screens->title);
    rig_close(&rig);

    assert_int_equal(preset_of(&open_lab(&rig, "Coyote time", path.string)->tuning),
                     PRESET_DEFAULT);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_watched_runners_end_as_the_comparison_says_and_start_again),
        cmocka_unit_test(a_controller_tries_a_station_with_and_without),
        cmocka_unit_test(a_finger_jumps_in_the_picture_and_not_on_a_button),
        cmocka_unit_test(a_slider_changes_the_outcome_at_once_and_leaving_asks_for_a_save),
        cmocka_unit_test(a_save_keeps_earlier_values_under_set_and_those_of_another_lab),
        cmocka_unit_test(a_save_that_is_refused_says_so_and_stays_unsaved),
        cmocka_unit_test(a_preset_reaches_a_try_that_is_under_way),
        cmocka_unit_test(the_lab_says_when_courses_cannot_serve_its_tuning),
        cmocka_unit_test(every_page_fits_every_screen_and_the_pad_reaches_all_of_it),
        cmocka_unit_test(
            in_every_view_the_overlay_changes_nothing_and_a_rewind_returns_to_the_same_bits),
        cmocka_unit_test(the_route_marks_where_to_take_off),
        cmocka_unit_test(an_overlay_that_is_turned_on_in_mid_air_has_the_route),
        cmocka_unit_test(time_is_stepped_slowed_and_let_go_only_while_the_overlay_shows),
        cmocka_unit_test(a_run_counts_and_is_recorded_only_up_to_slow_motion_or_a_rewind),
        cmocka_unit_test(a_death_can_be_rewound_and_is_reported_once),
        cmocka_unit_test(a_saved_level_is_reloaded_and_checked_and_a_broken_one_is_not),
        cmocka_unit_test(a_saved_tileset_reloads_the_map_that_names_it),
        cmocka_unit_test(a_preset_asks_before_it_replaces_unsaved_sliders),
        cmocka_unit_test(unsaved_sliders_outlast_the_window_until_they_are_dropped),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
