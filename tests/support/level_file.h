// Assertions on the text of level files.
#pragma once

#include "core/base/buffer.h"

// The file as the game writes it after reading it.
Buffer rewritten(const char *text);

void assert_same_level(const char *text, const char *clean);
void assert_refused(const char *text, uint32_t line, const char *cause);
