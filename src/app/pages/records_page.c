// The page of totals, the rank, missions and best scores.
#include "app/pages/pages.h"
#include "engine/ui/label.h"
#include "engine/ui/list.h"
#include "engine/ui/page_frame.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"

#define TOTALS 48.0f
#define HEADING 26.0f
#define ROW 52.0f
#define MOST_ROWS 4
#define SECTION_GAP 16.0f

static void draw_heading(Canvas *canvas, Rect *rest, const char *text) {
    const Rect line = rect_take_top(rest, HEADING, 0);
    panel_heading(canvas, (Point){line.x + 4, line.y + 7}, text);
}

// Sorts the boards: modes, then single views, then those for each other runner, and then all of
// that again ranked apart. Old rules come after ours, the latest first.
static uint64_t sort_key(Board board) {
    const uint32_t kind = board.all_views ? board.mode : MODE_COUNT + board.view;
    const uint64_t age = board.old_rules ? (uint64_t)UINT32_MAX + 1 - board.old_rules : 0;
    const uint32_t group = board.character + (board.is_nonstandard ? CHARACTER_COUNT : 0u);
    return age * BOARDS_MOST + kind + (uint64_t)group * (MODE_COUNT + VIEW_COUNT);
}

uint32_t records_rows(const Profile *profile, const ScoreEntry **rows) {
    uint32_t count = 0, ours = 0;
    for (const ScoreEntry *best = profile->bests; best < profile->bests + profile->best_count;
         best++) {
        uint32_t place = count++;
        for (; place && sort_key(rows[place - 1]->board) > sort_key(best->board); place--)
            rows[place] = rows[place - 1];
        rows[place] = best;
        ours += !best->board.old_rules;
    }
    if (ours == count)
        return count;
    for (uint32_t place = count; place > ours; place--)
        rows[place] = rows[place - 1];
    rows[ours] = NULL;
    return count + 1;
}

static void draw_old_heading(Canvas *canvas, Rect row) {
    const Point left = {row.x + 16, rect_centre(row).y};
    LabelStyle style = {.size = 20, .colour = COLOUR_GOLD, .max_width = row.width - 32};
    label_draw(canvas, (Point){left.x, left.y - 9}, "Before the score changed", style);
    style.size = 15;
    style.colour = COLOUR_QUIET;
    label_draw(canvas, (Point){left.x, left.y + 12}, "Kept apart. You can watch them in Replays.",
               style);
}

static void list_bests(Menu *menu, Rect rect, const ScoreEntry *const *bests, uint32_t count,
                       List *list) {
    const ListRows rows = widget_list(menu, rect, "Bests", list, count, ROW);
    for (uint32_t i = rows.first; i < rows.end; i++) {
        if (bests[i])
            page_draw_score_row(menu->canvas, list_row(rows, i), bests[i], "");
        else
            draw_old_heading(menu->canvas, list_row(rows, i));
    }
    if (!count)
        page_draw_empty_list(menu->canvas, rect, "Your best runs will be here.");
}

static void draw_totals(Canvas *canvas, Rect rect, const Profile *profile) {
    const struct {
        const char *name;
        uint64_t count;
    } totals[] = {{"run", profile->totals.runs},
                  {"metre", (uint64_t)profile->totals.stats.of[STAT_METRES]},
                  {"coin", profile_coins(profile)},
                  {"mission", profile_missions_done(profile)}};
    const uint32_t count = sizeof totals / sizeof totals[0];
    for (uint32_t i = 0; i < count; i++) {
        const Rect column = rect_column(rect, i, count, 4);
        const float x = rect_centre(column).x;
        label_draw(canvas, (Point){x, rect.y + 12}, label_grouped(totals[i].count).string,
                   (LabelStyle){.size = 24,
                                .colour = COLOUR_TEXT,
                                .align = ALIGN_CENTRE,
                                .max_width = column.width});
        label_draw(canvas, (Point){x, rect.y + 36},
                   label_format("%s%s", totals[i].name, text_plural(totals[i].count)).string,
                   (LabelStyle){.size = 16, .colour = COLOUR_QUIET, .align = ALIGN_CENTRE});
    }
}

static PageRequest run_records(Page *page) {
    Canvas *canvas = page->menu->canvas;
    const Profile *profile = saves_profile(page->context->saves);
    const ScoreEntry *bests[BESTS_MOST + 1];
    const uint32_t count = records_rows(profile, bests);
    const uint32_t rows = (uint32_t)clamp(count, 1, MOST_ROWS);
    const PageFrame frame =
        page_frame_open(canvas, "Records",
                        TOTALS + 2 * SECTION_GAP + HEADING + (MISSION_COUNT + 2) * PROGRESS_ROW +
                            list_height(rows, ROW));
    Rect rest = page_frame_column(frame, 0);
    draw_totals(canvas, rect_take_top(&rest, TOTALS, SECTION_GAP), profile);
    progress_draw_rank(canvas, rect_take_top(&rest, PROGRESS_ROW, 0), profile, false);
    for (uint32_t i = 0; i < MISSION_COUNT; i++)
        progress_draw_mission(canvas, rect_take_top(&rest, PROGRESS_ROW, 0),
                              &profile->missions[i].quest);
    progress_draw_next_look(canvas, rect_take_top(&rest, PROGRESS_ROW, 0), profile);
    rect_take_top(&rest, 0, SECTION_GAP);
    if (frame.is_spread)
        rest = page_frame_column(frame, 1);
    draw_heading(canvas, &rest, "BEST SCORES");
    list_bests(page->menu, rest, bests, count, page->state);
    return page_finish_frame(page, frame);
}

const PageDef RECORDS_PAGE = {.run = run_records, .label = "Records", .state_size = sizeof(List)};
