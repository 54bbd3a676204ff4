// The editor as a maker drives it, and what becomes of the level meanwhile.
#include "editor/editor_rig.h"
#include "main/cli/level_files.h"

static void the_verdict_marks_a_gap_and_clears_once_it_is_mended(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    rig_choose(&rig, "Make");
    rig_choose(&rig, "Side view");
    const Judge *judge = &rig.screens->editor->judge;
    assert_string_equal(rig_await_verdict(&rig, judge), "Fair");
    rig_choose(&rig, "Erase");
    rig_stroke(&rig, 10.5, 2.5, 40.5, 0.5);
    assert_string_equal(judge_words(judge).heading, "Checking...");
    assert_string_equal(rig_await_verdict(&rig, judge), "Not fair");
    assert_between(judge->verdict.check.failure.at, 8, 41);
    rig_choose(&rig, "Ground");
    rig_stroke(&rig, 15.5, 2.5, 40.5, 0.5);
    assert_string_equal(rig_await_verdict(&rig, judge), "Fair");
    assert_true(judge->route.complete);
    assert_between(judge->route.take_offs[0].opens.x, 2.5, 11);
    rig_choose(&rig, "Undo");
    assert_string_equal(rig_await_verdict(&rig, judge), "Not fair");
    rig_close(&rig);
}

static void one_press_plays_and_one_returns_with_the_trail(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    EditorScreen *editor = rig_edit(&rig, PLAIN, NULL);
    put_thorn(&rig, 30.5);
    rig_tap(&rig, BUTTON_KEY_SPACE);
    rig_frames(&rig, 30);
    assert_true(play_is_played(rig.screens->play));
    rig_tap(&rig, BUTTON_KEY_ESCAPE);
    assert_null(rig.screens->play);
    assert_true(editor->trail.count > 5 && !editor->trail.has_died);

    for (int push = 0; push < 3; push++)
        rig_tap(&rig, BUTTON_KEY_RIGHT);
    rig_choose(&rig, "Play");
    for (int frame = 0; frame < 600 && rig.screens->play; frame++)
        rig_frames(&rig, 1);
    assert_null(rig.screens->play);
    assert_true(editor->trail.has_died);
    assert_between(editor->trail.at[0].x, 10, 28);
    assert_near(editor->trail.at[editor->trail.count - 1].x, 30, 1);
    assert_int_equal(saves_profile(rig.context.saves)->totals.runs, 0);
    rig_close(&rig);
}

static void two_windows_on_one_level_both_keep_their_work(void **state) {
    Rig first, second;
    rig_boot_on(&first, *state);
    rig_edit(&first, PLAIN, NULL);
    put_thorn(&first, 10.5);
    rig_frames(&first, 61);
    rig_boot_on(&second, *state);
    rig_choose(&second, "Levels");
    rig_choose(&second, "Edit");
    put_thorn(&second, 20.5);
    rig_close(&second);
    put_thorn(&first, 30.5);
    rig_frames(&first, 61);
    expect_kept(&first, 0, "spike 30 3");
    expect_kept(&first, 1, "spike 20 3");
    rig_close(&first);
}

static void edit_file(Rig *rig, const SaveFolder *folder, EditedFile *edited) {
    const Path path = path_in(folder->folder, "my.level");
    LevelPick pick;
    rig_boot_on(rig, folder);
    assert_true(edited_file_open(edited, &(Options){.operand = path.string}, &pick));
    screens_open_level(rig->screens, pick, &edited->file);
    rig_draw(rig);
}

static void expect_file(const SaveFolder *folder, const char *name, const char *text) {
    Buffer file = save_folder_read(folder, name);
    assert_contains(file.data, text);
    buffer_free(&file);
}

