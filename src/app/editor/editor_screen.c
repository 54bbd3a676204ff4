#include "app/editor/editor_screen.h"

#include <string.h>

#include "app/editor/editor_screen_internal.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "formats/level_text.h"

#define FIRST_METRES 46.0    // across the picture at first
#define FINGER_CELLS 2.2     // unless that would leave more of them under a fingertip
#define BEYOND_METRES 200.0  // that the picture may go past the level
#define SIDE_HEADROOM 3.0    // of the middle of the picture over the ground
#define LEAST_UNITS 400.0f   // across or down, once the overlay is enlarged for a finger
#define TEST_FROM_SHARE 0.12 // of the way across the picture

// The picture

// Scenery goes by the level's seed, which every edit changes, so the picture has one of its own.
static void show_level(EditorScreen *editor) {
    run_destroy(editor->run);
    level_free(&editor->shown);
    CourseSpec spec;
    (void)level_text_open(draft_text(&editor->draft), &editor->shown, &spec, &(Error){0});
    editor->shown.seed = 1;
    for (Piece *piece = editor->shown.pieces;
         piece < editor->shown.pieces + editor->shown.piece_count; piece++)
        for (Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part_moves(part->kind))
                part->path.travel = (Vec3){0};
    editor->run = run_create(&spec);
    presentation_reset(&editor->context->presentation, editor->run);
}

static void follow_draft(EditorScreen *editor) {
    if (editor->shown_revision == editor->draft.revision)
        return;
    editor->shown_revision = editor->draft.revision;
    show_level(editor);
    judge_ask(&editor->judge, draft_text(&editor->draft), false);
    editor_follow_camera(editor);
}

static void look_at_ground(EditorScreen *editor, double x) {
    EditorCamera *camera = &editor->camera;
    const Vec3 ground = draft_ground_near(&editor->draft, (Vec3){x, editor->plane, 0});
    camera->view = level_view_at(&editor->draft.level, x);
    camera->centre = (Vec3){x, ground.y + (camera->view == VIEW_SIDE ? SIDE_HEADROOM : 0),
                            camera->view == VIEW_SIDE ? 0 : ground.z};
    editor->plane = ground.y;
}

void editor_follow_camera(EditorScreen *editor) {
    EditorCamera *camera = &editor->camera;
    const Level *level = &editor->draft.level;
    camera->centre.x = clamp(camera->centre.x, level->pieces[0].from,
                             level->pieces[level->piece_count - 1].to + BEYOND_METRES);
    if (editor->drag.kind != DRAG_NONE && editor->drag.kind != DRAG_PAN)
        return;
    if (level_view_at(level, camera->centre.x) != camera->view) {
        look_at_ground(editor, camera->centre.x);
        editor->plane_offset = 0;
    }
    camera->centre.y = max_of(camera->centre.y, level->kill_y);
}

void editor_look_at(EditorScreen *editor, double x) {
    look_at_ground(editor, x);
    editor_follow_camera(editor);
}

static void fit_camera(EditorScreen *editor) {
    const Canvas *canvas = editor->context->canvas;
    EditorCamera *camera = &editor->camera;
    const bool is_first = camera->width == 0;
    camera->width = canvas->width * canvas->scale;
    camera->height = canvas->height * canvas->scale;
    if (is_first) {
        camera->pixel = min_of(FIRST_METRES / camera->width,
                               canvas->finger > 0 ? FINGER_CELLS / canvas->finger : INFINITY);
        editor_look_at(editor, editor->draft.level.start.x + 0.4 * camera->width * camera->pixel);
    }
    editor_camera_zoom(camera, (Point){camera->width / 2, camera->height / 2}, 1);
}

