// Draws the lab's picture: a pane for each runner, with both their paths.
#include <cglm/struct.h>

#include "app/debug/collision_overlay.h"
#include "app/debug/state_panel.h"
#include "app/lab/lab_screen_internal.h"
#include "core/controller/controller.h"
#include "engine/ui/theme.h"
#include "views/walls/head_camera.h"

// The graph of a station's gauge against time, for what a first-person picture cannot show

#define PADDING 14.0f
#define FAINT 0.45f

typedef struct {
    Canvas *canvas;
    Rect card, room;
    uint32_t ticks;
    double low, high;
} GraphAxes;

static Colour variant_colour(Variant variant) {
    return variant == VARIANT_WITH ? COLOUR_TEAL : COLOUR_WARNING;
}

static GraphAxes axes_of(Canvas *canvas, Rect card, const Comparison *comparison) {
    GraphAxes axes = {canvas,   card,     rect_inset(card, PADDING), comparison->ticks,
                      INFINITY, -INFINITY};
    for (const ComparisonRun *played = comparison->runs; played < comparison->runs + VARIANT_COUNT;
         played++)
        for (uint32_t tick = 0; tick <= played->ticks; tick++) {
            axes.low = min_of(axes.low, played->readings[tick]);
            axes.high = max_of(axes.high, played->readings[tick]);
        }
    return axes;
}

static Point point_of(const GraphAxes *axes, const ComparisonRun *played, uint32_t tick) {
    const double span = axes->high - axes->low;
    const double share = span > 1e-6 ? (played->readings[tick] - axes->low) / span : 0.5;
    return (Point){axes->room.x + axes->room.width * (float)(tick / max_of(axes->ticks, 1)),
                   axes->room.y + axes->room.height * (float)(1 - share)};
}

static void draw_curve(const GraphAxes *axes, const ComparisonRun *played, uint32_t end,
                       float width, Colour colour) {
    enum {
        STRIDE = 3
    };
    for (uint32_t tick = 0; tick < end; tick += STRIDE)
        debug_draw_stroke(axes->canvas, axes->card, point_of(axes, played, tick),
                          point_of(axes, played, tick + STRIDE < end ? tick + STRIDE : end), width,
                          colour);
}

// The other runner's line is faint, and so is this runner's after `tick`.
static void draw_graph(Canvas *canvas, Rect rect, const Comparison *comparison, Variant own,
                       uint32_t tick) {
    const GraphAxes axes = axes_of(canvas, rect, comparison);
    canvas_rounded(canvas, rect, 14, COLOUR_CARD);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++)
        draw_curve(&axes, &comparison->runs[variant], comparison->runs[variant].ticks, 2,
                   colour_mix(COLOUR_DARK, variant_colour(variant), FAINT));
    const ComparisonRun *played = &comparison->runs[own];
    const uint32_t now = tick < played->ticks ? tick : played->ticks;
    draw_curve(&axes, played, now, 3, variant_colour(own));
    canvas_disc(canvas, point_of(&axes, played, now), 5, variant_colour(own));
}

// Panes

#define SEAM 6.0f
#define MARGIN 12.0f
#define PILL 34.0f
#define USUAL_ASPECT (16.0f / 9)
#define SIDE_BY_SIDE_ASPECT 1.35f
#define SIDE_VIEWS_SIDE_BY_SIDE_ASPECT 1.8f // side views need width more than height
#define INSET_SIZE 200.0f

static const char *const variant_names[VARIANT_COUNT] = {
    [VARIANT_WITH] = "With", [VARIANT_WITHOUT] = "Without"};

typedef struct {
    Rect rect;
    Variant variant;
    uint32_t index; // in LabScreen.runners
} Pane;

// Sets the options that context_frame() would, except for the effect that the station is about.
static void set_scene_options(const LabScreen *lab, const Pane *pane, float blend) {
    AppContext *context = lab->context;
    const LookDelta lead =
        context->wants_mouse ? aim_lead(&context->controls.aim, blend) : (LookDelta){0};
    const SceneOptions usual = context_scene_options(
        context,
        (SceneOptions){
            .turn = lead.turn, .tilt = lead.tilt, .outfit = context_appearance(context).outfit},
        context->settings.handling.mirror);
    scene_set_options(lab->runners[pane->index].presentation->scene,
                      comparison_scene_options(lab->comparison->station, pane->variant, usual));
}

