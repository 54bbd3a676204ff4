// A host that embeds the library may have set a locale with a decimal comma. This takes the locale
// from its environment, and tests/cli/test_locale.sh runs it in such a one.
#include <locale.h>

#include "support/check.h"
#include "support/play.h"

TEST(a_level_reads_and_writes_with_decimal_points) {
    const char *text =
        "view = side\nspeed = 12.5\nstart 0.25 0 0 0\nbox 0 -1.5 -1 9 0 1\nfinish 8.75\n";
    (void)setlocale(LC_ALL, "");
    Level level = read_level(text);
    assert_near(level.speed, 12.5, 0);
    Buffer written = {0};
    level_write(&level, &written);
    assert_string_equal(written.data, text);
    buffer_free(&written);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_reads_and_writes_with_decimal_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
