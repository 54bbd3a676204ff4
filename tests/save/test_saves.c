// What runs leave in the saves: bests, totals, missions, unlocks and replays.
#include "core/autopilot/autopilot.h"
#include "save/save_folder.h"
#include "scene/fox/outfit.h"
#include "support/play.h"
#include "support/replay_file.h"

static void bests_and_totals_last_and_a_tie_is_no_new_best(void **state) {
    SaveFolder *save_folder = *state;
    assert_int_equal(pretend(save_folder->saves, save_folder->run, 100, 3, ASSIST_NONE).best_before,
                     0);
    assert_int_equal(pretend(save_folder->saves, save_folder->run, 100, 4, ASSIST_NONE).best_before,
                     100);
    assert_int_equal(saves_profile(save_folder->saves)->bests[0].coins, 3);
    const RunReport report = pretend(save_folder->saves, save_folder->run, 101, 5, ASSIST_NONE);
    assert_true(report.counted && report.best_before == 100);
    assert_int_equal(pretend(save_folder->saves, save_folder->run, 50, 6, ASSIST_NONE).best_before,
                     101);
    const Profile *profile = save_folder_reopen(save_folder);
    assert_int_equal(side_best(profile, false), 101);
    assert_int_equal(profile_coins(profile), 18);
    assert_true(profile->totals.runs == 4 && profile->totals.ticks == 4);
    assert_null(profile_best(profile, (Board){.view = VIEW_LANES}));
    assert_null(profile_best(profile, (Board){.all_views = true}));
    assert_string_equal(next_notice(save_folder->saves).string, "");
}

static void assists_and_changed_tuning_rank_apart(void **state) {
    SaveFolder *save_folder = *state;
    CourseSpec spec = side_course("1");
    spec.tuning = read_tuning("wall_auto_turn = 0");
    assert_false(pretend_on(save_folder->saves, spec, 10).is_nonstandard);
    assert_true(
        pretend(save_folder->saves, save_folder->run, 500, 0, ASSIST_SETTINGS).is_nonstandard);
    spec.tuning = read_tuning("air_jumps = 2");
    assert_int_equal(pretend_on(save_folder->saves, spec, 900).best_before, 500);
    const Profile *profile = save_folder_reopen(save_folder);
    assert_true(side_best(profile, false) == 10 && side_best(profile, true) == 900);
}

static void the_autopilot_levels_and_reflex_restarts_count_for_nothing(void **state) {
    SaveFolder *save_folder = *state;
    saves_begin_run(save_folder->saves, save_folder->run);
    for (AssistLevel help = ASSIST_AUTOPILOT; save_folder->run->result == RESULT_RUNNING;
         help = ASSIST_NONE) {
        run_step(save_folder->run, (Input){0});
        saves_step_run(save_folder->saves, (Input){0}, help);
    }
    assert_false(saves_end_run(save_folder->saves).counted);

    Play *play = play_level(".S......F\n#########", "");
    assert_false(pretend(save_folder->saves, play->run, 99, 9, ASSIST_NONE).counted);
    play_free(play);

    play = play_seed("1", VIEW_SIDE, "");
    saves_begin_run(save_folder->saves, play->run);
    run_step(play->run, (Input){0});
    saves_step_run(save_folder->saves, (Input){0}, ASSIST_NONE);
    assert_false(saves_end_run(save_folder->saves).counted);
    play_free(play);
    assert_int_not_equal(access(path_in(save_folder->folder, "profile").string, F_OK), 0);
}

