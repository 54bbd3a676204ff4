#include "app/replays.h"

#include "app/records.h"
#include "ui/label.h"
#include "ui/sheet.h"
#include "ui/theme.h"

#define ROW 52.0f
#define LEAST_ROWS 1
#define MOST_ROWS 9

static Phrase remark_on(const Shelf *shelf, uint32_t index) {
    const KeptReplay *replay = &shelf->at[index];
    const uint32_t seconds = replay->ticks / TICKS_PER_SECOND;
    const char *rank = shelf_best(shelf, replay->entry.board) == replay ? "Best, " : "";
    return label_phrase("%s%u:%02u, ", index ? rank : "Last run, ", seconds / 60, seconds % 60);
}

bool replays_page(Menu *menu, Store *store, List *list, const Prompt *back, Playback **chosen) {
    Canvas *canvas = menu->canvas;
    const Shelf *shelf = &store_profile(store)->replays;
    const Sheet sheet = sheet_open_for_list(
        canvas, "Replays", list_height((uint32_t)clamp(shelf->count, LEAST_ROWS, MOST_ROWS), ROW));
    const ListRows rows = widget_list(menu, sheet.body, "Replays", list, shelf->count, ROW);
    for (uint32_t i = rows.first; i < rows.end; i++)
        records_draw_entry(canvas, list_row(rows, i), &shelf->at[i].entry,
                           remark_on(shelf, i).string);
    if (!shelf->count) {
        canvas_rounded(canvas, sheet.body, 12, INK_WELL);
        label_draw(canvas, rect_centre(sheet.body), "Your last and best runs will be here.",
                   (LabelStyle){.size = 19, .ink = INK_QUIET, .align = ALIGN_CENTRE});
    }
    if (rows.activated) {
        *chosen = store_open_replay(store, &shelf->at[list->selected]);
        menu->echo = *chosen ? ECHO_CONFIRM : ECHO_REFUSE;
    }
    return sheet_close(menu, sheet, back);
}
