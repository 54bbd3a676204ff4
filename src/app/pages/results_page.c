// The card that sums up a run. It keeps to the far side of the screen from the runner, so that the
// player can see what went wrong.
#include <string.h>
#include <time.h>

#include "app/course_link.h"
#include "app/hud/game_icons.h"
#include "app/levels/trials.h"
#include "app/pages/death_message.h"
#include "app/pages/pages.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define CARD_WIDTH 480.0f
#define WIDEST_UPRIGHT 600.0f
#define SPREAD_WIDTH 760.0f
#define RUNNER_ROOM 270.0f // beside a spread card
#define LEAST_CLEAR 200.0f
#define SKY_SHARE 0.62f // of an upright screen, above the runner and what it ran into
#define SPREAD_BUTTONS 340.0f
#define PADDING 28.0f
#define LOW_PADDING 18.0f
#define TRAY_PADDING 10.0f
#define HEADING 124.0f
#define ADVICE 28.0f
#define ROW 34.0f
#define SEED_ROW 54.0f
#define LINE 28.0f
#define BUTTONS (2 * WIDGET_HEIGHT + 2 * WIDGET_GAP + 2)

// The card waits, so that the death is seen first.
#define ENTRY_DELAY_SECONDS 0.2
#define ENTRY_SECONDS 0.25
#define GUARDED_OPACITY 0.35f

enum {
    MOST_REWARDS = 8,
    MOST_REMARKS = MOST_REWARDS + 2
};

typedef struct {
    bool has_copied;
} ResultsState;

// The scores that the run was up against.
typedef struct {
    struct {
        ShortString name;
        uint64_t before; // 0 if there was none
    } at[2];
    uint32_t count;
} Bests;

// The lines under the table: what the run earned, and then any warnings.
typedef struct {
    struct {
        const char *kind;
        ShortString text;
        Colour colour;
    } at[MOST_REMARKS];
    uint32_t count;
} Remarks;

// What the card says

static Bests bests_of(const PlayInfo *play) {
    static const char *const modes[MODE_COUNT] = {[MODE_ENDLESS] = "Best in Endless",
                                                  [MODE_DAILY] = "Best of all days",
                                                  [MODE_ADVENTURE] = "Best in Adventure"};
    const RunReport *report = play->report;
    const CourseSpec *spec = course_spec(play->run->course);
    if (play->session)
        return (Bests){{{{"Your best"}, play->session->best_before}},
                       play->session->has_counted && !play->is_practice};
    if (!report->counted)
        return (Bests){{{{"Best of these runs"}, play->best_before}}, !play->is_practice};
    if (report->has_old_rules)
        return (Bests){{{{"Best with the old score"}, report->best_before}}, 1};
    const char *course = spec->mode == MODE_DAILY ? "Best of this day" : "Best on this course";
    ShortString board = spec->all_views ? label_format("%s", modes[spec->mode])
                                        : label_format("Best in %s", VIEWS[spec->view].noun);
    if (report->is_nonstandard)
        board = label_format("Best ranked apart");
    return (Bests){
        {{label_format("%s", course), report->course_best_before}, {board, report->best_before}},
        2};
}

static void add_remark(Remarks *remarks, const char *kind, const char *text, Colour colour) {
    remarks->at[remarks->count].kind = kind;
    remarks->at[remarks->count].text = label_format("%s", text);
    remarks->at[remarks->count++].colour = colour;
}

static Remarks remarks_of(const PlayInfo *play) {
    const RunReport *report = play->report;
    Remarks remarks = {0};
    for (uint32_t i = 0; i < report->unlocked.count && remarks.count < MOST_REWARDS; i++)
        add_remark(&remarks, "Unlocked", unlock_name(&report->unlocked.at[i]).string, COLOUR_GOOD);
    const CourseSpec *spec = course_spec(play->run->course);
    if (play->is_practice ||
        (report->is_nonstandard && (spec->own_key || !course_is_as_made(spec))))
        add_remark(&remarks, "Ranked apart",
                   play->is_practice ? "Practice, not ranked"
                   : spec->own_key   ? "With your own pieces"
                                     : "Changed tuning or assists",
                   COLOUR_WARNING);
    else if (play->session && !play->session->has_counted)
        add_remark(&remarks, "Not kept", "Changed tuning or assists", COLOUR_WARNING);
    if (play->replay_file_failed)
        add_remark(&remarks, "Sorry", "The replay could not be saved", COLOUR_WARNING);
    return remarks;
}

