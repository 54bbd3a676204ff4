#include "app/binder.h"

#include "app/prompts.h"
#include "ui/grid.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#define WAIT_SECONDS 5
#define ROW_GAP 5.0f

static void draw_row(const Binder *binder, Canvas *canvas, Rect row, Request action,
                     const Button *buttons) {
    const Point right = {row.x + row.width - 12, rect_centre(row).y};
    label_draw(canvas, (Point){row.x + 16, right.y}, bindings_label(action),
               (LabelStyle){.size = 20, .ink = INK_TEXT});
    if (binder->seconds_left > 0 && binder->action == action) {
        label_draw(canvas, right,
                   label_phrase("Press a button (%d)", (int)ceil(binder->seconds_left)).string,
                   (LabelStyle){.size = 20, .ink = INK_GOLD, .align = ALIGN_RIGHT});
        return;
    }
    Prompt prompt = {.caps = {{.button = BUTTON_LOOK_STICK}}, .cap_count = !buttons[0]};
    for (const Button *button = buttons; *button; button++)
        prompt.caps[prompt.cap_count++] = prompts_cap(*button);
    prompt_draw_caps(canvas, &prompt, right, INK_TEXT, INK_DARK);
}

Phrase binder_rows(Binder *binder, Menu *menu, Rect rect, uint32_t columns,
                   const Bindings *bindings, bool on_pad) {
    const Grid grid = {rect, columns, (REBINDABLE_COUNT + columns - 1) / columns, ROW_GAP};
    if (menu->nudge.kind != NUDGE_NONE && menu->nudge.kind != NUDGE_LIFT)
        binder->outcome.string[0] = '\0';
    for (Request action = 0; action < (Request)REBINDABLE_COUNT; action++) {
        const Rect row = grid_cell(grid, action);
        if (widget_card(menu, row, bindings_label(action)).activated)
            *binder = (Binder){.seconds_left = WAIT_SECONDS, .action = action, .on_pad = on_pad};
        draw_row(binder, menu->canvas, row, action, bindings->of[action][on_pad]);
    }
    if (binder->seconds_left > 0)
        return label_phrase(
            "A new button is added; one that it has is taken off. Esc or waiting cancels.");
    return binder->outcome.string[0]
               ? binder->outcome
               : label_phrase("Choose an action to change its buttons.%s",
                              on_pad ? " The sticks always steer and look." : "");
}

static Phrase words_for(Rebind rebind) {
    const char *other = bindings_label(rebind.other);
    switch (rebind.outcome) {
    case REBIND_ADDED:
        return label_phrase("Added to %s.", other);
    case REBIND_REMOVED:
        return label_phrase("Taken off %s.", other);
    case REBIND_TAKEN:
        return label_phrase("Added, and taken off %s.", other);
    case REBIND_LAST:
        return label_phrase("That is the only button for %s. Give it another first.", other);
    default:
        return label_phrase("The menus need that button.");
    }
}

bool binder_handle(Binder *binder, Console *console, const PlatformEvent *event) {
    if (event->kind == PLATFORM_FOCUS_LOST || event->kind == PLATFORM_PAD_LOST)
        binder->seconds_left = 0;
    if (binder->seconds_left <= 0 || event->kind != PLATFORM_PRESS)
        return binder->seconds_left > 0;
    binder->seconds_left = 0;
    Cue cue = CUE_MENU_BACK;
    if (event->button != BUTTON_KEY_ESCAPE && bindings_side(event->button) == binder->on_pad) {
        const Rebind rebind =
            bindings_toggle(&console->settings.bindings, binder->action, event->button);
        console_apply_settings(console);
        binder->outcome = words_for(rebind);
        cue = rebind.outcome >= REBIND_RESERVED ? CUE_MENU_REFUSE : CUE_MENU_CONFIRM;
    }
    heard_cue(&console->visuals.heard, cue);
    return true;
}
