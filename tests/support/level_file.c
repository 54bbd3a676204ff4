#include "support/level_file.h"

#include "support/check.h"
#include "support/play.h"

Buffer rewritten(const char *text) {
    Level level = read_level(text);
    Buffer out = {0};
    level_write(&level, &out);
    level_free(&level);
    return out;
}

void assert_same_level(const char *text, const char *clean) {
    Buffer a = rewritten(text), b = rewritten(clean);
    assert_string_equal(a.data, b.data);
    buffer_free(&a);
    buffer_free(&b);
}

void assert_refused(const char *text, uint32_t line, const char *cause) {
    Level level;
    Error error;
    assert_false(level_read(&level, text_of(text), &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    level_free(&level);
}