static void daily_is_ranked_by_day_too(void **state) {
    SaveFolder *save_folder = *state;
    CourseSpec spec = {.seed = "daily-2026-01-30",
                       .all_views = true,
                       .mode = MODE_DAILY,
                       .tuning = tuning_default()};
    pretend_on(save_folder->saves, spec, 900);
    spec.seed[15] = '1';
    const RunReport report = pretend_on(save_folder->saves, spec, 300);
    assert_true(report.course_best_before == 0 && report.best_before == 900);
    assert_int_equal(pretend_on(save_folder->saves, spec, 200).course_best_before, 300);
    const Profile *profile = save_folder_reopen(save_folder);
    assert_int_equal(profile_best_of_day(profile, "daily-2026-01-30", false)->score, 900);
    assert_int_equal(profile_best_of_day(profile, "daily-2026-01-31", false)->score, 300);
    assert_null(profile_best_of_day(profile, "daily-2026-01-31", true));
}

static void a_mission_carries_across_runs_and_is_replaced_when_done(void **state) {
    SaveFolder *save_folder = *state;
    pretend(save_folder->saves, save_folder->run, 1, 30, ASSIST_NONE);
    assert_int_equal(profile_missions_done(save_folder_reopen(save_folder)), 0);
    Run *run = save_folder->run;
    run->tick = 0;
    saves_begin_run(save_folder->saves, run);
    for (run->tick = 1; run->tick <= 25; run->tick++) {
        run->stats.of[STAT_COINS] = run->tick;
        saves_step_run(save_folder->saves, (Input){0}, ASSIST_NONE);
        assert_int_equal(saves_run_missions(save_folder->saves)->quest.state == QUEST_DONE,
                         run->tick >= 20);
        assert_int_equal(saves_run_missions(save_folder->saves)->quest.progress,
                         run->tick < 20 ? 30 + run->tick : 50);
    }
    const RunReport report = saves_end_run(save_folder->saves);
    assert_int_equal(report.missions[0].state, QUEST_DONE);
    assert_string_equal(quest_text(&report.missions[0]).string, "Gather 50 coins");
    const Profile *profile = save_folder_reopen(save_folder);
    assert_int_equal(profile_missions_done(profile), 1);
    assert_string_equal(quest_text(&profile->missions[0].quest).string,
                        "Run 300 metres in one run");
}

TEST(a_streak_begins_again_at_a_bump_and_is_not_carried) {
    Mission missions[MISSION_COUNT] = {
        {{STAT_COINS, CONDITION_NO_BUMP, .target = 5}, 0}, mission_make(1, 0), mission_make(2, 0)};
    MissionTracker mission_tracker;
    mission_tracker_begin(&mission_tracker, missions);
    mission_tracker_follow(&mission_tracker, &(Stats){.of = {[STAT_COINS] = 4, [STAT_BUMPS] = 1}});
    assert_false(mission_tracker_follow(&mission_tracker,
                                        &(Stats){.of = {[STAT_COINS] = 8, [STAT_BUMPS] = 1}}));
    assert_true(mission_tracker.at[0].quest.progress == 4 &&
                mission_tracker_take_progress(&mission_tracker, 0).gain == 0);
    assert_true(mission_tracker_follow(&mission_tracker,
                                       &(Stats){.of = {[STAT_COINS] = 9, [STAT_BUMPS] = 1}}));
    assert_false(mission_advance(missions, (MissionProgress){.level = 1, .gain = 5}));
    assert_true(mission_advance(missions, mission_tracker_take_progress(&mission_tracker, 0)));
}

TEST(missions_of_a_kind_grow_and_places_never_share_one) {
    uint32_t targets[STAT_COUNT][CONDITION_COUNT] = {0}, owners[STAT_COUNT] = {0};
    for (uint32_t place = 0; place < MISSION_COUNT; place++) {
        for (uint32_t level = 0; level < 1000; level++) {
            const Quest quest = mission_make(place, level).quest;
            assert_true(quest.target > 0 &&
                        (!owners[quest.stat] || owners[quest.stat] == place + 1));
            owners[quest.stat] = place + 1;
            assert_true(level >= TITLED_RANKS - 1 ||
                        quest.target > targets[quest.stat][quest.condition]);
            targets[quest.stat][quest.condition] = quest.target;
        }
    }
    // They lead to every part, and to the hard road of every view.
    for (Stat stat = STAT_SPRINGS; stat < STAT_COUNT; stat++)
        assert_true(owners[stat] || stat == STAT_PARCELS);
}

