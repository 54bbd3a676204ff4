// A screen with no window, driven by made-up events and frame times.
#pragma once

#include <string.h>

#include "app/screens/play_screen_internal.h"
#include "app/screens/screen_manager.h"
#include "core/base/memory.h"
#include "core/level/level.h"
#include "support/check.h"
#include "support/checkpoint.h"
#include "support/saved_adventure.h"

#define RIG_FRAME_SECONDS (1.0 / 60)
#define RIG_RESULTS_GUARD_FRAMES (RESULTS_GUARD_TICKS / 2)
// After so many frames, another press of the same button is not the second half of a double one.
#define RIG_DOUBLE_PRESS_FRAMES 37

// Without a jump, the runner dies in about a second.
#define RIG_THORNS                                                                                 \
    ".S.............^^.....\n"                                                                     \
    "######################\n"

// About five seconds of plain running.
#define RIG_MEADOW                                                                                 \
    ".S..........................................................\n"                               \
    "############################################################\n"

// In first person, with room to run any way for a minute.
#define RIG_OPEN_FLOOR "view = walls\nstart 0 0 0 0\nbox -900 -1 -900  900 0 900\nfinish 890\n"

typedef struct {
    AppContext context;
    Screen screen;
    Level level;
    PlayScreen *play;
    ScreenManager *screens;
    int32_t width, height;
} Rig;

// The runs that the play screen has reported.
static struct {
    uint32_t count;
    uint64_t last_hash;
} rig_reports;

static inline void rig_note_report(const Run *run) {
    rig_reports.count++;
    rig_reports.last_hash = run_hash(run);
}

static inline void rig_open(Rig *rig) {
    *rig = (Rig){.context = context_create(QUALITY_LOW), .width = 1280, .height = 720};
    rig_reports.count = 0;
}

// Opens the rig with a play screen on `map`, or on the options' seed if that is NULL.
static inline void rig_open_play(Rig *rig, const char *map, PlayOptions options) {
    rig_open(rig);
    if (map) {
        Error error;
        assert_true(level_read(&rig->level, text_of(map), &error));
        options.course.level = &rig->level;
    }
    options.course.tuning = tuning_default();
    options.on_run_over = rig_note_report;
    rig->play = play_create(&rig->context, &options);
    rig->screen = play_screen(rig->play);
}

// Puts the whole game, at its title, on a rig that is open.
static inline void rig_boot_new_player(Rig *rig) {
    const Tuning tuning = tuning_default();
    rig->screens = screens_create(&rig->context, &(PlayOptions){.on_run_over = rig_note_report},
                                  &tuning, true);
    rig->screen = screens_screen(rig->screens);
}

static inline void rig_boot(Rig *rig) {
    saves_mark_tutorial_done(rig->context.saves);
    rig_boot_new_player(rig);
}

static inline void rig_close(Rig *rig) {
    // Leave by the title, so that no draft of the lab's changes reaches the next test.
    if (rig->screens && rig->screens->lab)
        rig->screens->lab->wants_title = true;
    if (rig->screens)
        screens_destroy(rig->screens);
    if (rig->play)
        play_destroy(rig->play);
    level_free(&rig->level);
    context_destroy(&rig->context);
}

static inline void rig_send(Rig *rig, PlatformEvent event) {
    context_dispatch(&rig->context, rig->screen, &event);
}

static inline void rig_hold(Rig *rig, Button button, bool is_down) {
    rig_send(rig, (PlatformEvent){.kind = is_down ? PLATFORM_PRESS : PLATFORM_RELEASE,
                                  .button = button});
}

static inline void rig_tap(Rig *rig, Button button) {
    rig_hold(rig, button, true);
    rig_hold(rig, button, false);
}

// `at` is in the canvas's units.
static inline void rig_mouse(Rig *rig, PlatformEventKind kind, Point at) {
    const float scale = rig->context.canvas->scale;
    const Button button = kind == PLATFORM_POINTER ? BUTTON_NONE : BUTTON_MOUSE_LEFT;
    rig_send(rig,
             (PlatformEvent){.kind = kind, .button = button, .x = at.x * scale, .y = at.y * scale});
}

