#include "ui/panel.h"

#include <math.h>

#include "ui/theme.h"

void panel_card(Canvas *canvas, Rect rect) {
    const float radius = 28, rim = 1.5f;
    canvas_rounded(canvas,
                   (Rect){rect.x - rim, rect.y - rim, rect.width + 2 * rim, rect.height + 2 * rim},
                   radius + rim, INK_RULE);
    canvas_rounded(canvas, rect, radius, INK_CARD);
}

void panel_rule(Canvas *canvas, Point left, float width) {
    const float thickness = fmaxf(roundf(canvas->scale), 1) / canvas->scale;
    canvas_gradient(canvas, (Rect){left.x, left.y, width, thickness}, INK_RULE, INK_RULE);
}

void panel_meter(Canvas *canvas, Rect track, float share, Ink ink) {
    canvas_rounded(canvas, track, track.height, INK_RULE);
    track.width *= share;
    canvas_rounded(canvas, track, track.height, ink);
}