// Drawing

static bool is_adventure(const Run *run) {
    return course_spec(run->course)->mode == MODE_ADVENTURE;
}

static const char *date_of(const CourseSpec *daily) {
    return daily->seed + (daily_day(daily->seed) ? strlen("daily-") : 0);
}

static bool is_daily(const Run *run) {
    return course_spec(run->course)->mode == MODE_DAILY;
}

// A level is always the same length, so it has its score here.
static void draw_figure(Canvas *canvas, Point centre, const PlayInfo *play) {
    const char *name = play->session ? "" : "m";
    const LabelStyle number = {.size = 76, .colour = COLOUR_TEXT},
                     unit = {.size = 34, .colour = COLOUR_QUIET};
    const GroupedDigits digits =
        label_grouped(play->session ? run_score(play->run) : (uint64_t)play->run->metres);
    const float width = label_width(canvas, digits.string, number) + 8;
    const float left = centre.x - (width + label_width(canvas, name, unit)) / 2;
    const float to_baseline = font_capital_height(canvas->font) * (number.size - unit.size) / 2;
    label_draw(canvas, (Point){left, centre.y}, digits.string, number);
    label_draw(canvas, (Point){left + width, centre.y + to_baseline}, name, unit);
}

static float heading_height(DeathMessage death_message) {
    return HEADING + (death_message.advice ? ADVICE : 0);
}

static void draw_heading(Canvas *canvas, Rect rect, DeathMessage death_message,
                         const PlayInfo *play) {
    const float middle = rect_centre(rect).x;
    label_draw(canvas, (Point){middle, rect.y + 14}, death_message.headline,
               (LabelStyle){.size = 28,
                            .colour = death_message.advice ? COLOUR_WARNING : COLOUR_GOOD,
                            .align = ALIGN_CENTRE});
    if (death_message.advice)
        label_draw(canvas, (Point){middle, rect.y + 45}, death_message.advice,
                   (LabelStyle){.size = 18, .colour = COLOUR_QUIET, .align = ALIGN_CENTRE});
    draw_figure(canvas, (Point){middle, rect.y + rect.height - 50}, play);
}

static void draw_count(Canvas *canvas, Rect *rest, const char *name, uint64_t count) {
    panel_row(canvas, rect_take_top(rest, ROW, 0), name, label_grouped(count).string, COLOUR_TEXT);
}

static void draw_rows(Canvas *canvas, const Run *run, const Bests *bests, Rect *rest) {
    const AdventureSave *progress = &run->adventure.progress;
    if (is_adventure(run)) {
        draw_count(canvas, rest, "Towns reached", progress->at.plaza);
        draw_count(canvas, rest, "Quests done", adventure_save_quests_done(progress));
        draw_count(canvas, rest, "Coins spent", progress->spent);
    }
    Rect row = rect_take_top(rest, ROW, 0);
    const float coins =
        panel_row(canvas, row, "Coins", label_grouped(run->coins).string, COLOUR_TEXT);
    icon_coin(canvas, (Point){coins - 18, rect_centre(row).y}, 10);
    draw_count(canvas, rest, "Score", run_score(run));
    for (uint32_t i = 0; i < bests->count; i++) {
        const uint64_t before = bests->at[i].before, score = run_score(run);
        const bool is_new = before > 0 && score > before;
        row = rect_take_top(rest, ROW, 0);
        const float left = panel_row(canvas, row, bests->at[i].name.string,
                                     label_grouped(score > before ? score : before).string,
                                     is_new ? COLOUR_GOLD : COLOUR_TEXT);
        if (is_new)
            panel_badge(canvas, (Point){left - 10, rect_centre(row).y}, "NEW", COLOUR_GOLD);
    }
}

static bool is_trial(const PlayInfo *play) {
    return play->session && play->session->pick.origin == ORIGIN_TRIAL;
}

