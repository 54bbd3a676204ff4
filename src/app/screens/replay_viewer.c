#include "app/screens/replay_viewer.h"

#include <math.h>
#include <stdio.h>

#include "app/debug/route_preview.h"
#include "app/debug/time_controls.h"
#include "app/input/button_hints.h"
#include "app/input/menu_input.h"
#include "app/pages/death_message.h"
#include "app/pages/pages.h"
#include "app/timestep.h"
#include "core/base/memory.h"
#include "core/replay/replay.h"
#include "engine/ui/icon.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

// The bar: the course, the timeline, the speed, and whether the replay is verified

typedef struct {
    const char *seed;   // NULL for a level
    const char *course; // its mode and score
    uint32_t tick, ticks;
    const char *speed;
    bool paused;
    bool is_checking;                // there is no verdict yet
    const char *failure;             // why the replay is not verified, or NULL
    bool is_older;                   // an earlier version's rules are why
    const char *ending;              // how the run ended, once it has; or NULL
    uint32_t slower_tag, faster_tag; // for their zones; 0 for a button that is disabled
    Prompts controls;
    bool by_touch; // so the controls are drawn as buttons
} BarInfo;

#define BAR_HEIGHT 102.0f
#define SPEED_BUTTON 48.0f
#define SPEED_WIDTH 136.0f
#define BAR_MAX_WIDTH 860.0f

static Rect bar_place(const Canvas *canvas) {
    const float width = fminf(canvas->width - 2 * SCREEN_MARGIN, BAR_MAX_WIDTH);
    return (Rect){(canvas->width - width) / 2, canvas->height - BAR_HEIGHT - 14, width, BAR_HEIGHT};
}

static Zoom zoom_in(Canvas *canvas) {
    return canvas_zoom_for_finger(canvas, 540, 460);
}

static Rect timeline_of(Rect bar) {
    return (Rect){bar.x + 80, bar.y + BAR_HEIGHT - 40, bar.width - 80 - 30, 36};
}

Rect viewer_timeline(Canvas *canvas) {
    const Zoom zoom = zoom_in(canvas);
    const Rect timeline = rect_scaled(timeline_of(bar_place(canvas)), canvas->scale / zoom.scale);
    canvas_unzoom(canvas, zoom);
    return timeline;
}

static void draw_pause_button(Canvas *canvas, const BarInfo *info, Point centre) {
    const float radius = 24;
    const Rect zone = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    const bool pointed = canvas_add_zone(canvas, zone, COMMAND_BIT(COMMAND_PAUSE));
    canvas_disc(canvas, centre, radius, colour_mix(COLOUR_GOLD, COLOUR_TEXT, pointed ? 0.35f : 0));
    centre.x += info->paused ? 1 : 0;
    icon_draw(canvas, info->paused ? ICON_RIGHT : ICON_PAUSE, centre, 10, COLOUR_DARK);
}

static void draw_timeline(Canvas *canvas, const BarInfo *info, Rect zone) {
    const float share = info->ticks ? (float)info->tick / (float)info->ticks : 1;
    const float y = zone.y + zone.height / 2;
    panel_meter(canvas, (Rect){zone.x, y - 3, zone.width, 6}, share, COLOUR_GOLD);
    canvas_disc(canvas, (Point){zone.x + zone.width * share, y},
                rect_contains(zone, canvas->pointer) ? 10 : 8, COLOUR_TEXT);
}

// Returns the width taken.
static float draw_time(Canvas *canvas, const BarInfo *info, Point right) {
    const uint32_t now = info->tick / TICKS_PER_SECOND;
    const uint32_t whole = info->ticks / TICKS_PER_SECOND;
    const ShortString time =
        label_format("%u:%02u / %u:%02u", now / 60, now % 60, whole / 60, whole % 60);
    return label_draw(
        canvas, right, time.string,
        (LabelStyle){.size = 18, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT, .counter = true});
}