Vec3 editor_trouble(const EditorScreen *editor) {
    const ProofFailure *failure = &editor->judge.verdict.check.failure;
    const Route *route = &editor->judge.route;
    Vec3 at = {failure->at, failure->height, 0};
    if (failure->has_height)
        return at;
    for (size_t i = 0; editor->judge.has_route && i < route->path_count && route->path[i].x <= at.x;
         i++)
        at.y = route->path[i].y;
    const Vec3 ground = draft_ground_near(&editor->draft, (Vec3){at.x - 1, at.y, 0});
    return (Vec3){at.x, ground.y, ground.z};
}

// What the player can ask for

void editor_report(EditorScreen *editor, bool ok, const Error *error) {
    sound_play(&editor->context->presentation.sound_state, ok ? SFX_MENU_MOVE : SFX_MENU_REFUSE);
    // The form of a statement means nothing to someone who has typed none.
    const Text cause = text_before(text_of(ok ? "" : error->message), "(the form is");
    if (!ok)
        notices_add(&editor->context->notices, "That cannot be done: %.*s.", (int)cause.size,
                    cause.at);
    follow_draft(editor);
}

void editor_commit(EditorScreen *editor) {
    Error error;
    editor_report(editor, draft_commit(&editor->draft, &error), &error);
}

void editor_apply(EditorScreen *editor, const SelectionAction *action) {
    selection_apply(&editor->draft, action, editor->camera.view);
    editor_commit(editor);
}

void editor_undo(EditorScreen *editor, bool redoes) {
    const bool is_done = (redoes ? draft_redo : draft_undo)(&editor->draft);
    sound_play(&editor->context->presentation.sound_state,
               is_done ? SFX_MENU_BACK : SFX_MENU_REFUSE);
    editor->drag.kind = DRAG_NONE;
    follow_draft(editor);
}

// A tool from the palette goes to the front of the bar.
void editor_choose_tool(EditorScreen *editor, size_t tool) {
    size_t *quick = editor->quick_tools[editor->camera.view], slot = 0;
    editor->tools[editor->camera.view] = tool;
    editor->drag.kind = DRAG_NONE;
    if (tool >= FIRST_PLACING_TOOL || tool == TOOL_ERASE)
        selection_clear(&editor->draft);
    if (editor->page == EDITOR_LEVEL_VIEW || tool < FIRST_PLACING_TOOL)
        return;
    while (slot + 1 < EDITOR_QUICK_TOOLS && quick[slot] != tool)
        slot++;
    memmove(quick + 1, quick, slot * sizeof *quick);
    quick[0] = tool;
    editor_open_page(editor, EDITOR_LEVEL_VIEW);
}

// Each is one step of the history, however many keys it took.
static void take_details(EditorScreen *editor) {
    const Text typed = text_trim(text_of(editor->name));
    const ShortString name = label_format("%.*s", (int)typed.size, typed.at);
    Error error;
    if (editor->page == EDITOR_DETAILS && strcmp(name.string, editor->draft.level.name) != 0)
        editor_report(editor, draft_set_name(&editor->draft, name.string, &error), &error);
    if (editor->page == EDITOR_DETAILS && editor->speed != editor->draft.level.speed)
        editor_report(editor,
                      draft_set_key(&editor->draft, "speed",
                                    editor->speed > 0 ? number_text(editor->speed).string : NULL,
                                    &error),
                      &error);
}

void editor_open_page(EditorScreen *editor, EditorPage page) {
    take_details(editor);
    memcpy(editor->name, editor->draft.level.name, sizeof editor->name);
    editor->speed = editor->draft.level.speed;
    editor->page = page;
    editor->drag.kind = DRAG_NONE;
    editor->context->wants_text = page == EDITOR_DETAILS;
    menu_open(&editor->menu, 0);
}

