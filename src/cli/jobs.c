#include "cli/jobs.h"

#include <assert.h>
#include <errno.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    alignas(max_align_t) char bytes[JOB_MAX_RESULT_BYTES];
} Result;

_Noreturn static void work(const Jobs *jobs, uint32_t worker, uint32_t workers,
                           const int channel[2]) {
    close(channel[0]);
    for (int64_t job = worker; job < jobs->count; job += workers) {
        Result result = {{0}};
        jobs->work(jobs->context, job, &result);
        if (write(channel[1], &result, jobs->result_size) < 0)
            _exit(1);
    }
    _exit(0);
}

static bool run_in_workers(const Jobs *jobs, uint32_t workers, Error *error) {
    int channel[2];
    if (pipe(channel) != 0)
        return error_set(error, 0, "cannot start the workers: %s", strerror(errno));
    (void)fflush(NULL);
    int failure = 0;
    for (uint32_t worker = 0; worker < workers && !failure; worker++) {
        const pid_t child = fork();
        if (child == 0)
            work(jobs, worker, workers, channel);
        if (child < 0)
            failure = errno;
    }
    close(channel[1]);
    int64_t done = 0;
    for (Result result;
         !failure && read(channel[0], &result, jobs->result_size) == (ssize_t)jobs->result_size;
         done++)
        jobs->collect(jobs->context, &result);
    close(channel[0]);
    while (wait(NULL) > 0)
        continue;
    if (failure)
        return error_set(error, 0, "cannot start a worker: %s", strerror(failure));
    return done == jobs->count || error_set(error, 0, "a worker stopped before it was done");
}

bool jobs_run(const Jobs *jobs, uint32_t workers, Error *error) {
    assert(jobs->result_size <= sizeof(Result));
    if (workers > jobs->count)
        workers = (uint32_t)jobs->count;
    if (workers > 1)
        return run_in_workers(jobs, workers, error);
    for (int64_t job = 0; job < jobs->count; job++) {
        Result result;
        jobs->work(jobs->context, job, &result);
        jobs->collect(jobs->context, &result);
    }
    return true;
}
