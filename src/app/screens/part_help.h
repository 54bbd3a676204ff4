// Explains each part, and the kite, in one line, the first time that the player ever meets it.
#pragma once

#include "app/hud/hud.h"
#include "app/input/controls.h"

// One line shows at a time. Zeroed for each run.
typedef struct {
    PartKind kind; // or HELP_KITE; PART_NONE while there is no line
    View view;
    double age;  // seconds
    float shown; // from 0 to 1
    bool is_leaving;
    PartKinds read; // in this run
} PartHelp;

// Call after each step. `explained` are the parts that need no line.
void part_help_tick(PartHelp *help, const Run *run, PartKinds explained);

// The line names the buttons of the device that was last used.
HelpLine part_help_line(const PartHelp *help, const Run *run, const Controls *controls);
