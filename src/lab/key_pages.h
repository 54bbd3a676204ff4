// The tuning table, cut into named pages. A view has only the pages that can affect it.
#pragma once

#include "move/tuning.h"

enum {
    KEY_PAGE_MOST_KEYS = 7,
    KEY_PAGES_MOST = 24
};

typedef struct {
    const char *name;
    uint32_t first, count; // in the tuning table
} KeyPage;

typedef struct {
    KeyPage at[KEY_PAGES_MOST];
    uint32_t count;
} KeyPages;

KeyPages key_pages_of(View view);
