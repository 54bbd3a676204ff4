// The ways that the one world is seen and played.
#pragma once

#include <stdbool.h>

#include "base/text.h"

typedef enum {
    VIEW_SIDE,
    VIEW_LANES,
    VIEW_WALLS,
    VIEW_COUNT
} View;

const char *view_name(View view);
bool view_from_name(Text name, View *view);