static bool has_medals(const PlayInfo *play) {
    const CourseSpec *spec = course_spec(play->run->course);
    return is_trial(play) ||
           (is_daily(play->run) && play->report->counted && course_is_standard(spec));
}

static Medal medal_won(const PlayInfo *play) {
    return play->session ? play->session->medal : play->report->medal;
}

static float progress_height(const PlayInfo *play) {
    const uint32_t missions = play->report->missions[0].target ? MISSION_COUNT : 0;
    return play->report->counted ? (float)(missions + 2) * PROGRESS_ROW + 4 : 0;
}

static void draw_progress(Canvas *canvas, Rect rest, const Profile *profile,
                          const RunReport *report) {
    if (!report->counted)
        return;
    panel_rule(canvas, (Point){rest.x, rest.y}, rest.width);
    progress_draw_rank(canvas, rect_take_top(&rest, PROGRESS_ROW + 4, 0), profile,
                       report->has_ranked_up);
    for (uint32_t i = 0; i < MISSION_COUNT && report->missions[i].target; i++)
        progress_draw_mission(canvas, rect_take_top(&rest, PROGRESS_ROW, 0), &report->missions[i]);
    progress_draw_next_look(canvas, rest, profile);
}

static float remarks_height(const Remarks *remarks) {
    return remarks->count ? LINE * (float)remarks->count + WIDGET_GAP : 0;
}

static void draw_remark(Canvas *canvas, Rect *rest, const char *kind, const char *text,
                        Colour colour) {
    const Rect line = rect_take_top(rest, LINE, 0);
    const float y = line.y + 10;
    const float used =
        label_draw(canvas, (Point){line.x, y}, kind, (LabelStyle){.size = 17, .colour = colour}) +
        10;
    LabelStyle style = {.size = 17, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT};
    if (label_width(canvas, text, style) > line.width - used)
        style.size = 14;
    style.max_width = line.width - used;
    label_draw(canvas, (Point){line.x + line.width, y}, text, style);
}

// Buttons

// After practice, the first button leads back to the adventure's last plaza.
static ShortString same_course_label(const PlayInfo *play) {
    if (play->is_practice && play->saved)
        return label_format("Plaza %u", play->saved->progress.at.plaza);
    return label_format(play->level_name ? "Run again" : "Same course");
}

static PageRequest offer_courses(Page *page, Rect row, Rect title) {
    Menu *menu = page->menu;
    const bool seeded = !page->play->level_name, prefers_new = page->play->prefers_new_course;
    const bool has_next = is_trial(page->play) && page->play->session->pick.trial + 1 < TRIAL_COUNT;
    const char *other = is_daily(page->play->run) ? "Endless" : "New course";
    const ShortString same = same_course_label(page->play);
    const Prompt again = page_shortcut(page, COMMAND_RESTART),
                 back = page_shortcut(page, COMMAND_BACK);
    PageRequest request = PAGE_STAY;
    if (widget_button_with(menu, rect_column(row, 0, seeded || has_next ? 2 : 1, WIDGET_GAP),
                           (ButtonFace){.label = same.string,
                                        .shortcut = prefers_new ? NULL : shortcut_if_any(&again)}))
        request = PAGE_SAME_COURSE;
    if (seeded &&
        widget_button_with(
            menu, rect_column(row, 1, 2, WIDGET_GAP),
            (ButtonFace){.label = other, .shortcut = prefers_new ? shortcut_if_any(&again) : NULL}))
        request = PAGE_NEW_COURSE;
    if (has_next && widget_button(menu, rect_column(row, 1, 2, WIDGET_GAP), "Next trial"))
        request = PAGE_NEXT_TRIAL;
    if (widget_button_with(menu, title,
                           (ButtonFace){.label = page->play->session ? "Back" : "Title",
                                        .shortcut = shortcut_if_any(&back)}) ||
        menu_take(menu, MENU_BACK))
        request = PAGE_TITLE;
    return request;
}

