// The mouse, fingers and keys on the editor's level.
#include "app/editor/editor_screen_internal.h"
#include "core/base/memory.h"

#define TAP_SLIP 7.0f      // units that a pointer may move and still have tapped
#define POINTER_REACH 6.0f // units within which it is on a small thing
#define STAMP_LEAD 0.42    // of the picture, from a new stamp's start to its middle
#define WHEEL_ZOOM 1.18
#define KEY_PAN 0.12f  // of the picture
#define EDGE 0.05f     // of the picture, within which a drag scrolls it
#define EDGE_SPEED 0.7 // pictures a second

// Where the pointer is

// Pixels.
static float reach_of(const EditorScreen *editor) {
    const Canvas *canvas = editor->context->canvas;
    return fmaxf(POINTER_REACH * canvas->scale, canvas->finger / 4);
}

static SightLine sight_at(const EditorScreen *editor, Point pixel, double y) {
    return editor_camera_sight(&editor->camera, pixel, y);
}

// On a plan, things go on top of whatever broad thing is pointed at, and elsewhere as high as the
// last.
static double plane_under(const EditorScreen *editor, Point pixel) {
    const Draft *draft = &editor->draft;
    const bool is_lanes = editor->camera.view == VIEW_LANES;
    // A roof hides the lane behind it, which is where an obstacle is meant for.
    const bool goes_on_roofs =
        editor_tool(editor)->stroke != STROKE_OBSTACLE && editor_tool(editor)->stroke != STROKE_GAP;
    double plane = -INFINITY;
    for (const DraftThing *thing = draft->things; thing < draft->things + draft->thing_count;
         thing++) {
        const Part *part = &thing->is.part;
        const Vec3 at = sight_at(editor, pixel, part->box.max.y).from;
        const bool is_broad =
            thing_is_ground(&thing->is) || part->kind == PART_HILL ||
            (part->kind == PART_WAGON && goes_on_roofs) ||
            (PARTS[part->kind].surface != SURFACE_PLAIN && !part_is_run_wall(part));
        if (is_broad && at.x >= part->box.min.x && at.x <= part->box.max.x &&
            at.z >= part->box.min.z && at.z <= part->box.max.z)
            plane = max_of(plane, at.y);
    }
    return isfinite(plane) ? plane : is_lanes ? 0 : editor->plane;
}

Stroke editor_stroke_at(const EditorScreen *editor, Point pixel) {
    const View view = editor->camera.view;
    const bool places = editor->tools[view] >= FIRST_PLACING_TOOL;
    // What is lifted off the plane goes over the place that is pointed at.
    Vec3 at = sight_at(editor, pixel, view == VIEW_SIDE ? 0 : plane_under(editor, pixel)).from;
    at.y += view != VIEW_SIDE && places ? editor->plane_offset : 0;
    return (Stroke){view, at, at, editor->phrases[view]};
}

// Drags

static void follow_pointer(EditorScreen *editor, Point at) {
    EditorDrag *drag = &editor->drag;
    if (drag->kind == DRAG_PAN) {
        editor_camera_pan(&editor->camera, (Point){at.x - drag->at.x, at.y - drag->at.y});
        editor_follow_camera(editor);
    }
    editor->pointer = drag->at = at;
    drag->has_moved |= hypotf(at.x - drag->began.x, at.y - drag->began.y) >
                       fmaxf(TAP_SLIP * editor->context->canvas->scale, reach_of(editor));
    if (!drag->has_moved)
        return;
    const bool is_lifted =
        drag->kind == DRAG_STROKE && editor->tools[drag->stroke.view] >= FIRST_PLACING_TOOL;
    const Vec3 from = drag->stroke.from;
    drag->stroke.to = sight_at(editor, at, from.y - (is_lifted ? editor->plane_offset : 0)).from;
    drag->stroke.to.y = drag->stroke.view == VIEW_SIDE ? drag->stroke.to.y : from.y;
}

// A lift or a crow is selected as it is placed, so its handle is there with any tool.
static bool grabs_handle(EditorScreen *editor, Point pixel) {
    const DraftThing *only = selection_only(&editor->draft);
    Vec3 handle;
    if (!only || !selection_handle(&only->is, &handle))
        return false;
    const Vec3 at = sight_at(editor, pixel, handle.y).from;
    const Vec3 off = {at.x - handle.x, at.y - handle.y,
                      editor->camera.view == VIEW_SIDE ? 0 : at.z - handle.z};
    const bool is_near = vec_length(off) < 2.4 * reach_of(editor) * editor->camera.pixel;
    if (is_near)
        editor->drag.stroke.from = editor->drag.stroke.to = at;
    return is_near;
}

