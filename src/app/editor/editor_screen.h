// The editor: a level in the game's own art, with its verdict and its route, and tools to change
// it.
#pragma once

#include "app/editor/editor_camera.h"
#include "app/levels/level_session.h"
#include "engine/ui/list.h"

// A file that `surefoot edit` has opened.
typedef struct {
    const char *name; // for the player
    uint64_t key;     // tells it from other files, and from its other versions; never 0
    bool is_new;      // so even an unchanged level has yet to be saved
    // Writes it. The notice says what became of it, or why it failed.
    bool (*save)(void *context, Text text, Notices *notices);
    void *context;
} EditorFile;

typedef enum {
    EDITOR_LEVEL_VIEW,
    EDITOR_PALETTE,
    EDITOR_STAMPS,
    EDITOR_DETAILS,
    EDITOR_LEAVING // the question, where that would leave something unsaved
} EditorPage;

typedef enum {
    DRAG_NONE,
    DRAG_STROKE, // of the tool
    DRAG_MOVE,   // of the selection
    DRAG_HANDLE,
    DRAG_PAN
} DragKind;

typedef struct {
    DragKind kind;
    Button button;
    Point began, at; // pixels
    bool has_moved;  // further than a tap may
    Stroke stroke;
} EditorDrag;

typedef struct {
    int64_t id;
    Point at; // pixels
} EditorFinger;

// Where the level is kept.
typedef struct {
    const EditorFile *file; // NULL if only the shelf has it
    uint64_t id;            // on the shelf
    uint64_t kept_hash;     // of the text that is there; 0 if none is
    uint64_t file_hash;     // of the text that the file stands for
    uint32_t kept_revision;
    double unkept_seconds;
    bool is_failing;
    Error failure;
} EditorStore;

enum {
    EDITOR_QUICK_TOOLS = 7
};

typedef struct {
    AppContext *context;
    Draft draft;
    EditorStore store;
    Judge judge;
    AttemptTrail trail;        // of the last test
    double seconds, tested_at; // since it opened: now, and when the last test ended

    // The picture is of a copy of the level whose lifts and crows stand still.
    Level shown;
    Run *run;
    uint32_t shown_revision;
    EditorCamera camera;

    size_t tools[VIEW_COUNT], quick_tools[VIEW_COUNT][EDITOR_QUICK_TOOLS]; // in TOOLS
    size_t phrases[VIEW_COUNT];
    double plane;        // the work plane: on a plan, the height last drawn on
    double plane_offset; // how far over it the next thing goes
    EditorDrag drag;
    EditorFinger fingers[2];
    size_t finger_count;
    bool is_pinching; // until all have lifted
    bool has_pointer, holds_shift;
    Point pointer;  // pixels
    Rect work_area; // the pixels between the bars

    EditorPage page;
    Menu bars, menu;
    List stamps;
    // These two are as the page of details has them, and become edits when it closes.
    char name[LEVEL_MAX_NAME_BYTES + 1];
    double speed;
    bool is_quitting; // rather than leaving for the title

    // For the screen manager.
    bool wants_test, wants_title;
    Vec3 test_from;
} EditorScreen;

// Takes the pick's text. `file` is borrowed, and may be NULL. Gives NULL, and a notice, on failure.
EditorScreen *editor_create(AppContext *context, LevelPick pick, const EditorFile *file);

// Keeps what has been changed.
void editor_destroy(EditorScreen *editor);

// Call on coming back from a test. It takes over the trail, unless that is NULL.
void editor_wake(EditorScreen *editor, AttemptTrail *trail);

// The menu that takes input.
const Menu *editor_menu(const EditorScreen *editor);

Screen editor_screen(EditorScreen *editor);
