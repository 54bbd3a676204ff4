// What is on the screen, in words for the page: for its own controls, screen readers and scripts.
#pragma once

#include "app/screens/screen_manager.h"

// "title", "editor", "replay", "lab", "ready", "running", "paused", "plaza" or "results".
const char *status_screen(const ScreenManager *screens);

// The run that is being played or watched; NULL at the title.
const Run *status_run(const ScreenManager *screens);

// Adds the whole status as JSON. web/types.d.ts describes the fields.
void status_write(const ScreenManager *screens, Buffer *out);

// Adds a line on what a profile holds, such as "12 runs, 340 coins, best score 1,234".
void status_sum_up(const Profile *profile, Buffer *out);

// Whether Settings or another page of that kind is open, which may fill a phone's screen.
bool status_has_full_page(const ScreenManager *screens);
