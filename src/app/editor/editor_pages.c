// The pages over the editor's level: the palette, the stamps, the level's details, and the question
// on leaving.
#include <ctype.h>
#include <string.h>

#include "app/editor/editor_screen_internal.h"
#include "app/input/button_hints.h"
#include "core/base/memory.h"
#include "core/generator/generator.h"
#include "engine/ui/page_frame.h"
#include "engine/ui/panel.h"
#include "engine/ui/text_input.h"
#include "engine/ui/theme.h"
#include "engine/ui/widgets.h"

#define TILE_GAP 6.0f
#define ROW 46.0f
#define SLOWEST 6.0 // m/s; one step under it stands for the usual speeds
#define FASTEST 24.0

static void close_frame(EditorScreen *editor, PageFrame frame) {
    const Prompt back = button_hint(&editor->context->controls, COMMAND_BACK, "", 1);
    if (page_frame_close(&editor->menu, frame, &back))
        editor_open_page(editor, EDITOR_LEVEL_VIEW);
}

static void run_palette(EditorScreen *editor) {
    Menu *menu = &editor->menu;
    const View view = editor->camera.view;
    const PageFrame frame = page_frame_open(menu->canvas, "Parts", 440);
    uint32_t count = 0, placed = 0;
    for (size_t tool = FIRST_PLACING_TOOL; tool < TOOL_COUNT; tool++)
        count += tool_is_in(&TOOLS[tool], view);
    const uint32_t columns = frame.is_spread ? 10 : 6, rows = (count + columns - 1) / columns;
    const float pitch = fminf((frame.body.height + TILE_GAP) / (float)rows, 78);
    size_t chosen = 0;
    for (size_t tool = FIRST_PLACING_TOOL; tool < TOOL_COUNT; tool++) {
        if (!tool_is_in(&TOOLS[tool], view))
            continue;
        const uint32_t line = placed / columns;
        const Rect row = {frame.body.x, frame.body.y + pitch * (float)line, frame.body.width,
                          pitch - TILE_GAP};
        const Rect rect = rect_column(row, placed++ % columns, columns, TILE_GAP);
        chosen = widget_card(menu, rect, TOOLS[tool].name).activated ? tool : chosen;
        editor_draw_tool(menu->canvas, rect, &TOOLS[tool], COLOUR_TEXT);
    }
    close_frame(editor, frame);
    if (chosen)
        editor_choose_tool(editor, chosen);
    if (chosen && TOOLS[chosen].stroke == STROKE_STAMP)
        editor_open_page(editor, EDITOR_STAMPS);
}

// "spring_to_rope" is "Spring to rope".
static ShortString in_words(const char *name) {
    ShortString words = label_format("%s", name);
    for (char *at = words.string; (at = strchr(at, '_'));)
        *at = ' ';
    words.string[0] = (char)toupper((unsigned char)words.string[0]);
    return words;
}

static void run_stamps(EditorScreen *editor) {
    Menu *menu = &editor->menu;
    const View view = editor->camera.view;
    uint32_t count = 0;
    while (generator_phrase_name(view, count))
        count++;
    const PageFrame frame = page_frame_open_for_list(menu->canvas, "Stamps", list_height(9, ROW));
    const ListRows rows = widget_list(menu, frame.body, "Stamps", &editor->stamps, count, ROW);
    for (uint32_t i = rows.first; i < rows.end; i++)
        label_draw(menu->canvas, (Point){rows.top.x + 16, rect_centre(list_row(rows, i)).y},
                   in_words(generator_phrase_name(view, i)).string,
                   (LabelStyle){.size = 21, .colour = COLOUR_TEXT});
    close_frame(editor, frame);
    if (!rows.activated)
        return;
    editor->phrases[view] = editor->stamps.selected;
    editor_open_page(editor, EDITOR_LEVEL_VIEW);
    notices_add(&editor->context->notices, "Choose where it begins. What lies beyond moves along.");
}

// Details

static void set_key(EditorScreen *editor, const char *key, const char *value) {
    Error error;
    editor_report(editor, draft_set_key(&editor->draft, key, value, &error), &error);
}

