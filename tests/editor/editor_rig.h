// The whole game on a folder of saves, with ways to draw in its editor and to wait for a verdict.
#pragma once

#include <time.h>

#include "app/levels/templates.h"
#include "app/rig.h"
#include "save/save_folder.h"

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->data, buffer->size};
}

static inline void rig_boot_on(Rig *rig, const SaveFolder *folder) {
    rig_open(rig);
    context_set_saves(&rig->context, saves_open(folder->folder));
    rig_boot(rig);
}

static inline Shelf *rig_shelf(Rig *rig) {
    return saves_shelf(rig->context.saves);
}

// Clicks a button of whatever menu is open, once a press would not be the second of a double one.
static inline void rig_choose(Rig *rig, const char *name) {
    rig_frames(rig, RIG_DOUBLE_PRESS_FRAMES);
    rig_click(rig, screens_menu(rig->screens), name);
    rig_frames(rig, 1);
    rig_draw(rig);
}

static inline EditorScreen *rig_edit(Rig *rig, const char *text, const EditorFile *file) {
    LevelPick pick = {.edits = true};
    buffer_print(&pick.text, "%s", text);
    screens_open_level(rig->screens, pick, file);
    rig_draw(rig);
    assert_non_null(rig->screens->editor);
    return rig->screens->editor;
}

// Leaves the processor to a task for a moment. The game's time stands still.
static inline void rig_idle(Rig *rig, long microseconds) {
    context_advance(&rig->context, rig->screen, 0);
    nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

static inline const char *rig_await_verdict(Rig *rig, const Judge *judge) {
    while (judge->task)
        rig_idle(rig, 1000);
    return judge_words(judge).heading;
}

// The pixel of a place in the side view.
static inline Point rig_pixel_of(const Rig *rig, double x, double y) {
    const EditorCamera *camera = &rig->screens->editor->camera;
    return (Point){camera->width / 2 + (float)((x - camera->centre.x) / camera->pixel),
                   camera->height / 2 - (float)((y - camera->centre.y) / camera->pixel)};
}

static inline void rig_stroke(Rig *rig, double x, double y, double to_x, double to_y) {
    rig_finger(rig, PLATFORM_FINGER_DOWN, 1, rig_pixel_of(rig, x, y));
    rig_finger(rig, PLATFORM_FINGER_MOVE, 1, rig_pixel_of(rig, to_x, to_y));
    rig_draw(rig);
    rig_finger(rig, PLATFORM_FINGER_UP, 1, rig_pixel_of(rig, to_x, to_y));
    rig_draw(rig);
}

// Whether a notice that is showing or waiting has these words. It takes those that wait.
static inline bool rig_was_told(Rig *rig, const char *words) {
    bool was_told = strstr(rig->screens->notice.string, words);
    for (Notice notice; notices_take(&rig->context.notices, &notice);)
        was_told |= strstr(notice.string, words) != NULL;
    return was_told;
}

#define PLAIN template_text(VIEW_SIDE).at

static inline void expect_kept(Rig *rig, size_t index, const char *words) {
    Buffer text;
    shelf_refresh(rig_shelf(rig));
    assert_non_null(shelf_at(rig_shelf(rig), index));
    assert_true(
        shelf_read_text(rig_shelf(rig), shelf_at(rig_shelf(rig), index)->id, &text, &(Error){0}));
    assert_contains(text.data, words);
    buffer_free(&text);
}

static inline void put_thorn(Rig *rig, double x) {
    rig_choose(rig, "Thorns");
    rig_stroke(rig, x, 3.5, x, 3.5);
}
