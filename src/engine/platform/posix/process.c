// process.h for Linux and macOS, by signals.
#include "engine/platform/process.h"

#include <errno.h>
#include <signal.h>

#include "core/base/memory.h"
#include "engine/io/file.h"

static void handle(int number, void (*handler)(int)) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART};
    (void)sigemptyset(&action.sa_mask);
    (void)sigaction(number, &action, NULL);
}

// Dying of the same signal lets a shell's loop stop on Ctrl+C.
static void clean_up_and_die(int number) {
    file_remove_drafts();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void process_begin(void) {
    static const int FATAL[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(FATAL); i++)
        handle(FATAL[i], clean_up_and_die);
    // A limit on the size of files then fails a write, as a full disk does, instead of killing us.
    handle(SIGXFSZ, SIG_IGN);
}

static void terminate(int number) {
    (void)number;
    (void)raise(SIGTERM);
}

void process_hand_to_window(void) {
    // SDL turns these two into its quit event, but only if they have no handler.
    handle(SIGINT, SIG_DFL);
    handle(SIGTERM, SIG_DFL);
    handle(SIGHUP, terminate);
    // A closed terminal takes the reader of `play | tee` with it, before the run is saved.
    handle(SIGPIPE, SIG_IGN);
}

// Standard error is always there, and a desktop keeps it in its log.
void process_show_failure(const char *message) {
    (void)message;
}

bool process_reader_has_left(void) {
    return errno == EPIPE;
}