static void draw_speed_button(Canvas *canvas, Point centre, bool is_plus, uint32_t tag) {
    const Rect zone = {centre.x - SPEED_BUTTON / 2, centre.y - SPEED_BUTTON / 2, SPEED_BUTTON,
                       SPEED_BUTTON};
    const bool pointed = tag && canvas_add_zone(canvas, zone, tag);
    const Colour colour = colour_faded(pointed ? COLOUR_GOLD : COLOUR_TEXT, tag ? 1 : 0.3f);
    canvas_disc(canvas, centre, 17, colour_faded(COLOUR_TEXT, 0.14f));
    canvas_rounded(canvas, (Rect){centre.x - 7, centre.y - 1.25f, 14, 2.5f}, 1, colour);
    if (is_plus)
        canvas_rounded(canvas, (Rect){centre.x - 1.25f, centre.y - 7, 2.5f, 14}, 1, colour);
}

static void draw_speed(Canvas *canvas, const BarInfo *info, Point centre) {
    const float reach = (SPEED_WIDTH - SPEED_BUTTON) / 2;
    draw_speed_button(canvas, (Point){centre.x - reach, centre.y}, false, info->slower_tag);
    draw_speed_button(canvas, (Point){centre.x + reach, centre.y}, true, info->faster_tag);
    label_draw(canvas, centre, info->speed,
               (LabelStyle){.size = 18, .colour = COLOUR_GOLD, .align = ALIGN_CENTRE});
}

// On a narrow screen the seed has the line to itself.
static void draw_course(Canvas *canvas, const BarInfo *info, Point at, float width) {
    const LabelStyle bold = {.size = 21, .colour = COLOUR_TEXT, .max_width = width};
    const LabelStyle quiet = {.size = 18, .colour = COLOUR_QUIET};
    const float taken = info->seed ? label_draw(canvas, at, info->seed, bold) + 14 : 0;
    if (taken + label_width(canvas, info->course, quiet) <= width)
        label_draw(canvas, (Point){at.x + taken, at.y}, info->course, quiet);
}

static void draw_verdict(Canvas *canvas, const BarInfo *info, Point at, float width) {
    if (info->is_checking) {
        label_draw(canvas, at, "Verifying...", (LabelStyle){.size = 18, .colour = COLOUR_QUIET});
        return;
    }
    if (info->is_older) {
        label_draw(canvas, at, "From an earlier version: shown as recorded, not verified",
                   (LabelStyle){.size = 18, .colour = COLOUR_QUIET, .max_width = width});
        return;
    }
    const char *failure = info->failure;
    char words[200] = "Verified";
    if (failure)
        (void)snprintf(words, sizeof words, "Not verified: %s", failure);
    const Colour colour = failure ? COLOUR_WARNING : COLOUR_GOOD;
    icon_draw(canvas, failure ? ICON_DIAMOND : ICON_TICK, (Point){at.x + 8, at.y}, 8, colour);
    label_draw(canvas, (Point){at.x + 24, at.y}, words,
               (LabelStyle){.size = 18, .colour = colour, .max_width = width - 24});
}

static void draw_ending(Canvas *canvas, const char *ending) {
    const LabelStyle style = {.size = 28, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE};
    const float width = label_width(canvas, ending, style) + 56, middle = canvas->width / 2;
    panel_card(canvas, (Rect){middle - width / 2, 116, width, 56});
    label_draw(canvas, (Point){middle, 144}, ending, style);
}

static void draw_touch_buttons(Canvas *canvas, const Prompts *prompts, Rect row) {
    const LabelStyle style = {
        .size = WIDGET_TEXT_SIZE, .colour = COLOUR_DARK, .align = ALIGN_CENTRE};
    for (uint32_t i = 0; i < prompts->count; i++) {
        const Rect button = rect_column(row, i, prompts->count, WIDGET_GAP);
        canvas_add_zone(canvas, button, prompts->at[i].tag);
        canvas_rounded(canvas, rect_inset(button, -2), button.height, COLOUR_DARK);
        canvas_rounded(canvas, button, button.height, COLOUR_TEXT);
        label_draw(canvas, rect_centre(button), prompts->at[i].meaning, style);
    }
}

