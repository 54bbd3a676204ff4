#include "app/app_context.h"

#include <string.h>

#include "app/settings/settings_file.h"
#include "core/base/memory.h"
#include "engine/ui/theme.h"
#include "views/walls/head_camera.h"

#define REFRESH_SECONDS 1.0
#define RETRY_SECONDS 5.0
// A little over the half second that desktops allow a double click, and a fingertip's width.
#define DOUBLE_CLICK_SECONDS 0.6
#define DOUBLE_CLICK_UNITS 32.0f

AppContext context_create(Quality quality) {
    return (AppContext){.settings = settings_default(),
                        .saved = settings_default(),
                        .auto_quality = quality,
                        .controls = settings_default_controls(),
                        .presentation = presentation_create(quality),
                        .canvas = canvas_create(),
                        .cropped = draw_list_create(),
                        .saves = saves_open(NULL)};
}

void context_destroy(AppContext *context) {
    context_save_settings(context);
    buffer_free(&context->settings_path);
    buffer_free(&context->download);
    buffer_free(&context->to_copy);
    buffer_free(&context->level_link);
    saves_close(context->saves);
    free(context->cropped);
    canvas_destroy(context->canvas);
    presentation_destroy(&context->presentation);
}

// Settings and saves

void context_set_settings(AppContext *context, const Settings *settings) {
    context->settings = context->saved = *settings;
    context_apply_settings(context);
}

// Only the controls lose the keys that a browser cannot use. The settings keep them, and so does
// the file, which may go back to a desktop.
static void apply_bindings(AppContext *context) {
    const Bindings *chosen = &context->settings.bindings;
    const Bindings usable = context->in_browser ? bindings_for_browser(chosen) : *chosen;
    const bool ignores_keys = memcmp(&usable, chosen, sizeof usable) != 0;
    if (ignores_keys && !context->ignores_keys)
        notices_add(&context->notices, "Your settings use Ctrl, Command or the Windows key. "
                                       "The browser needs those, so they do nothing here.");
    context->ignores_keys = ignores_keys;
    context->controls.bindings = bindings_list(&usable);
}

void context_apply_settings(AppContext *context) {
    const Settings *settings = &context->settings;
    context->settings_override_tuning |= settings->auto_turn != context->saved.auto_turn;
    context->controls.handling = settings->handling;
    apply_bindings(context);
    context->canvas->size = (float)settings->interface_scale;
    context->canvas->plate = settings->high_contrast ? COLOUR_WELL : COLOUR_PLATE;
    scene_set_quality(context->presentation.scene, context_quality(context));
}

void context_save_settings(AppContext *context) {
    if (!context->settings_path.size || !settings_differ(&context->saved, &context->settings))
        return;
    Error error;
    const bool ok = settings_file_save(context->settings_path.data, &context->saved,
                                       &context->settings, &error);
    if (ok)
        context->saved = context->settings;
    else if (!context->settings_save_failed)
        notices_add(&context->notices, "Your settings could not be saved: %s.", error.message);
    context->settings_save_failed = !ok;
}

void context_save_all(AppContext *context) {
    saves_retry(context->saves);
    saves_save_run(context->saves);
    context_save_settings(context);
}

Quality context_quality(const AppContext *context) {
    const Quality chosen = context->settings.quality;
    return chosen == QUALITY_AUTO ? context->auto_quality : chosen;
}

void context_set_saves(AppContext *context, Saves *saves) {
    saves_close(context->saves);
    context->saves = saves;
}

void context_offer_file(AppContext *context, const char *name, const Buffer *contents) {
    if (!context->in_browser)
        return;
    context->download_name = name;
    context->download.size = 0;
    buffer_add(&context->download, contents->data, contents->size);
}

// Drawing

void appearance_put_on(Appearance *appearance, const char *key) {
    character_from_key(text_of(key), &appearance->character);
    scarf_from_key(text_of(key), &appearance->outfit.scarf);
    trail_from_key(text_of(key), &appearance->outfit.trail);
}

Appearance context_appearance(const AppContext *context) {
    Appearance appearance = {0};
    for (UnlockKind kind = 0; kind < UNLOCK_KIND_COUNT; kind++)
        appearance_put_on(&appearance, saves_profile(context->saves)->worn.keys[kind]);
    return appearance;
}

SceneOptions context_scene_options(AppContext *context, SceneOptions options, bool mirrored) {
    const Settings *settings = &context->settings;
    context->view_filter = (ViewFilter){mirrored, settings->high_contrast};
    options.roll = settings->roll;
    options.bob = settings->bob;
    options.steady = !settings->shake;
    options.flashless = !settings->flashes;
    options.wider_view = settings->field_of_view - HEAD_FOV;
    options.turn *= mirrored ? -1 : 1;
    return options;
}

static void set_scene_options(AppContext *context, SceneOptions options, bool mirrored) {
    scene_set_options(context->presentation.scene,
                      context_scene_options(context, options, mirrored));
}

const DrawList *context_frame(AppContext *context, const Run *run, float blend, LookDelta lead,
                              double flag_metres) {
    set_scene_options(context,
                      (SceneOptions){.turn = lead.turn,
                                     .tilt = lead.tilt,
                                     .outfit = context_appearance(context).outfit,
                                     .flag_metres = flag_metres},
                      context->settings.handling.mirror);
    return scene_frame(context->presentation.scene, run, blend,
                       context->canvas->width / context->canvas->height);
}

