#include "app/pages/pages.h"

#include <assert.h>
#include <ctype.h>

#include "app/input/button_hints.h"
#include "app/seed.h"
#include "core/base/memory.h"
#include "engine/ui/widgets.h"
#include "formats/level_code.h"

#define LIST_PAGE(name) &(name),
const PageDef *const PAGES[PAGE_COUNT] = {FOR_EACH_PAGE(LIST_PAGE)};

size_t page_index(const PageDef *def) {
    size_t index = 0;
    while (index + 1 < PAGE_COUNT && PAGES[index] != def)
        index++;
    assert(PAGES[index] == def);
    return index;
}

// Showing a page

void page_open(OpenPage *open, const PageDef *def) {
    if (open->def && open->def->close)
        open->def->close(open->state);
    free(open->state);
    *open = (OpenPage){.def = def};
    if (def && def->state_size)
        open->state = memory_zeroed(1, def->state_size);
}

PageRequest page_run(OpenPage *open, Page *page, MenuInput input) {
    page->menu = &open->menu;
    page->state = open->state;
    menu_begin(page->menu, page->context->canvas, input);
    const PageRequest request = open->def->run(page);
    context_end_menu(page->context, page->menu);
    return request;
}

void page_advance(OpenPage *open, double seconds) {
    if (open->def->advance)
        open->def->advance(open->state, seconds);
}

bool page_intercept(OpenPage *open, AppContext *context, const PlatformEvent *event) {
    return open->def->intercept && open->def->intercept(open->state, context, event);
}

// Parts that several pages use

Prompt page_shortcut(const Page *page, Command command) {
    return button_hint(&page->context->controls, command, "", 1);
}

void page_leave_for_notice(const Page *page, Rect room) {
    page->context->notice_room = rect_scaled(room, page->context->canvas->scale);
}

PageRequest page_finish_frame(Page *page, PageFrame frame) {
    const Prompt back = page_shortcut(page, COMMAND_BACK);
    return page_frame_close(page->menu, frame, &back) ? PAGE_BACK : PAGE_STAY;
}

// Such as "Lanes only".
static ShortString one_view_title(View view) {
    ShortString title = label_format("%s only", VIEWS[view].noun);
    title.string[0] = (char)toupper((unsigned char)title.string[0]);
    return title;
}

void page_offer_views(Page *page, Rect rect) {
    ShortString titles[VIEW_COUNT];
    const char *options[1 + VIEW_COUNT] = {"All three views"};
    for (View view = 0; view < VIEW_COUNT; view++) {
        titles[view] = one_view_title(view);
        options[1 + view] = titles[view].string;
    }
    widget_choice(page->menu, rect, "Views", options, COUNT_OF(options), &page->title->views);
}

void page_pick_level(Page *page, LevelPick pick) {
    if (pick.text.size)
        title_choices_pick(page->title, (Pick){.level = pick});
}

void page_take_pasted_level(Page *page, bool takes_any) {
    const size_t longest_key = 4; // bytes
    const MenuInput input = page->menu->input;
    const Text text = text_of(input.kind == MENU_TYPE || input.kind == MENU_EDIT ? input.text : "");
    if (text.size > longest_key && (takes_any || level_code_is_meant(text)) &&
        menu_take(page->menu, input.kind))
        page_pick_level(page, level_pick_received(page->context, text));
}

void page_draw_empty_list(Canvas *canvas, Rect list, const char *text) {
    canvas_rounded(canvas, list, 12, COLOUR_WELL);
    label_draw_wrapped(canvas, rect_centre(list), text,
                       (LabelStyle){.size = 19,
                                    .colour = COLOUR_QUIET,
                                    .align = ALIGN_CENTRE,
                                    .max_width = list.width - 32});
}

static ShortString board_title(Board board) {
    const ShortString view = one_view_title(board.view);
    return label_format(
        "%s%s%s%s%s", board.all_views ? mode_title(board.mode) : view.string,
        board.character ? ", " : "", board.character ? CHARACTERS[board.character].key : "",
        board.is_nonstandard ? ", ranked apart" : "", board.old_rules ? ", old score" : "");
}

void page_draw_score_row(Canvas *canvas, Rect row, const ScoreEntry *entry, const char *remark) {
    const float left = row.x + 16, right = row.x + row.width - 16, y = rect_centre(row).y;
    const Colour colour = entry->board.old_rules ? COLOUR_QUIET : COLOUR_TEXT;
    const float used = label_draw(canvas, (Point){right, y}, label_grouped(entry->score).string,
                                  (LabelStyle){.size = 26, .colour = colour, .align = ALIGN_RIGHT});
    const float room = right - left - used - 12;
    const ShortString title = board_title(entry->board);
    const bool is_long = label_width(canvas, title.string, (LabelStyle){.size = 20}) > room;
    label_draw(canvas, (Point){left, y - 9}, title.string,
               (LabelStyle){.size = is_long ? 15 : 20, .colour = colour, .max_width = room});
    label_draw(canvas, (Point){left, y + 12},
               label_format("%s%s m on %s", remark, label_grouped((uint64_t)entry->metres).string,
                            entry->seed)
                   .string,
               (LabelStyle){.size = 15, .colour = COLOUR_QUIET, .max_width = room});
}

CourseSpec title_choices_course(const TitleChoices *title, Mode mode) {
    const bool all_views = mode != MODE_ENDLESS || !title->views;
    CourseSpec course = {.mode = mode,
                         .all_views = all_views,
                         .view = all_views ? VIEW_SIDE : (View)(title->views - 1),
                         .character = title->character,
                         .tuning = title->tuning};
    if (mode == MODE_DAILY)
        seed_of_day(time(NULL), course.seed);
    return course;
}

void title_choices_pick(TitleChoices *title, Pick pick) {
    title->pick = pick;
    title->has_pick = true;
}

const char *mode_title(Mode mode) {
    static const char *const titles[MODE_COUNT] = {
        [MODE_ENDLESS] = "Endless", [MODE_DAILY] = "Daily", [MODE_ADVENTURE] = "Adventure"};
    return titles[mode];
}

ShortString score_clause(const CourseSpec *spec, uint64_t score) {
    return spec->assists.zen ? (ShortString){""}
                             : label_format(", with a score of %s", label_grouped(score).string);
}
