#include "app/screens/screen_manager.h"

#include "core/base/memory.h"
#include "engine/ui/panel.h"
#include "engine/ui/toast.h"

#define NOTICE_EDGE 14.0f
#define GLIMPSE_SECONDS 1.5

// A stall must not use up a notice's time.
#define LONGEST_FRAME_SECONDS 0.25

// Opening and closing screens

static void open_title(ScreenManager *screens) {
    screens->title = title_create(screens->context, &screens->tuning, rng_next(&screens->entropy));
}

static void open_lab(ScreenManager *screens) {
    screens->lab = lab_create(screens->context, &screens->tuning, screens->options.tuning_path,
                              screens->options.sets);
}

ScreenManager *screens_create(AppContext *context, const PlayOptions *options, const Tuning *tuning,
                              bool at_title) {
    ScreenManager *screens = memory_zeroed(1, sizeof *screens);
    *screens = (ScreenManager){.context = context,
                               .options = *options,
                               .tuning = *tuning,
                               .entropy = rng_stream(options->entropy, "shell", 0)};
    if (at_title)
        open_title(screens);
    else if (options->lab)
        open_lab(screens);
    else
        screens->play = play_create(context, options);
    return screens;
}

static void close_viewer(ScreenManager *screens) {
    viewer_destroy(screens->viewer);
    screens->viewer = NULL;
    playback_close(screens->watched);
    screens->watched = NULL;
}

static void close_play(ScreenManager *screens) {
    if (screens->play)
        play_destroy(screens->play);
    level_session_destroy(screens->session);
    own_pieces_free(&screens->own);
    screens->play = NULL;
    screens->session = NULL;
}

static void close_screen(ScreenManager *screens) {
    if (screens->viewer)
        close_viewer(screens);
    if (screens->title)
        title_destroy(screens->title);
    if (screens->lab)
        lab_destroy(screens->lab);
    close_play(screens);
    if (screens->editor)
        editor_destroy(screens->editor);
    playback_close(screens->followed);
    screens->followed = NULL;
    screens->lab = NULL;
    screens->title = NULL;
    screens->editor = NULL;
}

void screens_destroy(ScreenManager *screens) {
    close_screen(screens);
    level_free(&screens->lessons);
    free(screens);
}

static PlayOptions options_for_lessons(ScreenManager *screens) {
    level_free(&screens->lessons);
    tutorial_level(&screens->lessons);
    const uint8_t passed = saves_profile(screens->context->saves)->lessons_passed;
    PlayOptions options = {.course = {.level = &screens->lessons, .tuning = tuning_default()},
                           .level_name = "Lessons",
                           .at_once = true,
                           .is_tutorial = true,
                           .lessons_passed = passed < tutorial_lesson_count() ? passed : 0};
    settings_tune(&screens->context->settings, &options.course.tuning);
    return options;
}

static PlayOptions options_for_pick(ScreenManager *screens) {
    const Pick *pick = &screens->pick;
    PlayOptions options = screens->options;
    options.course = pick->course;
    options.level_name = NULL;
    options.poll_level = NULL;
    options.fresh_seeds = !pick->course.seed[0];
    options.entropy = rng_next(&screens->entropy);
    options.at_once = true;
    options.continues = pick->continues;
    options.replaces = pick->replaces;
    options.adventure = pick->adventure;
    options.autoplay = false;
    return options;
}

// The command line's pieces go into any course. The shelf's keep out of a seed that was asked for.
static void mix_in_pieces(ScreenManager *screens, CourseSpec *course) {
    const OwnPieces *given = screens->options.pieces;
    if (!given && !course->seed[0] && course->mode == MODE_ENDLESS) {
        level_pieces_from_shelf(screens->context, &screens->own);
        level_pieces_tell(screens->context, &screens->own);
    }
    own_pieces_mix(given ? given : &screens->own, course);
}

static void open_play_screen(ScreenManager *screens, bool is_tutorial) {
    close_screen(screens);
    PlayOptions options = is_tutorial ? options_for_lessons(screens) : options_for_pick(screens);
    if (!is_tutorial)
        mix_in_pieces(screens, &options.course);
    screens->play = play_create(screens->context, &options);
    screens->context->screen_fade = screen_fade_in(NULL);
}

