// A plaza's quest board and shop. Both keep to the bottom of the screen, under the plaza itself.
#include "app/hud/game_icons.h"
#include "app/pages/journey.h"
#include "app/pages/pages.h"
#include "core/rules/adventure.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define INSET 12.0f
#define PADDING 14.0f
#define HEADING 38.0f
#define TILE 78.0f
#define GAP 8.0f
#define PANEL (2 * PADDING + HEADING + 3 * TILE + 2 * GAP)
#define LOW_PANEL (PANEL - 3 * 28) // of the board, when it is wide enough for a line a quest
#define BAR 62.0f
#define BAR_BUTTON 170.0f
#define EDGE 14.0f
#define SIGNPOST 56.0f
#define SIDE_BY_SIDE_WIDTH 1100.0f
#define STACKED_HEIGHT 1280.0f
#define STACKED_WIDTH 590.0f // with the next, the least room when enlarged for a finger
#define STACKED_LEAST_HEIGHT 1000.0f
#define ENTRY_SECONDS 0.3

typedef struct {
    uint8_t refused;        // the last Choice, if it was not allowed
    uint32_t refused_focus; // the refusal shows until the focus leaves this widget
} PlazaState;

// What the panels show.
typedef struct {
    const Adventure *adventure;
    uint8_t refused;
    bool is_saved;
    Prompt menu_shortcut;
} PlazaPanels;

// Not a Choice: the Menu button.
enum {
    OPEN_MENU = UINT8_MAX
};

// Tiles

static void draw_block(Canvas *canvas, Point middle, const char *text, LabelStyle style) {
    const float height = label_wrapped_height(canvas, text, style);
    label_draw_wrapped(canvas, (Point){middle.x, middle.y - height / 2 + style.size * 0.62f}, text,
                       style);
}

static void draw_quest(Canvas *canvas, Rect tile, const Adventure *adventure, uint32_t index) {
    const Quest *quest = &adventure->quests[index];
    const bool taken = adventure_has_taken(adventure, index);
    const bool open = adventure_allows(adventure, (uint8_t)(CHOICE_QUEST + index));
    const float y = rect_centre(tile).y, right = tile.x + tile.width - 40;
    const Rect box = {tile.x + INSET + 2, y - 14, 28, 28};
    canvas_rounded(canvas, box, 8,
                   taken ? COLOUR_GOOD : colour_faded(COLOUR_QUIET, open ? 0.9f : 0.35f));
    if (taken)
        icon_draw(canvas, ICON_TICK, rect_centre(box), 9, COLOUR_DARK);
    else
        canvas_rounded(canvas, rect_inset(box, 2), 6, COLOUR_DARK);
    const bool done = adventure_has_done(adventure, index);
    const float fade = open || done ? 1 : 0.5f;
    draw_block(canvas, (Point){tile.x + 54, y}, quest_text(quest).string,
               (LabelStyle){.size = 19,
                            .colour = colour_faded(COLOUR_TEXT, fade),
                            .max_width = tile.width - 130});
    label_draw(
        canvas, (Point){right, y - 8}, label_format("%u%%", quest->discount).string,
        (LabelStyle){.size = 24, .colour = colour_faded(COLOUR_GOOD, fade), .align = ALIGN_CENTRE});
    label_draw(canvas, (Point){right, y + 14}, done ? "earned" : "off",
               (LabelStyle){
                   .size = 15, .colour = colour_faded(COLOUR_QUIET, fade), .align = ALIGN_CENTRE});
}

// The full price is struck out beside it, if there is room after `least_x`.
static void draw_price(Canvas *canvas, float least_x, Point right, const Adventure *adventure,
                       Powerup powerup) {
    const uint32_t full = shop_full_price(&adventure->progress, powerup);
    const uint32_t price = shop_price(&adventure->progress, powerup);
    if (!full) {
        panel_badge(canvas, right, "MAX", COLOUR_QUIET);
        return;
    }
    const bool affordable = adventure_allows(adventure, (uint8_t)(CHOICE_BUY + powerup));
    const Colour colour = affordable ? COLOUR_GOLD : colour_faded(COLOUR_QUIET, 0.6f);
    icon_coin(canvas, (Point){right.x - 8, right.y}, 8);
    right.x -= 21;
    right.x -= label_draw(canvas, right, label_digits(price).string,
                          (LabelStyle){.size = 22, .colour = colour, .align = ALIGN_RIGHT}) +
               9;
    if (price == full ||
        right.x - label_width(canvas, label_digits(full).string, (LabelStyle){.size = 17}) <
            least_x)
        return;
    const float width =
        label_draw(canvas, right, label_digits(full).string,
                   (LabelStyle){.size = 17, .colour = COLOUR_QUIET, .align = ALIGN_RIGHT});
    const float left = right.x - width - 2, y = right.y;
    const Point stroke[] = {
        {left, y + 2}, {right.x + 2, y - 4}, {right.x + 2, y - 2}, {left, y + 4}};
    canvas_polygon(canvas, stroke, 4, COLOUR_WARNING);
}