static DraftThing *thing_at(const EditorScreen *editor, Point pixel) {
    return selection_pick(&editor->draft, sight_at(editor, pixel, editor->plane),
                          reach_of(editor) * editor->camera.pixel);
}

// Ground is nearly everywhere, so it moves only once a tap has selected it.
static bool grabs_thing(EditorScreen *editor, Point pixel) {
    DraftThing *thing = thing_at(editor, pixel);
    if (!thing || editor->holds_shift || (!thing->is_selected && thing_is_ground(&thing->is)))
        return false;
    if (!thing->is_selected)
        selection_clear(&editor->draft);
    thing->is_selected = true;
    return true;
}

static void begin_drag(EditorScreen *editor, const PlatformEvent *event) {
    const Point at = {event->x, event->y};
    const StrokeKind tool = editor_tool(editor)->stroke;
    EditorDrag *drag = &editor->drag;
    *drag =
        (EditorDrag){DRAG_STROKE, event->button, at, at, .stroke = editor_stroke_at(editor, at)};
    editor->pointer = at;
    editor->has_pointer = true;
    if (event->button != BUTTON_MOUSE_LEFT)
        drag->kind = DRAG_PAN;
    else if (grabs_handle(editor, at))
        drag->kind = DRAG_HANDLE;
    else if (tool == STROKE_PAN || (tool == STROKE_SELECT && grabs_thing(editor, at)))
        drag->kind = tool == STROKE_PAN ? DRAG_PAN : DRAG_MOVE;
}

static void select_by(EditorScreen *editor, const EditorDrag *drag) {
    Draft *draft = &editor->draft;
    const Vec3 way = sight_at(editor, drag->at, 0).way;
    DraftThing *tapped = drag->has_moved ? NULL : thing_at(editor, drag->at);
    if (!editor->holds_shift)
        selection_clear(draft);
    if (tapped)
        tapped->is_selected ^= true;
    for (size_t i = 0; i < draft->thing_count && drag->has_moved; i++)
        draft->things[i].is_selected |= selection_covers(&drag->stroke, way, &draft->things[i].is);
}

// A tap takes one thing, or one cell of tiles.
static void erase_by(EditorScreen *editor, const EditorDrag *drag) {
    DraftThing *tapped = drag->has_moved ? NULL : thing_at(editor, drag->at);
    const bool is_of_cells =
        drag->stroke.view == VIEW_SIDE &&
        (!tapped || (part_is_tile(tapped->is.part.kind) && !part_is_zone(tapped->is.part.kind)) ||
         tapped->is.part.kind == PART_BRAMBLE || tapped->is.kind == THING_START ||
         tapped->is.kind == THING_FINISH);
    if (drag->has_moved || is_of_cells)
        selection_erase(&editor->draft, &drag->stroke, sight_at(editor, drag->at, 0).way);
    else if (tapped && tapped->is.part.kind != PART_FLOOR)
        tapped->is_removed = tapped->is.kind != THING_START && tapped->is.kind != THING_FINISH;
    editor_commit(editor);
}

static void end_drag(EditorScreen *editor) {
    const EditorDrag drag = editor->drag;
    const Tool *tool = editor_tool(editor);
    editor->drag.kind = DRAG_NONE;
    Error error;
    if (drag.kind == DRAG_MOVE && drag.has_moved) {
        selection_move(&editor->draft, selection_step(&drag.stroke));
        editor_commit(editor);
    } else if (drag.kind == DRAG_HANDLE && drag.has_moved) {
        selection_move_handle(selection_only(&editor->draft), selection_step(&drag.stroke));
        editor_commit(editor);
    } else if (drag.kind == DRAG_STROKE && tool->stroke == STROKE_SELECT) {
        select_by(editor, &drag);
    } else if (drag.kind == DRAG_STROKE && tool->stroke == STROKE_ERASE) {
        erase_by(editor, &drag);
    } else if (drag.kind == DRAG_STROKE) {
        // A block becomes the plane for the next, so a stair needs no more than one offset.
        const bool is_floor = tool->kind == PART_BOX && tool->stroke == STROKE_AREA;
        editor->plane = drag.stroke.view == VIEW_SIDE
                            ? editor->plane
                            : drag.stroke.from.y - (is_floor ? 0 : editor->plane_offset);
        editor->plane_offset = is_floor ? 0 : editor->plane_offset;
        editor_report(editor, tool_place(tool, &drag.stroke, &editor->draft, &error), &error);
        if (tool->stroke == STROKE_STAMP)
            editor_look_at(editor, drag.stroke.to.x +
                                       STAMP_LEAD * editor->camera.width * editor->camera.pixel);
    }
    editor_follow_camera(editor);
}

