// The autopilot through its first two gates, which show all three views.
#include "pictures/studio.h"

#define SECONDS_BEFORE 2.4 // each gate's line
#define SECONDS_AFTER 3.0

enum {
    GATES = 2,
    FRAMES_A_PICTURE = 4 // so fifteen pictures a second
};

uint32_t shoot_reel(Studio *studio, const char *only) {
    CourseSpec course = {.all_views = true};
    (void)snprintf(course.seed, sizeof course.seed, "%s", studio->seed);
    Rig rig;
    studio_open_rig(studio, &rig);
    studio_autoplay(&rig, course, 0);
    const Run *run = rig.sitting->run;
    uint32_t count = 0;
    for (int gate = 0; gate < GATES && !only; gate++) {
        while (run_seconds_to_gate(run) > SECONDS_BEFORE && run->result == RESULT_RUNNING)
            rig_frames(&rig, 1);
        for (int frame = 0; frame * RIG_FRAME_SECONDS < SECONDS_BEFORE + SECONDS_AFTER; frame++) {
            rig_frames(&rig, 1);
            char name[16];
            (void)snprintf(name, sizeof name, "%04u", count);
            if (frame % FRAMES_A_PICTURE) {
                rig_draw(&rig);
                continue;
            }
            studio_take(studio, &rig, name);
            count++;
        }
    }
    rig_close(&rig);
    return count;
}