static void draw_powerup(Canvas *canvas, Rect tile, const Adventure *adventure, Powerup powerup) {
    const uint32_t level = adventure->progress.levels[powerup];
    const Point icon = {tile.x + 33, tile.y + 31};
    canvas_disc(canvas, icon, 23, COLOUR_WELL);
    icon_powerup(canvas, powerup, icon, 15);
    for (uint32_t i = 0; i < POWERUP_MOST_LEVEL; i++)
        icon_draw(canvas, ICON_DIAMOND, (Point){icon.x + 14 * ((float)i - 1), icon.y + 33}, 5.5f,
                  i < level ? icon_powerup_colour(powerup) : colour_faded(COLOUR_TEXT, 0.3f));
    const float left = tile.x + 66, right = tile.x + tile.width - INSET, top = tile.y + 21;
    const float name = label_draw(canvas, (Point){left, top}, powerup_kind(powerup)->name,
                                  (LabelStyle){.size = 20, .colour = COLOUR_TEXT});
    draw_price(canvas, left + name + 6, (Point){right, top}, adventure, powerup);
    label_draw_wrapped(canvas, (Point){left, top + 23},
                       powerup_describe(powerup, level + (level < POWERUP_MOST_LEVEL)).string,
                       (LabelStyle){.size = 15, .colour = COLOUR_QUIET, .max_width = right - left});
}

// Panels

// Draws the panel and its name, and leaves `rect` as the room for tiles. Returns where the heading
// ends on the right.
static Point open_panel(Canvas *canvas, Rect *rect, const char *name) {
    panel_card(canvas, *rect);
    *rect = rect_inset(*rect, PADDING);
    const Rect heading = rect_take_top(rect, HEADING, 0);
    label_draw(canvas, (Point){heading.x + 10, heading.y + 15}, name,
               (LabelStyle){.size = 26, .colour = COLOUR_TEXT});
    return (Point){heading.x + heading.width - 10, heading.y + 15};
}

static void draw_hint(Canvas *canvas, Point right, const char *text, bool warns) {
    label_draw(canvas, right, text,
               (LabelStyle){.size = 17,
                            .colour = warns ? COLOUR_WARNING : COLOUR_QUIET,
                            .align = ALIGN_RIGHT});
}

static uint8_t offer_quests(Menu *menu, const PlazaPanels *plaza, Rect rect) {
    const Adventure *adventure = plaza->adventure;
    const Point right = open_panel(menu->canvas, &rect, "Quest board");
    const bool refused = plaza->refused >= CHOICE_QUEST && plaza->refused < CHOICE_BUY;
    const char *hint = adventure->quest_count ? "Take up to two" : "Nothing today";
    if (refused)
        hint = adventure_has_done(adventure, plaza->refused - (uint32_t)CHOICE_QUEST)
                   ? "That one is done"
                   : "Put one back first";
    draw_hint(menu->canvas, right, hint, refused);
    uint8_t chosen = CHOICE_NONE;
    const float height = (rect.height + GAP) / QUESTS_OFFERED - GAP;
    for (uint32_t i = 0; i < adventure->quest_count; i++) {
        const Rect tile = rect_take_top(&rect, height, GAP);
        if (widget_card(menu, tile, label_format("Quest %u", i + 1).string).activated)
            chosen = (uint8_t)(CHOICE_QUEST + i);
        draw_quest(menu->canvas, tile, adventure, i);
    }
    return chosen;
}

static void draw_purse(Canvas *canvas, const PlazaPanels *plaza, Point right) {
    const AdventureSave *progress = &plaza->adventure->progress;
    icon_coin(canvas, (Point){right.x - 11, right.y}, 11);
    right.x -= 29;
    right.x -= label_draw(canvas, right, label_grouped(adventure_save_purse(progress)).string,
                          (LabelStyle){.size = 26, .colour = COLOUR_GOLD, .align = ALIGN_RIGHT}) +
               18;
    if (plaza->refused >= CHOICE_BUY) {
        const bool sold = shop_full_price(progress, (Powerup)(plaza->refused - CHOICE_BUY)) > 0;
        draw_hint(canvas, right, sold ? "Not enough coins" : "That is as good as it gets", true);
    } else if (progress->discount) {
        panel_badge(canvas, right,
                    label_format("%u%% off your next purchase", progress->discount).string,
                    COLOUR_GOOD);
    }
}

