// Draws the play screen: the world, the debug overlay, the HUD, and any page on top.
#include "app/debug/collision_overlay.h"
#include "app/input/button_hints.h"
#include "app/pages/journey.h"
#include "app/screens/play_screen_internal.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"

#define COUNTDOWN_RADIUS 52.0f
#define CROSSFADE_SECONDS 0.25
#define TWIST_SECONDS 3.0
#define ADVICE_SECONDS 2.0
#define FIRST_PROMPTS_SECONDS 5.0
#define SILENT_WAIT_SECONDS 0.6 // longer than any seed waits at its start

static float phase_seconds(const PlayScreen *play) {
    return (float)((play->phase_ticks + (double)timestep_blend(&play->timestep)) * TICK_SECONDS);
}

static void draw_prompt_band(Canvas *canvas, const Prompts *prompts) {
    canvas_gradient(canvas, (Rect){0, canvas->height - 130, canvas->width, 130},
                    colour_faded(COLOUR_DARK, 0), colour_faded(COLOUR_DARK, 0.8f));
    prompts_draw_row(canvas, prompts, (Point){canvas->width / 2, canvas->height - 42},
                     canvas->width - 2 * SCREEN_MARGIN);
}

// Whoever is editing a level wants to see it, rather than the game's name.
static void draw_ready_to_edit(const PlayScreen *play, Canvas *canvas) {
    const Controls *controls = &play->context->controls;
    const Prompt start = button_hint_clickable(controls, COMMAND_JUMP, "Run");
    Prompts prompts = ready_page_prompts(controls, play->run);
    prompts_add(&prompts, time_controls_prompt(controls, COMMAND_OVERLAY, "Overlay"));
    draw_prompt_band(canvas, &prompts);
    prompt_draw_primary(canvas, &start,
                        (Rect){canvas->width / 2 - 110, canvas->height - 164, 220, 54});
}

static void draw_ready(const PlayScreen *play, Canvas *canvas) {
    if (play->edited)
        draw_ready_to_edit(play, canvas);
    else
        ready_page_draw(canvas, &play->context->controls, play->run, play->options.session,
                        phase_seconds(play));
}

// A Daily names its twist and then its goal in the opening seconds, which need no input. A retry
// has its advice then.
static HelpLine help_line(const PlayScreen *play) {
    const double advice_left = ADVICE_SECONDS - play->run->tick * TICK_SECONDS;
    if (play->advice && advice_left > 0)
        return (HelpLine){.title = "Again",
                          .before = "",
                          .after = play->advice,
                          .shown = (float)min_of(advice_left / CROSSFADE_SECONDS, 1)};
    const TwistDef *twist = &TWISTS[course_spec_twist(course_spec(play->run->course))];
    const double seconds = play->run->tick * TICK_SECONDS;
    const bool tells_goal = seconds >= TWIST_SECONDS && play->run_count == 1;
    const double left = (1 + tells_goal) * TWIST_SECONDS - seconds;
    const HelpLine part = part_help_line(&play->part_help, play->run, &play->context->controls);
    if (!twist->stretches || left <= 0 || (tells_goal && part.shown > 0))
        return part;
    return (HelpLine){.title = tells_goal ? "The Daily" : twist->name,
                      .before = "",
                      .after = tells_goal ? "Reach the finish, with the score for a medal"
                                          : twist->meaning,
                      .shown = (float)min_of(left / CROSSFADE_SECONDS, 1)};
}