static void a_file_is_written_when_asked_and_never_over_anothers_change(void **state) {
    static const char MINE[] = "// Mine.\n.S......F\n#########\n", THEIRS[] = ".S.F\n####\n";
    Rig rig;
    EditedFile edited;
    save_folder_write(*state, "my.level", MINE, strlen(MINE));
    edit_file(&rig, *state, &edited);
    rig_choose(&rig, "Thorns");
    rig_stroke(&rig, 5.5, 1.5, 5.5, 1.5);
    rig_close(&rig);
    buffer_free(&edited.path);
    expect_file(*state, "my.level", MINE);

    edit_file(&rig, *state, &edited);
    assert_true(rig_was_told(&rig, "had not saved"));
    rig_choose(&rig, "Save");
    expect_file(*state, "my.level", "\n.S...^..");
    assert_null(shelf_at(rig_shelf(&rig), 0));

    save_folder_write(*state, "my.level", THEIRS, strlen(THEIRS));
    rig_choose(&rig, "Undo");
    rig_choose(&rig, "Save");
    assert_true(rig_was_told(&rig, "my-2.level, since another program"));
    expect_file(*state, "my.level", THEIRS);
    expect_file(*state, "my-2.level", "\n.S......");
    rig_close(&rig);
    buffer_free(&edited.path);
}

static void a_draft_is_not_taken_up_over_a_file_that_has_changed(void **state) {
    static const char FIRST[] = "finish 40\r\npart solid -2 0 -1 50 3 1\r\nstart 1 3 0\r\n";
    static const char LATER[] =
        "// Later.\r\nfinish 45\r\npart solid -2 0 -1 50 3 1\r\nstart 1 3 0\r\n";
    Rig rig;
    EditedFile edited;
    for (int visit = 0; visit < 3; visit++) {
        if (visit < 2)
            save_folder_write(*state, "my.level", visit ? LATER : FIRST,
                              strlen(visit ? LATER : FIRST));
        edit_file(&rig, *state, &edited);
        assert_int_equal(rig_was_told(&rig, "another version"), visit == 1);
        if (visit == 1) {
            put_thorn(&rig, 20.5);
            rig_choose(&rig, "Save");
            expect_file(*state, "my.level", LATER);
            expect_file(*state, "my.level", "spike 20 3 -1 21 4 1\r\n");
            expect_kept(&rig, 0, "spike 10 3");
        }
        if (visit < 2)
            put_thorn(&rig, visit ? 30.5 : 10.5);
        else
            assert_contains(rig.screens->editor->draft.text.data, "spike 30 3");
        rig_close(&rig);
        buffer_free(&edited.path);
    }
}

static void a_level_that_cannot_be_kept_is_not_left_without_a_word(void **state) {
    Rig rig;
    save_folder_write(*state, "levels", "in the way", 10);
    rig_boot_on(&rig, *state);
    rig_edit(&rig, PLAIN, NULL);
    put_thorn(&rig, 30.5);
    rig_frames(&rig, 61);
    assert_true(rig_was_told(&rig, "not being kept"));
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_QUIT});
    assert_false(rig.context.wants_to_quit);
    rig_choose(&rig, "Share it");
    assert_memory_equal(rig.context.to_copy.data, "SF1", 3);
    rig_close(&rig);
}

static void two_fingers_pan_and_zoom_and_draw_nothing(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    const EditorScreen *editor = rig_edit(&rig, PLAIN, NULL);
    const EditorCamera before = editor->camera;
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 1, (Point){600, 300});
    rig_finger(&rig, PLATFORM_FINGER_DOWN, 2, (Point){700, 300});
    rig_finger(&rig, PLATFORM_FINGER_MOVE, 1, (Point){300, 300});
    rig_finger(&rig, PLATFORM_FINGER_MOVE, 2, (Point){500, 300});
    rig_finger(&rig, PLATFORM_FINGER_UP, 2, (Point){500, 300});
    rig_finger(&rig, PLATFORM_FINGER_UP, 1, (Point){300, 300});
    assert_near(editor->camera.pixel, before.pixel / 2, 1e-6);
    assert_true(editor->camera.centre.x > before.centre.x + 3);
    assert_int_equal(editor->draft.edit_count, 0);
    rig_close(&rig);
}

