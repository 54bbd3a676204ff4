#include "ui/crosshair.h"

#include "art/space.h"
#include "move/controller.h"
#include "ui/theme.h"

#define TIMER_RADIUS 26.0f
#define RUNNING_OUT 0.3f // the share of the wall time at which the ring has become a warning

enum {
    ARC_MOST_STEPS = 32
};

static float approach(float value, bool on, double seconds) {
    return (float)clamp(value + (on ? TICK_SECONDS : -TICK_SECONDS) / seconds, 0, 1);
}

void crosshair_tick(Crosshair *crosshair, const Run *run) {
    const Runner *runner = &run->runner;
    const Stage *stage = course_stage(run->course);
    const bool shown = runner->view == VIEW_WALLS && run->result == RESULT_RUNNING;
    const bool holding = shown && runner->state == STATE_WALL_RUN;
    const bool locked = shown && controller_sees_wall(runner, stage, run->input.wide_aim);
    crosshair->shown = approach(crosshair->shown, shown, 0.15);
    crosshair->locked = approach(crosshair->locked, locked, 0.07);
    crosshair->holding = approach(crosshair->holding, holding, 0.1);
    if (holding)
        crosshair->left = (float)clamp(
            1 - runner->wall.ticks / max_of(stage->views[VIEW_WALLS].wall_ticks, 1), 0, 1);
}

// Angles are in turns, clockwise from the top.
typedef struct {
    float radius, from, to;
} Arc;

static void draw_arc(Canvas *canvas, Arc arc, float width, Ink ink) {
    const size_t steps = (size_t)ceilf((arc.to - arc.from) * ARC_MOST_STEPS);
    if (steps == 0 || (ink & 0xff) == 0)
        return;
    Point corners[2 * (ARC_MOST_STEPS + 1)];
    for (size_t i = 0; i <= steps; i++) {
        const double angle = FULL_TURN * lerp(arc.from, arc.to, (double)i / (double)steps);
        const float x = (float)sin(angle), y = (float)-cos(angle);
        const float outer = arc.radius + width / 2, inner = arc.radius - width / 2;
        corners[i] = (Point){canvas->width / 2 + x * outer, canvas->height / 2 + y * outer};
        corners[2 * steps + 1 - i] =
            (Point){canvas->width / 2 + x * inner, canvas->height / 2 + y * inner};
    }
    canvas_polygon(canvas, corners, 2 * (steps + 1), ink);
}

void crosshair_draw(const Crosshair *crosshair, Canvas *canvas) {
    if (crosshair->shown == 0)
        return;
    const float opacity = canvas->opacity, locked = crosshair->locked;
    const Point middle = {canvas->width / 2, canvas->height / 2};
    const Ink ink = ink_mix(INK_TEXT, INK_CHEVRON, locked);
    canvas->opacity *= crosshair->shown;
    canvas_disc(canvas, middle, 4 + locked, INK_PLATE);
    canvas_disc(canvas, middle, 2.4f + locked, ink);
    for (int quarter = 0; quarter < 4; quarter++) {
        const float centre = 0.125f + 0.25f * (float)quarter, half = 0.045f + 0.05f * locked;
        const Arc arc = {15 - 3 * locked, centre - half, centre + half};
        draw_arc(canvas, arc, 4.5f + 2 * locked, ink_faded(INK_PLATE, 0.5f + 0.5f * locked));
        draw_arc(canvas, arc, 1.8f + 1.6f * locked, ink_faded(ink, 0.75f + 0.25f * locked));
    }
    // It drains towards the bottom from both sides, which reads the same on either wall.
    const float half = 0.48f * crosshair->left;
    const float urgency = (float)smoothstep(RUNNING_OUT + 0.15, RUNNING_OUT, crosshair->left);
    canvas->opacity *= crosshair->holding;
    draw_arc(canvas, (Arc){TIMER_RADIUS, 0.02f, 0.98f}, 6, ink_faded(INK_PLATE, 0.55f));
    draw_arc(canvas, (Arc){TIMER_RADIUS, 0.5f - half, 0.5f + half}, 3.5f,
             ink_mix(INK_CHEVRON, INK_WARNING, urgency));
    canvas->opacity = opacity;
}