// Levels

static void play_session(ScreenManager *screens, LevelSession *session) {
    screens->session = session;
    screens->context->wants_text = false;
    screens->play = play_create(
        screens->context,
        &(PlayOptions){.course = session->spec,
                       .level_name = level_title(session->level.name),
                       .at_once = session->is_test,
                       .session = session,
                       .on_run_over = session->is_test ? NULL : screens->options.on_run_over});
}

static void open_title_at(ScreenManager *screens, const PageDef *page) {
    close_screen(screens);
    open_title(screens);
    title_open_page(screens->title, page);
    screens->context->screen_fade = screen_fade_in(NULL);
}

void screens_open_level(ScreenManager *screens, LevelPick pick, const EditorFile *file) {
    close_screen(screens);
    screens->context->screen_fade = screen_fade_in(NULL);
    if (pick.text.size && pick.edits)
        screens->editor = editor_create(screens->context, pick, file);
    else if (pick.text.size)
        play_session(screens, level_session_create(screens->context, pick));
    if (!screens->editor && !screens->play)
        open_title(screens);
}

static bool is_in_the_middle(ScreenManager *screens) {
    if (screens->editor)
        return screens->editor->store.file || screens->editor->store.is_failing;
    return screens->lab || (screens->play && !screens->session && play_is_played(screens->play));
}

void screens_receive(ScreenManager *screens, Text file) {
    LevelPick pick = level_pick_received(screens->context, file);
    if (pick.text.size && !is_in_the_middle(screens)) {
        screens_open_level(screens, pick, NULL);
        return;
    }
    if (pick.id)
        notices_add(&screens->context->notices,
                    "That level is waiting under Levels, on the title.");
    buffer_free(&pick.text);
}

static void begin_test(ScreenManager *screens, const EditorScreen *editor) {
    LevelSession *session =
        level_session_create_test(draft_text(&editor->draft), editor->test_from);
    settings_tune(&screens->context->settings, &session->spec.tuning);
    play_session(screens, session);
}

static void leave_session(ScreenManager *screens, LevelSession *session) {
    const LevelPick next = session->next;
    AttemptTrail trail = session->trail;
    const PageDef *list = session->pick.origin == ORIGIN_TRIAL ? &TRIALS_PAGE : &LEVELS_PAGE;
    session->next = (LevelPick){0};
    session->trail = (AttemptTrail){0};
    close_play(screens);
    if (screens->editor)
        editor_wake(screens->editor, &trail);
    else if (next.text.size)
        screens_open_level(screens, next, NULL);
    else
        open_title_at(screens, list);
    free(trail.at);
}

// Going between screens

static void take_pick(ScreenManager *screens) {
    screens->pick = screens->title->choices.pick;
    if (screens->pick.level.text.size) {
        screens_open_level(screens, screens->pick.level, NULL);
        return;
    }
    if (screens->pick.lab) {
        close_screen(screens);
        open_lab(screens);
        return;
    }
    if (screens->pick.replay)
        screens_watch(screens, screens->pick.replay, true);
    else
        open_play_screen(screens, screens->pick.lessons_first);
}

// The title opens on the views that were last run.
static void return_to_title(ScreenManager *screens) {
    const CourseSpec *course = &screens->play->options.course;
    const uint32_t views = course->all_views || course->level ? 0 : 1 + course->view;
    open_title_at(screens, &MAIN_MENU_PAGE);
    screens->title->choices.views = views;
}

static Screen current_screen(ScreenManager *screens) {
    if (screens->viewer)
        return viewer_screen(screens->viewer);
    if (screens->lab)
        return lab_screen(screens->lab);
    if (screens->play)
        return play_screen(screens->play);
    return screens->title ? title_screen(screens->title) : editor_screen(screens->editor);
}

void screens_watch(ScreenManager *screens, Playback *replay, bool has_way_back) {
    if (screens->viewer)
        close_viewer(screens);
    const Screen screen = current_screen(screens);
    screen.handle(screen.self, &(PlatformEvent){.kind = PLATFORM_FOCUS_LOST}, 0);
    screens->context->wants_text = screens->context->wants_mouse = false;
    screens->watched = replay;
    screens->viewer = viewer_create(screens->context, replay);
    if (has_way_back)
        viewer_offer_way_back(screens->viewer, screens->play && play_is_played(screens->play));
}

