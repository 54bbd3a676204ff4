// The title's first page: the game's name and the ways to play. Its two questions are here too.
#include <math.h>

#include "app/input/button_hints.h"
#include "app/pages/journey.h"
#include "app/pages/pages.h"
#include "core/base/memory.h"
#include "engine/platform/platform.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define COLUMN 490.0f
#define UPRIGHT_COLUMN 540.0f
#define LOGO_WIDTH 490.0f
#define FIRST_BUTTON 62.0f
#define COLUMN_TOP 232.0f // on an upright screen too, where the runner is below it
#define PROMPTS_ROOM 68.0f
#define SHADE_FADE 260.0f
#define GROUP_GAP 18.0f
#define ENLARGED_FROM_WIDTH 1200.0f
#define SMALL_BUTTONS_A_ROW 5
#define WIDE_ROWS 4 // Views, Daily, Adventure, and the buttons of levels

// Picks

static void pick_mode(TitleChoices *title, Mode mode) {
    title_choices_pick(title, (Pick){.course = title_choices_course(title, mode)});
}

static void pick_lessons(TitleChoices *title) {
    pick_mode(title, MODE_ENDLESS);
    title->pick.lessons_first = true;
}

static void pick_lab(TitleChoices *title) {
    title_choices_pick(title, (Pick){.lab = true});
}

const PageDef LESSONS_BUTTON = {.label = "Lessons", .pick = pick_lessons};
const PageDef LAB_BUTTON = {.label = "Lab", .pick = pick_lab};

// Questions

static PageRequest run_replace_adventure(Page *page) {
    const SavedAdventure *saved = profile_adventure(saves_profile(page->context->saves));
    if (!saved)
        return PAGE_BACK;
    const ShortString text = label_format(
        "You have one saved at plaza %u%s. It is lost for good once the new one reaches a plaza.",
        saved->progress.at.plaza, score_clause(&saved->spec, saved->progress.score).string);
    const Dialog dialog = {.title = "Start a new adventure?",
                           .text = text.string,
                           .no = "Keep it",
                           .yes = "Start anew"};
    const Answer answer = context_ask(page->context, page->menu, &dialog);
    if (answer == ANSWER_YES) {
        pick_mode(page->title, MODE_ADVENTURE);
        page->title->pick.replaces = true;
    }
    return answer == ANSWER_NONE ? PAGE_STAY : PAGE_BACK;
}

// For a player whose first runs were by a link, a seed or the Daily.
static PageRequest run_offer_lessons(Page *page) {
    const Dialog dialog = {.title = "Learn the moves first?",
                           .text =
                               "The lessons take about two minutes, and are always on the title.",
                           .no = "Just run",
                           .yes = "Take the lessons"};
    const Answer answer = context_ask(page->context, page->menu, &dialog);
    if (answer == ANSWER_YES) {
        pick_lessons(page->title);
    } else if (answer == ANSWER_NO && page->menu->sound != MENU_SOUND_BACK) {
        saves_mark_tutorial_done(page->context->saves);
        pick_mode(page->title, MODE_ENDLESS);
    }
    return answer == ANSWER_NONE ? PAGE_STAY : PAGE_BACK;
}

const PageDef REPLACE_ADVENTURE_PAGE = {.run = run_replace_adventure};
const PageDef OFFER_LESSONS_PAGE = {.run = run_offer_lessons};

// Buttons

static float row_height(const Canvas *canvas) {
    return widget_height(canvas, WIDGET_HEIGHT);
}

static ShortString best_or(const ScoreEntry *best, const char *otherwise) {
    return best ? label_format("Best %s", label_grouped(best->score).string)
                : label_format("%s", otherwise);
}

static Board endless_board(const Page *page) {
    const CourseSpec course = title_choices_course(page->title, MODE_ENDLESS);
    return board_of(&course, false);
}

static void offer_endless(Page *page, const Profile *profile, Rect row) {
    const ShortString best =
        best_or(profile_best(profile, endless_board(page)), "As far as you can");
    if (!widget_button_with(page->menu, row, (ButtonFace){"Endless", best.string, NULL}))
        return;
    if (profile->tutorial_done)
        pick_mode(page->title, MODE_ENDLESS);
    else if (profile->totals.runs)
        page->next = &OFFER_LESSONS_PAGE;
    else
        pick_lessons(page->title);
}

static void offer_daily(Page *page, const Profile *profile, Rect row) {
    const CourseSpec daily = title_choices_course(page->title, MODE_DAILY);
    const ScoreEntry *best =
        profile_best_of_day(profile, daily.seed, endless_board(page).is_nonstandard);
    const uint32_t streak = profile_streak(profile, daily_day(daily.seed));
    const ShortString standing = best && best->medal
                                     ? label_format("Won %s", medal_name(best->medal))
                                     : best_or(best, "New today");
    const ShortString detail = label_format(
        "%s. %s%s", TWISTS[daily_twist(daily.seed)].name, streak && !best ? "" : standing.string,
        streak > 1 || (streak && !best)
            ? label_format("%sStreak %u", best ? ". " : "", streak).string
            : "");
    if (widget_button_with(page->menu, row, (ButtonFace){"Daily", detail.string, NULL}))
        pick_mode(page->title, MODE_DAILY);
}

