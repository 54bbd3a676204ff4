// Levels as codes and links.
#include <stdio.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/course/course.h"
#include "formats/level_code.h"
#include "formats/level_text.h"
#include "support/check.h"
#include "support/sweep.h"

#define LEVEL                                                                                       \
    "// Hello.\nname = <b>\"é\"</b>\nview = lanes\nobstacle log 20.50 0\ncoin 1e1 0.7 -0\nfinish " \
    "60\n"

// What this release writes for LEVEL.
#define PINNED_CODE                                                                                \
    "SF1AACTeF4L09dX8EjNycnX48pLzE1VsFWwSbJTOrxSyUY_yY6rLDO1HCiUk5iXWsyVn1Rckpick6qQk5-"           \
    "uYGSgZ2qgwMCVnJ-Zp2CYaqjAoKBrwJWWmZdZnAEUZvggOmEvHwAcjRtF6ee7e73c"

static Buffer code_of(const char *text) {
    Buffer code = {0};
    level_code_write(text_of(text), &code);
    return code;
}

static void expect_level(const char *message, const char *level) {
    Buffer text = {0};
    Error error;
    if (!level_text_read(text_of(message), &text, &error))
        fail_msg("%s", error.message);
    assert_string_equal(text.data, level);
    buffer_free(&text);
}

static void expect_refusal(Text message, const char *words) {
    Buffer text = {0};
    Error error;
    assert_false(level_text_read(message, &text, &error));
    assert_contains(error.message, words);
    buffer_free(&text);
}

TEST(a_code_that_was_sent_still_opens) {
    expect_level(PINNED_CODE, LEVEL);
}

TEST(three_hundred_metres_of_any_view_fit_a_chat_message_and_come_back_exactly) {
    size_t longest = 0;
    for (uint32_t seed = 0; seed < sweep_size(6, 18); seed++) {
        CourseSpec spec = {.view = (View)(seed % VIEW_COUNT), .tuning = tuning_default()};
        (void)snprintf(spec.seed, sizeof spec.seed, "%u", seed);
        Level level;
        Buffer text = {0};
        course_unroll(&spec, 300, &level);
        level_write(&level, &text);
        Buffer code = code_of(text.data);
        expect_level(code.data, text.data);
        longest = code.size > longest ? code.size : longest;
        buffer_free(&code);
        buffer_free(&text);
        level_free(&level);
    }
    assert_in_range(longest, 200, 4000);
}

TEST(a_link_survives_what_chat_and_mail_do_to_it) {
    static const char *const BREAKS[] = {"\n", "\r\n", " ", "\n> ", "%0A"};
    Buffer code = code_of(LEVEL);
    for (size_t i = 0; i < COUNT_OF(BREAKS); i++) {
        Buffer message = {0};
        buffer_print(&message, "Try this! <https://example.org/surefoot/" LEVEL_LINK_MARK);
        for (size_t at = 0; at < code.size; at += 17)
            buffer_print(&message, "%.17s%s", code.data + at, BREAKS[i]);
        buffer_print(&message, "Good luck");
        expect_level(message.data, LEVEL);
        buffer_free(&message);
    }
    buffer_free(&code);
}

TEST(a_code_that_is_cut_changed_or_newer_is_refused_in_plain_words) {
    Buffer code = code_of(LEVEL);
    for (size_t size = 3; size < code.size; size++)
        expect_refusal((Text){code.data, size}, "cut short");
    for (size_t at = 7; at < code.size; at++) {
        const char was = code.data[at];
        code.data[at] = was == 'a' ? 'b' : 'a';
        expect_refusal((Text){code.data, code.size}, "changed on its way");
        code.data[at] = was;
    }
    code.data[2] = '2';
    expect_refusal((Text){code.data, code.size}, "newer version");
    buffer_free(&code);
}

TEST(a_small_code_cannot_ask_for_much) {
    Buffer huge = {0};
    while (huge.size <= 2 * SMALL_LEVEL_BYTES)
        buffer_print(&huge, "// and on and on\n");
    Buffer code = code_of(huge.data), far = code_of("view = lanes\nfinish 1000000\n");
    expect_refusal((Text){code.data, code.size}, "limit");
    expect_refusal((Text){far.data, far.size}, "limit");
    buffer_free(&huge);
    buffer_free(&code);
    buffer_free(&far);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_that_was_sent_still_opens),
        cmocka_unit_test(three_hundred_metres_of_any_view_fit_a_chat_message_and_come_back_exactly),
        cmocka_unit_test(a_link_survives_what_chat_and_mail_do_to_it),
        cmocka_unit_test(a_code_that_is_cut_changed_or_newer_is_refused_in_plain_words),
        cmocka_unit_test(a_small_code_cannot_ask_for_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
