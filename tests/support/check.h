// cmocka, with the headers that it needs before it and the assertions that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// A test for `cmocka_unit_test(name)` that has no use for cmocka's state.
#define TEST(name) static void name(void **state __attribute__((unused)))

// cmocka's own assert_float_equal rounds to float, and its assert_in_range to integers.
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_contains(string, part) check_contains(string, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *string, const char *part, const char *file, int line);