// From the left of the picture: where the route is on the ground there, or else on the nearest.
static Vec3 place_to_test_from(const EditorScreen *editor) {
    const EditorCamera *camera = &editor->camera;
    const Route *route = &editor->judge.route;
    const Vec3 start = editor->draft.level.start;
    const double left = camera->centre.x - camera->width / 2 * camera->pixel;
    Vec3 at = {left + TEST_FROM_SHARE * camera->width * camera->pixel, camera->centre.y,
               camera->centre.z};
    if (start.x >= left)
        return start;
    at.x = min_of(at.x, editor->draft.level.finish - 2);
    for (size_t i = 1; i < route->path_count && route->path[i].x <= at.x &&
                       route->path[route->path_count - 1].x > at.x;
         i++)
        at.y = route->path[i].y == route->path[i - 1].y ? route->path[i].y : at.y;
    // Some way back from an edge, so that there is time to react.
    const Vec3 ground = draft_ground_near(&editor->draft, at);
    const double run_up = 8;
    const Vec3 back = draft_ground_near(&editor->draft, vec_sub(ground, (Vec3){run_up, 0, 0}));
    const bool is_at_edge =
        fabs(draft_ground_near(&editor->draft, vec_add(ground, (Vec3){run_up, 0, 0})).x - ground.x -
             run_up) > 0.1;
    const Vec3 from = is_at_edge && back.y == ground.y ? back : ground;
    return from.x > start.x && from.x < editor->draft.level.finish ? from : start;
}

void editor_test(EditorScreen *editor, bool from_start) {
    editor_open_page(editor, EDITOR_LEVEL_VIEW);
    editor_store_keep(editor);
    editor->test_from = from_start ? editor->draft.level.start : place_to_test_from(editor);
    editor->wants_test = true;
}

void editor_share(EditorScreen *editor) {
    take_details(editor);
    editor_store_keep(editor);
    level_share(editor->context, draft_text(&editor->draft));
}

void editor_leave(EditorScreen *editor) {
    take_details(editor);
    editor->is_quitting = false;
    if (editor_store_keep(editor) && !editor_store_differs_from_file(editor))
        editor->wants_title = true;
    else
        editor_open_page(editor, EDITOR_LEAVING);
}

// The screen

EditorScreen *editor_create(AppContext *context, LevelPick pick, const EditorFile *file) {
    EditorScreen *editor = memory_zeroed(1, sizeof *editor);
    editor->context = context;
    Error error;
    const bool ok = draft_open(&editor->draft, (Text){pick.text.data, pick.text.size}, &error);
    if (ok)
        editor_store_open(editor, &pick, file);
    buffer_free(&pick.text);
    if (!ok) {
        notices_add(&context->notices, "That level cannot be edited: %s.", error.message);
        draft_free(&editor->draft);
        free(editor);
        return NULL;
    }
    for (View view = 0; view < VIEW_COUNT; view++) {
        for (size_t tool = FIRST_PLACING_TOOL, count = 0; count < EDITOR_QUICK_TOOLS; tool++)
            if (tool_is_in(&TOOLS[tool], view))
                editor->quick_tools[view][count++] = tool;
        editor->tools[view] = editor->quick_tools[view][0];
    }
    editor->plane = editor->draft.level.start.y;
    editor->camera.view = editor->draft.level.view;
    follow_draft(editor);
    return editor;
}

void editor_destroy(EditorScreen *editor) {
    take_details(editor);
    editor_store_keep(editor);
    editor->context->wants_text = false;
    judge_free(&editor->judge);
    run_destroy(editor->run);
    level_free(&editor->shown);
    draft_free(&editor->draft);
    free(editor->trail.at);
    free(editor);
}

void editor_wake(EditorScreen *editor, AttemptTrail *trail) {
    editor->wants_test = editor->is_pinching = editor->holds_shift = false;
    editor->finger_count = 0;
    editor->drag.kind = DRAG_NONE;
    menu_open(&editor->bars, 0);
    presentation_reset(&editor->context->presentation, editor->run);
    if (!trail)
        return;
    free(editor->trail.at);
    editor->tested_at = editor->seconds;
    editor->trail = *trail;
    *trail = (AttemptTrail){0};
    // The place of a death is what the maker wants to see.
    const EditorCamera *camera = &editor->camera;
    const double x =
        editor->trail.has_died ? editor->trail.at[editor->trail.count - 1].x : camera->centre.x;
    if (fabs(x - camera->centre.x) > 0.45 * camera->width * camera->pixel)
        editor_look_at(editor, x);
}