static uint8_t offer_powerups(Menu *menu, const PlazaPanels *plaza, Rect rect) {
    draw_purse(menu->canvas, plaza, open_panel(menu->canvas, &rect, "Shop"));
    uint8_t chosen = CHOICE_NONE;
    Rect row = {0};
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++) {
        if (powerup % 2 == 0)
            row = rect_take_top(&rect, TILE, GAP);
        const Rect tile = rect_column(row, powerup % 2, 2, GAP);
        if (widget_card(menu, tile, powerup_kind(powerup)->name).activated)
            chosen = (uint8_t)(CHOICE_BUY + powerup);
        draw_powerup(menu->canvas, tile, plaza->adventure, powerup);
    }
    return chosen;
}

static void draw_outcomes(Canvas *canvas, const Adventure *adventure, Rect rect) {
    const Point left = {rect.x + 16, rect_centre(rect).y};
    if (!adventure->outcome_count)
        label_draw(canvas, left, "A quest done is a discount at the next plaza. Failing is free.",
                   (LabelStyle){.size = 17, .colour = COLOUR_QUIET, .max_width = rect.width - 16});
    for (uint32_t i = 0; i < adventure->outcome_count; i++) {
        const Quest *quest = &adventure->outcomes[i];
        const bool done = quest->state == QUEST_DONE;
        const float y = left.y + 22 * ((float)i - (float)(adventure->outcome_count - 1) / 2);
        const ShortString verdict =
            done ? label_format("Done, %u%% off", quest->discount)
                 : label_format("Missed, %u/%u", quest->progress, quest->target);
        const LabelStyle style = {.size = 17, .colour = done ? COLOUR_GOOD : COLOUR_WARNING};
        const float used =
            fmaxf(label_draw(canvas, (Point){left.x, y}, verdict.string, style), 112) + 12;
        label_draw(
            canvas, (Point){left.x + used, y}, quest_text(quest).string,
            (LabelStyle){.size = 17, .colour = COLOUR_TEXT, .max_width = rect.width - 16 - used});
    }
}

static uint8_t offer_ways_out(Menu *menu, const PlazaPanels *plaza, Rect row) {
    const bool can_retire = plaza->adventure->progress.at.plaza >= LAST_PLAZA;
    const uint32_t count = can_retire ? 3 : 2;
    uint8_t chosen = CHOICE_NONE;
    if (widget_button(menu, rect_column(row, count - 1, count, GAP), "Run on"))
        chosen = CHOICE_LEAVE;
    if (widget_button_with(
            menu, rect_column(row, 0, count, GAP),
            (ButtonFace){.label = "Menu", .shortcut = shortcut_if_any(&plaza->menu_shortcut)}))
        chosen = OPEN_MENU;
    if (can_retire && widget_button(menu, rect_column(row, 1, count, GAP), "Retire"))
        chosen = CHOICE_RETIRE;
    return chosen;
}

// Returns its left edge.
static float draw_signpost(Canvas *canvas, const PlazaPanels *plaza) {
    const uint32_t number = plaza->adventure->progress.at.plaza;
    const ShortString name = town_title(number);
    const LabelStyle style = {.size = 24, .colour = COLOUR_TEXT};
    const char *state = plaza->is_saved ? "Saved" : "Not saved";
    const LabelStyle small = {.size = 16, .colour = plaza->is_saved ? COLOUR_GOOD : COLOUR_WARNING};
    const float first = label_width(canvas, name.string, style) + 14;
    const float width = first + label_width(canvas, state, small) + 44;
    const Rect plate = {(canvas->width - width) / 2, EDGE + 4, width, 44};
    const float y = rect_centre(plate).y;
    canvas_rounded(canvas, plate, plate.height, COLOUR_CARD);
    label_draw(canvas, (Point){plate.x + 22, y}, name.string, style);
    label_draw(canvas, (Point){plate.x + 22 + first, y + 2}, state, small);
    return plate.x;
}

// Layout

typedef struct {
    Rect board, shop, bar, outcomes, buttons;
} PlazaLayout;

