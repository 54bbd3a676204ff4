// process.h for Windows. The program has no console of its own, so it borrows its parent's.
#include "engine/platform/process.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "engine/io/file.h"

enum {
    FLUSH_MS = 50,
    CONSOLE_BYTES = 1 << 16,
    CLOSING_MS = 4000 // the system allows a closed console's programs 5 s
};

static bool has_terminal;
static UINT shell_code_page;
static volatile bool has_window;

static bool has_stream(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// The console is the shell's, which expects it as it was.
static void restore_console(void) {
    (void)fflush(NULL);
    if (shell_code_page)
        SetConsoleOutputCP(shell_code_page);
}

// A file or a pipe gets the same bytes as on any other system. Returns whether it is a console.
static bool prepare_stream(FILE *stream, bool is_given, bool has_console) {
    if (!is_given && !freopen(has_console ? "CONOUT$" : "NUL", "r+", stream))
        return false;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode;
    _setmode(_fileno(stream), _O_BINARY);
    if (!GetConsoleMode(handle, &mode))
        return false;
    SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    return setvbuf(stream, NULL, _IOFBF, CONSOLE_BYTES) == 0;
}

// Windows has no line buffering. With none at all, printf() sends a byte at a time, which is slow
// and cuts characters in two.
static DWORD WINAPI keep_flushing(void *unused) {
    (void)unused;
    for (;; Sleep(FLUSH_MS)) {
        (void)fflush(stderr);
        (void)fflush(stdout);
    }
    return 0;
}

// It runs on a thread of its own. The program ends when it returns from a closed console.
static BOOL WINAPI interrupt(DWORD kind) {
    if (has_window && SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}) > 0) {
        if (kind == CTRL_CLOSE_EVENT)
            Sleep(CLOSING_MS);
        return TRUE;
    }
    file_remove_drafts();
    restore_console();
    return FALSE;
}

void process_begin(void) {
    const bool has_output = has_stream(STD_OUTPUT_HANDLE),
               has_errors = has_stream(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    has_terminal = has_console || has_errors;
    const bool shows_output = prepare_stream(stdout, has_output, has_console),
               shows_errors = prepare_stream(stderr, has_errors, has_console);
    if (!shows_errors)
        (void)setvbuf(stderr, NULL, _IONBF, 0);
    if (shows_output || shows_errors)
        CloseHandle(CreateThread(NULL, 0, keep_flushing, NULL, 0, NULL));
    shell_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    (void)atexit(restore_console);
    SetConsoleCtrlHandler(interrupt, TRUE);
}

void process_hand_to_window(void) {
    has_window = true;
}

void process_show_failure(const char *message) {
    if (!has_terminal)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Surefoot cannot start", message, NULL);
}

bool process_reader_has_left(void) {
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}
