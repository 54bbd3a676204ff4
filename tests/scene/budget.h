// How many triangles the frames of a run have.
#pragma once

#include "core/autopilot/autopilot.h"
#include "support/check.h"
#include "views/scene.h"

enum {
    MOST_BUDGETS = 4
};

// The range of the largest frame's triangles, in one kind of picture.
typedef struct {
    Quality quality;
    float aspect;
    size_t least, most;
} Budget;

// The autopilot plays once for all the budgets, and a frame is drawn `every` so many ticks.
static inline void assert_keeps_to_budgets(Run *run, int seconds, int every, const Budget *budgets,
                                           size_t count) {
    Scene *scenes[MOST_BUDGETS];
    size_t largest[MOST_BUDGETS] = {0};
    assert_true(count <= MOST_BUDGETS);
    for (size_t i = 0; i < count; i++) {
        scenes[i] = scene_create(budgets[i].quality);
        scene_reset(scenes[i], run);
    }
    Autopilot *autopilot = autopilot_create(run, 0);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        run_step(run, autopilot_input(autopilot));
        for (size_t i = 0; i < count; i++) {
            scene_tick(scenes[i], run);
            if (tick % every)
                continue;
            const DrawList *list = scene_frame(scenes[i], run, 0.5F, budgets[i].aspect);
            assert_true(list->count < DRAW_LIST_MAX_ITEMS);
            const size_t triangles = draw_list_triangles(list);
            largest[i] = triangles > largest[i] ? triangles : largest[i];
        }
    }
    autopilot_destroy(autopilot);
    for (size_t i = 0; i < count; i++) {
        assert_in_range(largest[i], budgets[i].least, budgets[i].most);
        scene_destroy(scenes[i]);
    }
}
