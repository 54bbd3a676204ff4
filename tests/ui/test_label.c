// Measuring and drawing text, in the game's font and in the system's.
#include "core/base/memory.h"
#include "engine/ui/label.h"
#include "support/check.h"

static int open_canvas(void **state) {
    *state = canvas_create();
    canvas_begin(*state, 1280, 720);
    return 0;
}

static int close_canvas(void **state) {
    canvas_destroy(*state);
    return 0;
}

static void a_counter_is_as_wide_whatever_its_digits(void **state) {
    const LabelStyle counter = {.size = 42, .counter = true};
    const float width = label_width(*state, "100", counter);
    for (uint64_t number = 101; number < 1000; number++)
        assert_true(label_width(*state, label_digits(number).string, counter) == width);
}

static void long_text_is_cut_to_fit_and_short_text_is_not(void **state) {
    const LabelStyle free_style = {.size = 20}, limited = {.size = 20, .max_width = 100};
    assert_in_range(label_width(*state, "a seed that goes on and on and on", limited), 80, 100);
    assert_true(label_width(*state, "fox", limited) == label_width(*state, "fox", free_style));
}

static void a_path_too_long_for_a_line_is_wrapped_whole(void **state) {
    Canvas *canvas = *state;
    const char *text = "/home/fox/.local/share/surefoot/profile.damaged-1";
    canvas_begin(canvas, 1280, 720);
    label_draw(canvas, (Point){0, 20}, text, (LabelStyle){.size = 20});
    const size_t whole = canvas_list(canvas).count;
    canvas_begin(canvas, 1280, 720);
    label_draw_wrapped(canvas, (Point){0, 20}, text, (LabelStyle){.size = 20, .max_width = 200});
    assert_int_equal(canvas_list(canvas).count, whole);
}

static void text_is_utf8_and_what_is_not_becomes_question_marks(void **state) {
    (void)state;
    // An accented letter, a stray continuation, a fox, a control, and a sequence cut short.
    const char *text = "\xc3\xa9\xa9\xf0\x9f\xa6\x8a\x1bz\xe2\x82";
    assert_int_equal(font_take_character(&text), 0xe9);
    assert_int_equal(font_take_character(&text), '?');
    assert_int_equal(font_take_character(&text), 0x1f98a);
    assert_int_equal(font_take_character(&text), '?');
    assert_int_equal(font_take_character(&text), 'z');
    assert_int_equal(font_take_character(&text), '?');
    assert_int_equal(*text, '\0');
}

static void glyphs_are_drawn_a_texel_to_a_pixel_at_any_size(void **state) {
    Canvas *canvas = *state;
    for (int32_t height = 333; height < 5000; height += 777) {
        canvas_begin(canvas, height * 2, height);
        label_draw(canvas, (Point){10.3f, 50.7f}, "H", (LabelStyle){.size = 42});
        const OverlayVertex *top_left = &canvas->vertices[0], *bottom_right = &canvas->vertices[2];
        const float pixels = bottom_right->y - top_left->y;
        const float capitals = 42 * font_capital_height(canvas->font) * (float)height / 720;
        assert_true(pixels == bottom_right->v - top_left->v);
        assert_true(top_left->x == (float)(int32_t)top_left->x);
        assert_in_range(pixels, capitals, capitals + 2);
    }
}

static void drawing_the_same_text_again_leaves_the_atlas_alone(void **state) {
    Canvas *canvas = *state;
    label_draw(canvas, (Point){10, 50}, "Surefoot", (LabelStyle){.size = 20});
    const uint32_t version = canvas_list(canvas).atlas->version;
    canvas_begin(canvas, 1280, 720);
    label_draw(canvas, (Point){10, 50}, "Surefoot", (LabelStyle){.size = 20});
    assert_int_equal(canvas_list(canvas).atlas->version, version);
}

typedef struct {
    uint64_t hash;
    size_t covered, coloured; // texels
} TexelSummary;

// Summarises the texels that a text puts on the screen.
static TexelSummary summarise(Canvas *canvas, const char *text, LabelStyle style) {
    canvas_begin(canvas, 1280, 720);
    label_draw(canvas, (Point){10, 50}, text, style);
    const OverlayAtlas *atlas = canvas_list(canvas).atlas;
    TexelSummary summary = {0};
    for (const OverlayVertex *quad = canvas->vertices; quad < canvas->vertices + canvas->count;
         quad += 6)
        for (int32_t v = (int32_t)quad[0].v; v < (int32_t)quad[2].v; v++)
            for (int32_t u = (int32_t)quad[0].u; u < (int32_t)quad[2].u; u++) {
                const uint8_t *rgba = atlas->texels[v * atlas->width + u].rgba;
                for (size_t i = 0; i < 4; i++)
                    summary.hash = summary.hash * 31 + rgba[i];
                summary.covered += rgba[3] > 0;
                summary.coloured += rgba[0] != rgba[2];
            }
    return summary;
}

