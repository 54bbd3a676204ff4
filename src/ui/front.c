#include "ui/front.h"

#include <math.h>

#include "base/memory.h"
#include "platform/platform.h"
#include "ui/label.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#define COLUMN 490.0f
#define UPRIGHT_COLUMN 540.0f
#define LOGO_WIDTH 490.0f
#define FIRST_BUTTON 62.0f
#define COLUMN_TOP 272.0f // on an upright screen too, where the runner is below it
#define PROMPTS_ROOM 90.0f
#define SHADE_FADE 260.0f
#define GROUP_GAP 18.0f
#define OTHERS_A_ROW 4
#define COLUMN_HEIGHT (FIRST_BUTTON + 5 * WIDGET_HEIGHT + 3 * WIDGET_GAP + 2 * GROUP_GAP)

static const char *const view_choices[] = {"All three views", [1 + VIEW_SIDE] = "Side view only",
                                           [1 + VIEW_LANES] = "Lanes only",
                                           [1 + VIEW_WALLS] = "First person only"};

const char *front_views_name(uint32_t views) {
    return view_choices[views];
}

void front_choose_views(Menu *menu, Rect rect, uint32_t *views) {
    widget_choice(menu, rect, "Views", view_choices, COUNT_OF(view_choices), views);
}

static void offer(Menu *menu, Rect rect, ButtonFace face, FrontChoice choice, FrontChoice *chosen) {
    if (widget_button_with(menu, rect, face))
        *chosen = choice;
}

static void offer_adventure(Menu *menu, const FrontPage *page, Rect row, FrontChoice *chosen) {
    if (!page->saved_plaza) {
        offer(menu, row, (ButtonFace){"Adventure", "Deliver the letter", NULL}, FRONT_ADVENTURE,
              chosen);
        return;
    }
    const Phrase detail = label_phrase("Continue, plaza %u", page->saved_plaza);
    offer(menu, rect_take_left(&row, row.width - 84, WIDGET_GAP),
          (ButtonFace){"Adventure", detail.string, NULL}, FRONT_CONTINUE, chosen);
    offer(menu, row, (ButtonFace){.label = "New"}, FRONT_ADVENTURE, chosen);
}

static FrontChoice offer_all(Menu *menu, const FrontPage *page, Rect rest, uint32_t *views) {
    const struct {
        const char *label;
        FrontChoice choice;
    } others[] = {{"Seed", FRONT_SEED},         {"Lessons", FRONT_LESSONS},
                  {"Records", FRONT_RECORDS},   {"Replays", FRONT_REPLAYS},
                  {"Wardrobe", FRONT_WARDROBE}, {"Settings", FRONT_SETTINGS},
                  {"Credits", FRONT_CREDITS},   {platform_quit_label(), FRONT_QUIT}};
    FrontChoice chosen = FRONT_NOTHING;
    offer(menu, rect_take_top(&rest, FIRST_BUTTON, WIDGET_GAP),
          (ButtonFace){"Endless", page->endless, NULL}, FRONT_ENDLESS, &chosen);
    front_choose_views(menu, rect_take_top(&rest, WIDGET_HEIGHT, GROUP_GAP), views);
    Rect row = rect_take_top(&rest, WIDGET_HEIGHT, WIDGET_GAP);
    offer(menu, rect_take_left(&row, row.width - 84, WIDGET_GAP),
          (ButtonFace){"Daily", page->daily, NULL}, FRONT_DAILY, &chosen);
    offer(menu, row, (ButtonFace){.label = "Lab"}, FRONT_LAB, &chosen);
    offer_adventure(menu, page, rect_take_top(&rest, WIDGET_HEIGHT, GROUP_GAP), &chosen);
    const Rect upper = rect_take_top(&rest, WIDGET_HEIGHT, WIDGET_GAP);
    for (uint32_t i = 0; i < COUNT_OF(others); i++)
        offer(menu,
              rect_column(i < OTHERS_A_ROW ? upper : rest, i % OTHERS_A_ROW, OTHERS_A_ROW,
                          WIDGET_GAP),
              (ButtonFace){.label = others[i].label}, others[i].choice, &chosen);
    return chosen;
}

// The buttons have to stand out from any scenery, and the runner to stay in the light.
static void draw_shade(Canvas *canvas, Rect column) {
    const Ink clear = ink_faded(INK_DARK, 0), deep = ink_faded(INK_DARK, 0.8f);
    if (panel_is_upright(canvas)) {
        const float end = column.y + column.height + PROMPTS_ROOM - 20;
        canvas_gradient(canvas, (Rect){0, 0, canvas->width, end}, ink_faded(deep, 0.4f), deep);
        canvas_gradient(canvas, (Rect){0, end, canvas->width, fminf(110, canvas->height - end)},
                        deep, clear);
        return;
    }
    const float edge = column.x + column.width * 0.8f;
    const float left = panel_stage(canvas).x - SCREEN_MARGIN, fade = fminf(left, SHADE_FADE);
    canvas_gradient_across(canvas, (Rect){left - fade, 0, fade, canvas->height},
                           ink_mix(deep, clear, fade / SHADE_FADE), deep);
    canvas_gradient(canvas, (Rect){left, 0, edge - left, canvas->height}, deep, deep);
    canvas_gradient_across(canvas,
                           (Rect){edge, 0, fminf(SHADE_FADE, canvas->width - edge), canvas->height},
                           deep, clear);
}

FrontChoice front_page(Menu *menu, const FrontPage *page, uint32_t *views) {
    Canvas *canvas = menu->canvas;
    const bool upright = panel_is_upright(canvas);
    const float middle = upright ? canvas->width / 2 : panel_stage(canvas).x + 10 + LOGO_WIDTH / 2;
    const float width = upright ? UPRIGHT_COLUMN : COLUMN;
    const Rect column = {middle - width / 2, COLUMN_TOP, width, COLUMN_HEIGHT};
    draw_shade(canvas, column);
    logo_draw(canvas, (Point){middle, 104}, page->seconds);
    prompts_draw_row(canvas, &page->controls,
                     (Point){middle, column.y + column.height + PROMPTS_ROOM / 2}, LOGO_WIDTH);
    return offer_all(menu, page, column, views);
}