static float edge_push(float at, float from, float size) {
    return (float)((at < from + EDGE * size) - (at > from + (1 - EDGE) * size));
}

void editor_input_advance(EditorScreen *editor, double seconds) {
    const EditorDrag *drag = &editor->drag;
    if (drag->kind == DRAG_NONE || drag->kind == DRAG_PAN || !drag->has_moved)
        return;
    const Rect area = editor->work_area;
    const float step =
        (float)(EDGE_SPEED * min_of(seconds, 0.1)) * fminf(area.width, 1.5f * area.height);
    const float up = (float)((drag->at.y < area.y) - (drag->at.y > area.y + area.height));
    editor_camera_pan(&editor->camera,
                      (Point){step * edge_push(drag->at.x, area.x, area.width), step * up / 2});
    editor_follow_camera(editor);
    follow_pointer(editor, drag->at);
}

// Fingers. The first one also comes as the mouse, and two pan and zoom.

static void pinch(EditorScreen *editor, EditorFinger *moved, Point to) {
    const Point other = editor->fingers[moved == editor->fingers].at, from = moved->at;
    const float before = hypotf(from.x - other.x, from.y - other.y),
                after = hypotf(to.x - other.x, to.y - other.y);
    editor_camera_pan(&editor->camera, (Point){(to.x - from.x) / 2, (to.y - from.y) / 2});
    if (before > 1 && after > 1)
        editor_camera_zoom(&editor->camera, (Point){(to.x + other.x) / 2, (to.y + other.y) / 2},
                           after / before);
    editor_follow_camera(editor);
}

static void handle_finger(EditorScreen *editor, const PlatformEvent *event) {
    const Point at = {event->x, event->y};
    EditorFinger *finger = editor->fingers, *const end = finger + editor->finger_count;
    while (finger < end && finger->id != event->finger)
        finger++;
    if (event->kind == PLATFORM_FINGER_DOWN && finger == end &&
        editor->finger_count < COUNT_OF(editor->fingers) && editor->page == EDITOR_LEVEL_VIEW &&
        !editor->bars.holding) {
        editor->fingers[editor->finger_count++] = (EditorFinger){event->finger, at};
    } else if (finger < end && event->kind == PLATFORM_FINGER_MOVE) {
        if (editor->finger_count == 2)
            pinch(editor, finger, at);
        finger->at = at;
    } else if (finger < end && event->kind != PLATFORM_FINGER_DOWN) {
        *finger = editor->fingers[--editor->finger_count];
    }
    editor->is_pinching =
        editor->finger_count == 2 || (editor->is_pinching && editor->finger_count);
    if (editor->is_pinching)
        editor->drag.kind = DRAG_NONE;
}

// Keys

// An arrow moves the selection, or else the picture.
static void push(EditorScreen *editor, int right, int up) {
    EditorCamera *camera = &editor->camera;
    const Vec3 way = camera->view == VIEW_SIDE
                         ? (Vec3){right, up, 0}
                         : (Vec3){right, 0, -up * (camera->view == VIEW_LANES ? LANE_WIDTH : 0.5)};
    if (selection_count(&editor->draft)) {
        selection_move(&editor->draft, way);
        editor_commit(editor);
        return;
    }
    editor_camera_pan(camera, (Point){(float)-right * KEY_PAN * camera->width,
                                      (float)up * KEY_PAN * camera->height});
    editor_follow_camera(editor);
}

// On a plan: the selection, or else the next thing to be placed.
static void lift(EditorScreen *editor, bool is_up) {
    if (selection_count(&editor->draft))
        editor_apply(editor, &SELECTION_ACTIONS[is_up ? ACTION_RAISE : ACTION_LOWER]);
    else
        editor->plane_offset += is_up ? PLANE_STEP : -PLANE_STEP;
}

