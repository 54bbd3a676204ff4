// What is shown before the first run: the game's name, and how to play.
#include <math.h>

#include "app/input/button_hints.h"
#include "app/pages/pages.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"

#define CARD_WIDTH 520.0f
#define LEAST_WIDTH 540.0f
#define LEAST_HEIGHT 500.0f

// Keeps the controls readable over any ground.
static void draw_shade(Canvas *canvas) {
    const Colour clear = colour_faded(COLOUR_DARK, 0), deep = colour_faded(COLOUR_DARK, 0.7f);
    canvas_gradient(canvas, (Rect){0, canvas->height - 220, canvas->width, 120}, clear, deep);
    canvas_gradient(canvas, (Rect){0, canvas->height - 100, canvas->width, 100}, deep, COLOUR_CARD);
}

// One line under the controls, or NULL.
static const char *tip_for(const Run *run) {
    const ViewRules *view = &VIEWS[run->runner.view];
    if (view->runs_on_walls)
        return "Look along a wall and jump at it.";
    if (!view->holds_jump)
        return NULL;
    return run_tuning(run)->air_jumps > 0 ? "Hold to jump higher. Press again in the air."
                                          : "Hold to jump higher.";
}

// A trial shows its medals, and any other level the verdict that this game has reached on it.
static void draw_level_card(Canvas *canvas, const LevelSession *session) {
    const bool is_trial = session->pick.origin == ORIGIN_TRIAL;
    const float width = fminf(CARD_WIDTH, canvas->width - 2 * PHONE_MARGIN),
                middle = canvas->width / 2;
    const Rect card = {middle - width / 2, SCREEN_MARGIN / 2, width, 164};
    const char *name = level_title(session->level.name);
    const uint64_t best = session->entry.best;
    LabelStyle style = {
        .size = 36, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE, .max_width = width - 32};
    panel_card(canvas, card);
    label_draw(canvas, (Point){middle, card.y + 36},
               is_trial ? label_format("%zu. %s", session->pick.trial + 1, name).string : name,
               style);
    style.size = 18;
    style.colour = COLOUR_QUIET;
    label_draw(
        canvas, (Point){middle, card.y + 74},
        is_trial
            ? session->hint.string
            : label_format(
                  "%s m%s%s",
                  label_grouped((uint64_t)max_of(session->level.finish - session->level.start.x, 0))
                      .string,
                  best ? ". Your best is " : "", best ? label_grouped(best).string : "")
                  .string,
        style);
    const Rect row = {card.x + 16, card.y + 96, width - 32, MEDALS_ROW};
    const MedalScores *medals = level_session_medals(session);
    if (is_trial)
        progress_draw_medals(canvas, (Rect){row.x + 30, row.y, row.width - 60, row.height}, medals,
                             medals && best ? medal_for(medals, best) : MEDAL_NONE);
    else
        judge_draw(&session->judge, canvas, row);
}

Prompts ready_page_prompts(const Controls *controls, const Run *run) {
    Prompts prompts = button_hints_for_run(controls, run, run->runner.view);
    const bool by_touch = controls->device == DEVICE_TOUCH;
    Prompt pause = button_hint_clickable(controls, COMMAND_PAUSE, by_touch ? "Menu" : "Pause");
    if (by_touch) // a tap anywhere else starts the run
        pause.glyphs[0] = (ButtonGlyph){.label = "Tap here"};
    prompts_add(&prompts, pause);
    return prompts;
}

void ready_page_draw(Canvas *canvas, const Controls *controls, const Run *run,
                     const LevelSession *session, float seconds) {
    const Prompt start = button_hint_clickable(controls, COMMAND_JUMP, "Run");
    const Prompts prompts = ready_page_prompts(controls, run);
    const TwistDef *twist = &TWISTS[course_spec_twist(course_spec(run->course))];
    const ShortString daily = label_format("The Daily. %s.", twist->meaning);
    const char *tip = twist->stretches ? daily.string : tip_for(run);
    draw_shade(canvas);
    if (!session)
        logo_draw(canvas, (Point){canvas->width / 2, canvas->height * 0.16f}, seconds);
    const Zoom zoom = canvas_zoom_for_finger(canvas, LEAST_WIDTH, LEAST_HEIGHT);
    if (session)
        draw_level_card(canvas, session);
    const float middle = canvas->width / 2;

    float y = canvas->height - 42;
    if (tip) {
        label_draw(canvas, (Point){middle, y}, tip,
                   (LabelStyle){.size = 18, .colour = COLOUR_QUIET, .align = ALIGN_CENTRE});
        y -= 40;
    }
    y -= prompts_draw_row(canvas, &prompts, (Point){middle, y}, canvas->width - 2 * SCREEN_MARGIN);
    const float swell = 2.5f * sinf(3 * seconds);
    prompt_draw_primary(
        canvas, &start,
        (Rect){middle - 110 - swell, y - 58 - swell / 2, 220 + 2 * swell, 54 + swell});
    canvas_unzoom(canvas, zoom);
}
