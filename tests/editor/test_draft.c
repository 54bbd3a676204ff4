// Edits of a level's text: every tool in every view, undo, and what an edit leaves alone.
#include <string.h>

#include "app/editor/selection.h"
#include "app/levels/templates.h"
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/course/check.h"
#include "core/generator/generator.h"
#include "support/check.h"

enum {
    EDITS = 60
};

static void open_draft(Draft *draft, Text text) {
    Error error;
    if (!draft_open(draft, text, &error))
        fail_msg("%s", error.message);
}

static const Tool *tool_named(const char *name, View view) {
    const Tool *tool = TOOLS;
    while (strcmp(tool->name, name) != 0 || !tool_is_in(tool, view))
        tool++;
    return tool;
}

static void place(Draft *draft, const Tool *tool, Stroke stroke) {
    Error error;
    if (!tool_place(tool, &stroke, draft, &error))
        fail_msg("%s in %s: %s", tool->name, view_name(stroke.view), error.message);
}

static Stroke random_stroke(const Draft *draft, Rng *rng) {
    const double x = rng_between(rng, -5, draft->level.finish + 15);
    const View view = level_view_at(&draft->level, x);
    const Vec3 ground = draft_ground_near(draft, (Vec3){x, 3, 0});
    const Vec3 from = view == VIEW_SIDE ? (Vec3){x, rng_between(rng, -1, 12), 0}
                                        : (Vec3){x, ground.y, rng_between(rng, -5, 5)};
    const double across = rng_between(rng, -5, 5);
    const Vec3 by = {rng_between(rng, -8, 16), view == VIEW_SIDE ? across : 0,
                     view == VIEW_SIDE ? 0 : across};
    return (Stroke){view, from, rng_chance(rng, 0.3) ? from : vec_add(from, by),
                    (size_t)rng_int(rng, 0, 19)};
}

// It may be refused, or change nothing.
static void edit_at_random(Draft *draft, Rng *rng) {
    const Stroke stroke = random_stroke(draft, rng);
    const Vec3 way = stroke.view == VIEW_SIDE ? (Vec3){0, 0, -1} : (Vec3){0, -1, 0};
    const Tool *tool = &TOOLS[rng_int(rng, FIRST_PLACING_TOOL, (int32_t)TOOL_COUNT - 1)];
    const int32_t kind = rng_int(rng, 0, 9);
    Error error;
    for (size_t i = 0; i < draft->thing_count; i++)
        draft->things[i].is_selected = rng_chance(rng, 0.2);
    if (kind == 0)
        selection_erase(draft, &stroke, way);
    else if (kind == 1)
        selection_move(draft, selection_step(&stroke));
    else if (kind == 2)
        selection_apply(draft,
                        &SELECTION_ACTIONS[rng_int(rng, 0, (int32_t)SELECTION_ACTION_COUNT - 1)],
                        stroke.view);
    else if (kind == 3)
        (void)(rng_chance(rng, 0.5)
                   ? draft_set_name(draft, "a // \"b\" #c", &error)
                   : draft_set_key(draft, "speed", rng_chance(rng, 0.5) ? "11" : NULL, &error));
    else if (tool_is_in(tool, stroke.view))
        (void)tool_place(tool, &stroke, draft, &error);
    (void)draft_commit(draft, &error);
}

static void expect_text(const Draft *draft, const Buffer *text) {
    Level read;
    Buffer shown = {0}, again = {0};
    assert_string_equal(draft->text.data, text->data);
    assert_true(level_read(&read, draft_text(draft), &(Error){0}));
    level_write(&draft->level, &shown);
    level_write(&read, &again);
    assert_string_equal(shown.data, again.data);
    level_free(&read);
    buffer_free(&shown);
    buffer_free(&again);
}

TEST(random_edits_undos_and_redos_always_return_to_the_same_level) {
    size_t steps = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        Rng rng = rng_stream(seed, "edits", 0);
        Draft draft;
        open_draft(&draft, template_text((View)(seed % VIEW_COUNT)));
        Buffer texts[EDITS + 1] = {{0}};
        buffer_print(&texts[0], "%s", draft.text.data);
        for (int edit = 0; edit < EDITS; edit++) {
            const size_t before = draft.done;
            edit_at_random(&draft, &rng);
            assert_in_range(draft.done, before, before + 1);
            if (draft.done > before) {
                texts[draft.done].size = 0;
                buffer_print(&texts[draft.done], "%s", draft.text.data);
            }
            for (int32_t back = rng_int(&rng, -12, 3);
                 back > 0 && (rng_chance(&rng, 0.7) ? draft_undo : draft_redo)(&draft); back--)
                expect_text(&draft, &texts[draft.done]);
            expect_text(&draft, &texts[draft.done]);
        }
        steps += draft.edit_count;
        while (draft_undo(&draft))
            expect_text(&draft, &texts[draft.done]);
        assert_int_equal(draft.done, 0);
        while (draft_redo(&draft))
            expect_text(&draft, &texts[draft.done]);
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            buffer_free(&texts[i]);
        draft_free(&draft);
    }
    assert_true(steps > 24 * EDITS / 5);
}