static void coins_buy_a_look_once_and_only_what_is_had_can_be_worn(void **state) {
    SaveFolder *save_folder = *state;
    const Unlock *meadow = unlock_find("meadow");
    pretend(save_folder->saves, save_folder->run, 1, 149, ASSIST_NONE);
    assert_false(saves_wear(save_folder->saves, meadow));
    pretend(save_folder->saves, save_folder->run, 1, 201, ASSIST_NONE);
    assert_true(saves_wear(save_folder->saves, meadow) && saves_wear(save_folder->saves, meadow));
    assert_false(saves_wear(save_folder->saves, unlock_find("leaves")) ||
                 saves_wear(save_folder->saves, unlock_find("hare")));
    const Profile *profile = save_folder_reopen(save_folder);
    assert_string_equal(profile->worn.keys[UNLOCK_SCARF], "meadow");
    assert_string_equal(profile->worn.keys[UNLOCK_TRAIL], "");
    assert_true(profile_savings(profile) == 200 && profile_coins(profile) == 350);
    assert_string_equal(profile_next_unlock(profile, true)->key, "leaves");
}

static void three_missions_earn_a_rank_and_its_unlock_is_told_once(void **state) {
    SaveFolder *save_folder = *state;
    Run *run = save_folder->run;
    saves_begin_run(save_folder->saves, run);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        run->stats.of[stat] = stat == STAT_BUMPS ? 0 : 60;
    run->tick = 1;
    run->result = RESULT_DEAD;
    saves_step_run(save_folder->saves, (Input){0}, ASSIST_NONE);
    const RunReport report = saves_end_run(save_folder->saves);
    assert_true(report.has_ranked_up && report.unlocked.count == 1 &&
                report.missions[2].state == QUEST_DONE);
    assert_string_equal(report.unlocked.at->key, "berry");
    assert_int_equal(profile_rank(save_folder_reopen(save_folder)), 2);
    assert_int_equal(saves_take_unlocks(save_folder->saves).count, 0);
    assert_true(saves_wear(save_folder->saves, report.unlocked.at));
}

static void each_runner_has_its_own_bests_and_ghosts(void **state) {
    SaveFolder *save_folder = *state;
    CourseSpec spec = side_course("1");
    pretend_on(save_folder->saves, spec, 900);
    spec.character = CHARACTER_HARE;
    assert_null(saves_open_ghost(save_folder->saves, &spec));
    const RunReport report = pretend_on(save_folder->saves, spec, 300);
    assert_true(!report.best_before && !report.course_best_before && !report.is_nonstandard);
    const Profile *profile = save_folder_reopen(save_folder);
    assert_true(side_best(profile, false) == 900 &&
                profile_best(profile, board_of(&spec, false))->score == 300);
}

TEST(a_best_keeps_the_furthest_run_and_the_best_medal_and_a_streak_counts_days) {
    static Profile profile;
    profile_reset(&profile);
    static const struct {
        uint64_t score;
        double metres;
        Medal medal;
        uint32_t day, streak;
    } RUNS[] = {{500, 2000, MEDAL_SILVER, 10, 1},
                {900, 700, MEDAL_NONE, 10, 1},
                {1, 2100, MEDAL_BRONZE, 11, 2},
                {1, 1, MEDAL_NONE, 10, 2},
                {1, 1, MEDAL_NONE, 13, 1}};
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        const ScoreEntry entry = {{.mode = MODE_DAILY, .all_views = true},
                                  "day",
                                  RUNS[i].score,
                                  .farthest = RUNS[i].metres,
                                  .medal = RUNS[i].medal};
        profile_update_apply(
            &(ProfileUpdate){.ranks = true, .run.entry = entry, .streak_day = RUNS[i].day},
            &profile, false);
        assert_int_equal(profile.streak.days, RUNS[i].streak);
    }
    const ScoreEntry *best = profile_best_of_day(&profile, "day", false);
    assert_true(best->score == 900 && best->farthest == 2100 && best->medal == MEDAL_SILVER);
    assert_true(profile_streak(&profile, 14) == 1 && profile_streak(&profile, 15) == 0 &&
                profile.streak.longest == 2);
}

