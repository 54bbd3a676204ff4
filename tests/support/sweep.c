#include "support/sweep.h"

#include <stdlib.h>

#include "core/base/number.h"
#include "support/check.h"

uint32_t sweep_size(uint32_t brief, uint32_t full) {
    return getenv("SUREFOOT_FULL_SWEEPS") ? full : brief;
}

uint32_t random_cases(uint32_t usual) {
    const char *asked = getenv("SUREFOOT_RANDOM_CASES");
    int64_t count = usual;
    Error error;
    if (asked &&
        !number_read_whole(text_of(asked), "SUREFOOT_RANDOM_CASES", 1, UINT32_MAX, &count, &error))
        fail_msg("%s", error.message);
    return (uint32_t)count;
}
