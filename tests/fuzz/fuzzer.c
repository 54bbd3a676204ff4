// The libFuzzer target for the reader that SUREFOOT_READER names. scripts/fuzz.sh builds and runs
// it.
#include "readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("SUREFOOT_READER");
    size_t index = 0;
    while (name && index < COUNT_OF(READERS) && strcmp(READERS[index].name, name) != 0)
        index++;
    require(name && index < COUNT_OF(READERS), "SUREFOOT_READER names a reader");
    READERS[index].read((Text){(const char *)data, size});
    return 0;
}
