#include "formats/level_code.h"

#include <stb_image.h>
#include <string.h>

#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/number.h"

// stb_image_write.h defines this, and declares it only with its definitions.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int quality);

#define CODE_MARK "SF"
#define CODE_VERSION '1'
#define LARGEST_NUMBER 1e9

enum {
    MARK_SIZE = sizeof CODE_MARK, // with the version
    LENGTH_DIGITS = 4,
    CHECK_DIGITS = 8, // in hex, since a chat program leaves a last - or _ out of a link
    HEAD_SIZE = MARK_SIZE + LENGTH_DIGITS,
    MOST_PACKED_BYTES = 2 * SMALL_LEVEL_BYTES,
    MOST_MESSAGE_BYTES = 4 * MOST_PACKED_BYTES,
    PACKING_EFFORT = 32
};

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// Numbers. Most of a level is coordinates, which deflate poorly as text. So each is taken out, and
// stored by how far it is from the one three before it, or else from its like in the line above.

typedef struct {
    double first[3], last[3];
    size_t count; // in this line
} NearNumbers;

static double near_number(const NearNumbers *near) {
    return near->count < 3   ? near->first[near->count]
           : near->count < 6 ? near->last[near->count - 3]
                             : 0;
}

static void note_number(NearNumbers *near, double number) {
    if (near->count < 3)
        near->first[near->count] = near->last[near->count] = number;
    near->count++;
}

static bool is_plain_number(Text word, double *number) {
    return number_parse(word, number) && fabs(*number) < LARGEST_NUMBER &&
           *number == to_millimetre(*number) && strlen(number_text(*number).string) == word.size &&
           memcmp(number_text(*number).string, word.at, word.size) == 0;
}

// The words with a NUL for each number, and then the numbers.
static void take_out_numbers(Text text, Buffer *out) {
    Buffer words = {0}, numbers = {0};
    NearNumbers near = {0};
    for (size_t at = 0, end = 0; at < text.size; at = ++end) {
        while (end < text.size && text.at[end] != ' ' && text.at[end] != '\n')
            end++;
        double number;
        if (is_plain_number((Text){text.at + at, end - at}, &number)) {
            buffer_add(&words, "", 1);
            bytes_put_number(&numbers, number, near_number(&near));
            note_number(&near, number);
            at = end;
        }
        buffer_add(&words, text.at + at, end - at + (end < text.size));
        near.count *= end == text.size || text.at[end] != '\n';
    }
    bytes_put(out, words.size);
    buffer_add(out, words.data, words.size);
    buffer_add(out, numbers.data, numbers.size);
    buffer_free(&words);
    buffer_free(&numbers);
}

static bool put_back_numbers(Text packed, Buffer *text) {
    Bytes bytes = {.rest = packed};
    const Text words = bytes_take_text(&bytes, (size_t)bytes_take(&bytes, SMALL_LEVEL_BYTES));
    NearNumbers near = {0};
    for (size_t at = 0; at < words.size && !bytes.failed && text->size <= SMALL_LEVEL_BYTES; at++) {
        near.count *= words.at[at] != '\n';
        if (words.at[at]) {
            buffer_add(text, &words.at[at], 1);
            continue;
        }
        const double number = bytes_take_number(&bytes, near_number(&near), LARGEST_NUMBER);
        buffer_print(text, "%s", number_text(number).string);
        note_number(&near, number);
    }
    return !bytes.failed && !bytes.rest.size && text->size <= SMALL_LEVEL_BYTES;
}

// Writing

static void add_check(Text code, Buffer *out) {
    const uint32_t check = (uint32_t)hash_bytes(HASH_START, code.at, code.size);
    buffer_print(out, "%08x", (unsigned)check);
}

