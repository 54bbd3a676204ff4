// How many seeds or random cases a test goes through.
#pragma once

#include <stdint.h>

// `full` if SUREFOOT_FULL_SWEEPS is set, as it is in CI, and otherwise `brief`.
uint32_t sweep_size(uint32_t brief, uint32_t full);

// The number in SUREFOOT_RANDOM_CASES, or else `usual`.
uint32_t random_cases(uint32_t usual);
