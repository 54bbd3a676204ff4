#include "app/prompts.h"

#include <stdio.h>

Cap prompts_cap(Button button) {
    Cap cap = {.button = button};
    if (button_device(button) == DEVICE_KEYBOARD)
        (void)snprintf(cap.label, sizeof cap.label, "%s", platform_key_label(button));
    return cap;
}

static void add_caps(Prompt *prompt, const Controls *controls, Request request, Device device,
                     uint32_t most) {
    for (size_t i = 0; i < controls->bindings.count && prompt->cap_count < most; i++) {
        const Binding *binding = &controls->bindings.at[i];
        if (binding->request != request || binding->with_alt ||
            button_device(binding->button) != device)
            continue;
        prompt->caps[prompt->cap_count++] = prompts_cap(binding->button);
    }
}

static void add_request(Prompt *prompt, const Controls *controls, Request request, uint32_t most) {
    const uint32_t before = prompt->cap_count;
    const uint32_t limit = before + most < PROMPT_MAX_CAPS ? before + most : PROMPT_MAX_CAPS;
    add_caps(prompt, controls, request, controls->device, limit);
    if (prompt->cap_count == before && controls->device == DEVICE_MOUSE)
        add_caps(prompt, controls, request, DEVICE_KEYBOARD, limit);
}

Prompt prompts_for(const Controls *controls, Request request, const char *meaning, uint32_t most) {
    Prompt prompt = {.meaning = meaning};
    add_request(&prompt, controls, request, most);
    return prompt;
}

Prompt prompts_for_pair(const Controls *controls, Request first, Request second,
                        const char *meaning) {
    Prompt prompt = prompts_for(controls, first, meaning, 1);
    add_request(&prompt, controls, second, 1);
    return prompt;
}

Prompt prompts_clickable(const Controls *controls, Request request, const char *meaning) {
    Prompt prompt = prompts_for(controls, request, meaning, 1);
    if (controls->device == DEVICE_TOUCH) // it is tapped itself, and needs a cap to be shown
        prompt = (Prompt){.caps = {{.label = "Tap"}}, .cap_count = 1, .meaning = meaning};
    prompt.tag = REQUEST_BIT(request);
    return prompt;
}

Prompt prompts_to_look(const Controls *controls) {
    static const Button ways[] = {[DEVICE_KEYBOARD] = BUTTON_MOUSE_MOTION,
                                  [DEVICE_MOUSE] = BUTTON_MOUSE_MOTION,
                                  [DEVICE_PAD] = BUTTON_LOOK_STICK,
                                  [DEVICE_TOUCH] = BUTTON_TOUCH_LOOK};
    Prompt prompt = {
        .caps = {{.button = ways[controls->device]}}, .cap_count = 1, .meaning = "Look"};
    add_request(&prompt, controls, REQUEST_TURN_LEFT, 1);
    add_request(&prompt, controls, REQUEST_TURN_RIGHT, 1);
    return prompt;
}

Prompt prompts_to_change_lane(const Controls *controls) {
    return prompts_for_pair(controls, REQUEST_LANE_LEFT, REQUEST_LANE_RIGHT, "Change lane");
}

Prompt prompts_to_dash(const Controls *controls, View view) {
    static const char *const dash_meanings[VIEW_COUNT] = {
        [VIEW_SIDE] = "Dash", [VIEW_LANES] = "Slide", [VIEW_WALLS] = "Brake"};
    return prompts_for(controls, REQUEST_DASH, dash_meanings[view], 3);
}

Prompts prompts_for_view(const Controls *controls, View view) {
    Prompts prompts = {0};
    if (view == VIEW_LANES)
        prompts_add(&prompts, prompts_to_change_lane(controls));
    if (view == VIEW_WALLS) {
        prompts_add(&prompts, prompts_to_look(controls));
        if (controls->device != DEVICE_TOUCH) // its prompts are long, and this is the least needed
            prompts_add(&prompts, prompts_for_pair(controls, REQUEST_STRAFE_LEFT,
                                                   REQUEST_STRAFE_RIGHT, "Strafe"));
    }
    prompts_add(&prompts, prompts_for(controls, REQUEST_JUMP, "Jump", 3));
    prompts_add(&prompts, prompts_to_dash(controls, view));
    return prompts;
}

Prompts prompts_for_run(const Controls *controls, const Run *run, View view) {
    const Prompts usual = prompts_for_view(controls, view);
    if (!run->stage.views[view].walks)
        return usual;
    Prompts prompts = {0};
    prompts_add(&prompts,
                prompts_for_pair(controls, REQUEST_LANE_LEFT, REQUEST_LANE_RIGHT, "Move"));
    for (uint32_t i = 0; i < usual.count; i++)
        prompts_add(&prompts, usual.at[i]);
    return prompts;
}
