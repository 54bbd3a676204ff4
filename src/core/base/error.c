#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, uint32_t line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    (void)vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    error->line = line;
    return false;
}

ErrorText error_text(const Error *error) {
    ErrorText text;
    if (error->line)
        (void)snprintf(text.string, sizeof text.string, "line %u: %s", error->line, error->message);
    else
        (void)snprintf(text.string, sizeof text.string, "%s", error->message);
    return text;
}
