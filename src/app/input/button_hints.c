#include "app/input/button_hints.h"

#include <stdio.h>

ButtonGlyph button_hint_glyph(Button button) {
    ButtonGlyph glyph = {.button = button};
    if (button_device(button) == DEVICE_KEYBOARD)
        (void)snprintf(glyph.label, sizeof glyph.label, "%s", platform_key_label(button));
    return glyph;
}

// A finger does the same move differently from view to view, so its prompts are in words.
static Prompt by_touch(Button button, const char *words, const char *meaning) {
    Prompt prompt = {.glyphs = {{.button = button}}, .glyph_count = 1, .meaning = meaning};
    (void)snprintf(prompt.glyphs[0].label, sizeof prompt.glyphs[0].label, "%s", words);
    return prompt;
}

static void add_glyphs(Prompt *prompt, const Controls *controls, Command command, Device device,
                       uint32_t most) {
    for (size_t i = 0; i < controls->bindings.count && prompt->glyph_count < most; i++) {
        const Binding *binding = &controls->bindings.at[i];
        if (binding->command != command || binding->with_alt ||
            button_device(binding->button) != device)
            continue;
        prompt->glyphs[prompt->glyph_count++] = button_hint_glyph(binding->button);
    }
}

static void add_command(Prompt *prompt, const Controls *controls, Command command, uint32_t most) {
    const uint32_t before = prompt->glyph_count;
    const uint32_t limit = before + most < PROMPT_MAX_GLYPHS ? before + most : PROMPT_MAX_GLYPHS;
    if (controls->device != DEVICE_TOUCH)
        add_glyphs(prompt, controls, command, controls->device, limit);
    if (prompt->glyph_count == before && controls->device == DEVICE_MOUSE)
        add_glyphs(prompt, controls, command, DEVICE_KEYBOARD, limit);
}

Prompt button_hint(const Controls *controls, Command command, const char *meaning, uint32_t most) {
    Prompt prompt = {.meaning = meaning};
    add_command(&prompt, controls, command, most);
    return prompt;
}

Prompt button_hint_pair(const Controls *controls, Command first, Command second,
                        const char *meaning) {
    Prompt prompt = button_hint(controls, first, meaning, 1);
    add_command(&prompt, controls, second, 1);
    return prompt;
}

Prompt button_hint_clickable(const Controls *controls, Command command, const char *meaning) {
    Prompt prompt = button_hint(controls, command, meaning, 1);
    if (controls->device == DEVICE_TOUCH) // a prompt with no glyph is not drawn
        prompt = (Prompt){.glyphs = {{.label = "Tap"}}, .glyph_count = 1, .meaning = meaning};
    prompt.tag = COMMAND_BIT(command);
    return prompt;
}

Prompt button_hint_look(const Controls *controls) {
    if (controls->device == DEVICE_TOUCH)
        return by_touch(BUTTON_TOUCH_LOOK, "Drag on the left", "Look");
    const Button axis = controls->device == DEVICE_PAD ? BUTTON_LOOK_STICK : BUTTON_MOUSE_MOTION;
    Prompt prompt = {.glyphs = {{.button = axis}}, .glyph_count = 1, .meaning = "Look"};
    add_command(&prompt, controls, COMMAND_TURN_LEFT, 1);
    add_command(&prompt, controls, COMMAND_TURN_RIGHT, 1);
    return prompt;
}

Prompt button_hint_change_lane(const Controls *controls) {
    if (controls->device == DEVICE_TOUCH)
        return by_touch(BUTTON_TOUCH_LEFT, "Swipe sideways", "Change lane");
    return button_hint_pair(controls, COMMAND_LANE_LEFT, COMMAND_LANE_RIGHT, "Change lane");
}

// These describe what touch_layout() lays out for each kind of steering.
static const struct {
    const char *jump, *dash;
    const char *dash_meaning; // where the gesture has already named the move; otherwise NULL
} touch_words[] = {
    [STEERING_NONE] = {"Press on the right", "Press on the left", NULL},
    [STEERING_LANES] = {"Tap Jump or swipe up", "Swipe down", NULL},
    [STEERING_LOOK] = {"Press on the right", "Hold Brake", "Slow down"},
};

Prompt button_hint_jump(const Controls *controls, View view) {
    if (controls->device == DEVICE_TOUCH)
        return by_touch(BUTTON_TOUCH_JUMP, touch_words[VIEWS[view].steering].jump, "Jump");
    return button_hint(controls, COMMAND_JUMP, "Jump", 3);
}

Prompt button_hint_dash(const Controls *controls, View view) {
    const char *move = command_dash_label(view);
    if (controls->device != DEVICE_TOUCH)
        return button_hint(controls, COMMAND_DASH, move, 3);
    const Steering steering = VIEWS[view].steering;
    const char *meaning = touch_words[steering].dash_meaning;
    return by_touch(BUTTON_TOUCH_DOWN, touch_words[steering].dash, meaning ? meaning : move);
}

ButtonGlyph button_hint_in_sentence(const Controls *controls, Command command, View view) {
    const Prompt bound = button_hint(controls, command, NULL, 1);
    if (bound.glyph_count)
        return bound.glyphs[0];
    if (command == COMMAND_JUMP)
        return by_touch(BUTTON_TOUCH_JUMP, "Jump", NULL).glyphs[0];
    const bool swipes = controls->device == DEVICE_TOUCH && VIEWS[view].steering == STEERING_LANES;
    const char *words = swipes ? touch_words[STEERING_LANES].dash : command_dash_label(view);
    return by_touch(BUTTON_TOUCH_DOWN, words, NULL).glyphs[0];
}

// Touch gets no prompt for strafing, whose keys are on the screen.
Prompts button_hints_for_view(const Controls *controls, View view) {
    Prompts prompts = {0};
    if (VIEWS[view].steering == STEERING_LANES)
        prompts_add(&prompts, button_hint_change_lane(controls));
    if (VIEWS[view].steering == STEERING_LOOK) {
        prompts_add(&prompts, button_hint_look(controls));
        prompts_add(&prompts, button_hint_pair(controls, COMMAND_STRAFE_LEFT, COMMAND_STRAFE_RIGHT,
                                               "Strafe"));
    }
    prompts_add(&prompts, button_hint_jump(controls, view));
    prompts_add(&prompts, button_hint_dash(controls, view));
    return prompts;
}

Prompts button_hints_for_run(const Controls *controls, const Run *run, View view) {
    const Prompts moves = button_hints_for_view(controls, view);
    if (!run->move_context.views[view].walks)
        return moves;
    Prompts prompts = {0};
    if (controls->device == DEVICE_TOUCH) { // the left half walks, and Dash has a key
        prompts_add(&prompts, by_touch(BUTTON_TOUCH_LEFT, "Hold an arrow", "Move"));
        prompts_add(&prompts, button_hint_jump(controls, view));
        return prompts;
    }
    prompts_add(&prompts,
                button_hint_pair(controls, COMMAND_LANE_LEFT, COMMAND_LANE_RIGHT, "Move"));
    for (uint32_t i = 0; i < moves.count; i++)
        prompts_add(&prompts, moves.at[i]);
    return prompts;
}