static PlazaLayout lay_out(const Canvas *canvas, bool stacked, float buttons) {
    const float width = fminf(canvas->width - 2 * EDGE, stacked ? 720 : 1200);
    const float height = stacked ? LOW_PANEL + PANEL + 2 * GAP + 2 * BAR : PANEL + GAP + BAR;
    Rect rest = {(canvas->width - width) / 2, canvas->height - EDGE - height, width, height};
    PlazaLayout layout = {.board = rect_take_top(&rest, stacked ? LOW_PANEL : PANEL, GAP)};
    layout.shop = stacked ? rect_take_top(&rest, PANEL, GAP) : layout.board;
    layout.bar = rest;
    rest = rect_inset(rest, GAP);
    if (stacked) {
        const float button = widget_height(canvas, WIDGET_HEIGHT);
        layout.outcomes = rect_take_top(&rest, rest.height - button - GAP, GAP / 2);
        rest.height = button;
    } else {
        layout.board = rect_take_left(&layout.shop, width * 0.37f, GAP);
        layout.outcomes = rect_take_left(&rest, rest.width - buttons * BAR_BUTTON, 0);
    }
    layout.buttons = rest;
    return layout;
}

// Returns a Choice, which may not be allowed, or OPEN_MENU.
static uint8_t offer_choices(const Page *page, const PlazaPanels *plaza) {
    Menu *menu = page->menu;
    Canvas *canvas = menu->canvas;
    const bool stacked = panel_is_upright(canvas);
    const Zoom zoom = stacked ? canvas_zoom_to_fit(canvas, CANVAS_MIN_WIDTH, STACKED_HEIGHT)
                              : canvas_zoom_to_fit(canvas, SIDE_BY_SIDE_WIDTH, CANVAS_MIN_HEIGHT);
    if (stacked)
        canvas_zoom_for_finger(canvas, STACKED_WIDTH, STACKED_LEAST_HEIGHT);
    else
        canvas_zoom_for_finger(canvas, SIDE_BY_SIDE_WIDTH, PANEL + BAR + GAP + SIGNPOST + 2 * EDGE);
    const PlazaLayout layout =
        lay_out(canvas, stacked, plaza->adventure->progress.at.plaza >= LAST_PLAZA ? 3 : 2);
    canvas->opacity = (float)min_of(page->seconds / ENTRY_SECONDS, 1);
    const float signpost = draw_signpost(canvas, plaza);
    if (!stacked)
        page_leave_for_notice(page, (Rect){0, 0, signpost, layout.board.y});
    // One input activates at most one widget, so the choices can be ORed.
    uint8_t chosen = offer_quests(menu, plaza, layout.board);
    chosen |= offer_powerups(menu, plaza, layout.shop);
    panel_card(canvas, layout.bar);
    draw_outcomes(canvas, plaza->adventure, layout.outcomes);
    const uint32_t way_on = menu->count;
    chosen |= offer_ways_out(menu, plaza, layout.buttons);
    if (menu_take(menu, MENU_BACK))
        menu->focus = way_on;
    canvas->opacity = 1;
    canvas_unzoom(canvas, zoom);
    return chosen;
}

static PageRequest run_plaza(Page *page) {
    Menu *menu = page->menu;
    PlazaState *state = page->state;
    if (menu->focus != state->refused_focus)
        state->refused = CHOICE_NONE;
    const PlazaPanels plaza = {.adventure = &page->play->run->adventure,
                               .refused = state->refused,
                               .is_saved = saves_plaza_save(page->context->saves) == PLAZA_SAVED,
                               .menu_shortcut = page_shortcut(page, COMMAND_PAUSE)};
    page->choice = offer_choices(page, &plaza);
    if (page->choice == CHOICE_NONE)
        return PAGE_STAY;
    if (page->context->press.is_doubled) {
        menu->sound = MENU_SOUND_NONE;
        return PAGE_STAY;
    }
    if (page->choice != OPEN_MENU && !adventure_allows(plaza.adventure, page->choice)) {
        *state = (PlazaState){page->choice, menu->focus};
        menu->sound = MENU_SOUND_REFUSE;
        return PAGE_STAY;
    }
    state->refused = CHOICE_NONE;
    if (page->choice == OPEN_MENU)
        return PAGE_PAUSE;
    return page->choice == CHOICE_RETIRE ? PAGE_RETIRE : PAGE_CHOOSE;
}

const PageDef PLAZA_PAGE = {
    .run = run_plaza, .state_size = sizeof(PlazaState), .notice_place = NOTICE_UNDER_HEADING};