// `at` is in pixels.
static inline void rig_finger(Rig *rig, PlatformEventKind kind, int64_t finger, Point at) {
    rig_send(rig, (PlatformEvent){.kind = kind, .x = at.x, .y = at.y, .finger = finger});
}

static inline void rig_touch(Rig *rig, int64_t finger, Point at) {
    rig_finger(rig, PLATFORM_FINGER_DOWN, finger, at);
    rig_finger(rig, PLATFORM_FINGER_UP, finger, at);
}

static inline void rig_frames(Rig *rig, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        context_advance(&rig->context, rig->screen, RIG_FRAME_SECONDS);
}

static inline void rig_wait_for_countdown(Rig *rig, const PlayScreen *play) {
    while (!play->paused && play->countdown > 0)
        rig_frames(rig, 1);
}

static inline void rig_draw(Rig *rig) {
    canvas_begin(rig->context.canvas, rig->width, rig->height);
    rig->screen.draw(rig->screen.self);
}

// The pixels of the widget of this name, as it is now drawn.
static inline Rect rig_find(Rig *rig, const Menu *menu, const char *name) {
    rig_draw(rig);
    const MenuItem *item = menu->items;
    while (item < menu->items + menu->count && strcmp(item->name, name) != 0)
        item++;
    if (item == menu->items + menu->count)
        fail_msg("nothing on the page is called '%s'", name);
    return item->rect;
}

// The middle pixel of the zone that gives this command.
static inline Point rig_find_zone(Rig *rig, Command command) {
    rig_draw(rig);
    const Canvas *canvas = rig->context.canvas;
    size_t zone = 0;
    while (zone < canvas->zone_count && canvas->zones[zone].tag != COMMAND_BIT(command))
        zone++;
    assert_true(zone < canvas->zone_count);
    return rect_centre(rect_scaled(canvas->zones[zone].rect, canvas->scale));
}

static inline void rig_click(Rig *rig, const Menu *menu, const char *name) {
    const Point at = rect_centre(rig_find(rig, menu, name));
    PlatformEvent event = {
        .kind = PLATFORM_PRESS, .button = BUTTON_MOUSE_LEFT, .x = at.x, .y = at.y};
    rig_send(rig, event);
    event.kind = PLATFORM_RELEASE;
    rig_send(rig, event);
}

static inline const char *rig_focus(Rig *rig, const Menu *menu) {
    rig_draw(rig);
    return menu->items[menu->focus].name;
}

static inline PlayScreen *rig_play(const Rig *rig) {
    return rig->screens ? rig->screens->play : rig->play;
}

// Clicks a button of the play screen's pause menu, or else of its page.
static inline void rig_click_in_play(Rig *rig, const char *name) {
    const PlayScreen *play = rig_play(rig);
    rig_click(rig, play->paused ? &play->pause.menu : &play->page.menu, name);
}

static inline void rig_click_at_title(Rig *rig, const char *name) {
    rig_click(rig, &rig->screens->title->page->menu, name);
}

// Plays until the runner is at `x`, or the run is over.
static inline void rig_play_to(Rig *rig, double x) {
    const PlayScreen *play = rig_play(rig);
    while (play->run->runner.position.x < x && play->run->result == RESULT_RUNNING)
        rig_frames(rig, 1);
}

static inline void rig_play_to_results(Rig *rig) {
    const PlayScreen *play = rig_play(rig);
    for (uint32_t frame = 0; frame < 3600 && play->phase != PHASE_RESULTS; frame++)
        rig_frames(rig, 1);
    assert_int_equal(play->phase, PHASE_RESULTS);
}

// Starts a trial whose medals have been found, and plays the input of its gold run to the results.
static inline void rig_run_ghost(Rig *rig) {
    PlayScreen *play = rig_play(rig);
    LevelSession *session = play->options.session;
    const Buffer *file = &session->judge.ghost;
    Playback *gold = playback_open_unchecked((Text){file->data, file->size}, &(Error){0});
    assert_non_null(gold);
    play_start(play);
    while (playback_step(gold)) {
        run_step(play->run, playback_run(gold)->input);
        level_session_step(session, play->run, play->run->input);
        presentation_tick(&rig->context.presentation, play->run);
    }
    playback_close(gold);
    rig_frames(rig, 2 * RIG_RESULTS_GUARD_FRAMES);
}