// The side view looks far ahead, so the lab shows only the part of it that is round the runner.
static Rect side_window(float aspect, bool is_trying) {
    const float least_width = is_trying ? 0.7f : 0.5f, least_height = 0.62f;
    const float width = (float)clamp(aspect * least_height / USUAL_ASPECT, least_width, 1);
    const float height = (float)clamp(width * USUAL_ASPECT / aspect, least_height, 1);
    return (Rect){(1 - width) * 0.05f, (1 - height) * 0.62f, width, height};
}

static Rect keeping_runner(Rect window, const DrawList *frame, const Run *run, float blend) {
    const Vec3 feet = vec_lerp(run->previous.position, run->runner.position, blend);
    const Vec3 above = vec_add(feet, (Vec3){0, run_tuning(run)->body_height + 1, 0});
    const vec4s clip =
        glms_mat4_mulv(frame->to_clip, glms_vec4(vec_to_floats(vec_sub(above, frame->eye)), 1));
    window.y = (float)clamp((1 - clip.y / clip.w) / 2, 0, window.y);
    return window;
}

static const DrawList *frame_pane(LabScreen *lab, const Pane *pane, float blend) {
    const Canvas *canvas = lab->context->canvas;
    const LabRunner *runner = &lab->runners[pane->index];
    const bool is_side = VIEWS[runner->run->runner.view].camera == CAMERA_SIDE_ON;
    const float aspect = pane->rect.width / pane->rect.height;
    Rect window = is_side ? side_window(aspect, lab->is_trying) : (Rect){0, 0, 1, 1};
    set_scene_options(lab, pane, blend);
    const DrawList *frame = scene_frame(runner->presentation->scene, runner->run, blend,
                                        aspect * window.height / window.width);
    if (is_side)
        window = keeping_runner(window, frame, runner->run, blend);
    Rect place = {pane->rect.x / canvas->width, pane->rect.y / canvas->height,
                  pane->rect.width / canvas->width, pane->rect.height / canvas->height};
    if (lab->context->view_filter.mirrored) // the renderer turns the whole screen over
        place.x = 1 - place.x - place.width;
    return split_screen_place(&lab->split, pane->index, frame, window, place);
}

// The other runner's path is dashed, and so is the part of this runner's that is still to come.
static void draw_paths(const DebugDraw *debug, const Comparison *comparison, Variant own,
                       uint32_t now) {
    enum {
        DASH_TICKS = 2
    };
    for (uint32_t pass = 0; pass < VARIANT_COUNT; pass++) {
        const Variant variant = pass ? own : (Variant)(VARIANT_WITHOUT - own);
        const ComparisonRun *played = &comparison->runs[variant];
        const uint32_t solid = variant == own ? (uint32_t)min_of(now, played->ticks) : 0;
        for (uint32_t tick = solid + 2 * DASH_TICKS - solid % (2 * DASH_TICKS);
             tick + DASH_TICKS <= played->ticks; tick += 2 * DASH_TICKS) {
            debug_draw_line(debug, played->feet[tick], played->feet[tick + DASH_TICKS], 4.5f,
                            COLOUR_PLATE);
            debug_draw_line(debug, played->feet[tick], played->feet[tick + DASH_TICKS], 2.2f,
                            variant_colour(variant));
        }
        debug_draw_path(debug, played->feet, solid + 1, 6, COLOUR_DARK);
        debug_draw_path(debug, played->feet, solid + 1, 3.2f, variant_colour(variant));
    }
    const ComparisonRun *played = &comparison->runs[own];
    for (uint32_t tick = 0; tick < now && tick < played->ticks; tick++)
        if (comparison->inputs[tick].pressed)
            debug_draw_dot(debug, played->feet[tick], 5, COLOUR_TEXT);
}