// A letter goes by what is printed on its key.
static void handle_letter(EditorScreen *editor, Button key) {
    const char *label = platform_key_label(key);
    const char letter = label[0] && !label[1] ? label[0] : '\0';
    const Point middle = {editor->camera.width / 2, editor->camera.height / 2};
    const size_t digit = (size_t)(key - BUTTON_KEY_Z - 1); // the keys from 1 to 0 follow Z
    if (digit < FIRST_PLACING_TOOL + EDITOR_QUICK_TOOLS)
        editor_choose_tool(
            editor, digit < FIRST_PLACING_TOOL
                        ? digit
                        : editor->quick_tools[editor->camera.view][digit - FIRST_PLACING_TOOL]);
    else if (letter == 'Z' || letter == 'Y')
        editor_undo(editor, letter == 'Y' || editor->holds_shift);
    else if (letter == 'C' || letter == 'D')
        editor_apply(editor, &SELECTION_ACTIONS[ACTION_COPY]);
    else if ((letter == 'R' || letter == 'F') && editor->camera.view != VIEW_SIDE)
        lift(editor, letter == 'R');
    else if (letter == 'S' && editor->store.file)
        editor_store_save_file(editor);
    else if (letter == '-' || letter == '+' || letter == '=')
        editor_camera_zoom(&editor->camera, middle, letter == '-' ? 1 / WHEEL_ZOOM : WHEEL_ZOOM);
}

static void handle_key(EditorScreen *editor, const PlatformEvent *event, Commands commands) {
    const Button key = event->button;
    const bool is_first = event->kind == PLATFORM_PRESS;
    // A test that ends by itself may do so just before the press that was meant to end it.
    const bool may_be_for_test =
        editor->trail.count && editor->seconds - editor->tested_at < DOUBLE_PRESS_SECONDS;
    if (key >= BUTTON_KEY_RIGHT && key <= BUTTON_KEY_UP)
        push(editor, (key == BUTTON_KEY_RIGHT) - (key == BUTTON_KEY_LEFT),
             (key == BUTTON_KEY_UP) - (key == BUTTON_KEY_DOWN));
    else if (is_first &&
             (key == BUTTON_KEY_ENTER || key == BUTTON_KEY_PAD_ENTER || key == BUTTON_KEY_SPACE))
        editor_test(editor, editor->holds_shift);
    else if (is_first && key == BUTTON_KEY_TAB)
        editor_open_page(editor, EDITOR_PALETTE);
    else if (key == BUTTON_KEY_DELETE || key == BUTTON_KEY_BACKSPACE)
        editor_apply(editor, &SELECTION_ACTIONS[ACTION_DELETE]);
    else if (button_types(key))
        handle_letter(editor, key);
    else if (is_first && key == BUTTON_KEY_ESCAPE && selection_count(&editor->draft))
        selection_clear(&editor->draft);
    else if (is_first && !may_be_for_test &&
             commands & (COMMAND_BIT(COMMAND_BACK) | COMMAND_BIT(COMMAND_PAUSE)))
        editor_open_page(editor, EDITOR_DETAILS);
}

void editor_input_handle(EditorScreen *editor, const PlatformEvent *event, Commands commands) {
    const bool is_mouse =
        event->button >= BUTTON_MOUSE_LEFT && event->button <= BUTTON_MOUSE_MIDDLE;
    const bool is_press = event->kind == PLATFORM_PRESS || event->kind == PLATFORM_REPEAT;
    const bool is_dragging = editor->drag.kind != DRAG_NONE;
    if (platform_is_finger(event)) {
        handle_finger(editor, event);
    } else if (event->kind == PLATFORM_FOCUS_LOST) {
        editor_wake(editor, NULL);
    } else if (event->kind == PLATFORM_CANCEL ||
               (is_dragging && is_press && event->button == BUTTON_KEY_ESCAPE)) {
        editor->drag.kind = DRAG_NONE;
    } else if (event->kind == PLATFORM_WHEEL) {
        editor_camera_zoom(&editor->camera, editor->pointer, pow(WHEEL_ZOOM, -event->y));
        editor_follow_camera(editor);
    } else if (event->kind == PLATFORM_POINTER && is_dragging) {
        follow_pointer(editor, (Point){event->x, event->y});
    } else if (event->kind == PLATFORM_POINTER && !event->by_finger) {
        editor->pointer = (Point){event->x, event->y};
        editor->has_pointer = rect_contains(editor->work_area, editor->pointer);
    } else if (is_mouse && is_press && !is_dragging && !editor->is_pinching) {
        begin_drag(editor, event);
    } else if (is_mouse && !is_press && is_dragging && event->button == editor->drag.button) {
        follow_pointer(editor, (Point){event->x, event->y});
        end_drag(editor);
    } else if (is_press && !is_mouse && !is_dragging) {
        handle_key(editor, event, commands);
    }
}
