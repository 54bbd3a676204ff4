// The choice of the road from a plaza, under the map of the journey.
#include <ctype.h>

#include "app/pages/journey.h"
#include "app/pages/pages.h"
#include "engine/ui/label.h"
#include "engine/ui/panel.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define EDGE 14.0f
#define PADDING 14.0f
#define GAP 8.0f
#define HEADING 46.0f
#define GREETING 84.0f // from the top of the screen, for one of a single line
#define TILE 158.0f
#define LINE 27.0f
#define MENU_BUTTON 160.0f
#define WIDE 1200.0f
#define UPRIGHT_WIDTH 590.0f
#define UPRIGHT_HEIGHT 900.0f
#define LOW_WIDTH 1060.0f
#define LOW_HEIGHT 400.0f
#define ENTRY_SECONDS 0.3
#define NAMED_METRES 450.0 // along a road, where the country that it is named for lies

static void draw_fact(Canvas *canvas, Rect *rest, const char *text, Colour colour) {
    const Rect line = rect_take_top(rest, LINE, 0);
    label_draw(canvas, (Point){line.x, line.y + LINE / 2}, text,
               (LabelStyle){.size = 18, .colour = colour, .max_width = line.width});
}

static void draw_road(Canvas *canvas, Rect tile, const Run *run, Road road) {
    static const char *const COUNTRY[BIOME_COUNT] = {[BIOME_MEADOW] = "Over the meadows",
                                                     [BIOME_FOREST] = "Through the forest",
                                                     [BIOME_CANYON] = "Down the canyon",
                                                     [BIOME_SNOW] = "Across the snows",
                                                     [BIOME_BLOSSOM] = "Under the blossom"};
    const PlazaCheckpoint at = run->adventure.progress.at;
    const uint64_t seed = course_seed(run->course);
    const uint32_t stretch = at.plaza * STRETCHES_A_SECTION, bounty = road_bounty(road, at.plaza);
    const bool is_wild = road == ROAD_WILD;
    Rect rest = rect_inset(tile, PADDING);
    const Rect title = rect_take_top(&rest, rest.height - 4 * LINE + 6, 0);
    label_draw(canvas, (Point){title.x, title.y + 10}, is_wild ? "The wild road" : "The calm road",
               (LabelStyle){.size = 26, .colour = COLOUR_TEXT});
    if (is_wild)
        icon_draw(canvas, ICON_BOLT, (Point){title.x + title.width - 10, title.y + 10}, 12,
                  COLOUR_WARNING);
    draw_fact(canvas, &rest,
              COUNTRY[biome_at(run->metres + NAMED_METRES + road_scenery_shift(road)).here],
              COLOUR_TEXT);
    ShortString views = label_format("%s, then %s", VIEWS[view_schedule_view(seed, stretch)].noun,
                                     VIEWS[road_second_view(road, seed, stretch + 1)].noun);
    views.string[0] = (char)toupper((unsigned char)views.string[0]);
    draw_fact(canvas, &rest, views.string, COLOUR_TEXT);
    draw_fact(canvas, &rest, is_wild ? "Surges, and tight leaps" : "No surge of the storm",
              is_wild ? COLOUR_WARNING : COLOUR_GOOD);
    draw_fact(canvas, &rest,
              is_wild ? label_format("Pays %u coins more", bounty).string : "Pays what you pick up",
              is_wild ? COLOUR_GOLD : COLOUR_QUIET);
}

static PageRequest offer_roads(Page *page, Rect rest) {
    Menu *menu = page->menu;
    Canvas *canvas = menu->canvas;
    const Run *run = page->play->run;
    Rect heading = rect_take_top(&rest, rest.height - TILE - GAP, GAP);
    const Rect words = rect_take_left(&heading, heading.width - MENU_BUTTON, 0);
    const ShortString question =
        page->play->awaits_road
            ? label_format("Finding quests...")
            : label_format("Which way to %s?", town_at(run->adventure.progress.at.plaza + 1)->name);
    label_draw(canvas, (Point){words.x + 8, rect_centre(words).y}, question.string,
               (LabelStyle){.size = 26, .colour = COLOUR_TEXT, .max_width = words.width - 12});
    PageRequest request = PAGE_STAY;
    for (Road road = ROAD_CALM; road < ROAD_COUNT; road++) {
        const Rect tile = rect_column(rest, road - ROAD_CALM, ROAD_COUNT - ROAD_CALM, GAP);
        if (widget_card(menu, tile, road == ROAD_WILD ? "Wild road" : "Calm road").activated) {
            page->choice = (uint8_t)(CHOICE_ROAD + road);
            request = PAGE_CHOOSE;
        }
        draw_road(canvas, tile, run, road);
    }
    const Prompt pause = page_shortcut(page, COMMAND_PAUSE);
    if (widget_button_with(menu, heading,
                           (ButtonFace){.label = "Menu", .shortcut = shortcut_if_any(&pause)}))
        request = PAGE_PAUSE;
    return request;
}

static PageRequest run_roads(Page *page) {
    Canvas *canvas = page->menu->canvas;
    const Run *run = page->play->run;
    const bool stacked = panel_is_upright(canvas);
    const Zoom zoom =
        canvas_zoom_to_fit(canvas, stacked ? UPRIGHT_WIDTH : LOW_WIDTH, CANVAS_MIN_HEIGHT);
    canvas_zoom_for_finger(canvas, stacked ? UPRIGHT_WIDTH : LOW_WIDTH,
                           stacked ? UPRIGHT_HEIGHT : LOW_HEIGHT);
    const float width = fminf(canvas->width - 2 * EDGE, stacked ? 720 : WIDE);
    const float choices = widget_height(canvas, HEADING) + GAP + TILE;
    const float map_width = stacked ? width - 2 * PADDING : (width - 3 * PADDING) * 0.48f;
    const float map_height = stacked ? map_width / JOURNEY_MAP_SHAPE : choices;
    const float height = 2 * PADDING + choices + (stacked ? map_height + PADDING : 0);
    const Rect card = {(canvas->width - width) / 2, canvas->height - EDGE - height, width, height};
    canvas->opacity = (float)min_of(page->seconds / ENTRY_SECONDS, 1);
    journey_draw_greeting(canvas, (Rect){card.x, EDGE, width, 0}, run->adventure.progress.at.plaza,
                          stacked);
    page_leave_for_notice(page, (Rect){0, GREETING, canvas->width, card.y - GREETING});
    panel_card(canvas, card);
    Rect rest = rect_inset(card, PADDING);
    journey_draw_map(canvas,
                     stacked ? rect_take_top(&rest, map_height, PADDING)
                             : rect_take_left(&rest, map_width, PADDING),
                     run->adventure.progress.at.plaza, course_spec(run->course)->character,
                     page->seconds);
    const PageRequest request = offer_roads(page, rest);
    canvas->opacity = 1;
    canvas_unzoom(canvas, zoom);
    if (request == PAGE_STAY || !page->context->press.is_doubled)
        return request;
    page->menu->sound = MENU_SOUND_NONE;
    return PAGE_STAY;
}

const PageDef ROADS_PAGE = {.run = run_roads};
