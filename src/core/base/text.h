// Reading text as people save it. Every text format goes through here, so all of them take a byte
// order mark, UTF-16, any line ending, stray white space and any letter case alike.
#pragma once

#include <stddef.h>

#include "core/base/buffer.h"
#include "core/base/error.h"

// A view of characters that are owned elsewhere, and need not end in a NUL.
typedef struct {
    const char *at;
    size_t size;
} Text;

Text text_of(const char *string);
Text text_trim(Text text);

// Compares with an ASCII word, ignoring letter case.
bool text_is(Text text, const char *word);

// Takes the next word off the front of `text`. The word is empty when there are no more.
Text text_take_word(Text *text);

// Splits at the first `separator` and trims both sides. False if there is none.
bool text_split(Text text, const char *separator, Text *before, Text *after);

// Splits `NAME = VALUE`. The value loses any quotes around it, as in TOML.
bool text_split_assignment(Text statement, Text *name, Text *value);

// What comes before the first `mark`, or else all of the line, trimmed.
Text text_before(Text line, const char *mark);

// What a line says once its `//` or `#` comment and the white space around it are gone.
Text text_statement(Text line);

// Whether a byte of UTF-8 is not the first of its character.
static inline bool utf8_is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

// Adds text that a terminal shows on one line, and does not obey: '?' stands for each control
// character, and for each byte that is not UTF-8.
void text_add_printable(Buffer *out, Text text);

// Adds text with U+FFFD for each byte that is not UTF-8, as JSON needs.
void text_add_utf8(Buffer *out, Text text);

// The ending of a noun that follows a count: `"%u coin%s", coins, text_plural(coins)`.
static inline const char *text_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

// A short, printable copy for a message: `error_set(..., "'%s'", text_quote(word).string)`.
typedef struct {
    char string[48];
} Quote;

Quote text_quote(Text text);

typedef struct {
    Buffer text; // UTF-8 with plain spaces and line feeds
    size_t next;
    uint32_t number; // of the line last returned, from 1
} Lines;

// Fails if the bytes are not text. Call lines_close() either way.
bool lines_open(Lines *lines, Text bytes, Error *error);
void lines_close(Lines *lines);

// The next line that is not blank, without trailing white space. It lasts until lines_close().
bool lines_next(Lines *lines, Text *line);
