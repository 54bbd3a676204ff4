#include "app/settings.h"

#include <assert.h>

#include "base/memory.h"
#include "scene/walls/head_camera.h"

#define SWITCH(name, field) name, offsetof(Settings, field), SETTING_SWITCH, 0, 1, 1
#define NUMBER(name, field, kind, low, high, step)                                                 \
    name, offsetof(Settings, field), SETTING_##kind, low, high, step

// clang-format off
static const Setting SETTINGS[] = {
    {NUMBER("music_volume", volumes.music, SHARE, 0, 1, 0.05), 0.8, GROUP_PICTURE,
     "Music", "How loud the music is"},
    {NUMBER("effects_volume", volumes.effects, SHARE, 0, 1, 0.05), 0.8, GROUP_PICTURE,
     "Effects", "How loud all the other sounds are"},
    {SWITCH("fullscreen", fullscreen), 0, GROUP_PICTURE,
     "Full screen", "F11 and Alt+Enter switch this too"},
    {SWITCH("vsync", vsync), 1, GROUP_PICTURE,
     "Vsync", "Frames wait for the display, so that they do not tear"},
    {NUMBER("quality", quality, QUALITY, QUALITY_AUTO, QUALITY_HIGH, 1), 0, GROUP_PICTURE,
     "Quality", "High has full scenery and smooth edges; auto is low where there is no graphics card"},
    {NUMBER("render_scale", render_scale, SHARE, 0.4, 1, 0.05), 1, GROUP_PICTURE,
     "Render scale", "Less draws the world faster and softer; text stays crisp"},
    {NUMBER("interface_scale", interface_scale, SHARE, 0.7, 1.5, 0.1), 1, GROUP_PICTURE,
     "Interface scale", "The size of what is shown over a run; menus only get smaller"},
    {NUMBER("field_of_view", field_of_view, ANGLE, 50, 90, 2), HEAD_FOV, GROUP_PICTURE,
     "Field of view", "Degrees from top to bottom, in first person"},

    {NUMBER("mouse_sensitivity", handling.mouse_sensitivity, NUMBER, 0.1, 30, 0.1), 3, GROUP_HANDLING,
     "Mouse sensitivity", "At 1, each count of the mouse turns the view by 0.022 degrees"},
    {SWITCH("invert_mouse", handling.invert_mouse), 0, GROUP_HANDLING,
     "Invert mouse", "Pushing the mouse away looks down"},
    {NUMBER("stick_sensitivity", handling.stick_sensitivity, NUMBER, 0.25, 4, 0.05), 1, GROUP_HANDLING,
     "Stick sensitivity", "At 1, the right stick turns the view by up to 180 degrees a second"},
    {SWITCH("invert_stick", handling.invert_stick), 0, GROUP_HANDLING,
     "Invert stick", "Pushing the right stick up looks down"},
    {NUMBER("stick_dead_zone", handling.stick_dead_zone, SHARE, 0, 0.8, 0.05), 0.15, GROUP_HANDLING,
     "Dead zone", "The share of a stick's travel that does nothing"},
    {SWITCH("rumble", rumble), 1, GROUP_HANDLING,
     "Rumble", "The controller shakes at bumps, walls and falls"},

    {SWITCH("shake", shake), 1, GROUP_COMFORT,
     "Shake", "The picture shakes at a bump"},
    {SWITCH("bob", bob), 1, GROUP_COMFORT,
     "Bob", "The view moves with your steps"},
    {SWITCH("roll", roll), 1, GROUP_COMFORT,
     "Roll", "The view leans away from a wall that you run on"},
    {SWITCH("auto_turn", auto_turn), 1, GROUP_COMFORT,
     "Automatic turning", "The view turns by itself to look along a wall, from the next run on"},
    {SWITCH("flashes", flashes), 1, GROUP_COMFORT,
     "Flashes", "The storm has lightning, and a crash has a flash"},
    {SWITCH("fading_gates", fading_gates), 0, GROUP_COMFORT,
     "Fade at gates", "The picture fades to the next view, instead of swinging round"},
    {SWITCH("high_contrast", high_contrast), 0, GROUP_COMFORT,
     "High contrast", "The distance turns grey, so that the course stands out"},
    {SWITCH("mirror", handling.mirror), 0, GROUP_COMFORT,
     "Run leftwards", "The course is seen in a mirror"},

    {NUMBER("game_speed", game_speed, SHARE, 1 - MOST_SLOWDOWN / 100.0, 1, 0.05), 1, GROUP_ASSISTS,
     "Game speed", "Everything happens more slowly"},
    {SWITCH("wide_windows", wide_windows), 0, GROUP_ASSISTS,
     "Wider windows", "Courses leave a tenth of a second more for every press"},
    {SWITCH("steering_help", steering_help), 0, GROUP_ASSISTS,
     "Steering help", "In first person, the view is steered towards the next wall"},
    {SWITCH("zen", zen), 0, GROUP_ASSISTS,
     "Zen", "There is no storm, no death and no score"},
};
// clang-format on

size_t setting_count(void) {
    return COUNT_OF(SETTINGS);
}

const Setting *setting_at(size_t index) {
    return &SETTINGS[index];
}

double setting_get(const Settings *settings, const Setting *setting) {
    const void *field = (const char *)settings + setting->offset;
    if (setting->kind == SETTING_QUALITY)
        return *(const Quality *)field;
    return setting->kind == SETTING_SWITCH ? *(const bool *)field : *(const double *)field;
}

void setting_set(Settings *settings, const Setting *setting, double value) {
    assert(value >= setting->low && value <= setting->high);
    void *field = (char *)settings + setting->offset;
    if (setting->kind == SETTING_SWITCH)
        *(bool *)field = value != 0;
    else if (setting->kind == SETTING_QUALITY)
        *(Quality *)field = (Quality)value;
    else
        *(double *)field = value;
}

Settings settings_default(void) {
    Settings settings = {.bindings = bindings_default()};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        setting_set(&settings, &SETTINGS[i], SETTINGS[i].usual);
    return settings;
}

void settings_tune(const Settings *settings, Tuning *tuning) {
    for (View view = 0; view < VIEW_COUNT; view++)
        tuning->views[view].wall_auto_turn = settings->auto_turn;
}

Assists settings_assists(const Settings *settings) {
    return (Assists){.slowdown = (uint8_t)lround(100 * (1 - settings->game_speed)),
                     .wide_windows = settings->wide_windows,
                     .steering = settings->steering_help,
                     .zen = settings->zen};
}