// The replay stays open, since a level's course is borrowed from it.
static void run_watched_course(ScreenManager *screens, bool races) {
    Playback *replay = screens->watched;
    screens->watched = NULL;
    close_screen(screens);
    screens->followed = replay;
    const CourseSpec *spec = &playback_replay(replay)->spec;
    screens->pick = (Pick){.course = *spec};
    screens->pick.course.from = (PlazaCheckpoint){0};
    screens->pick.course.own_key = 0;
    screens->pick.course.assists = (Assists){.wide_windows = spec->assists.wide_windows};
    settings_tune(&screens->context->settings, &screens->pick.course.tuning);
    PlayOptions options = options_for_pick(screens);
    options.level_name = spec->level ? "The replay's level" : NULL;
    options.fresh_seeds = options.at_once = false;
    options.ghost = races ? replay : NULL;
    screens->play = play_create(screens->context, &options);
    screens->context->screen_fade = screen_fade_in(NULL);
}

static void leave_viewer(ScreenManager *screens, ReplayViewerExit exit) {
    if (exit == VIEWER_RUN || exit == VIEWER_RACE)
        run_watched_course(screens, exit == VIEWER_RACE);
    if (exit != VIEWER_BACK)
        return;
    close_viewer(screens);
    if (screens->title)
        title_wake(screens->title);
    else if (screens->editor && !screens->play)
        editor_wake(screens->editor, NULL);
    else
        presentation_reset(&screens->context->presentation,
                           screens->lab ? screens->lab->runners[0].run : screens->play->run);
}

// Goes wherever the current screen has asked to.
static void apply_transition(ScreenManager *screens) {
    if (screens->viewer) {
        leave_viewer(screens, viewer_exit(screens->viewer));
    } else if (screens->title && screens->title->choices.has_pick) {
        take_pick(screens);
    } else if (screens->lab && screens->lab->wants_title) {
        close_screen(screens);
        open_title(screens);
    } else if (screens->session && screens->play->wants_title) {
        leave_session(screens, screens->session);
    } else if (screens->editor && screens->editor->wants_title) {
        open_title_at(screens, screens->editor->store.kept_hash ? &LEVELS_PAGE : &MAIN_MENU_PAGE);
    } else if (screens->editor && screens->editor->wants_test && !screens->play) {
        begin_test(screens, screens->editor);
    } else if (screens->play && screens->play->wants_title) {
        return_to_title(screens);
    } else if (screens->play && screens->play->tutorial_done) {
        saves_mark_tutorial_done(screens->context->saves);
        open_play_screen(screens, false);
        screens->context->screen_fade = screen_fade_in("Lessons over. Now outrun the storm!");
    }
}

// Input

const OpenPage *screens_page(const ScreenManager *screens) {
    if (screens->viewer || (!screens->title && !screens->play))
        return NULL;
    return screens->title ? screens->title->page : play_top_page(screens->play);
}

const Menu *screens_menu(const ScreenManager *screens) {
    if (screens->viewer)
        return viewer_menu(screens->viewer);
    if (screens->lab)
        return screens->lab->is_asking ? &screens->lab->question_menu : &screens->lab->menu;
    if (screens->editor && !screens->play)
        return editor_menu(screens->editor);
    const OpenPage *page = screens_page(screens);
    return page ? &page->menu : NULL;
}

// Tells one page from another, the viewer's and the lab's included.
typedef struct {
    const void *owner; // NULL while the buttons move a runner
    uint32_t index;
} PageId;

static PageId showing_page(const ScreenManager *screens) {
    const LabScreen *lab = screens->lab;
    if (screens->viewer)
        return (PageId){screens->viewer, screens_menu(screens) != NULL};
    if (lab)
        return (PageId){lab->is_trying && !lab->is_asking ? NULL : screens_menu(screens),
                        lab->page};
    if (screens->editor && !screens->play)
        return (PageId){screens->editor, screens->editor->page};
    const OpenPage *page = screens_page(screens);
    return (PageId){page ? page->def : NULL, 0};
}