static void draw_bar(Canvas *canvas, const BarInfo *info) {
    const Zoom zoom = zoom_in(canvas);
    const Rect bar = bar_place(canvas), timeline = timeline_of(bar);
    const float course_y = bar.y + 24, verdict_y = bar.y + 56, right = timeline.x + timeline.width;
    panel_card(canvas, bar);
    draw_pause_button(canvas, info, (Point){bar.x + 38, bar.y + BAR_HEIGHT / 2});
    draw_timeline(canvas, info, timeline);
    draw_speed(canvas, info, (Point){right + 10 - SPEED_WIDTH / 2, course_y + 2});
    draw_course(canvas, info, (Point){timeline.x, course_y}, timeline.width - SPEED_WIDTH);
    const float taken = draw_time(canvas, info, (Point){right, verdict_y});
    draw_verdict(canvas, info, (Point){timeline.x, verdict_y}, timeline.width - taken - 16);
    if (info->by_touch)
        draw_touch_buttons(
            canvas, &info->controls,
            (Rect){bar.x, bar.y - WIDGET_HEIGHT - WIDGET_GAP, bar.width, WIDGET_HEIGHT});
    else
        prompts_draw_plated_row(canvas, &info->controls, (Point){canvas->width / 2, bar.y - 30},
                                canvas->width - 2 * SCREEN_MARGIN);
    if (info->ending)
        draw_ending(canvas, info->ending);
    canvas_unzoom(canvas, zoom);
}

// The viewer

#define ABOVE_REPLAY_BAR 168.0f

static const struct {
    double factor;
    const char *name;
} speeds[] = {{0.125, "1/8\u00d7"}, {0.25, "1/4\u00d7"}, {0.5, "1/2\u00d7"}, {1, "1\u00d7"},
              {2, "2\u00d7"},       {4, "4\u00d7"},      {8, "8\u00d7"}};

enum {
    REAL_TIME = 3, // in `speeds`
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 2 * TICKS_PER_SECOND,
};

struct ReplayViewer {
    AppContext *context;
    Playback *playback;
    Timestep timestep;
    size_t speed;
    bool paused, dragging, has_way_back, ends_run;
    bool is_offering; // to run the course, in `menu`
    Menu menu;
    ReplayViewerExit exit;
    // Where the playback should be. A seek is made once a frame, however many were asked for.
    uint32_t tick;
    TimeControls time_controls; // without slow motion, since the viewer has speeds of its own
    Rewind *rewind;
    RoutePreview *route_preview;
};

ReplayViewer *viewer_create(AppContext *context, Playback *playback) {
    ReplayViewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->context = context;
    viewer->playback = playback;
    viewer->speed = REAL_TIME;
    viewer->rewind = rewind_create();
    viewer->route_preview = route_preview_create();
    rewind_begin(viewer->rewind, playback_run(playback));
    presentation_reset(&context->presentation, playback_run(playback));
    return viewer;
}

void viewer_destroy(ReplayViewer *viewer) {
    rewind_destroy(viewer->rewind);
    route_preview_destroy(viewer->route_preview);
    free(viewer);
}

void viewer_offer_way_back(ReplayViewer *viewer, bool ends_run) {
    viewer->has_way_back = true;
    viewer->ends_run = ends_run;
}

ReplayViewerExit viewer_exit(const ReplayViewer *viewer) {
    return viewer->exit;
}

const Menu *viewer_menu(const ReplayViewer *viewer) {
    return viewer->is_offering ? &viewer->menu : NULL;
}

// A replay that began at a plaza, or under other rules, does not match a run from the start.
static bool can_be_raced(const Replay *replay) {
    CourseSpec course = replay->spec;
    course.from = (PlazaCheckpoint){0};
    course.own_key = 0;
    Error difference;
    return replay_is_of_course(replay, &course, &difference);
}

ShortString viewer_offer_text(const Replay *replay) {
    const GroupedDigits score = label_grouped(replay->outcome.score);
    if (can_be_raced(replay))
        return label_format("Race the ghost for its score of %s, or run alone.", score.string);
    if (replay->spec.own_key)
        return label_format(
            "A player's own levels were mixed into this run. You get its seed without them.");
    if (!replay_has_our_generator(replay))
        return label_format("This replay is from another version. Its seed now gives a different "
                            "course, so it cannot be raced.");
    return label_format("This replay scored %s%s, so it cannot be raced.", score.string,
                        replay_has_our_physics(replay) ? ". It did not begin where you will"
                                                       : " under other rules");
}