// `at` is the top left. Returns the x at which the next pill may begin.
static float draw_pill(Canvas *canvas, Point at, const char *text, Colour face, Colour colour) {
    const LabelStyle style = {.size = 20, .colour = colour};
    const float width = label_width(canvas, text, style) + 28;
    canvas_rounded(canvas, (Rect){at.x, at.y, width, PILL}, PILL, face);
    label_draw(canvas, (Point){at.x + 14, at.y + PILL / 2}, text, style);
    return at.x + width + 6;
}

static void draw_captions(const LabScreen *lab, const Pane *pane) {
    Canvas *canvas = lab->context->canvas;
    const Run *run = lab->runners[pane->index].run;
    Point at = {pane->rect.x + MARGIN, pane->rect.y + MARGIN};
    at.x = draw_pill(canvas, at, variant_names[pane->variant], variant_colour(pane->variant),
                     COLOUR_DARK);
    if (run->result != RESULT_RUNNING)
        at.x = draw_pill(canvas, at, comparison_ending(run->result, run->runner.death), COLOUR_TEXT,
                         COLOUR_DARK);
    const ShortString reading = comparison_reading(lab->comparison, pane->variant, run->tick);
    if (!lab->is_trying && reading.string[0])
        draw_pill(canvas, at, reading.string, COLOUR_CARD, COLOUR_TEXT);
}

// Draws a graph, or a plan from above, in the bottom left of `room`. A plan also shrinks `room`.
static void draw_inset(const LabScreen *lab, const Pane *pane, const OverlaySubject *subject,
                       Rect *room) {
    Canvas *canvas = lab->context->canvas;
    const Run *run = subject->run;
    const float size = fminf(fminf(room->height, room->width * 0.34f), INSET_SIZE);
    if (size < INSET_SIZE / 3 || (lab->is_trying && !lab->time_controls.shown))
        return;
    const float bottom = room->y + room->height;
    if (!lab->time_controls.shown && lab->comparison->station->is_plotted) {
        const Rect strip = {room->x, bottom - size * 0.6f, size * 1.4f, size * 0.6f};
        draw_graph(canvas, strip, lab->comparison, pane->variant, run->tick);
        return;
    }
    const DebugDraw plan =
        collision_overlay_begin_plan(canvas, (Rect){room->x, bottom - size, size, size}, subject,
                                     lab->context->view_filter.mirrored);
    if (lab->time_controls.shown) {
        collision_overlay_draw_on_plan(&plan, subject);
    } else {
        draw_paths(&plan, lab->comparison, pane->variant, run->tick);
        debug_draw_dot(&plan, run->runner.position, 5, variant_colour(pane->variant));
    }
    rect_take_left(room, fmaxf(room->width - STATE_PANEL_WIDTH, 0), 0);
}

static void draw_crosshair(Canvas *canvas, Point centre, const Run *run) {
    const bool sees_wall =
        controller_sees_wall(&run->runner, &run->move_context, run->input.wide_aim);
    canvas_disc(canvas, centre, 4.5f, COLOUR_PLATE);
    canvas_disc(canvas, centre, 2.5f, sees_wall ? COLOUR_TEAL : COLOUR_TEXT);
}

static void draw_marks(LabScreen *lab, const Pane *pane, const DrawList *list, float blend,
                       float spared) {
    Canvas *canvas = lab->context->canvas;
    const LabRunner *runner = &lab->runners[pane->index];
    const Run *run = runner->run;
    const bool is_first_person = VIEWS[run->runner.view].camera == CAMERA_FIRST_PERSON;
    const bool shown = lab->time_controls.shown;
    const OverlaySubject subject = {
        run, runner->rewind,
        shown ? route_preview_follow(runner->route_preview, run, runner->rewind) : NULL, blend};
    const DebugDraw debug =
        debug_draw_begin(canvas, list, pane->rect, lab->context->view_filter.mirrored);
    Rect room = rect_inset(pane->rect, MARGIN);
    room.height -= spared;
    rect_take_top(&room, PILL, 8);
    if (shown)
        collision_overlay_draw(&debug, &subject);
    else if (!lab->is_trying && !is_first_person)
        draw_paths(&debug, lab->comparison, pane->variant, run->tick);
    if (is_first_person) {
        draw_crosshair(canvas, rect_centre(pane->rect), run);
        draw_inset(lab, pane, &subject, &room);
    }
    if (shown)
        state_panel_draw(canvas, room, run, lab->is_trying);
    draw_captions(lab, pane);
}