TEST(every_look_and_runner_has_a_rank_or_a_price) {
    for (ScarfStyle scarf = 0; scarf < SCARF_COUNT; scarf++)
        assert_int_equal(unlock_find(scarf_look(scarf)->key)->kind, UNLOCK_SCARF);
    for (TrailStyle trail = 0; trail < TRAIL_COUNT; trail++)
        assert_int_equal(unlock_find(trail_look(trail)->key)->kind, UNLOCK_TRAIL);
    for (Character each = 0; each < CHARACTER_COUNT; each++)
        assert_int_equal(unlock_find(CHARACTERS[each].key)->kind, UNLOCK_RUNNER);
    const Unlocks all = unlocks_all();
    assert_int_equal(all.count, SCARF_COUNT + TRAIL_COUNT + CHARACTER_COUNT);
    for (const Unlock *unlock = all.at + 1; unlock < all.at + all.count; unlock++)
        assert_true(unlock->rank
                        ? !unlock->price && unlock->rank >= unlock[-1].rank && unlock[-1].rank
                        : unlock->price > unlock[-1].price);
}

static void the_last_the_best_and_each_ghost_are_kept_and_no_other_file(void **state) {
    SaveFolder *save_folder = *state;
    const uint64_t scores[] = {10, 30, 20, 5};
    pretend_on(save_folder->saves, side_course("../Other one"), 7);
    save_folder_write(save_folder, "replays/from-a-friend.replay", "", 0);
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        pretend(save_folder->saves, save_folder->run, scores[i], 0, ASSIST_NONE);
    const ReplayIndex *replay_index = &save_folder_reopen(save_folder)->replays;
    assert_int_equal(replay_index->count, 3);
    assert_true(replay_index->at[0].entry.score == 5 && replay_index->at[1].entry.score == 30 &&
                replay_index->at[2].entry.score == 7);
    assert_int_equal(visit_folder(path_in(save_folder->folder, "replays").string, false), 4);
}

TEST(the_shelf_is_bounded_and_forgets_the_course_run_longest_ago) {
    const uint32_t sizes[] = {1, REPLAY_INDEX_MOST_BYTES / 8}, counts[] = {REPLAY_INDEX_MOST, 8};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ReplayIndex replay_index = {0};
        for (uint32_t run = 1; run <= 300; run++) {
            // The first is the best of all, and the second is on a course that is run often.
            KeptReplay replay = {
                .entry.score = 1000 - run, .course = run % 4 == 2 ? 2 : run, .bytes = sizes[i]};
            (void)snprintf(replay.name, sizeof replay.name, "%u.replay", run);
            replay_index_add(&replay_index, &replay);
        }
        assert_int_equal(replay_index.count, counts[i]);
        assert_string_equal(replay_index_best(&replay_index, (Board){0})->name, "1.replay");
        assert_string_equal(replay_index_ghost(&replay_index, 2, false)->name, "2.replay");
        assert_true(replay_index_ghost(&replay_index, 299, false) &&
                    !replay_index_ghost(&replay_index, 3, false));
    }
}

