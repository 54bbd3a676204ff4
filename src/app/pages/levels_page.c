// The list of the levels that the player has made or received, and what can be done with each.
#include <string.h>

#include "app/pages/pages.h"
#include "engine/ui/list.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define ROW 52.0f
#define ROWS 5
#define BUTTONS (3 * (WIDGET_TALLEST + WIDGET_GAP))

typedef struct {
    List list;
    uint64_t doomed; // the id that `deletion` asks about
    Confirmation deletion;
} LevelsState;

// Leaves out the trials, whose bests are on the shelf too. NULL past the last.
static const ShelfLevel *listed(const Shelf *shelf, uint32_t row) {
    const ShelfLevel *level;
    for (size_t i = 0; (level = shelf_at(shelf, i)); i++)
        if (level->origin != ORIGIN_TRIAL && row-- == 0)
            break;
    return level;
}

static uint32_t count_listed(const Shelf *shelf) {
    uint32_t count = 0;
    const ShelfLevel *level;
    for (size_t i = 0; (level = shelf_at(shelf, i)); i++)
        count += level->origin != ORIGIN_TRIAL;
    return count;
}

static void draw_row(Canvas *canvas, Rect row, const ShelfLevel *level) {
    static const char *const ORIGINS[ORIGIN_COUNT] = {[ORIGIN_MADE] = "Yours",
                                                      [ORIGIN_RECEIVED] = "Received",
                                                      [ORIGIN_DRAFT] = "Unsaved changes to a file"};
    const float left = row.x + 16, right = row.x + row.width - 16, y = rect_centre(row).y;
    const uint64_t best = shelf_level_best(level);
    const float used =
        label_draw(canvas, (Point){right, y}, best ? label_grouped(best).string : "",
                   (LabelStyle){.size = 24, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT});
    const float room = right - left - used - 12;
    label_draw(canvas, (Point){left, y - 9}, level_title(level->name),
               (LabelStyle){.size = 20, .colour = COLOUR_TEXT, .max_width = room});
    label_draw(
        canvas, (Point){left, y + 12},
        label_format("%s%s", ORIGINS[level->origin], level->is_mixed ? ", in Endless" : "").string,
        (LabelStyle){.size = 15, .colour = COLOUR_QUIET, .max_width = room});
}

// Someone else's level is edited as a copy.
static void open_level(Page *page, const ShelfLevel *level, bool edits) {
    const bool copies = edits && level->origin != ORIGIN_MADE;
    LevelPick pick = level_pick_from_shelf(page->context, level->id);
    pick.edits = edits;
    if (copies && pick.text.size) {
        Buffer original = pick.text;
        pick = level_pick_remix(page->context, (Text){original.data, original.size});
        buffer_free(&original);
    }
    page_pick_level(page, pick);
}

static void share(AppContext *context, uint64_t id) {
    LevelPick pick = level_pick_from_shelf(context, id);
    if (pick.text.size)
        level_share(context, (Text){pick.text.data, pick.text.size});
    buffer_free(&pick.text);
}

static void mix(AppContext *context, const ShelfLevel *level, bool is_mixed) {
    Error error;
    if ((is_mixed && !level_can_be_piece(context, level->id, &error)) ||
        !shelf_mix(saves_shelf(context->saves), level->id, is_mixed, &error))
        notices_add(&context->notices, "That cannot be done: %s.", error.message);
    else if (is_mixed)
        notices_add(&context->notices,
                    "Endless now lays it wherever it is fair. Such runs rank apart.");
}

static void offer_actions(Page *page, Rect rest, ShelfLevel level) {
    LevelsState *state = page->state;
    Menu *menu = page->menu;
    Rect row = rect_take_top(&rest, WIDGET_TALLEST, WIDGET_GAP);
    if (widget_button(menu, rect_column(row, 0, 3, WIDGET_GAP), "Play"))
        open_level(page, &level, false);
    if (widget_button(menu, rect_column(row, 1, 3, WIDGET_GAP),
                      level.origin == ORIGIN_MADE ? "Edit" : "Remix"))
        open_level(page, &level, true);
    if (widget_button(menu, rect_column(row, 2, 3, WIDGET_GAP), "Share"))
        share(page->context, level.id);
    if (widget_toggle(menu, rect_take_top(&rest, WIDGET_TALLEST, WIDGET_GAP), "Mix into Endless",
                      &level.is_mixed))
        mix(page->context, &level, level.is_mixed);
    if (!widget_button(menu, rect_column(rect_take_top(&rest, WIDGET_TALLEST, 0), 0, 2, WIDGET_GAP),
                       "Delete"))
        return;
    state->doomed = level.id;
    state->deletion = (Confirmation){
        true, label_format("Delete this level?"),
        label_format("%s is lost for good, with its best run.", level_title(level.name)),
        .no = "Keep it", .yes = "Delete"};
}

static void confirm_deletion(Page *page, LevelsState *state) {
    Error error;
    if (confirmation_page(&state->deletion, page->menu) == ANSWER_YES &&
        !shelf_remove(saves_shelf(page->context->saves), state->doomed, &error))
        notices_add(&page->context->notices, "That cannot be done: %s.", error.message);
}

static PageRequest run_levels(Page *page) {
    LevelsState *state = page->state;
    Menu *menu = page->menu;
    Shelf *shelf = saves_shelf(page->context->saves);
    if (state->deletion.is_open) {
        confirm_deletion(page, state);
        return PAGE_STAY;
    }
    if (!state->list.keeps_selection)
        shelf_refresh(shelf);
    state->list.keeps_selection = true;
    page_take_pasted_level(page, true);
    const PageFrame frame =
        page_frame_open(menu->canvas, "Levels", list_height(ROWS, ROW) + WIDGET_GAP + BUTTONS);
    Rect rest = page_frame_column(frame, frame.is_spread);
    const Rect well = frame.is_spread
                          ? page_frame_column(frame, 0)
                          : rect_take_top(&rest, list_height(ROWS, ROW), 2 * WIDGET_GAP);
    const uint32_t count = count_listed(shelf), was_selected = state->list.selected;
    const bool by_pointer = menu->input.kind == MENU_LIFT;
    const ListRows rows = widget_list(menu, well, "Levels", &state->list, count, ROW);
    for (uint32_t i = rows.first; i < rows.end; i++)
        draw_row(menu->canvas, list_row(rows, i), listed(shelf, i));
    const ShelfLevel *chosen = listed(shelf, state->list.selected);
    if (!count)
        page_draw_empty_list(menu->canvas, well, "Levels that you make or are sent will be here.");
    else if (chosen && rows.activated && !by_pointer && was_selected == state->list.selected)
        open_level(page, chosen, false);
    if ((chosen = listed(shelf, state->list.selected)))
        offer_actions(page, rest, *chosen);
    rect_take_top(&rest, 2 * (WIDGET_TALLEST + WIDGET_GAP), 0);
    rest.height = WIDGET_TALLEST;
    page->context->wants_paste |=
        widget_button(menu, count ? rect_column(rest, 1, 2, WIDGET_GAP) : rest, "Paste a link");
    return page_finish_frame(page, frame);
}

static void advance(void *state, double seconds) {
    ((LevelsState *)state)->deletion.seconds += seconds;
}

const PageDef LEVELS_PAGE = {
    .run = run_levels, .state_size = sizeof(LevelsState), .takes_text = true, .advance = advance};