static void shift_that_is_let_go_over_a_page_is_no_longer_held(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    const EditorScreen *editor = rig_edit(&rig, PLAIN, NULL);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_PRESS, .button = BUTTON_KEY_LEFT_SHIFT});
    rig_tap(&rig, BUTTON_KEY_TAB);
    assert_int_equal(editor->page, EDITOR_PALETTE);
    assert_true(editor->holds_shift);
    rig_send(&rig, (PlatformEvent){.kind = PLATFORM_RELEASE, .button = BUTTON_KEY_LEFT_SHIFT});
    assert_false(editor->holds_shift);
    rig_close(&rig);
}

static void expect_room(const Rig *rig, const Menu *menu, float least) {
    const Rect screen = {0, 0, (float)rig->width + 1, (float)rig->height + 1};
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const Rect rect = item->rect;
        if (fminf(rect.width, rect.height) < least ||
            !rect_contains(screen, (Point){rect.x, rect.y}) ||
            !rect_contains(screen, (Point){rect.x + rect.width, rect.y + rect.height}))
            fail_msg("%s is %.0f by %.0f at %.0f, %.0f", item->name, rect.width, rect.height,
                     rect.x, rect.y);
    }
}

static void every_page_fits_every_screen_with_room_for_a_thumb(void **state) {
    Rig rig;
    rig_boot_on(&rig, *state);
    for (View view = 0; view < VIEW_COUNT; view++) {
        EditorScreen *editor = rig_edit(&rig, template_text(view).at, NULL);
        for (EditorPage page = EDITOR_LEVEL_VIEW; page <= EDITOR_DETAILS; page++)
            for (int upright = 0; upright < 2; upright++) {
                editor->page = page;
                rig.width = upright ? 390 : 844;
                rig.height = upright ? 700 : 340;
                rig.context.canvas->finger = 44;
                rig_draw(&rig);
                expect_room(&rig, editor_menu(editor), page == EDITOR_LEVEL_VIEW ? 40 : 36);
            }
    }
    rig_close(&rig);
}

static void a_stretch_of_a_seed_opens_fair(void **state) {
    for (uint32_t views = 0; views <= VIEW_COUNT; views++) {
        Rig rig;
        rig_boot_on(&rig, *state);
        rig.screens->title->choices.views = views;
        rig_choose(&rig, "Make");
        rig_send(&rig, (PlatformEvent){.kind = PLATFORM_TEXT, .text = "acorn"});
        rig_find(&rig, screens_menu(rig.screens), "From");
        rig.screens->title->page->menu.focus = 5;
        for (int step = 0; step < 6; step++)
            rig_tap(&rig, BUTTON_KEY_RIGHT);
        rig_choose(&rig, "Edit 300 m of it");
        while (!rig.screens->editor) {
            rig_draw(&rig);
            rig_idle(&rig, 10000);
        }
        const Level *level = &rig.screens->editor->draft.level;
        assert_string_equal(level->name, "acorn, 600 m");
        assert_between(level->start.x, 600, 900);
        assert_between(level->finish - level->start.x, 300, 700);
        assert_string_equal(rig_await_verdict(&rig, &rig.screens->editor->judge), "Fair");
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_FOLDER_TEST(the_verdict_marks_a_gap_and_clears_once_it_is_mended),
        SAVE_FOLDER_TEST(one_press_plays_and_one_returns_with_the_trail),
        SAVE_FOLDER_TEST(two_windows_on_one_level_both_keep_their_work),
        SAVE_FOLDER_TEST(a_file_is_written_when_asked_and_never_over_anothers_change),
        SAVE_FOLDER_TEST(a_draft_is_not_taken_up_over_a_file_that_has_changed),
        SAVE_FOLDER_TEST(a_level_that_cannot_be_kept_is_not_left_without_a_word),
        SAVE_FOLDER_TEST(two_fingers_pan_and_zoom_and_draw_nothing),
        SAVE_FOLDER_TEST(shift_that_is_let_go_over_a_page_is_no_longer_held),
        SAVE_FOLDER_TEST(every_page_fits_every_screen_with_room_for_a_thumb),
        SAVE_FOLDER_TEST(a_stretch_of_a_seed_opens_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
