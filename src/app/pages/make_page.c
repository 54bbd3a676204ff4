// Where a new level begins: from plain ground in any view, or from a stretch of a seed.
#include "app/levels/templates.h"
#include "app/pages/pages.h"
#include "app/seed.h"
#include "engine/ui/panel.h"
#include "engine/ui/text_input.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define HEADING 34.0f
#define FURTHEST 5000.0

typedef struct {
    char seed[SEED_MAX_BYTES + 1];
    double from;
    Task *task; // that lays the stretch
} MakeState;

static void offer_templates(Page *page, Rect *rest, float row) {
    static const ButtonFace FACES[VIEW_COUNT] = {
        [VIEW_SIDE] = {"Side view", "Paint it in tiles", NULL},
        [VIEW_LANES] = {"Lanes", "Place things on a plan", NULL},
        [VIEW_WALLS] = {"First person", "Build it from blocks", NULL}};
    panel_heading(page->menu->canvas, (Point){rest->x + 4, rect_take_top(rest, HEADING, 0).y + 14},
                  "FROM NOTHING");
    for (View view = 0; view < VIEW_COUNT; view++) {
        if (!widget_button_with(page->menu, rect_take_top(rest, row, WIDGET_GAP), FACES[view]))
            continue;
        Pick pick = {.level.edits = true};
        const Text text = template_text(view);
        buffer_add(&pick.level.text, text.at, text.size);
        title_choices_pick(page->title, pick);
    }
}

static void ask_for_stretch(Page *page, MakeState *state) {
    CourseSpec spec = title_choices_course(page->title, MODE_ENDLESS);
    spec.tuning = tuning_default();
    Error error;
    Rng rng = rng_stream(platform_entropy(), "seeds", 0);
    if (!state->seed[0])
        seed_invent(&rng, state->seed);
    if (seed_spell(text_of(state->seed), spec.seed, &error))
        state->task = template_of_seed(&spec, state->from);
    else
        notices_add(&page->context->notices, "That leads to no course: %s.", error.message);
}

static void offer_seed(Page *page, Rect rest, float row) {
    MakeState *state = page->state;
    Menu *menu = page->menu;
    const bool is_native = context_has_native_text(page->context);
    panel_heading(menu->canvas, (Point){rest.x + 4, rect_take_top(&rest, HEADING, 0).y + 14},
                  "FROM A SEED");
    bool opens =
        widget_text_input(menu, rect_take_top(&rest, row, WIDGET_GAP),
                          (TextInput){state->seed, sizeof state->seed, "Any seed", is_native});
    page_offer_views(page, rect_take_top(&rest, row, WIDGET_GAP));
    widget_slider(menu, rect_take_top(&rest, row, WIDGET_GAP), "From", (Span){0, FURTHEST, 100},
                  label_format("%s m", label_grouped((uint64_t)state->from).string).string,
                  &state->from);
    opens |= widget_button(menu, rect_take_top(&rest, row, 0),
                           state->task ? "Laying it..."
                                       : label_format("Edit %d m of it", STRETCH_METRES).string);
    if (opens && !state->task)
        ask_for_stretch(page, state);
}

static void close_make(void *state) {
    MakeState *make = state;
    task_drop(make->task);
    make->task = NULL;
}

static void await_stretch(Page *page, MakeState *state) {
    Pick pick = {.level.edits = true};
    if (!state->task || page->title->has_pick)
        return;
    if (task_take(state->task, &pick.level.text))
        title_choices_pick(page->title, pick);
    else if (task_is_over(state->task))
        notices_add(&page->context->notices, "That course could not be laid here.");
    else
        return;
    close_make(state);
}

static PageRequest run_make(Page *page) {
    const PageFrame frame = page_frame_open(page->menu->canvas, "Make a level",
                                            2 * HEADING + 7 * (WIDGET_TALLEST + WIDGET_GAP));
    Rect rest = page_frame_column(frame, 0);
    const float row = frame.is_spread ? fminf((rest.height - HEADING + WIDGET_GAP) / 4 - WIDGET_GAP,
                                              WIDGET_TALLEST)
                                      : WIDGET_TALLEST;
    offer_templates(page, &rest, row);
    offer_seed(page, frame.is_spread ? page_frame_column(frame, 1) : rest, row);
    await_stretch(page, page->state);
    return page_finish_frame(page, frame);
}

const PageDef MAKE_PAGE = {
    .run = run_make, .state_size = sizeof(MakeState), .takes_text = true, .close = close_make};
