// All the stations at once, to choose one.
#pragma once

#include "ui/menu.h"
#include "ui/prompt.h"

// Returns whether the page is done with. A station's index is also the focus of its button.
bool index_page(Menu *menu, size_t *station, const Prompt *back);
