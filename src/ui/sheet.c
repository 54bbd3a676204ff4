#include "ui/sheet.h"

#include <math.h>

#include "ui/label.h"
#include "ui/panel.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#define WIDTH 520.0f
#define UPRIGHT_WIDTH 580.0f
#define PADDING 26.0f
#define HEADING_GAP 18.0f
#define BACK_WIDTH 144.0f

Sheet sheet_open(Canvas *canvas, const char *name, float height) {
    const Rect stage = panel_stage(canvas);
    height += 2 * PADDING + WIDGET_HEIGHT + HEADING_GAP;
    // On an upright screen the runner is below the middle, so the sheet goes above.
    const Rect card =
        panel_is_upright(canvas)
            ? (Rect){(canvas->width - UPRIGHT_WIDTH) / 2,
                     fmaxf(canvas->height * 0.52f - height, stage.y), UPRIGHT_WIDTH, height}
            : (Rect){stage.x, (canvas->height - height) / 2, WIDTH, height};
    panel_card(canvas, card);
    Sheet sheet = {.body = rect_inset(card, PADDING)};
    sheet.back = rect_take_top(&sheet.body, WIDGET_HEIGHT, HEADING_GAP);
    const Rect heading = rect_take_left(&sheet.back, sheet.back.width - BACK_WIDTH, 0);
    label_draw(canvas, (Point){heading.x + 4, rect_centre(heading).y}, name,
               (LabelStyle){.size = 38, .ink = INK_TEXT});
    return sheet;
}

bool sheet_close(Menu *menu, Sheet sheet, const Prompt *back) {
    const ButtonFace face = {.label = "Back", .shortcut = back && back->cap_count ? back : NULL};
    return widget_button_with(menu, sheet.back, face) || menu_take(menu, NUDGE_BACK);
}
