#include "core/base/text.h"

#include <string.h>

#include "core/base/memory.h"

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\f' || c == '\v';
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static Text trim_end(Text text) {
    while (text.size && is_space(text.at[text.size - 1]))
        text.size--;
    return text;
}

Text text_trim(Text text) {
    while (text.size && is_space(text.at[0]))
        text = (Text){text.at + 1, text.size - 1};
    return trim_end(text);
}

bool text_is(Text text, const char *word) {
    if (text.size != strlen(word))
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (lower(text.at[i]) != lower(word[i]))
            return false;
    return true;
}

Text text_take_word(Text *text) {
    const Text rest = text_trim(*text);
    size_t size = 0;
    while (size < rest.size && !is_space(rest.at[size]))
        size++;
    *text = text_trim((Text){rest.at + size, rest.size - size});
    return (Text){rest.at, size};
}

bool text_split(Text text, const char *separator, Text *before, Text *after) {
    const size_t width = strlen(separator);
    for (size_t i = 0; i + width <= text.size; i++) {
        if (memcmp(text.at + i, separator, width) == 0) {
            *before = text_trim((Text){text.at, i});
            *after = text_trim((Text){text.at + i + width, text.size - i - width});
            return true;
        }
    }
    return false;
}

bool text_split_assignment(Text statement, Text *name, Text *value) {
    if (!text_split(statement, "=", name, value))
        return false;
    if (value->size >= 2 && (value->at[0] == '"' || value->at[0] == '\'') &&
        value->at[value->size - 1] == value->at[0])
        *value = text_trim((Text){value->at + 1, value->size - 2});
    return true;
}

Text text_before(Text line, const char *mark) {
    Text before, after;
    return text_split(line, mark, &before, &after) ? before : text_trim(line);
}

Text text_statement(Text line) {
    return text_before(text_before(line, "//"), "#");
}

// The bytes in the first character, or 0 if it is not UTF-8: RFC 3629, section 4.
static size_t character_size(Text text) {
    const uint8_t *at = (const uint8_t *)text.at;
    if (at[0] < 0x80)
        return 1;
    const size_t size = at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : 4;
    if (at[0] < 0xc2 || at[0] > 0xf4 || size > text.size)
        return 0;
    for (size_t i = 1; i < size; i++)
        if (!utf8_is_continuation(text.at[i]))
            return 0;
    const bool is_overlong = (at[0] == 0xe0 && at[1] < 0xa0) || (at[0] == 0xf0 && at[1] < 0x90);
    const bool is_no_character = (at[0] == 0xed && at[1] > 0x9f) || (at[0] == 0xf4 && at[1] > 0x8f);
    return is_overlong || is_no_character ? 0 : size;
}

// Takes a character off the front of `text`, or else one byte, for which it gives `stray`.
static Text take_character(Text *text, const char *stray) {
    const Text character = {text->at, character_size(*text)};
    const size_t used = character.size ? character.size : 1;
    *text = (Text){text->at + used, text->size - used};
    return character.size ? character : text_of(stray);
}

// Terminals obey U+0080 to U+009F too.
static Text take_printable(Text *text) {
    const Text character = take_character(text, "?");
    const uint8_t *at = (const uint8_t *)character.at;
    if (at[0] < ' ' || at[0] == 0x7f || (at[0] == 0xc2 && at[1] < 0xa0))
        return text_of(is_space(character.at[0]) ? " " : "?");
    return character;
}

void text_add_printable(Buffer *out, Text text) {
    while (text.size) {
        const Text character = take_printable(&text);
        buffer_add(out, character.at, character.size);
    }
}

void text_add_utf8(Buffer *out, Text text) {
    while (text.size) {
        const Text character = take_character(&text, "\xef\xbf\xbd");
        buffer_add(out, character.at, character.size);
    }
}

Quote text_quote(Text text) {
    Quote quote = {""};
    for (size_t size = 0; text.size;) {
        const Text character = take_printable(&text);
        if (size + character.size > sizeof quote.string - 4) {
            memset(quote.string + size, '.', 3);
            break;
        }
        memcpy(quote.string + size, character.at, character.size);
        size += character.size;
    }
    return quote;
}