static void offer_adventure(Page *page, const Profile *profile, Rect row) {
    const SavedAdventure *saved = profile_adventure(profile);
    if (!saved) {
        if (widget_button_with(page->menu, row,
                               (ButtonFace){"Adventure", "Deliver the letter", NULL}))
            page->next = &OPENING_PAGE;
        return;
    }
    const bool has_several = profile->adventure_count > 1;
    const ShortString detail =
        has_several ? label_format("Continue one of %u", profile->adventure_count)
                    : label_format("On from %s", town_at(saved->progress.at.plaza)->name);
    const bool continues =
        widget_button_with(page->menu, rect_take_left(&row, row.width - 84, WIDGET_GAP),
                           (ButtonFace){"Adventure", detail.string, NULL});
    if (continues && has_several) {
        page->next = &ADVENTURES_PAGE;
    } else if (continues) {
        pick_mode(page->title, MODE_ADVENTURE);
        page->title->pick.continues = true;
    }
    if (widget_button(page->menu, row, "New"))
        page->next = &REPLACE_ADVENTURE_PAGE;
}

// The pages that have a label, and then Quit, whose page is NULL.
typedef struct {
    const PageDef *pages[PAGE_COUNT + 1];
    const char *labels[PAGE_COUNT + 1];
    size_t count;
} SmallButtons;

static SmallButtons small_buttons(void) {
    SmallButtons buttons = {0};
    for (size_t i = 0; i < PAGE_COUNT; i++)
        if (PAGES[i]->label) {
            buttons.pages[buttons.count] = PAGES[i];
            buttons.labels[buttons.count++] = PAGES[i]->label;
        }
    buttons.labels[buttons.count++] = platform_quit_label();
    return buttons;
}

static void choose_small_button(Page *page, const PageDef *def) {
    if (!def)
        page->context->wants_to_quit = true;
    else if (def->pick)
        def->pick(page->title);
    else
        page->next = def;
}

static void offer_small_buttons(Page *page, Rect rest) {
    const Canvas *canvas = page->menu->canvas;
    const SmallButtons buttons = small_buttons();
    const LabelStyle style = {.size = WIDGET_TEXT_SIZE};
    for (size_t first = 0; first < buttons.count; first += SMALL_BUTTONS_A_ROW) {
        const size_t left = buttons.count - first;
        const size_t count = left < SMALL_BUTTONS_A_ROW ? left : SMALL_BUTTONS_A_ROW;
        Rect row = rect_take_top(&rest, row_height(canvas), WIDGET_GAP);
        const float padding = label_spare_width(canvas, buttons.labels + first, count, style,
                                                row.width + WIDGET_GAP) -
                              WIDGET_GAP;
        for (size_t i = first; i < first + count; i++) {
            const float width = label_width(canvas, buttons.labels[i], style) + padding;
            if (widget_button(page->menu, rect_take_left(&row, width, WIDGET_GAP),
                              buttons.labels[i]))
                choose_small_button(page, buttons.pages[i]);
        }
    }
}

static void offer_levels(Page *page, Rect row) {
    static const char *const labels[] = {"Trials", "Make", "Levels"};
    static const PageDef *const pages[] = {&TRIALS_PAGE, &MAKE_PAGE, &LEVELS_PAGE};
    for (uint32_t i = 0; i < COUNT_OF(pages); i++)
        if (widget_button(page->menu, rect_column(row, i, COUNT_OF(pages), WIDGET_GAP), labels[i]))
            page->next = pages[i];
}

static void offer_all(Page *page, Rect rest, float group_gap) {
    const Profile *profile = saves_profile(page->context->saves);
    const float row = row_height(page->menu->canvas);
    offer_endless(page, profile, rect_take_top(&rest, FIRST_BUTTON, WIDGET_GAP));
    page_offer_views(page, rect_take_top(&rest, row, group_gap));
    offer_daily(page, profile, rect_take_top(&rest, row, WIDGET_GAP));
    offer_adventure(page, profile, rect_take_top(&rest, row, WIDGET_GAP));
    offer_levels(page, rect_take_top(&rest, row, group_gap));
    offer_small_buttons(page, rest);
}

// Layout

// The height of all the buttons, if those under the first are `row` high.
static float column_height(float row, float group_gap) {
    const size_t rows =
        WIDE_ROWS + (small_buttons().count + SMALL_BUTTONS_A_ROW - 1) / SMALL_BUTTONS_A_ROW;
    return FIRST_BUTTON + (float)rows * row + (float)(rows - 2) * WIDGET_GAP + 2 * group_gap;
}

