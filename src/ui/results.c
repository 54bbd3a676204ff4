#include "ui/results.h"

#include "ui/icon.h"
#include "ui/label.h"
#include "ui/panel.h"
#include "ui/theme.h"

#define CARD_WIDTH 380.0f
#define CARD_HEIGHT 488.0f
#define PADDING 32.0f
#define ROW_PITCH 42.0f

// The fall itself is shown first.
#define ENTRY_DELAY_SECONDS 0.2
#define ENTRY_SECONDS 0.25

const char *results_headline(const Run *run) {
    static const char *const headlines[DEATH_COUNT] = {
        [DEATH_NONE] = "Finished!",          [DEATH_SPIKES] = "Caught on the thorns",
        [DEATH_FALL] = "Lost to the depths", [DEATH_STORM] = "Taken by the storm",
        [DEATH_CRASH] = "Crashed head-on",
    };
    return headlines[run->runner.death];
}

static void draw_distance(Canvas *canvas, Point centre, double metres) {
    const LabelStyle number = {.size = 76, .ink = INK_TEXT}, unit = {.size = 34, .ink = INK_QUIET};
    const Digits digits = label_digits((uint64_t)metres);
    const float width = label_width(canvas, digits.string, number) + 8;
    const float left = centre.x - (width + label_width(canvas, "m", unit)) / 2;
    const float to_baseline = font_capital_height(canvas->font) * (number.size - unit.size) / 2;
    label_draw(canvas, (Point){left, centre.y}, digits.string, number);
    label_draw(canvas, (Point){left + width, centre.y + to_baseline}, "m", unit);
}

// `left` is the middle of the row's left end. Returns the x at which the value begins.
static float draw_row(Canvas *canvas, Point left, const char *name, const char *value, Ink ink) {
    const float width = CARD_WIDTH - 2 * PADDING, right = left.x + width;
    const LabelStyle style = {
        .size = 24, .ink = ink, .align = ALIGN_RIGHT, .max_width = width - 64};
    panel_rule(canvas, (Point){left.x, left.y - ROW_PITCH / 2}, width);
    label_draw(canvas, left, name, (LabelStyle){.size = 20, .ink = INK_QUIET});
    return right - label_draw(canvas, (Point){right, left.y}, value, style);
}

static void draw_rows(Canvas *canvas, const ResultsScreen *screen, Point at) {
    const Run *run = screen->run;
    const float coins = draw_row(canvas, at, "Coins", label_digits(run->coins).string, INK_TEXT);
    icon_coin(canvas, (Point){coins - 18, at.y}, 10);
    at.y += ROW_PITCH;
    draw_row(canvas, at, "Score", label_digits(run_score(run)).string, INK_TEXT);
    at.y += ROW_PITCH;
    const float best = draw_row(canvas, at, "Best", label_digits(screen->best).string,
                                screen->beat_best ? INK_GOLD : INK_TEXT);
    if (screen->beat_best) {
        canvas_rounded(canvas, (Rect){best - 62, at.y - 11, 52, 22}, 11, INK_GOLD);
        label_draw(canvas, (Point){best - 36, at.y}, "NEW",
                   (LabelStyle){.size = 14, .ink = INK_DARK, .align = ALIGN_CENTRE});
    }
    at.y += ROW_PITCH;
    if (screen->level_name)
        draw_row(canvas, at, "Level", screen->level_name, INK_TEXT);
    else
        draw_row(canvas, at, "Seed", course_spec(run->course)->seed, INK_TEXT);
}

static Point card_place(const Canvas *canvas) {
    const float right = canvas->width - CARD_WIDTH - SCREEN_MARGIN;
    const float sky = canvas->height * 0.55f; // a tall screen has room above the course
    if (sky > CARD_HEIGHT + 2 * SCREEN_MARGIN)
        return (Point){(canvas->width - CARD_WIDTH) / 2, (sky - CARD_HEIGHT) / 2};
    return (Point){fminf(canvas->width * 0.78f - CARD_WIDTH / 2, right),
                   (canvas->height - CARD_HEIGHT) / 2};
}

void results_draw(Canvas *canvas, const ResultsScreen *screen) {
    const float entry = (float)clamp((screen->seconds - ENTRY_DELAY_SECONDS) / ENTRY_SECONDS, 0, 1);
    const float remaining = (1 - entry) * (1 - entry);
    Point at = card_place(canvas);
    at.y += 24 * remaining;
    const float middle = at.x + CARD_WIDTH / 2;
    const bool finished = screen->run->result == RESULT_FINISHED;

    canvas->opacity = 1 - remaining;
    panel_card(canvas, (Rect){at.x, at.y, CARD_WIDTH, CARD_HEIGHT});
    label_draw(
        canvas, (Point){middle, at.y + 48}, results_headline(screen->run),
        (LabelStyle){.size = 28, .ink = finished ? INK_GOOD : INK_WARNING, .align = ALIGN_CENTRE});
    draw_distance(canvas, (Point){middle, at.y + 116}, screen->run->metres);
    draw_rows(canvas, screen, (Point){at.x + PADDING, at.y + 196});
    if (screen->problem)
        label_draw(canvas, (Point){middle, at.y + 352}, screen->problem,
                   (LabelStyle){.size = 16, .ink = INK_WARNING, .align = ALIGN_CENTRE});
    prompts_draw_row(canvas, &screen->others, (Point){middle, at.y + 456}, CARD_WIDTH);
    canvas->opacity *= screen->accepts_again ? 1 : 0.25f;
    prompt_draw_call(canvas, &screen->again,
                     (Rect){at.x + PADDING, at.y + 368, CARD_WIDTH - 2 * PADDING, 54});
    canvas->opacity = 1;
}