void level_code_write(Text text, Buffer *code) {
    Buffer plain = {0};
    take_out_numbers(text, &plain);
    int size = 0;
    uint8_t *packed =
        stbi_zlib_compress((uint8_t *)plain.data, (int)plain.size, &size, PACKING_EFFORT);
    const size_t first = code->size, digits = ((size_t)size * 8 + 5) / 6;
    buffer_print(code, CODE_MARK "%c", CODE_VERSION);
    for (int i = LENGTH_DIGITS; i-- > 0;)
        buffer_add(code, &DIGITS[(HEAD_SIZE + digits + CHECK_DIGITS) >> 6 * i & 63], 1);
    for (size_t bit = 0; bit < digits * 6; bit += 6) {
        const size_t byte = bit / 8;
        const int pair = packed[byte] << 8 | (byte + 1 < (size_t)size ? packed[byte + 1] : 0);
        buffer_add(code, &DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    add_check((Text){code->data + first, code->size - first}, code);
    free(packed);
    buffer_free(&plain);
}

// Reading

static int digit_of(char character) {
    const char *found = character ? strchr(DIGITS, character) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

static bool begins_with_code(const char *text) {
    const char version = strncmp(text, CODE_MARK, MARK_SIZE - 1) == 0 ? text[MARK_SIZE - 1] : '\0';
    return version >= '1' && version <= '9';
}

// What is left of a message without its white space, and without what mail and addresses put where
// a line breaks.
static bool squeeze(Text message, Buffer *out, Error *error) {
    Lines lines;
    const bool ok = lines_open(&lines, message, error);
    buffer_add(out, "", 0);
    for (Text line; ok && lines_next(&lines, &line);) {
        if (!text_before(line, "//").size)
            continue;
        for (size_t at = 0; at < line.size; at++) {
            const Text escape = {line.at + at, line.size - at < 3 ? 0 : 3};
            if (text_is(escape, "%20") || text_is(escape, "%0a") || text_is(escape, "%0d"))
                at += 2;
            else if (!strchr(" \t>\\", line.at[at]))
                buffer_add(out, &line.at[at], 1);
        }
    }
    lines_close(&lines);
    return ok;
}

// NULL if there is none.
static const char *find_code(const char *squeezed) {
    const char *link = strstr(squeezed, LEVEL_LINK_MARK);
    if (link)
        return link + strlen(LEVEL_LINK_MARK);
    squeezed += strspn(squeezed, "\"'`<");
    // Among other words it is known by the first digit of its length too.
    return begins_with_code(squeezed) ? squeezed : strstr(squeezed, CODE_MARK "1A");
}

bool level_code_is_meant(Text text) {
    const size_t enough = 1024; // for the words and the address before a code
    Buffer squeezed = {0};
    const bool is_meant =
        squeeze((Text){text.at, text.size < enough ? text.size : enough}, &squeezed, &(Error){0}) &&
        find_code(squeezed.data);
    buffer_free(&squeezed);
    // A level may name its own link in a comment.
    Level level = {0};
    const bool is_level = is_meant && level_read_small(&level, text, &(Error){0});
    level_free(&level);
    return is_meant && !is_level;
}

static bool check_code(const char *at, Text *code, Error *error) {
    const size_t found = strspn(at, DIGITS);
    if (found >= MARK_SIZE && !begins_with_code(at))
        return error_set(error, 0, "what follows " LEVEL_LINK_MARK " is no level's code");
    if (found >= MARK_SIZE && at[MARK_SIZE - 1] != CODE_VERSION)
        return error_set(error, 0, "the level's code is from a newer version of the game");
    if (found < HEAD_SIZE)
        return error_set(error, 0, "the level's code is cut short: ask for it again");
    size_t size = 0;
    for (size_t i = MARK_SIZE; i < HEAD_SIZE; i++)
        size = size << 6 | (size_t)digit_of(at[i]);
    if (found < size)
        return error_set(
            error, 0,
            "the level's code is cut short, with %zu of its %zu characters: ask for it again",
            found, size);
    Buffer check = {0};
    *code = (Text){at, size < HEAD_SIZE + CHECK_DIGITS ? 0 : size - CHECK_DIGITS};
    add_check(*code, &check);
    const bool ok = code->size && memcmp(at + code->size, check.data, CHECK_DIGITS) == 0;
    buffer_free(&check);
    return ok ||
           error_set(error, 0, "the level's code has been changed on its way: ask for it again");
}

static bool unpack(Text code, Buffer *text, Error *error) {
    Buffer packed = {0};
    uint32_t bits = 0, count = 0;
    for (size_t i = HEAD_SIZE; i < code.size; i++) {
        bits = (bits << 6 | (uint32_t)digit_of(code.at[i])) & 0xffff;
        count += 6;
        if (count >= 8)
            bytes_put_fixed(&packed, bits >> (count -= 8), 1);
    }
    char *plain = memory_zeroed(MOST_PACKED_BYTES, 1);
    const int size = packed.size ? stbi_zlib_decode_buffer(plain, MOST_PACKED_BYTES, packed.data,
                                                           (int)packed.size)
                                 : -1;
    const bool ok = size >= 0 && put_back_numbers((Text){plain, (size_t)size}, text);
    free(plain);
    buffer_free(&packed);
    return ok || error_set(error, 0,
                           "the level's code is damaged, or holds more than the limit of %d bytes",
                           SMALL_LEVEL_BYTES);
}

bool level_code_read(Text message, Buffer *text, Error *error) {
    if (message.size > MOST_MESSAGE_BYTES)
        return error_set(error, 0, "the level's code is longer than the limit of %d bytes",
                         MOST_MESSAGE_BYTES);
    Buffer squeezed = {0};
    Text code = {0};
    const bool is_text = squeeze(message, &squeezed, error);
    const char *at = is_text ? find_code(squeezed.data) : NULL;
    if (is_text && !at)
        error_set(error, 0, "it holds no level's code or link");
    buffer_add(text, "", 0);
    const bool ok = at && check_code(at, &code, error) && unpack(code, text, error);
    buffer_free(&squeezed);
    return ok;
}