// Draws a wider picture, and keeps its left part.
const DrawList *context_frame_aside(AppContext *context, Appearance appearance, const Run *run,
                                    float blend, float aside) {
    const Canvas *canvas = context->canvas;
    const float wider = 1 + 2 * aside / canvas->width;
    set_scene_options(context,
                      (SceneOptions){.outfit = appearance.outfit,
                                     .has_stand_in = true,
                                     .stand_in = appearance.character},
                      false);
    const float aspect = wider * canvas->width / canvas->height;
    return draw_list_crop_left(context->cropped,
                               scene_frame(context->presentation.scene, run, blend, aspect), wider);
}

void context_draw_fades(AppContext *context) {
    Canvas *canvas = context->canvas;
    const float cover = (float)scene_transition_fade(context->presentation.scene);
    if (context->settings.fading_gates && cover > 0)
        canvas_gradient(canvas, (Rect){0, 0, canvas->width, canvas->height},
                        colour_faded(COLOUR_DARK, cover), colour_faded(COLOUR_DARK, cover));
    screen_fade_draw(&context->screen_fade, canvas);
}

// Menus

void context_end_menu(AppContext *context, Menu *menu) {
    static const Sfx sounds[MENU_SOUND_COUNT] = {[MENU_SOUND_MOVE] = SFX_MENU_MOVE,
                                                 [MENU_SOUND_CONFIRM] = SFX_MENU_CONFIRM,
                                                 [MENU_SOUND_BACK] = SFX_MENU_BACK,
                                                 [MENU_SOUND_REFUSE] = SFX_MENU_REFUSE};
    menu_end(menu);
    if (menu->sound != MENU_SOUND_NONE)
        sound_play(&context->presentation.sound_state, sounds[menu->sound]);
}

Answer context_ask(AppContext *context, Menu *menu, const Dialog *dialog) {
    const Answer answer = dialog_page(menu, dialog);
    if (!context->press.is_doubled || menu->sound != MENU_SOUND_CONFIRM)
        return answer;
    menu->sound = MENU_SOUND_NONE;
    return ANSWER_NONE;
}

// Running a screen

static void sync_saves(AppContext *context, double seconds) {
    context->since_refresh += seconds;
    context->since_retry += seconds;
    if (context->is_mid_run || context->since_refresh < REFRESH_SECONDS)
        return;
    context->since_refresh = 0;
    context_save_settings(context);
    saves_refresh(context->saves);
    if (context->since_retry < RETRY_SECONDS)
        return;
    context->since_retry = 0;
    saves_retry(context->saves);
}

void context_advance(AppContext *context, Screen screen, double seconds) {
    context->press.seconds += seconds;
    sync_saves(context, seconds);
    const Button held = controls_repeat(&context->controls, seconds);
    if (held)
        context_dispatch(context, screen,
                         &(PlatformEvent){.kind = PLATFORM_REPEAT, .button = held});
    screen_fade_advance(&context->screen_fade, seconds);
    screen.advance(screen.self, seconds);
}

static void record_press(AppContext *context, Button button) {
    const LastPress last = context->press;
    const Point at = context->canvas->pointer;
    const bool is_near = button != BUTTON_MOUSE_LEFT ||
                         hypotf(at.x - last.at.x, at.y - last.at.y) < DOUBLE_CLICK_UNITS;
    context->press = (LastPress){
        button, at, 0, button == last.button && is_near && last.seconds < DOUBLE_CLICK_SECONDS};
}

static void dispatch(AppContext *context, Screen screen, const PlatformEvent *event) {
    if (event->kind == PLATFORM_MOTION && !context->wants_mouse)
        return;
    const bool is_key = event->kind == PLATFORM_PRESS || event->kind == PLATFORM_REPEAT;
    if (is_key && context->wants_text && button_types(event->button))
        return;
    Commands commands = controls_handle(&context->controls, event);
    if (event->kind == PLATFORM_POINTER || button_device(event->button) == DEVICE_MOUSE)
        canvas_move_pointer(context->canvas, event->x, event->y);
    if (event->kind == PLATFORM_PRESS)
        record_press(context, event->button);
    const bool is_click = event->kind == PLATFORM_PRESS && event->button == BUTTON_MOUSE_LEFT;
    // A captured mouse points at nothing.
    if (is_click && (event->by_finger || !context->wants_mouse) &&
        canvas_pointed_tag(context->canvas))
        commands = canvas_pointed_tag(context->canvas);

    if (commands & COMMAND_BIT(COMMAND_FULLSCREEN))
        context->settings.fullscreen = !context->settings.fullscreen;
    if (event->kind == PLATFORM_FULLSCREEN || event->kind == PLATFORM_WINDOWED)
        context->settings.fullscreen = event->kind == PLATFORM_FULLSCREEN;
    if (event->kind == PLATFORM_QUIT)
        context->wants_to_quit = true;
    screen.handle(screen.self, event, commands);
    // A phone may discard a hidden page without any further event.
    if (event->kind == PLATFORM_FOCUS_LOST)
        context_save_all(context);
}

void context_dispatch(AppContext *context, Screen screen, const PlatformEvent *event) {
    const PointerEvents pointed =
        touch_pointer_follow(&context->touch_pointer, event, context->canvas);
    for (size_t i = 0; i < pointed.count; i++)
        dispatch(context, screen, &pointed.at[i]);
    dispatch(context, screen, event);
}