// Such as "Surefoot Daily 2026-01-31, Thunder: gold, with 51,200. Streak 4. ", for a link to
// follow.
static ShortString share_line(const Page *page) {
    const Run *run = page->play->run;
    const CourseSpec *spec = course_spec(run->course);
    const Medal medal = page->play->report->medal;
    const uint32_t streak =
        profile_streak(saves_profile(page->context->saves), daily_day_at(time(NULL)));
    const ShortString how = run->result == RESULT_FINISHED
                                ? label_format("%s", medal ? medal_name(medal) : "finished")
                                : label_format("%s m", label_grouped((uint64_t)run->metres).string);
    return label_format("Surefoot Daily %s, %s: %s%s%s.%s ", date_of(spec),
                        TWISTS[daily_twist(spec->seed)].name, how.string,
                        score_clause(spec, run_score(run)).string,
                        has_medals(page->play) ? "" : " (not for a medal)",
                        streak > 1 ? label_format(" Streak %u.", streak).string : "");
}

// A browser offers these in place of the seed's Copy button.
static void offer_links(Page *page, Rect row) {
    ResultsState *state = page->state;
    const bool has_replay = page->play->report->replay[0];
    const bool has_link = !course_spec(page->play->run->course)->own_key;
    const uint32_t count = has_replay && has_link ? 2 : 1;
    if (has_link && widget_button(page->menu, rect_column(row, 0, count, WIDGET_GAP),
                                  state->has_copied           ? "Copied"
                                  : is_daily(page->play->run) ? "Share"
                                                              : "Copy link")) {
        state->has_copied = page->context->wants_link = true;
        page->context->link_preface =
            is_daily(page->play->run) ? share_line(page) : (ShortString){""};
    }
    if (has_replay &&
        widget_button(page->menu, rect_column(row, count - 1, count, WIDGET_GAP), "Save replay"))
        page->context->wants_replay = true;
}

// Returns whether the player wants to edit it.
static bool offer_level(Page *page, Rect row) {
    const LevelPick *pick = &page->play->session->pick;
    if (widget_button(page->menu, rect_column(row, 0, 2, WIDGET_GAP), "Share"))
        level_share(page->context, (Text){pick->text.data, pick->text.size});
    return widget_button(page->menu, rect_column(row, 1, 2, WIDGET_GAP),
                         pick->origin == ORIGIN_MADE ? "Edit" : "Remix");
}

static void offer_seed(Page *page, Rect row) {
    ResultsState *state = page->state;
    AppContext *context = page->context;
    const char *level_name = page->play->level_name;
    const CourseSpec *spec = course_spec(page->play->run->course);
    const bool is_shared = is_daily(page->play->run);
    const uint32_t streak = profile_streak(saves_profile(context->saves), daily_day_at(time(NULL)));
    const char *name = level_name  ? "Level"
                       : is_shared ? TWISTS[daily_twist(spec->seed)].name
                                   : "Seed";
    const ShortString days =
        streak ? label_format("Streak %u", streak) : label_format("%s", date_of(spec));
    const char *value = level_name ? level_name : is_shared ? days.string : spec->seed;
    if (level_name || context->in_browser || spec->own_key) {
        panel_row(context->canvas, row, name, value, COLOUR_TEXT);
        return;
    }
    const Rect words = rect_take_left(&row, row.width - 108, 12);
    panel_row(context->canvas, words, name, value, COLOUR_TEXT);
    panel_rule(context->canvas, (Point){row.x - 12, row.y}, row.width + 12);
    if (!widget_button(page->menu, (Rect){row.x, row.y + 9, row.width, row.height - 18},
                       state->has_copied ? "Copied"
                       : is_shared       ? "Share"
                                         : "Copy"))
        return;
    state->has_copied = true;
    context->to_copy.size = 0;
    buffer_print(&context->to_copy, "%s", is_shared ? share_line(page).string : "");
    (is_shared ? link_write : link_write_seed)(spec, &context->to_copy);
}

// Layout

// The side camera has the runner at the left. So has the chase camera, except in the right lane.
static bool is_runner_at_right(const Page *page) {
    const Runner *runner = &page->play->run->runner;
    const bool in_right_lane =
        VIEWS[runner->view].camera == CAMERA_CHASE && runner->position.z > LANE_WIDTH / 2;
    return in_right_lane != page->context->view_filter.mirrored;
}

