// Verifies the replay on standard input, in hexadecimal, and prints its hash. It links only the
// library, so that it builds for any target; hexadecimal gets through any runtime's idea of text.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "game/verify.h"

static Buffer read_hexadecimal(void) {
    static const char DIGITS[] = "0123456789abcdef";
    Buffer file = {0};
    unsigned byte = 1; // the digits so far, behind a marker
    for (int c; (c = getchar()) != EOF;) {
        const char *digit = strchr(DIGITS, c);
        byte = digit ? byte << 4 | (unsigned)(digit - DIGITS) : byte;
        if (byte > 0xff) {
            buffer_add(&file, &(uint8_t){(uint8_t)byte}, 1);
            byte = 1;
        }
    }
    return file;
}

int main(void) {
    Buffer file = read_hexadecimal();
    Replay replay;
    Error error;
    bool verified = replay_read(&replay, (Text){file.data, file.size}, &error);
    if (verified) {
        const Verification found = replay_verify(&replay);
        verified = !found.doubt;
        printf("%016" PRIx64 "%s%s\n", found.outcome.hash, verified ? "" : " ", found.words);
    } else {
        puts(error.message);
    }
    replay_free(&replay);
    buffer_free(&file);
    return !verified;
}
