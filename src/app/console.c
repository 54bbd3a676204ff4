#include "app/console.h"

Console console_create(Quality quality) {
    return (Console){.settings = settings_default(),
                     .controls = controls_default(),
                     .visuals = visuals_create(quality),
                     .canvas = canvas_create()};
}

void console_destroy(Console *console) {
    canvas_destroy(console->canvas);
    visuals_destroy(&console->visuals);
}

void console_set_settings(Console *console, const Settings *settings) {
    console->settings = *settings;
    console->controls.handling = settings->handling;
}

const DrawList *console_frame(Console *console, const Run *run, float blend, Swing lead) {
    const Settings *settings = &console->settings;
    scene_set_options(console->visuals.scene, (SceneOptions){.roll = settings->roll,
                                                             .bob = settings->bob,
                                                             .turn = lead.turn,
                                                             .tilt = lead.tilt});
    return scene_frame(console->visuals.scene, run, blend,
                       console->canvas->width / console->canvas->height);
}

void console_dispatch(Console *console, Screen screen, const PlatformEvent *event) {
    if (event->kind == PLATFORM_MOTION && !console->wants_mouse)
        return;
    Requests requests = controls_handle(&console->controls, event);
    if (event->kind == PLATFORM_POINTER || button_device(event->button) == DEVICE_MOUSE)
        canvas_move_pointer(console->canvas, event->x, event->y);
    const bool is_click = event->kind == PLATFORM_PRESS && event->button == BUTTON_MOUSE_LEFT;
    // A captured mouse points at nothing.
    if (is_click && !console->wants_mouse && canvas_pointed_tag(console->canvas))
        requests = canvas_pointed_tag(console->canvas);

    if (requests & REQUEST_BIT(REQUEST_FULLSCREEN))
        console->wants_fullscreen_toggled = !console->wants_fullscreen_toggled;
    if (event->kind == PLATFORM_QUIT)
        console->wants_to_quit = true;
    screen.handle(screen.self, event, requests);
}
