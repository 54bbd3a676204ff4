// What the game asks of the page around it. bridge.js leads each to web/main.js.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Writes a parameter of the address in UTF-8, cut to fit. Returns its whole size in bytes, or -1 if
// it is not there.
int32_t page_parameter(const char *name, char *value, size_t capacity);

// Whether a finger is the main way to point.
bool page_is_for_touch(void);

// Tells which screen is showing, whenever any of this changes.
void page_show(const char *screen, const char *view, bool has_sheet);

void page_fail(const char *message);
void page_open_menu(void);
void page_copy_link(const char *seed, const char *view, const char *mode);
void page_download(const char *name, const void *bytes, size_t size);
