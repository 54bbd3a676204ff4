// Preloaded into any SDL or GLX program, it writes a line to the file $SWAP_LOG for each frame that
// is shown: the time of day and the processor time in seconds, and the peak memory in kB.
#define _GNU_SOURCE // NOLINT: the name is libc's
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

void SDL_GL_SwapWindow(void *window);                      // NOLINT: the name is SDL's
void glXSwapBuffers(void *display, unsigned long surface); // NOLINT: the name is GLX's

static double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void note_frame(void) {
    static FILE *log;
    const char *path = getenv("SWAP_LOG");
    if (!log && (!path || !(log = fopen(path, "w"))))
        abort();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    (void)fprintf(log, "%.4f %.4f %ld\n", seconds_on(CLOCK_REALTIME),
                  seconds_on(CLOCK_PROCESS_CPUTIME_ID), usage.ru_maxrss);
    (void)fflush(log);
}

// SDL looks GLX up for itself, so no frame passes through both of these.
void SDL_GL_SwapWindow(void *window) {
    void (*swap)(void *);
    *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);
    note_frame();
}

void glXSwapBuffers(void *display, unsigned long surface) {
    void (*swap)(void *, unsigned long);
    *(void **)&swap = dlsym(RTLD_NEXT, "glXSwapBuffers");
    swap(display, surface);
    note_frame();
}