// The HUD fades in at the start and after a plaza, and fades out when a page opens.
static void draw_hud(const PlayScreen *play, Canvas *canvas, WordPicture picture) {
    const float fade = (float)min_of(play->page_ticks * TICK_SECONDS / CROSSFADE_SECONDS, 1);
    const float entry = (float)min_of(phase_seconds(play) / CROSSFADE_SECONDS, 1);
    const bool was_showing = play->page_ticks < play->run->tick && !play->has_read_ending;
    canvas->opacity = play->page.def ? (float)was_showing * (1 - fade) : fminf(fade, entry);
    Hud hud = play->context->presentation.hud;
    if (play->time_controls.shown) // the state panel takes the quests' place
        hud.quests = (QuestTracker){0};
    hud.medals = play->medals;
    hud.awaits_medals = play->medal_trial && !play->medals;
    if (course_spec(play->run->course)->mode == MODE_ADVENTURE)
        hud.destination = town_at(play->run->adventure.progress.at.plaza + 1)->name;
    if (!play->paused)
        hud.help = help_line(play);
    const Prompts controls =
        button_hints_for_run(&play->context->controls, play->run, hud_announced_view(&hud));
    if (canvas->opacity > 0) {
        feat_word_draw(&hud.feat, canvas, play->run, picture);
        hud_draw(&hud, canvas, play->run, &controls);
    }
    canvas->opacity = 1;
}

// Shows the controls at the start of a first run that skipped the ready page.
static void draw_first_prompts(const PlayScreen *play, Canvas *canvas) {
    const double left = FIRST_PROMPTS_SECONDS - phase_seconds(play);
    if (!play->options.at_once || play->run_count > 1 || play->options.session || left <= 0 ||
        play->time_controls.shown)
        return;
    const Prompts prompts =
        button_hints_for_run(&play->context->controls, play->run, play->run->runner.view);
    canvas->opacity = (float)min_of(left / CROSSFADE_SECONDS, 1);
    draw_prompt_band(canvas, &prompts);
    canvas->opacity = 1;
}

// Drawn clear of the runner and of the way ahead. `left` goes from 1 to 0.
static void draw_countdown(Canvas *canvas, float left) {
    const float count = ceilf(left * COUNTDOWN_FROM), beat = left * COUNTDOWN_FROM - count + 1;
    const Point centre = {canvas->width / 2, canvas->height * 0.27f};
    canvas_disc(canvas, centre, COUNTDOWN_RADIUS + 10, COLOUR_CARD);
    arc_draw(canvas, centre, (Arc){COUNTDOWN_RADIUS, 0, 1}, 6, COLOUR_RULE);
    arc_draw(canvas, centre, (Arc){COUNTDOWN_RADIUS, 0, beat}, 6, COLOUR_GOLD);
    label_draw(canvas, centre, label_digits((uint64_t)count).string,
               (LabelStyle){.size = 68, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE});
}

static void draw_waiting(const PlayScreen *play, Canvas *canvas) {
    const Point centre = {canvas->width / 2, canvas->height / 2};
    const bool is_at_plaza = play->run->adventure.in_plaza;
    const char *words = is_at_plaza ? "Finding quests..." : "Finding a route...";
    const LabelStyle style = {.size = 22, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE};
    const float width = label_width(canvas, words, style) + 48;
    panel_card(canvas, (Rect){centre.x - width / 2, centre.y - 26, width, 52});
    label_draw(canvas, centre, words, style);
}

static void draw_guidance(const PlayScreen *play, Canvas *canvas) {
    if (play->options.is_tutorial)
        tutorial_prompts_draw(&play->tutorial_prompts, canvas, &play->context->controls, play->run);
    else
        draw_first_prompts(play, canvas);
    if (play->waited > SILENT_WAIT_SECONDS)
        draw_waiting(play, canvas);
    if (play->countdown > 0)
        draw_countdown(canvas, (float)(play->countdown / COUNTDOWN_SECONDS));
}

static void draw_over_run(const PlayScreen *play, Canvas *canvas, WordPicture picture) {
    const Zoom zoom = canvas_magnify(canvas);
    draw_hud(play, canvas, picture);
    if (!play->paused && !play->page.def)
        draw_guidance(play, canvas);
    canvas_unzoom(canvas, zoom);
}

TouchLayout play_touch_layout(const PlayScreen *play) {
    const Canvas *canvas = play->context->canvas;
    const Rect whole = {0, 0, canvas->width, canvas->height};
    return time_controls_touch_layout(&play->time_controls, canvas, whole, play->run);
}

