// The page where a seed or a link is typed or pasted.
#include "app/course_link.h"
#include "app/pages/pages.h"
#include "app/seed.h"
#include "engine/ui/label.h"
#include "engine/ui/page_frame.h"
#include "engine/ui/text_input.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define FIELD_HEIGHT 56.0f
#define LINE 34.0f
#define GAP 16.0f

static bool pick_seed(Page *page, Text typed, Error *error) {
    CourseSpec course = title_choices_course(page->title, MODE_ENDLESS);
    if (!seed_spell(typed, course.seed, error))
        return false;
    if (course.all_views && seed_is_daily(course.seed, time(NULL)))
        course.mode = MODE_DAILY;
    title_choices_pick(page->title, (Pick){.course = course});
    return true;
}

// A link names its own views and tuning.
static bool pick_link(Page *page, Text typed, Error *error) {
    Link link;
    if (!link_read(typed, &link, error))
        return false;
    settings_tune(&page->context->settings, &link.course.tuning);
    const bool continues = link.course.mode == MODE_ADVENTURE && !link.course.seed[0];
    title_choices_pick(page->title,
                       (Pick){.course = link.course, .continues = continues, .lab = link.is_lab});
    return true;
}

static void submit(Page *page, Text typed) {
    Error error;
    if (!typed.size) {
        page->menu->focus = 0;
        page->menu->sound = MENU_SOUND_REFUSE;
    } else if (link_names_no_course(typed)) {
        notices_add(
            &page->context->notices,
            "That address names no course. Copy link, on the results, gives one that does.");
    } else if (!(link_is_meant(typed) ? pick_link : pick_seed)(page, typed, &error)) {
        notices_add(&page->context->notices, "That leads to no course: %s.", error.message);
    }
}

static PageRequest run_seed(Page *page) {
    Menu *menu = page->menu;
    AppContext *context = page->context;
    page_take_pasted_level(page, false);
    const bool is_native = context_has_native_text(context);
    const TextInput field = {page->state, TEXT_INPUT_BYTES,
                             is_native ? "Tap to type or paste" : "Any words will do", is_native};
    const float keys = is_native ? 0 : TEXT_KEYS_HEIGHT + GAP;
    const float height = LINE + FIELD_HEIGHT + GAP + keys + 2 * WIDGET_TALLEST + WIDGET_GAP;
    const PageFrame frame =
        (is_native ? page_frame_open_for_list : page_frame_open)(menu->canvas, "Seed", height);
    Rect rest = page_frame_column(frame, 0);
    label_draw(menu->canvas, (Point){rest.x + 4, rect_take_top(&rest, LINE, 0).y + 8},
               "The same seed and views give the same course.",
               (LabelStyle){.size = 18, .colour = COLOUR_QUIET});
    bool run = widget_text_input(menu, rect_take_top(&rest, FIELD_HEIGHT, GAP), field);
    if (!is_native)
        widget_text_keys(menu,
                         frame.is_spread ? page_frame_column(frame, 1)
                                         : rect_take_top(&rest, TEXT_KEYS_HEIGHT, GAP),
                         field);
    const float row = widget_height(menu->canvas, WIDGET_HEIGHT);
    rect_take_top(&rest, rest.height - 2 * row - WIDGET_GAP, 0);
    page_offer_views(page, rect_take_top(&rest, row, WIDGET_GAP));
    run |= widget_button(menu, is_native ? rest : rect_column(rest, 0, 2, WIDGET_GAP), "Run");
    if (!is_native && widget_button(menu, rect_column(rest, 1, 2, WIDGET_GAP), "Paste"))
        context->wants_paste = true;
    if (run)
        submit(page, text_of(field.text));
    return page_finish_frame(page, frame);
}

const PageDef SEED_PAGE = {.run = run_seed,
                           .label = "Seed",
                           .state_size = TEXT_INPUT_BYTES,
                           .keeps_state = true,
                           .takes_text = true};
