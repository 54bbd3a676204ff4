#include "app/sitting_menus.h"

#include <string.h>

#include "app/news.h"
#include "app/nudge.h"
#include "app/prompts.h"
#include "ui/dialog.h"
#include "ui/ending.h"
#include "ui/panel.h"
#include "ui/pause.h"
#include "ui/plaza.h"

#define ASKS(requests, name) (((requests)&REQUEST_BIT(REQUEST_##name)) != 0)
#define PLAY_REQUESTS                                                                              \
    (REQUEST_BIT(REQUEST_JUMP) | REQUEST_BIT(REQUEST_DASH) | REQUEST_BIT(REQUEST_LANE_LEFT) |      \
     REQUEST_BIT(REQUEST_LANE_RIGHT))

static Page page_due(const Sitting *sitting) {
    const Adventure *adventure = &sitting->run->adventure;
    if (sitting->phase == PHASE_RESULTS)
        return PAGE_RESULTS;
    if (!adventure->in_plaza)
        return PAGE_NONE;
    return adventure->journey.at.plaza == LAST_PLAZA && !sitting->has_read_ending ? PAGE_ENDING
                                                                                  : PAGE_PLAZA;
}

void sitting_menus_follow(Sitting *sitting) {
    const Page page = page_due(sitting);
    if (page != sitting->open.page)
        sitting->open = (OpenPage){.page = page};
}

static float page_seconds(const Sitting *sitting) {
    return (float)((sitting->open.ticks + (double)clock_blend(&sitting->clock)) * TICK_SECONDS);
}

static Prompt shortcut(const Sitting *sitting, Request request) {
    return prompts_for(&sitting->console->controls, request, "", 1);
}

static bool is_on_adventure(const Sitting *sitting) {
    return sitting_is_played(sitting) && sitting->options.course.mode == MODE_ADVENTURE;
}

static void ask_to_restart(Sitting *sitting) {
    if (!is_on_adventure(sitting)) {
        sitting_restart(sitting, sitting->options.fresh_seeds);
        return;
    }
    sitting_pause(sitting, NULL);
    sitting->pause.asks_to_restart = true;
}

static void run_question(Sitting *sitting, Nudge nudge) {
    const bool is_saved = sitting->run->adventure.journey.at.plaza > 0;
    const Dialog dialog = {
        .title = "Start the adventure over?",
        .text = is_saved ? "This one is lost for good, with its coins and power-ups, once the new "
                           "one reaches a plaza."
                         : "You have not reached a plaza yet, so none of this one is saved.",
        .no = "Keep going",
        .yes = "Start over"};
    Menu *menu = &sitting->pause.menu;
    menu_begin(menu, sitting->console->canvas, nudge);
    const Answer answer = dialog_page(menu, &dialog);
    console_end_menu(sitting->console, menu);
    if (answer == ANSWER_YES)
        sitting_restart(sitting, sitting->options.fresh_seeds);
    else if (answer == ANSWER_NO)
        sitting_resume(sitting);
}

static void run_pause(Sitting *sitting, Nudge nudge) {
    Console *console = sitting->console;
    const uint32_t plaza = sitting->run->adventure.journey.at.plaza;
    const Phrase note = plaza ? label_phrase("If you leave, you go on from plaza %u", plaza)
                              : label_phrase("Nothing is saved until the first plaza");
    PausePage page = {
        .reason = sitting->pause.reason,
        .note = is_on_adventure(sitting) && !sitting->is_practice ? note.string : NULL,
        .has_overlay = sitting->tools.shown,
        .in_lessons = sitting->options.teaches,
        .shortcuts = {[PAUSE_RESUME] = shortcut(sitting, REQUEST_PAUSE),
                      [PAUSE_RESTART] = shortcut(sitting, REQUEST_RESTART),
                      [PAUSE_QUIT] = shortcut(sitting, REQUEST_QUIT)},
        .controls = prompts_for_run(&console->controls, sitting->run, sitting->run->runner.view)};
    if (page.in_lessons)
        page.shortcuts[PAUSE_RESTART] = (Prompt){0};
    Menu *menu = &sitting->pause.menu;
    menu_begin(menu, console->canvas, nudge);
    const PauseChoice choice = pause_page(menu, &page);
    console_end_menu(sitting->console, menu);
    if (choice == PAUSE_RESUME)
        sitting_resume(sitting);
    else if (choice == PAUSE_RESTART && page.in_lessons)
        sitting->is_taught = true;
    else if (choice == PAUSE_RESTART)
        ask_to_restart(sitting);
    else if (choice == PAUSE_SETTINGS)
        sitting->pause = (Pause){.in_settings = true};
    else if (choice == PAUSE_OVERLAY)
        tools_show(&sitting->tools, !sitting->tools.shown);
    console->wants_to_quit |= choice == PAUSE_QUIT;
    sitting->wants_title |= choice == PAUSE_TITLE;
}