// Darkens the scenery behind the buttons, and leaves the runner in the light.
static void draw_shade(Canvas *canvas, Rect column, float room_below) {
    const Colour clear = colour_faded(COLOUR_DARK, 0), deep = colour_faded(COLOUR_DARK, 0.8f);
    if (panel_is_upright(canvas)) {
        const float end = column.y + column.height + room_below - 20;
        canvas_gradient(canvas, (Rect){0, 0, canvas->width, end}, colour_faded(deep, 0.4f), deep);
        canvas_gradient(canvas, (Rect){0, end, canvas->width, fminf(110, canvas->height - end)},
                        deep, clear);
        return;
    }
    const float edge = column.x + column.width * 0.8f;
    const float left = panel_menu_area(canvas).x - SCREEN_MARGIN, fade = fminf(left, SHADE_FADE);
    canvas_gradient_across(canvas, (Rect){left - fade, 0, fade, canvas->height},
                           colour_mix(deep, clear, fade / SHADE_FADE), deep);
    canvas_gradient(canvas, (Rect){left, 0, edge - left, canvas->height}, deep, deep);
    canvas_gradient_across(canvas,
                           (Rect){edge, 0, fminf(SHADE_FADE, canvas->width - edge), canvas->height},
                           deep, clear);
}

// On a phone that lies on its side, the name moves over and the groups close up, so that the
// buttons can fit a finger. The runner has the room under the name.
static void lay_out_enlarged(Page *page, const Prompts *prompts) {
    Canvas *canvas = page->menu->canvas;
    const Zoom zoom = canvas_magnify(canvas);
    const float below = prompts->count ? PROMPTS_ROOM - PHONE_MARGIN : 0;
    const float room = below + 2 * PHONE_MARGIN;
    canvas_zoom_for_finger(canvas, 1, column_height(WIDGET_TALLEST, WIDGET_GAP) + room);
    canvas_zoom_to_fit(canvas, COLUMN + LOGO_WIDTH + 2 * SCREEN_MARGIN,
                       column_height(row_height(canvas), WIDGET_GAP) + room);
    const Rect area = panel_menu_area(canvas);
    const float height = column_height(row_height(canvas), WIDGET_GAP);
    const Rect column = {area.x, (canvas->height - height - below) / 2, COLUMN - SCREEN_MARGIN,
                         height};
    draw_shade(canvas, column, 0);
    logo_draw(canvas, (Point){area.x + area.width - LOGO_WIDTH / 2, 84}, page->seconds);
    prompts_draw_row(canvas, prompts, (Point){rect_centre(column).x, column.y + column.height + 32},
                     COLUMN);
    offer_all(page, column, WIDGET_GAP);
    canvas_unzoom(canvas, zoom);
}

static void lay_out(Page *page, const Prompts *prompts) {
    Canvas *canvas = page->menu->canvas;
    const bool upright = panel_is_upright(canvas);
    // The buttons grow for a finger, but not the name, or the two would cover the runner.
    const Zoom zoom = canvas_zoom_for_finger(canvas, COLUMN + SCREEN_MARGIN, CANVAS_MIN_HEIGHT);
    const float shrink = zoom.scale / canvas->scale;
    const float middle =
        upright ? canvas->width / 2 : panel_menu_area(canvas).x + 10 + LOGO_WIDTH / 2;
    const float width = upright ? fminf(UPRIGHT_COLUMN, canvas->width - SCREEN_MARGIN) : COLUMN;
    const Rect column = {middle - width / 2, COLUMN_TOP * shrink, width,
                         column_height(row_height(canvas), GROUP_GAP)};
    draw_shade(canvas, column, prompts->count ? PROMPTS_ROOM : 0);
    prompts_draw_row(canvas, prompts, (Point){middle, column.y + column.height + PROMPTS_ROOM / 2},
                     LOGO_WIDTH);
    offer_all(page, column, GROUP_GAP);
    canvas_unzoom(canvas, zoom);
    logo_draw(canvas, (Point){middle / shrink, 80}, page->seconds);
}

static PageRequest run_main_menu(Page *page) {
    const Canvas *canvas = page->menu->canvas;
    const Controls *controls = &page->context->controls;
    Prompts prompts = {0};
    prompts_add(&prompts, button_hint_pair(controls, COMMAND_UP, COMMAND_DOWN, "Move"));
    prompts_add(&prompts, button_hint(controls, COMMAND_CONFIRM, "Choose", 1));
    if ((canvas->size > 1 || canvas->finger > 0) && canvas->width > ENLARGED_FROM_WIDTH)
        lay_out_enlarged(page, &prompts);
    else
        lay_out(page, &prompts);
    return page->next ? PAGE_OPEN : PAGE_STAY;
}

const PageDef MAIN_MENU_PAGE = {.run = run_main_menu, .notice_place = NOTICE_AT_TOP};
