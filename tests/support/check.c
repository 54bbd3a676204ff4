#include "support/check.h"

#include <string.h>

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    if (value >= low && value <= high)
        return;
    print_error("%s is %.12g, not from %.12g to %.12g\n", what, value, low, high);
    _fail(file, line);
}

void check_contains(const char *string, const char *part, const char *file, int line) {
    if (strstr(string, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", string, part);
    _fail(file, line);
}