static void offer_course(ReplayViewer *viewer, MenuInput menu_input) {
    const Replay *replay = playback_replay(viewer->playback);
    const bool can_race = can_be_raced(replay);
    const ShortString text = label_format("%s%s", viewer_offer_text(replay).string,
                                          viewer->ends_run ? " Your paused run ends here." : "");
    const Dialog dialog = {.title = replay_is_of_its_seed(replay) ? "Run this course?"
                                                                  : "Run this seed?",
                           .text = text.string,
                           .no = "Not now",
                           .yes = "Run it",
                           .third = can_race ? "Race it" : NULL};
    menu_begin(&viewer->menu, viewer->context->canvas, menu_input);
    const Answer answer = context_ask(viewer->context, &viewer->menu, &dialog);
    context_end_menu(viewer->context, &viewer->menu);
    viewer->is_offering = answer == ANSWER_NONE;
    if (answer == ANSWER_YES || answer == ANSWER_THIRD)
        viewer->exit = answer == ANSWER_YES ? VIEWER_RUN : VIEWER_RACE;
}

static void open_offer(ReplayViewer *viewer) {
    const uint32_t last_button = can_be_raced(playback_replay(viewer->playback)) ? 2 : 1;
    menu_open(&viewer->menu, viewer->ends_run ? 0 : last_button);
    viewer->is_offering = true;
    viewer->dragging = false;
}

static bool is_at_end(const ReplayViewer *viewer) {
    return viewer->tick == playback_ticks(viewer->playback);
}

static void seek(ReplayViewer *viewer, double tick) {
    viewer->tick = (uint32_t)clamp(round(tick), 0, playback_ticks(viewer->playback));
}

static void handle_pointer(ReplayViewer *viewer, const PlatformEvent *event) {
    Canvas *canvas = viewer->context->canvas;
    const Rect timeline = viewer_timeline(canvas);
    if (event->button == BUTTON_MOUSE_LEFT)
        viewer->dragging =
            event->kind == PLATFORM_PRESS && rect_contains(timeline, canvas->pointer);
    if (event->kind == PLATFORM_FOCUS_LOST)
        viewer->dragging = false;
    if (viewer->dragging)
        seek(viewer, (double)((canvas->pointer.x - timeline.x) / timeline.width) *
                         playback_ticks(viewer->playback));
}

// A replay that is only acted out from its samples runs no controller for the overlay to show.
static bool has_overlay(const ReplayViewer *viewer) {
    return playback_plays_inputs(viewer->playback);
}

static bool handle_time_controls(ReplayViewer *viewer, const PlatformEvent *event,
                                 Commands commands) {
    TimeControls *time_controls = &viewer->time_controls;
    const Commands asked =
        time_controls_commands(event, commands) & ~COMMAND_BIT(COMMAND_SLOW_MOTION);
    time_controls->frozen = viewer->paused;
    if (!has_overlay(viewer) || !time_controls_handle(time_controls, viewer->context, event, asked))
        return false;
    if (!(asked & COMMAND_BIT(COMMAND_OVERLAY)))
        viewer->paused = time_controls->frozen;
    return true;
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    ReplayViewer *viewer = self;
    if (viewer->is_offering) {
        offer_course(viewer, menu_input_from(&viewer->context->controls, event, commands));
        return;
    }
    if (handle_time_controls(viewer, event, commands))
        return;
    handle_pointer(viewer, event);
    const bool toggle = commands & (COMMAND_BIT(COMMAND_CONFIRM) | COMMAND_BIT(COMMAND_PAUSE));
    if (commands & COMMAND_BIT(COMMAND_RESTART) || (toggle && is_at_end(viewer))) {
        seek(viewer, 0);
        viewer->paused = false;
    } else if (toggle) {
        viewer->paused = !viewer->paused;
    }
    if (commands & COMMAND_BIT(COMMAND_LEFT))
        seek(viewer, (double)viewer->tick - SEEK_TICKS);
    if (commands & COMMAND_BIT(COMMAND_RIGHT))
        seek(viewer, (double)viewer->tick + SEEK_TICKS);
    if (commands & COMMAND_BIT(COMMAND_FASTER) && viewer->speed + 1 < COUNT_OF(speeds))
        viewer->speed++;
    if (commands & COMMAND_BIT(COMMAND_SLOWER) && viewer->speed > 0)
        viewer->speed--;
    if (commands & COMMAND_BIT(COMMAND_SKIP))
        open_offer(viewer);
    if (viewer->has_way_back && commands & (COMMAND_BIT(COMMAND_BACK) | COMMAND_BIT(COMMAND_QUIT)))
        viewer->exit = VIEWER_BACK;
    else if (commands & COMMAND_BIT(COMMAND_QUIT))
        viewer->context->wants_to_quit = true;
}

