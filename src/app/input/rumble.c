#include "app/input/rumble.h"

#include "core/base/memory.h"
#include "core/run/storm_cues.h"

static const struct {
    Events event;
    Rumble rumble;
} rumbles[] = {
    {EVENT_BIT(EVENT_DEATH), {1, 0.35}},       {EVENT_BIT(EVENT_RESCUE), {0.7, 0.25}},
    {EVENT_BIT(EVENT_BUMP), {0.6, 0.15}},      {EVENT_BIT(EVENT_WALL_START), {0.3, 0.08}},
    {EVENT_BIT(EVENT_DASH), {0.2, 0.06}},      {EVENT_BIT(EVENT_SMASH), {0.5, 0.09}},
    {EVENT_BIT(EVENT_CRUMBLE), {0.45, 0.2}},   {EVENT_BIT(EVENT_SPRING), {0.4, 0.12}},
    {EVENT_BIT(EVENT_BOUNCE), {0.35, 0.07}},   {EVENT_BIT(EVENT_RING), {0.3, 0.16}},
    {EVENT_BIT(EVENT_ROPE_START), {0.3, 0.1}}, {EVENT_BIT(EVENT_BOOST), {0.25, 0.12}},
    {EVENT_BIT(EVENT_GLIDE), {0.18, 0.25}},    {EVENT_BIT(EVENT_ROPE_END), {0.12, 0.05}},
};

Rumble rumble_with(Rumble due, Events events) {
    for (size_t i = 0; i < COUNT_OF(rumbles); i++)
        if (events & rumbles[i].event && rumbles[i].rumble.strength > due.strength)
            due = rumbles[i].rumble;
    return due;
}

Rumble rumble_with_storm(Rumble due, const Run *run) {
    const StormCues cues = run_storm_cues(run);
    const Rumble rumble = run_fresh_mark(run, ZONE_LIGHTNING) ? (Rumble){0.75, 0.3}
                          : cues.strike                       ? (Rumble){0.5, 0.16}
                          : cues.lunges                       ? (Rumble){0.35, 0.45}
                          : cues.warns                        ? (Rumble){0.2, SURGE_WARNING_SECONDS}
                                                              : (Rumble){0};
    return rumble.strength > due.strength ? rumble : due;
}