// Draws at 16:9, 4:3, 32:9, in portrait, and for a finger on a phone both ways up, and fails if
// anything sticks out of the screen.
static inline void rig_expect_to_fit(Rig *rig) {
    static const int32_t sizes[][3] = {{844, 340, 44}, {360, 560, 44}, {1280, 720, 0},
                                       {640, 480, 0},  {700, 700, 0},  {5120, 1440, 0},
                                       {390, 844, 0}};
    Canvas *canvas = rig->context.canvas;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        rig->width = sizes[i][0];
        rig->height = sizes[i][1];
        canvas->finger = (float)sizes[i][2];
        rig_draw(rig);
        assert_true(canvas->count > 0);
        const Rect screen = {-0.5f, -0.5f, (float)rig->width + 1, (float)rig->height + 1};
        for (size_t v = 0; v < canvas->count; v++)
            if (!rect_contains(screen, (Point){canvas->vertices[v].x, canvas->vertices[v].y}))
                fail_msg("%.0f, %.0f is off a screen of %d by %d", canvas->vertices[v].x,
                         canvas->vertices[v].y, rig->width, rig->height);
    }
}

static inline const SavedAdventure *rig_adventure(const Rig *rig) {
    return profile_adventure(saves_profile(rig->context.saves));
}

// Gives the profile these coins, by a run that is played with no input.
static inline void rig_earn(Rig *rig, uint32_t coins) {
    Run *run = run_create(&(CourseSpec){.seed = "fox", .tuning = tuning_default()});
    saves_begin_run(rig->context.saves, run);
    while (run->result == RESULT_RUNNING) {
        run_step(run, (Input){0});
        run->stats.of[STAT_COINS] = coins;
        saves_step_run(rig->context.saves, run->input, ASSIST_NONE);
    }
    saves_end_run(rig->context.saves);
    run_destroy(run);
}

// Saves an adventure on the seed "fox" as if it had just reached a plaza, with these coins.
static inline void rig_save_adventure_with(Rig *rig, uint32_t plaza, uint32_t coins,
                                           const QuestBoard *board) {
    const CourseSpec spec = {
        .seed = "fox", .all_views = true, .mode = MODE_ADVENTURE, .tuning = tuning_default()};
    const AdventureSave progress = {
        .at = CHECKPOINT(plaza, 1000.0 * plaza), .score = 5000, .coins = coins, .discount = 20};
    save_adventure_at(rig->context.saves, &spec, &progress, board);
}

static inline void rig_save_adventure(Rig *rig, uint32_t plaza, uint32_t coins) {
    rig_save_adventure_with(rig, plaza, coins, NULL);
}

// For a test that neither plays the quests nor verifies the replay.
static inline void rig_save_mock_adventure(Rig *rig, uint32_t plaza, uint32_t coins) {
    const QuestBoard board = mock_board(plaza);
    rig_save_adventure_with(rig, plaza, coins, &board);
}

// Fails unless the d-pad alone leads from the first widget to every other, wide and upright.
static inline void rig_expect_to_reach_all(Rig *rig, Menu *menu) {
    for (int upright = 0; upright < 2; upright++) {
        rig->width = upright ? 720 : 1280;
        rig->height = upright ? 1280 : 720;
        rig_draw(rig);
        uint32_t reached[MENU_MAX_ITEMS] = {0}, count = 1;
        bool seen[MENU_MAX_ITEMS] = {true};
        for (uint32_t i = 0; i < 4 * count; i++) {
            menu->focus = reached[i / 4];
            // A list lets the focus go only at its ends.
            for (int tap = 0; tap < 24 && menu->focus == reached[i / 4]; tap++)
                rig_tap(rig, (Button)(BUTTON_PAD_UP + i % 4));
            if (!seen[menu->focus])
                reached[count++] = menu->focus;
            seen[menu->focus] = true;
        }
        assert_int_equal(count, menu->count);
    }
}