static uint32_t old_replays_after_many_runs(uint32_t old_bytes, uint32_t new_bytes) {
    static ReplayIndex index;
    index.count = REPLAY_INDEX_MOST;
    for (uint32_t i = 0; i < index.count; i++) {
        index.at[i] = (KeptReplay){.entry = {.board.old_rules = 1, .score = 5000 + i},
                                   .course = 1 + i,
                                   .bytes = old_bytes};
        (void)snprintf(index.at[i].name, REPLAY_NAME_BYTES, "old-%u.replay", i);
    }
    for (uint32_t run = 1; run <= 150; run++) {
        KeptReplay replay = {.entry.score = run, .course = run, .bytes = new_bytes};
        (void)snprintf(replay.name, sizeof replay.name, "%u.replay", run);
        replay_index_add(&index, &replay);
    }
    assert_string_equal(replay_index_best(&index, (Board){.old_rules = 1})->name, "old-99.replay");
    assert_string_equal(replay_index_ghost(&index, 148, false)->name, "148.replay");
    assert_null(replay_index_ghost(&index, 1, false));
    uint32_t count = 0;
    for (uint32_t i = 0; i < index.count; i++)
        count += index.at[i].entry.board.old_rules;
    return count;
}

TEST(replays_of_old_rules_stay_unless_they_take_over_half_of_a_full_shelf) {
    assert_int_equal(old_replays_after_many_runs(1, 1), REPLAY_INDEX_MOST);
    assert_int_equal(old_replays_after_many_runs(1, REPLAY_INDEX_MOST_BYTES / 8),
                     REPLAY_INDEX_MOST);
    assert_int_equal(
        old_replays_after_many_runs(REPLAY_INDEX_MOST_BYTES / 100, REPLAY_INDEX_MOST_BYTES / 8),
        50);
}

static void a_run_that_is_left_verifies_and_its_ghost_keeps_to_its_path(void **state) {
    enum {
        TICKS = 1200
    };
    SaveFolder *save_folder = *state;
    CourseSpec spec = side_course("1");
    assert_null(saves_open_ghost(save_folder->saves, &spec));
    Vec3 path[TICKS];
    Autopilot *autopilot = autopilot_create(save_folder->run, 0);
    saves_begin_run(save_folder->saves, save_folder->run);
    for (uint32_t i = 0; i < TICKS; i++) {
        const Input input = autopilot_input(autopilot);
        run_step(save_folder->run, input);
        saves_step_run(save_folder->saves, input, ASSIST_NONE);
        path[i] = save_folder->run->runner.position;
    }
    autopilot_destroy(autopilot);
    assert_true(saves_end_run(save_folder->saves).counted);

    const KeptReplay *last = save_folder_reopen(save_folder)->replays.at;
    Playback *playback = saves_open_replay(save_folder->saves, last);
    playback_check(playback, UINT32_MAX);
    assert_null(playback_failure(playback));
    playback_close(playback);
    playback = saves_open_ghost(save_folder->saves, &spec);
    for (uint32_t i = 0; i < TICKS; i++) {
        assert_true(playback_step(playback));
        assert_between(vec_length(vec_sub(playback_run(playback)->runner.position, path[i])), 0,
                       0.3);
    }
    playback_close(playback);
    spec.view = VIEW_LANES;
    assert_null(saves_open_ghost(save_folder->saves, &spec));
    assert_string_equal(next_notice(save_folder->saves).string, "");
}

static void a_damaged_ghost_is_set_aside_and_the_next_run_takes_its_place(void **state) {
    SaveFolder *save_folder = *state;
    const CourseSpec spec = side_course("1");
    pretend(save_folder->saves, save_folder->run, 90, 0, ASSIST_NONE);
    save_folder_write(
        save_folder, path_in("replays", saves_profile(save_folder->saves)->replays.at->name).string,
        "SURE", 4);
    assert_null(saves_open_ghost(save_folder->saves, &spec));
    assert_contains(next_notice(save_folder->saves).string, "was set aside");
    pretend(save_folder->saves, save_folder->run, 10, 0, ASSIST_NONE);
    Playback *ghost = saves_open_ghost(save_folder->saves, &spec);
    assert_int_equal(playback_replay(ghost)->outcome.score, 10);
    playback_close(ghost);
    assert_int_equal(side_best(saves_profile(save_folder->saves), false), 90);
}