static bool starts_with(Text text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.at, prefix, strlen(prefix)) == 0;
}

static void add_utf8(Buffer *out, uint32_t unit) {
    if (unit >= 0xd800 && unit < 0xe000)
        unit = 0xfffd; // no format of ours has a use for these outside a comment
    const uint8_t tail[] = {(uint8_t)(0x80 | (unit >> 6 & 0x3f)), (uint8_t)(0x80 | (unit & 0x3f))};
    const size_t more = (size_t)(unit >= 0x80) + (size_t)(unit >= 0x800);
    const uint8_t marks[] = {0, 0xc0, 0xe0};
    const uint8_t head = (uint8_t)(marks[more] | unit >> 6 * more);
    buffer_add(out, &head, 1);
    buffer_add(out, tail + 2 - more, more);
}

// Windows editors save "Unicode" as UTF-16.
static void decode(Text bytes, Buffer *out) {
    const bool little = starts_with(bytes, "\xff\xfe");
    if (!little && !starts_with(bytes, "\xfe\xff")) {
        buffer_add(out, bytes.at, bytes.size);
        return;
    }
    for (size_t i = 0; i + 1 < bytes.size; i += 2)
        add_utf8(out,
                 (uint32_t)(uint8_t)bytes.at[i + little] << 8 | (uint8_t)bytes.at[i + !little]);
}

// Characters that editors and web pages put into a file, each with its plain ASCII equivalent.
static const struct {
    const char *saved, *plain;
} LOOKALIKES[] = {
    {"\r\r\n", "\n"},      // Windows line endings, converted twice
    {"\r\n", "\n"},        // Windows
    {"\r", "\n"},          // the old Mac OS
    {"\xef\xbb\xbf", ""},  // byte order mark
    {"\xe2\x80\x8b", ""},  // zero-width space
    {"\x1a", ""},          // DOS end of file
    {"\xc2\xa0", " "},     // no-break space
    {"\xe2\x88\x92", "-"}, // minus sign
};

// Copies one character from the front of `rest`, or what it stands for. Returns the bytes used.
static size_t copy_plain(Text rest, char *out, size_t *size) {
    const bool ordinary = (uint8_t)rest.at[0] >= ' ' && (uint8_t)rest.at[0] < 0x80;
    for (size_t i = 0; !ordinary && i < COUNT_OF(LOOKALIKES); i++) {
        if (starts_with(rest, LOOKALIKES[i].saved)) {
            if (LOOKALIKES[i].plain[0])
                out[(*size)++] = LOOKALIKES[i].plain[0];
            return strlen(LOOKALIKES[i].saved);
        }
    }
    out[(*size)++] = rest.at[0];
    return 1;
}

static uint32_t line_after(Text text) {
    uint32_t line = 1;
    for (size_t i = 0; i < text.size; i++)
        line += text.at[i] == '\n';
    return line;
}

bool lines_open(Lines *lines, Text bytes, Error *error) {
    *lines = (Lines){0};
    decode(bytes, &lines->text);
    char *data = lines->text.data;
    size_t size = 0;
    for (size_t at = 0; at < lines->text.size;) {
        if (data[at] == '\0')
            return error_set(error, line_after((Text){data, size}),
                             "this is not a text file: it has a zero byte (save it as UTF-8)");
        at += copy_plain((Text){data + at, lines->text.size - at}, data, &size);
    }
    lines->text.size = size;
    return true;
}

void lines_close(Lines *lines) {
    buffer_free(&lines->text);
}

bool lines_next(Lines *lines, Text *line) {
    while (lines->next < lines->text.size) {
        const char *start = lines->text.data + lines->next;
        const size_t left = lines->text.size - lines->next;
        const char *end = memchr(start, '\n', left);
        const size_t size = end ? (size_t)(end - start) : left;
        lines->next += size + 1;
        lines->number++;
        *line = trim_end((Text){start, size});
        if (line->size)
            return true;
    }
    return false;
}