TEST(a_tap_or_a_drag_of_each_tool_places_something) {
    for (View view = 0; view < VIEW_COUNT; view++)
        for (const Tool *tool = &TOOLS[FIRST_PLACING_TOOL]; tool < TOOLS + TOOL_COUNT; tool++)
            for (int drags = 0; drags < 2 && tool_is_in(tool, view); drags++) {
                Draft draft;
                open_draft(&draft, template_text(view));
                const Vec3 from = {20.3, draft.level.start.y + (view == VIEW_SIDE ? 0.4 : 0), 0};
                const Vec3 by = {9 * drags, view == VIEW_SIDE ? 2 * drags : 0,
                                 view == VIEW_SIDE ? 0 : 2 * drags};
                place(&draft, tool, (Stroke){view, from, vec_add(from, by), 0});
                if (draft.done != 1)
                    fail_msg("%s changes nothing in %s", tool->name, view_name(view));
                draft_free(&draft);
            }
}

static void expect_fair(const Draft *draft, const char *what) {
    const ProofFailure failure =
        check_course(&draft->spec, &(CheckRequest){.metres = INFINITY}).failure;
    if (failure.reason != REASON_NONE)
        fail_msg("%s: %s", what, failure.words);
}

TEST(each_stamp_is_fair_on_plain_ground) {
    for (View view = 0; view < VIEW_COUNT; view++) {
        size_t phrase = 0;
        for (; generator_phrase_name(view, phrase); phrase++) {
            Draft draft;
            open_draft(&draft, template_text(view));
            const Vec3 at = {25, draft.level.start.y, 0};
            place(&draft, tool_named("Stamp", view), (Stroke){view, at, at, phrase});
            expect_fair(&draft, generator_phrase_name(view, phrase));
            draft_free(&draft);
        }
        assert_true(phrase >= 20);
    }
}

TEST(gates_at_the_end_join_the_views_in_a_fair_level) {
    static const char *const GATES[VIEW_COUNT] = {
        [VIEW_SIDE] = "To side", [VIEW_LANES] = "To lanes", [VIEW_WALLS] = "To walls"};
    for (uint32_t first = 0; first < VIEW_COUNT; first++)
        for (uint32_t way = 1; way < VIEW_COUNT; way++) {
            Draft draft;
            open_draft(&draft, template_text((View)first));
            for (uint32_t gate = 0; gate < VIEW_COUNT; gate++) {
                const View view = (View)((first + gate * way) % VIEW_COUNT),
                           to = (View)((view + way) % VIEW_COUNT);
                const Vec3 at = draft_ground_near(&draft, (Vec3){draft.level.finish - 8, 3, 0});
                place(&draft, tool_named(GATES[to], view), (Stroke){view, at, at, 0});
                assert_int_equal(level_view_at(&draft.level, draft.level.finish), to);
                expect_fair(&draft, GATES[to]);
            }
            draft_free(&draft);
        }
}

TEST(an_edit_leaves_comments_and_spelling_as_they_were) {
    static const char TEXT[] =
        "// My hill.\nVIEW=side\nset jump_height = 2.50 // lower\n\nstart 2.50 3 0\nfinish 57\n"
        "  part solid 0 0 -1 60 3 1   // the ground\n// A prize.\ncoin 30.0 5.50 0 // high\n";
    Draft draft;
    open_draft(&draft, text_of(TEXT));
    assert_string_equal(draft.text.data, TEXT);
    place(&draft, tool_named("Thorns", VIEW_SIDE),
          (Stroke){VIEW_SIDE, {20.5, 3.5, 0}, {20.5, 3.5, 0}, 0});
    assert_memory_equal(draft.text.data, TEXT, strlen(TEXT));
    selection_erase(&draft, &(Stroke){VIEW_SIDE, {40.5, 0.5, 0}, {42.5, 2.5, 0}, 0},
                    (Vec3){0, 0, -1});
    selection_erase(&draft, &(Stroke){VIEW_SIDE, {29, 5.5, 0}, {31, 5.5, 0}, 0}, (Vec3){0, 0, -1});
    assert_true(draft_commit(&draft, &(Error){0}));
    assert_null(strstr(draft.text.data, "coin"));
    static const char *const KEPT[] = {
        "// My hill.\nVIEW=side\nset jump_height = 2.50 // lower\n\nstart 2.50 3 0\n",
        "// the ground", "// A prize.", "// high"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++)
        assert_contains(draft.text.data, KEPT[i]);
    draft_free(&draft);
}