static void draw_touch_controls(const PlayScreen *play, Canvas *canvas) {
    const TouchLayout layout = play_touch_layout(play);
    if (play_is_played(play))
        touch_layout_draw(canvas, &layout, play->context->controls.down);
    const Zoom zoom = canvas_magnify(canvas);
    hud_draw_pause_button(canvas, play->run, COMMAND_BIT(COMMAND_PAUSE));
    canvas_unzoom(canvas, zoom);
}

// A level that is being edited has the route that its check found.
static const Route *route_of(PlayScreen *play) {
    return play->edited ? &play->edited->route
                        : route_preview_follow(play->route_preview, play->run, play->rewind);
}

static void draw_overlay(PlayScreen *play, const DebugDraw *debug, float blend) {
    const OverlaySubject subject = {play->run, play->rewind, route_of(play), blend};
    collision_overlay_draw(debug, &subject);
    if (play->page.def || !play_has_started(play))
        return;
    const Rect room = rect_inset(debug->rect, SCREEN_MARGIN / 2);
    time_controls_draw_cards(debug, &subject, room.y + room.height - TOOLBAR_HEIGHT - 12);
    if (!play->paused)
        time_controls_draw(&play->time_controls, play->context, room);
}

// The debug layer goes under the HUD and the pages.
static void draw_debug_layer(PlayScreen *play, const DrawList *world, float blend) {
    Canvas *canvas = play->context->canvas;
    const Rect whole = {0, 0, canvas->width, canvas->height};
    const DebugDraw debug =
        debug_draw_begin(canvas, world, whole, play->context->view_filter.mirrored);
    if (play->time_controls.shown)
        draw_overlay(play, &debug, blend);
    if (play->edited)
        level_status_mark_failure(&debug, play->edited, play->run);
    if (play->is_practice && play->phase == PHASE_RUNNING)
        panel_badge(canvas, (Point){canvas->width - SCREEN_MARGIN / 2, canvas->height - 84},
                    "Practice, not ranked", COLOUR_TEXT);
}

// On a narrow screen the status card moves down, clear of the score.
static void draw_level_status(const PlayScreen *play, Canvas *canvas) {
    Rect room = panel_menu_area(canvas);
    room.y = canvas->width < 1100 && play->phase == PHASE_RUNNING ? BELOW_HUD : 14;
    level_status_draw(canvas, room, play->edited, play->options.level_name);
}

// A best distance at the finish has the finish line for its flag.
static double shown_flag(const PlayScreen *play) {
    const Course *course = play->run->course;
    return play->flag_metres + 1 < course_finish(course) - course_start(course).x
               ? play->flag_metres
               : 0;
}

const DrawList *play_draw(PlayScreen *play) {
    Canvas *canvas = play->context->canvas;
    const float blend =
        play->waited > 0 ? 1 : time_controls_blend(&play->time_controls, &play->timestep);
    const bool steers = play_is_played(play) && !play->run->scripted_move.kind;
    const LookDelta lead = steers ? aim_lead(&play->context->controls.aim, blend) : (LookDelta){0};
    const DrawList *world = context_frame(play->context, play->run, blend, lead, shown_flag(play));
    context_draw_fades(play->context);
    draw_debug_layer(play, world, blend);
    if (play_has_started(play))
        draw_over_run(play, canvas,
                      (WordPicture){world, blend, play->context->view_filter.mirrored});
    if (play_top_page(play))
        play_menus_draw(play);
    else if (play->phase == PHASE_READY)
        draw_ready(play, canvas);
    else if (play->phase == PHASE_FINDING_QUESTS)
        draw_waiting(play, canvas);
    else if (play->context->controls.device == DEVICE_TOUCH)
        draw_touch_controls(play, canvas);
    if (play->edited && !play_is_in_settings(play))
        draw_level_status(play, canvas);
    return world;
}