// A replay that was cut off mid-run has no ending, and stands still.
static bool is_frozen(const ReplayViewer *viewer) {
    return is_at_end(viewer) && playback_run(viewer->playback)->result == RESULT_RUNNING;
}

// The presentation goes on past the last step, so that the ending plays out.
static void tick(ReplayViewer *viewer) {
    if (playback_step(viewer->playback))
        viewer->tick++;
    rewind_record(viewer->rewind, playback_run(viewer->playback));
    presentation_tick(&viewer->context->presentation, playback_run(viewer->playback));
}

// The camera, the scarf and the dust depend on what came before, so the last stretch is played.
static void catch_up(ReplayViewer *viewer) {
    Playback *playback = viewer->playback;
    Presentation *presentation = &viewer->context->presentation;
    route_preview_forget(viewer->route_preview);
    playback_seek(playback, viewer->tick > RUN_UP_TICKS ? viewer->tick - RUN_UP_TICKS : 0);
    const Run *run = playback_run(playback);
    presentation_reset(presentation, run);
    rewind_begin(viewer->rewind, run);
    while (run->tick < viewer->tick && playback_step(playback)) {
        presentation_tick(presentation, run);
        rewind_record(viewer->rewind, run);
    }
    sound_drop_pending(&presentation->sound_state);
}

static void advance(void *self, double seconds) {
    ReplayViewer *viewer = self;
    playback_check_slice(viewer->playback, FRAME_SEARCH_TICKS);
    if (!has_overlay(viewer))
        time_controls_show(&viewer->time_controls, false);
    seek(viewer, (double)viewer->tick - time_controls_take_rewind(&viewer->time_controls, seconds));
    if (viewer->tick != playback_run(viewer->playback)->tick)
        catch_up(viewer);
    viewer->time_controls.frozen = viewer->paused || viewer->dragging || viewer->is_offering;
    uint32_t due = time_controls_take_ticks(&viewer->time_controls, &viewer->timestep, seconds,
                                            speeds[viewer->speed].factor);
    for (; due > 0 && !is_frozen(viewer); due--)
        tick(viewer);
}

static Prompts prompts_for_viewer(const ReplayViewer *viewer, bool stopped) {
    const Controls *controls = &viewer->context->controls;
    const Replay *replay = playback_replay(viewer->playback);
    const bool is_ours = replay_has_our_physics(replay) && replay_has_our_generator(replay);
    Prompts prompts = {0};
    if (controls->device != DEVICE_TOUCH) // a finger has the bar's own buttons
        prompts_add(&prompts,
                    button_hint_clickable(controls, COMMAND_CONFIRM, stopped ? "Play" : "Pause"));
    prompts_add(&prompts, button_hint_pair(controls, COMMAND_LEFT, COMMAND_RIGHT, "Seek"));
    prompts_add(&prompts, button_hint_pair(controls, COMMAND_SLOWER, COMMAND_FASTER, "Speed"));
    if (viewer->time_controls.shown)
        prompts_add(&prompts, time_controls_prompt(controls, COMMAND_STEP, "Step"));
    else
        prompts_add(&prompts,
                    button_hint_clickable(controls, COMMAND_SKIP, is_ours ? "Run or race" : "Run"));
    if (has_overlay(viewer))
        prompts_add(&prompts,
                    time_controls_prompt(controls, COMMAND_OVERLAY,
                                         viewer->time_controls.shown ? "Hide" : "Overlay"));
    prompts_add(&prompts, viewer->has_way_back
                              ? button_hint_clickable(controls, COMMAND_BACK, "Back")
                              : button_hint_clickable(controls, COMMAND_QUIT, "Quit"));
    return prompts;
}