const Menu *editor_menu(const EditorScreen *editor) {
    return editor->page == EDITOR_LEVEL_VIEW ? &editor->bars : &editor->menu;
}

// Closing the window asks once, if that would lose the level. A browser gives no chance to ask.
static void handle_closing(EditorScreen *editor, PlatformEventKind kind) {
    take_details(editor);
    if (editor_store_keep(editor) || kind != PLATFORM_QUIT || editor->page == EDITOR_LEAVING)
        return;
    editor->context->wants_to_quit = false;
    editor->is_quitting = true;
    editor_open_page(editor, EDITOR_LEAVING);
}

static bool is_for_bars(const EditorScreen *editor, const PlatformEvent *event) {
    if (editor->bars.holding)
        return event->kind == PLATFORM_CANCEL ||
               (event->kind == PLATFORM_RELEASE && event->button == BUTTON_MOUSE_LEFT);
    return event->kind == PLATFORM_PRESS && event->button == BUTTON_MOUSE_LEFT &&
           !editor->is_pinching &&
           (canvas_can_press(editor->context->canvas, (Point){event->x, event->y}) ||
            !rect_contains(editor->work_area, (Point){event->x, event->y}));
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    EditorScreen *editor = self;
    if (event->kind == PLATFORM_FOCUS_LOST || event->kind == PLATFORM_QUIT)
        handle_closing(editor, event->kind);
    // Shift is followed on every page, since it may be let go on any.
    const bool is_shift =
        event->button == BUTTON_KEY_LEFT_SHIFT || event->button == BUTTON_KEY_RIGHT_SHIFT;
    if (is_shift)
        editor->holds_shift = event->kind == PLATFORM_PRESS || event->kind == PLATFORM_REPEAT;
    if (editor->camera.width == 0 || (is_shift && editor->page == EDITOR_LEVEL_VIEW))
        return;
    const MenuInput input = menu_input_from(&editor->context->controls, event, commands);
    if (editor->page == EDITOR_LEVEL_VIEW && is_for_bars(editor, event))
        editor_bars_run(editor, input);
    else if (editor->page == EDITOR_LEVEL_VIEW || platform_is_finger(event))
        editor_input_handle(editor, event, commands);
    else if (input.kind != MENU_NONE)
        editor_pages_run(editor, input);
}

static void advance(void *self, double seconds) {
    EditorScreen *editor = self;
    editor->seconds += seconds;
    judge_poll(&editor->judge);
    editor_store_advance(editor, seconds);
    editor_input_advance(editor, seconds);
}

static const DrawList *draw(void *self) {
    EditorScreen *editor = self;
    AppContext *context = editor->context;
    Canvas *canvas = context->canvas;
    fit_camera(editor);
    const Survey survey = editor_camera_survey(&editor->camera);
    const DrawList *world =
        scene_survey(context->presentation.scene, editor->run, &survey, editor->seconds);
    context->view_filter = (ViewFilter){.high_contrast = context->settings.high_contrast};
    screen_fade_draw(&context->screen_fade, canvas);
    const Zoom zoom = canvas_zoom_for_finger(canvas, LEAST_UNITS, LEAST_UNITS);
    const DebugDraw debug =
        debug_draw_begin(canvas, world, (Rect){0, 0, canvas->width, canvas->height}, false);
    editor_overlay_draw(editor, &debug);
    canvas_unzoom(canvas, zoom);
    (editor->page == EDITOR_LEVEL_VIEW ? editor_bars_run
                                       : editor_pages_run)(editor, (MenuInput){.kind = MENU_NONE});
    return world;
}

Screen editor_screen(EditorScreen *editor) {
    return (Screen){editor, handle, advance, draw};
}
