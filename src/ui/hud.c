#include "ui/hud.h"

#include "ui/icon.h"
#include "ui/label.h"
#include "ui/panel.h"
#include "ui/theme.h"

#define TOP_ROW 46.0f
#define SECOND_ROW 88.0f
#define STORM_WORTH_A_WARNING 0.25

// 1 when a dash can be made.
static float dash_charge(const Run *run) {
    const Runner *runner = &run->runner;
    if (runner->state == STATE_DASH)
        return 0;
    const double ticks = max_of(run_tuning(run)->dash_recharge * TICKS_PER_SECOND, 1);
    // One that has recharged may still be waiting for the ground.
    const double most = runner->grounded || runner->has_air_dash ? 1 : 0.9;
    return (float)clamp(1 - runner->dash_recharge / ticks, 0, most);
}

// Moves `value` a tick's worth along a change that takes `seconds` from end to end.
static float approach(float value, bool on, double seconds) {
    return (float)clamp(value + (on ? TICK_SECONDS : -TICK_SECONDS) / seconds, 0, 1);
}

void hud_tick(Hud *hud, const Run *run) {
    const bool dash_spent = dash_charge(run) < 1;
    const bool threatened = run->result == RESULT_RUNNING && run->storm > STORM_WORTH_A_WARNING;
    hud->coin_pop = run->events & EVENT_BIT(EVENT_COIN) ? 1 : approach(hud->coin_pop, false, 0.25);
    hud->dash_flash = hud->dash_spent && !dash_spent ? 1 : approach(hud->dash_flash, false, 0.3);
    hud->warning = approach(hud->warning, threatened, 0.15);
    hud->dash_spent = dash_spent;
    crosshair_tick(&hud->crosshair, run);
}

static void draw_distance(Canvas *canvas, const Run *run) {
    const LabelStyle number = {.size = 36, .ink = INK_TEXT, .counter = true};
    const LabelStyle unit = {.size = 22, .ink = INK_TEXT};
    const Digits metres = label_digits((uint64_t)run->metres);
    const float padding = 16, x = SCREEN_MARGIN + 4 + padding;
    const float width = label_width(canvas, metres.string, number);
    const float plate = width + 6 + label_width(canvas, "m", unit) + 2 * padding;
    canvas_rounded(canvas, (Rect){x - padding, TOP_ROW - 22, plate, 44}, 22, INK_PLATE);
    label_draw(canvas, (Point){x, TOP_ROW}, metres.string, number);
    const float to_baseline = font_capital_height(canvas->font) * (number.size - unit.size) / 2;
    label_draw(canvas, (Point){x + width + 6, TOP_ROW + to_baseline}, "m", unit);
}

static void draw_coins(const Hud *hud, Canvas *canvas, const Run *run) {
    const float pop = hud->coin_pop * hud->coin_pop;
    const LabelStyle style = {.size = 28, .ink = ink_mix(INK_TEXT, INK_GOLD, pop), .counter = true};
    const Digits coins = label_digits(run->coins);
    const float width = label_width(canvas, coins.string, style) + 57;
    const float left = canvas->width - SCREEN_MARGIN - width;
    canvas_rounded(canvas, (Rect){left, TOP_ROW - 20, width, 40}, 20, INK_PLATE);
    icon_coin(canvas, (Point){left + 20, TOP_ROW}, 13 + 5 * pop);
    label_draw(canvas, (Point){left + 41, TOP_ROW - 2 * pop}, coins.string, style);
}

static void draw_dash(const Hud *hud, Canvas *canvas, const Run *run) {
    const float charge = dash_charge(run), x = SCREEN_MARGIN + 4;
    const Ink ink = charge < 1 ? ink_faded(INK_TEXT, 0.45f) : INK_TEXT;
    const Ink lit = ink_mix(ink, INK_GOLD, hud->dash_flash);
    canvas_rounded(canvas, (Rect){x, SECOND_ROW - 14, 88, 28}, 14, INK_PLATE);
    icon_draw(canvas, ICON_DASH, (Point){x + 20, SECOND_ROW}, 8 + 3 * hud->dash_flash, lit);
    if (charge < 1)
        panel_meter(canvas, (Rect){x + 36, SECOND_ROW - 3, 40, 6}, charge, INK_TEXT);
    else
        label_draw(canvas, (Point){x + 56, SECOND_ROW}, "Dash",
                   (LabelStyle){.size = 17, .ink = lit, .align = ALIGN_CENTRE});
}

static void draw_warning(const Hud *hud, Canvas *canvas, const Run *run) {
    const char *words = "The storm is close";
    const LabelStyle style = {.size = 20, .ink = INK_TEXT};
    const float text_width = label_width(canvas, words, style), width = text_width + 72;
    const float left = (canvas->width - width) / 2, y = TOP_ROW + 4 - 12 * (1 - hud->warning);
    const float beat = (float)sin(run->tick * TICK_SECONDS * 12);
    const float opacity = canvas->opacity;
    canvas->opacity *= hud->warning;
    panel_card(canvas, (Rect){left, y - 24, width, 48});
    icon_draw(canvas, ICON_BOLT, (Point){left + 28, y}, 14 + 1.5f * beat, INK_WARNING);
    label_draw(canvas, (Point){left + 48, y - 6}, words, style);
    panel_meter(canvas, (Rect){left + 48, y + 9, text_width, 5}, (float)clamp(run->storm, 0, 1),
                INK_WARNING);
    canvas->opacity = opacity;
}

void hud_tick_missions(Hud *hud, const Quest *missions, size_t count) {
    quest_lines_tick(&hud->quests, missions, count);
}

View hud_announced_view(const Hud *hud) {
    (void)hud;
    return VIEW_SIDE;
}

void hud_draw(const Hud *hud, Canvas *canvas, const Run *run, const Prompts *controls) {
    (void)controls;
    draw_distance(canvas, run);
    draw_coins(hud, canvas, run);
    crosshair_draw(&hud->crosshair, canvas);
    if (run->runner.view == VIEW_SIDE && run_tuning(run)->dash_time > 0)
        draw_dash(hud, canvas, run);
    if (hud->warning > 0)
        draw_warning(hud, canvas, run);
}
