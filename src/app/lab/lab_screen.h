// The lab: a station at a time, either watched with and without its technique, or tried by hand.
#pragma once

#include "app/debug/rewind.h"
#include "app/debug/route_preview.h"
#include "app/debug/time_controls.h"
#include "app/lab/comparison.h"
#include "app/lab/fit_check.h"
#include "app/lab/presets.h"
#include "app/lab/split_screen.h"

typedef enum {
    LAB_STATION,
    LAB_TUNING,
    LAB_INDEX
} LabPage;

// A runner and its picture.
typedef struct {
    Run *run;
    Presentation *presentation;
    Rewind *rewind;
    RoutePreview *route_preview;
} LabRunner;

typedef struct {
    AppContext *context;
    Tuning tuning;
    Tuning saved;     // `tuning` as it was at the start or at the last save
    Tuning in_file;   // what the file held when last read or written
    Buffer path;      // of the tuning's file; empty if there is nowhere to save
    ShortString note; // what came of the last save
    bool note_is_bad;
    bool was_warned; // that leaving would drop unsaved changes
    bool has_draft;  // this lab restored or wrote the draft of unsaved changes
    FitCheck fit_check;

    size_t station;
    Comparison *comparison;
    bool is_trying;   // by hand; then only the first runner runs, as `tried`
    bool hides_panel; // for this try, so that thumbs have the whole screen
    Variant tried;
    LabRunner runners[VARIANT_COUNT];
    Presentation second_presentation; // the first runner has the context's, which is the one heard
    uint32_t waited;                  // ticks before the start
    uint32_t lingered;                // ticks since the end
    Timestep timestep;
    TimeControls time_controls;
    SplitScreen split;

    Menu menu;
    LabPage page;
    uint32_t tuning_page;
    uint32_t index_topic; // the Topic whose stations a phone lists
    bool is_asking; // whether `preset` may replace unsaved changes; the runners wait meanwhile
    bool wants_title;
    Preset preset;
    Menu question_menu;
    Rect picture, panel; // where they were last drawn
} LabScreen;

// The lab saves to `path`, which `tuning` was read from. With NULL it has a file of its own, and
// applies that to `tuning`. `sets` are valid assignments that come last: a list that ends in NULL,
// or NULL.
LabScreen *lab_create(AppContext *context, const Tuning *tuning, const char *path,
                      const char *const *sets);
void lab_destroy(LabScreen *lab);

// What the lab's pages can do.
void lab_visit(LabScreen *lab, size_t station);
void lab_try(LabScreen *lab, bool is_trying, Variant variant);
void lab_retune(LabScreen *lab); // after a change to `tuning`
void lab_save(LabScreen *lab);

static inline uint32_t lab_runner_count(const LabScreen *lab) {
    return lab->is_trying ? 1 : VARIANT_COUNT;
}

static inline bool lab_shows_panel(const LabScreen *lab) {
    return lab->page == LAB_TUNING && !(lab->is_trying && lab->hides_panel);
}

// Where the touch controls are during a try.
TouchLayout lab_touch_layout(const LabScreen *lab);

// The tick of the runner who has gone on longer.
uint32_t lab_tick(const LabScreen *lab);

Screen lab_screen(LabScreen *lab);