static Rect card_place(const Canvas *canvas, const Page *page, float width, float height) {
    const Rect area = rect_inset(panel_menu_area(canvas),
                                 canvas->finger > 0 ? 2 * PHONE_MARGIN - SCREEN_MARGIN : 0);
    const float centred = (canvas->width - width) / 2;
    const float beside = is_runner_at_right(page) ? area.x : area.x + area.width - width;
    return (Rect){width < area.width ? beside : centred, (canvas->height - height) / 2, width,
                  height};
}

// The heights of the card's parts.
typedef struct {
    float heading, medals, seed, facts, progress, buttons;
} Heights;

typedef struct {
    Rect card, heading, facts, progress, buttons;
    Rect tray;  // a card for the buttons alone; empty unless the screen is upright
    Rect clear; // where the runner shows; empty if that is too narrow for a notice
} Layout;

static Rect clear_beside(const Canvas *canvas, Rect card) {
    const float right = card.x + card.width;
    const Rect clear = card.x > canvas->width - right
                           ? (Rect){0, 0, card.x, canvas->height}
                           : (Rect){right, 0, canvas->width - right, canvas->height};
    return clear.width < LEAST_CLEAR ? (Rect){0} : clear;
}

// The facts go above the runner, and the buttons under it, in two rows near the thumbs.
static Layout lay_out_upright(Canvas *canvas, Heights heights, Zoom *zoom, float sunk) {
    const float top = heights.heading + heights.medals;
    const float height = 2 * LOW_PADDING + top + heights.facts + heights.progress;
    const float needed = (height + PHONE_MARGIN) / SKY_SHARE;
    *zoom = canvas_zoom_for_finger(canvas, CARD_WIDTH + 2 * PHONE_MARGIN, needed);
    canvas_zoom_to_fit(canvas, CARD_WIDTH, needed);
    const float width = fminf(canvas->width - 2 * PHONE_MARGIN, WIDEST_UPRIGHT);
    const float left = (canvas->width - width) / 2;
    const float y = PHONE_MARGIN + (canvas->height - needed) * SKY_SHARE / 2;
    const float tray = 2 * widget_height(canvas, WIDGET_HEIGHT) + WIDGET_GAP + 2 * TRAY_PADDING;
    Layout layout = {.card = {left, y + sunk, width, height},
                     .tray = {left, canvas->height - PHONE_MARGIN - tray, width, tray}};
    layout.clear = (Rect){0, 0, canvas->width, layout.tray.y};
    layout.buttons = rect_inset(layout.tray, TRAY_PADDING);
    layout.progress = rect_inset(layout.card, LOW_PADDING);
    layout.heading = rect_take_top(&layout.progress, top, 0);
    layout.facts = rect_take_top(&layout.progress, heights.facts, 0);
    return layout;
}

// One column, or where the screen is too low for that, two: the heading and the buttons, and the
// rest.
static Layout lay_out(const Page *page, Heights heights, Zoom *zoom, float sunk) {
    Canvas *canvas = page->menu->canvas;
    if (panel_is_upright(canvas))
        return lay_out_upright(canvas, heights, zoom, sunk);
    const bool is_spread = canvas_is_low_for_finger(canvas, CANVAS_MIN_HEIGHT);
    const float top = heights.heading + heights.medals, padding = is_spread ? LOW_PADDING : PADDING;
    const float left = top + heights.buttons, right = heights.facts + heights.progress;
    const float width = is_spread ? SPREAD_WIDTH : CARD_WIDTH;
    const float height = 2 * padding + (is_spread ? fmaxf(left, right) : left + right + WIDGET_GAP);
    const float margin = canvas->finger > 0 ? PHONE_MARGIN : SCREEN_MARGIN;
    *zoom = canvas_zoom_for_finger(canvas, width + (is_spread ? RUNNER_ROOM : 2 * margin),
                                   height + 2 * margin);
    canvas_zoom_to_fit(canvas, width, height + 2 * margin);
    Layout layout = {.card = card_place(canvas, page, width, height)};
    layout.clear = clear_beside(canvas, layout.card);
    layout.card.y += sunk;
    Rect rest = rect_inset(layout.card, padding), table = rest;
    if (is_spread)
        rest = rect_take_left(&table, SPREAD_BUTTONS, PADDING);
    layout.heading = rect_take_top(&rest, top, 0);
    if (is_spread)
        rect_take_top(&table, (table.height - right) / 2, 0);
    else
        table = rect_take_top(&rest, right, 0);
    layout.facts = rect_take_top(&table, heights.facts, 0);
    layout.progress = table;
    rect_take_top(&rest, rest.height - heights.buttons, 0);
    layout.buttons = rest;
    return layout;
}