#ifdef _WIN32
#define HOME_VARIABLE "APPDATA"
#define UNDER_HOME ""
#define HOME_HOLDS "surefoot"
#else
#define HOME_VARIABLE "HOME"
#define UNDER_HOME ".local/share/"
#define HOME_HOLDS ".local"
#endif

static void the_default_folder_follows_xdg_and_there_may_be_none(void **state) {
    SaveFolder *save_folder = *state;
    const Path home = path_in(save_folder->folder, "home");
    setenv(HOME_VARIABLE, home.string, 1);
    const char *const homes[] = {save_folder->folder, "relative"}, *const files[] = {
                                                                       "surefoot/profile",
                                                                       "home/" UNDER_HOME
                                                                       "surefoot/profile"};
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        setenv("XDG_DATA_HOME", homes[i], 1);
        Saves *saves = saves_open_default();
        pretend(saves, save_folder->run, 1, 0, ASSIST_NONE);
        saves_close(saves);
        assert_int_equal(access(path_in(save_folder->folder, files[i]).string, F_OK), 0);
    }
    assert_int_equal(
        rename(path_in(home.string, HOME_HOLDS).string, path_in(home.string, "moved").string), 0);
    unsetenv(HOME_VARIABLE);
    Saves *saves = saves_open_default();
    assert_contains(next_notice(saves).string, "neither XDG_DATA_HOME nor " HOME_VARIABLE);
    assert_true(pretend(saves, save_folder->run, 1, 0, ASSIST_NONE).counted);
    Playback *ghost = saves_open_ghost(saves, course_spec(save_folder->run->course));
    assert_non_null(ghost);
    playback_close(ghost);
    saves_close(saves);
}

static void a_newer_versions_ghost_is_left_as_it_is(void **state) {
    static const struct {
        const char *ours, *theirs, *reason;
    } CHANGES[] = {
        {"solid", "jelly", "from a newer Surefoot"},
        {"coyote", "jackal", "with other rules"},
        {"FOOT\x1a", "FOOT\x1a\x7f", "in format 127"},
    };
    SaveFolder *save_folder = *state;
    const CourseSpec spec = side_course("1");
    pretend(save_folder->saves, save_folder->run, 90, 0, ASSIST_NONE);
    const Path path = path_in("replays", saves_profile(save_folder->saves)->replays.at->name);
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        Buffer file = save_folder_read(save_folder, path.string), newer = {0};
        buffer_add(&newer, file.data, file.size);
        memcpy(replay_file_find(&newer, CHANGES[i].ours), CHANGES[i].theirs,
               strlen(CHANGES[i].theirs));
        replay_file_mend(&newer);
        save_folder_write(save_folder, path.string, newer.data, newer.size);
        assert_null(saves_open_ghost(save_folder->saves, &spec));
        const Notice notice = next_notice(save_folder->saves);
        assert_contains(notice.string, "cannot be played");
        assert_contains(notice.string, CHANGES[i].reason);
        assert_int_equal(save_folder_reopen(save_folder)->replays.count, 1);
        save_folder_write(save_folder, path.string, file.data, file.size);
        buffer_free(&newer);
        buffer_free(&file);
    }
}

static void the_parts_explained_in_two_windows_add_up(void **state) {
    SaveFolder *save_folder = *state;
    Saves *other = saves_open(save_folder->folder);
    saves_mark_explained(save_folder->saves, PART_BIT(PART_SPRING) | PART_BIT(PART_ICE));
    saves_mark_explained(other, PART_BIT(PART_LIFT));
    saves_close(other);
    assert_int_equal(save_folder_reopen(save_folder)->explained,
                     PART_BIT(PART_SPRING) | PART_BIT(PART_ICE) | PART_BIT(PART_LIFT));
}