static void run_settings(Sitting *sitting, Nudge nudge) {
    Pause *pause = &sitting->pause;
    menu_begin(&pause->menu, sitting->console->canvas, nudge);
    panel_dim(sitting->console->canvas, 0.2f); // light, since much of what changes is the picture
    const bool left = settings_page(&pause->menu, &pause->settings, sitting->console);
    console_end_menu(sitting->console, &pause->menu);
    if (left)
        *pause = (Pause){.menu.focus = PAUSE_SETTINGS};
}

static void run_plaza(Sitting *sitting, Nudge nudge) {
    OpenPage *open = &sitting->open;
    const Adventure *adventure = &sitting->run->adventure;
    const PlazaPage page = {.adventure = adventure,
                            .seconds = page_seconds(sitting),
                            .refused = open->refused,
                            .is_saved = !sitting->autopilot && !sitting->is_practice &&
                                        store_is_saved(sitting->console->store),
                            .menu = shortcut(sitting, REQUEST_PAUSE)};
    menu_begin(&open->menu, sitting->console->canvas, nudge);
    const uint8_t choice = plaza_page(&open->menu, &page);
    const bool is_refused = choice != CHOICE_NONE && choice != PLAZA_ASKS_FOR_MENU &&
                            !adventure_allows(adventure, choice);
    if (is_refused)
        open->menu.echo = ECHO_REFUSE;
    console_end_menu(sitting->console, &open->menu);
    if (open->menu.echo != ECHO_NONE)
        open->refused = is_refused ? choice : CHOICE_NONE;
    if (choice == PLAZA_ASKS_FOR_MENU)
        sitting_pause(sitting, NULL);
    else if (adventure_allows(adventure, choice))
        sitting_choose(sitting, choice);
}

static void run_ending(Sitting *sitting, Nudge nudge) {
    Menu *menu = &sitting->open.menu;
    menu_begin(menu, sitting->console->canvas, nudge);
    const EndingChoice choice = ending_page(menu, page_seconds(sitting));
    console_end_menu(sitting->console, menu);
    sitting->has_read_ending |= choice == ENDING_RUN_ON;
    if (choice == ENDING_RETIRE)
        sitting_choose(sitting, CHOICE_RETIRE);
}

static const char *mark_of(const Sitting *sitting) {
    if (sitting->is_practice)
        return "Practice, not ranked";
    return sitting->report.marked ? "Changed tuning or assists" : NULL;
}

static void run_results(Sitting *sitting, Nudge nudge) {
    Console *console = sitting->console;
    const Recording *recording = sitting->options.recording;
    const News news = news_of(&sitting->report);
    const ResultsPage page = {.run = sitting->run,
                              .seconds = page_seconds(sitting),
                              .best = sitting->best,
                              .beat_best = sitting->beat_best,
                              .level_name = sitting->options.level_name,
                              .mark = mark_of(sitting),
                              .in_browser = console->in_browser,
                              .mirrored = console->treatment.mirrored,
                              .has_replay = sitting->report.counted,
                              .problem = recording && recording_failure(recording)
                                             ? "The replay could not be saved"
                                             : NULL,
                              .news = &news,
                              .prefers_new = sitting->options.fresh_seeds,
                              .copied = sitting->open.copied,
                              .again = shortcut(sitting, REQUEST_RESTART),
                              .back = shortcut(sitting, REQUEST_BACK)};
    Menu *menu = &sitting->open.menu;
    menu_begin(menu, console->canvas, nudge);
    const ResultsChoice choice = results_page(menu, &page);
    console_end_menu(sitting->console, menu);
    sitting->wants_title |= choice == RESULTS_TITLE;
    sitting->open.copied |= choice == RESULTS_COPY_SEED || choice == RESULTS_COPY_LINK;
    console->wants_link |= choice == RESULTS_COPY_LINK;
    console->wants_replay |= choice == RESULTS_SAVE_REPLAY;
    if (choice == RESULTS_COPY_SEED)
        memcpy(console->to_copy, sitting->options.course.seed, sizeof console->to_copy);
    else if (choice == RESULTS_SAME_COURSE || choice == RESULTS_NEW_COURSE)
        sitting_restart(sitting, choice == RESULTS_NEW_COURSE);
}