// The second half of a double press must choose nothing on a page that the first half opened.
static void handle(void *self, const PlatformEvent *event, Commands commands) {
    ScreenManager *screens = self;
    if (event->kind == PLATFORM_DROP && screens->open_dropped)
        screens->open_dropped(screens, event->text);
    const Screen screen = current_screen(screens);
    const PageId page = showing_page(screens);
    if (event->kind == PLATFORM_PRESS) {
        screens->press_opened_page &= screens->context->press.is_doubled;
        const bool chooses =
            event->button == BUTTON_MOUSE_LEFT || commands & COMMAND_BIT(COMMAND_CONFIRM);
        if (screens->press_opened_page && chooses && page.owner)
            return;
    }
    screen.handle(screen.self, event, commands);
    apply_transition(screens);
    const PageId after = showing_page(screens);
    screens->press_opened_page |= after.owner != page.owner || after.index != page.index;
}

// Notices

// Notices wait while a person is running.
static bool has_time_to_read(const ScreenManager *screens) {
    const PlayScreen *play = screens->play;
    return !play || screens->viewer || !play_is_played(play) || play->paused || play->page.def;
}

// Unlocks that come with the end of a run are on its results instead.
static void announce_unlocks(AppContext *context) {
    const Unlocks unlocks = saves_take_unlocks(context->saves);
    for (uint32_t i = 0; i < unlocks.count; i++)
        notices_add(&context->notices, "Unlocked in the Wardrobe: %s.",
                    unlock_name(&unlocks.at[i]).string);
}

static void advance_notices(ScreenManager *screens, double seconds) {
    screens->notice_seconds += min_of(seconds, LONGEST_FRAME_SECONDS);
    // In the editor a notice answers what has just been done, so it does not wait for the last.
    const double lasts =
        screens->editor && screens->context->notices.count ? GLIMPSE_SECONDS : TOAST_SECONDS;
    if (screens->notice.string[0] && screens->notice_seconds < lasts &&
        !saves_has_urgent_notice(screens->context->saves))
        return;
    screens->notice_seconds = 0;
    announce_unlocks(screens->context);
    if (!saves_take_notice(screens->context->saves, &screens->notice) &&
        !notices_take(&screens->context->notices, &screens->notice))
        screens->notice.string[0] = '\0';
}

static Rect notice_room(const AppContext *context) {
    const Canvas *canvas = context->canvas;
    if (context->notice_room.width > 0)
        return rect_inset(rect_scaled(context->notice_room, 1 / canvas->scale), NOTICE_EDGE);
    const Rect area = panel_menu_area(canvas);
    return (Rect){area.x, NOTICE_EDGE, area.width, canvas->height - 2 * NOTICE_EDGE};
}

// How far down its room a notice goes, from 0 to 1.
static float notice_drop(const ScreenManager *screens) {
    static const float drops[] = {
        [NOTICE_AT_TOP] = 0, [NOTICE_UNDER_HEADING] = 0.07f, [NOTICE_AT_BOTTOM] = 1};
    const OpenPage *page = screens_page(screens);
    return page && panel_is_upright(screens->context->canvas) ? drops[page->def->notice_place] : 0;
}

// Screen

static void advance(void *self, double seconds) {
    ScreenManager *screens = self;
    const Screen screen = current_screen(screens);
    screen.advance(screen.self, seconds);
    apply_transition(screens);
    if (has_time_to_read(screens))
        advance_notices(screens, seconds);
}

static const DrawList *draw(void *self) {
    ScreenManager *screens = self;
    const Screen screen = current_screen(screens);
    AppContext *context = screens->context;
    context->notice_room = (Rect){0};
    const DrawList *world = screen.draw(screen.self);
    if (screens->notice.string[0] && has_time_to_read(screens))
        toast_draw(context->canvas, screens->notice.string, screens->notice_seconds,
                   notice_room(context), screens->title ? ALIGN_RIGHT : ALIGN_LEFT,
                   notice_drop(screens));
    return world;
}

Screen screens_screen(ScreenManager *screens) {
    return (Screen){screens, handle, advance, draw};
}
