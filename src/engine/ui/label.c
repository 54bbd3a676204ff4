#include "engine/ui/label.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/ui/theme.h"

enum {
    MAX_LETTERS = 160,
    DOTS = 3,
};

// League Spartan is set tight, for headlines.
#define BASE_SPACING 0.015f
#define LINE_PITCH 1.25f // ems

typedef struct {
    uint32_t character;
    Text borrowed; // instead of a character: words in the system's fonts
    float x, end;  // units from the line's start: the pen, and the far side of the letter's room
} Letter;

typedef struct {
    Letter letters[MAX_LETTERS + DOTS];
    size_t count;
} Line;

static float line_width(const Line *line) {
    return line->count ? line->letters[line->count - 1].end : 0;
}

static void add_letter(Line *line, const Font *font, uint32_t character, LabelStyle style) {
    const bool in_cell = style.counter && character >= '0' && character <= '9';
    const float advance = font_advance(font, character);
    const float room = in_cell ? font_advance(font, '0') : advance;
    float gap = line->count ? BASE_SPACING + style.spacing : 0;
    if (line->count && !style.counter && line->letters[line->count - 1].character)
        gap += font_kerning(font, line->letters[line->count - 1].character, character);
    const float start = line_width(line) + gap * style.size;
    line->letters[line->count++] = (Letter){.character = character,
                                            .x = start + (room - advance) / 2 * style.size,
                                            .end = start + room * style.size};
}

static void add_borrowed(Line *line, Font *font, Text text, LabelStyle style) {
    const float start = line_width(line);
    line->letters[line->count++] = (Letter){
        .borrowed = text, .x = start, .end = start + font_borrowed_width(font, text) * style.size};
}

// Our font has some of these accents, but only the system can set one over its letter.
static bool is_combining_mark(uint32_t character) {
    return character >= 0x300 && character <= 0x36f;
}

// From the first word that our font cannot spell to the last. They are kept together because
// letters join, marks and emoji combine, and some scripts order their words from the right.
static Text words_to_borrow(const Font *font, const char *text) {
    const char *first = NULL, *end = NULL;
    for (const char *word = text; *text;) {
        const uint32_t character = font_take_character(&text);
        if (character == ' ') {
            word = text;
        } else if (!font_has(font, character) || is_combining_mark(character)) {
            first = first ? first : word;
            end = text + strcspn(text, " ");
        }
    }
    return (Text){first, first ? (size_t)(end - first) : 0};
}

static void drop_last_character(Line *line, Font *font, LabelStyle style) {
    Text rest = line->letters[--line->count].borrowed;
    while (rest.size && utf8_is_continuation(rest.at[--rest.size]))
        continue;
    if (rest.size)
        add_borrowed(line, font, rest, style);
}

static void lay_out(Line *line, Font *font, const char *text, LabelStyle style) {
    const Text borrowed = words_to_borrow(font, text);
    line->count = 0;
    while (*text && line->count < MAX_LETTERS) {
        if (text == borrowed.at) {
            add_borrowed(line, font, borrowed, style);
            text += borrowed.size;
        } else {
            add_letter(line, font, font_take_character(&text), style);
        }
    }
    if (style.max_width == 0 || line_width(line) <= style.max_width)
        return;
    const float dots = DOTS * (font_advance(font, '.') + BASE_SPACING + style.spacing) * style.size;
    while (line->count && line_width(line) + dots > style.max_width)
        drop_last_character(line, font, style);
    for (size_t i = 0; i < DOTS; i++)
        add_letter(line, font, '.', style);
}

float label_width(const Canvas *canvas, const char *text, LabelStyle style) {
    Line line;
    lay_out(&line, canvas->font, text, style);
    return line_width(&line);
}

float label_spare_width(const Canvas *canvas, const char *const *texts, size_t count,
                        LabelStyle style, float width) {
    for (size_t i = 0; i < count; i++)
        width -= label_width(canvas, texts[i], style);
    return width / (float)count;
}

static void draw_line(Canvas *canvas, const Line *line, Point pen, float size, Colour colour) {
    for (const Letter *letter = line->letters; letter < line->letters + line->count; letter++) {
        const Point at = {pen.x + letter->x, pen.y};
        if (letter->borrowed.size)
            canvas_borrowed_text(canvas, letter->borrowed, at, size, colour);
        else
            canvas_glyph(canvas, letter->character, at, size, colour);
    }
}

float label_draw(Canvas *canvas, Point at, const char *text, LabelStyle style) {
    static const float share_before[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    Line line;
    lay_out(&line, canvas->font, text, style);
    const Point pen = {at.x - line_width(&line) * share_before[style.align],
                       at.y + font_capital_height(canvas->font) * style.size / 2};
    if (style.shadow)
        draw_line(canvas, &line, (Point){pen.x, pen.y + 0.8f + style.size * 0.03f}, style.size,
                  COLOUR_PLATE);
    draw_line(canvas, &line, pen, style.size, style.colour);
    return line_width(&line);
}

GroupedDigits label_digits(uint64_t number) {
    GroupedDigits digits;
    (void)snprintf(digits.string, sizeof digits.string, "%" PRIu64, number);
    return digits;
}

GroupedDigits label_grouped(uint64_t number) {
    const GroupedDigits plain = label_digits(number);
    GroupedDigits grouped = {{0}};
    char *out = grouped.string;
    for (const char *digit = plain.string; *digit; digit++) {
        *out++ = *digit;
        if (digit[1] && strlen(digit) % 3 == 1)
            *out++ = ',';
    }
    return grouped;
}

ShortString label_format(const char *format, ...) {
    ShortString result;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(result.string, sizeof result.string, format, values);
    va_end(values);
    return result;
}

static bool fits(const Canvas *canvas, const char *text, size_t size, LabelStyle style) {
    const float room = style.max_width;
    style.max_width = 0;
    return label_width(canvas, label_format("%.*s", (int)size, text).string, style) <= room;
}

// At least one word, however long, unless that is a path, which can break before a slash.
static ShortString take_line(const Canvas *canvas, const char **text, LabelStyle style) {
    const char *breaks = fits(canvas, *text, strcspn(*text, " "), style) ? " " : " /";
    size_t size = 1 + strcspn(*text + 1, breaks);
    while ((*text)[size]) {
        const size_t more = size + 1 + strcspn(*text + size + 1, breaks);
        if (!fits(canvas, *text, more, style))
            break;
        size = more;
    }
    const ShortString line = label_format("%.*s", (int)size, *text);
    *text += size + strspn(*text + size, " ");
    return line;
}

float label_draw_wrapped(Canvas *canvas, Point at, const char *text, LabelStyle style) {
    float height = 0;
    while (*text) {
        label_draw(canvas, (Point){at.x, at.y + height}, take_line(canvas, &text, style).string,
                   style);
        height += LINE_PITCH * style.size;
    }
    return height;
}

float label_wrapped_height(const Canvas *canvas, const char *text, LabelStyle style) {
    float height = 0;
    while (*text) {
        take_line(canvas, &text, style);
        height += LINE_PITCH * style.size;
    }
    return height;
}