TEST(a_map_is_written_back_as_a_map) {
    Draft draft;
    Buffer file = {0};
    open_draft(&draft, text_of("// Mine.\nspeed = 9\n.S......F\n#########\n"));
    place(&draft, tool_named("Thorns", VIEW_SIDE),
          (Stroke){VIEW_SIDE, {5.5, 1.5, 0}, {5.5, 1.5, 0}, 0});
    draft_write_file(&draft, &file);
    assert_contains(file.data, "// Mine.\nspeed = 9\nmap:\n........F");
    assert_contains(file.data, "\n.S...^..");
    buffer_free(&file);
    draft_free(&draft);
}

TEST(the_finish_follows_the_ground_until_it_is_put_by_hand) {
    Draft draft;
    open_draft(&draft, template_text(VIEW_SIDE));
    place(&draft, tool_named("Ground", VIEW_SIDE),
          (Stroke){VIEW_SIDE, {64.5, 0.5, 0}, {89.5, 2.5, 0}, 0});
    assert_near(draft.level.finish, 87, 0);
    place(&draft, tool_named("Finish", VIEW_SIDE), (Stroke){VIEW_SIDE, {70, 4, 0}, {70, 4, 0}, 0});
    place(&draft, tool_named("Ground", VIEW_SIDE),
          (Stroke){VIEW_SIDE, {90.5, 0.5, 0}, {99.5, 2.5, 0}, 0});
    assert_near(draft.level.finish, 70, 0);
    Error error;
    assert_false(tool_place(tool_named("To lanes", VIEW_SIDE),
                            &(Stroke){VIEW_SIDE, {20, 4, 0}, {20, 4, 0}, 0}, &draft, &error));
    assert_contains(error.message, "further on");
    draft_free(&draft);
}

TEST(an_edit_that_would_bury_the_runner_is_refused) {
    Draft draft;
    Error error;
    open_draft(&draft, template_text(VIEW_SIDE));
    assert_false(tool_place(tool_named("Ground", VIEW_SIDE),
                            &(Stroke){VIEW_SIDE, {0, 3.5, 0}, {6, 8, 0}, 0}, &draft, &error));
    assert_contains(error.message, "start");
    assert_string_equal(draft.text.data, template_text(VIEW_SIDE).at);
    draft_free(&draft);
}

TEST(a_coin_and_the_start_take_up_no_cells) {
    Draft draft;
    Error error;
    open_draft(&draft, template_text(VIEW_SIDE));
    const size_t count = draft.thing_count;
    place(&draft, tool_named("Coins", VIEW_SIDE),
          (Stroke){VIEW_SIDE, {10.5, 1.5, 0}, {10.5, 1.5, 0}, 0});
    assert_int_equal(draft.thing_count, count + 1);
    assert_contains(draft.text.data, "part solid 0 0 -1 60 3 1");
    assert_false(tool_place(tool_named("Ground", VIEW_SIDE),
                            &(Stroke){VIEW_SIDE, {0, 1.5, 0}, {6, 8, 0}, 0}, &draft, &error));
    assert_null(strstr(error.message, "has no start"));
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_undos_and_redos_always_return_to_the_same_level),
        cmocka_unit_test(a_tap_or_a_drag_of_each_tool_places_something),
        cmocka_unit_test(each_stamp_is_fair_on_plain_ground),
        cmocka_unit_test(gates_at_the_end_join_the_views_in_a_fair_level),
        cmocka_unit_test(an_edit_leaves_comments_and_spelling_as_they_were),
        cmocka_unit_test(a_map_is_written_back_as_a_map),
        cmocka_unit_test(the_finish_follows_the_ground_until_it_is_put_by_hand),
        cmocka_unit_test(an_edit_that_would_bury_the_runner_is_refused),
        cmocka_unit_test(a_coin_and_the_start_take_up_no_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
