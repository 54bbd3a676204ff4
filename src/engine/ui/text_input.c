#include "engine/ui/text_input.h"

#include <string.h>

#include "engine/ui/label.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define INSET 18.0f
#define RADIUS 12.0f
#define KEY_GAP 6.0f

enum {
    KEY_COLUMNS = 10,
    KEY_ROWS = 4,
    MOST_SHOWN_BYTES = 100
};

static void append(TextInput field, const char *more) {
    const size_t used = strlen(field.text);
    more += strspn(more, used ? "\t\r\n" : " \t\r\n");
    size_t size = 0;
    while ((unsigned char)more[size] >= ' ' && used + size + 1 < field.capacity)
        size++;
    while (size && utf8_is_continuation(more[size]))
        size--;
    memcpy(field.text + used, more, size);
    field.text[used + size] = '\0';
}

static void erase(TextInput field) {
    size_t size = strlen(field.text);
    while (size && utf8_is_continuation(field.text[--size]))
        continue;
    field.text[size] = '\0';
}

// As much of the end as there is room for.
static const char *tail_of(const Canvas *canvas, const char *text, LabelStyle style, float room) {
    const char *end = text + strlen(text);
    while (end - text > MOST_SHOWN_BYTES || label_width(canvas, text, style) > room)
        font_take_character(&text);
    return text;
}

static void draw_text(Canvas *canvas, Rect rect, TextInput field) {
    const LabelStyle style = {.size = 26, .colour = COLOUR_TEXT};
    const Point at = {rect.x + INSET, rect_centre(rect).y};
    const char *shown = tail_of(canvas, field.text, style, rect.width - 2 * INSET);
    const float width = label_draw(canvas, at, shown, style);
    canvas_rounded(canvas, (Rect){at.x + width + 2, at.y - 14, 2, 28}, 1, COLOUR_TEXT);
    if (!field.text[0])
        label_draw(canvas, (Point){at.x + 10, at.y}, field.hint,
                   (LabelStyle){.size = 22, .colour = colour_faded(COLOUR_QUIET, 0.6f)});
}

bool widget_text_input(Menu *menu, Rect rect, TextInput field) {
    Canvas *canvas = menu->canvas;
    const WidgetUse use = menu_add(menu, rect, field.hint);
    const bool edited = menu_take(menu, MENU_EDIT);
    const bool typed = edited || menu_take(menu, MENU_TYPE), erased = menu_take(menu, MENU_ERASE);
    if (edited)
        field.text[0] = '\0';
    if (typed)
        append(field, menu->input.text);
    if (erased)
        erase(field);
    if (typed || erased)
        menu->focus = menu->count - 1;

    if (use.focused)
        widget_ring(canvas, rect, RADIUS);
    canvas_rounded(canvas, rect, RADIUS, COLOUR_WELL);
    const Rect box = rect_scaled(rect, canvas->scale);
    if (field.is_native)
        canvas->text_box = (TextBox){box.x, box.y, box.width, box.height, field.text, field.hint};
    else
        draw_text(canvas, rect, field);
    return menu_take(menu, MENU_SUBMIT) || (use.activated && !use.clicked);
}

// A key types on the press and not the lift, since a quick typist's next finger lands before the
// last has lifted.
static bool key(Menu *menu, Rect rect, const char *label) {
    const WidgetUse use = widget_card(menu, rect, label);
    label_draw(menu->canvas, rect_centre(rect), label,
               (LabelStyle){.size = 22, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE});
    return use.grabbed || (use.activated && !use.clicked);
}

void widget_text_keys(Menu *menu, Rect rect, TextInput field) {
    static const char characters[] = "1234567890abcdefghijklmnopqrstuvwxyz-";
    const float height = (rect.height + KEY_GAP) / KEY_ROWS - KEY_GAP;
    Rect row = {0}, place = {0};
    for (uint32_t i = 0; characters[i]; i++) {
        const char text[] = {characters[i], '\0'};
        if (i % KEY_COLUMNS == 0)
            row = rect_take_top(&rect, height, KEY_GAP);
        place = rect_column(row, i % KEY_COLUMNS, KEY_COLUMNS, KEY_GAP);
        if (key(menu, place, text))
            append(field, text);
    }
    rect_take_left(&row, place.x + place.width - row.x, KEY_GAP);
    if (key(menu, row, "Erase"))
        erase(field);
}
