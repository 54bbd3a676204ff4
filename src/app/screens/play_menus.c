// The play screen's input outside the run itself: which page is open, what a press means, and what
// comes of a page's request.
#include "app/screens/play_screen_internal.h"
#include "core/level/level.h"

#define HAS(commands, name) (((commands)&COMMAND_BIT(COMMAND_##name)) != 0)
#define RUNNER_COMMANDS                                                                            \
    (COMMAND_BIT(COMMAND_JUMP) | COMMAND_BIT(COMMAND_DASH) | COMMAND_BIT(COMMAND_LANE_LEFT) |      \
     COMMAND_BIT(COMMAND_LANE_RIGHT))

// Ending a run

static bool is_adventure(const PlayScreen *play) {
    return course_spec(play->run->course)->mode == MODE_ADVENTURE;
}

static void restart(PlayScreen *play) {
    play_restart(play, play->options.fresh_seeds);
}

// Restarts at once if that loses nothing, and otherwise asks.
static void request_restart(PlayScreen *play) {
    const SavedAdventure *saved = play_saved_adventure(play);
    if (play->is_practice && saved) {
        play->asked_adventure = adventure_key(&saved->spec);
        play_ask(play, QUESTION_CONTINUE);
        return;
    }
    const bool is_at_stake = play_is_played(play) && !play->is_practice &&
                             (is_adventure(play) || saves_run_counts(play->context->saves));
    if (is_at_stake)
        play_ask(play, QUESTION_RESTART);
    else
        restart(play);
}

static void leave(PlayScreen *play, Question where) {
    play->wants_title |= where == QUESTION_TITLE;
    play->context->wants_to_quit |= where == QUESTION_QUIT;
}

// Leaves at once, unless that would end a run that counts or lose an adventure's progress.
static void request_leave(PlayScreen *play, Question where) {
    const Saves *saves = play->context->saves;
    // In a browser, Quit only opens the page's file menu.
    const bool ends_run = where == QUESTION_TITLE || !play->context->in_browser;
    const bool is_at_stake =
        ends_run && play_is_played(play) && !play->is_practice &&
        (is_adventure(play) ? saves_plaza_save(saves) != PLAZA_SAVED : saves_run_counts(saves));
    if (is_at_stake)
        play_ask(play, where);
    else
        leave(play, where);
}

// The saved adventure that the top page is about; NULL if there is none.
static const SavedAdventure *adventure_in_question(const PlayScreen *play) {
    const Saves *saves = play->context->saves;
    const bool is_asking = play->paused && play->pause.def == &QUESTION_PAGE;
    if (is_asking && play->question == QUESTION_CONTINUE)
        return profile_find_adventure(saves_profile(saves), play->asked_adventure);
    // A restart must not replace a save that another window has taken over.
    if (is_asking && play->question == QUESTION_RESTART &&
        saves_plaza_save(saves) == PLAZA_OVERTAKEN)
        return NULL;
    return play_saved_adventure(play);
}

static void answer_yes(PlayScreen *play) {
    switch (play->question) {
    case QUESTION_RESTART:
    case QUESTION_CONTINUE: // whose Yes is "Start over"
        play_replace(play, adventure_in_question(play));
        if (play->phase == PHASE_READY)
            play_start(play);
        else
            restart(play);
        break;
    case QUESTION_TITLE:
    case QUESTION_QUIT:
        leave(play, play->question);
        break;
    case QUESTION_PRACTICE:
        play_practise(play);
        break;
    case QUESTION_RETIRE:
        play_resume(play);
        play_choose(play, CHOICE_RETIRE);
        break;
    }
}

static void answer_no(PlayScreen *play) {
    if (play->question == QUESTION_CONTINUE) {
        play_continue(play, adventure_in_question(play));
        return;
    }
    if (play->question == QUESTION_PRACTICE) // this puts time back to normal
        time_controls_show(&play->time_controls, play->time_controls.shown);
    play_resume(play);
}

// Pages

