// The frame of the pages behind the title: a card with a name and a way back, beside the runner.
#pragma once

#include "ui/menu.h"
#include "ui/prompt.h"

typedef struct {
    Rect body, back;
} Sheet;

// With room for a body of `height`, which must be no more than SHEET_TALLEST.
Sheet sheet_open(Canvas *canvas, const char *name, float height);

// Adds the way back, after the page's own widgets. Returns whether it was taken.
bool sheet_close(Menu *menu, Sheet sheet, const Prompt *back);

#define SHEET_TALLEST 540.0f