static PageRequest offer_buttons(Page *page, const Layout *layout, bool has_links) {
    Rect rest = layout->buttons, courses, title;
    if (layout->tray.width > 0) {
        courses = rect_take_top(&rest, (rest.height - WIDGET_GAP) / 2, WIDGET_GAP);
        title = rect_take_left(&rest, has_links ? 0.28f * rest.width : rest.width, WIDGET_GAP);
    } else {
        courses = rect_take_top(&rest, WIDGET_HEIGHT + 8, WIDGET_GAP + 2);
        title = rect_take_top(&rest, WIDGET_HEIGHT, WIDGET_GAP);
    }
    const PageRequest request = offer_courses(page, courses, title);
    if (page->play->session)
        return offer_level(page, rest) ? PAGE_EDIT_LEVEL : request;
    if (has_links)
        offer_links(page, rest);
    return request;
}

static PageRequest run_results(Page *page) {
    const PlayInfo *play = page->play;
    Canvas *canvas = page->menu->canvas;
    const Bests bests = bests_of(play);
    const Remarks remarks = remarks_of(play);
    const float entry = (float)clamp((page->seconds - ENTRY_DELAY_SECONDS) / ENTRY_SECONDS, 0, 1);
    const float remaining = (1 - entry) * (1 - entry);
    const bool has_links = play->session || (page->context->in_browser && !play->level_name);
    static const char *const won[MEDAL_COUNT] = {NULL, "A bronze medal!", "A silver medal!",
                                                 "A gold medal!"};
    DeathMessage death_message = death_message_of(play->run);
    if (has_medals(play) && medal_won(play))
        death_message.headline = won[medal_won(play)];
    Heights heights = {.heading = heading_height(death_message),
                       .medals = has_medals(play) ? MEDALS_ROW + WIDGET_GAP : 0,
                       .seed = has_links ? ROW + 4 : SEED_ROW,
                       .progress = progress_height(play),
                       .buttons = BUTTONS + (has_links ? WIDGET_GAP + WIDGET_HEIGHT : 0)};
    heights.facts = ROW * (float)((is_adventure(play->run) ? 5 : 2) + bests.count) + heights.seed +
                    6 + remarks_height(&remarks);
    Zoom zoom;
    Layout layout = lay_out(page, heights, &zoom, 24 * remaining);

    page_leave_for_notice(page, layout.clear);
    canvas->opacity = 1 - remaining;
    panel_card(canvas, layout.card);
    if (layout.tray.width > 0)
        panel_card(canvas, layout.tray);
    draw_heading(canvas, rect_take_top(&layout.heading, heights.heading, 0), death_message, play);
    if (has_medals(play))
        progress_draw_medals(canvas, rect_take_top(&layout.heading, MEDALS_ROW, 0), play->medals,
                             medal_won(play));
    draw_rows(canvas, play->run, &bests, &layout.facts);
    const Rect seed = rect_take_top(&layout.facts, heights.seed, 6);
    for (uint32_t i = 0; i < remarks.count; i++)
        draw_remark(canvas, &layout.facts, remarks.at[i].kind, remarks.at[i].text.string,
                    remarks.at[i].colour);
    draw_progress(canvas, layout.progress, saves_profile(page->context->saves), play->report);
    canvas->opacity *= play->is_guarded ? GUARDED_OPACITY : 1;
    PageRequest request = offer_buttons(page, &layout, has_links);
    canvas->opacity = 1 - remaining;
    offer_seed(page, seed);
    if (!rect_contains(layout.tray, canvas->pointer) &&
        menu_take_press_outside(page->menu, layout.card))
        request = play->prefers_new_course ? PAGE_NEW_COURSE : PAGE_SAME_COURSE;
    canvas->opacity = 1;
    canvas_unzoom(canvas, zoom);
    return request;
}

const PageDef RESULTS_PAGE = {.run = run_results, .state_size = sizeof(ResultsState)};