static const PageDef *page_due(const PlayScreen *play) {
    const Adventure *adventure = &play->run->adventure;
    if (play->phase == PHASE_RESULTS)
        return play_skips_results(play) ? NULL : &RESULTS_PAGE;
    if (!adventure->in_plaza || play->run->awaits_quests)
        return NULL;
    if (adventure->progress.at.plaza == LAST_PLAZA && !play->has_read_ending)
        return &ENDING_PAGE;
    return adventure->progress.at.road ? &PLAZA_PAGE : &ROADS_PAGE;
}

// After practice in an adventure, going back to its save comes first.
static bool prefers_new_course(const PlayScreen *play) {
    return play->options.fresh_seeds && !(play->is_practice && play_saved_adventure(play));
}

void play_menus_follow(PlayScreen *play) {
    const PageDef *def = page_due(play);
    if (def == play->page.def)
        return;
    page_open(&play->page, def);
    play->page_ticks = play->calm_ticks = 0;
    play->page_has_had_press = false;
    if (def == &RESULTS_PAGE &&
        (prefers_new_course(play) || (play->options.session && play->options.session->medal)))
        play->page.menu.focus = 1; // New course, or Next trial
}

static bool is_guarded(const PlayScreen *play) {
    return play->page.def == &RESULTS_PAGE ? play->page_ticks < RESULTS_GUARD_TICKS
                                           : play->calm_ticks < PAGE_GUARD_TICKS;
}

static PlayInfo play_info(const PlayScreen *play) {
    const ReplayFile *replay_file = play->options.replay_file;
    const Level *level = play->options.course.level;
    return (PlayInfo){.run = play->run,
                      .report = &play->report,
                      .best_before = play->best_before,
                      .saved = adventure_in_question(play),
                      .medals = play->medals,
                      .session = play->options.session,
                      .level_name =
                          level && level->name[0] ? level->name : play->options.level_name,
                      .pause_reason = play->pause_reason,
                      .question = play->question,
                      .is_played = play_is_played(play),
                      .is_practice = play->is_practice,
                      .is_tutorial = play->options.is_tutorial,
                      .shows_overlay = play->time_controls.shown,
                      .prefers_new_course = prefers_new_course(play),
                      .is_guarded = is_guarded(play),
                      .awaits_road = play->due_choice,
                      .replay_file_failed = replay_file && replay_file_failure(replay_file)};
}

static void go_back(PlayScreen *play) {
    if (!play->paused) {
        play->has_read_ending = true; // only the ending gives way to another page
    } else if (play->pause.def == &PAUSE_PAGE) {
        play_resume(play);
    } else {
        page_open(&play->pause, &PAUSE_PAGE);
        play->pause.menu.focus = play->pause_focus;
        play->pause_reason = NULL;
    }
}

static void grant(PlayScreen *play, PageRequest request, const Page *page) {
    switch (request) {
    case PAGE_STAY:
        break;
    case PAGE_BACK:
        go_back(play);
        break;
    case PAGE_OPEN:
        play->pause_focus = page->menu->focus;
        page_open(&play->pause, page->next);
        break;
    case PAGE_YES:
        answer_yes(play);
        break;
    case PAGE_NO:
        answer_no(play);
        break;
    case PAGE_PAUSE:
        play_pause(play, NULL);
        break;
    case PAGE_RESTART:
        request_restart(play);
        break;
    case PAGE_SAME_COURSE:
        if (play->is_practice && page->play->saved)
            play_continue(play, page->play->saved);
        else
            play_restart(play, false);
        break;
    case PAGE_NEW_COURSE:
        play_restart(play, true);
        break;
    case PAGE_NEXT_TRIAL:
    case PAGE_EDIT_LEVEL:
        level_session_go_on(play->options.session, play->context, request == PAGE_EDIT_LEVEL);
        play->wants_title = true;
        break;
    case PAGE_SKIP_LESSONS:
        play->tutorial_done = true;
        break;
    case PAGE_TOGGLE_OVERLAY:
        time_controls_show(&play->time_controls, !play->time_controls.shown);
        break;
    case PAGE_CHOOSE:
        play_choose(play, page->choice);
        break;
    case PAGE_RETIRE:
        play_ask(play, QUESTION_RETIRE);
        break;
    case PAGE_TITLE:
    case PAGE_QUIT:
        request_leave(play, request == PAGE_QUIT ? QUESTION_QUIT : QUESTION_TITLE);
        break;
    }
}

