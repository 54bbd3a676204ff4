// Quests, the shop, and an adventure from plaza to plaza.
#include "core/autopilot/autopilot.h"
#include "core/replay/recorder.h"
#include "core/replay/verify.h"
#include "support/check.h"
#include "support/play.h"

static const char *text_of_quest(Stat stat, uint32_t target, Condition condition) {
    static QuestText text;
    text = quest_text(&(Quest){.stat = stat, .target = target, .condition = condition});
    return text.string;
}

TEST(quests_read_as_english) {
    assert_string_equal(text_of_quest(STAT_DEER, 1, CONDITION_NONE), "Leap a deer");
    assert_string_equal(text_of_quest(STAT_DEER, 3, CONDITION_NO_BUMP),
                        "Leap 3 deer without a bump");
    assert_string_equal(text_of_quest(STAT_ARCHES, 1, CONDITION_NONE),
                        "Slide under an arch or rail");
    assert_string_equal(text_of_quest(STAT_WALL_METRES, 40, CONDITION_NONE),
                        "Run 40 metres on walls");
    assert_string_equal(text_of_quest(STAT_LANES_COINS, 20, CONDITION_NONE),
                        "Gather 20 coins in the lanes");
    assert_string_equal(text_of_quest(STAT_PLAZAS, 1, CONDITION_NO_AIR_JUMP),
                        "Reach the next town without an air jump");
}

TEST(the_witness_completes_every_offer_and_offers_rise_with_difficulty) {
    Stats witness = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        witness.of[stat] = stat == STAT_BUMPS || stat == STAT_DASHES ? 0
                           : stat == STAT_PLAZAS                     ? 1
                                                                     : 60;
    Rng rng = rng_stream(1, "test", 0);
    double last_efforts = 0, last_discounts = 0;
    bool seen[STAT_COUNT] = {0};
    for (uint32_t plaza = 1; plaza <= LAST_PLAZA; plaza += 3) {
        double efforts = 0, discounts = 0;
        for (int board = 0; board < 200; board++) {
            witness.of[STAT_AIR_JUMPS] = board % 2 ? 0 : 60;
            Quest quests[QUESTS_OFFERED];
            assert_int_equal(
                quests_offer(quests, &rng, quest_difficulty(plaza), &witness, board % 2), 3);
            for (Quest *quest = quests; quest < quests + QUESTS_OFFERED; quest++) {
                assert_true(quest_follow(quest, &(Stats){0}, &witness));
                assert_in_range(quest->discount, 8, 40);
                efforts += quest_effort(quest);
                discounts += quest->discount;
                seen[quest->stat] = true;
            }
        }
        assert_true(efforts > last_efforts && discounts > last_discounts);
        last_efforts = efforts;
        last_discounts = discounts;
    }
    int kinds = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        kinds += seen[stat];
    assert_true(kinds >= 10);
}

TEST(a_forbidden_move_fails_a_quest_only_before_it_is_done) {
    Quest early = {.stat = STAT_COINS, .target = 5, .condition = CONDITION_NO_BUMP}, late = early;
    assert_false(
        quest_follow(&early, &(Stats){0}, &(Stats){.of = {[STAT_COINS] = 4, [STAT_BUMPS] = 1}}));
    assert_int_equal(early.state, QUEST_FAILED);
    assert_true(quest_follow(&late, &(Stats){0}, &(Stats){.of = {[STAT_COINS] = 5}}));
    quest_follow(&late, &(Stats){0}, &(Stats){.of = {[STAT_COINS] = 5, [STAT_BUMPS] = 1}});
    assert_int_equal(late.state, QUEST_DONE);
}