static void offer_choices(EditorScreen *editor, Rect *rest, float height) {
    Menu *menu = &editor->menu;
    const Level *level = &editor->draft.level;
    ShortString biome_words[BIOME_COUNT];
    const char *biomes[BIOME_COUNT], *runners[CHARACTER_COUNT];
    for (Biome biome = 0; biome < BIOME_COUNT; biome++) {
        biome_words[biome] = in_words(biome_name(biome));
        biomes[biome] = biome_words[biome].string;
    }
    for (Character character = 0; character < CHARACTER_COUNT; character++)
        runners[character] = CHARACTERS[character].name;
    uint32_t biome = level_biome(level), runner = level->character;
    if (widget_option(menu, rect_take_top(rest, height, WIDGET_GAP), "Biome", biomes, BIOME_COUNT,
                      &biome))
        set_key(editor, "biome", biome ? biome_name((Biome)biome) : NULL);
    if (widget_option(menu, rect_take_top(rest, height, WIDGET_GAP), "Runner", runners,
                      CHARACTER_COUNT, &runner))
        set_key(editor, "runner", runner ? CHARACTERS[runner].key : NULL);
    double speed = editor->speed > 0 ? editor->speed : SLOWEST - 1;
    if (widget_slider(
            menu, rect_take_top(rest, height, WIDGET_GAP), "Speed", (Span){SLOWEST - 1, FASTEST, 1},
            editor->speed == 0 ? "Usual" : label_format("%g m/s", editor->speed).string, &speed))
        editor->speed = speed >= SLOWEST ? speed : 0;
    bool walks = editor->draft.spec.tuning.views[VIEW_SIDE].auto_run == 0;
    if (level->view == VIEW_SIDE &&
        widget_toggle(menu, rect_take_top(rest, height, WIDGET_GAP), "Can stop and turn", &walks))
        set_key(editor, "set auto_run", walks ? "0" : NULL);
}

static void run_details(EditorScreen *editor) {
    Menu *menu = &editor->menu;
    AppContext *context = editor->context;
    const uint32_t rows = 8;
    const PageFrame frame = page_frame_open(
        menu->canvas, "Level", (float)rows * (WIDGET_TALLEST + WIDGET_GAP) - WIDGET_GAP);
    const float height =
        (frame.body.height + WIDGET_GAP) / (frame.is_spread ? 5 : (float)rows) - WIDGET_GAP;
    Rect rest = page_frame_column(frame, 0);
    const bool is_native = context_has_native_text(context);
    if (widget_text_input(menu, rect_take_top(&rest, height, WIDGET_GAP),
                          (TextInput){editor->name, sizeof editor->name, "Name", is_native}))
        menu->focus++;
    offer_choices(editor, &rest, height);
    if (frame.is_spread)
        rest = page_frame_column(frame, 1);
    const Rect row = rect_take_top(&rest, height, WIDGET_GAP);
    const bool has_second = editor->store.file || context->in_browser;
    const bool shares =
        widget_button(menu, rect_column(row, 0, 1 + has_second, WIDGET_GAP), "Share");
    const bool saves = has_second && widget_button(menu, rect_column(row, 1, 2, WIDGET_GAP),
                                                   editor->store.file ? "Save" : "Download");
    const bool tests =
        widget_button(menu, rect_take_top(&rest, height, WIDGET_GAP), "Play from the start");
    const bool leaves =
        widget_button(menu, rect_take_top(&rest, height, WIDGET_GAP), "Leave the editor");
    close_frame(editor, frame);
    if (shares || saves)
        editor_open_page(editor, EDITOR_LEVEL_VIEW);
    if (shares)
        editor_share(editor);
    else if (saves && editor->store.file)
        editor_store_save_file(editor);
    else if (saves)
        context_offer_file(context, "surefoot.level", &editor->draft.text);
    else if (tests)
        editor_test(editor, true);
    else if (leaves)
        editor_leave(editor);
}

static void confirm_leaving(EditorScreen *editor) {
    editor->wants_title = !editor->is_quitting;
    editor->context->wants_to_quit = editor->is_quitting;
}

static void run_leaving(EditorScreen *editor) {
    const EditorStore *store = &editor->store;
    const ShortString text =
        store->is_failing
            ? label_format("It could not be kept: %s. If you go, it is lost.",
                           store->failure.message)
            : label_format("If you do not, your changes wait as a draft until you next edit %s.",
                           store->file ? store->file->name : "it");
    const Dialog dialog = {.title = store->file ? "Save the file?" : "Lose this level?",
                           .text = text.string,
                           .no = "Stay",
                           .yes = store->file ? "Save" : "Share it",
                           .third = store->is_failing ? "Lose it" : "Not now"};
    const Answer answer = context_ask(editor->context, &editor->menu, &dialog);
    if (answer == ANSWER_YES && !store->file)
        editor_share(editor);
    if (answer == ANSWER_THIRD ||
        (answer == ANSWER_YES && store->file && editor_store_save_file(editor)))
        confirm_leaving(editor);
    else if (answer != ANSWER_NONE)
        editor_open_page(editor, EDITOR_LEVEL_VIEW);
}

void editor_pages_run(EditorScreen *editor, MenuInput input) {
    static void (*const RUN[])(EditorScreen * editor) = {[EDITOR_PALETTE] = run_palette,
                                                         [EDITOR_STAMPS] = run_stamps,
                                                         [EDITOR_DETAILS] = run_details,
                                                         [EDITOR_LEAVING] = run_leaving};
    Canvas *canvas = editor->context->canvas;
    menu_begin(&editor->menu, canvas, input);
    RUN[editor->page](editor);
    editor->menu.canvas = canvas; // which opening another page has cleared
    context_end_menu(editor->context, &editor->menu);
}
