#include "app/screens/title_screen.h"

#include "app/seed.h"
#include "core/base/memory.h"
#include "engine/ui/panel.h"

#define ROOM_FOR_MENU 270.0f // units that the runner stands right of the middle

// Attract mode

// In the lanes the autopilot's plans are cheap, and the scarf and the trail are near the camera.
static void attract_mode_begin(AttractMode *attract_mode, Presentation *presentation) {
    CourseSpec spec = {.view = VIEW_LANES, .tuning = tuning_default()};
    seed_invent(&attract_mode->seeds, spec.seed);
    attract_mode->run = run_create(&spec);
    attract_mode->autopilot = paced_autopilot_create(attract_mode->run, 0, false);
    presentation_reset(presentation, attract_mode->run);
    presentation->run_sounds.distant = true;
}

static AttractMode attract_mode_create(Presentation *presentation, uint64_t entropy) {
    AttractMode attract_mode = {.seeds = rng_stream(entropy, "demo", 0)};
    attract_mode_begin(&attract_mode, presentation);
    return attract_mode;
}

static void attract_mode_destroy(AttractMode *attract_mode) {
    paced_autopilot_destroy(attract_mode->autopilot);
    run_destroy(attract_mode->run);
}

static void attract_mode_advance(AttractMode *attract_mode, Presentation *presentation,
                                 double seconds) {
    int64_t search_ticks = FRAME_SEARCH_TICKS;
    for (uint32_t due = timestep_advance(&attract_mode->timestep, seconds, 1); due > 0; due--) {
        if (attract_mode->run->result != RESULT_RUNNING) {
            attract_mode_destroy(attract_mode);
            attract_mode_begin(attract_mode, presentation);
        }
        Input input;
        attract_mode->is_waiting =
            !paced_autopilot_input(attract_mode->autopilot, &search_ticks, &input);
        if (attract_mode->is_waiting)
            return;
        run_step(attract_mode->run, input);
        search_ticks -= attract_mode->run->step_cost;
        presentation_tick(presentation, attract_mode->run);
    }
    paced_autopilot_think_ahead(attract_mode->autopilot, &search_ticks);
}

// Pages

void title_open_page(TitleScreen *title, const PageDef *def) {
    OpenPage *page = &title->pages[page_index(def)];
    const uint32_t focus = def == &MAIN_MENU_PAGE ? page->menu.focus : 0;
    if (!page->def || !def->keeps_state)
        page_open(page, def);
    menu_open(&page->menu, focus);
    title->page = page;
    title->context->wants_text = def->takes_text;
}

static void run_page(TitleScreen *title, MenuInput input) {
    Page page = {
        .context = title->context, .seconds = (float)title->seconds, .title = &title->choices};
    title->choices.character = profile_character(saves_profile(title->context->saves));
    const PageRequest request = page_run(title->page, &page, input);
    if (request != PAGE_STAY)
        title_open_page(title, request == PAGE_OPEN ? page.next : &MAIN_MENU_PAGE);
}

// The screen

TitleScreen *title_create(AppContext *context, const Tuning *tuning, uint64_t entropy) {
    TitleScreen *title = memory_zeroed(1, sizeof *title);
    title->context = context;
    title->choices.tuning = *tuning;
    saves_refresh(context->saves);
    title->attract_mode = attract_mode_create(&context->presentation, entropy);
    title_open_page(title, &MAIN_MENU_PAGE);
    return title;
}

void title_destroy(TitleScreen *title) {
    title->context->wants_text = false;
    for (size_t i = 0; i < PAGE_COUNT; i++)
        page_open(&title->pages[i], NULL);
    attract_mode_destroy(&title->attract_mode);
    free(title);
}

void title_wake(TitleScreen *title) {
    title->choices.has_pick = false;
    title->context->wants_text = title->page->def->takes_text;
    presentation_reset(&title->context->presentation, title->attract_mode.run);
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    TitleScreen *title = self;
    if (page_intercept(title->page, title->context, event))
        return;
    const MenuInput input = menu_input_from(&title->context->controls, event, commands);
    if (title->page->def == &MAIN_MENU_PAGE && commands & COMMAND_BIT(COMMAND_QUIT))
        title->context->wants_to_quit = true;
    else if (input.kind != MENU_NONE)
        run_page(title, input);
}

static void advance(void *self, double seconds) {
    TitleScreen *title = self;
    title->seconds += seconds;
    page_advance(title->page, seconds);
    attract_mode_advance(&title->attract_mode, &title->context->presentation, seconds);
}

static const DrawList *draw(void *self) {
    TitleScreen *title = self;
    AppContext *context = title->context;
    context_draw_fades(context);
    run_page(title, (MenuInput){.kind = MENU_NONE});
    Appearance appearance = context_appearance(context);
    if (title->page->def->try_on)
        title->page->def->try_on(title->page->state, &appearance);
    // A page is enlarged for a finger, and on a low screen then reaches past the middle.
    const bool is_crowded = title->page->def != &MAIN_MENU_PAGE &&
                            canvas_is_low_for_finger(context->canvas, CANVAS_MIN_HEIGHT);
    const float room = is_crowded ? 0.3f * context->canvas->width : ROOM_FOR_MENU;
    const float aside = panel_is_upright(context->canvas) ? 0 : room;
    const AttractMode *attract_mode = &title->attract_mode;
    const float blend = attract_mode->is_waiting ? 1 : timestep_blend(&attract_mode->timestep);
    return context_frame_aside(context, appearance, attract_mode->run, blend, aside);
}

Screen title_screen(TitleScreen *title) {
    return (Screen){title, handle, advance, draw};
}
