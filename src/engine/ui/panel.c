#include "engine/ui/panel.h"

#include <math.h>

#include "engine/ui/label.h"
#include "engine/ui/theme.h"

#define WIDEST_MENU_AREA 1280.0f

void panel_card(Canvas *canvas, Rect rect) {
    const float radius = 28, rim = 1.5f;
    canvas_rounded(canvas, rect_inset(rect, -rim), radius + rim, COLOUR_RULE);
    canvas_rounded(canvas, rect, radius, COLOUR_CARD);
}

void panel_rule(Canvas *canvas, Point left, float width) {
    const float thickness = fmaxf(roundf(canvas->scale), 1) / canvas->scale;
    canvas_gradient(canvas, (Rect){left.x, left.y, width, thickness}, COLOUR_RULE, COLOUR_RULE);
}

void panel_meter(Canvas *canvas, Rect track, float share, Colour colour) {
    canvas_rounded(canvas, track, track.height, COLOUR_RULE);
    track.width *= share;
    canvas_rounded(canvas, track, track.height, colour);
}

void panel_dim(Canvas *canvas, float depth) {
    canvas_gradient(canvas, (Rect){0, 0, canvas->width, canvas->height},
                    colour_faded(COLOUR_DARK, depth * depth * 0.6f),
                    colour_faded(COLOUR_DARK, depth * 0.9f));
}

float panel_badge(Canvas *canvas, Point right, const char *text, Colour colour) {
    const LabelStyle style = {.size = 15, .colour = COLOUR_DARK, .align = ALIGN_CENTRE};
    const float width = label_width(canvas, text, style) + 18;
    canvas_rounded(canvas, (Rect){right.x - width, right.y - 11, width, 22}, 11, colour);
    label_draw(canvas, (Point){right.x - width / 2, right.y}, text, style);
    return width;
}

void panel_heading(Canvas *canvas, Point left, const char *text) {
    label_draw(canvas, left, text,
               (LabelStyle){.size = 14, .colour = COLOUR_QUIET, .spacing = 0.14f});
}

float panel_row(Canvas *canvas, Rect rect, const char *name, const char *value, Colour colour) {
    const float y = rect_centre(rect).y, right = rect.x + rect.width;
    panel_rule(canvas, (Point){rect.x, rect.y}, rect.width);
    const float used = label_draw(canvas, (Point){rect.x, y}, name,
                                  (LabelStyle){.size = 19, .colour = COLOUR_QUIET});
    const LabelStyle style = {
        .size = 22, .colour = colour, .align = ALIGN_RIGHT, .max_width = rect.width - used - 16};
    return right - label_draw(canvas, (Point){right, y}, value, style);
}

Rect panel_menu_area(const Canvas *canvas) {
    const float width = fminf(canvas->width, WIDEST_MENU_AREA);
    return rect_inset((Rect){(canvas->width - width) / 2, 0, width, canvas->height}, SCREEN_MARGIN);
}
