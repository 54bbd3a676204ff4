#include "cli/summary.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"

void print_trace(const Run *run) {
    const Runner *runner = &run->runner;
    const Vec3 at = runner->position, velocity = runner->velocity;
    printf("{\"tick\":%" PRIu32 ",\"x\":%s,\"y\":%s,\"z\":%s,", run->tick, number_text(at.x).string,
           number_text(at.y).string, number_text(at.z).string);
    printf("\"vx\":%s,\"vy\":%s,\"vz\":%s,\"yaw\":0,", number_text(velocity.x).string,
           number_text(velocity.y).string, number_text(velocity.z).string);
    printf("\"view\":\"%s\",\"state\":\"%s\",\"grounded\":%s,\"storm\":%s,\"events\":[",
           view_name(runner->view), runner_state_name(runner->state),
           runner->grounded ? "true" : "false", number_text(run->storm).string);
    const char *separator = "";
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (run->events & EVENT_BIT(event)) {
            printf("%s\"%s\"", separator, event_name(event));
            separator = ",";
        }
    }
    puts("]}");
}

void print_summary_members(const Run *run) {
    printf("\"result\":\"%s\",\"ticks\":%" PRIu32 ",\"metres\":%s,\"coins\":%" PRIu32
           ",\"bumps\":%" PRIu32 ",\"score\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\"",
           run_result_name(run->result), run->tick, number_text(run->metres).string, run->coins,
           run->bumps, run_score(run), run_hash(run));
    if (run->result == RESULT_DEAD)
        printf(",\"cause\":\"%s\"", death_name(run->runner.death));
}

void print_summary(const Run *run) {
    putchar('{');
    print_summary_members(run);
    puts("}");
}
