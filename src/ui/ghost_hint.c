#include "ui/ghost_hint.h"

#include <stdio.h>

void ghost_hint_tick(GhostHint *hint, const Run *run, const Run *ghost, const char *label) {
    if (!ghost)
        return;
    (void)snprintf(hint->label, sizeof hint->label, "%s", label);
    hint->lead = ghost->runner.position.x - run->runner.position.x;
}