static void run_page(Sitting *sitting, Nudge nudge) {
    static void (*const pages[])(Sitting *, Nudge) = {
        [PAGE_PLAZA] = run_plaza, [PAGE_ENDING] = run_ending, [PAGE_RESULTS] = run_results};
    if (sitting->paused && sitting->pause.in_settings)
        run_settings(sitting, nudge);
    else if (sitting->paused)
        (sitting->pause.asks_to_restart ? run_question : run_pause)(sitting, nudge);
    else if (sitting->open.page != PAGE_NONE)
        pages[sitting->open.page](sitting, nudge);
}

void sitting_menus_draw(Sitting *sitting) {
    run_page(sitting, (Nudge){.kind = NUDGE_NONE});
}

// Where a press would spend or decide something, jumping that goes on keeps the guard up.
static bool is_guarded(OpenPage *open, Requests requests) {
    if (!(requests & PLAY_REQUESTS) || open->calm_ticks >= PAGE_GUARD_TICKS)
        return false;
    if (open->page != PAGE_RESULTS && ASKS(requests, JUMP))
        open->calm_ticks = 0;
    return true;
}

static void nudge_page(Sitting *sitting, const PlatformEvent *event, Requests requests) {
    const Controls *controls = &sitting->console->controls;
    const Nudge nudge = nudge_from(controls, event, requests);
    if (nudge.kind == NUDGE_NONE)
        return;
    // A key that is still held from the run is no wish to go through the menu.
    if (event->kind == PLATFORM_REPEAT && !sitting->open.is_in_use && !sitting->paused)
        return;
    if (event->by_finger && event->kind == PLATFORM_PRESS)
        requests = REQUEST_BIT(REQUEST_JUMP); // as it would have been a moment ago
    if (!sitting->paused && (sitting->autopilot || is_guarded(&sitting->open, requests)))
        return;
    sitting->open.is_in_use |= event->kind == PLATFORM_PRESS || event->kind == PLATFORM_STICK;
    run_page(sitting, nudge);
}

// Quit is heeded only in the pause menu, because its key lies beside the ones being played.
void sitting_menus_handle(Sitting *sitting, const PlatformEvent *event, Requests requests) {
    const bool at_risk = sitting_is_played(sitting) && sitting->open.page == PAGE_NONE;
    if (sitting->paused && sitting->pause.in_settings) {
        if (!binder_handle(&sitting->pause.settings.binder, sitting->console, event))
            nudge_page(sitting, event, requests);
        return;
    }
    if (ASKS(requests, RESTART))
        ask_to_restart(sitting);
    else if (sitting->options.teaches && !sitting->paused && ASKS(requests, SKIP) &&
             !(requests & PLAY_REQUESTS))
        sitting->is_taught = true;
    else if (event->kind == PLATFORM_PAD_LOST && at_risk)
        sitting_pause(sitting, "The controller was unplugged");
    else if (sitting->paused && ASKS(requests, QUIT))
        sitting->console->wants_to_quit = true;
    else if (sitting->paused && ASKS(requests, PAUSE))
        sitting_resume(sitting);
    else if (!sitting->paused && sitting->phase == PHASE_READY &&
             (ASKS(requests, JUMP) || ASKS(requests, CONFIRM) ||
              (event->by_finger && event->kind == PLATFORM_RELEASE)))
        sitting_start(sitting);
    else if ((ASKS(requests, PAUSE) && sitting->phase != PHASE_RESULTS) ||
             (event->kind == PLATFORM_FOCUS_LOST && at_risk && !sitting->paused))
        sitting_pause(sitting, NULL);
    else
        nudge_page(sitting, event, requests);
}