static void seeds_in_any_script_look_different(void **state) {
#ifdef _WIN32 // GDI draws one box for whatever no font has, and Wine has few fonts
    const char *const seeds[] = {"???", "мир", "лес", "λύκος", "ثعلب", "غابة"};
#else
    // The last two are unassigned, so no font has them.
    const char *const seeds[] = {"???", "мир", "лес",  "狐狸", "森林",       "🦊",      "🐺",
                                 "💙",   "💚",   "ثعلب", "غابة", "\U00050001", "\U00050002"};
#endif
    TexelSummary summaries[COUNT_OF(seeds)];
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        summaries[i] = summarise(*state, seeds[i], (LabelStyle){.size = 20});
        assert_true(summaries[i].covered > 40);
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(summaries[i].hash, summaries[j].hash);
    }
}

static void emoji_keep_their_colours_and_letters_take_the_colour(void **state) {
#ifndef _WIN32 // GDI's emoji have no colours
    assert_true(summarise(*state, "💙", (LabelStyle){.size = 20}).coloured > 100);
#endif
    assert_int_equal(summarise(*state, "fox лиса", (LabelStyle){.size = 20}).coloured, 0);
}

static void system_font_text_is_cut_by_the_character(void **state) {
    const LabelStyle limited = {.size = 20, .max_width = 100};
    assert_in_range(label_width(*state, "оченьдлинноеслово", limited), 80, 100);
}

static void system_font_text_wider_than_the_atlas_is_drawn_whole(void **state) {
    const LabelStyle huge = {.size = 400};
    assert_true(label_width(*state, "жжжжжжжжжж", huge) > (float)canvas_list(*state).atlas->width);
    const size_t one = summarise(*state, "ж", huge).covered;
    assert_in_range(summarise(*state, "жжжжжжжжжж", huge).covered, one * 99 / 10, one * 101 / 10);
}

static void typing_system_font_text_does_not_fill_the_atlas(void **state) {
    Canvas *canvas = *state;
    for (uint32_t i = 0; i < 300; i++) {
        canvas_begin(canvas, 1280, 720);
        label_draw(canvas, (Point){10, 50}, label_format("оченьдлинноеслово%u", i).string,
                   (LabelStyle){.size = 26});
        assert_true(canvas_list(canvas).atlas->height < 256);
    }
}

static void a_word_with_a_decomposed_accent_is_shaped_as_a_whole(void **state) {
    Canvas *canvas = *state;
    const LabelStyle style = {.size = 20};
    const float composed = font_borrowed_width(canvas->font, text_of("caf\u00e9s")) * style.size;
    assert_float_equal(label_width(canvas, "cafe\u0301s", style), composed, 0.01f);
    label_draw(canvas, (Point){10, 50}, "cafe\u0301s", style);
    assert_int_equal(canvas->count, 6);
}

#define CANVAS_TEST(test) cmocka_unit_test_setup_teardown(test, open_canvas, close_canvas)

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(a_counter_is_as_wide_whatever_its_digits),
        CANVAS_TEST(long_text_is_cut_to_fit_and_short_text_is_not),
        CANVAS_TEST(a_path_too_long_for_a_line_is_wrapped_whole),
        CANVAS_TEST(text_is_utf8_and_what_is_not_becomes_question_marks),
        CANVAS_TEST(seeds_in_any_script_look_different),
        CANVAS_TEST(emoji_keep_their_colours_and_letters_take_the_colour),
        CANVAS_TEST(system_font_text_is_cut_by_the_character),
        CANVAS_TEST(system_font_text_wider_than_the_atlas_is_drawn_whole),
        CANVAS_TEST(typing_system_font_text_does_not_fill_the_atlas),
        CANVAS_TEST(glyphs_are_drawn_a_texel_to_a_pixel_at_any_size),
        CANVAS_TEST(drawing_the_same_text_again_leaves_the_atlas_alone),
        CANVAS_TEST(a_word_with_a_decomposed_accent_is_shaped_as_a_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
