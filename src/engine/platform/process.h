// The desktop program's terminal, and what interrupts it. An interrupted command leaves no
// half-written file, and an interrupted window loses no run.
#pragma once

#include <stdbool.h>

// Call first. From here on, an interruption removes any file that is half written. One that the
// program was started to ignore, as by nohup, stays ignored.
void process_begin(void);

// Call before a window opens. Ctrl+C, a closed terminal and SIGTERM then ask it to close.
void process_hand_to_window(void);

// Shows why the game cannot start, where it was started with no terminal to print that on.
void process_show_failure(const char *message);

// After a write to standard output has failed: whether that is because its reader, such as `head`,
// has had enough.
bool process_reader_has_left(void);
