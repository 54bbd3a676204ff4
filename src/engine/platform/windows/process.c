// process.h for Windows. The program has no console of its own, so it borrows its parent's.
#include "engine/platform/process.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#include "engine/io/file.h"

enum {
    CLOSING_MS = 4000 // the system allows a closed console's programs 5 s
};

static bool has_terminal;
static volatile bool has_window;

static bool is_given(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void open_on_console(FILE *stream) {
    DWORD mode;
    if (!freopen("CONOUT$", "r+", stream))
        return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stream));
    if (GetConsoleMode(console, &mode))
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
}

// It runs on a thread of its own. The program ends when it returns from a closed console.
static BOOL WINAPI interrupt(DWORD kind) {
    if (has_window && SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}) > 0) {
        if (kind == CTRL_CLOSE_EVENT)
            Sleep(CLOSING_MS);
        return TRUE;
    }
    file_remove_drafts();
    return FALSE;
}

// A file or a pipe gets the same bytes as on any other system.
void process_begin(void) {
    const bool has_output = is_given(STD_OUTPUT_HANDLE), has_errors = is_given(STD_ERROR_HANDLE);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    has_terminal = has_console || has_errors;
    if (has_output)
        _setmode(_fileno(stdout), _O_BINARY);
    else if (has_console)
        open_on_console(stdout);
    else
        (void)!freopen("NUL", "w", stdout);
    if (has_errors)
        _setmode(_fileno(stderr), _O_BINARY);
    else if (has_console)
        open_on_console(stderr);
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    SetConsoleCtrlHandler(interrupt, TRUE);
}

void process_hand_to_window(void) {
    has_window = true;
}

void process_show_failure(const char *message) {
    if (!has_terminal)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Surefoot cannot start", message, NULL);
}