static void there_is_much_to_lose_after_three_runs_or_five_minutes(void **state) {
    SaveFolder *save_folder = *state;
    Profile *profile = (Profile *)saves_profile(save_folder->saves);
    for (int run = 1; run <= 3; run++) {
        pretend(save_folder->saves, save_folder->run, 100, 3, ASSIST_NONE);
        assert_int_equal(profile_has_much_to_lose(profile), run == 3);
    }
    profile->totals = (Totals){.runs = 1, .ticks = (uint64_t)5 * 60 * TICKS_PER_SECOND};
    assert_true(profile_has_much_to_lose(profile));
}

static void a_level_takes_new_bests_once_the_rules_have_changed(void **state) {
    Shelf *shelf = saves_shelf(((SaveFolder *)*state)->saves);
    ShelfLevel trial = {.id = 1, .origin = ORIGIN_TRIAL, .text_hash = 1, .course = 10};
    Error error;
    Buffer old = {0};
    assert_true(shelf_record(shelf, &trial, 500, MEDAL_GOLD, (Text){0}, &error));
    shelf_export(shelf, &old);
    trial.course = 11;
    assert_true(shelf_record(shelf, &trial, 200, MEDAL_BRONZE, (Text){0}, &error));
    assert_true(shelf_import(shelf, (Text){old.data, old.size}, &error));
    assert_int_equal(shelf_level_best(shelf_find(shelf, 1)), 200);
    assert_int_equal(shelf_level_medal(shelf_find(shelf, 1)), MEDAL_BRONZE);

    trial.text_hash = trial.course = 3; // as if it had been edited in another window
    assert_false(shelf_record(shelf, &trial, 900, MEDAL_GOLD, (Text){0}, &error));
    buffer_free(&old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(the_parts_explained_in_two_windows_add_up),
        SAVE_FOLDER_TEST(bests_and_totals_last_and_a_tie_is_no_new_best),
        SAVE_FOLDER_TEST(assists_and_changed_tuning_rank_apart),
        SAVE_FOLDER_TEST(the_autopilot_levels_and_reflex_restarts_count_for_nothing),
        SAVE_FOLDER_TEST(daily_is_ranked_by_day_too),
        SAVE_FOLDER_TEST(a_mission_carries_across_runs_and_is_replaced_when_done),
        cmocka_unit_test(a_streak_begins_again_at_a_bump_and_is_not_carried),
        cmocka_unit_test(missions_of_a_kind_grow_and_places_never_share_one),
        SAVE_FOLDER_TEST(coins_buy_a_look_once_and_only_what_is_had_can_be_worn),
        SAVE_FOLDER_TEST(three_missions_earn_a_rank_and_its_unlock_is_told_once),
        SAVE_FOLDER_TEST(each_runner_has_its_own_bests_and_ghosts),
        cmocka_unit_test(every_look_and_runner_has_a_rank_or_a_price),
        cmocka_unit_test(a_best_keeps_the_furthest_run_and_the_best_medal_and_a_streak_counts_days),
        SAVE_FOLDER_TEST(the_last_the_best_and_each_ghost_are_kept_and_no_other_file),
        cmocka_unit_test(replays_of_old_rules_stay_unless_they_take_over_half_of_a_full_shelf),
        cmocka_unit_test(the_shelf_is_bounded_and_forgets_the_course_run_longest_ago),
        SAVE_FOLDER_TEST(a_run_that_is_left_verifies_and_its_ghost_keeps_to_its_path),
        SAVE_FOLDER_TEST(a_damaged_ghost_is_set_aside_and_the_next_run_takes_its_place),
        SAVE_FOLDER_TEST(the_default_folder_follows_xdg_and_there_may_be_none),
        SAVE_FOLDER_TEST(a_newer_versions_ghost_is_left_as_it_is),
        SAVE_FOLDER_TEST(there_is_much_to_lose_after_three_runs_or_five_minutes),
        SAVE_FOLDER_TEST(a_level_takes_new_bests_once_the_rules_have_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
