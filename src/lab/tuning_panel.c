#include "lab/tuning_panel.h"

#include "base/number.h"
#include "base/vec.h"
#include "lab/ladder.h"
#include "ui/label.h"
#include "ui/panel.h"
#include "ui/theme.h"
#include "ui/widgets.h"

#define PADDING 20.0f
#define ROW_HEIGHT 42.0f
#define ROW_GAP 7.0f
#define HEADING 26.0f

enum {
    ROWS = TUNING_PANEL_ROWS,
    FIRST_ROW = TUNING_PANEL_FIRST_ROW,
    MOST_PAGES = 32
};

static uint32_t page_count(void) {
    return (uint32_t)((tuning_key_count() + ROWS - 1) / ROWS);
}

// The last page is full too, so that the widgets after it keep their places.
static size_t first_key(uint32_t page) {
    return page + 1 < page_count() ? (size_t)page * ROWS : tuning_key_count() - ROWS;
}

uint32_t tuning_panel_find(const Station *station, uint32_t *page) {
    Text assignment = text_of(station->without ? station->without : "");
    const Text name = text_take_word(&assignment);
    for (size_t i = 0; i < tuning_key_count(); i++)
        if (text_is(name, tuning_key(i)->name)) {
            *page = (uint32_t)(i / ROWS);
            return FIRST_ROW + (uint32_t)(i - first_key(*page));
        }
    return 0;
}

static bool offer_presets(Menu *menu, Rect rect, Tuning *tuning) {
    const Preset now = preset_of(tuning);
    bool changed = false;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        const Rect place = rect_column(rect, preset, PRESET_COUNT, WIDGET_GAP);
        if (preset == now)
            canvas_rounded(menu->canvas, rect_inset(place, -2), place.height, INK_CHEVRON);
        if (widget_button(menu, place, preset_name(preset))) {
            *tuning = preset_tuning(preset);
            changed = true;
        }
    }
    return changed;
}

static void offer_pages(Menu *menu, Rect rect, uint32_t *page) {
    const uint32_t count = (uint32_t)min_of(page_count(), MOST_PAGES);
    if (menu_take(menu, NUDGE_SCROLL))
        *page = (uint32_t)clamp((double)*page + clamp(menu->nudge.rows, -1, 1), 0, count - 1);
    Phrase phrases[MOST_PAGES];
    const char *names[MOST_PAGES];
    for (uint32_t i = 0; i < count; i++) {
        phrases[i] = label_phrase("Values %zu to %zu of %zu", first_key(i) + 1, first_key(i) + ROWS,
                                  tuning_key_count());
        names[i] = phrases[i].string;
    }
    widget_choice(menu, rect, "Page", names, count, page);
}

static bool offer_key(Menu *menu, Rect rect, const TuningPanel *panel, const TuningKey *key) {
    double value = tuning_get(panel->tuning, panel->view, key);
    if (value != key->defaults[panel->view])
        canvas_disc(menu->canvas, (Point){rect.x - PADDING / 2, rect_centre(rect).y}, 3.5f,
                    INK_CHEVRON);
    bool changed;
    if (key->whole && key->low == 0 && key->high == 1) {
        bool on = value != 0;
        changed = widget_toggle(menu, rect, key->name, &on);
        value = on;
    } else {
        const Ladder ladder = ladder_of(key, panel->view);
        double rung = ladder_nearest(&ladder, value);
        changed = widget_slider(menu, rect, key->name, (Span){0, ladder.count - 1, 1},
                                number_text(value).string, &rung);
        value = ladder.rungs[(uint32_t)rung];
    }
    Error error;
    return changed &&
           tuning_set(panel->tuning,
                      text_of(label_phrase("%s.%s", view_name(panel->view), key->name).string),
                      value, &error);
}

static void explain(const Menu *menu, Rect rect, const TuningPanel *panel) {
    const LabelStyle style = {.size = 17, .ink = INK_QUIET, .max_width = rect.width - 8};
    const Point at = {rect.x + 4, rect.y + 14};
    if (menu->focus < PRESET_COUNT) {
        label_draw_wrapped(menu->canvas, at, preset_meaning(menu->focus), style);
    } else if (menu->focus >= FIRST_ROW && menu->focus < FIRST_ROW + ROWS) {
        const TuningKey *key = tuning_key(first_key(*panel->page) + menu->focus - FIRST_ROW);
        const Phrase words = label_phrase("%s: %s. Usually %s.", key->name, key->meaning,
                                          number_text(key->defaults[panel->view]).string);
        label_draw_wrapped(menu->canvas, at, words.string, style);
    } else if (panel->note) {
        LabelStyle note = style;
        note.ink = panel->note_is_bad ? INK_WARNING : INK_GOOD;
        label_draw_wrapped(menu->canvas, at, panel->note, note);
    }
}

PanelChoice tuning_panel(Menu *menu, Rect rect, const TuningPanel *panel) {
    static const char *const headings[VIEW_COUNT] = {[VIEW_SIDE] = "TUNING OF THE SIDE VIEW",
                                                     [VIEW_LANES] = "TUNING OF THE LANES",
                                                     [VIEW_WALLS] = "TUNING OF FIRST PERSON"};
    Canvas *canvas = menu->canvas;
    canvas_gradient(canvas, rect, INK_WELL, INK_WELL);
    Rect rest = rect_inset(rect, PADDING);
    const Rect heading = rect_take_top(&rest, HEADING, 4);
    panel_heading(canvas, (Point){heading.x + 4, heading.y + 9}, headings[panel->view]);
    if (!panel->is_saved)
        panel_badge(canvas, (Point){heading.x + heading.width, heading.y + 9}, "Not saved",
                    INK_QUIET);
    bool changed = offer_presets(menu, rect_take_top(&rest, ROW_HEIGHT, 16), panel->tuning);
    offer_pages(menu, rect_take_top(&rest, WIDGET_HEIGHT, ROW_GAP), panel->page);
    for (size_t row = 0; row < ROWS; row++)
        changed |= offer_key(menu, rect_take_top(&rest, ROW_HEIGHT, ROW_GAP), panel,
                             tuning_key(first_key(*panel->page) + row));
    explain(menu, rect_take_top(&rest, rest.height - WIDGET_HEIGHT, 0), panel);

    PanelChoice choice = changed ? PANEL_CHANGED : PANEL_NOTHING;
    if (widget_button(menu, rect_column(rest, 0, 3, WIDGET_GAP),
                      panel->is_trying ? "Watch" : "Try it"))
        choice = PANEL_TRY;
    if (widget_button(menu, rect_column(rest, 1, 3, WIDGET_GAP), "Save"))
        choice = PANEL_SAVE;
    if (widget_button(menu, rect_column(rest, 2, 3, WIDGET_GAP), "Done") ||
        menu_take(menu, NUDGE_BACK))
        choice = PANEL_DONE;
    return choice;
}
