// Lines of text on a canvas, in UTF-8.
#pragma once

#include "ui/canvas.h"

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct {
    float size; // of the em, in units
    Ink ink;
    Align align;
    float spacing;   // ems added between letters
    float max_width; // longer text is cut short with dots; 0 for no limit
    bool counter;    // every digit takes the same room, so that a changing number keeps still
    bool shadow;     // for text with no plate behind it
} LabelStyle;

float label_width(const Canvas *canvas, const char *text, LabelStyle style);

// `at.y` is the middle of the capitals' height. Returns the width.
float label_draw(Canvas *canvas, Point at, const char *text, LabelStyle style);

typedef struct {
    char string[24];
} Digits;

Digits label_digits(uint64_t number);
