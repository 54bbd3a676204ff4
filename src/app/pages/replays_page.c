// The list of kept replays, to choose one to watch.
#include "app/pages/pages.h"
#include "engine/ui/label.h"
#include "engine/ui/list.h"
#include "engine/ui/page_frame.h"

#define ROW 52.0f
#define MOST_ROWS 9

static ShortString remark_on(const ReplayIndex *kept, uint32_t index) {
    const KeptReplay *replay = &kept->at[index];
    const uint32_t seconds = replay->ticks / TICKS_PER_SECOND;
    const char *rank = replay_index_best(kept, replay->entry.board) == replay ? "Best, " : "";
    return label_format("%s%u:%02u, ", index ? rank : "Last run, ", seconds / 60, seconds % 60);
}

static PageRequest run_replays(Page *page) {
    Menu *menu = page->menu;
    List *list = page->state;
    Saves *saves = page->context->saves;
    Canvas *canvas = menu->canvas;
    const ReplayIndex *kept = &saves_profile(saves)->replays;
    const PageFrame frame = page_frame_open_for_list(
        canvas, "Replays", list_height((uint32_t)clamp(kept->count, 1, MOST_ROWS), ROW));
    const ListRows rows = widget_list(menu, frame.body, "Replays", list, kept->count, ROW);
    for (uint32_t i = rows.first; i < rows.end; i++)
        page_draw_score_row(canvas, list_row(rows, i), &kept->at[i].entry,
                            remark_on(kept, i).string);
    if (!kept->count)
        page_draw_empty_list(canvas, frame.body, "Your last and best runs will be here.");
    if (rows.activated) {
        Playback *replay = saves_open_replay(saves, &kept->at[list->selected]);
        menu->sound = replay ? MENU_SOUND_CONFIRM : MENU_SOUND_REFUSE;
        if (replay)
            title_choices_pick(page->title, (Pick){.replay = replay});
    }
    return page_finish_frame(page, frame);
}

const PageDef REPLAYS_PAGE = {.run = run_replays, .label = "Replays", .state_size = sizeof(List)};