static void draw_overlay(const ReplayViewer *viewer, const DrawList *world, float blend) {
    Canvas *canvas = viewer->context->canvas;
    const Run *run = playback_run(viewer->playback);
    const DebugDraw debug =
        debug_draw_begin(canvas, world, (Rect){0, 0, canvas->width, canvas->height},
                         viewer->context->view_filter.mirrored);
    const Route *route =
        viewer->dragging ? NULL : route_preview_follow(viewer->route_preview, run, viewer->rewind);
    const OverlaySubject subject = {run, viewer->rewind, route, blend};
    collision_overlay_draw(&debug, &subject);
    time_controls_draw_cards(&debug, &subject, canvas->height - ABOVE_REPLAY_BAR);
}

static ShortString course_words(const Replay *replay) {
    return label_format("%s, %sscore %s",
                        replay->seeded ? mode_title(replay->spec.mode) : "A level",
                        replay->physics < PHYSICS_VERSION ? "old " : "",
                        label_grouped(replay->outcome.score).string);
}

static const DrawList *draw(void *self) {
    ReplayViewer *viewer = self;
    AppContext *context = viewer->context;
    const Run *run = playback_run(viewer->playback);
    const bool stopped = viewer->paused || is_at_end(viewer);
    const Replay *replay = playback_replay(viewer->playback);
    const ShortString course = course_words(replay);
    const BarInfo info = {
        .course = course.string,
        .seed = replay->seeded ? replay->spec.seed : NULL,
        .slower_tag = viewer->speed > 0 ? COMMAND_BIT(COMMAND_SLOWER) : 0,
        .faster_tag = viewer->speed + 1 < COUNT_OF(speeds) ? COMMAND_BIT(COMMAND_FASTER) : 0,
        .tick = viewer->tick,
        .ticks = playback_ticks(viewer->playback),
        .speed = speeds[viewer->speed].name,
        .paused = stopped,
        .is_checking = playback_is_checking(viewer->playback),
        .failure = playback_failure(viewer->playback),
        .is_older = replay->physics < PHYSICS_VERSION,
        .ending = run->result == RESULT_RUNNING ? NULL : death_message_of(run).headline,
        .by_touch = context->controls.device == DEVICE_TOUCH,
        .controls = prompts_for_viewer(viewer, stopped)};
    const float blend =
        is_frozen(viewer) ? 1 : time_controls_blend(&viewer->time_controls, &viewer->timestep);
    const DrawList *world = context_frame(context, run, blend, (LookDelta){0}, 0);
    context_draw_fades(context);
    Hud hud = context->presentation.hud;
    if (viewer->time_controls.shown && has_overlay(viewer)) {
        draw_overlay(viewer, world, blend);
        hud.quests = (QuestTracker){0}; // the state panel takes the quests' place
    }
    const Zoom zoom = canvas_magnify(context->canvas);
    hud.hides_score = !playback_plays_inputs(viewer->playback);
    feat_word_draw(&hud.feat, context->canvas, run,
                   (WordPicture){world, blend, context->view_filter.mirrored});
    hud_draw(&hud, context->canvas, run, NULL);
    canvas_unzoom(context->canvas, zoom);
    if (viewer->is_offering)
        offer_course(viewer, (MenuInput){.kind = MENU_NONE});
    else
        draw_bar(context->canvas, &info);
    return world;
}

Screen viewer_screen(ReplayViewer *viewer) {
    return (Screen){viewer, handle, advance, draw};
}
