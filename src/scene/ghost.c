#include "scene/ghost.h"

void ghost_tick(Ghost *ghost, const Run *run) {
    if (run && ghost->is_present)
        actor_tick(&ghost->actor, run, NULL);
    else if (run)
        actor_reset(&ghost->actor, run, NULL);
    ghost->is_present = run != NULL;
}
