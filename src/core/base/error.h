// What went wrong with some input, in words for the person who supplied it. The caller knows the
// file's name and adds it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__MINGW32__) // whose own printf is that of C99
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

typedef struct {
    uint32_t line; // from 1; 0 when no one line is at fault
    char message[320];
} Error;

typedef struct {
    char string[sizeof(Error) + 16];
} ErrorText;

// The message, after its line if it has one.
ErrorText error_text(const Error *error);

// Fills in `error` and returns false, so that a reader can `return error_set(...)`.
bool error_set(Error *error, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);