TEST(discounts_add_up_and_last_until_a_purchase) {
    Adventure adventure = {.progress = {.at.plaza = 1, .coins = 100, .discount = 10},
                           .in_plaza = true,
                           .quest_count = 3,
                           .quests = {{.discount = 20, .state = QUEST_DONE},
                                      {.discount = 7},
                                      {.discount = 9, .state = QUEST_DONE}}};
    for (uint8_t quest = 0; quest < 3; quest++)
        adventure_choose(&adventure, CHOICE_QUEST + quest);
    assert_int_equal(adventure.progress.taken, 3); // no third
    adventure_settle(&adventure);
    const AdventureSave *progress = &adventure.progress;
    assert_int_equal(progress->discount, 30);
    assert_int_equal(shop_price(progress, POWERUP_SHIELD), 28);
    assert_true(adventure_choose(&adventure, CHOICE_BUY + POWERUP_SHIELD));
    assert_true(adventure_save_purse(progress) == 72 && progress->coins == 100 &&
                !progress->discount);
    assert_false(adventure_choose(&adventure, CHOICE_BUY + POWERUP_SHIELD)); // now 120
    assert_false(adventure_allows(&adventure, CHOICE_RETIRE) || adventure_allows(&adventure, 255));
}

static void assert_verifies(const Buffer *file) {
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, (Text){file->data, file->size}, &error));
    assert_int_equal(replay_verify(&replay).failure, VERIFY_NONE);
    replay_free(&replay);
}

static void step(Run *run, Recorder *recorder, Input input) {
    run_step(run, input);
    recorder_step(recorder, input);
    assert_int_equal(run->result, RESULT_RUNNING);
}

TEST(an_adventure_reaches_a_plaza_and_goes_on_alike_when_resumed_there) {
    const CourseSpec spec = {
        .seed = "2", .all_views = true, .mode = MODE_ADVENTURE, .tuning = tuning_default()};
    Run *runs[2] = {run_create(&spec)};
    Buffer files[2] = {{0}}, saved = {0};
    Recorder *recorders[2] = {recorder_create(runs[0], recorder_add_to_buffer, &files[0])};
    Autopilot *autopilot = autopilot_create(runs[0], 0);
    while (!runs[0]->adventure.in_plaza)
        step(runs[0], recorders[0], autopilot_input(autopilot));
    autopilot_destroy(autopilot);
    assert_between(runs[0]->tick * TICK_SECONDS, 60, 90);
    const uint64_t score = run_score(runs[0]);
    step(runs[0], recorders[0], (Input){.choice = CHOICE_QUEST + 1});
    step(runs[0], recorders[0], (Input){.choice = CHOICE_BUY + POWERUP_HEAD_START});
    assert_true(runs[0]->events == EVENT_BIT(EVENT_PURCHASE) && run_score(runs[0]) == score);

    adventure_save_put(&saved, &runs[0]->adventure.progress);
    Bytes bytes = {{saved.data, saved.size}, false};
    const AdventureSave progress = adventure_save_take(&bytes);
    assert_false(bytes.failed);
    runs[1] = run_resume(&spec, &progress);
    recorders[1] = recorder_create(runs[1], recorder_add_to_buffer, &files[1]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(runs[i]->adventure.quest_count, 3);
        step(runs[i], recorders[i], (Input){.choice = CHOICE_LEAVE});
        while (runs[i]->scripted_move.kind)
            step(runs[i], recorders[i], (Input){0});
        recorder_finish(recorders[i]);
        assert_verifies(&files[i]);
    }
    assert_string_equal(quest_text(&runs[0]->adventure.quests[1]).string,
                        quest_text(&runs[1]->adventure.quests[1]).string);
    assert_true(adventure_has_taken(&runs[1]->adventure, 1) &&
                runs[1]->metres > progress.at.x + 60);
    assert_int_equal(runner_hash(0, &runs[0]->runner), runner_hash(0, &runs[1]->runner));
    assert_true(runs[0]->score == runs[1]->score && runs[0]->coins == runs[1]->coins);
    for (int i = 0; i < 2; i++) {
        run_destroy(runs[i]);
        buffer_free(&files[i]);
    }
    buffer_free(&saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quests_read_as_english),
        cmocka_unit_test(the_witness_completes_every_offer_and_offers_rise_with_difficulty),
        cmocka_unit_test(a_forbidden_move_fails_a_quest_only_before_it_is_done),
        cmocka_unit_test(discounts_add_up_and_last_until_a_purchase),
        cmocka_unit_test(an_adventure_reaches_a_plaza_and_goes_on_alike_when_resumed_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