// The touch layout's panel leaves little room, and has its own Watch button.
static void draw_try_controls(const LabScreen *lab, Rect room) {
    Canvas *canvas = lab->context->canvas;
    const Controls *controls = &lab->context->controls;
    const bool for_finger = canvas->finger > 0, has_panel = lab_shows_panel(lab);
    Toolbar toolbar = {.at = {time_controls_button(controls, COMMAND_COMPARE,
                                                   variant_names[VARIANT_WITHOUT - lab->tried]),
                              time_controls_button(controls, COMMAND_RESTART, "Again"),
                              time_controls_button(controls, COMMAND_OVERLAY, "Overlay")},
                       .count = 3};
    if (for_finger && !has_panel)
        toolbar.at[toolbar.count++] = time_controls_button(controls, COMMAND_TUNE, "Tuning");
    if (!for_finger || !has_panel)
        toolbar.at[toolbar.count++] = time_controls_button(controls, COMMAND_PAUSE, "Watch");
    toolbar_draw(canvas, rect_inset(room, MARGIN), &toolbar);
    const TouchLayout layout = lab_touch_layout(lab);
    if (controls->device == DEVICE_TOUCH)
        touch_layout_draw(canvas, &layout, controls->down);
}

// Divides the picture into panes. Returns the seam between them.
static Rect divide(const LabScreen *lab, Rect picture, Pane panes[VARIANT_COUNT]) {
    panes[0] = (Pane){picture, lab->tried, 0};
    if (lab->is_trying)
        return (Rect){0};
    const bool is_side = VIEWS[lab->comparison->level.view].camera == CAMERA_SIDE_ON;
    const bool is_wide = picture.width / picture.height >
                         (is_side ? SIDE_VIEWS_SIDE_BY_SIDE_ASPECT : SIDE_BY_SIDE_ASPECT);
    Rect (*const cut)(Rect *, float, float) = is_wide ? rect_take_left : rect_take_top;
    panes[0].rect = cut(&picture, ((is_wide ? picture.width : picture.height) - SEAM) / 2, 0);
    const Rect seam = cut(&picture, SEAM, 0);
    panes[1] = (Pane){picture, VARIANT_WITHOUT, 1};
    return seam;
}

const DrawList *lab_draw(LabScreen *lab) {
    const StationLayout layout = lab_pages_draw(lab);
    const bool is_covered = lab->page == LAB_INDEX;
    const bool is_waiting = lab_tick(lab) == 0;
    const float blend = is_waiting ? 1 : time_controls_blend(&lab->time_controls, &lab->timestep);
    Pane panes[VARIANT_COUNT];
    const Rect seam = divide(lab, layout.picture, panes);
    for (uint32_t i = 0; i < lab_runner_count(lab); i++) {
        const DrawList *list = frame_pane(lab, &panes[i], blend);
        const bool has_toolbar = lab->time_controls.shown && (i > 0 || seam.width <= SEAM);
        if (!is_covered)
            draw_marks(lab, &panes[i], list, blend, has_toolbar ? TOOLBAR_HEIGHT + 8 : 0);
    }
    if (!is_covered)
        canvas_gradient(lab->context->canvas, seam, COLOUR_DARK, COLOUR_DARK);
    if (lab->is_trying)
        draw_try_controls(lab, layout.toolbar);
    if (lab->time_controls.shown && !is_covered)
        time_controls_draw(&lab->time_controls, lab->context, rect_inset(layout.picture, MARGIN));
    return split_screen_frame(&lab->split, lab_runner_count(lab));
}