static void run_page(PlayScreen *play, MenuInput input) {
    OpenPage *open = play_top_page(play);
    if (!open)
        return;
    const PlayInfo info = play_info(play);
    // Another copy of the game has ended the adventure while the question was open.
    if (open->def == &QUESTION_PAGE && play->question == QUESTION_CONTINUE && !info.saved) {
        play->paused = false;
        return;
    }
    const double ticks = play->page_ticks + (double)timestep_blend(&play->timestep);
    Page page = {.context = play->context, .seconds = (float)(ticks * TICK_SECONDS), .play = &info};
    grant(play, page_run(open, &page, input), &page);
}

void play_menus_draw(PlayScreen *play) {
    run_page(play, (MenuInput){.kind = MENU_NONE});
}

// Presses

static void send_to_page(PlayScreen *play, const PlatformEvent *event, Commands commands) {
    const MenuInput input = menu_input_from(&play->context->controls, event, commands);
    if (input.kind == MENU_NONE)
        return;
    // A key that is still held from the run must not move through the menu.
    if (event->kind == PLATFORM_REPEAT && !play->page_has_had_press && !play->paused)
        return;
    if (event->by_finger && event->kind == PLATFORM_PRESS)
        commands = COMMAND_BIT(COMMAND_JUMP); // which the touch would have been during the run
    if (!play->paused && play->autopilot)
        return;
    if (!play->paused && commands & RUNNER_COMMANDS && is_guarded(play)) {
        // In a plaza a press spends or decides something, so mashing jump keeps the guard up.
        if (HAS(commands, JUMP))
            play->calm_ticks = 0;
        return;
    }
    play->page_has_had_press |= event->kind == PLATFORM_PRESS || event->kind == PLATFORM_STICK;
    run_page(play, input);
}

// A second press of Restart or Quit agrees to end a run, but never to lose an adventure.
static bool agrees_by_shortcut(const PlayScreen *play, Commands commands) {
    if (is_adventure(play) || play->context->press.is_doubled)
        return false;
    return (play->question == QUESTION_RESTART && HAS(commands, RESTART)) ||
           (play->question == QUESTION_QUIT && HAS(commands, QUIT));
}

// For the pages that are over the pause menu.
static void handle_subpage(PlayScreen *play, const PlatformEvent *event, Commands commands) {
    if (play->pause.def == &QUESTION_PAGE && agrees_by_shortcut(play, commands))
        answer_yes(play);
    else if (!page_intercept(&play->pause, play->context, event))
        send_to_page(play, event, commands);
}

// Quit works only in the pause menu, because its key lies beside those that move the runner.
void play_menus_handle(PlayScreen *play, const PlatformEvent *event, Commands commands) {
    const bool at_risk = (play_is_played(play) || play_skips_results(play)) && !play->page.def;
    if (play->paused && play->pause.def != &PAUSE_PAGE)
        handle_subpage(play, event, commands);
    else if (HAS(commands, RESTART))
        request_restart(play);
    else if (play->options.is_tutorial && !play->paused && HAS(commands, SKIP) &&
             !(commands & RUNNER_COMMANDS))
        play->tutorial_done = true;
    else if (event->kind == PLATFORM_PAD_LOST && at_risk)
        play_pause(play, "The controller was unplugged");
    else if (play->paused && HAS(commands, QUIT))
        request_leave(play, QUESTION_QUIT);
    else if (play->paused && HAS(commands, PAUSE))
        play_resume(play);
    else if (!play->paused && play->phase == PHASE_READY && !HAS(commands, PAUSE) &&
             (HAS(commands, JUMP) || HAS(commands, CONFIRM) ||
              (event->by_finger && event->kind == PLATFORM_RELEASE)))
        play_start(play);
    else if ((HAS(commands, PAUSE) && play->page.def != &RESULTS_PAGE) ||
             (event->kind == PLATFORM_FOCUS_LOST && at_risk && !play->paused))
        play_pause(play, NULL);
    else
        send_to_page(play, event, commands);
}
