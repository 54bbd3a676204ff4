#include "ui/pause.h"

#include "ui/label.h"
#include "ui/panel.h"
#include "ui/theme.h"

#define CARD_WIDTH 360.0f
#define PADDING 32.0f
#define ITEM_PITCH 56.0f

void pause_draw(Canvas *canvas, const PauseScreen *screen) {
    const float middle = canvas->width / 2, heading = screen->reason ? 132 : 104;
    const float height = heading + 72 + ITEM_PITCH * (float)screen->choices.count + PADDING - 8;
    const Rect card = {middle - CARD_WIDTH / 2, (canvas->height - height) / 2 - 20, CARD_WIDTH,
                       height};
    // Light enough to see what is coming before going on.
    canvas_gradient(canvas, (Rect){0, 0, canvas->width, canvas->height}, ink_faded(INK_DARK, 0.12f),
                    ink_faded(INK_DARK, 0.6f));
    panel_card(canvas, card);
    label_draw(canvas, (Point){middle, card.y + 56}, screen->title,
               (LabelStyle){.size = 46, .ink = INK_TEXT, .align = ALIGN_CENTRE});
    if (screen->reason)
        label_draw(canvas, (Point){middle, card.y + 100}, screen->reason,
                   (LabelStyle){.size = 18, .ink = INK_WARNING, .align = ALIGN_CENTRE});

    Rect item = {card.x + PADDING, card.y + heading, CARD_WIDTH - 2 * PADDING, 54};
    prompt_draw_call(canvas, &screen->resume, item);
    item.y += 72;
    item.height = ITEM_PITCH - 8;
    for (uint32_t i = 0; i < screen->choices.count; i++) {
        prompt_draw_item(canvas, &screen->choices.at[i], item);
        item.y += ITEM_PITCH;
    }
    prompts_draw_row(canvas, &screen->controls, (Point){middle, canvas->height - 52},
                     canvas->width - 2 * SCREEN_MARGIN);
}
